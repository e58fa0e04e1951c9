/** What of the bundle is compared with others' manifests, and in what form those come to it. */
import { nameObjects } from '../../diff/sides';
import { podTemplateOf } from '../../synth/kubernetes/workloads';
import { groupBy, uniqueBy } from '../../synth/model/lists';
import { describeRef, refOf } from '../../synth/model/ref';
import type { Manifest, SourceObject } from '../../synth/model/source';

const nameOf = (manifest: Manifest): string => describeRef(refOf(manifest));

/** For each of their namespaces, the one in which the bundle has most of its objects. */
function homesIn(ours: readonly Manifest[], theirs: readonly Manifest[]): Map<string | undefined, string | undefined> {
  const keyOf = ({ kind, metadata }: Manifest): string => `${kind}/${metadata.name}`;
  const namespaceOf = ({ metadata }: Manifest): string | undefined => metadata.namespace;
  return new Map(
    [...groupBy(theirs, namespaceOf)].map(([namespace, objects]) => {
      const keys = new Set(objects.map(keyOf));
      const places = groupBy(
        ours.filter((it) => keys.has(keyOf(it))),
        namespaceOf,
      );
      return [namespace, [...places].find(([, found]) => found.length * 2 > keys.size && !places.has(namespace))?.[0]];
    }),
  );
}

/** Makers give a program another namespace than the bundle does. One of their own is `kubeflow`, if nothing tells. */
function inNamespacesOf(ours: readonly Manifest[], theirs: readonly Manifest[]): Manifest[] {
  const namespacesIn = (side: readonly Manifest[]): string[] =>
    side.flatMap(({ kind, metadata }) => (kind === 'Namespace' ? metadata.name : (metadata.namespace ?? [])));
  const profiles = ours.filter((it) => it.kind === 'Profile').map((it) => it.metadata.name);
  const known = new Set([...namespacesIn(ours), ...profiles]);
  const foreign = new Set(namespacesIn(theirs).filter((name) => !known.has(name)));
  const homes = homesIn(ours, theirs);
  for (const profile of profiles) homes.delete(profile);
  const moved = (key: string, value: unknown): unknown =>
    key === 'namespace' && typeof value === 'string'
      ? (homes.get(value) ?? (foreign.has(value) ? 'kubeflow' : value))
      : value;
  return theirs
    .filter(({ kind, metadata }) => kind !== 'Namespace' || !foreign.has(metadata.name))
    .map((manifest): Manifest => JSON.parse(JSON.stringify(manifest), moved));
}

/** An object of a later input replaces its namesake, so that a maker's manifests can be laid over upstream's. */
export function layered(bundle: readonly SourceObject[], inputs: readonly (readonly Manifest[])[]): Manifest[] {
  const ours = bundle.map(({ manifest }) => manifest);
  const all = inputs.flatMap((input) => nameObjects(inNamespacesOf(ours, input), ours));
  return uniqueBy(all.toReversed(), ({ name }) => name).map(({ manifest }) => manifest);
}

/** The components of which `theirs` has most workloads or, where there is none, most objects. */
export function heldComponents(bundle: readonly SourceObject[], theirs: readonly Manifest[]): Set<string> {
  const names = new Set(theirs.map(nameOf));
  const held = [...groupBy(bundle, ({ component }) => component)].filter(([, objects]) => {
    const workloads = objects.filter(({ manifest }) => podTemplateOf(manifest));
    const telling = workloads.length > 0 ? workloads : objects;
    return telling.filter(({ manifest }) => names.has(nameOf(manifest))).length * 2 > telling.length;
  });
  return new Set(held.map(([component]) => component));
}

/** The held components whole, and of the others what `theirs` has too. */
export function counterparts(bundle: readonly SourceObject[], theirs: readonly Manifest[]): Manifest[] {
  const [held, names] = [heldComponents(bundle, theirs), new Set(theirs.map(nameOf))];
  return bundle.flatMap(({ component, manifest }) =>
    held.has(component) || names.has(nameOf(manifest)) ? [manifest] : [],
  );
}
