/** Every CRD by its name, and the list that each component installs. */
import * as argo from './argo';
import * as certManager from './cert-manager';
import type { Crd } from './definition';
import * as istio from './istio';
import * as eventing from './knative/eventing';
import * as serving from './knative/serving';
import * as sources from './knative/sources';
import * as kserve from './kserve';
import * as katib from './kubeflow/katib';
import * as pipelines from './kubeflow/pipelines';
import * as trainingJobs from './kubeflow/training-jobs';
import * as kueue from './kueue';
import * as metacontroller from './metacontroller';
import * as spark from './spark';
import * as trainer from './trainer';

export * from './application';
export * from './argo';
export * from './cert-manager';
export { type Crd, type CrdConversion, crdManifest, crdName } from './definition';
export * from './dex';
export { httpRouteCrd } from './gateway-api';
export * from './istio';
export * from './knative/eventing';
export * from './knative/serving';
export * from './knative/sources';
export * from './kserve';
export * from './kubeflow';
export * from './kueue';
export * from './metacontroller';
export * from './prometheus';
export * from './spark';
export * from './trainer';

/** All that some modules export. Sorted, because compilers differ in the order of a module's exports. */
function exportedBy(...modules: readonly Readonly<Record<string, Crd>>[]): readonly Crd[] {
  const keyOf = ({ kind, group }: Crd): string => `${kind} ${group}`;
  return modules.flatMap((module) => Object.values(module).sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)));
}

export const certManagerCrds = exportedBy(certManager);
export const istioCrds = exportedBy(istio);
export const pipelinesCrds = exportedBy(pipelines, argo, metacontroller);
export const katibCrds = exportedBy(katib);
export const knativeServingCrds = exportedBy(serving);
export const kserveCrds = exportedBy(kserve);
export const trainerCrds = exportedBy(trainer);
export const kueueCrds = exportedBy(kueue);
export const sparkCrds = exportedBy(spark);
export const knativeEventingCrds = exportedBy(eventing, sources);
export const trainingOperatorCrds = exportedBy(trainingJobs);
