import fc from 'fast-check';
import { parse } from 'yaml';
import { configYaml } from '../../constructs/patterns/config-map';
import { toYaml } from '../../synth/output/yaml';
import type { Json } from '../../synth/model/source';
import { value } from './values';

const written = (sample: unknown) => toYaml({ value: sample as Json });

test.each(['1.1', '1.2'] as const)('any value reads back equal as YAML %s', (version) => {
  fc.assert(
    fc.property(value, (sample) => void expect(parse(written(sample), { version }).value).toEqual(sample)),
    { seed: 11, numRuns: 1000 },
  );
});

test('no text holds a sequence that variable substitution acts on', () => {
  fc.assert(
    fc.property(value, (sample) => !['${', '$$', '\\\\', '\\/'].some((sequence) => written(sample).includes(sequence))),
    { seed: 12, numRuns: 2000 },
  );
});

test('a document is laid out for people to read', () => {
  const shared = { value: '1', name: 'DEBUG' };
  const data = {
    script: 'set -e\n\n  run\n',
    template: 'rate: ${rate}\n  next\n',
    json: '{"a":1}',
    args: ['--flag=x', '100m'],
  };
  expect(
    toYaml({ data, env: [shared, shared], metadata: { labels: {}, name: 'x' }, kind: 'Sample', apiVersion: 'v1' }),
  ).toBe(
    String.raw`apiVersion: v1
kind: Sample
metadata:
  name: x
  labels: {}
data:
  args:
  - --flag=x
  - 100m
  json: '{"a":1}'
  script: |
    set -e

      run
  template: "\
    rate: \x24{rate}\n\
    \  next\n"
env:
- name: DEBUG
  value: "1"
- name: DEBUG
  value: "1"
`,
  );
});

test.each([NaN, Infinity, 'half \ud83d'])('%p has no spelling and is refused', (sample) => {
  expect(() => written(sample)).toThrow(/not a number|half of a Unicode character/);
});

test.each([
  ['=', '"="'],
  ['0o17', '"0o17"'],
  ['a\tb', '"a\\tb"'],
  ['a\u2028b', '"a\\u2028b"'],
  ['10Gi', '10Gi'],
])('in an embedded configuration, %j is written as %s, which PyYAML and Go take for text', (text, spelled) => {
  expect(configYaml({ a: text })).toBe(`a: ${spelled}\n`);
});
