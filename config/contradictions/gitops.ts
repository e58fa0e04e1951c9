import type { Rule } from './rule';

/** A Job's name has at most 63 characters, and the longest ends in `-credentials`. */
const LONGEST_NAME = 51;

export const gitops: Rule = function* ({ name, gitops }) {
  if (gitops?.tool !== 'flux') return;
  if (name.length > LONGEST_NAME) {
    yield { path: ['name'], text: `is too long for the names of Flux's Jobs. Use at most ${LONGEST_NAME} characters.` };
  }
  const restsOn = ['gitops.tool'];
  for (const key of ['project', 'destination'] as const) {
    if (gitops[key]) yield { path: ['gitops', key], text: 'is for Argo CD only. Remove it.', restsOn };
  }
  if (!gitops.automatic) {
    const text = 'is false, but Flux has no manual sync. Remove it, and set gitops.revision to a tag or a commit.';
    yield { path: ['gitops', 'automatic'], text, restsOn };
  }
};
