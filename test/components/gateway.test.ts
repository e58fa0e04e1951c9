// The way in: what stands in front of the gateway, and what it does before and after the login.
import { parse } from 'yaml';
import type { SettingsInput } from '../../config';
import { bundleOf, type Loose, type TestBundle } from '../support/bundle';
import { core, coreWith } from '../support/core';

const HOST = 'ml.example.com';
const oidc = { issuer: 'https://id.example.com', clientId: 'ml', clientSecret: { name: 'oidc' } };
const withCore = (settings: SettingsInput = {}) => bundleOf({ ...core, ...settings });
const withModels = (settings: SettingsInput) => bundleOf({ ...coreWith('knative-serving', 'kserve'), ...settings });

const publicService = (bundle: TestBundle) => bundle.get('Service/istio-system/kubeflow-gateway');
const servers = (bundle: TestBundle) => bundle.get('Gateway/kubeflow/kubeflow-gateway').spec.servers;
const certificate = (bundle: TestBundle) => bundle.find('Certificate/istio-system/kubeflow-gateway')?.spec;
const issuer = (bundle: TestBundle) => parse(bundle.get('ConfigMap/auth/dex').data['config.yaml']).issuer;
const models = (bundle: TestBundle) =>
  JSON.parse(bundle.get('ConfigMap/kubeflow/inferenceservice-config').data.ingress);
const openPorts = (bundle: TestBundle) =>
  bundle
    .get('NetworkPolicy/istio-system/allow-outside-to-istio-ingressgateway')
    .spec.ingress[0].ports.map(({ port }: Loose) => port);

/** For each script of an EnvoyFilter, where it runs, the lines that define its constants, and the routes that it skips. */
function scripts(bundle: TestBundle, name: string): Record<string, Loose> {
  const patches: Loose[] = bundle.get(`EnvoyFilter/istio-system/${name}`).spec.configPatches;
  const described = patches
    .filter(({ applyTo }) => applyTo === 'HTTP_FILTER')
    .map(({ match, patch: { operation, value } }) => [
      value.name,
      {
        place: [operation, match.listener.filterChain.filter.subFilter?.name].join(' ').trim(),
        constants: value.typed_config.default_source_code.inline_string.split('--')[0],
        skips: patches
          .filter(({ patch }) => patch.value.typed_per_filter_config?.[value.name]?.disabled)
          .map((exception) => exception.match.routeConfiguration?.vhost.route.name ?? 'every route'),
      },
    ]);
  return Object.fromEntries(described);
}

describe('with a certificate and a load balancer on EKS', () => {
  const bundle = withCore({ platform: 'eks', ingress: { internal: false } });
  const identity = scripts(bundle, 'kubeflow-identity');

  test("a session's token is off the request before Envoy would verify it with istiod's keys", () => {
    expect(Object.values(identity).map(({ place }) => place)).toEqual([
      'INSERT_FIRST',
      'INSERT_FIRST',
      'INSERT_BEFORE envoy.filters.http.jwt_authn',
      'INSERT_AFTER envoy.filters.http.jwt_authn',
    ]);
    expect([identity['kubeflow.arrival'].skips, identity['kubeflow.session'].skips]).toEqual([[], []]);
  });

  test('every request has a route, after all others, so that Envoy asks for a login', () => {
    const [{ match, patch }] = bundle.get('EnvoyFilter/istio-system/kubeflow-last-route').spec.configPatches;
    expect([match, patch.operation]).toEqual([{ context: 'GATEWAY' }, 'INSERT_AFTER']);
    expect(patch.value).toMatchObject({ match: { prefix: '/' }, direct_response: { status: 404 } });
  });

  test("only Dex and oauth2-proxy get credentials, and the cookie that is taken off is oauth2-proxy's", () => {
    const { skips, constants } = identity['kubeflow.handover'];
    const spared = bundle.objects.filter(
      ({ kind, spec }) => kind === 'VirtualService' && spec.http.some(({ name }: Loose) => skips.includes(name)),
    );
    expect(spared.map(({ spec }) => spec.http[0].match[0].uri.prefix).sort()).toEqual(['/dex/', '/oauth2/']);
    expect(constants).toContain('LOGIN_PREFIXES = { "/dex/", "/oauth2/" }');
    const config = bundle.get('ConfigMap/oauth2-proxy/oauth2-proxy').data['oauth2_proxy.cfg'];
    expect(constants).toContain(`COOKIE_NAME = ${/cookie_name = (.*)/.exec(config)![1]}`);
    expect(config).toContain('set_authorization_header = true');
  });

  test('the gateway opens only once those scripts are in place', () => {
    const waits = bundle.plan.files.at(-1)!.gates.map(({ wait }) => wait);
    const manifest = bundle.get('EnvoyFilter/istio-system/kubeflow-identity');
    expect(waits).toContainEqual({ type: 'ready', object: expect.objectContaining({ manifest }) });
  });

  test('plain HTTP is redirected before the login is asked for, wherever the Gateway would redirect it', () => {
    expect(Object.values(scripts(bundle, 'kubeflow-https-redirect'))).toEqual([
      { place: 'INSERT_FIRST', constants: 'local PORT = ""\nlocal PLAIN_PREFIXES = {  }\n', skips: ['every route'] },
    ]);
    expect(bundle.text).not.toContain('acme-challenge');
  });

  test("a user's Ingress adds no route to the gateway", () => {
    expect(parse(bundle.get('ConfigMap/istio-system/istio').data.mesh).ingressControllerMode).toBe('OFF');
  });

  const AWS = 'service.beta.kubernetes.io/aws-load-balancer';

  test("either of AWS's controllers makes a public load balancer that lets a websocket be silent", () => {
    expect(publicService(bundle).metadata.annotations).toMatchObject({
      [`${AWS}-scheme`]: 'internet-facing',
      [`${AWS}-connection-idle-timeout`]: '3600',
      [`${AWS}-listener-attributes.TCP-443`]: 'tcp.idle_timeout.seconds=3600',
    });
  });

  test('one that ends TLS has no port for plain HTTP, and no attribute of a TCP listener', () => {
    const own = withCore({ platform: 'eks', ingress: { hostname: HOST, tls: 'external', internal: false } });
    expect(publicService(own).spec.ports).toEqual([{ name: 'https', port: 443, targetPort: 8080 }]);
    expect(publicService(own).metadata.annotations).toEqual({
      [`${AWS}-scheme`]: 'internet-facing',
      [`${AWS}-connection-idle-timeout`]: '3600',
    });
  });
});

