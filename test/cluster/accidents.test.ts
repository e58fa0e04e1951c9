/** What a hurried operator might do, and what the scripts must not destroy then. */
import { once } from 'node:events';
import { copyFileSync, cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { buildBundle } from '../../synth/bundle/build';
import { INSTANCE_LABEL, PASSWORD_VARIABLE } from '../../synth/model/source';
import { claim, guardedWidget, openCrd, smallBundle } from '../installer/sources';
import { binding, clusterRole, configMap, namespace, object, sourceOf, workload } from '../plan/objects';
import { expectRefusal, expectSuccess, Site } from './stand-in/site';

jest.setTimeout(300_000);

const site = new Site();
const folderOf = (...bundle: Parameters<typeof smallBundle>) => site.write(smallBundle(...bundle));
const install = (...bundle: Parameters<typeof smallBundle>) => site.install(folderOf(...bundle));

/** A bundle that holds just these objects. */
const bare = (name: string, app: object[]) =>
  site.write(buildBundle(sourceOf({ app }, [], { options: { name, kubernetesVersion: '1.29' } }), { checks: false }));

/** A server that takes connections and never answers, and a configuration with it as the context `other`. */
async function withSilentServer(use: (kubeconfig: string, connections: () => number) => Promise<void>) {
  let connections = 0;
  const server = createServer((socket) => void (connections++, socket.on('error', () => undefined).resume()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const config = JSON.parse(readFileSync(site.plane.kubeconfig, 'utf8'));
  const cluster = { server: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
  config.clusters.push({ name: 'other', cluster });
  config.contexts.push({ name: 'other', context: { cluster: 'other' } });
  await use(site.plane.write('two-contexts.json', config), () => connections).finally(() => server.close());
}

test('the cluster is named in the first line, and stays though the configuration changes during the run', () =>
  withSilentServer(async (KUBECONFIG, connections) => {
    const { widget, objects } = guardedWidget('pinned');
    const env = { KUBECONFIG };
    site.standIn.down = /^pinned\//;
    const running = await site.startInstall(folderOf('pinned', objects), 'the webhook pinned', [], { env });
    await site.plane.kubectl(['config', 'use-context', 'other'], { env });
    const config = await site.plane.kubectl(['config', 'view', '-o', 'jsonpath={.clusters[0].cluster.server}'], {
      env,
    });
    expect(config.stdout).toMatch(/^http:/);
    await site.plane.kubectl(['config', 'set-cluster', 'test', `--server=${config.stdout}`], { env });
    site.standIn.down = undefined;

    const { status, output } = await running.result;
    expect(output.split('\n')[0]).toContain(`in the context test, at ${site.plane.api.server}`);
    expect([status, connections(), ...(await site.exist(widget))]).toEqual([0, 0, true]);
  }));

test('--timeout holds against a server that never answers', () =>
  withSilentServer(async (KUBECONFIG) => {
    const run = await site.install(folderOf('silent', []), ['--context=other', '--timeout=1'], { env: { KUBECONFIG } });
    expectRefusal(run, 'could not reach the cluster within 1 s', 'The server did not answer');
  }));

test("any object of another instance stops the preflight, and a purge spares the namespace that holds another's", async () => {
  const [data, role] = [claim('one/data'), clusterRole('one-reader')];
  const first = folderOf('one', [role]);
  expectSuccess(await site.install(first));
  const second = bare('two', [namespace('one'), role, configMap('one/own')]);
  expectRefusal(await site.install(second), 'The instance one owns Namespace/one, ClusterRole/one-reader');
  expect((await site.uninstall(second, ['--purge'])).changes).toEqual([]);

  expectSuccess(await site.install(bare('two', [data])));
  const purge = await site.uninstall(first, ['--purge']);
  expectSuccess(purge);
  expect(purge.stdout).toContain('Namespace/one (another instance has objects in it)');
  expect(await site.exist(data, role)).toEqual([true, false]);
});

test("someone's object is named before it is overwritten, which takes a yes", async () => {
  await site.plane.api.create(configMap('default/theirs', { data: { by: 'them' } }));
  const folder = bare('taker', [configMap('default/theirs', { data: { by: 'us' } })]);
  expect(await site.answer(folder, 'install.sh', 'n')).toMatchObject({ status: 1, writes: [] });

  expectRefusal(await site.install(folder), 'To allow it, add --yes');

  const run = await site.install(folder, ['--yes']);
  expectSuccess(run);
  expect(run.output).toMatch(/overwrites these objects.*\n +ConfigMap\/default\/theirs\n[^]*Stage/);
});

test('another application under the same name is refused by both scripts, unless told --yes', async () => {
  const [old, next] = [workload('same/old'), workload('same/next')];
  expectSuccess(await install('same', [old]));
  const folder = folderOf('same', [next]);
  expectRefusal(await site.install(folder), /shares no workload.*Deployment\/same\/old.*--yes/);
  expectRefusal(await site.uninstall(folder), 'shares no workload');

  expectSuccess(await site.install(folder, ['--yes']));
  expect(await site.exist(old, next)).toEqual([false, true]);
});

test('a namespace that was there before is marked, keeps its labels, and outlives a purge without the inventory', async () => {
  const secret = object('v1/Secret', 'before/theirs');
  await site.plane.kubectl(['apply', '-f', '-'], { input: JSON.stringify(namespace('before', { team: 'theirs' })) });
  await site.plane.api.create(secret);
  const ours = configMap('before/ours');
  const folder = folderOf('before', [ours]);
  const run = await site.install(folder);
  expectSuccess(run);
  expect(run.stdout).toContain('Adopted Namespace/before');
  await site.plane.api.delete('/api/v1/namespaces/kube-system/configmaps/kubeflow-cdk8s-before');

  expectSuccess(await site.uninstall(folder, ['--purge']));

  expect(await site.exist(secret, ours)).toEqual([true, false]);
  const { metadata } = await site.live(namespace('before'));
  expect(metadata.annotations).toEqual({ 'kubeflow-cdk8s/adopted': 'true' });
  expect(metadata.labels).toEqual({ 'kubernetes.io/metadata.name': 'before', team: 'theirs' });
});

test("a profile named like someone's namespace is refused, unless that is handed to its owner", async () => {
  await site.plane.api.create(namespace('payroll'));
  const spec = { owner: { kind: 'User', name: "o'hara+ml@example.com" } };
  const profile = object('kubeflow.org/v1/Profile', 'payroll', {
    metadata: { finalizers: ['example.com/set-up'] },
    spec,
  });
  const objects = [
    openCrd('kubeflow.org/Profile', { scope: 'Cluster' }),
    profile,
    binding('payroll/bo', 'edit', 'a/bo'),
  ];
  const folder = bare('tenants', objects);
  expectRefusal(await site.install(folder), 'Namespace/payroll exists and belongs to someone else');

  await site.plane.api.patch('/api/v1/namespaces/payroll', { metadata: { annotations: { owner: spec.owner.name } } });
  expectSuccess(await site.install(folder));
});

// With the CRD and the Profile of the story above.
test("a purge takes the Profiles that users made, and not another instance's", async () => {
  const profile = (name: string, labels = {}) => object('kubeflow.org/v1/Profile', name, { metadata: { labels } });
  const profiles = [profile('by-hand'), profile('of-another', { [INSTANCE_LABEL]: 'another' })];
  for (const it of profiles) await site.plane.api.create(it);
  const folder = bare('tenants', [openCrd('kubeflow.org/Profile', { scope: 'Cluster' })]);
  const { stdout } = await site.uninstall(folder, ['--purge', '--dry-run']);
  expect(stdout.match(/(?<=remove Profile\/).*/g)).toEqual(['payroll', 'by-hand']);
});

test('a manifest that is cut short is refused, between two objects or within one', async () => {
  const folder = folderOf('cut', [configMap('cut/a'), configMap('cut/b', { data: { a: 'b', c: 'd' } })]);
  const file = join(folder, 'manifests/10-app.yaml');
  const whole = readFileSync(file, 'utf8');
  for (const end of [whole.indexOf('---'), whole.lastIndexOf('  c: d')]) {
    writeFileSync(file, whole.slice(0, end));
    expectRefusal(await site.install(folder), '10-app.yaml is cut short');
  }
});

const job = (image: string) => {
  const template = { spec: { restartPolicy: 'Never', containers: [{ name: 'main', image }] } };
  return object('batch/v1/Job', 'fixed/migrate', { spec: { template } });
};

test('every immutable change is refused before anything is written, and a changed Job is replaced', async () => {
  const objects = (next: boolean) => [
    configMap('fixed/frozen', { immutable: true, data: { next: `${next}` } }),
    object('v1/Secret', 'fixed/typed', { type: next ? 'example.com/other' : 'Opaque' }),
    object('v1/Service', 'fixed/headless', { spec: { ports: [{ port: 80 }], ...(next && { clusterIP: 'None' }) } }),
    object('scheduling.k8s.io/v1/PriorityClass', 'fixed', { value: next ? 2 : 1 }),
    object('v1/PersistentVolumeClaim', 'fixed/data', {
      spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: next ? '1Gi' : '2Gi' } } },
    }),
    binding('fixed/reader', next ? 'edit' : 'view', 'fixed/default'),
    openCrd('fixed.example.com/Thing', { scope: next ? 'Cluster' : 'Namespaced' }),
  ];
  expectSuccess(await install('fixed', [...objects(false), job('example.com/job:1')]));
  expectRefusal(
    await install('fixed', [...objects(true), job('example.com/job:2')]),
    'ConfigMap/fixed/frozen has another data',
    'Secret/fixed/typed has another type',
    'Service/fixed/headless has another clusterIP',
    'PriorityClass/fixed has another',
    'PersistentVolumeClaim/fixed/data has the size 2Gi, which cannot change to 1Gi',
    /RoleBinding\/fixed\/reader has another roleRef.*kubectl delete rolebinding\S* reader -n fixed --context test/,
    /things.fixed.example.com has another scope.*would lose data/,
  );

  const folder = folderOf('fixed', [...objects(false), job('example.com/job:2')]);
  expectSuccess(await site.install(folder));
  expect((await site.live(job(''))).spec.template.spec.containers[0].image).toBe('example.com/job:2');
  expect((await site.install(folder)).changes.filter(({ verb }) => verb === 'delete')).toEqual([]);
});

test('a second run is refused while the first holds the lock, which the first gives up at its end', async () => {
  const folder = folderOf('twice', [workload('twice/server')]);
  const lock = configMap('kube-system/kubeflow-cdk8s-twice.lock');
  site.standIn.down = /^twice\//;
  const running = await site.startInstall(folder, 'Waiting for every workload');

  for (const run of await Promise.all([site.install(folder), site.uninstall(folder, ['--purge'])])) {
    expect(run).toMatchObject({ status: 1, changes: [], stderr: expect.stringContaining('holds the lock') });
  }
  site.standIn.down = undefined;
  expect((await running.result).status).toBe(0);
  expect(await site.exist(lock)).toEqual([false]);
});

test("a run that has lost its lock stops, and leaves the other's", async () => {
  const lock = configMap('kube-system/kubeflow-cdk8s-ousted.lock');
  site.standIn.down = /^ousted\//;
  const running = await site.startInstall(
    folderOf('ousted', [workload('ousted/server')]),
    'Waiting for every workload',
  );
  await site.plane.api.patch(await site.plane.api.pathOf(lock), { data: { holder: 'another' } });

  expect(await running.result).toMatchObject({ status: 1, stderr: expect.stringContaining('lost its lock') });
  expect(await site.exist(lock)).toEqual([true]);
});

test('a terminal is asked before a workload is pruned and before a purge', async () => {
  const [stays, goes, data] = [workload('asked/stays'), workload('asked/goes'), claim('asked/data')];
  expectSuccess(await install('asked', [stays, goes, data]));
  const folder = folderOf('asked', [stays, data]);
  const declined = (text: RegExp) => ({ status: 1, writes: [], stdout: expect.stringMatching(text) });

  expect(await site.answer(folder, 'install.sh', '')).toMatchObject(declined(/Deployment\/asked\/goes\s+Go on\?/));
  expect(await site.answer(folder, 'uninstall.sh --purge', 'no')).toMatchObject(
    declined(/Claim\/asked\/data\s+Purge asked/),
  );
  expectSuccess(await site.answer(folder, 'install.sh', 'y'));
  expect(await site.exist(goes, data)).toEqual([false, true]);
  expectSuccess(await site.answer(folder, 'uninstall.sh --purge --yes', 'no'));
  expect(await site.exist(data)).toEqual([false]);
});

test.each([
  ['copy', 'bash "$1"', 'kubeflow'],
  ['stdin', '/bin/bash < "$1"', '.'],
  ['argument', 'bash -c "$(cat "$1")"', 'kubeflow'],
])('the script installs away from its files, as %s', async (name, command, cwd) => {
  const keys = { first: { random: 'first', environment: PASSWORD_VARIABLE } } as const;
  const { widget, objects } = guardedWidget(name);
  const folder = folderOf(name, objects, { credentials: [{ component: 'app', namespace: name, name: 'users', keys }] });
  const clone = mkdtempSync(join(site.plane.folder, 'clone-'));
  cpSync(folder, join(clone, 'kubeflow'), { recursive: true });
  const copy = join(site.plane.folder, 'copy.sh');
  copyFileSync(join(folder, 'install.sh'), copy);

  const run = await site.audited('bash', ['-c', command, 'bash', copy], { cwd: join(clone, cwd) });

  expectSuccess(run);
  expect(run.stdout).toContain(`Installed ${name}.`);
  expect((await site.live(widget)).metadata.labels[INSTANCE_LABEL]).toBe(name);
});
