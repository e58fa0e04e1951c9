/** The commands as users run them, start-up included. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { costsOf, type Ratio } from './measure';

const root = join(__dirname, '..');
const cli = [process.execPath, join(root, 'lib/cli/main.js')];

/** Also leaves upstream's render in the file `render`. */
export function againstKustomize(tree: string, render: string, scratch: string): Ratio[] {
  const cost = costsOf(
    {
      kustomize: { command: ['kustomize', 'build', 'example'], cwd: tree, output: render },
      synth: { command: [...cli, 'synth', '--out', join(scratch, 'synth')], cwd: root },
      // The CLI's search for a newer version of itself would add the network's time.
      cdk8s: {
        command: ['npx', 'cdk8s', 'synth', '--no-check-upgrade', '--output', join(scratch, 'cdk8s')],
        cwd: root,
      },
      check: { command: [...cli, 'check', render], statuses: [0, 1] },
    },
    scratch,
  );
  const { seconds, mebibytes } = cost('kustomize');
  const against = 'against `kustomize build`';
  return [
    {
      figure: `\`kubeflow-cdk8s synth\`, time, ${against}`,
      ours: cost('synth').seconds,
      base: seconds,
      unit: 's',
      target: 0.12,
    },
    {
      figure: `\`kubeflow-cdk8s synth\`, memory, ${against}`,
      ours: cost('synth').mebibytes,
      base: mebibytes,
      unit: 'MiB',
      target: 0.4,
    },
    {
      figure: `\`npx cdk8s synth\`, time, ${against}`,
      ours: cost('cdk8s').seconds,
      base: seconds,
      unit: 's',
      target: 0.35,
    },
    {
      figure: `\`check\` of upstream's render, time, ${against}`,
      ours: cost('check').seconds,
      base: seconds,
      unit: 's',
      target: 0.2,
    },
  ];
}

export function manyProfiles(scratch: string): Ratio[] {
  const profiles = Array.from({ length: 1000 }, (_, n) => ({
    name: `team-${n}`,
    owner: `owner-${n}@example.com`,
    contributors: ['edit', 'view'].map((role) => ({ email: `${role}-${n}@example.com`, role })),
  }));
  writeFileSync(join(scratch, 'many.json'), JSON.stringify({ profiles }, undefined, 2));
  const synth = [...cli, 'synth', '--out', 'profiles'];
  const cost = costsOf(
    { one: { command: synth, cwd: scratch }, many: { command: [...synth, '--config', 'many.json'], cwd: scratch } },
    scratch,
  );
  const figure = '1,000 profiles with two contributors each, time, against empty settings';
  return [{ figure, ours: cost('many').seconds, base: cost('one').seconds, unit: 's', target: 4 }];
}
