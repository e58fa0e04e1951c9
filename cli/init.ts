import { existsSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { resolveSettings, type Settings, SettingsError } from '../config';
import { DEFAULT_FILES } from '../config/load';
import { DEFAULT_USER } from '../config/resolve';
import { shapeAt } from '../config/shape';
import { InputError } from '../input/errors';
import type { JsonObject } from '../synth/model/source';
import { type Command, EXIT } from './command';
import { settingsFile } from './init-file';

const [FILE] = DEFAULT_FILES;

const text = { type: 'string' } as const;
const OPTIONS = {
  platform: text,
  preset: text,
  size: text,
  hostname: text,
  user: { ...text, multiple: true },
  'from-cluster': { type: 'boolean' },
  context: text,
  upstream: text,
} as const;

type Answers = Partial<Record<'platform' | 'preset' | 'size' | 'hostname', string>> & { user?: string[] };

const choicesOf = (key: string): string => `${shapeAt([key])?.enum?.join(', ')}`;

const QUESTIONS = {
  platform: `Platform (${choicesOf('platform')}) [generic]`,
  preset: `Preset (${choicesOf('preset')}) [full]`,
  size: `Size (${choicesOf('size')}) [standard]`,
  hostname: 'Host name, as in ml.example.com [none]',
  user: `E-mail address of the first user [${DEFAULT_USER}]`,
};

function settingsFor({
  platform = 'generic',
  preset = 'full',
  size = 'standard',
  hostname,
  user,
}: Answers): JsonObject {
  const ingress = {
    ...(hostname !== undefined && { hostname }),
    ...(['aks', 'eks', 'gke'].includes(platform) && { internal: true }),
    // It is reached through kubectl's own tunnel, where a certificate adds only a browser's warning.
    ...(platform === 'kind' && hostname === undefined && { tls: 'none' }),
  };
  const users = (user ?? [DEFAULT_USER]).map((email) => ({ email }));
  return { platform, preset, size, ...(Object.keys(ingress).length > 0 && { ingress }), auth: { users } };
}

const check = (answers: Answers): Settings => resolveSettings(settingsFor(answers));

/** Repeats a question until the answer can be used. */
async function ask(): Promise<Answers> {
  const terminal = createInterface({ input: process.stdin });
  const lines = terminal[Symbol.asyncIterator]();
  async function answer(key: string, question: string): Promise<Answers> {
    process.stderr.write(`${question}: `);
    const { done, value } = await lines.next();
    if (done) throw new InputError('\nNothing was written.');
    const given = value.trim() ? { [key]: key === 'user' ? [value.trim()] : value.trim() } : {};
    try {
      check(given);
      return given;
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
      console.error(error.message);
      return answer(key, question);
    }
  }
  const answers: Answers = {};
  for (const [key, question] of Object.entries(QUESTIONS)) Object.assign(answers, await answer(key, question));
  terminal.close();
  return answers;
}

export const init: Command = {
  summary: "Write a first settings file, from your answers or from an install of upstream's manifests",
  help: `Usage: kubeflow-cdk8s init [--platform NAME] [--preset NAME] [--size NAME] [--hostname NAME] [--user EMAIL]...
       kubeflow-cdk8s init --from-cluster [--upstream PATH] [--context NAME]

Writes ${FILE}, and never replaces one. On a terminal and without flags, it asks.

  --platform NAME   ${choicesOf('platform')}
  --preset NAME     ${choicesOf('preset')}
  --size NAME       ${choicesOf('size')}
  --hostname NAME   The name at which users reach Kubeflow. Several users need one
  --user EMAIL      Somebody who logs in with a password (default ${DEFAULT_USER})

  --from-cluster    Take the settings from a Kubeflow that was installed from upstream's manifests, and list the
                    local changes that they lack. It only reads, through kubectl, and no Secret.
                    --platform, --size and --hostname win over what it finds
  --upstream PATH   That release's unchanged manifests, or - for stdin. Without them, most changes cannot be seen
  --context NAME    The context of kubectl

Exits with 0 on success, 1 if the file needs a decision of yours before synth, and 2 if nothing was written.

Examples:
  kubeflow-cdk8s init --platform eks --hostname ml.example.com --user ada@example.com
  kubectl kustomize manifests/example | kubeflow-cdk8s init --from-cluster --upstream -`,

  async run(args) {
    const { 'from-cluster': fromCluster, context, upstream, ...flags } = parseArgs({ args, options: OPTIONS }).values;
    const existing = DEFAULT_FILES.find((name) => existsSync(name));
    if (existing) throw new InputError(`${existing} exists already. Edit it, or run init in another folder.`);
    if (fromCluster) {
      if (flags.preset ?? flags.user) {
        throw new InputError('--from-cluster finds the components and the users. Leave out --preset and --user.');
      }
      const { platform, size, ingress } = check(flags);
      const given = { platform: flags.platform ? platform : undefined, size: flags.size ? size : undefined };
      const { initFromCluster } = await import('./init-cluster');
      return initFromCluster(FILE, { ...given, hostname: ingress.hostname, context, upstream });
    }
    if ((context ?? upstream) !== undefined) throw new InputError('--context and --upstream need --from-cluster.');

    const answers = args.length === 0 && process.stdin.isTTY ? await ask() : flags;
    check(answers);
    writeFileSync(FILE, settingsFile(settingsFor(answers)), { flag: 'wx' });
    console.error(`Wrote ${FILE}. Read it, then run: npx kubeflow-cdk8s synth`);
    return EXIT.fine;
  },
};
