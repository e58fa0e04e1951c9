import { setTimeout as sleep } from 'node:timers/promises';
import { referencesOf } from '../../../synth/kubernetes/references';
import { appearsAtRunTime } from '../../../synth/kubernetes/runtime';
import { hasLabels } from '../../../synth/kubernetes/selectors';
import type { Live } from '../harness/api';
import type { ControlPlane } from '../harness/control-plane';
import { PlayedCertManager } from './cert-manager';
import { Mirror } from './mirror';
import { isReady, readiness } from './readiness';
import { INJECTED, optsOutOfMesh, serveWebhooks } from './webhook-server';

/** A real webhook's pod is often Ready before it serves, which is why the installer probes. */
const SERVING_LAG_MS = 1000;
const FINALIZER = 'profile-finalizer';
const ADMISSION = '/apis/admissionregistration.k8s.io/v1';

export const BALANCER_ADDRESS = '203.0.113.7';

export const DEFAULT_CLASS = {
  apiVersion: 'storage.k8s.io/v1',
  kind: 'StorageClass',
  metadata: { name: 'standard', annotations: { 'storageclass.kubernetes.io/is-default-class': 'true' } },
  provisioner: 'example.com/none',
  volumeBindingMode: 'WaitForFirstConsumer',
};

export async function balance({ api }: ControlPlane, services: Mirror, service: Live): Promise<void> {
  if (service.spec.type !== 'LoadBalancer' || service.status.loadBalancer.ingress) return;
  const status = { loadBalancer: { ingress: [{ ip: BALANCER_ADDRESS }] } };
  await api.patch(`${services.pathOf(service)}/status`, { status });
}

/**
 * Plays what needs containers: the kubelet, webhook backends, cert-manager, the Profile controller and the cloud.
 * A controller acts only while a pod with its image is Ready.
 */
export class StandIn {
  /** The pods whose `NAMESPACE/NAME` it matches are not Ready. */
  down?: RegExp;
  /** While set, a Job's pods fail with this message. Otherwise they succeed. */
  lastWords?: string;
  /** Pods of meshed namespaces that came without a sidecar. */
  readonly missedInjection = new Set<string>();
  private readonly stopped = new AbortController();
  private readonly backedSince = new Map<string, number>();
  private readonly startingSince = new Map<string, number>();
  private readonly pods;
  private readonly namespaces;
  private readonly services;
  private readonly data;
  private readonly configurations;
  private readonly certManager;
  private readonly profiles;

  /** A pod is Ready `startSeconds` after its Secrets and ConfigMaps exist. */
  static async start(plane: ControlPlane, { startSeconds = 0 } = {}): Promise<StandIn> {
    const size = { cpu: '32', memory: '128Gi', pods: '250' };
    const status = { allocatable: size, nodeInfo: { kubeletVersion: 'v1.30.3+k3s1' }, ...readiness(true) };
    const addresses = [{ type: 'InternalIP', address: '192.0.2.1' }];
    const metadata = { name: 'node', labels: { 'kubernetes.io/os': 'linux' } };
    await plane.api.create({ apiVersion: 'v1', kind: 'Node', metadata, status: { ...status, addresses } });
    await plane.api.patch('/api/v1/nodes/node', { spec: { taints: null } });
    const standIn = new StandIn(plane, startSeconds);
    void standIn.play(await serveWebhooks(plane.authority, standIn.stopped.signal));
    return standIn;
  }

  private constructor(
    private readonly plane: ControlPlane,
    private readonly startSeconds: number,
  ) {
    const mirror = (root: string, plural: string) => new Mirror(plane.api, root, plural, this.stopped.signal);
    this.pods = mirror('/api/v1', 'pods');
    this.namespaces = mirror('/api/v1', 'namespaces');
    this.services = mirror('/api/v1', 'services');
    this.data = { Secret: mirror('/api/v1', 'secrets'), ConfigMap: mirror('/api/v1', 'configmaps') };
    this.configurations = ['mutating', 'validating'].map((type) => mirror(ADMISSION, `${type}webhookconfigurations`));
    this.certManager = new PlayedCertManager(plane, this.stopped.signal);
    this.profiles = mirror('/apis/kubeflow.org/v1', 'profiles');
  }

  stop(): void {
    this.stopped.abort();
  }

  private async play(webhookPort: number): Promise<void> {
    while (!this.stopped.signal.aborted) {
      this.routeServices(webhookPort);
      // A write that fails, on a stale copy or an absent server, is made again in the next round.
      await Promise.allSettled([
        ...this.pods.all.map((pod) => this.runPod(pod)),
        ...this.services.all.map((service) => balance(this.plane, this.services, service)),
        ...this.configurations.flatMap((mirror) => mirror.all.map((it) => this.injectAuthority(mirror, it))),
        ...(this.runs('cert-manager-controller') ? this.certManager.issue() : []),
        ...(this.runs('profile-controller') ? this.profiles.all.map((profile) => this.reconcile(profile)) : []),
      ]);
      await sleep(150);
    }
  }

  private runs(image: string): boolean {
    const runsImage = ({ spec }: Live) => spec.containers.some((it: Live) => it.image.includes(`/${image}:`));
    return this.pods.all.some((pod) => isReady(pod) && runsImage(pod));
  }

