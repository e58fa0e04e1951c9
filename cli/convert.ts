import { parseArgs } from 'node:util';
import { convert as convertObject, isRuntime } from '../migrations/trainer-conversion';
import { InputError } from '../input/errors';
import { describeOrigin } from '../synth/model/ref';
import { type ReadObject, readObjects } from '../synth/read';
import { type Command, EXIT } from './command';
import { documents, nameOf, prepareUpgrade, READ } from './convert-cluster';

export const convert: Command = {
  summary: "Convert an earlier Trainer's TrainJobs and training runtimes, in files or in a cluster",
  help: `Usage: kubeflow-cdk8s convert PATH... [--out DIR]

Prints the manifests with their TrainJobs and training runtimes converted. A PATH is a file, a folder, or - for stdin.
It changes neither its input nor any cluster.

  --out DIR   For objects read from a cluster before its upgrade. Writes the originals, a script to run before the
              upgrade, and the jobs to create after it. DIR must be absent or empty

Example:
  ${READ} |
    kubeflow-cdk8s convert - --out trainer-backup`,

  run(args) {
    const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { out: { type: 'string' } } });
    if (positionals.length === 0) throw new InputError('convert needs a file, a folder, or - for stdin.');
    const objects = readObjects(positionals);
    if (values.out === undefined) print(objects);
    else prepareUpgrade(objects, values.out);
    return EXIT.fine;
  },
};

function print(objects: readonly ReadObject[]): void {
  const runtimes = objects.map(({ manifest }) => manifest).filter(isRuntime);
  const converted = objects.map(({ manifest, origin }) => {
    const { object, warnings } = convertObject(manifest, runtimes);
    for (const warning of warnings) {
      console.error(`${describeOrigin(origin)}: warning: ${nameOf(manifest)}: ${warning}`);
    }
    return object;
  });
  console.log(documents(converted).trimEnd());
}
