import { claim, guardedWidget, openCrd, secretRef, smallBundle } from '../installer/sources';
import { binding, configMap, object, on, webhook, workload } from '../plan/objects';
import type { Loose } from '../support/bundle';
import { eventually } from './harness/processes';
import { expectRefusal, expectSuccess, Site } from './stand-in/site';

jest.setTimeout(300_000);

const site = new Site();
const folderOf = (...bundle: Parameters<typeof smallBundle>) => site.write(smallBundle(...bundle));
const install = (...bundle: Parameters<typeof smallBundle>) => site.install(folderOf(...bundle));
const scaled = (manifest: Loose, replicas: number) => ({ ...manifest, spec: { ...manifest.spec, replicas } });

/** Runs a flag that must write nothing, and gives the exit status and the lines after the first. */
async function look(folder: string, flag: string) {
  const { status, output, writes } = await site.install(folder, [flag]);
  expect(writes).toEqual([]);
  return { status, text: output.slice(output.indexOf('\n') + 1) };
}

test('--diff lists what would be created, changed and pruned, then what would be refused', async () => {
  const bundle = (next: boolean) => [
    configMap(`diff/${next ? 'new' : 'old'}`),
    configMap('diff/same', { data: { a: 'b' } }),
    configMap('diff/settings', { data: next ? { a: '2', c: '3' } : { a: '1', b: '2' } }),
    object('v1/Secret', 'diff/token', { stringData: { token: next ? 'second' : 'first' } }),
    binding('diff/reader', next ? 'edit' : 'view', 'diff/default'),
    workload('diff/server', { containers: [{ name: 'main', image: `example.com/main:${next ? 2 : 1}` }] }),
    ...(next ? [] : [claim('diff/data')]),
  ];
  const before = folderOf('diff', bundle(false));
  expect(await look(before, '--diff')).toEqual({ status: 1, text: expect.stringContaining('8 to create.') });
  expectSuccess(await site.install(before));
  expect(await look(before, '--diff')).toEqual({ status: 0, text: 'Nothing would change.\n' });

  const { status, text } = await look(folderOf('diff', bundle(true)), '--diff');

  expect(status).toBe(1);
  expect(text).toContain('create  ConfigMap/diff/new\n');
  expect(text).toMatch(/ConfigMap\/diff\/settings\s+data.a: "1" -> "2"\s+data.b \(removed\)\s+data.c \(added\): "3"\n/);
  expect(text).toMatch(/change {2}Secret\/diff\/token\s+data.token\n/);
  expect(text).toContain('containers[0].image: "example.com/main:1" -> "example.com/main:2"');
  expect(text).toMatch(/prune {3}ConfigMap\/diff\/old\n.*kept:\s+PersistentVolumeClaim\/diff\/data/);
  expect(text).toMatch(/1 to create, 5 to change, 1 to prune.\n.*would refuse[^]*another roleRef/);
  expect(text).not.toContain('diff/same');
});

test('--status tells the bundle, the health, what is past its support and the address, and a workload scaled to zero is not available', async () => {
  const gateway = object('v1/Service', 'well/gateway', { spec: { type: 'LoadBalancer', ports: [{ port: 443 }] } });
  const service = { group: '', kind: 'Service', namespace: 'well', name: 'gateway' };
  const [server, settings] = [workload('well/server'), configMap('well/settings')];
  const folder = folderOf('well', [server, scaled(workload('well/idle'), 0), gateway, settings], {
    options: { name: 'well', kubernetesVersion: '1.29', release: 'Shop 1.2' },
    summary: { address: { service, type: 'LoadBalancer', scheme: 'https' }, logins: [] },
    images: ['2020-02-29', '2020-03', new Date().toISOString().slice(0, 7), '2999-01-01'].map((ends, index) => ({
      source: `till:${index}`,
      target: `till:${index}`,
      support: { of: `The till ${index}`, ends },
    })),
  });
  expect(await look(folder, '--status')).toEqual({ status: 1, text: 'well is not installed.\n' });
  expect((await site.install(folder)).stdout).toContain('The bundle scales to zero: Deployment/well/idle.');
  expect(await look(folder, '--status')).toEqual({
    status: 0,
    text: expect.stringMatching(
      /^Bundle: +Shop 1\.2 \(\w{12}\), since 20\S+Z\napp +well, 1 available, 1 scaled to zero by the bundle\nbase +well\nSupport: +ended 2020-02-29 for The till 0\nSupport: +ended 2020-03 for The till 1\nAddress: +https:\/\/203/,
    ),
  });

  await site.plane.api.patch(await site.plane.api.pathOf(server), { spec: { replicas: 0 } });
  await site.plane.api.delete(await site.plane.api.pathOf(settings));
  const { status, text } = await look(folder, '--status');
  expect(status).toBe(1);
  expect(text).toMatch(/app +NOT WELL[^]*Deployment\/well\/server is not available. It is scaled to zero/);
  expect(text).toContain('ConfigMap/well/settings does not exist');
  const run = await site.install(folder, ['--timeout=2']);
  expect(run).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('kubectl scale --replicas=1 deployment.apps server'),
  });
});

