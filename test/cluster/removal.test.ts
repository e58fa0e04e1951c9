import { gunzipSync } from 'node:zlib';
import { buildBundle } from '../../synth/bundle/build';
import { INSTANCE_LABEL, KEEP_ANNOTATION } from '../../synth/model/source';
import { claim, openCrd, smallBundle } from '../installer/sources';
import { clusterRole, configMap, namespace, object, sourceOf, workload } from '../plan/objects';
import { bundleOf } from '../support/bundle';
import { core } from '../support/core';
import { expectSuccess, Site } from './stand-in/site';

jest.setTimeout(400_000);

const site = new Site();
const install = (...bundle: Parameters<typeof smallBundle>) => site.install(site.write(smallBundle(...bundle)));

test('pruning spares what lost our label or was marked by hand, and skips what has gone', async () => {
  const { api } = site.plane;
  const maps = ['stale', 'adopted', 'marked', 'gone'].map((name) => configMap(`prune/${name}`));
  const odd = clusterRole('o\'brien "$(x)" ${Y} \\\\ é');
  const oddPath = `/apis/rbac.authorization.k8s.io/v1/clusterroles/${encodeURIComponent(odd.metadata.name)}`;
  expectSuccess(await install('prune', [...maps, odd]));
  expect(await api.get(oddPath)).toBeDefined();
  await api.patch(await api.pathOf(maps[1]), { metadata: { labels: { [INSTANCE_LABEL]: null } } });
  await api.patch(await api.pathOf(maps[2]), { metadata: { annotations: { [KEEP_ANNOTATION]: 'true' } } });
  await api.delete(await api.pathOf(maps[3]));

  expectSuccess(await install('prune', []));

  expect(await site.exist(...maps)).toEqual([false, true, true, false]);
  expect(await api.get(oddPath)).toBeUndefined();
  expect((await site.inventory('prune')).data.objects).toBe(
    '/Namespace//prune namespace -\n/ConfigMap/prune/marked other -\n',
  );
});

test("a dropped CRD stays while it has objects, and a dropped namespace while it has anyone's claim, Secret or workload", async () => {
  const [used, unused] = [openCrd('drop.example.com/Used'), openCrd('drop.example.com/Unused')];
  const namespaces = ['data', 'key', 'server', 'empty'].map((name) => namespace(`drop-${name}`));
  expectSuccess(await install('drop', [used, unused, ...namespaces]));
  await site.plane.api.create(object('drop.example.com/v1/Used', 'default/theirs'));
  for (const theirs of [claim('drop-data/a'), object('v1/Secret', 'drop-key/a'), workload('drop-server/a')])
    await site.plane.api.create(theirs);

  const run = await install('drop', []);

  expectSuccess(run);
  expect(run.stdout).toContain('useds.drop.example.com (it still has objects)');
  expect(await site.exist(used, unused)).toEqual([true, false]);
  expect(await site.exist(...namespaces)).toEqual([true, true, true, false]);
});

test('an uninstall ends though no controller clears a finalizer, and a dry run before it writes nothing', async () => {
  const held = object('held.example.com/v1/Thing', 'held/thing', { metadata: { finalizers: ['example.com/held'] } });
  const objects = [openCrd('held.example.com/Thing'), held];
  const folder = site.write(smallBundle('held', objects));
  expectSuccess(await site.install(folder));
  expect(await site.uninstall(folder, ['--dry-run'])).toMatchObject({
    stdout: expect.stringContaining('remove Thing/held/thing'),
    writes: [],
  });

  const run = await site.uninstall(folder);

  expectSuccess(run);
  expect(run.stdout).toMatch(/Clearing the finalizers of Thing\/held\/thing[^]*Nothing of held is left/);
  expect(await site.exist(...objects, namespace('held'))).toEqual([false, false, false]);
  expectSuccess(await site.uninstall(folder));
});

