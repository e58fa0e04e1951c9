import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import { loadSettings } from '../../config';
import { bundleFor, type Loose } from '../support/bundle';
import {
  changed,
  claim,
  cni,
  deployment,
  dex,
  form,
  gateway,
  gatewayService,
  installConfig,
  object,
  pipelines,
  profile,
  proxy,
  RELEASE,
} from './objects';
import { FILE, inEmptyFolders, runInit, standIn } from './run';

inEmptyFolders();

async function from(objects: Loose[], ...flags: string[]) {
  standIn(objects);
  const result = await runInit('--from-cluster', ...flags);
  const left = result.out!.split('Not in these settings:')[1]?.match(/(?<=^- ).*/gm) ?? [];
  return { ...result, left };
}

function compared(objects: Loose[], ...flags: string[]) {
  writeFileSync('upstream.json', JSON.stringify({ apiVersion: 'v1', kind: 'List', items: RELEASE }));
  return from(objects, '--upstream', 'upstream.json', ...flags);
}

const node = (kubeletVersion: string) => object('Node/a', { status: { nodeInfo: { kubeletVersion } } });
const without = (name: string) => RELEASE.filter(({ metadata }) => metadata.name !== name);

test('an unchanged install gives settings that synthesize, and no local change', async () => {
  const { status, settings, out } = await compared(RELEASE);
  expect([status, out]).toEqual([0, 'Found no local change that these settings lack.']);
  expect(settings).toEqual({
    platform: 'generic',
    preset: 'pipelines',
    components: { notebooks: true },
    istio: { cni: true },
    ingress: { type: 'ClusterIP', tls: 'none' },
    auth: { users: [{ email: 'user@example.com' }] },
    profiles: [{ name: 'kubeflow-user-example-com', owner: 'user@example.com' }],
  });
});

test('it only lists, in the given context, and no Secret', async () => {
  await from(RELEASE, '--context', 'old');
  const calls = readFileSync('calls', 'utf8').trim().split('\n');
  expect(calls).toContainEqual(expect.stringContaining('get profiles.kubeflow.org'));
  expect(calls.filter((call) => !/^get .* --context=old$/.test(call) || /secret/.test(call))).toEqual([]);
});

test.each([
  ['has no Kubeflow', [], 'has no Deployment'],
  [
    'was installed from a bundle',
    [object('Deployment/kubeflow/a', { metadata: { labels: { 'kubeflow-cdk8s/instance': 'a' } } })],
    'from a bundle',
  ],
])('a cluster that %s gives no file', async (_, objects, message) => {
  await expect(from(objects)).rejects.toThrow(message);
  expect(existsSync(FILE)).toBe(false);
});

test('what kubectl is refused is not taken for absent', async () => {
  writeFileSync('refusal', 'Error from server (Forbidden)');
  await expect(from(RELEASE)).rejects.toThrow(
    'kubectl get customresourcedefinitions failed: Error from server (Forbidden)',
  );
  expect(existsSync(FILE)).toBe(false);
});

test("the components are found by any release's names, with the cluster's own cert-manager and CNI folders", async () => {
  const certManager = deployment('cert-manager/cert-manager');
  certManager.metadata.annotations = { 'meta.helm.sh/release-name': 'cert-manager' };
  const objects = changed(
    certManager,
    cni('/var/lib/cni/bin'),
    node('v1.31.4+k3s1'),
    ...['dashboard', 'training-operator', 'kserve-controller-manager'].map((name) => deployment(`kubeflow/${name}`)),
  );
  const { status, settings, left } = await from(objects.filter(({ metadata }) => metadata.name !== 'centraldashboard'));
  expect([status, left]).toEqual([0, ['knative-serving was not found, and will be installed: kserve needs it.']]);
  expect(settings).toMatchObject({ platform: 'k3s', istio: { cni: { binDir: '/var/lib/cni/bin' } } });
  expect(loadSettings()).toMatchObject({
    existing: { certManager: true, istio: false },
    components: { dashboard: true, 'training-operator': true, kserve: true, trainer: false, katib: false },
  });
});

