import { type ApiObject, Lazy } from 'cdk8s';
import { k8s } from '../../imports/k8s';
import { Construct } from 'constructs';
import type { Labels } from '../../synth/model/source';
import { Component } from './component';
import { type Container, type Mount, portsOf, renderContainer } from './container';
import { matching } from './labels';
import { AuthorizationPolicy, type AuthorizationPolicyProps } from './mesh';
import { Monitor, withMetrics } from './monitor';
import { type IngressRule, NetworkPolicy } from './network-policy';
import type { INamespace, IPods } from './references';
import { leaseHolding } from './rules';
import { Autoscaler, type AutoscalerProps, DisruptionBudget, inOtherZones, onOtherNodes } from './scaling';
import { Service, type ServiceProps } from './service';
import type { ServiceAccount } from './service-account';
import { siteOf } from './site';
import {
  type FilledProps,
  withDefaults,
  withSettings,
  type WorkloadProps,
  type WorkloadSettings,
} from './workload-props';

/** Names an object that selects a workload's pods, and says by which of their labels. */
export interface SelectingProps {
  /** @default the workload's name */
  readonly name?: string;
  /** @default the keys of the selector */
  readonly selectBy?: readonly string[];
}

export interface ElectionProps {
  /** @default the program's configuration says so, by `replicated` */
  readonly flag?: string;
  /** The workload's account, if it lacks the right to hold a lease. */
  readonly account?: ServiceAccount;
}

/** A Deployment, StatefulSet or DaemonSet, and the objects that select its pods. */
export class Workload extends Construct implements IPods {
  readonly name: string;
  readonly namespace: INamespace;
  /** The selector. */
  readonly labels: Labels;
  /** Its pods get Istio's sidecar. */
  readonly meshed: boolean;
  /** The workload alone, without its Services and policies: the target for `node.addDependency`. */
  readonly object: ApiObject;
  private readonly podLabels: Labels;
  /** Rendered at synthesis, so that `configure` and `mount` can still change them. */
  private props: FilledProps;
  private autoscaler?: Autoscaler;
  private budget?: DisruptionBudget;
  private election?: ElectionProps;

  constructor(scope: Construct, id: string, given: WorkloadProps) {
    super(scope, id);
    this.props = withDefaults(given);
    const { name, namespace, selector, mesh, labels, podLabels, statefulSet, daemonSet, deployment } = this.props;
    this.name = name;
    this.namespace = namespace;
    this.labels = selector;
    this.podLabels = { ...selector, ...podLabels, ...(mesh !== undefined && { [INJECT]: `${mesh}` }) };
    const wish = this.podLabels[INJECT] ?? this.props.podAnnotations?.[INJECT];
    this.meshed = namespace.meshed === true && wish !== 'false';

    const Kind = statefulSet ? k8s.KubeStatefulSet : daemonSet ? k8s.KubeDaemonSet : k8s.KubeDeployment;
    this.object = new Kind(this, 'pods', {
      metadata: { name, namespace: namespace.name, labels: { ...selector, ...labels } },
      spec: Lazy.any({
        produce: () => ({
          ...(statefulSet ?? daemonSet ?? deployment),
          replicas: this.autoscaler ? undefined : this.props.replicas,
          selector: { matchLabels: selector },
          template: this.renderPod(),
        }),
      }),
    });
    this.node.defaultChild = this.object;
    if (scope instanceof Component) scope.node.defaultChild ??= this;

    const { monitoring } = siteOf(this);
    if (monitoring) {
      this.props = withMetrics(this.props, this.meshed);
      new Monitor(this, 'monitor', { monitoring, workload: this.props, meshed: this.meshed });
    }
  }

  /** It has several pods. */
  get replicated(): boolean {
    return (this.props.replicas ?? 1) > 1;
  }

  /** Of the main container. */
  get resources(): Container['resources'] {
    return this.props.container.resources;
  }

