/** One story on the whole bundle for Civo; each test goes on from the one before, and the first two can run alone. */
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describeRef, refOf } from '../../synth/model/ref';
import { INSTANCE_LABEL } from '../../synth/model/source';
import { smallBundle } from '../installer/sources';
import { configMap, namespace, object } from '../plan/objects';
import { bundleOf, type Loose } from '../support/bundle';
import { eventually } from './harness/processes';
import { BALANCER_ADDRESS } from './stand-in';
import { expectSuccess, Site } from './stand-in/site';

jest.setTimeout(600_000);

const site = new Site();
const profiles = [
  { name: 'team', owner: 'user@example.com', contributors: [{ email: 'bo@example.com', role: 'edit' }] },
];
const settings: Loose = { platform: 'civo', profiles };
const whole = () => bundleOf(settings);
const nameOf = (manifest: Loose) => describeRef(refOf(manifest));
const ofKind = (kind: string) => whole().objects.filter((it) => it.kind === kind);
const userNamespace = object('v1/Namespace', 'team');

/** The live form of those that exist, by name. */
async function existing(objects: Loose[]): Promise<Map<string, Loose>> {
  const found = new Map<string, Loose>();
  for (const manifest of objects) found.set(nameOf(manifest), await site.live(manifest));
  return new Map([...found].filter(([, live]) => live));
}

const credentials = () => Promise.all(whole().source.credentials.map((it) => site.secret(it.namespace, it.name)));
const uids = async (objects: Loose[]) => [...(await existing(objects))].map(([name, it]) => [name, it.metadata.uid]);

test('a kuberc under which kubectl asks before it deletes, as it does from 1.34 on, holds up no removal', async () => {
  mkdirSync(join(site.plane.folder, '.kube'));
  site.plane.write('.kube/kuberc', {
    apiVersion: 'kubectl.config.k8s.io/v1beta1',
    kind: 'Preference',
    defaults: [{ command: 'delete', options: [{ name: 'interactive', default: 'true' }] }],
  });
  const options = { env: { HOME: site.plane.folder } };
  const [stays, goes] = ['stays', 'goes'].map((name) => configMap(`asking/${name}`));
  expectSuccess(await site.install(site.write(smallBundle('asking', [stays, goes])), [], options));
  const { minor } = JSON.parse((await site.plane.kubectl(['version', '-o', 'json'])).stdout).clientVersion;
  await site.plane.api.create(configMap('asking/tried'));
  const { status } = await site.plane.kubectl(['delete', 'configmap', 'tried', '-n', 'asking'], options);
  expect([status, ...(await site.exist(configMap('asking/tried')))]).toEqual([0, Number(minor) >= 34]);

  const folder = site.write(smallBundle('asking', [stays]));
  expectSuccess(await site.install(folder, [], options));
  expect(await site.exist(stays, goes, configMap('kube-system/kubeflow-cdk8s-asking.lock'))).toEqual([
    true,
    false,
    false,
  ]);
  expectSuccess(await site.uninstall(folder, ['--purge'], options));
  expect([await site.live(namespace('asking')), await site.inventory('asking')]).toEqual([undefined, undefined]);
});

test('a fresh install has no rejected write, no refused or unmeshed pod, and ends with all available', async () => {
  const run = await site.install(site.write(whole()));
  const deployments = await site.plane.api.list('/apis/apps/v1/deployments');
  const sets = await site.plane.api.list('/apis/apps/v1/statefulsets');

  expectSuccess(run);
  expect(run.output).not.toMatch(/no matches for kind|Will try/);
  expect(deployments).toHaveLength(ofKind('Deployment').length);
  expect([...deployments, ...sets].filter(({ spec, status }) => status.availableReplicas !== spec.replicas)).toEqual(
    [],
  );
  expect(await site.plane.api.list('/api/v1/events?fieldSelector=reason=FailedCreate')).toEqual([]);
  expect([...site.standIn.missedInjection]).toEqual([]);
  expect((await existing(whole().objects)).size).toBe(whole().objects.length);
  expect(run.stdout).toContain(`https://${BALANCER_ADDRESS}`);

  const command = /^Password: (.*)$/m.exec(run.stdout)![1];
  const { stdout: password } = await site.plane.spawn('bash', ['-c', command]).result;
  expect(password).toMatch(/^[A-Za-z0-9]{32}$/);
  expect(run.output).not.toContain(password);

  const audit = site.plane.audit();
  const refusal = audit.findIndex((it) => it.responseStatus?.message?.includes('ValidatingAdmissionPolicy'));
  expect(refusal).toBeGreaterThan(0);
  expect(audit.findIndex((it) => it.verb === 'patch' && it.objectRef?.resource === 'profiles')).toBeGreaterThan(
    refusal,
  );
});

