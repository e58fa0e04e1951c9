import fc from 'fast-check';
import { parse } from 'yaml';
import type { SettingsInput } from '../../config';
import { toTemplate } from '../../constructs/components/dex/template';
import { bundleOf, type Loose, type TestBundle } from '../support/bundle';
import { core } from '../support/core';
import { hostileConfig } from './dex-template';

const withCore = (settings: SettingsInput = {}) => bundleOf({ ...core, ...settings });
const dexConfig = (bundle: TestBundle) => parse(bundle.get('ConfigMap/auth/dex').data['config.yaml']);
const credential = ({ source }: TestBundle, name: string) => source.credentials.find((secret) => secret.name === name)!;
const tokenRule = (bundle: TestBundle, name: string) =>
  bundle.get(`RequestAuthentication/istio-system/${name}`).spec.jwtRules[0];
const withUsers = (...emails: string[]) =>
  withCore({ ingress: { sharedOrigin: true }, auth: { users: emails.map((email) => ({ email })) }, profiles: [] });

const oidc = {
  issuer: 'https://id.example.com',
  clientId: "it's {{ $X }}",
  clientSecret: { name: 'oidc', key: 'secret' },
};
const ingress = { hostname: 'ml.example.com' };
const outside = withCore({ ingress, auth: { oidc } });
const ldap = {
  type: 'ldap',
  id: 'directory',
  config: { host: 'ldap.example.com:636', startTLS: false, userSearch: { username: 'uid' } },
  secrets: { bindDN: { name: 'reader', key: 'name' }, bindPW: { name: 'reader', key: 'password' } },
} as const;
const github = { type: 'github', id: 'github', everyone: true, secrets: { clientSecret: { name: 'github' } } } as const;
const directory = withCore({ ingress: { sharedOrigin: true }, auth: { connectors: [ldap] } });
const claims = { allowedGroups: ['ml'], emailClaim: 'upn', nameClaim: 'sub' };
const company = withCore({
  ingress,
  auth: {
    oidc: { ...oidc, ...claims, scopes: ['email', 'groups'], trustEmail: true },
    connectors: [ldap, github],
    sessionLength: '7d',
  },
});

test('Dex and oauth2-proxy share the client and its secret', () => {
  const [dex, proxy] = ['dex-oidc-client', 'oauth2-proxy'].map((name) => credential(withCore(), name).keys);
  expect([proxy['client-id'], proxy['client-secret']]).toEqual([dex.OIDC_CLIENT_ID, dex.OIDC_CLIENT_SECRET]);
  expect(proxy['cookie-secret']).not.toEqual(proxy['client-secret']);
});

test('each user has a password of their own, and KUBEFLOW_PASSWORD is the first one’s', () => {
  const bundle = withUsers('a.b@example.com', 'a_b@example.com', 'a-b@example.com');
  const keys: [string, Loose][] = Object.entries(credential(bundle, 'dex-passwords').keys);
  expect(new Set(keys.map(([, { random }]) => random)).size).toBe(3);
  expect(keys.map(([, { environment }]) => environment)).toEqual(['KUBEFLOW_PASSWORD', undefined, undefined]);
  expect(
    dexConfig(bundle).staticPasswords.map(({ hash }: Loose) => /Getenv "(\w+)" \| required/.exec(hash)![1]),
  ).toEqual(keys.map(([key]) => key));
});

test('a password stays with its user when the list changes', () => {
  const keyOf = ({ source }: TestBundle) => source.summary.logins.find(({ user }) => user === 'a-b@example.com')!.key;
  expect(keyOf(withUsers('a-b@example.com'))).toBe(
    keyOf(withUsers('a.b@example.com', 'a_b@example.com', 'a-b@example.com')),
  );
});

