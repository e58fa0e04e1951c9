/** The programs that prepare a container, run as their pods give them. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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

test.each(['ml-pipeline', 'metadata-grpc-deployment'])(
  "%s waits for MySQL's greeting, and not for the sidecar",
  (name) => {
    const [{ command, args }] = bundle.get(`Deployment/kubeflow/${name}`).spec.template.spec.initContainers;
    // The first connection is taken and closed, as by the sidecar.
    write('nc', `#!/bin/sh\n[ -e ${folder}/${name} ] && echo 8.4\ntouch ${folder}/${name}\n`);
    write('sleep', '#!/bin/sh\n');
    const env = { PATH: `${folder}:${process.env.PATH}`, WAIT_HOST: 'mysql', WAIT_PORT: '3306' };
    expect(run([...command, ...args], env)).toMatch(/^mysql:3306 does not greet as MySQL does.*PostgreSQL\n$/);
  },
);
