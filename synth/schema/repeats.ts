import type { Path } from '../../input/path';
import { show } from '../../input/show';
import { valueAt } from '../model/json';
import type { Json } from '../model/source';
import { mismatch, type Mismatch } from './mismatch';

/**
 * The items of a keyed list that repeat an earlier one's keys. A set has no keys, and its items count whole.
 * Server-side apply refuses them before any webhook sees the object, also where a plain create would not.
 */
export function repeatsIn(
  items: readonly Json[],
  path: Path,
  keys: readonly string[],
  defaultOf: (key: string) => Json | undefined,
): Mismatch[] {
  const seen = new Set<string>();
  return items.flatMap((item, index) => {
    const own = keys.length > 0 ? keys.map((key) => valueAt(item, key) ?? defaultOf(key)) : [item];
    const identity = JSON.stringify(own);
    const isFirst = !seen.has(identity) && seen.add(identity);
    if (isFirst || own.includes(undefined)) return [];
    const what = `${keys.length > 0 ? `the ${keys.join(' and ')} ` : ''}${own.map(show).join(', ')}`;
    return [mismatch([...path, index], `repeats ${what}, which must be unique. Keep one of the two.`)];
  });
}
