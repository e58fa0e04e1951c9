import { parseArgs } from 'node:util';
import { App } from 'cdk8s';
import { loadSettings } from '../config';
import { Kubeflow } from '../constructs/kubeflow';
import { writeBundle } from '../synth/bundle/write';
import { call } from '../synth/installer/words';
import { describeChoices } from './choices';
import { type Command, EXIT } from './command';
import { manualPage } from './package';

export const synth: Command = {
  summary: 'Write the Kubeflow bundle for your settings',
  help: `Usage: kubeflow-cdk8s synth [--config FILE] [--out DIR]

Writes numbered manifests, with the scripts that install and remove them, and says what it chose.

  --config FILE   The settings (default kubeflow.config.yaml or .yml; without either, empty settings)
  --out DIR       Where the bundle goes (default dist). DIR is replaced only on success,
                  and only if it is empty or holds an earlier bundle and nothing else

Exits with 0 on success, 1 if the objects have an error, and 2 if the settings cannot be used.

Example:
  kubeflow-cdk8s synth --config production.yaml --out bundle`,

  run(args) {
    const options = { config: { type: 'string' }, out: { type: 'string', default: 'dist' } } as const;
    const { config, out } = parseArgs({ args, options }).values;

    const app = new App({ outdir: out });
    const { settings } = new Kubeflow(app, 'kubeflow', { settings: loadSettings(config) });
    const { plan, source } = writeBundle(app);
    const next = settings.gitops
      ? `commit and push the bundle, and apply its gitops/ as ${manualPage('gitops.md')} says`
      : call('bash', `${out}/install.sh`);
    const written = `Wrote ${source.objects.length} objects in ${plan.files.length} files.`;
    console.error([written, ...describeChoices(settings, source), `To install: ${next}`].join('\n'));
    return EXIT.fine;
  },
};
