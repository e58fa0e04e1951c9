import type { Path } from './json';
import { show } from './show';

export type { Path };

/** As messages name a value: `spec.containers[0].image`, `metadata.labels["example.com/team"]`. */
export function describePath(path: Path): string {
  const steps = path.map((key) =>
    typeof key === 'string' && /^[\w-]{1,80}$/.test(key) ? `.${key}` : `[${show(key)}]`,
  );
  return steps.join('').replace(/^\./, '') || 'The top level';
}
