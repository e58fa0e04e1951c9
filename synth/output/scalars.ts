/**
 * Spells scalars so that kubectl's YAML 1.1 reads them back equal, and so that variable substitution finds nothing to
 * do. General YAML libraries offer neither.
 */
import { InputError } from '../../input/errors';

/** The sequences that the marketplace's and Flux's substitution act on. */
const SUBSTITUTED = /\$[{$]|\\[\\/]/;

/** All but tab, line feed and what every YAML parser takes as an ordinary character. */
const UNPRINTABLE = /[^\t\n\x20-\x7e\xa1-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\u{10000}-\u{10ffff}]/u;

const NEEDS_ESCAPE = new RegExp(`["\\\\\\t\\n]|\\$(?=[{$])|${UNPRINTABLE.source}`, 'gu');
const ESCAPES: Readonly<Record<string, string>> = { '"': '\\"', '\t': '\\t', '\n': '\\n', '\r': '\\r' };

/** Starts like a word, a path or a flag, or is a quantity. Anything else may be a number or a date to some parser. */
const PLAIN = /^(?:(?:-{0,2}[A-Za-z]|\/)[\x20-\x7e]*|\d+(?:[mshkMGT]|[KMGT]i))$/;
const NOT_PLAIN = /^(?:y|n|yes|no|on|off|true|false|null|-?e[-+]?\d+)$|: | #|[: ]$/i;

/** Nearly every key and name: too long to be a keyword, and with no character that needs a second look. */
const WORD = /^[A-Za-z]{2}[\w./-]{4,250}$/;

/** A string on one line, as a key or a value. */
export function inlineText(text: string): string {
  if (WORD.test(text)) return text;
  if (!SUBSTITUTED.test(text)) {
    if (PLAIN.test(text) && !NOT_PLAIN.test(text)) return text;
    if (/["\\]/.test(text) && !/['\t\n]/.test(text) && !UNPRINTABLE.test(text)) return `'${text}'`;
  }
  return `"${escaped(text)}"`;
}

/** A string as a value. One of several lines keeps them, each after `indent`. */
export function textScalar(text: string, indent: string): string {
  if (!text.includes('\n')) return inlineText(text);
  if (fitsBlock(text)) {
    const closed = text.endsWith('\n');
    const body = (closed ? text.slice(0, -1) : text).replace(/\n(?!\n)/g, `\n${indent}`);
    return `${closed ? '|' : '|-'}\n${indent}${body}`;
  }
  // A backslash ends each line, and another protects the spaces that start the next.
  const lines = text.split(/(?<=\n)/).map((line) => escaped(line).replace(/^ /, '\\ '));
  return `"\\\n${indent}${lines.join(`\\\n${indent}`)}"`;
}

/** Parsers disagree on blocks that start with white space, or have lines of nothing else. */
function fitsBlock(text: string): boolean {
  return !/^\s|\n[ \t]+(?:\n|$)|\n\n$/.test(text) && !SUBSTITUTED.test(text) && !UNPRINTABLE.test(text);
}

function escaped(text: string): string {
  return text.replace(NEEDS_ESCAPE, (character) => {
    const code = character.charCodeAt(0);
    if (code >= 0xd800 && code <= 0xdfff) {
      throw new InputError(`a text holds \\u${code.toString(16)}, which is half of a Unicode character.`);
    }
    return (
      ESCAPES[character] ?? `${code > 0xff ? '\\u' : '\\x'}${code.toString(16).padStart(code > 0xff ? 4 : 2, '0')}`
    );
  });
}

/** YAML 1.1 wants a dot in a number with an exponent. */
export function numberScalar(value: number): string {
  if (!Number.isFinite(value)) throw new InputError(`${value} is not a number that Kubernetes can store.`);
  return String(value).replace(/^(-?\d)e/, '$1.0e');
}
