// test/cluster/trainer-upgrade.test.ts runs what this command writes.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { convert } from '../../cli/convert';
import { ORIGINAL_ANNOTATION } from '../../migrations/stored-objects';
import { on, podTemplateOverrides, runtime, trainJob } from './objects';

const root = mkdtempSync(join(tmpdir(), 'convert-'));
afterAll(() => rmSync(root, { recursive: true }));

const parsed = (text: string) => parseAllDocuments(text).map((document) => document.toJS());
const stored = (object: { metadata: object }, metadata = {}) => ({
  ...object,
  metadata: { ...object.metadata, uid: 'u', resourceVersion: '7', ...metadata },
});

function run(items: object[], out?: string) {
  const file = join(root, 'input.json');
  writeFileSync(file, JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
  const spies = (['log', 'error'] as const).map((name) => jest.spyOn(console, name).mockImplementation());
  try {
    convert.run(out ? [file, '--out', join(root, out)] : [file]);
    const [log, error] = spies.map((spy) => spy.mock.calls.join('\n'));
    return { log, error, read: (name: string) => parsed(readFileSync(join(root, out!, name), 'utf8')) };
  } finally {
    jest.restoreAllMocks();
  }
}

test('files come back converted, with other kinds as they were and a warning at its line', () => {
  const other = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' }, data: { labels: 'yes' } };
  const { log, error } = run([
    other,
    runtime('four', { numProcPerNode: 4 }),
    trainJob('a', { ...on('four'), trainer: {} }),
  ]);
  expect(parsed(log)).toEqual([
    other,
    runtime('four', {}),
    trainJob('a', { ...on('four'), trainer: { numProcPerNode: 4 } }),
  ]);
  expect(error).toMatch(/input\.json:1: warning: TrainingRuntime\/default\/four: torch.numProcPerNode 4/);
});

test('objects that lose nothing need no step', () => {
  const items = [
    runtime('plain', { numProcPerNode: 'auto' }),
    trainJob('runs', { labels: {}, trainer: { numProcPerNode: 2 } }),
  ];
  expect(
    run(
      items.map((item) => stored(item)),
      'none',
    ).log,
  ).toBe('Nothing to convert in 2 objects of Trainer.');
  expect(existsSync(join(root, 'none'))).toBe(false);
});

test('a job that was suspended after its update is made again, with its owner and its first record', () => {
  const metadata = { annotations: { [ORIGINAL_ANNOTATION]: 'first' }, ownerReferences: [{ name: 'trial' }] };
  const job = stored(trainJob('a', { podTemplateOverrides, suspend: true }), metadata);
  const { read } = run([job], 'again');
  expect(readdirSync(join(root, 'again'))).toEqual(['after.yaml', 'before.sh', 'originals.yaml']);
  expect(read('originals.yaml')).toEqual([job]);
  expect(read('after.yaml')[0].metadata).toEqual({ name: 'a', namespace: 'default', ...metadata });
});

test("a suspended job is made again on a runtime of one's own too, since Trainer builds its pods otherwise", () => {
  const { read } = run(
    [runtime('plain', {}), trainJob('waits', { ...on('plain'), suspend: true })].map((it) => stored(it)),
    'own',
  );
  expect(read('after.yaml').map(({ spec }) => spec)).toEqual([{ ...on('plain'), suspend: true }]);
});

test('an earlier folder is never overwritten', () => {
  const job = (name: string) => stored(trainJob(name, { suspend: true }));
  const { read } = run([job('first')], 'twice');
  expect(() => run([job('second')], 'twice')).toThrow(/is not empty/);
  expect(read('originals.yaml')).toEqual([job('first')]);
});

test('a folder of steps needs objects from a cluster', () => {
  expect(() => run([trainJob('a')], 'files')).toThrow(
    /input\.json:1: TrainJob\/default\/a was not read from a cluster/,
  );
});