test('a stuck pod is explained while the script still waits, and by --status', async () => {
  const waiting = (reason: string, rest = {}) => ({
    containerStatuses: [
      { name: 'main', image: 'example.com/main:1', state: { waiting: { reason, message: 'Played.' } }, ...rest },
    ],
  });
  const statuses: Record<string, object> = {
    image: waiting('ImagePullBackOff'),
    crash: waiting('CrashLoopBackOff', { lastState: { terminated: { exitCode: 137, reason: 'OOMKilled' } } }),
    node: { conditions: [{ type: 'PodScheduled', status: 'False', message: '1 Insufficient memory.' }] },
    claim: {},
  };
  const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }];
  const workloads = Object.keys(statuses).map((name) => workload(`stuck/${name}`, name === 'claim' ? { volumes } : {}));
  const folder = folderOf('stuck', [...workloads, claim('stuck/data')]);
  site.standIn.down = /^stuck\//;
  const running = await site.startInstall(folder, 'Waiting for every workload');
  const path = '/api/v1/namespaces/stuck/pods';
  await eventually(
    'the pods',
    async () => (await site.plane.api.list(path)).filter(({ spec }) => spec.nodeName).length === 4,
  );
  for (const { metadata } of await site.plane.api.list(path))
    await site.plane.api.patch(`${path}/${metadata.name}/status`, { status: statuses[metadata.labels.app] });
  const causes = [
    /stuck\/image .*cannot pull the image example.com\/main:1. ImagePullBackOff/,
    /stuck\/crash .*crashes in the container main .*OOMKilled, exit code 137.*kubectl logs crash-/,
    /stuck\/node .*fits on no node. 1 Insufficient memory/,
    /stuck\/claim .*waits for the claim data, which is not bound/,
  ];

  await eventually('the causes', () => causes.every((cause) => cause.test(running.output())));

  const { status, output } = await site.install(folder, ['--status']);
  for (const text of [...causes, /Begun: /, /Lock: +install.sh/]) expect(output).toMatch(text);
  expect([status, running.output().includes('Stopped')]).toEqual([1, false]);
  running.kill('SIGTERM');
  await running.result;
  expect(await site.exist(configMap('kube-system/kubeflow-cdk8s-stuck.lock'))).toEqual([false]);
});

const guard = (name: string, resource: string) =>
  webhook(name, { ...on(resource), sideEffects: 'None', admissionReviewVersions: ['v1'] });

test('a renamed webhook is pruned only once the new one is available, its configuration first', async () => {
  const stays = workload('rename/stays');
  const [old, next] = [guard('rename/old', 'example.com/things'), guard('rename/next', 'example.com/things')];
  expectSuccess(await install('rename', [stays, ...old]));
  const folder = folderOf('rename', [stays, ...next]);
  site.standIn.down = /^rename\/next/;

  for (const [flag, status] of [
    ['--timeout=2', 1],
    ['--no-wait', 0],
  ] as const) {
    const output = expect.stringContaining('stays until its workloads are available');
    expect(await site.install(folder, [flag])).toMatchObject({ status, output });
    expect(await site.exist(...old)).toEqual([true, true, true]);
  }

  site.standIn.down = undefined;
  const run = await site.install(folder);
  expectSuccess(run);
  expect(run.changes.filter(({ verb }) => verb === 'delete').map(({ objectRef }) => objectRef?.resource)).toEqual([
    'mutatingwebhookconfigurations',
    'deployments',
    'services',
  ]);
});

test('a dropped webhook whose backend is dead goes first, since it would block the upgrade', async () => {
  const { objects } = guardedWidget('orphan');
  const others = objects.filter(({ kind }) => kind !== 'MutatingWebhookConfiguration');
  expectSuccess(await install('orphan', objects));
  site.standIn.down = /^orphan\//;
  await eventually(
    'no endpoint',
    async () => !(await site.live(object('v1/Endpoints', 'orphan/orphan'))).subsets?.[0].addresses,
  );

  const run = await site.install(folderOf('orphan', others), ['--no-wait']);

  expectSuccess(run);
  expect(run.stdout).toMatch(/Removing MutatingWebhookConfiguration\/orphan\n.*Stage 00/);
});

test('a Secret that an ExternalSecret or a SealedSecret makes is waited for', async () => {
  const makers = [
    openCrd('external-secrets.io/ExternalSecret'),
    openCrd('bitnami.com/SealedSecret'),
    object('external-secrets.io/v1/ExternalSecret', 'vault/from-vault', { spec: { target: { name: 'database' } } }),
    object('bitnami.com/v1/SealedSecret', 'vault/store'),
  ];
  const externals = ['database', 'store'].map(
    (name) => ({ ref: secretRef('vault', name), keys: ['password'], purpose: name, suppliedBy: 'user' }) as const,
  );
  const folder = folderOf('vault', makers, { externals });
  const deliver = (name: string) =>
    site.plane.api.create(object('v1/Secret', `vault/${name}`, { stringData: { password: 'x' } }));
  const running = await site.startInstall(folder, 'Waiting for every workload');
  await deliver('database');
  await eventually('the wait', () => running.output().includes('Still waiting for Secret/vault/store'));
  await deliver('store');
  expect((await running.result).status).toBe(0);
});

test.each([
  ['formatless', { data: { objects: '/Namespace//a namespace -\n' } }],
  ['garbled', { data: { format: '1', objects: '/Namespace//a namespace -\n/Secret/a/b oth' } }],
  ['empty', { data: { format: '1' } }],
  ['unzipped', { data: { format: '1' }, binaryData: { 'objects.gz': 'AAAA' } }],
])('a damaged inventory (%s) stops both scripts, with the cure', async (name, content) => {
  await site.plane.api.create(configMap(`kube-system/kubeflow-cdk8s-${name}`, content));
  const folder = folderOf(name, []);
  const cure = `kubectl delete configmap kubeflow-cdk8s-${name} -n kube-system`;
  expectRefusal(await site.install(folder), 'is damaged', cure);
  expectRefusal(await site.uninstall(folder, ['--purge']), 'is damaged', cure);
});
