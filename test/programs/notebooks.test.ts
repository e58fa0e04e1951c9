import type { Live } from '../cluster/harness/api';
import { Bundle } from './harness/bundle';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { installDirectly } from './harness/direct-install';
import { call } from './harness/http';
import { describeWith } from './harness/programs';

const programs = ['profile-controller', 'kfam', 'notebook-controller', 'poddefaults-webhook'];
const [owner, contributor] = ['ada@example.com', "o'brien+ml@example.com"];
const namespace = 'team-a';

describeWith(programs, 'profiles, notebooks and PodDefaults', () => {
  let cluster: Cluster;
  const made = (api: string, rest: string) =>
    cluster.until(rest, () => cluster.api.get(`${api}/namespaces/${namespace}/${rest}`));

  async function may(user: string, verb: string, group: string, resource: string): Promise<boolean> {
    const review = { spec: { user, resourceAttributes: { namespace, verb, group, resource } } };
    return (await cluster.api.request('POST', '/apis/authorization.k8s.io/v1/subjectaccessreviews', review)).body.status
      .allowed;
  }

  beforeAll(async () => {
    const contributors = [{ email: contributor, role: 'view' as const }];
    const profiles = [{ name: namespace, owner, contributors, quota: { 'requests.cpu': '8' } }];
    cluster = await Cluster.start({ settings: { profiles }, programs });
  }, START_TIMEOUT);
  afterAll(() => cluster?.stop());

  test('a Profile gets its namespace, with every label that a component asked for, and its quota', async () => {
    expect((await made('/api/v1', 'resourcequotas/kf-resource-quota')).spec.hard).toEqual({ 'requests.cpu': '8' });
    expect((await cluster.api.get(`/api/v1/namespaces/${namespace}`)).metadata.labels).toMatchObject({
      'istio-injection': 'enabled',
      'app.kubernetes.io/part-of': 'kubeflow-profile',
      'pod-security.kubernetes.io/enforce': 'baseline',
      'pipelines.kubeflow.org/enabled': 'true',
      'katib.kubeflow.org/metrics-collector-injection': 'enabled',
    });
  });

  test('its owner may make notebooks, a viewer only see them, and a stranger neither', async () => {
    await made('/apis/rbac.authorization.k8s.io/v1', 'rolebindings/namespaceAdmin');
    await cluster.until("the owner's rights", () => may(owner, 'create', 'kubeflow.org', 'notebooks'));
    const rights = (user: string) =>
      Promise.all(['list', 'create'].map((verb) => may(user, verb, 'kubeflow.org', 'notebooks')));
    expect([await rights(contributor), await rights('eve@example.com')]).toEqual([
      [true, false],
      [false, false],
    ]);
    const { spec } = await made('/apis/security.istio.io/v1', 'authorizationpolicies/ns-owner-access-istio');
    expect(JSON.stringify(spec.rules)).toMatch(/istio-ingressgateway-service-account.*ada@example\.com/);
  });

  test("the dashboard's backend lists a contributor of the settings, and can remove both of its objects", async () => {
    const url = `http://${cluster.hostOf('kubeflow/profiles-kfam')}:8081/kfam/v1/bindings`;
    const binding = await cluster.until('the contributor', async () => {
      const { bindings = [] } = JSON.parse((await call(`${url}?namespace=${namespace}`)).body);
      return bindings.find(({ user }: Live) => user.name === contributor);
    });
    const body = JSON.stringify(binding);
    const headers = { 'kubeflow-userid': owner, 'content-length': `${body.length}` };
    expect((await call(url, { method: 'DELETE', headers, body })).status).toBe(200);
    const policies = await cluster.api.list(`/apis/security.istio.io/v1/namespaces/${namespace}/authorizationpolicies`);
    expect(policies.map(({ metadata }) => metadata.name)).toEqual(['kf-model-callers', 'ns-owner-access-istio']);
  });

  test('a Notebook gets its StatefulSet and route, and its pod the matching defaults', async () => {
    await made('/api/v1', 'serviceaccounts/default-editor');
    const labels = { 'with-proxy': 'true' };
    const variable = { name: 'HTTP_PROXY', value: 'http://proxy.example.com' };
    await cluster.api.create({
      apiVersion: 'kubeflow.org/v1alpha1',
      kind: 'PodDefault',
      metadata: { name: 'proxy', namespace },
      spec: { selector: { matchLabels: labels }, desc: 'Use the proxy', env: [variable] },
    });
    // A notebook needs its sidecar, and this story has no istiod to add it.
    const containers = ['lab', 'istio-proxy'].map((name) => ({ name, image: 'example.com/lab:1' }));
    await cluster.api.create({
      apiVersion: 'kubeflow.org/v1',
      kind: 'Notebook',
      metadata: { name: 'lab', namespace, labels },
      spec: { template: { spec: { serviceAccountName: 'default-editor', containers } } },
    });

    expect((await made('/apis/apps/v1', 'statefulsets/lab')).spec.replicas).toBe(1);
    const route = await made('/apis/networking.istio.io/v1', `virtualservices/notebook-${namespace}-lab`);
    expect(route.spec.gateways).toEqual(['kubeflow/kubeflow-gateway']);
    const [container] = (await made('/api/v1', 'pods/lab-0')).spec.containers;
    expect(container.env).toContainEqual(variable);
    expect(container.resources.requests).toEqual({ cpu: '100m' });
    await cluster.until('its status', async () => (await made('/apis/kubeflow.org/v1', 'notebooks/lab')).status);
  });

  test(
    'a new owner gets all that the old one had, and the old one keeps nothing',
    async () => {
      const heir = 'bo@example.com';
      const profiles = [{ name: namespace, owner: heir, quota: { 'requests.cpu': '4' } }];
      cluster.bundle = new Bundle(cluster.bundle.folder, { profiles });
      await installDirectly(cluster, ['profiles']);

      const quota = async () => (await made('/api/v1', 'resourcequotas/kf-resource-quota')).spec.hard['requests.cpu'];
      await cluster.until('the controller to go on', async () => (await quota()) === '4');
      const { spec } = await made('/apis/security.istio.io/v1', 'authorizationpolicies/ns-owner-access-istio');
      expect(JSON.stringify(spec).match(/\w+@example\.com/g)).toEqual([heir]);
      const rights = async (user: string) => {
        const url = `http://${cluster.hostOf('kubeflow/profiles-kfam')}:8081/kfam/v1/bindings?user=${user}`;
        const { bindings = [] } = JSON.parse((await call(url)).body);
        return [await may(user, 'get', '', 'secrets'), bindings.map((it: Live) => it.referredNamespace)];
      };
      expect([await rights(owner), await rights(heir)]).toEqual([
        [false, []],
        [true, [namespace]],
      ]);
      const { ownerReferences } = (await cluster.api.get(`/api/v1/namespaces/${namespace}`)).metadata;
      expect(ownerReferences).toMatchObject([{ kind: 'Profile', name: namespace }]);
    },
    START_TIMEOUT,
  );

  test('no request of theirs is forbidden, and no field dropped', () => {
    expect(cluster.complaints()).toEqual([]);
  });
});
