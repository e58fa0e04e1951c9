import { age, column, conditions } from '../columns';
import type { Crd } from '../definition';
import { byName, kubernetes, templateMetadata } from '../kubernetes';
import {
  choice,
  each,
  type Fields,
  flag,
  int32,
  integer,
  keyedList,
  list,
  object,
  open,
  type Schema,
  text,
  texts,
} from '../schema';

const outline = (type: string): Schema => kubernetes(type, { depth: 1, keys: 'all' });

/**
 * Trainer applies a JobSet again on every suspend and resume. Unless each list down to the pod's is merged by key, that
 * erases what JobSet's webhook has filled in, and is refused as a change to an immutable field.
 */
function jobSpec(podFields: Fields): Schema {
  const pod = outline('PodSpec').refine({
    ...each('containers initContainers', byName(outline('Container'))),
    // Of Kubernetes 1.35 and 1.36, which are newer than the schema that the rest comes from.
    workloadRef: object({ ...each('name podGroup', text.required()), podGroupReplicaKey: text }),
    schedulingGroup: object({ podGroupName: text }),
    ...podFields,
  });
  return outline('batch.v1.JobSpec').refine({ template: outline('PodTemplateSpec').refine({ spec: pod }) });
}

const failureRule = object({
  name: text.required(),
  action: choice(
    'FailJobSet',
    'RestartJobSet',
    'RestartJobSetAndIgnoreMaxRestarts',
    'RestartJob',
    'RestartJobAndIgnoreMaxRestarts',
  ).required(),
  ...each('targetReplicatedJobs onJobFailureReasons onJobFailureMessagePatterns', texts),
});

const claimPolicy = object({
  templates: list(
    kubernetes('PersistentVolumeClaim', { depth: 3, keys: 'none' }).extend({
      ...each('apiVersion kind', text),
      status: open({ conditions: keyedList(open({ type: text.required() }), 'type') }),
    }),
  ).limit({ maxItems: 50 }),
  // JobSet's webhook fills it in at creation only, so without a default Trainer's next apply is refused.
  retentionPolicy: object({ whenDeleted: choice('Delete', 'Retain').default('Delete') }).default({}),
}).rule(
  // Kubernetes before 1.31 compiles a rule that reads the field namespace only in this spelling.
  '!has(self.templates) || self.templates.all(t, !has(t.metadata) || !has(t.metadata.__namespace__) || size(t.metadata.__namespace__) == 0)',
  'a claim is made in the namespace of its JobSet, so its template names none',
);

/** `podFields` describes some fields of the pod more exactly. */
export function jobSetSpec(podFields: Fields = {}): Schema {
  const replicatedJob = object({
    groupName: text.default('default'),
    replicas: int32.default(1),
    dependsOn: byName(object({ status: choice('Ready', 'Complete').required() }))
      .limit({ maxItems: 5 })
      .immutable(),
    template: object({ metadata: templateMetadata, spec: jobSpec(podFields) }).required(),
  });
  return object({
    replicatedJobs: byName(replicatedJob),
    network: object({ ...each('enableDNSHostnames publishNotReadyAddresses', flag), subdomain: text }).immutable(),
    successPolicy: object({ operator: choice('All', 'Any').required(), targetReplicatedJobs: texts }).immutable(),
    failurePolicy: object({
      maxRestarts: int32,
      restartStrategy: choice('Recreate', 'BlockingRecreate', 'InPlaceRestart').default('Recreate'),
      rules: list(failureRule),
    }).immutable(),
    startupPolicy: object({ startupPolicyOrder: choice('AnyOrder', 'InOrder').required() }).immutable(),
    coordinator: object({ replicatedJob: text.required(), ...each('jobIndex podIndex', integer) }),
    volumeClaimPolicies: list(claimPolicy).limit({ maxItems: 50 }).immutable(),
    suspend: flag,
    managedBy: text,
    ttlSecondsAfterFinished: int32.limit({ minimum: 0 }),
  }).rule(
    "!has(self.startupPolicy) || self.startupPolicy.startupPolicyOrder != 'InOrder' || self.replicatedJobs.all(job, !has(job.dependsOn))",
    'order the jobs by startupPolicy or by dependsOn, not by both',
  );
}

export const jobSetCrd: Crd = {
  group: 'jobset.x-k8s.io',
  versions: ['v1alpha2'],
  kind: 'JobSet',
  plural: 'jobsets',
  description: 'Jobs that run and restart as one. Every TrainJob is one.',
  columns: [
    column('TerminalState', '.status.terminalState'),
    column('Restarts', '.status.restarts'),
    column('Completed', conditions().path('Completed')),
    column('Suspended', '.spec.suspend'),
    age,
  ],
  spec: jobSetSpec(),
};
