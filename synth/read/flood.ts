import { InputError } from '../../input/errors';
import { LIMITS, SAMPLE } from '../../input/limits';
import { grouped } from '../../input/words';

/** So many findings have one cause, which the first few show. */
export function refuseFlood<T>(findings: readonly T[], describe: (finding: T) => string): void {
  if (findings.length <= LIMITS.findings) return;
  const verdict =
    `Stopped at the limit of ${grouped(LIMITS.findings)} findings; these are the first. ` +
    'If these files are manifests, mend what repeats, or give them in parts.';
  throw new InputError([...findings.slice(0, SAMPLE).map(describe), verdict].join('\n'));
}
