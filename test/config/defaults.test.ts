import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { COMPONENTS, loadSettings, resolveSettings, type SettingsInput } from '../../config';
import { settingsFiles } from '../../scripts/docs/settings';

test.each([
  ['generic', true, 'ClusterIP'],
  ['kind', true, 'ClusterIP'],
  ['civo', false, 'LoadBalancer'],
  ['k3s', false, 'LoadBalancer'],
  ['aks', true, 'LoadBalancer'],
  ['eks', true, 'LoadBalancer'],
  ['gke', true, 'LoadBalancer'],
] as const)('%s defaults to CNI %s and a %s', (platform, cni, type) => {
  expect(resolveSettings({ platform, ingress: { internal: false } })).toMatchObject({
    kubernetesVersion: '1.30',
    istio: { cni },
    ingress: { type },
  });
});

test('three components are off by default', () => {
  const { components } = resolveSettings();
  expect(COMPONENTS.filter((name) => !components[name])).toEqual([
    'knative-eventing',
    'training-operator',
    'model-registry',
  ]);
});

test('a preset has what its components need, and `components` changes it further', () => {
  const on = (input: SettingsInput) => COMPONENTS.filter((name) => resolveSettings(input).components[name]);
  const besides = (input: SettingsInput) =>
    on(input).filter((name) => !on({ preset: 'pipelines', components: { pipelines: false } }).includes(name));
  expect(besides({ preset: 'pipelines' })).toEqual(['pipelines']);
  expect(besides({ preset: 'notebooks' })).toEqual(['notebooks', 'volumes', 'tensorboards']);
  expect(besides({ preset: 'serving' })).toEqual(['knative-serving', 'kserve']);
  expect(besides({ preset: 'pipelines', components: { pipelines: false, volumes: true } })).toEqual([
    'notebooks',
    'volumes',
  ]);
  expect(() => on({ preset: 'serving', components: { 'knative-serving': false } })).toThrow('kserve cannot work');
});

test('each user gets a profile with a valid name, unless the profiles are listed', () => {
  expect(resolveSettings().profiles).toEqual([
    { name: 'kubeflow-user-example-com', owner: 'user@example.com', contributors: [] },
  ]);
  const auth = { users: [{ email: "O'Brien+ml@example.com" }, { email: `${'a'.repeat(53)}@example.com` }] };
  const ingress = { sharedOrigin: true };
  expect(resolveSettings({ auth, ingress }).profiles.map(({ name }) => name)).toEqual([
    'kubeflow-o-brien-ml-example-com',
    `kubeflow-${'a'.repeat(53)}`,
  ]);
  expect(resolveSettings({ auth, ingress, profiles: [] }).profiles).toEqual([]);
});

test('with an outside provider there is no default user', () => {
  const oidc = { issuer: 'https://id.example.com', clientId: 'a', clientSecret: { name: 'oidc' } };
  expect(resolveSettings({ ingress: { hostname: 'ml.example.com' }, auth: { oidc } })).toMatchObject({
    auth: { users: [], oidc: { scopes: ['profile', 'email'], trustEmail: false } },
    profiles: [],
  });
});

test('with every component off there are no users and no profiles', () => {
  const components = Object.fromEntries(COMPONENTS.map((name) => [name, false]));
  expect(resolveSettings({ platform: 'civo', components })).toMatchObject({ auth: { users: [] }, profiles: [] });
});

test('a newer Kubernetes than any known is accepted', () => {
  expect(resolveSettings({ kubernetesVersion: '1.100' }).kubernetesVersion).toBe('1.100');
});

describe('the JSON Schema for editors', () => {
  const { content } = settingsFiles().find(({ path }) => path.endsWith('.json'))!;
  const schema = z.fromJSONSchema(JSON.parse(content));
  const examples = join(__dirname, '../../examples');

  test.each(readdirSync(examples).filter((name) => name.endsWith('.yaml')))(
    'accepts %s, as the loader does',
    (name) => {
      const written = parse(readFileSync(join(examples, name), 'utf8'));
      expect(schema.safeParse(written).error).toBeUndefined();
      expect(loadSettings(join(examples, name)).platform).toBe(written.platform);
    },
  );

  test.each([{ platfrom: 'eks' }, { components: { sprak: true } }, { storage: { sizes: { mysql: '20GB' } } }])(
    'refuses %j',
    (input) => {
      expect(schema.safeParse(input).success).toBe(false);
    },
  );

  test('has only patterns that are valid in Unicode mode, in which validators read them', () => {
    const patterns = [...content.matchAll(/"pattern": (".*")/g)].map(([, quoted]) => JSON.parse(quoted));
    expect(patterns.map((pattern) => new RegExp(pattern, 'u')).length).toBeGreaterThan(20);
  });
});

test('the manual describes every setting', () => {
  const { content } = settingsFiles().find(({ path }) => path.endsWith('.md'))!;
  expect(content).toContain('| `profiles[].contributors[].role` | `admin`, `edit`, `view` | `edit` |');
  for (const key of ['workloads.NAME.resources.limits', 'auth.connectors[].secrets.NAME.key'])
    expect(content).toContain(`| \`${key}\` |`);
  expect(content.match(/^\| `[\w.[\]]+` \|.*\| {2}\|$/gm)).toBeNull();
});
