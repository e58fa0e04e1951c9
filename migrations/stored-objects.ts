/** What to do with the TrainJobs and runtimes that a cluster stores from Trainer 2.1 or 2.2. */
import { objectAt, textAt, valueAt } from '../synth/model/json';
import type { Json, JsonObject, Manifest } from '../synth/model/source';
import {
  convertRuntime,
  convertTrainJob,
  isRuntime,
  isTrainJob,
  processesOfRuntime,
  runtimeOf,
  withProcessCount,
} from './trainer-conversion';

/** Holds, as JSON, the fields of the spec that Trainer 2.2 drops or cannot read. */
export const ORIGINAL_ANNOTATION = 'kubeflow-cdk8s/trainer-2.1';

export const DROPPED_FIELDS = ['podTemplateOverrides', 'labels', 'annotations'];

/** Trainer 2.1 came with these. The upgrade replaces them, so they need no step. */
export const REPLACED_RUNTIMES = [
  'deepspeed-distributed',
  'mlx-distributed',
  'torch-distributed',
  'torchtune-llama3.2-1b',
  'torchtune-llama3.2-3b',
  'torchtune-qwen2.5-1.5b',
];

export interface Step {
  /**
   * Neither Trainer lets the pods of a job change unless it is suspended, and a finished job that is made again would
   * run again. So a suspended job is made again after the upgrade, and all else is updated in place before it.
   */
  readonly action: 'update' | 'recreate';
  readonly original: Manifest;
  /** What to write to the cluster. */
  readonly result: JsonObject;
  readonly warnings: readonly string[];
}

function isReplaced({ kind, metadata }: Manifest): boolean {
  return kind === 'ClusterTrainingRuntime' && REPLACED_RUNTIMES.includes(metadata.name);
}

function isEmpty(value: Json | undefined): boolean {
  return value === undefined || value === null || (typeof value === 'object' && Object.keys(value).length === 0);
}

/** The part of the spec that the upgrade would lose. */
function endangered(object: Manifest): JsonObject {
  if (isRuntime(object)) {
    const torch = objectAt(object, 'spec', 'mlPolicy', 'torch');
    return processesOfRuntime(object) === undefined && isEmpty(torch?.elasticPolicy) ? {} : { mlPolicy: { torch } };
  }
  const numProcPerNode = textAt(object, 'spec', 'trainer', 'numProcPerNode');
  const fields = DROPPED_FIELDS.map((field) => [field, valueAt(object, 'spec', field)] as const);
  return {
    ...Object.fromEntries(fields.filter(([, value]) => !isEmpty(value))),
    ...(numProcPerNode !== undefined && { trainer: { numProcPerNode } }),
  };
}

/** An earlier record stays, because it may hold a text that has since become a number. */
function annotationsWith(lost: JsonObject, { metadata: { annotations } }: Manifest): JsonObject | undefined {
  if (isEmpty(lost)) return annotations;
  const earlier = annotations?.[ORIGINAL_ANNOTATION];
  return { ...annotations, [ORIGINAL_ANNOTATION]: earlier ?? JSON.stringify(lost) };
}

/** It keeps its resourceVersion, so the API server refuses it if the object has changed since it was read. */
function update(original: Manifest, lost: JsonObject, spec: Json | undefined, warnings: readonly string[]): Step {
  const { managedFields, ...metadata } = original.metadata;
  const result = { ...original, metadata: { ...metadata, annotations: annotationsWith(lost, original) }, spec };
  return { action: 'update', original, result, warnings };
}

function recreation(original: Manifest, lost: JsonObject, runtime: JsonObject | undefined): Step {
  const { apiVersion, kind, metadata } = original;
  const { name, namespace, labels, ownerReferences } = metadata;
  const { object, warnings } = convertTrainJob(original, runtime);
  // kubectl's record of the last apply has the old fields, and would make the next apply try to remove them.
  const { 'kubectl.kubernetes.io/last-applied-configuration': applied, ...annotations } =
    annotationsWith(lost, original) ?? {};
  const result = {
    apiVersion,
    kind,
    metadata: { name, namespace, labels, annotations, ownerReferences },
    spec: object.spec,
  };
  return { action: 'recreate', original, result, warnings };
}

function stepFor(object: Manifest, runtimes: readonly Manifest[]): Step | undefined {
  const lost = endangered(object);
  const isDone = isEmpty(lost) || (ORIGINAL_ANNOTATION in (object.metadata.annotations ?? {}) && !lost.trainer);
  if (isRuntime(object)) {
    if (isDone || isReplaced(object)) return undefined;
    return update(object, lost, object.spec, convertRuntime(object).warnings);
  }
  const runtime = runtimeOf(object, runtimes);
  // To resume a job, Trainer builds its JobSet anew, now with other images, volumes or resources. JobSet refuses that.
  if (valueAt(object, 'spec', 'suspend') === true) return recreation(object, lost, runtime);
  if (isDone) return undefined;
  // Its pods have their number already, so it matters only that Trainer can read the job.
  return update(object, lost, (lost.trainer ? withProcessCount(object, runtime).object : object).spec, []);
}

/** A step for each object that needs one. */
export function stepsFor(objects: readonly Manifest[]): Step[] {
  const runtimes = objects.filter(isRuntime);
  return [...runtimes, ...objects.filter(isTrainJob)].flatMap((object) => stepFor(object, runtimes) ?? []);
}
