import { execFileSync } from 'node:child_process';
import fs, {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { publishCommand } from '../../cli/publish';
import { brokenRules } from '../../marketplace/rules';
import { smallBundle } from '../installer/sources';
import { configMap } from '../plan/objects';
import { bundleOf } from '../support/bundle';
import { core } from '../support/core';

const civo = bundleOf({ ...core, platform: 'civo' }).files;
const small = smallBundle('small', [configMap('small/settings')]).files;
const listing = [
  ...small,
  ...civo.filter(({ path }) => ['manifest.yaml', 'logo.png', 'post_install.md'].includes(path)),
];
const original = (name: string) => Buffer.from(listing.find(({ path }) => path === name)!.content);

let top: string, from: string, checkout: string, printed: string[];
const git = (...args: string[]) => execFileSync('git', ['-C', checkout, ...args], { encoding: 'utf8' }).trim();
const run = (...flags: string[]) => publishCommand.run([checkout, '--from', from, ...flags]);

function write(path: string, content: string | Uint8Array, executable = false) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode: executable ? 0o755 : 0o644 });
}

beforeEach(() => {
  top = mkdtempSync(join(tmpdir(), 'publish-'));
  [from, checkout, printed] = [join(top, 'bundle'), join(top, 'market place'), []];
  for (const { path, content, executable } of listing) write(join(from, path), content, executable);
  for (const path of ['kubeflow/manifest.yaml', 'kubeflow/old/stale.yaml', 'redis/manifest.yaml'])
    write(join(checkout, path), 'name: old\n');
  git('init', '--quiet');
  git('config', 'user.name', 'Test');
  git('config', 'user.email', 'test@example.com');
  git('add', '.');
  git('commit', '--quiet', '--message', 'Start');
  jest.spyOn(console, 'log').mockImplementation((line) => printed.push(line));
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  jest.spyOn(console, 'error').mockImplementation(() => {});
});

afterEach(() => {
  jest.restoreAllMocks();
  rmSync(top, { recursive: true });
});

test('publishing copies the bundle and removes stale files', () => {
  expect(run()).toBe(0);
  expect(printed).toEqual(
    expect.arrayContaining([
      'add kubeflow/install.sh',
      'change kubeflow/manifest.yaml',
      'remove kubeflow/old/stale.yaml',
    ]),
  );
  expect(existsSync(join(checkout, 'kubeflow/old'))).toBe(false);
  expect(readFileSync(join(checkout, 'kubeflow/logo.png'))).toEqual(original('logo.png'));
  expect(statSync(join(checkout, 'kubeflow/install.sh')).mode & 0o100).toBeTruthy();
});

test('--check writes nothing, and exits with 1 until the checkout is up to date', () => {
  expect(run('--check')).toBe(1);
  expect(git('status', '--porcelain')).toBe('');
  run();
  expect(run('--check')).toBe(0);
});

test('--commit commits kubeflow/ alone, and only once', () => {
  write(join(checkout, 'redis/manifest.yaml'), 'name: edited\n');
  git('add', 'redis');
  run('--commit');
  run('--commit');
  expect(git('log', '--format=%s')).toBe('Update Kubeflow to 26.03.1\nStart');
  expect(git('status', '--porcelain')).toBe('M  redis/manifest.yaml');
});

test('a bundle that breaks a rule is not published', () => {
  rmSync(join(from, 'uninstall.sh'));
  expect(run).toThrow(/uninstall\.sh: is missing/);
  expect(git('status', '--porcelain')).toBe('');
});

