import { join } from 'node:path';
import { start } from '../../cluster/harness/processes';
import type { Loose } from '../../support/bundle';
import { keyIn } from './client';
import { admin, FOLDER, type Hook, hookEnv, KEYLESS, named, namesOf, repositoryIn, SECRET } from './hook';
import { Profile, secretWith, user } from './profile';
import { GET_POLICY, PUT_POLICY, RecordingStore } from './recording-store';

const store = new RecordingStore();
let hook: Hook;
beforeAll(async () => {
  hook = await store.builtIn();
});

test.each(['', 'false', 'True'])('a namespace whose label is %j gets nothing', async (label) => {
  const metadata = { labels: { 'pipelines.kubeflow.org/enabled': label } };
  expect(await hook.ask('lab', [], { metadata })).toEqual({ code: 200, body: { attachments: [] } });
  expect(store.calls).toEqual([]);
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

  expect(store.callNames()).toEqual([
    'ListAccessKeys',
    'GET /mlpipeline?lifecycle=',
    'CreateAccessKey',
    'PutUserPolicy',
    GET_POLICY,
    PUT_POLICY,
  ]);
  const policy = JSON.parse(store.userPolicy);
  expect(policy.Statement[0].Resource).toEqual(
    ['private-artifacts/lab', 'private/lab'].map((path) => `arn:aws:s3:::mlpipeline/${path}/*`),
  );
});

test('a settled profile keeps its Secret as it is, and changes nothing in the store', async () => {
  const objects = await hook.wanted('lab');
  named(objects, SECRET).data.own = 'b3du';
  store.calls = [];
  const { body } = await hook.ask('lab', objects);
  expect(body.attachments).toHaveLength(4);
  expect(body.attachments).toEqual(expect.arrayContaining(objects));
  expect(store.callNames()).toEqual(['ListAccessKeys', GET_POLICY, 'GetUserPolicy']);
});

