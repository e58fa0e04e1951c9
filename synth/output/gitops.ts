/** What the objects themselves tell a tool that syncs from Git: their order, and what it must leave alone. */
import { CRD, groupKindOf, NAMESPACE, WEBHOOK_CONFIGURATIONS } from '../kubernetes/group-kind';
import { referencesOf } from '../kubernetes/references';
import { getsRulesAtRunTime } from '../kubernetes/runtime';
import { podTemplateOf } from '../kubernetes/workloads';
import { objectsAt, textAt } from '../model/json';
import { keyOf, refOf } from '../model/ref';
import type { GitOps, Labels, Manifest, Options } from '../model/source';
import { annotated, withFields } from '../passes/edit';
import { isKept } from '../passes/keep';
import type { Plan } from '../plan/types';

/** Argo CD reads the bundle's own kustomization.yaml, which so names this file too. */
export const ARGO_JOBS = 'gitops/jobs.yaml';

export const WAVE = 'argocd.argoproj.io/sync-wave';
export const REMADE_BY_FLUX = { 'kustomize.toolkit.fluxcd.io/force': 'enabled' };

/** They come after the namespaces, and before any workload. Both tools apply a namespace ahead of what is in it. */
export const STAGE_OF_CREDENTIALS = 5;

/** After every derived stage. The late files follow, since a load balancer may never get its address. */
export const WAVE_OF_FINISH = 96;

const MANAGERS = { argocd: 'argocd-controller', flux: 'kustomize-controller' };

/** The installer applies under the tool's name, or neither could remove a field that both have set. */
export function managerOf({ gitops }: Options): string {
  return gitops ? MANAGERS[gitops.tool] : 'kubeflow-cdk8s';
}

/** The last with a workload, or with anything that another waits for. Each step of a tool costs time, so the rest share. */
export function lastAwaitedStage({ files }: Plan): number {
  const gated = new Set(files.flatMap(({ gates }) => gates.map(({ file }) => file)));
  const awaited = files.filter(
    ({ name, objects }) => gated.has(name) || objects.some(({ manifest }) => podTemplateOf(manifest)),
  );
  return Math.max(STAGE_OF_CREDENTIALS, ...awaited.map(({ stage }) => stage));
}

type Annotator = (manifest: Manifest, stage: number) => Labels;

export function finisherFor({ tool }: GitOps, plan: Plan): (manifest: Manifest, stage: number) => Manifest {
  const annotator = tool === 'argocd' ? forArgoCd(plan) : forFlux;
  return (manifest, stage) => {
    const annotations = annotator(manifest, stage);
    return withoutRewrittenRules(Object.keys(annotations).length > 0 ? annotated(manifest, annotations) : manifest);
  };
}

/** A namespace or a CRD takes along all that users have put there, and no tool looks first. */
function isNeverPruned(manifest: Manifest): boolean {
  return isKept(manifest) || [NAMESPACE, CRD].includes(groupKindOf(manifest));
}

/** Knative writes its own when it starts, and a tool would put ours back for ever. */
function withoutRewrittenRules(manifest: Manifest): Manifest {
  const webhooks = WEBHOOK_CONFIGURATIONS.includes(groupKindOf(manifest)) ? objectsAt(manifest, 'webhooks') : [];
  if (webhooks.length === 0) return manifest;
  return withFields(manifest, [], {
    webhooks: webhooks.map((webhook) =>
      getsRulesAtRunTime(textAt(webhook, 'name') ?? '') ? withFields(webhook, [], { rules: undefined }) : webhook,
    ),
  });
}

function forFlux(manifest: Manifest): Labels {
  return {
    ...(isNeverPruned(manifest) && { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' }),
    ...(groupKindOf(manifest) === 'batch/Job' && REMADE_BY_FLUX),
  };
}

/**
 * A wave ends only when all of it is healthy. A claim may stay pending until a pod mounts it, so it may not come a wave
 * before that workload. An autoscaler is degraded until it has metrics, so it joins the last wave, which nothing follows.
 */
function forArgoCd(plan: Plan): Annotator {
  const { files } = plan;
  const ofFirstUsers = new Map<string, number>();
  for (const { stage, objects } of files.toReversed()) {
    for (const { manifest } of objects.filter((object) => podTemplateOf(object.manifest))) {
      for (const { ref } of referencesOf(manifest)) ofFirstUsers.set(keyOf(ref), stage);
    }
  }
  const last = Math.max(files.at(-1)?.stage ?? 0, WAVE_OF_FINISH + 1);
  const awaited = lastAwaitedStage(plan);
  const waveOf = (stage: number): number => {
    if (stage <= awaited) return Math.max(stage, STAGE_OF_CREDENTIALS);
    return stage < WAVE_OF_FINISH ? WAVE_OF_FINISH : last;
  };
  return (manifest, stage) => {
    const adding = (key: string, ...options: string[]): Labels => {
      const own = manifest.metadata.annotations?.[key]?.split(',') ?? [];
      return { [key]: [...new Set([...own, ...options])].join(',') };
    };
    const mounted = manifest.kind === 'PersistentVolumeClaim' ? ofFirstUsers.get(keyOf(refOf(manifest))) : undefined;
    return {
      [WAVE]: String(waveOf(Math.max(stage, mounted ?? 0))),
      ...(manifest.kind === 'HorizontalPodAutoscaler' && {
        [WAVE]: String(last),
        'argocd.argoproj.io/ignore-healthcheck': 'true',
      }),
      ...(isNeverPruned(manifest) && {
        ...adding('argocd.argoproj.io/sync-options', 'Prune=false', 'Delete=false'),
        // Or the Application would be out of sync for as long as the object outlives the bundle.
        ...adding('argocd.argoproj.io/compare-options', 'IgnoreExtraneous'),
      }),
    };
  };
}