test("without an inventory, another bundle's uninstall.sh goes by the label, and spares data and a user's copy", async () => {
  const { api } = site.plane;
  const [settings, data] = [configMap('lost/settings'), claim('lost/data')];
  const objects = [settings, data, clusterRole('lost'), namespace('lost-more')];
  expectSuccess(await install('lost', objects));
  await api.delete('/api/v1/namespaces/kube-system/configmaps/kubeflow-cdk8s-lost');
  const copy = configMap('default/copy', { metadata: { labels: (await site.live(settings)).metadata.labels } });
  await api.create(copy);
  const other = site.write(smallBundle('lost', [configMap('lost/a'), claim('lost/b'), clusterRole('c')]));

  expectSuccess(await site.uninstall(other));
  expect(await site.exist(...objects, copy)).toEqual([false, true, false, true, true]);

  expectSuccess(await site.uninstall(other, ['--purge']));
  expect(await site.exist(...objects, copy)).toEqual([false, false, false, false, true]);
});

test('a kubectl that deletes nothing and succeeds stops the pruning and the purge, which forget nothing', async () => {
  const [stays, goes] = ['stays', 'goes'].map((name) => configMap(`idle/${name}`));
  expectSuccess(await install('idle', [stays, goes]));
  const folder = site.write(smallBundle('idle', [stays]));
  const idle = site.wrapKubectl('[[ $1 = delete && $* != *.lock* ]] && exit 0');
  const stopped = (what: string) => ({ status: 1, stderr: expect.stringContaining(`did not delete ${what}`) });

  expect(await site.install(folder, [], idle)).toMatchObject(stopped('ConfigMap/idle/goes.'));
  expect(await site.uninstall(folder, ['--purge'], idle)).toMatchObject(stopped('ConfigMap/idle/'));

  expectSuccess(await site.install(folder));
  expect(await site.exist(stays, goes)).toEqual([true, false]);
});

test('an uninstall stops when something puts the workloads back', async () => {
  const bundle = smallBundle('healed', [workload('healed/server')]);
  const folder = site.write(bundle);
  expectSuccess(await site.install(folder));
  const server = site.plane.write('healed.json', bundle.plan.files.at(-1)!.objects[0].manifest);
  const healing = site.wrapKubectl(
    `[[ $1 = delete ]] && kubectl "$@" && exec kubectl apply --server-side -f ${server}`,
  );

  expect(await site.uninstall(folder, [], healing)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('made anew what was deleted: Deployment/healed/server'),
  });
});

test('an uninstall ends though a conversion webhook is dead', async () => {
  const clientConfig = { service: { namespace: 'convert', name: 'dead' } };
  const conversion = { strategy: 'Webhook', webhook: { clientConfig, conversionReviewVersions: ['v1'] } };
  const crd = openCrd('convert.example.com/Thing', { conversion }, ['v1beta1', 'v1']);
  const folder = site.write(smallBundle('convert', [crd, object('convert.example.com/v1beta1/Thing', 'convert/old')]));
  expectSuccess(await site.install(folder, ['--no-wait']));

  expectSuccess(await site.uninstall(folder));
  expect(await site.exist(crd, namespace('convert'))).toEqual([false, false]);
});

test('an inventory of 6,000 objects with long names fits its ConfigMap and is read back', async () => {
  const maps = Array.from({ length: 6000 }, (_, i) => configMap(`many/${'long-name-'.repeat(20)}${i}`));
  // Only the inventory is of interest, so their namespace is made to fail.
  const invalid = object('v1/Namespace', 'many', { spec: { unknown: true } });
  const options = { name: 'many', kubernetesVersion: '1.29' };
  const folder = site.write(buildBundle(sourceOf({ app: [invalid, ...maps] }, [], { options }), { checks: false }));
  await site.install(folder);
  const stored = await site.inventory('many');
  const rows = gunzipSync(Buffer.from(stored.binaryData['objects.gz'], 'base64')).toString();
  expect(rows.trim().split('\n')).toHaveLength(6001);

  const again = await site.install(folder);
  expect(again.stderr).toContain('was refused');
  expect(again.changes.map(({ objectRef }) => objectRef?.resource)).toEqual(['namespaces']);
});

