import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { isShared, resolveSettings, type SettingsInput } from '../../config';
import { clusterRequirements } from '../../constructs/platforms/requirements';
import { version } from '../../package.json';
import type { Requirement } from '../../synth/model/source';
import { claim, openCrd, secretRef, smallBundle } from '../installer/sources';
import { binding, configMap, namespace, object, workload } from '../plan/objects';
import { releasedBundle } from '../release/released';
import { bundleOf } from '../support/bundle';
import { coreWith, twoUsers } from '../support/core';
import { readOurs } from '../support/manual';
import { eventually } from './harness/processes';
import { DEFAULT_CLASS } from './stand-in';
import { expectRefusal, expectSuccess, Site } from './stand-in/site';

jest.setTimeout(300_000);

const site = new Site({ storage: false });
const install = (...bundle: Parameters<typeof smallBundle>) => site.install(site.write(smallBundle(...bundle)));

test('claims need the default StorageClass, or the one that they name', async () => {
  const claims = [claim('disks/plain'), claim('disks/quick', 'fast')];
  expectRefusal(
    await install('disks', claims),
    'no default StorageClass, for PersistentVolumeClaim/disks/plain. Install a storage provisioner',
    'no StorageClass fast, for PersistentVolumeClaim/disks/quick',
  );

  await site.plane.api.create({ ...DEFAULT_CLASS, metadata: { name: 'fast' } });
  expectRefusal(await install('disks', claims), /one of: fast.*is-default-class=true/);
  await site.plane.api.create(DEFAULT_CLASS);
  expectSuccess(await install('disks', claims));
  expectRefusal(await install('disks', [claim('disks/plain', 'fast')]), '"standard", which cannot change to "fast"');
});

test('too old a cluster is refused', async () => {
  const options = { name: 'future', kubernetesVersion: '1.99' };
  expectRefusal(
    await install('future', [], { options }),
    /runs Kubernetes 1\.\d+, and this bundle needs 1\.99/,
    'Upgrade',
  );
});

test('a missing file is refused', async () => {
  const bundle = smallBundle('partial', [configMap('partial/settings')]);
  const folder = site.write(bundle);
  const { name } = bundle.plan.files.at(-1)!;
  rmSync(join(folder, 'manifests', name));
  expectRefusal(await site.install(folder), `${name} is missing`, 'Copy the whole bundle');
});

test("someone's cert-manager, Istio, Argo and Kubeflow are refused, with advice that costs them nothing", async () => {
  const { api } = site.plane;
  for (const type of ['cert-manager.io/Certificate', 'kubeflow.org/Profile', 'argoproj.io/Workflow'])
    await api.create(openCrd(type));
  for (const name of ['istio-system', 'kubeflow']) await api.create(namespace(name));
  await api.create(workload('istio-system/istiod'));
  await api.create(claim('kubeflow/mysql-pv-claim'));
  await api.create(object('v1/Secret', 'kubeflow/mysql-secret', { stringData: { username: 'root', password: '' } }));

  const run = await site.install(site.write(bundleOf(coreWith('pipelines'))));

  expectRefusal(
    run,
    /certificates.cert-manager.io\. To use that cert-manager, set existing.certManager/,
    /Deployment\/istio-system\/istiod\. To use that Istio, set existing.istio/,
    /workflows.argoproj.io\. Pipelines works only with the Argo .* Set components.pipelines to false/,
    /profiles.kubeflow.org\. It takes none of them over/,
    'mysql-pv-claim was not made by this installer, and Secret/kubeflow/mysql-secret has no password for its data',
  );
  expect(run.stderr).not.toMatch(/delet|remov|outlived/i);
});

test("someone's object that cannot become the bundle's is neither replaced nor advised to be", async () => {
  const objects = (version: number) => {
    const containers = [{ name: 'main', image: `example.com/job:${version}` }];
    return [
      object('batch/v1/Job', 'default/job', { spec: { template: { spec: { restartPolicy: 'Never', containers } } } }),
      configMap('default/frozen', { immutable: true, data: { version: `${version}` } }),
    ];
  };
  for (const theirs of objects(1)) await site.plane.api.create(theirs);
  const run = await site.install(site.write(smallBundle('clash', objects(2))), ['--yes']);
  expectRefusal(run, 'Job/default/job was not made by this', 'ConfigMap/default/frozen was not made by this');
  expect(run.stderr).not.toMatch(/delet/i);
});

