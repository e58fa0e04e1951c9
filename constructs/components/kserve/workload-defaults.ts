import type { IIssuer } from '../../patterns/certificate';
import { httpProbe, podNamespace } from '../../patterns/container';
import { HEALTH_PORT, managerByDefault, managerPod } from '../../patterns/kubebuilder';
import type { INamespace } from '../../patterns/references';
import { nonRoot } from '../../patterns/security';
import type { WorkloadDefaults } from '../../patterns/workload-props';

export const securityContext = { ...nonRoot(), readOnlyRootFilesystem: true };
export const kubebuilderLabels = { 'controller-tools.k8s.io': '1.0' };
export const limits = { cpu: '100m', memory: '300Mi' };

const timing = { initialDelaySeconds: 30, timeoutSeconds: 5, failureThreshold: 5 };
export const probes = {
  livenessProbe: httpProbe('/healthz', HEALTH_PORT, timing),
  readinessProbe: httpProbe('/readyz', HEALTH_PORT, { ...timing, periodSeconds: 5 }),
};

export interface KServePartProps {
  readonly namespace: INamespace;
  /** Signs the certificates of the webhooks. */
  readonly issuer: IIssuer;
}

/** For the controller of this name. */
export function kserveDefaults(name: string): WorkloadDefaults {
  return {
    selector: { app: 'kserve', 'app.kubernetes.io/name': 'kserve', 'control-plane': name, ...kubebuilderLabels },
    podAnnotations: managerByDefault,
    pod: managerPod(),
    container: {
      name: 'manager',
      imagePullPolicy: 'Always',
      command: ['/manager'],
      env: { POD_NAMESPACE: podNamespace },
      resources: { requests: { cpu: '100m' }, limits },
      securityContext,
    },
  };
}