test.each([
  [
    'eks',
    {
      'service.beta.kubernetes.io/aws-load-balancer-scheme': 'internal',
      'service.beta.kubernetes.io/aws-load-balancer-internal': 'true',
    },
  ],
  ['aks', { 'service.beta.kubernetes.io/azure-load-balancer-internal': 'true' }],
  ['gke', { 'networking.gke.io/load-balancer-type': 'Internal' }],
] as const)('on %s the load balancer is internal exactly when the settings say so', (platform, expected) => {
  const metadata = (internal: boolean) => publicService(withCore({ platform, ingress: { internal } })).metadata;
  expect(metadata(true).annotations).toMatchObject(expected);
  expect(JSON.stringify(metadata(false))).not.toMatch(/internal/i);
});

describe("with the user's ClusterIssuer", () => {
  const bundle = withCore({ platform: 'civo', ingress: { hostname: HOST, tls: { clusterIssuer: 'acme' } } });
  const PREFIX = '/.well-known/acme-challenge/';
  const own = (kind: string) => bundle.get(`${kind}/istio-system/kubeflow-acme-challenges`).spec;

  test('all of plain HTTP is redirected but a challenge', () => {
    expect(servers(bundle)[0].tls).toEqual({ httpsRedirect: false });
    expect(scripts(bundle, 'kubeflow-https-redirect')['kubeflow.https-redirect']).toMatchObject({
      constants: expect.stringContaining(`PLAIN_PREFIXES = { "${PREFIX}" }`),
      skips: [],
    });
  });

  test("a challenge needs no login, and leads to cert-manager's solver alone", () => {
    for (const name of ['oauth2-proxy', 'require-jwt']) {
      const [rule] = bundle.get(`AuthorizationPolicy/istio-system/istio-ingressgateway-${name}`).spec.rules;
      expect(rule.to[0].operation.notPaths).toContain(`${PREFIX}*`);
    }
    expect(own('VirtualService').http).toMatchObject([
      {
        match: [{ uri: { prefix: PREFIX } }],
        route: [{ destination: { host: 'kubeflow-acme-challenges.istio-system.svc.cluster.local' } }],
      },
    ]);
    expect(own('Service')).toMatchObject({
      selector: { 'acme.cert-manager.io/http01-solver': 'true' },
      ports: [{ port: 8089 }],
    });
    expect(own('AuthorizationPolicy')).toMatchObject({
      action: 'DENY',
      rules: [{ to: [{ operation: { paths: [`${PREFIX}*`], notHosts: [HOST, `${HOST}:80`] } }] }],
    });
    expect(bundle.get('IngressClass/istio').spec.controller).toBe('istio.io/ingress-controller');
  });

  test('the certificate is asked for with the load balancer, so that no stage waits for it before', () => {
    expect(certificate(bundle)).toMatchObject({ dnsNames: [HOST], issuerRef: { name: 'acme' } });
    const last = bundle.plan.files.at(-1)!;
    expect(last.objects.map(({ manifest }) => manifest.kind).sort()).toEqual(['Certificate', 'Service']);
  });
});

