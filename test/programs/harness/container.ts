import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Live } from '../../cluster/harness/api';
import { type Result, start } from '../../cluster/harness/processes';
import type { Image } from './images';
import type { Pod } from './pod';
import { environmentOf, expand, Missing, serviceVariables } from './pod-inputs';
import { passes } from './probes';
import { programPath } from './programs';
import { commandIn, OWN_PROGRAMS, type Sandbox, SEARCH_PATH, writeInto } from './sandbox';

export const now = () => new Date().toISOString().replace(/\.\d+/, '');

/** The system's folders are this machine's, and cannot take an image's program. */
const placeOf = (path: string) => (/^(\/usr)?\/s?bin\//.test(path) ? join(OWN_PROGRAMS, basename(path)) : path);

/** One container of a pod, run as a kubelet would run it. No liveness probe runs, since a busy machine would fail it. */
export class Container {
  started = false;
  ready = false;
  restarts = 0;
  /** As in a pod's status. */
  state: Live = { waiting: { reason: 'PodInitializing' } };
  private readonly root: string;
  private readonly logFile: string;
  private launch?: { sandbox: Sandbox; env: Record<string, string>; argv: string[] };
  private child?: ChildProcess;
  private stopped = false;

  constructor(
    readonly pod: Pod,
    readonly spec: Live,
    readonly image: Image,
  ) {
    this.root = join(pod.folder, 'containers', spec.name);
    this.logFile = join(pod.node.logs, `${pod.name.replace('/', '_')}_${spec.name}.log`);
    writeFileSync(this.logFile, '', { flag: 'a' });
    // Envoy opens /dev/stdout anew, as its own user.
    chmodSync(this.logFile, 0o666);
  }

  get address(): string {
    return this.pod.host!.address;
  }

  /** The first process, as the node numbers it. */
  get pid(): number | undefined {
    const outer = this.state.running && this.child?.pid;
    return (outer && Number(readFileSync(`/proc/${outer}/task/${outer}/children`, 'utf8'))) || undefined;
  }

  get status(): Live {
    const { spec, started, ready, restarts, state } = this;
    const { name, image } = spec;
    return { name, image, imageID: image, started, ready, restartCount: restarts, state };
  }

  /** Resolves when it has ended for good, to whether it succeeded. */
  async run(restartPolicy: string): Promise<boolean> {
    while (!this.stopped) {
      const succeeded = (await this.prepare()) && (await this.runOnce());
      if (restartPolicy === 'Never' || (succeeded && restartPolicy === 'OnFailure')) {
        if (this.state.terminated) return (this.ready = succeeded);
      }
      if (this.state.terminated && !this.stopped) this.restarts++;
      await sleep(Math.min(500 * 2 ** this.restarts, 8000), undefined, { ref: false });
    }
    return false;
  }

  /** Runs a command with the container's files, variables, user and network, as `kubectl exec` would. */
  exec(argv: readonly string[], input?: string): Promise<Result> {
    const { sandbox, env } = this.launch!;
    return start(...commandIn(sandbox, argv), { env, input }).result;
  }

  /** The same as a file, for a shell: it runs its arguments there. */
  execScript(): string {
    const { sandbox, env } = this.launch!;
    const words = [...Object.entries(env).map((entry) => entry.join('=')), ...commandIn(sandbox, []).flat()];
    const quoted = words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`);
    const file = join(this.pod.folder, `exec-${this.spec.name}`);
    writeFileSync(file, `#!/bin/sh\nexec env -i ${quoted.join(' ')} "$@"\n`, { mode: 0o700 });
    return file;
  }

  log(): string {
    return readFileSync(this.logFile, 'utf8');
  }

  async stop(graceSeconds = 0): Promise<void> {
    this.stopped = true;
    if (!this.state.running) return;
    const ended = once(this.child!, 'exit');
    const { pid } = this;
    if (pid && graceSeconds > 0) {
      process.kill(pid, 'SIGTERM');
      await Promise.race([ended, sleep(graceSeconds * 1000, undefined, { ref: false })]);
    }
    this.kill();
    await ended;
  }

  private kill(): void {
    if (this.state.running) process.kill(-this.child!.pid!, 'SIGKILL');
  }

  /** False while a Secret or ConfigMap is missing. */
  private async prepare(): Promise<boolean> {
    const { pod, spec, image, root } = this;
    let own;
    try {
      own = environmentOf(pod, spec);
    } catch (error) {
      if (!(error instanceof Missing)) throw error;
      this.state = { waiting: { reason: 'CreateContainerConfigError', message: error.message } };
      return false;
    }
    const security = { runAsUser: image.user ?? 0, ...pod.object.spec.securityContext, ...spec.securityContext };
    const workingDir = spec.workingDir ?? image.workingDir ?? '/';
    const files = { ...pod.systemFiles(security.runAsUser), ...image.texts };
    for (const [path, content] of Object.entries(files)) writeInto(root, path, content);
    for (const path of [workingDir, '/run', '/tmp', ...(image.owns ?? [])])
      mkdirSync(join(root, path), { recursive: true });
    for (const path of image.owns ?? []) chownSync(join(root, path), image.user ?? 0, 0);
    chmodSync(join(root, 'tmp'), 0o1777);

    const programs = Object.entries(image.files ?? {}).map(([path, name]) => {
      return { from: programPath(name), to: placeOf(path), readOnly: true };
    });
    const binds = [...programs, ...pod.volumes.bindsOf(spec)];
    const words = (list?: string[]) => list?.map((word) => expand(word, own));
    const args = words(spec.args) ?? (spec.command ? [] : (image.cmd ?? []));
    const [program = '', ...rest] = image.instead ?? [...(words(spec.command) ?? image.entrypoint ?? []), ...args];
    this.launch = {
      sandbox: { root, host: pod.host!, hostname: pod.hostname, processes: pod.processes, binds, workingDir, security },
      env: { HOME: '/tmp', HOSTNAME: pod.hostname, PATH: SEARCH_PATH, ...image.env, ...serviceVariables(pod), ...own },
      argv: [image.files?.[program] ? placeOf(program) : program, ...rest],
    };
    return !this.stopped;
  }

  private async runOnce(): Promise<boolean> {
    const { sandbox, env, argv } = this.launch!;
    const log = openSync(this.logFile, 'a');
    this.child = spawn(...commandIn(sandbox, argv), { env, stdio: ['ignore', log, log], detached: true });
    closeSync(log);
    const startedAt = now();
    const running = (this.state = { running: { startedAt } });
    void this.probe(() => this.state === running);
    const exitCode = (await once(this.child, 'exit'))[0] ?? 137;
    this.started = this.ready = false;
    const tells = exitCode && this.spec.terminationMessagePolicy === 'FallbackToLogsOnError';
    const ending = { reason: exitCode ? 'Error' : 'Completed', message: tells ? this.log().slice(-2048) : undefined };
    this.state = { terminated: { exitCode, ...ending, startedAt, finishedAt: now() } };
    return exitCode === 0;
  }

  /** It does not wait out initial delays, so a pod is ready as soon as its probes allow. */
  private async probe(isRunning: () => boolean): Promise<void> {
    const { lifecycle, startupProbe, readinessProbe } = this.image.instead ? (this.image.probes ?? {}) : this.spec;
    const pause = (seconds: number) => sleep(seconds * 1000, undefined, { ref: false });
    if (lifecycle?.postStart && !(await passes(this, lifecycle.postStart)))
      return isRunning() ? this.kill() : undefined;
    while (isRunning() && startupProbe && !(await passes(this, startupProbe))) await pause(1);
    for (let failures = 0; isRunning(); await pause(this.ready ? (readinessProbe?.periodSeconds ?? 60) : 1)) {
      this.started = true;
      failures = !readinessProbe || (await passes(this, readinessProbe)) ? 0 : failures + 1;
      if (isRunning()) this.ready = failures === 0 || (this.ready && failures < readinessProbe.failureThreshold);
    }
  }
}
