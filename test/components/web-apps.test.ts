import { parse } from 'yaml';
import { bundleOf } from '../support/bundle';
import { coreWith } from '../support/core';

const components = coreWith('volumes', 'tensorboards', 'model-registry');
const plain = bundleOf(components);
const custom = bundleOf({
  ...components,
  ingress: { tls: 'none' },
  images: { mirror: 'mirror.example.com', pullSecrets: ['registry'] },
  storage: { className: 'fast' },
});

describe.each(['volumes', 'tensorboards'])('the %s application', (name) => {
  const app = `${name}-web-app`;

  test('has secure cookies exactly when the gateway has TLS', () => {
    const secure = [plain, custom].map(({ env }) => env(`Deployment/kubeflow/${app}-deployment`).APP_SECURE_COOKIES);
    expect(secure).toEqual(['true', 'false']);
  });
});

test('TensorBoard and the file browser come from the mirror', () => {
  expect([
    custom.get('ConfigMap/kubeflow/tensorboard-controller-config').data.TENSORBOARD_IMAGE,
    custom.env('Deployment/kubeflow/volumes-web-app-deployment').VOLUME_VIEWER_IMAGE,
  ]).toEqual(Array(2).fill(expect.stringMatching(/^mirror\.example\.com\//)));
});

test('a viewer has the pull secrets, and no variable that the application cannot fill', () => {
  const text: string = custom.get('ConfigMap/kubeflow/volumes-web-app-viewer-spec').data['viewer-spec.yaml'];
  expect(parse(text).podSpec.imagePullSecrets).toEqual([{ name: 'registry' }]);
  expect(new Set(text.match(/\$\w+/g))).toEqual(new Set(['$NAME', '$NAMESPACE', '$VOLUME_VIEWER_IMAGE']));
});

test("PVCViewer's CRD needs no webhook", () => {
  expect(plain.get('CustomResourceDefinition/pvcviewers.kubeflow.org').spec.conversion).toBeUndefined();
});

describe('the model registry', () => {
  test('has a random database password that is tied to its volume', () => {
    expect(plain.source.credentials.find(({ name }) => name === 'model-registry-db-secrets')).toMatchObject({
      keys: { MYSQL_USER_NAME: { text: 'root' }, MYSQL_ROOT_PASSWORD: { random: expect.any(String) } },
      claim: 'metadata-mysql',
    });
    expect(plain.text).not.toContain('MYSQL_ALLOW_EMPTY_PASSWORD');
  });

  test('has the label and the port that the UI knows a registry by', () => {
    expect(plain.get('Service/kubeflow/model-registry-service')).toMatchObject({
      metadata: { labels: { component: 'model-registry' } },
      spec: { ports: [{ name: 'http-api' }] },
    });
  });

  test('keeps its data in the storage class of the settings', () => {
    expect(custom.get('PersistentVolumeClaim/kubeflow/metadata-mysql').spec.storageClassName).toBe('fast');
  });

  test("is last in the dashboard's menu", () => {
    const { menuLinks } = JSON.parse(plain.get('ConfigMap/kubeflow/dashboard-config').data.links);
    expect(menuLinks.map(({ link }: { link: string }) => link)).toEqual([
      '/jupyter/',
      '/tensorboards/',
      '/volumes/',
      '/model-registry/',
    ]);
  });
});
