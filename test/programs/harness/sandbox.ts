/** What a container runtime does, with bubblewrap and setpriv. This machine's programs stand in for the image. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import type { Live } from '../../cluster/harness/api';
import type { Host } from './network';
import { programsFolder } from './programs';

export interface Bind {
  readonly from: string;
  readonly to: string;
  readonly readOnly?: boolean;
}

export interface Sandbox {
  readonly root: string;
  readonly host: Host;
  readonly hostname: string;
  /** The file of a namespace of processes to join, in place of one of its own. */
  readonly processes?: string;
  readonly binds: readonly Bind[];
  readonly workingDir: string;
  /** The container's over the pod's, with the image's user filled in. */
  readonly security: Live;
}

/** The one folder of the system in which an image can put its programs. */
export const OWN_PROGRAMS = '/usr/local/bin';

const tools = (process.env.PATH ?? '').split(delimiter).filter((path) => !/^\/(usr|s?bin)\b|node_modules/.test(path));
export const SEARCH_PATH = [OWN_PROGRAMS, ...tools, '/usr/sbin', '/usr/bin', '/sbin', '/bin'].join(delimiter);

/** The system, the programs, and each installation on the PATH. */
const SHARED = (() => {
  const system = ['/bin', '/sbin', '/lib', '/lib64', '/usr', '/etc/alternatives', '/etc/ld.so.cache', '/etc/protocols'];
  const all = [...new Set([...system, programsFolder ?? '', ...tools.map(dirname)])];
  const folders = all.filter((path) => /^\/./.test(path) && path !== '/tmp' && existsSync(path));
  return folders.filter((path) => !folders.some((other) => path.startsWith(`${other}/`)));
})();

const DEFAULT_CAPABILITIES = 'CHOWN DAC_OVERRIDE FOWNER FSETID KILL NET_BIND_SERVICE NET_RAW SETGID SETUID'.split(' ');

function capabilitiesOf({ add = [], drop = [] }: Record<string, string[]> = {}): string {
  const kept = DEFAULT_CAPABILITIES.filter((name) => !drop.includes('ALL') && !drop.includes(name));
  return ['-all', ...[...kept, ...add].map((name) => `+${name.toLowerCase()}`)].join(',');
}

export function writeInto(root: string, path: string, content: string | Buffer): void {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content, { mode: 0o755 });
}

/** bubblewrap would make the folders above it for root alone. */
const mount = (kind: string, from: string, to: string) => ['--perms', '0755', '--dir', dirname(to), kind, from, to];

/** The command that runs `argv` as the first process of the sandbox. */
export function commandIn(sandbox: Sandbox, argv: readonly string[]): [string, string[]] {
  const { root, host, hostname, processes, workingDir, security } = sandbox;
  const { runAsUser, runAsGroup = 0, fsGroup = runAsGroup, capabilities, readOnlyRootFilesystem } = security;
  // A mount may lie inside another, so the outer comes first and becomes read-only last.
  const binds = sandbox.binds.toSorted((a, b) => a.to.length - b.to.length);
  const sealed = [...binds.filter(({ readOnly }) => readOnly).map(({ to }) => to), '/usr/local'];
  const [command, ...args] = [
    ...host.enter,
    ...(processes
      ? ['sh', '-c', 'exec "$@" 9<"$0"', processes, 'bwrap', '--pidns', '9']
      : ['bwrap', '--unshare-pid', '--as-pid-1']),
    ...['--unshare-ipc', '--unshare-uts', '--hostname', hostname],
    ...['--bind', root, '/', ...SHARED.flatMap((path) => mount('--ro-bind', path, path))],
    ...['--tmpfs', '/usr/local', '--proc', '/proc', '--dev', '/dev', '--chmod', '1777', '/dev/shm'],
    ...binds.flatMap(({ from, to }) => mount('--bind', from, to)),
    ...[...sealed, ...(readOnlyRootFilesystem ? ['/'] : [])].flatMap((path) => ['--remount-ro', path]),
    ...['--chdir', workingDir, '--cap-add', 'ALL'],
    ...['setpriv', `--reuid=${runAsUser}`, `--regid=${runAsGroup}`, `--groups=${fsGroup}`],
    ...['--inh-caps=-all', '--ambient-caps=-all', `--bounding-set=${capabilitiesOf(capabilities)}`, '--', ...argv],
  ];
  return [command!, args];
}
