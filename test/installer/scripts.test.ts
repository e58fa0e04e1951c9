import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { BundleError } from '../../input/errors';
import { tableFile } from '../../synth/installer/table';
import { jsonRow, quote } from '../../synth/installer/words';
import { replaceFolder } from '../../synth/output/folder';
import { type BundleFile, PASSWORD_VARIABLE } from '../../synth/model/source';
import { configMap, injector, MESH, namespace, object, workload } from '../plan/objects';
import { bundleOf } from '../support/bundle';
import { core } from '../support/core';
import { claim, guardedWidget, rowsIn, secretRef, smallBundle, textIn } from './sources';

const SUBSTITUTED = /\$\{|\$\$|\\\\|\\\//g;
const AWKWARD = "o'brien $(x) `y` ${Z} $$ \\\\ \\/ é";
const scratch = mkdtempSync(join(tmpdir(), 'installer-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const bundle = smallBundle('demo', guardedWidget('demo', { note: AWKWARD }).objects, {
  credentials: [
    {
      component: 'app',
      namespace: 'demo',
      name: 'users',
      keys: { a: { random: 'a', environment: PASSWORD_VARIABLE } },
    },
  ],
  requirements: [{ type: 'kubelet', text: AWKWARD, present: true, advice: AWKWARD }],
  summary: { logins: [{ user: AWKWARD, secret: secretRef('demo', 'users'), key: 'a' }] },
});
const folder = join(scratch, 'bundle');
replaceFolder(folder, bundle.files);

const PAST_THE_FILES = 'could not check permissions';

const VERSIONS = ['client', 'server'].map((side) => `"${side}Version": {\n"gitVersion": "v1.30.3"`).join('\n');
const KNOWS_VERSIONS = `case $1 in config) echo 'nowhere||none' ;; version) echo '${VERSIONS}' ;; *) exit 1 ;; esac`;

/** With a shell script for kubectl, so that no cluster is ever reached. */
function run(script: string, args: string[], env = {}, kubectl = KNOWS_VERSIONS) {
  const bin = mkdtempSync(join(scratch, 'bin-'));
  writeFileSync(join(bin, 'kubectl'), `#!/bin/sh\n${kubectl}\n`, { mode: 0o755 });
  const PATH = `${bin}:${process.env.PATH}`;
  return spawnSync('bash', [script, ...args], { cwd: '/', env: { PATH, ...env }, encoding: 'utf8' });
}

test.each(['install.sh', 'uninstall.sh'])("%s keeps the reader's preferences from kubectl", (script) => {
  const { stderr } = run(join(folder, script), [], { KUBERC: '/home/a/kuberc' }, 'echo "reads $KUBERC" >&2; exit 1');
  expect(stderr).toContain('reads off');
});

const text = fc.string({
  unit: fc.oneof(fc.constantFrom(...'$\\/{}\'"`~!\n\t '), fc.string({ unit: 'grapheme', maxLength: 1 })),
});

test('bash reads any quoted text back as it was', () => {
  const texts = fc.sample(text, { seed: 4, numRuns: 500 }).filter((it) => !it.includes('\0'));
  const input = `printf '%s\\0' ${texts.map(quote).join(' ')}`;
  expect(spawnSync('bash', { input, encoding: 'utf8' }).stdout.split('\0').slice(0, -1)).toEqual(texts);
  expect(input.match(SUBSTITUTED)).toBeNull();
});

test('any embedded JSON is one line that parses back and that substitution leaves alone', () => {
  fc.assert(
    fc.property(text, (value) => {
      const row = jsonRow({ [value]: value });
      expect(JSON.parse(row)).toEqual({ [value]: value });
      expect(row).toMatch(/^[ -~]*$/);
      expect(row.match(SUBSTITUTED)).toBeNull();
    }),
    { seed: 4 },
  );
});

test("the shell reads any text of a table back as it was, and substitution leaves the table's file alone", () => {
  const rows = fc
    .sample(text, { seed: 4, numRuns: 500 })
    .map((it) => `row ${it.toWellFormed().replace(/[\n\0]/g, '')}`);
  const table = tableFile({ name: 'sample', about: 'Any\ntext', rows });
  expect(String(table.content).match(SUBSTITUTED)).toBeNull();
  const cwd = join(scratch, 'tables');
  replaceFolder(cwd, [...bundle.files, table]);
  const input = '. installer/tables.sh; create_tables; cat sample';
  const env = { PATH: process.env.PATH, LC_ALL: 'C' };
  expect(spawnSync('bash', { input, cwd, env, encoding: 'utf8' }).stdout).toBe(`${rows.join('\n')}\n`);
});

test('the password is the only thing in a bundle that a marketplace substitutes', () => {
  const substituted = ({ files }: { files: BundleFile[] }) =>
    files.flatMap(
      ({ path, content }) =>
        String(content)
          .match(SUBSTITUTED)
          ?.map((it) => `${path} ${it}`) ?? [],
    );
  expect(substituted(bundle)).toEqual(['install.sh ${']);
  expect(textIn(bundle, 'install.sh')).toContain(`\n\${${PASSWORD_VARIABLE}}\n`);
  expect(substituted(smallBundle('plain', []))).toEqual([]);
});

test('--dry-run prints every file and wait in order, without a cluster', () => {
  const { status, stdout } = run(join(folder, 'install.sh'), ['--dry-run']);
  expect(status).toBe(0);
  expect(stdout.match(/\S+\.yaml/g)).toEqual(bundle.plan.files.map(({ name }) => name));
  expect(stdout).toContain('Create Secret/demo/users');
  expect(stdout).toContain('after waiting for the webhook demo.example.com');
});

test('called through a link, the script finds its files', () => {
  mkdirSync(join(scratch, 'links'));
  symlinkSync('../bundle/install.sh', join(scratch, 'links/install'));
  expect(run(join(scratch, 'links/install'), []).stderr).toContain(PAST_THE_FILES);
});

test('line ends that a checkout has changed do not count as damage', () => {
  const copy = join(scratch, 'crlf');
  const converted = ({ path, content }: BundleFile) =>
    String(content).replaceAll('\n', path === 'install.sh' ? '\n' : '\r\n');
  replaceFolder(
    copy,
    bundle.files.map((file) => ({ ...file, content: converted(file) })),
  );
  expect(run(join(copy, 'install.sh'), []).stderr).toContain(PAST_THE_FILES);
});

test.each(['install.sh', 'uninstall.sh'])('%s fails and does nothing when it is cut short', (name) => {
  const input = textIn(bundle, name).replace(/}\n$/, '');
  const result = spawnSync('bash', ['-s', '--', '--help'], { input, cwd: folder, encoding: 'utf8' });
  expect(result).toMatchObject({ status: 2, stdout: '' });
});

