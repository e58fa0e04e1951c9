/** What the alerts and the dashboard read, narrowed to this installation. */
import type { Construct } from 'constructs';
import { VolumeClaim } from '../../patterns/volume-claim';
import { AdmissionWebhook } from '../../patterns/webhook';
import { Workload } from '../../patterns/workload';

/** Kubernetes' names hold nothing that PromQL or a regular expression would misread, but for dots, which match too. */
function oneOf(label: string, names: readonly string[]): string {
  return `${label}=~"${[...new Set(names)].sort().join('|')}"`;
}

/** By how much all series of a counter have grown together in that time. */
export function growth(counter: string, span: string): string {
  return `sum(increase(${counter}[${span}]))`;
}

export interface Series {
  /** These four are label matchers, to follow the name of a metric. */
  readonly deployments: string;
  readonly statefulSets: string;
  readonly daemonSets: string;
  readonly certificates: string;
  /** From 0 to 1. */
  readonly volumeUse: string;
  /** These four are counters. */
  readonly webhookFailures: string;
  readonly logins: string;
  readonly dexErrors: string;
  readonly proxyErrors: string;
}

/** The operator names a monitor's job after its namespace and name. */
export function seriesOf(scope: Construct): Series {
  const all = scope.node.findAll();
  const workloads = all.filter((it) => it instanceof Workload);
  const namespaces = workloads.map(({ namespace }) => namespace.name);
  const among = (label: string, names: readonly string[]): string =>
    `{${oneOf('namespace', namespaces)}, ${oneOf(label, names)}}`;
  const ofKind = (kind: string): string =>
    among(
      kind.toLowerCase(),
      workloads.filter(({ object }) => object.kind === kind).map(({ name }) => name),
    );
  const claims = among(
    'persistentvolumeclaim',
    all.filter((it) => it instanceof VolumeClaim).map(({ name }) => name),
  );
  const webhooks = all
    .filter((it) => it instanceof AdmissionWebhook)
    .flatMap((server) => server.webhooks.map(({ name }) => name));

  return {
    deployments: ofKind('Deployment'),
    statefulSets: ofKind('StatefulSet'),
    daemonSets: ofKind('DaemonSet'),
    webhookFailures: `apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error", ${oneOf('name', webhooks)}}`,
    volumeUse: `1 - kubelet_volume_stats_available_bytes${claims} / kubelet_volume_stats_capacity_bytes`,
    // Prometheus renames the certificate's namespace, since it has that label for cert-manager's own.
    certificates: `{${oneOf('exported_namespace', namespaces)}}`,
    logins: 'http_requests_total{job="auth/dex", handler="/token", code="200"}',
    dexErrors: 'http_requests_total{job="auth/dex", code=~"5.."}',
    proxyErrors: 'oauth2_proxy_requests_total{job="oauth2-proxy/oauth2-proxy", code=~"5.."}',
  };
}

export const ARGO = 'job="kubeflow/workflow-controller"';
