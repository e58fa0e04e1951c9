import { masked } from '../input/credentials';
import { BundleError, InputError, SettingsError } from '../input/errors';
import { EXIT } from './command';

/** Node's own errors carry a code. Those of its argument parser and of the file system are the user's to mend. */
function isUsersFault(error: Error): boolean {
  const isArgument = 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
  return isArgument || 'syscall' in error || error instanceof SettingsError || error instanceof InputError;
}

/** Prints what is wrong with the input and returns the exit status. A fault of ours is thrown on, with its stack. */
export function report(error: unknown): number {
  if (!(error instanceof BundleError || (error instanceof Error && isUsersFault(error)))) throw error;
  // Node's own errors repeat an argument.
  console.error('code' in error ? masked(error.message) : error.message);
  return error instanceof BundleError ? EXIT.findings : EXIT.unusable;
}
