import { masked } from '../../input/credentials';
import { InputError } from '../../input/errors';
import { LIMITS } from '../../input/limits';
import type { Path } from '../../input/path';
import { type AliasBudget, compose as composeYaml, type Document } from '../../input/yaml/compose';
import { KUBECTL_JSON, KUBECTL_YAML } from '../../input/yaml/dialects';
import { LimitFault, SyntaxFault } from '../../input/yaml/faults';
import { isObject } from '../model/json';
import type { Json } from '../model/source';
import type { Piece } from './split';
import type { Problem } from './types';

export interface Parsed {
  /** Null for a document that is empty or cannot be read. */
  readonly value: Json;
  readonly lineOf: (path: Path) => number;
  readonly problems: readonly Problem[];
}

/** Enough problems for the input to be refused. */
const ENOUGH = LIMITS.findings + 1;

/** A top-level key that is really the start of a tool's message, as in `2026/01/05 09:12:44 unused: a`. */
const MESSAGE = /[\s/[]|^(W(arning|ARNING|ARN)|E(rror|RROR)|INFO|DEBUG|N(ote|OTE)|Pulled|Digest)$/;

/** A line that is indented or empty, a comment, an item, a bracket or a field. */
const YAML_LINE = /^(\s|$|#|-( |$)|---|\.\.\.|\{|[\]}],?\s*$|(?:"[^"]*"|'[^']*'|(?<key>[\w.<-]+)) *:(\s|$))/;

/** A line of a `.env` file, or one word such as a line of a key. Nothing tells whether it is a credential. */
const BARE_VALUE = /^((?:export )?[A-Z_][A-Z\d_]*=).+|^[^\s`]+$/;

export function quote(text: string): string {
  // eslint-disable-next-line no-control-regex -- a log's colours must not reach the terminal
  const plain = masked(text.slice(0, 10_000).replace(/[\x00-\x1f]/g, ' ')).trim();
  return `"${plain.length > 120 ? `${plain.slice(0, 120)}…` : plain}"`;
}

/** For text that stands under no key. */
export function quoteLoose(text: string): string {
  return quote(text.trim().replace(BARE_VALUE, '$1***'));
}

/** Reads one document. If it can be read only without some lines, those are problems and the rest is the value. */
export function parseDocument(file: string, piece: Piece, budget: AliasBudget): Parsed {
  if (/^\s*%YAML 1\.1\s*$/.test(piece.text)) return { value: null, lineOf: () => piece.line, problems: [] };
  const whole = compose(file, piece, budget);
  if (piece.json || (!(whole instanceof SyntaxFault) && !hasStrayText(whole.value))) return parsed(file, piece, whole);

  const lines = piece.text.split('\n');
  const first = lines.findIndex((line) => !isStray(line) && !/^\s*(#|$)/.test(line));
  const rest = { ...piece, text: lines.map((line) => (isStray(line) ? '' : line)).join('\n') };
  const remainder = rest.text === piece.text ? whole : compose(file, rest, budget);
  if (remainder instanceof SyntaxFault) return parsed(file, piece, whole);

  const positions = [...lines.keys()].filter((index) => isStray(lines[index] ?? ''));
  const strays = positions.slice(0, ENOUGH).map((index): Problem => {
    const text = lines[index] ?? '';
    const message = `the line ${quoteLoose(text)} is not part of an object. Remove it; a tool's messages belong on stderr.`;
    const removable = first < 0 || index < first ? quoteLoose(text) : undefined;
    return { rule: 'stray-line', file, line: piece.line + index, message, removable };
  });
  const result = parsed(file, rest, remainder);
  return { ...result, problems: [...strays, ...result.problems] };
}

function hasStrayText(value: Json): boolean {
  return isObject(value) ? Object.keys(value).some((key) => MESSAGE.test(key)) : value !== null;
}

function isStray(line: string): boolean {
  const match = YAML_LINE.exec(line);
  return !match || MESSAGE.test(match.groups?.key ?? '');
}

function compose(file: string, piece: Piece, budget: AliasBudget): Document | SyntaxFault {
  try {
    const [document, second] = composeYaml(piece.text, piece.json ? KUBECTL_JSON : KUBECTL_YAML, budget);
    return second
      ? new SyntaxFault('a document must start below a line that holds only "---"', second.lineOf([]))
      : document;
  } catch (error) {
    if (error instanceof LimitFault) throw new InputError(`${file}:${piece.line + error.line}: ${error.message}.`);
    if (error instanceof SyntaxFault) return error;
    throw error;
  }
}

function parsed(file: string, piece: Piece, result: Document | SyntaxFault): Parsed {
  if (result instanceof SyntaxFault) {
    // Only the key, since a password with a sign of YAML in it is a common cause.
    const [, text] =
      /^\s*(?:- +)*((?:--- )?"?[\w./-]+"?:)\s/.exec(piece.text.split('\n', result.line + 1)[result.line] ?? '') ?? [];
    const cause = /:\u00a0|^ *\u00a0/m.test(piece.text) ? 'a no-break space stands for a space' : result.message;
    const message = `not valid ${piece.json ? 'JSON' : 'YAML'}: ${cause}${text ? `, at ${quote(text)}` : ''}.`;
    const problem: Problem = { rule: 'syntax', file, line: piece.line + result.line, message };
    return { value: null, lineOf: () => piece.line, problems: [problem] };
  }
  return {
    value: result.value,
    lineOf: (path) => piece.line + result.lineOf(path),
    problems: result.duplicates.slice(0, ENOUGH).map(({ key, line }) => ({
      rule: 'duplicate-key',
      file,
      line: piece.line + line,
      message:
        `the key ${quote(key)} is there twice, and the first value would be lost. ` +
        (key === 'apiVersion' || key === 'kind' ? 'Is a "---" missing above?' : 'Remove one.'),
    })),
  };
}
