import { join } from 'node:path';
import { parse } from 'yaml';
import { bundleOf, type Loose, type TestBundle } from '../support/bundle';
import { core } from '../support/core';

const components = { ...core.components, pipelines: true };
const builtIn = bundleOf({
  components,
  storage: { sizes: { mysql: '5Gi', objectStore: '7Gi' }, keepArtifacts: '30d' },
});
const external = bundleOf({
  components,
  database: { host: 'db.example.com', port: 3307, secret: 'own-db', tls: false },
  objectStore: { endpoint: 'https://s3.example.com:443', bucket: 'models', region: 'eu-west-1', secret: 'own-s3' },
  images: { mirror: 'registry.example.com/ml', pullSecrets: ['one', 'two'] },
  clusterDomain: 'corp.example',
});

const role = (name: string) => ({ 'eks.amazonaws.com/role-arn': `arn:aws:iam::111122223333:role/${name}` });
const cloud = bundleOf({
  components: { ...components, katib: true },
  database: { host: 'db.example.com', secret: 'own-db', tls: true, katib: false },
  objectStore: {
    endpoint: 'https://s3.eu-west-1.amazonaws.com',
    bucket: 'models',
    serviceAccountAnnotations: role('all'),
  },
  trustedCa: { file: join(__dirname, '../../examples/company-ca.pem') },
  profiles: [
    { name: 'vision', owner: 'ada@example.com', serviceAccountAnnotations: role('vision') },
    { name: 'speech', owner: 'bo@example.com' },
  ],
});

const HOOK = 'kubeflow-pipelines-profile-controller';
const podOf = (name: string) => builtIn.get(`Deployment/kubeflow/${name}`).spec.template.spec;
const dataOf = (bundle: TestBundle, name: string) => bundle.get(`ConfigMap/kubeflow/${name}`).data;

/** A Deployment's variables, with values from ConfigMaps filled in and those from Secrets as `SECRET/KEY`. */
function envOf(bundle: TestBundle, name: string): Record<string, Loose> {
  const resolve = (value: Loose) => {
    const { configMapKeyRef: config, secretKeyRef: secret } = value ?? {};
    if (config) return dataOf(bundle, config.name)[config.key];
    return secret ? `${secret.name}/${secret.key}` : value;
  };
  const variables = Object.entries(bundle.env(`Deployment/kubeflow/${name}`));
  return Object.fromEntries(variables.map(([variable, value]) => [variable, resolve(value)]));
}

describe('the built-in servers', () => {
  test('MySQL has the random root password that its clients use', () => {
    expect(envOf(builtIn, 'mysql')).toEqual({ MYSQL_ROOT_PASSWORD: 'mysql-secret/password', BUFFER_POOL_SIZE: '128M' });
    for (const client of ['ml-pipeline', 'metadata-grpc-deployment']) {
      expect(envOf(builtIn, client).DBCONFIG_PASSWORD).toBe('mysql-secret/password');
    }
  });

  test.each([
    ['mysql-secret', 'password', 'mysql-pv-claim', '5Gi'],
    ['mlpipeline-minio-artifact', 'secretkey', 'seaweedfs-pvc', '7Gi'],
  ])('%s is made by the installer, and tied to the volume that it opens', (secret, key, claim, size) => {
    const credential = builtIn.source.credentials.find(({ name }) => name === secret);
    expect(credential).toMatchObject({ claim, keys: { [key]: { random: expect.any(String) } } });
    expect(builtIn.get(`PersistentVolumeClaim/kubeflow/${claim}`).spec.resources.requests.storage).toBe(size);
  });

  test.each(['mysql', 'seaweedfs', 'ml-pipeline'])('%s has at least five minutes for its first start', (name) => {
    const { periodSeconds, failureThreshold } = podOf(name).containers[0].startupProbe;
    expect(periodSeconds * failureThreshold).toBeGreaterThanOrEqual(300);
  });

  test('MySQL keeps its data in a subfolder of a volume that it can write', () => {
    const { containers, securityContext } = podOf('mysql');
    const [{ args, volumeMounts, securityContext: user }] = containers;
    expect(args[args.indexOf('--datadir') + 1]).toBe(`${volumeMounts[0].mountPath}/datadir`);
    expect(securityContext.fsGroup).toBe(user.runAsGroup);
  });

  test('only the ports of SeaweedFS that ask for a key can be reached, and profiles reach only S3', () => {
    const { rules } = builtIn.get('AuthorizationPolicy/kubeflow/seaweedfs-service').spec;
    expect(rules).toEqual([{ to: [{ operation: { ports: ['8333', '8111'] } }] }]);
    const { ingress } = builtIn.get('NetworkPolicy/kubeflow/seaweedfs').spec;
    expect(ingress.map(({ ports }: Loose) => ports)).toEqual([[{ port: 8333, protocol: 'TCP' }]]);
  });

  test('a store that is not ready, because it is full, stays in its Service and is not restarted', () => {
    const [{ readinessProbe, livenessProbe }] = podOf('seaweedfs').containers;
    expect([readinessProbe.httpGet.path, livenessProbe.httpGet.path]).toEqual([
      '/dir/assign?collection=mlpipeline',
      '/status',
    ]);
    expect(builtIn.get('Service/kubeflow/seaweedfs').spec.publishNotReadyAddresses).toBe(true);
  });

  test("the store's startup probe looks for the file that its start script writes", () => {
    const [{ lifecycle, startupProbe }] = podOf('seaweedfs').containers;
    const [bucket, marker] = lifecycle.postStart.exec.command.slice(4);
    expect(startupProbe.exec.command).toEqual(['test', '-f', marker]);
    expect(envOf(builtIn, HOOK).OBJECT_STORE_BUCKET).toBe(bucket);
  });
});