test('with ClusterIP, the annotations get a Service, to which the address leads', () => {
  const annotations = { 'cloud.google.com/neg': '{"exposed_ports":{"80":{}}}' };
  const bundle = withCore({ ingress: { type: 'ClusterIP', hostname: HOST, tls: 'external', annotations } });
  expect(publicService(bundle)).toMatchObject({ metadata: { annotations }, spec: { type: 'ClusterIP' } });
  expect(bundle.source.summary.address).toMatchObject({ type: 'Forwarded', service: { name: 'kubeflow-gateway' } });
});

describe('behind an ALB that ends TLS', () => {
  const annotations = { 'alb.ingress.kubernetes.io/target-type': 'instance' };
  const bundle = withModels({
    platform: 'eks',
    ingress: { hostname: HOST, tls: 'external', className: 'alb', internal: true, annotations },
    auth: { oidc },
  });
  const ingress = bundle.get('Ingress/istio-system/kubeflow-gateway');

  test('the gateway serves plain HTTP with no redirect, and has no load balancer of its own', () => {
    expect(servers(bundle)).toEqual([{ hosts: ['*', HOST], port: { name: 'http', number: 80, protocol: 'HTTP' } }]);
    expect([certificate(bundle), bundle.find('EnvoyFilter/istio-system/kubeflow-https-redirect')]).toEqual([
      undefined,
      undefined,
    ]);
    expect(publicService(bundle).spec.type).toBe('ClusterIP');
    expect(publicService(bundle).metadata.annotations).toBeUndefined();
  });

  test('every address and cookie says https', () => {
    expect(issuer(bundle)).toBe(`https://${HOST}/dex`);
    expect(bundle.get('ConfigMap/oauth2-proxy/oauth2-proxy-parameters').data.FORCE_HTTPS).toBe('true');
    expect(bundle.env('Deployment/kubeflow/jupyter-web-app-deployment').APP_SECURE_COOKIES).toBe('true');
    expect(models(bundle)).toMatchObject({ urlScheme: 'https', ingressDomain: HOST });
    expect(bundle.source.summary.address).toMatchObject({ type: 'Ingress', scheme: 'https', hostname: HOST });
    expect(Object.keys(scripts(bundle, 'kubeflow-https-in-front'))).toHaveLength(1);
  });

  test("the Ingress comes last, with the user's annotations and a health check that is let in", () => {
    expect(bundle.plan.files.at(-1)!.objects.map(({ manifest }) => manifest)).toContain(ingress);
    const backend = { service: { name: 'kubeflow-gateway', port: { number: 80 } } };
    expect(ingress.spec).toEqual({
      ingressClassName: 'alb',
      rules: [HOST, `*.apps.${HOST}`].map((host) => ({
        host,
        http: { paths: [{ path: '/', pathType: 'Prefix', backend }] },
      })),
    });
    expect(ingress.metadata.annotations).toMatchObject({
      ...annotations,
      'alb.ingress.kubernetes.io/scheme': 'internal',
      'alb.ingress.kubernetes.io/healthcheck-port': '15021',
    });
    expect(openPorts(bundle)).toEqual([8080, 15021]);
  });
});

test('an Ingress shows the certificate in place of the gateway, and its controller answers challenges', () => {
  const bundle = withCore({ ingress: { hostname: HOST, className: 'nginx', tls: { clusterIssuer: 'acme' } } });
  expect(bundle.get('Ingress/istio-system/kubeflow-gateway').spec.tls).toEqual([
    { hosts: [HOST], secretName: certificate(bundle).secretName },
  ]);
  expect(servers(bundle)).toHaveLength(1);
  expect(bundle.text).not.toContain('acme-challenge');
});

describe('behind nginx', () => {
  const NGINX = 'nginx.ingress.kubernetes.io';
  const annotationsOf = (ingress: SettingsInput['ingress']) =>
    withCore({ ingress }).get('Ingress/istio-system/kubeflow-gateway').metadata.annotations ?? {};

  test("uploads, a login's cookies and silent websockets pass either controller", () => {
    expect(annotationsOf({ className: 'nginx' })).toMatchObject({
      [`${NGINX}/proxy-body-size`]: '0',
      [`${NGINX}/proxy-request-buffering`]: 'off',
      [`${NGINX}/proxy-buffer-size`]: '64k',
      [`${NGINX}/proxy-read-timeout`]: '3600',
      'nginx.org/client-max-body-size': '1024m',
      'nginx.org/proxy-buffer-size': '64k',
      'nginx.org/websocket-services': 'kubeflow-gateway',
    });
  });

  test("the user's size of a buffer gets none of ours beside it, which might not fit", () => {
    const annotations = { [`${NGINX}/proxy-buffer-size`]: '16k' };
    const all = Object.entries(annotationsOf({ className: 'nginx-internal', annotations }));
    expect(all.filter(([key]) => /buffers?(-size)?$/.test(key))).toEqual(Object.entries(annotations));
    expect(all).toContainEqual([`${NGINX}/proxy-body-size`, '0']);
  });

  test('another controller gets none of this', () => {
    expect(annotationsOf({ className: 'traefik' })).toEqual({});
  });
});

