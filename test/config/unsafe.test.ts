// Settings that are well formed, and would leak, lock out or do nothing.
import { Testing } from 'cdk8s';
import { Component, VolumeClaim } from '../../index';
import { coreApp } from '../library/apps';
import { load, problemsOf } from './files';

const DATABASE = 'host: db, secret: a';
const STORE = 'objectStore: { endpoint: https://s3.example.com, bucket: models }';
const GATEWAY = 'gateway: { name: public, namespace: gateways }';
const ROUTED = `ingress:\n  ${GATEWAY}\n  hostname: ml.example.com`;
const ALB = 'platform: eks\ningress:\n  internal: true\n  className: alb';

test.each([
  ...['', ' \n\n', '# platform: civo\n', '---\n', '\ufeff'].map((text): [string, RegExp] => [
    text,
    /^1: The file holds no settings\. To take every default, write \{\}/,
  ]),
  [`name: a\ndatabase: { ${DATABASE} }`, /^2: database\.tls is missing.*`tls: true`.*`tls: false`.*clear text/],
  [`database:\n  { ${DATABASE}, tls: false,\n    port: 5432 }`, /^3: .*port of PostgreSQL, but .* must be MySQL/],
  ['name: a\nclusterDomain: corp.test', /^2: .*Write components: \{ tensorboards: false, volumes: false \}/],
  ['clusterDomain: corp.test\ncomponents: { volumes: false }', /Write components: \{ tensorboards: false \}/],

  ['platform: eks', /^1: ingress\.internal is missing.*ingress: \{ internal: true \}.*internal: false/],
  ['platform: eks\ningress: { className: alb, tls: none }', /^2: ingress\.internal is missing/],
  [
    'platform: eks\ningress: { annotations: { service.beta.kubernetes.io/aws-load-balancer-scheme: internal } }',
    /^2: ingress\.internal is missing/,
  ],
  [
    `${ALB}\n  tls: none\n  annotations: { alb.ingress.kubernetes.io/scheme: internet-facing }`,
    /^3: ingress\.internal is true, but the annotation \S+scheme says otherwise/,
  ],
  [
    'platform: gke\ningress: { internal: false, annotations: { networking.gke.io/load-balancer-type: Internal } }',
    /is false, but the annotation/,
  ],
  ['platform: civo\ningress: { internal: true }', /^2: ingress\.internal would keep nothing private/],
  ['platform: aks\ningress: { internal: true, className: nginx }', /would keep nothing private/],
  ['platform: eks\ningress: { internal: true, type: NodePort }', /would keep nothing private/],

  [`ingress:\n  ${GATEWAY}`, /^2: ingress\.gateway routes by name/],
  [`ingress:\n  ${GATEWAY}\n  hostname: 192.0.2.1`, /^2: ingress\.gateway routes by name/],
  [`${ROUTED}\n  className: nginx`, /^2: ingress\.gateway and ingress\.className/],
  [`${ROUTED}\n  type: NodePort`, /^4: ingress\.type is NodePort, which would serve plain HTTP/],
  [`${ROUTED}\n  tls: selfSigned`, /^4: ingress\.tls names a certificate/],

  [ALB, /^4: ingress\.className is alb, .*Write tls: external/],
  [`${ALB}\n  tls: { secret: own }`, /^4: .*Write tls: external/],
  [`${ALB}\n  tls: external\n  hostname: 192.0.2.7`, /^6: .*certificate-arn: ARN/],
  ['platform: gke\ningress: { className: gce }', /^2: .*write type: LoadBalancer/],
  ['platform: gke\ningress: { className: gce-internal }', /^2: .*write type: LoadBalancer/],

  [
    `database: { ${DATABASE}, tls: false }\nstorage: { sizes: { mysql: 1Gi } }`,
    /^2: .*mysql has no effect, because database/,
  ],
  [
    `database: { ${DATABASE}, tls: false }\nstorage: { sizes: { katib: 1Gi } }`,
    /^2: .*katib has no effect, because database/,
  ],
  [`${STORE}\nstorage: { sizes: { objectStore: 1Gi } }`, /^2: .*has no effect, because objectStore replaces/],
  [`preset: pipelines\ndatabase: { ${DATABASE}, tls: true, katib: false }`, /^2: database\.katib has no effect/],
])('%j is refused', (text, problem) => {
  expect(problemsOf(text)).toEqual([expect.stringMatching(problem)]);
});

test.each([
  '{}',
  'platform: eks\ningress: { type: NodePort }',
  'platform: eks\ningress: { className: nginx }',
  'platform: aks',
  `${ALB}\n  tls: external\n  hostname: ml.example.com`,
  'preset: pipelines\nclusterDomain: corp.test',
  `database: { ${DATABASE}, tls: false }\n${STORE}`,
  `database: { ${DATABASE}, tls: true, katib: false }\nstorage: { sizes: { katib: 1Gi } }`,
])('%j is accepted', (text) => {
  expect(problemsOf(text)).toEqual([]);
});

