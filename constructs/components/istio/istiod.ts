import { Construct } from 'constructs';
import type { Labels } from '../../../synth/model/source';
import { images } from '../../images';
import { ConfigMap, configJson, configYaml } from '../../patterns/config-map';
import { httpProbe, limitOf } from '../../patterns/container';
import { scrapeAnnotations } from '../../patterns/labels';
import { NetworkPolicy } from '../../patterns/network-policy';
import type { INamespace } from '../../patterns/references';
import { restricted } from '../../patterns/security';
import { siteOf } from '../../patterns/site';
import { Workload } from '../../patterns/workload';
import { type Authorizer, injectorConfig, injectorValues, meshConfig } from './mesh-config';
import { IstiodAccount, ReaderAccount } from './roles';
import { IstiodWebhooks } from './webhooks';
import {
  CA_PORT,
  identityEnv,
  istioDefaults,
  optionalSecret,
  revision,
  ROOT_CERTIFICATE,
  surge,
  tokenMount,
} from './workload-defaults';

export interface IstiodProps {
  readonly namespace: INamespace;
  readonly cni: boolean;
  /** Read at synthesis. */
  readonly authorizers: readonly Authorizer[];
}

export const ISTIOD_LABELS: Labels = { app: 'istiod' };

const WEBHOOK_PORT = 15017;
const MONITORING_PORT = 15014;

/** Istio's control plane: it configures the proxies, signs their certificates and injects them into pods. */
export class Istiod extends Construct {
  constructor(scope: Construct, id: string, { namespace, cni, authorizers }: IstiodProps) {
    super(scope, id);
    const account = new IstiodAccount(this, 'account', { namespace });
    new ReaderAccount(this, 'reader', { namespace });

    new ConfigMap(this, 'mesh', {
      name: 'istio',
      namespace,
      labels: revision,
      watched: true,
      data: () => ({ mesh: configYaml(meshConfig(namespace, authorizers)), meshNetworks: 'networks: {}' }),
    });
    // istiod looks for this once, at start. Within a file, ConfigMaps come before workloads.
    new ConfigMap(this, 'injector', {
      name: 'istio-sidecar-injector',
      namespace,
      labels: revision,
      data: { config: configYaml(injectorConfig()), values: configJson(injectorValues(this, namespace, cni)) },
    });

    const server = new Workload(this, 'server', {
      name: 'istiod',
      selector: { istio: 'pilot' },
      defaults: istioDefaults,
      labels: ISTIOD_LABELS,
      podLabels: { ...ISTIOD_LABELS, ...revision },
      podAnnotations: scrapeAnnotations(MONITORING_PORT),
      account,
      deployment: surge,
      pod: { tolerations: [{ key: 'cni.istio.io/not-ready', operator: 'Exists' }] },
      metrics: { port: MONITORING_PORT },
      container: {
        name: 'discovery',
        image: images.istio.pilot,
        args: [
          'discovery',
          `--monitoringAddr=:${MONITORING_PORT}`,
          '--log_output_level=default:info',
          ...['--domain', siteOf(this).clusterDomain],
          ...['--keepaliveMaxServerConnectionAge', '30m'],
        ],
        env: {
          ...identityEnv,
          REVISION: 'default',
          CLUSTER_ID: 'Kubernetes',
          // A Job's pod can end only if its sidecar is native.
          ENABLE_NATIVE_SIDECARS: 'true',
          ENABLE_DEBUG_ON_HTTP: 'false',
          // Dex starts later than istiod, and until its keys are fetched no client can use a token of Dex's.
          PILOT_JWT_PUB_KEY_REFRESH_INTERVAL: '1m',
          PILOT_ENABLE_ANALYSIS: 'false',
          PILOT_TRACE_SAMPLING: '1',
          CA_TRUSTED_NODE_ACCOUNTS: `${account.namespace.name}/ztunnel`,
          KUBECONFIG: '/var/run/secrets/remote/config',
          GOMAXPROCS: limitOf('cpu'),
          PLATFORM: '',
        },
        ports: {
          'http-debug': 8080,
          'grpc-xds': 15010,
          'tls-xds': CA_PORT,
          'https-webhooks': WEBHOOK_PORT,
          'http-monitoring': MONITORING_PORT,
        },
        mounts: {
          ...tokenMount,
          '/var/run/secrets/istio-dns': { name: 'local-certs', emptyDir: { medium: 'Memory' } },
          '/etc/cacerts': optionalSecret('cacerts'),
          '/var/run/secrets/remote': optionalSecret('istio-kubeconfig'),
          '/var/run/secrets/istiod/tls': optionalSecret('istio-csr-dns-cert', 'istiod-tls'),
          '/var/run/secrets/istiod/ca': {
            name: 'istio-csr-ca-configmap',
            readOnly: true,
            configMap: { name: ROOT_CERTIFICATE, optional: true },
          },
        },
        readinessProbe: httpProbe('/ready', 8080, { initialDelaySeconds: 1, periodSeconds: 3, timeoutSeconds: 5 }),
        resources: { requests: { cpu: '500m' } },
        securityContext: { ...restricted(), readOnlyRootFilesystem: true },
      },
    });
    server.autoscale({ maxReplicas: 5, cpu: 80, labels: revision });
    const service = server.expose({
      selectBy: ['app', 'istio'],
      labels: { istio: 'pilot', ...revision },
      ports: [
        { name: 'grpc-xds', port: 15010 },
        { name: 'https-dns', port: CA_PORT },
        { name: 'https-webhook', port: 443, targetPort: WEBHOOK_PORT },
        { name: 'http-monitoring', port: MONITORING_PORT },
      ],
    });
    new NetworkPolicy(this, 'proxies', {
      name: 'allow-istiod-control-plane',
      namespace,
      pods: { matchLabels: ISTIOD_LABELS },
      ingress: [{ ports: [CA_PORT] }],
    });
    new IstiodWebhooks(this, 'webhooks', { backend: server, service });
  }
}
