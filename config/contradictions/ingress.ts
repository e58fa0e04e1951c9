import { isIPv4 } from 'node:net';
import { redirecting } from './auth';
import type { Rule } from './rule';

/** Unless the API server is told otherwise. */
const NODE_PORTS = { first: 30000, last: 32767 };

export const gateway: Rule = function* ({ components, existing, ingress: { type, tls, hostname }, platform }, written) {
  if (!components.istio) return;
  if (type !== 'ClusterIP' && !components['oauth2-proxy']) {
    const why = written.ingress?.type ? '' : `, the default on ${platform},`;
    yield {
      path: ['components', 'oauth2-proxy'],
      text: `is false, so ingress.type ${type}${why} would open the gateway to anyone. Leave it on, or set ingress.type to ClusterIP.`,
      restsOn: ['ingress.type'],
    };
  }
  const hasIssuer = typeof tls === 'object' && 'clusterIssuer' in tls;
  if ((hasIssuer || tls === 'selfSigned') && !components['cert-manager'] && !existing.certManager) {
    yield {
      path: ['components', 'cert-manager'],
      text: "is false, but istio needs it for the gateway's certificate. Leave it on, or set ingress.tls to none or { secret: NAME }.",
      restsOn: ['ingress.tls', 'components.istio'],
    };
  }
  if (hasIssuer && !hostname) {
    yield {
      path: ['ingress', 'tls', 'clusterIssuer'],
      text: 'needs a name to certify. Set ingress.hostname.',
      restsOn: ['ingress.hostname'],
    };
  }
};

export const front: Rule = function* ({ components, ingress: { type, tls, hostname, className, gateway } }) {
  if (!components.istio || gateway) return;
  if (tls === 'external' && !hostname) {
    yield {
      path: ['ingress', 'tls'],
      text: 'is external, so the address is that of whatever ends TLS. Set ingress.hostname to the name on its certificate.',
      restsOn: ['ingress.hostname'],
    };
  }
  if (!className) return;
  const path = ['ingress', 'className'];
  if (!components['oauth2-proxy']) {
    yield {
      path,
      text: 'would open the gateway to anyone, because components.oauth2-proxy is false. Leave that on, or remove this.',
      restsOn: ['components.oauth2-proxy'],
    };
  }
  if (className === 'istio') {
    yield { path, text: "is istio, which is Kubeflow's own gateway and needs no Ingress. Remove it." };
  }
  if (type === 'LoadBalancer') {
    yield {
      path: ['ingress', 'type'],
      text: 'is LoadBalancer, which would serve plain HTTP beside the Ingress of ingress.className. Remove one of the two.',
    };
  }
};

export const ownGateway: Rule = function* ({ ingress: { gateway, type, tls, hostname, className } }) {
  if (!gateway) return;
  const path = ['ingress', 'gateway'];
  if (!hostname || isIPv4(hostname)) {
    yield { path, text: 'routes by name. Set ingress.hostname to one.', restsOn: ['ingress.hostname'] };
  }
  if (className) yield { path, text: 'and ingress.className each stand in front of Kubeflow. Remove one of the two.' };
  if (type !== 'ClusterIP') {
    yield {
      path: ['ingress', 'type'],
      text: `is ${type}, which would serve plain HTTP beside the route of ingress.gateway. Remove one of the two.`,
    };
  }
  if (tls !== 'external' && tls !== 'none') {
    yield {
      path: ['ingress', 'tls'],
      text: 'names a certificate, but with ingress.gateway that shows its own. Remove it.',
    };
  }
};

export const publicPort: Rule = function* ({ components, ingress, auth, patches }) {
  const { type, tls, port, className } = ingress;
  if (!components.istio || className || tls === 'external') return;
  const usual = tls === 'none' ? 80 : 443;
  const remedy = `Set ingress.port to a node port such as 30443, or to ${usual} if a load balancer of yours forwards that port to the nodes.`;
  const restsOn = ['ingress.type', 'ingress.tls', 'ingress.port', 'ingress.className'];

  if (port === 80 && usual === 443) {
    yield {
      path: ['ingress', 'port'],
      text: 'is 80, where the gateway redirects to HTTPS. Choose another, or set ingress.tls to none.',
      restsOn,
    };
  } else if (type === 'NodePort' && port && port !== usual && (port < NODE_PORTS.first || port > NODE_PORTS.last)) {
    yield {
      path: ['ingress', 'port'],
      text: `is ${port}, but node ports run from ${NODE_PORTS.first} to ${NODE_PORTS.last}. ${remedy}`,
      restsOn,
    };
  }

  // Whoever patches the public Service has chosen its node port that way.
  const patched = patches.some(({ target }) => target.kind === 'Service' && target.name === 'kubeflow-gateway');
  if (type === 'NodePort' && !port && redirecting(auth).length > 0 && !patched) {
    yield {
      path: ['ingress', 'type'],
      text: `is NodePort, so the port is random, and your provider would send users back to port ${usual}. ${remedy}`,
      restsOn: [...restsOn, 'patches'],
    };
  }
};

export const mesh: Rule = function* ({ existing, istio }) {
  if (existing.istio && typeof istio.cni === 'object') {
    yield {
      path: ['istio', 'cni'],
      text: 'names folders, but with existing.istio no plugin is installed. Write true if your Istio uses CNI, else false.',
    };
  }
};
