import { describePath, type Path } from '../../../input/path';
import { counted, firstOf } from '../../../input/words';
import { schemaFor } from '../../kubernetes/crds';
import { isList, isObject, objectAt, objectsAt, textAt } from '../../model/json';
import type { Json, JsonObject } from '../../model/source';
import { type Verdict, verdictOf } from '../../schema/cel';
import { defaulted } from '../../schema/constraints';
import { customMismatches } from '../../schema/custom';
import { MutatingWebhooks, UNLESS_MENDED } from '../mutating-webhooks';
import type { Fault, Rule } from '../rule';

const SHOWN = 3;

interface Outcome {
  readonly verdict: Verdict;
  readonly path: Path;
  readonly words: string;
}

/** The server refuses an object that breaks one of the `x-kubernetes-validations` of its CRD. */
export const cel: Rule = {
  name: 'cel',
  severity: 'error',
  prepare(set) {
    const webhooks = new MutatingWebhooks(set);
    return ({ manifest }) => {
      const schema = schemaFor(manifest, set.crdOf(manifest));
      if (!schema) return [];
      const { status, ...fields } = manifest;
      const outcomes = outcomesOf(defaulted(fields, schema), schema, []);
      // Like the server, it says nothing of rules while a field is missing or has the wrong type.
      if (outcomes.length === 0 || customMismatches(fields, schema, set.minor).length > 0) return [];

      const broken = outcomes.filter(({ verdict }) => verdict === 'broken');
      const faults = broken.map(({ path, words }): Fault => {
        const message = `${describePath(path)} breaks a rule of its CRD: ${words.replace(/\.$/, '')}.`;
        return webhooks.someWithoutRules || webhooks.see(manifest)
          ? { path, message: `${message} ${UNLESS_MENDED}`, severity: 'warning' }
          : { path, message };
      });
      return [...faults, ...notRun(outcomes.filter(({ verdict }) => verdict === 'unknown'))];
    };
  },
};

function notRun(outcomes: readonly Outcome[]): Fault[] {
  if (outcomes.length === 0) return [];
  const places = firstOf([...new Set(outcomes.map(({ path }) => describePath(path)))], SHOWN);
  const message = `${counted(outcomes.length, 'rule')} of its CRD could not be run, at ${places}. kubectl apply --dry-run=server runs all.`;
  return [{ path: outcomes[0]?.path, message, severity: 'warning' }];
}

/** Those of the rules that do not hold, at any depth. */
function outcomesOf(value: Json | undefined, schema: JsonObject | undefined, path: Path): Outcome[] {
  if (value === undefined || value === null || !schema) return [];
  const own = objectsAt(schema, 'x-kubernetes-validations').flatMap((validation): Outcome[] => {
    const rule = textAt(validation, 'rule') ?? '';
    // A rule about a change has nothing to say of a new object, unless it asks to.
    if (/(?<![.\w])oldSelf\b/.test(rule) && validation.optionalOldSelf !== true) return [];
    const verdict = verdictOf(rule, value, schema);
    return verdict === 'holds' ? [] : [{ verdict, path, words: (textAt(validation, 'message') ?? rule).trim() }];
  });
  if (isList(value)) {
    return own.concat(value.flatMap((item, index) => outcomesOf(item, objectAt(schema, 'items'), [...path, index])));
  }
  return own.concat(
    Object.entries(isObject(value) ? value : {}).flatMap(([key, field]) =>
      outcomesOf(field, objectAt(schema, 'properties', key) ?? objectAt(schema, 'additionalProperties'), [
        ...path,
        key,
      ]),
    ),
  );
}
