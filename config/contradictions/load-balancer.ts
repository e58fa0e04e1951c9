/** What the clouds' load balancers cannot do, and whom they let in. */
import { isIPv4 } from 'node:net';
import type { Rule } from './rule';

/** The clouds' own ways to say what `ingress.internal` says. Each of AWS's controllers reads another. */
export const SIDE = /\/((aws-load-balancer-)?scheme|(aws|azure)-load-balancer-internal|load-balancer-type)$/;
export const PUBLIC = /^(internet-facing|false|external)$/i;

const CERTIFICATE = 'alb.ingress.kubernetes.io/certificate-arn';

export const reach: Rule = function* ({ components, platform, ingress: { type, className, internal, annotations } }) {
  if (!components['oauth2-proxy']) return;
  const path = ['ingress', 'internal'];
  const restsOn = ['platform', 'ingress.type', 'ingress.className', 'ingress.annotations'];
  const isOurs = className
    ? platform === 'eks' && className === 'alb'
    : type === 'LoadBalancer' && ['aks', 'eks', 'gke'].includes(platform);
  if (!isOurs) {
    const text =
      'would keep nothing private: it is for type LoadBalancer on aks, eks and gke, and for className alb on eks. Remove it, and ask your own load balancer for a private address, as with ingress.annotations.';
    if (internal) yield { path, text, restsOn };
    return;
  }
  const [rival] =
    Object.entries(annotations).find(([key, value]) => SIDE.test(key) && PUBLIC.test(value) === internal) ?? [];
  if (rival) {
    yield { path, text: `is ${internal}, but the annotation ${rival} says otherwise. Remove one of the two.` };
  } else if (platform === 'eks' && internal === undefined) {
    yield {
      path,
      text: 'is missing, and on eks the load balancer needs that choice. Write ingress: { internal: true } to keep it inside your VPC, or internal: false to open it to the internet.',
      restsOn,
    };
  }
};

export const ingressClass: Rule = function* ({ ingress: { className = '', tls, hostname = '', annotations } }) {
  if (/^gce(-|$)/.test(className)) {
    yield {
      path: ['ingress', 'className'],
      text: `is ${className}, whose controller ignores this Ingress, and would take the login's 403 for an ill server. Remove it, and write type: LoadBalancer.`,
    };
  }
  if (className !== 'alb') return;
  if (tls !== 'external' && tls !== 'none') {
    yield {
      path: ['ingress', 'className'],
      text: `is alb, which takes its certificate only from AWS Certificate Manager. Write tls: external, and a hostname that has a certificate there.`,
      restsOn: ['ingress.tls'],
    };
  } else if (tls === 'external' && isIPv4(hostname) && !(CERTIFICATE in annotations)) {
    yield {
      path: ['ingress', 'hostname'],
      text: `is an address, for which alb finds no certificate. Write a name, or annotations: { ${CERTIFICATE}: ARN }.`,
      restsOn: ['ingress.annotations'],
    };
  }
};
