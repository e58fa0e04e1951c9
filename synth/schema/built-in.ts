import { type Field, type Fields, KINDS, type Scalar, type TypeName, TYPES } from '../../imports/kubernetes-schema';
import type { Path } from '../../input/path';
import { LIMITS } from '../../input/limits';
import { suggestion } from '../../input/spelling';
import { isServed } from '../kubernetes/kinds';
import { isList, isObject } from '../model/json';
import type { Json, Manifest } from '../model/source';
import { mismatch, type Mismatch, wrongType } from './mismatch';
import { removalOf } from './removed';
import { repeatsIn } from './repeats';

const QUANTITY = /^\s*(?=\S)[-+]?\d*(\.\d*)?([numkMGTPE]|[KMGTPE]i|[eE][-+]?\d+)?\s*$/;
const DATE_TIME = /^\d{4}-\d\d-\d\dT\d\d?:\d\d:\d\d([.,]\d+)?(Z|[-+]\d\d:\d\d)$/;

const isInteger = (value: Json, bits: number): boolean =>
  Number.isInteger(value) && Number(value) >= -(2 ** (bits - 1)) && Number(value) <= 2 ** (bits - 1) - 1;

function isBase64(value: Json): boolean {
  // Go also takes the bytes as a list of numbers.
  if (isList(value)) return value.every((item) => item === null || typeof item === 'number');
  const text = typeof value === 'string' ? value.replace(/[\r\n]/g, '') : undefined;
  return text !== undefined && text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text);
}

const SCALARS: Readonly<Record<Scalar, readonly [expected: string, fits: (value: Json) => boolean]>> = {
  any: ['anything', () => true],
  string: ['a string', (value) => typeof value === 'string'],
  boolean: ['a boolean', (value) => typeof value === 'boolean'],
  number: ['a number', (value) => typeof value === 'number'],
  int32: ['an integer of 32 bits', (value) => isInteger(value, 32)],
  int64: ['an integer', (value) => isInteger(value, 64)],
  'int-or-string': ['an integer or a string', (value) => typeof value === 'string' || isInteger(value, 32)],
  quantity: [
    'a quantity such as 500m or 2Gi',
    (value) => typeof value === 'number' || (typeof value === 'string' && QUANTITY.test(value)),
  ],
  'date-time': ['a time such as 2026-01-31T12:00:00Z', (value) => typeof value === 'string' && DATE_TIME.test(value)],
  bytes: ['in base64', isBase64],
};

function isScalar(type: Field['type']): type is Scalar {
  return !type.includes('.');
}

function fieldOf(type: Field['type'], key: string): Field | undefined {
  const fields = isScalar(type) ? undefined : TYPES[type];
  return fields && Object.hasOwn(fields, key) ? fields[key] : undefined;
}

/** The type of a kind that the target serves, or of the successor that has the same fields. */
export function builtInTypeOf(manifest: Manifest, minor: number): TypeName | undefined {
  const served = KINDS[`${manifest.apiVersion}/${manifest.kind}`];
  if (served && isServed(served, minor)) return served.type;
  const removal = removalOf(manifest);
  return removal && !removal.difference ? KINDS[`${removal.successor}/${manifest.kind}`]?.type : undefined;
}

/** The unknown and mistyped fields of a value of a built-in type. Like the API server, it takes null for anything. */
export function builtInMismatches(root: Json, rootType: TypeName, minor: number, start: Path = []): Mismatch[] {
  const found: Mismatch[] = [];
  const path = [...start];
  const parents: TypeName[] = [];

  function visit(key: string | number, value: Json | undefined, type: Field['type'], shape?: Field['shape']): void {
    if (value === null || value === undefined || found.length > LIMITS.findings) return;
    path.push(key);
    if (shape === 'list') {
      if (isList(value)) value.forEach((item, index) => visit(index, item, type));
      else found.push(wrongType(path, 'a list', value));
    } else if (shape) {
      const inner = shape === 'map-of-lists' ? 'list' : undefined;
      if (isObject(value)) for (const name of Object.keys(value)) visit(name, value[name], type, inner);
      else found.push(wrongType(path, 'a mapping', value));
    } else if (isScalar(type)) {
      const [expected, fits] = SCALARS[type];
      if (!fits(value)) found.push(wrongType(path, expected, value));
    } else {
      visitFields(value, type);
    }
    path.pop();
  }

  function visitFields(value: Json, type: TypeName): void {
    if (!isObject(value)) return void found.push(wrongType(path, 'a mapping', value));
    parents.push(type);
    for (const key of Object.keys(value)) {
      if (found.length > LIMITS.findings) break;
      const field = fieldOf(type, key);
      if (field?.microseconds && DATE_TIME.test(String(value[key])) && !/[.,]\d{6}\D/.test(String(value[key]))) {
        found.push(mismatch([...path, key], 'must have six decimals, as in 2026-01-31T12:00:00.000000Z.'));
      }
      if (field) checkKeys(key, value[key], field);
      if (field && isServed(field, minor)) visit(key, value[key], field.type, field.shape);
      else if (field) found.push(mismatch([...path, key], notServed(field, minor)));
      else if (value[key] !== undefined) found.push(mismatch([...path, key], unknown(key, type, parents.at(-2))));
    }
    parents.pop();
  }

  function checkKeys(key: string, items: Json | undefined, { type, listType = 'atomic', listKeys = [] }: Field): void {
    if (listType === 'atomic' || !isList(items) || items.length < 2) return;
    for (const repeat of repeatsIn(items, [...path, key], listKeys, (name) => fieldOf(type, name)?.default))
      found.push(repeat);
  }

  visitFields(root, rootType);
  return found;
}

function notServed({ since = 0, until }: Field, minor: number): string {
  return minor < since
    ? `is not a field before Kubernetes 1.${since}, and the target is 1.${minor}.`
    : `is not a field after Kubernetes 1.${until}, and the target is 1.${minor}.`;
}

function unknown(key: string, type: TypeName, parent?: TypeName): string {
  const fields = TYPES[type] ?? {};
  const above = parent && fieldOf(parent, key) ? ' It belongs one level up.' : '';
  const advice = suggestion(key, Object.keys(fields)) || placeBelow(key, fields) || above;
  return `is not a field of ${type.slice(type.lastIndexOf('.') + 1)}.${advice}`;
}

/** Where a field belongs that is indented too little, such as a container's probe in the pod's spec. */
function placeBelow(key: string, fields: Fields): string {
  const owners = Object.entries(fields).filter(([name, { type }]) => name !== 'status' && fieldOf(type, key));
  const [name, field] = owners[0] ?? [];
  if (name === 'containers') return ' It belongs in a container, under containers.';
  return field && owners.length <= 2 ? ` It belongs ${field.shape ? 'in an entry of' : 'under'} ${name}.` : '';
}
