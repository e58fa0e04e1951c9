/** The Prometheus that collects the metrics. */
import { z } from 'zod';
import * as value from '../values';
import { map } from './forms';

export const monitoring = map({
  namespace: value.label.describe('Where Prometheus runs. Its pods may reach the ports of metrics, and no others.'),
  labels: z
    .record(value.qualifiedName, value.labelValue)
    .default({})
    .describe(
      'For the PodMonitors and the alerts, if your Prometheus selects by label, as in `release: kube-prometheus-stack`.',
    ),
  manual: z
    .string()
    .regex(/^https?:\/\/[^\s{}?#]+$/, 'Write the address of a folder, as in https://git.example.com/ml/blob/main/docs.')
    .optional()
    .describe(
      "Where your people can read this manual's folder. Each alert then links to its entry, and else names its path.",
    ),
});
