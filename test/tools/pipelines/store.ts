import { mkdtempSync, symlinkSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { Daemon, eventually, freePorts, type Result, start } from '../../cluster/harness/processes';
import type { Loose } from '../../support/bundle';
import { cleanEnv, client, type Key, keyIn, put } from './client';
import { admin, Hook, named, SECRET } from './hook';

export const REFUSED = 403;
export const DONE = expect.any(Object);

const MASTER_PORT = 9333;
const SERVERS = ['master', 'volume', 'filer', 's3'];
const PORT_FLAGS = [...SERVERS.flatMap((server) => [`${server}.port`, `${server}.port.grpc`]), 'iam.port'];

/** SeaweedFS with the arguments, variables and start script of its Deployment, but on free ports of loopback. */
export class Store {
  readonly env: Record<string, string | undefined>;
  readonly marker: string;
  private readonly ports: Record<string, number> = {};
  private readonly container: Loose;
  private readonly home: string;
  private daemon?: Daemon;

  /** `weed` is a path, or a name on the PATH. Stores that are given the same folder share a volume. */
  constructor(
    private readonly weed: string,
    deployment: Loose,
    private readonly folder: string,
    private readonly key: Key = admin,
  ) {
    this.container = deployment.spec.template.spec.containers[0];
    this.home = mkdtempSync(join(folder, 'home-'));
    this.marker = join(this.home, 'marker');
    if (isAbsolute(weed)) symlinkSync(weed, join(this.home, 'weed'));
    this.env = { ...cleanEnv, HOME: this.home, TMPDIR: this.home, PATH: this.home + delimiter + cleanEnv.PATH };
  }

  async start(...flags: string[]): Promise<this> {
    (await freePorts(PORT_FLAGS.length)).forEach((port, index) => (this.ports[PORT_FLAGS[index]] = port));
    // conda-forge's SeaweedFS is older than the bundle's, and has no such catalog to switch off.
    const help = (await start(this.weed, ['server', '-h'], { env: this.env }).result).output;
    const known = (arg: string) => arg !== '-s3.port.lance=0' || help.includes('-s3.port.lance');
    const args = [
      ...this.container.args.filter(known),
      ...PORT_FLAGS.map((flag) => `-${flag}=${this.ports[flag]}`),
      ...['filer', 's3'].map((server) => `-${server}.localSocket=${join(this.home, `${server}.sock`)}`),
      `-dir=${this.folder}`,
      '-ip=127.0.0.1',
      '-ip.bind=127.0.0.1',
      '-master.telemetry=false',
      '-volume.max=100',
      '-volume.minFreeSpace=0',
      ...flags,
    ];
    const variables = this.container.env.map(({ name, value, valueFrom }: Loose) => [
      name,
      value ?? this.key[valueFrom.secretKeyRef.key as keyof Key],
    ]);
    // The image's entrypoint sets GODEBUG.
    const env = { ...this.env, GODEBUG: 'fips140=on', ...Object.fromEntries(variables) };
    this.daemon = new Daemon(this.weed, args, join(this.home, 'log'), env).start();

    const { status, output } = await this.runScript();
    if (status !== 0) throw new Error(`${output}\n${this.daemon.log().slice(-3000)}`);
    await this.daemon.until(() => fetch(this.url('iam')));
    return this;
  }

  /** At once, as at the end of a pod's grace period. */
  async stop(): Promise<void> {
    await this.daemon?.stop();
  }

  runScript(variables: object = this.key): Promise<Result> {
    const [, ...script] = this.container.lifecycle.postStart.exec.command.slice(0, -3);
    const master = `127.0.0.1:${this.ports['master.port']}.${this.ports['master.port.grpc']}`;
    const args = [...script, this.marker, `127.0.0.1:${this.ports['s3.port']}`, master];
    return start('sh', args, { env: { ...this.env, ...variables }, cwd: this.home }).result;
  }

  url(server: 's3' | 'iam' | 'filer' | 'master'): string {
    return `http://127.0.0.1:${this.ports[`${server}.port`]}`;
  }

  async passesReadinessProbe(): Promise<boolean> {
    const { path, port } = this.container.readinessProbe.httpGet;
    return (await fetch(this.url(port === MASTER_PORT ? 'master' : 's3') + path)).ok;
  }

  s3(key?: Key) {
    return client('s3', this.ports['s3.port'], key);
  }

  iam(key?: Key) {
    return client('iam', this.ports['iam.port'], key);
  }

  startHook(settings: Record<string, string> = {}, released?: string): Promise<Hook> {
    return Hook.start({ AWS_ENDPOINT_URL: this.url('iam'), S3_ENDPOINT_URL: this.url('s3'), ...settings }, released);
  }

  /** A new profile's objects and key. The S3 port learns of a new user a moment after the IAM port. */
  async addProfile(hook: Hook, namespace: string): Promise<{ objects: Loose[]; key: Key }> {
    const objects = await hook.wanted(namespace);
    const key = keyIn(named(objects, SECRET));
    await eventually('the key to work', () => this.opens(key, `private/${namespace}`));
    return { objects, key };
  }

  /** Writes the object `probe` there. */
  async opens(key: Key, folder: string): Promise<boolean> {
    const [reply] = await this.s3(key)(put(`${folder}/probe`));
    if (typeof reply === 'number' && reply !== REFUSED) throw new Error(`The store answers ${reply}`);
    return reply !== REFUSED;
  }
}
