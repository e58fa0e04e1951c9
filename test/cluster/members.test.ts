// The membership program, with the bundle's own rights and settings, against a real API server. The test plays the gateway.
import { COMPONENT_LABEL, INSTANCE_LABEL } from '../../synth/model/source';
import { bundleOf } from '../support/bundle';
import { withProvider } from '../support/company';
import { core } from '../support/core';
import type { Live } from './harness/api';
import { ControlPlane } from './harness/control-plane';
import { runOwnProgram } from './harness/own-program';
import { eventually, freePorts, type Running } from './harness/processes';

jest.setTimeout(120_000);

const NAME = 'kubeflow-members';
const [ADA, BO, CY, OPS] = ['ada@example.com', 'bo@example.com', 'cy@example.com', 'ops@example.com'];
const ODD = 'cn=ml "x" %USER%,ou=é';
const bundle = bundleOf({
  ...core,
  ...withProvider,
  auth: { ...withProvider.auth, admins: [OPS], selfService: { quota: { 'requests.cpu': '4' } } },
  profiles: [
    { name: 'vision', owner: ADA, contributors: [{ group: 'ml' }, { group: 'staff', role: 'view' }, { email: CY }] },
    { name: 'search', owner: ADA, contributors: [{ group: ODD, role: 'view' }] },
  ],
});
const RBAC = '/apis/rbac.authorization.k8s.io/v1';
const PROFILES = '/apis/kubeflow.org/v1/profiles';
const DAY = 24 * 3600;

let plane: ControlPlane;
let program: Running;
let port: number;
let began = Math.floor(Date.now() / 1000) - 100;

async function start(settings = {}) {
  program?.kill();
  [port = 0] = await freePorts(1);
  // Self-service waits for the profile controller, which only its own test plays.
  const own = { address: ['127.0.0.1', port], selfService: undefined };
  program = await runOwnProgram(plane, bundle, `kubeflow/${NAME}`, { ...own, ...settings });
  await eventually('the program', () => fetch(`http://127.0.0.1:${port}`).catch(() => undefined));
}

async function logIn(user: string, groups: string[], { at = ++began, lasts = DAY, proof = true } = {}) {
  const body = [user, at, at + lasts, ...groups].join('\n');
  const headers = proof ? { 'x-auth-request-login': 'true' } : undefined;
  return (await fetch(`http://127.0.0.1:${port}`, { method: 'POST', headers, body })).status;
}

/** By bindings and by the mesh's policies, which must agree. */
async function accessOf(user: string): Promise<string> {
  const of = (objects: Live[], names: (it: Live) => string[]) =>
    objects
      .filter((it) => names(it).includes(user))
      .map(({ metadata }) => `${metadata.namespace}:${metadata.annotations?.role}`)
      .join(' ');
  const bound = of(await plane.api.list(`${RBAC}/rolebindings`), (it) => it.subjects?.map((it: Live) => it.name) ?? []);
  const policies = await plane.api.list('/apis/security.istio.io/v1/authorizationpolicies');
  const admitted = of(policies, ({ spec }) => spec.rules[0].when?.[0].values ?? []);
  return bound === admitted ? bound : `bound in ${bound}, admitted to ${admitted}`;
}
const become = (user: string, access: string) =>
  eventually(`${user} to have "${access}"`, async () => (await accessOf(user)) === access, 30);

const namespaceOf = (name: string) => ({
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: { name, labels: { 'app.kubernetes.io/part-of': 'kubeflow-profile' } },
});
const bindingOf = (namespace: string, name: string, user: string) => ({
  apiVersion: 'rbac.authorization.k8s.io/v1',
  kind: 'RoleBinding',
  metadata: { namespace, name },
  roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'kubeflow-edit' },
  subjects: [{ kind: 'User', name: user }],
});

beforeAll(async () => {
  plane = await ControlPlane.start({ controllers: true });
  const needed = ({ kind, metadata }: Live) =>
    /^(CustomResourceDefinition|Profile)$/.test(kind) ||
    (/^(members|kubeflow-roles)$/.test(metadata.labels[COMPONENT_LABEL]) && /Role|Account|Admission/.test(kind));
  for (const name of ['kubeflow', 'oauth2-proxy']) await plane.api.create({ ...namespaceOf(name), metadata: { name } });
  for (const name of ['vision', 'search']) await plane.api.create(namespaceOf(name));
  for (const object of bundle.objects.filter(needed)) {
    await eventually(object.kind, () => plane.api.create(object).catch(() => undefined), 20);
  }
  await start();
});

afterAll(async () => {
  program?.kill();
  await plane?.stop();
});

test('when the login is answered, its user has the strongest role of their groups in each profile', async () => {
  expect(await logIn(BO, ['staff', 'ml', 'other', ODD])).toBe(204);
  expect(await accessOf(BO)).toBe('search:view vision:edit');
  const may = await plane.kubectl(['auth', 'can-i', 'create', 'pods', '-n', 'vision', `--as=${BO}`]);
  expect(may.stdout).toBe('yes\n');
});

test('an owner, and a contributor with as strong a role, get no second binding', async () => {
  for (const user of [ADA, CY]) await logIn(user, ['ml']);
  expect([await accessOf(ADA), await accessOf(CY)]).toEqual(['', '']);
});

test('a later login without the group takes the access, and the older session does not bring it back', async () => {
  const older = ++began;
  await logIn(BO, ['ml'], { at: older });
  await logIn(BO, ['staff']);
  expect(await accessOf(BO)).toBe('vision:view');
  await start();
  await logIn(BO, ['ml'], { at: older });
  expect(await accessOf(BO)).toBe('vision:view');
});

