/** A CRD's patterns, bounds, formats and alternatives. Ajv judges them, one small schema at a time. */
import type * as AjvModule from 'ajv';
import { isList, isObject, objectAt, objectsAt, textsAt, valueAt } from '../model/json';
import type { Json, JsonObject } from '../model/source';
import { FORMATS } from './custom-formats';
import { goPattern, type Pattern } from './patterns';

const BOUNDS = ['minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties', 'multipleOf'];
const ALTERNATIVES = ['allOf', 'anyOf', 'oneOf'];

let ajv: AjvModule.Ajv | undefined;

function library(): AjvModule.Ajv {
  if (ajv) return ajv;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- a set without such constraints never needs it
  const { Ajv }: typeof AjvModule = require('ajv');
  // Ajv tells patterns apart by their text.
  const engine = (source: string): Pattern & { toString(): string } => ({
    test: () => true,
    ...goPattern(source),
    toString: () => source,
  });
  return (ajv = new Ajv({
    ...{ meta: false, validateSchema: false, strict: false, logger: false, ownProperties: true },
    multipleOfPrecision: 6,
    formats: FORMATS,
    code: { regExp: Object.assign(engine, { code: 'goPattern' }), optimize: false },
  }));
}

/** The node's own constraints in the JSON Schema that Ajv reads. OpenAPI writes exclusive bounds as switches. */
function constraintsOf(schema: JsonObject): Record<string, Json> {
  const result: Record<string, Json> = {};
  const { minimum, maximum, pattern, format, not } = schema;
  for (const key of BOUNDS) if (typeof schema[key] === 'number') result[key] = schema[key];
  if (typeof minimum === 'number') result[schema.exclusiveMinimum ? 'exclusiveMinimum' : 'minimum'] = minimum;
  if (typeof maximum === 'number') result[schema.exclusiveMaximum ? 'exclusiveMaximum' : 'maximum'] = maximum;
  if (typeof pattern === 'string') result.pattern = pattern;
  const name = typeof format === 'string' ? format.replaceAll('-', '') : '';
  if (Object.hasOwn(FORMATS, name)) result.format = name;
  for (const key of ALTERNATIVES) {
    const branches = objectsAt(schema, key).map(branchOf);
    // The branches of an int-or-string say only what its type does.
    if (branches.length > 0 && !objectsAt(schema, key).some(({ type }) => type)) result[key] = branches;
  }
  if (isObject(not)) result.not = branchOf(not);
  return result;
}

/** No walk of ours enters an alternative, so Ajv gets the whole of it. */
function branchOf(schema: JsonObject): JsonObject {
  const { enum: allowed, items } = schema;
  const fields = Object.entries(objectAt(schema, 'properties') ?? {});
  return {
    ...constraintsOf(schema),
    required: textsAt(schema, 'required'),
    properties: Object.fromEntries(fields.map(([key, field]) => [key, isObject(field) ? branchOf(field) : {}])),
    ...(isList(allowed) && allowed.length > 0 && { enum: allowed }),
    ...(isObject(items) && { items: branchOf(items) }),
  };
}

/** The value as the server validates it: without the nulls that it drops, and with the schema's defaults. */
export function defaulted(value: Json, schema: JsonObject | undefined): Json {
  if (isList(value)) return value.map((item) => defaulted(item, objectAt(schema, 'items')));
  if (!isObject(value) || !schema) return value;
  const properties = objectAt(schema, 'properties') ?? {};
  return Object.fromEntries(
    Object.keys({ ...properties, ...value }).flatMap((key) => {
      const field = objectAt(properties, key) ?? objectAt(schema, 'additionalProperties');
      const given = valueAt(value, key);
      const kept = given === null && (!field || field.nullable === true) ? null : (given ?? field?.default);
      return kept === undefined ? [] : [[key, defaulted(kept, field)]];
    }),
  );
}

const byText = new Map<string, AjvModule.ValidateFunction>();
const byNode = new WeakMap<JsonObject, AjvModule.ValidateFunction | undefined>();

function validatorOf(schema: JsonObject): AjvModule.ValidateFunction | undefined {
  if (byNode.has(schema)) return byNode.get(schema);
  const constraints = constraintsOf(schema);
  const text = JSON.stringify(constraints);
  if (text !== '{}' && !byText.has(text)) byText.set(text, library().compile(constraints));
  byNode.set(schema, byText.get(text));
  return byText.get(text);
}

/** What the value must be and is not, as in `must be >= 1`. What it holds is judged by its own nodes. */
export function brokenConstraint(value: Json, schema: JsonObject): string | undefined {
  const validate = validatorOf(schema);
  if (!validate || validate(defaulted(value, schema))) return undefined;
  const { keyword = '', message } = validate.errors?.at(-1) ?? {};
  if (keyword === 'format' && typeof schema.format === 'string') return `must have the format ${schema.format}`;
  if (keyword === 'not') return 'has a form that its CRD rules out';
  if (keyword !== 'oneOf' && keyword !== 'anyOf') return message?.replace('NOT', 'not');
  const names = objectsAt(schema, keyword).map((branch) => textsAt(branch, 'required').join(' with ') || branch.format);
  const forms = names.filter((name) => typeof name === 'string').join(', ');
  return `must fit ${keyword === 'oneOf' ? 'exactly' : 'at least'} one of the forms in its CRD${forms && ` (${forms})`}`;
}
