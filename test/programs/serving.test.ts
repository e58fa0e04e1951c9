import type { Live } from '../cluster/harness/api';
import { HOST, only } from './gateway/site';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { LOGIN } from './harness/images/front';
import { PROFILES } from './harness/images/notebooks';
import { SERVING } from './harness/images/serving';
import { describeWith } from './harness/programs';
import { callersStory, CONTRIBUTOR, OTHER, OWNER, profiles } from './serving/callers';

const programs = [...LOGIN, ...PROFILES, ...SERVING];

const namespace = 'members';
/** Knative would ask the registry for a tag's digest. */
const sklearn = `registry.example.org/sklearnserver@sha256:${'0'.repeat(64)}`;

const inPool = { matchExpressions: [{ key: 'pool', operator: 'In', values: ['gpu'] }] };
const onGpuNodes = {
  nodeSelector: { pool: 'gpu' },
  tolerations: [{ key: 'nvidia.com/gpu', operator: 'Exists' }],
  affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [inPool] } } },
};

describeWith(programs, 'Knative Serving and KServe', () => {
  let cluster: Cluster;
  const path = (api: string, plural: string) => `/${api}/namespaces/${namespace}/${plural}`;
  const model = (name: string, predictor: Live, annotations = {}) => ({
    apiVersion: 'serving.kserve.io/v1beta1',
    kind: 'InferenceService',
    metadata: { name, namespace, annotations },
    spec: { predictor },
  });
  /** Waits for an object of that model. */
  const madeFor = (name: string, api: string, plural: string, wanted: (object: Live) => boolean = Boolean) =>
    cluster.until(`${plural} of ${name}`, async () => {
      const objects = await cluster.api.list(path(api, plural));
      return objects.find((object) => object.metadata.name.startsWith(`${name}-predictor`) && wanted(object));
    });

  beforeAll(async () => {
    cluster = await Cluster.install({
      settings: {
        platform: 'civo',
        size: 'small',
        components: only('kubeflow-roles', 'profiles', 'dashboard', 'knative-serving', 'kserve'),
        ingress: { hostname: HOST },
        auth: { users: [OWNER, CONTRIBUTOR, OTHER].map((email) => ({ email })) },
        profiles,
        images: { overrides: { 'kserve/sklearnserver': sklearn } },
      },
      programs,
    });
    await cluster.until('the namespace', () => cluster.api.get(path('api/v1', 'serviceaccounts/default')));
    await cluster.api.create(
      model('iris', { ...onGpuNodes, model: { modelFormat: { name: 'sklearn' }, storageUri: 's3://models/iris' } }),
    );
  }, START_TIMEOUT);
  afterAll(() => cluster?.stop());

  test('an InferenceService yields a Revision of the runtime for its format', async () => {
    const { spec } = await madeFor('iris', 'apis/serving.knative.dev/v1', 'revisions');
    expect(spec.containers).toMatchObject([
      { image: sklearn, args: ['--model_name=iris', '--model_dir=/mnt/models', '--http_port=8080'] },
    ]);
  });

  test("its pod is admitted, with the model's download, the queue proxy and the sidecar", async () => {
    const { spec } = await madeFor('iris', 'api/v1', 'pods');
    const images = Object.fromEntries(
      [...spec.initContainers, ...spec.containers].map(({ name, image }) => [name, image]),
    );
    expect(images).toEqual({
      'istio-init': expect.stringContaining('proxyv2'),
      'istio-proxy': expect.stringContaining('proxyv2'),
      'storage-initializer': cluster.bundle.one('ClusterStorageContainer', 'default').spec.container.image,
      'kserve-container': sklearn,
      'queue-proxy': cluster.bundle.one('Image', 'knative-serving/queue-proxy').spec.image,
    });
  });

  test('it goes to the nodes that the model names', async () => {
    const { spec } = await madeFor('iris', 'api/v1', 'pods');
    expect(spec).toMatchObject({ ...onGpuNodes, tolerations: expect.arrayContaining(onGpuNodes.tolerations) });
  });

  describe('who may call a model', () => callersStory(() => cluster));

  test('a multi-node model yields a head and a worker, with the variables that their scripts read', async () => {
    const resources = { requests: { 'nvidia.com/gpu': '1' }, limits: { 'nvidia.com/gpu': '1' } };
    const predictor = {
      model: { modelFormat: { name: 'huggingface' }, storageUri: 'pvc://models/llama', resources },
      workerSpec: { pipelineParallelSize: 2 },
    };
    const annotations = {
      'serving.kserve.io/deploymentMode': 'Standard',
      'serving.kserve.io/autoscalerClass': 'none',
    };
    await cluster.api.create(model('llama', predictor, annotations));

    const { spec } = cluster.bundle.one('ClusterServingRuntime', 'kserve-huggingfaceserver-multinode');
    for (const [name, { containers }] of [
      ['llama-predictor', spec],
      ['llama-predictor-worker', spec.workerSpec],
    ]) {
      const deployment = await madeFor(
        'llama',
        'apis/apps/v1',
        'deployments',
        ({ metadata }) => metadata.name === name,
      );
      const [{ command, env }] = deployment.spec.template.spec.containers;
      expect(command).toEqual(containers[0].command);
      const read = [...command[2].matchAll(/\$([A-Z_]+)/g)].map(([, variable]) => variable);
      expect(env.map((variable: Live) => variable.name)).toEqual(expect.arrayContaining(read));
    }
  });

  test('the webhooks refuse a wrong model and a wrong configuration', async () => {
    const wrongModel = model('wrong', {
      minReplicas: 3,
      maxReplicas: 1,
      sklearn: { storageUri: 's3://models/iris' },
    });
    const config = cluster.bundle.one('ConfigMap', 'knative-serving/config-autoscaler');
    for (const object of [wrongModel, { ...config, data: { 'stable-window': 'long' } }]) {
      expect((await cluster.api.apply(object, 'dryRun=All')).body.message).toContain('denied the request');
    }
  });

  test("Knative's webhooks accept each of its objects in the bundle", async () => {
    const objects = cluster.bundle
      .all(/^(ConfigMap|Certificate|Image)$/)
      .filter(({ metadata }) => metadata.namespace === 'knative-serving');
    const replies = await Promise.all(objects.map((object) => cluster.api.apply(object, 'dryRun=All')));
    expect(replies.map(({ body }) => body.message)).toEqual(Array(14).fill(undefined));
  });

  test('nothing that they ask is forbidden, and nothing that they write is dropped', () => {
    expect(cluster.complaints()).toEqual([]);
  });
});
