import { type Event, parseEvents, YAMLException } from 'js-yaml';
import { LIMITS } from '../limits';
import { grouped } from '../words';
import { conform, type Conformed } from './conform';
import { LimitFault, ParserFault, type SyntaxFault, tooDeep } from './faults';
import { lineStarts } from './places';

export interface Events {
  /** What the offsets of the events refer to. It has the lines of the original. */
  readonly text: string;
  readonly events: readonly Event[];
}

/** A line, or what can stand for one on a line that holds many values. */
const LINE = /[\n,[{](?!\n)|\n|[-?] (?=[-?] )/g;

function refuseTooLarge(text: string): void {
  const tooLarge = (limit: string): LimitFault =>
    new LimitFault(`this document is over the limit of ${limit}. If it is a List, give each item as a document`, 0);
  if (text.length > LIMITS.documentMegabytes * 1e6) throw tooLarge(`${LIMITS.documentMegabytes} MB`);
  if (text.length <= LIMITS.documentLines) return;
  LINE.lastIndex = 0;
  for (let lines = 0; LINE.test(text);) {
    if (++lines > LIMITS.documentLines) throw tooLarge(`${grouped(LIMITS.documentLines)} lines and values`);
  }
}

/** Parses the text, with the liberties that kubectl allows between brackets and quotes. */
export function eventsOf(original: string): Events {
  refuseTooLarge(original);
  const { text, unclosed } = conform(original);
  try {
    // The parser counts scalars as a level, and some nodes twice. The exact limit is held when composing.
    return { text, events: parseEvents(text, { maxDepth: LIMITS.nesting + 10 }) };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    // The parser repeats a tag, which may be a password that starts with an exclamation mark.
    const reason = /\btag\b/.test(error.reason) ? 'text that starts with ! needs quotes' : error.reason;
    throw faultOf(reason, lineStarts(text.slice(0, error.mark?.position ?? 0)).length - 1, unclosed);
  }
}

function faultOf(reason: string, line: number, unclosed: Conformed['unclosed']): SyntaxFault {
  if (reason.includes('maxDepth')) return tooDeep(line);
  if (!unclosed || line < unclosed.line) return new ParserFault(reason, line);
  return new ParserFault(
    `unexpected end of the document: the ${unclosed.sign} on this line is not closed`,
    unclosed.line,
  );
}