test('the objects of another instance are refused', async () => {
  const shared = openCrd('shared.example.com/Thing');
  expectSuccess(await install('first', [shared]));
  expectRefusal(await install('second', [shared]), 'The instance first owns CustomResourceDefinition/things.shared');
});

test('an upgrade that changes a selector or drops a stored version is refused', async () => {
  const server = workload('upgrade/server');
  const selecting = (values: string[]) => {
    const matchExpressions = [
      { key: 'app', operator: 'In', values },
      { key: 'example.com/old', operator: 'DoesNotExist' },
    ];
    const { spec } = server as typeof server & { spec: object };
    return { ...server, spec: { ...spec, selector: { matchLabels: { app: 'server' }, matchExpressions } } };
  };
  const crdWith = (...versions: string[]) => openCrd('upgrade.example.com/Thing', {}, versions);
  expectSuccess(await install('upgrade', [selecting(['server', 'a']), crdWith('v1beta1')]));
  expectSuccess(await install('upgrade', [selecting(['server', 'a']), crdWith('v1', 'v1beta1')]));

  expectRefusal(
    await install('upgrade', [selecting(['server', 'b']), crdWith('v1')]),
    'kubectl delete deployment.apps server -n upgrade',
    'things.upgrade.example.com has stored objects as v1beta1',
  );
});

test("a user's Secret is checked by name and key, and its namespace is adopted and outlives an uninstall", async () => {
  const { api } = site.plane;
  const external = { ref: secretRef('own', 'db'), keys: ['username', 'password'], purpose: 'the database' };
  const folder = site.write(smallBundle('own', [], { externals: [{ ...external, suppliedBy: 'user' }] }));
  expectRefusal(
    await site.install(folder),
    'Secret/own/db is missing. It is for the database.',
    'kubectl create secret generic db -n own --from-file=username=FILE --from-file=password=FILE',
    'kubectl create namespace own',
  );

  await api.create(namespace('own'));
  await api.create(object('v1/Secret', 'own/db', { stringData: { username: 'ada' } }));
  expectRefusal(await site.install(folder), 'Secret/own/db lacks the key password.');

  await api.patch('/api/v1/namespaces/own/secrets/db', { stringData: { password: 'hers' } });
  expectSuccess(await site.install(folder));
  expectSuccess(await site.uninstall(folder));
  expect(await site.secret('own', 'db')).toEqual({ username: 'ada', password: 'hers' });
});

test('every unmet requirement is reported with its advice, and met ones pass', async () => {
  const { api } = site.plane;
  const ref = { group: '', kind: 'ConfigMap', namespace: 'default', name: 'mesh' };
  const requirements = (kubelet: boolean): Requirement[] => [
    { type: 'object', ref, advice: "Make it; it's `$HOME` and ${X}." },
    { type: 'object', ref, containing: 'auth.svc', advice: 'Add the provider.' },
    { type: 'pod', namespace: 'default', labels: { app: 'gateway' }, serviceAccount: 'default', advice: 'Run it.' },
    { type: 'kubelet', text: '+k3s', present: kubelet, advice: 'Choose another platform.' },
  ];
  expectRefusal(
    await install('needy', [configMap('elsewhere/settings')], { requirements: requirements(false) }),
    "ConfigMap/default/mesh is missing. Make it; it's `$HOME` and ${X}.",
    'does not mention auth.svc. Add the provider.',
    /No pod with the labels app=gateway .* Run it\./,
    /kubelet v1.30.3\+k3s1.* Choose another platform\./,
    'kubectl create namespace elsewhere',
  );

  await api.create(configMap('default/mesh', { data: { mesh: 'service: auth.svc' } }));
  await api.create(workload('default/gateway'));
  const running = '/api/v1/namespaces/default/pods?fieldSelector=status.phase=Running';
  await eventually('the gateway', async () => (await api.list(running)).length);
  expectSuccess(await install('needy', [], { requirements: requirements(true) }));
});

