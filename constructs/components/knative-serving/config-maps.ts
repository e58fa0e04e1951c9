import { Construct } from 'constructs';
import { Image as CachedImage } from '../../../imports/caching.internal.knative.dev';
import { Certificate as KnativeCertificate } from '../../../imports/networking.internal.knative.dev';
import { images } from '../../images';
import { ConfigMap } from '../../patterns/config-map';
import { imageName } from '../../patterns/image';
import { observability } from '../../patterns/knative';
import type { IGateway } from '../../patterns/mesh';
import type { INamespace } from '../../patterns/references';
import { istioProvider, partLabels } from './workload-defaults';

export interface ServingConfigProps {
  readonly namespace: INamespace;
  readonly gateway: IGateway;
  /** What the public names of services end in. */
  readonly domain: string;
}

/** Without these, Knative refuses a model that names its GPU nodes or their container runtime. */
const CHOICE_OF_NODES = Object.fromEntries(
  ['nodeselector', 'tolerations', 'affinity', 'runtimeclassname'].map((it) => [`kubernetes.podspec-${it}`, 'enabled']),
);

/** The objects that Serving's programs find by name. */
export class ServingConfig extends Construct {
  constructor(scope: Construct, id: string, { namespace, gateway, domain }: ServingConfigProps) {
    super(scope, id);
    const queueProxy = imageName(this, images.knativeServing.queueProxy);
    new CachedImage(this, 'queue-proxy', {
      metadata: { name: 'queue-proxy', namespace: namespace.name },
      spec: { image: queueProxy },
    });
    // Issued only once system-internal-tls is switched on in config-network.
    new KnativeCertificate(this, 'routing-certificate', {
      metadata: {
        name: 'routing-serving-certs',
        namespace: namespace.name,
        labels: { 'networking.knative.dev/certificate-type': 'system-internal' },
        annotations: { 'networking.knative.dev/certificate.class': 'cert-manager.certificate.networking.knative.dev' },
      },
      spec: { dnsNames: ['kn-routing', 'data-plane.knative.dev'], secretName: 'routing-serving-certs' },
    });

    // The programs do not start unless each of these exists. The webhooks select them by their labels.
    const certManager = { 'networking.knative.dev/certificate-provider': 'cert-manager' };
    const controller = partLabels('controller');
    const configs = {
      autoscaler: { labels: partLabels('autoscaler') },
      certmanager: { labels: { ...controller, ...certManager } },
      defaults: { labels: controller },
      deployment: { labels: controller, data: { progressDeadline: '600s', 'queue-sidecar-image': queueProxy } },
      domain: { labels: controller, data: { [domain]: '' } },
      features: { labels: controller, data: CHOICE_OF_NODES },
      gc: { labels: controller },
      istio: {
        labels: { ...partLabels('net-istio'), ...istioProvider },
        data: { [`gateway.${gateway.namespace.name}.${gateway.name}`]: gateway.pods.service.host },
      },
      'leader-election': { labels: controller, watched: false },
      logging: { labels: partLabels('logging') },
      network: {
        labels: partLabels('networking'),
        // Else the activator calls a pod by its address, without mutual TLS, and no policy could tell it from a stranger.
        data: { 'default-external-scheme': gateway.scheme, 'mesh-compatibility-mode': 'enabled' },
      },
      observability: { labels: partLabels('observability'), watched: false, ...observability(this) },
    };
    for (const [topic, config] of Object.entries(configs)) {
      new ConfigMap<string>(this, `config-${topic}`, { name: `config-${topic}`, namespace, watched: true, ...config });
    }
  }
}
