import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { start } from '../../cluster/harness/processes';
import type { Loose } from '../../support/bundle';
import { keyIn } from './client';
import { admin, FOLDER, Hook, hookEnv, named, SECRET } from './hook';
import { Profile, secretWith, user } from './profile';

const KEYLESS = ['artifact-repositories', 'kfp-launcher', 'metadata-grpc-configmap'];

const GET_POLICY = 'GET /mlpipeline?policy=';
const PUT_POLICY = 'PUT /mlpipeline?policy=';

/** A store that records its calls, by IAM action or by method and path, and fails those named in `failing`. */
let calls: { name: string; body: string }[] = [];
let failing: string[] = [];
let errorCode = 'Broken';
let lifecycle: string[] = [];
let userPolicy = '';
let bucketPolicy = '';
let keys: string[] = [];
let serial = 0;
const store = createServer(async (request, reply) => {
  const body = await text(request);
  const form = new URLSearchParams(body);
  const name = form.get('Action') ?? `${request.method} ${request.url}`;
  calls.push({ name, body });
  if (failing.includes(name)) {
    reply.writeHead(500).end(`<Response><Error><Code>${errorCode}</Code></Error></Response>`);
    return;
  }
  if (name === 'PutUserPolicy') userPolicy = form.get('PolicyDocument')!;
  if (name === PUT_POLICY) bucketPolicy = body;
  if (name === 'CreateAccessKey') keys.push(`KEY${++serial}`);
  if (name === 'DeleteAccessKey') keys = keys.filter((key) => key !== form.get('AccessKeyId'));
  const ids = keys.map((key) => `<AccessKeyId>${key}</AccessKeyId>`);
  const result = (content: string) => `<Response><${name}Result>${content}</${name}Result></Response>`;
  const answers: Record<string, string> = {
    CreateAccessKey: result(`<AccessKey>${ids.at(-1)}<SecretAccessKey>NEWSECRET</SecretAccessKey></AccessKey>`),
    ListAccessKeys: result(
      `<AccessKeyMetadata>${ids.map((id) => `<member>${id}</member>`).join('')}</AccessKeyMetadata>`,
    ),
    DeleteAccessKey: result(''),
    PutUserPolicy: result(''),
    GetUserPolicy: result(`<PolicyDocument>${userPolicy}</PolicyDocument>`),
    [GET_POLICY]: bucketPolicy,
    'GET /mlpipeline?lifecycle=': `<LifecycleConfiguration>${lifecycle.map((id) => `<Rule><ID>${id}</ID><Status>Enabled</Status></Rule>`).join('')}</LifecycleConfiguration>`,
  };
  reply.end(answers[name]);
});

let url: string;
let hook: Hook;
const builtIn = (env = {}) => Hook.start({ AWS_ENDPOINT_URL: url, S3_ENDPOINT_URL: url, ...env });
const callNames = () => calls.map(({ name }) => name);
const namesOf = (objects: Loose[]) => objects.map(({ metadata }) => metadata.name).sort();
const repositoryIn = (objects: Loose[]) =>
  JSON.parse(named(objects, 'artifact-repositories').data['default-namespaced']);

