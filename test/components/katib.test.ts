import { parse } from 'yaml';
import { bundleOf, type TestBundle } from '../support/bundle';
import { coreWith } from '../support/core';

const builtIn = bundleOf({ ...coreWith('katib'), storage: { className: 'fast', sizes: { katib: '7Gi' } } });
const external = bundleOf({
  ...coreWith('katib', 'trainer', 'training-operator'),
  database: { host: 'db.example.com', port: 3307, secret: 'my-db', tls: false },
  images: { mirror: 'mirror.example.com', pullSecrets: ['registry'] },
});

const MANAGER = 'Deployment/kubeflow/katib-db-manager';
const templates = (bundle: TestBundle) => bundle.get('ConfigMap/kubeflow/trial-templates').data;
const podOf = (bundle: TestBundle, name: string) => bundle.get(`Deployment/kubeflow/${name}`).spec.template;

test("the built-in database's password is random, never empty, and the one that the manager uses", () => {
  const password = { secretKeyRef: { name: 'katib-mysql-secrets', key: 'MYSQL_ROOT_PASSWORD' } };
  expect(builtIn.env('Deployment/kubeflow/katib-mysql')).toEqual({
    MYSQL_ROOT_PASSWORD: password,
    MYSQL_DATABASE: 'katib',
    BUFFER_POOL_SIZE: '128M',
  });
  expect(builtIn.env(MANAGER).DB_PASSWORD).toEqual(password);
  expect(builtIn.source.credentials.find(({ name }) => name === 'katib-mysql-secrets')).toMatchObject({
    keys: { MYSQL_ROOT_PASSWORD: { random: expect.any(String) } },
    claim: 'katib-mysql',
  });
});

test('the built-in database gets at least five minutes for its first start', () => {
  const { periodSeconds, failureThreshold } = podOf(builtIn, 'katib-mysql').spec.containers[0].startupProbe;
  expect(periodSeconds * failureThreshold).toBeGreaterThanOrEqual(300);
});

test('its volume has the class and size of the settings', () => {
  expect(builtIn.get('PersistentVolumeClaim/kubeflow/katib-mysql').spec).toMatchObject({
    storageClassName: 'fast',
    resources: { requests: { storage: '7Gi' } },
  });
});

test('an external database replaces the built-in one, and the preflight looks for its Secret', () => {
  expect(external.env(MANAGER)).toMatchObject({
    DB_USER: { secretKeyRef: { name: 'my-db', key: 'username' } },
    DB_PASSWORD: { secretKeyRef: { name: 'my-db', key: 'password' } },
    KATIB_MYSQL_DB_HOST: 'db.example.com',
    KATIB_MYSQL_DB_PORT: '3307',
  });
  expect(external.text + JSON.stringify(external.source.credentials)).not.toContain('katib-mysql');
  expect(external.source.externals.find(({ ref }) => ref.name === 'my-db')).toMatchObject({
    suppliedBy: 'user',
    keys: ['username', 'password'],
  });
});

test('the PyTorchJob template is offered only with the training operator', () => {
  expect(templates(builtIn)).not.toHaveProperty('pytorchJobTemplate');
  expect(parse(templates(external).pytorchJobTemplate).kind).toBe('PyTorchJob');
});

test('switching Trainer or the training operator on restarts the controller, which looks for CRDs only at its start', () => {
  const runners = (bundle: TestBundle) =>
    podOf(bundle, 'katib-controller').metadata.annotations['kubeflow-cdk8s/trial-runners'];
  expect([builtIn, external].map(runners)).toEqual(['jobs', 'jobs,trainer,training-operator']);
});

test('algorithms, collectors and templates come from the mirror', () => {
  const texts = [external.get('ConfigMap/kubeflow/katib-config').data, templates(external)].flatMap(Object.values);
  const registries = [...texts.join('\n').matchAll(/image: ([^/]+)/g)].map(([, registry]) => registry);
  expect(registries).toEqual(Array(19).fill('mirror.example.com'));
});

test('trials from a template get no sidecar, for which their metrics collector would wait for ever', () => {
  const pods = Object.values<string>(templates(external))
    .map((text) => parse(text).spec)
    .flatMap((spec) => Object.values(spec.pytorchReplicaSpecs ?? { spec }));
  const declined = { template: { metadata: { labels: { 'sidecar.istio.io/inject': 'false' } } } };
  expect(pods).toMatchObject(Array(4).fill(declined));
});

test('trials from a template use the pull secrets', () => {
  const { spec } = parse(templates(external)['defaultTrialTemplate.yaml']).spec.template;
  expect(spec.imagePullSecrets).toEqual([{ name: 'registry' }]);
});

test("the UI takes a user's name whole, so that a ServiceAccount can be one", () => {
  expect(builtIn.env('Deployment/kubeflow/katib-ui')).toMatchObject({ USERID_PREFIX: '', APP_DISABLE_AUTH: 'false' });
});

test("the pod webhook may read the ReplicaSet that owns an algorithm's pod", () => {
  const { rules } = builtIn.get('ClusterRole/katib-controller');
  expect(rules).toContainEqual({ apiGroups: ['apps'], resources: ['replicasets'], verbs: ['get'] });
});

test("users' namespaces get the label that the pod webhook selects", () => {
  const { webhooks } = builtIn.get('MutatingWebhookConfiguration/katib.kubeflow.org');
  const labels = parse(builtIn.get('ConfigMap/kubeflow/profiles-namespace-labels-data').data['namespace-labels.yaml']);
  expect(labels).toMatchObject(webhooks[1].namespaceSelector.matchLabels);
});