  /** Why it cannot have a second pod, as the rest of a sentence that starts with its name. */
  get singleton(): string | undefined {
    const hasClaim = this.mounts.some(({ persistentVolumeClaim }) => persistentVolumeClaim);
    return hasClaim ? 'keeps its data on one volume' : this.props.singleton;
  }

  /** Changes the replicas, resources or variables. It takes what the setting `workloads` takes. */
  configure(settings: WorkloadSettings): this {
    const refusal = this.refusalOf(settings);
    if (refusal) throw new Error(`${this.node.path}: replicas ${refusal}`);
    this.props = withSettings(this.props, settings);
    if (this.replicated && this.props.makesSchema && !this.autoscaler) {
      // A Deployment starts all its pods at once. So it starts one, and an autoscaler that comes later adds the others.
      this.autoscale({ maxReplicas: 1 }).node.addDependency(this.object);
    }
    if (this.replicated && this.election?.account) {
      this.election.account.grant({ name: `${this.name}-lease`, rules: leaseHolding });
      this.election = { flag: this.election.flag };
    }
    return this;
  }

  /** Sets the memory that the main container requests, and each beside it. One that asks for no CPU gets the least. */
  requestMemory(main: string, other: string): void {
    const requesting = <T extends Container>(container: T, memory: string): T => ({
      ...container,
      resources: { ...container.resources, requests: { cpu: LEAST_CPU, ...container.resources?.requests, memory } },
    });
    const { container, sidecars } = this.props;
    this.props = {
      ...this.props,
      container: requesting(container, main),
      sidecars: sidecars?.map((sidecar) => requesting(sidecar, other)),
    };
  }

  /** Leaves it one pod, which requests too little CPU for an autoscaler to judge the load by. */
  shrink(): void {
    this.configure({ replicas: this.replicated ? 1 : undefined, resources: { requests: { cpu: LEAST_CPU } } });
    if (this.autoscaler) this.autoscaler.maxReplicas = 1;
  }

  /** Gives it two pods, which prefer different nodes and zones and are evicted one at a time, if its program allows. */
  replicate(): void {
    const { replicas = 1, spread, pod } = this.props;
    if (replicas === 0 || this.refusalOf({ replicas: 2 })) return;
    const topologySpreadConstraints = [...(pod?.topologySpreadConstraints ?? []), inOtherZones(this.labels)];
    this.props = { ...this.props, spread: spread || true, pod: { ...pod, topologySpreadConstraints } };
    this.configure({ replicas: Math.max(replicas, 2) });
    if (this.budget) this.budget.minAvailable = undefined;
    else this.limitDisruption({});
  }

  /** Has the pods elect a leader if there are several. Call it before `configure`. */
  electLeader(election: ElectionProps): void {
    this.election = election;
  }

  /** Why the workload cannot have that many replicas, as the rest of a sentence. */
  refusalOf({ replicas }: WorkloadSettings): string | undefined {
    if (replicas === undefined) return undefined;
    if (!Number.isInteger(replicas) || replicas < 0) return `cannot be ${replicas}. Write a whole number.`;
    if (this.props.daemonSet)
      return `cannot be set: ${this.name} is a DaemonSet, with one pod on each node. Remove it.`;
    if (replicas === 0 && this.autoscaler) return `cannot be 0: ${this.name} has an autoscaler. Write 1 or more.`;
    if (replicas > 1 && this.singleton) return `cannot be ${replicas}: ${this.name} ${this.singleton}. Remove it.`;
    return undefined;
  }

  /** Some of the pods' labels. */
  labelled(keys: readonly string[] = Object.keys(this.labels)): Labels {
    return Object.fromEntries(
      keys.map((key) => {
        const value = this.podLabels[key];
        if (value === undefined) throw new Error(`${this.node.path}: the pods have no label ${key}`);
        return [key, value];
      }),
    );
  }

