// The backup's program with its own rights, on a real API server, MySQL and SeaweedFS. test/programs/backup.test.ts has the rest.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMPONENT_LABEL } from '../../synth/model/source';
import { bundleOf } from '../support/bundle';
import { coreWith } from '../support/core';
import { MySqlServer } from '../tools/mysql/server';
import { fill, get, put, remove, type StoreCall } from '../tools/pipelines/client';
import { admin } from '../tools/pipelines/hook';
import { Store } from '../tools/pipelines/store';
import type { Live } from './harness/api';
import { ControlPlane } from './harness/control-plane';
import { unpackProgram } from './harness/own-program';
import { eventually, freePorts, type Result, type Running } from './harness/processes';

jest.setTimeout(240_000);

const backup = { endpoint: 'https://s3.example.com', bucket: 'backups', secret: 'backup' };
const bundle = bundleOf({
  ...coreWith('pipelines', 'katib', 'trainer'),
  profiles: [{ name: 'team', owner: 'user@example.com', mlflow: true }],
  backup,
});
const PROFILE = { 'app.kubernetes.io/part-of': 'kubeflow-profile' };
const KEYS = ['private-artifacts/team/a b+c%2F#?.txt', 'private-artifacts/team/é😀/&<x>'];
const TEXT = "it's \\ é😀";
/** The program may hold this much, and the artifacts are larger. */
const MOST_MEGABYTES = 120;

let plane: ControlPlane;
let store: Store;
let database: MySqlServer;
let settings: Live;
let volume: string;
const helpers: Running[] = [];

const s3 = (...calls: StoreCall[]) => store.s3(admin)(...calls);
const inBucket = (Bucket: string, [operation, args]: StoreCall): StoreCall => [operation, { ...args, Bucket }];
const stored = async (Prefix = ''): Promise<string[]> =>
  (await s3(['list_objects_v2', { Bucket: 'backups', Prefix }]))[0].Contents?.map(({ Key }: Live) => Key) ?? [];
const told = async (key: string): Promise<string> =>
  (await plane.api.get('/api/v1/namespaces/kubeflow/configmaps/kubeflow-backups')).data[key];
const sqlite = async (sql: string) => {
  const program =
    'import sqlite3, sys; print(sqlite3.connect(sys.argv[1], isolation_level=None).execute(sys.argv[2]).fetchall())';
  return (await plane.spawn('python3', ['-c', program, join(volume, 'mlflow.db'), sql]).result).output.trim();
};

async function task(args: string[], changes = {}): Promise<Result> {
  const { folder, env } = await unpackProgram(plane, bundle, 'kubeflow/kubeflow-backup', { ...settings, ...changes });
  const command = [`--data=${MOST_MEGABYTES * 2 ** 20}`, 'python3', join(folder, 'backup.py'), ...args];
  return plane.spawn('prlimit', command, { env: { ...env, ...admin } }).result;
}

async function backUp(changes = {}): Promise<string> {
  const { status, output } = await task(['backup'], changes);
  if (status !== 0) throw new Error(output);
  return /Made (\S+)/.exec(output)![1]!;
}

const object = (type: string, name: string, more: Live = {}) => ({
  apiVersion: type.replace(/\/\w+$/, ''),
  kind: type.split('/').at(-1)!,
  ...more,
  metadata: { name, namespace: 'team', ...more.metadata },
});
const secret = object('v1/Secret', 'own', { stringData: { word: TEXT } });
const service = object('v1/Service', 'own', { spec: { ports: [{ port: 80 }] } });
const binding = object('rbac.authorization.k8s.io/v1/RoleBinding', 'guest', {
  roleRef: { kind: 'ClusterRole', name: 'kubeflow-edit' },
  subjects: [{ kind: 'User', name: 'guest@example.com' }],
});
const job = object('trainer.kubeflow.org/v1alpha1/TrainJob', 'ended', { spec: { runtimeRef: { name: 'torch' } } });
const recurring = object('kubeflow.org/v1beta1/ScheduledWorkflow', 'nightly', {
  spec: { enabled: true },
  status: { trigger: { lastWorkflowIndex: 7 } },
});
const experiment = object('kubeflow.org/v1beta1/Experiment', 'tuning', { spec: {} });
const trial = object('kubeflow.org/v1beta1/Trial', 'tuning-1', { spec: { runSpec: { kind: 'Job', spec: {} } } });
const ownProfile = { apiVersion: 'kubeflow.org/v1', kind: 'Profile', metadata: { name: 'team' }, spec: {} };
const made = [ownProfile, secret, service, binding, job, recurring, experiment, trial];
const notCopied = [
  object('v1/Secret', 'of-the-system', { metadata: { namespace: 'kubeflow' } }),
  object('v1/ConfigMap', 'of-the-bundle', { metadata: { labels: { 'kubeflow-cdk8s/instance': 'kubeflow' } } }),
  object('v1/ConfigMap', 'of-a-controller', {
    metadata: { ownerReferences: [{ apiVersion: 'v1', kind: 'Pod', name: 'a', uid: 'a' }] },
  }),
];
const live = async (manifest: Live) => plane.api.get(await plane.api.pathOf(manifest));

