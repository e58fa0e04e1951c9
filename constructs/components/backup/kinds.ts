import type { Construct } from 'constructs';
import { type Crd, profileCrd, workflowCrd } from '../../crds';
import type { CustomResourceDefinition } from '../../patterns/component';
import type { Resource } from '../../patterns/rules';

export interface Kind extends Resource {
  readonly apiVersion: string;
  readonly kind: string;
}

/** Claims come back with their volumes, and a Pod or a Job would run again. */
const OF_KUBERNETES: Readonly<Record<string, readonly string[]>> = {
  v1: ['ServiceAccount', 'Secret', 'ConfigMap', 'Service'],
  'rbac.authorization.k8s.io/v1': ['Role', 'RoleBinding'],
  'networking.k8s.io/v1': ['NetworkPolicy'],
  'apps/v1': ['Deployment', 'StatefulSet', 'DaemonSet'],
  'batch/v1': ['CronJob'],
  'autoscaling/v2': ['HorizontalPodAutoscaler'],
  'policy/v1': ['PodDisruptionBudget'],
};

function kindOf({ group, plural, kind, versions: [first] }: Crd): Kind {
  return { group, plural, kind, apiVersion: `${group}/${typeof first === 'string' ? first : first.name}` };
}

/** What people make in profiles, in the order in which it is restored. */
export function kindsUnder(scope: Construct): Kind[] {
  const builtIn = Object.entries(OF_KUBERNETES).flatMap(([apiVersion, kinds]) =>
    kinds.map((kind) => ({
      group: apiVersion.replace(/\/?v\d$/, ''),
      plural: `${kind.toLowerCase().replace(/y$/, 'ie')}s`,
      kind,
      apiVersion,
    })),
  );
  const custom = scope.node
    .findAll()
    // cdk8s makes every ApiObject an instance of each of its subclasses.
    .filter((it): it is CustomResourceDefinition => 'kept' in it && it.kept === true)
    .map(({ crd }) => crd)
    // Pipelines' database has the runs.
    .filter((crd) => crd.scope !== 'Cluster' && crd !== workflowCrd);
  return [kindOf(profileCrd), ...builtIn, ...custom.map(kindOf)];
}
