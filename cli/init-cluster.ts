/** `init --from-cluster`: the file, and what the user has still to do or decide. */
import { writeFileSync } from 'node:fs';
import { App } from 'cdk8s';
import { loadSettings, type Settings } from '../config';
import { Kubeflow } from '../constructs/kubeflow';
import { discover } from '../discover';
import { readCluster } from '../discover/cluster';
import { buildBundle } from '../synth/bundle/build';
import { sourceOf } from '../synth/bundle/write';
import { objectAt } from '../synth/model/json';
import { readObjects } from '../synth/read';
import { EXIT } from './command';
import { comment, settingsFile } from './init-file';
import { manualPage } from './package';
import { report } from './report';

export interface ClusterFlags extends Partial<Pick<Settings, 'platform' | 'size'>> {
  readonly hostname?: string;
  readonly context?: string;
  readonly upstream?: string;
}

const UNSEEN = `This list is not complete: a change that was applied with the manifests, as by an overlay, looks like upstream's own.
To see those too, remove the settings, and add --upstream PATH with the release's unchanged manifests.`;

function list(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [heading, ...lines.map((line) => `- ${line}`)] : [];
}

export function initFromCluster(file: string, { platform, size, hostname, context, upstream }: ClusterFlags): number {
  const released = upstream === undefined ? undefined : readObjects([upstream]).map(({ manifest }) => manifest);
  const { settings, steps, left } = discover(readCluster(context), released, platform);
  const notes = [
    ...list('Before you install:', steps),
    ...(left.length > 0 ? list('Not in these settings:', left) : ['Found no local change that these settings lack.']),
    ...(released ? [] : [UNSEEN]),
  ].join('\n');
  const ingress = { ...objectAt(settings, 'ingress'), ...(hostname && { hostname }) };
  writeFileSync(file, `${settingsFile({ ...settings, size, ingress })}\n${comment(notes)}\n`, { flag: 'wx' });
  console.log(notes);
  console.error(`Wrote ${file}, and changed nothing in the cluster. To move, see ${manualPage('adoption.md')}.`);

  try {
    const app = new App();
    new Kubeflow(app, 'kubeflow', { settings: loadSettings(file) });
    buildBundle(sourceOf(app));
    return EXIT.fine;
  } catch (error) {
    console.error('These are yours to decide, and synth refuses the file until then:');
    report(error);
    return EXIT.findings;
  }
}
