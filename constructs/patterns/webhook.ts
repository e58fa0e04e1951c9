import { k8s } from '../../imports/k8s';
import { Construct } from 'constructs';
import type { Labels } from '../../synth/model/source';
import { Certificate, type CertificateProps } from './certificate';
import { readOnly } from './container';
import type { Resources } from './rules';
import type { Service } from './service';
import type { SelectingProps, Workload } from './workload';

export type Operation = 'CREATE' | 'UPDATE' | 'DELETE';

/** The requests that a webhook sees: these operations on these resources, in one version of their API. */
export function on(
  operations: readonly Operation[],
  version: string,
  ...resources: Resources[]
): k8s.RuleWithOperations {
  const all = resources.flat();
  return {
    operations: [...operations],
    apiGroups: [...new Set(all.map(({ group }) => group))],
    apiVersions: [version],
    resources: [...new Set(all.map(({ plural }) => plural))],
  };
}

export function created(version: string, ...resources: Resources[]): k8s.RuleWithOperations {
  return on(['CREATE'], version, ...resources);
}

export function written(version: string, ...resources: Resources[]): k8s.RuleWithOperations {
  return on(['CREATE', 'UPDATE'], version, ...resources);
}

/** Unless it says otherwise, a webhook speaks `v1`, has no side effects and fails closed. */
export interface Webhook extends Partial<Omit<k8s.MutatingWebhook, 'clientConfig'>> {
  readonly name: string;
  readonly path?: string;
}

export interface WebhookConfiguration {
  readonly name: string;
  readonly labels?: Labels;
  readonly annotations?: Labels;
  readonly webhooks: readonly Webhook[];
}

export interface ServingCertificate extends Omit<CertificateProps, 'namespace'> {
  /** Where the backend's main container finds it. */
  readonly mountPath: string;
  /** @default cert */
  readonly volume?: string;
}

export interface AdmissionWebhookProps {
  readonly backend: Workload;
  readonly service: Service;
  /** @default the Service's first port */
  readonly port?: number;
  /** The NetworkPolicy that lets the API server in, or false where the namespace is open or another policy does. */
  readonly networkPolicy: SelectingProps | false;
  /**
   * Has cert-manager issue the backend's certificate, for the Service's two names unless it names others.
   * @default the backend makes its own, and fills the `caBundle`
   */
  readonly certificate?: ServingCertificate;
  /** What all its webhooks share. */
  readonly defaults?: Omit<Webhook, 'name'>;
}

/** A server that the API server calls: its certificate, its NetworkPolicy and its configurations. */
export class AdmissionWebhook extends Construct {
  /** Those of its mutating and its validating configurations. */
  readonly webhooks: Webhook[] = [];
  private readonly certificate?: Certificate;
  private readonly port: number;

  constructor(
    scope: Construct,
    id: string,
    private readonly props: AdmissionWebhookProps,
  ) {
    super(scope, id);
    const { backend, service, networkPolicy, certificate } = props;
    this.port = props.port ?? service.port;

    const targetPort = service.ports.find(({ port }) => port === this.port)?.targetPort ?? this.port;
    if (networkPolicy) backend.allowIngress({ ...networkPolicy, ports: [backend.portNumber(targetPort)] });

    if (certificate) {
      const { mountPath, volume = 'cert', ...spec } = certificate;
      const dnsNames = [service.shortHost, service.host];
      this.certificate = new Certificate(this, 'certificate', { namespace: backend.namespace, dnsNames, ...spec });
      backend.mount(mountPath, readOnly(this.certificate.volume(volume)));
    }
  }

  mutate(configuration: WebhookConfiguration): this {
    const made = new k8s.KubeMutatingWebhookConfiguration(
      this,
      `mutate-${configuration.name}`,
      this.render(configuration),
    );
    this.node.defaultChild ??= made;
    this.webhooks.push(...configuration.webhooks);
    return this;
  }

  validate(configuration: WebhookConfiguration): this {
    const made = new k8s.KubeValidatingWebhookConfiguration(
      this,
      `validate-${configuration.name}`,
      this.render(configuration),
    );
    this.node.defaultChild ??= made;
    this.webhooks.push(...configuration.webhooks);
    return this;
  }

  private render({
    name,
    labels,
    annotations,
    webhooks,
  }: WebhookConfiguration): k8s.KubeMutatingWebhookConfigurationProps {
    const { service, defaults } = this.props;
    return {
      metadata: { name, labels, annotations: { ...this.certificate?.injection, ...annotations } },
      webhooks: webhooks
        .map((webhook) => ({ ...defaults, ...webhook }))
        .map(({ path, ...webhook }) => ({
          admissionReviewVersions: ['v1'],
          sideEffects: 'None',
          failurePolicy: 'Fail',
          ...webhook,
          clientConfig: { service: { name: service.name, namespace: service.namespace.name, port: this.port, path } },
        })),
    };
  }
}