describe('the gateway, given a valid token or session', () => {
  /** As Dex encodes it. */
  const subject = (user: string, connector: string) =>
    Buffer.from([10, user.length, ...Buffer.from(user), 18, connector.length, ...Buffer.from(connector)]).toString(
      'base64url',
    );

  function refuses(bundle: TestBundle, email: string, connector: string): boolean {
    const claims: Loose = {
      'request.auth.claims[sub]': subject(email, connector),
      'request.auth.claims[email]': email,
    };
    const among = (value: string, patterns: string[]) =>
      patterns.some((it) => (it.startsWith('*') ? value.endsWith(it.slice(1)) : value === it));
    const { action, rules } = bundle.get('AuthorizationPolicy/istio-system/kubeflow-removed-users').spec;
    const holds = ({ key, values, notValues }: Loose) => among(claims[key], values ?? notValues) === Boolean(values);
    return action === 'DENY' && rules[0].when.every(holds);
  }

  // One of each length modulo three.
  const emails = ['al@example.com', 'ada@example.com', 'alan@example.com'];

  test.each(emails)('refuses %s once the password is gone, and nobody else', (email) => {
    const others = withUsers(...emails.filter((it) => it !== email));
    expect(emails.filter((it) => refuses(others, it, 'local'))).toEqual([email]);
    expect(refuses(outside, email, 'local')).toBe(true);
  });

  test.each(['oidc', 'github', 'non-local'])('lets in whoever came through the connector %s', (connector) => {
    expect(emails.filter((email) => refuses(outside, email, connector))).toEqual([]);
  });
});

test("the marketplace's page names the default user's key", () => {
  const { files, source } = withCore({ platform: 'civo' });
  const [{ user, key }] = source.summary.logins;
  expect(files.find(({ path }) => path === 'post_install.md')!.content).toMatch(new RegExp(`${user}.*"${key}"`, 's'));
});

test.each([
  ['passwords', withCore(), 'http://dex.auth.svc.cluster.local:5556/dex'],
  ['an outside provider', outside, 'https://ml.example.com/dex'],
])('with %s, Dex, oauth2-proxy and the gateway agree on the issuer', (_, bundle, issuer) => {
  expect([dexConfig(bundle).issuer, tokenRule(bundle, 'dex-jwt').issuer]).toEqual([issuer, issuer]);
  expect(bundle.get('ConfigMap/oauth2-proxy/oauth2-proxy').data['oauth2_proxy.cfg']).toContain(
    `oidc_issuer_url = "${issuer}"`,
  );
});

test('with an outside provider nobody has a password, and keys are fetched inside the cluster', () => {
  expect(dexConfig(outside)).toMatchObject({
    enablePasswordDB: false,
    connectors: [{ config: { redirectURI: 'https://ml.example.com/dex/callback' } }],
  });
  expect(credential(outside, 'dex-passwords')).toBeUndefined();
  expect(tokenRule(outside, 'dex-jwt').jwksUri).toBe('http://dex.auth.svc.cluster.local:5556/dex/keys');
});

test("a user's text is neither a template nor a variable to Dex", () => {
  expect(dexConfig(outside).connectors[0].config.clientID).toBe("it's {{`{{`}} $X }}");
  expect(outside.env('Deployment/auth/dex').DEX_EXPAND_ENV).toBe('false');
});

test("a ServiceAccount's token passes the gateway only for the audience, as its subject", () => {
  const serviceAccountTokens = { issuer: 'https://oidc.example.com', audience: 'kubeflow' };
  expect(tokenRule(withCore({ auth: { serviceAccountTokens } }), 'service-account-jwt')).toMatchObject({
    issuer: 'https://oidc.example.com',
    audiences: ['kubeflow'],
    outputClaimToHeaders: expect.arrayContaining([{ claim: 'sub', header: 'kubeflow-userid' }]),
  });
  expect(withCore().find('RequestAuthentication/istio-system/service-account-jwt')).toBeUndefined();
});

test('every kind that Dex stores is defined before it starts, since it exits when it has to create one', () => {
  const plurals =
    'authcodes authrequests connectors devicerequests devicetokens oauth2clients offlinesessionses passwords refreshtokens signingkeies';
  for (const plural of plurals.split(' ')) {
    expect(withCore().get(`CustomResourceDefinition/${plural}.dex.coreos.com`).spec.scope).toBe('Namespaced');
  }
});