async function startServers(): Promise<void> {
  const [files, pipes] = ['files', 'pipes'].map((name) => join(plane.folder, name)) as [string, string];
  volume = join(plane.folder, 'mlflow');
  for (const folder of [files, pipes, join(volume, 'artifacts/0')]) mkdirSync(folder, { recursive: true });
  store = new Store('weed', bundle.get('Deployment/kubeflow/seaweedfs'), files);
  database = new MySqlServer(bundle.get('Deployment/kubeflow/mysql').spec.template.spec.containers[0], plane.folder);
  await Promise.all([store.start(), database.start()]);

  const [port] = await freePorts(1);
  const tracking = await unpackProgram(plane, bundle, 'team/kf-mlflow-data', { address: ['127.0.0.1', port], volume });
  const { folder } = await unpackProgram(plane, bundle, 'kubeflow/kubeflow-backup');
  const client = [
    join(folder, 'database.sh'),
    pipes,
    'mlpipeline metadb',
    '--host=127.0.0.1',
    `--port=${database.port}`,
  ];
  helpers.push(
    plane.spawn('python3', [join(tracking.folder, 'data.py')]),
    plane.spawn('sh', client, { env: { MYSQL_USER: 'root', MYSQL_PWD: 'RootPassword1' } }),
  );
  const at = (bucket: string) => ({ endpoint: store.url('s3'), bucket, region: 'us-east-1', key: Object.keys(admin) });
  settings = {
    target: at('backups'),
    store: at('mlpipeline'),
    databases: { 'pipelines.sql': pipes },
    tracking: { 'mlflow-team.tar': { url: `http://127.0.0.1:${port}/data`, mostBytes: 1e9 } },
  };
}

beforeAll(async () => {
  plane = await ControlPlane.start({ controllers: false });
  await plane.api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'kubeflow' } });
  await plane.api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'team', labels: PROFILE } });
  const needed = ({ kind, metadata }: Live) =>
    /^(CustomResourceDefinition|ValidatingAdmission)/.test(kind) ||
    (metadata.labels[COMPONENT_LABEL] === 'backup' && /Role|Account/.test(kind));
  for (const manifest of bundle.objects.filter(needed)) await plane.api.create(manifest);
  await startServers();

  for (const manifest of [...made.slice(0, -1), ...notCopied]) await plane.api.create(manifest);
  const { apiVersion, kind, metadata } = await live(experiment);
  const ownerReferences = [{ apiVersion, kind, name: metadata.name, uid: metadata.uid }];
  await plane.api.create({ ...trial, metadata: { ...trial.metadata, ownerReferences } });
  for (const it of [experiment, trial]) {
    await plane.api.patch(`${await plane.api.pathOf(it)}/status`, {
      status: { completionTime: '2026-01-01T00:00:00Z' },
    });
  }
  const { uid } = (await live(recurring)).metadata;
  await database.query(`CREATE DATABASE mlpipeline; CREATE DATABASE metadb; USE mlpipeline;
    CREATE TABLE jobs (UUID text, name text CHARSET utf8mb4, data blob); INSERT INTO jobs VALUES ('${uid}', ${JSON.stringify(TEXT)}, x'00ff0d0a');
    CREATE TABLE run_details (JobUUID text); INSERT INTO run_details VALUES ('${uid}');
    CREATE TABLE resource_references (ResourceUUID text, ReferenceUUID text, Payload text);
    INSERT INTO resource_references VALUES ('run', '${uid}', 'of ${uid}');`);
  await s3(['create_bucket', { Bucket: 'backups' }], ...KEYS.map(put));
  for (const sql of ['CREATE TABLE runs (name)', "INSERT INTO runs VALUES ('kept')"]) await sqlite(sql);
  writeFileSync(join(volume, 'artifacts/0/é.txt'), TEXT);
});

afterAll(async () => {
  for (const helper of helpers) helper.kill();
  await Promise.all([store?.stop(), database?.stop()]);
  await plane?.stop();
});

