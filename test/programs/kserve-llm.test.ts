import type { Live } from '../cluster/harness/api';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { describeWith } from './harness/programs';

const programs = ['llmisvc-controller', 'kserve-localmodel-controller'];

const group = 'serving.kserve.io';
const namespace = 'default';
const model = { uri: 'pvc://models/llama', name: 'llama' };

const llm = (version: string, name: string, spec: Live) => ({
  apiVersion: `${group}/${version}`,
  kind: 'LLMInferenceService',
  metadata: { name, namespace },
  spec,
});
const llmPath = (version: string, name: string) =>
  `/apis/${group}/${version}/namespaces/${namespace}/llminferenceservices/${name}`;

describeWith(programs, "KServe's controllers of language models and local models", () => {
  let cluster: Cluster;

  beforeAll(async () => {
    cluster = await Cluster.start({ components: ['kubeflow-namespace', 'kserve'], programs });
  }, START_TIMEOUT);
  afterAll(() => cluster?.stop());

  test('the LLM controller gets through its migration of stored versions', async () => {
    const controller = await cluster.container('kubeflow/llmisvc-controller');
    const log = () => controller.log();
    await cluster.until('the migration', () => log().includes('storage version migration completed'));
    expect(log()).not.toContain('migration attempt failed');
  });

  test('an LLMInferenceService written as v1alpha1 reads back whole, in both versions', async () => {
    const spec = { model: { ...model, criticality: 'Critical' }, replicas: 2 };
    await cluster.api.create(llm('v1alpha1', 'llama', spec));
    // v1alpha2 is the stored version and lacks `criticality`, so only a real conversion brings that back.
    expect((await cluster.api.get(llmPath('v1alpha2', 'llama'))).spec).toMatchObject({ model, replicas: 2 });
    expect((await cluster.api.get(llmPath('v1alpha2', 'llama'))).spec.model).toEqual(model);
    expect((await cluster.api.get(llmPath('v1alpha1', 'llama'))).spec).toMatchObject(spec);
  });

  test('it yields a Deployment once its namespace has the preset, which the bundle lacks', async () => {
    const { message } = await cluster.until('its status', async () =>
      (await cluster.api.get(llmPath('v1alpha2', 'llama'))).status?.conditions?.find(
        ({ type, status }: Live) => type === 'PresetsCombined' && status === 'False',
      ),
    );
    expect(message).toContain('kserve-config-llm-template');

    const container = { name: 'main', image: 'registry.example.com/llm:1' };
    await cluster.api.create({
      ...llm('v1alpha1', 'kserve-config-llm-template', { template: { containers: [container] } }),
      kind: 'LLMInferenceServiceConfig',
    });
    const { spec } = await cluster.until('a Deployment', () =>
      cluster.api.get(`/apis/apps/v1/namespaces/${namespace}/deployments/llama-kserve`),
    );
    expect(spec).toMatchObject({ replicas: 2, template: { spec: { containers: [container] } } });
  });

  test('the preset says that it is in use', async () => {
    const path = `/apis/${group}/v1alpha2/namespaces/${namespace}/llminferenceserviceconfigs/kserve-config-llm-template`;
    const users = await cluster.until('its status', async () => (await cluster.api.get(path)).status?.referencedBy);
    expect(users).toEqual([{ name: 'llama', namespace }]);
  });

  test.each(['v1alpha1', 'v1alpha2'])('the webhook of %s refuses workers without parallelism', async (version) => {
    const wrong = llm(version, 'wrong', { model, worker: { containers: [{ name: 'main' }] } });
    expect((await cluster.api.apply(wrong, 'dryRun=All')).body.message).toContain(
      `"llminferenceservice.kserve-webhook-server.${version}.validator" denied the request`,
    );
  });

  test('a LocalModelCache is passed on to the nodes of its group', async () => {
    const apiVersion = `${group}/v1alpha1`;
    const labels = { pool: 'models' };
    await cluster.api.patch('/api/v1/nodes/node', { metadata: { labels } });
    await cluster.api.patch('/api/v1/nodes/node/status', {
      status: { conditions: [{ type: 'Ready', status: 'True' }] },
    });
    const [accessModes, size] = [['ReadWriteOnce'], { storage: '10Gi' }];
    const inPool = { matchExpressions: [{ key: 'pool', operator: 'In', values: [labels.pool] }] };
    await cluster.api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'kserve-localmodel-jobs' } });
    await cluster.api.create({
      apiVersion,
      kind: 'LocalModelNodeGroup',
      metadata: { name: 'workers' },
      spec: {
        storageLimit: size.storage,
        persistentVolumeClaimSpec: { accessModes, resources: { requests: size } },
        persistentVolumeSpec: {
          accessModes,
          capacity: size,
          local: { path: '/models' },
          nodeAffinity: { required: { nodeSelectorTerms: [inPool] } },
        },
      },
    });
    const sourceModelUri = 's3://models/iris';
    await cluster.api.create({
      apiVersion,
      kind: 'LocalModelCache',
      metadata: { name: 'iris' },
      spec: { sourceModelUri, modelSize: '1Gi', nodeGroups: ['workers'] },
    });
    const { spec } = await cluster.until('the node', () => cluster.api.get(`/apis/${apiVersion}/localmodelnodes/node`));
    expect(spec.localModels).toMatchObject([{ modelName: 'iris', sourceModelUri }]);
    await cluster.until('a claim for the download', async () =>
      (await cluster.api.list('/api/v1/namespaces/kserve-localmodel-jobs/persistentvolumeclaims')).at(0),
    );
  });

  test('nothing that they ask is forbidden, and nothing that they write is dropped', () => {
    expect(cluster.complaints()).toEqual([]);
  });
});
