import { Cluster, START_TIMEOUT } from './harness/cluster';
import { describeWith } from './harness/programs';
import { JOB_TIMEOUT, programs, settings } from './jobs/site';
import { sparkStory } from './jobs/spark';
import { expectNodesToMeet } from './jobs/training';
import { metricsStory, tune } from './jobs/tuning';

describeWith(programs, 'jobs in a shared installation', () => {
  let cluster: Cluster;

  beforeAll(async () => {
    cluster = await Cluster.install({ settings, programs });
  }, START_TIMEOUT);
  afterAll(() => cluster?.stop());

  describe('an Experiment that has found its best trial', () =>
    metricsStory(
      () => cluster,
      () => tune(cluster, 'tune'),
    ));
  test('the two nodes of a TrainJob meet', () => expectNodesToMeet(cluster, 'torch'), JOB_TIMEOUT);
  describe('Spark', () => sparkStory(() => cluster));

  test("no request of Kubeflow's programs was forbidden, and no field dropped", () => {
    // Katib's webhook asks for the owners of every pod, and takes a refusal to mean that the pod is no trial's.
    const meant = /:katib-controller get \/apis\/sparkoperator\./;
    expect(cluster.complaints().filter((line) => !meant.test(line))).toEqual([]);
  });
});