test.each([
  ['without the mark of the gateway', 'eve@example.com', false],
  ['of a name that Istio would take for a pattern', '*@example.com', true],
  ["of one of Kubernetes' own names", 'system:serviceaccount:a:b@c', true],
])('a login %s grants nothing', async (_, user, proof) => {
  expect([await logIn(user, ['ml'], { proof }), await accessOf(user)]).toEqual([400, '']);
});

test('the access ends with the session. A week later nothing is left, but a binding that somebody else made', async () => {
  const [away, gone] = ['away@example.com', 'gone@example.com'];
  await plane.api.create(bindingOf('vision', 'by-hand', 'guest@example.com'));
  const now = Math.floor(Date.now() / 1000);
  await logIn(away, ['ml'], { at: now, lasts: 3 });
  expect(await accessOf(away)).toBe('vision:edit');
  await logIn(gone, ['ml'], { at: now - 8 * DAY });
  await become(away, '');

  const leases = JSON.stringify(await plane.api.list('/apis/coordination.k8s.io/v1/namespaces/oauth2-proxy/leases'));
  expect([leases.includes(away), leases.includes(gone)]).toEqual([true, false]);
  const bindings = await plane.api.list(`${RBAC}/namespaces/vision/rolebindings`);
  expect(bindings.flatMap(({ metadata }) => metadata.annotations?.['kubeflow-cdk8s/key-holder'] ?? [])).toEqual([away]);
  expect(bindings.map(({ metadata }) => metadata.name)).toContain('by-hand');
});

test("a binding of any name that a profile's owner gives our label stops nothing, and goes alone", async () => {
  const forged = bindingOf('vision', 'by-hand?é x', 'guest@example.com');
  await plane.api.create({
    ...forged,
    metadata: { ...forged.metadata, labels: { 'kubeflow-cdk8s/members-unit': '' } },
  });
  await start();
  const own = async () =>
    (await plane.api.list(`${RBAC}/namespaces/vision/rolebindings`)).filter(({ metadata }) =>
      metadata.name.startsWith('by-hand'),
    );
  await eventually('the sweep', async () => (await own()).length === 1, 30);
  expect((await own())[0].metadata.name).toBe('by-hand');
});

test('a group that the settings no longer name loses its access without a login', async () => {
  await start({ groups: {} });
  await become(BO, '');
});

test('an administrator has every profile', () =>
  become(OPS, 'search:admin vision:admin').then(() => expect(program.output()).not.toContain('Cannot')));

describe('self-service', () => {
  const USER = 'A.b+c@example.com';
  const owned = async (user = USER) => (await plane.api.list(PROFILES)).filter(({ spec }) => spec.owner.name === user);
  const { selfService } = JSON.parse(bundle.get(`ConfigMap/kubeflow/${NAME}`).data['settings.json']);

  /** Plays the profile controller. */
  async function welcome(user: string): Promise<Live> {
    const answer = logIn(user, []);
    const profile = await eventually('the profile', async () => (await owned(user))[0]);
    await plane.api.create(namespaceOf(profile.metadata.name));
    await plane.api.create(bindingOf(profile.metadata.name, 'namespaceAdmin', user));
    expect(await answer).toBe(204);
    return profile;
  }

  beforeAll(() => start({ selfService }));

  test('gives a newcomer one profile, with the quota and the policies of a listed one, and the administrator', async () => {
    const { metadata, spec } = await welcome(USER);
    expect(metadata.name).toMatch(/^user-a-b-c-[0-9a-f]{8}$/);
    expect(spec.resourceQuotaSpec).toEqual({ hard: { 'requests.cpu': '4' } });
    for (const kind of ['LimitRange', 'NetworkPolicy']) {
      const listed = bundle.objects.find((it) => it.kind === kind && it.metadata.namespace === 'vision')!;
      const path = await plane.api.pathOf({ ...listed, metadata: { ...listed.metadata, namespace: metadata.name } });
      const made = await eventually(kind, () => plane.api.get(path), 30);
      expect(made.spec).toMatchObject(listed.spec);
      expect(made.metadata.ownerReferences).toBeUndefined();
    }
    await eventually('the administrator', async () => (await accessOf(OPS)).includes(`${metadata.name}:admin`), 30);

    await logIn(USER, []);
    await logIn(ADA, []);
    expect([(await owned()).length, (await owned(ADA)).length]).toEqual([1, 2]);
    expect((await owned(ADA)).map(({ metadata }) => metadata.labels[INSTANCE_LABEL])).toEqual(['kubeflow', 'kubeflow']);
  });

  test("never uses a name again, neither a like address's nor that of a deleted profile", async () => {
    const [first] = await owned();
    await plane.api.delete(`${PROFILES}/${first.metadata.name}`);
    const later = [await welcome(USER), await welcome('a-b-c@example.com')];
    expect(new Set([first, ...later].map(({ metadata }) => metadata.name)).size).toBe(3);
  });
});

test('its account writes nothing outside the profiles, and binds no other role', async () => {
  const env = { KUBECONFIG: await plane.kubeconfigFor('kubeflow', NAME) };
  const bind = async (namespace: string, role: string) =>
    (await plane.kubectl(['create', 'rolebinding', 'x', '-n', namespace, `--clusterrole=${role}`], { env })).stderr;
  expect(await bind('kube-system', 'kubeflow-admin')).toContain('writes only in profiles');
  expect(await bind('vision', 'cluster-admin')).toContain('forbidden');
});

test('all that it granted goes with the setting', async () => {
  await logIn(BO, ['ml']);
  expect(await accessOf(BO)).toBe('vision:edit');
  program.kill();
  await plane.api.delete(`${RBAC}/clusterroles/${NAME}`);
  await eventually('no access', async () => `${await accessOf(BO)}${await accessOf(OPS)}` === '', 90);
});
