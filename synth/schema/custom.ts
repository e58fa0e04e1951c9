import { isDeepStrictEqual } from 'node:util';
import { show } from '../../input/show';
import { LIMITS } from '../../input/limits';
import { suggestion } from '../../input/spelling';
import { isList, isObject, listAt, objectAt, textAt, textsAt, valueAt } from '../model/json';
import type { Json, JsonObject } from '../model/source';
import { builtInMismatches } from './built-in';
import { brokenConstraint } from './constraints';
import { mayBeCredential, mismatch, type Mismatch, wrongType } from './mismatch';
import { repeatsIn } from './repeats';

const TYPES = new Map<Json | undefined, readonly [expected: string, fits: (value: Json) => boolean]>([
  ['string', ['a string', (value) => typeof value === 'string']],
  ['boolean', ['a boolean', (value) => typeof value === 'boolean']],
  ['number', ['a number', (value) => typeof value === 'number']],
  ['integer', ['an integer', Number.isInteger]],
  ['array', ['a list', isList]],
  ['object', ['a mapping', isObject]],
  ['int-or-string', ['an integer or a string', (value) => typeof value === 'string' || Number.isInteger(value)]],
]);

/** Where a custom resource does not fit the `openAPIV3Schema` of its CRD. */
export function customMismatches(root: JsonObject, rootSchema: JsonObject, minor: number): Mismatch[] {
  const found: Mismatch[] = [];
  const path: (string | number)[] = [];

  function visit(key: string | number, value: Json | undefined, schema: JsonObject, openList = false): void {
    // The server drops a null field, but cannot drop a null item.
    const dropped = typeof key === 'string' || schema.nullable === true || schema.default !== undefined;
    if (value === undefined || (value === null && dropped) || found.length > LIMITS.findings) return;
    path.push(key);
    const [expected, fits] = TYPES.get(schema['x-kubernetes-int-or-string'] ? 'int-or-string' : schema.type) ?? [];
    const open = openList || schema['x-kubernetes-preserve-unknown-fields'] === true;
    if (expected && !fits?.(value)) {
      found.push(wrongType(path, expected, value));
    } else {
      if (isList(value)) visitItems(value, schema, open);
      else if (isObject(value)) visitFields(value, schema, open, schema['x-kubernetes-embedded-resource'] === true);
      checkValue(value, schema);
    }
    path.pop();
  }

  function checkValue(value: Json, schema: JsonObject): void {
    const allowed = listAt(schema, 'enum');
    const isAllowed = allowed.length === 0 || allowed.some((item) => isDeepStrictEqual(item, value));
    const broken = isAllowed ? brokenConstraint(value, schema) : `must be one of ${allowed.map(show).join(', ')}`;
    if (!broken) return;
    const shown = typeof value === 'object' || mayBeCredential(path) ? '' : `, but is ${show(value)}`;
    // A webhook that sets defaults takes an empty value for none, and may supply one of several alternatives.
    const absent = !value || (isObject(value) && Object.keys(value).length === 0);
    found.push({ ...mismatch(path, `${broken}${shown}.`), rewritable: true, absent });
  }

  function visitItems(items: readonly Json[], schema: JsonObject, open: boolean): void {
    const itemSchema = objectAt(schema, 'items') ?? {};
    items.forEach((item, index) => visit(index, item, itemSchema, open));
    const type = schema['x-kubernetes-list-type'];
    if (type !== 'set' && type !== 'map') return;
    const keys = type === 'map' ? textsAt(schema, 'x-kubernetes-list-map-keys') : [];
    for (const repeat of repeatsIn(items, path, keys, (key) => valueAt(itemSchema, 'properties', key, 'default'))) {
      found.push(repeat);
    }
  }

  /** A CRD may narrow the names of its objects. */
  function visitName(metadata: Json, schema: JsonObject | undefined): void {
    const name = textAt(metadata, 'name');
    if (!schema || name === textAt(metadata, 'generateName')) return;
    path.push('metadata');
    visit('name', name, schema);
    path.pop();
  }

  function visitFields(value: JsonObject, schema: JsonObject, open: boolean, isResource: boolean): void {
    const properties = objectAt(schema, 'properties') ?? {};
    for (const key of Object.keys(value)) {
      if (found.length > LIMITS.findings) break;
      const field = value[key];
      const fieldSchema = objectAt(properties, key) ?? objectAt(schema, 'additionalProperties');
      if (field === undefined) continue;
      if (isResource && (key === 'apiVersion' || key === 'kind')) {
        if (typeof field !== 'string') found.push(wrongType([...path, key], 'a string', field));
      } else if (isResource && key === 'metadata') {
        if (field !== null) found.push(...builtInMismatches(field, 'meta.v1.ObjectMeta', minor, [...path, key]));
        visitName(field, objectAt(fieldSchema, 'properties', 'name'));
      } else if (fieldSchema) {
        visit(key, field, fieldSchema);
      } else if (!open && schema.additionalProperties !== true) {
        const advice = suggestion(key, Object.keys(properties)) || placeBelow(key, properties);
        found.push(mismatch([...path, key], `is not a field in the schema of its CRD.${advice}`));
      }
    }
    for (const key of textsAt(schema, 'required')) {
      const field = objectAt(properties, key);
      const present = valueAt(value, key) !== undefined && (value[key] !== null || field?.nullable === true || !field);
      const supplied = field?.default !== undefined || (path.length === 0 && key === 'status');
      if (present || supplied) continue;
      found.push({ ...mismatch([...path, key], 'is required by the schema of its CRD.'), absent: true });
    }
  }

  visitFields(root, rootSchema, rootSchema['x-kubernetes-preserve-unknown-fields'] === true, true);
  return found;
}

function placeBelow(key: string, properties: JsonObject): string {
  const owner = Object.keys(properties).find((name) => {
    const schema = objectAt(properties, name);
    return objectAt(textAt(schema, 'type') === 'array' ? schema?.items : schema, 'properties', key);
  });
  return owner && owner !== 'status' ? ` It may belong under ${owner}.` : '';
}
