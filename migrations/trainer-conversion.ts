/** Turns the TrainJobs and training runtimes of Trainer 2.1 into those of 2.2. Every function is pure. */
import { amountOf } from '../input/quantity';
import { listAt, objectAt, objectsAt, textAt, valueAt } from '../synth/model/json';
import { append } from '../synth/model/lists';
import type { Json, JsonObject } from '../synth/model/source';

export interface Converted {
  readonly object: JsonObject;
  /** What the result does otherwise than the original, because Trainer has no equivalent. */
  readonly warnings: readonly string[];
}

export const TRAINER_API = 'trainer.kubeflow.org/v1alpha1';

/** Trainer wants the author of a patch named with a domain. */
const PATCH_MANAGER = 'kubeflow-cdk8s/converted';

export function isTrainJob({ apiVersion, kind }: JsonObject): boolean {
  return apiVersion === TRAINER_API && kind === 'TrainJob';
}

export function isRuntime({ apiVersion, kind }: JsonObject): boolean {
  return apiVersion === TRAINER_API && (kind === 'TrainingRuntime' || kind === 'ClusterTrainingRuntime');
}

function runtimeRefOf(job: JsonObject): { readonly kind: string; readonly name?: string } {
  const ref = objectAt(job, 'spec', 'runtimeRef');
  return { kind: textAt(ref, 'kind') ?? 'ClusterTrainingRuntime', name: textAt(ref, 'name') };
}

export function runtimeOf(job: JsonObject, objects: readonly JsonObject[]): JsonObject | undefined {
  const { kind, name } = runtimeRefOf(job);
  return objects.find(
    (object) =>
      isRuntime(object) &&
      object.kind === kind &&
      textAt(object, 'metadata', 'name') === name &&
      (kind !== 'TrainingRuntime' || textAt(object, 'metadata', 'namespace') === textAt(job, 'metadata', 'namespace')),
  );
}

/** Nothing for `auto`, which the old CRD fills in, and which is what Trainer does when it is told nothing. */
export function processesOfRuntime(runtime: JsonObject | undefined): Json | undefined {
  const processes = valueAt(runtime, 'spec', 'mlPolicy', 'torch', 'numProcPerNode');
  return processes === 'auto' ? undefined : (processes ?? undefined);
}

function stated(fields: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined && value !== null));
}

/** Trainer reads nothing else of a template's metadata. */
function tagsOf(holder: Json | undefined): JsonObject | undefined {
  const tags = stated({ labels: valueAt(holder, 'labels'), annotations: valueAt(holder, 'annotations') });
  return Object.keys(tags).length > 0 ? tags : undefined;
}

/** Overrides and patches both apply in order, but a patch names a job once. So a job's nth override goes into the nth patch. */
function patchesOf(spec: JsonObject): JsonObject[] {
  const counts = new Map<string | undefined, number>();
  const layers = new Map<number, JsonObject[]>();
  for (const override of objectsAt(spec, 'podTemplateOverrides')) {
    const template = stated({ metadata: tagsOf(override.metadata), spec: override.spec });
    for (const name of new Set(objectsAt(override, 'targetJobs').map((job) => textAt(job, 'name')))) {
      const layer = counts.get(name) ?? 0;
      counts.set(name, layer + 1);
      append(layers, layer, { name, template: { spec: { template } } });
    }
  }
  const metadata = tagsOf(spec);
  const templates = [...layers.values()].map((replicatedJobs): JsonObject => ({ spec: { replicatedJobs } }));
  if (metadata) templates[0] = { metadata, ...templates[0] };
  return templates.map((template, index) => ({
    manager: index === 0 ? PATCH_MANAGER : `${PATCH_MANAGER}-${index + 1}`,
    trainingRuntimeSpec: { template },
  }));
}

/** Those of the job, or else those of the runtime's trainer. Nothing if the runtime is not in sight. */
function resourcesOf(job: JsonObject, runtime: JsonObject | undefined): JsonObject | undefined {
  const own = objectAt(job, 'spec', 'trainer', 'resourcesPerNode');
  if (own || !runtime) return own;
  const trainer = objectsAt(runtime, 'spec', 'template', 'spec', 'replicatedJobs').find(
    (step) =>
      step.name === 'node' ||
      textAt(step, 'template', 'metadata', 'labels', 'trainer.kubeflow.org/trainjob-ancestor-step') === 'trainer',
  );
  const containers = objectsAt(trainer, 'template', 'spec', 'template', 'spec', 'containers');
  return (
    objectAt(
      containers.find(({ name }) => name === 'node'),
      'resources',
    ) ?? {}
  );
}

