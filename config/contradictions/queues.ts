import { closest } from '../../input/spelling';
import { listed } from '../../input/words';
import type { Rule } from './rule';

export const queues: Rule = function* ({ queues = {}, profiles }) {
  const names = Object.keys(queues);
  const shares = profiles.flatMap(({ queues = {} }, index) =>
    Object.entries(queues).map(([name, share]) => ({ name, share, path: ['profiles', index, 'queues', name] })),
  );
  const unknown = shares.filter(({ name }) => !names.includes(name));
  for (const { name, path } of unknown) {
    const near = closest(name, names);
    const advice = near
      ? `Did you mean ${near}?`
      : `Add it there${names.length > 0 ? `, or use ${listed(names, 'or')}` : ''}.`;
    yield { path, text: `is not one of queues. ${advice}`, restsOn: ['queues'] };
  }
  for (const { share, path } of shares) {
    if (Object.keys(share).length === 0)
      yield { path, text: 'is empty. Write it as in { nvidia.com/gpu: 4 }.', restsOn: ['profiles'] };
  }
  for (const name of unknown.length > 0 ? [] : names) {
    const path = ['queues', name];
    if (Object.keys(queues[name]?.nodeSelector ?? {}).length === 0) {
      yield { path, text: 'names no nodes. Add a nodeSelector, as in { pool: gpu }.' };
    }
    if (!shares.some((share) => share.name === name)) {
      const text = `is of no use, because no profile has a share. Add queues: { ${name}: { nvidia.com/gpu: 4 } } to one, or remove it.`;
      yield { path, text, restsOn: ['profiles'] };
    }
  }
};