  /** The number of a port that is given by number or by name. */
  portNumber(port: number | string): number {
    if (typeof port === 'number') return port;
    const found = this.containers.flatMap((container) => portsOf(container) ?? []).find(({ name }) => name === port);
    if (!found) throw new Error(`${this.node.path}: no container has a port named ${port}`);
    return found.containerPort;
  }

  /** Adds a mount to the main container, for a volume that can be made only after the workload's Service. */
  mount(path: string, mount: Mount): void {
    const { container } = this.props;
    this.props = { ...this.props, container: { ...container, mounts: { ...container.mounts, [path]: mount } } };
  }

  /** Adds a Service. */
  expose({ name = this.name, selectBy, ...props }: SelectingProps & Omit<ServiceProps, 'name' | 'namespace'>): Service {
    const selector = this.labelled(selectBy);
    return new Service(this, `service-${name}`, { name, namespace: this.namespace, selector, ...props });
  }

  /** Adds a NetworkPolicy that allows calls to the pods. */
  allowIngress({ name = this.name, selectBy, ...rule }: SelectingProps & IngressRule): NetworkPolicy {
    const pods = matching(this.labelled(selectBy));
    return new NetworkPolicy(this, `ingress-${name}`, { name, namespace: this.namespace, pods, ingress: [rule] });
  }

  /** Adds an AuthorizationPolicy that lets the pods' sidecars accept calls. Without one they accept none. */
  authorize(props: SelectingProps & Pick<AuthorizationPolicyProps, 'action' | 'rules'>): AuthorizationPolicy {
    const { name = this.name, selectBy, ...spec } = props;
    const pods = this.labelled(selectBy);
    return new AuthorizationPolicy(this, `authorization-${name}`, { name, namespace: this.namespace, pods, ...spec });
  }

  /** Adds a HorizontalPodAutoscaler, which then owns the number of replicas. */
  autoscale(props: AutoscalerProps): Autoscaler {
    const minReplicas = (): number => this.props.replicas ?? 1;
    this.autoscaler = new Autoscaler(this, 'autoscaler', { ...props, object: this.object, minReplicas });
    return this.autoscaler;
  }

  /** Adds a PodDisruptionBudget. Without `minAvailable`, it lets one pod go at a time. */
  limitDisruption({ name = this.name, selectBy, minAvailable }: SelectingProps & { minAvailable?: number }): void {
    const pods = this.labelled(selectBy);
    this.budget = new DisruptionBudget(this, 'budget', { name, namespace: this.namespace, pods, minAvailable });
  }

  private get containers(): Container[] {
    const { container, sidecars = [] } = this.props;
    const flag = this.replicated ? this.election?.flag : undefined;
    return [flag ? { ...container, args: [...(container.args ?? []), flag] } : container, ...sidecars];
  }

  private get mounts(): Mount[] {
    return [...(this.props.initContainers ?? []), ...this.containers].flatMap(({ mounts = {} }) =>
      Object.values(mounts),
    );
  }

  private renderPod(): k8s.PodTemplateSpec {
    const { account, initContainers, pod, podAnnotations = {}, spread } = this.props;
    const volumes = [...this.mounts.map(({ readOnly, subPath, ...volume }) => volume), ...(pod?.volumes ?? [])];
    const affinity = spread
      ? { ...pod?.affinity, ...onOtherNodes(this.labelled(spread === true ? undefined : spread)) }
      : pod?.affinity;
    return {
      metadata: {
        labels: this.podLabels,
        annotations: Object.keys(podAnnotations).length > 0 ? podAnnotations : undefined,
      },
      spec: {
        ...pod,
        affinity,
        serviceAccountName: account?.name,
        initContainers: initContainers?.map((container) => renderContainer(this, container)),
        containers: this.containers.map((container) => renderContainer(this, container)),
        volumes: volumes.length > 0 ? [...new Map(volumes.map((volume) => [volume.name, volume])).values()] : undefined,
      },
    };
  }
}

const LEAST_CPU = '10m';

const INJECT = 'sidecar.istio.io/inject';
