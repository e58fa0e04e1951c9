// The copier, with the bundle's own rights and settings, against a real API server.
import { COMPONENT_LABEL, INSTANCE_LABEL } from '../../synth/model/source';
import { bundleOf } from '../support/bundle';
import { core } from '../support/core';
import { ControlPlane } from './harness/control-plane';
import { runOwnProgram } from './harness/own-program';
import { eventually, type Running } from './harness/processes';

jest.setTimeout(120_000);

const bundle = bundleOf({ ...core, images: { pullSecrets: ['registry', 'opaque'] } });
const NAME = 'kubeflow-pull-secrets';
const PROFILE = { 'app.kubernetes.io/part-of': 'kubeflow-profile' };

let plane: ControlPlane;
let copier: Running;

const namespace = (name: string, labels = {}) =>
  plane.api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels } });
const loginOf = (user: string) => ({ '.dockerconfigjson': JSON.stringify({ user }) });
const secret = (namespace: string, name: string, user: string, type = 'kubernetes.io/dockerconfigjson') =>
  plane.api.create({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name, namespace },
    type,
    stringData: loginOf(user),
  });

/** Each Secret of the cluster, with the user that it holds. */
async function secrets(): Promise<string> {
  return (await plane.api.list('/api/v1/secrets'))
    .map(
      ({ metadata, data }) =>
        `${metadata.namespace}/${metadata.name}=${JSON.parse(atob(data['.dockerconfigjson'])).user}`,
    )
    .filter((it) => !it.startsWith('kube-system/'))
    .join(' ');
}
const become = (expected: string) => eventually(expected, async () => (await secrets()) === expected);

beforeAll(async () => {
  plane = await ControlPlane.start({ controllers: true });
  for (const object of bundle.objects.filter(({ metadata }) => metadata.labels?.[COMPONENT_LABEL] === 'pull-secrets')) {
    await plane.api.create(object);
  }
  await namespace('auth', { [INSTANCE_LABEL]: 'kubeflow' });
  await namespace('foreign', { [INSTANCE_LABEL]: 'another' });
  await namespace('own', PROFILE);
  await secret('own', 'registry', 'theirs');
  await secret('kube-system', 'registry', 'first');
  await secret('kube-system', 'opaque', 'private', 'Opaque');

  copier = await runOwnProgram(plane, bundle, `kube-system/${NAME}`);
});

afterAll(async () => {
  copier?.kill();
  await plane?.stop();
});

test("a pull Secret reaches the bundle's namespaces, and leaves another's alone. One of another type goes nowhere", async () => {
  await eventually('the refusal', () =>
    copier.output().includes('kube-system/opaque is missing, or is no pull Secret'),
  );
  expect(await secrets()).toBe('auth/registry=first own/registry=theirs');
});

test('a later profile and a changed original follow', async () => {
  await namespace('later', PROFILE);
  await plane.api.patch('/api/v1/namespaces/kube-system/secrets/registry', { stringData: loginOf('second') });
  await become('auth/registry=second later/registry=second own/registry=theirs');
  expect(copier.output()).not.toContain('Cannot');
});

test('its account reads and makes no other Secret', async () => {
  const env = { KUBECONFIG: await plane.kubeconfigFor('kube-system', NAME) };
  for (const command of ['get secrets -A', 'get secret other -n auth', 'create secret generic other -n auth']) {
    expect((await plane.kubectl(command.split(' '), { env })).stderr).toMatch(/forbidden/i);
  }
});

test('the copies go with the setting', async () => {
  await plane.api.delete(`/apis/rbac.authorization.k8s.io/v1/clusterroles/${NAME}`);
  await become('own/registry=theirs');
});