  private async runPod(listed: Live): Promise<void> {
    const pod = { ...listed, apiVersion: 'v1', kind: 'Pod' };
    const { namespace, name, annotations } = pod.metadata;
    const meshed = this.namespaces.find(undefined, namespace)?.metadata.labels['istio-injection'] === 'enabled';
    if (meshed && !optsOutOfMesh(pod) && !annotations?.[INJECTED]) this.missedInjection.add(`${namespace}/${name}`);

    const path = this.pods.pathOf(pod);
    if (pod.metadata.deletionTimestamp) return this.plane.api.delete(path, { gracePeriodSeconds: 0 });
    if (!pod.spec.nodeName) {
      await this.plane.api.request('POST', `${path}/binding`, { metadata: { name }, target: { name: 'node' } });
    }
    const ready = !this.down?.test(`${namespace}/${name}`) && (isReady(pod) || this.hasStarted(pod));
    if (pod.spec.restartPolicy === 'Never' && ready) return this.endPod(path, pod);
    if (ready === Boolean(isReady(pod))) return;
    const status = { phase: 'Running', podIP: '198.51.100.1', ...readiness(ready) };
    await this.plane.api.patch(`${path}/status`, { status });
  }

  private async endPod(path: string, { spec, status: { phase } }: Live): Promise<void> {
    if (phase !== 'Pending') return;
    const terminated = { exitCode: this.lastWords ? 1 : 0, message: this.lastWords };
    const containerStatuses = spec.containers.map(({ name, image }: Live) => {
      return { name, image, imageID: '', ready: false, restartCount: 0, state: { terminated } };
    });
    const status = { phase: this.lastWords ? 'Failed' : 'Succeeded', containerStatuses };
    await this.plane.api.patch(`${path}/status`, { status });
  }

  private hasStarted(pod: Live): boolean {
    if (!this.hasItsData(pod)) return false;
    const since = this.startingSince.get(pod.metadata.uid) ?? Date.now();
    this.startingSince.set(pod.metadata.uid, since);
    return Date.now() - since >= this.startSeconds * 1000;
  }

  private hasItsData(pod: Live): boolean {
    return referencesOf(pod).every(({ ref, key, optional }) => {
      if (optional || appearsAtRunTime(ref) || (ref.kind !== 'Secret' && ref.kind !== 'ConfigMap')) return true;
      const found = this.data[ref.kind].find(ref.namespace, ref.name);
      return found && (key === undefined || key in { ...found.data, ...found.binaryData });
    });
  }

  private isBacked(service: Live): boolean {
    const selects = ({ metadata }: Live) =>
      metadata.namespace === service.metadata.namespace && hasLabels(metadata.labels ?? {}, service.spec.selector);
    return Boolean(service?.spec.selector) && this.pods.all.some((pod) => isReady(pod) && selects(pod));
  }

  private routeServices(webhookPort: number): void {
    const backed = this.services.all
      .filter((service) => this.isBacked(service))
      .flatMap(({ spec }) => spec.ports?.map(({ port }: Live) => `${spec.clusterIP}:${port}`) ?? []);
    for (const address of backed) if (!this.backedSince.has(address)) this.backedSince.set(address, Date.now());
    for (const [address, since] of this.backedSince) {
      if (!backed.includes(address)) {
        this.backedSince.delete(address);
        this.plane.network.unroute(address);
      } else if (Date.now() - since >= SERVING_LAG_MS) this.plane.network.route(address, webhookPort);
    }
  }

  /** cert-manager does it where an annotation asks; otherwise the backend does it itself. */
  private async injectAuthority(mirror: Mirror, configuration: Live): Promise<void> {
    const byCertManager = Object.keys(configuration.metadata.annotations ?? {}).some((it) => it.includes('inject-ca'));
    const value = Buffer.from(this.plane.authority.root.cert).toString('base64');
    const patch = (configuration.webhooks ?? []).flatMap(({ clientConfig: { caBundle, service } }: Live, i: number) => {
      const able = byCertManager
        ? this.runs('cert-manager-cainjector')
        : this.isBacked(this.services.find(service?.namespace, service?.name));
      return able && !caBundle ? [{ op: 'add', path: `/webhooks/${i}/clientConfig/caBundle`, value }] : [];
    });
    if (patch.length > 0) await this.plane.api.patch(mirror.pathOf(configuration), patch);
  }

  private async reconcile(profile: Live): Promise<void> {
    const { name, uid, finalizers, deletionTimestamp } = profile.metadata;
    const setFinalizers = (list: string[]) =>
      this.plane.api.patch(this.profiles.pathOf(profile), { metadata: { finalizers: list } });
    if (deletionTimestamp) return setFinalizers([]);
    if (finalizers) return;
    const labels = { 'istio-injection': 'enabled', 'app.kubernetes.io/part-of': 'kubeflow-profile' };
    const ownerReferences = [{ apiVersion: 'kubeflow.org/v1', kind: 'Profile', name, uid, controller: true }];
    const metadata = { name, labels, annotations: { owner: profile.spec.owner.name }, ownerReferences };
    if (!this.namespaces.find(undefined, name)) {
      await this.plane.api.create({ apiVersion: 'v1', kind: 'Namespace', metadata });
    }
    const account = { name: 'default-editor', namespace: name, ownerReferences };
    await this.plane.api.request('POST', `/api/v1/namespaces/${name}/serviceaccounts`, { metadata: account });
    await setFinalizers([FINALIZER]);
  }
}