beforeAll(async () => {
  await once(store.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${(store.address() as AddressInfo).port}`;
  hook = await builtIn();
});
beforeEach(() => {
  [calls, failing, errorCode, lifecycle, keys, serial] = [[], [], 'Broken', [], [], 0];
  userPolicy = bucketPolicy = '{"Statement": []}';
});
afterAll(async () => {
  await Hook.stopAll();
  store.close();
});

test.each(['', 'false', 'True'])('a namespace whose label is %j gets nothing', async (label) => {
  const metadata = { labels: { 'pipelines.kubeflow.org/enabled': label } };
  expect(await hook.ask('lab', [], { metadata })).toEqual({ code: 200, body: { attachments: [] } });
  expect(calls).toEqual([]);
});

test('a new profile gets a key of its own, and the addresses of its folder and of the metadata store', async () => {
  const objects = await hook.wanted('lab');
  expect(namesOf(objects)).toEqual([...KEYLESS, SECRET]);
  expect(objects.map(({ metadata }: Loose) => metadata.namespace)).toEqual(['lab', 'lab', 'lab', 'lab']);
  expect(keyIn(named(objects, SECRET))).toEqual({ accesskey: 'KEY1', secretkey: 'NEWSECRET' });
  expect(named(objects, 'kfp-launcher').data).toEqual({
    defaultPipelineRoot: 'minio://mlpipeline/private-artifacts/lab/v2/artifacts',
    clusterDomain: '.svc.cluster.local',
  });
  expect(named(objects, 'metadata-grpc-configmap').data.METADATA_GRPC_SERVICE_HOST).toBe(
    'metadata-grpc-service.kubeflow',
  );
  expect(repositoryIn(objects).s3).toMatchObject({
    endpoint: 'seaweedfs.kubeflow.svc.cluster.local:9000',
    insecure: true,
    keyFormat: expect.stringMatching(/^private-artifacts\/lab\/{{workflow.name}}\/.*\/{{pod.name}}$/),
  });

  expect(callNames()).toEqual([
    'ListAccessKeys',
    'GET /mlpipeline?lifecycle=',
    'CreateAccessKey',
    'PutUserPolicy',
    GET_POLICY,
    PUT_POLICY,
  ]);
  const policy = JSON.parse(userPolicy);
  expect(policy.Statement[0].Resource).toEqual(
    ['private-artifacts/lab', 'private/lab'].map((path) => `arn:aws:s3:::mlpipeline/${path}/*`),
  );
});

test('a settled profile keeps its Secret as it is, and changes nothing in the store', async () => {
  const objects = await hook.wanted('lab');
  named(objects, SECRET).data.own = 'b3du';
  calls = [];
  const { body } = await hook.ask('lab', objects);
  expect(body.attachments).toHaveLength(4);
  expect(body.attachments).toEqual(expect.arrayContaining(objects));
  expect(callNames()).toEqual(['ListAccessKeys', GET_POLICY, 'GetUserPolicy']);
});

describe('a profile whose key has other rights', () => {
  let objects: Loose[];
  let rights: string;
  beforeEach(async () => {
    objects = await hook.wanted('lab');
    [rights, userPolicy, calls] = [userPolicy, '{"Statement": []}', []];
  });

  test("keeps the key, and gets its namespace's rights", async () => {
    expect(await hook.wanted('lab', objects)).toEqual(expect.arrayContaining(objects));
    expect([callNames(), userPolicy]).toEqual([
      ['ListAccessKeys', GET_POLICY, 'GetUserPolicy', 'PutUserPolicy'],
      rights,
    ]);
  });

  test('is asked about again if the store fails', async () => {
    failing = ['PutUserPolicy'];
    expect((await hook.ask('lab', objects)).body).toMatchObject({ attachments: objects, resyncAfterSeconds: 10 });
  });

  test('keeps its Secret if the store does not know it, and the log names the remedy', async () => {
    [failing, errorCode] = [['GetUserPolicy', 'PutUserPolicy'], 'NoSuchEntity'];
    expect(await hook.wanted('lab', objects)).toEqual(expect.arrayContaining(objects));
    expect(hook.daemon.log()).toContain(`The store does not know lab. Delete its Secret ${SECRET}`);
  });
});

test("an administrator's statements in the bucket's policy stay", async () => {
  const own = {
    Effect: 'Deny',
    Principal: '*',
    Action: 's3:DeleteObject',
    Resource: 'arn:aws:s3:::mlpipeline/shared/*',
  };
  bucketPolicy = JSON.stringify({ Statement: [own] });
  await hook.wanted('lab');
  await hook.wanted('other');
  const [first, ...added] = JSON.parse(bucketPolicy).Statement;
  expect([first, added.length]).toEqual([own, 3]);
});

test('an answer has no status, which a Namespace would drop', async () => {
  expect(Object.keys((await hook.ask('lab')).body)).toEqual(['attachments', 'annotations', 'resyncAfterSeconds']);
});

test.each(['kubeflow-admin', 'anonymous'])('the namespace %s is refused before the store is called', async (name) => {
  expect(await hook.ask(name)).toEqual({ code: 500, body: { error: expect.stringContaining(`the name ${name}`) } });
  expect(calls).toEqual([]);
});

test.each(['ListAccessKeys', 'CreateAccessKey', 'PutUserPolicy', PUT_POLICY])(
  'if %s fails, a new profile gets all but its key, and is asked about again',
  async (action) => {
    failing = [action];
    const { objects, annotations, again } = await new Profile(hook, 'unlucky').settle();
    expect([namesOf(objects), annotations, again]).toEqual([KEYLESS, {}, 10]);
    expect(hook.daemon.log()).toMatch(/the key of unlucky: .*Broken/);
  },
);

describe("a profile's key", () => {
  const account = (name: string, namespace?: string) => ({ kind: 'ServiceAccount', name, namespace });
  const RETIRED = 'kubeflow-cdk8s/retired-keys';
  let lab: Profile;
  beforeEach(async () => {
    lab = await new Profile(hook, 'lab').bind('owner', 'kubeflow-admin', user('ada')).settle();
  });

  test.each([
    ['an editor', 'kubeflow-edit', user('bo')],
    ['a group', 'kubeflow-admin', { kind: 'Group', name: 'ml' }],
    ["another namespace's account", 'own-role', account('runner', 'ci')],
  ])('stays when %s comes, and is replaced when it goes, with an hour of grace', async (_, role, subject) => {
    expect((await lab.bind('member', role, subject).settle()).key.accesskey).toBe('KEY1');
    calls = [];
    await lab.unbind('member').settle();
    expect([lab.key.accesskey, keys]).toEqual(['KEY2', ['KEY1', 'KEY2']]);
    expect(Math.round(lab.again / 60)).toBe(60);
    expect(callNames()).not.toContain('GET /mlpipeline?lifecycle=');

    lab.annotations[RETIRED] = JSON.stringify({ KEY1: '2020-01-01T00:00:00+00:00' });
    await lab.settle();
    expect([keys, lab.annotations, lab.again]).toEqual([['KEY2'], { 'kubeflow-cdk8s/key-holders': '["User ada"]' }, 0]);
  });

  test.each([
    ['a viewer', 'kubeflow-view', user('bo')],
    ['an account of its own', 'own-role', account('trial')],
    ['such an account, named as a user', 'kubeflow-edit', user('system:serviceaccount:lab:trial')],
    ["the owner's second role", 'kubeflow-edit', user('ada')],
  ])('stays when %s goes', async (_, role, subject) => {
    await lab.bind('member', role, subject).settle();
    await lab.unbind('member').settle();
    expect([lab.key.accesskey, keys, lab.again]).toEqual(['KEY1', ['KEY1'], 0]);
  });

  test('is replaced when a member may only view', async () => {
    await lab.unbind('owner').bind('owner', 'kubeflow-view', user('ada')).settle();
    expect(lab.key.accesskey).toBe('KEY2');
  });

  test('is retired with all earlier ones, and no later removal puts a deadline off', async () => {
    lab.objects = [];
    await lab.bind('member', 'kubeflow-edit', user('bo')).settle();
    await lab.unbind('member').settle();
    expect(Object.keys(JSON.parse(lab.annotations[RETIRED]))).toEqual(['KEY1', 'KEY2']);
    const soon = new Date(Date.now() + 600_000).toISOString();
    lab.annotations[RETIRED] = JSON.stringify({ KEY1: soon, KEY2: soon });
    await lab.unbind('owner').settle();
    expect([lab.key.accesskey, Math.round(lab.again / 60)]).toEqual(['KEY4', 10]);
  });

  test('is retired although a member has changed the Secret, and one from elsewhere stays in it', async () => {
    Object.assign(named(lab.objects, SECRET), secretWith({ accesskey: 'OWN', secretkey: 'own' }, 'lab'));
    await lab.unbind('owner').settle();
    expect([lab.key.accesskey, Object.keys(JSON.parse(lab.annotations[RETIRED]))]).toEqual(['OWN', ['KEY1']]);
  });

  test('stays at an upgrade, also in a Secret that was restored from a backup', async () => {
    lab.annotations = {};
    expect((await lab.settle()).key.accesskey).toBe('KEY1');
    lab.others.push(named(lab.objects, SECRET));
    [lab.annotations, lab.objects] = [{}, []];
    expect([namesOf((await lab.settle()).objects), keys]).toEqual([KEYLESS, ['KEY1']]);

    lab.annotations['kubeflow-cdk8s/revoke-keys'] = 'now';
    await lab.settle();
    expect(keys).toEqual([]);
    expect(hook.daemon.log()).toContain(`lab made its own Secret ${SECRET}, whose key is retired. Delete it.`);
  });

  test('outlasts a late question about the namespace as it was before it had one', async () => {
    await new Profile(hook, 'lab').ask();
    await lab.settle();
    expect([lab.key.accesskey, keys]).toEqual(['KEY1', ['KEY1', 'KEY2']]);
  });

  test('is replaced later if the store is down when a member goes', async () => {
    failing = ['ListAccessKeys'];
    expect((await lab.unbind('owner').settle()).key.accesskey).toBe('KEY1');
    failing = [];
    expect((await lab.settle()).key.accesskey).toBe('KEY2');
  });

  test('is left alone by a request that does not tell the members', async () => {
    const labels = { 'pipelines.kubeflow.org/enabled': 'true' };
    const object = { metadata: { name: 'lab', labels, annotations: lab.annotations } };
    expect((await hook.post(JSON.stringify({ object, attachments: {}, related: {} }))).code).toBe(500);
    expect(keys).toEqual(['KEY1']);
  });
});

test.each(['', '{', '[]', '{"object": {}}'])('the request %j gets an error, not an empty list', async (request) => {
  expect(await hook.post(request)).toEqual({ code: 500, body: { error: expect.any(String) } });
});

test('the log holds no key and no stack trace', async () => {
  await hook.wanted('logged', await hook.wanted('logged'));
  await hook.post('{');
  expect(hook.daemon.log()).toContain('Gave logged a key.');
  expect(hook.daemon.log()).not.toMatch(new RegExp(`NEWSECRET|${btoa('NEWSECRET')}|${admin.secretkey}|Traceback`));
});

test('a missing setting stops the hook, and is named', async () => {
  const { status, stderr } = await start('python3', [join(FOLDER, 'profile-hook/sync.py')], { env: hookEnv }).result;
  expect([status, stderr]).toEqual([1, 'Cannot start: AWS_ENDPOINT_URL is not set\n']);
});

describe('retention', () => {
  test('is removed when it is switched off', async () => {
    lifecycle = ['private-artifacts'];
    await hook.wanted('lab');
    expect(callNames()).toContain('DELETE /mlpipeline?lifecycle=');
  });

  test.each([
    [['mine'], []],
    [['mine', 'private-artifacts'], ['PUT /mlpipeline?lifecycle=']],
  ])("leaves an administrator's rule, among %j", async (rules, writes) => {
    lifecycle = rules;
    await hook.wanted('lab');
    expect(callNames().filter((name) => /^(PUT|DELETE).*lifecycle/.test(name))).toEqual(writes);
  });

  test('does not keep a profile from its key when it fails, or is no number', async () => {
    failing = ['GET /mlpipeline?lifecycle='];
    expect(await hook.wanted('lab')).toHaveLength(4);
    expect(await (await builtIn({ ARTIFACT_RETENTION_DAYS: 'soon' })).wanted('lab')).toHaveLength(4);
  });
});

test('the cluster domain is in every address', async () => {
  const objects = await (await builtIn({ CLUSTER_DOMAIN: 'svc.corp.example' })).wanted('lab');
  expect(repositoryIn(objects).s3.endpoint).toBe('seaweedfs.kubeflow.svc.corp.example:9000');
  expect(JSON.stringify(objects)).not.toContain('cluster.local');
});

test("a default pipeline root holds each profile's folder", async () => {
  const objects = await (await builtIn({ KFP_DEFAULT_PIPELINE_ROOT: 'gs://other/' })).wanted('lab');
  expect(named(objects, 'kfp-launcher').data.defaultPipelineRoot).toBe('gs://other/private-artifacts/lab/v2/artifacts');
});

describe("with the user's own store", () => {
  const keyOf = (name: string) => ({ accesskey: name, secretkey: `secret of ${name}` });
  const sources = { others: ['main', 'for-lab'].map((name) => secretWith(keyOf(name), 'kubeflow', name)) };
  const external = (env = {}) =>
    Hook.start({
      OBJECT_STORE_ENDPOINT: url,
      OBJECT_STORE_BUCKET: 'ml',
      AWS_REGION: 'eu-west-1',
      KEY_SECRETS: JSON.stringify({ lab: 'for-lab', early: 'not-there' }),
      ...env,
    });
  let own: Hook;
  beforeAll(async () => {
    own = await external({ ARTIFACT_RETENTION_DAYS: '30' });
  });

  test('a profile gets the key that the settings name for it, and the store is never called', async () => {
    const objects = await own.wanted('lab', [], sources);
    expect(keyIn(named(objects, SECRET))).toEqual(keyOf('for-lab'));
    expect(repositoryIn(objects).s3).toMatchObject({ endpoint: new URL(url).host, insecure: true });
    expect(calls).toEqual([]);
  });

  test('the key that all had is taken back, also from a profile that has no other', async () => {
    const single = await external({ KEY_SECRETS: '{"*": "main"}' });
    for (const name of ['lab', 'early', 'unlisted']) {
      const objects = await single.wanted(name, [], sources);
      expect(keyIn(named(objects, SECRET))).toEqual(keyOf('main'));
      const left = await own.wanted(name, objects, sources);
      expect(namesOf(left)).toEqual(KEYLESS);
      expect(await own.wanted(name, left, sources)).toHaveLength(name === 'lab' ? 4 : 3);
    }
    expect(own.daemon.log()).toContain('early gets no key: the Secret not-there has none.');
    expect(own.daemon.log()).toContain('unlisted gets no key: the settings name no objectStoreSecret for it.');
  });

  test('the launcher and Argo are told its scheme, host, bucket and region', async () => {
    const endpoint = url.replace('http:', 'https:');
    const objects = await (await external({ OBJECT_STORE_ENDPOINT: endpoint })).wanted('lab', [], sources);
    const { defaultPipelineRoot, providers } = named(objects, 'kfp-launcher').data;
    const provider = {
      default: { endpoint, region: 'eu-west-1', disableSSL: false, credentials: { secretRef: { secretName: SECRET } } },
    };
    expect(defaultPipelineRoot).toBe('s3://ml/private-artifacts/lab/v2/artifacts');
    expect(JSON.parse(providers)).toMatchObject({ s3: provider, minio: provider });
    expect(repositoryIn(objects).s3).toMatchObject({ bucket: 'ml', region: 'eu-west-1', insecure: false });
    expect(JSON.stringify(objects)).not.toContain('seaweedfs');
  });

  test('what was made for another store is removed, and then made anew', async () => {
    for (const [before, after] of [
      [hook, own],
      [own, hook],
    ]) {
      const left = await after.wanted('lab', await before.wanted('lab', [], sources), sources);
      expect(namesOf(left)).toEqual(['metadata-grpc-configmap']);
      const renewed = await after.wanted('lab', left, sources);
      expect(await after.wanted('lab', renewed, sources)).toHaveLength(4);
    }
  });

  test("without a key, everything uses the pod's own identity, and what was made for the key is replaced", async () => {
    const keyless = await external({ KEY_SECRETS: '' });
    const objects = await keyless.wanted('lab');
    expect(JSON.stringify(objects)).not.toContain(SECRET);
    expect(JSON.parse(named(objects, 'kfp-launcher').data.providers).s3.default.credentials).toEqual({ fromEnv: true });
    expect(repositoryIn(objects).s3.useSDKCreds).toBe(true);

    const left = await keyless.wanted('lab', await own.wanted('lab', [], sources));
    expect(namesOf(left)).toEqual(['metadata-grpc-configmap']);
  });

  test("an owner's edit stays until the key changes, which replaces only the Secret", async () => {
    const objects = await own.wanted('lab', [], sources);
    named(objects, SECRET).data = secretWith(keyOf('edited'), 'lab').data;
    expect(await own.wanted('lab', objects, sources)).toEqual(objects);
    const others = [secretWith(keyOf('rotated'), 'kubeflow', 'for-lab')];
    expect(namesOf(await own.wanted('lab', objects, { others }))).toEqual(KEYLESS);
  });
});

describe('what other components provide', () => {
  const folder = mkdtempSync(join(tmpdir(), 'provided-'));
  const podDefault = (desc: string) => ({
    apiVersion: 'kubeflow.org/v1alpha1',
    kind: 'PodDefault',
    metadata: { name: 'given' },
    spec: { desc },
  });
  const policies = (revision: string) =>
    Object.entries({ NetworkPolicy: 'networking.k8s.io/v1', AuthorizationPolicy: 'security.istio.io/v1' }).map(
      ([kind, apiVersion]) => ({ apiVersion, kind, metadata: { name: 'policy' }, spec: { revision } }),
    );
  const providing = (revision: string) => {
    const file = join(folder, revision);
    writeFileSync(file, JSON.stringify({ revision, objects: [podDefault(revision), ...policies(revision)] }));
    return builtIn({ PROVIDED_FILE: file });
  };
  let first: Hook;
  beforeAll(async () => {
    first = await providing('first');
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test('reaches each profile, which is asked about again until it is there', async () => {
    const { body } = await first.ask('lab');
    expect(named(body.attachments, 'given')).toMatchObject({ metadata: { namespace: 'lab' }, spec: { desc: 'first' } });
    expect(body.resyncAfterSeconds).toBe(60);
    const { body: settled } = await first.ask('lab', body.attachments);
    expect([named(settled.attachments, 'given'), settled.resyncAfterSeconds]).toEqual([
      named(body.attachments, 'given'),
      0,
    ]);
  });

  test('is replaced when it changes, but a policy is updated and never absent', async () => {
    const second = await providing('second');
    const left = await second.wanted('lab', await first.wanted('lab'));
    expect(namesOf(left)).toEqual([...KEYLESS, SECRET, 'policy', 'policy']);
    expect(left.filter(({ metadata }) => metadata.name === 'policy')).toMatchObject(policies('second'));
    expect(named(await second.wanted('lab', left), 'given').spec.desc).toBe('second');
  });

  test.each(['sync', 'customize'])("a pod with other settings than Metacontroller's refuses %s", async (path) => {
    const namespace = { metadata: { name: 'lab' } };
    const request = JSON.stringify({ object: namespace, parent: namespace });
    const codes = ['first', 'second'].map(async (revision) => (await first.post(request, `/${path}?${revision}`)).code);
    expect(await Promise.all(codes)).toEqual([200, 429]);
  });
});
