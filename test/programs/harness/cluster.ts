import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { profileDomainOf, type SettingsInput } from '../../../config';
import { hasLabels } from '../../../synth/kubernetes/selectors';
import type { Api, Live } from '../../cluster/harness/api';
import { ControlPlane } from '../../cluster/harness/control-plane';
import { Daemon, eventually, type Result, type RunOptions } from '../../cluster/harness/processes';
import { BALANCER_ADDRESS } from '../../cluster/stand-in';
import { ApiTap } from './api-tap';
import { Bundle, WORKLOAD } from './bundle';
import type { Container } from './container';
import { installDirectly } from './direct-install';
import { Images } from './images';
import { Kubelet } from './kubelet';
import { memoryOf } from './memory';
import { type Host, Network, NODE_ADDRESS, SERVICE_RANGE } from './network';
import type { Pod } from './pod';
import { createNode, StandIns } from './stand-ins';

export interface ClusterOptions {
  /** A mesh that carries traffic needs `istio.cni: false`, which is the default on civo and k3s. */
  readonly settings?: SettingsInput;
  /** A folder with an earlier release's bundle for those settings, to install in place of today's. */
  readonly released?: string;
  /** The names in `images/` of those that really run. */
  readonly programs: readonly string[];
  /** Of the folder for its logs. @default that of the test's file */
  readonly name?: string;
}

/** For a hook or test that starts a cluster. */
export const START_TIMEOUT = 1_200_000;

/** After that many, which take over a minute, an install is not left to wait out its timeout. */
const HOPELESS_RESTARTS = 14;

/** A real control plane, and one node that runs the pods as processes. */
export class Cluster {
  readonly api: Api;
  bundle: Bundle;
  readonly images: Images;
  readonly network: Network;
  /** Holds a log for each container, and what else a story leaves. It stays until the story runs again. */
  readonly logs: string;
  node!: Kubelet;
  /** The machine of a person who uses Kubeflow. */
  outside!: Host;
  /** What the installer printed. */
  printed = '';
  private readonly tap: ApiTap;
  private readonly servers: Daemon[] = [];
  private standIns?: StandIns;

  /** Runs `install.sh`, and resolves as soon as that ends. Every pod of the bundle runs, if only as an echo server. */
  static async install(options: ClusterOptions): Promise<Cluster> {
    return Cluster.prepared(options, (cluster) => cluster.install());
  }

  /** Applies these components, besides every Namespace and CRD. Only the workloads of real programs are made. */
  static async start(options: ClusterOptions & { readonly components?: readonly string[] }): Promise<Cluster> {
    return Cluster.prepared(options, (cluster) => installDirectly(cluster, options.components));
  }

  /** Nothing of the bundle is applied yet. */
  static async empty(options: ClusterOptions): Promise<Cluster> {
    return Cluster.prepared(options, async () => undefined);
  }

  private static async prepared(options: ClusterOptions, prepare: (cluster: Cluster) => Promise<void>) {
    // This etcd is too old for lists that are streamed, and Argo would ask for one for ever where the server offers them.
    const apiServerFlags = [`--service-cluster-ip-range=${SERVICE_RANGE}`, '--feature-gates=WatchList=false'];
    const plane = await ControlPlane.start({ controllers: true, auditUsers: 'all', apiServerFlags });
    let cluster;
    try {
      cluster = new Cluster(plane, options);
      await cluster.boot();
      await prepare(cluster);
      return cluster;
    } catch (error) {
      await (cluster ?? plane).stop();
      throw error;
    }
  }

  private constructor(
    readonly plane: ControlPlane,
    readonly options: ClusterOptions,
  ) {
    this.api = plane.api;
    const name = options.name ?? basename(expect.getState().testPath!, '.test.ts');
    this.logs = join(__dirname, '../../../.tools/logs', name);
    rmSync(this.logs, { recursive: true, force: true });
    mkdirSync(this.logs, { recursive: true });
    this.bundle = new Bundle(join(plane.folder, 'bundle'), options.settings, options.released);
    this.images = new Images(options.programs, () => this.bundle.all('Service'));
    this.network = new Network(plane, this.logs);
    this.tap = new ApiTap(plane);
  }

  /** The address that the installer printed. */
  get address(): string {
    const [, address] = /^Address: +(https?:[^\s,]+)/m.exec(this.printed) ?? [];
    if (!address) throw new Error(`The installer printed no address:\n${this.printed}`);
    return address;
  }

  /** The URL of a path, on the profile's own host if that serves it. */
  urlOf(path: string): string {
    const profile = /\/(?:notebook|tensorboard|pvcviewers)\/([^/]+)\//.exec(path)?.[1];
    const hasHost = profile && profileDomainOf(this.bundle.settings);
    return (hasHost ? this.address.replace('//', `//${profile}.apps.`) : this.address) + path;
  }

  /** Runs `install.sh`, which must succeed. `env` adds to its variables. */
  async install(env?: NodeJS.ProcessEnv, ...flags: string[]): Promise<void> {
    const script = join(this.bundle.folder, 'install.sh');
    const running = this.plane.spawn('bash', [script, '--timeout=420', ...flags], { env });
    const crashes = () => this.node.pods.some(({ all }) => all.some(({ restarts }) => restarts >= HOPELESS_RESTARTS));
    const watch = setInterval(() => crashes() && running.kill('SIGTERM'), 1000);
    const { status, output } = await running.result.finally(() => clearInterval(watch));
    writeFileSync(join(this.logs, 'install.log'), (this.printed = output));
    if (status !== 0) throw new Error([`install.sh failed:\n${output}`, ...this.troubles()].join('\n'));
  }

