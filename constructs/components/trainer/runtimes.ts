import type { k8s } from '../../../imports/k8s';
import { Construct } from 'constructs';
import {
  ClusterTrainingRuntime,
  type ClusterTrainingRuntimeSpecMlPolicy as MlPolicy,
  type ClusterTrainingRuntimeSpecTemplateSpec as JobSetSpec,
  type ClusterTrainingRuntimeSpecTemplateSpecReplicatedJobs as ReplicatedJob,
  ClusterTrainingRuntimeSpecTemplateSpecReplicatedJobsDependsOnStatus as JobStatus,
  ClusterTrainingRuntimeSpecTemplateSpecSuccessPolicyOperator as Operator,
  ClusterTrainingRuntimeSpecTemplateSpecVolumeClaimPoliciesRetentionPolicyWhenDeleted as WhenDeleted,
} from '../../../imports/trainer.kubeflow.org';
import { type Image, images } from '../../images';
import { type Container, intOrString, quantities, renderContainer } from '../../patterns/container';
import { pullSecretsOf } from '../../patterns/image';
import { siteOf } from '../../patterns/site';

/** The part of a TrainJob whose settings reach a job. */
type Step = 'trainer' | 'dataset-initializer' | 'model-initializer';

interface TunedModel {
  readonly name: string;
  /** On Hugging Face. */
  readonly repository: string;
  /** One of torchtune's own. */
  readonly config: string;
  /** Its files within the model's folder, by torchtune's name for them. */
  readonly tokenizer: Readonly<Record<string, string>>;
}

const llama = (size: string): TunedModel => ({
  name: `llama3.2-${size.toLowerCase()}`,
  repository: `meta-llama/Llama-3.2-${size}-Instruct`,
  config: `llama3_2/${size}_full`,
  tokenizer: { path: 'original/tokenizer.model' },
});

const qwen: TunedModel = {
  name: 'qwen2.5-1.5b',
  repository: 'Qwen/Qwen2.5-1.5B-Instruct',
  config: 'qwen2_5/1.5B_full',
  tokenizer: { path: 'vocab.json', merges_file: 'merges.txt' },
};

const WORKSPACE = '/workspace';
const MPI_HOME = '/home/mpiuser';

const torch: MlPolicy = { torch: {} };
const mpi: MlPolicy = {
  mpi: {
    mpiImplementation: 'OpenMPI',
    numProcPerNode: 1,
    runLauncherAsNode: true,
    sshAuthMountPath: `${MPI_HOME}/.ssh`,
  },
};

function tuneCommand({ config, tokenizer }: TunedModel): string[] {
  const settings = {
    dataset: 'torchtune.datasets.instruct_dataset',
    'dataset.source': 'parquet',
    'dataset.data_dir': `${WORKSPACE}/dataset/data`,
    output_dir: `${WORKSPACE}/output`,
    ...Object.fromEntries(
      Object.entries(tokenizer).map(([key, file]) => [`tokenizer.${key}`, `${WORKSPACE}/model/${file}`]),
    ),
    'checkpointer.checkpoint_dir': `${WORKSPACE}/model`,
  };
  const run = ['tune', 'run', '--rdzv_endpoint=localhost:29500', 'full_finetune_distributed', '--config', config];
  return [...run, ...Object.entries(settings).map(([key, value]) => `${key}=${value}`)];
}

function job(
  scope: Construct,
  name: string,
  step: Step | undefined,
  container: Container,
  securityContext?: k8s.PodSecurityContext,
): ReplicatedJob {
  const pod: k8s.PodSpec = {
    containers: [renderContainer(scope, container)],
    imagePullSecrets: pullSecretsOf(scope),
    securityContext,
  };
  const metadata = step && { labels: { 'trainer.kubeflow.org/trainjob-ancestor-step': step } };
  // Our injector leaves these pods alone anyway, but the cluster's own Istio does not know them.
  const labels = { 'sidecar.istio.io/inject': 'false' };
  return { name, template: { metadata, spec: { template: { metadata: { labels }, spec: pod } } } };
}

