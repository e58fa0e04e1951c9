import { resolveSettings } from '../../config';
import { bundleOf, type Loose } from '../support/bundle';
import { core } from '../support/core';

const profiles = ['a', 'b', 'c'].map((name) => ({ name, owner: `${name}@example.com`, mlflow: name !== 'c' }));
const bundle = bundleOf({ ...core, profiles });

test('each profile that asks has a server, a route and an address of its own, and they share one link', () => {
  const servers = bundle.objects.filter(({ kind, metadata }) => kind === 'Deployment' && metadata.name === 'kf-mlflow');
  expect(servers.map(({ metadata }) => metadata.namespace)).toEqual(['a', 'b']);
  expect(bundle.get('VirtualService/b/kf-mlflow').spec.http[0].match).toEqual([
    { uri: { prefix: '/profile-apps/b/mlflow/' } },
  ]);
  expect(bundle.get('ConfigMap/b/kf-mlflow').data).toEqual({
    MLFLOW_TRACKING_URI: 'http://kf-mlflow.b.svc.cluster.local',
  });
  const { menuLinks } = JSON.parse(bundle.get('ConfigMap/kubeflow/dashboard-config').data.links);
  expect(menuLinks.map(({ link }: Loose) => link)).toEqual(['/jupyter/', '/profile-apps/{ns}/mlflow/']);
});

test("the gateway is left to the profile's own policies, and only the profile's pods may call without a sidecar", () => {
  expect(bundle.get('AuthorizationPolicy/a/kf-mlflow').spec.rules).toEqual([
    { from: [{ source: { notPrincipals: ['*'] } }] },
  ]);
  const [{ from }] = bundle.get('NetworkPolicy/a/kf-mlflow').spec.ingress;
  expect(from).toEqual([
    {
      namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': 'istio-system' } },
      podSelector: { matchLabels: expect.objectContaining({ istio: 'ingressgateway' }) },
    },
    { podSelector: {} },
  ]);
});

test('only the claim is kept', () => {
  const kept = bundle.objects.filter(
    ({ metadata }) => metadata.name.startsWith('kf-mlflow') && metadata.annotations?.['kubeflow-cdk8s/keep'],
  );
  expect(kept.map(({ kind }) => kind)).toEqual(['PersistentVolumeClaim', 'PersistentVolumeClaim']);
});

test('without PodDefaults, which tell pods the address, the setting is refused', () => {
  expect(() =>
    resolveSettings({ components: { ...core.components, 'pod-defaults': false, notebooks: false }, profiles }),
  ).toThrow(/profiles\[0\]\.mlflow has no effect with pod-defaults switched off/);
});
