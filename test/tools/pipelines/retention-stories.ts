import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually, start } from '../../cluster/harness/processes';
import { bundleOf, type Loose } from '../../support/bundle';
import { fill, get, list, put, upload } from './client';
import { admin, FOLDER, Hook, hookEnv, NO_PACKAGES } from './hook';
import { DONE, Store } from './store';

const Bucket = 'mlpipeline';
const SWEEPING = { ARTIFACT_RETENTION_DAYS: '30', SWEEP_ARTIFACTS: 'true' };
const SWEEP_LATER = `
import datetime, os, sys
from retention import Retention
from settings import read_settings
Retention(read_settings(os.environ)).sweep(datetime.datetime.now(datetime.UTC) + datetime.timedelta(int(sys.argv[1])))
`;

/** A store with room for four of SeaweedFS's files, of 4 MiB each, fills up and is swept. */
export function retentionStories(weed: string): void {
  const staying = ['pipelines/spec', 'private-artifacts-copy/a', 'private/team/a', 'shared/a'];
  let folder: string;
  let store: Store;
  const keys = async () => (await store.s3(admin)(list('')))[0].Contents.map(({ Key }: Loose) => Key).sort();

  async function sweepAfter(days: number) {
    const env = { ...hookEnv, ...SWEEPING, AWS_ENDPOINT_URL: store.url('iam'), S3_ENDPOINT_URL: store.url('s3') };
    const cwd = join(FOLDER, 'profile-hook');
    expect(await start('python3', [NO_PACKAGES, '-c', SWEEP_LATER, `${days}`], { env, cwd }).result).toMatchObject({
      status: 0,
    });
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'seaweedfs-'));
    store = new Store(weed, bundleOf().get('Deployment/kubeflow/seaweedfs'), folder);
    await store.start('-volume.max=4', '-master.volumeSizeLimitMB=4');
  }, 300_000);

  afterAll(async () => {
    await Hook.stopAll();
    await store?.stop();
    rmSync(folder, { recursive: true });
  });

  test('a small store is ready, and has room for artifacts after SeaweedFS has taken some for its own log', async () => {
    await eventually('room for the log', async () => (await fetch(`${store.url('master')}/dir/assign`)).ok);
    await eventually('the probe', () => store.passesReadinessProbe(), 20);
    const calls = [...staying.map(put), put('private-artifacts/team/small'), upload('private-artifacts/team/large')];
    expect(await store.s3(admin)(...calls)).toEqual(calls.map(() => DONE));
  });

  test('a hook that sweeps removes an earlier rule at its start, and deletes nothing that is young', async () => {
    const Rules = [
      { ID: 'private-artifacts', Status: 'Enabled', Filter: { Prefix: 'private-artifacts' }, Expiration: { Days: 1 } },
    ];
    const rules = ['get_bucket_lifecycle_configuration', { Bucket }] as const;
    const set = ['put_bucket_lifecycle_configuration', { Bucket, LifecycleConfiguration: { Rules } }] as const;
    expect(await store.s3(admin)(set, rules)).toEqual([DONE, DONE]);
    const hook = await store.startHook(SWEEPING);
    await eventually('the rule to go', async () => {
      const [reply] = await store.s3(admin)(rules);
      // Some versions answer with no rules in place of 404.
      return typeof reply === 'number' ? reply === 404 : !reply.Rules;
    });
    await sweepAfter(29);
    expect(await keys()).toHaveLength(staying.length + 2);
    expect(hook.daemon.log()).not.toMatch(/WARNING|Deleted/);
  });

  test('a full store fails its probe, and can still be read', async () => {
    let serial = 0;
    await eventually('the store to be full', async () => {
      await store.s3(admin)(fill(`private-artifacts/team/${++serial}`));
      return !(await store.passesReadinessProbe());
    });
    expect(await store.s3(admin)(put('shared/more'), get('shared/a'))).toEqual([500, 'in shared/a']);
  });

  test("a sweep deletes runs' old artifacts, also those uploaded in parts, and so makes room", async () => {
    await sweepAfter(31);
    expect(await keys()).toEqual(staying);
    await eventually('room', async () => {
      // SeaweedFS does this by itself about every quarter of an hour.
      await fetch(`${store.url('master')}/vol/vacuum`);
      return store.passesReadinessProbe();
    });
    expect(await store.s3(admin)(put('shared/more'))).toEqual([DONE]);
  });

  test('a sweep finds every artifact, whatever its name and on whichever page of the list', async () => {
    const odd = ['a b+c', '100%25 ü&<日本>', 'what?=#~*'].map((name) => `private-artifacts/team/${name}`);
    const many = Array.from({ length: 1001 }, (_, index) => `private-artifacts/team/a+ %/${index}`);
    const calls = [...odd, ...many].map((Key) => ['put_object', { Bucket, Key }] as const);
    expect(await store.s3(admin)(...calls)).toEqual(calls.map(() => DONE));
    await sweepAfter(31);
    expect(await keys()).toEqual([...staying, 'shared/more']);
  }, 300_000);
}
