import { bundleOf } from '../support/bundle';

const email = "O'Brien+ml@example.com";
const bundle = bundleOf({
  profiles: [
    {
      name: 'team-a',
      owner: 'ada@example.com',
      contributors: [{ email, role: 'edit' }],
      quota: { 'requests.cpu': '8', 'limits.memory': '64Gi' },
    },
    { name: 'team-b', owner: 'bo@example.com', quota: { 'requests.nvidia.com/gpu': '1' } },
  ],
});
const name = 'user-o-brien-ml-example-com-clusterrole-edit';
const isKept = (object: string) => bundle.get(object).metadata.annotations?.['kubeflow-cdk8s/keep'] === 'true';

test('a contributor gets the role, and is let in when the gateway or the Pipelines UI speaks for them', () => {
  expect(bundle.get(`RoleBinding/team-a/${name}`)).toMatchObject({
    metadata: { annotations: { user: email, role: 'edit' } },
    roleRef: { kind: 'ClusterRole', name: 'kubeflow-edit' },
    subjects: [{ kind: 'User', name: email }],
  });
  const principals = ['istio-system/sa/istio-ingressgateway-service-account', 'kubeflow/sa/ml-pipeline-ui'].map(
    (rest) => `cluster.local/ns/${rest}`,
  );
  expect(bundle.get(`AuthorizationPolicy/team-a/${name}`).spec.rules).toEqual([
    { from: [{ source: { principals } }], when: [{ key: 'request.headers[kubeflow-userid]', values: [email] }] },
  ]);
});

test("a profile's objects follow its Namespace, which waits for the controller to make it", () => {
  const fileOf = (object: string) =>
    bundle.plan.files.find(({ objects }) => objects.some(({ manifest }) => manifest === bundle.get(object)))!;
  const namespaces = fileOf('Namespace/team-a');
  expect(namespaces.gates.map(({ wait }) => wait)).toContainEqual({ type: 'namespace', namespace: 'team-a' });
  for (const object of [`RoleBinding/team-a/${name}`, 'ServiceAccount/team-a/default-editor'])
    expect(fileOf(object).stage).toBeGreaterThan(namespaces.stage);
});

test('all of a profile is kept when it leaves the settings, but for the access of others than its owner', () => {
  const owners = ['RoleBinding/team-a/namespaceAdmin', 'LimitRange/team-a/kf-default-resources'];
  const kept = ['Profile/team-a', 'Namespace/team-a', 'ServiceAccount/team-a/default-editor', ...owners];
  expect([...kept, `RoleBinding/team-a/${name}`, `AuthorizationPolicy/team-a/${name}`].filter(isKept)).toEqual(kept);
});

test('a quota on CPU or memory comes with defaults, so that pods without requests still start', () => {
  expect(bundle.get('Profile/team-a').spec.resourceQuotaSpec.hard).toEqual({
    'requests.cpu': '8',
    'limits.memory': '64Gi',
  });
  expect(bundle.get('LimitRange/team-a/kf-default-resources').spec.limits).toEqual([
    { type: 'Container', defaultRequest: { cpu: '100m', memory: '128Mi' }, default: { memory: '2Gi' } },
  ]);
  expect(bundle.get('LimitRange/team-b/kf-default-resources').spec.limits).toEqual([{ type: 'Container' }]);
});
