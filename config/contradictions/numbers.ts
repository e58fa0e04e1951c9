import { type Json, leavesWhere, mayBeRounded } from '../../input/json';
import type { Rule } from './rule';

/** Where text is expected, a number has been taken as it is written. These are the others. */
export const exactNumbers: Rule = function* (_, written) {
  for (const { path } of leavesWhere(written as Json, mayBeRounded)) {
    yield {
      path,
      text: `is too large to be kept exactly. Put it in quotes, or write at most ${Number.MAX_SAFE_INTEGER}.`,
    };
  }
};