test('profiles keep their owners, contributors, quotas and roles in the cloud', async () => {
  const binding = (name: string, role: string, kind = 'User') =>
    object(`RoleBinding/vision/${name}-${role}`, {
      metadata: { annotations: kind === 'User' ? { user: `${name}@example.com`, role } : {} },
      roleRef: { name: `kubeflow-${role}` },
      subjects: [{ kind, name: `${name}@example.com` }],
    });
  const annotations = { 'eks.amazonaws.com/role-arn': 'arn:aws:iam::111122223333:role/vision' };
  const { status, settings, left } = await from(
    changed(
      profile('vision', 'ada@example.com', { resourceQuotaSpec: { hard: { cpu: '8' } } }),
      ...[
        binding('ada', 'admin'),
        binding('bo', 'view'),
        binding('bo', 'edit'),
        binding('cy', 'view'),
        binding('ml', 'edit', 'Group'),
      ],
      object('ServiceAccount/vision/default-editor', { metadata: { annotations } }),
    ),
  );
  expect(settings.profiles[1]).toEqual({
    name: 'vision',
    owner: 'ada@example.com',
    contributors: [
      { email: 'bo@example.com', role: 'edit' },
      { email: 'cy@example.com', role: 'view' },
    ],
    quota: { cpu: '8' },
    serviceAccountAnnotations: annotations,
  });
  expect([status, left]).toEqual([0, [expect.stringMatching(/^RoleBinding\/vision\/ml-edit: binds a group/)]]);
});

describe('the login', () => {
  const issuer = 'https://ml.example.com/dex';

  test("keeps Dex's users and connectors, and none of their credentials", async () => {
    const connectors = [
      { type: 'ldap', id: 'ldap', config: { host: 'ldap.example.com', bindPW: 'hunter1', rootCA: '/etc/dex/ca.pem' } },
      {
        type: 'github',
        id: 'Git',
        config: {
          clientID: '$ID',
          clientSecret: 'hunter2',
          redirectURI: `${issuer}/callback`,
          orgs: [{ name: 'ml' }],
          headers: { token: 'hunter3' },
        },
      },
    ];
    const staticPasswords = [{ email: 'ada@example.com', hash: '$2y$12$hunter4' }];
    const { status, settings, text, out, err, left } = await compared(
      changed(dex({ issuer, connectors, staticPasswords, expiry: { idTokens: '1h' } })),
    );
    expect(status).toBe(0);
    expect(settings.ingress).toMatchObject({ hostname: 'ml.example.com', tls: 'external' });
    expect(settings.auth).toEqual({
      users: [{ email: 'ada@example.com' }],
      connectors: [
        {
          type: 'ldap',
          id: 'ldap',
          config: { host: 'ldap.example.com', rootCA: '/etc/dex/ca.pem' },
          secrets: { bindPW: { name: 'dex-ldap', key: 'bindPW' } },
        },
        {
          type: 'github',
          id: 'Git',
          config: { orgs: [{ name: 'ml' }] },
          secrets: {
            clientID: { name: 'dex-git', key: 'clientID' },
            clientSecret: { name: 'dex-git', key: 'clientSecret' },
          },
        },
      ],
    });
    expect(text + out + err).not.toContain('hunter');
    expect(text).toContain('# - Create the Secret auth/dex-ldap');
    expect(left).toEqual([
      "ConfigMap/auth/dex: Dex's expiry is set.",
      'ConfigMap/auth/dex: rootCA of the connector ldap names a file that Dex will not have.',
      'ConfigMap/auth/dex: headers of the connector Git may hold a credential.',
    ]);
  });

  test('of a provider in the place of Dex becomes auth.oidc, with its groups', async () => {
    const config = proxy(
      '# oidc_issuer_url = "https://old.example.com"',
      'oidc_issuer_url = "https://id.example.com"',
      'client_id = "kubeflow"',
      'redirect_url = "https://ml.example.com/oauth2/callback"',
      'allowed_groups = [\n  "ml",\n  "ops",\n]',
      'cookie_expire = "1h30m0s"',
    );
    const { status, settings } = await from(changed(config));
    expect([status, settings.auth]).toEqual([
      0,
      {
        users: [],
        oidc: {
          issuer: 'https://id.example.com',
          clientId: 'kubeflow',
          clientSecret: { name: 'oidc' },
          allowedGroups: ['ml', 'ops'],
        },
        sessionLength: '90m',
      },
    ]);
  });

  test('gives no bundle that admits more people, when it cannot carry a limit over', async () => {
    const config = proxy(
      'oidc_issuer_url = "https://id.example.com"',
      'client_id = "kubeflow"',
      'redirect_url = "https://ml.example.com/oauth2/callback"',
      'email_domains = [ "example.com" ]',
    );
    const { status, err, left } = await from(changed(config));
    expect([status, err]).toEqual([1, expect.stringMatching(/yaml:\d+: auth\.email_domains/)]);
    expect(left).toEqual([expect.stringContaining('email_domains limits who may log in')]);
  });

  test('that cannot be read is not replaced by the default user', async () => {
    const { status, settings, left } = await from(changed(deployment('auth/dex')));
    expect([status, settings.auth, left]).toEqual([1, { users: [] }, [expect.stringContaining('mounts no ConfigMap')]]);
  });

  const two = changed(dex({ staticPasswords: [{ email: 'ada@example.com' }, { email: 'bo@example.com' }] }));

  test('leaves an unsafe choice to the user, at its line', async () => {
    const { status, err, text } = await from(two);
    expect(status).toBe(1);
    expect(err).toContain(`${FILE}:${text.split('\n').indexOf('auth:') + 1}: auth says that more than one person`);
  });

  test('takes the host name from the flag', async () => {
    const { status, settings } = await from(two, '--hostname', 'ml.example.com', '--size', 'small');
    expect([status, settings.ingress.hostname, settings.size]).toEqual([0, 'ml.example.com', 'small']);
  });
});

