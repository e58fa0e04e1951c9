/** What a profile's users, and the controllers that act for them, may write: the bundle's roles and policies on a real server. */
import { byComponent } from '../../config/components';
import { bundleOf, type Loose } from '../support/bundle';
import { Api } from './harness/api';
import { ControlPlane } from './harness/control-plane';
import { eventually } from './harness/processes';

const bundle = bundleOf({ components: byComponent(() => true) });
const ofKind = (kinds: RegExp) => bundle.objects.filter(({ kind }) => kinds.test(kind));

const ACCOUNTS = {
  owner: 'team/owner',
  editor: 'team/editor',
  viewer: 'team/viewer',
  earlyStopping: 'team/early-stopping',
  spark: 'kubeflow/spark-operator-controller',
  katib: 'kubeflow/katib-controller',
  kserve: 'kubeflow/kserve-controller-manager',
  trainer: 'kubeflow-system/kubeflow-trainer-controller-manager',
  knative: 'knative-serving/controller',
  pipelines: 'kubeflow/ml-pipeline',
  scheduler: 'kubeflow/ml-pipeline-scheduledworkflow',
  argo: 'kubeflow/argo',
  profiles: 'kubeflow/profiles-controller-service-account',
  katibUi: 'kubeflow/katib-ui',
  modelsUi: 'kubeflow/kserve-models-web-application',
};
type Who = keyof typeof ACCOUNTS | 'administrator';

function object(type: string, fields: Loose = {}): Loose {
  const [, apiVersion, kind] = /^(.*)\/(\w+)$/.exec(type)!;
  return { apiVersion, kind, ...fields, metadata: { name: 'new', namespace: 'team', ...fields.metadata } };
}

const containers = [{ name: 'main', image: 'example.com/main:1' }];
const RBAC = 'rbac.authorization.k8s.io';

const sparkPi = (more = {}) => ({
  type: 'Scala',
  mode: 'cluster',
  image: 'example.com/spark:4',
  sparkVersion: '4.0.4',
  mainClass: 'org.apache.spark.examples.SparkPi',
  mainApplicationFile: 'local:///opt/spark/examples/jars/spark-examples.jar',
  driver: { cores: 1 },
  executor: { instances: 1 },
  ...more,
});
const spark = (more = {}) => object('sparkoperator.k8s.io/v1beta2/SparkApplication', { spec: sparkPi(more) });
const scheduledSpark = (more = {}) =>
  object('sparkoperator.k8s.io/v1beta2/ScheduledSparkApplication', {
    spec: { schedule: '@hourly', template: sparkPi(more) },
  });
const sparkConnect = object('sparkoperator.k8s.io/v1alpha1/SparkConnect', {
  spec: { sparkVersion: '4.0.4', server: {}, executor: {} },
});
const service = (spec = {}) => object('v1/Service', { spec: { ports: [{ port: 80 }], ...spec } });
const ingress = (ingressClassName?: string) =>
  object('networking.k8s.io/v1/Ingress', {
    spec: { ingressClassName, defaultBackend: { service: { name: 'a', port: { number: 80 } } } },
  });
const notebook = (headers?: string) =>
  object('kubeflow.org/v1/Notebook', {
    metadata: { annotations: headers && { 'notebooks.kubeflow.org/http-headers-request-set': headers } },
    spec: { template: { spec: { containers } } },
  });
const volumeViewer = (networking?: object) =>
  object('kubeflow.org/v1alpha1/PVCViewer', { spec: { pvc: 'data', rwoScheduling: true, networking } });
const pod = (metadata = {}, more = {}) => object('v1/Pod', { metadata, spec: { containers, ...more } });
const experiment = (configMapNamespace: string, configMapName: string) =>
  object('kubeflow.org/v1beta1/Experiment', {
    spec: { trialTemplate: { configMap: { configMapNamespace, configMapName, templatePath: 'a' } } },
  });
const trial = object('kubeflow.org/v1beta1/Trial', { spec: {} });
const RUN = { 'pipeline/runid': 'a-run' };
const workflow = (labels = {}) => object('argoproj.io/v1alpha1/Workflow', { metadata: { labels }, spec: {} });
const recurring = object('kubeflow.org/v1beta1/ScheduledWorkflow', { spec: {} });
const tensorBoard = object('kubeflow.org/v1beta1/Viewer', { spec: {} });
const llm = (router: object) =>
  object('serving.kserve.io/v1alpha2/LLMInferenceService', { spec: { model: { uri: 'hf://a/b' }, router } });
