import type { Path } from '../../input/path';
import type { Settings } from '../resolve';
import type { Contradiction, Rule } from './rule';

function* faultsOf({ tolerations }: Settings['scheduling'], section: Path): Iterable<Contradiction> {
  for (const [index, { key, operator, value, effect, tolerationSeconds }] of tolerations.entries()) {
    const path = [...section, 'tolerations', index];
    if (!key && operator !== 'Exists')
      yield { path, text: 'has no key. Add one, or write operator: Exists for every taint.' };
    if (value && operator === 'Exists')
      yield { path, text: 'has a value, which Exists does not take. Remove it, or write operator: Equal.' };
    if (tolerationSeconds !== undefined && effect !== 'NoExecute') {
      yield { path, text: 'has tolerationSeconds, which only NoExecute takes. Remove it, or write effect: NoExecute.' };
    }
  }
}

export const tolerations: Rule = function* ({ scheduling, notebooks, queues = {}, profiles }) {
  yield* faultsOf(scheduling, ['scheduling']);
  for (const [index, pool] of notebooks.nodePools.entries()) yield* faultsOf(pool, ['notebooks', 'nodePools', index]);
  for (const [name, queue] of Object.entries(queues)) yield* faultsOf(queue, ['queues', name]);
  for (const [index, own] of profiles.entries()) {
    if (own.scheduling) yield* faultsOf(own.scheduling, ['profiles', index, 'scheduling']);
  }
};