test.each([
  ['lacks a manifest', () => rmSync(join(from, 'manifests/10-app.yaml')), /10-app\.yaml: is missing/],
  ['lacks its kustomization', () => rmSync(join(from, 'kustomization.yaml')), /kustomization\.yaml: is missing/],
  [
    'has a manifest cut short',
    () => truncateSync(join(from, 'manifests/10-app.yaml'), 130),
    /10-app\.yaml: is cut short/,
  ],
  ['has a script cut short', () => truncateSync(join(from, 'uninstall.sh'), 5000), /uninstall\.sh: is cut short/],
  ['has an edited table', () => write(join(from, 'plan/objects'), ''), /plan\/objects: is cut short, or was edited/],
  ['has edited checksums', () => write(join(from, 'plan/checksums'), ''), /checksums: is cut short, or was edited/],
  ['holds a .env', () => write(join(from, '.env'), 'TOKEN=x'), /\.env: is no part of a bundle/],
  [
    "holds someone's manifest",
    () => write(join(from, 'manifests/50-secret.yaml'), 'a: b'),
    /50-secret\.yaml: is no part/,
  ],
])('a bundle that %s is not published', (_, damage, message) => {
  damage();
  expect(() => run('--commit')).toThrow(message);
  expect([git('status', '--porcelain'), git('log', '--format=%s')]).toEqual(['', 'Start']);
});

test('the committed bundle breaks no rule', () => {
  from = join(__dirname, '../../dist');
  expect(run('--check')).toBe(1);
});

test('the listing keeps its logo and its maintainer', () => {
  write(join(checkout, 'kubeflow/logo.png'), 'their logo');
  write(join(checkout, 'kubeflow/manifest.yaml'), 'name: old\nmaintainer: "@someone"\n');
  git('commit', '--all', '--message', 'Name the maintainer');
  run();
  expect(readFileSync(join(checkout, 'kubeflow/logo.png'), 'utf8')).toBe('their logo');
  expect(readFileSync(join(checkout, 'kubeflow/manifest.yaml'), 'utf8')).toBe(
    manifest(/^maintainer:.*/m, 'maintainer: "@someone"'),
  );
  expect(run('--check')).toBe(0);
});

test('a maintainer whom the marketplace could not reach gets a warning, until --maintainer names one', () => {
  run('--commit');
  expect(console.warn).toHaveBeenCalledWith(expect.stringContaining('Name yourself with --maintainer'));
  expect(() => run('--maintainer', 'Somebody')).toThrow('an e-mail address, or a Twitter handle');
  run('--maintainer', 'ada@example.com');
  expect(console.warn).toHaveBeenCalledTimes(1);
  expect(readFileSync(join(checkout, 'kubeflow/manifest.yaml'), 'utf8')).toContain(
    'version: "26.03.1"\nmaintainer: ada@example.com\n',
  );
});

test.each([
  ['the listing as it was', () => {}],
  ['no new listing', () => git('rm', '-r', '--quiet', 'kubeflow')],
])('a full disk is named, and leaves %s', (_, prepare) => {
  prepare();
  const state = () => [git('status', '--porcelain'), fs.readdirSync(checkout)];
  const [before, real] = [state(), fs.writeFileSync];
  jest.spyOn(fs, 'writeFileSync').mockImplementation((file, ...rest) => {
    if (String(file).endsWith('logo.png')) throw new Error('ENOSPC: no space left on device, write');
    real(file, ...rest);
  });
  expect(run).toThrow(/Cannot write .*kubeflow: ENOSPC: no space left/);
  expect(state()).toEqual(before);
});

test('the old listing comes back when the new one cannot take its place', () => {
  const rename = fs.renameSync;
  jest
    .spyOn(fs, 'renameSync')
    .mockImplementationOnce(rename)
    .mockImplementationOnce(() => {
      throw new Error('EIO');
    });
  expect(run).toThrow(/Cannot write .*kubeflow: EIO/);
  expect(git('status', '--porcelain')).toBe('');
});