const preset = object('serving.kserve.io/v1alpha2/LLMInferenceServiceConfig', { spec: {} });
const llmd = (kind: string) => object(`llm-d.ai/v1alpha2/${kind}`, { spec: { poolRef: { name: 'a' } } });
const ofJob = {
  ownerReferences: [{ apiVersion: 'trainer.kubeflow.org/v1alpha1', kind: 'TrainJob', name: 'a', uid: 'b' }],
};
const configMap = (name: string, metadata = {}) =>
  object('v1/ConfigMap', { metadata: { name, ...metadata }, data: { runtime: 'a' } });
const trainedModel = object('serving.kserve.io/v1alpha1/TrainedModel', {
  spec: { inferenceService: 'a', model: { framework: 'sklearn', memory: '1Gi', storageUri: 's3://a/b' } },
});
const binding = (role: string, users: string[], metadata = {}) =>
  object(`${RBAC}/v1/RoleBinding`, {
    metadata,
    roleRef: { apiGroup: RBAC, kind: 'ClusterRole', name: role },
    subjects: users.map((name) => ({ kind: 'User', name })),
  });
const member = { annotations: { user: 'bo@example.com', role: 'edit' } };

/** Each was written before the policies, which would refuse it. */
const STORED = [
  spark({ mode: 'client' }),
  scheduledSpark({ mode: 'client' }),
  service({ type: 'NodePort' }),
  notebook('{"x-team":"vision"}'),
  volumeViewer({ basePrefix: '/files' }),
  experiment('other', 'templates'),
  workflow(RUN),
].map((it) => ({ ...it, metadata: { ...it.metadata, name: 'stored', finalizers: ['example.com/hold'] } }));

let cluster: ControlPlane;
const apis = {} as Record<Who, Api>;

/** The server's message, if it refuses. */
async function write(who: Who, method: 'POST' | 'PATCH', target: Loose, body = target): Promise<string | undefined> {
  const metadata = method === 'POST' ? { namespace: target.metadata.namespace } : target.metadata;
  const path = `${await cluster.api.pathOf({ ...target, metadata })}?dryRun=All`;
  const type = method === 'POST' ? undefined : 'application/merge-patch+json';
  const reply = await apis[who].request(method, path, body, type);
  return reply.status < 300 ? undefined : `${reply.status} ${reply.body.message}`;
}
const create = (who: Who, wanted: Loose) => write(who, 'POST', wanted);
const change = (who: Who, kind: string, patch: object) =>
  write(
    who,
    'PATCH',
    STORED.find((it) => it.kind === kind),
    patch,
  );

beforeAll(async () => {
  cluster = await ControlPlane.start({ controllers: true });
  const { api } = cluster;
  const applied = (objects: Loose[]) =>
    objects.reduce(async (earlier, it) => {
      await earlier;
      await eventually(it.kind, async () => (await api.apply(it).catch(() => ({ status: 404 }))).status < 300);
    }, Promise.resolve());

  const labels = { 'app.kubernetes.io/part-of': 'kubeflow-profile' };
  const account = (name: string) => object('v1/ServiceAccount', { metadata: { name } });
  const grant = (name: string, role: string) => ({
    ...binding(role, [], { name }),
    subjects: [{ kind: 'ServiceAccount', name, namespace: 'team' }],
  });
  await applied([
    ...ofKind(/^Namespace$/),
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'team', labels } },
    // No webhook runs here.
    ...ofKind(/^CustomResourceDefinition$/).map((it) => ({ ...it, spec: { ...it.spec, conversion: undefined } })),
    ...ofKind(/^(ServiceAccount|(Cluster)?Role(Binding)?)$/),
    ...['owner', 'editor', 'viewer', 'early-stopping'].map(account),
    ...Object.entries({ owner: 'admin', editor: 'edit', viewer: 'view' }).map(([name, it]) =>
      grant(name, `kubeflow-${it}`),
    ),
    // Katib gives such an account every right on Trials.
    grant('early-stopping', 'katib-ui'),
    ...STORED,
    ...ofKind(/^ValidatingAdmissionPolicy/),
  ]);

  apis.administrator = api;
  for (const [who, name] of Object.entries(ACCOUNTS)) {
    const path = `/api/v1/namespaces/${name.replace('/', '/serviceaccounts/')}/token`;
    const { body } = await api.request('POST', path, { spec: {} });
    apis[who as Who] = new Api(api.server, cluster.authority.root.cert, body.status.token);
  }
  const last = ofKind(/^ValidatingAdmissionPolicyBinding$/).at(-1).metadata.name;
  expect(last).toBe('kubeflow-llm-routes');
  await eventually('the roles and policies to hold', async () =>
    (await create('owner', llm({ gateway: { refs: [{ name: 'a' }] } })))?.includes(last),
  );
}, 400_000);

