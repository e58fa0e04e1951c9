// `verify` as a process, against a mock that speaks TLS.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Authority } from '../cluster/harness/authority';
import { cli } from '../support/cli';
import { ACCOUNT, type Fault, MockKubeflow, TOKEN } from '../verify/mock';

const folder = mkdtempSync(join(tmpdir(), 'verify-'));
const authority = new Authority(folder);
const certificate = authority.issue('127.0.0.1');
afterAll(() => rmSync(folder, { recursive: true }));

let child: ChildProcess;

async function verify(flags: string[], env = {}, fault?: Fault) {
  const mock = new MockKubeflow(fault, certificate);
  const url = `https://127.0.0.1:${await mock.listen()}/`;
  const user = 'KUBEFLOW_TOKEN' in env ? [] : ['--user', ACCOUNT.user];
  child = spawn(
    process.execPath,
    ['-r', '@swc-node/register', 'cli/main.ts', 'verify', '--url', url, ...user, ...flags],
    {
      cwd: join(__dirname, '../..'),
      env: { ...process.env, KUBEFLOW_PASSWORD: ACCOUNT.password, ...env },
    },
  );
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout!),
    text(child.stderr!),
    once(child, 'close'),
  ]);
  mock.close();
  return { status, stdout, stderr, mock };
}

test('a certificate of an unknown authority stops it before any request', async () => {
  const { status, stdout, mock } = await verify([]);
  expect(stdout).toMatch(/^FAIL .*NODE_EXTRA_CA_CERTS, or pass --insecure.\n$/);
  expect([status, mock.requests]).toEqual([1, []]);
});

test.each([
  ['--insecure', ['--insecure'], {}],
  ["the authority's file", [], { NODE_EXTRA_CA_CERTS: authority.root.certFile }],
  ['a token that was copied from a header', ['--insecure'], { KUBEFLOW_TOKEN: ` Bearer ${TOKEN}\r\n` }],
])('with %s, a healthy installation exits with 0', async (_, flags, env) => {
  const stdout = expect.stringContaining('ok    A pipeline runs');
  expect(await verify([...flags, '--deep'], env)).toMatchObject({ status: 0, stdout, stderr: '' });
});

test('after Ctrl-C, also twice, it removes the run and exits with 1', async () => {
  const { status, stdout, mock } = await verify(['--insecure', '--deep'], {}, ({ method, url }) => {
    if (!url.pathname.endsWith('/r1')) return undefined;
    child.kill('SIGINT');
    return method === 'GET' ? [200, { run_id: 'r1', experiment_id: 'e1', state: 'RUNNING' }] : undefined;
  });
  expect(stdout).toMatch(/ok {4}The pipeline \S+ is removed\n$/);
  expect([status, mock.leftovers]).toEqual([1, []]);
});

const usable = ['--url', 'https://127.0.0.1:1', '--user', 'ada'];

test.each([
  [['--user', 'ada'], 'secret', '--url must be'],
  [[...usable, '--url', 'localhost:8443'], 'secret', '--url must be'],
  [[...usable, '--url', 'https://ada:secret@127.0.0.1:1'], 'secret', 'cannot hold a user or password'],
  [usable.slice(0, 2), 'secret', '--user must'],
  [usable, '', 'KUBEFLOW_PASSWORD'],
  [[...usable, '--timeout', '5m'], 'secret', 'number of seconds'],
  [[...usable, '--profile', '../a'], 'secret', 'name of its namespace'],
  [[...usable, '--password=secret'], '', 'Unknown option'],
  [[...usable, 'secret'], '', 'takes only flags'],
])('%j exits with 2', (args, KUBEFLOW_PASSWORD, message) => {
  const { status, stdout, stderr } = cli(['verify', ...args], undefined, { KUBEFLOW_PASSWORD });
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(stderr).not.toContain('secret');
});

test('a token of the wrong shape is refused, and not repeated', () => {
  const { status, stderr } = cli(['verify', ...usable.slice(0, 2)], undefined, { KUBEFLOW_TOKEN: 'secret\nmore' });
  expect([status, stderr]).toEqual([2, expect.stringContaining('not a JSON Web Token')]);
  expect(stderr).not.toContain('secret');
});
