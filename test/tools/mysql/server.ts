import { existsSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { Daemon, eventually, freePorts, start } from '../../cluster/harness/processes';
import type { Loose } from '../../support/bundle';

const VOLUME = '/var/lib/mysql';

/** The mysqld of a container's image tag, with its arguments, on loopback. `folder` stands for its volume. */
export class MySqlServer {
  port?: number;
  private daemon?: Daemon;

  constructor(
    private readonly container: Loose,
    private readonly folder: string,
    private readonly password = 'RootPassword1',
  ) {}

  get version(): string {
    return this.container.image.split(':').at(-1);
  }

  async start(): Promise<void> {
    [this.port] = await freePorts(1);
    const program = `mysqld-${this.version}`;
    const args = [
      '--no-defaults',
      ...this.container.args.map((arg: string) =>
        arg.replace(VOLUME, this.folder).replace(/\$\((\w+)\)/, (_, name) => this.variable(name)),
      ),
      `--user=${userInfo().username}`,
      '--bind-address=127.0.0.1',
      `--port=${this.port}`,
      `--socket=${join(this.folder, `${this.port}.sock`)}`,
      '--loose-mysqlx=OFF',
      // The image sets this, so that a client on loopback logs in as root@% like any other.
      '--skip-name-resolve',
    ];
    if (!existsSync(join(this.folder, 'datadir'))) {
      const { status, output } = await start(program, [...args, '--initialize-insecure']).result;
      if (status !== 0) throw new Error(output);
      args.push(`--init-file=${this.writeSetup()}`);
    }
    this.daemon = new Daemon(program, args, join(this.folder, `${this.port}.log`)).start();
    await this.daemon.until(() => this.query('SELECT 1'));
  }

  /** A kubelet sends SIGTERM, and SIGKILL when the grace period is over. */
  async stop(signal: 'SIGTERM' | 'SIGKILL' = 'SIGKILL'): Promise<void> {
    const { daemon } = this;
    if (!daemon?.running) return;
    process.kill(daemon.pid!, signal);
    await eventually('MySQL to end', () => !daemon.running);
  }

  log(): string {
    return this.daemon!.log();
  }

  /** As root, over TCP and without TLS, as Kubeflow's clients do. */
  async query(sql: string): Promise<string> {
    const login = ['--host=127.0.0.1', `--port=${this.port}`, '--user=root', '--ssl-mode=DISABLED'];
    const format = ['--batch', '--skip-column-names', '--default-character-set=utf8mb4'];
    const env = { PATH: process.env.PATH, MYSQL_PWD: this.password };
    const args = ['--no-defaults', ...login, '--get-server-public-key', ...format];
    const { status, stdout, stderr } = await start('mysql', args, { input: sql, env }).result;
    if (status !== 0) throw new Error(stderr);
    return stdout.trim();
  }

  private variable(name: string): string {
    return this.container.env.find((it: Loose) => it.name === name)?.value;
  }

  /** What the image's entrypoint makes of an empty volume. */
  private writeSetup(): string {
    const database = this.variable('MYSQL_DATABASE');
    const statements = [
      `CREATE USER root@'%' IDENTIFIED BY '${this.password}';`,
      `GRANT ALL ON *.* TO root@'%' WITH GRANT OPTION;`,
      ...(database ? [`CREATE DATABASE ${database};`] : []),
    ];
    const file = join(this.folder, 'setup.sql');
    writeFileSync(file, statements.join('\n'));
    return file;
  }
}