test('stored objects that meet a condition are named, and a cluster without their kind passes', async () => {
  const where = 'eq (printf "%T" .spec.count) "string"';
  const requirements: Requirement[] = [
    { type: 'none', group: 'old.example.com', kind: 'Run', where, advice: 'Delete it.' },
  ];
  expectSuccess(await install('old', [openCrd('old.example.com/Run')], { requirements }));
  const create = (name: string, count: unknown) =>
    site.plane.api.create(object('old.example.com/v1/Run', name, { spec: { count } }));
  await eventually('the kind', () => create('old/number', 2).catch(() => undefined));
  await create('old/text', 'auto');
  expectRefusal(await install('old', [], { requirements }), '- Run/old/text: Delete it.');
});

describe('a cluster on which Kubeflow would not work', () => {
  function folderFor(input: SettingsInput): string {
    const settings = resolveSettings(input);
    return site.write(smallBundle('unfit', [], { requirements: clusterRequirements(settings, isShared(settings)) }));
  }
  const cni = { binDir: '/bin', confDir: '/conf' };

  test('Cilium must leave room for the plugin and the sidecars, unless the reader insists', async () => {
    const { api } = site.plane;
    const path = '/api/v1/namespaces/kube-system/configmaps/cilium-config';
    const data = { 'cni-exclusive': 'true', 'kube-proxy-replacement': 'true' };
    await api.create(configMap('kube-system/cilium-config', { data }));
    await api.create(configMap('kube-system/not-cilium', { data }));
    const folder = folderFor({ istio: { cni } });
    expectRefusal(
      await site.install(folder),
      /- ConfigMap\/kube-system\/cilium-config: .* cni-exclusive to false .* add --yes/,
      /- ConfigMap\/kube-system\/cilium-config: .* bpf-lb-sock-hostns-only to true/,
    );

    await api.patch(path, { data: { 'bpf-lb-sock-hostns-only': 'true' } });
    const insisted = await site.install(folder, ['--yes']);
    expectSuccess(insisted);
    expect(insisted.stderr.match(/Warning: .*/g)).toEqual([expect.stringContaining('cni-exclusive')]);
    await api.request('DELETE', path);
  });

  test('on an arm64 laptop the quick start is refused, and the settings that it names pass without a word', async () => {
    const setNode = (architecture: string, kubeletVersion: string) =>
      site.plane.api.patch('/api/v1/nodes/node/status', { status: { nodeInfo: { architecture, kubeletVersion } } });
    const [laptop, withoutPipelines] = ['laptop', 'laptop-arm64'].map((name) =>
      parse(readOurs(`examples/${name}.yaml`)),
    );
    const images = { overrides: { 'gcr.io/tfx-oss-public/ml_metadata_store_server': 'example.com/store:arm64' } };
    await setNode('arm64', 'v1.30.3');

    const refused = await site.install(folderFor(laptop));
    expectRefusal(refused, /Node\/node: .*ml_metadata_store_server\. .*{ pipelines: false }.*laptop-arm64\.yaml/);
    expect(refused.stderr).not.toContain('nodeSelector');
    expectRefusal(
      await site.install(folderFor({ ...twoUsers, images })),
      /no other build of \S+kfp-metadata-writer\. .*{ pipelines: false, katib: false }/,
    );
    for (const settings of [withoutPipelines, { ...laptop, images }])
      expect(await site.install(folderFor(settings))).toMatchObject({ status: 0, stderr: '' });
    await setNode('amd64', 'v1.30.3+k3s1');
  });

  test('nodes with IPv6 or other CNI folders are refused, and those of another architecture named', async () => {
    const { api } = site.plane;
    const addresses = (...all: string[]) => ({ addresses: all.map((address) => ({ type: 'InternalIP', address })) });
    const nodes = {
      arm: { status: { nodeInfo: { architecture: 'arm64' } }, labels: { pool: 'system' } },
      'arm-elsewhere': { labels: { 'kubernetes.io/arch': 'arm64', pool: 'other' } },
      'dual-stack': { status: addresses('192.0.2.2', '2001:db8::2') },
      'new-k3s': { status: { nodeInfo: { kubeletVersion: 'v1.30.10+k3s1' } } },
      six: { status: addresses('2001:db8::3') },
      'six-pods': { status: addresses('192.0.2.4'), spec: { podCIDR: '2001:db8:1::/64' } },
      snap: { labels: { 'microk8s.io/cluster': 'true' } },
    };
    for (const [name, node] of Object.entries(nodes)) {
      const { labels, ...rest } = { labels: {}, ...node };
      await api.create({ apiVersion: 'v1', kind: 'Node', metadata: { name, labels }, ...rest });
    }
    expectRefusal(
      await site.install(folderFor({})),
      '- Node/six, Node/six-pods: Pods get IPv6 addresses',
      /- Node\/snap: MicroK8s .* binDir: \/var\/snap\/microk8s\/current\/opt\/cni\/bin/,
      'Warning: Node/arm, Node/arm-elsewhere: The architecture is not amd64',
    );
    const scheduling = { nodeSelector: { pool: 'system' } };
    expectRefusal(
      await site.install(folderFor({ platform: 'k3s', istio: { cni: true }, scheduling })),
      /- Node\/node: k3s from before October 2024 .* binDir: \/var\/lib\/rancher\/k3s\/data\/current\/bin/,
      '- Node/arm: The architecture',
    );
    for (const name of Object.keys(nodes)) await api.request('DELETE', `/api/v1/nodes/${name}`);
  });
});