test("the profile controller labels users' namespaces for the hook", () => {
  const [{ labelSelector }] = builtIn.get(`DecoratorController/${HOOK}`).spec.resources;
  expect(parse(dataOf(builtIn, 'profiles-namespace-labels-data')['namespace-labels.yaml'])).toMatchObject(
    labelSelector.matchLabels,
  );
});

test('the hook is shipped with every module of ours that it imports', () => {
  const files = dataOf(builtIn, `${HOOK}-code`);
  const imported = Object.values<string>(files).flatMap((code) => [...code.matchAll(/^from (\w+) import/gm)]);
  const ours = imported
    .map(([, name]) => name)
    .filter(
      (name) => !['contextlib', 'dataclasses', 'datetime', 'functools', 'http', 'pathlib', 'typing'].includes(name),
    );
  expect(new Set(['sync', ...ours].map((name) => `${name}.py`))).toEqual(new Set(Object.keys(files)));
});

describe("with the user's own database and store", () => {
  test('nothing is left of the built-in servers', () => {
    expect(external.objects.map(({ metadata }) => metadata.name).filter((name) => /mysql|seaweed/.test(name))).toEqual(
      [],
    );
    expect(external.source.credentials.filter(({ component }) => component === 'pipelines')).toEqual([]);
    const described = external.objects.filter(({ metadata }) => metadata.name !== `${HOOK}-code`);
    expect(JSON.stringify(described)).not.toMatch(/seaweedfs|mysql-secret/);
  });

  test("the preflight is told of the user's Secrets and their keys", () => {
    const secrets = external.source.externals.map(({ ref, keys }) => [`${ref.namespace}/${ref.name}`, keys]);
    expect(Object.fromEntries(secrets)).toMatchObject({
      'kubeflow/own-db': ['username', 'password'],
      'kubeflow/own-s3': ['accesskey', 'secretkey'],
    });
  });

  test.each([
    ['ml-pipeline', 'DBCONFIG_MYSQLCONFIG_HOST', 'DBCONFIG_MYSQLCONFIG_PORT', 'DBCONFIG_MYSQLCONFIG'],
    ['ml-pipeline', 'DBCONFIG_HOST', 'DBCONFIG_PORT', 'DBCONFIG'],
    ['metadata-grpc-deployment', 'MYSQL_HOST', 'MYSQL_PORT', 'DBCONFIG'],
  ])('%s finds the database through %s', (name, host, port, login) => {
    expect(envOf(external, name)).toMatchObject({
      [host]: 'db.example.com',
      [port]: '3307',
      [`${login}_USER`]: 'own-db/username',
      [`${login}_PASSWORD`]: 'own-db/password',
    });
  });

  test("the API server, the UI and Argo find the store, and none signs for the scheme's own port", () => {
    expect(envOf(external, 'ml-pipeline')).toMatchObject({
      OBJECTSTORECONFIG_HOST: 's3.example.com',
      OBJECTSTORECONFIG_PORT: '',
      OBJECTSTORECONFIG_SECURE: 'true',
      OBJECTSTORECONFIG_REGION: 'eu-west-1',
      OBJECTSTORECONFIG_BUCKETNAME: 'models',
      OBJECTSTORECONFIG_SECRETACCESSKEY: 'own-s3/secretkey',
    });
    expect(envOf(external, 'ml-pipeline-ui')).toMatchObject({
      AWS_S3_ENDPOINT: 's3.example.com',
      AWS_REGION: 'eu-west-1',
      AWS_SECRET_ACCESS_KEY: 'own-s3/secretkey',
      MINIO_HOST: 's3.example.com',
      MINIO_NAMESPACE: '',
      MINIO_PORT: '443',
      MINIO_SSL: 'true',
      ARGO_ARCHIVE_BUCKETNAME: 'models',
    });
    const { s3 } = parse(dataOf(external, 'workflow-controller-configmap').artifactRepository);
    expect(s3).toMatchObject({ endpoint: 's3.example.com', insecure: false, bucket: 'models', region: 'eu-west-1' });
  });

  test('the hook is given the store, and no IAM address', () => {
    const env = envOf(external, HOOK);
    expect(env).toMatchObject({
      OBJECT_STORE_ENDPOINT: 'https://s3.example.com',
      OBJECT_STORE_BUCKET: 'models',
      AWS_REGION: 'eu-west-1',
      KEY_SECRETS: '{"*":"own-s3"}',
    });
    expect(env.AWS_ENDPOINT_URL).toBeUndefined();
  });
});

