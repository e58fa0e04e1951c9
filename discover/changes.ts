/** The local changes for which no setting was written. */
import { COMPONENT_NAMESPACES } from '../config/components';
import { compareManifests } from '../diff';
import { HASH } from '../diff/sides';
import { WHOLE_OBJECT } from '../diff/types';
import { isCrd } from '../synth/kubernetes/group-kind';
import { objectAt, objectsAt, textAt } from '../synth/model/json';
import { groupBy } from '../synth/model/lists';
import type { Json, Manifest } from '../synth/model/source';
import { BOOKKEEPING, type Cluster, nameOf } from './cluster';

export interface References {
  /** The release as it was published. */
  readonly upstream: readonly Manifest[];
  /** A bundle with the same components. */
  readonly ours: readonly Manifest[];
}

interface Change {
  readonly object: string;
  readonly path: string;
  readonly how: string;
}

/** Objects that controllers make, and do not mark as theirs. */
const OF_CONTROLLERS =
  /^ServiceAccount\/.*\/default$|^ConfigMap\/.*\/(kube-root-ca\.crt|istio-ca-(root-cert|crl)|istio-.*(leader|election).*)$|^Service\/knative-serving\/autoscaler-bucket-/;

/** Fields that the API server and controllers rewrite. */
const REWRITTEN =
  /^(apiVersion$|status\b|metadata\.(finalizers|ownerReferences)|webhooks\..*(knative\.dev\.(rules|namespaceSelector|clientConfig)|validation\.istio\.io\.failurePolicy))/;

/** Whether an administrator may have added the object to Kubeflow. What is in a profile's namespace is its users'. */
function isPartOfKubeflow(object: Manifest): boolean {
  const { apiVersion, kind, metadata, roleRef } = object;
  if (metadata.ownerReferences || OF_CONTROLLERS.test(nameOf(object))) return false;
  if (metadata.namespace) return COMPONENT_NAMESPACES.includes(metadata.namespace);
  return kind.startsWith('Cluster') && /kubeflow|kserve/.test(JSON.stringify([apiVersion, metadata.labels, roleRef]));
}

/** Each change to a generated ConfigMap leaves the earlier one behind, which nothing names any more. */
function inUse({ objects }: Cluster): Manifest[] {
  const workloads = JSON.stringify(objects.map((object) => objectAt(object, 'spec', 'template')));
  return objects.filter(({ kind, metadata: { name } }) => {
    return kind !== 'ConfigMap' || !HASH.test(name) || workloads.includes(`"${name}"`);
  });
}

function fieldsIn(fields: Json | undefined): string[] {
  return Object.entries(objectAt(fields) ?? {}).flatMap(([key, inner]) => {
    if (key === '.') return [];
    const name = key.startsWith('k:') ? String(Object.values(JSON.parse(key.slice(2)))[0]) : key.slice(2);
    const below = fieldsIn(inner);
    return below.length > 0 ? below.map((path) => `${name}.${path}`) : [name];
  });
}

/** The API server notes which command wrote each field. `apply` tells nothing, since it also wrote upstream's. */
function madeByHand(objects: readonly Manifest[]): Change[] {
  return objects.flatMap((manifest) =>
    objectsAt(manifest, 'metadata', 'managedFields').flatMap(({ manager, operation, fieldsV1 }) => {
      if (operation !== 'Update' || !/^(kubectl(?!-client-side-apply)|k9s)/.test(String(manager))) return [];
      const object = nameOf(manifest);
      if (manager === 'kubectl-create') return [{ object, path: WHOLE_OBJECT, how: 'was added' }];
      return fieldsIn(fieldsV1).map((path) => ({ object, path, how: 'was edited by hand in' }));
    }),
  );
}

/** An autoscaler sets the number of these workloads' pods. */
function scaledIn(cluster: Cluster): string[] {
  return cluster
    .all('HorizontalPodAutoscaler')
    .map(({ metadata, spec }) => `Deployment/${metadata.namespace}/${textAt(spec, 'scaleTargetRef', 'name')}`);
}

function differences(objects: readonly Manifest[], { upstream, ours }: References): Change[] {
  // These are not read from the cluster. The CRDs stay, for the defaults that they fill in.
  const released = upstream.filter(({ apiVersion, kind }) => kind !== 'Secret' && !apiVersion.includes('knative.dev/'));
  const returning = new Set(ours.filter((object) => !isCrd(object)).map(nameOf));
  return compareManifests(released, objects, () => true).differences.flatMap(({ type, object, path }) => {
    if (type !== 'removed') return [{ object, path, how: type === 'added' ? 'was added' : 'differs in' }];
    return returning.has(object) ? [{ object, path, how: 'was removed, and the bundle has it' }] : [];
  });
}

export function localChanges(cluster: Cluster, references?: References): string[] {
  const released = new Set(references?.upstream.map(nameOf));
  const objects = inUse(cluster).filter((it) => released.has(nameOf(it)) || isPartOfKubeflow(it));
  const scaled = scaledIn(cluster);
  const changes = (references ? differences(objects, references) : madeByHand(objects))
    .filter(({ object, path }) => !cluster.isTaken(object, path) && !REWRITTEN.test(path) && !BOOKKEEPING.test(path))
    .filter(({ object, path }) => path !== 'spec.replicas' || !scaled.includes(object));
  return [...groupBy(changes, ({ object, how }) => `${object}: ${how}`)].map(([start, group]) => {
    const paths = new Set(group.map(({ path }) => path.replace('spec.template.spec.', '')));
    return paths.has(WHOLE_OBJECT) ? `${start}.` : `${start} ${[...paths].join(', ')}.`;
  });
}
