import { Construct } from 'constructs';
import { Gateway, type GatewaySpecServers } from '../../../imports/networking.istio.io';
import { images } from '../../images';
import { type Container, emptyDir, httpProbe, limitOf, nodeName, podField } from '../../patterns/container';
import { scrapeAnnotations } from '../../patterns/labels';
import { anyone, type IGatewayPods } from '../../patterns/mesh';
import type { INamespace } from '../../patterns/references';
import { allow, core, read } from '../../patterns/rules';
import { confined, seccomp } from '../../patterns/security';
import { Service, type ServicePort } from '../../patterns/service';
import { ServiceAccount, TRUST_DOMAIN } from '../../patterns/service-account';
import { siteOf } from '../../patterns/site';
import { Workload } from '../../patterns/workload';
import { discoveryAddress } from './mesh-config';
import {
  identityEnv,
  istioDefaults,
  optionalSecret,
  revision,
  ROOT_CERTIFICATE,
  surge,
  tokenMount,
} from './workload-defaults';

export const HTTP = { name: 'http2', port: 80, targetPort: 8080 };
export const HTTPS = { name: 'https', port: 443, targetPort: 8443 };

const METRICS_PORT = 15090;

export const httpServer: GatewaySpecServers = {
  hosts: ['*'],
  port: { name: 'http', number: HTTP.port, protocol: 'HTTP' },
};

const status = (port: number): typeof HTTP => ({ name: 'status-port', port, targetPort: port });

/** Where a load balancer can ask whether a gateway is ready. */
export const STATUS = status(15021);
export const STATUS_PATH = '/healthz/ready';

/** For what stands in front. A notebook's websocket is often silent for longer than their defaults. */
export const IDLE_SECONDS = 3600;

export const GATEWAYS = {
  ingress: { name: 'istio-ingressgateway', istio: 'ingressgateway', ports: [STATUS, HTTP, HTTPS] },
  local: { name: 'cluster-local-gateway', istio: 'cluster-local-gateway', ports: [status(15020), HTTP] },
} as const satisfies Record<string, { name: string; istio: string; ports: readonly ServicePort[] }>;

type GatewayRole = keyof typeof GATEWAYS;

/** How a gateway's pods are known, whoever runs them. */
export function gatewayPods(scope: Construct, role: GatewayRole, namespace: INamespace): IGatewayPods {
  const { name, istio } = GATEWAYS[role];
  return {
    namespace,
    labels: { app: name, istio },
    app: { app: name },
    account: { name: `${name}-service-account`, namespace },
    service: Service.at(scope, { name, namespace, port: HTTP.port }),
  };
}

function proxyContainer(scope: Construct, role: GatewayRole, namespace: INamespace): Container {
  const { name, ports } = GATEWAYS[role];
  const podInfo = ['labels', 'annotations'].map((path) => ({ path, ...podField(`metadata.${path}`) }));
  return {
    name: 'istio-proxy',
    image: images.istio.proxy,
    args: [
      ...['proxy', 'router', '--domain', `$(POD_NAMESPACE).svc.${siteOf(scope).clusterDomain}`],
      ...['--proxyLogLevel=warning', '--proxyComponentLogLevel=misc:error', '--log_output_level=default:info'],
    ],
    env: {
      ...identityEnv,
      CA_ADDR: discoveryAddress(namespace),
      TRUST_DOMAIN,
      NODE_NAME: nodeName,
      INSTANCE_IP: podField('status.podIP'),
      HOST_IP: podField('status.hostIP'),
      ISTIO_CPU_LIMIT: limitOf('cpu'),
      ISTIO_META_CLUSTER_ID: 'Kubernetes',
      ISTIO_META_MESH_ID: TRUST_DOMAIN,
      ISTIO_META_NODE_NAME: nodeName,
      ISTIO_META_OWNER: `kubernetes://apis/apps/v1/namespaces/${namespace.name}/deployments/${name}`,
      ISTIO_META_ROUTER_MODE: role === 'local' ? 'sni-dnat' : undefined,
      ISTIO_META_UNPRIVILEGED_POD: 'true',
      ISTIO_META_WORKLOAD_NAME: name,
    },
    ports: [...ports.map(({ targetPort }) => targetPort), { name: 'http-envoy-prom', containerPort: METRICS_PORT }],
    mounts: {
      ...tokenMount,
      '/var/run/secrets/workload-spiffe-uds': emptyDir('workload-socket'),
      '/var/run/secrets/credential-uds': emptyDir('credential-socket'),
      '/var/run/secrets/workload-spiffe-credentials': emptyDir('workload-certs'),
      '/var/run/secrets/istio': { name: 'istiod-ca-cert', configMap: { name: ROOT_CERTIFICATE } },
      '/var/lib/istio/data': emptyDir('istio-data'),
      '/etc/istio/proxy': emptyDir('istio-envoy'),
      '/etc/istio/config': { name: 'config-volume', configMap: { name: 'istio', optional: true } },
      '/etc/istio/pod': { name: 'podinfo', downwardApi: { items: podInfo } },
      '/etc/istio/ingressgateway-certs': optionalSecret('ingressgateway-certs', 'istio-ingressgateway-certs'),
      '/etc/istio/ingressgateway-ca-certs': optionalSecret('ingressgateway-ca-certs', 'istio-ingressgateway-ca-certs'),
    },
    readinessProbe: httpProbe(STATUS_PATH, STATUS.port, {
      initialDelaySeconds: 1,
      periodSeconds: 2,
      timeoutSeconds: 1,
      failureThreshold: 30,
    }),
    resources: { requests: { cpu: '100m' }, limits: { cpu: '2000m', memory: '1024Mi' } },
    securityContext: { ...confined, readOnlyRootFilesystem: true },
  };
}

export interface GatewayPodsProps {
  readonly role: GatewayRole;
  readonly namespace: INamespace;
}

/** A proxy at the edge of the mesh. It is a whole Deployment, so that it needs no injection. */
export class GatewayPods extends Construct {
  constructor(scope: Construct, id: string, { role, namespace }: GatewayPodsProps) {
    super(scope, id);
    const { name, ports } = GATEWAYS[role];
    const pods = gatewayPods(this, role, namespace);
    const labels = { ...pods.labels, ...revision };

    const server = new Workload(this, 'server', {
      name,
      selector: pods.labels,
      defaults: istioDefaults,
      labels: istioDefaults.podLabels,
      podLabels: {
        ...revision,
        'service.istio.io/canonical-name': name,
        'service.istio.io/canonical-revision': 'latest',
      },
      podAnnotations: { ...revision, ...scrapeAnnotations(15020, '/stats/prometheus') },
      account: new ServiceAccount(this, 'account', pods.account).grant({
        name: `${name}-sds`,
        rules: [allow(read, core('secrets'))],
      }),
      deployment: surge,
      pod: { securityContext: { runAsNonRoot: true, runAsUser: 1337, runAsGroup: 1337, ...seccomp } },
      metrics: { port: METRICS_PORT, path: '/stats/prometheus' },
      container: proxyContainer(this, role, namespace),
    });
    server.expose({ labels, ports });
    server.autoscale({ maxReplicas: 5, cpu: 80, labels });
    server.authorize({ rules: [anyone] });

    new Gateway(this, 'gateway', {
      metadata: { name, namespace: namespace.name },
      spec: { selector: pods.labels, servers: [httpServer] },
    });
  }
}
