/** Names the objects of both sides, and pairs them. */
import { kindDefinedBy } from '../synth/kubernetes/crds';
import { isCrd } from '../synth/kubernetes/group-kind';
import { builtInKind } from '../synth/kubernetes/kinds';
import { compareText, isList, isObject, textAt } from '../synth/model/json';
import { groupBy, uniqueBy } from '../synth/model/lists';
import { describeRef, groupOf } from '../synth/model/ref';
import type { Json, Manifest } from '../synth/model/source';
import { sortedJson } from './equal';

export interface Named {
  /** As in `ConfigMap/auth/dex`, without a hash suffix. */
  readonly name: string;
  /** As written. */
  readonly original: Manifest;
  /** With the hash suffixes taken off all names in it. */
  readonly manifest: Manifest;
  /** The same object stands again later on this side. */
  readonly isCopy?: boolean;
}

export type Pair = { readonly name: string } & (
  { readonly before: Named; readonly after?: Named } | { readonly before?: undefined; readonly after: Named }
);

/** What kustomize appends to the ConfigMaps and Secrets that it generates. */
export const HASH = /-[245-9bcdfghkmt]{10}$/;

/** For a custom kind whose CRD is on neither side. */
const LOOKS_CLUSTER_SCOPED = /^(Cluster|Profile$|DecoratorController$)/;

export function isCore({ apiVersion, kind }: Manifest, ...kinds: readonly string[]): boolean {
  return groupOf(apiVersion) === '' && kinds.includes(kind);
}

function withoutHashes(value: Json | undefined, hashed: ReadonlySet<string>, key = ''): Json | undefined {
  if (typeof value === 'string') {
    return (key === 'name' || key === 'secretName') && hashed.has(value) ? value.replace(HASH, '') : value;
  }
  if (isList(value)) return value.map((item) => withoutHashes(item, hashed) ?? null);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([field, inner]) => [field, withoutHashes(inner, hashed, field)]),
  );
}

/** The names with a hash that can go, because no second object would then have the same name. */
function hashedNames(manifests: readonly Manifest[]): Set<string> {
  const namesakes = new Map<string, Set<string>>();
  for (const { kind, metadata } of manifests.filter((manifest) => isCore(manifest, 'ConfigMap', 'Secret'))) {
    const key = `${kind}/${metadata.namespace}/${metadata.name.replace(HASH, '')}`;
    namesakes.set(key, (namesakes.get(key) ?? new Set<string>()).add(metadata.name));
  }
  return new Set(
    [...namesakes.values()].flatMap((names) => (names.size === 1 ? [...names] : [])).filter((name) => HASH.test(name)),
  );
}

/** `everything` holds both sides, so that both agree on which kinds have a namespace. */
export function nameObjects(manifests: readonly Manifest[], everything: readonly Manifest[]): Named[] {
  const scopes = new Map(everything.filter(isCrd).map((crd) => [kindDefinedBy(crd), textAt(crd, 'spec', 'scope')]));
  const hashed = hashedNames(manifests);
  return manifests.map((original) => {
    const manifest = hashed.size === 0 || isCrd(original) ? original : (withoutHashes(original, hashed) as Manifest);
    const { kind, metadata } = manifest;
    const group = groupOf(manifest.apiVersion);
    const scope = scopes.get(`${group}/${kind}`);
    const namespaced =
      builtInKind(group, kind)?.namespaced ?? (scope ? scope !== 'Cluster' : !LOOKS_CLUSTER_SCOPED.test(kind));
    const name = describeRef({
      group,
      kind,
      name: metadata.name,
      namespace: namespaced ? metadata.namespace : undefined,
    });
    return { name, original, manifest };
  });
}

/**
 * An object may stand twice on one side. The last copy is the one that stays, so it keeps the name; each earlier one
 * that says something else is applied too, and is compared under a name of its own.
 */
function withCopiesNamed(side: readonly Named[]): Named[] {
  const copies = groupBy(side, ({ name, manifest }) => `${name} ${groupOf(manifest.apiVersion)}`);
  return [...copies.values()].flatMap((same) =>
    (same.length > 1 ? uniqueBy(same.toReversed(), ({ manifest }) => sortedJson(manifest)) : same).map((copy, index) =>
      index === 0 ? copy : { ...copy, name: `${copy.name} (earlier copy ${index})`, isCopy: true },
    ),
  );
}

/** The API group tells objects apart only where the name does not, so an Ingress that moves to a new group stays itself. */
export function pairObjects(older: readonly Named[], newer: readonly Named[]): Pair[] {
  const [before, after] = [withCopiesNamed(older), withCopiesNamed(newer)];
  const ambiguous = new Set<string>();
  for (const side of [before, after]) {
    const seen = new Set<string>();
    for (const { name } of side) (seen.has(name) ? ambiguous : seen).add(name);
  }
  const keyOf = ({ name, manifest }: Named): string =>
    ambiguous.has(name) ? `${name} ${groupOf(manifest.apiVersion)}` : name;
  const pairs = new Map<string, Pair>(before.map((object) => [keyOf(object), { name: object.name, before: object }]));
  for (const object of after) {
    pairs.set(keyOf(object), { name: object.name, before: pairs.get(keyOf(object))?.before, after: object });
  }
  return [...pairs].sort(([a], [b]) => compareText(a, b)).map(([, pair]) => pair);
}
