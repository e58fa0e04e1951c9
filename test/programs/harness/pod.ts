import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Live } from '../../cluster/harness/api';
import { nameOf } from './bundle';
import { Container, now } from './container';
import type { Image } from './images';
import type { Kubelet } from './kubelet';
import { type Host, NODE_ADDRESS } from './network';
import { Missing } from './pod-inputs';
import { Volumes } from './volumes';

/** Longer ones would only slow the stories down. */
const GRACE_SECONDS = 5;

const isSidecar = ({ spec }: Container) => spec.restartPolicy === 'Always';

/** A pod on the node: its network and volumes, and its containers in their order. */
export class Pod {
  /** As `NAMESPACE/NAME`. */
  readonly name: string;
  readonly hostname: string;
  readonly folder: string;
  readonly volumes = new Volumes(this);
  readonly initContainers: Container[];
  readonly containers: Container[];
  host?: Host;
  phase = 'Pending';
  /** What keeps it from starting. */
  lacks?: string;
  private readonly startTime = now();
  private readonly tokens = new Map<string | undefined, Promise<string>>();
  private reported = '';
  /** With `shareProcessNamespace`, it holds that namespace. */
  private pause?: ChildProcess;
  private running?: Promise<void>;
  private stopping?: Promise<void>;

  constructor(
    readonly node: Kubelet,
    /** The latest copy. */
    public object: Live,
    imageOf: (container: Live) => Image,
  ) {
    const { metadata, spec } = object;
    this.name = nameOf(object);
    this.hostname = spec.hostname ?? metadata.name.slice(0, 63);
    this.folder = join(node.plane.folder, 'pods', metadata.uid);
    const make = (container: Live) => new Container(this, container, imageOf(container));
    this.initContainers = (spec.initContainers ?? []).map(make);
    this.containers = spec.containers.map(make);
  }

  get all(): Container[] {
    return [...this.initContainers, ...this.containers];
  }

  get ready(): boolean {
    const serving = [...this.initContainers.filter(isSidecar), ...this.containers];
    return this.phase === 'Running' && !this.stopping && serving.every(({ ready }) => ready);
  }

  get processes(): string | undefined {
    return this.pause && `/proc/${this.pause.pid}/ns/pid_for_children`;
  }

  /** Resolves when all its containers have ended. */
  start(): Promise<void> {
    return (this.running = this.run());
  }

  stop(graceSeconds = GRACE_SECONDS): Promise<void> {
    const stop = async () => {
      await Promise.all(this.containers.map((container) => container.stop(graceSeconds)));
      await Promise.all(this.initContainers.map((container) => container.stop()));
      this.pause?.kill('SIGKILL');
      if (graceSeconds === 0) return;
      await this.running;
      if (this.host) await this.node.network.detach(this.host);
    };
    return (this.stopping ??= stop());
  }

  /** Tells the API server what has changed. */
  async report(): Promise<void> {
    const { phase, ready, host, startTime } = this;
    const holds = { PodScheduled: true, Initialized: phase !== 'Pending', ContainersReady: ready, Ready: ready };
    const status = {
      phase,
      startTime,
      hostIP: NODE_ADDRESS,
      podIP: host?.address,
      podIPs: host && [{ ip: host.address }],
      initContainerStatuses: this.initContainers.map(({ status }) => status),
      containerStatuses: this.containers.map(({ status }) => status),
    };
    const text = JSON.stringify([status, holds]);
    if (text === this.reported) return;
    const conditions = Object.entries(holds).map(([type, value]) => {
      return { type, status: value ? 'True' : 'False', lastTransitionTime: now() };
    });
    const path = `${this.node.watched.pods.pathOf(this.object)}/status`;
    await this.node.plane.api.patch(path, {
      metadata: { uid: this.object.metadata.uid },
      status: { ...status, conditions },
    });
    this.reported = text;
  }

  /** Of its ServiceAccount. It lasts longer than any story. */
  token(audience?: string): Promise<string> {
    const { name, namespace, uid } = this.object.metadata;
    const path = `/api/v1/namespaces/${namespace}/serviceaccounts/${this.object.spec.serviceAccountName}/token`;
    const boundObjectRef = { apiVersion: 'v1', kind: 'Pod', name, uid };
    const spec = { audiences: audience ? [audience] : undefined, boundObjectRef, expirationSeconds: 12 * 3600 };
    const request = async () => {
      const { body } = await this.node.plane.api.request('POST', path, { spec });
      if (body.status?.token) return body.status.token;
      this.tokens.delete(audience);
      throw new Missing(`a token: ${body.message}`);
    };
    if (!this.tokens.has(audience)) this.tokens.set(audience, request());
    return this.tokens.get(audience)!;
  }

  systemFiles(user: number): Record<string, string> {
    const { domain, publicAuthority } = this.node;
    const search = `${this.object.metadata.namespace}.svc.${domain} svc.${domain} ${domain}`;
    return {
      '/etc/hosts': `127.0.0.1 localhost\n${this.host!.address} ${this.hostname}\n`,
      '/etc/resolv.conf': `nameserver ${NODE_ADDRESS}\nsearch ${search}\noptions ndots:5\n`,
      '/etc/passwd': `root:x:0:0::/tmp:/bin/sh\nuser:x:${user}:0::/tmp:/bin/sh\n`,
      '/etc/group': 'root:x:0:\n',
      '/etc/ssl/certs/ca-certificates.crt': publicAuthority,
    };
  }

  private async run(): Promise<void> {
    const { restartPolicy } = this.object.spec;
    this.host = await this.node.network.attach('pod');
    if (this.object.spec.shareProcessNamespace) {
      const pause = spawn('unshare', ['--pid', '--kill-child', 'sh', '-c', 'echo; exec sleep infinity']);
      await once((this.pause = pause).stdout, 'data');
    }
    await this.waitFor(() => this.hasVolumes());
    for (const container of this.initContainers) {
      if (isSidecar(container)) {
        void container.run('Always');
        await this.waitFor(() => container.started);
      } else if (!(await container.run(restartPolicy === 'Never' ? 'Never' : 'OnFailure'))) {
        return this.end(false);
      }
    }
    this.phase = 'Running';
    const results = await Promise.all(this.containers.map((container) => container.run(restartPolicy)));
    await this.end(results.every(Boolean));
  }

  private async end(succeeded: boolean): Promise<void> {
    await Promise.all(this.initContainers.map((container) => container.stop()));
    this.phase = succeeded ? 'Succeeded' : 'Failed';
  }

  private async hasVolumes(): Promise<boolean> {
    try {
      await this.volumes.fill();
      this.lacks = undefined;
    } catch (error) {
      if (!(error instanceof Missing)) throw error;
      this.lacks = error.message;
    }
    return !this.lacks;
  }

  private async waitFor(holds: () => boolean | Promise<boolean>): Promise<void> {
    while (!this.stopping && !(await holds())) await sleep(200);
  }
}
