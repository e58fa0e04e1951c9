import { Construct } from 'constructs';
import {
  clusterServingRuntimeCrd,
  type Crd,
  inferenceGraphCrd,
  inferenceServiceCrd,
  llmInferenceServiceConfigCrd,
  llmInferenceServiceCrd,
  localModelCacheCrd,
  servingRuntimeCrd,
  trainedModelCrd,
} from '../../crds';
import { images } from '../../images';
import { CustomResourceDefinition } from '../../patterns/component';
import {
  LOCAL_METRICS,
  METRICS_PORT,
  PLAIN_METRICS_PORT,
  rbacProxy,
  WEBHOOK_PORT,
  webhookOutsideMesh,
} from '../../patterns/kubebuilder';
import { absent, present, scrapeAnnotations, where } from '../../patterns/labels';
import { core } from '../../patterns/rules';
import { restricted } from '../../patterns/security';
import { created } from '../../patterns/webhook';
import { Workload } from '../../patterns/workload';
import { ControllerAccount, LlmAccount, LocalModelAccount, NodeAgentAccount } from './roles';
import { KServeWebhook, webhooksOf } from './webhook';
import {
  kserveDefaults,
  type KServePartProps,
  kubebuilderLabels,
  limits,
  probes,
  securityContext,
} from './workload-defaults';

/** Runs each InferenceService on Knative, and checks most of KServe's kinds. */
export class ModelController extends Construct {
  constructor(scope: Construct, id: string, { namespace, issuer }: KServePartProps) {
    super(scope, id);
    const account = new ControllerAccount(this, 'account', { namespace });
    const { name } = account;
    const controller = new Workload(this, 'server', {
      name,
      account,
      defaults: kserveDefaults(name),
      // The API server calls it directly.
      podAnnotations: { 'sidecar.istio.io/inject': 'false' },
      // kube-rbac-proxy asks for a token, which a PodMonitor could take only from a Secret.
      metrics: { port: PLAIN_METRICS_PORT, flags: [`--metrics-addr=:${PLAIN_METRICS_PORT}`] },
      container: {
        image: images.kserve.controller,
        args: [`--metrics-addr=${LOCAL_METRICS}`, '--leader-elect'],
        env: { SECRET_NAME: 'kserve-webhook-server-cert' },
        ports: { 'webhook-server': WEBHOOK_PORT },
        ...probes,
      },
      sidecars: [{ ...rbacProxy(images.kserve.rbacProxy), securityContext }],
    });
    const port = { port: METRICS_PORT, targetPort: 'https' };
    controller.expose({ name: `${name}-service`, labels: kubebuilderLabels, ports: [port] });
    controller.expose({
      name: `${name}-metrics-service`,
      labels: kubebuilderLabels,
      annotations: { ...scrapeAnnotations(METRICS_PORT), 'prometheus.io/scheme': 'https' },
      ports: [{ name: 'https', ...port }],
    });

    const webhook = new KServeWebhook(this, 'webhook', {
      backend: controller,
      issuer,
      prefix: 'kserve',
      certificate: 'serving-cert',
      admissionReviewVersions: ['v1beta1'],
    });
    webhook.mutate(
      webhooksOf(inferenceServiceCrd, 'mutate', {
        name: 'inferenceservice.kserve-webhook-server.pod-mutator',
        path: '/mutate-pods',
        rules: [created('v1', core('pods'))],
        namespaceSelector: where(absent('control-plane')),
        objectSelector: where(present('serving.kserve.io/inferenceservice')),
        reinvocationPolicy: 'IfNeeded',
      }),
    );
    const validated = [
      inferenceServiceCrd,
      inferenceGraphCrd,
      trainedModelCrd,
      servingRuntimeCrd,
      clusterServingRuntimeCrd,
    ];
    for (const crd of validated) webhook.validate(webhooksOf(crd, 'validate'));
  }
}

export const convertedCrds: readonly Crd[] = [llmInferenceServiceCrd, llmInferenceServiceConfigCrd];

/** Runs each LLMInferenceService, and converts between the two versions of its kinds. */
export class LlmController extends Construct {
  constructor(scope: Construct, id: string, { namespace, issuer }: KServePartProps) {
    super(scope, id);
    const account = new LlmAccount(this, 'account', { namespace });
    const { name } = account;
    const controller = new Workload(this, 'server', {
      name,
      account,
      defaults: kserveDefaults(name),
      podLabels: { 'app.kubernetes.io/component': 'controller' },
      podAnnotations: webhookOutsideMesh,
      pod: { terminationGracePeriodSeconds: 30 },
      metrics: { port: METRICS_PORT, flags: ['--metrics-secure=false'] },
      container: {
        image: images.kserve.llmController,
        args: [`--metrics-addr=127.0.0.1:${METRICS_PORT}`, '--leader-elect'],
        ports: { 'webhook-server': WEBHOOK_PORT, metrics: METRICS_PORT },
        ...probes,
        resources: { requests: limits, limits },
        securityContext: { ...restricted(1000), readOnlyRootFilesystem: true },
      },
    });
    controller.expose({
      name: `${name}-service`,
      labels: kubebuilderLabels,
      ports: [{ name: 'https', port: METRICS_PORT, targetPort: 'metrics' }],
    });
    const webhook = new KServeWebhook(this, 'webhook', {
      backend: controller,
      issuer,
      prefix: 'llmisvc',
      portName: 'https',
      certificate: 'llmisvc-serving-cert',
      admissionReviewVersions: ['v1', 'v1beta1'],
    }).mutate(webhooksOf(llmInferenceServiceCrd, 'mutate'));
    for (const crd of convertedCrds) {
      webhook.validate(webhooksOf(crd, 'validate'));
      new CustomResourceDefinition(this, crd.kind, { crd, kept: true, conversion: webhook.conversion });
    }
  }
}

/** Keeps copies of models on the nodes, once that is switched on in `inferenceservice-config`. */
export class LocalModelController extends Construct {
  constructor(scope: Construct, id: string, { namespace, issuer }: KServePartProps) {
    super(scope, id);
    new NodeAgentAccount(this, 'agent-account', { namespace });
    const account = new LocalModelAccount(this, 'account', { namespace });
    const { name } = account;
    const controller = new Workload(this, 'server', {
      name,
      account,
      defaults: kserveDefaults(name),
      podAnnotations: webhookOutsideMesh,
      metrics: { port: PLAIN_METRICS_PORT },
      container: { image: images.kserve.localModelController, ports: { 'webhook-server': WEBHOOK_PORT }, ...probes },
    });
    controller.electLeader({ flag: '--leader-elect', account });
    new KServeWebhook(this, 'webhook', {
      backend: controller,
      issuer,
      prefix: 'localmodel',
      certificate: 'localmodel-serving-cert',
      admissionReviewVersions: ['v1beta1'],
    }).validate(webhooksOf(localModelCacheCrd, 'validate'));
  }
}
