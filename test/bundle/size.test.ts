import { parse } from 'yaml';
import { byComponent } from '../../config/components';
import { memoryRequest } from '../../constructs/size';
import { Catalog } from '../../synth/kubernetes/catalog';
import { requestsOf } from '../../synth/kubernetes/requests';
import { selects } from '../../synth/kubernetes/selectors';
import { bundleOf, type Loose, type TestBundle } from '../support/bundle';
import { core } from '../support/core';

const ofKind = ({ objects }: TestBundle, ...kinds: string[]) => objects.filter(({ kind }) => kinds.includes(kind));
const requests = ({ source }: TestBundle) => requestsOf(new Catalog(source.objects));

test.each([
  ['full', 'standard', 6],
  ['full', 'small', 4],
  ['pipelines', 'small', 2],
] as const)('the preset %s at %s requests at most %d GiB, with its sidecars', (preset, size, gibibytes) => {
  expect(requests(bundleOf({ preset, size })).mebibytes).toBeLessThanOrEqual(gibibytes * 1024);
});

test.each(['small', 'highlyAvailable'] as const)('at %s, every container requests CPU and memory', (size) => {
  const bundle = bundleOf({ size, components: byComponent(() => true) });
  const containers = ofKind(bundle, 'Deployment', 'StatefulSet', 'DaemonSet').flatMap(({ spec }) => [
    ...(spec.template.spec.initContainers ?? []),
    ...spec.template.spec.containers,
  ]);
  expect(containers.length).toBeGreaterThan(50);
  expect(containers.filter(({ resources }) => !(resources?.requests?.cpu && resources.requests.memory))).toEqual([]);
});

describe('small', () => {
  const workloads = { 'workflow-controller': { resources: { requests: { cpu: '1' } } } };
  const bundle = bundleOf({ preset: 'pipelines', size: 'small', workloads });

  test("MySQL's cache is half as large", () => {
    const sizes = [bundle, bundleOf()].map((it) => it.env('Deployment/kubeflow/mysql').BUFFER_POOL_SIZE);
    expect(sizes).toEqual(['64M', '128M']);
  });

  test('every workload has one pod, and no autoscaler adds another', () => {
    const all = ofKind(bundle, 'Deployment', 'StatefulSet', 'DaemonSet');
    expect(requests(bundle).pods).toBe(all.length);
    expect(ofKind(bundle, 'HorizontalPodAutoscaler').map(({ spec }) => spec.maxReplicas)).toEqual([1, 1, 1]);
  });

  test('workloads wins over it', () => {
    const [{ resources }] = bundle.get('Deployment/kubeflow/workflow-controller').spec.template.spec.containers;
    expect(resources.requests).toEqual({ cpu: '1', memory: expect.stringMatching(/^\d\dMi$/) });
  });
});

