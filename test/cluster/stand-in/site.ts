import { mkdtempSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { replaceFolder } from '../../../synth/output/folder';
import type { BundleFile } from '../../../synth/model/source';
import type { Identity, Live } from '../harness/api';
import { type AuditEvent, ControlPlane, isRejected, isWrite } from '../harness/control-plane';
import { eventually, type Result, type Running, type RunOptions } from '../harness/processes';
import { DEFAULT_CLASS, StandIn } from '.';

export interface Run extends Result {
  /** The script's writes, without dry runs. */
  readonly writes: readonly AuditEvent[];
  /** The same without those of the lock. */
  readonly changes: readonly AuditEvent[];
  readonly rejected: readonly string[];
}

/** A cluster to install into, for all the tests of a file. */
export class Site {
  plane!: ControlPlane;
  standIn!: StandIn;

  constructor({ storage = true } = {}) {
    beforeAll(async () => {
      this.plane = await ControlPlane.start({ controllers: true });
      this.standIn = await StandIn.start(this.plane);
      if (storage) await this.plane.api.create(DEFAULT_CLASS);
    }, 300_000);
    afterEach(() => {
      this.standIn.down = this.standIn.lastWords = undefined;
    });
    afterAll(async () => {
      this.standIn?.stop();
      await this.plane?.stop();
    });
  }

  /** Into a new folder with an awkward name. */
  write({ files }: { readonly files: readonly BundleFile[] }): string {
    const folder = join(mkdtempSync(join(this.plane.folder, 'bundle-')), "it's a, bundle");
    replaceFolder(folder, files);
    return folder;
  }

  install(folder: string, args: string[] = [], options?: RunOptions): Promise<Run> {
    return this.run(join(folder, 'install.sh'), args, options);
  }

  uninstall(folder: string, args: string[] = [], options?: RunOptions): Promise<Run> {
    return this.run(join(folder, 'uninstall.sh'), args, options);
  }

  /** With these lines of shell before every call of kubectl. They may keep files in the folder `$OWN`. */
  wrapKubectl(lines: string): RunOptions {
    const OWN = mkdtempSync(join(this.plane.folder, 'bin-'));
    const { PATH } = this.plane.env;
    writeFileSync(join(OWN, 'kubectl'), `#!/bin/bash\nPATH=$REAL_PATH\n${lines}\nexec kubectl "$@"\n`, { mode: 0o755 });
    return { env: { OWN, PATH: OWN + delimiter + PATH, REAL_PATH: PATH } };
  }

  run(script: string, args: string[], options?: RunOptions): Promise<Run> {
    // Sooner than Jest gives up, so that a failure shows the script's own explanation.
    return this.audited('bash', [script, '--timeout=150', ...args], options);
  }

  /** Runs a script of the bundle on a terminal, and types the answer. Both streams come as standard output. */
  answer(folder: string, command: string, answer: string): Promise<Run> {
    return this.audited('script', ['-qec', `bash ${command} --timeout=150`, '/dev/null'], {
      cwd: folder,
      input: `${answer}\n`,
    });
  }

  async audited(command: string, args: string[], options?: RunOptions): Promise<Run> {
    const earlier = this.plane.audit().length;
    const result = await this.plane.spawn(command, args, { cwd: '/', ...options }).result;
    const writes = this.plane.audit().slice(earlier).filter(isWrite);
    const rejected = writes.filter(isRejected).map((it) => `${it.requestURI}: ${it.responseStatus?.message}`);
    return {
      ...result,
      writes,
      changes: writes.filter(({ objectRef }) => !objectRef?.name?.endsWith('.lock')),
      rejected,
    };
  }

  /** Starts an install, and returns once its log has the text. */
  async startInstall(folder: string, text: string, args: string[] = [], options?: RunOptions): Promise<Running> {
    const running = this.plane.spawn('bash', [join(folder, 'install.sh'), '--timeout=150', ...args], options);
    let ended = false;
    void running.result.then(() => (ended = true));
    await eventually(text, () => ended || running.output().includes(text));
    expect(running.output()).toContain(text);
    return running;
  }

  exist(...objects: Identity[]): Promise<boolean[]> {
    return Promise.all(objects.map(async (object) => Boolean(await this.live(object))));
  }

  /** Undefined when the object, or its kind, is absent. */
  async live(object: Identity): Promise<Live> {
    const path = await this.plane.api.pathOf(object).catch(() => undefined);
    return path && this.plane.api.get(path);
  }

  async secret(namespace: string, name: string): Promise<Record<string, string>> {
    const { data } = await this.plane.api.get(`/api/v1/namespaces/${namespace}/secrets/${name}`);
    return Object.fromEntries(
      Object.entries<string>(data).map(([key, it]) => [key, Buffer.from(it, 'base64').toString()]),
    );
  }

  inventory(instance: string): Promise<Live> {
    return this.plane.api.get(`/api/v1/namespaces/kube-system/configmaps/kubeflow-cdk8s-${instance}`);
  }
}

/** Shows the script's log when it failed. */
export function expectSuccess({ status, output, rejected }: Run): void {
  expect({ status, rejected, output: status === 0 ? '' : output }).toEqual({ status: 0, rejected: [], output: '' });
}

export function expectRefusal({ status, stderr, writes }: Run, ...messages: (string | RegExp)[]): void {
  for (const message of messages) expect(stderr).toMatch(message);
  expect({ status, writes }).toEqual({ status: 1, writes: [] });
}