describe('the way in', () => {
  test('keeps a private load balancer private, with its certificate and its allowed addresses', async () => {
    const annotations = { 'service.beta.kubernetes.io/aws-load-balancer-internal': 'true' };
    const { settings, left } = await compared(
      changed(
        node('v1.31.2-eks-7f9249a'),
        gatewayService(
          { type: 'LoadBalancer', loadBalancerSourceRanges: ['10.0.0.0/8'] },
          { ...annotations, 'kubectl.kubernetes.io/last-applied-configuration': '{}' },
        ),
        gateway({
          hosts: ['ml.example.com'],
          port: { protocol: 'HTTPS' },
          tls: { mode: 'SIMPLE', credentialName: 'ml' },
        }),
        object('Certificate/istio-system/ml', {
          spec: { secretName: 'ml', issuerRef: { kind: 'ClusterIssuer', name: 'acme' } },
        }),
      ),
    );
    expect([left, settings.platform, settings.ingress]).toEqual([
      [],
      'eks',
      { type: 'LoadBalancer', internal: true, hostname: 'ml.example.com', tls: { clusterIssuer: 'acme' }, annotations },
    ]);
    expect(
      bundleFor(loadSettings()).get('Service/istio-system/kubeflow-gateway').spec.loadBalancerSourceRanges,
    ).toEqual(['10.0.0.0/8']);
  });

  test('keeps an Ingress', async () => {
    const rules = [
      { host: 'ml.example.com', http: { paths: [{ backend: { service: { name: 'istio-ingressgateway' } } }] } },
    ];
    const spec = { ingressClassName: 'nginx', rules, tls: [{ secretName: 'ml' }] };
    const { status, settings, left } = await compared(changed(object('Ingress/istio-system/ml', { spec })));
    expect([status, left, settings.ingress]).toEqual([
      0,
      [],
      { type: 'ClusterIP', className: 'nginx', hostname: 'ml.example.com', tls: { secret: 'ml' } },
    ]);
  });

  test('keeps a node port', async () => {
    const { settings } = await from(
      changed(gatewayService({ type: 'NodePort', ports: [{ port: 80, nodePort: 31380 }] })),
    );
    expect(settings.ingress).toEqual({ type: 'NodePort', port: 31380, tls: 'none' });
  });
});

