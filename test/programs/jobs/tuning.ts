import { ADA, BO } from '../front/site';
import { scale } from '../gateway/site';
import { Caller } from '../harness/caller';
import type { Cluster } from '../harness/cluster';
import { SHELL_IMAGE } from '../harness/images';
import { type Fields, grpcCall } from '../pipeline/grpc';
import { endOf, hers, JOB_TIMEOUT, statusOf, submit } from './site';

const [OK, DENIED] = [0, 7];

/** The trial's loss is the value that it was given. It lasts until the collector has seen it. */
const container = {
  name: 'main',
  image: SHELL_IMAGE,
  command: ['sh', '-c', 'sleep 20; echo loss=${trialParameters.x}'],
};
const pod = {
  metadata: { labels: { 'sidecar.istio.io/inject': 'false' } },
  spec: { restartPolicy: 'Never', containers: [container] },
};

export interface Trial {
  readonly name: string;
  readonly loss: string;
}

/** Runs an Experiment of one trial to its end. */
export async function tune(cluster: Cluster, name: string): Promise<Trial> {
  const experiment = hers('kubeflow.org/v1beta1/Experiment', name, {
    objective: { type: 'minimize', objectiveMetricName: 'loss' },
    algorithm: { algorithmName: 'sobol' },
    parallelTrialCount: 1,
    maxTrialCount: 1,
    parameters: [{ name: 'x', parameterType: 'double', feasibleSpace: { min: '0.1', max: '0.9' } }],
    trialTemplate: {
      primaryContainerName: container.name,
      trialParameters: [{ name: 'x', reference: 'x' }],
      trialSpec: { apiVersion: 'batch/v1', kind: 'Job', spec: { template: pod } },
    },
  });
  await submit(cluster, experiment);
  expect(await endOf(cluster, experiment)).toBe('Succeeded');
  const best = await statusOf(cluster, experiment, (status) => status.currentOptimalTrial);
  const loss = best.parameterAssignments[0].value;
  expect(best.observation.metrics).toMatchObject([{ name: 'loss', latest: loss }]);
  return { name: best.bestTrialName, loss };
}

/** The guard, between Katib's real collector, controller and database manager. */
export function metricsStory(cluster: () => Cluster, getTrial: () => Trial | Promise<Trial>): void {
  let trial: Trial;
  let own: Caller;
  let others: Caller[];

  const ask = (from: Caller, verb: string, more: Fields = [], host = 'katib-db-manager.kubeflow') =>
    grpcCall(from, `http://${host}:6789/api.v1.beta1.DBManager/${verb}ObservationLog`, [[1, trial.name], ...more]);
  const metric: Fields = [
    [1, 'loss'],
    [2, '0.001'],
  ];
  const entry: Fields = [
    [1, '2026-01-01T00:00:00Z'],
    [2, metric],
  ];

  beforeAll(async () => {
    trial = await getTrial();
    own = await Caller.pod(cluster(), ADA.namespace);
    others = await Promise.all([true, false].map((sidecar) => Caller.pod(cluster(), BO.namespace, { sidecar })));
  }, JOB_TIMEOUT);

  test("his pods neither read, add to nor delete her trial's metrics, and do not get past the guard", async () => {
    const { address } = await cluster().container('kubeflow/katib-db-manager');
    for (const from of others) {
      const replies = [
        await ask(from, 'Get'),
        await ask(from, 'Report', [[2, [[1, entry]]]]),
        await ask(from, 'Delete'),
      ];
      expect(replies.map(({ status }) => status)).toEqual([DENIED, DENIED, DENIED]);
      for (const host of ['katib-metrics-store.kubeflow', address]) {
        expect((await ask(from, 'Get', [], host)).status).not.toBe(OK);
      }
    }
  });

  test('her pod reads them as the trial printed them', async () => {
    const { status, answer } = await ask(own, 'Get');
    expect([status, answer.toString().match(/0\.\d+$|0\.001/g)]).toEqual([OK, [trial.loss]]);
  });

  test('while the guard is down, not even her pod does', async () => {
    await scale(cluster(), 'kubeflow/katib-guard', 0);
    expect((await ask(own, 'Get')).status).not.toBe(OK);
    await scale(cluster(), 'kubeflow/katib-guard', 1);
    await cluster().until('the guard', async () => (await ask(own, 'Get')).status === OK);
  });
}