describe('after all is lost', () => {
  let name: string;
  let before: Live;

  beforeAll(async () => {
    name = await backUp();
    before = await live(recurring);
    for (const manifest of [...made, ...notCopied]) await plane.api.delete(await plane.api.pathOf(manifest));
    await database.query('DROP DATABASE metadb; DELETE FROM mlpipeline.jobs; CREATE TABLE mlpipeline.later (a int)');
    await s3(...KEYS.map(remove));
    await sqlite("UPDATE runs SET name = 'later'");
    rmSync(join(volume, 'artifacts'), { recursive: true });
  });

  test('the check lists the backup and says what it replaces, and changes nothing', async () => {
    expect(await task(['check', name])).toMatchObject({ status: 0 });
    expect(await told('list')).toMatch(new RegExp(`^${name}  [\\d.]+ MiB, of version [\\d.]+$`));
    expect(await told('plan')).toContain('REPLACES mlpipeline and metadb on mysql');
    expect([await live(secret), await sqlite('SELECT * FROM runs')]).toEqual([undefined, "[('later',)]"]);
  });

  test.each(['once', 'a second time'])(
    'a restore, %s, brings back the data, and a recurring run under its new UID',
    async () => {
      expect(await task(['restore', name])).toMatchObject({ status: 0 });
      expect(await told('faults')).toBe('');
      expect(await s3(...KEYS.map(get))).toEqual(KEYS.map((key) => `in ${key}`));
      expect([await sqlite('SELECT * FROM runs'), readFileSync(join(volume, 'artifacts/0/é.txt'), 'utf8')]).toEqual([
        "[('kept',)]",
        TEXT,
      ]);

      const { metadata, spec, status } = await live(recurring);
      expect([metadata.uid === before.metadata.uid, spec, status]).toEqual([
        false,
        before.spec,
        { trigger: { lastWorkflowIndex: 1007 } },
      ]);
      const rows = `USE mlpipeline; SELECT UUID, JobUUID, name = ${JSON.stringify(TEXT)}, HEX(data), ReferenceUUID, Payload FROM jobs, run_details, resource_references; SHOW TABLES LIKE 'later'`;
      expect(await database.query(rows)).toBe(
        [metadata.uid, metadata.uid, 1, '00FF0D0A', metadata.uid, `of ${metadata.uid}`].join('\t'),
      );
    },
  );

  test('what people made is back, and nothing else', async () => {
    expect(await Promise.all(made.map(async (it) => (await live(it))?.kind))).toEqual(made.map(({ kind }) => kind));
    expect(Buffer.from((await live(secret)).data.word, 'base64').toString()).toBe(TEXT);
    expect(await Promise.all(notCopied.map(live))).toEqual(notCopied.map(() => undefined));
  });

  test('no work that has ended begins again, and a trial has its result and its experiment', async () => {
    const { metadata, spec, status } = await live(trial);
    expect([(await live(job)).spec.suspend, spec.runSpec.spec.suspend]).toEqual([true, true]);
    expect([metadata.ownerReferences[0].uid, status]).toEqual([
      (await live(experiment)).metadata.uid,
      (await live(experiment)).status,
    ]);
    expect(status.completionTime).toBeDefined();
  });

  test.each<[string, string, (key: string) => StoreCall, RegExp]>([
    ['without its contents', 'contents.json', remove, /is cut short, or still under way/],
    ['without a piece', 'pipelines.sql.gz.000000', remove, /is cut short: .*pipelines.sql.gz.000000 is missing/],
    ['with a piece that is something else', 'artifacts.tar.gz.000000', put, /cut short or damaged in artifacts.tar/],
    [
      'with an empty piece',
      'objects.jsonl.gz.000000',
      (Key) => ['put_object', { Key }],
      /objects.jsonl has 0 of \d+ bytes/,
    ],
  ])('a backup %s is refused', async (_, file, harm, message) => {
    const harmed = await backUp();
    await s3(inBucket('backups', harm(`kubeflow/${harmed}/${file}`)));
    expect(await task(['check', harmed])).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  });

  test.each(['check', 'restore'])(
    '%s refuses a backup of a newer version, and a name that the store lacks',
    async (verb) => {
      expect((await task([verb, name], { version: '0.2.10' })).stderr).toMatch(/and this is 0\.2\.10\. Upgrade first/);
      expect((await task([verb, 'none'])).stderr).toContain('The store has no backup none');
    },
  );
});

