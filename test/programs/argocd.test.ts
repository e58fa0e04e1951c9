import { mkdtempSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Live } from '../cluster/harness/api';
import { gitOpsStories } from './gitops/stories';
import { setUp } from './gitops/tool';
import { programPath } from './harness/programs';

const REFRESH = 'argocd.argoproj.io/refresh';
const pathIn = (namespace: string) => `/apis/argoproj.io/v1alpha1/namespaces/${namespace}/applications/kubeflow`;

gitOpsStories({
  name: 'argocd',
  files: ['argocd', 'argocd-core-install.yaml', 'argocd-scripts', 'redis-server'],
  entry: 'application.yaml',
  manager: 'argocd-controller',
  namespace: 'argocd',
  removal: ['application', 'kubeflow'],

  async start(cluster, namespace) {
    const home = mkdtempSync(join(cluster.plane.folder, 'argocd-'));
    const KUBECONFIG = await setUp(cluster, namespace, 'argocd-core-install.yaml');
    const env = {
      KUBECONFIG,
      HOME: home,
      TMPDIR: home,
      PATH: programPath('argocd-scripts') + delimiter + process.env.PATH,
      ARGOCD_ASK_PASS_SOCK: join(home, 'ask.sock'),
      ARGOCD_FAKE_IN_CLUSTER: 'true',
      ARGOCD_GPG_ENABLED: 'false',
    };
    const serve = (name: string, ...flags: string[]) =>
      cluster.serve(name, [programPath('argocd'), '--redis=127.0.0.1:6379', '--logformat=text', ...flags], {
        ...env,
        ARGOCD_BINARY_NAME: name,
      });
    const redis = cluster.serve('redis', [programPath('redis-server'), '--bind', '127.0.0.1', '--save', '']);
    await redis.until(async () => redis.log().includes('Ready to accept'));
    const all = [{ group: '*', kind: '*' }];
    await cluster.api.create({
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'AppProject',
      metadata: { name: 'default', namespace },
      spec: { sourceRepos: ['*'], destinations: [{ server: '*', namespace: '*' }], clusterResourceWhitelist: all },
    });
    const repositories = serve('argocd-repo-server', '--address=127.0.0.1', '--disable-tls', '--client-ca-path=');
    await repositories.until(async () => repositories.log().includes('is listening on'));
    const flags = [`--namespace=${namespace}`, '--repo-server=127.0.0.1:8081', '--repo-server-plaintext'];
    const controller = serve('argocd-application-controller', ...flags, '--persist-resource-health');
    await controller.until(async () => controller.log().includes('Starting configmap/secret informers'));
  },

  async notify({ api }, namespace) {
    await api.patch(pathIn(namespace), { metadata: { annotations: { [REFRESH]: 'hard' } } });
  },

  async reconcile(cluster, namespace) {
    await this.notify(cluster, namespace);
    const isDone = async () => !(await cluster.api.get(pathIn(namespace))).metadata.annotations?.[REFRESH];
    await cluster.until('Argo CD to compare', isDone);
  },

  async state({ api }, namespace, commit) {
    const { operation, status = {} } = await api.get(pathIn(namespace));
    const { sync, health, conditions = [], resources = [], operationState: last } = status;
    const failed = (last?.syncResult?.resources ?? []).filter((it: Live) => /Failed|Error/.test(it.hookPhase));
    const unwell = resources.filter((it: Live) => it.status === 'OutOfSync' || /Degraded/.test(it.health?.status));
    const lines = [
      `${sync?.status}, ${health?.status}, ${last?.phase}: ${last?.message}`,
      ...[...conditions, ...failed].map(({ message }) => message),
      ...(operation ? [] : unwell.slice(0, 20).map((it: Live) => JSON.stringify(it))),
    ];
    const hasRun = !operation && last?.phase === 'Succeeded' && last.syncResult.revision === commit;
    return {
      synced: hasRun && sync.status === 'Synced',
      healthy: health?.status === 'Healthy',
      text: lines.join('\n'),
    };
  },
});
