import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import manifest from '../../package.json';
import { installPacked } from '../support/packed';

const root = join(__dirname, '../..');
const folder = mkdtempSync(join(tmpdir(), 'package-'));
const installed = join(folder, 'node_modules', manifest.name);

const node = (...args: string[]) => spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
const command = (...args: string[]) => node(join(installed, manifest.bin['kubeflow-cdk8s']), ...args);
const tsc = (...args: string[]) =>
  node(require.resolve('typescript/bin/tsc'), '--strict', '--skipLibCheck', '--module', 'node20', ...args);

beforeAll(() => installPacked(folder), 600_000);

afterAll(() => rmSync(folder, { recursive: true }));

test('the command writes a bundle with no settings file', () => {
  expect(command('synth', '--out', 'bundle')).toMatchObject({ status: 0, stdout: '' });
  expect(readdirSync(join(folder, 'bundle'))).toEqual([
    'README.md',
    'images.txt',
    'install.sh',
    'installer',
    'kustomization.yaml',
    'manifests',
    'plan',
    'uninstall.sh',
  ]);
});

test('with the committed settings it writes the bytes of dist/, in any locale', () => {
  const env = { ...process.env, LC_ALL: 'tr_TR.UTF-8', TZ: 'Asia/Tokyo' };
  const args = ['synth', '--config', join(root, 'kubeflow.config.yaml'), '--out', 'civo'];
  execFileSync(join(installed, manifest.bin['kubeflow-cdk8s']), args, { cwd: folder, env, stdio: 'pipe' });
  expect(spawnSync('diff', ['-rq', join(root, 'dist'), join(folder, 'civo')], { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '',
  });
});

test('bad settings give exit 2 with file and line, and leave the earlier bundle', () => {
  command('synth', '--out', 'kept');
  writeFileSync(join(folder, 'bad.yaml'), 'components:\n  piplines: false\n');
  const { status, stderr } = command('synth', '--config', 'bad.yaml', '--out', 'kept');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^bad\.yaml:2: .*Did you mean pipelines\?\n$/)]);
  expect(readdirSync(join(folder, 'kept'))).toContain('install.sh');
});

test.each(['init', 'synth', 'check', 'stage', 'diff', 'publish'])(
  '%s has help with an example, and refuses an unknown flag',
  (name) => {
    expect(command(name, '--help')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(new RegExp(`Examples?:\\n.*kubeflow-cdk8s ${name}`, 's')),
    });
    expect(command(name, '--frobnicate')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.not.stringContaining('    at '),
    });
  },
);

test('it prints its version, and names the commands when given none that it has', () => {
  expect(command('--version').stdout).toBe(`${manifest.version}\n`);
  expect(command('constructor')).toMatchObject({ status: 2, stderr: expect.stringContaining('synth, check') });
});

test('importing the library prints and writes nothing, from CommonJS and from a module', () => {
  const before = readdirSync(folder);
  expect(node('--eval', "require('kubeflow-cdk8s')")).toMatchObject({ status: 0, stdout: '', stderr: '' });
  const imports = "import { Kubeflow, Pipelines, InferenceService, TrainJob } from 'kubeflow-cdk8s'";
  expect(node('--input-type=module', '--eval', imports)).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(folder)).toEqual(before);
});

test('the library needs no ES module, which Jest and Node before 20.19 cannot require', () => {
  const result = node('--no-experimental-require-module', '--eval', "require('kubeflow-cdk8s')");
  expect(result).toMatchObject({ status: 0, stderr: '' });
});

test.each(['package.json', 'kubeflow.config.schema.json'])('%s can be imported', (file) => {
  const { stdout } = node('--print', `JSON.stringify(require('kubeflow-cdk8s/${file}'))`);
  expect(JSON.parse(stdout)).toEqual(JSON.parse(readFileSync(join(root, file), 'utf8')));
});