/** A launcher starts the work on the other nodes over SSH, and ends the job when it is done. */
function mpiJobs(scope: Construct, image: Image): JobSetSpec {
  const container = { name: 'node', image, securityContext: { runAsUser: 1000 } };
  const sshd = {
    ...container,
    command: ['/usr/sbin/sshd'],
    args: ['-De', '-f', `${MPI_HOME}/.sshd_config`],
    readinessProbe: { tcpSocket: { port: intOrString(2222) }, initialDelaySeconds: 5 },
  };
  // The private key belongs to root, and only its group may read it too.
  const group = { fsGroup: 1000 };
  const node = job(scope, 'node', undefined, sshd, group);
  const launcher = job(scope, 'launcher', 'trainer', container, group);
  return {
    replicatedJobs: [node, { ...launcher, dependsOn: [{ name: node.name, status: JobStatus.READY }] }],
    network: { publishNotReadyAddresses: true },
    successPolicy: { operator: Operator.ALL, targetReplicatedJobs: [launcher.name] },
  };
}

/** Two jobs download data and model to a volume, which is deleted with the TrainJob; a third trains. */
function fineTuningJobs(scope: Construct, model: TunedModel): JobSetSpec {
  // JobSet makes the claim, and adds the volume to each pod that mounts it.
  const volume = { name: 'initializer' };
  const claim: k8s.PersistentVolumeClaimSpec = {
    accessModes: ['ReadWriteOnce'],
    storageClassName: siteOf(scope).storageClass,
    resources: { requests: quantities({ storage: '20Gi' }) },
  };
  const mounts = { [WORKSPACE]: volume };
  const download = (step: Step, image: Image, repository: string): ReplicatedJob =>
    job(scope, step, step, { name: step, image, env: { STORAGE_URI: `hf://${repository}` }, mounts });

  const downloads = [
    download('dataset-initializer', images.trainer.datasetInitializer, 'tatsu-lab/alpaca'),
    download('model-initializer', images.trainer.modelInitializer, model.repository),
  ];
  const node = job(scope, 'node', 'trainer', {
    name: 'node',
    image: images.trainer.torchTune,
    command: tuneCommand(model),
    resources: { limits: { 'nvidia.com/gpu': '2' } },
    mounts,
  });
  const dependsOn = downloads.map(({ name }) => ({ name, status: JobStatus.COMPLETE }));
  return {
    replicatedJobs: [...downloads, { ...node, dependsOn }],
    // The list is replaced whole, so a default that it lacked would make each apply a change.
    volumeClaimPolicies: [
      { templates: [{ metadata: volume, spec: claim }], retentionPolicy: { whenDeleted: WhenDeleted.DELETE } },
    ],
  };
}

/** The blueprints that a TrainJob of any namespace can name. */
export class Runtimes extends Construct {
  constructor(scope: Construct, id: string) {
    super(scope, id);
    const add = (framework: string, variant: string, policy: MlPolicy, spec: JobSetSpec): void => {
      const name = `${framework}-${variant}`;
      new ClusterTrainingRuntime(this, name, {
        metadata: { name, labels: { 'trainer.kubeflow.org/framework': framework } },
        spec: { mlPolicy: { numNodes: 1, ...policy }, template: { spec } },
      });
    };

    const nodes = (image: Image): JobSetSpec => ({
      replicatedJobs: [job(this, 'node', 'trainer', { name: 'node', image })],
    });
    add('torch', 'distributed', torch, nodes(images.trainer.torch));
    add('jax', 'distributed', { jax: {} }, nodes(images.trainer.jax));
    add('xgboost', 'distributed', { xgboost: {} }, nodes(images.trainer.xgboost));
    add('deepspeed', 'distributed', mpi, mpiJobs(this, images.trainer.deepSpeed));
    add('mlx', 'distributed', mpi, mpiJobs(this, images.trainer.mlx));
    for (const model of [llama('1B'), llama('3B'), qwen])
      add('torchtune', model.name, torch, fineTuningJobs(this, model));
  }
}