test('the release opens a draft, which leaves the notice, the test and the licence for its owner to tick', () => {
  const read = (path: string) => readFileSync(join(__dirname, '../../.github', path), 'utf8');
  expect(read('workflows/release.yml')).toMatch(/marketplace-pull-request\.md[^]*gh pr create --draft/);
  expect(read('marketplace-pull-request.md').match(/^- \[.*/gm)).toEqual(
    ['maintainer', 'screenshot', 'MIT License'].map((word) => expect.stringMatching(`^- \\[ \\] .*${word}`)),
  );
});

test('a bundle for another platform is refused', () => {
  rmSync(join(from, 'manifest.yaml'));
  expect(run).toThrow(/platform: civo/);
});

test('a link out of kubeflow/ is not followed', () => {
  rmSync(join(checkout, 'kubeflow'), { recursive: true });
  symlinkSync(join(checkout, 'redis'), join(checkout, 'kubeflow'));
  expect(run).toThrow(/symbolic link/);
  expect(git('status', '--porcelain', 'redis')).toBe('');
});

test("someone's own folder named kubeflow is left alone", () => {
  checkout = join(top, 'home');
  write(join(checkout, 'kubeflow/thesis.txt'), 'work');
  write(join(checkout, 'app/manifest.yaml'), 'x');
  expect(run).toThrow(/would be lost/);
  expect(existsSync(join(checkout, 'kubeflow/thesis.txt'))).toBe(true);
});

test.each([
  ['an edit', 'kubeflow/old/stale.yaml', () => {}],
  ['a staged edit', 'kubeflow/old/stale.yaml', () => git('add', '.')],
  ['a new file', 'kubeflow/Entwürfe/a b.md', () => {}],
  ['an ignored file', 'kubeflow/draft.md', () => write(join(checkout, '.gitignore'), '*.md')],
])('%s that is in no commit stops it, and stays', (_, path, then) => {
  write(join(checkout, path), 'work');
  then();
  expect(run).toThrow(`git has no copy of ${path}, which would be lost. Commit`);
  expect(readFileSync(join(checkout, path), 'utf8')).toBe('work');
});

const manifest = (pattern: RegExp, line: string) => original('manifest.yaml').toString().replace(pattern, line);
const wideLogo = Buffer.from(original('logo.png'));
wideLogo.writeUInt32BE(600, 16);

test.each([
  ['manifest.yaml', manifest(/^version:.*/m, 'version: 26.03'), /version must be text/],
  ['manifest.yaml', manifest(/^description:.*/m, 'description: The best one'), /may not say "best"/],
  ['manifest.yaml', manifest(/^description:.*/m, `description: ${'a'.repeat(161)}`), /at most 160/],
  ['manifest.yaml', manifest(/^category:.*/m, 'category: fun'), /category/],
  ['manifest.yaml', manifest(/loadbalancer/, 'volume'), /required_services/],
  ['logo.png', wideLogo, /600 by 256/],
  ['logo.png', Buffer.concat([original('logo.png'), Buffer.alloc(20_000)]), /20 KB/],
  ['logo.png', '<svg/>', /PNG/],
  ['install.sh', 'true\nkubectl apply -f https://example.com/all.yaml', /install\.sh:2: .*download/],
  ['install.sh', 'echo ${OTHER}', /install\.sh:1: .*\$\{OTHER\}/],
  ['uninstall.sh', 'echo ${KUBEFLOW_PASSWORD}', /uninstall\.sh:1: .*substitution/],
  ['manifests/a.yaml', 'a: 1\n---\nb: &x 1\nc: *x', /a\.yaml:3: anchors.*a\.yaml:4: aliases/s],
  ['manifests/a.yaml', 'a: 1\na: 2', /a\.yaml:2: the key "a" is there twice/],
  ['manifests/a.yaml', 'a: 1\nb: [', /a\.yaml:2: .*not closed/],
  ['manifests/a.yaml', 'since: 2026-03-01', /a\.yaml:1: a date/],
])('a broken rule is named: %s, case %#', (path, content, message) => {
  const app = new Map(
    [...listing, { path, content }].map((file) => [
      file.path,
      { content: Buffer.from(file.content), executable: false },
    ]),
  );
  expect(brokenRules(app).join('\n')).toMatch(message);
});