test('installing twice changes no object and no credential', async () => {
  const secrets = whole().source.credentials.map((it) => object('v1/Secret', `${it.namespace}/${it.name}`));
  const inventory = object('v1/ConfigMap', 'kube-system/kubeflow-cdk8s-kubeflow');
  // Controllers go on writing status, which the resource version would count.
  const contents = async () =>
    [...(await existing([...whole().objects, ...secrets, inventory])).values()].map(({ metadata, ...rest }) => ({
      ...rest,
      status: undefined,
      metadata: { ...metadata, resourceVersion: undefined, managedFields: undefined },
      applied: metadata.managedFields.filter((it: Loose) => it.manager === 'kubeflow-cdk8s'),
    }));
  const before = await contents();
  const folder = site.write(whole());
  expect(await site.install(folder, ['--diff'])).toMatchObject({
    status: 0,
    writes: [],
    stdout: expect.stringMatching(/Nothing would change/),
  });
  expectSuccess(await site.install(folder));
  expect(await contents()).toEqual(before);
});

test('a component that is switched off goes, webhooks first, and its claim and credential stay', async () => {
  const without = bundleOf({ ...settings, components: { katib: false } });
  const dropped = whole().objects.filter((it) => !without.find(nameOf(it)));
  const before = await credentials();
  const run = await site.install(site.write(without));

  expectSuccess(run);
  const deleted = run.changes.filter(({ verb }) => verb === 'delete').map(({ objectRef }) => objectRef?.resource ?? '');
  const webhooks = deleted.filter((resource) => resource.endsWith('webhookconfigurations'));
  expect(webhooks).toHaveLength(2);
  expect(deleted.slice(0, 2)).toEqual(webhooks);
  const left = [...(await existing(dropped)).keys()].filter((name) => !name.startsWith('CustomResourceDefinition'));
  expect(left).toEqual(['PersistentVolumeClaim/kubeflow/katib-mysql']);
  expect((await site.inventory('kubeflow')).data.objects).toContain('/PersistentVolumeClaim/kubeflow/katib-mysql ');
  expect(await credentials()).toEqual(before);
});

test('uninstall.sh alone leaves the data, and installing again finds it with the same credentials', async () => {
  const ofProfile = ['RoleBinding/team/namespaceAdmin', 'ServiceAccount/team/default-editor'].map(whole().get);
  const data = [...['PersistentVolumeClaim', 'Profile', 'LimitRange'].flatMap(ofKind), userNamespace, ...ofProfile];
  const guards = whole().objects.filter(({ metadata }) => metadata.name === 'kubeflow-pod-security');
  const before = { data: await uids([...data, ...guards]), credentials: await credentials() };
  const folder = site.write(whole());
  const alone = join(site.plane.folder, 'uninstall.sh');
  copyFileSync(join(folder, 'uninstall.sh'), alone);

  const run = await site.run(alone, []);
  expectSuccess(run);
  expect(run.stdout).toMatch(/Kept:[^]*Profile\/team/);
  const left = await existing(whole().objects.filter((it) => ![...data, ...guards].includes(it)));
  expect([...left.keys()].filter((name) => !/^(Namespace|CustomResourceDefinition)\//.test(name))).toEqual([]);

  expectSuccess(await site.install(folder));
  expect({ data: await uids([...data, ...guards]), credentials: await credentials() }).toEqual(before);
  expect(before.data).toHaveLength(data.length + 2);
});

test("a purge with dead controllers leaves nothing of ours, but someone else's Certificate and its CRD", async () => {
  const { api } = site.plane;
  const spec = { secretName: 'theirs', dnsNames: ['example.com'], issuerRef: { name: 'theirs' } };
  const certificate = object('cert-manager.io/v1/Certificate', 'default/theirs', { spec });
  await api.create(certificate);
  const template = { spec: { containers: [{ name: 'main', image: 'example.com/notebook:1' }] } };
  const metadata = { finalizers: ['example.com/held'] };
  await api.create(object('kubeflow.org/v1/Notebook', 'team/held', { metadata, spec: { template } }));
  site.standIn.down = /./;
  await eventually('all pods to be down', async () =>
    (await api.list('/apis/apps/v1/deployments')).every(({ status }) => !status.availableReplicas),
  );

  const run = await site.uninstall(site.write(whole()), ['--purge']);

  expectSuccess(run);
  const left = await existing([...whole().objects, userNamespace]);
  expect([...left.keys()]).toEqual(['CustomResourceDefinition/certificates.cert-manager.io']);
  expect(await site.live(certificate)).toBeDefined();
  expect(await api.list(`/api/v1/secrets?labelSelector=${INSTANCE_LABEL}`)).toEqual([]);
  expect(await site.inventory('kubeflow')).toBeUndefined();
  const deleted = run.changes.filter(({ verb }) => verb === 'delete').map(({ objectRef }) => objectRef?.resource);
  expect(deleted.slice(-3)).toEqual(['validatingadmissionpolicybindings', 'validatingadmissionpolicies', 'configmaps']);
});
