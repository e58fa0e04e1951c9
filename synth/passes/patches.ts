import { applyOperation } from 'fast-json-patch';
import { InputError } from '../../input/errors';
import { closest } from '../../input/spelling';
import { objectAt, textAt } from '../model/json';
import { describeOrigin, describeRef, keyOf, refOf } from '../model/ref';
import type { JsonObject, Manifest, Origin, Patch, Source } from '../model/source';
import { podTemplateOf } from '../kubernetes/workloads';
import { withFields } from './edit';
import { applyInside, reachesInside } from './embedded-patch';
import { Growth, Overgrown, sizeOf } from './patch-growth';
import { withPositions } from './patch-paths';
import { imagesAfterPatches } from './patched-images';

const IDENTITY = [['apiVersion'], ['kind'], ['metadata', 'namespace'], ['metadata', 'name']];

const CAUSES: Readonly<Record<string, string>> = {
  OPERATION_PATH_UNRESOLVABLE: 'it has no such field',
  OPERATION_PATH_CANNOT_ADD: 'it has no such parent field; add that first',
  OPERATION_FROM_UNRESOLVABLE: 'it has no field at "from"',
  OPERATION_VALUE_OUT_OF_BOUNDS: 'the list is not that long',
  TEST_OPERATION_FAILED: 'it has another value there',
};

/** Applies the patches in their order, and reports all that fail at once. */
export function applyPatches(source: Source): Source {
  const problems: string[] = [];
  const growth = new Growth();
  let result = source;
  for (const patch of source.options.patches ?? []) {
    try {
      result = applyPatch(result, patch, growth);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(`${describeOrigin(patch.origin)}: ${error.message}`);
      if (error instanceof Overgrown) break;
    }
  }
  if (problems.length > 0) throw new InputError(problems.join('\n'));
  return { ...result, images: imagesAfterPatches(source, result) };
}

function applyPatch(source: Source, patch: Patch, growth: Growth): Source {
  const { target, origin } = patch;
  if (!source.objects.some(({ manifest }) => isTarget(manifest, target))) throw noMatch(source, target);
  const objects = source.objects.map((object) =>
    isTarget(object.manifest, target)
      ? { ...object, manifest: patched(source, object.manifest, patch, growth), origin: amended(object.origin, origin) }
      : object,
  );
  return { ...source, objects };
}

function isTarget({ kind, metadata: { name, namespace } }: Manifest, target: Patch['target']): boolean {
  return kind === target.kind && name === (target.name ?? name) && namespace === (target.namespace ?? namespace);
}

/** So that a finding in one of our objects leads the user to the patch. */
function amended(origin: Origin, patch: Origin): Origin {
  return 'construct' in origin ? { construct: `${origin.construct}, patched at ${describeOrigin(patch)}` } : origin;
}

function noMatch({ objects }: Source, { kind, name = '', namespace }: Patch['target']): InputError {
  const wanted = [kind, name && `named ${name}`, namespace && `in namespace ${namespace}`].filter(Boolean).join(' ');
  const ofKind = objects.filter(({ manifest }) => manifest.kind.toLowerCase() === kind.toLowerCase());
  const names = ofKind.map(({ manifest }) => manifest.metadata.name);
  const meant = names.some((other) => other.includes(name)) ? name : (closest(name, names) ?? name);
  const near = ofKind.filter(({ manifest }) => manifest.metadata.name.includes(meant));
  const shown = near.slice(0, 3).map(({ manifest }) => describeRef(refOf(manifest)));
  const advice = shown.length > 0 ? `Did you mean ${shown.join(' or ')}?` : 'Mend its target, or remove it.';
  return new InputError(`the patch matches nothing: the bundle has no ${wanted}. ${advice}`);
}

function patched({ templates = [] }: Source, manifest: Manifest, { patch }: Patch, growth: Growth): Manifest {
  const isTemplate = templates.map(keyOf).includes(keyOf(refOf(manifest)));
  const subject = describeRef(refOf(manifest));
  let result = copy(manifest);
  for (const operation of patch) {
    const before = sizeOf(result);
    let inText: boolean;
    try {
      // A copy, since its value becomes part of the object. The library validates it.
      const own = withPositions(result, JSON.parse(JSON.stringify(operation)));
      inText = reachesInside(result, own);
      result = inText
        ? applyInside(result, own, isTemplate)
        : applyOperation(withMapFor(result, operation), own, true).newDocument;
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      const cause = CAUSES[error.name] ?? error.message.split('\n')[0];
      throw new InputError(`the patch cannot ${operation.op} ${operation.path} in ${subject}: ${cause}.`);
    }
    growth.add(sizeOf(result) - before, subject, inText);
  }
  const changed = IDENTITY.find((path) => textAt(result, ...path) !== textAt(manifest, ...path));
  if (changed) {
    throw new InputError(
      `the patch changes ${changed.join('.')} of ${subject}. Add a new object with "include" instead.`,
    );
  }
  const untyped = firstNonText(result);
  if (untyped) throw new InputError(`after the patch of ${subject}, ${untyped} must be a string. Put it in quotes.`);
  return result;
}

/** Later passes rely on labels and annotations being text. */
function firstNonText(manifest: Manifest): string | undefined {
  return ['labels', 'annotations'].flatMap((map) =>
    Object.entries(objectAt(manifest, 'metadata', map) ?? {})
      .filter(([, value]) => typeof value !== 'string')
      .map(([key]) => `metadata.${map}.${key}`),
  )[0];
}

/** Also parts the values that fields share, so that a patch of one cannot reach another. */
function copy(manifest: Manifest): Manifest {
  return JSON.parse(JSON.stringify(manifest));
}

/** The bundle shows labels and annotations that later passes add, so a patch may count on those maps. */
function withMapFor(manifest: Manifest, { op, path }: JsonObject): Manifest {
  const maps = [[], podTemplateOf(manifest)?.path ?? []].flatMap((owner) =>
    ['labels', 'annotations'].map((map) => [...owner, 'metadata', map]),
  );
  const parent = maps.find((map) => op === 'add' && String(path).startsWith(`/${map.join('/')}/`));
  return parent ? withFields(manifest, parent, {}) : manifest;
}
