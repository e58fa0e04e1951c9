/** The programs that events pass through. Each serves every namespace. */
import { Construct } from 'constructs';
import { eventPolicyCrd, jobSinkCrd, pingSourceCrd, requestReplyCrd } from '../../crds';
import { images } from '../../images';
import { httpProbe, podField, podName, podNamespace } from '../../patterns/container';
import { controllerProbes, knativeContainer, METRICS_PORT, observedEnv } from '../../patterns/knative';
import { allow, batch, core, read, sub, withStatus } from '../../patterns/rules';
import { EmptySecret } from '../../patterns/secret';
import { Workload } from '../../patterns/workload';
import { DataPlaneAccount, tokens } from './accounts';
import {
  controllerTiming,
  eventingDefaults,
  eventingLabels,
  type EventingPartProps,
  unbound,
} from './workload-defaults';

const ports = { http: 8080, https: 8443 };
const servicePorts = [
  { name: 'http', port: 80, targetPort: ports.http },
  { name: 'https', port: 443, targetPort: ports.https },
] as const;
const resources = { requests: { cpu: '125m' }, limits: { cpu: '1000m', memory: '2048Mi' } };
const identityEnv = { NAMESPACE: podNamespace, POD_NAME: podName };

/** Sends the events of PingSources. With the first of those, the controller fills its variables in and starts it. */
export class PingAdapter extends Construct {
  constructor(scope: Construct, id: string, { namespace }: EventingPartProps) {
    super(scope, id);
    const name = 'pingsource-mt-adapter';
    const account = new DataPlaneAccount(this, 'account', {
      name,
      namespace,
      rules: [
        allow([...read, 'patch'], withStatus(pingSourceCrd)),
        allow(['patch'], sub('finalizers', pingSourceCrd)),
        allow(['create'], tokens),
      ],
    });

    new Workload(this, 'server', {
      name,
      account,
      defaults: eventingDefaults(this),
      selector: { 'eventing.knative.dev/source': 'ping-source-controller', 'sources.knative.dev/role': 'adapter' },
      labels: unbound,
      replicas: 0,
      metrics: { port: METRICS_PORT },
      container: {
        name: 'dispatcher',
        image: images.knativeEventing.pingAdapter,
        env: {
          ...identityEnv,
          K_OBSERVABILITY_CONFIG: '{}',
          K_LOGGING_CONFIG: '',
          K_LEADER_ELECTION_CONFIG: '',
          K_NO_SHUTDOWN_AFTER: '',
          K_SINK_TIMEOUT: '-1',
        },
        ...controllerProbes(controllerTiming),
        ports: { metrics: METRICS_PORT, probes: ports.http },
        resources,
      },
    });
  }
}

/** Starts a Job for each event that a JobSink receives. */
export class JobSinkServer extends Construct {
  constructor(scope: Construct, id: string, { namespace }: EventingPartProps) {
    super(scope, id);
    const name = 'job-sink';
    const account = new DataPlaneAccount(this, 'account', {
      name,
      namespace,
      rules: [
        allow([...read, 'patch'], withStatus(jobSinkCrd)),
        allow(['patch'], sub('finalizers', jobSinkCrd)),
        allow([...read, 'create', 'update', 'delete'], batch('jobs'), core('secrets')),
        allow(read, eventPolicyCrd),
      ],
    });

    const selector = { 'sinks.knative.dev/sink': name };
    const metrics = 9092;
    const timing = { periodSeconds: 2, timeoutSeconds: 1 };
    new Workload(this, 'server', {
      name,
      account,
      defaults: eventingDefaults(this),
      selector,
      metrics: { port: metrics },
      container: {
        image: images.knativeEventing.jobSink,
        env: {
          ...identityEnv,
          ...observedEnv,
          CONTAINER_NAME: name,
          METRICS_DOMAIN: 'knative.dev/internal/eventing',
          INGRESS_PORT: `${ports.http}`,
          INGRESS_PORT_HTTPS: `${ports.https}`,
        },
        ports: { ...ports, metrics },
        livenessProbe: httpProbe('/healthz', ports.http, { ...timing, initialDelaySeconds: 5 }),
        readinessProbe: httpProbe('/healthz', ports.http, timing),
        resources,
        terminationMessagePolicy: 'FallbackToLogsOnError',
      },
    }).expose({
      labels: selector,
      ports: [...servicePorts, { name: 'http-metrics', port: metrics, targetPort: metrics }],
    });
  }
}

/** Holds a request open until the event that answers it arrives. */
export class RequestReplyServer extends Construct {
  constructor(scope: Construct, id: string, { namespace }: EventingPartProps) {
    super(scope, id);
    const name = 'request-reply';
    const account = new DataPlaneAccount(this, 'account', {
      name,
      namespace,
      rules: [allow([...read, 'patch'], withStatus(requestReplyCrd)), allow(read, core('secrets'), eventPolicyCrd)],
    });

    const labels = { 'eventing.knative.dev/part-of': name };
    const keys = new EmptySecret(this, 'keys', { name: `${name}-keys`, namespace, labels });
    const keysAt = '/etc/secrets';
    new Workload(this, 'server', {
      name,
      account,
      defaults: { container: knativeContainer(this) },
      selector: { ...eventingLabels, ...labels },
      statefulSet: { serviceName: name },
      container: {
        image: images.knativeEventing.requestReply,
        env: {
          ...observedEnv,
          POD_INDEX: podField("metadata.labels['apps.kubernetes.io/pod-index']"),
          HTTP_PORT: `${ports.http}`,
          HTTPS_PORT: `${ports.https}`,
          SECRETS_PATH: keysAt,
        },
        ports,
        mounts: { [keysAt]: keys.volume('aes-keys') },
      },
    }).expose({ labels, ports: servicePorts });
  }
}