afterAll(async () => {
  for (const api of Object.values(apis)) api.close();
  await cluster?.stop();
});

const NO_RIGHT = /^403 .* cannot create resource/;

describe.each([
  ['an application', spark],
  ['a schedule', scheduledSpark],
])("Spark's operator stays the profile's servant, with %s", (_, make) => {
  test.each([
    ['SparkPi', {}],
    ['no mode', { mode: undefined }],
    ['remote files', { mainApplicationFile: 's3a://code/a.py', deps: { jars: ['https://example.com/a.jar'] } }],
    [
      'tuning',
      {
        sparkConf: { 'spark.sql.shuffle.partitions': '8', 'spark.executor.memory': '2g', 'spark.ui.enabled': 'false' },
        hadoopConf: { 'fs.s3a.endpoint': 'https://s3.example.com' },
      },
    ],
    ["a pod's template", { driver: { template: { metadata: { labels: { a: 'b' } }, spec: { containers } } } }],
  ])('%s is admitted', async (_, more) => {
    expect(await create('editor', make(more))).toBeUndefined();
  });

  test.each([
    ['client mode', { mode: 'client' }, 'Use mode cluster'],
    ["a main file of the operator's", { mainApplicationFile: '/opt/a.py' }, 'Use local:///PATH'],
    ['a flag for a main file', { mainApplicationFile: '--version' }, 'Use local:///PATH'],
    ...['jars', 'files', 'pyFiles', 'archives'].map((list): [string, object, string] => [
      `${list} of the operator's`,
      { deps: { [list]: ['file:///opt/a'] } },
      'Use local:///PATH',
    ]),
    ['two files in one entry', { deps: { files: ['local:///a,/opt/b'] } }, 'without a comma'],
    ['packages', { deps: { packages: ['a:b:1'] } }, 'Put the jars in your image'],
    ['repositories', { deps: { repositories: ['https://example.com'] } }, 'Put the jars in your image'],
    ...[
      'spark.kubernetes.namespace',
      'spark.kubernetes.driver.podTemplateFile',
      'spark.kubernetes.file.upload.path',
      'spark.driver.extraClassPath',
      'spark.submit.deployMode',
      'spark.hadoop.fs.s3a.impl',
      'sparkXsql.a',
    ].map((key): [string, object, string] => [key, { sparkConf: { [key]: 'a' } }, 'SparkSession.builder.config']),
    ['a class for Hadoop', { hadoopConf: { 'fs.s3a.impl': 'A' } }, 'SparkSession.builder.config'],
    ['a pod in another namespace', { executor: { template: { metadata: { namespace: 'other' } } } }, 'Remove its'],
  ])('%s is refused, with the way out', async (_, more, advice) => {
    expect(await create('editor', make(more))).toContain(advice);
  });
});

