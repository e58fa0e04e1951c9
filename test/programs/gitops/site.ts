import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SettingsInput } from '../../../config';
import { Browser } from '../../../verify/browser';
import type { Live } from '../../cluster/harness/api';
import { type AuditEvent, isRejected, isWrite } from '../../cluster/harness/control-plane';
import { BALANCER_ADDRESS } from '../../cluster/stand-in';
import { Bundle, nameOf } from '../harness/bundle';
import type { Cluster } from '../harness/cluster';
import { arrive, sessionStatus } from '../passwords';
import { Repository } from './repository';
import { ACCOUNT, type State, type Tool } from './tool';

export const PASSWORDS = '/api/v1/namespaces/auth/secrets/dex-passwords';
export const keyOfUser = (email: string) => `PASSWORD_${email.replace('@', '_AT_').replace('.', '_')}`;

const isWell = ({ synced, healthy }: State) => synced && healthy;

/** A cluster with a GitOps tool and a repository. */
export class Site {
  private readonly repository: Repository;
  private commit = '';

  constructor(
    readonly cluster: Cluster,
    private readonly tool: Tool,
    private readonly namespace = tool.namespace,
  ) {
    this.repository = new Repository(cluster.plane.folder);
  }

  async start(): Promise<void> {
    await this.repository.start();
    await this.tool.start(this.cluster, this.namespace);
  }

  async stop(): Promise<void> {
    this.repository.stop();
    await this.cluster.stop();
  }

  /** Commits the bundle of these settings, or else the cluster's present one. */
  async push(settings?: SettingsInput): Promise<void> {
    const { cluster } = this;
    if (settings) cluster.bundle = new Bundle(cluster.bundle.folder, settings);
    this.commit = await this.repository.commit(cluster.bundle.folder);
  }

  /** The one command that a user runs. */
  apply(): Promise<void> {
    return this.kubectl('apply', '-f', join(this.cluster.bundle.folder, 'gitops', this.tool.entry));
  }

  remove(): Promise<void> {
    return this.kubectl('delete', `--namespace=${this.namespace}`, ...this.tool.removal);
  }

  notify(): Promise<void> {
    return this.tool.notify(this.cluster, this.namespace);
  }

  /** A commit, and nothing else. */
  async change(settings: SettingsInput): Promise<void> {
    await this.push(settings);
    await this.notify();
    await this.until();
  }

  async reconcile(): Promise<void> {
    await this.tool.reconcile(this.cluster, this.namespace);
    await this.until();
  }

  /** Waits for the tool's state, and notes each on the way in sync.log. */
  async until(holds = isWell): Promise<State> {
    let last = '';
    const look = async () => {
      await sleep(400);
      const state = await this.tool.state(this.cluster, this.namespace, this.commit);
      if (state.text !== last) this.note((last = state.text));
      return holds(state) ? state : undefined;
    };
    return this.cluster.until(this.tool.name, look, 300).catch((error) => {
      throw new Error(`${last}\n${error.message}`);
    });
  }

  note(text: string): void {
    appendFileSync(join(this.cluster.logs, 'sync.log'), `${new Date().toISOString()} ${text}\n`);
  }

  async password(email: string): Promise<string> {
    return atob((await this.cluster.api.get(PASSWORDS)).data[keyOfUser(email)]);
  }

  /** Old pods of Dex may still answer for a moment. */
  async logIn(login: string): Promise<Browser> {
    const attempt = async () => {
      const browser = new Browser(`http://${BALANCER_ADDRESS}`);
      await browser.submit(await arrive(browser), { login, password: await this.password(login) });
      return (await sessionStatus(browser)) === 200 ? browser : undefined;
    };
    return this.cluster.until(`a login of ${login}`, () => attempt().catch(() => undefined), 40);
  }

  /** The UID of each object of the bundle but its Jobs, and the values of its credentials. */
  async identities(): Promise<Record<string, string>> {
    const { api, bundle } = this.cluster;
    const found: Record<string, string> = {};
    const secrets = bundle.credentials.map((metadata): Live => ({ apiVersion: 'v1', kind: 'Secret', metadata }));
    for (const object of [...bundle.objects.filter(({ kind }) => kind !== 'Job'), ...secrets]) {
      const live = await api.get(await api.pathOf(object));
      const name = `${object.kind} ${nameOf(object)}`;
      found[name] = live?.metadata.uid;
      if (secrets.includes(object)) for (const key in live?.data) found[`${name} ${key}`] = live.data[key];
    }
    return found;
  }

  /** What the tool and the Jobs write while this runs, but for the tool's own objects. */
  async writesDuring(action: () => Promise<unknown>): Promise<string[]> {
    const { plane } = this.cluster;
    const earlier = plane.audit().length;
    await action();
    const accounts = [`${this.namespace}:${ACCOUNT}`, 'kube-system:kubeflow-installer'];
    const isTheirs = ({ user, objectRef }: AuditEvent) =>
      accounts.some((it) => user.username?.endsWith(it)) && objectRef?.namespace !== this.namespace;
    return plane
      .audit()
      .slice(earlier)
      .filter((event) => isTheirs(event) && isWrite(event) && !isRejected(event))
      .map(({ verb, requestURI }) => `${verb} ${requestURI.split('?')[0]}`);
  }

  /** What the Jobs asked for and had no right to. */
  complaints(): string[] {
    return this.cluster.complaints().filter((line) => line.includes(':kubeflow-installer '));
  }

  async kubectl(...args: string[]): Promise<void> {
    expect(await this.cluster.plane.kubectl(args)).toMatchObject({ status: 0 });
  }
}
