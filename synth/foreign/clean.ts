import { isDeepStrictEqual } from 'node:util';
import { leavesWhere, mayBeRounded } from '../../input/json';
import { describePath, type Path } from '../../input/path';
import { Catalog } from '../kubernetes/catalog';
import { emptyAnnotationsIn } from '../kubernetes/empty-annotations';
import { groupKindOf, isCrd, WEBHOOK_CONFIGURATIONS } from '../kubernetes/group-kind';
import { isBuiltInGroup } from '../kubernetes/kinds';
import { ownedFields } from '../kubernetes/owned-fields';
import { isList, isObject, objectsAt, valueAt } from '../model/json';
import { describeOrigin, describeRef, keyOf, refOf } from '../model/ref';
import type { Json, Manifest, Source } from '../model/source';
import type { Problem, Reading, ReadObject } from '../read';
import { removalOf } from '../schema/removed';
import { withComponents } from './components';
import { missingNamespace } from './namespace';
import { refusedNulls } from './nulls';
import { withEscapedRules } from './reserved-words';

export interface Cleaned {
  readonly objects: readonly ReadObject[];
  /** One line for each object or stray line, with file and line. */
  readonly changes: readonly string[];
  /** What is wrong with the text and cannot be mended. */
  readonly problems: readonly Problem[];
}

const LAST_APPLIED: Path = ['metadata', 'annotations', 'kubectl.kubernetes.io/last-applied-configuration'];

interface Context {
  readonly catalog: Catalog;
  readonly namespace?: string;
}

/**
 * Makes foreign objects fit to join the source, by changes that leave their meaning as it is. Those that name no
 * namespace go to the one given, or to `default`.
 */
export function clean(reading: Reading, source: Source, namespace?: string): Cleaned {
  const catalog = new Catalog([...source.objects, ...reading.objects]);
  const changes = reading.problems.flatMap(({ file, line, removable }) =>
    removable ? [`${file}:${line}: removed the stray line ${removable}`] : [],
  );
  const note = ({ origin, manifest }: ReadObject, text: string): void =>
    void changes.push(`${describeOrigin(origin)}: ${describeRef(refOf(manifest))}: ${text}`);

  const objects: ReadObject[] = [];
  const firsts = new Map<string, ReadObject>();
  for (const given of reading.objects) {
    const done: string[] = [];
    const steps = [strip, move, escape, place];
    const manifest = steps.reduce((current, step) => step(current, done, { catalog, namespace }), given.manifest);
    const object = { ...given, manifest };
    const key = keyOf(refOf(manifest));
    const first = firsts.get(key);
    if (first && isDeepStrictEqual(first.manifest, manifest)) {
      note(object, `dropped, since an equal copy is at ${describeOrigin(first.origin)}`);
      continue;
    }
    if (!first) firsts.set(key, object);
    if (done.length > 0) note(object, done.join('; '));
    objects.push(object);
  }
  const added = namespace === undefined ? undefined : missingNamespace(objects, namespace);
  if (added) {
    note(added, 'added, and marked to outlive an uninstall');
    objects.push(added);
  }
  return {
    objects: withComponents(objects, new Set(source.objects.map(({ component }) => component))),
    changes,
    problems: [...reading.problems.filter(({ removable }) => !removable), ...objects.flatMap(roundedNumbers)],
  };
}

/** kubectl would keep all their digits. The server reads a CRD's bounds as we do. */
function roundedNumbers({ manifest, origin: { file }, lineOf }: ReadObject): Problem[] {
  return leavesWhere(isCrd(manifest) ? {} : manifest, mayBeRounded).map(({ path }) => ({
    rule: 'large-number',
    file,
    line: lineOf(path),
    message: `${describePath(path)} is too large to be copied exactly. Quote it if it is text, or write at most ${Number.MAX_SAFE_INTEGER}.`,
  }));
}

function strip(manifest: Manifest, done: string[], { catalog }: Context): Manifest {
  const owned = [['status'], LAST_APPLIED, ...ownedFields(manifest).map(({ path }) => path), ...emptyRules(manifest)];
  const removed = owned.filter((path) => valueAt(manifest, ...path) !== undefined);
  let stripped = removed.reduce(without, manifest);
  const ref = refOf(manifest);
  const nulls = isBuiltInGroup(ref.group) ? [] : refusedNulls(stripped, catalog.crdOf(ref)?.manifest);
  stripped = nulls.reduce(without, stripped);
  const names = [...removed.map(describePath), ...nulls.map((path) => `the null of ${describePath(path)}`)];
  for (const path of emptyAnnotationsIn(stripped).filter(({ length }) => length === 2 || isBuiltInGroup(ref.group))) {
    stripped = without(stripped, path);
    names.push(`empty ${describePath(path)}`);
  }
  if (names.length > 0) done.push(`removed ${names.join(', ')}`);
  return stripped;
}

/** The backend writes them, and each apply of an empty list would switch the webhook off again. */
function emptyRules(manifest: Manifest): Path[] {
  const webhooks = WEBHOOK_CONFIGURATIONS.includes(groupKindOf(manifest)) ? objectsAt(manifest, 'webhooks') : [];
  return webhooks.flatMap(({ rules }, index) =>
    rules === null || (isList(rules) && rules.length === 0) ? [['webhooks', index, 'rules']] : [],
  );
}

function escape(manifest: Manifest, done: string[]): Manifest {
  const escaped = isCrd(manifest) ? withEscapedRules(manifest) : manifest;
  if (escaped !== manifest) done.push('escaped the reserved words in its rules, which Kubernetes 1.30 would refuse');
  return escaped;
}

/** Also an API that the target still serves is moved, since the bundle is for later versions too. */
function move(manifest: Manifest, done: string[]): Manifest {
  const removal = removalOf(manifest);
  if (!removal?.successor || removal.difference) return manifest;
  done.push(`moved from ${manifest.apiVersion} to ${removal.successor}`);
  return { ...manifest, apiVersion: removal.successor };
}

/** So that the result does not depend on the namespace of the installer's context. */
function place(manifest: Manifest, done: string[], { catalog, namespace: given }: Context): Manifest {
  const ref = refOf(manifest);
  // Without its CRD, only its name hints at a kind's scope.
  if (!catalog.knows(ref) && (given === undefined || ref.kind.startsWith('Cluster'))) return manifest;
  const namespace = catalog.isClusterScoped(ref) ? undefined : (ref.namespace ?? given ?? 'default');
  if (namespace === manifest.metadata.namespace) return manifest;
  done.push(namespace ? `set the namespace to ${namespace}` : 'removed the namespace of a cluster-scoped object');
  return namespace
    ? { ...manifest, metadata: { ...manifest.metadata, namespace } }
    : without(manifest, ['metadata', 'namespace']);
}

function without(manifest: Manifest, path: Path): Manifest {
  return omit(manifest, path) as Manifest;
}

function omit(value: Json | undefined, [key, ...rest]: Path): Json | undefined {
  if (isList(value)) return value.map((item, index) => (index === key ? (omit(item, rest) ?? null) : item));
  if (!isObject(value) || key === undefined) return value;
  if (rest.length > 0) return { ...value, [key]: omit(value[key], rest) };
  return Object.fromEntries(Object.entries(value).filter(([name]) => name !== key));
}
