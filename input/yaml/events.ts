import { type Event, parseEvents, YAMLException } from 'js-yaml';
import { conform, type Conformed } from './conform';
import { LimitFault, MAX_NESTING, ParserFault, type SyntaxFault, tooDeep } from './faults';
import { lineStarts } from './places';

export interface Events {
  /** What the offsets of the events refer to. It has the lines of the original. */
  readonly text: string;
  readonly events: readonly Event[];
}

/** The events of a document are in memory at once, and take twenty times the room of its text. */
const MAX_DOCUMENT_MEGABYTES = 50;

/** Parses the text, with the liberties that kubectl allows between brackets and quotes. */
export function eventsOf(original: string): Events {
  if (original.length > MAX_DOCUMENT_MEGABYTES * 1_000_000) {
    throw new LimitFault(`this document is over the limit of ${MAX_DOCUMENT_MEGABYTES} MB; split its List`, 0);
  }
  const { text, unclosed } = conform(original);
  try {
    // The parser counts scalars as a level, and some nodes twice. The exact limit is held when composing.
    return { text, events: parseEvents(text, { maxDepth: MAX_NESTING + 10 }) };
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
