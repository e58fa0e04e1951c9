/** `convert --out`: the files with which a user carries a cluster's TrainJobs through the upgrade. */
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Step, stepsFor } from '../migrations/stored-objects';
import { isRuntime, isTrainJob, TRAINER_API } from '../migrations/trainer-conversion';
import { InputError } from '../input/errors';
import { counted } from '../input/words';
import { call, jsonRow, withRows } from '../synth/installer/words';
import { describeOrigin, describeRef, refOf } from '../synth/model/ref';
import type { JsonObject, Manifest } from '../synth/model/source';
import { toYaml } from '../synth/output/yaml';
import type { ReadObject } from '../synth/read';

export const READ = 'kubectl get trainjobs,trainingruntimes,clustertrainingruntimes --all-namespaces -o yaml';

export const nameOf = (manifest: Manifest): string => describeRef(refOf(manifest));
export const documents = (objects: readonly JsonObject[]): string => objects.map(toYaml).join('---\n');

/** Only the raw request takes a precondition, which keeps it from deleting a job that has resumed since it was read. */
function deletion({ metadata: { namespace, name, uid, resourceVersion } }: Manifest): string {
  const path = `/apis/${TRAINER_API}/namespaces/${namespace}/trainjobs/${name}`;
  const options = { preconditions: { uid, resourceVersion }, propagationPolicy: 'Background' };
  const request = withRows(`${call('kubectl', 'delete', '--raw', path, '-f', '-')} "$@" >/dev/null`, [
    jsonRow(options),
  ]);
  const gone = call('kubectl', 'wait', '--for=delete', `trainjob/${name}`, `--namespace=${namespace}`);
  return `${request}\n${gone} "$@" >/dev/null\n${call('echo', `TrainJob/${namespace}/${name} deleted`)}`;
}

function script(updates: readonly Step[], recreations: readonly Step[]): string {
  return `${[
    '#!/usr/bin/env bash',
    '# Run this before the upgrade. Its arguments, such as --context NAME, go to kubectl.',
    'set -eu',
    'export KUBERC=off # Preferences may make `delete` ask first.',
    `trap 'echo "Stopped. If an object has changed since it was read, convert again into a new folder, and keep this one." >&2' ERR`,
    ...(updates.length > 0 ? ['kubectl replace -f "$(dirname "$0")/updated.yaml" "$@"'] : []),
    ...recreations.map(({ original }) => deletion(original)),
  ].join('\n')}\n`;
}

export function prepareUpgrade(objects: readonly ReadObject[], folder: string): void {
  const originals = objects.filter(({ manifest }) => isTrainJob(manifest) || isRuntime(manifest));
  const written = originals.find(({ manifest: { metadata } }) => !metadata.resourceVersion || !metadata.uid);
  if (written) {
    throw new InputError(
      `${describeOrigin(written.origin)}: ${nameOf(written.manifest)} was not read from a cluster. ` +
        `Leave out --out to convert files, or give the output of: ${READ}`,
    );
  }
  if (existsSync(folder) && readdirSync(folder).length > 0) {
    throw new InputError(`${folder} is not empty, and may hold the only copy of a job. Name a new folder.`);
  }
  const manifests = originals.map(({ manifest }) => manifest);
  const steps = stepsFor(manifests);
  if (steps.length === 0) {
    return console.log(`Nothing to convert in ${counted(manifests.length, 'object')} of Trainer.`);
  }

  const updates = steps.filter(({ action }) => action === 'update');
  const recreations = steps.filter(({ action }) => action === 'recreate');
  // The script comes last, so that it exists only beside whole copies of what it deletes.
  const files = {
    'originals.yaml': documents(manifests),
    'updated.yaml': documents(updates.map(({ result }) => result)),
    'after.yaml': documents(recreations.map(({ result }) => result)),
    'before.sh': script(updates, recreations),
  };
  mkdirSync(folder, { recursive: true });
  // A job's variables may hold a password.
  for (const [name, text] of Object.entries(files)) if (text) writeFileSync(join(folder, name), text, { mode: 0o600 });

  for (const { action, original, warnings } of steps) {
    const fate =
      action === 'update'
        ? 'stays, with its old fields in an annotation'
        : 'is suspended, so it is deleted before the upgrade and created again after it';
    console.log(`${nameOf(original)} ${fate}.`);
    for (const warning of warnings) console.error(`warning: ${nameOf(original)}: ${warning}`);
  }
  console.log(`\nThe originals are in ${join(folder, 'originals.yaml')}. The cluster has not been changed.`);
  console.log(`Before the upgrade, run: ${call('bash', join(folder, 'before.sh'))}`);
  if (recreations.length > 0) {
    console.log(`After the upgrade, run: ${call('kubectl', 'create', '-f', join(folder, 'after.yaml'))}`);
  }
}