describe.each([
  'installer/main.sh',
  'installer/awk/rows.awk',
  'plan/objects',
  'plan/checksums',
  'manifests/10-app.yaml',
])('%s', (file) => {
  test.each([
    ['edited', (path: string) => writeFileSync(path, '\necho ran\n', { flag: 'a' }), 'is cut short, was edited'],
    ['missing', rmSync, 'is missing'],
  ])('is refused when %s, before any of the library runs', (_, damage, message) => {
    const copy = mkdtempSync(join(scratch, 'damaged-'));
    replaceFolder(copy, bundle.files);
    damage(join(copy, file));
    const stderr = expect.stringContaining(`${join(copy, file)} ${message}`);
    expect(run(join(copy, 'install.sh'), [])).toMatchObject({ status: 1, stdout: '', stderr });
  });
});

test('a copy of the script passes over the bundle of another, and says where it looked if there is none', () => {
  const other = join(scratch, 'other');
  replaceFolder(other, smallBundle('other', []).files);
  const alone = mkdtempSync(join(scratch, 'alone-'));
  for (const place of [other, alone]) writeFileSync(join(place, 'copy.sh'), textIn(bundle, 'install.sh'));
  const from = (cwd: string, place: string) =>
    spawnSync('bash', [join(place, 'copy.sh'), '--dry-run'], { cwd, encoding: 'utf8' });

  expect(from(folder, other).stdout).toContain('Plan for demo');
  expect(from(alone, other).stderr).toContain('plan/checksums is cut short, was edited, or is from another bundle');
  expect(from(alone, alone).stderr).toContain(`neither beside this script, nor in ${alone} or its kubeflow/`);
});

test('the committed scripts each work as one argument of a command', () => {
  const cwd = join(__dirname, '../../dist');
  for (const name of ['install.sh', 'uninstall.sh']) {
    const { stdout } = spawnSync('bash', ['-c', readFileSync(join(cwd, name), 'utf8'), name, '--help'], { cwd });
    expect(String(stdout)).toContain(`Usage: ${name}`);
  }
});

