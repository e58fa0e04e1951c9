import { readFileSync } from 'node:fs';
import { parseAllDocuments } from 'yaml';
import type { Live } from '../../cluster/harness/api';
import { eventually } from '../../cluster/harness/processes';
import type { Cluster } from '../harness/cluster';
import { programPath } from '../harness/programs';

export interface State {
  /** The commit is applied in full, and nothing more is under way. */
  readonly synced: boolean;
  readonly healthy: boolean;
  /** What the tool tells its user. */
  readonly text: string;
}

/** Argo CD or Flux, whose controllers run on the node. */
export interface Tool {
  readonly name: 'argocd' | 'flux';
  /** What KUBEFLOW_PROGRAMS must hold. */
  readonly files: readonly string[];
  /** The one file in `gitops/` that a user applies. */
  readonly entry: string;
  readonly manager: string;
  readonly namespace: string;
  start(cluster: Cluster, namespace: string): Promise<void>;
  /** Has it look at the repository now, as a webhook would. */
  notify(cluster: Cluster, namespace: string): Promise<void>;
  /** Has it compare every object once more, and waits for that. */
  reconcile(cluster: Cluster, namespace: string): Promise<void>;
  state(cluster: Cluster, namespace: string, commit: string): Promise<State>;
  /** The arguments of `kubectl delete` that end its rule. */
  readonly removal: readonly string[];
  /** Has the tool itself apply and prune the folder `gitops/` of each commit. */
  addParent?(cluster: Cluster, namespace: string): Promise<void>;
}

export const ACCOUNT = 'controller';

/** Applies the CRDs and settings in a file of the tool's makers. Resolves to the kubeconfig of its account. */
export async function setUp({ api, plane }: Cluster, namespace: string, file: string): Promise<string> {
  await api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } });
  await api.create({ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: ACCOUNT, namespace } });
  await api.create({
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: 'ClusterRoleBinding',
    metadata: { name: ACCOUNT },
    roleRef: { kind: 'ClusterRole', name: 'cluster-admin' },
    subjects: [{ kind: 'ServiceAccount', name: ACCOUNT, namespace }],
  });
  const objects: Live[] = parseAllDocuments(readFileSync(programPath(file), 'utf8')).map((it) => it.toJS());
  for (const object of objects.filter((it) => /^(CustomResourceDefinition|ConfigMap|Secret)$/.test(it?.kind)))
    await api.create({ ...object, metadata: { ...object.metadata, namespace } });
  for (const { spec } of objects.filter((it) => it?.kind === 'CustomResourceDefinition')) {
    const type = { apiVersion: `${spec.group}/${spec.versions[0].name}`, kind: spec.names.kind, metadata: {} };
    await eventually(`the kind ${type.kind}`, () => api.pathOf(type).catch(() => undefined), 20);
  }
  return plane.kubeconfigFor(namespace, ACCOUNT);
}
