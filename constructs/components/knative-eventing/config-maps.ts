import { Construct } from 'constructs';
import { ConfigMap, configJson, configYaml } from '../../patterns/config-map';
import { observability } from '../../patterns/knative';
import { eventingLabels, type EventingPartProps } from './workload-defaults';

const channel = { apiVersion: 'messaging.knative.dev/v1', kind: 'InMemoryChannel' };
const BROKER_CHANNEL = 'config-br-default-channel';

const features = {
  'authentication-oidc': 'disabled',
  'cross-namespace-event-links': 'disabled',
  'default-authorization-mode': 'allow-same-namespace',
  'delivery-retryafter': 'disabled',
  'delivery-timeout': 'enabled',
  'eventtype-auto-create': 'disabled',
  'kreference-group': 'disabled',
  'kreference-mapping': 'disabled',
  'new-apiserversource-filters': 'disabled',
  'transport-encryption': 'disabled',
};

const logger = {
  level: 'info',
  development: false,
  encoding: 'json',
  outputPaths: ['stdout'],
  errorOutputPaths: ['stderr'],
  encoderConfig: {
    timeKey: 'ts',
    levelKey: 'level',
    nameKey: 'logger',
    callerKey: 'caller',
    messageKey: 'msg',
    stacktraceKey: 'stacktrace',
    timeEncoder: 'iso8601',
    levelEncoder: '',
    durationEncoder: '',
    callerEncoder: '',
    lineEnding: '',
  },
};

/** The ConfigMaps that the programs find by name. They do not start unless each exists. */
export class EventingConfig extends Construct {
  constructor(scope: Construct, id: string, { namespace }: EventingPartProps) {
    super(scope, id);
    const brokers = {
      brokerClass: 'MTChannelBasedBroker',
      apiVersion: 'v1',
      kind: 'ConfigMap',
      name: BROKER_CHANNEL,
      namespace: namespace.name,
      delivery: { retry: 10, backoffPolicy: 'exponential', backoffDelay: 'PT0.2S' },
    };
    const labels = {
      ...eventingLabels,
      'knative.dev/config-category': 'eventing',
      'knative.dev/config-propagation': 'original',
    };
    const configs = {
      [BROKER_CHANNEL]: { data: { 'channel-template-spec': configYaml(channel) } },
      'config-br-defaults': { data: { 'default-br-config': configYaml({ clusterDefault: brokers }) } },
      'default-ch-webhook': { data: { 'default-ch-config': configYaml({ clusterDefault: channel }) } },
      'config-features': { labels, data: features },
      'config-kreference-mapping': { labels },
      'config-logging': {
        labels,
        data: {
          'zap-logger-config': configJson(logger),
          'loglevel.controller': 'info',
          'loglevel.webhook': 'info',
          'klog-verbosity': '0',
        },
      },
      'config-observability': { labels, ...observability(this) },
      'config-leader-election': { watched: false },
      'config-ping-defaults': {},
      'config-sugar': {},
    };
    for (const [name, config] of Object.entries(configs)) {
      new ConfigMap<string>(this, name, { name, namespace, labels: eventingLabels, watched: true, ...config });
    }
  }
}
