import type { Construct } from 'constructs';
import type { Settings } from '../../../config';
import { PrometheusRule } from '../../../imports/monitoring.coreos.com';
import { prometheusRuleCrd } from '../../crds';
import { Component } from '../../patterns/component';
import { ConfigMap, configJson } from '../../patterns/config-map';
import type { INamespace } from '../../patterns/references';
import { alertsOn } from './alerts';
import { grafanaDashboard } from './grafana';
import { seriesOf } from './series';

export interface MonitoringProps extends Pick<NonNullable<Settings['monitoring']>, 'labels' | 'manual'> {
  readonly instance: string;
  readonly namespace: INamespace;
}

/** Alerts and a dashboard on what `scope` holds so far. Each workload brings its own PodMonitor. */
export class Monitoring extends Component {
  constructor(scope: Construct, id: string, { instance, namespace, labels, manual = 'docs' }: MonitoringProps) {
    super(scope, id, { name: 'monitoring', crds: [prometheusRuleCrd], existing: true });
    const series = seriesOf(scope);
    const page = `${manual.replace(/\/$/, '')}/troubleshooting.md`;

    const rules = alertsOn(series).map(({ severity, summary, ...rule }) => ({
      ...rule,
      labels: { severity },
      annotations: { summary, runbook_url: `${page}#${rule.alert.toLowerCase()}` },
    }));
    new PrometheusRule(this, 'alerts', {
      metadata: { name: instance, namespace: namespace.name, labels },
      spec: { groups: [{ name: instance, rules }] },
    });
    new ConfigMap(this, 'dashboard', {
      name: `${instance}-grafana`,
      namespace,
      labels: { grafana_dashboard: '1' },
      data: { [`${instance}.json`]: configJson(grafanaDashboard(instance, series)) },
    });
  }
}
