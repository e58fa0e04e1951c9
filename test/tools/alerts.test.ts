// The bundle's alerts and dashboard, as promtool reads them.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleOf, type Loose } from '../support/bundle';

const MANUAL = 'https://git.example.com/docs';
const bundle = bundleOf({ monitoring: { namespace: 'watch', manual: `${MANUAL}/` } });
const { spec } = bundle.get('PrometheusRule/kubeflow/kubeflow');
const alerts: string[] = spec.groups[0].rules.map(({ alert }: Loose) => alert);

const folder = mkdtempSync(join(tmpdir(), 'alerts-'));
afterAll(() => rmSync(folder, { recursive: true }));

function written(name: string, content: object): string {
  writeFileSync(join(folder, name), JSON.stringify(content));
  return join(folder, name);
}

function promtool(...args: string[]): void {
  const { status, stdout, stderr, error } = spawnSync('promtool', args, { encoding: 'utf8' });
  expect(status === 0 ? '' : `${error ?? ''}${stdout}${stderr}`).toBe('');
}

type Input = Record<string, string>;
const MINUTES = 400;
const steady = (value: number) => `${value}+0x${MINUTES}`;
const rising = `0+1x${MINUTES}`;

const dex = (labels: string) => `http_requests_total{job="auth/dex",${labels}}`;
const argo = (metric: string, phase: string) =>
  `argo_workflows_${metric}{job="kubeflow/workflow-controller",phase="${phase}"}`;
const deployment = (name: string, wanted: number, available: string): Input => ({
  [`kube_deployment_spec_replicas{namespace="auth",deployment="${name}"}`]: steady(wanted),
  [`kube_deployment_status_replicas_available{namespace="auth",deployment="${name}"}`]: available,
});
const webhook = (name: string, type: string): Input => ({
  [`apiserver_admission_webhook_rejection_count{name="${name}",error_type="${type}"}`]: rising,
});
const volume = (name: string, free: number): Input => ({
  [`kubelet_volume_stats_available_bytes{namespace="kubeflow",persistentvolumeclaim="${name}"}`]: steady(free),
  [`kubelet_volume_stats_capacity_bytes{namespace="kubeflow",persistentvolumeclaim="${name}"}`]: steady(100),
});
const certificate = (namespace: string, due: number): Input => ({
  [`certmanager_certificate_renewal_timestamp_seconds{exported_namespace="${namespace}",name="a"}`]: steady(due),
});

const backups = (values: Record<string, number>): Input =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      `kube_cronjob_${name}{namespace="kubeflow",cronjob="kubeflow-backup"}`,
      steady(value),
    ]),
  );
const [BEGUN, DONE] = ['status_last_schedule_time', 'status_last_successful_time'];

const LOGIN = 'Logins to Kubeflow end in an error.';

// The alert, its severity and labels, its summary, and the series that cause it.
const FIRING: [string, string, object, string, Input][] = [
  ['LoginFailing', 'warning', {}, LOGIN, { [dex('code="500"')]: rising }],
  [
    'LoginFailing',
    'warning',
    {},
    LOGIN,
    { 'oauth2_proxy_requests_total{job="oauth2-proxy/oauth2-proxy",code="500"}': rising },
  ],
  [
    'WorkloadDown',
    'critical',
    { namespace: 'auth', deployment: 'dex' },
    'auth/dex lacks a ready pod.',
    deployment('dex', 1, steady(0)),
  ],
  [
    'WorkloadDown',
    'critical',
    { namespace: 'kubeflow', statefulset: 'metacontroller' },
    'kubeflow/metacontroller lacks a ready pod.',
    {
      'kube_statefulset_replicas{namespace="kubeflow",statefulset="metacontroller"}': steady(1),
      'kube_statefulset_status_replicas_ready{namespace="kubeflow",statefulset="metacontroller"}': steady(0),
    },
  ],
  [
    'WorkloadDown',
    'critical',
    { namespace: 'kube-system', daemonset: 'istio-cni-node' },
    'kube-system/istio-cni-node lacks a ready pod.',
    {
      'kube_daemonset_status_number_unavailable{namespace="kube-system",daemonset="istio-cni-node"}': steady(1),
    },
  ],
  [
    'WebhookFailing',
    'critical',
    { name: 'webhook.cert-manager.io' },
    'The API server gets no answer from webhook.cert-manager.io, and refuses writes.',
    webhook('webhook.cert-manager.io', 'calling_webhook_error'),
  ],
  [
    'VolumeFilling',
    'warning',
    { namespace: 'kubeflow', persistentvolumeclaim: 'seaweedfs-pvc' },
    'kubeflow/seaweedfs-pvc is 90% full.',
    volume('seaweedfs-pvc', 10),
  ],
  [
    'CertificateNotRenewed',
    'warning',
    { exported_namespace: 'istio-system', name: 'a' },
    'The certificate istio-system/a is due, and has not been issued.',
    certificate('istio-system', 600),
  ],
  ...[{ [BEGUN]: 9 }, { [BEGUN]: 9, [DONE]: 5 }, { next_schedule_time: 9 }, { spec_suspend: 1 }].map(
    (values): (typeof FIRING)[number] => [
      'BackupOverdue',
      'warning',
      { namespace: 'kubeflow', cronjob: 'kubeflow-backup' },
      'A backup of Kubeflow has been due for six hours.',
      backups(values),
    ],
  ),
  [
    'RunsStuck',
    'warning',
    {},
    'Steps of pipelines wait, and none starts.',
    { [argo('pods_gauge', 'Pending')]: steady(2) },
  ],
];