test('too little capacity is only a warning', async () => {
  const containers = [{ name: 'main', image: 'example.com/main:1', resources: { requests: { memory: '1Ti' } } }];
  const run = await install('hungry', [workload('hungry/server', { containers })]);
  expectSuccess(run);
  expect(run.stderr).toContain('request 0.0 CPUs and 1024.0 GiB, and the nodes offer 32.0 CPUs and 128.0 GiB');
});

test('missing permissions are named', async () => {
  await site.plane.api.create(binding('viewer', 'view', 'default/default'));
  const env = { KUBECONFIG: await site.plane.kubeconfigFor('default', 'default') };
  const run = await site.install(site.write(smallBundle('meek', [])), [], { env });
  expectRefusal(run, /namespaces:.* create patch delete/, 'cluster-admin');
});

const [major, minor] = version.split('.').map(Number);

test.each([
  ['format', { format: '3' }],
  ['minor', { format: '2', version: `${major}.${minor + 10}.0` }],
  ['major', { format: '2', version: `${major + 1}.0.0` }],
])('an inventory of a newer %s stops both scripts', async (name, data) => {
  await site.plane.api.create(configMap(`kube-system/kubeflow-cdk8s-${name}`, { data }));
  const folder = site.write(smallBundle(name, []));
  expectRefusal(await site.install(folder, ['--yes']), 'a newer kubeflow-cdk8s', `this script is of ${version}`);
  expectRefusal(await site.uninstall(folder), 'a newer kubeflow-cdk8s');
});

test('an inventory of format 1 opens, and once it is written anew the released scripts refuse it', async () => {
  const data = { format: '1', objects: '/ConfigMap/default/mine other -\n' };
  await site.plane.api.create(configMap('kube-system/kubeflow-cdk8s-kubeflow', { data }));
  expectSuccess(await site.install(site.write(smallBundle('kubeflow', [])), ['--secrets-only']));
  expect((await site.inventory('kubeflow')).data).toEqual({ ...data, format: '2', version });

  for (const release of ['0.1.0', '0.2.0'] as const) {
    const folder = releasedBundle(release);
    const runs = [await site.install(folder), await site.uninstall(folder)];
    rmSync(folder, { recursive: true });
    for (const run of runs) expectRefusal(run, 'A newer kubeflow-cdk8s wrote it');
  }
});
