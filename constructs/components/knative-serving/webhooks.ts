import { Construct } from 'constructs';
import {
  PeerAuthentication,
  PeerAuthenticationSpecPortLevelMtlsMode as TlsMode,
} from '../../../imports/security.istio.io';
import type { Labels } from '../../../synth/model/source';
import {
  configurationCrd,
  domainMappingCrd,
  knativeCertificateCrd,
  knativeIngressCrd,
  knativeServiceCrd,
  metricCrd,
  podAutoscalerCrd,
  revisionCrd,
  routeCrd,
  serverlessServiceCrd,
} from '../../crds';
import { images } from '../../images';
import { podName } from '../../patterns/container';
import { soleWebhook, WEBHOOK_PORT, webhookEnv, webhookProbes } from '../../patterns/knative';
import { oneOf, present, where } from '../../patterns/labels';
import { anyone } from '../../patterns/mesh';
import { withStatus } from '../../patterns/rules';
import { EmptySecret } from '../../patterns/secret';
import { restricted } from '../../patterns/security';
import { AdmissionWebhook, type AdmissionWebhookProps, on, written } from '../../patterns/webhook';
import { Workload } from '../../patterns/workload';
import {
  istioProvider,
  netIstioDefaults,
  observedServicePorts,
  partLabels,
  servingDefaults,
  type ServingPartProps,
} from './workload-defaults';

const probes = webhookProbes({ initialDelaySeconds: 20, failureThreshold: 6 });
const https = { name: 'https-webhook', port: 443 };

interface MeshedWebhookProps extends Pick<AdmissionWebhookProps, 'backend' | 'service'> {
  /** Of the Secret in which the backend keeps its certificate. */
  readonly labels?: Labels;
}

/** A webhook whose backend has a sidecar. The API server has none, so that port must take calls without mutual TLS. */
class MeshedWebhook extends AdmissionWebhook {
  constructor(scope: Construct, id: string, { backend, service, labels }: MeshedWebhookProps) {
    const { name, namespace } = backend;
    super(scope, id, { backend, service, port: https.port, networkPolicy: { name: `${name}-apiserver` } });
    new EmptySecret(this, 'certificate', { name: `${name}-certs`, namespace, labels });
    new PeerAuthentication(this, 'plain-tls', {
      metadata: { name, namespace: namespace.name, labels: istioProvider },
      spec: {
        selector: { matchLabels: backend.labelled(['app']) },
        portLevelMtls: { [WEBHOOK_PORT]: { mode: TlsMode.PERMISSIVE } },
      },
    });
  }
}

/** Defaults and validates Serving's objects and its configuration. */
export class ServingWebhook extends Construct {
  constructor(scope: Construct, id: string, { account }: ServingPartProps) {
    super(scope, id);
    const name = 'webhook';
    const server = new Workload(this, 'server', {
      name,
      defaults: servingDefaults(this, name),
      selector: { app: name, role: name },
      account,
      pod: { terminationGracePeriodSeconds: 300 },
      container: {
        image: images.knativeServing.webhook,
        env: { POD_NAME: podName, ...webhookEnv(name) },
        ...probes,
        resources: { requests: { cpu: '100m' }, limits: { cpu: '500m', memory: '500Mi' } },
      },
    });
    const service = server.expose({
      labels: { role: name },
      ports: [...observedServicePorts, { ...https, targetPort: WEBHOOK_PORT }],
    });
    server.authorize({ selectBy: ['role'], rules: [anyone] });
    server.autoscale({ maxReplicas: 5, cpu: 100 });
    server.limitDisruption({ name: 'webhook-pdb', selectBy: ['app'], minAvailable: 0 });

    // Knative replaces these rules when it starts. Until then they keep unchecked objects out.
    const checked = [
      ...[metricCrd, podAutoscalerCrd, knativeCertificateCrd, knativeIngressCrd, serverlessServiceCrd],
      ...[configurationCrd, revisionCrd, routeCrd, knativeServiceCrd, ...withStatus(domainMappingCrd)],
    ];
    const parts = ['autoscaler', 'controller', 'logging', 'networking', 'observability', 'tracing', 'net-certmanager'];
    const objectSelector = where(
      oneOf('app.kubernetes.io/name', 'knative-serving'),
      oneOf('app.kubernetes.io/component', ...parts),
    );
    const domain = 'webhook.serving.knative.dev';
    new MeshedWebhook(this, 'webhook', { backend: server, service })
      .mutate(soleWebhook({ name: domain, rules: [written('*', checked)] }))
      .validate(
        soleWebhook({ name: `validation.${domain}`, rules: [on(['CREATE', 'UPDATE', 'DELETE'], '*', checked)] }),
      )
      .validate(soleWebhook({ name: `config.${domain}`, objectSelector }));
  }
}

/** Labels the Deployments of services for Istio, and validates `config-istio`. */
export class NetIstioWebhook extends Construct {
  constructor(scope: Construct, id: string, { account }: ServingPartProps) {
    super(scope, id);
    const name = 'net-istio-webhook';
    const server = new Workload(this, 'server', {
      name,
      defaults: netIstioDefaults(this),
      selector: { app: name, role: name },
      account,
      container: {
        name: 'webhook',
        image: images.knativeServing.istioWebhook,
        env: webhookEnv(name),
        ...probes,
        resources: { requests: { cpu: '20m' }, limits: { cpu: '200m', memory: '200Mi' } },
        securityContext: restricted(),
      },
    });
    const [metrics, profiling] = observedServicePorts;
    const service = server.expose({
      selectBy: ['app'],
      labels: { ...istioProvider, role: name },
      ports: [
        { ...metrics, targetPort: 'metrics' },
        { ...profiling, targetPort: 'profiling' },
        { ...https, targetPort: https.name },
      ],
    });
    server.authorize({ name: 'istio-webhook', selectBy: ['app'], rules: [anyone] });

    const domain = 'webhook.istio.networking.internal.knative.dev';
    new MeshedWebhook(this, 'webhook', { backend: server, service, labels: istioProvider })
      .mutate(
        soleWebhook(
          { name: domain, objectSelector: where(present('serving.knative.dev/configuration')) },
          istioProvider,
        ),
      )
      .validate(
        soleWebhook(
          { name: `config.${domain}`, objectSelector: { matchLabels: partLabels('net-istio') } },
          istioProvider,
        ),
      );
  }
}
