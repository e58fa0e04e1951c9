/** The objects that go with a workload's number of pods. */
import { type ApiObject, Lazy } from 'cdk8s';
import { k8s } from '../../imports/k8s';
import { Construct } from 'constructs';
import type { Labels } from '../../synth/model/source';
import { intOrString } from './container';
import type { INamespace } from './references';

export interface AutoscalerProps {
  readonly maxReplicas: number;
  /**
   * The use of CPU to aim for, in percent of the request.
   * @default one CPU for each pod, which needs no request
   */
  readonly cpu?: number;
  readonly labels?: Labels;
}

interface Target {
  readonly object: ApiObject;
  /** Read at synthesis. */
  minReplicas(): number;
}

/** A HorizontalPodAutoscaler. */
export class Autoscaler extends Construct {
  /** The least number wins over it. */
  maxReplicas: number;

  constructor(
    scope: Construct,
    id: string,
    { object, minReplicas, maxReplicas, cpu, labels }: AutoscalerProps & Target,
  ) {
    super(scope, id);
    this.maxReplicas = maxReplicas;
    const { apiVersion, kind, name } = object;
    const target = cpu
      ? { type: 'Utilization', averageUtilization: cpu }
      : { type: 'AverageValue', averageValue: k8s.Quantity.fromString('1') };
    this.node.defaultChild = new k8s.KubeHorizontalPodAutoscalerV2(this, 'autoscaler', {
      metadata: { name, namespace: object.metadata.namespace, labels },
      spec: {
        scaleTargetRef: { apiVersion, kind, name },
        minReplicas: Lazy.any({ produce: minReplicas }),
        maxReplicas: Lazy.any({ produce: () => Math.max(this.maxReplicas, minReplicas()) }),
        metrics: [{ type: 'Resource', resource: { name: 'cpu', target } }],
      },
    });
  }
}

export interface DisruptionBudgetProps {
  readonly name: string;
  readonly namespace: INamespace;
  readonly pods: Labels;
  /** @default pods are evicted one at a time */
  readonly minAvailable?: number;
}

/** Unlike a least number, this never holds up a node's drain for good, however few or ill the pods are. */
const ONE_AT_A_TIME: k8s.PodDisruptionBudgetSpec = {
  maxUnavailable: intOrString(1),
  unhealthyPodEvictionPolicy: 'AlwaysAllow',
};

/** A PodDisruptionBudget. A pod that two of them select cannot be evicted at all. */
export class DisruptionBudget extends Construct {
  minAvailable?: number;

  constructor(scope: Construct, id: string, { name, namespace, pods, minAvailable }: DisruptionBudgetProps) {
    super(scope, id);
    this.minAvailable = minAvailable;
    const spec = (): k8s.PodDisruptionBudgetSpec => ({
      ...(this.minAvailable === undefined ? ONE_AT_A_TIME : { minAvailable: intOrString(this.minAvailable) }),
      selector: { matchLabels: pods },
    });
    this.node.defaultChild = new k8s.KubePodDisruptionBudget(this, 'budget', {
      metadata: { name, namespace: namespace.name },
      spec: Lazy.any({ produce: spec }),
    });
  }
}

export function onOtherNodes(matchLabels: Labels): k8s.Affinity {
  const podAffinityTerm = { labelSelector: { matchLabels }, topologyKey: 'kubernetes.io/hostname' };
  return { podAntiAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 100, podAffinityTerm }] } };
}

export function inOtherZones(matchLabels: Labels): k8s.TopologySpreadConstraint {
  return {
    labelSelector: { matchLabels },
    topologyKey: 'topology.kubernetes.io/zone',
    maxSkew: 1,
    whenUnsatisfiable: 'ScheduleAnyway',
  };
}
