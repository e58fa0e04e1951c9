/** Writes the two tables of the page on security that follow from the releases. */
import { readFileSync } from 'node:fs';
import { type Release, releases } from '../../constructs/releases';
import { table } from './markdown';

const path = 'docs/security.md';

export function supportFiles(): { path: string; content: string }[] {
  const all: Release[] = Object.values(releases);
  const advisories = all.flatMap(({ name, advisories = [] }) =>
    advisories.map(({ ids, fault, answer }) => [`${name}, ${ids.join(' and ')}`, fault, answer]),
  );
  const ends = all.map(({ name, version, supportEnds = 'No known date', support = '' }) => [
    `${name} ${version}`,
    supportEnds,
    support,
  ]);
  const content = readFileSync(path, 'utf8')
    .replace(/^\| Advisory .*(\n\|.*)+/m, () => table(['Advisory', 'What', 'The bundle'], advisories))
    .replace(/^\| Component .*(\n\|.*)+/m, () => table(['Component', 'Last fixes', 'Support'], ends));
  return [{ path, content }];
}
