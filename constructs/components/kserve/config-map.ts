import type { Construct } from 'constructs';
import { type Image, images } from '../../images';
import { configJson } from '../../patterns/config-map';
import { imageName, imageParts } from '../../patterns/image';
import type { IGateway } from '../../patterns/mesh';
import { qualifiedName } from '../../patterns/references';
import { siteOf } from '../../patterns/site';
import type { KnativeServing } from '../knative-serving';
import { CA_BUNDLE } from './storage-container';

interface IngressConfig {
  readonly enableGatewayApi: boolean;
  readonly kserveIngressGateway: string;
  readonly ingressGateway: string;
  readonly localGateway: string;
  readonly localGatewayService: string;
  readonly knativeLocalGatewayService: string;
  readonly ingressClassName: string;
  readonly urlScheme: IGateway['scheme'];
  readonly ingressDomain: string;
  readonly domainTemplate: string;
  readonly pathTemplate: string;
  readonly disableIstioVirtualHost: boolean;
  readonly disableIngressCreation: boolean;
  readonly disableHTTPRouteTimeout: boolean;
}

/** A container that the controller adds to a model's pod. */
type SidecarConfig = Record<'image' | `${'cpu' | 'memory'}${'Request' | 'Limit'}`, string>;

function ingress(gateway: IGateway, { domain, gateways }: KnativeServing): IngressConfig {
  return {
    enableGatewayApi: false,
    kserveIngressGateway: 'kserve/kserve-ingress-gateway',
    ingressGateway: qualifiedName(gateway),
    localGateway: gateways.local,
    localGatewayService: gateways.localService.host,
    // Where its routes lead. The Service above is what a model's name resolves to.
    knativeLocalGatewayService: gateways.mutualService.host,
    ingressClassName: 'istio',
    urlScheme: gateway.scheme,
    ingressDomain: gateway.hostname ?? domain,
    domainTemplate: '{{ .Name }}-{{ .Namespace }}.{{ .IngressDomain }}',
    // With a path, a model needs no DNS record and no certificate of its own.
    pathTemplate: '/serving/{{ .Namespace }}/{{ .Name }}',
    disableIstioVirtualHost: false,
    disableIngressCreation: false,
    disableHTTPRouteTimeout: false,
  };
}

/** The controller takes an empty value as unset. */
const credentials = {
  storageSpecSecretName: 'storage-config',
  storageSecretNameAnnotation: 'serving.kserve.io/storageSecretName',
  gcs: { gcsCredentialFileName: 'gcloud-application-credentials.json' },
  s3: {
    s3AccessKeyIDName: 'AWS_ACCESS_KEY_ID',
    s3SecretAccessKeyName: 'AWS_SECRET_ACCESS_KEY',
    s3Endpoint: '',
    s3Region: '',
    s3UseHttps: '',
    s3VerifySSL: '',
    s3CABundle: '',
    s3CABundleConfigMap: '',
    s3UseVirtualBucket: '',
    s3UseAccelerate: '',
    s3UseAnonymousCredential: '',
  },
};

/** The data of `inferenceservice-config`: a JSON document for each part of KServe. */
export function inferenceServiceConfig(
  scope: Construct,
  gateway: IGateway,
  knative: KnativeServing,
): Record<string, string> {
  const { agent, artExplainer, router, storageInitializer } = images.kserve;
  const { pullSecrets } = siteOf(scope).images;
  const art = imageParts(scope, artExplainer);
  const sidecar = (image: Image): SidecarConfig => ({
    image: imageName(scope, image),
    cpuRequest: '100m',
    cpuLimit: '1',
    memoryRequest: '100Mi',
    memoryLimit: '1Gi',
  });
  const limits = { cpuLimit: '1', memoryLimit: '2Gi' };
  const scaler = 'keda-otel-scaler.keda.svc';

  const parts = {
    deploy: { defaultDeploymentMode: 'Serverless' },
    ingress: ingress(gateway, knative),
    credentials,
    security: { autoMountServiceAccountToken: true },
    inferenceService: { resource: { cpuRequest: '1', memoryRequest: '2Gi', ...limits } },
    autoscaler: { scaleUpStabilizationWindowSeconds: '0', scaleDownStabilizationWindowSeconds: '300' },
    explainers: { art: { image: art.name, defaultImageVersion: art.tag } },
    agent: sidecar(agent),
    batcher: { ...sidecar(agent), cpuRequest: '1', memoryRequest: '1Gi', maxBatchSize: '32', maxLatency: '5000' },
    logger: { ...sidecar(agent), defaultUrl: 'http://default-broker' },
    router: {
      ...sidecar(router),
      imagePullPolicy: 'IfNotPresent',
      imagePullSecrets: pullSecrets.length > 0 ? pullSecrets : undefined,
    },
    storageInitializer: {
      ...sidecar(storageInitializer),
      caBundleConfigMapName: siteOf(scope).trustedCa ? CA_BUNDLE : '',
      caBundleVolumeMountPath: '/etc/ssl/custom-certs',
      enableModelcar: true,
      cpuModelcar: '10m',
      memoryModelcar: '15Mi',
      uidModelcar: 1010,
    },
    localModel: {
      enabled: false,
      jobNamespace: 'kserve-localmodel-jobs',
      defaultJobImage: imageName(scope, storageInitializer),
      fsGroup: 1000,
      jobTTLSecondsAfterFinished: 3600,
      reconcilationFrequencyInSecs: 60, // KServe's spelling
      disableVolumeManagement: false,
    },
    metricsAggregator: { enableMetricAggregation: 'false', enablePrometheusScraping: 'false' },
    opentelemetryCollector: {
      scrapeInterval: '5s',
      metricReceiverEndpoint: `${scaler}:4317`,
      metricScalerEndpoint: `${scaler}:4318`,
      resource: { cpuRequest: '200m', memoryRequest: '512Mi', ...limits },
    },
  };
  return Object.fromEntries(Object.entries(parts).map(([key, part]) => [key, configJson(part)]));
}