test('Dex asks the provider for the scopes of the settings, and trusts its addresses only when told to', () => {
  const connector = (bundle: TestBundle) => dexConfig(bundle).connectors[0].config;
  expect(connector(outside)).toMatchObject({ scopes: ['profile', 'email'], insecureSkipEmailVerified: false });
  expect(connector(company)).toMatchObject({ scopes: ['email', 'groups'], insecureSkipEmailVerified: true });
});

test('groups and claims reach the connector, and the chosen claim wins over email', () => {
  expect(dexConfig(company).connectors[0].config).toMatchObject({
    allowedGroups: ['ml'],
    userNameKey: 'sub',
    claimMapping: { email: 'upn' },
    overrideClaimMapping: true,
  });
});

test("Dex's tokens and oauth2-proxy's cookie last as long as the session", () => {
  expect(dexConfig(company).expiry).toEqual({ idTokens: '168h' });
  expect(company.get('ConfigMap/oauth2-proxy/oauth2-proxy').data['oauth2_proxy.cfg']).toContain('expire = "168h"');
});

test('a connector with a form needs no address, and takes the place of the default user', () => {
  expect(dexConfig(directory)).toMatchObject({
    issuer: 'http://dex.auth.svc.cluster.local:5556/dex',
    enablePasswordDB: false,
    connectors: [{ type: 'ldap', id: 'directory', name: 'directory', config: ldap.config }],
  });
  expect(dexConfig(directory).connectors[0].config).not.toHaveProperty('redirectURI');
  expect(directory.objects.filter(({ kind }) => kind === 'Profile')).toEqual([]);
  expect(directory.env('Deployment/auth/dex').DEX_EXPAND_ENV).toBe('false');
});

test('a connector that redirects makes the issuer public, and is told the way back', () => {
  expect(dexConfig(withCore({ ingress, auth: { connectors: [github] } }))).toMatchObject({
    issuer: 'https://ml.example.com/dex',
    connectors: [{ config: { redirectURI: 'https://ml.example.com/dex/callback' } }],
  });
});

test("each of a connector's secrets comes from its Secret, for which the preflight looks", () => {
  const [, { config: first }, { config: second }] = dexConfig(company).connectors;
  const source = (value: string) => company.env('Deployment/auth/dex')[/Getenv `(\w+)`/.exec(value)![1]!].secretKeyRef;
  expect([first.bindDN, first.bindPW, second.clientSecret].map(source)).toEqual([
    { name: 'reader', key: 'name' },
    { name: 'reader', key: 'password' },
    { name: 'github', key: 'secret' },
  ]);
  const needed = company.files.find(({ path }) => path === 'plan/needed-objects')!.content;
  expect(needed).toMatch(/bindPW of the connector directory.*create secret generic reader -n auth/);
});

test('any text stays text in the template, which is YAML both before gomplate and after', () => {
  const ESCAPE = '{{`{{`}}';
  fc.assert(
    fc.property(hostileConfig, (config) => {
      const template = toTemplate({ config });
      expect(() => parse(template)).not.toThrow();
      expect(template).not.toMatch(/[^\P{Cc}\n]|[\u2028\ufeff\uffff]/u);
      const rendered = template.replace(/\{\{(`\{\{`\}\})?/g, (action) => (action === ESCAPE ? '{{' : 'an action'));
      expect(parse(rendered, { version: '1.1' })).toEqual({ config });
    }),
    { seed: 2603, numRuns: 200 },
  );
});

test('the gateway and the web applications take headers with hundreds of groups', () => {
  const [{ patch }] = withCore().get('EnvoyFilter/istio-system/kubeflow-long-headers').spec.configPatches;
  expect(patch.value.typed_config.max_request_headers_kb).toBeGreaterThanOrEqual(96);
  expect(withCore().env('Deployment/kubeflow/jupyter-web-app-deployment').GUNICORN_CMD_ARGS).toMatch(/size 32000/);
  expect(withCore().env('Deployment/kubeflow/dashboard').NODE_OPTIONS).toMatch(/header-size=65536/);
});
