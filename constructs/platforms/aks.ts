import { generic } from './generic';
import type { Platform } from './platform';

const SERVICE = 'service.beta.kubernetes.io/azure-load-balancer';

export const aks: Platform = {
  ...generic,
  loadBalancerAnnotations: ({ internal }) => ({
    // In minutes. A notebook's websocket is often silent for longer than the default.
    [`${SERVICE}-tcp-idle-timeout`]: '30',
    ...(internal && { [`${SERVICE}-internal`]: 'true' }),
  }),
  // Otherwise AKS makes every webhook skip namespaces labelled control-plane, and ours would get no sidecars.
  webhookAnnotations: { 'admissions.enforcer/disabled': 'true' },
};
