import { Construct } from 'constructs';
import type { Settings } from '../../../config';
import type { Address, Labels, LateFile } from '../../../synth/model/source';
import { declare } from '../../patterns/declare';
import { NetworkPolicy } from '../../patterns/network-policy';
import { Service, type ServiceProps } from '../../patterns/service';
import { siteOf } from '../../patterns/site';
import { GatewayIngress } from './gateway-ingress';
import { HTTPS, STATUS } from './gateway-pods';
import { GatewayRoute } from './gateway-route';
import type { KubeflowGateway } from './kubeflow-gateway';
import { nginxAnnotations } from './nginx';

type Ingress = Settings['ingress'];

/** The annotations that a platform's controllers need. The user's own win. */
export interface AnnotationPresets {
  /** On a Service of the type LoadBalancer, which has these ports. */
  readonly loadBalancerAnnotations?: (ingress: Ingress, ports: readonly number[]) => Labels;
  readonly ingressAnnotations?: (ingress: Ingress) => Labels;
}

export interface ExposureProps {
  /** Starts the names of the files. */
  readonly platform: string;
  readonly presets: AnnotationPresets;
  readonly ingress: Ingress;
  readonly gateway: KubeflowGateway;
  /** What must be ready before anyone can reach the gateway. */
  readonly after: readonly Construct[];
}

const FILES = { LoadBalancer: 'load-balancer', NodePort: 'node-port', ClusterIP: 'ingress' };

/** Opens the gateway to the outside, in the bundle's last files. Its own Service stays inside the cluster. */
export class Exposure extends Construct {
  constructor(scope: Construct, id: string, { platform, presets, ingress, gateway, after }: ExposureProps) {
    super(scope, id);
    const { pods, scheme, hostname, port, certificate } = gateway;
    const { namespace } = pods;
    const { type, className } = ingress;
    this.node.addDependency(...after);

    // On someone else's gateway, a first policy would close every other port.
    if (!siteOf(this).mesh?.shared) {
      const ports = [...gateway.ports, ...(isBehindProxy(ingress) ? [STATUS] : [])];
      const policy = new NetworkPolicy(this, 'policy', {
        name: 'allow-outside-to-istio-ingressgateway',
        namespace,
        pods: { matchLabels: pods.app },
        ingress: [{ ports: ports.map(({ targetPort }) => targetPort) }],
      });
      declare(policy, { lateFile: { stage: 98, name: `${platform}-ingress-policy` } });
    }

    const lateFile: LateFile = { stage: 99, name: `${platform}-${FILES[className ? 'ClusterIP' : type]}` };
    // Earlier, Argo CD would wait for a certificate that cannot be issued before the gateway is open.
    if (certificate?.fromOwnIssuer) declare(certificate, { lateFile });

    let { service } = pods;
    if (hasOwnService(ingress)) {
      const ports = publicPorts(ingress, gateway);
      const numbers = ports.map(({ port }) => port);
      const preset = type === 'LoadBalancer' ? presets.loadBalancerAnnotations?.(ingress, numbers) : {};
      const outside = new Service(this, 'service', {
        name: 'kubeflow-gateway',
        namespace,
        annotations: className || ingress.gateway ? undefined : { ...preset, ...ingress.annotations },
        type,
        selector: pods.labels,
        ports,
      });
      declare(outside, { lateFile });
      service = outside;
    }

    let address: Pick<Address, 'service' | 'type'> = { service: service.ref, type };
    if (className) {
      const annotations = {
        ...nginxAnnotations(ingress, service),
        ...presets.ingressAnnotations?.(ingress),
        ...ingress.annotations,
      };
      const front = new GatewayIngress(this, 'ingress', { gateway, service, className, annotations });
      declare(front, { lateFile });
      address = { service: front.ref, type: 'Ingress' };
    } else if (ingress.gateway) {
      const { gateway: parent, annotations } = ingress;
      const route = new GatewayRoute(this, 'route', { gateway, service, parent, annotations });
      declare(route, { lateFile });
      address = { service: route.parent, type: 'Gateway' };
    } else if (hostname && isForwarded(ingress)) {
      address = { ...address, type: 'Forwarded' };
    }
    declare(this, { address: { ...address, scheme, hostname, port, profileDomain: gateway.profileHosts?.domain } });
  }
}

/** Whether the bundle has the Service `kubeflow-gateway`, besides the gateway's own. */
export function hasOwnService({ type, className, gateway, annotations }: Ingress): boolean {
  return type !== 'ClusterIP' || (className ?? gateway) !== undefined || Object.keys(annotations).length > 0;
}

function isBehindProxy({ tls, className, gateway }: Ingress): boolean {
  return tls === 'external' || (className ?? gateway) !== undefined;
}

/** A port outside Kubernetes' range for node ports is that of a load balancer in front of the nodes. */
export function nodePortOf({ type, className, port = 0 }: Ingress): number | undefined {
  return type === 'NodePort' && !className && port >= 30000 && port <= 32767 ? port : undefined;
}

/** Whether the public address is that of a load balancer which the bundle does not make. */
export function isForwarded(ingress: Ingress): boolean {
  const { type, tls, port } = ingress;
  return type !== 'LoadBalancer' && (tls === 'external' || (type === 'NodePort' && port !== nodePortOf(ingress)));
}

function publicPorts(ingress: Ingress, { ports: [http, https] }: KubeflowGateway): ServiceProps['ports'] {
  const { type, tls, port } = ingress;
  if (type !== 'LoadBalancer') {
    const nodePort = nodePortOf(ingress);
    if (isBehindProxy(ingress)) return [{ ...http, nodePort }, STATUS];
    return https ? [http, { ...https, nodePort }] : [{ ...http, nodePort }];
  }
  // The cloud's load balancer ends TLS on this port.
  if (tls === 'external') return [{ ...HTTPS, port: port ?? HTTPS.port, targetPort: http.targetPort }];
  return https ? [http, { ...https, port: port ?? https.port }] : [{ ...http, port: port ?? http.port }];
}
