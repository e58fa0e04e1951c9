import { LIMITS } from '../input/limits';
import { describePath, type Path } from '../input/path';
import { COLLISIONS } from './collisions';
import { CONTRADICTIONS } from './contradictions';
import type { Contradiction } from './contradictions/rule';
import { explain, type Fault } from './explain';
import type { Problem } from './problem';
import { type Absolute, resolve, type Settings } from './resolve';
import { type SettingsInput, settingsSchema } from './schema';
import { isMap, settingAt } from './shape';

export interface Verdict {
  /** With problems, only what could be read. */
  readonly settings?: Settings;
  readonly problems: readonly Problem[];
}

function parse(input: unknown, absolute: Absolute): { settings?: Settings; faults: Fault[] } {
  let settings: Settings | undefined;
  // A refinement sees the value even when some text has the wrong form; the result of the parse does not.
  const { error } = settingsSchema
    .superRefine((parsed) => void (settings = resolve(parsed, absolute)))
    .safeParse(input, { reportInput: true });
  const faults: Fault[] = [];
  for (const issue of error?.issues ?? []) if (faults.length <= LIMITS.settingsProblems) faults.push(...explain(issue));
  return { settings, faults };
}

/** Deletes the value or, where there is none, what holds it. A list goes whole, so that no index shifts. */
function drop(input: unknown, path: Path): Path {
  const holder = settingAt(input, path.slice(0, -1));
  const key = path.at(-1);
  if (key === undefined || holder === undefined) return path;
  if (!isMap(holder) || !Object.hasOwn(holder, key)) return drop(input, path.slice(0, -1));
  Reflect.deleteProperty(holder, key);
  return path;
}

function withAncestors(path: Path): string[] {
  return path.map((_, index) => describePath(path.slice(0, index + 1)));
}

/** Leaves out those that may only follow from an unreadable setting, and all but the first for each setting. */
function certain(contradictions: readonly Contradiction[], unreadable: readonly Path[]): Problem[] {
  const exact = new Set(unreadable.map(describePath));
  const touched = new Set(unreadable.flatMap(withAncestors));
  const isUnreadable = (path: Path): boolean => withAncestors(path).some((name) => exact.has(name));
  const isListItemInDoubt = (path: Path): boolean => typeof path.at(-1) === 'number' && touched.has(describePath(path));
  const told = new Set<string>();
  return contradictions.filter(({ path, restsOn = [] }) => {
    const name = describePath(path);
    const inDoubt = restsOn.some((other) => touched.has(other) || isUnreadable(other.split('.')));
    if (inDoubt || isUnreadable(path) || isListItemInDoubt(path)) return false;
    return path[0] === 'components' || (!told.has(name) && Boolean(told.add(name)));
  });
}

/**
 * Finds every problem at once: what cannot be read is reported and taken out of `input`, and the rest is checked for
 * contradictions.
 */
export function validate(input: unknown, absolute: Absolute): Verdict {
  let attempt = parse(input, absolute);
  const { faults } = attempt;
  if (faults.length > LIMITS.settingsProblems) return { problems: faults };
  const unreadable = faults.flatMap(({ meant }) => (meant ? [meant] : []));
  while (!attempt.settings) {
    const dropped = attempt.faults.filter(({ usable }) => !usable).map(({ path }) => drop(input, path));
    if (!dropped.some((path) => path.length > 0)) return { problems: faults };
    for (const path of dropped) unreadable.push(path);
    attempt = parse(input, absolute);
  }
  const { settings } = attempt;
  const contradictions = [...CONTRADICTIONS, ...COLLISIONS].flatMap((rule) => [
    ...rule(settings, input as SettingsInput),
  ]);
  const misspelled = new Set(faults.flatMap(({ meant }) => (meant ? [describePath(meant)] : [])));
  const distinct = faults.filter(
    ({ path, text }) => !(text.startsWith('is missing') && misspelled.has(describePath(path))),
  );
  const faulty = new Set(faults.map(({ path }) => describePath(path)));
  const others = certain(contradictions, unreadable).filter(({ path }) => !faulty.has(describePath(path)));
  return { settings, problems: [...distinct, ...others] };
}
