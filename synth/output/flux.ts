import { posix } from 'node:path';
import { CRD, groupKindOf, NAMESPACE } from '../kubernetes/group-kind';
import { fieldsChangedAtRunTime } from '../kubernetes/runtime';
import { objectsAt, textAt } from '../model/json';
import { groupBy, uniqueBy } from '../model/lists';
import type { GitOps, JsonObject, Manifest } from '../model/source';
import { isKept } from '../passes/keep';
import { stageName } from '../plan';
import type { Plan, PlannedFile } from '../plan/types';
import type { GitOpsTool } from './gitops';
import { GENERATED, kustomization } from './kustomization';
import { toYaml } from './yaml';

const NAMESPACE_OF_FLUX = 'flux-system';

/** Kinds whose health Flux knows, and which a stage is not done without. */
const CHECKED = new Set([NAMESPACE, CRD, 'apps/Deployment', 'apps/StatefulSet', 'apps/DaemonSet']);

export const flux: GitOpsTool = {
  annotator: () => (manifest) => ({
    ...(isKept(manifest) && { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' }),
    // Before kustomize-controller 1.9, Flux cannot ignore one field, and would put the rules back at every interval.
    ...(hasRewrittenRules(manifest) && { 'kustomize.toolkit.fluxcd.io/ssa': 'IfNotPresent' }),
  }),

  files(name, gitops, plan) {
    const stages = [...groupBy(plan.files, ({ stage }) => stageName(stage))];
    const kustomizations = stages.map(([stage, files], index) => {
      const previous = stages[index - 1]?.[0];
      const healthChecks = healthChecksOf(files, plan);
      return {
        apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
        kind: 'Kustomization',
        metadata: { name: `${name}-${stage}`, namespace: NAMESPACE_OF_FLUX },
        spec: {
          sourceRef: { kind: 'GitRepository', name },
          path: `./${posix.join(gitops.path, 'gitops/stages', stage)}`,
          dependsOn: previous === undefined ? undefined : [{ name: `${name}-${previous}` }],
          ...(healthChecks.length > 0 ? { healthChecks } : { wait: !files.some(holdsClaim) }),
          prune: true,
          interval: '10m',
          retryInterval: '30s',
          timeout: '15m',
        },
      };
    });
    const documents = [repository(name, gitops), ...kustomizations].map(toYaml);
    return [
      { path: 'gitops/flux.yaml', content: GENERATED + documents.join('---\n') },
      { path: 'gitops/kustomization.yaml', content: kustomization(['flux.yaml']) },
      ...stages.map(([stage, files]) => ({
        path: `gitops/stages/${stage}/kustomization.yaml`,
        content: kustomization(files.map((file) => `../../../manifests/${file.name}`)),
      })),
    ];
  },
};

/** A claim may stay pending until a later stage runs a pod that mounts it. */
function holdsClaim({ objects }: PlannedFile): boolean {
  return objects.some(({ manifest }) => manifest.kind === 'PersistentVolumeClaim');
}

function hasRewrittenRules(manifest: Manifest): boolean {
  return objectsAt(manifest, 'webhooks').some(
    (webhook) => webhook.rules && fieldsChangedAtRunTime(textAt(webhook, 'name') ?? '').some(([f]) => f === 'rules'),
  );
}

/** The stage's own Namespaces, CRDs and workloads, and whatever else of it a later stage waits for. */
function healthChecksOf(files: readonly PlannedFile[], plan: Plan): JsonObject[] {
  const names = new Set<string | undefined>(files.map(({ name }) => name));
  const own = files.flatMap(({ objects }) => objects.map(({ manifest }) => manifest));
  const awaited = plan.files
    .flatMap(({ gates }) => gates)
    .filter(({ file }) => names.has(file))
    .flatMap(({ wait }): Manifest[] => {
      if (wait.type === 'namespace') {
        return [{ apiVersion: 'v1', kind: 'Namespace', metadata: { name: wait.namespace } }];
      }
      return wait.type === 'ready' ? [wait.object.manifest] : [];
    });
  const checks = [...own.filter((manifest) => CHECKED.has(groupKindOf(manifest))), ...awaited].map(
    ({ apiVersion, kind, metadata: { name, namespace } }) => ({ apiVersion, kind, name, namespace }),
  );
  return uniqueBy(checks, (check) => JSON.stringify(check));
}

function repository(name: string, { repository, revision }: GitOps): JsonObject {
  return {
    apiVersion: 'source.toolkit.fluxcd.io/v1',
    kind: 'GitRepository',
    metadata: { name, namespace: NAMESPACE_OF_FLUX },
    // Flux does not take the short form of an SSH address.
    spec: { url: repository.replace(/^([\w.-]+@[\w.-]+):\/?/, 'ssh://$1/'), ref: gitRef(revision), interval: '1m' },
  };
}

/** Flux wants to be told what kind of name the revision is. */
function gitRef(revision: string): JsonObject {
  if (/^[0-9a-f]{40}$/.test(revision)) return { commit: revision };
  if (revision.startsWith('refs/')) return { name: revision };
  return /^v?\d+\.\d+\.\d+/.test(revision) ? { tag: revision } : { branch: revision };
}
