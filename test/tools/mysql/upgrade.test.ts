import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { releasedObject } from '../../release/objects';
import { bundleOf, type Loose } from '../../support/bundle';
import { MySqlServer } from './server';

const containerOf = (deployment: Loose) => deployment.spec.template.spec.containers[0];
const released = (name: string) => containerOf(releasedObject(`Deployment/kubeflow/${name}`));
const current = (name: string) =>
  containerOf(bundleOf({ components: { 'model-registry': true } }).get(`Deployment/kubeflow/${name}`));

/** The released dist/ has no model registry. Its server differed from Katib's only in these. */
const releasedRegistry = () => ({
  ...released('katib-mysql'),
  image: 'mysql:8.3',
  env: [{ name: 'MYSQL_DATABASE', value: 'metadb' }],
});

const databases = [
  // ML Metadata's client knows no other way to log in.
  { name: 'mysql', before: () => released('mysql'), schema: 'mlpipeline', login: 'mysql_native_password' },
  { name: 'katib-mysql', before: () => released('katib-mysql'), schema: 'katib', login: 'caching_sha2_password' },
  { name: 'model-registry-db', before: releasedRegistry, schema: 'metadb', login: 'caching_sha2_password' },
];

const ROWS = 1000;
const TABLES = `
  CREATE TABLE runs (id INT AUTO_INCREMENT PRIMARY KEY, name VARCHAR(255) UNIQUE, spec LONGTEXT, made DATETIME(6));
  CREATE TABLE metrics (run INT, value DOUBLE, FOREIGN KEY (run) REFERENCES runs (id));
  INSERT INTO runs (name, spec, made)
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${ROWS})
    SELECT CONCAT('größe-', n), REPEAT(SHA2(n, 256), 50), NOW(6) FROM numbers;
  INSERT INTO metrics SELECT id, RAND() FROM runs;`;
const CONTENT = `
  SELECT id, name, SHA2(spec, 256), made, value FROM runs JOIN metrics ON run = id ORDER BY id;`;

let folder: string;
let server: MySqlServer | undefined;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'mysql-'));
});
afterEach(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true });
});

describe.each(databases)('the volume of $name from release 0.1.0', ({ name, before, schema, login }) => {
  test.each(['SIGTERM', 'SIGKILL'] as const)(
    'opens whole after %s, and root logs in as before',
    async (signal) => {
      server = new MySqlServer(before(), folder);
      await server.start();
      const written = await server.query(`CREATE DATABASE IF NOT EXISTS ${schema}; USE ${schema}; ${TABLES}${CONTENT}`);
      expect(written.split('\n')).toHaveLength(ROWS);
      await server.stop(signal);
      expect(server.log().includes('Shutdown complete')).toBe(signal === 'SIGTERM');

      server = new MySqlServer(current(name), folder);
      await server.start();
      expect(await server.query('SELECT VERSION()')).toMatch(/^8\.4\./);
      expect(await server.query(`USE ${schema}; ${CONTENT}`)).toBe(written);
      expect(await server.query(`SELECT plugin FROM mysql.user WHERE CONCAT(user, '@', host) = CURRENT_USER()`)).toBe(
        login,
      );
      const insert = `USE ${schema}; INSERT INTO runs (name) VALUES ('next'); SELECT LAST_INSERT_ID() > ${ROWS}`;
      expect(await server.query(insert)).toBe('1');
    },
    300_000,
  );
});

describe.each([
  { name: 'mysql', datadir: '/var/lib/mysql', published: '', login: 'mysql_native_password' },
  { name: 'katib-mysql', datadir: '/var/lib/mysql/datadir', published: 'test', login: 'caching_sha2_password' },
])("the volume of upstream's $name", ({ name, datadir, published, login }) => {
  test("opens whole with the Secret's password, whatever its characters, and no longer with the published one", async () => {
    server = new MySqlServer({ ...released(name), args: released(name).args.with(1, datadir) }, folder, published);
    await server.start();
    const written = await server.query(`CREATE DATABASE old; USE old; ${TABLES}${CONTENT}`);
    await server.stop('SIGTERM');

    server = new MySqlServer(current(name), folder, `it's \\ "new"; -- $HOME`);
    await server.start();
    expect(await server.query(`USE old; ${CONTENT}`)).toBe(written);
    expect(await server.query("SELECT DISTINCT plugin FROM mysql.user WHERE user = 'root'")).toBe(login);
    await expect(server.query('SELECT 1', published)).rejects.toThrow('Access denied');
  }, 300_000);
});