test.each([
  ['ml-pipeline', 'corp.example'],
  ['ml-pipeline-ui', '.svc.corp.example'],
  [HOOK, '.svc.corp.example'],
])('%s is told the cluster domain as %s', (name, domain) => {
  expect(envOf(external, name).CLUSTER_DOMAIN).toBe(domain);
});

test('the mirror reaches the images of the pods that Pipelines makes', () => {
  const { V2_DRIVER_IMAGE, V2_LAUNCHER_IMAGE } = envOf(external, 'ml-pipeline');
  const made = [
    V2_DRIVER_IMAGE,
    V2_LAUNCHER_IMAGE,
    envOf(external, 'ml-pipeline-ui').VIEWER_TENSORBOARD_TF_IMAGE_NAME,
    external.get('Deployment/kubeflow/workflow-controller').spec.template.spec.containers[0].args.at(-1),
  ];
  expect(made).toEqual(made.map(() => expect.stringMatching(/^registry\.example\.com\/ml\//)));
});

test('the pull secrets reach the pods of runs and viewers', () => {
  const spec = { imagePullSecrets: [{ name: 'one' }, { name: 'two' }] };
  expect(parse(dataOf(external, 'workflow-controller-configmap').workflowDefaults)).toMatchObject({ spec });
  expect(JSON.parse(dataOf(external, 'ml-pipeline-ui-configmap')['viewer-pod-template.json'])).toMatchObject({ spec });
});

test("the gateway answers the dashboard's question for shared pipelines, which the API server would refuse", () => {
  const [{ patch }] = builtIn.get('EnvoyFilter/istio-system/kubeflow-no-shared-pipelines').spec.configPatches;
  expect(dataOf(builtIn, 'pipeline-api-server-config').REQUIRE_NAMESPACE_FOR_PIPELINES).toBe('true');
  expect(patch).toMatchObject({ operation: 'INSERT_FIRST', value: { direct_response: { status: 200 } } });
  expect(patch.value.match.headers[0].string_match.exact).toMatch(/\/pipelines\?page_size=5&sort_by=[^&]*$/);
});

test('keepArtifacts has the hook sweep the built-in store', () => {
  expect(envOf(builtIn, HOOK)).toMatchObject({ ARTIFACT_RETENTION_DAYS: '30', SWEEP_ARTIFACTS: 'true' });
});

test('shared/ is open only with storage.sharedFolder', () => {
  const sharing = bundleOf({ components, storage: { sharedFolder: true } });
  expect([builtIn, sharing].map((bundle) => envOf(bundle, HOOK).SHARED_FOLDER)).toEqual([undefined, 'shared/']);
});

describe('with a key to a store of your own', () => {
  const objectStore = { endpoint: 'https://s3.example.com', bucket: 'models', secret: 'main' };
  const profile = (name: string, objectStoreSecret?: string) => ({ name, owner: 'ada@example.com', objectStoreSecret });

  test('each profile gets the Secret that it names, and the preflight looks for those', () => {
    const profiles = [profile('a', 'team'), profile('b', 'team'), profile('c', 'other')];
    const bundle = bundleOf({ components, objectStore, profiles });
    expect(JSON.parse(envOf(bundle, HOOK).KEY_SECRETS)).toEqual({ a: 'team', b: 'team', c: 'other' });
    expect(JSON.stringify(envOf(bundle, HOOK))).not.toContain('main/');
    const needed = bundle.source.externals.filter(({ keys }) => keys?.includes('accesskey'));
    expect(needed.map(({ ref }) => `${ref.namespace}/${ref.name}`).sort()).toEqual([
      'kubeflow/main',
      'kubeflow/other',
      'kubeflow/team',
    ]);
  });

  test('where several can log in, a profile that the settings do not list gets none', () => {
    const auth = { users: [{ email: 'ada@example.com' }, { email: 'bo@example.com' }] };
    const ingress = { hostname: 'ml.example.com' };
    const bundle = bundleOf({ preset: 'pipelines', auth, ingress, objectStore, profiles: [profile('a')] });
    expect(JSON.parse(envOf(bundle, HOOK).KEY_SECRETS)).toEqual({ a: 'main' });
  });
});

test('Metacontroller updates the policies of a profile in place, sees its members, and holds up no deletion', () => {
  const { attachments, hooks } = builtIn.get(`DecoratorController/${HOOK}`).spec;
  const inPlace = attachments.filter(({ updateStrategy }: Loose) => updateStrategy.method === 'InPlace');
  const { objects } = JSON.parse(dataOf(builtIn, `${HOOK}-objects`)['provided.json']);
  const policies = objects.filter(({ kind }: Loose) => kind.endsWith('Policy'));
  const versionsOf = (list: Loose[]) => list.map(({ apiVersion }) => apiVersion).sort();
  expect(versionsOf(inPlace)).toEqual(['networking.k8s.io/v1', 'security.istio.io/v1']);
  expect(versionsOf(policies)).toEqual(versionsOf(inPlace));
  expect(Object.keys(hooks).sort()).toEqual(['customize', 'sync']);
  expect(builtIn.get('ClusterRole/kubeflow-metacontroller').rules).toContainEqual(
    expect.objectContaining({ resources: ['rolebindings'], verbs: ['get', 'list', 'watch'] }),
  );
});

describe("a notebook's token", () => {
  const providedBy = (bundle: TestBundle) => JSON.parse(dataOf(bundle, `${HOOK}-objects`)['provided.json']);
  const { spec } = providedBy(builtIn).objects.find(({ kind }: Loose) => kind === 'PodDefault');

  test('is where the SDK looks, without the variable and the mount path of a PodDefault that users made', () => {
    const [{ serviceAccountToken: token }] = spec.volumes[0].projected.sources;
    const [{ mountPath }] = spec.volumeMounts;
    expect([token.audience, `${mountPath}/${token.path}`]).toEqual([
      'pipelines.kubeflow.org',
      '/var/run/secrets/kubeflow/pipelines/token',
    ]);
    expect([mountPath, spec.env]).toEqual(['/var/run/secrets/kubeflow', undefined]);
  });

  test('needs no label that a user sets, yet has the matchLabels that the form reads', () => {
    expect(spec.selector).toEqual({
      matchLabels: { 'apps.kubernetes.io/pod-index': '0' },
      matchExpressions: [{ key: 'notebook-name', operator: 'Exists' }],
    });
  });

  test('is of a kind that Metacontroller may make', () => {
    const resources = builtIn
      .get(`DecoratorController/${HOOK}`)
      .spec.attachments.map(({ resource }: Loose) => resource);
    const { rules } = builtIn.get('ClusterRole/kubeflow-metacontroller');
    const creatable = rules.flatMap(({ verbs, resources }: Loose) => (verbs.includes('create') ? resources : []));
    expect(resources).toContain('poddefaults');
    expect(creatable).toEqual(expect.arrayContaining(resources));
  });

  test('other settings give the hook another address, so that Metacontroller asks about every profile again', () => {
    const bundles = [builtIn, external, cloud];
    const addresses = bundles.map((bundle) => bundle.get(`DecoratorController/${HOOK}`).spec.hooks.sync.webhook.url);
    expect(addresses).toEqual(bundles.map((bundle) => `http://${HOOK}/sync?${providedBy(bundle).revision}`));
    expect(new Set(addresses).size).toBe(3);
  });
});

describe('with a store and no secret', () => {
  test('no workload reads a key, and the keys that the programs have built in are emptied', () => {
    const described = cloud.objects.filter(({ metadata }) => metadata.name !== `${HOOK}-code`);
    expect(JSON.stringify(described)).not.toMatch(/accesskey|secretkey/);
    expect(envOf(cloud, 'ml-pipeline')).toMatchObject({
      OBJECTSTORECONFIG_ACCESSKEY: '',
      OBJECTSTORECONFIG_SECRETACCESSKEY: '',
    });
    expect(envOf(cloud, 'ml-pipeline-ui')).toMatchObject({ MINIO_ACCESS_KEY: '', MINIO_SECRET_KEY: '' });
    expect(parse(dataOf(cloud, 'workflow-controller-configmap').artifactRepository).s3.useSDKCreds).toBe(true);
  });

  test("the UI signs with a random secret, in place of the store's key", () => {
    expect(envOf(cloud, 'ml-pipeline-ui').TENSORBOARD_PROXY_SIGNING_SECRET).toBe('ml-pipeline-ui-signing/secret');
    expect(cloud.source.credentials.map(({ name }) => name)).toContain('ml-pipeline-ui-signing');
  });

  test("only the API server and the UI have the role for the whole bucket, and a profile's account has its own", () => {
    const roles = cloud.objects.flatMap(({ kind, metadata: { namespace, name, annotations } }) => {
      const arn = annotations?.['eks.amazonaws.com/role-arn'];
      return arn ? `${kind}/${namespace}/${name} ${arn.split('/')[1]}` : [];
    });
    expect(roles.sort()).toEqual([
      'ServiceAccount/kubeflow/ml-pipeline all',
      'ServiceAccount/kubeflow/ml-pipeline-ui all',
      'ServiceAccount/vision/default-editor vision',
    ]);
  });

  test('a note names the profiles that have no role', () => {
    expect(cloud.source.notes).toMatchObject([{ message: expect.stringContaining('have none: speech.') }]);
  });
});

describe('with database.tls', () => {
  const mainOf = (name: string) => cloud.get(`Deployment/kubeflow/${name}`).spec.template.spec.containers[0];

  test("the API server demands TLS, and trusts the company's authority", () => {
    expect(envOf(cloud, 'ml-pipeline').DBCONFIG_MYSQLCONFIG_EXTRAPARAMS).toBe('{"tls":"true"}');
    expect(envOf(cloud, 'ml-pipeline').SSL_CERT_DIR).toContain('trusted-ca');
  });

  test("ML Metadata reads the file that its init container writes, and trusts only the company's authority", () => {
    const name = 'metadata-grpc-deployment';
    const { command, volumeMounts } = cloud.get(`Deployment/kubeflow/${name}`).spec.template.spec.initContainers.at(-1);
    expect(volumeMounts).toEqual([{ name: 'connection', mountPath: command.at(-1) }]);
    expect(mainOf(name).args).toContain(`--metadata_store_server_config_file=${command.at(-1)}/server.textproto`);
    expect(mainOf(name).volumeMounts).toMatchObject([...volumeMounts, { mountPath: '/etc/trusted-ca' }]);
    expect(envOf(cloud, name).SSL_CERT_FILE).toBe('/etc/trusted-ca/ca.crt');
  });

  test('Katib keeps its built-in server', () => {
    expect(envOf(cloud, 'katib-db-manager').DB_PASSWORD).toBe('katib-mysql-secrets/MYSQL_ROOT_PASSWORD');
  });
});

test('only a recorded run loses its Workflow, and no step is cached while artifacts are swept', () => {
  const [kept, swept] = [{}, { keepArtifacts: '30d' }].map((storage) => bundleOf({ preset: 'pipelines', storage }));
  expect(kept!.get('ConfigMap/kubeflow/workflow-controller-configmap').data.workflowDefaults).not.toContain('ttl');
  expect(kept!.env('Deployment/kubeflow/ml-pipeline-persistenceagent').TTL_SECONDS_AFTER_WORKFLOW_FINISH).toBe('3600');
  expect([kept, swept].map((it) => it!.env('Deployment/kubeflow/ml-pipeline').CACHEENABLED)).toEqual([
    undefined,
    'false',
  ]);
});
