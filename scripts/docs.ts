/** Writes the pages, the JSON Schema and the list of workloads that are derived from the source. */
import { writeFileSync } from 'node:fs';
import { App } from 'cdk8s';
import { format, resolveConfig } from 'prettier';
import { loadSettings } from '../config';
import { Kubeflow } from '../constructs/kubeflow';
import { buildBundle } from '../synth/bundle/build';
import { collectSource } from '../synth/collect';
import { differencesFiles } from './docs/differences';
import { orderFiles } from './docs/order';
import { settingsFiles } from './docs/settings';
import { sizesFiles } from './docs/sizes';
import { supportFiles } from './docs/support';
import { workloadNamesFiles } from './docs/workload-names';

async function main(): Promise<void> {
  const app = new App();
  new Kubeflow(app, 'kubeflow', { settings: loadSettings() });
  const { plan } = buildBundle(collectSource(app));

  for (const { path, content } of [
    ...settingsFiles(),
    ...sizesFiles(),
    ...orderFiles(plan),
    ...differencesFiles(),
    ...supportFiles(),
    ...workloadNamesFiles(),
  ]) {
    writeFileSync(path, await format(content, { ...(await resolveConfig(path)), filepath: path }));
  }
}

void main();
