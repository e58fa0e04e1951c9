/** An Application, and the Jobs as its hooks. */
import { describePath } from '../../input/path';
import { groupKindOf, WEBHOOK_CONFIGURATIONS } from '../kubernetes/group-kind';
import { referencesOf } from '../kubernetes/references';
import { fieldsChangedAtRunTime } from '../kubernetes/runtime';
import { objectsAt, textAt, valueAt } from '../model/json';
import { keyOf, refOf } from '../model/ref';
import type { BundleFile, GitOps, JsonObject, Manifest } from '../model/source';
import { ARGO_JOBS, STAGE_OF_CREDENTIALS, WAVE, WAVE_OF_FINISH } from '../output/gitops';
import { annotated } from '../passes/edit';
import type { Plan } from '../plan/types';
import { type Job, type Jobs, yamlFile } from './jobs';

export function argocdFiles(name: string, gitops: GitOps, plan: Plan, jobs: Jobs): BundleFile[] {
  const { repository, revision, path, namespace = 'argocd', project = 'default', automatic = true } = gitops;
  const { destination = 'https://kubernetes.default.svc' } = gitops;
  const ignored = differencesToIgnore(plan.files.flatMap(({ objects }) => objects.map(({ manifest }) => manifest)));
  // It has no finalizer, so deleting the Application deletes nothing else.
  const application = {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata: { name, namespace },
    spec: {
      project,
      source: { repoURL: repository, targetRevision: revision, path },
      destination: /^https?:\/\//.test(destination) ? { server: destination } : { name: destination },
      syncPolicy: {
        automated: automatic ? { prune: true, selfHeal: true } : undefined,
        // The server refuses an unknown field by itself. Validation would parse its OpenAPI for every object.
        syncOptions: ['ServerSideApply=true', 'RespectIgnoreDifferences=true', 'Validate=false'],
        // A wave ends when its workloads are healthy, which may be a moment before their webhooks answer.
        retry: { limit: 10, refresh: automatic, backoff: { duration: '5s', factor: 2, maxDuration: '2m' } },
      },
      ignoreDifferences: ignored.length > 0 ? ignored : undefined,
    },
  };
  return [
    yamlFile('gitops/application.yaml', [application]),
    yamlFile(ARGO_JOBS, [
      ...hook(jobs.preflight, -1),
      ...(jobs.credentials ? hook(jobs.credentials, STAGE_OF_CREDENTIALS) : []),
      ...hook(jobs.finish, WAVE_OF_FINISH),
    ]),
  ];
}

/** Of a failed Pod, Argo CD shows the last words. Of a Job it would only say that it failed. */
function hook({ objects, pod }: Job, wave: number): Manifest[] {
  const running = annotated(pod, {
    'argocd.argoproj.io/hook': 'Sync',
    'argocd.argoproj.io/hook-delete-policy': 'BeforeHookCreation,HookSucceeded',
  });
  return [...objects, running].map((manifest) => annotated(manifest, { [WAVE]: String(wave) }));
}

/** A field that an object leaves out is no difference under server-side apply. So only included objects have any. */
function differencesToIgnore(manifests: readonly Manifest[]): JsonObject[] {
  const autoscalers = manifests.filter(({ kind }) => kind === 'HorizontalPodAutoscaler');
  const scaled = new Set(autoscalers.flatMap(referencesOf).map(({ ref }) => keyOf(ref)));
  return manifests.flatMap((manifest) => {
    const ref = refOf(manifest);
    const isScaled = scaled.has(keyOf(ref)) && valueAt(manifest, 'spec', 'replicas') !== undefined;
    const jqPathExpressions = isScaled ? ['.spec.replicas'] : rewrittenFields(manifest);
    return jqPathExpressions.length > 0 ? [{ ...ref, jqPathExpressions }] : [];
  });
}

/** As jq paths. The rules are not written at all, and istiod only ever changes a policy to `Fail`. */
function rewrittenFields(manifest: Manifest): string[] {
  const webhooks = WEBHOOK_CONFIGURATIONS.includes(groupKindOf(manifest)) ? objectsAt(manifest, 'webhooks') : [];
  const paths = webhooks.flatMap((webhook) =>
    fieldsChangedAtRunTime(textAt(webhook, 'name') ?? '').filter(
      (path) => path[0] !== 'rules' && (valueAt(webhook, ...path) ?? 'Fail') !== 'Fail',
    ),
  );
  return [...new Set(paths.map((path) => `.webhooks[]?.${describePath(path)}`))];
}
