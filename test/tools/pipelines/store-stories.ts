import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { eventually } from '../../cluster/harness/processes';
import { bundleOf, type Loose } from '../../support/bundle';
import { get, isUploaded, type Key, list, put, remove, type StoreCall, upload } from './client';
import { admin, Hook } from './hook';
import { Profile, user } from './profile';
import { DONE, REFUSED, Store } from './store';

const Bucket = 'mlpipeline';
const MISSING = 404;

/** What the start script and the hook must achieve on a new volume. Gives the store and a profile's key, for more. */
export function storeStories(weed: string): () => { store: Store; team: Key } {
  let folder: string;
  let store: Store;
  let hook: Hook;
  let team: Key;
  let longerName: Key;
  const s3 = (key?: Key) => store.s3(key);
  const keyOf = async (namespace: string) => (await store.addProfile(hook, namespace)).key;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'seaweedfs-'));
    store = new Store(weed, bundleOf().get('Deployment/kubeflow/seaweedfs'), folder);
    await store.start();
    hook = await store.startHook({ ARTIFACT_RETENTION_DAYS: '30' });
    [team, longerName] = [await keyOf('team'), await keyOf('team-b')];
  }, 300_000);

  afterAll(async () => {
    await Hook.stopAll();
    await store?.stop();
    rmSync(folder, { recursive: true });
  });

  describe('the start script', () => {
    test('makes a bucket that opens only with the key', async () => {
      expect(existsSync(store.marker)).toBe(true);
      expect(await s3(admin)(put('pipelines/one'), get('pipelines/one'))).toEqual([DONE, 'in pipelines/one']);
      expect(await s3()(get('pipelines/one'))).toEqual([REFUSED]);
      expect(await s3({ ...admin, secretkey: 'wrong' })(get('pipelines/one'))).toEqual([REFUSED]);
    });

    test("leaves data and profiles' keys as they are when it runs again, and prints nothing", async () => {
      rmSync(store.marker);
      expect(await store.runScript()).toMatchObject({ status: 0, output: '' });
      expect(existsSync(store.marker)).toBe(true);
      expect(await s3(team)(get('private/team/probe'))).toEqual(['in private/team/probe']);
    });

    test.each(['', 'two words', 'a;b', 'a"b'])('refuses the key %j', async (secretkey) => {
      rmSync(store.marker, { force: true });
      const { status, output } = await store.runScript({ ...admin, secretkey });
      expect([status, existsSync(store.marker)]).toEqual([1, false]);
      expect(output).toContain('hold only letters');
    });

    test.each([
      ['s3.bucket', 'cannot create the bucket mlpipeline'],
      ['s3.configure', 'cannot store the administrator'],
    ])('gives up when %s fails, although the shell of weed exits 0', async (command, message) => {
      const fakes = mkdtempSync(join(folder, 'fakes-'));
      const failingShell = `read -r line; case $line in ${command}*) echo "error: $line";; *) echo ' mlpipeline size:0';; esac`;
      writeFileSync(join(fakes, 'weed'), `#!/bin/sh\n${failingShell}\n`, { mode: 0o755 });
      writeFileSync(join(fakes, 'sleep'), '#!/bin/sh\n', { mode: 0o755 });
      rmSync(store.marker, { force: true });
      const result = await store.runScript({ ...admin, PATH: fakes + delimiter + store.env.PATH });
      expect(result).toMatchObject({ status: 1, output: `SeaweedFS is not set up: ${message}\n` });
      expect(existsSync(store.marker)).toBe(false);
    });
  });

  test('after a start with another key in the Secret, only that one is the administrator', async () => {
    const volume = mkdtempSync(join(tmpdir(), 'seaweedfs-'));
    const keys = [{ accesskey: 'minio', secretkey: 'minio123' }, admin, { ...admin, secretkey: 'OnlyThisDiffers' }];
    for (const key of keys) {
      const restarted = new Store(weed, bundleOf().get('Deployment/kubeflow/seaweedfs'), volume, key);
      const onlyItOpens = async () =>
        (await Promise.all(keys.map((it) => restarted.opens(it, 'a')))).every(
          (opens, at) => opens === (keys[at] === key),
        );
      await restarted
        .start()
        .then(() => eventually(`only ${key.secretkey} to open`, onlyItOpens, 20))
        .finally(() => restarted.stop());
    }
    rmSync(volume, { recursive: true });
  }, 300_000);

  describe('a caller without a key', () => {
    test('gets none from the IAM port', async () => {
      expect(await store.iam()(['create_access_key', { UserName: 'nobody' }])).toEqual([REFUSED]);
    });

    test('can neither upload nor list', async () => {
      const calls: StoreCall[] = [
        put('shared/unsigned'),
        upload('shared/unsigned'),
        list('shared/'),
        ['list_objects_v2', { Bucket, Delimiter: '/' }],
        ['head_bucket', { Bucket }],
      ];
      expect(await s3()(...calls)).toEqual(calls.map(() => REFUSED));
      expect(await s3(admin)(get('shared/unsigned'))).toEqual([MISSING]);
    });

    test("cannot upload as a stream, as AWS's clients do over TLS", async () => {
      const headers = {
        'Content-Encoding': 'aws-chunked',
        'X-Amz-Content-Sha256': 'STREAMING-UNSIGNED-PAYLOAD-TRAILER',
        'X-Amz-Decoded-Content-Length': '5',
        'X-Amz-Trailer': 'x-amz-checksum-crc32',
      };
      const body = '5\r\nhello\r\n0\r\nx-amz-checksum-crc32:NhCmhg==\r\n\r\n';
      const { status } = await fetch(`${store.url('s3')}/${Bucket}/shared/stream`, { method: 'PUT', headers, body });
      expect([status, ...(await s3(admin)(get('shared/stream')))]).toEqual([REFUSED, MISSING]);
    });
  });

  describe("a profile's key from the hook", () => {
    const [own, other] = ['private-artifacts/team/model', 'private-artifacts/team-b/model'];
    beforeAll(async () => {
      expect([await s3(team)(put(own)), await s3(longerName)(put(other))]).toEqual([[DONE], [DONE]]);
    });

    test('reads, writes and deletes in its own folders', async () => {
      expect(await s3(team)(get(own))).toEqual([`in ${own}`]);
      const paths = ['private-artifacts/team/x', 'private/team/x'];
      const results = await s3(team)(...paths.flatMap((path) => [put(path), get(path), remove(path), get(path)]));
      expect(results).toEqual(paths.flatMap((path) => [DONE, `in ${path}`, DONE, MISSING]));
    });

    test.each(['shared', 'artifacts'])('does not open %s/', async (name) => {
      const path = `${name}/kept`;
      expect(await s3(admin)(put(path))).toEqual([DONE]);
      const calls = [put(path), get(path), remove(path), list(`${name}/`)];
      expect(await s3(team)(...calls)).toEqual(calls.map(() => REFUSED));
    });

    test('opens shared/ for as long as the settings say so, and the files stay', async () => {
      const profile = await new Profile(await store.startHook({ SHARED_FOLDER: 'shared/' }), 'sharing').settle();
      const { key } = profile;
      await eventually('the folder to open', () => store.opens(key, 'shared'));
      expect(await s3(key)(get('shared/probe'), put('artifacts/x'))).toEqual(['in shared/probe', REFUSED]);

      profile.hook = hook;
      expect((await profile.settle()).key).toEqual(key);
      await eventually('the folder to close', async () => !(await store.opens(key, 'shared')));
      expect(await s3(key)(get('shared/probe'), list('shared/'))).toEqual([REFUSED, REFUSED]);
      expect(await s3(admin)(get('shared/probe'))).toEqual(['in shared/probe']);
    });

    test("reaches nothing of another profile's, and no setting of the store", async () => {
      const Rules = [{ Status: 'Enabled', Filter: { Prefix: '' }, Expiration: { Days: 1 } }];
      const calls: StoreCall[] = [
        get(other),
        put(other),
        upload(other),
        remove(other),
        put('pipelines/x'),
        ['delete_bucket_policy', { Bucket }],
        ['put_bucket_lifecycle_configuration', { Bucket, LifecycleConfiguration: { Rules } }],
        ['create_bucket', { Bucket: 'another' }],
      ];
      expect(await s3(team)(...calls)).toEqual(calls.map(() => REFUSED));
      await s3(team)(['delete_objects', { Bucket, Delete: { Objects: [{ Key: other }] } }]);
      expect(await s3(longerName)(get(other))).toEqual([`in ${other}`]);
      expect(await store.iam(team)(['create_access_key', { UserName: 'team-b' }])).toEqual([REFUSED]);
    });

    test('uploads in parts, and can give an upload up', async () => {
      const Key = 'private/team/large';
      const [uploaded, content, { UploadId }] = await s3(team)(upload(Key), get(Key), [
        'create_multipart_upload',
        { Bucket, Key },
      ]);
      expect([uploaded, isUploaded(content, Key)]).toEqual([DONE, true]);
      expect(await s3(team)(['abort_multipart_upload', { Bucket, Key, UploadId }])).toEqual([DONE]);
    });

    test('finds the bucket, and the names of its top folders', async () => {
      const [top, head] = await s3(team)(['list_objects_v2', { Bucket, Delimiter: '/' }], ['head_bucket', { Bucket }]);
      expect(top.CommonPrefixes).toContainEqual({ Prefix: 'private-artifacts/' });
      expect([top.Contents, head]).toEqual([undefined, DONE]);
    });

    test("lists nothing that could name another profile's objects, while the administrator does", async () => {
      const prefixes = ['', 'p', 'private-artifacts/', 'private-artifacts/team', 'private-artifacts/team-b/'];
      const calls = prefixes.flatMap((Prefix): StoreCall[] => [
        list(Prefix),
        ['list_objects', { Bucket, Prefix }],
        ['list_object_versions', { Bucket, Prefix }],
        ['list_multipart_uploads', { Bucket, Prefix }],
      ]);
      calls.push(['list_objects_v2', { Bucket, Prefix: 'private-artifacts/', Delimiter: '/' }]);
      expect(await s3(team)(...calls)).toEqual(calls.map(() => REFUSED));
      const [{ Contents }] = await s3(admin)(list('private-artifacts/team'));
      expect(Contents.map(({ Key }: Loose) => Key).sort()).toEqual([other, own]);
    });

    test('works for each of many profiles that are made at once', async () => {
      const names = ['a', 'b', 'c', 'd', 'e', 'f'].map((letter) => `crowd-${letter}`);
      const keys = await Promise.all(names.map(keyOf));
      for (const [index, name] of names.entries()) {
        expect(await s3(keys[index])(put(`private/${name}/file`))).toEqual([DONE]);
      }
    });
  });

  describe('a key stops working, and the next one opens what it stored,', () => {
    const works = ({ name }: Profile, key: Key) => store.opens(key, `private/${name}`);

    async function inUse(name: string, served = hook): Promise<[Profile, Key]> {
      const profile = await new Profile(served, name).bind('bo', 'kubeflow-edit', user('bo@example.com')).settle();
      await eventually('the key to work', () => works(profile, profile.key));
      expect(await s3(profile.key)(put(`private/${name}/kept`))).toEqual([DONE]);
      return [profile, profile.key];
    }

    async function expectReplaced(profile: Profile, old: Key) {
      const kept = `private/${profile.name}/kept`;
      await eventually('the new key to work', () => works(profile, profile.key));
      await eventually('the old key to be refused', async () => !(await works(profile, old)), 30);
      expect([await s3(old)(get(kept)), await s3(profile.key)(get(kept))]).toEqual([[REFUSED], [`in ${kept}`]]);
    }

    test('once a member has left and the grace period is over', async () => {
      const [profile, old] = await inUse('left', await store.startHook({ KEY_GRACE_SECONDS: '1' }));
      await profile.unbind('bo').settle();
      await eventually('the grace period to end', async () => !(await profile.settle()).again);
      await expectReplaced(profile, old);
    });

    test("not while a group's member is only away, but once that binding has gone too", async () => {
      const [profile, old] = await inUse('away');
      const binding = profile.others.find(({ metadata }) => metadata.name === 'bo');
      binding.metadata.annotations = { 'kubeflow-cdk8s/key-holder': binding.subjects.pop().name };
      expect((await profile.settle()).key).toEqual(old);
      expect((await profile.unbind('bo').settle()).key).not.toEqual(old);
    });

    test('not during the grace period, unless an administrator revokes it', async () => {
      const [profile, old] = await inUse('revoked');
      const { key: second } = await profile.unbind('bo').settle();
      await eventually('the second key to work', () => works(profile, second));
      expect([second.accesskey === old.accesskey, await works(profile, old)]).toEqual([false, true]);

      profile.annotations['kubeflow-cdk8s/revoke-keys'] = 'now';
      await profile.settle();
      for (const key of [old, second]) await expectReplaced(profile, key);
    });

    test("when a new namespace takes its profile's name", async () => {
      const [, old] = await inUse('reused');
      await expectReplaced(await new Profile(hook, 'reused').settle(), old);
    });

    test('when its namespace is deleted', async () => {
      const [profile, old] = await inUse('deleted');
      profile.deletionTimestamp = new Date().toISOString();
      await profile.ask();
      await eventually('the key to be refused', async () => !(await works(profile, old)), 30);
      await expectReplaced(await new Profile(hook, 'deleted').settle(), old);
    });
  });

  describe('the hook', () => {
    test('finds the rights of a settled profile up to date', async () => {
      await new Profile(hook, 'settled').settle();
      expect(hook.daemon.log()).toContain('Gave settled a key.');
      expect(hook.daemon.log()).not.toMatch(/Renewed the rights of settled|WARNING|ERROR/);
    });

    test('sets the retention of private artifacts', async () => {
      const [{ Rules }] = await s3(admin)(['get_bucket_lifecycle_configuration', { Bucket }]);
      expect(Rules).toMatchObject([{ Status: 'Enabled', Expiration: { Days: 30 } }]);
    });
  });

  return () => ({ store, team });
}
