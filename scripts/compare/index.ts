/**
 * Lists what to change for the bundle to follow upstream's or a maker's manifests, and exits with 1 if there is any.
 * Usage: npm run compare -- [--civo] [--format FORMAT] PATH...
 */
import { App } from 'cdk8s';
import { parseArgs } from 'node:util';
import type { SettingsInput } from '../../config';
import { byComponent, COMPONENT_FACTS } from '../../config/components';
import { Kubeflow } from '../../constructs/kubeflow';
import { compareManifests } from '../../diff';
import { expectsWhole, parseExpected, sift } from '../../diff/expected';
import { formatDifferences, FORMATS } from '../../diff/format';
import { InputError } from '../../input/errors';
import { buildBundle } from '../../synth/bundle/build';
import { collectSource } from '../../synth/collect';
import { groupBy } from '../../synth/model/lists';
import type { SourceObject } from '../../synth/model/source';
import { readObjects } from '../../synth/read';
import { readFiles } from '../../synth/read/files';
import { counterparts, heldComponents, layered } from './sides';

function objectsFor(settings: SettingsInput): readonly SourceObject[] {
  const app = new App();
  new Kubeflow(app, 'kubeflow', { settings });
  return buildBundle(collectSource(app)).source.objects;
}

function main(): number {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { format: { type: 'string', default: 'text' }, civo: { type: 'boolean' } },
  });
  const format = FORMATS.find((one) => one === values.format);
  if (!format || positionals.length === 0) {
    throw new InputError(`Usage: npm run compare -- [--civo] [--format ${FORMATS.join('|')}] PATH...`);
  }
  const read = positionals.flatMap((path) => readObjects([path]));
  const inputs = [...groupBy(read, ({ origin }) => origin.file).values()].map((file) => file.map((it) => it.manifest));
  const lists = ['test/upstream-differences.yaml', ...(values.civo ? ['test/civo-differences.yaml'] : [])];
  const expectations = readFiles(lists).flatMap(parseExpected);

  const everything = objectsFor({ components: byComponent(() => true) });
  const theirs = layered(everything, inputs);
  const held = heldComponents(everything, theirs);
  const components = byComponent((name) => !COMPONENT_FACTS[name].offByDefault || held.has(name));
  const ours = counterparts(objectsFor({ components, platform: values.civo ? 'civo' : undefined }), theirs);

  const comparison = compareManifests(ours, theirs, expectsWhole(expectations));
  const { unexpected, notes } = sift(comparison, expectations);
  const expected = comparison.differences.length - unexpected.length;
  console.log(formatDifferences({ ...comparison, differences: unexpected }, format, expected));
  for (const note of notes) console.error(note);
  return unexpected.length > 0 ? 1 : 0;
}

try {
  process.exitCode = main();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
