import { LIMITS } from '../limits';

/** Text that cannot be read. The message has no full stop, and lines count from 0 within the text. */
export class SyntaxFault extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

/** The parser's own complaint, which may name only an effect of the cause. */
export class ParserFault extends SyntaxFault {}

/** Input that no tool should be asked to expand. */
export class LimitFault extends SyntaxFault {}

export function tooDeep(line: number): LimitFault {
  return new LimitFault(`values are nested deeper than the limit of ${LIMITS.nesting} levels`, line);
}
