import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { Api, type Live } from './api';
import { Authority } from './authority';
import { Daemon, freePorts, type Result, type Running, type RunOptions, start } from './processes';
import { ServiceNetwork } from './service-network';

/** The user of `kubeconfig` and `kubectl`. The client `api` is another, so a test's own requests stay apart. */
export const ADMIN = 'admin';

export interface ControlPlaneOptions {
  /** Whether to run kube-controller-manager. @default false */
  readonly controllers?: boolean;
  /** With `all`, also ServiceAccounts and controllers. @default 'admin' */
  readonly auditUsers?: 'admin' | 'all';
  /** @default 'Metadata' */
  readonly auditLevel?: 'Metadata' | 'Request' | 'RequestResponse';
  readonly apiServerFlags?: readonly string[];
}

export interface AuditEvent {
  readonly verb: string;
  readonly requestURI: string;
  /** It has no name if its token was refused. */
  readonly user: { readonly username?: string };
  readonly objectRef?: Readonly<
    Partial<Record<'apiGroup' | 'resource' | 'subresource' | 'namespace' | 'name', string>>
  >;
  readonly responseStatus?: { readonly code: number; readonly message?: string };
  readonly annotations?: Readonly<Record<string, string>>;
  readonly requestObject?: Live;
  readonly responseObject?: Live;
}

export function isWrite({ verb, requestURI, objectRef }: AuditEvent): boolean {
  const asksOnly = objectRef?.resource?.endsWith('reviews') || requestURI.includes('dryRun=All');
  return /^(create|update|patch|delete)/.test(verb) && !asksOnly;
}

export function isRejected({ responseStatus }: AuditEvent): boolean {
  return (responseStatus?.code ?? 0) >= 400;
}

/** Real etcd, kube-apiserver and, if asked, kube-controller-manager, on free loopback ports. */
export class ControlPlane {
  /** Removed by `stop`; tests may put their own files here. */
  readonly folder = mkdtempSync(join(tmpdir(), 'kf-'));
  readonly authority = new Authority(this.folder);
  readonly network = new ServiceNetwork(join(this.folder, 'egress'));
  readonly api: Api;
  readonly kubeconfig: string;
  /** For the cluster's own programs. */
  readonly controllersKubeconfig: string;
  /** The environment in which `kubectl` is this version's and reaches this cluster. */
  readonly env: NodeJS.ProcessEnv;
  private readonly etcd: Daemon;
  private readonly apiServer: Daemon;
  private readonly controllers: Daemon;

  static async start(options: ControlPlaneOptions = {}): Promise<ControlPlane> {
    const binaries = resolve(process.env.KUBEBUILDER_ASSETS ?? '');
    if (!existsSync(join(binaries, 'kube-apiserver'))) {
      throw new Error('No kube-apiserver. Run: export KUBEBUILDER_ASSETS=$(scripts/get-tools.sh 1.30.3)');
    }
    // Another process may take a port between our finding it free and a server's binding it.
    for (let attempt = 1; ; attempt++) {
      const plane = new ControlPlane(binaries, await freePorts(3), options);
      try {
        await plane.boot(options);
        return plane;
      } catch (error) {
        await plane.stop();
        if (attempt === 3 || !String(error).includes('address already in use')) throw error;
      }
    }
  }