  /** Installs other settings over the present ones. */
  reinstall(settings: SettingsInput, ...flags: string[]): Promise<void> {
    this.bundle = new Bundle(this.bundle.folder, settings);
    this.pointHostname();
    return this.install(undefined, ...flags);
  }

  /** What the command that the installer printed for this user gives. */
  async password(user: string): Promise<string> {
    const command = this.printed.split(`User:     ${user}\nPassword: `)[1]?.split('\n')[0];
    if (!command) throw new Error(`The installer printed no password of ${user}:\n${this.printed}`);
    return (await this.plane.spawn('bash', ['-c', command]).result).stdout;
  }

  /** The pods whose `NAMESPACE/NAME` starts with this, and that are not being deleted. */
  pods(prefix: string): Pod[] {
    return this.node.pods.filter(({ name, object }) => name.startsWith(prefix) && !object.metadata.deletionTimestamp);
  }

  /** The first container of the first such pod, once that is ready. */
  async container(prefix: string, seconds = 180): Promise<Container> {
    const pod = await this.until(`a ready pod ${prefix}`, () => this.pods(prefix).find(({ ready }) => ready), seconds);
    return pod.containers[0]!;
  }

  /** The full name of the Service `NAMESPACE/NAME`. The tests call from the node, which no NetworkPolicy keeps out. */
  hostOf(service: string): string {
    return `${service.split('/').reverse().join('.')}.svc.${this.bundle.settings.clusterDomain}`;
  }

  /** Runs a command to its end on the machine outside. */
  runOutside(argv: readonly string[], options?: RunOptions): Promise<Result> {
    const [command, ...args] = [...this.outside.enter, ...argv];
    return this.plane.spawn(command!, args, { ...options, env: { KUBECONFIG: '/dev/null', ...options?.env } }).result;
  }

  /** Starts a server on the node, for an address from `network.addServer`. It ends with the cluster. */
  serve(name: string, [command, ...args]: readonly string[], env?: NodeJS.ProcessEnv): Daemon {
    const server = new Daemon(command!, args, join(this.logs, `${name}.log`), { ...process.env, ...env });
    this.servers.push(server);
    return server.start();
  }

  /** Polls until `check` gives a truthy value. A failure shows what is not well. */
  async until<T>(what: string, check: () => T | Promise<T>, seconds = 100): Promise<NonNullable<T>> {
    const attempt = () => {
      if (this.node.failure) throw this.node.failure;
      this.network.assertAlive();
      return check();
    };
    return eventually(what, attempt, seconds).catch((error) => {
      throw new Error([error.message, ...this.troubles()].join('\n'));
    });
  }

  /** The programs' requests that were forbidden or invalid, and their fields that were dropped as unknown. */
  complaints(): string[] {
    const refused = this.plane.audit().flatMap(({ user, verb, requestURI, annotations, responseStatus }) => {
      // cert-manager asks there only for a header, which a refusal has too.
      const forbidden = annotations?.['authorization.k8s.io/decision'] === 'forbid' && requestURI !== '/livez/ping';
      // Clients try a newer form of watch first, and fall back.
      const invalid =
        (responseStatus?.code === 422 && verb !== 'watch') ||
        responseStatus?.message?.includes('not declared in schema');
      if (!user.username?.startsWith('system:serviceaccount:') || !(forbidden || invalid)) return [];
      return `${user.username} ${verb} ${requestURI.split('?')[0]}: ${responseStatus?.message}`;
    });
    return [...new Set(refused), ...this.tap.dropped];
  }

  async stop(): Promise<void> {
    writeFileSync(join(this.logs, 'memory.tsv'), memoryOf(this.node?.pods ?? []));
    this.standIns?.stop();
    this.tap.close();
    await Promise.all([this.node?.stop(), ...this.servers.map((server) => server.stop())]);
    await this.network.stop();
    await this.plane.stop();
  }

  private async boot(): Promise<void> {
    const { plane, network, bundle, images, logs } = this;
    const domain = bundle.settings.clusterDomain;
    await createNode(plane, bundle);
    await network.start();
    await this.tap.listen(domain);
    plane.network.reachesAll = true;
    this.outside = await network.attach('outside');
    this.pointHostname();

    const isOfBundle = ({ metadata: { namespace, labels = {} } }: Live) =>
      this.bundle
        .all(new RegExp(`${WORKLOAD.source}|^Job$`))
        .some((it) => it.metadata.namespace === namespace && hasLabels(labels, it.spec.template.metadata.labels));
    const imagesFor = (pod: Live) =>
      images.runs(pod.spec) || isOfBundle(pod) ? (container: Live) => images.of(pod, container) : undefined;
    this.node = new Kubelet({ plane, network, logs, domain, imagesFor });
    this.standIns = new StandIns(this.node, images, this.options.programs);
  }

  private pointHostname(): void {
    const { ingress, profiles } = this.bundle.settings;
    const { hostname, type } = ingress;
    if (!hostname) return;
    for (const name of [hostname, ...profiles.map(({ name }) => `${name}.apps.${hostname}`)])
      this.network.point(name, type === 'NodePort' ? NODE_ADDRESS : BALANCER_ADDRESS);
  }

  private troubles(): string[] {
    const unwell = this.node.pods.filter(({ ready, phase }) => !ready && phase !== 'Succeeded');
    const pods = unwell.flatMap(({ name, lacks, all }) => {
      if (lacks) return `--- ${name} lacks ${lacks}`;
      const stuck = all.filter(({ ready, state }) => !ready && state.waiting?.reason !== 'PodInitializing');
      return stuck.map((it) => `--- ${name} ${it.spec.name} ${JSON.stringify(it.state)}\n${it.log().slice(-1200)}`);
    });
    return [
      ...[this.node.failure ?? []].flat().map(String),
      ...this.complaints(),
      ...pods,
      `The logs are in ${this.logs}.`,
    ];
  }
}
