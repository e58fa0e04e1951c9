import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Authority } from '../cluster/harness/authority';
import { DATABASE_HOST as HOST, databaseLogin as login, mysql, startDatabase } from './company/database';
import { ADA } from './front/site';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { describeWith } from './harness/programs';
import { programs, RUN_TIMEOUT, settings, Site } from './pipeline/site';

describeWith(programs, 'Pipelines on a MySQL that demands TLS', () => {
  const folder = mkdtempSync(join(tmpdir(), 'database-'));
  let asRoot: (sql: string) => Promise<string>;
  let site: Site;

  beforeAll(async () => {
    const authority = new Authority(folder);
    const own = { database: { host: HOST, secret: 'db', tls: true }, trustedCa: { file: authority.root.certFile } };
    const cluster = await Cluster.empty({ settings: { ...settings, ...own }, programs });
    site = new Site(cluster);
    asRoot = await startDatabase(cluster, authority);
    await cluster.api.apply(cluster.bundle.one('Namespace', 'kubeflow'));
    const metadata = { namespace: 'kubeflow', name: 'db' };
    await cluster.api.create({ apiVersion: 'v1', kind: 'Secret', metadata, stringData: login });
    await cluster.install();
  }, START_TIMEOUT);
  afterAll(async () => {
    await site?.cluster.stop();
    rmSync(folder, { recursive: true });
  });

  test('the server refuses the same login without TLS', async () => {
    const plain = [`--host=${HOST}`, `--user=${login.username}`, `--password=${login.password}`, '--ssl-mode=DISABLED'];
    expect((await mysql(plain, 'SELECT 1')).stderr).toContain('insecure transport');
  });

  test(
    'a run succeeds, and the API server and the metadata store each have their tables there',
    async () => {
      expect(await site.submit(ADA, 'hello')).toMatchObject({ state: 'SUCCEEDED' });
      expect(await asRoot('SELECT COUNT(*) FROM mlpipeline.run_details')).toBe('1');
      expect(await asRoot("SELECT COUNT(*) FROM metadb.Artifact WHERE uri LIKE '%/loud'")).toBe('1');
    },
    RUN_TIMEOUT,
  );
});
