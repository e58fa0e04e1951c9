import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { loadSettings, originOfSetting, resolveSettings, SettingsError, settingsError } from '../../config';
import { validSettings } from './arbitrary';
import { file, folder, load, problemsOf } from './files';

const CLEAN = `platform: k3s
kubernetesVersion: "1.30"
components:
  spark: false
ingress:
  type: NodePort
  tls: selfSigned
profiles:
  - name: a
    owner: zoë@example.com
    quota: { pods: "10" }
  - name: b
    owner: zoë@example.com
    quota: { pods: "10" }
`;

const clean = {
  platform: 'k3s',
  kubernetesVersion: '1.30',
  components: { spark: false },
  ingress: { type: 'NodePort' },
  profiles: ['a', 'b'].map((name) => ({ name, owner: 'zoë@example.com', quota: { pods: '10' } })),
} as const;

const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const firstProfiles = CLEAN.slice(0, CLEAN.indexOf('  - name: b'));

test.each<[string, string | Buffer]>([
  ['nothing special', CLEAN],
  ['a byte order mark', `\ufeff${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['UTF-16LE', utf16(`\ufeff${CLEAN}`)],
  ['UTF-16BE', utf16(`\ufeff${CLEAN}`).swap16()],
  ['a closing bracket below its key', CLEAN.replaceAll('"10" }', '"10"\n    }')],
  ['comments', `# top\n${CLEAN.replaceAll('\n', ' # note\n')}`],
  ['a comment in Latin-1', Buffer.concat([Buffer.from('# café\n', 'latin1'), Buffer.from(CLEAN)])],
  ['document markers', `---\n${CLEAN}---\n`],
  ['anchors and a merge', `${firstProfiles.replace('- name: a', '- &a\n    name: a')}  - { <<: *a, name: b }\n`],
  ['JSON', JSON.stringify(clean)],
  ['JSON indented with tabs', JSON.stringify(clean, undefined, '\t')],
  [
    'other letter cases',
    CLEAN.replace('k3s', 'K3S')
      .replace('NodePort', 'nodeport')
      .replace('selfSigned', 'SelfSigned')
      .replace('spark: false', 'Spark: FALSE'),
  ],
  ['no quotes', CLEAN.replaceAll('"', '')],
  ['"no" for false', CLEAN.replace('false', 'no')],
  ['a full version', CLEAN.replace('"1.30"', 'v1.30.6+k3s1')],
  ['keys with nothing below them', `${CLEAN}auth:\n  # users: []\nstorage:\n  className:\ndatabase: ~\n`],
])('a file with %s gives the same settings', (_, content) => {
  expect(load(content)).toEqual(resolveSettings(clean));
});

test.each(['{}', '# nothing yet\n{}\n', 'components:\n'])('the file %j gives the defaults', (content) => {
  expect(load(content)).toEqual(resolveSettings());
});

test('a value that looks like a number or a boolean stays as it is written', () => {
  const { name, gitops, ingress } = load(`name: 007
gitops: { tool: flux, repository: https://git.example.com/ml.git, revision: 1.10 }
ingress: { annotations: { a: True, b: 1e3, 1.50: 0x10, empty: } }`);
  expect([name, gitops?.revision]).toEqual(['007', '1.10']);
  expect(ingress.annotations).toEqual({ a: 'True', b: '1e3', '1.50': '0x10', empty: '' });
});

test("a patch's value keeps its YAML types, and the patch knows its line", () => {
  const settings = load(`patches:
  - target: { kind: Deployment }
    patch:
      - { op: ADD, path: /a, value: { replicas: 2, mode: 0644, text: "2", off: false, gone: null } }
      - { op: replace, path: /b, value: null }`);
  expect(originOfSetting(settings, ['patches', 0])).toEqual({ file, line: 2 });
  expect(settings.patches[0].patch).toEqual([
    { op: 'add', path: '/a', value: { replicas: 2, mode: 420, text: '2', off: false, gone: null } },
    { op: 'replace', path: '/b', value: null },
  ]);
});

test.each([
  ['[yes, No, on, y, 0b11, 1_000, 0X1F, 1:30, 2001-01-01]', 'yes No on y 0b11 1_000 0X1F 1:30 2001-01-01'.split(' ')],
  ['[True, ~, 0o17, 0x1F, 0644, 08, -010, 1e3, !!str 1]', [true, null, 15, 31, 420, 8, -10, 1000, '1']],
  ['{ on: 1, 1.50: 2, ~: 3, 0x10: 4 }', { on: 1, '1.50': 2, '~': 3, '0x10': 4 }],
  ['{ a: 1, <<: [{ a: 2, b: 2 }, { b: 3, c: 3 }] }', { a: 1, b: 2, c: 3 }],
  ['"a\\/b \\ud83d\\ude00"', 'a/b \u{1f600}'],
])("a patch's value %s is YAML 1.2, whatever kubectl makes of it", (yaml, value) => {
  const { patches } = load(`patches: [{ target: { kind: Service }, patch: [{ op: add, path: /a, value: ${yaml} }] }]`);
  expect(patches[0].patch).toEqual([{ op: 'add', path: '/a', value }]);
});

test('a value that comes through an alias or a merge keeps its spelling, and has the line where it stands', () => {
  const { ingress, scheduling } = load(`ingress: { annotations: &all { a: &v 1.10 } }
scheduling: { nodeSelector: { <<: *all, b: *v } }`);
  expect([ingress.annotations, scheduling.nodeSelector]).toEqual([{ a: '1.10' }, { a: '1.10', b: '1.10' }]);
  const problems = problemsOf('profiles:\n  - &a\n    name: a\n    owner: nobody\n  - <<: *a\n    name: b');
  expect(problems.map((line) => line.split(' is ')[0])).toEqual(['4: profiles[0].owner', '4: profiles[1].owner']);
});

test('paths are relative to the file, and must exist', () => {
  mkdirSync(join(folder, 'extra'));
  const { include, crds } = load('include: [extra/]\ncrds: { from: ./extra }');
  expect([include, crds]).toEqual([[join(folder, 'extra')], { from: join(folder, 'extra') }]);
  expect(problemsOf('include:\n  - extra\n  - gone')).toEqual([
    expect.stringMatching(/^3: include\[1\] names ".*gone", which does not exist/),
  ]);
});

test('a file that cannot be read is refused with the cause', () => {
  expect(() => loadSettings(join(folder, 'absent.yaml'))).toThrow(/absent\.yaml: cannot be read: no such file/);
  expect(() => loadSettings(folder)).toThrow(/it is a folder/);
  expect(() => loadSettings(folder)).toThrow(SettingsError);
  expect(problemsOf(utf16(CLEAN))).toEqual([expect.stringMatching(/^1: .*byte order mark\. Save it as UTF-8/)]);
});

test('valid settings mean the same in code, as YAML and as JSON', () => {
  fc.assert(
    fc.property(validSettings, (input) => {
      const settings = resolveSettings(input);
      expect(load(stringify(input))).toEqual(settings);
      expect(load(JSON.stringify(input))).toEqual(settings);
    }),
    { seed: 5, numRuns: 50 },
  );
});

test('a damaged file is accepted, or refused with a line number on every problem', () => {
  const damage = fc.tuple(
    fc.nat(),
    fc.nat(12),
    fc.constantFrom(
      '',
      '\t',
      '\n',
      ': ',
      '- ',
      '[',
      '{',
      '"',
      '*a',
      '&a ',
      '!x ',
      '<<: ',
      '? ',
      '~',
      '1',
      '[]',
      '{}',
      '\0',
    ),
  );
  fc.assert(
    fc.property(validSettings, fc.array(damage, { minLength: 1, maxLength: 3 }), (input, edits) => {
      const text = edits.reduce(
        (old, [at, cut, put]) => old.slice(0, at % old.length) + put + old.slice((at % old.length) + cut),
        stringify(input),
      );
      expect(problemsOf(text).filter((line) => !/^[1-9]\d*: \S/.test(line))).toEqual([]);
    }),
    { seed: 6, numRuns: 120 },
  );
});

test('anything given in code is accepted or refused with a SettingsError, and is not changed', () => {
  const keys = fc.constantFrom(
    'auth',
    'users',
    'profiles',
    'name',
    'ingress',
    'tls',
    'patches',
    'patch',
    'value',
    'components',
    'constructor',
  );
  fc.assert(
    fc.property(fc.anything({ key: keys, maxDepth: 4 }), (input) => {
      const before = fc.stringify(input);
      try {
        resolveSettings(input as never);
      } catch (error) {
        expect(error).toBeInstanceOf(SettingsError);
      }
      expect(fc.stringify(input)).toBe(before);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('a problem that is found later still names its line', () => {
  const problems = [{ path: ['images', 'overrides', 'example.com/a'], message: 'matches no image.' }];
  const settings = load('images:\n  overrides:\n    example.com/a: example.com/b:1');
  expect(settingsError(settings, problems).message).toBe(
    `${file}:3: images.overrides["example.com/a"] matches no image.`,
  );
  expect(settingsError(resolveSettings(), problems).message).toBe(
    'images.overrides["example.com/a"] matches no image.',
  );
});
