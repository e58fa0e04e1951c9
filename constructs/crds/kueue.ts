/** Kueue's kinds, as far as we write them. The bundle never installs them. */
import type { Crd } from './definition';
import { kubernetes } from './kubernetes';
import { each, int32, list, object, quantity, text, textMap, texts } from './schema';

const api = {
  group: 'kueue.x-k8s.io',
  versions: ['v1beta2'],
} as const;
const everywhere = { ...api, scope: 'Cluster' } as const;

const quota = object({ name: text, ...each('nominalQuota borrowingLimit', quantity) });
const resourceGroups = list(
  object({ coveredResources: texts, flavors: list(object({ name: text, resources: list(quota) })) }),
);

export const resourceFlavorCrd: Crd = {
  ...everywhere,
  kind: 'ResourceFlavor',
  plural: 'resourceflavors',
  description: 'A kind of nodes. A pod that is admitted to it gets its labels and tolerations.',
  spec: object({ nodeLabels: textMap, tolerations: list(kubernetes('core.v1.Toleration')) }),
};

export const cohortCrd: Crd = {
  ...everywhere,
  kind: 'Cohort',
  plural: 'cohorts',
  description: 'A quota that its members share, and lend to those of its parent.',
  spec: object({ parentName: text, resourceGroups }),
};

export const clusterQueueCrd: Crd = {
  ...everywhere,
  kind: 'ClusterQueue',
  plural: 'clusterqueues',
  description: 'Admits workloads while there is quota for them.',
  spec: object({
    cohortName: text,
    namespaceSelector: kubernetes('meta.v1.LabelSelector'),
    resourceGroups,
    preemption: object({ reclaimWithinCohort: text }),
  }),
};

export const localQueueCrd: Crd = {
  ...api,
  kind: 'LocalQueue',
  plural: 'localqueues',
  description: "A namespace's way into a ClusterQueue.",
  spec: object({ clusterQueue: text }),
};

export const workloadPriorityClassCrd: Crd = {
  ...everywhere,
  kind: 'WorkloadPriorityClass',
  plural: 'workloadpriorityclasses',
  description: 'Decides which workloads are admitted first, and evicted last.',
  statusSubresource: false,
  root: object({ value: int32, description: text }),
};