describe('highlyAvailable', () => {
  const bundle = bundleOf({ size: 'highlyAvailable', components: byComponent(() => true) });
  const workloads = ofKind(bundle, 'Deployment', 'StatefulSet');
  const podsOf = ({ metadata: { namespace, name }, spec }: Loose) =>
    bundle.find(`HorizontalPodAutoscaler/${namespace}/${name}`)?.spec.minReplicas ?? spec.replicas ?? 1;
  const replicated = workloads.filter((workload) => podsOf(workload) === 2);

  test('only the programs that keep state or elect no leader stay single', () => {
    expect(workloads.flatMap((it) => (replicated.includes(it) ? [] : it.metadata.name)).sort()).toEqual([
      'katib-mysql',
      'kubeflow-pipelines-profile-controller',
      'ml-pipeline-persistenceagent',
      'ml-pipeline-scheduledworkflow',
      'ml-pipeline-viewer-crd',
      'model-registry-db',
      'mysql',
      'pingsource-mt-adapter',
      'seaweedfs',
    ]);
  });

  test('the pods of each other workload keep apart, and have one budget that is theirs alone', () => {
    const budgets = ofKind(bundle, 'PodDisruptionBudget');
    const covered = budgets.map(({ metadata, spec }) =>
      workloads.filter(
        (it) =>
          it.metadata.namespace === metadata.namespace && selects(spec.selector, it.spec.template.metadata.labels),
      ),
    );
    expect(covered.map((found) => found.map(({ metadata }) => metadata.name).join()).sort()).toEqual(
      replicated.map(({ metadata }) => metadata.name).sort(),
    );
    expect(replicated.length).toBeGreaterThan(10);
    for (const { spec } of budgets) expect([spec.maxUnavailable, spec.minAvailable]).toEqual([1, undefined]);
    for (const { spec } of replicated) {
      const { affinity, topologySpreadConstraints } = spec.template.spec;
      const [{ podAffinityTerm }] = affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution;
      for (const { labelSelector } of [podAffinityTerm, topologySpreadConstraints[0]])
        expect(selects(labelSelector, spec.template.metadata.labels)).toBe(true);
    }
  });

  test.each([
    ['Deployment/kubeflow/notebook-controller-deployment', '--enable-leader-election'],
    ['Deployment/kubeflow/tensorboard-controller-deployment', '--leader-elect'],
    ['Deployment/kubeflow/kserve-localmodel-controller-manager', '--leader-elect'],
    ['Deployment/kubeflow/training-operator', '--leader-elect'],
    ['StatefulSet/kubeflow/metacontroller', '--leader-election'],
    ['Deployment/kubeflow/katib-controller', '--katib-config=/katib-config.yaml'],
  ])('%s ends in %s, and may hold a lease', (name, flag) => {
    const { containers, serviceAccountName } = bundle.get(name).spec.template.spec;
    expect(containers[0].args.at(-1)).toBe(flag);
    const rules = ofKind(bundle, 'RoleBinding')
      .filter(({ subjects }) => subjects[0].name === serviceAccountName)
      .flatMap(({ roleRef }) => bundle.get(`Role/kubeflow/${roleRef.name}`).rules);
    const verbs = rules.flatMap(({ resources, verbs }) => (resources.includes('leases') ? verbs : []));
    expect(verbs).toEqual(expect.arrayContaining(['get', 'create', 'update']));
  });

  test.each(['metadata-grpc-deployment', 'ml-pipeline', 'model-registry-deployment'])(
    '%s makes its tables in one pod, and gets the second when that is ready',
    (name) => {
      const server = bundle.get(`Deployment/kubeflow/${name}`);
      const autoscaler = bundle.get(`HorizontalPodAutoscaler/kubeflow/${name}`);
      expect(server.spec.replicas).toBeUndefined();
      expect(autoscaler.spec).toMatchObject({ minReplicas: 2, maxReplicas: 2 });
      const file = bundle.plan.files.find(({ objects }) => objects.some(({ manifest }) => manifest === autoscaler))!;
      const waits = file.gates.map(({ wait }) => wait);
      expect(waits).toContainEqual({ type: 'ready', object: expect.objectContaining({ manifest: server }) });
    },
  );

  test("Katib's configuration asks for an election", () => {
    const { init } = parse(bundle.get('ConfigMap/kubeflow/katib-config').data['katib-config.yaml']);
    expect(init.controller.enableLeaderElection).toBe(true);
  });
});

test('replicas in workloads switch the election on too, and the requests count each pod with its sidecar', () => {
  const name = 'notebook-controller-deployment';
  const more = bundleOf({ ...core, workloads: { [name]: { replicas: 3 }, istiod: { replicas: 2 } } });
  const argsIn = (bundle: TestBundle) =>
    bundle.get(`Deployment/kubeflow/${name}`).spec.template.spec.containers[0].args;
  expect([argsIn(bundleOf(core)), argsIn(more)]).toEqual([undefined, ['--enable-leader-election']]);
  expect(more.find(`RoleBinding/kubeflow/${name}-lease`)).toBeDefined();
  expect(requests(more).mebibytes - requests(bundleOf(core)).mebibytes).toBe(
    2 * (48 + memoryRequest('standard', name)) + memoryRequest('standard', 'istiod'),
  );
});

test('a second pod of a program that elects no leader is refused, with the reason', () => {
  const workloads = { 'ml-pipeline-scheduledworkflow': { replicas: 2 } };
  expect(() => bundleOf({ preset: 'pipelines', workloads })).toThrow(
    'replicas cannot be 2: ml-pipeline-scheduledworkflow elects no leader, so two pods could start a recurring run twice.',
  );
});