test.each(['a-first', 'z-last'])('one more profile, %s, changes only lines that name it or hold a checksum', (name) => {
  const profile = (name: string) => ({ name, owner: 'user@example.com', contributors: [{ email: 'bo@example.com' }] });
  const [before, after] = [['middle'], ['middle', name]].map((names) =>
    bundleOf({ platform: 'civo', profiles: names.map(profile) }),
  );
  const rest = ({ files }: { files: BundleFile[] }) =>
    files
      .filter(({ path }) => !path.startsWith('manifests/'))
      .map(({ path, content }) => [path, ...String(content).split('\n')])
      .map((lines) => lines.filter((line) => !line.includes(name)))
      .map((lines) => lines.map((line) => line.replace(/\b[0-9a-f]{12,64}\b/, 'CHECKSUM')));
  expect(rowsIn(after, 'objects').join()).toContain(`/Profile//${name}`);
  expect(rest(after)).toEqual(rest(before));
  expect(textIn(after, 'uninstall.sh')).toBe(textIn(before, 'uninstall.sh'));
});

describe('the library', () => {
  const library = bundle.files.filter(({ path }) => path.startsWith('installer/'));
  const shell = bundle.files.flatMap(({ path, content }) => (path.endsWith('.sh') ? String(content) : [])).join('\n');

  test('is in the bundle as it is written', () => {
    expect(library.length).toBeGreaterThan(50);
    for (const { path, content } of library)
      expect(content).toBe(readFileSync(join(__dirname, '../../synth', path.replace('/', '/library/')), 'utf8'));
  });

  test('has just the programs and templates that its shell code names', () => {
    const named = new Set(shell.replace(/^ *#.*/gm, '').match(/[\w-]+\.(awk|gotmpl)/g));
    const files = library.flatMap(({ path }) => /[\w-]+\.(awk|gotmpl)$/.exec(path)?.[0] ?? []);
    expect([...named].sort()).toEqual(files.sort());
  });

  test('has no program or template of more than two lines in a string', () => {
    const quoted = shell.match(/(\b(awk|rows)\b[^'\n]* |go-template=)'[^']*'|'go-template=[^']*'/g)!;
    expect(quoted.length).toBeGreaterThan(50);
    expect(quoted.filter((it) => it.replace(/^[^']*'\s*|\s*'$/g, '').split('\n').length > 2)).toEqual([]);
  });
});

test("the bundle's README names all that stands beside it, and nothing else", () => {
  const gitops = { tool: 'flux', repository: 'https://git.example.com/ml.git' } as const;
  for (const it of [bundle, bundleOf({ ...core, platform: 'civo', gitops })]) {
    const table = textIn(it, 'README.md').match(/^\| `.*/gm)!;
    const named = table.join().match(/(?<=`)[\w.]+\/?(?=`)/g);
    const present = it.files.map(({ path }) => path.replace(/\/.*/, '/')).filter((name) => name !== 'README.md');
    expect(new Set(named)).toEqual(new Set(present));
  }
});

test.each([
  '--diff --status',
  '--secrets-only --diff',
  '--status --dry-run',
  '--renew a --diff',
  '--diff --renew=a',
  '--renew a --renew b',
  '--backup --restore a',
  '--restore a --backup',
])('install.sh refuses %s', (args) => {
  expect(run(join(folder, 'install.sh'), args.split(' '))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cannot go with'),
  });
});

test.each(['--renew', '--renew=', '--renew --yes', '--renew a --no-wait'])('install.sh cannot use %s', (args) => {
  expect(run(join(folder, 'install.sh'), args.split(' '))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('takes a Secret or a user'),
  });
});

describe.each(['install.sh', 'uninstall.sh'])('%s', (name) => {
  test('explains its flags', () => {
    expect(run(join(folder, name), ['--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('--timeout'),
    });
  });

  test.each([
    '--force',
    '--timeout',
    '--timeout soon',
    '--timeout=0',
    '--timeout -1',
    '--context',
    '--context --dry-run',
  ])('refuses %s', (args) => {
    expect(run(join(folder, name), args.split(' '))).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('Try --help'),
    });
  });
});

test('a password may have 72 bytes and no more', () => {
  const attempt = (password: string) =>
    run(join(folder, 'install.sh'), ['--dry-run'], { [PASSWORD_VARIABLE]: password });
  expect(attempt('é'.repeat(36)).status).toBe(0);
  expect(attempt(`${'é'.repeat(36)}x`)).toMatchObject({ status: 2, stderr: expect.stringContaining('72 bytes') });
});

test('the injector must be seen to change a pod, once for all the files that wait for it', () => {
  const meshed = [namespace('mesh', MESH), workload('mesh/a'), workload('mesh/b')];
  expect(rowsIn(smallBundle('istio', [...injector(), ...meshed]), 'probes')).toEqual([
    expect.stringMatching(/^\S+ mutated 1\/1 /),
  ]);
});

test('a claim asks for no StorageClass that the bundle brings, nor for one when it opts out', () => {
  const own = object('storage.k8s.io/v1/StorageClass', 'own');
  const claims = [claim('disks/a', 'own'), claim('disks/b', ''), claim('disks/c', 'theirs')];
  expect(rowsIn(smallBundle('disks', [own, ...claims]), 'needed-storage')).toEqual([
    '/PersistentVolumeClaim/disks/c theirs',
  ]);
});

test('a Secret that the bundle has delivered is neither demanded nor made, and its reader is not ready without it', () => {
  const containers = [{ name: 'main', image: 'example.com/main:1', envFrom: [{ secretRef: { name: 'theirs' } }] }];
  const sealed = ['theirs', 'users'].map((name) => object('bitnami.com/v1alpha1/SealedSecret', `vault/${name}`));
  const merged = object('external-secrets.io/v1/ExternalSecret', 'vault/merged', {
    spec: { target: { creationPolicy: 'Merge' } },
  });
  const vault = smallBundle('vault', [...sealed, merged, workload('vault/server', { containers })], {
    externals: ['theirs', 'merged'].map((name) => ({
      ref: secretRef('vault', name),
      purpose: name,
      suppliedBy: 'user',
    })),
    credentials: [{ component: 'app', namespace: 'vault', name: 'users', keys: { a: { random: 'a' } } }],
  });
  expect(rowsIn(vault, 'credentials')).toEqual([]);
  expect(rowsIn(vault, 'needed-objects')).toEqual([expect.stringMatching(/^\/Secret\/vault\/merged /)]);
  expect(rowsIn(vault, 'facts')).toContain('/Secret/vault/theirs exists last');
});

test('of two Secrets with a common value, the bundle must deliver both or neither', () => {
  const names = ['server', 'client'];
  const credentials = names.map((name) => ({
    component: 'app',
    namespace: 'vault',
    name,
    keys: { a: { random: 'a' } },
  }));
  const sealed = names.map((name) => object('bitnami.com/v1alpha1/SealedSecret', `vault/${name}`));
  expect(rowsIn(smallBundle('vault', sealed, { credentials }), 'credentials')).toEqual([]);
  expect(() => smallBundle('vault', sealed.slice(0, 1), { credentials })).toThrow(
    /delivers Secret\/vault\/server, whose key a must equal the key a of Secret\/vault\/client/,
  );
});

test('without a context, as in a pod, kubectl gets no flag that would make it ignore the ServiceAccount', () => {
  const kubectl = `[ $1 = config ] && echo 'error: current-context must exist in order to minify' >&2 || echo "[$*]" >&2; exit 1`;
  const { stdout, stderr } = run(
    join(folder, 'install.sh'),
    [],
    { KUBERNETES_SERVICE_HOST: 'in.example.com' },
    kubectl,
  );
  expect(stdout).toContain('Installing demo with no context, at in.example.com');
  expect(stderr).toContain('[version -o json]');
});

test('a pod policy that could not be seen at work is an error, not a skipped wait', () => {
  const type = 'admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy';
  const policy = object(type, 'pods', { spec: { matchConstraints: { resourceRules: [{ resources: ['pods'] }] } } });
  const matchResources = { namespaceSelector: { matchLabels: MESH } };
  const binding = object(`${type}Binding`, 'pods', {
    spec: { policyName: 'pods', validationActions: ['Deny'], matchResources },
  });
  const later = configMap('guard/later');
  const build = (...more: object[]) => smallBundle('guard', [policy, binding, later, ...more], {}, [[later, binding]]);

  expect(() => build()).toThrow(BundleError);
  expect(rowsIn(build(namespace('mesh', MESH)), 'probes')).toEqual([
    expect.stringMatching(/^\S+ refused pods .*"namespace":"mesh".*"privileged":true/),
  ]);
});
