import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { delimiter, join } from 'node:path';
import { Daemon, eventually, freePorts, start } from '../../cluster/harness/processes';
import type { Loose } from '../../support/bundle';

const VOLUME = '/var/lib/mysql';
const ENTRYPOINT = join(__dirname, '../../programs/harness/entrypoints/mysql.sh');

/** The mysqld of a container's image tag, with its command, on loopback. `folder` holds its volume. */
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
    const { command = ['docker-entrypoint.sh'], args } = this.container;
    const [program, ...words] = [...command, ...args].map((word: string) =>
      word.replace(VOLUME, this.volume).replace(/^(--.*)\$\((\w+)\)/, (_, start, name) => start + this.variable(name)),
    );
    const local = [
      `--user=${userInfo().username}`,
      '--bind-address=127.0.0.1',
      `--port=${this.port}`,
      `--socket=${join(this.folder, `${this.port}.sock`)}`,
      `--pid-file=${join(this.folder, `${this.port}.pid`)}`,
    ];
    mkdirSync(this.volume, { recursive: true });
    copyFileSync(ENTRYPOINT, join(this.folder, 'docker-entrypoint.sh'));
    writeFileSync(join(this.folder, 'mysqld'), `#!/bin/sh\nexec mysqld-${this.version} "$@"\n`, { mode: 0o755 });
    const env = {
      PATH: this.folder + delimiter + process.env.PATH,
      TMPDIR: this.folder,
      MYSQL_ROOT_PASSWORD: this.password,
      MYSQL_DATABASE: this.variable('MYSQL_DATABASE'),
    };
    this.daemon = new Daemon(program!, [...words, ...local], join(this.folder, `${this.port}.log`), env).start();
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
  async query(sql: string, password = this.password): Promise<string> {
    const login = ['--host=127.0.0.1', `--port=${this.port}`, '--user=root', '--ssl-mode=DISABLED'];
    const format = ['--batch', '--skip-column-names', '--default-character-set=utf8mb4'];
    const env = { PATH: process.env.PATH, MYSQL_PWD: password };
    const args = ['--no-defaults', ...login, '--get-server-public-key', ...format];
    const { status, stdout, stderr } = await start('mysql', args, { input: sql, env }).result;
    if (status !== 0) throw new Error(stderr);
    return stdout.trim();
  }

  private variable(name: string): string {
    return this.container.env.find((it: Loose) => it.name === name)?.value;
  }

  private get volume(): string {
    return join(this.folder, 'volume');
  }
}
