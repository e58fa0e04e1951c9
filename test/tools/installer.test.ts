import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { jobScript } from '../../synth/installer/scripts';
import { PASSWORD_VARIABLE } from '../../synth/model/source';
import { smallBundle, textIn } from '../installer/sources';
import { bundleOf } from '../support/bundle';

const AWKWARD = "o'brien $(x) `y` ${Z} $$ \\\\ \\/ “é” ~/";
const civo = bundleOf({ platform: 'civo' });
const library = (...path: string[]) => join(__dirname, '../../synth/installer/library', ...path);

function complaints(command: string, args: string[], input = '') {
  const { status, stdout, stderr } = spawnSync(command, args, { input, encoding: 'utf8' });
  return status === 0 ? '' : `${status} ${stdout}${stderr}`;
}

test('shellcheck has nothing to say of install.sh with its library, or of the other scripts', () => {
  const shell = civo.files.filter(({ path }) => /^installer\/.*\.sh$/.test(path)).map(({ content }) => content);
  const whole = textIn(civo, 'install.sh').replace(/^for file in installer[^]*?^done$/m, () => shell.join('\n'));
  expect(whole).toContain('\nmain() {');
  for (const script of [whole, String(jobScript().content), textIn(civo, 'uninstall.sh')])
    expect(complaints('shellcheck', ['-'], script)).toBe('');
});

test.each(readdirSync(library('awk')).filter((name) => name !== 'rows.awk'))('%s is plain POSIX awk', (name) => {
  const files = ['rows.awk', name].flatMap((file) => ['-f', library('awk', file)]);
  const { status, stderr } = spawnSync('gawk', ['--posix', '--lint', '--source=BEGIN { exit } END { exit }', ...files]);
  // No program calls every function, and a parameter may have the name of a program's variable.
  const findings = String(stderr)
    .split('\n')
    .filter((line) => line && !/never called|shadow/.test(line));
  expect({ status, findings }).toEqual({ status: 0, findings: [] });
});

test.each(readdirSync(library('templates')))('kubectl can run %s', (name) => {
  const input = JSON.stringify({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' }, data: {} });
  const output = `go-template-file=${library('templates', name)}`;
  expect(complaints('kubectl', ['label', '--local', '-f', '-', 'a=b', '-o', output], input)).toBe('');
});

test.each([
  ['civo', civo],
  [
    'awkward text',
    smallBundle('odd', [], { requirements: [{ type: 'kubelet', text: AWKWARD, present: true, advice: AWKWARD }] }),
  ],
])('flux envsubst changes only the password in the installer for %s', (_, { files }) => {
  const env = { ...process.env, [PASSWORD_VARIABLE]: 'chosen' };
  const own = files.filter(({ path }) => /^(installer\/|plan\/|README)|\.sh$/.test(path));
  const input = own.map(({ content }) => content).join('');
  const { stdout } = spawnSync('flux', ['envsubst'], { input, env, encoding: 'utf8' });
  expect(stdout).toContain('# Every object of the bundle');
  expect(stdout).toBe(input.replace(`\${${PASSWORD_VARIABLE}}`, 'chosen'));
});
