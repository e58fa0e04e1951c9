import { mayNameCredential } from '../../input/credentials';
import { describePath, type Path } from '../../input/path';
import { show } from '../../input/show';
import { isList, isObject } from '../model/json';
import type { Json } from '../model/source';

/** A field that does not fit its schema. The message starts with the field's path. */
export interface Mismatch {
  readonly path: Path;
  readonly message: string;
  /** Something is missing, which a mutating webhook may supply. */
  readonly absent?: boolean;
  /** The value has the right type, so a mutating webhook gets to see it and may change it. */
  readonly rewritable?: boolean;
  /** The verdict depends on the server's flags. */
  readonly doubtful?: boolean;
}

export function mismatch(path: Path, text: string): Mismatch {
  return { path: [...path], message: `${describePath(path)} ${text}` };
}

export function wrongType(path: Path, expected: string, value: Json): Mismatch {
  return mismatch(
    path,
    `must be ${expected}, but is ${describeValue(value, path, expected)}.${quotingAdvice(expected, value)}`,
  );
}

function describeValue(value: Json, path: Path, expected: string): string {
  if (isList(value)) return 'a list';
  if (isObject(value)) return 'a mapping';
  if (typeof value === 'boolean') return `the boolean ${value}`;
  if (value === null) return 'empty';
  // Text in the place of a list or a mapping may be a whole block of settings.
  const hidden = mayBeCredential(path) || (typeof value === 'string' && /^a (list|mapping)$/.test(expected));
  return hidden ? `a ${typeof value}` : `the ${typeof value} ${show(value)}`;
}

/** Whether a message must not show the value. */
export function mayBeCredential(path: Path): boolean {
  const key = String(path.at(-1));
  return (
    path.some((step) => /^(data|stringData|binaryData)$/.test(String(step))) ||
    (key === 'value' && path.includes('env')) ||
    mayNameCredential(key)
  );
}

function quotingAdvice(expected: string, value: Json): string {
  if (expected.startsWith('a string')) {
    if (typeof value === 'boolean') return ' Quote it: without quotes, yes, no, on, off, y and n are booleans too.';
    return typeof value === 'number' ? ' Quote it.' : '';
  }
  const looksRight = expected === 'a boolean' ? /^(true|false)$/ : /^-?\d+$/;
  return typeof value === 'string' && /integer|number|boolean/.test(expected) && looksRight.test(value)
    ? ' Remove the quotes.'
    : '';
}
