import type { Construct } from 'constructs';
import type { Settings } from '../config';
import { MySql } from './patterns/mysql';
import type { WorkloadName } from './workload-names';
import { workloadsUnder } from './workloads';

/** The MiB that each program held in the stories with real traffic, without Istio's sidecar. docs/reference/sizes.md has the method. */
export const MEASURED: Readonly<Record<string, number | undefined>> = {
  'cert-manager': 43,
  'cert-manager-cainjector': 20,
  'cert-manager-webhook': 13,
  istiod: 121,
  'istio-ingressgateway': 58,
  'cluster-local-gateway': 39,
  dashboard: 72,
  'poddefaults-webhook-deployment': 11,
  'profiles-deployment': 9,
  'jupyter-web-app-deployment': 85,
  mysql: 172,
  seaweedfs: 139,
  'ml-pipeline': 39,
  'ml-pipeline-ui': 112,
  'ml-pipeline-persistenceagent': 20,
  'ml-pipeline-scheduledworkflow': 15,
  'workflow-controller': 30,
  metacontroller: 18,
  'kubeflow-pipelines-profile-controller': 14,
  'metadata-envoy-deployment': 13,
  // With 50 runs at once, in the benchmark.
  'metadata-guard': 78,
  activator: 13,
  autoscaler: 17,
  webhook: 16,
  'net-istio-controller': 19,
  'net-istio-webhook': 14,
  'kserve-controller-manager': 33,
  'llmisvc-controller-manager': 37,
  'kserve-localmodel-controller-manager': 19,
  'eventing-controller': 57,
  'eventing-webhook': 36,
  'katib-controller': 20,
  'spark-operator-webhook': 18,
  'kf-mlflow': 410,
} satisfies Partial<Record<WorkloadName | 'kf-mlflow', number>>;

/** Each takes the figure of a program like it. The web applications have not run, and the databases held less, with less in their caches. */
export const ALIKE: Readonly<Record<string, string | undefined>> = {
  'volumes-web-app-deployment': 'jupyter-web-app-deployment',
  'tensorboards-web-app-deployment': 'jupyter-web-app-deployment',
  'kserve-models-web-application': 'jupyter-web-app-deployment',
  'katib-mysql': 'mysql',
  'model-registry-db': 'mysql',
} satisfies Partial<Record<WorkloadName, WorkloadName>>;

/** The most that any other program held. Those of the login held under half, and are better evicted last. */
export const OTHERS = 26;

/** How much more than a program held it requests. More users make caches and heaps grow. */
export const HEADROOM = { small: 1.2, standard: 2, highlyAvailable: 2 };

/** In MiB, in steps of 8. */
export function memoryRequest(size: Settings['size'], workload = ''): number {
  const held = MEASURED[ALIKE[workload] ?? workload] ?? OTHERS;
  return Math.ceil((held * HEADROOM[size]) / 8) * 8;
}

/** Applies the setting `size`. */
export function applySize(scope: Construct, size: Settings['size']): void {
  for (const workload of workloadsUnder(scope)) {
    workload.requestMemory(`${memoryRequest(size, workload.name)}Mi`, `${memoryRequest(size)}Mi`);
    if (size === 'highlyAvailable') workload.replicate();
    if (size !== 'small') continue;
    workload.shrink();
    if (workload.node.scope instanceof MySql) workload.configure({ env: { BUFFER_POOL_SIZE: '64M' } });
  }
}