describe('data', () => {
  test("keeps the sizes and the class of its volumes, also MinIO's", async () => {
    const objects = [
      claim('mysql-pv-claim', '50Gi', 'fast'),
      claim('minio-pvc', '1Ti', 'slow'),
      installConfig({ ARTIFACT_RETENTION_DAYS: '30' }),
    ];
    const { settings, left } = await from(
      changed(...objects).filter(({ metadata }) => metadata.name !== 'seaweedfs-pvc'),
    );
    expect(settings.storage).toEqual({
      className: 'fast',
      sizes: { mysql: '50Gi', objectStore: '1Ti' },
      keepArtifacts: '30d',
    });
    expect(left).toEqual(['PersistentVolumeClaim/kubeflow/minio-pvc: has a StorageClass of its own.']);
  });

  test.each([
    ['OBJECTSTORECONFIG_HOST', 'OBJECTSTORECONFIG_PORT'],
    ['MINIO_SERVICE_SERVICE_HOST', 'MINIO_SERVICE_SERVICE_PORT'],
  ])('stays in an outside database, and in the store that %s names', async (host, port) => {
    const store = {
      [host]: 's3.example.com',
      [port]: '443',
      OBJECTSTORECONFIG_SECURE: 'true',
      OBJECTSTORECONFIG_BUCKETNAME: 'runs',
    };
    const { status, settings, left } = await compared(
      changed(pipelines(store), installConfig({ mysqlHost: 'db.example.com' })),
    );
    expect([status, left]).toEqual([0, []]);
    expect(settings.database).toEqual({ host: 'db.example.com', secret: 'kubeflow-db', tls: false });
    expect(settings.objectStore).toEqual({
      endpoint: 'https://s3.example.com',
      bucket: 'runs',
      secret: 'kubeflow-store',
    });
  });

  test('is followed through a Service that stands for an outside server', async () => {
    const alias = object('Service/kubeflow/mysql', { spec: { externalName: 'db.example.com' } });
    const { settings } = await from(
      changed(alias, deployment('kubeflow/katib-controller'), deployment('kubeflow/katib-db-manager')),
    );
    expect(settings.database).toMatchObject({ host: 'db.example.com', katib: false });
  });

  test('at a host that a Secret names does not fall back to the built-in server', async () => {
    const { status, err } = await from(
      changed(pipelines({ DBCONFIG_MYSQLCONFIG_HOST: { secretKeyRef: { name: 'db', key: 'host' } } })),
    );
    expect([status, err]).toEqual([1, expect.stringContaining('database.host is missing')]);
  });
});

test('the notebook form that is mounted comes out the same, but for its variables', async () => {
  const fields = {
    image: { value: 'example.com/lab:2', options: ['example.com/lab:2', 'example.com/lab:1'] },
    gpus: {
      readOnly: false,
      value: { num: 'none', vendor: '', vendors: [{ limitsKey: 'nvidia.com/mig-1g.5gb', uiName: 'Slice' }] },
    },
    cpu: { value: '2', limitFactor: 'none', readOnly: true },
    tolerationGroup: {
      value: '',
      options: [{ groupKey: 'gpu', displayName: 'GPU', tolerations: [{ key: 'gpu', operator: 'Exists' }] }],
    },
  };
  const { settings, text, left } = await compared(
    changed(
      ...form('c4c4c4c4c4', { ...fields, environment: { value: { LICENCE: 'hunter2' } } }),
      deployment('kubeflow/notebook-controller-deployment', { ENABLE_CULLING: 'true', CULL_IDLE_TIME: '90' }),
    ),
  );
  const { data } = bundleFor(loadSettings()).get('ConfigMap/kubeflow/jupyter-web-app-config');
  expect(parse(data['spawner_ui_config.yaml']).spawnerFormDefaults).toMatchObject(fields);
  expect(settings.notebooks.stopWhenIdle).toBe('90m');
  expect(text).not.toContain('hunter2');
  expect(left).toEqual(["ConfigMap/kubeflow/jupyter-web-app-config: the form's environment may hold a credential."]);
});

