import type { Path } from '../../input/path';
import { labelsAt, objectAt, objectsAt } from '../model/json';
import type { JsonObject, Labels, Manifest } from '../model/source';
import { groupKindOf } from './group-kind';

/** Where each built-in kind that runs pods keeps their `metadata` and `spec`. A Pod is its own template. */
const TEMPLATE_PATHS: ReadonlyMap<string, Path> = new Map([
  ['/Pod', []],
  ['/ReplicationController', ['spec', 'template']],
  ['apps/DaemonSet', ['spec', 'template']],
  ['apps/Deployment', ['spec', 'template']],
  ['apps/ReplicaSet', ['spec', 'template']],
  ['apps/StatefulSet', ['spec', 'template']],
  ['batch/CronJob', ['spec', 'jobTemplate', 'spec', 'template']],
  ['batch/Job', ['spec', 'template']],
]);

export const RUNNING_PODS = [...TEMPLATE_PATHS.keys()];
export const LONG_RUNNING = ['apps/Deployment', 'apps/StatefulSet', 'apps/DaemonSet'];

export interface PodTemplate {
  /** From the top of the workload to the value that holds `metadata` and `spec`. */
  readonly path: Path;
  readonly labels: Labels;
  readonly annotations: Labels;
  readonly spec: JsonObject;
}

export interface Container {
  /** From the top of the workload. */
  readonly path: Path;
  readonly container: JsonObject;
}

/** The pods that a built-in workload makes; `undefined` for any other object. */
export function podTemplateOf(manifest: Manifest): PodTemplate | undefined {
  const path = TEMPLATE_PATHS.get(groupKindOf(manifest));
  if (!path) return undefined;
  return {
    path,
    labels: labelsAt(manifest, ...path, 'metadata', 'labels'),
    annotations: labelsAt(manifest, ...path, 'metadata', 'annotations'),
    spec: objectAt(manifest, ...path, 'spec') ?? {},
  };
}

/** Init containers first. */
export function containersOf({ path, spec }: PodTemplate): Container[] {
  return ['initContainers', 'containers'].flatMap((list) =>
    objectsAt(spec, list).map((container, index) => ({ path: [...path, 'spec', list, index], container })),
  );
}

/** None for an object that is no built-in workload. */
export function containersIn(manifest: Manifest): Container[] {
  const template = podTemplateOf(manifest);
  return template ? containersOf(template) : [];
}
