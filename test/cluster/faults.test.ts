import { setTimeout as sleep } from 'node:timers/promises';
import { join } from 'node:path';
import { guardedWidget, openCrd, smallBundle } from '../installer/sources';
import { binding, configMap, object, workload } from '../plan/objects';
import { eventually } from './harness/processes';
import { expectSuccess, Site } from './stand-in/site';

jest.setTimeout(300_000);

const site = new Site();

/** Starts an install and returns once it waits for the webhook, whose backend is held down. */
async function stalled(name: string) {
  const { widget, objects } = guardedWidget(name);
  const folder = site.write(smallBundle(name, objects));
  site.standIn.down = new RegExp(`^${name}/`);
  const running = site.plane.spawn('bash', [join(folder, 'install.sh')]);
  await eventually('the wait for the webhook', () => running.output().includes(`the webhook ${name}.example.com`));
  return { widget, folder, running };
}

test('an install that was killed halfway completes when run again, once its lock has lapsed', async () => {
  const { widget, folder, running } = await stalled('killed');
  running.kill();
  await running.result;
  expect(await site.live(widget)).toBeUndefined();
  site.standIn.down = undefined;

  const run = await site.install(folder);
  expectSuccess(run);
  expect(run.stdout).toContain('The lock is held by install.sh');
  expect(await site.live(widget)).toBeDefined();
});

test('an install completes though the API server is away for a few seconds', async () => {
  const { widget, running } = await stalled('outage');
  await site.plane.stopApiServer();
  await eventually('the installer to notice', () => running.output().includes('Will try'));
  await sleep(2000);
  await site.plane.startApiServer();
  site.standIn.down = undefined;

  expect(await running.result).toMatchObject({ status: 0, stdout: expect.stringContaining('Installed outage') });
  expect(await site.live(widget)).toBeDefined();
});

describe('a server that has restarted unseen, and does not know its roles yet', () => {
  const FORBIDDEN = 'Error from server (Forbidden):';
  const mayNot = `echo '${FORBIDDEN} configmaps is forbidden: User "ada" cannot patch resource "configmaps"' >&2 && exit 1`;

  test.each([
    ['api-resources', `echo '${FORBIDDEN} unknown' >&2 && exit 1`],
    ['apply', mayNot],
  ])('does not stop an install by refusing %s', async (command, refusal) => {
    const once = site.wrapKubectl(`[ $1 = ${command} ] && mkdir "$OWN/refused" 2>/dev/null && ${refusal}`);
    const run = await site.install(site.write(smallBundle(command, [])), [], once);
    expectSuccess(run);
    expect(run.output).toMatch(/Will try.*Forbidden/);
  });

  test('is told from one that means it', async () => {
    const always = site.wrapKubectl(`[ $1 = apply ] && ${mayNot}`);
    const { status, stderr } = await site.install(site.write(smallBundle('never-allowed', [])), [], always);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/could not write the inventory\.\s+Error.*Forbidden/)]);
  });
});

test('--timeout holds when the server stops answering during a run', async () => {
  site.standIn.down = /^frozen\//;
  const folder = site.write(smallBundle('frozen', [workload('frozen/server')]));
  const running = await site.startInstall(folder, 'Waiting for every workload', ['--timeout=4']);
  process.kill(site.plane.apiServerPid!, 'SIGSTOP');
  // The server stays frozen until the script has ended, which is what shows that it does.
  const result = await running.result.finally(() => process.kill(site.plane.apiServerPid!, 'SIGCONT'));
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/(within|after) 4 s/) });
});

test('a webhook that never becomes ready is named at the deadline, and nothing that needs it is applied', async () => {
  const { widget, objects } = guardedWidget('never');
  site.standIn.down = /^never\//;
  const run = await site.install(site.write(smallBundle('never', objects)), ['--timeout', '8']);

  expect(run).toMatchObject({ status: 1, rejected: [] });
  expect(run.stderr).toMatch(/Stopped while applying stage \d+: not ready after 8 s/);
  expect(run.stderr).toContain('the webhook never.example.com, which Widget/never/first');
  expect(run.stderr).toContain('kubectl describe deployment.apps never -n never');
  expect(await site.live(widget)).toBeUndefined();
});

test('a webhook that is down on a later run has its file tried again', async () => {
  const { objects } = guardedWidget('flaky');
  const configuration = objects.find(({ kind }) => kind === 'MutatingWebhookConfiguration')!;
  expectSuccess(await site.install(site.write(smallBundle('flaky', objects))));
  site.standIn.down = /^flaky\//;
  const path = '/apis/flaky.example.com/v1/namespaces/flaky/widgets?dryRun=All';
  const second = object('flaky.example.com/v1/Widget', 'flaky/second');
  await eventually(
    'the webhook to fail',
    async () => (await site.plane.api.request('POST', path, second)).status === 500,
  );

  // This bundle does not know of the webhook, so no gate protects it.
  const folder = site.write(smallBundle('bystander', [second]));
  const running = site.plane.spawn('bash', [join(folder, 'install.sh')]);
  await eventually('a retry', () => /Will try .*yaml again: .*failed calling webhook/.test(running.output()));
  site.standIn.down = undefined;

  expect((await running.result).status).toBe(0);
  expect([await site.live(second), await site.live(configuration)]).not.toContain(undefined);
});

const closedSchema = {
  type: 'object',
  properties: { spec: { type: 'object', properties: { size: { type: 'integer' } } } },
};
const closedCrd = openCrd('typo.example.com/Gadget', {
  versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: closedSchema } }],
});

