import { BACKUP } from '../backup';
import { ARGO, growth, type Series } from './series';

export interface Alert {
  /** Also a heading of docs/troubleshooting.md. */
  readonly alert: string;
  readonly expr: string;
  readonly for: string;
  readonly severity: 'critical' | 'warning';
  /** A template of Prometheus. It has no `$`, which a marketplace would take for a variable of its own. */
  readonly summary: string;
}

const BACKUPS = `{namespace="kubeflow", cronjob="${BACKUP}"}`;

export function alertsOn(series: Series): Alert[] {
  const lately = (counter: string): string => growth(counter, '15m');
  return [
    {
      alert: 'KubeflowLoginFailing',
      // Dex also answers 500 to somebody whom allowedGroups keeps out, so its errors count only while nobody gets in.
      expr: `(${lately(series.dexErrors)} > 2 unless ${lately(series.logins)} > 0) or ${lately(series.proxyErrors)} > 2`,
      for: '5m',
      severity: 'warning',
      summary: 'Logins to Kubeflow end in an error.',
    },
    {
      alert: 'KubeflowWorkloadDown',
      expr: [
        `(kube_deployment_status_replicas_available${series.deployments} == 0 and kube_deployment_spec_replicas > 0)`,
        `(kube_statefulset_status_replicas_ready${series.statefulSets} == 0 and kube_statefulset_replicas > 0)`,
        `kube_daemonset_status_number_unavailable${series.daemonSets} > 0`,
      ].join('\nor '),
      for: '10m',
      severity: 'critical',
      summary:
        '{{ .Labels.namespace }}/{{ or .Labels.deployment .Labels.statefulset .Labels.daemonset }} lacks a ready pod.',
    },
    {
      alert: 'KubeflowWebhookFailing',
      expr: `sum by (name) (increase(${series.webhookFailures}[5m])) > 0`,
      for: '10m',
      severity: 'critical',
      summary: 'The API server gets no answer from {{ .Labels.name }}, and refuses writes.',
    },
    {
      alert: 'KubeflowVolumeFilling',
      expr: `${series.volumeUse} > 0.85`,
      for: '10m',
      severity: 'warning',
      summary: '{{ .Labels.namespace }}/{{ .Labels.persistentvolumeclaim }} is {{ .Value | humanizePercentage }} full.',
    },
    {
      alert: 'KubeflowCertificateNotRenewed',
      // Unlike a number of days that are left, this suits certificates of any lifetime.
      expr: `certmanager_certificate_renewal_timestamp_seconds${series.certificates} < time()`,
      for: '1h',
      severity: 'warning',
      summary: 'The certificate {{ .Labels.exported_namespace }}/{{ .Labels.name }} is due, and has not been issued.',
    },
    {
      alert: 'KubeflowBackupOverdue',
      // For any schedule: the last one that was begun has not succeeded, one was not begun, or none will be.
      expr: `max by (namespace, cronjob) (
(kube_cronjob_status_last_schedule_time${BACKUPS} unless kube_cronjob_status_last_successful_time >= kube_cronjob_status_last_schedule_time)
or kube_cronjob_next_schedule_time${BACKUPS} < time()
or kube_cronjob_spec_suspend${BACKUPS} == 1)`,
      for: '6h',
      severity: 'warning',
      summary: 'A backup of Kubeflow has been due for six hours.',
    },
    {
      alert: 'KubeflowRunsStuck',
      // On a busy cluster some step always waits.
      expr: `max(argo_workflows_pods_gauge{${ARGO}, phase="Pending"}) > 0
unless ${lately(`argo_workflows_pods_total_count{${ARGO}, phase=~"Running|Succeeded"}`)} > 0`,
      for: '30m',
      severity: 'warning',
      summary: 'Steps of pipelines wait, and none starts.',
    },
  ];
}
