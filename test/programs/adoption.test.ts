import { join } from 'node:path';
import { applyUpstream, OWN, PUBLISHED, upstreamObjects } from '../release/upstream';
import { releasedBundle } from '../release/released';
import { ADA, BO } from './front/site';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { describeWith, programPath } from './harness/programs';
import { graphOf } from './pipeline/metadata';
import { PLAYED, playedIn } from './pipeline/played';
import { API, artifactPath, programs, type Run, RUN_TIMEOUT, settings, signed, Site, STORE } from './pipeline/site';

const PUBLISHED_KEY = { accesskey: 'minio', secretkey: 'minio123' };

describeWith([...programs, 'minio'], "two users with stored runs, after the adoption of upstream's 26.03.1", () => {
  let site: Site;
  let [hers, his]: Run[] = [];
  let graph: Awaited<ReturnType<typeof graphOf>>;

  /** What the published key of the store and MySQL's empty password get. */
  async function published() {
    const store = await site.cluster.container('kubeflow/seaweedfs');
    const mysql = await site.cluster.container('kubeflow/mysql');
    const login = await mysql.exec(['mysql', '--host=127.0.0.1', '--user=root', '--execute=USE mlpipeline']);
    return { store: (await store.exec(signed(PUBLISHED_KEY, STORE))).stdout.slice(-3), mysql: login.stderr };
  }

  beforeAll(async () => {
    const cluster = await Cluster.empty({ settings, programs, released: releasedBundle('0.2.0', 'two-users') });
    site = new Site(cluster, { [ADA.user]: PUBLISHED.password, [BO.user]: OWN.password });
    await applyUpstream(cluster.plane, upstreamObjects('26.03.1'), 'server');
    const deployments = () => cluster.api.list('/apis/apps/v1/deployments');
    await cluster.until(
      'every workload',
      async () => (await deployments()).every((it) => it.status.readyReplicas),
      200,
    );
    cluster.printed = `Address: https://${settings.ingress!.hostname}`;
    for (const { namespace } of [ADA, BO]) await site.keyOf(namespace);
    [hers, his] = [await site.submit(ADA, 'stored'), await site.submit(BO, 'other')];
    graph = await graphOf(site, ADA, hers);
    expect(await published()).toEqual({ store: '200', mysql: '' });

    await cluster.reinstall(settings, '--adopt', '--yes');
    site = new Site(cluster, { [BO.user]: OWN.password });
  }, 2 * START_TIMEOUT);
  afterAll(() => site?.cluster.stop());

  async function expectHersToOpen(): Promise<void> {
    const [artifact, log] = [await site.resultOf(hers!), await site.logPath(hers!, ADA.namespace)];
    expect(await site.ask(ADA, artifactPath(artifact, ADA.namespace))).toMatchObject({ status: 200, body: 'STORED' });
    expect(await site.ask(ADA, log)).toMatchObject({ status: 200 });
    expect(await site.lineage(ADA)).toContain(`mlpipeline/${artifact}`);
    expect((await site.ask(BO, artifactPath(artifact, BO.namespace))).status).toBe(403);
  }

  test('her run opens with its graph, its artifact and its log', async () => {
    expect(await site.json(ADA, `${API}/runs/${hers!.id}`)).toMatchObject({ state: 'SUCCEEDED' });
    expect(graph!.executions.length).toBeGreaterThan(1);
    expect(await graphOf(site, ADA, hers!)).toEqual(graph);
    await expectHersToOpen();
  });

  test('he logs in with his own password, and has his records but none of hers', async () => {
    expect(await graphOf(site, BO, hers!)).toBeUndefined();
    const lineage = await site.lineage(BO);
    expect(lineage).toContain(await site.resultOf(his!));
    expect(lineage).not.toContain(`/${ADA.namespace}/`);
  });

  test('the published passwords and key open nothing', async () => {
    expect(await published()).toEqual({ store: '403', mysql: expect.stringContaining('Access denied') });
    await expect(new Site(site.cluster, { [ADA.user]: PUBLISHED.password }).sessionOf(ADA)).rejects.toThrow(/password/);
  });

  test(
    'a new run succeeds',
    async () => expect(await site.submit(ADA, 'again')).toMatchObject({ state: 'SUCCEEDED' }),
    RUN_TIMEOUT,
  );

  test(
    'once the runs lie in MinIO as 1.10 filed them, from-minio.sh brings each back to its profile',
    async () => {
      const { cluster } = site;
      const key = await site.keyOf('kubeflow');
      const store = await cluster.container('kubeflow/seaweedfs');
      const minio = ['server', '--address=127.0.0.1:9000', join(cluster.plane.folder, 'minio')];
      const root = { MINIO_ROOT_USER: key.accesskey, MINIO_ROOT_PASSWORD: key.secretkey, MINIO_UPDATE: 'off' };
      const server = cluster.serve('minio', [...store.pod.host!.enter, programPath('minio'), ...minio], root);
      await server.until(async () => server.log().includes('API:'));
      const env = {
        ...(await playedIn(cluster, store)),
        AWS_ACCESS_KEY_ID: key.accesskey,
        AWS_SECRET_ACCESS_KEY: key.secretkey,
      };
      const run = (script: string) =>
        cluster.plane.spawn('bash', ['-ec', `${PLAYED}\n${script}`], { env, cwd: cluster.plane.folder }).result;

      const before = await site.stored();
      expect(await run(AS_IN_1_10)).toMatchObject({ status: 0 });
      expect(await site.resultOf(hers!)).toBeUndefined();
      expect(await site.lineage(ADA)).toContain('minio://mlpipeline/v2/artifacts/');

      const copy = `. ${join(__dirname, '../../examples/from-minio.sh')}`;
      const stdout = expect.stringMatching(
        /^In MinIO: +(3 runs, \d+ files, \d+ bytes)\nIn SeaweedFS: \1\nDone. 1 files/,
      );
      for (const time of [1, 2]) expect({ time, ...(await run(copy)) }).toMatchObject({ time, status: 0, stdout });
      expect((await site.stored()).sort()).toEqual([...before, 'uploaded/a file'].sort());
      await expectHersToOpen();
    },
    RUN_TIMEOUT,
  );
});

const AS_IN_1_10 = `
aws --endpoint-url http://127.0.0.1:8333 s3 mv --recursive s3://mlpipeline/private-artifacts now
mkdir -p then/artifacts then/uploaded
echo text >'then/uploaded/a file'
for folder in now/*/*; do
  case $folder in */v2) cp -R "$folder" then ;; *) cp -R "$folder" then/artifacts ;; esac
done
aws --endpoint-url http://127.0.0.1:9000 s3 mb s3://mlpipeline
aws --endpoint-url http://127.0.0.1:9000 s3 sync then s3://mlpipeline
"$IN_MYSQL" sh -c 'MYSQL_PWD=$MYSQL_ROOT_PASSWORD mysql -h 127.0.0.1 -u root' <<'END'
UPDATE metadb.Artifact SET uri = REGEXP_REPLACE(uri, 'private-artifacts/[^/]+/', '')
END`;
