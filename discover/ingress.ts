/** The way in: the gateway's Service, an Ingress in front of it, and where TLS ends. */
import type { PlatformName } from '../config';
import { PUBLIC, SIDE } from '../config/contradictions/load-balancer';
import { objectAt, objectsAt, textAt, textsAt, valueAt } from '../synth/model/json';
import type { JsonObject, Manifest } from '../synth/model/source';
import type { Cluster, Draft } from './cluster';

const GATEWAY = 'istio-ingressgateway';

/** A cloud's load balancer has the certificate. */
const ENDS_TLS = /\/(certificate-arn|aws-load-balancer-ssl-cert)$/;

/** The settings say these in their own way. */
const SAID_OTHERWISE = /^(cert-manager\.io\/|kubernetes\.io\/ingress\.class$)/;

type Tls = NonNullable<Draft['ingress']>['tls'];

function tlsOf(cluster: Cluster, secret: string): Tls {
  const certificate = cluster
    .all('Certificate', 'istio-system')
    .find(({ spec }) => textAt(spec, 'secretName') === secret);
  const issuer = valueAt(certificate, 'spec', 'issuerRef');
  if (textAt(issuer, 'kind') !== 'ClusterIssuer') {
    cluster.needSecret(`istio-system/${secret}`, "the gateway's certificate");
    return { secret };
  }
  cluster.take(certificate);
  const name = textAt(issuer, 'name');
  if (name === 'kubeflow-self-signing-issuer') return 'selfSigned';
  cluster.steps.push(`Create the ClusterIssuer ${name}.`);
  return { clusterIssuer: name };
}

function frontOf(cluster: Cluster): Manifest | undefined {
  const leadsIn = (it: Manifest): boolean => JSON.stringify(it).includes(`"${GATEWAY}"`);
  const [front, ...others] = [...cluster.all('Ingress', 'istio-system'), ...cluster.all('HTTPRoute')].filter(leadsIn);
  const ingress = front?.kind === 'Ingress' ? front : undefined;
  for (const other of [front, ...others]) {
    cluster.take(other);
    if (other && other !== ingress)
      cluster.leave(other, 'leads to the gateway. For an HTTPRoute, set ingress.gateway.');
  }
  if (ingress) cluster.steps.push(`Delete the Ingress istio-system/${ingress.metadata.name}: the bundle has its own.`);
  return ingress;
}

export function ingress(cluster: Cluster, platform: PlatformName, urls: readonly URL[]): Draft {
  const service = cluster.one('Service', 'istio-system', GATEWAY);
  const front = frontOf(cluster);
  const gateway = cluster.one('Gateway', 'kubeflow', 'kubeflow-gateway');
  const servers = objectsAt(cluster.take(gateway, 'spec', 'servers'));
  const secure = servers.find((server) => textAt(server, 'tls', 'credentialName'));
  const isCarried = (server: JsonObject): boolean => {
    const { mode = 'SIMPLE', credentialName, httpsRedirect, ...more } = objectAt(server, 'tls') ?? {};
    const isKnown = server === secure || textAt(server, 'port', 'protocol') === 'HTTP';
    return isKnown && mode === 'SIMPLE' && Object.keys(more).length === 0;
  };
  if (gateway && !servers.every(isCarried)) {
    cluster.leave(gateway, 'has more than plain HTTP and simple TLS from one Secret.');
  }

  const named = [
    ...objectsAt(front, 'spec', 'rules').map((rule) => textAt(rule, 'host') ?? '*'),
    ...servers.flatMap((server) => textsAt(server, 'hosts')),
  ];
  const hosts = [...new Set(named.map((host) => host.replace(/.*\//, '')).filter((host) => !host.includes('*')))];
  const hostname = urls[0]?.hostname ?? hosts[0];
  const others = hosts.filter((host) => host !== hostname);
  if (others.length > 0) cluster.left.push(`The gateway also answers to ${others.join(', ')}.`);

  const all = cluster.takeAnnotations(front ?? service);
  const annotations = Object.entries(all).filter(([key]) => !SAID_OTHERWISE.test(key));
  const secret = textAt(front, 'spec', 'tls', 0, 'secretName') ?? textAt(secure, 'tls', 'credentialName');
  const endsOutside = urls[0]?.protocol === 'https:' || annotations.some(([key]) => ENDS_TLS.test(key));
  const className = front && (textAt(front, 'spec', 'ingressClassName') ?? all['kubernetes.io/ingress.class']);
  if (front && !className) cluster.leave(front, 'names no class. Set ingress.className.');
  const found = textAt(cluster.take(service, 'spec', 'type')) ?? 'ClusterIP';
  const type = front && found === 'LoadBalancer' ? 'ClusterIP' : found;
  if (service && type !== found) cluster.leave(service, 'is a load balancer beside the Ingress.');

  const isOnCloud = front ? className === 'alb' : type === 'LoadBalancer' && ['aks', 'eks', 'gke'].includes(platform);
  const [, side] = annotations.find(([key]) => SIDE.test(key)) ?? [];
  const port = objectsAt(service, 'spec', 'ports').find((it) => it.port === (secret ? 443 : 80));
  // Without its ranges, a load balancer would be open to everybody.
  const patch = ['loadBalancerSourceRanges', 'loadBalancerClass'].flatMap((field) => {
    const value = type === 'LoadBalancer' ? cluster.take(service, 'spec', field) : undefined;
    return value ? [{ op: 'add', path: `/spec/${field}`, value }] : [];
  });
  return {
    ingress: {
      type,
      className,
      hostname,
      port: Number(urls[0]?.port || (type === 'NodePort' && !front && !urls[0] && port?.nodePort)) || undefined,
      tls: secret ? tlsOf(cluster, secret) : endsOutside ? 'external' : 'none',
      internal: isOnCloud && side !== undefined ? !PUBLIC.test(side) : undefined,
      annotations: Object.fromEntries(annotations),
    },
    patches: patch.length > 0 ? [{ target: { kind: 'Service', name: 'kubeflow-gateway' }, patch }] : [],
  };
}
