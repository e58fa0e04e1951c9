/** Runs one of a CRD's rules as the API server does when an object is created. */
import type * as Cel from '@bufbuild/cel';
import type * as Extensions from '@bufbuild/cel/ext';
import { isList, isObject, objectAt } from '../model/json';
import type { Json, JsonObject } from '../model/source';

/** `unknown`: only the server can tell, as for a function that Kubernetes adds to the language. */
export type Verdict = 'holds' | 'broken' | 'unknown';

type Program = (self: Cel.CelInput) => Cel.CelResult;

/** About where the server gives up on a rule's cost. */
const MOST_STEPS = 1_000_000;

/** The server refuses the object for these as for `false`. Any other error may be the library's own. */
const FAULT_OF_VALUE = /^(field not found|index -?\d+ out of bounds|int (divide|modulus) by zero|Failed to parse)/;

/** The server gives a rule such strings as values of another type. */
const CONVERSIONS = new Map<Json | undefined, string>([
  ['duration', 'duration(self)'],
  ['date-time', 'timestamp(self)'],
  ['date', "timestamp(self + 'T00:00:00Z')"],
]);

const KEYWORD =
  /^(true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|namespace|package|return|var|void|while)$/;
const ESCAPES: Readonly<Record<string, string>> = { __: 'underscores', '.': 'dot', '-': 'dash', '/': 'slash' };

let loaded: { cel: typeof Cel; env: Cel.CelEnv } | undefined;

function library(): NonNullable<typeof loaded> {
  if (loaded) return loaded;
  /* eslint-disable @typescript-eslint/no-require-imports -- a set without such rules never needs it */
  const cel: typeof Cel = require('@bufbuild/cel');
  const { strings }: typeof Extensions = require('@bufbuild/cel/ext');
  /* eslint-enable @typescript-eslint/no-require-imports */
  return (loaded = { cel, env: cel.celEnv({ funcs: strings }) });
}

function loopDepthOf(node: unknown): number {
  if (typeof node !== 'object' || node === null) return 0;
  const inner = Object.values(node).reduce((deepest: number, child) => Math.max(deepest, loopDepthOf(child)), 0);
  return inner + Number('loopStep' in node);
}

const programs = new Map<string, { run: Program; loopDepth: number } | undefined>();

function programOf(rule: string): { run: Program; loopDepth: number } | undefined {
  if (programs.has(rule)) return programs.get(rule);
  const { cel, env } = library();
  try {
    const parsed = cel.parse(rule);
    const run = cel.plan(env, parsed);
    programs.set(rule, { run: (self) => run({ self }), loopDepth: loopDepthOf(parsed.expr) });
  } catch {
    programs.set(rule, undefined);
  }
  return programs.get(rule);
}

/** How a rule spells a field. Since 1.31 a keyword may also stand as it is. */
function spellingsOf(key: string): string[] {
  return KEYWORD.test(key) ? [key, `__${key}__`] : [key.replace(/__|[-./]/g, (sign) => `__${ESCAPES[sign]}__`)];
}

/** What a rule's cost and certainty depend on. */
interface Traits {
  longest: number;
  /** The server compares and joins a set or keyed list without regard to order, and the library does not. */
  hasUnordered: boolean;
}

function toCel(value: Json, schema: JsonObject | undefined, traits: Traits): Cel.CelInput {
  if (typeof value === 'number') return schema?.type !== 'number' && Number.isInteger(value) ? BigInt(value) : value;
  if (typeof value === 'string') {
    if (schema?.format === 'byte') return new Uint8Array(Buffer.from(value, 'base64'));
    const conversion = CONVERSIONS.get(schema?.format);
    const converted = conversion === undefined ? undefined : programOf(conversion)?.run(value);
    return converted === undefined || library().cel.isCelError(converted) ? value : converted;
  }
  if (typeof value !== 'object' || value === null) return value;
  const values = objectAt(schema, 'additionalProperties');
  if (isList(value) || values) traits.longest = Math.max(traits.longest, Object.keys(value).length);
  if (isList(value)) {
    traits.hasUnordered ||= value.length > 1 && (schema?.['x-kubernetes-list-type'] ?? 'atomic') !== 'atomic';
    return value.map((item) => toCel(item, objectAt(schema, 'items'), traits));
  }
  const fields = new Map<string, Cel.CelInput>();
  for (const [key, field = null] of Object.entries(isObject(value) ? value : {})) {
    if (field === null && !values) continue;
    const converted = toCel(field, values ?? objectAt(schema, 'properties', key), traits);
    for (const name of values ? [key] : spellingsOf(key)) fields.set(name, converted);
  }
  return fields;
}

/** A comparison or sum of which neither side is plainly a text, a number or a size. */
const MAY_TAKE_LISTS = /(?<!(?:['"\d]|size\([\w.]*\)|true|false)\s*)(?:==|!=|\+)(?!\s*(?:['"\d-]|size\(|true|false))/;

export function verdictOf(rule: string, value: Json, schema: JsonObject): Verdict {
  const program = programOf(rule);
  if (!program) return 'unknown';
  const traits: Traits = { longest: 10, hasUnordered: false };
  const self = toCel(value, schema, traits);
  if (traits.longest ** program.loopDepth > MOST_STEPS) return 'unknown';
  const result = program.run(self);
  if (result === true) return 'holds';
  if (result === false)
    return traits.hasUnordered && program.loopDepth === 0 && MAY_TAKE_LISTS.test(rule) ? 'unknown' : 'broken';
  if (!library().cel.isCelError(result)) return 'unknown';
  // Of `a || b` both sides may have failed, and then the error has the other as its cause.
  const errors = [result, ...[result.cause ?? []].flat()];
  return errors.every((error) => error instanceof Error && FAULT_OF_VALUE.test(error.message)) ? 'broken' : 'unknown';
}
