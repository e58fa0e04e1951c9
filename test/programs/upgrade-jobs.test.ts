import { join } from 'node:path';
import { logIn } from '../../verify/login';
import { releasedBundle } from '../release/released';
import { cli } from '../support/cli';
import { ADA, BO } from './front/site';
import { newBrowser, only } from './gateway/site';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { SERVING } from './harness/images/serving';
import { describeWith } from './harness/programs';
import * as jobs from './jobs/site';
import { sparkStory } from './jobs/spark';
import { expectNodesToMeet, twoNodes } from './jobs/training';
import { metricsStory, type Trial, tune } from './jobs/tuning';
import { echoModel, isReady } from './serving/callers';

const { JOB_TIMEOUT, statusOf, submit } = jobs;
const programs = [...jobs.programs, ...SERVING];
const settings = { ...jobs.settings, components: only(...jobs.components, 'knative-serving', 'kserve') };

describeWith(programs, 'a model, an Experiment and a suspended TrainJob, after the upgrade from 0.2.0', () => {
  let cluster: Cluster;
  let stored: Trial;

  async function serve(name: string): Promise<void> {
    const model = echoModel(ADA.namespace, name);
    await submit(cluster, model);
    await statusOf(cluster, model, (status) => isReady({ status }));
  }

  async function expectHersAlone(name: string): Promise<void> {
    const [hers, his] = [newBrowser(cluster), newBrowser(cluster)];
    await logIn(hers, { user: ADA.user, password: await cluster.password(ADA.user) });
    await logIn(his, { user: BO.user, password: await cluster.password(BO.user) });
    const path = `/serving/${ADA.namespace}/${name}/v1/models`;
    await cluster.until('its answer', async () => (await hers.send(path)).status === 200);
    expect((await his.send(path)).status).toBe(403);
  }

  beforeAll(async () => {
    cluster = await Cluster.install({ settings, programs, released: releasedBundle('0.2.0', 'two-users-jobs') });
    await submit(cluster, twoNodes('suspended', true));
    [stored] = await Promise.all([tune(cluster, 'stored'), serve('stored')]);

    // The changelog's steps for a suspended job.
    const { plane } = cluster;
    const { stdout } = await plane.kubectl(['get', 'trainjobs', '--all-namespaces', '-o', 'yaml']);
    const steps = join(plane.folder, 'trainer-backup');
    expect(cli(['convert', plane.write('jobs.yaml', stdout), '--out', steps])).toMatchObject({ status: 0 });
    expect(await plane.spawn('bash', [join(steps, 'before.sh'), '--context=test']).result).toMatchObject({ status: 0 });
    await cluster.reinstall(settings);
    expect(await plane.kubectl(['create', '-f', join(steps, 'after.yaml')])).toMatchObject({ status: 0 });
  }, 2 * START_TIMEOUT);
  afterAll(() => cluster?.stop());

  test('her model still answers her alone', () => expectHersAlone('stored'), JOB_TIMEOUT);
  test('so does a new one', () => serve('new').then(() => expectHersAlone('new')), JOB_TIMEOUT);

  describe('the stored trial', () =>
    metricsStory(
      () => cluster,
      () => stored,
    ));
  test('a new Experiment succeeds', async () => void (await tune(cluster, 'new')), JOB_TIMEOUT);
  test('the TrainJob resumes, and its two nodes meet', () => expectNodesToMeet(cluster, 'suspended'), JOB_TIMEOUT);
  describe('Spark', () => sparkStory(() => cluster));
});