/** A request counts before a limit, and a fraction is rounded up. */
function countOf(resources: JsonObject, resource: RegExp): number {
  const amounts = ['requests', 'limits'].flatMap((part) => Object.entries(objectAt(resources, part) ?? {}));
  return Math.ceil(
    amounts
      .filter(([name]) => resource.test(name))
      .map(([, amount]) => amountOf(amount))
      .find((amount) => amount > 0) ?? 0,
  );
}

/** Without a number, Trainer starts a process for each GPU, or for each CPU where there is no GPU. */
function processCount(given: Json | undefined, resources: JsonObject | undefined): { count?: Json; warning?: string } {
  if (typeof given !== 'string') return { count: given };
  if (/^\d+$/.test(given)) return { count: Number(given) };
  if (given === 'auto' || (given === 'gpu' && resources && countOf(resources, /gpu/i) > 0)) return {};
  if (given === 'cpu' && resources) return { count: Math.max(1, countOf(resources, /^cpu$/)) };
  const cause =
    given === 'cpu' || given === 'gpu' ? `the job's resources name no ${given.toUpperCase()}` : 'it is no number';
  return {
    warning:
      `numProcPerNode "${given}" has no equivalent, because ${cause}. It is left out, so Trainer starts a process ` +
      'for each GPU, or else for each CPU. Set spec.trainer.numProcPerNode to a number.',
  };
}

/** Only the part of the conversion without which Trainer cannot read the job. Trainer 2.1 takes the result too. */
export function withProcessCount(job: JsonObject, runtime?: JsonObject): Converted {
  const trainer = objectAt(job, 'spec', 'trainer');
  // Trainer 2.1 passes the runtime's number only to a job that has a trainer.
  if (!trainer) return { object: job, warnings: [] };
  const { numProcPerNode, ...rest } = trainer;
  const { count, warning } = processCount(numProcPerNode ?? processesOfRuntime(runtime), resourcesOf(job, runtime));
  return {
    object: { ...job, spec: { ...objectAt(job, 'spec'), trainer: { ...rest, ...stated({ numProcPerNode: count }) } } },
    warnings: warning ? [warning] : [],
  };
}

/** `runtime` is the job's, before its own conversion, if it is in sight. */
export function convertTrainJob(job: JsonObject, runtime?: JsonObject): Converted {
  const { object, warnings } = withProcessCount(job, runtime);
  const old = objectAt(object, 'spec');
  if (!old) return { object, warnings };
  const { podTemplateOverrides, labels, annotations, ...spec } = old;
  const patches = patchesOf(old);
  const runtimePatches = patches.length > 0 ? [...patches, ...listAt(old, 'runtimePatches')] : old.runtimePatches;
  return { object: { ...object, spec: { ...spec, ...stated({ runtimePatches }) } }, warnings };
}

export function convertRuntime(runtime: JsonObject): Converted {
  const policy = objectAt(runtime, 'spec', 'mlPolicy');
  const old = objectAt(policy, 'torch');
  if (!old) return { object: runtime, warnings: [] };
  const { numProcPerNode, elasticPolicy, ...torch } = old;
  const processes = processesOfRuntime(runtime);
  const warnings = [
    processes !== undefined &&
      `torch.numProcPerNode ${JSON.stringify(processes)} has no equivalent in a runtime. The TrainJobs that are ` +
        'converted with it get it; set spec.trainer.numProcPerNode on all others.',
    elasticPolicy && 'torch.elasticPolicy has no equivalent, and is left out. Trainer 2.1 did not act on it either.',
  ];
  return {
    object: { ...runtime, spec: { ...objectAt(runtime, 'spec'), mlPolicy: { ...policy, torch } } },
    warnings: warnings.filter((warning) => typeof warning === 'string'),
  };
}

/** Any other kind comes back as it is. `others` may hold a job's runtime. */
export function convert(object: JsonObject, others: readonly JsonObject[] = []): Converted {
  if (isTrainJob(object)) return convertTrainJob(object, runtimeOf(object, others));
  return isRuntime(object) ? convertRuntime(object) : { object, warnings: [] };
}
