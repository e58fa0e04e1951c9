import { randomUUID } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { INSTANCE_LABEL } from '../../synth/model/source';
import type { Live } from '../cluster/harness/api';
import { REPOSITORY } from './gitops/repository';
import { gitOpsStories } from './gitops/stories';
import { setUp } from './gitops/tool';
import type { Cluster } from './harness/cluster';
import { programPath } from './harness/programs';

const kustomizations = (namespace: string) =>
  `/apis/kustomize.toolkit.fluxcd.io/v1/namespaces/${namespace}/kustomizations`;

function request({ api }: Cluster, path: string, token = randomUUID()): Promise<Live> {
  return api.patch(path, { metadata: { annotations: { 'reconcile.fluxcd.io/requestedAt': token } } });
}

gitOpsStories({
  name: 'flux',
  files: ['source-controller', 'kustomize-controller', 'flux-crds.yaml'],
  entry: 'flux.yaml',
  manager: 'kustomize-controller',
  namespace: 'flux-system',
  removal: ['kustomizations,gitrepositories', `--selector=${INSTANCE_LABEL}=kubeflow`],

  async start(cluster, namespace) {
    const folder = () => mkdtempSync(join(cluster.plane.folder, 'flux-'));
    const env = { KUBECONFIG: await setUp(cluster, namespace, 'flux-crds.yaml'), TMPDIR: folder() };
    const storage = [
      `--storage-path=${folder()}`,
      '--storage-addr=127.0.0.1:9090',
      '--storage-adv-addr=127.0.0.1:9090',
    ];
    // By default, each link of the chain looks at the one before only every 30 s.
    const controllers = { 'source-controller': storage, 'kustomize-controller': ['--requeue-dependency=2s'] };
    for (const [name, flags] of Object.entries(controllers)) {
      const server = cluster.serve(name, [programPath(name), '--metrics-addr=0', '--health-addr=0', ...flags], env);
      await server.until(async () => server.log().includes('Starting workers'));
    }
  },

  async addParent({ api }, namespace) {
    await api.create({
      apiVersion: 'source.toolkit.fluxcd.io/v1',
      kind: 'GitRepository',
      metadata: { name: 'fleet', namespace },
      spec: { url: REPOSITORY, ref: { branch: 'main' }, interval: '1m' },
    });
    await api.create({
      apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
      kind: 'Kustomization',
      metadata: { name: 'kubeflow', namespace },
      spec: {
        sourceRef: { kind: 'GitRepository', name: 'fleet' },
        path: './dist/gitops',
        prune: true,
        interval: '10m',
      },
    });
  },

  async notify(cluster, namespace) {
    const path = `/apis/source.toolkit.fluxcd.io/v1/namespaces/${namespace}/gitrepositories`;
    for (const { metadata } of await cluster.api.list(path)) await request(cluster, `${path}/${metadata.name}`);
  },

  async reconcile(cluster, namespace) {
    const token = randomUUID();
    const all = () => cluster.api.list(kustomizations(namespace));
    for (const { metadata } of await all())
      await request(cluster, `${kustomizations(namespace)}/${metadata.name}`, token);
    const isDone = async () => (await all()).every(({ status }) => status.lastHandledReconcileAt === token);
    await cluster.until('Flux to compare', isDone);
  },

  async state({ api }, namespace, commit) {
    const all = await api.list(kustomizations(namespace));
    const links = all.map(({ metadata, status }) => {
      const ready = status?.conditions?.find(({ type }: Live) => type === 'Ready');
      const isCurrent = status?.observedGeneration === metadata.generation;
      const isDone = ready?.status === 'True' && isCurrent && status.lastAppliedRevision.endsWith(commit);
      return { isDone, isWaiting: ready?.reason === 'DependencyNotReady', text: `${metadata.name}: ${ready?.message}` };
    });
    const synced = links.length > 1 && links.every(({ isDone }) => isDone);
    const busy = links.filter(({ isDone, isWaiting }) => !isDone && !isWaiting);
    return { synced, healthy: synced, text: busy.map(({ text }) => text).join('\n') };
  },
});
