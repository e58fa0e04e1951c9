import { LIMITS } from '../../../input/limits';
import type { Rule } from '../rule';

const ANNOTATION_LIMIT_KIB = 256;

/** Client-side apply keeps a copy of the object in an annotation, and the server limits those. It limits a request too. */
export const tooLarge: Rule = {
  name: 'too-large',
  severity: 'warning',
  prepare:
    () =>
    ({ manifest }) => {
      const size = Math.ceil(Buffer.byteLength(JSON.stringify(manifest)) / 1024);
      if (size > LIMITS.objectMebibytes * 1024) {
        const limit = `the limit of ${LIMITS.objectMebibytes} MiB for an object, which no API server takes`;
        return [{ severity: 'error', message: `at ${size} KiB it is over ${limit}. Keep large data in a volume.` }];
      }
      const message = `at ${size} KiB it is too large for client-side apply, which takes ${ANNOTATION_LIMIT_KIB} KiB. Apply it with --server-side.`;
      return size > ANNOTATION_LIMIT_KIB ? [{ message }] : [];
    },
};
