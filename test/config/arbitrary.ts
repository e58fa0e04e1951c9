import { join } from 'node:path';
import fc from 'fast-check';
import { type ComponentName, COMPONENTS, type SettingsInput } from '../../config';
import { byComponent, COMPONENT_FACTS } from '../../config/components';
import { componentsOf } from '../../config/presets';

const { constantFrom: oneOf, record } = fc;
const some = <T>(...values: T[]) => fc.shuffledSubarray(values);
const only = <T>(isOn: boolean, value: T) => (isOn ? value : undefined);
const maybe = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { nil: undefined, freq: 2 });

/** Text that YAML, a shell, a template or a variable substitution would like to read as something else. */
const oddText = oneOf(
  'plain',
  'a: b # c',
  '{{ .Env.X }}',
  '$(id)',
  '${HOME}',
  '$HOME',
  '`x`',
  `it's "so"`,
  'yes',
  '1.10',
  'ünï 日本',
  'a\\nb',
  '%s $& *',
);

/** No two of these give the same Kubernetes name. */
const ADDRESSES = [
  'ada@example.com',
  "o'brien+ml@example.com",
  'Bo.Upper@Example.com',
  '{{x}}@example.com',
  '$(y)@example.com',
  '${Z}@example.com',
  'zoë@bücher.example',
  '1@localhost',
];

const names = oneOf('a', 'no', '0123', '1e3', 'null', 'x'.repeat(63), 'team-a');
const hosts = oneOf('ml.example.com', 'localhost', 'a-b.c.example.internal');
const sizes = maybe(oneOf('1Gi', '1.5Ti', '500M'));

const level = maybe(oneOf('admin', 'edit', 'view'));
const role = maybe(fc.dictionary(oneOf('eks.amazonaws.com/role-arn', 'note'), oddText));

const profile = record({
  serviceAccountAnnotations: role,
  models: maybe(oneOf('members', 'everyone', 'nobody')),
  owner: oneOf(...ADDRESSES),
  contributors: maybe(
    fc.uniqueArray(
      fc.oneof(
        record({ email: oneOf(...ADDRESSES, 'system:serviceaccount:ci:runner'), role: level }),
        record({ team: oneOf('vision', 'ML: ops'), role: level }),
      ),
      {
        selector: (entry) => ('team' in entry ? entry.team : entry.email),
        maxLength: 3,
      },
    ),
  ),
  quota: maybe(
    fc.dictionary(oneOf('requests.cpu', 'limits.memory', 'pods', 'requests.nvidia.com/gpu'), oneOf('0', '8', '16Gi')),
  ),
});

const connector = record({
  type: oneOf('ldap', 'github', 'saml'),
  id: names,
  everyone: oneOf(true),
  name: maybe(oddText),
  config: maybe(fc.dictionary(oddText, fc.oneof(oddText, fc.boolean(), fc.dictionary(oddText, oddText)))),
  secrets: maybe(fc.dictionary(oneOf('bindPW', 'clientSecret'), record({ name: oneOf('oidc', 'directory') }))),
});

const tokenKeys = oneOf(
  {},
  { jwksUri: 'https://oidc.example.com/keys' },
  { jwks: '{"keys":[{"kty":"RSA","kid":"a","n":"AQAB","e":"AQAB"}]}' },
);

