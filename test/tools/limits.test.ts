/** Past each limit the command refuses, under a cap on its memory and its processor time. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { folderWith } from '../read/scratch';
import { cliCommand } from '../support/cli';

/** Leaves 100 of the 500 MB for what Node holds outside its heap. */
const HEAP_MEGABYTES = 400;
const SECONDS = 2;

const ARGUMENTS = {
  check: (file: string) => ['check', file],
  stage: (file: string) => ['stage', file, '--name', 'a', '--out', `${file}.out`],
  diff: (file: string) => ['diff', file, file],
  synth: (file: string) => ['synth', '--config', file, '--out', `${file}.out`],
};

type Name = keyof typeof ARGUMENTS;

/** The kernel ends a process that passes `ulimit -t`. The last line that `times` prints is what the command used. */
function capped(name: Name, text: string, seconds: number | 'unlimited') {
  const command = cliCommand(ARGUMENTS[name](join(folderWith({ 'in.yaml': text }), 'in.yaml')));
  const script = `ulimit -t ${seconds}; "$@" >&2; status=$?; times; exit $status`;
  const env = { ...process.env, LC_ALL: 'C', NODE_OPTIONS: `--max-old-space-size=${HEAP_MEGABYTES}` };
  const { status, stdout, stderr } = spawnSync('bash', ['-c', script, 'bash', ...command], { env, encoding: 'utf8' });
  const used = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return { status, said: stderr, seconds: used.reduce((sum, [, m, s]) => sum + 60 * Number(m) + Number(s), 0) };
}

const times = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join('');
const object = (name: string, rest = '') => `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: ${name} }\n${rest}`;
const list = (items: string) => `apiVersion: v1\nkind: List\nitems:\n${items}`;
const aliases = (levels: number) =>
  `a0: &a0 x\n${times(levels, (i) => `a${i + 1}: &a${i + 1} [${`*a${i}, `.repeat(9)}]\n`)}`;
const settings = (rest: string) => `preset: pipelines\n${rest}`;
const patches = (target: string, operations: string) =>
  settings(`patches:\n- target: { ${target} }\n  patch:\n${operations}`);
const copies = (from: string) => times(30, (i) => `  - { op: copy, from: ${from}, path: ${from}/x${i} }\n`);

/** From the source, each start compiles the command. That is no part of a refusal, so the cap comes on top of it. */
const start = new Map<Name, number>();
beforeAll(() => {
  for (const name of Object.keys(ARGUMENTS) as Name[]) {
    const { status, seconds } = capped(name, name === 'synth' ? settings('') : object('a'), 'unlimited');
    expect(status).toBe(0);
    start.set(name, seconds);
  }
});

test.each<[Name, string, () => string, string]>([
  ['check', 'a long log', () => '2026-01-01 hello world\n'.repeat(1_500_000), '1,000,000 lines'],
  ['check', 'a shorter log', () => '2026-01-01 hello world\n'.repeat(200_000), '10,000 findings'],
  [
    'check',
    'unknown fields',
    () =>
      object(
        'a',
        times(90_000, (i) => `a${i}: 1\n`),
      ),
    '10,000 findings',
  ],
  ['check', 'one key again and again', () => object('a', 'a: 1\n'.repeat(90_000)), '10,000 findings'],
  ['check', 'a huge map', () => times(200_000, (i) => `a${i}: 1\n`), '100,000 keys'],
  ['check', 'empty documents', () => '---\n'.repeat(2_000_000), '100,000 documents'],
  ['diff', 'JSON objects', () => '{}'.repeat(5_000_000), '100,000 documents'],
  ['stage', 'items', () => list('- {}\n'.repeat(100_001)), '100,000 documents'],
  ['check', 'a List of 40 MB', () => list('- kind: A\n  a: b\n'.repeat(2_350_000)), '1,000,000 lines'],
  ['check', 'values on one line', () => object('a', `a: [${'1,'.repeat(20_000_000)}]`), '1,000,000 lines'],
  ['check', 'aliases in many documents', () => times(300, (i) => `---\n${object(`a${i}`, aliases(6))}`), '10 MB'],
  ['stage', 'aliases in many documents', () => times(300, (i) => `---\n${object(`a${i}`, aliases(6))}`), '10 MB'],
  ['synth', 'aliases', () => aliases(30), '10 MB'],
  ['synth', 'empty documents', () => '---\n'.repeat(900_000), '100,000 documents'],
  ['synth', 'unknown settings', () => times(20_000, (i) => `a${i}: 1\n`), '1,000 problems'],
  ['synth', 'wrong items', () => `include: [${'[],'.repeat(100_000)}]`, '1,000 problems'],
  ['synth', 'copies', () => patches('kind: Deployment, name: dex', copies('/spec')), '1,000 kB'],
  [
    'synth',
    'copies inside a ConfigMap',
    () => patches('kind: ConfigMap, name: dex', copies('/data/config.yaml/logger')),
    '50 kB',
  ],
  [
    'synth',
    'a large value for every object',
    () => patches('kind: ServiceAccount', `  - { op: add, path: /a, value: ${'a'.repeat(900_000)} }\n`),
    '10,000 kB',
  ],
])('%s refuses %s', (name, _, text, limit) => {
  const { status, said } = capped(name, text(), Math.ceil(start.get(name)! + SECONDS));
  expect([status, said]).toEqual([2, expect.stringContaining(`limit of ${limit}`)]);
  expect(said.split('\n').length).toBeLessThan(15);
});

test.each<[Name, string]>([
  ['stage', `apiVersion: example.com/v1\nkind: A\nmetadata: { name: a }\nspec: ${'a'.repeat(4_000_000)}`],
  ['synth', settings(`workloads: { dex: { env: { A: ${'a'.repeat(4_000_000)} } } }`)],
])('%s refuses an object that no server takes', (name, text) => {
  const { status, said } = capped(name, text, Math.ceil(start.get(name)! + SECONDS));
  expect([status, said]).toEqual([1, expect.stringContaining('limit of 3 MiB')]);
});
