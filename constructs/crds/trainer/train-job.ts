import { age, column, lastConditionPath } from '../columns';
import type { Crd } from '../definition';
import { byName, imagePullSecrets, opaque, templateMetadata } from '../kubernetes';
import {
  each,
  flag,
  int32,
  int64,
  keyedList,
  list,
  object,
  open,
  type Schema,
  text,
  textMap,
  texts,
  timestamp,
} from '../schema';

const TRAINER = 'trainer.kubeflow.org/trainjob-controller';

const env = byName(opaque('EnvVar'));

const download = object({
  storageUri: text.doc('Where it is, as hf://OWNER/NAME or s3://BUCKET/PATH.'),
  secretRef: object({ name: text }).doc('The Secret with the credentials for it.'),
  env,
});

const containerPatch = object({
  env,
  volumeMounts: byName(opaque('VolumeMount')),
  securityContext: opaque('SecurityContext'),
});

const podPatch = object({
  serviceAccountName: text,
  nodeSelector: textMap,
  affinity: opaque('Affinity'),
  tolerations: list(opaque('Toleration')),
  volumes: byName(opaque('Volume')),
  ...each('containers initContainers', byName(containerPatch)),
  schedulingGates: byName(opaque('PodSchedulingGate')),
  imagePullSecrets,
  securityContext: opaque('PodSecurityContext'),
  terminationGracePeriodSeconds: int64.limit({ minimum: 0 }),
});

const template = (spec: Schema): Schema => object({ metadata: templateMetadata, spec });

const jobPatch = object({ template: template(object({ template: template(podPatch) })) });

const runtimePatch = object({
  manager: text.limit({ minLength: 1 }).required().doc('Who made the patch, with a domain: example.com/team.'),
  time: timestamp.doc('When the patch last changed. Trainer sets it.'),
  trainingRuntimeSpec: object({ template: template(object({ replicatedJobs: byName(jobPatch) })) }),
});

const spec = object({
  runtimeRef: object({
    name: text.limit({ minLength: 1 }).required(),
    kind: text.default('ClusterTrainingRuntime'),
    apiGroup: text.default('trainer.kubeflow.org'),
  })
    .required()
    .immutable()
    .doc('The runtime to train with, such as torch-distributed.'),
  trainer: object({
    image: text.doc('The image with the training code.'),
    ...each('command args', texts),
    env,
    numNodes: int32.doc('How many pods train together.'),
    numProcPerNode: int32.doc(
      'Processes in each pod. Without it, PyTorch starts one for each GPU, or else for each CPU. The texts auto, cpu and gpu are deprecated.',
    ),
    resourcesPerNode: opaque('ResourceRequirements').doc('The CPU, memory and GPUs of each pod.'),
  })
    .immutable()
    .doc('Replaces these settings of the runtime.'),
  initializer: object(each('dataset model', download)).immutable().doc('What to download before training starts.'),
  runtimePatches: keyedList(runtimePatch, 'manager').doc(
    'Changes to the JobSet of the runtime, such as volumes for its pods. They are applied in order.',
  ),
  activeDeadlineSeconds: int64.limit({ minimum: 1 }).immutable().doc('How long the job may run before it fails.'),
  suspend: flag.default(false).doc('While true, the job has no pods.'),
  managedBy: text
    .default(TRAINER)
    .rule(`self in ['${TRAINER}', 'kueue.x-k8s.io/multikueue']`, 'must name Trainer or MultiKueue')
    .immutable()
    .doc('The controller that runs the job.'),
});

export const trainJobCrd: Crd = {
  group: 'trainer.kubeflow.org',
  versions: ['v1alpha1'],
  kind: 'TrainJob',
  plural: 'trainjobs',
  description: 'One run of training, on one or many nodes.',
  columns: [column('State', lastConditionPath('type')), age],
  // The name becomes that of a Service.
  root: object({ spec, status: open() })
    .rule(
      "self.metadata.name.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$')",
      'the name must start with a letter and have no dot',
    )
    .rule('size(self.metadata.name) <= 63', 'the name must be at most 63 characters long'),
};