test.each([
  [
    'invalid',
    [object('v1/Service', 'invalid/bad', { spec: { ports: [{ port: 70000 }] } })],
    /must be between 1 and 65535/,
  ],
  ['unknown', [object('nowhere.example.com/v1/Thing', 'unknown/bad')], /no matches for kind "Thing"/],
  ['field', [workload('field/bad', { containerz: [] })], /containerz: field not declared in schema/],
  ['meta', [configMap('meta/bad', { metadata: { lables: {} } })], /lables: field not declared in schema/],
  [
    'typo',
    [closedCrd, object('typo.example.com/v1/Gadget', 'typo/bad', { spec: { sise: 1 } })],
    /sise: field not declared/,
  ],
  ['denied', guardedWidget('denied', { deny: 'connection-refused' }).objects, /denied the request: connection-refused/],
])("a lasting fault (%s) stops at once with the server's message", async (name, objects, message) => {
  const run = await site.install(site.write(smallBundle(name, objects)));

  expect(run.status).toBe(1);
  expect(run.stderr).toMatch(message);
  expect(run.stderr).toMatch(
    new RegExp(`stage \\d+: \\d+-app.yaml was refused.\\s+Not applied: \\w+/${name}/(bad|first)\\n`),
  );
  expect(run.output).not.toContain('Will try');
  expect(run.rejected).toHaveLength(name === 'unknown' ? 0 : 1);
});

test('a removed member loses the access though a workload is unwell, and the rest waits', async () => {
  const [member, other] = ['di', 'reader'].map((name) => binding(`members/${name}`, 'edit', 'members/default'));
  Object.assign(member!.metadata, { annotations: { user: 'di@example.com', role: 'edit' } });
  expectSuccess(await site.install(site.write(smallBundle('members', [member!, other!]))));
  const unwell = workload('members/unwell');
  site.standIn.down = /^members\//;
  expectSuccess(await site.install(site.write(smallBundle('members', [unwell])), ['--no-wait']));
  expect(await site.exist(member!, other!)).toEqual([false, true]);
});

test('--no-wait skips the last wait, which otherwise names the workload that is not available', async () => {
  const folder = site.write(smallBundle('slow', [workload('slow/server')]));
  site.standIn.down = /^slow\//;

  expectSuccess(await site.install(folder, ['--no-wait']));
  const run = await site.install(folder, ['--timeout=2']);
  expect(run.status).toBe(1);
  expect(run.stderr).toMatch(/waiting for the workloads[^]*Deployment\/slow\/server is not available/);
});

test.each([
  ['NodePort', {}, /Address: +https:\/\/192\.0\.2\.1:3\d{4}\n/],
  [
    'LoadBalancer',
    { hostname: 'ml.example.com' },
    /https:\/\/ml\.example\.com, once that name points at 203\.0\.113\.7/,
  ],
  ['LoadBalancer', { hostname: '203.0.113.7', port: 8443 }, /Address: +https:\/\/203\.0\.113\.7:8443\n/],
  ['ClusterIP', {}, /https:\/\/localhost:8443[^]*port-forward -n clusterip service\/gateway 8443:443/],
  [
    'ClusterIP',
    { type: 'Forwarded', hostname: 'a.example', port: 444 },
    /a\.example:444, once your load balancer leads/,
  ],
  ['ClusterIP', { hostname: 'a.example' }, /^Address: +https:\/\/a\.example, once you route[^]*localhost:8443/m],
  ['ClusterIP', { type: 'Ingress', port: 444 }, /not assigned yet.*kubectl get ingress -n/],
] as const)('the closing message tells the address of a %s Service with %j', async (type, more, message) => {
  const name = [type, ...Object.keys(more)].join('-').toLowerCase();
  const gateway = object('v1/Service', `${name}/gateway`, { spec: { type, ports: [{ port: 443 }] } });
  const service = { group: '', kind: 'Service', namespace: name, name: 'gateway' };
  const summary = { address: { service, type, scheme: 'https' as const, ...more }, logins: [] };
  const run = await site.install(site.write(smallBundle(name, [gateway], { summary })), ['--timeout=5']);

  expectSuccess(run);
  expect(run.stdout).toMatch(message);
});

test('--context chooses the cluster', async () => {
  const { stdout } = await site.plane.kubectl(['config', 'view', '--raw', '-o', 'json']);
  const env = { KUBECONFIG: site.plane.write('no-default.json', { ...JSON.parse(stdout), 'current-context': '' }) };
  const folder = site.write(smallBundle('chosen', [configMap('chosen/settings')]));

  const unknown = await site.install(folder, ['--context', 'other'], { env });
  expect(unknown).toMatchObject({ status: 1, stderr: expect.stringMatching(/context.*other/), writes: [] });
  expectSuccess(await site.install(folder, ['--context', 'test'], { env }));
  expect(await site.live(configMap('chosen/settings'))).toBeDefined();
});

test('a Job that fails stops the install at once, with what it said, and the next run starts it anew', async () => {
  const template = { spec: { restartPolicy: 'Never', containers: [{ name: 'check', image: 'example.com/check:1' }] } };
  const job = object('batch/v1/Job', 'checked/check', { spec: { backoffLimit: 0, template } });
  const guarded = object('v1/ConfigMap', 'checked/guarded');
  const folder = site.write(smallBundle('checked', [job, guarded], {}, [[guarded, job]]));
  site.standIn.lastWords = 'The network is open.';

  const { status, stderr } = await site.install(folder);

  expect([status, stderr]).toEqual([1, expect.stringMatching(/Job\/checked\/check has failed[^]*The network is open/)]);
  expect(await site.exist(guarded)).toEqual([false]);
  site.standIn.lastWords = undefined;
  expectSuccess(await site.install(folder));
  expect(await site.exist(guarded)).toEqual([true]);
});
