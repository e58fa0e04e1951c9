/** What istiod reads from its two ConfigMaps. */
import type { k8s } from '../../../imports/k8s';
import type { Construct } from 'constructs';
import type { Labels } from '../../../synth/model/source';
import { images } from '../../images';
import type { Container } from '../../patterns/container';
import { imageName, imageParts } from '../../patterns/image';
import type { INamespace, IService } from '../../patterns/references';
import { seccomp } from '../../patterns/security';
import { TRUST_DOMAIN } from '../../patterns/service-account';
import { siteOf } from '../../patterns/site';
import { sidecarTemplate } from './sidecar-template';
import { CA_AUDIENCE, CA_PORT } from './workload-defaults';

/** An HTTP service that decides whether a request may pass. */
export interface Authorizer {
  readonly name: string;
  readonly service: IService;
  readonly includeRequestHeadersInCheck: readonly string[];
  readonly headersToUpstreamOnAllow: readonly string[];
  readonly headersToDownstreamOnDeny: readonly string[];
}

export function discoveryAddress(namespace: INamespace): string {
  return `istiod.${namespace.name}.svc:${CA_PORT}`;
}

/** The fields of Istio's MeshConfig that we set. */
interface MeshConfig {
  readonly rootNamespace: string;
  readonly trustDomain: string;
  readonly defaultConfig: {
    readonly discoveryAddress: string;
    readonly proxyMetadata: Labels;
    readonly tracing: Labels;
  };
  readonly accessLogFile: string;
  readonly enablePrometheusMerge: boolean;
  readonly tcpKeepalive: { readonly time: string; readonly interval: string; readonly probes: number };
  readonly extensionProviders: readonly {
    readonly name: string;
    readonly envoyExtAuthzHttp: Omit<Authorizer, 'name' | 'service'> & {
      readonly service: string;
      readonly port: number;
    };
  }[];
  readonly ingressControllerMode: 'OFF';
}

export function meshConfig(namespace: INamespace, authorizers: readonly Authorizer[]): MeshConfig {
  return {
    rootNamespace: namespace.name,
    trustDomain: TRUST_DOMAIN,
    defaultConfig: { discoveryAddress: discoveryAddress(namespace), proxyMetadata: {}, tracing: {} },
    accessLogFile: '/dev/stdout',
    enablePrometheusMerge: true,
    tcpKeepalive: { time: '10s', interval: '5s', probes: 3 },
    extensionProviders: authorizers.map(({ name, service, ...headers }) => ({
      name,
      envoyExtAuthzHttp: { service: service.host, port: service.port, ...headers },
    })),
    // Users may create Ingresses, and Istio would put their routes on the gateway, ahead of ours.
    ingressControllerMode: 'OFF',
  };
}

interface InjectorConfig {
  readonly policy: 'enabled' | 'disabled';
  readonly neverInjectSelector: readonly k8s.LabelSelector[];
  readonly defaultTemplates: readonly string[];
  readonly templates: Readonly<Record<string, string>>;
}

/**
 * The pods of one such job call each other by address, at ports that no Service names. A sidecar would pass that on
 * without its identity, and the next one would refuse it. A pod's own `sidecar.istio.io/inject` goes before this.
 */
const DISTRIBUTED_JOBS = [
  'jobset.sigs.k8s.io/jobset-name',
  'training.kubeflow.org/job-name',
  'sparkoperator.k8s.io/launched-by-spark-operator',
];

export function injectorConfig(): InjectorConfig {
  return {
    policy: 'enabled',
    neverInjectSelector: DISTRIBUTED_JOBS.map((key) => ({ matchExpressions: [{ key, operator: 'Exists' }] })),
    defaultTemplates: ['sidecar'],
    templates: { sidecar: sidecarTemplate() },
  };
}

type ProxyText = 'image' | 'clusterDomain' | 'logLevel' | 'componentLogLevel';
type TrafficRange = `${'include' | 'exclude'}${'IPRanges' | 'InboundPorts'}`;

/** Only the values of Istio's chart that istiod or our template reads. */
interface InjectorValues {
  readonly global: {
    readonly hub: string;
    readonly tag: string;
    readonly imagePullSecrets: readonly string[];
    readonly istioNamespace: string;
    readonly logging: { readonly level: string };
    readonly sds: { readonly token: { readonly aud: string } };
    readonly proxy: Record<ProxyText | TrafficRange, string> & {
      readonly statusPort: number;
      readonly startupProbe: { readonly enabled: boolean; readonly failureThreshold: number };
      readonly readinessPeriodSeconds: number;
      readonly readinessFailureThreshold: number;
      readonly resources: Container['resources'];
      readonly seccompProfile: k8s.SeccompProfile;
    };
  };
  readonly pilot: { readonly cni: { readonly enabled: boolean } };
  readonly sidecarInjectorWebhook: { readonly rewriteAppHTTPProbe: boolean };
}

export function injectorValues(scope: Construct, namespace: INamespace, cni: boolean): InjectorValues {
  const site = siteOf(scope);
  const { name, tag } = imageParts(scope, images.istio.proxy);
  const hub = name.slice(0, Math.max(name.lastIndexOf('/'), 0));
  return {
    global: {
      hub,
      tag,
      imagePullSecrets: site.images.pullSecrets,
      istioNamespace: namespace.name,
      logging: { level: 'default:info' },
      sds: { token: { aud: CA_AUDIENCE } },
      proxy: {
        // istiod joins hub, image and tag, unless this is a whole name.
        image: name === `${hub}/proxyv2` ? 'proxyv2' : imageName(scope, images.istio.proxy),
        clusterDomain: site.clusterDomain,
        logLevel: 'warning',
        componentLogLevel: 'misc:error',
        includeIPRanges: '*',
        excludeIPRanges: '',
        includeInboundPorts: '*',
        excludeInboundPorts: '',
        statusPort: 15020,
        startupProbe: { enabled: true, failureThreshold: 600 },
        readinessPeriodSeconds: 15,
        readinessFailureThreshold: 4,
        resources: { requests: { cpu: '10m', memory: '48Mi' }, limits: { cpu: '2000m', memory: '1024Mi' } },
        ...seccomp,
      },
    },
    pilot: { cni: { enabled: cni } },
    sidecarInjectorWebhook: { rewriteAppHTTPProbe: true },
  };
}
