import { join } from 'node:path';
import type { Authority } from '../../cluster/harness/authority';
import { start } from '../../cluster/harness/processes';
import type { Cluster } from '../harness/cluster';
import { programPath } from '../harness/programs';

export const DATABASE_HOST = 'db.example.com';
export const databaseLogin = { username: 'kubeflow', password: 'a "b" $c\\d' };

export const mysql = (args: string[], input: string) =>
  start(programPath('mysql-8.4/bin/mysql'), ['--no-defaults', '--skip-column-names', ...args], { input }).result;

/** A MySQL outside the cluster that demands TLS. It returns a function that asks it as root. */
export async function startDatabase(cluster: Cluster, authority: Authority) {
  const { folder } = cluster.plane;
  const socket = `--socket=${join(folder, 'mysql.sock')}`;
  const asRoot = async (sql: string) => (await mysql([socket, '--user=root'], sql)).stdout.trim();
  const { certFile, keyFile } = authority.issue(DATABASE_HOST);
  const server = [programPath('mysql-8.4/bin/mysqld'), '--no-defaults', '--user=root', `--datadir=${folder}/database`];
  await start(server[0]!, [...server.slice(1), '--initialize-insecure']).result;
  const listening = [socket, `--bind-address=${await cluster.network.addServer(DATABASE_HOST)}`, '--mysqlx=OFF'];
  const tls = [`--ssl-cert=${certFile}`, `--ssl-key=${keyFile}`, '--require-secure-transport=ON'];
  await cluster
    .serve('database', [...server, ...listening, ...tls, '--skip-name-resolve', '--mysql-native-password=ON'])
    .until(() => asRoot('SELECT 1'));
  const { username, password } = databaseLogin;
  await asRoot(
    `CREATE USER ${username} IDENTIFIED WITH mysql_native_password BY ${JSON.stringify(password)}; GRANT ALL ON *.* TO ${username};`,
  );
  return asRoot;
}
