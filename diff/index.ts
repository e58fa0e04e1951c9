import { isCrd } from '../synth/kubernetes/group-kind';
import { containersIn, podTemplateOf } from '../synth/kubernetes/workloads';
import { objectAt, textAt } from '../synth/model/json';
import { INSTANCE_LABEL, type JsonObject, type Manifest } from '../synth/model/source';
import { clusterSide, writtenByCluster } from './cluster';
import { compare } from './compare';
import { isSame } from './equal';
import { type Hide, hiding } from './hiding';
import { meaningOf } from './meaning';
import { withRenames } from './renames';
import { risksOfAdding, risksOfChanging, risksOfRemoving, risksOfRenaming } from './risks';
import { compareSchemas } from './schemas';
import { isCore, type Named, nameObjects, pairObjects } from './sides';
import { exactTolerance } from './tolerance';
import { type Difference, type Mismatch, type Mode, NAME, type Risk, type Side, WHOLE_OBJECT } from './types';
import { upstreamTolerance } from './upstream';

export type { Difference };

export interface Comparison {
  /** The side that is somebody else's render, when the other is one of our bundles. */
  readonly upstream?: Side;
  /** The side that was read from a cluster, when the other was not. */
  readonly cluster?: Side;
  /** The names of the objects that both sides have. */
  readonly shared: readonly string[];
  /** By object. */
  readonly differences: readonly Difference[];
}

function upstreamSide(older: readonly Manifest[], newer: readonly Manifest[]): Comparison['upstream'] {
  const isOurs = (manifest: Manifest): boolean => textAt(manifest, 'metadata', 'labels', INSTANCE_LABEL) !== undefined;
  if (newer.every(isOurs) && !older.some(isOurs)) return 'old';
  return older.every(isOurs) && !newer.some(isOurs) ? 'new' : undefined;
}

function meaningsIn(side: readonly Named[], mode: Mode): (object: Named) => JsonObject {
  const configMaps = side.map(({ manifest }) => manifest).filter((manifest) => isCore(manifest, 'ConfigMap'));
  const data = new Map(
    configMaps.map((map) => [`${map.metadata.namespace}/${map.metadata.name}`, objectAt(map, 'data') ?? {}]),
  );
  return ({ manifest }) =>
    meaningOf(manifest, { mode, configData: (name) => data.get(`${manifest.metadata.namespace}/${name}`) });
}

function fieldDifference(
  { name, manifest }: Named,
  mismatch: Mismatch,
  risks: readonly Risk[],
  hide: Hide,
): Difference {
  const { path, before, after, note, detailOf } = mismatch;
  const isImage =
    /image$/i.test(String(path.at(-1))) && typeof (before ?? after) === 'string' && manifest.kind !== 'Secret';
  return {
    type: isImage ? 'image' : 'field',
    object: name,
    path: path.join('.'),
    old: hide(before, path),
    new: hide(after, path),
    note,
    risks,
    detailOf: detailOf?.map((whole) => whole.join('.')),
  };
}

function objectDifference(
  type: 'added' | 'removed',
  { name, manifest }: Named,
  { apiVersion, kind, metadata, ...content }: JsonObject,
  risks: readonly Risk[],
): Difference {
  const images = new Set(containersIn(manifest).flatMap(({ container }) => textAt(container, 'image') ?? []));
  const hide = hiding(manifest, [content]);
  return {
    type,
    object: name,
    path: WHOLE_OBJECT,
    note: images.size > 0 ? `runs ${[...images].join(', ')}` : undefined,
    risks,
    content: Object.fromEntries(Object.entries(content).map(([key, value]) => [key, hide(value, [key])])),
  };
}

/** What changes in meaning from one set of objects to the other. An object that `standsAlone` is never a renamed one. */
export function compareManifests(
  older: readonly Manifest[],
  newer: readonly Manifest[],
  standsAlone: (name: string) => boolean = () => false,
): Comparison {
  const cluster = clusterSide(older, newer);
  const upstream = upstreamSide(older, newer);
  const mode = upstream ? 'upstream' : 'exact';
  const toleranceOf = upstream ? upstreamTolerance(upstream === 'old' ? older : newer) : exactTolerance;
  const everything = [...older, ...newer];
  const [oldSide, newSide] = [nameObjects(older, everything), nameObjects(newer, everything)];
  const [oldMeaning, newMeaning] = [meaningsIn(oldSide, mode), meaningsIn(newSide, mode)];
  const isWrittenByCluster = cluster && writtenByCluster(cluster, everything);

  function mismatches(before: Named, after: Named): Mismatch[] {
    // What a workload means also depends on its ConfigMaps.
    if (!podTemplateOf(after.manifest) && isSame(before.manifest, after.manifest)) return [];
    const [old, next] = [oldMeaning(before), newMeaning(after)];
    const fields =
      upstream === 'new'
        ? [...compare(next, old, [], toleranceOf(after.manifest))].map((one) => ({
            ...one,
            before: one.after,
            after: one.before,
          }))
        : [...compare(old, next, [], toleranceOf(before.manifest))];
    return [
      ...fields.filter((mismatch) => !isWrittenByCluster?.(after.manifest, mismatch)),
      ...(isCrd(before.manifest) ? compareSchemas(before.manifest, after.manifest, upstream) : []),
    ];
  }

  function changes(before: Named, after: Named): Difference[] {
    const risksOf = risksOfChanging(before.original, after.original, newer);
    const found = mismatches(before, after);
    const hide = hiding(after.manifest, found.length > 0 ? [oldMeaning(before), newMeaning(after)] : []);
    const fields = found.map((mismatch) => fieldDifference(after, mismatch, risksOf(mismatch), hide));
    if (before.name === after.name) return fields;
    const risks = risksOfRenaming(before.original, after.original, older, newer);
    const rename: Difference = {
      type: 'renamed',
      object: after.name,
      path: NAME,
      old: before.name,
      new: after.name,
      risks,
    };
    return [rename, ...fields].map((difference) => ({ ...difference, renamedFrom: before.name }));
  }

  const pairs = withRenames(pairObjects(oldSide, newSide), { oldMeaning, newMeaning, standsAlone });
  const differences = pairs.flatMap(({ before, after }) => {
    if (!before) {
      return objectDifference('added', after, newMeaning(after), risksOfAdding(after.original, older, newer));
    }
    if (after) return changes(before, after);
    return objectDifference(
      'removed',
      before,
      oldMeaning(before),
      before.isCopy ? [] : risksOfRemoving(before.original, newer),
    );
  });
  const shared = pairs.flatMap(({ before, after }) => (before && after ? [before.name, after.name] : []));
  return { upstream, cluster, shared: [...new Set(shared)], differences };
}
