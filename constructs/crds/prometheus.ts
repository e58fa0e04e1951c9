/** The Prometheus operator's kinds, as far as we write them. The bundle never installs them. */
import type { Crd } from './definition';
import { kubernetes } from './kubernetes';
import { each, list, object, text, textMap, texts } from './schema';

const relabeling = object({ sourceLabels: texts, ...each('regex targetLabel replacement', text) });

export const podMonitorCrd: Crd = {
  group: 'monitoring.coreos.com',
  versions: ['v1'],
  kind: 'PodMonitor',
  plural: 'podmonitors',
  description: 'Has Prometheus collect the metrics of some pods.',
  spec: object({
    selector: kubernetes('meta.v1.LabelSelector').required(),
    podMetricsEndpoints: list(
      object({ port: text.doc("The name of a container's port."), path: text, relabelings: list(relabeling) }),
    ),
  }),
};

const rule = object({ ...each('alert expr', text.required()), for: text, ...each('labels annotations', textMap) });

export const prometheusRuleCrd: Crd = {
  group: 'monitoring.coreos.com',
  versions: ['v1'],
  kind: 'PrometheusRule',
  plural: 'prometheusrules',
  description: 'Has Prometheus evaluate some rules.',
  spec: object({ groups: list(object({ name: text.required(), rules: list(rule) })) }),
};
