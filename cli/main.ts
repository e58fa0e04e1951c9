#!/usr/bin/env node
import { version } from '../package.json';
import { type Command, EXIT } from './command';
import { report } from './report';

/** Loaded on demand: only `synth` needs the constructs, which take most of the start-up time. */
const commands: Readonly<Record<string, () => Promise<Command>>> = {
  init: async () => (await import('./init')).init,
  synth: async () => (await import('./synth')).synth,
  check: async () => (await import('./check')).check,
  stage: async () => (await import('./stage')).stage,
  diff: async () => (await import('./diff')).diff,
  convert: async () => (await import('./convert')).convert,
  verify: async () => (await import('./verify')).verify,
  publish: async () => (await import('./publish')).publishCommand,
};

async function usage(): Promise<string> {
  const lines = Object.entries(commands).map(async ([name, load]) => `  ${name.padEnd(9)}${(await load()).summary}`);
  return `Usage: kubeflow-cdk8s COMMAND [ARGUMENTS]

${(await Promise.all(lines)).join('\n')}

COMMAND --help explains one, and --version prints the version.

Example:
  kubeflow-cdk8s init && kubeflow-cdk8s synth && bash dist/install.sh`;
}

const isHelp = (argument: string): boolean => argument === '--help' || argument === '-h';

async function main([name, ...args]: string[]): Promise<number> {
  if (name === undefined) {
    console.error(await usage());
    return EXIT.unusable;
  }
  if (name === '--version' || isHelp(name)) {
    console.log(isHelp(name) ? await usage() : version);
    return EXIT.fine;
  }
  const load = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!load) {
    console.error(`${name} is not a command. There are: ${Object.keys(commands).join(', ')}.`);
    return EXIT.unusable;
  }

  const command = await load();
  if (!args.some(isHelp)) return command.run(args);
  console.log(command.help);
  return EXIT.fine;
}

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(`Cannot write the output: ${error.message}`);
  process.exit(EXIT.unusable);
});

void main(process.argv.slice(2))
  .catch(report)
  .then((status) => (process.exitCode = status));
