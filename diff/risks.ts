/** The differences that can fail an upgrade, lose data or open a door. */
import { versionsOf } from '../synth/kubernetes/crds';
import { isCrd } from '../synth/kubernetes/group-kind';
import { immutableFieldsOf } from '../synth/kubernetes/immutable';
import { builtInKind } from '../synth/kubernetes/kinds';
import { amountOf } from '../input/quantity';
import { isProfile } from '../synth/kubernetes/runtime';
import { objectsAt, textAt, textsAt } from '../synth/model/json';
import { groupOf } from '../synth/model/ref';
import type { Manifest } from '../synth/model/source';
import { isKept } from '../synth/passes/keep';
import { openedBy, openedByAdding, openedByRemoving } from './access';
import { isSame } from './equal';
import { widenedBy, widenedByAdding, widenedByNaming } from './permissions';
import { isCore } from './sides';
import { isOfBuiltInKind } from './tolerance';
import type { Mismatch, Risk, RiskType } from './types';

function risksOf(reasons: Partial<Record<RiskType, string | undefined | false>>): Risk[] {
  return Object.entries(reasons).flatMap(([risk, reason]) => (reason ? [{ risk: risk as RiskType, reason }] : []));
}

/** A namespace on a cluster-scoped object means nothing. */
function hasMoved(old: Manifest, next: Manifest): boolean {
  const isNamespaced = builtInKind(groupOf(next.apiVersion), next.kind)?.namespaced ?? true;
  return isNamespaced && old.metadata.namespace !== next.metadata.namespace;
}

function immutability(old: Manifest, next: Manifest, { path, before, after }: Mismatch): string | undefined {
  // Under another name or hash suffix, it is a new object.
  if (!isOfBuiltInKind(next) || old.metadata.name !== next.metadata.name || hasMoved(old, next)) return undefined;
  const place = `${path.join('.')}.`;
  const changes = immutableFieldsOf(old).filter(({ path: field }) => place.startsWith(`${field}.`));
  if (changes.some(({ mayGrow }) => mayGrow)) {
    return amountOf(after) < amountOf(before) ? 'a claim cannot shrink' : undefined;
  }
  return changes.length > 0 ? 'the update is refused until the object is deleted' : undefined;
}

function storedVersions(crd: Manifest): string[] {
  const current = versionsOf(crd).filter(({ storage }) => storage === true);
  return [...current.flatMap((version) => textAt(version, 'name') ?? []), ...textsAt(crd, 'status', 'storedVersions')];
}

function droppedVersion(old: Manifest, { path: [, list, version, field], after }: Mismatch): string | undefined {
  if (!isCrd(old) || list !== 'versions' || !storedVersions(old).includes(String(version))) return undefined;
  if (field === 'served' && after === false) return `objects are stored as ${version}, which is no longer served`;
  return field === undefined && after === undefined
    ? `objects are stored as ${version}; migrate them first`
    : undefined;
}

function droppedTemplates(old: Manifest, next: Manifest, { path }: Mismatch): string | undefined {
  if (path[1] !== 'volumeClaimTemplates' || !(path.length === 2 || path.at(-1) === 'name')) return undefined;
  const namesOf = (set: Manifest): unknown[] =>
    objectsAt(set, 'spec', 'volumeClaimTemplates').map((claim) => textAt(claim, 'metadata', 'name'));
  const dropped = namesOf(old).filter((name) => !namesOf(next).includes(name));
  return dropped.length > 0 ? `its pods lose the data in ${dropped.join(', ')}` : undefined;
}

/** Gives the risks of each change to one object. `newer` is the whole new side. */
export function risksOfChanging(
  old: Manifest,
  next: Manifest,
  newer: readonly Manifest[],
): (mismatch: Mismatch) => Risk[] {
  const widened = widenedBy(old, next, newer);
  return (mismatch) =>
    risksOf({
      'permissions-widened': widened(mismatch) ?? openedBy(old, next, mismatch.path),
      'immutable-field-changed': immutability(old, next, mismatch),
      'stored-version-dropped': droppedVersion(old, mismatch),
      'schema-tightened': mismatch.stricter,
      'claim-removed': droppedTemplates(old, next, mismatch),
    });
}

export function risksOfAdding(manifest: Manifest, older: readonly Manifest[], newer: readonly Manifest[]): Risk[] {
  return risksOf({ 'permissions-widened': widenedByAdding(manifest, older, newer) ?? openedByAdding(manifest) });
}

/** What is marked to be kept is never pruned. A claim that stays is still lost to the pods that had it. */
export function risksOfRemoving(manifest: Manifest, newer: readonly Manifest[]): Risk[] {
  const holdsClaims = isCore(manifest, 'Namespace') || isProfile(manifest);
  return risksOf({
    'permissions-widened': !isKept(manifest) && openedByRemoving(manifest, newer),
    'stored-version-dropped': isCrd(manifest) && !isKept(manifest) && 'deleting it deletes every object of its kind',
    'claim-removed': isCore(manifest, 'PersistentVolumeClaim', 'PersistentVolume')
      ? 'deleting it can delete its data'
      : holdsClaims && 'deleting it deletes any claim in the namespace',
  });
}

/** To the cluster a rename is a deletion and a creation. What differs inside is judged as any change is. */
export function risksOfRenaming(
  old: Manifest,
  next: Manifest,
  older: readonly Manifest[],
  newer: readonly Manifest[],
): Risk[] {
  const isReplaced = !hasMoved(old, next) && isSame(old.spec, next.spec);
  const holdsClaims = objectsAt(old, 'spec', 'volumeClaimTemplates').length > 0;
  return [
    ...risksOfRemoving(old, newer).filter(({ risk }) => risk !== 'permissions-widened' || !isReplaced),
    ...risksOf({
      'permissions-widened': hasMoved(old, next) ? widenedByAdding(next, older, newer) : widenedByNaming(next, older),
      'claim-removed': holdsClaims && 'its pods get new, empty claims',
    }),
  ];
}
