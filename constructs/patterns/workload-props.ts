import type { k8s } from '../../imports/k8s';
import type { Labels } from '../../synth/model/source';
import type { Amounts, Container, Environment } from './container';
import { type INamespace, type IServiceAccount, mainNamespace } from './references';
import { restricted } from './security';

type OwnSpec<Spec> = Omit<Spec, 'replicas' | 'selector' | 'template'>;

/** Unless it says otherwise, it has the workload's name and meets Pod Security `restricted`. */
export type MainContainer = Omit<Container, 'name'> & Partial<Pick<Container, 'name'>>;

/**
 * What several workloads have in common. A workload's own labels, annotations, pod fields and variables are added to
 * these, and its arguments follow these. Any other field of its own replaces the one here.
 */
export interface WorkloadDefaults extends Pick<
  WorkloadProps,
  'selector' | 'labels' | 'podLabels' | 'podAnnotations' | 'mesh' | 'spread' | 'metrics' | 'pod'
> {
  readonly container?: Partial<Container>;
}

/** Where the main container serves metrics for Prometheus, over plain HTTP. */
export interface Metrics {
  readonly port: number;
  /** @default /metrics */
  readonly path?: string;
  /** The arguments that make it serve them, if it does not by itself. */
  readonly flags?: readonly string[];
}

export interface WorkloadProps {
  readonly name: string;
  /** @default the account's namespace, or else kubeflow */
  readonly namespace?: INamespace;
  /** @default the namespace's default account */
  readonly account?: IServiceAccount;
  readonly defaults?: WorkloadDefaults;
  readonly container: MainContainer;
  /** The pod's other containers. */
  readonly sidecars?: readonly Container[];
  readonly initContainers?: readonly Container[];
  /** @default Kubernetes starts one, and the bundle leaves the number alone */
  readonly replicas?: number;
  /**
   * Why it cannot have a second pod, as the rest of a sentence that starts with its name.
   * @default it can, unless it mounts a claim
   */
  readonly singleton?: string;
  /**
   * It makes its database's tables when it starts, so further pods are added only once the first is ready.
   * @default false
   */
  readonly makesSchema?: boolean;
  /** @default the label `app`, with the workload's name */
  readonly selector?: Labels;
  /** Of the workload object itself, besides those of the selector. */
  readonly labels?: Labels;
  /** Besides those of the selector. */
  readonly podLabels?: Labels;
  readonly podAnnotations?: Labels;
  /**
   * Asks for Istio's sidecar, or declines it.
   * @default as the namespace says
   */
  readonly mesh?: boolean;
  /**
   * Prefers another node for each pod. A list says by which of the pods' labels they know each other.
   * @default false
   */
  readonly spread?: boolean | readonly string[];
  /**
   * Counts only with the setting `monitoring`.
   * @default only those of Istio's sidecar are collected
   */
  readonly metrics?: Metrics;
  /** The rest of the pod. Its `volumes` are those that no container mounts. */
  readonly pod?: Omit<k8s.PodSpec, 'containers' | 'initContainers' | 'serviceAccountName'>;
  /** The rest of the spec, under the workload's kind. With none of the three it is a Deployment. */
  readonly deployment?: OwnSpec<k8s.DeploymentSpec>;
  readonly statefulSet?: OwnSpec<k8s.StatefulSetSpec>;
  readonly daemonSet?: OwnSpec<k8s.DaemonSetSpec>;
}

export interface FilledProps extends WorkloadProps {
  readonly namespace: INamespace;
  readonly selector: Labels;
  readonly container: Container;
}

export function withDefaults({ defaults = {}, ...own }: WorkloadProps): FilledProps {
  const args = [...(defaults.container?.args ?? []), ...(own.container.args ?? [])];
  return {
    ...defaults,
    ...own,
    namespace: own.namespace ?? own.account?.namespace ?? mainNamespace,
    selector: (defaults.selector ?? own.selector) ? { ...defaults.selector, ...own.selector } : { app: own.name },
    labels: { ...defaults.labels, ...own.labels },
    podLabels: { ...defaults.podLabels, ...own.podLabels },
    podAnnotations: { ...defaults.podAnnotations, ...own.podAnnotations },
    pod: { ...defaults.pod, ...own.pod },
    container: {
      name: own.name,
      securityContext: restricted(),
      ...defaults.container,
      ...own.container,
      args: args.length > 0 ? args : undefined,
      env: { ...defaults.container?.env, ...own.container.env },
    },
  };
}

/** What `Workload.configure` and the setting `workloads` take. Resources and variables go to the main container. */
export interface WorkloadSettings {
  /** With an autoscaler, the least number. */
  readonly replicas?: number;
  /** Each amount replaces the same one, and leaves the others. */
  readonly resources?: Container['resources'];
  readonly env?: Environment;
}

export function withSettings(props: FilledProps, { replicas, resources, env }: WorkloadSettings): FilledProps {
  const { container } = props;
  const merged = (kind: 'requests' | 'limits'): Amounts | undefined =>
    resources?.[kind] ? { ...container.resources?.[kind], ...resources[kind] } : container.resources?.[kind];
  return {
    ...props,
    replicas: replicas ?? props.replicas,
    container: {
      ...container,
      resources: resources ? { requests: merged('requests'), limits: merged('limits') } : container.resources,
      env: { ...container.env, ...env },
    },
  };
}