  private constructor(binaries: string, [apiPort, etcdPort, peerPort]: number[], options: ControlPlaneOptions) {
    const daemon = (name: string, flags: string[]) =>
      new Daemon(join(binaries, name), flags, join(this.folder, `${name}.log`));
    const tokens = { [ADMIN]: randomUUID(), test: randomUUID(), controllers: randomUUID() };
    const users = Object.entries(tokens).map(([user, token]) => `${token},${user},${user},system:masters\n`);
    const audited = {
      level: options.auditLevel ?? 'Metadata',
      users: options.auditUsers === 'all' ? undefined : [ADMIN],
    };
    const rules = [{ level: 'None', users: ['system:apiserver'] }, audited];
    const policy = { apiVersion: 'audit.k8s.io/v1', kind: 'Policy', omitStages: ['RequestReceived'], rules };
    const serving = this.authority.issue('127.0.0.1', 'localhost');
    const etcdUrl = `http://127.0.0.1:${etcdPort}`;

    this.api = new Api(`https://127.0.0.1:${apiPort}`, this.authority.root.cert, tokens.test);
    this.kubeconfig = this.writeKubeconfig(ADMIN, tokens[ADMIN]);
    this.controllersKubeconfig = this.writeKubeconfig('controllers', tokens.controllers);
    this.env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/_proxy$/i.test(name))),
      PATH: binaries + delimiter + process.env.PATH,
      KUBECONFIG: this.kubeconfig,
      KUBECACHEDIR: join(this.folder, 'kubectl-cache'),
    };
    this.etcd = daemon('etcd', [
      `--data-dir=${this.folder}/etcd`,
      `--listen-client-urls=${etcdUrl}`,
      `--advertise-client-urls=${etcdUrl}`,
      `--listen-peer-urls=http://127.0.0.1:${peerPort}`,
      '--unsafe-no-fsync',
    ]);
    this.apiServer = daemon('kube-apiserver', [
      `--etcd-servers=${etcdUrl}`,
      '--bind-address=127.0.0.1',
      `--secure-port=${apiPort}`,
      // Endpoints may not hold a loopback address, so the server must not publish its own.
      '--advertise-address=127.0.0.1',
      '--endpoint-reconciler-type=none',
      '--service-cluster-ip-range=127.96.0.0/16',
      `--egress-selector-config-file=${this.write('egress.json', this.network.egressConfiguration)}`,
      `--tls-cert-file=${serving.certFile}`,
      `--tls-private-key-file=${serving.keyFile}`,
      `--client-ca-file=${this.authority.root.certFile}`,
      `--token-auth-file=${this.write('tokens.csv', users.join(''))}`,
      '--authorization-mode=RBAC',
      '--allow-privileged',
      '--service-account-issuer=https://kubernetes.default.svc',
      `--service-account-key-file=${serving.certFile}`,
      `--service-account-signing-key-file=${serving.keyFile}`,
      `--audit-policy-file=${this.write('audit-policy.json', policy)}`,
      `--audit-log-path=${this.write('audit.log', '')}`,
      '--audit-log-maxsize=10000',
      ...(options.apiServerFlags ?? []),
    ]);
    this.controllers = daemon('kube-controller-manager', [
      `--kubeconfig=${this.controllersKubeconfig}`,
      '--leader-elect=false',
      '--secure-port=0',
      // No node sends heartbeats.
      '--controllers=*,-nodelifecycle',
      '--kube-api-qps=200',
      '--kube-api-burst=400',
      `--flex-volume-plugin-dir=${this.folder}/flex`,
      `--root-ca-file=${this.authority.root.certFile}`,
      `--service-account-private-key-file=${serving.keyFile}`,
    ]);
  }

  get apiServerPid(): number | undefined {
    return this.apiServer.pid;
  }

  /** Starts a command in `env`, to which `options.env` adds. */
  spawn(command: string, args: readonly string[], options: RunOptions = {}): Running {
    return start(command, args, { ...options, env: { ...this.env, ...options.env } });
  }

  /** Resolves whatever the exit status. */
  kubectl(args: readonly string[], options?: RunOptions): Promise<Result> {
    return this.spawn('kubectl', args, options).result;
  }

  /** A kubeconfig file that acts as the ServiceAccount, which must exist. */
  async kubeconfigFor(namespace: string, account: string): Promise<string> {
    const path = `/api/v1/namespaces/${namespace}/serviceaccounts/${account}/token`;
    const { body } = await this.api.request('POST', path, { spec: {} });
    if (!body.status?.token) throw new Error(body.message);
    return this.writeKubeconfig(`${namespace}.${account}`, body.status.token);
  }

  audit(): AuditEvent[] {
    const lines = readFileSync(join(this.folder, 'audit.log'), 'utf8').split('\n');
    // The last line is empty or half written, and a killed server may have cut one short.
    return lines.slice(0, -1).flatMap((line) => {
      try {
        return [JSON.parse(line)];
      } catch {
        return [];
      }
    });
  }

  stopApiServer(): Promise<void> {
    return this.apiServer.stop();
  }

  startApiServer(): Promise<void> {
    return this.apiServer.start().until(async () => (await this.api.get('/readyz')) === 'ok');
  }

  async stop(): Promise<void> {
    await Promise.all([this.controllers, this.apiServer, this.etcd].map((daemon) => daemon.stop()));
    this.api.close();
    this.network.close();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Writes text, or anything else as JSON, into `folder`, and returns the path. */
  write(name: string, content: unknown): string {
    const path = join(this.folder, name);
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
    return path;
  }

  private async boot({ controllers }: ControlPlaneOptions): Promise<void> {
    await this.etcd.start().until(async () => this.etcd.log().includes('ready to serve client requests'));
    await this.startApiServer();
    await this.apiServer.until(() => this.api.get('/api/v1/namespaces/default'));
    if (!controllers) return;
    await this.controllers.start().until(() => this.api.get('/api/v1/namespaces/default/serviceaccounts/default'));
  }

  private writeKubeconfig(user: string, token: string): string {
    const cluster = { server: this.api.server, 'certificate-authority': this.authority.root.certFile };
    return this.write(`kubeconfig-${user}.json`, {
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': 'test',
      clusters: [{ name: 'test', cluster }],
      users: [{ name: user, user: { token } }],
      contexts: [{ name: 'test', context: { cluster: 'test', user } }],
    });
  }
}
