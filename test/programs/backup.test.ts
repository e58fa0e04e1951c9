import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { SettingsInput } from '../../config';
import { images } from '../../constructs/images';
import type { Live } from '../cluster/harness/api';
import { Authority } from '../cluster/harness/authority';
import { DATABASE_HOST, databaseLogin, startDatabase } from './company/database';
import { startStore, STORE_ENDPOINT, storeKey } from './company/store';
import { ADA, BO } from './front/site';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { describeWith } from './harness/programs';
import {
  API,
  post,
  programs as ofPipelines,
  type Run,
  RUN_TIMEOUT,
  settings as base,
  Site,
  upload,
} from './pipeline/site';

const programs = [...ofPipelines, 'mlflow'];
const { namespace } = ADA;
const OTHER_DATABASES = { 'katib-mysql': 'katib', 'model-registry-db': 'metadb' };

describeWith(programs, 'backups', () => {
  jest.setTimeout(RUN_TIMEOUT);
  const folder = mkdtempSync(join(tmpdir(), 'backup-'));
  let clusters = 0;
  let authority: Authority;
  let site: Site;
  let name: string;
  let run: Run;
  let result: string;
  let log: string;
  let experiment_id: string;
  let earlier: string[];

  /** Ends the cluster before, and installs in a new one. */
  async function newCluster(changes: SettingsInput = {}, schedule = '0 0 29 2 *'): Promise<void> {
    await site?.cluster.stop();
    const settings: SettingsInput = {
      ...base,
      components: { ...base.components, katib: true, 'model-registry': true },
      profiles: base.profiles!.map((it) => ({
        ...it,
        mlflow: it.name === namespace,
        ...(changes.objectStore && { objectStoreSecret: 'of-a-profile' }),
      })),
      trustedCa: { file: authority.root.certFile },
      backup: { endpoint: STORE_ENDPOINT, bucket: 'backups', secret: 'outside', schedule },
      ...changes,
    };
    const cluster = await Cluster.empty({ settings, programs, name: `backup-${++clusters}` });
    site = new Site(cluster);
    await startStore(cluster, authority, join(folder, 'store'), ['backups', 'artifacts']);
    if (changes.database) await startDatabase(cluster, authority);
    await cluster.api.apply(cluster.bundle.one('Namespace', 'kubeflow'));
    for (const [name, stringData] of Object.entries({
      outside: storeKey,
      'of-a-profile': storeKey,
      db: databaseLogin,
    })) {
      await cluster.api.create({
        apiVersion: 'v1',
        kind: 'Secret',
        metadata: { namespace: 'kubeflow', name },
        stringData,
      });
    }
    await cluster.install();
    await site.sessionOf(ADA);
    await site.sessionOf(BO);
  }

  async function installer(...flags: string[]): Promise<string> {
    const { plane, bundle } = site.cluster;
    const { status, output } = await plane.spawn('bash', [join(bundle.folder, 'install.sh'), '--timeout=300', ...flags])
      .result;
    if (status !== 0) throw new Error(output);
    return output;
  }
  async function inPod(prefix: string, ...argv: string[]): Promise<string> {
    const { status, stdout, output } = await (await site.cluster.container(prefix)).exec(argv);
    if (status !== 0) throw new Error(output);
    return stdout.trim();
  }
  const sql = (server: string, statements: string) =>
    inPod(
      `kubeflow/${server}`,
      'sh',
      '-c',
      'MYSQL_PWD=$MYSQL_ROOT_PASSWORD mysql -h 127.0.0.1 -u root -Ne "$0"',
      statements,
    );
  const tracking = (code: string) =>
    inPod(
      `${namespace}/kf-mlflow`,
      'python3',
      '-c',
      `import mlflow; mlflow.set_tracking_uri("http://127.0.0.1:5000"); ${code}`,
    );
  const recurringRuns = async (): Promise<Live[]> =>
    (await site.json(ADA, `${API}/runs?${new URLSearchParams({ experiment_id, page_size: '100' })}`)).runs ?? [];

  beforeAll(async () => {
    mkdirSync(join(folder, 'store'));
    authority = new Authority(folder);
    await newCluster({}, '* * * * *');
    run = await site.submit(ADA, 'kept');
    [result, log] = [await site.resultOf(run), await site.logPath(run, namespace)];

    const named = { display_name: 'recurring', namespace };
    ({ experiment_id } = await site.json(ADA, `${API}/experiments`, post(named)));
    const { pipeline_id } = await site.json(ADA, `${API}/pipelines/upload?${new URLSearchParams(named)}`, upload);
    const trigger = { periodic_schedule: { interval_second: 60 } };
    const recurring = { ...named, experiment_id, mode: 'ENABLE', max_concurrency: 1, no_catchup: true, trigger };
    await site.json(ADA, `${API}/recurringruns`, post({ ...recurring, pipeline_version_reference: { pipeline_id } }));

    await tracking('mlflow.start_run(run_name="kept"); mlflow.log_text("text", "a.txt")');
    for (const [server, database] of Object.entries(OTHER_DATABASES)) {
      await sql(server, `CREATE TABLE ${database}.kept AS SELECT '${server}' AS name`);
    }
    const containers = [
      { name: 'lab', image: `${images.mlflow.repository}:${images.mlflow.version}`, command: ['sleep', 'infinity'] },
    ];
    const { api } = site.cluster;
    await api.create({
      apiVersion: 'kubeflow.org/v1',
      kind: 'Profile',
      metadata: { name: 'unlisted' },
      spec: { owner: { kind: 'User', name: BO.user } },
    });
    await site.keyOf('unlisted');
    await api.create({
      apiVersion: 'kubeflow.org/v1',
      kind: 'Notebook',
      metadata: { name: 'lab', namespace: 'unlisted' },
      spec: { template: { spec: { containers } } },
    });
    earlier = (
      await site.cluster.until(
        'a recurring run',
        async () => ((await recurringRuns()).length > 0 ? recurringRuns() : undefined),
        200,
      )
    ).map(({ run_id }) => run_id);
  }, START_TIMEOUT);
  afterAll(async () => {
    await site?.cluster.stop();
    rmSync(folder, { recursive: true });
  });

  test('the schedule makes one, which --status lists', async () => {
    const since = Date.now();
    await site.cluster.until(
      'a scheduled backup',
      async () => {
        const { status } = await site.cluster.api.get('/apis/batch/v1/namespaces/kubeflow/cronjobs/kubeflow-backup');
        return Date.parse(status.lastScheduleTime) > since && status.lastSuccessfulTime > status.lastScheduleTime;
      },
      300,
    );
    name = (await installer('--status')).match(/\d{8}-\d{6}-\w{8}(?= .* MiB, of version [\d.]+$)/gm)!.at(-1)!;
  });

  test('--backup makes another', async () => {
    expect((await installer('--backup')).split(name)[1]).toMatch(/\d{8}-\d{6}-\w{8} .* MiB/);
  });

  const outside: SettingsInput = {
    database: { host: DATABASE_HOST, secret: 'db', tls: true, katib: false },
    objectStore: { endpoint: STORE_ENDPOINT, bucket: 'artifacts', secret: 'outside' },
  };

  describe.each([
    ['the built-in servers', {}, 'minio', 'mlpipeline'],
    ['an outside database and store', outside, 's3', 'artifacts'],
  ])('restored into a new cluster with %s', (_, changes, source, bucket) => {
    beforeAll(async () => {
      await newCluster(changes);
      expect((await site.ask(ADA, `${API}/runs/${run.id}`)).status).toBe(404);
      expect(await installer('--restore')).toContain(name);
      expect(await installer('--restore', name, '--yes')).toContain(`Restored ${name}.`);
    }, START_TIMEOUT);

    test('the run is there with its metadata, its artifact and its log, for its profile alone', async () => {
      expect(await site.json(ADA, `${API}/runs/${run.id}`)).toMatchObject({ state: 'SUCCEEDED' });
      expect(await site.lineage(ADA)).toContain(`${source}://${bucket}/${result}`);
      const artifact = `/pipeline/artifacts/get?${new URLSearchParams({ source, bucket, key: result, namespace })}`;
      expect(await site.ask(ADA, artifact)).toMatchObject({ status: 200, body: 'KEPT' });
      expect(await site.ask(ADA, log)).toMatchObject({ status: 200, body: expect.stringContaining('launcher') });
      expect([(await site.ask(BO, artifact)).status, await site.lineage(BO)]).toEqual([403, '']);
    });

    test('the recurring run goes on in its experiment, beside its earlier runs', async () => {
      const {
        recurringRuns: [{ recurring_run_id, status }],
      } = await site.json(ADA, `${API}/recurringruns?${new URLSearchParams({ namespace })}`);
      const isNew = ({ display_name, state }: Live) => /-100\d-/.test(display_name) && state === 'SUCCEEDED';
      await site.cluster.until('a new run to succeed', async () => (await recurringRuns()).some(isNew), 240);
      const runs = await recurringRuns();
      expect(runs.map(({ run_id }) => run_id)).toEqual(expect.arrayContaining(earlier));
      expect([status, ...new Set(runs.map((it) => it.recurring_run_id))]).toEqual(['ENABLED', recurring_run_id]);
      await site.json(ADA, `${API}/recurringruns/${recurring_run_id}:disable`, post({}));
    });

    test("MLflow's run, the other databases, and a profile outside the settings with its notebook are there", async () => {
      const read =
        '[run] = mlflow.search_runs(output_format="list"); print(run.info.run_name, mlflow.artifacts.load_text(run.info.artifact_uri + "/a.txt"))';
      expect(await tracking(read)).toBe('kept text');
      for (const [server, database] of Object.entries(OTHER_DATABASES)) {
        expect(await sql(server, `SELECT name FROM ${database}.kept`)).toBe(server);
      }
      await site.cluster.container('unlisted/lab-0');
    });

    test('nothing that a program asks is forbidden, and nothing that it writes is dropped', () => {
      // The UI may read no Workflow, and then finds the log in the store.
      expect(site.cluster.complaints().filter((it) => !/ml-pipeline-ui get .*workflows/.test(it))).toEqual([]);
    });
  });
});