describe('a way to log in', () => {
  const login = (auth: string) => problemsOf(`ingress: { hostname: ml.example.com }\nauth:\n  ${auth}`);
  const connector = (type: string, config: string, more = '') =>
    login(`connectors:\n    - { type: ${type}, id: a, config: { ${config} }, ${more} }`);

  test.each([
    ['github', '', 'Add orgs: [{ name: ORGANIZATION }]'],
    ['github', 'orgs: []', 'Add orgs'],
    ['github', 'org: acme', 'Add orgs'],
    ['gitlab', 'baseURL: "https://gitlab.com/"', 'Add groups: [GROUP]'],
    ['gitea', '', 'Add orgs'],
    ['gitea', 'baseURL: "https://codeberg.org"', 'Add orgs'],
    ['bitbucket-cloud', '', 'Add teams'],
    ['google', '', 'Add hostedDomains: [DOMAIN]'],
    ['google', 'groups: [ml@example.com]', 'Add hostedDomains'],
    ['microsoft', '', 'Add tenant'],
    ['microsoft', 'tenant: organizations, groups: [ml]', 'Add tenant'],
    ['linkedin', '', 'Use a connector'],
    ['oauth', 'authorizationURL: "https://github.com/login/oauth/authorize"', 'Use a connector'],
    ['oidc', 'issuer: "https://accounts.google.com"', 'Add allowedGroups'],
    ['oidc', 'issuer: "https://id.example.com", allowedGroups: [ml]', 'insecureEnableGroups: true'],
    ['authproxy', '', 'any user in a header'],
  ])('of the type %s with { %s } admits strangers, which needs everyone: true', (type, config, remedy) => {
    expect(connector(type, config)).toEqual([expect.stringMatching(/^4: auth\.connectors\[0\] .*everyone: true/)]);
    expect(connector(type, config)[0]).toContain(remedy);
    expect(connector(type, config, 'everyone: true')).toEqual([]);
  });

  test.each([
    ['github', 'orgs: [{ name: acme }]'],
    ['github', 'hostname: github.example.com'],
    ['gitlab', 'groups: [ml]'],
    ['gitlab', 'baseURL: "https://gitlab.company.example"'],
    ['gitea', 'orgs: [{ name: acme }]'],
    ['bitbucket-cloud', 'teams: [acme]'],
    ['google', 'hostedDomains: [example.com]'],
    ['google', 'groups: [ml@example.com], domainToAdminEmail: { example.com: admin@example.com }'],
    ['microsoft', 'tenant: example.onmicrosoft.com'],
    ['oidc', 'issuer: "https://id.example.com"'],
    ['oidc', 'issuer: "https://gitlab.com", allowedGroups: [ml], insecureEnableGroups: true'],
    ['saml', ''],
  ])('of the type %s with { %s } says who may come', (type, config) => {
    expect(connector(type, config)).toEqual([]);
  });

  test('through auth.oidc at a public site needs groups, or everyone: true', () => {
    const oidc = (more: string) =>
      login(`oidc: { issuer: https://gitlab.com, clientId: a, clientSecret: { name: a }, ${more} }`);
    expect(oidc('')).toEqual([expect.stringMatching(/^3: auth\.oidc\.issuer is a site where anybody.*everyone: true/)]);
    expect([...oidc('allowedGroups: [ml]'), ...oidc('everyone: true')]).toEqual([]);
  });
});

describe('a setting that no construct of the app uses', () => {
  const appWith = (text: string) => coreApp(load(text));

  test('is refused: a class without a claim, until a component of the user has one', () => {
    const { app, kubeflow } = appWith('preset: serving\nstorage: { className: fast }');
    expect(() => Testing.synth(kubeflow)).toThrow(/:2: storage\.className has no effect, because nothing claims/);
    new VolumeClaim(new Component(app, 'own', { name: 'own' }), 'claim', { name: 'data', size: '1Gi' });
    expect(JSON.stringify(Testing.synth(kubeflow))).toContain('"storageClassName":"fast"');
  });

  test('is refused: a proxy without a caller', () => {
    const off = 'oauth2-proxy: false, dex: false, dashboard: false, pod-defaults: false, pipelines: false';
    const { kubeflow } = appWith(`preset: pipelines\ncomponents: { ${off} }\nproxy: { url: http://proxy.example.com }`);
    expect(() => Testing.synth(kubeflow)).toThrow(/:3: proxy has no effect/);
  });
});
