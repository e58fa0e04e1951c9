import type { JsonObject } from '../../../synth/model/source';
import { ARGO, growth, type Series } from './series';

interface Panel {
  readonly title: string;
  readonly unit?: 'percentunit' | 's';
  /** Each query, by its legend. */
  readonly queries: Readonly<Record<string, string>>;
}

function panelsOn(series: Series): Panel[] {
  return [
    {
      title: 'Alerts',
      queries: { '{{alertname}}': 'count by (alertname) (ALERTS{alertname=~"Kubeflow.+", alertstate="firing"})' },
    },
    {
      title: 'Pods that are missing',
      queries: {
        '{{deployment}}': `kube_deployment_spec_replicas${series.deployments} - kube_deployment_status_replicas_available > 0`,
        '{{statefulset}}': `kube_statefulset_replicas${series.statefulSets} - kube_statefulset_status_replicas_ready > 0`,
      },
    },
    {
      title: 'Logins in an hour',
      queries: {
        Logins: growth(series.logins, '1h'),
        'Errors of Dex': growth(series.dexErrors, '1h'),
        'Errors of oauth2-proxy': growth(series.proxyErrors, '1h'),
      },
    },
    { title: 'Volumes', unit: 'percentunit', queries: { '{{namespace}}/{{persistentvolumeclaim}}': series.volumeUse } },
    { title: 'Runs', queries: { '{{phase}}': `max by (phase) (argo_workflows_gauge{${ARGO}})` } },
    {
      title: 'Until a certificate runs out',
      unit: 's',
      queries: {
        '{{name}}': `(certmanager_certificate_expiration_timestamp_seconds${series.certificates} > 0) - time()`,
      },
    },
  ];
}

/** It names no data source, so Grafana takes its default one. */
export function grafanaDashboard(instance: string, series: Series): JsonObject {
  return {
    title: `Kubeflow (${instance})`,
    schemaVersion: 39,
    time: { from: 'now-24h', to: 'now' },
    panels: panelsOn(series).map(({ title, unit, queries }, index) => ({
      id: index + 1,
      type: 'timeseries',
      title,
      gridPos: { x: 12 * (index % 2), y: 8 * Math.floor(index / 2), w: 12, h: 8 },
      fieldConfig: { defaults: { unit, min: 0 } },
      targets: Object.entries(queries).map(([legendFormat, expr], place) => ({
        refId: `Q${place}`,
        legendFormat,
        expr,
      })),
    })),
  };
}
