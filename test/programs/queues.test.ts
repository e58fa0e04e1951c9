import { readFileSync } from 'node:fs';
import { parseAllDocuments } from 'yaml';
import type { SettingsInput } from '../../config';
import type { Live } from '../cluster/harness/api';
import { GPU, gpuNodes, sharedGpus, teamNodes } from '../support/company';
import { coreWith } from '../support/core';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { SHELL_IMAGE } from './harness/images';
import { MESH } from './harness/images/front';
import { PROFILES } from './harness/images/notebooks';
import { describeWith, programPath } from './harness/programs';

const KUEUE = 'kueue-manifests.yaml';
const controllers = ['poddefaults-webhook', 'notebook-controller', 'jobset', 'trainer-controller-manager', 'kueue'];
const programs = [...MESH, ...PROFILES, ...controllers, 'hook', KUEUE];
const settings: SettingsInput = { ...coreWith('trainer'), ...sharedGpus, platform: 'k3s', size: 'small' };

const asking = (count: number) => ({ limits: { [GPU]: count }, requests: { cpu: '10m', 'ephemeral-storage': '1Mi' } });
const containersFor = (name: string, gpus: number) => [{ name, image: SHELL_IMAGE, resources: asking(gpus) }];

// The stories share one install, and each builds on the one before. Two teams have two GPUs each.
describeWith(programs, 'shared GPUs', () => {
  jest.setTimeout(300_000);
  let cluster: Cluster;

  const asOwner = (namespace: string, args: string[], input?: object) => {
    const { owner } = sharedGpus.profiles.find(({ name }) => name === namespace)!;
    return cluster.plane.kubectl([`--as=${owner}`, '-n', namespace, ...args], { input: JSON.stringify(input) });
  };
  const create = async (namespace: string, object: object) =>
    expect(await asOwner(namespace, ['create', '-f', '-'], object)).toMatchObject({ status: 0 });

  /** A bare pod, as Argo makes for a pipeline's step. */
  const step = (name: string, gpus: number, labels = {}) => ({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name, labels: { 'sidecar.istio.io/inject': 'false', ...labels } },
    spec: { restartPolicy: 'Never', terminationGracePeriodSeconds: 0, containers: containersFor('main', gpus) },
  });
  const notebook = (name: string, gpus: number) => ({
    apiVersion: 'kubeflow.org/v1',
    kind: 'Notebook',
    metadata: { name },
    spec: { template: { spec: { containers: containersFor(name, gpus) } } },
  });

  const podsOf = async (namespace: string, prefix: string): Promise<Live[]> =>
    (await cluster.api.list(`/api/v1/namespaces/${namespace}/pods`)).filter(({ metadata }) =>
      metadata.name.startsWith(prefix),
    );
  const admitted = (namespace: string, prefix: string, count = 1): Promise<Live[]> =>
    cluster.until(`${count} of ${prefix} to be admitted`, async () => {
      const pods = (await podsOf(namespace, prefix)).filter(
        (it) => !it.spec.schedulingGates && !it.metadata.deletionTimestamp,
      );
      return pods.length === count ? pods : undefined;
    });
  const gone = (namespace: string, prefix: string) =>
    cluster.until(`${prefix} to go`, async () => (await podsOf(namespace, prefix)).length === 0);
  /** Kueue's reason. */
  const waiting = (namespace: string, prefix: string): Promise<string> =>
    cluster.until(`${prefix} to wait`, async () => {
      const { stdout } = await asOwner(namespace, ['get', 'workloads', '-o', 'json']);
      const found = JSON.parse(stdout).items.find(({ metadata }: Live) =>
        metadata.ownerReferences[0].name.startsWith(prefix),
      );
      return found?.status?.conditions?.find((it: Live) => it.type === 'QuotaReserved' && it.status === 'False')
        ?.message;
    });
  const expectOnGpuNodes = ({ spec }: Live) =>
    expect(spec).toEqual(
      expect.objectContaining({
        nodeSelector: gpuNodes.nodeSelector,
        tolerations: expect.arrayContaining(gpuNodes.tolerations),
      }),
    );

  beforeAll(async () => {
    cluster = await Cluster.empty({ settings, programs });
  }, START_TIMEOUT);
  afterAll(() => cluster?.stop());

  test(
    'the preflight asks for Kueue, and with it the install ends',
    async () => {
      await expect(cluster.install()).rejects.toThrow(/clusterqueues\.kueue\.x-k8s\.io/);
      const kueue = parseAllDocuments(readFileSync(programPath(KUEUE), 'utf8')).map((it) => it.toJS());
      // The node runs no aggregated API server.
      for (const object of kueue.filter(({ kind }) => kind !== 'APIService')) await cluster.api.apply(object);
      await cluster.container('kueue-system/');
      await cluster.install();
    },
    START_TIMEOUT,
  );

  test("a step that asks for GPUs lands on their nodes, and another pod on the team's", async () => {
    await create('vision', step('own', 1));
    await create('vision', step('plain', 0));
    expectOnGpuNodes((await admitted('vision', 'own'))[0]);
    expect((await admitted('vision', 'plain'))[0].spec.nodeSelector).toEqual(teamNodes.nodeSelector);
  });

  test("a TrainJob borrows the other team's idle share", async () => {
    await create('vision', {
      apiVersion: 'trainer.kubeflow.org/v1alpha1',
      kind: 'TrainJob',
      metadata: { name: 'train' },
      spec: { runtimeRef: { name: 'torch-distributed' }, trainer: { numNodes: 2, resourcesPerNode: asking(1) } },
    });
    (await admitted('vision', 'train', 2)).forEach(expectOnGpuNodes);
  });

  test('a notebook takes the last one', async () => {
    await create('vision', notebook('lab', 1));
    expectOnGpuNodes((await admitted('vision', 'lab'))[0]);
    await cluster.container('vision/lab');
  });

  test('the other team gets its share back from the job as a whole, though the notebook came last', async () => {
    const before = [...(await podsOf('vision', 'lab')), ...(await podsOf('vision', 'own'))];
    await create('search', step('back', 2));
    await admitted('search', 'back');
    await gone('vision', 'train');
    const after = [...(await admitted('vision', 'lab')), ...(await admitted('vision', 'own'))];
    expect(after.map(({ metadata }) => metadata.uid)).toEqual(before.map(({ metadata }) => metadata.uid));
  });

  test('the job goes on when that share is idle again', async () => {
    await asOwner('search', ['delete', 'pod', 'back']);
    await admitted('vision', 'train', 2);
    await asOwner('vision', ['delete', 'trainjob/train', 'pod/own']);
    await gone('vision', 'train');
  });

  test('notebooks borrow nothing, since they would not give it back', async () => {
    await create('vision', notebook('large', 2));
    expect(await waiting('vision', 'large')).toMatch(/insufficient unused quota/);
    await asOwner('vision', ['delete', 'notebook/large']);
    await gone('vision', 'large');
  });

  test("a notebook takes its team's share back from a borrower, and not from the team's own step", async () => {
    await create('guests', step('borrower', 2));
    await admitted('guests', 'borrower');
    await create('search', step('later', 1));
    await admitted('search', 'later');
    await create('search', notebook('desk', 1));
    await admitted('search', 'desk');
    await gone('guests', 'borrower');
    await admitted('search', 'later');
  });

  test("users see their queues, and cannot use another's", async () => {
    const { stdout } = await asOwner('guests', ['get', 'localqueues', '-o', 'name']);
    expect(stdout.match(/kf-\w+/g)).toEqual(['kf-jobs', 'kf-notebooks']);
    expect((await asOwner('guests', ['get', 'localqueues', '-n', 'vision'])).stderr).toContain('forbidden');

    const spec = { clusterQueue: 'kubeflow.vision.jobs' };
    const queue = { apiVersion: 'kueue.x-k8s.io/v1beta2', kind: 'LocalQueue', metadata: { name: 'theirs' }, spec };
    expect((await asOwner('guests', ['create', '-f', '-'], queue)).stderr).toContain('forbidden');
    await cluster.api.create({ ...queue, metadata: { name: 'theirs', namespace: 'guests' } });
    await create('guests', step('stray', 1, { 'kueue.x-k8s.io/queue-name': 'theirs' }));
    expect(await waiting('guests', 'stray')).toMatch(/namespace doesn't match/);
    expect((await asOwner('sales', ['create', '-f', '-'], step('none', 1))).stderr).toContain('has no share');
  });

  test(
    'a second install changes none of the queues',
    async () => {
      const generations = async () =>
        (await cluster.plane.kubectl(['get', 'clusterqueues,cohorts,resourceflavors', '-o', 'jsonpath={..generation}']))
          .stdout;
      const before = await generations();
      await cluster.install();
      expect([await generations(), before]).toEqual([before, expect.stringMatching(/^\d/)]);
    },
    START_TIMEOUT,
  );

  test('nothing that a program of the bundle asks is forbidden, and nothing that it writes is dropped', () => {
    expect(cluster.complaints().filter((it) => !it.includes('kueue-system'))).toEqual([]);
  });
});