const QUIET: [string, Input][] = [
  [
    'refused strangers while others log in',
    { [dex('code="500"')]: rising, [dex('handler="/token",code="200"')]: rising },
  ],
  ['wrong passwords', { [dex('code="401"')]: rising }],
  ['a restart', deployment('dex', 1, `1+0x${MINUTES - 5} 0+0x5`)],
  ['a workload that is scaled to zero', deployment('dex', 0, steady(0))],
  ["another's workload", deployment('theirs', 1, steady(0))],
  ['a webhook that answers with refusals', webhook('webhook.cert-manager.io', 'no_error')],
  ["another's webhook", webhook('theirs.example.com', 'calling_webhook_error')],
  ['a volume with room', volume('seaweedfs-pvc', 20)],
  ["another's volume", volume('theirs', 1)],
  ['a certificate that is not due', certificate('istio-system', 1e6)],
  ["another's certificate", certificate('theirs', 600)],
  ['a backup that has succeeded', backups({ [BEGUN]: 5, [DONE]: 9, next_schedule_time: 1e6, spec_suspend: 0 })],
  ['a queue that moves', { [argo('pods_gauge', 'Pending')]: steady(2), [argo('pods_total_count', 'Running')]: rising }],
];

/** At the end of these series, just these alerts fire. */
function expectAlerts(input: Input, firing: Record<string, object> = {}): void {
  const input_series = Object.entries(input).map(([series, values]) => ({ series, values }));
  const alert_rule_test = alerts.map((alertname) => ({
    alertname,
    eval_time: `${MINUTES}m`,
    exp_alerts: [firing[alertname] ?? []].flat(),
  }));
  const tests = [{ interval: '1m', input_series, alert_rule_test }];
  promtool('test', 'rules', written('test.json', { rule_files: [written('rules.json', spec)], tests }));
}

test.each(FIRING)('Kubeflow%s fires as %s for %j', (name, severity, labels, summary, input) => {
  const runbook_url = `${MANUAL}/troubleshooting.md#kubeflow${name.toLowerCase()}`;
  expectAlerts(input, {
    [`Kubeflow${name}`]: { exp_labels: { severity, ...labels }, exp_annotations: { summary, runbook_url } },
  });
});

test.each(QUIET)('nothing fires for %s', (_, input) => expectAlerts(input));

test('each alert has a case above, and an entry in the manual', () => {
  expect(new Set(FIRING.map(([name]) => `Kubeflow${name}`))).toEqual(new Set(alerts));
  expect(readFileSync('docs/troubleshooting.md', 'utf8').match(/(?<=^### )Kubeflow\w+/gm)).toEqual(alerts);
});

test('each job that they read is that of a monitor', () => {
  const jobs = new Set(JSON.stringify(spec).match(/(?<=\bjob=\\")[^\\]+/g));
  expect([...jobs].map((job) => bundle.find(`PodMonitor/${job}`)?.kind)).toEqual(Array(3).fill('PodMonitor'));
});

test("the dashboard's queries are PromQL", () => {
  const { panels } = JSON.parse(bundle.get('ConfigMap/kubeflow/kubeflow-grafana').data['kubeflow.json']);
  const queries: Loose[] = panels.flatMap(({ targets }: Loose) => targets);
  const rules = queries.map(({ expr }, index) => ({ record: `query_${index}`, expr }));
  expect(rules.length).toBeGreaterThan(panels.length);
  promtool('check', 'rules', written('queries.json', { groups: [{ name: 'dashboard', rules }] }));
});
