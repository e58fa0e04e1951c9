import { COMPONENT_LABEL } from '../../synth/model/source';
import type { Live } from '../cluster/harness/api';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { describeWith } from './harness/programs';

const programs = ['jobset', 'trainer-controller-manager'];

const namespace = 'team';
const USER = 'ada@example.com';
const TRAIN_JOBS = `/apis/trainer.kubeflow.org/v1alpha1/namespaces/${namespace}/trainjobs`;

const trainJob = (name: string, runtime: string, spec = {}) => ({
  apiVersion: 'trainer.kubeflow.org/v1alpha1',
  kind: 'TrainJob',
  metadata: { name, namespace },
  spec: { runtimeRef: { name: runtime }, ...spec },
});

describeWith(programs, 'Trainer and JobSet', () => {
  let cluster: Cluster;
  const asUser = (args: string[], input?: object) =>
    cluster.plane.kubectl([`--as=${USER}`, `--namespace=${namespace}`, ...args], { input: JSON.stringify(input) });
  const submit = async (job: object) =>
    expect(await asUser(['create', '--filename=-'], job)).toMatchObject({ status: 0 });

  const selector = (name: string) => `labelSelector=jobset.sigs.k8s.io/jobset-name=${name}`;
  const jobsOf = (name: string) => cluster.api.list(`/apis/batch/v1/namespaces/${namespace}/jobs?${selector(name)}`);
  const podsOf = (name: string) => cluster.api.list(`/api/v1/namespaces/${namespace}/pods?${selector(name)}`);
  const counted = (what: string, count: number, list: () => Promise<Live[]>): Promise<Live[]> =>
    cluster.until(`${count} ${what}`, async () => {
      const found = await list();
      return found.length === count ? found : undefined;
    });
  const condition = (name: string, type: string, status: string) =>
    cluster.until(`${type} of ${name} to be ${status}`, async () =>
      (await cluster.api.get(`${TRAIN_JOBS}/${name}`)).status?.conditions?.some(
        (found: Live) => found.type === type && found.status === status,
      ),
    );

  /** As a kubelet would report it. */
  async function report(pods: Live[], status: object) {
    for (const { metadata } of pods) {
      const path = `/api/v1/namespaces/${namespace}/pods/${metadata.name}/status`;
      await cluster.api.patch(path, { status });
    }
  }
  const succeed = (pods: Live[]) => report(pods, { phase: 'Succeeded' });

  beforeAll(async () => {
    cluster = await Cluster.start({ programs, components: ['kubeflow-namespace', 'kubeflow-roles', 'trainer'] });
    const labels = {
      'pod-security.kubernetes.io/enforce': 'baseline',
      'app.kubernetes.io/part-of': 'kubeflow-profile',
    };
    const team = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace, labels } };
    await cluster.api.create(team);
    await cluster.api.create({
      apiVersion: 'rbac.authorization.k8s.io/v1',
      kind: 'RoleBinding',
      metadata: { name: 'editor', namespace },
      roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'kubeflow-edit' },
      subjects: [{ kind: 'User', name: USER }],
    });
  }, START_TIMEOUT);
  afterAll(() => cluster?.stop());

  test('a user sees the runtimes, all of which the real webhook has accepted', async () => {
    const { output } = await asUser(['get', 'clustertrainingruntimes', '--output=name']);
    expect(output.trim().split('\n')).toHaveLength(8);
  });

  test("a user's TrainJob yields a Job with a pod for each node", async () => {
    await submit(trainJob('torch', 'torch-distributed', { trainer: { numNodes: 2, command: ['python', 'train.py'] } }));
    const [job] = await counted('Jobs', 1, () => jobsOf('torch'));
    expect(job.spec).toMatchObject({ parallelism: 2, completionMode: 'Indexed' });
    const [pod] = await counted('pods', 2, () => podsOf('torch'));
    expect(pod.spec.containers[0].image).toMatch(/^pytorch\/pytorch:/);
    expect(pod.spec.containers[0].env).toContainEqual({ name: 'PET_NNODES', value: '2' });
  });

  test('it suspends, and its pods go', async () => {
    await cluster.api.patch(`${TRAIN_JOBS}/torch`, { spec: { suspend: true } });
    await condition('torch', 'Suspended', 'True');
    await counted('pods', 0, () => podsOf('torch'));
    expect((await jobsOf('torch')).map(({ spec }) => spec.suspend)).toEqual([true]);
  });

  test('its copy of the runtime is closed to the user', async () => {
    const { output } = await asUser(['patch', 'configmap/torch-runtime-snapshot', '--patch={"data":{"runtime":"{}"}}']);
    expect(output).toContain('Use runtimePatches');
  });

  test('it resumes, and completes with its pods', async () => {
    await cluster.api.patch(`${TRAIN_JOBS}/torch`, { spec: { suspend: false } });
    await condition('torch', 'Suspended', 'False');
    await succeed(await counted('pods', 2, () => podsOf('torch')));
    await condition('torch', 'Complete', 'True');
  });

  test.each([
    ['jax', 'JAX_NUM_PROCESSES'],
    ['xgboost', 'DMLC_NUM_WORKER'],
  ])('on %s, each node is told how many there are', async (name, variable) => {
    await submit(trainJob(name, `${name}-distributed`, { trainer: { numNodes: 2 } }));
    for (const { spec } of await counted('pods', 2, () => podsOf(name))) {
      expect(spec.containers[0].env).toContainEqual({ name: variable, value: '2' });
    }
  });

  test('a patch of the runtime reaches the pod, and the webhook notes its time', async () => {
    const nodeSelector = { pool: 'training' };
    const node = { name: 'node', template: { spec: { template: { spec: { nodeSelector } } } } };
    const patch = {
      manager: 'example.com/user',
      trainingRuntimeSpec: { template: { spec: { replicatedJobs: [node] } } },
    };
    await submit(trainJob('patched', 'torch-distributed', { runtimePatches: [patch], trainer: { numProcPerNode: 4 } }));
    const [{ spec }] = await counted('pods', 1, () => podsOf('patched'));
    expect(spec.nodeSelector).toEqual(nodeSelector);
    expect(spec.containers[0].env).toContainEqual({ name: 'PET_NPROC_PER_NODE', value: '4' });
    const { runtimePatches } = (await cluster.api.get(`${TRAIN_JOBS}/patched`)).spec;
    expect(runtimePatches).toEqual([{ ...patch, time: expect.any(String) }]);
  });

  test.each(['deepspeed', 'mlx'])(
    'on %s, a job that starts suspended gets a launcher, nodes and SSH keys',
    async (name) => {
      await submit(trainJob(name, `${name}-distributed`, { suspend: true, trainer: { numNodes: 3 } }));
      await condition(name, 'Suspended', 'True');
      await cluster.api.patch(`${TRAIN_JOBS}/${name}`, { spec: { suspend: false } });
      // The launcher waits until the other nodes answer.
      await report(await counted('pods', 2, () => podsOf(name)), {
        phase: 'Running',
        conditions: [{ type: 'Ready', status: 'True' }],
      });
      const pods = await counted('pods', 3, () => podsOf(name));
      const { secret } = pods[0].spec.volumes.find((volume: Live) => volume.secret);
      const keys = await cluster.api.get(`/api/v1/namespaces/${namespace}/secrets/${secret.secretName}`);
      expect(Object.keys(keys.data)).toContain('ssh-privatekey');
    },
  );

  test.each([
    ['llama-small', 'llama3.2-1b'],
    ['llama-large', 'llama3.2-3b'],
    ['qwen', 'qwen2.5-1.5b'],
  ])('fine-tuning %s trains only after both downloads, on a volume of its own', async (name, model) => {
    await submit(trainJob(name, `torchtune-${model}`, { trainer: { numNodes: 1 } }));
    const downloads = await counted('pods', 2, () => podsOf(name));
    expect(downloads.map(({ spec }) => spec.containers[0].name)).toEqual(['dataset-initializer', 'model-initializer']);
    await succeed(downloads);
    const jobs = await counted('Jobs', 3, () => jobsOf(name));
    expect(jobs[2].spec.template.spec.containers[0].command.slice(0, 2)).toEqual(['tune', 'run']);
    const claims = await cluster.api.list(`/api/v1/namespaces/${namespace}/persistentvolumeclaims?${selector(name)}`);
    expect(claims.map(({ spec }) => spec.resources.requests)).toEqual([{ storage: '20Gi' }]);
    for (const { spec } of jobs) {
      expect(spec.template.spec.volumes).toEqual([
        { name: 'initializer', persistentVolumeClaim: { claimName: claims[0].metadata.name } },
      ]);
    }
  });

  test('a job with such a volume that starts suspended resumes', async () => {
    await submit(trainJob('queued', 'torchtune-qwen2.5-1.5b', { suspend: true, trainer: { numNodes: 1 } }));
    await counted('Jobs', 2, () => jobsOf('queued'));
    await cluster.api.patch(`${TRAIN_JOBS}/queued`, { spec: { suspend: false } });
    expect(await counted('pods', 2, () => podsOf('queued'))).toHaveLength(2);
  });

  test('a TrainJob on a runtime that does not exist is refused', async () => {
    const { output } = await asUser(['create', '--filename=-'], trainJob('lost', 'none'));
    expect(output).toContain('"validator.trainjob.trainer.kubeflow.org" denied the request');
  });

  test('applying the bundle again changes no certificate, CA or runtime', async () => {
    const own = cluster.bundle.objects.filter(
      ({ kind, metadata }) =>
        metadata.labels?.[COMPONENT_LABEL] === 'trainer' && /^(Secret|ClusterTrainingRuntime)$|Webhook/.test(kind),
    );
    expect(own).toHaveLength(14);
    const contents = ({ data, spec, webhooks }: Live) => data ?? spec ?? webhooks;
    for (const object of own) {
      const before = await cluster.api.get(await cluster.api.pathOf(object));
      expect(contents((await cluster.api.apply(object)).body)).toEqual(contents(before));
    }
  });

  test('nothing that they ask is forbidden, and nothing that they write is dropped', () => {
    expect(cluster.complaints()).toEqual([]);
  });
});
