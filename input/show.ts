import { masked } from './credentials';

const LONGEST_QUOTE = 80;
const INVISIBLE = /(?! )[\p{Z}\p{Cc}\p{Cf}]/gu;

/** A value as messages quote it: short, on one line, and without what looks like a credential. */
export function show(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (value === null || value === undefined) return 'empty';
  if (typeof value === 'object') return 'a map';
  if (typeof value !== 'string') return String(value);
  const text = masked(value.slice(0, 100 * LONGEST_QUOTE));
  const quoted = JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text);
  return quoted.replace(INVISIBLE, (character) => `\\u${character.codePointAt(0)?.toString(16).padStart(4, '0')}`);
}
