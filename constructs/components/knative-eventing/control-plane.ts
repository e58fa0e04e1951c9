import { Construct } from 'constructs';
import { images } from '../../images';
import { ConfigMap } from '../../patterns/config-map';
import { type Environment, podName } from '../../patterns/container';
import { imageName } from '../../patterns/image';
import {
  controllerProbes,
  loggingEnv,
  METRICS_PORT,
  observedEnv,
  soleWebhook,
  WEBHOOK_PORT,
  webhookEnv,
  webhookProbes,
} from '../../patterns/knative';
import { matching } from '../../patterns/labels';
import { nameLabel } from '../../patterns/network-policy';
import { EmptySecret } from '../../patterns/secret';
import type { Service } from '../../patterns/service';
import { AdmissionWebhook } from '../../patterns/webhook';
import { Workload } from '../../patterns/workload';
import { ControllerAccount, WebhookAccount } from './accounts';
import {
  controllerTiming,
  eventingDefaults,
  eventingLabels,
  type EventingPartProps,
  unbound,
} from './workload-defaults';

const commonEnv = { METRICS_DOMAIN: 'knative.dev/eventing', POD_NAME: podName };

/** The images of the pods that the controller makes. */
class AdapterImages extends Construct {
  /** For the controller. */
  readonly env: Environment;

  constructor(scope: Construct, id: string, { namespace }: EventingPartProps) {
    super(scope, id);
    const name = (image: keyof typeof images.knativeEventing): string => imageName(this, images.knativeEventing[image]);
    const transformations = new ConfigMap(this, 'transformations', {
      name: 'eventing-transformations-images',
      namespace,
      data: { 'transform-jsonata': name('transformJsonata') },
    });
    const integrations = new ConfigMap(this, 'integrations', {
      name: 'eventing-integrations-images',
      namespace,
      data: {
        'timer-source': name('timerSource'),
        'aws-s3-source': name('s3Source'),
        'aws-sqs-source': name('sqsSource'),
        'aws-ddb-streams-source': name('dynamoDbSource'),
        'log-sink': name('logSink'),
        'aws-s3-sink': name('s3Sink'),
        'aws-sqs-sink': name('sqsSink'),
        'aws-sns-sink': name('snsSink'),
        'aws-eventbridge-sink': name('eventBridgeSink'),
        'jsonata-transformer': name('jsonataTransformer'),
      },
    });
    this.env = {
      APISERVER_RA_IMAGE: name('apiServerAdapter'),
      AUTH_PROXY_IMAGE: name('authProxy'),
      EVENT_TRANSFORM_JSONATA_IMAGE: transformations.value('transform-jsonata'),
      INTEGRATION_SOURCE_TIMER_IMAGE: integrations.value('timer-source'),
      INTEGRATION_SOURCE_AWS_S3_IMAGE: integrations.value('aws-s3-source'),
      INTEGRATION_SOURCE_AWS_SQS_IMAGE: integrations.value('aws-sqs-source'),
      INTEGRATION_SOURCE_AWS_DDB_STREAMS_IMAGE: integrations.value('aws-ddb-streams-source'),
      INTEGRATION_SINK_LOG_IMAGE: integrations.value('log-sink'),
      INTEGRATION_SINK_AWS_S3_IMAGE: integrations.value('aws-s3-sink'),
      INTEGRATION_SINK_AWS_SQS_IMAGE: integrations.value('aws-sqs-sink'),
      INTEGRATION_SINK_AWS_SNS_IMAGE: integrations.value('aws-sns-sink'),
    };
  }
}

/** Reconciles Eventing's objects, and starts the adapters of sources and sinks. */
export class EventingController extends Construct {
  constructor(scope: Construct, id: string, props: EventingPartProps) {
    super(scope, id);
    const account = new ControllerAccount(this, 'account', props);
    const { name } = account;
    new Workload(this, 'server', {
      name,
      account,
      defaults: eventingDefaults(this),
      selector: { app: name },
      labels: { ...unbound, 'knative.dev/high-availability': 'true' },
      metrics: { port: METRICS_PORT },
      container: {
        image: images.knativeEventing.controller,
        env: { ...observedEnv, ...commonEnv, ...new AdapterImages(this, 'images', props).env },
        ...controllerProbes(controllerTiming),
        resources: { requests: { cpu: '100m' } },
        terminationMessagePolicy: 'FallbackToLogsOnError',
      },
    });
  }
}

/** Defaults, validates and converts Eventing's objects, and tells the subjects of SinkBindings their sink. */
export class EventingWebhook extends Construct {
  readonly service: Service;

  constructor(scope: Construct, id: string, props: EventingPartProps) {
    super(scope, id);
    const account = new WebhookAccount(this, 'account', props);
    const { name, namespace } = account;
    const withoutRole = [...Object.keys(eventingLabels), 'app'];
    const server = new Workload(this, 'server', {
      name,
      account,
      defaults: eventingDefaults(this),
      selector: { app: name, role: name },
      labels: unbound,
      spread: withoutRole,
      pod: { terminationGracePeriodSeconds: 300 },
      metrics: { port: METRICS_PORT },
      container: {
        image: images.knativeEventing.webhook,
        env: { ...loggingEnv, ...commonEnv, ...webhookEnv(name), SINK_BINDING_SELECTION_MODE: 'exclusion' },
        ...webhookProbes({ initialDelaySeconds: 120, periodSeconds: 1 }, [
          { name: 'k-kubelet-probe', value: 'webhook' },
        ]),
        resources: { requests: { cpu: '100m' }, limits: { cpu: '200m', memory: '200Mi' } },
        terminationMessagePolicy: 'FallbackToLogsOnError',
      },
    });
    server.autoscale({ maxReplicas: 5, cpu: 100 });
    server.limitDisruption({ selectBy: withoutRole, minAvailable: 0 });
    new EmptySecret(this, 'certificate', { name: `${name}-certs`, namespace });
    this.service = server.expose({
      selectBy: [...Object.keys(eventingLabels), 'role'],
      labels: { role: name },
      ports: [{ name: 'https-webhook', port: 443, targetPort: WEBHOOK_PORT }],
    });

    const domain = 'webhook.eventing.knative.dev';
    new AdmissionWebhook(this, 'webhook', {
      backend: server,
      service: this.service,
      networkPolicy: { name: 'webhook-apiserver', selectBy: ['app', 'role'] },
    })
      .mutate(soleWebhook({ name: domain }))
      .mutate(soleWebhook({ name: 'sinkbindings.webhook.sources.knative.dev' }))
      .validate(soleWebhook({ name: `validation.${domain}` }))
      .validate(
        soleWebhook({
          name: `config.${domain}`,
          failurePolicy: 'Ignore',
          namespaceSelector: matching(nameLabel(namespace)),
        }),
      );
  }
}
