import type { Crd } from '../definition';
import { byName, kubernetes, templateMetadata } from '../kubernetes';
import { choice, each, flag, int32, integer, keyedList, object, type Schema, text, texts } from '../schema';
import { jobSetSpec } from './jobset';

const FRAMEWORKS = ['torch', 'mpi', 'jax', 'xgboost', 'flux'];

const envTarget = object({ jobName: text.required(), containerNames: texts.required() });

const mlPolicy = object({
  numNodes: int32,
  torch: object({ envInjection: object({ targets: keyedList(envTarget, 'jobName') }) }),
  ...each('jax xgboost', object({})),
  flux: object({ numProcPerNode: int32.default(1).rule('self >= 1', 'must be at least 1') }),
  // The controller reads each of these without looking whether it is set.
  mpi: object({
    mpiImplementation: text.default('OpenMPI'),
    numProcPerNode: int32.default(1),
    runLauncherAsNode: flag.default(false),
    sshAuthMountPath: text.default('/root/.ssh'),
  }),
}).rule(
  `${FRAMEWORKS.map((name) => `(has(self.${name}) ? 1 : 0)`).join(' + ')} <= 1`,
  `give at most one of ${FRAMEWORKS.join(', ')}`,
);

const podGroupPolicy = object({
  coscheduling: object({ scheduleTimeoutSeconds: int32.default(60) }),
  volcano: object({
    networkTopology: object({ mode: choice('hard', 'soft').default('hard'), highestTierAllowed: integer.default(1) }),
  }),
});

function runtimeSpec(jobSet: Schema): Schema {
  return object({ mlPolicy, podGroupPolicy, template: object({ metadata: templateMetadata, spec: jobSet }) });
}

const runtime = { group: 'trainer.kubeflow.org', versions: ['v1alpha1'], statusSubresource: false } as const;

export const trainingRuntimeCrd: Crd = {
  ...runtime,
  kind: 'TrainingRuntime',
  plural: 'trainingruntimes',
  description: 'The blueprint for TrainJobs of one namespace.',
  spec: runtimeSpec(jobSetSpec()),
};

export const clusterTrainingRuntimeCrd: Crd = {
  ...runtime,
  kind: 'ClusterTrainingRuntime',
  plural: 'clustertrainingruntimes',
  scope: 'Cluster',
  description: 'The blueprint for TrainJobs of any namespace.',
  // Typed as deep as the runtimes of the bundle are written.
  spec: runtimeSpec(
    jobSetSpec({
      containers: byName(kubernetes('Container', { depth: 3, keys: 'all' })),
      volumes: byName(
        kubernetes('Volume', { depth: 1 }).refine({
          persistentVolumeClaim: kubernetes('PersistentVolumeClaimVolumeSource'),
        }),
      ),
    }),
  ),
};