test.each<[string, Who, Loose]>([
  ["Spark's pod in a profile", 'spark', pod()],
  ['a SparkConnect', 'editor', sparkConnect],
  ['a Service', 'editor', service()],
  ['a headless Service', 'editor', service({ clusterIP: 'None' })],
  ["KServe's ExternalName", 'kserve', service({ type: 'ExternalName', externalName: 'a.example.com' })],
  ["Knative's ExternalName", 'knative', service({ type: 'ExternalName', externalName: 'a.example.com' })],
  ["KServe's Ingress, which nothing serves", 'kserve', ingress('istio')],
  ["an administrator's load balancer", 'administrator', service({ type: 'LoadBalancer' })],
  ["an administrator's Ingress", 'administrator', ingress('nginx')],
  ['a notebook', 'editor', notebook()],
  ["the form's RStudio", 'editor', notebook('{"X-RStudio-Root-Path":"/notebook/team/new/"}')],
  ["the volumes' browser", 'editor', volumeViewer({ basePrefix: '/pvcviewers', rewrite: '/' })],
  ['a PVCViewer without a route', 'editor', volumeViewer()],
  ['a step without a sidecar', 'editor', pod({ labels: RUN })],
  [
    "a notebook's pod with its sidecar",
    'editor',
    pod({ labels: { 'notebook-name': 'a' } }, { initContainers: [{ ...containers[0], name: 'istio-proxy' }] }),
  ],
  ['an Experiment from the shipped template', 'editor', experiment('kubeflow', 'trial-templates')],
  ["an Experiment from the profile's own", 'editor', experiment('team', 'templates')],
  ["Katib's Trial", 'katib', trial],
  ['a Workflow', 'editor', workflow({ team: 'a' })],
  ["a run's Workflow", 'pipelines', workflow(RUN)],
  ["a recurring run's Workflow", 'scheduler', workflow(RUN)],
  ['a recurring run', 'pipelines', recurring],
  ['a TensorBoard', 'editor', tensorBoard],
  ["an LLM behind KServe's own route", 'editor', llm({ route: {}, gateway: {} })],
  ["Trainer's copy of a runtime", 'trainer', configMap('a-runtime-snapshot', ofJob)],
  ["a job's other ConfigMap", 'editor', configMap('a-settings', ofJob)],
  ['a contributor', 'owner', binding('kubeflow-edit', ['bo@example.com'], member)],
  ['a binding of several users', 'owner', binding('kubeflow-view', ['a', 'b'])],
  ["the profile controller's binding of an owner", 'profiles', binding('kubeflow-admin', ['a'])],
  ['its quota', 'profiles', object('v1/ResourceQuota', { spec: { hard: { pods: '3' } } })],
])('%s is admitted', async (_, who, wanted) => {
  expect(await create(who, wanted)).toBeUndefined();
});

test.each<[string, Who, Loose, string | RegExp]>([
  ["a client mode that Spark's operator writes", 'spark', spark({ mode: 'client' }), 'Use mode cluster'],
  ["Spark's pod outside the profiles", 'spark', pod({ namespace: 'default' }), 'Spark runs only in profiles'],
  ["Spark's node port", 'spark', service({ type: 'NodePort' }), 'must be of the type ClusterIP'],
  ["Spark's ExternalName", 'spark', service({ type: 'ExternalName', externalName: 'a.b' }), 'by its own name'],
  ["Spark's Ingress", 'spark', ingress('istio'), 'would lead past the login'],
  ["KServe's Ingress of another class", 'kserve', ingress('nginx'), 'would lead past the login'],
  ['a load balancer', 'owner', service({ type: 'LoadBalancer' }), 'Use kubectl port-forward'],
  ['an external address', 'editor', service({ externalIPs: ['192.0.2.1'] }), 'without externalIPs'],
  ['an ExternalName', 'editor', service({ type: 'ExternalName', externalName: 'a.b' }), 'by its own name'],
  ['an Ingress', 'owner', ingress(), NO_RIGHT],
  ['Endpoints', 'owner', object('v1/Endpoints'), NO_RIGHT],
  ['an EndpointSlice', 'owner', object('discovery.k8s.io/v1/EndpointSlice', { addressType: 'IPv4' }), NO_RIGHT],
  ['a VirtualService', 'owner', object('networking.istio.io/v1/VirtualService', { spec: {} }), NO_RIGHT],
  ['a notebook that sets a header', 'editor', notebook('{"x-team":"a"}'), 'may only set X-RStudio-Root-Path'],
  [
    "a header beside RStudio's",
    'editor',
    notebook('{"X-RStudio-Root-Path":"/notebook/team/new/","x-team":"a"}'),
    'may only set X-RStudio-Root-Path',
  ],
  ['a route elsewhere on the gateway', 'editor', volumeViewer({ basePrefix: '/files' }), 'Set networking.basePrefix'],
  ['a route at its top', 'editor', volumeViewer({ rewrite: '/' }), 'Set networking.basePrefix'],
  ["a notebook's pod without a sidecar", 'editor', pod({ labels: { 'notebook-name': 'a' } }), 'Remove sidecar'],
  ["a model's", 'editor', pod({ labels: { 'serving.knative.dev/revision': 'a' } }), 'Remove sidecar'],
  ["a template of another profile's", 'editor', experiment('other', 'trial-templates'), 'Copy the ConfigMap'],
  ["another ConfigMap of Kubeflow's", 'editor', experiment('kubeflow', 'katib-config'), 'Copy the ConfigMap'],
  ['a Trial', 'owner', trial, NO_RIGHT],
  ['a Trial by the account for early stopping', 'earlyStopping', trial, 'Create an Experiment'],
  ["a ConfigMap by Katib's UI", 'katibUi', object('v1/ConfigMap'), NO_RIGHT],
  ["a Workflow with a run's label", 'editor', workflow(RUN), 'Leave the label out'],
  ['one that Argo makes on a schedule', 'argo', workflow(RUN), 'Leave the label out'],
  ['a ScheduledWorkflow', 'owner', recurring, NO_RIGHT],
  ["a viewer's TensorBoard", 'viewer', tensorBoard, NO_RIGHT],
  ['a TrainedModel', 'owner', trainedModel, NO_RIGHT],
  ["one by the models' web application", 'modelsUi', trainedModel, NO_RIGHT],
  ["an LLM's own route", 'editor', llm({ route: { http: { spec: {} } } }), 'Write router.route'],
  ['a preset for LLMs', 'owner', preset, NO_RIGHT],
  ["an objective of llm-d's", 'owner', llmd('InferenceObjective'), NO_RIGHT],
  ['a rewrite of model names', 'owner', llmd('InferenceModelRewrite'), NO_RIGHT],
  ["a user's copy of a runtime", 'owner', configMap('a-runtime-snapshot', ofJob), 'Use runtimePatches'],
  ['a member that is two', 'owner', binding('kubeflow-edit', ['a', 'b'], member), 'must have one subject'],
  ["the profile controller's binding of cluster-admin", 'profiles', binding('cluster-admin', ['a']), /^403/],
  ['its Secret', 'profiles', object('v1/Secret'), NO_RIGHT],
])('%s is refused', async (_, who, wanted, message) => {
  expect(await create(who, wanted)).toMatch(message);
});

