/** Clusters that the released bundles installed, in the hands of today's scripts. Each story builds on the one before. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describeRef, refOf } from '../../synth/model/ref';
import { INSTANCE_LABEL, KEEP_ANNOTATION } from '../../synth/model/source';
import { readManifests } from '../../synth/read';
import { namespace, object } from '../plan/objects';
import { releasedBundle } from '../release/released';
import { bundleOf, type Loose } from '../support/bundle';
import { expectSuccess, type Run, Site } from './stand-in/site';

jest.setTimeout(600_000);

const site = new Site();
const today = () => bundleOf({ platform: 'civo' });
const data = () => [
  ...today().objects.filter(({ kind }) => kind === 'PersistentVolumeClaim' || kind === 'Profile'),
  namespace('kubeflow-user-example-com'),
];

/** In namespaces that were there before the release adopted them, which it did without a mark. */
const theirs = ['kubeflow', 'cert-manager'].map((name) => object('v1/Secret', `${name}/theirs`));

async function stored() {
  const uids = await Promise.all(data().map(async (it) => (await site.live(it)).metadata.uid));
  const credentials = await Promise.all(today().source.credentials.map((it) => site.secret(it.namespace, it.name)));
  return { uids, credentials };
}

async function remaining(objects: Loose[]): Promise<string[]> {
  const exist = await site.exist(...objects);
  return objects.filter((_, index) => exist[index]).map((it) => describeRef(refOf(it)));
}

let folder: string;
let releasedObjects: Loose[];
let upgrade: Run;
let before: Awaited<ReturnType<typeof stored>>;

test('the release installs, and --status reads its inventory', async () => {
  await site.plane.api.create(namespace('kubeflow'));
  await site.plane.kubectl(['apply', '-f', '-'], { input: JSON.stringify(namespace('cert-manager')) });
  for (const secret of theirs) await site.plane.api.create(secret);
  const released = releasedBundle();
  releasedObjects = readManifests([join(released, 'manifests')]).objects.map(({ manifest }) => manifest);
  expectSuccess(await site.install(released).finally(() => rmSync(released, { recursive: true })));
  [folder, before] = [site.write(today()), await stored()];

  const dryRun = await site.uninstall(folder, ['--purge', '--dry-run']);
  expect(dryRun.stdout.match(/^keep +Namespace\S+/gm)?.sort()).toEqual([
    'keep   Namespace/cert-manager',
    'keep   Namespace/kubeflow',
  ]);
  const stdout = expect.stringMatching(/Bundle: +not recorded[^]*pipelines +well/);
  expect(await site.install(folder, ['--status'])).toMatchObject({ status: 0, writes: [], stdout });
});

test('the upgrade keeps data and credentials, marks the adopted namespaces and records the bundle', async () => {
  const run = (upgrade = await site.install(folder));

  expectSuccess(run);
  expect(run.stdout.match(/Adopted \S+,/g)?.sort()).toEqual([
    'Adopted Namespace/cert-manager,',
    'Adopted Namespace/kubeflow,',
  ]);
  expect(await stored()).toEqual(before);
  expect((await site.inventory('kubeflow')).data).toMatchObject({
    format: '2',
    bundle: expect.stringMatching(/^Kubeflow 26/),
  });
});

test('it removes what was renamed or dropped, and a webhook before its backend', async () => {
  const gone = releasedObjects.filter((it) => !today().find(describeRef(refOf(it))));
  expect(gone.length).toBeGreaterThan(30);
  expect(await remaining(gone)).toEqual(['CustomResourceDefinition/inferencemodels.inference.networking.x-k8s.io']);
  expect(await remaining(today().objects)).toHaveLength(today().objects.length);

  const at = (verb: string, name: string) =>
    upgrade.writes.findIndex((it) => it.verb === verb && it.objectRef?.name === name);
  const order = [
    at('patch', 'poddefaults-webhook-mutating-webhook-configuration'),
    at('delete', 'admission-webhook-mutating-webhook-configuration'),
    at('delete', 'admission-webhook-deployment'),
  ];
  expect(order).not.toContain(-1);
  expect(order).toEqual(order.toSorted((a, b) => a - b));
  expect(await site.plane.api.list('/api/v1/events?fieldSelector=reason=FailedCreate')).toEqual([]);
  expect([...site.standIn.missedInjection]).toEqual([]);
});

test('the uninstall keeps the data', async () => {
  expectSuccess(await site.uninstall(folder));

  expect(await stored()).toEqual(before);
  expect(await site.plane.api.list('/apis/apps/v1/deployments')).toEqual([]);
  expect(await site.install(folder, ['--status'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('is not installed'),
  });
});

test('the purge leaves only the adopted namespaces, with what was in them', async () => {
  expectSuccess(await site.uninstall(folder, ['--purge']));

  expect((await remaining([...today().objects, ...data()])).sort()).toEqual([
    'Namespace/cert-manager',
    'Namespace/kubeflow',
  ]);
  expect(await site.exist(...theirs)).toEqual([true, true]);
  for (const type of ['secrets', 'configmaps', 'namespaces'])
    expect(await site.plane.api.list(`/api/v1/${type}?labelSelector=${INSTANCE_LABEL}`)).toEqual([]);
});

test('0.2.0 is upgraded in place, and the uninstall removes all of it but the data', async () => {
  const released = releasedBundle('0.2.0');
  releasedObjects = readManifests([join(released, 'manifests')]).objects.map(({ manifest }) => manifest);
  expectSuccess(await site.install(released).finally(() => rmSync(released, { recursive: true })));
  before = await stored();

  expectSuccess(await site.install(folder));
  expect(await stored()).toEqual(before);
  expect(await site.install(folder, ['--diff'])).toMatchObject({ status: 0, writes: [] });

  expectSuccess(await site.uninstall(folder));
  expect(await stored()).toEqual(before);
  const disposable = releasedObjects.filter(
    ({ kind, metadata }) => kind !== 'Namespace' && !metadata.annotations?.[KEEP_ANNOTATION],
  );
  expect(disposable.length).toBeGreaterThan(500);
  expect(await remaining(disposable)).toEqual([]);
});
