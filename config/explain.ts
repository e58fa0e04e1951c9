/** Puts zod's findings into words. */
import type { z } from 'zod';
import { mayNameCredential } from '../input/credentials';
import { LIMITS } from '../input/limits';
import { describePath, type Path } from '../input/path';
import { show } from '../input/show';
import { closest } from '../input/spelling';
import { listed } from '../input/words';
import type { Problem } from './problem';
import { allows, formsOf, keysOf, SETTINGS_SHAPE, type Shape, shapeAt } from './shape';

export interface Fault extends Problem {
  /** The setting that a misspelled key probably means. */
  readonly meant?: Path;
  /** The value has the right type, so the rest can be checked with it in place. */
  readonly usable?: boolean;
}

function* allPaths(shape: Shape, path: readonly string[]): Iterable<readonly string[]> {
  for (const [key, child] of formsOf(shape).flatMap((form) => Object.entries(form.properties ?? {}))) {
    yield [...path, key];
    yield* allPaths(child, [...path, key]);
  }
}

const SETTING_PATHS = [...allPaths(SETTINGS_SHAPE, [])];

/**
 * The settings that a key would be if it were indented differently, or not joined by dots. The key of another section
 * is not among them, and neither is a single value at the top level, such as `name`.
 */
function misplaced(parent: Path, key: string): (readonly string[])[] {
  if (parent.some((step) => typeof step === 'number')) return [];
  return SETTING_PATHS.filter((other) => {
    if (other.join('.') === [...parent, key].join('.')) return true;
    const isAboveOrBelow = other.slice(0, -1).every((step, index) => step === (parent[index] ?? step));
    return other.at(-1) === key && isAboveOrBelow && (other.length > 1 || !allows(shapeAt(other), 'string'));
  });
}

function unknownKey(parent: Path, key: string): Fault {
  const path = [...parent, key];
  const what = describePath(parent) === 'components' ? 'is not a component.' : 'is not a setting.';
  const keys = keysOf(shapeAt(parent));
  const near = closest(key, keys);
  const elsewhere = misplaced(parent, key);
  const [moved] = elsewhere;
  if (moved && (!near || (elsewhere.length === 1 && moved.length > parent.length))) {
    const places = elsewhere.map((other) =>
      other.length === 1 ? 'at the top level' : `indented under ${describePath(other.slice(0, -1))}`,
    );
    return { path, meant: moved, text: `${what} Did you mean ${moved.at(-1)}, ${listed(places, 'or')}?` };
  }
  if (near) return { path, meant: [...parent, near], text: `${what} Did you mean ${near}?` };
  return { path, text: `${what} Use ${listed(keys, 'or')}.` };
}

function sketch(shape: Shape | undefined): string {
  if (shape?.properties)
    return `{ ${(shape.required ?? keysOf(shape).slice(0, 1)).map((key) => `${key}: ...`).join(', ')} }`;
  if (shape?.items) return `[${sketch(shape.items)}]`;
  return shape?.type === 'object' ? '{ KEY: VALUE }' : '...';
}

function wanted(shape: Shape | undefined): string {
  if (shape?.enum) return listed(shape.enum, 'or');
  if (shape?.type === 'boolean') return 'true or false';
  if (shape?.type === 'integer') return 'a whole number';
  if (shape?.type === 'array') return `a list, as in ${sketch(shape)}`;
  if (shape?.type === 'object') return `keys and values, as in ${sketch(shape)}`;
  return `one ${shape?.title ?? 'value'}, in quotes if it starts with { or [`;
}

function wrongValue(path: Path, input: unknown): Fault {
  const shape = shapeAt(path);
  if (input === undefined) return { path, text: `is missing. Add it. ${shape?.description ?? ''}`.trim() };
  if (typeof input !== 'object' && mayNameCredential(path.at(-1))) {
    return { path, text: `takes no credential, only where it is kept. Write ${wanted(shape)}.` };
  }
  const near = typeof input === 'string' ? closest(input, shape?.enum ?? []) : undefined;
  return { path, text: `cannot be ${show(input)}. ${near ? `Did you mean ${near}?` : `Write ${wanted(shape)}.`}` };
}

/** Needs issues from a parse with `reportInput`. */
export function explain(issue: z.core.$ZodIssue, parent: Path = []): Fault[] {
  const path = [...parent, ...issue.path.map((key) => (typeof key === 'symbol' ? String(key) : key))];
  switch (issue.code) {
    case 'unrecognized_keys':
      return issue.keys.slice(0, LIMITS.settingsProblems + 1).map((key) => unknownKey(path, key));
    case 'invalid_type':
    case 'invalid_value':
      return [wrongValue(path, issue.input)];
    case 'invalid_key':
      return issue.issues.map(({ message }) => ({ path, text: `has a key that ${message}` }));
    case 'invalid_union': {
      const [fitting, another] = issue.errors.filter((issues) => issues.every((inner) => inner.path.length > 0));
      if (fitting && !another) return fitting.flatMap((inner) => explain(inner, path));
      return [
        shapeAt(path)?.anyOf
          ? { path, text: issue.message }
          : { path, text: 'is not plain data. Write only what JSON can hold.' },
      ];
    }
    default:
      return [{ path, text: issue.message, usable: true }];
  }
}