/** Each value is valid alone; `reconcile` takes out what would contradict. */
const wishes = record({
  name: maybe(names),
  platform: maybe(oneOf('generic', 'civo', 'k3s', 'kind', 'aks', 'eks', 'gke')),
  kubernetesVersion: maybe(oneOf('1.30', '1.32', '1.34', '1.40')),
  preset: maybe(oneOf('full', 'notebooks', 'pipelines', 'serving')),
  size: maybe(oneOf('standard', 'small', 'highlyAvailable')),
  clusterDomain: maybe(oneOf('cluster.local', 'corp.example', 'k8s')),
  // Without it, the preset decides.
  wanted: fc.oneof(
    fc.constant(undefined),
    fc.constant([...COMPONENTS]),
    fc.subarray([...COMPONENTS]),
    fc.subarray([...COMPONENTS], { maxLength: 3 }),
  ),
  existing: record({ certManager: oneOf(false, false, true), istio: oneOf(false, false, true) }),
  cni: maybe(oneOf(true, false, { binDir: '/opt/my-cni/bin', confDir: '/etc/my-cni/net.d' })),
  ingress: record({
    type: maybe(oneOf('LoadBalancer', 'NodePort', 'ClusterIP')),
    hostname: maybe(fc.oneof(hosts, oneOf('192.0.2.7'))),
    port: maybe(oneOf(30443, 8443, 443)),
    className: maybe(oneOf('alb', 'nginx')),
    internal: fc.boolean(),
    tls: maybe(oneOf('selfSigned', 'none', 'external', { secret: 'own.tls' }, { clusterIssuer: 'letsencrypt' })),
    annotations: maybe(fc.dictionary(oneOf('example.com/note', 'note'), oddText)),
  }),
  users: maybe(fc.shuffledSubarray(ADDRESSES, { minLength: 1, maxLength: 3 })),
  oidc: maybe(
    record({
      issuer: oneOf('https://id.example.com', 'https://id.example.com:8443/realms/${R}/'),
      clientId: oddText,
      scopes: maybe(some('email', 'groups', 'api://${APP}/.default')),
      trustEmail: maybe(fc.boolean()),
      allowedGroups: maybe(fc.array(oddText, { minLength: 1, maxLength: 3 })),
      emailClaim: maybe(oddText),
      nameClaim: maybe(oddText),
      clientSecret: record({ name: oneOf('oidc'), key: maybe(oneOf('client.secret', '1')) }),
    }),
  ),
  connectors: maybe(fc.uniqueArray(connector, { selector: ({ id }) => id, maxLength: 2 })),
  sessionLength: maybe(oneOf('90m', '12h', '7d')),
  proxy: maybe(
    record({
      url: oneOf('http://proxy.example.com:3128', 'https://10.0.0.7/'),
      except: maybe(some('*.corp.example.com', '10.96.0.0/12', 'fd00::/8')),
    }),
  ),
  trustedCa: maybe(oneOf({ file: join(__dirname, '../../examples/company-ca.pem') })),
  tokens: maybe(
    fc
      .tuple(oneOf('https://oidc.example.com', 'https://kubernetes.default.svc'), maybe(oddText), tokenKeys)
      .map(([issuer, audience, keys]) => ({ issuer, audience, ...keys })),
  ),
  teams: record({ vision: some(...ADDRESSES), 'ML: ops': some(...ADDRESSES.slice(0, 2)) }),
  profiles: maybe(fc.uniqueArray(fc.tuple(names, profile), { selector: ([name]) => name, maxLength: 3 })),
  className: maybe(names),
  sizes: record({ mysql: sizes, objectStore: sizes, katib: sizes }),
  database: maybe(
    record({
      host: fc.oneof(hosts, oneOf('10.0.0.5')),
      port: maybe(oneOf(3307, 25060)),
      secret: oneOf('db', '007'),
      tls: fc.boolean(),
    }),
  ),
  objectStore: maybe(
    record({
      endpoint: oneOf('https://s3.example.com', 'http://minio.storage.svc:9000', 'https://10.0.0.6:8443/'),
      bucket: oneOf('kubeflow', '123', 'a.b-c'),
      region: maybe(oneOf('eu-west-1', 'LON1')),
      secret: maybe(oneOf('s3')),
      serviceAccountAnnotations: role,
    }),
  ),
  keepArtifacts: maybe(oneOf('1d', '30d')),
  sharedFolder: maybe(fc.boolean()),
  notebooks: record({
    images: maybe(
      fc.shuffledSubarray(['lab:1.10', `registry.example.com:5000/ml/r@sha256:${'a'.repeat(64)}`], { minLength: 1 }),
    ),
    gpus: maybe(
      fc.array(record({ resource: oneOf('nvidia.com/mig-1g.10gb'), label: maybe(oddText) }), { maxLength: 2 }),
    ),
    nodePools: maybe(
      fc.uniqueArray(
        record({ name: oddText, nodeSelector: oneOf({ pool: 'true' }), tolerations: maybe(some({ key: 'gpu' })) }),
        {
          selector: ({ name }) => name,
          maxLength: 2,
        },
      ),
    ),
    stopWhenIdle: maybe(oneOf('90m', '8h', '7d')),
  }),
  images: record({
    mirror: maybe(oneOf('registry.example.com/kubeflow', 'localhost:5000')),
    pullSecrets: maybe(some('registry', 'off')),
  }),
  scheduling: record({
    nodeSelector: maybe(fc.dictionary(oneOf('pool', 'example.com/zone'), oneOf('system', 'true', '1', ''))),
    tolerations: maybe(
      some(
        { operator: 'Exists' } as const,
        { key: 'dedicated', value: 'on', effect: 'NoSchedule' } as const,
        { key: 'example.com/spot', operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 30 } as const,
      ),
    ),
  }),
  monitoring: maybe(record({ namespace: names, labels: maybe(fc.dictionary(oneOf('release'), names)) })),
  workload: maybe(
    record({
      replicas: maybe(oneOf(1, 3)),
      resources: maybe(oneOf({ requests: { memory: '1.5Gi' }, limits: { memory: '2G' } })),
      env: maybe(fc.dictionary(oneOf('NOTE', 'my.note'), oddText)),
    }),
  ),
  applications: maybe(fc.boolean()),
  gitops: maybe(
    record({
      tool: oneOf('argocd', 'flux'),
      repository: oneOf('https://git.example.com/ml.git', 'ssh://git@git.example.com/ml.git'),
      revision: maybe(oneOf('main', '1.10', 'release/2026')),
      path: maybe(oneOf('dist', 'clusters/ml prod', '.')),
    }),
  ),
});

type Wishes = typeof wishes extends fc.Arbitrary<infer Value> ? Value : never;

