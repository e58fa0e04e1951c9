import type { Settings } from '../../config';
import type { Labels } from '../../synth/model/source';
import { IDLE_SECONDS, STATUS, STATUS_PATH } from '../components/istio/gateway-pods';
import { generic } from './generic';
import type { Platform } from './platform';

const SERVICE = 'service.beta.kubernetes.io/aws-load-balancer';
const ALB = 'alb.ingress.kubernetes.io';

function schemeOf({ internal }: Settings['ingress']): string {
  return internal ? 'internal' : 'internet-facing';
}

/** Kubernetes' own controller makes a classic load balancer, and the AWS Load Balancer Controller a network one. */
function loadBalancerAnnotations(ingress: Settings['ingress'], ports: readonly number[]): Labels {
  const timeout = `tcp.idle_timeout.seconds=${IDLE_SECONDS}`;
  // A listener that ends TLS is no TCP listener, and its timeout cannot be set.
  const plain = ingress.tls === 'external' ? [] : ports;
  return {
    [`${SERVICE}-connection-idle-timeout`]: `${IDLE_SECONDS}`,
    // The first knows only this, and the second prefers the scheme.
    ...(ingress.internal && { [`${SERVICE}-internal`]: 'true' }),
    [`${SERVICE}-scheme`]: schemeOf(ingress),
    ...Object.fromEntries(plain.map((port) => [`${SERVICE}-listener-attributes.TCP-${port}`, timeout])),
  };
}

function ingressAnnotations(ingress: Settings['ingress']): Labels {
  const { className, tls, port } = ingress;
  if (className !== 'alb') return {};
  const listeners = tls === 'none' ? [{ HTTP: port ?? 80 }] : [{ HTTP: 80 }, { HTTPS: port ?? 443 }];
  return {
    [`${ALB}/scheme`]: schemeOf(ingress),
    [`${ALB}/target-type`]: 'ip',
    [`${ALB}/listen-ports`]: JSON.stringify(listeners),
    ...(tls !== 'none' && { [`${ALB}/ssl-redirect`]: `${port ?? 443}` }),
    // Every other path answers a stranger with 403.
    [`${ALB}/healthcheck-port`]: `${STATUS.port}`,
    [`${ALB}/healthcheck-path`]: STATUS_PATH,
    [`${ALB}/load-balancer-attributes`]: `idle_timeout.timeout_seconds=${IDLE_SECONDS}`,
  };
}

export const eks: Platform = { ...generic, loadBalancerAnnotations, ingressAnnotations };