test("a removed contributor's access goes; a removed Profile, its namespace and what guards it stay", async () => {
  const team = (name: string, ...emails: string[]) => ({
    name,
    owner: 'user@example.com',
    contributors: emails.map((email) => ({ email, role: 'edit' as const })),
  });
  const profiles = [
    { ...team('one', 'bo@example.com', 'cy@example.com'), serviceAccountAnnotations: { 'example.com/role': 'all' } },
    { ...team('two', 'bo@example.com'), quota: { 'requests.cpu': '8' } },
  ];
  const account = object('v1/ServiceAccount', 'one/default-editor');
  const access = async (namespace: string) => {
    const paths = ['rbac.authorization.k8s.io/v1 rolebindings', 'security.istio.io/v1 authorizationpolicies'];
    const lists = paths.map((it) => site.plane.api.list(`/apis/${it.replace(' ', `/namespaces/${namespace}/`)}`));
    return (await Promise.all(lists)).flat().flatMap(({ metadata }) => metadata.annotations?.user ?? []);
  };
  const before = bundleOf({ ...core, platform: 'k3s', profiles });
  expectSuccess(await site.install(site.write(before)));
  expect(await access('two')).toEqual(['user@example.com', 'bo@example.com', 'bo@example.com']);
  const { uid, annotations } = (await site.live(account)).metadata;
  expect(annotations['example.com/role']).toBe('all');

  const after = bundleOf({
    ...core,
    platform: 'k3s',
    istio: { cni: { binDir: '/opt/cni/bin', confDir: '/etc/cni/net.d' } },
    profiles: [{ ...team('one', 'cy@example.com'), owner: 'di@example.com' }],
  });
  const run = await site.install(site.write(after));

  expectSuccess(run);
  expect([await access('one'), await access('two')]).toEqual([
    ['di@example.com', 'cy@example.com', 'cy@example.com'],
    ['user@example.com'],
  ]);
  expect((await site.live(namespace('one'))).metadata.annotations).toEqual({
    owner: 'di@example.com',
    [KEEP_ANNOTATION]: 'true',
  });
  const { metadata } = await site.live(account);
  expect([metadata.uid, metadata.annotations]).toEqual([uid, { [KEEP_ANNOTATION]: 'true' }]);
  const limits = ['LimitRange/two/kf-default-resources', 'NetworkPolicy/two/kf-profile-callers-kept'];
  expect(await site.exist(...limits.map((name) => before.get(name)))).toEqual([true, true]);
  const guardsOf = ({ objects }: typeof before) => objects.filter((it) => it.metadata.name === 'kubeflow-pod-security');
  expect(guardsOf(after)).toEqual([]);
  expect(await site.exist(before.get('Profile/two'), ...guardsOf(before))).toEqual([true, true, true]);
  expect((await site.live(namespace('two'))).status.phase).toBe('Active');
  expect(run.stdout).toMatch(/No longer in the bundle, and kept:[^]*Profile\/two/);
});

// With the policies of the story above.
test("whoever applies a profile's Namespace over somebody's own is refused, until that is handed over", async () => {
  const { api } = site.plane;
  const wanted = bundleOf({ ...core, profiles: [{ name: 'payroll', owner: 'ada@example.com' }] }).get(
    'Namespace/payroll',
  );
  await api.create(object('v1/Namespace', 'payroll', { metadata: { annotations: { owner: 'accounts' } } }));
  expect((await api.apply(wanted, 'force=true')).body.message).toContain("This namespace is no profile's");

  await api.patch('/api/v1/namespaces/payroll', { metadata: { annotations: { owner: 'ada@example.com' } } });
  expect((await api.apply(wanted, 'force=true')).status).toBe(200);
});