test('a ConfigMap with the name of a copy of a runtime is not handed to a job later', async () => {
  const unowned = await apis.editor.create(configMap('b-runtime-snapshot'));
  expect(await write('editor', 'PATCH', unowned, { metadata: ofJob })).toMatch('Use runtimePatches');
});

test('a viewer may write nothing', async () => {
  const review = { spec: { namespace: 'team' } };
  const { body } = await apis.viewer.request('POST', '/apis/authorization.k8s.io/v1/selfsubjectrulesreviews', review);
  const rules: Loose[] = body.status.resourceRules;
  expect(rules.flatMap(({ resources }) => resources)).toEqual(expect.arrayContaining(['runs', 'pods/log', 'viewers']));
  const written = rules.filter(({ verbs }) => verbs.some((verb: string) => !['get', 'list', 'watch'].includes(verb)));
  expect(written.flatMap(({ resources }) => resources).filter((name) => !name.startsWith('selfsubject'))).toEqual([]);
});

describe('what was stored before the policies', () => {
  test.each(STORED.map(({ kind }) => kind))(
    'such a %s can still be labelled, and lose its finalizers',
    async (kind) => {
      const who = kind === 'PVCViewer' ? 'administrator' : 'editor';
      expect(await change(who, kind, { metadata: { labels: { a: 'b' }, finalizers: null } })).toBeUndefined();
    },
  );

  test('a notebook can be stopped, a run terminated and a Spark application suspended', async () => {
    const stopped = { metadata: { annotations: { 'kubeflow-resource-stopped': 'now' } } };
    expect(await change('editor', 'Notebook', stopped)).toBeUndefined();
    expect(await change('editor', 'Workflow', { spec: { activeDeadlineSeconds: 0 } })).toBeUndefined();
    expect(await change('editor', 'SparkApplication', { spec: { suspend: true } })).toBeUndefined();
  });

  const owner = { apiVersion: 'kubeflow.org/v1beta1', kind: 'ScheduledWorkflow', name: 'a', uid: 'b' };
  test.each<[string, string, Who, object]>([
    ['a Spark application is not given other work', 'SparkApplication', 'editor', { spec: { arguments: ['a'] } }],
    ['a node port is not given other pods', 'Service', 'editor', { spec: { selector: { a: 'b' } } }],
    ["a run's label stays", 'Workflow', 'editor', { metadata: { labels: { 'pipeline/runid': 'another' } } }],
    ['Argo does not change it either', 'Workflow', 'argo', { metadata: { labels: { 'pipeline/runid': 'another' } } }],
    ['a run gets no other owner', 'Workflow', 'editor', { metadata: { ownerReferences: [owner] } }],
  ])('%s', async (_, kind, who, patch) => {
    expect(await change(who, kind, patch)).toMatch(/^403 .*ValidatingAdmissionPolicy/);
  });
});
