import type { k8s } from '../../../imports/k8s';
import type { Labels } from '../../../synth/model/source';
import type { Container, Timing } from '../../patterns/container';
import { embedded } from '../../patterns/embedded';
import { restricted, seccomp } from '../../patterns/security';
import type { WorkloadDefaults } from '../../patterns/workload-props';
import { shellStep } from '../shell-step';

/** In every selector, as upstream's kustomize files left it. */
export const partOfPipelines: Labels = { 'application-crd-id': 'kubeflow-pipelines' };

export const restrictedPod: k8s.PodSecurityContext = { runAsNonRoot: true, ...seccomp };

/** For servers that keep no state. */
export const evictable: Labels = { 'cluster-autoscaler.kubernetes.io/safe-to-evict': 'true' };

export function quickProbes(check: k8s.Probe): Pick<Container, 'livenessProbe' | 'readinessProbe'> {
  const timing: Timing = { initialDelaySeconds: 3, periodSeconds: 5, timeoutSeconds: 2 };
  return { livenessProbe: { ...check, ...timing }, readinessProbe: { ...check, ...timing } };
}

/** Pipelines' own programs all run alone in their pod, as the same user. */
export const pipelinesDefaults: WorkloadDefaults = {
  selector: partOfPipelines,
  pod: { securityContext: restrictedPod },
  container: { securityContext: restricted(1000, 0) },
};

/** The selector that most of them have. */
export function serverLabels(app: string): Labels {
  return { app, 'app.kubernetes.io/component': 'ml-pipeline', 'app.kubernetes.io/name': 'kubeflow-pipelines' };
}

/** By what shows that a server is there. */
const WAITS = {
  listens:
    'until nc -z -w 2 "$WAIT_HOST" "$WAIT_PORT"; do echo "$WAIT_HOST:$WAIT_PORT does not answer yet"; sleep 2; done',
  greets: embedded(__dirname, 'wait-for-mysql.sh'),
};

/** An init container that waits for a server. Without it the program would exit, and restart ever later. */
export function waitFor(
  what: string,
  host: string | k8s.EnvVarSource,
  port: number | k8s.EnvVarSource,
  sign: keyof typeof WAITS = 'listens',
): Container {
  return {
    ...shellStep,
    name: `wait-for-${what}`,
    command: ['/bin/sh', '-ec'],
    args: [WAITS[sign]],
    terminationMessagePolicy: 'FallbackToLogsOnError',
    env: { WAIT_HOST: host, WAIT_PORT: typeof port === 'number' ? `${port}` : port },
  };
}
