import { selects } from '../../synth/kubernetes/selectors';
import { bundleOf, type Loose } from '../support/bundle';

const standard = bundleOf();
const own = bundleOf({
  clusterDomain: 'corp.internal',
  components: { tensorboards: false, volumes: false },
  ingress: { hostname: 'ml.example.org', tls: 'none' },
  images: { mirror: 'registry.example.org:5000/ml', pullSecrets: ['registry'] },
});

const config = (bundle: typeof own, key: string) =>
  JSON.parse(bundle.get('ConfigMap/kubeflow/inferenceservice-config').data[key]);
const runtimes = (bundle: typeof own) => bundle.objects.filter(({ kind }) => kind === 'ClusterServingRuntime');

test("models' URLs have the gateway's scheme and hostname", () => {
  expect(config(standard, 'ingress')).toMatchObject({ urlScheme: 'https', ingressDomain: 'example.com' });
  expect(config(own, 'ingress')).toMatchObject({ urlScheme: 'http', ingressDomain: 'ml.example.org' });
});

test("the gateway lists its hostname, so that a model's route does not hide the others", () => {
  const hosts = (bundle: typeof own) =>
    bundle.get('Gateway/kubeflow/kubeflow-gateway').spec.servers.map(({ hosts }: Loose) => hosts);
  expect(hosts(own)).toEqual([['*', config(own, 'ingress').ingressDomain]]);
  expect(hosts(standard)).toEqual([['*'], ['*']]);
});

test("the web application's cookies are secure only over HTTPS", () => {
  const secure = [standard, own].map(
    (bundle) => bundle.env('Deployment/kubeflow/kserve-models-web-application').APP_SECURE_COOKIES,
  );
  expect(secure).toEqual(['true', 'false']);
});

test("the local gateway and the head of a multi-node model are named in the cluster's domain", () => {
  expect(config(own, 'ingress').localGatewayService).toBe('knative-local-gateway.istio-system.svc.corp.internal');
  const { spec } = own.get('ClusterServingRuntime/kserve-huggingfaceserver-multinode');
  expect(spec.workerSpec.containers[0].env).toContainEqual({ name: 'CLUSTER_DOMAIN', value: 'corp.internal' });
  expect(JSON.stringify(spec)).not.toContain('cluster.local');
});

test('every image that the controller starts comes from the mirror', () => {
  const { art } = config(own, 'explainers');
  const containers = runtimes(own).flatMap(({ spec }) => [...spec.containers, ...(spec.workerSpec?.containers ?? [])]);
  const names = [
    ...['agent', 'batcher', 'logger', 'router', 'storageInitializer'].map((key) => config(own, key).image),
    config(own, 'localModel').defaultJobImage,
    `${art.image}:${art.defaultImageVersion}`,
    own.get('ClusterStorageContainer/default').spec.container.image,
    ...containers.map(({ image }) => image),
  ];
  expect(names).toHaveLength(23);
  expect(names.filter((name) => !/^registry\.example\.org:5000\/ml\/[^:]+:v?\d/.test(name))).toEqual([]);
});

test("models' pods name the pull secrets", () => {
  const pods = runtimes(own).flatMap(({ spec }) => [spec, spec.workerSpec ?? []].flat());
  expect(pods.map(({ imagePullSecrets }) => imagePullSecrets)).toEqual(Array(15).fill([{ name: 'registry' }]));
  expect(config(own, 'router').imagePullSecrets).toEqual(['registry']);
  expect(JSON.stringify(runtimes(standard))).not.toContain('imagePullSecrets');
});

test('the API server reaches the LLM webhook, through the network and past the sidecar', () => {
  const { metadata } = standard.get('Deployment/kubeflow/llmisvc-controller-manager').spec.template;
  expect(metadata.annotations['traffic.sidecar.istio.io/excludeInboundPorts']).toBe('9443');
  const { spec } = standard.get('NetworkPolicy/kubeflow/llmisvc');
  expect(selects(spec.podSelector, metadata.labels)).toBe(true);
  expect(spec.ingress).toEqual([{ ports: [{ port: 9443, protocol: 'TCP' }] }]);
});

test("the web application may follow a model's events, which it streams to the page", () => {
  const { rules } = standard.get('ClusterRole/kserve-models-web-application-cluster-role');
  const verbs = rules.flatMap(({ resources, verbs }: Loose) => (resources.includes('events') ? verbs : []));
  expect(verbs).toEqual(['get', 'list', 'watch']);
});

test("users may write only those of KServe's kinds that a webhook checks", () => {
  const resources = (rules: Loose[] = []) =>
    rules.filter(({ apiGroups }) => apiGroups.includes('serving.kserve.io')).flatMap(({ resources }) => resources);
  const checked = standard.objects
    .filter(({ kind }) => kind === 'ValidatingWebhookConfiguration')
    .flatMap(({ webhooks }) => webhooks.flatMap(({ rules }: Loose) => resources(rules)));
  const writable = resources(standard.get('ClusterRole/kubeflow-kserve-edit').rules);
  expect(writable).toContain('inferenceservices');
  expect(checked).toEqual(expect.arrayContaining(writable));
});
