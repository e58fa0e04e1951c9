import { crdManifest, podMonitorCrd, prometheusRuleCrd } from '../../constructs/crds';
import type { Live } from '../cluster/harness/api';
import { ADA } from './front/site';
import { Caller } from './harness/caller';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { call } from './harness/http';
import { CERT_MANAGER } from './harness/images/front';
import { describeWith, programPath } from './harness/programs';
import { programs as ofPipelines, settings, Site } from './pipeline/site';

const programs = [...ofPipelines, ...CERT_MANAGER, 'kube-state-metrics'];
const JOBS = ['auth/dex', 'oauth2-proxy/oauth2-proxy', 'kubeflow/workflow-controller', 'cert-manager/cert-manager'];
const STATE = 'http://127.0.0.1:18080/metrics';

/** The node has no kubelet, and Prometheus makes the last itself. */
const NOT_SERVED_HERE = ['kubelet_volume_stats_available_bytes', 'kubelet_volume_stats_capacity_bytes', 'ALERTS'];

describeWith(programs, 'the metrics that the alerts and the dashboard read', () => {
  let cluster: Cluster;
  let prometheus: Caller;

  /** As the PodMonitor of that name says, from a pod without a sidecar in Prometheus's namespace. */
  async function scrape(job: string): Promise<string> {
    const [{ port, path = '/metrics', relabelings }] = cluster.bundle.one('PodMonitor', job).spec.podMetricsEndpoints;
    const { spec, status } = cluster.pods(job).find(({ name }) => /^-\w+-\w+$/.test(name.slice(job.length)))!.object;
    const declared = spec.containers.flatMap((it: Live) => it.ports ?? []).find(({ name }: Live) => name === port);
    const number = relabelings?.[0].replacement.split(':')[1] ?? declared.containerPort;
    return (await prometheus.call(`http://${status.podIP}:${number}${path}`)).body;
  }

  /** Gives each program something to count. */
  async function causeEvents(): Promise<void> {
    await new Site(cluster).submit(ADA, 'counted');
    const { api, plane } = cluster;
    const [{ metadata }] = cluster.bundle.all('CronJob');
    const status = { lastScheduleTime: '2026-01-01T00:00:00Z', lastSuccessfulTime: '2026-01-01T00:01:00Z' };
    await api.patch(`/apis/batch/v1/namespaces/kubeflow/cronjobs/${metadata.name}/status`, { status });
    const template = {
      metadata: { labels: { a: 'b' } },
      spec: { containers: [{ name: 'a', image: 'example.com/a:1' }] },
    };
    const spec = { selector: { matchLabels: template.metadata.labels }, template };
    await api.create({ apiVersion: 'apps/v1', kind: 'DaemonSet', metadata: { name: 'a', namespace: 'default' }, spec });
    await plane.kubectl(['scale', '-n', 'kubeflow', 'deployment/poddefaults-webhook-deployment', '--replicas=0']);
    await cluster.until('a webhook to fail', async () => {
      const { stderr } = await plane.kubectl(['run', 'a', '-n', ADA.namespace, '--image=a', '--dry-run=server']);
      return stderr.includes('failed calling webhook');
    });
  }

  beforeAll(async () => {
    const backup = { endpoint: 'https://s3.example.com', bucket: 'backups', secret: 'backup', schedule: '0 0 29 2 *' };
    cluster = await Cluster.empty({ settings: { ...settings, backup, monitoring: { namespace: 'watch' } }, programs });
    const { api, plane, bundle } = cluster;
    for (const crd of [podMonitorCrd, prometheusRuleCrd]) await api.create(crdManifest(crd) as Live);
    await api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'watch' } });
    await api.apply(bundle.one('Namespace', 'kubeflow'));
    const metadata = { name: 'backup', namespace: 'kubeflow' };
    await api.create({ apiVersion: 'v1', kind: 'Secret', metadata, stringData: { accesskey: 'a', secretkey: 'b' } });
    await cluster.install();
    prometheus = await Caller.pod(cluster, 'watch', { account: 'default', sidecar: false });
    await causeEvents();
    const flags = ['--host=127.0.0.1', '--port=18080', '--telemetry-host=127.0.0.1', '--telemetry-port=18081'];
    await cluster
      .serve('state', [programPath('kube-state-metrics'), `--kubeconfig=${plane.controllersKubeconfig}`, ...flags])
      .until(async () => (await call(STATE)).body.includes('kube_statefulset_replicas{'));
  }, START_TIMEOUT);
  afterAll(() => cluster?.stop());

  test('are served, each with the labels that it is asked by', async () => {
    const { groups } = cluster.bundle.one('PrometheusRule', 'kubeflow/kubeflow').spec;
    const { panels } = JSON.parse(cluster.bundle.one('ConfigMap', 'kubeflow/kubeflow-grafana').data['kubeflow.json']);
    const queries: string = [...groups[0].rules, ...panels.flatMap(({ targets }: Live) => targets)]
      .map(({ expr }) => expr)
      .join('\n');
    const asked = [...queries.matchAll(/\b([a-z0-9]+_\w+|ALERTS)\b(?:\{([^}]*)\})?/g)];
    expect(asked.length).toBeGreaterThan(30);

    const byJob = new Map(await Promise.all(JOBS.map(async (job) => [job, await scrape(job)] as const)));
    const server = (await cluster.plane.kubectl(['get', '--raw', '/metrics'])).stdout;
    const all = [...byJob.values(), server, (await call(STATE)).body].join('\n');
    const unserved = asked.flatMap(([, metric, matchers = '']) => {
      const job = /\bjob="([^"]*)"/.exec(matchers)?.[1];
      // Prometheus adds `job`, and renames a label of the program's that it has too.
      const wanted = [...matchers.matchAll(/(?:exported_)?(\w+)=(~?)"([^"]*)"/g)]
        .filter(([, label]) => label !== 'job')
        .map(([, label, isPattern, value]) =>
          isPattern || value === 'Pending' ? `${label}="` : `${label}="${value}"`,
        );
      const series = (job ? byJob.get(job)! : all).match(new RegExp(`^${metric}[{ ].*`, 'gm')) ?? [];
      return series.some((line) => wanted.every((label) => line.includes(label))) ? [] : metric;
    });
    expect(new Set(unserved)).toEqual(new Set(NOT_SERVED_HERE));
  });
});