describe('a profile whose key has other rights', () => {
  let objects: Loose[];
  let rights: string;
  beforeEach(async () => {
    objects = await hook.wanted('lab');
    [rights, store.userPolicy, store.calls] = [store.userPolicy, '{"Statement": []}', []];
  });

  test("keeps the key, and gets its namespace's rights", async () => {
    expect(await hook.wanted('lab', objects)).toEqual(expect.arrayContaining(objects));
    expect([store.callNames(), store.userPolicy]).toEqual([
      ['ListAccessKeys', GET_POLICY, 'GetUserPolicy', 'PutUserPolicy'],
      rights,
    ]);
  });

  test('is asked about again if the store fails', async () => {
    store.failing = ['PutUserPolicy'];
    expect((await hook.ask('lab', objects)).body).toMatchObject({ attachments: objects, resyncAfterSeconds: 10 });
  });

  test('keeps its Secret if the store does not know it, and the log names the remedy', async () => {
    [store.failing, store.errorCode] = [['GetUserPolicy', 'PutUserPolicy'], 'NoSuchEntity'];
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
  store.bucketPolicy = JSON.stringify({ Statement: [own] });
  await hook.wanted('lab');
  await hook.wanted('other');
  const [first, ...added] = JSON.parse(store.bucketPolicy).Statement;
  expect([first, added.length]).toEqual([own, 3]);
});

test('an answer has no status, which a Namespace would drop', async () => {
  expect(Object.keys((await hook.ask('lab')).body)).toEqual(['attachments', 'annotations', 'resyncAfterSeconds']);
});

test.each(['kubeflow-admin', 'anonymous'])('the namespace %s is refused before the store is called', async (name) => {
  expect(await hook.ask(name)).toEqual({ code: 500, body: { error: expect.stringContaining(`the name ${name}`) } });
  expect(store.calls).toEqual([]);
});

test.each(['ListAccessKeys', 'CreateAccessKey', 'PutUserPolicy', PUT_POLICY])(
  'if %s fails, a new profile gets all but its key, and is asked about again',
  async (action) => {
    store.failing = [action];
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
    store.calls = [];
    await lab.unbind('member').settle();
    expect([lab.key.accesskey, store.keys]).toEqual(['KEY2', ['KEY1', 'KEY2']]);
    expect(Math.round(lab.again / 60)).toBe(60);
    expect(store.callNames()).not.toContain('GET /mlpipeline?lifecycle=');

    lab.annotations[RETIRED] = JSON.stringify({ KEY1: '2020-01-01T00:00:00+00:00' });
    await lab.settle();
    expect([store.keys, lab.annotations, lab.again]).toEqual([
      ['KEY2'],
      { 'kubeflow-cdk8s/key-holders': '["User ada"]' },
      0,
    ]);
  });

  test.each([
    ['a viewer', 'kubeflow-view', user('bo')],
    ['an account of its own', 'own-role', account('trial')],
    ['such an account, named as a user', 'kubeflow-edit', user('system:serviceaccount:lab:trial')],
    ["the owner's second role", 'kubeflow-edit', user('ada')],
  ])('stays when %s goes', async (_, role, subject) => {
    await lab.bind('member', role, subject).settle();
    await lab.unbind('member').settle();
    expect([lab.key.accesskey, store.keys, lab.again]).toEqual(['KEY1', ['KEY1'], 0]);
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
    expect([namesOf((await lab.settle()).objects), store.keys]).toEqual([KEYLESS, ['KEY1']]);

    lab.annotations['kubeflow-cdk8s/revoke-keys'] = 'now';
    await lab.settle();
    expect(store.keys).toEqual([]);
    expect(hook.daemon.log()).toContain(`lab made its own Secret ${SECRET}, whose key is retired. Delete it.`);
  });

  test('outlasts a late question about the namespace as it was before it had one', async () => {
    await new Profile(hook, 'lab').ask();
    await lab.settle();
    expect([lab.key.accesskey, store.keys]).toEqual(['KEY1', ['KEY1', 'KEY2']]);
  });

  test('is replaced later if the store is down when a member goes', async () => {
    store.failing = ['ListAccessKeys'];
    expect((await lab.unbind('owner').settle()).key.accesskey).toBe('KEY1');
    store.failing = [];
    expect((await lab.settle()).key.accesskey).toBe('KEY2');
  });

  test('is left alone by a request that does not tell the members', async () => {
    const labels = { 'pipelines.kubeflow.org/enabled': 'true' };
    const object = { metadata: { name: 'lab', labels, annotations: lab.annotations } };
    expect((await hook.post(JSON.stringify({ object, attachments: {}, related: {} }))).code).toBe(500);
    expect(store.keys).toEqual(['KEY1']);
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
    store.lifecycle = ['private-artifacts'];
    await hook.wanted('lab');
    expect(store.callNames()).toContain('DELETE /mlpipeline?lifecycle=');
  });

  test.each([
    [['mine'], []],
    [['mine', 'private-artifacts'], ['PUT /mlpipeline?lifecycle=']],
  ])("leaves an administrator's rule, among %j", async (rules, writes) => {
    store.lifecycle = rules;
    await hook.wanted('lab');
    expect(store.callNames().filter((name) => /^(PUT|DELETE).*lifecycle/.test(name))).toEqual(writes);
  });

  test('does not keep a profile from its key when it fails, or is no number', async () => {
    store.failing = ['GET /mlpipeline?lifecycle='];
    expect(await hook.wanted('lab')).toHaveLength(4);
    expect(await (await store.builtIn({ ARTIFACT_RETENTION_DAYS: 'soon' })).wanted('lab')).toHaveLength(4);
  });
});

test('the cluster domain is in every address', async () => {
  const objects = await (await store.builtIn({ CLUSTER_DOMAIN: 'svc.corp.example' })).wanted('lab');
  expect(repositoryIn(objects).s3.endpoint).toBe('seaweedfs.kubeflow.svc.corp.example:9000');
  expect(JSON.stringify(objects)).not.toContain('cluster.local');
});

test("a default pipeline root holds each profile's folder", async () => {
  const objects = await (await store.builtIn({ KFP_DEFAULT_PIPELINE_ROOT: 'gs://other/' })).wanted('lab');
  expect(named(objects, 'kfp-launcher').data.defaultPipelineRoot).toBe('gs://other/private-artifacts/lab/v2/artifacts');
});