test("an older release's own images are not kept", async () => {
  const image = 'ghcr.io/kubeflow/kubeflow/notebook-servers/codeserver-python';
  const { settings } = await from(
    changed(
      ...form('c4c4c4c4c4', {
        imageGroupOne: { value: `${image}:v1.10.0` },
        imageGroupTwo: { value: `${image}:ours` },
      }),
    ),
  );
  expect(settings.patches[0].patch.map(({ path }: Loose) => path)).toEqual([expect.stringMatching(/imageGroupTwo$/)]);
});

describe('other local changes', () => {
  const edited = deployment('kubeflow/centraldashboard', { LICENCE: 'hunter2' });
  const variable = { 'k:{"name":"main"}': { 'f:env': { 'k:{"name":"LICENCE"}': { '.': {}, 'f:value': {} } } } };
  edited.metadata.managedFields = [
    { manager: 'kubectl-client-side-apply', operation: 'Update', fieldsV1: { 'f:spec': { 'f:selector': {} } } },
    { manager: 'kubectl', operation: 'Apply', fieldsV1: { 'f:spec': { 'f:strategy': {} } } },
    {
      manager: 'kubectl-edit',
      operation: 'Update',
      fieldsV1: { 'f:spec': { 'f:template': { 'f:spec': { 'f:containers': variable } } } },
    },
  ];

  test("are listed against upstream's manifests, by their fields and without their values", async () => {
    const role = object('ClusterRole/extra', {
      metadata: { labels: { 'rbac.authorization.kubeflow.org/aggregate-to-kubeflow-edit': 'true' } },
    });
    const objects = changed(edited, role, deployment('kubeflow/mlflow')).filter(
      ({ metadata }) => metadata.name !== 'mysql-pv-claim',
    );
    const { left, text, out } = await compared(objects);
    expect(left).toEqual([
      'ClusterRole/extra: was added.',
      'Deployment/kubeflow/centraldashboard: differs in containers.main.env.LICENCE.',
      'Deployment/kubeflow/mlflow: was added.',
      'PersistentVolumeClaim/kubeflow/mysql-pv-claim: was removed, and the bundle has it.',
    ]);
    for (const line of left) expect(text).toContain(`# - ${line}\n`);
    expect(text + out).not.toMatch(/hunter2|not complete/);
  });

  test('are not what controllers, tools and users made, nor a component that is gone', async () => {
    const scaled = deployment('istio-system/istiod');
    scaled.spec.replicas = 3;
    scaled.metadata.labels = { 'kustomize.toolkit.fluxcd.io/name': 'kubeflow' };
    const owned = { metadata: { ownerReferences: [{ kind: 'Deployment', name: 'a' }] } };
    const { left } = await compared([
      ...without('istiod').filter(({ metadata }) => !/notebook-controller|jupyter/.test(metadata.name)),
      scaled,
      object('HorizontalPodAutoscaler/istio-system/istiod', { ...owned, spec: { scaleTargetRef: { name: 'istiod' } } }),
      object('ConfigMap/kubeflow/kube-root-ca.crt'),
      object('ServiceAccount/kubeflow/default'),
      object('ClusterRole/system:node'),
      deployment('kubeflow-user-example-com/model'),
    ]);
    expect(left).toEqual([]);
  });

  test('without those manifests are the edits by hand, and it says that there may be more', async () => {
    const { left, out } = await from(changed(edited));
    expect(left).toEqual([
      'Deployment/kubeflow/centraldashboard: was edited by hand in containers.main.env.LICENCE.value.',
    ]);
    expect(out).toContain('This list is not complete');
  });
});
