/** The programs that prepare a container, run as their pods give them. */
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { bundleOf } from '../support/bundle';

const bundle = bundleOf({
  database: { host: 'db.example.com', secret: 'db', tls: true, katib: false },
  trustedCa: { file: join(__dirname, '../../examples/company-ca.pem') },
});
const folder = mkdtempSync(join(tmpdir(), 'start-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name: string, text: string): string {
  writeFileSync(join(folder, name), text, { mode: 0o755 });
  return join(folder, name);
}

function run([program, ...args]: string[], env: NodeJS.ProcessEnv): string {
  return execFileSync(program!, args, { env: { PATH: process.env.PATH, ...env }, encoding: 'utf8' });
}

describe("KServe's storage initializer", () => {
  const { command } = bundle.get('ClusterStorageContainer/default').spec.container;
  write('certifi.py', `where = lambda: ${JSON.stringify(write('public.crt', 'public'))}`);
  write('cabundle.crt', 'own');
  const env = { PYTHONPATH: folder, TMPDIR: folder, CA_BUNDLE_VOLUME_MOUNT_POINT: folder };
  const shown = (variable: string, more = {}) =>
    run([...command.slice(0, -1), '/bin/sh', '-c', `cat "$${variable}"`], { ...env, ...more });

  test.each(['AWS_CA_BUNDLE', 'REQUESTS_CA_BUNDLE', 'SSL_CERT_FILE'])('finds both authorities in %s', (variable) => {
    expect(shown(variable)).toMatch(/^public\n[^]*own$/);
  });

  test("keeps the file that a model's credentials name", () => {
    expect(shown('AWS_CA_BUNDLE', { AWS_CA_BUNDLE: write('theirs.crt', 'theirs') })).toBe('theirs');
  });
});

test("ML Metadata's configuration holds any password, and asks for TLS", () => {
  const { initContainers } = bundle.get('Deployment/kubeflow/metadata-grpc-deployment').spec.template.spec;
  const password = `a "b" } $c\\d\n${'é'.repeat(20)}`;
  const server = { MYSQL_HOST: 'db.example.com', MYSQL_PORT: '3307', MYSQL_DATABASE: 'metadb' };
  const login = { DBCONFIG_USER: 'kubeflow', DBCONFIG_PASSWORD: password };
  run([...initContainers.at(-1).command.slice(0, -1), folder], { ...server, ...login });

  const text = readFileSync(join(folder, 'server.textproto'), 'utf8');
  const fields = [...text.matchAll(/^ +(\w+): "((?:\\[0-7]{3})*)"$/gm)].map(([, name, escapes]) => {
    const bytes = escapes!.match(/\d+/g)!.map((digits) => parseInt(digits, 8));
    return [name, Buffer.from(bytes).toString()];
  });
  expect(Object.fromEntries(fields)).toEqual({
    host: 'db.example.com',
    database: 'metadb',
    user: 'kubeflow',
    password,
  });
  expect(text).toMatch(/port: 3307\n[^]*ssl_options \{ verify_server_cert: true \}/);
});

describe.each(['ml-pipeline', 'metadata-grpc-deployment'])('%s', (name) => {
  const [{ command, args }] = bundle.get(`Deployment/kubeflow/${name}`).spec.template.spec.initContainers;

  async function waitFor(serve: (socket: Socket) => void) {
    const server = createServer((socket) => serve(socket.on('error', () => undefined)));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    write('sleep', '#!/bin/sh\n');
    const { port } = server.address() as AddressInfo;
    const env = { PATH: `${folder}:${process.env.PATH}`, WAIT_HOST: '127.0.0.1', WAIT_PORT: `${port}` };
    return promisify(execFile)(command[0], [...command.slice(1), ...args], { env }).finally(() => server.close());
  }

  test("waits for MySQL's greeting, and not for the sidecar", async () => {
    // The first connection is taken and closed, as by the sidecar. A greeting starts with its length, here N.
    let connections = 0;
    const { stdout } = await waitFor((socket) => socket.end(connections++ > 0 ? 'N\0\0\0\n8.4.0' : ''));
    expect(stdout).toMatch(/^127\.0\.0\.1:\d+ does not answer as MySQL yet\n$/);
  });

  test('says so if the server is PostgreSQL', async () => {
    const asksForTls = (bytes: Buffer) => bytes.readUInt32BE(0) === 8 && bytes.readUInt32BE(4) === 80877103;
    const waiting = waitFor((socket) => socket.on('data', (bytes) => socket.end(asksForTls(bytes) ? 'N' : '')));
    await expect(waiting).rejects.toMatchObject({ code: 1, stdout: expect.stringContaining('does not speak MySQL') });
  }, 30_000);
});