describe('old backups', () => {
  const OTHERS = 'kubeflow/20200101-000000-0ther000/contents.json';
  const names = async () => new Set((await stored()).map((key) => key.split('/')[1]));

  test.each([
    [
      'the database fails',
      () => database.query('DROP DATABASE metadb'),
      {},
      /Cannot copy pipelines.sql.*Unknown database/,
    ],
    [
      "a profile's MLflow is away",
      () => database.query('CREATE DATABASE metadb'),
      { tracking: { 'mlflow-team.tar': { url: 'http://127.0.0.1:1/data', mostBytes: 1 } } },
      /can be restored, but lacks mlflow-team.tar/,
    ],
  ])('stay when %s', async (_, prepare, changes, message) => {
    const before = await names();
    await prepare();
    expect(await task(['backup'], { keepMinutes: 0, ...changes })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
    expect([...(await names())]).toEqual(expect.arrayContaining([...before]));
  });

  test("go after a complete one, but for another cluster's", async () => {
    const Body = JSON.stringify({ version: '0.3.0', parts: {}, lacks: [] });
    await s3(['put_object', { Bucket: 'backups', Key: OTHERS, Body }]);
    const name = await backUp({ keepMinutes: 0 });
    expect(await names()).toEqual(new Set([OTHERS.split('/')[1], name]));
    expect((await told('list')).split('\n')).toHaveLength(2);
  });
});

test("in a store of one's own, the metadata names the new bucket, and an imported artifact stays as it is", async () => {
  const own = bundleOf({ preset: 'pipelines', backup, objectStore: { endpoint: backup.endpoint, bucket: 'outside' } });
  const { moving } = JSON.parse(own.get('ConfigMap/kubeflow/kubeflow-backup').data['settings.json']);
  await database.query(`USE metadb; CREATE TABLE Artifact (id int, uri text); CREATE TABLE ArtifactProperty (artifact_id int, name text);
    INSERT INTO Artifact VALUES (1, 'minio://mlpipeline/a'), (2, 'gs://other/b');
    INSERT INTO ArtifactProperty VALUES (1, 'store_session_info'), (2, 'store_session_info')`);
  expect(await task(['restore', await backUp()], { moving })).toMatchObject({ status: 0 });
  const rows = await database.query('USE metadb; SELECT uri FROM Artifact; SELECT artifact_id FROM ArtifactProperty');
  expect(rows.split('\n')).toEqual(['s3://outside/a', 'gs://other/b', '2']);
});

test('an object that is refused, or makes no sense, is named and holds up no other', async () => {
  const objects = [
    { ...recurring, metadata: { name: 'odd', namespace: 'team' }, status: { trigger: 'text' } },
    object('v1/Service', 'public', { spec: { type: 'NodePort', ports: [{ port: 80 }] } }),
  ];
  for (const it of objects) await plane.api.create(it);
  const name = await backUp();
  for (const it of [...objects, job]) await plane.api.delete(await plane.api.pathOf(it));
  expect(await task(['restore', name])).toMatchObject({ status: 0 });
  expect(await told('faults')).toMatch(/^Service team\/public: .*past the login.*\nScheduledWorkflow team\/odd: /);
  expect(await live(job)).toBeDefined();
});

test('artifacts that are larger than its memory go there and back, one of them in several parts', async () => {
  const keys = Array.from({ length: MOST_MEGABYTES / 5 + 2 }, (_, index) => `large/${index}`);
  const Body = 'x'.repeat(17 * 2 ** 20) + 'end';
  await s3(...keys.map(fill), ['put_object', { Bucket: 'mlpipeline', Key: 'large/one', Body }]);
  const name = await backUp();
  expect((await stored(`kubeflow/${name}/artifacts`)).length).toBeGreaterThan(5);

  await s3(['create_bucket', { Bucket: 'outside' }]);
  expect(await task(['restore', name], { store: { ...settings.store, bucket: 'outside' } })).toMatchObject({
    status: 0,
  });
  const tags = async (Bucket: string) =>
    (await s3(['list_objects_v2', { Bucket, Prefix: 'large/' }]))[0].Contents.map(({ Key, Size }: Live) => [Key, Size]);
  expect(await tags('outside')).toEqual(await tags('mlpipeline'));
  expect((await s3(inBucket('outside', get('large/one'))))[0] === Body).toBe(true);
});

test('its account makes nothing outside the profiles, and changes no Secret', async () => {
  const env = { KUBECONFIG: await plane.kubeconfigFor('kubeflow', 'kubeflow-backup') };
  const refusal = async (command: string) => (await plane.kubectl(command.split(' '), { env })).stderr;
  await eventually('the policy', async () =>
    (await refusal('create rolebinding a -n kubeflow --clusterrole=admin --dry-run=server')).includes(
      'only in profiles',
    ),
  );
  expect(await refusal('delete secret own -n team')).toContain('forbidden');
});
