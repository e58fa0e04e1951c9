import { parse } from 'yaml';
import { selects } from '../../synth/kubernetes/selectors';
import { bundleOf, type Loose } from '../support/bundle';
import { core, coreWith } from '../support/core';

const MIRROR = 'mirror.example.com';
const bundle = bundleOf({
  ...coreWith('trainer', 'training-operator', 'spark'),
  images: { mirror: MIRROR, pullSecrets: ['registry'] },
});
const runtimes = bundle.objects.filter(({ kind }) => kind === 'ClusterTrainingRuntime');

test.each([
  ['kubeflow-system', 'jobset-webhook', 'jobset-controller-manager'],
  ['kubeflow-system', 'trainer-webhook', 'kubeflow-trainer-controller-manager'],
  ['kubeflow', 'training-operator-webhook', 'training-operator'],
  ['kubeflow', 'spark-operator-webhook', 'spark-operator-webhook'],
])('in %s, the policy %s opens only %s, with or without a sidecar', (namespace, policy, backend) => {
  const { podSelector } = bundle.get(`NetworkPolicy/${namespace}/${policy}`).spec;
  const opened = bundle.objects
    .filter(({ kind, metadata }) => kind === 'Deployment' && metadata.namespace === namespace)
    .filter(({ spec }) => selects(podSelector, spec.template.metadata.labels));
  expect(opened.map(({ metadata }) => metadata.name)).toEqual([backend]);
});

test("JobSet's CRD needs no webhook and borrows no CA", () => {
  const crd = bundle.get('CustomResourceDefinition/jobsets.jobset.x-k8s.io');
  expect(crd.spec.conversion).toBeUndefined();
  expect(crd.metadata.annotations['cert-manager.io/inject-ca-from']).toBeUndefined();
});

test('no cluster-scoped object carries a namespace', () => {
  const scoped = bundle.objects.filter(({ kind }) => kind.startsWith('Cluster'));
  expect(scoped.map(({ metadata }) => metadata.name)).toEqual(
    expect.arrayContaining(['spark-operator-webhook', 'mlx-distributed']),
  );
  expect(scoped.filter(({ metadata }) => metadata.namespace)).toEqual([]);
});

test('every job of every runtime pulls from the mirror, with the pull secrets', () => {
  const pods = runtimes
    .flatMap(({ spec }) => spec.template.spec.replicatedJobs)
    .map(({ template }: Loose) => template.spec.template.spec);
  expect(pods).toHaveLength(16);
  for (const pod of pods) {
    expect(pod).toMatchObject({
      containers: [{ image: expect.stringContaining(`${MIRROR}/`) }],
      imagePullSecrets: [{ name: 'registry' }],
    });
  }
});

test("the runtimes wait until Trainer's webhook answers", () => {
  const file = bundle.plan.files.find(({ objects }) => objects.some(({ manifest }) => runtimes.includes(manifest)));
  expect(JSON.stringify(file?.gates.map(({ wait }) => wait))).toContain('validator.trainer.kubeflow.org');
});

test('the images that are compiled into the training operator come from the mirror, at a fixed tag', () => {
  expect(bundle.get('Deployment/kubeflow/training-operator').spec.template.spec.containers[0].args).toEqual([
    `--pytorch-init-container-image=${MIRROR}/library/alpine:3.10`,
    expect.stringMatching(/^--mpi-kubectl-delivery-image=mirror\.example\.com\/.*:v1-/),
  ]);
});

test("Spark's webhook is told of objects that exist", () => {
  const { args } = bundle.get('Deployment/kubeflow/spark-operator-webhook').spec.template.spec.containers[0];
  const flags = Object.fromEntries(args.map((arg: string) => arg.slice(2).split('=')));
  const named = [
    `Service/${flags['webhook-svc-namespace']}/${flags['webhook-svc-name']}`,
    `MutatingWebhookConfiguration/${flags['mutating-webhook-name']}`,
    `ValidatingWebhookConfiguration/${flags['validating-webhook-name']}`,
  ];
  expect(named.filter((name) => !bundle.find(name))).toEqual([]);
});

describe('the pods of a distributed job get no sidecar, which would keep them apart', () => {
  test.each([
    ['a TrainJob', { 'jobset.sigs.k8s.io/jobset-name': 'a' }, true],
    ['a PyTorchJob', { 'training.kubeflow.org/job-name': 'a' }, true],
    ['a SparkApplication', { 'sparkoperator.k8s.io/launched-by-spark-operator': 'true' }, true],
    ["a notebook's executor, which must call the notebook", { 'spark-role': 'executor' }, false],
  ])('%s', (_, labels, skipped) => {
    const { config } = bundleOf(core).get('ConfigMap/istio-system/istio-sidecar-injector').data;
    expect(parse(config).neverInjectSelector.some((it: Loose) => selects(it, labels))).toBe(skipped);
  });

  test("nor from the cluster's own Istio, on a shipped runtime", () => {
    const jobs = runtimes.flatMap(({ spec }) => spec.template.spec.replicatedJobs);
    const labels = jobs.map(({ template }: Loose) => template.spec.template.metadata.labels);
    expect(labels).toEqual(Array(16).fill({ 'sidecar.istio.io/inject': 'false' }));
  });
});

test("each profile has the account that Spark's examples name, with a driver's rights there", () => {
  const own = bundleOf({ ...coreWith('spark', 'profiles'), profiles: [{ name: 'team', owner: 'user@example.com' }] });
  const { subjects, roleRef } = own.get('RoleBinding/team/spark-operator-spark');
  expect(subjects).toEqual([{ kind: 'ServiceAccount', name: 'spark-operator-spark', namespace: 'team' }]);
  expect(own.get(`Role/team/${roleRef.name}`).rules).toMatchObject([
    { resources: expect.arrayContaining(['pods']), verbs: expect.arrayContaining(['create', 'deletecollection']) },
  ]);
});