test('an inner file can be neither imported nor compiled against', () => {
  const inner = 'kubeflow-cdk8s/lib/config/index.js';
  expect(existsSync(join(folder, 'node_modules', inner))).toBe(true);
  expect(node('--eval', `require('${inner}')`).stderr).toContain('ERR_PACKAGE_PATH_NOT_EXPORTED');
  writeFileSync(join(folder, 'inner.ts'), `export * from '${inner}';`);
  expect(tsc('--noEmit', 'inner.ts').stdout).toContain(`Cannot find module '${inner}'`);
});

test('the package has the changelog, the manual and the examples', () => {
  expect(readFileSync(join(installed, 'CHANGELOG.md'), 'utf8')).toContain(manifest.version);
  for (const name of ['docs', 'examples']) {
    expect(readdirSync(join(installed, name))).toEqual(readdirSync(join(root, name)));
  }
});

test('init and synth give a bundle, and the settings name a schema and a page that exist', () => {
  const file = join(folder, 'kubeflow.config.yaml');
  expect(command('init')).toMatchObject({ status: 0, stdout: '' });
  const paths = readFileSync(file, 'utf8').match(/(?<=[= ])node_modules\S+/g)!;
  const synthesis = command('synth', '--out', 'first');
  rmSync(file);
  expect(paths.map((path) => existsSync(join(folder, path)))).toEqual([true, true]);
  expect(synthesis).toMatchObject({ status: 0, stderr: expect.stringContaining('To install: bash first/install.sh') });
});

test("a user's own app compiles, and its Notebook is ordered after the Profile", () => {
  cpSync(join(root, 'examples/own-app/main.ts'), join(folder, 'main.ts'));
  expect(tsc('main.ts')).toMatchObject({ status: 0, stdout: '' });
  expect(node('main.js')).toMatchObject({ status: 0, stderr: '' });

  const manifests = join(folder, 'dist/manifests');
  const fileWith = (kind: string) =>
    readdirSync(manifests).find((name) => readFileSync(join(manifests, name), 'utf8').includes(`\nkind: ${kind}\n`))!;
  expect(fileWith('Notebook')).toMatch(/^\d\d-team-a\.yaml$/);
  expect(parseInt(fileWith('Notebook'))).toBeGreaterThan(parseInt(fileWith('Profile')));
});

test('a misspelled field in that app does not compile', () => {
  const source = readFileSync(join(root, 'examples/own-app/main.ts'), 'utf8');
  writeFileSync(join(folder, 'typo.ts'), source.replace('serviceAccountName', 'serviceAcountName'));
  expect(tsc('--noEmit', 'typo.ts').stdout).toContain("'serviceAcountName' does not exist");
});

describe("the example of a component of one's own", () => {
  beforeAll(() => cpSync(join(root, 'examples/own-component'), join(folder, 'own'), { recursive: true }));

  test('compiles, and its server is in the bundle, behind the gateway and in the menu', () => {
    expect(tsc('own/main.ts')).toMatchObject({ status: 0, stdout: '' });
    rmSync(join(folder, 'dist'), { recursive: true, force: true });
    expect(node('own/main.js')).toMatchObject({ status: 0, stderr: '' });

    const manifests = join(folder, 'dist/manifests');
    const textOf = (name: string) =>
      readFileSync(
        join(
          manifests,
          readdirSync(manifests).find((file) => file.endsWith(`-${name}.yaml`))!,
        ),
        'utf8',
      );
    expect(
      textOf('handbook')
        .match(/(?<=^kind: )\w+/gm)
        ?.sort()
        .join(' '),
    ).toBe('AuthorizationPolicy ConfigMap Deployment NetworkPolicy Service VirtualService');
    expect(textOf('dashboard')).toContain('"link": "/handbook/"');
  });

  test('does not compile with a misspelled workload', () => {
    const source = readFileSync(join(folder, 'own/main.ts'), 'utf8');
    writeFileSync(join(folder, 'own/typo.ts'), source.replace('ml-pipeline', 'ml-pipelin'));
    expect(tsc('--noEmit', 'own/typo.ts').stdout).toMatch(/"ml-pipelin"' is not assignable/);
  });
});
