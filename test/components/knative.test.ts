import { selects } from '../../synth/kubernetes/selectors';
import { bundleOf, type Loose } from '../support/bundle';

const standard = bundleOf({ components: { 'knative-eventing': true } });
const own = bundleOf({
  kubernetesVersion: '1.31',
  clusterDomain: 'corp.internal',
  ingress: { hostname: 'ml.example.org', tls: 'none' },
  components: { 'knative-eventing': true, tensorboards: false, volumes: false },
});

const config = (bundle: typeof own, name: string) => bundle.get(`ConfigMap/knative-serving/config-${name}`).data;
const inKnative = (bundle: typeof own, kinds: RegExp) =>
  bundle.objects.filter(({ kind, metadata }) => kinds.test(kind) && metadata.namespace?.startsWith('knative-'));

interface Caller {
  namespace: Record<string, string>;
  pod?: Record<string, string>;
}
const named = (name: string) => ({ 'kubernetes.io/metadata.name': name });
const userPod = { namespace: { ...named('team-a'), 'app.kubernetes.io/part-of': 'kubeflow-profile' } };
const stranger = { namespace: named('default') };

/** The ports of a workload that policies naming their callers open to a pod of another namespace. */
function openPorts(workload: string, caller: Caller, bundle = standard): number[] {
  const { metadata, spec } = bundle.get(`Deployment/${workload}`);
  const admits = ({ namespaceSelector, podSelector = {} }: Loose) =>
    namespaceSelector && selects(namespaceSelector, caller.namespace) && selects(podSelector, caller.pod ?? {});
  return bundle.objects
    .filter((object) => object.kind === 'NetworkPolicy' && object.metadata.namespace === metadata.namespace)
    .filter((policy) => selects(policy.spec.podSelector, spec.template.metadata.labels))
    .flatMap((policy) => policy.spec.ingress)
    .filter(({ from = [] }) => from.some(admits))
    .flatMap(({ ports }) => ports.map(({ port }: Loose) => port));
}

test.each([
  ['v1.30.0', standard],
  ['v1.31.0', own],
])('every Knative program is told to accept Kubernetes %s', (version, bundle) => {
  const told = inKnative(bundle, /^(Deployment|StatefulSet)$/).map(
    ({ kind, metadata }) => bundle.env(`${kind}/${metadata.namespace}/${metadata.name}`).KUBERNETES_MIN_VERSION,
  );
  expect(told).toEqual(Array(11).fill(version));
});

test("services' URLs have the gateway's scheme and hostname", () => {
  expect([standard, own].map((bundle) => [config(bundle, 'network'), config(bundle, 'domain')])).toMatchObject([
    [{ 'default-external-scheme': 'https' }, { 'example.com': '' }],
    [{ 'default-external-scheme': 'http' }, { 'ml.example.org': '' }],
  ]);
});

test("Knative's hosts are in the cluster's domain", () => {
  expect(Object.values(config(own, 'istio'))).toEqual(['istio-ingressgateway.istio-system.svc.corp.internal']);
  expect(JSON.stringify(inKnative(own, /./))).not.toContain('svc.cluster.local');
});

test('Knative can probe every port that the gateway serves', () => {
  const knative = { namespace: named('knative-serving') };
  expect(openPorts('istio-system/istio-ingressgateway', knative)).toEqual([8080, 8443]);
  expect(openPorts('istio-system/istio-ingressgateway', knative, own)).toEqual([8080]);
});

test("users' pods reach the local gateway and the activator, and other pods do not", () => {
  expect(openPorts('istio-system/cluster-local-gateway', userPod)).toEqual([8080, 8081, 8082]);
  expect(openPorts('knative-serving/activator', userPod)).toEqual([8012, 8013]);
  expect(openPorts('istio-system/cluster-local-gateway', stranger)).toEqual([]);
  expect(openPorts('knative-serving/activator', stranger)).toEqual([]);
});

test.each(['istio-ingressgateway', 'cluster-local-gateway'])('%s reaches the activator over HTTP and gRPC', (app) => {
  expect(openPorts('knative-serving/activator', { namespace: named('istio-system'), pod: { app } })).toEqual([
    8012, 8013,
  ]);
});

test("someone else's gateways get no NetworkPolicy, and must include a local one", () => {
  const shared = bundleOf({ existing: { istio: true } });
  const policies = shared.objects.filter(
    ({ kind, metadata }) => kind === 'NetworkPolicy' && metadata.namespace === 'istio-system',
  );
  expect(policies).toEqual([]);
  expect(shared.source.requirements).toContainEqual(
    expect.objectContaining({ labels: expect.objectContaining({ app: 'cluster-local-gateway' }) }),
  );
});

test("each of Serving's ConfigMaps is validated by one of its webhooks", () => {
  const selectors = ['serving', 'istio.networking.internal'].map(
    (area) =>
      standard.get(`ValidatingWebhookConfiguration/config.webhook.${area}.knative.dev`).webhooks[0].objectSelector,
  );
  const unchecked = inKnative(standard, /^ConfigMap$/)
    .filter(({ metadata }) => metadata.namespace === 'knative-serving')
    .filter(({ metadata }) => !selectors.some((selector) => selects(selector, metadata.labels)));
  expect(unchecked).toEqual([]);
});

test("Eventing's webhook converts the kinds that ask for it", () => {
  const converted = standard.objects.filter(
    ({ spec }) => spec?.conversion?.webhook?.clientConfig.service.name === 'eventing-webhook',
  );
  expect(converted.map(({ spec }) => spec.names.kind).sort()).toEqual(['EventType', 'PingSource']);
});

test.each(['nodeselector', 'tolerations', 'affinity', 'runtimeclassname'])('a model may set its %s', (field) => {
  expect(config(standard, 'features')[`kubernetes.podspec-${field}`]).toBe('enabled');
});
