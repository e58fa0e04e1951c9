import { Catalog } from '../../synth/kubernetes/catalog';
import { requestsOf } from '../../synth/kubernetes/requests';
import { bundleOf, type Loose } from '../support/bundle';
import { core, coreWith } from '../support/core';

const pageFor = (settings: Loose) =>
  String(
    bundleOf({ ...core, platform: 'civo', ...settings }).files.find(({ path }) => path === 'post_install.md')!.content,
  );

test('the page names the user, the password, the address and the volumes of the settings, and a first step', () => {
  const page = pageFor({
    ...coreWith('katib'),
    auth: { users: [{ email: 'ada@example.com' }] },
    ingress: { hostname: 'ml.example.com', tls: 'none' },
    storage: { sizes: { katib: '3Gi' } },
  });
  expect(page).toContain('`ada@example.com`');
  expect(page).toContain('"PASSWORD_ada_AT_example_com"');
  expect(page).toContain('http://ml.example.com');
  expect(page).toContain('include 3Gi for the database of Katib.');
  expect(page).toMatch(/`kubeflow-ada-example-com`.*New Notebook/);
  expect(page).not.toMatch(/user@example|self-signed|https/);
});

test('the page asks for the CPUs and memory that the listed bundle requests, rounded up', () => {
  const { millicores, mebibytes } = requestsOf(new Catalog(bundleOf({ platform: 'civo' }).source.objects));
  expect(pageFor({})).toContain(`under ${Math.ceil(millicores / 1000)} CPUs and ${Math.ceil(mebibytes / 1024)} GB`);
});

test('with an outside provider and no load balancer, the page speaks of neither password nor balancer', () => {
  const oidc = { issuer: 'https://id.example.com', clientId: 'ml', clientSecret: { name: 'oidc' } };
  const page = pageFor({ auth: { oidc }, ingress: { hostname: 'ml.example.com', type: 'ClusterIP' } });
  expect(page).toMatch(/port-forward[^]*organisation's account/);
  expect(page).not.toMatch(/password|balancer/);
});

test("names Katib's volume while Katib keeps its own database", () => {
  const { components } = coreWith('katib', 'pipelines');
  const database = { host: 'db.example.com', secret: 'db', tls: false };
  expect(pageFor({ components, database: { ...database, katib: false } })).toContain('database of Katib');
  expect(pageFor({ components, database })).not.toContain('database of Katib');
});

test.each([
  ['${Z}@example.com', '&#36;&#123;Z&#125;&#64;example.com'],
  ['a`b@example.com', 'a&#96;b&#64;example.com'],
])('the address %s stays text in Markdown and under substitution', (email, written) => {
  const page = pageFor({ auth: { users: [{ email }] } });
  expect(page).toContain(`Log in as ${written}, with`);
  expect(page).not.toMatch(/\$\{|a`b/);
});
