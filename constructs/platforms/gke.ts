import { generic } from './generic';
import type { Platform } from './platform';

export const gke: Platform = {
  cni: { ...generic.cni, binDir: '/home/kubernetes/bin' },
  kubeletMark: '-gke',
  loadBalancerAnnotations: ({ internal }) => ({
    ...(internal && { 'networking.gke.io/load-balancer-type': 'Internal' }),
  }),
};
