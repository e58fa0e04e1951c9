import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { commandsOf } from '../support/manual';
import { ADA, BO } from './front/site';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { describeWith } from './harness/programs';
import { PLAYED, playedIn } from './pipeline/played';
import { API, artifactPath, programs, type Run, RUN_TIMEOUT, settings, signed, Site, STORE } from './pipeline/site';

const PAGE = 'docs/backup.md';

describeWith(programs, 'a backup by hand', () => {
  const folder = mkdtempSync(join(tmpdir(), 'backup-'));
  let site: Site;
  let run: Run;
  let result: string;

  async function follow(step: 'backup' | 'restore'): Promise<void> {
    const { cluster } = site;
    const [forward, key, backup, restore] = commandsOf(PAGE, 'By hand');
    const store = await cluster.container(`kubeflow/${/deployment\/(\S+)/.exec(forward!)![1]}`);
    const env = await playedIn(cluster, store);
    const script = [PLAYED, key, { backup, restore }[step]].join('\n');
    const { status, output } = await cluster.plane.spawn('bash', ['-ec', script], { env, cwd: folder }).result;
    if (status !== 0) throw new Error(output);
  }

  beforeAll(async () => {
    site = new Site(await Cluster.install({ settings, programs }));
    run = await site.submit(ADA, 'kept');
    result = await site.resultOf(run);
    await follow('backup');
    await site.cluster.stop();
    site = new Site(await Cluster.install({ settings, programs }));
  }, 2 * START_TIMEOUT);
  afterAll(async () => {
    await site?.cluster.stop();
    rmSync(folder, { recursive: true });
  });

  test(
    'bring the run, its artifact and its metadata into a new cluster',
    async () => {
      const { cluster } = site;
      expect((await site.ask(ADA, `${API}/runs/${run.id}`)).status).toBe(404);
      const servers = ['ml-pipeline', 'metadata-grpc-deployment', 'metadata-guard'];
      await follow('restore');
      for (const name of servers) {
        await cluster.plane.spawn('kubectl', ['-n', 'kubeflow', 'rollout', 'status', `deployment/${name}`]).result;
      }
      await cluster.until('the run', async () => (await site.ask(ADA, `${API}/runs/${run.id}`)).status === 200);
      expect(await site.json(ADA, `${API}/runs/${run.id}`)).toMatchObject({ state: 'SUCCEEDED' });
      expect(await site.ask(ADA, artifactPath(result, ADA.namespace))).toMatchObject({ status: 200, body: 'KEPT' });
      expect(await site.lineage(ADA)).toContain(result);
    },
    RUN_TIMEOUT,
  );

  test("leave the artifact to its profile's new key, and to no other's", async () => {
    const store = await site.cluster.container('kubeflow/seaweedfs');
    const read = async (namespace: string) =>
      (await store.exec(signed(await site.keyOf(namespace), `${STORE}/${result}`))).stdout;
    expect(await read(ADA.namespace)).toBe('KEPT 200');
    expect(await read(BO.namespace)).toMatch(/ 403$/);
  });

  test(
    'leave Pipelines fit for a new run',
    async () => expect(await site.submit(ADA, 'again')).toMatchObject({ state: 'SUCCEEDED' }),
    RUN_TIMEOUT,
  );
});