function reachable({ ingress, platform }: Wishes, hasLogin: boolean, needsHostname: boolean): SettingsInput['ingress'] {
  const type = hasLogin ? ingress.type : 'ClusterIP';
  const needsNodePort = type === 'NodePort' && (ingress.port === 8443 || (needsHostname && !ingress.port));
  const hostname = ingress.hostname ?? only(needsHostname || ingress.tls === 'external', 'ml.example.com');
  const hasName = /\.[a-z][^.]*$/.test(hostname ?? '');
  const suitsClass = ingress.className !== 'alb' || ingress.tls === 'none' || (ingress.tls === 'external' && hasName);
  const className = only(hasLogin && type !== 'LoadBalancer' && suitsClass, ingress.className);
  const hasBalancer = className
    ? className === 'alb' && platform === 'eks'
    : (type ?? 'LoadBalancer') === 'LoadBalancer' && /^(aks|eks|gke)$/.test(platform ?? '');
  return {
    ...ingress,
    type,
    hostname,
    sharedOrigin: !hasName,
    port: needsNodePort ? 30443 : ingress.port,
    className,
    internal: only(hasBalancer, ingress.internal),
    annotations: only(hasLogin, ingress.annotations),
  };
}

function withNeeds({ wanted, preset, ingress: { tls } }: Wishes): Record<ComponentName, boolean> {
  const on = new Set(wanted ?? COMPONENTS.filter((name) => componentsOf(preset ?? 'full')[name]));
  for (const name of on) for (const needed of COMPONENT_FACTS[name].needs) on.add(needed);
  const needsCertificate =
    tls === undefined || tls === 'selfSigned' || (typeof tls === 'object' && 'clusterIssuer' in tls);
  if (on.has('istio') && needsCertificate) on.add('cert-manager');
  return byComponent((name) => on.has(name));
}

function reconcile(all: Wishes): SettingsInput {
  const {
    wanted,
    clusterDomain,
    teams,
    existing,
    cni,
    ingress,
    users,
    oidc,
    connectors,
    sessionLength,
    proxy,
    trustedCa,
    tokens,
    profiles,
    className,
    sizes,
    database,
    objectStore,
    keepArtifacts,
    sharedFolder,
    notebooks,
    workload,
    ...free
  } = all;
  const on = withNeeds(all);
  const redirects = oidc !== undefined || connectors?.some(({ type }) => type !== 'ldap');
  const needsHostname = redirects || (typeof ingress.tls === 'object' && 'clusterIssuer' in ingress.tls);
  // Without a list, each user has a profile, which names no key.
  const secret = only(on.pipelines && (profiles !== undefined || (users?.length ?? 1) === 1), objectStore?.secret);
  const named = only(on.profiles, profiles)?.flatMap(([, { contributors = [] }]) => contributors) ?? [];
  const isNamed = (team: string) => named.some((entry) => 'team' in entry && entry.team === team);
  const takesOutbound = on.pipelines ? on['pod-defaults'] : on.dex;
  const ownDatabase = database?.tls
    ? only(on.pipelines, { ...database, katib: !on.katib })
    : only(on.pipelines || on.katib, database);
  return {
    ...free,
    gitops: only(free.gitops?.tool !== 'flux' || (free.name ?? '').length <= 51, free.gitops),
    clusterDomain: only(!on.tensorboards && !on.volumes, clusterDomain),
    teams: Object.fromEntries(Object.entries(teams).filter(([team]) => isNamed(team))),
    components: wanted && on,
    workloads: only(on.dashboard, workload && { dashboard: workload }),
    ...only(takesOutbound, { proxy, trustedCa }),
    existing: { certManager: existing.certManager && on['cert-manager'], istio: existing.istio && on.istio },
    istio: only(on.istio, { cni: existing.istio && typeof cni === 'object' ? true : cni }),
    ingress: only(on.istio, reachable(all, on['oauth2-proxy'], needsHostname)),
    auth: {
      users: only(
        on.dex,
        users?.map((email) => ({ email })),
      ),
      oidc: only(on.dex, oidc),
      connectors: only(on.dex, connectors),
      sessionLength: only(on.dex, sessionLength),
      serviceAccountTokens: only(on['oauth2-proxy'], tokens),
    },
    profiles: only(
      on.profiles,
      profiles?.map(([name, rest]) => ({
        name,
        ...rest,
        models: only(on['knative-serving'], rest.models),
        objectStoreSecret: secret && name,
      })),
    ),
    storage: {
      className: only(on.notebooks || on.trainer, className),
      ...only(on.pipelines && !objectStore, { keepArtifacts, sharedFolder }),
      sizes: {
        mysql: only(on.pipelines && !database, sizes.mysql),
        objectStore: only(on.pipelines && !objectStore, sizes.objectStore),
        katib: only(on.katib && !database, sizes.katib),
      },
    },
    notebooks: only(on.notebooks, notebooks),
    database: ownDatabase,
    objectStore: only(
      on.pipelines,
      objectStore && { ...objectStore, secret, ...only(Boolean(secret), { serviceAccountAnnotations: undefined }) },
    ),
  };
}

/** Settings that must be accepted, with odd text in them. Those that name files, objects or images are left out. */
export const validSettings: fc.Arbitrary<SettingsInput> = wishes.map(reconcile);