describe('on a node port of an address', () => {
  const bundle = withModels({
    ingress: { type: 'NodePort', hostname: '192.0.2.7', port: 30443, sharedOrigin: true },
    auth: { oidc },
  });

  test('the Service, the issuer, the redirect and the installer have the port', () => {
    expect(publicService(bundle).spec.ports).toEqual([
      { name: 'http2', port: 80, targetPort: 8080 },
      { name: 'https', port: 443, targetPort: 8443, nodePort: 30443 },
    ]);
    expect(issuer(bundle)).toBe('https://192.0.2.7:30443/dex');
    expect(scripts(bundle, 'kubeflow-https-redirect')['kubeflow.https-redirect'].constants).toContain('":30443"');
    expect(bundle.source.summary.address).toMatchObject({ type: 'NodePort', port: 30443 });
    expect(openPorts(bundle)).toEqual([8080, 8443]);
  });

  test('the certificate and the models have the address, and Knative makes no names under it', () => {
    expect(certificate(bundle)).toMatchObject({ ipAddresses: ['192.0.2.7'], dnsNames: ['localhost'] });
    expect(models(bundle).ingressDomain).toBe('192.0.2.7');
    expect(bundle.get('ConfigMap/knative-serving/config-domain').data).toEqual({ 'example.com': '' });
  });
});

test("behind the user's own load balancer, the port is public and no node's", () => {
  const bundle = withCore({ ingress: { type: 'NodePort', hostname: HOST, port: 443 }, auth: { oidc } });
  expect(publicService(bundle).spec.ports.filter(({ nodePort }: Loose) => nodePort)).toEqual([]);
  expect(issuer(bundle)).toBe(`https://${HOST}/dex`);
  expect(bundle.source.summary.address).toMatchObject({ type: 'Forwarded', port: undefined });
});

test('a load balancer listens on the public port', () => {
  const bundle = withCore({ platform: 'civo', ingress: { hostname: HOST, port: 8443 } });
  expect(publicService(bundle).spec.ports.map(({ port }: Loose) => port)).toEqual([80, 8443]);
  expect(bundle.files.find(({ path }) => path === 'post_install.md')!.content).toContain(`https://${HOST}:8443`);
});

describe("behind a Gateway of the company's", () => {
  const gateway = { name: 'public', namespace: 'gateways' };
  const routed = (ingress: SettingsInput['ingress'] = {}) =>
    withCore({ platform: 'civo', auth: { oidc }, ingress: { hostname: HOST, gateway, ...ingress } });
  const route = (bundle: TestBundle) => bundle.get('HTTPRoute/istio-system/kubeflow-gateway');

  test("a route leads the host and the profiles' hosts to plain HTTP, and nothing else is public", () => {
    const bundle = routed({ annotations: { a: 'b' } });
    expect(route(bundle)).toMatchObject({
      metadata: { annotations: { a: 'b' } },
      spec: { hostnames: [HOST, `*.apps.${HOST}`], rules: [{ backendRefs: [{ name: 'kubeflow-gateway', port: 80 }] }] },
    });
    expect(publicService(bundle).spec).toMatchObject({ type: 'ClusterIP', ports: [{ port: 80 }, { port: 15021 }] });
    expect([certificate(bundle), issuer(bundle)]).toEqual([undefined, `https://${HOST}/dex`]);
  });

  test.each([
    [{}, { port: 443 }],
    [{ tls: 'none' }, { port: 80 }],
    [{ port: 8443 }, { port: 8443 }],
    [{ gateway: { ...gateway, listener: 'https' } }, { sectionName: 'https' }],
  ] as const)('with %j it joins only the listeners %j', (ingress, listeners) => {
    expect(route(routed(ingress)).spec.parentRefs).toEqual([
      { group: 'gateway.networking.k8s.io', kind: 'Gateway', ...gateway, ...listeners },
    ]);
  });

  test('the preflight looks for the Gateway, and the route comes last', () => {
    const file = (path: string) => routed().files.find((it) => it.path === path)?.content;
    expect(file('plan/needed-objects')).toContain('gateway.networking.k8s.io/Gateway/gateways/public');
    expect(file('manifests/99-civo-ingress.yaml')).toContain('kind: HTTPRoute');
  });
});
