// The manual's commands, as the packed package has them, in the order in which a new user meets them.
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { installPacked } from '../support/packed';
import { Site } from './stand-in/site';

jest.setTimeout(400_000);

const site = new Site();
let folder: string;
let installed: string;

/** By `PAGE#HEADING`, why its commands are not run here. */
const ELSEWHERE: Record<string, string> = {
  'README.md#kubeflow-cdk8s': '.ci/run runs them',
  'docs/testing.md#Testing': '.ci/run runs them',
  'docs/testing.md#Running them': 'they need the real programs',
  'docs/reference/tests.md#Against upstream': "it needs upstream's manifests",
  'docs/benchmarks.md#Benchmarks': "it needs upstream's manifests",
  'docs/first-hour.md#1. Make a cluster': 'they need Docker',
  'docs/first-hour.md#3. Log in': 'the stand-in forwards no port; the story laptop plays it',
  'docs/commands.md#Verify': 'it needs the real programs; the story laptop runs it',
  'docs/login.md#A CI job': 'it needs the real gateway; the story istio-gateway sends such tokens',
  'docs/backup.md#By hand': 'the story backup-by-hand runs them',
  "docs/backup.md#Users' volumes": 'they need Velero',
  'docs/adoption.md#Write the settings': 'adoption.test.ts runs the same on an install of upstream',
  'docs/adoption.md#See the move': 'adoption.test.ts runs the same',
  'docs/adoption.md#Move': 'adoption.test.ts runs the same',
  'docs/adoption.md#From 1.10': 'the story adoption runs the script',
  'docs/gitops.md#GitOps': 'they need the tools; the stories argocd and flux do the same',
  'docs/gitops.md#Between the script and a tool': 'they need the tools; the stories argocd and flux do the same',
  'docs/reference/diff.md#Comparing manifests': 'it shows the form of the command',
};
const followed = new Set<string>();

const pages = () => [
  'README.md',
  ...readdirSync(join(installed, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((it) => it.endsWith('.md'))
    .map((it) => `docs/${it}`),
];

function blocks(): [place: string, commands: string][] {
  return pages().flatMap((page) => {
    let heading = '';
    const parts = [...readFileSync(join(installed, page), 'utf8').matchAll(/^#+ (.*)$|^```(\w*)\n([^]*?)^```$/gm)];
    return parts.flatMap(([, title, language, commands]): [string, string][] => {
      heading = title ?? heading;
      return language === 'sh' ? [[`${page}#${heading}`, commands!]] : [];
    });
  });
}

/** `npm install` is played, since it would need a registry. */
async function shell(commands: string): Promise<string> {
  const { status, output } = await site.plane.spawn(
    'bash',
    ['-eo', 'pipefail', '-c', `npm() { [ "$1" = install ]; }\n${commands}`],
    { cwd: folder },
  ).result;
  if (status !== 0) throw new Error(`${commands}\n${output.slice(-1500)}`);
  return output;
}

/** Runs the blocks under a heading. `between` is what its text tells the reader to do after each. */
async function follow(
  place: string,
  { before = '', between = '', edit = (text: string) => text } = {},
): Promise<string> {
  const found = blocks().flatMap(([own, commands]) => (own === place ? edit(commands) : []));
  if (found.length === 0) throw new Error(`The manual has no commands at ${place}.`);
  followed.add(place);
  return shell([before, found.join(`${between}\n`)].join('\n'));
}

const forgetSettings = () => rmSync(join(folder, 'kubeflow.config.yaml'));

beforeAll(async () => {
  // As kind's, and not as k3s's.
  await site.plane.api.patch('/api/v1/nodes/node/status', { status: { nodeInfo: { kubeletVersion: 'v1.30.3' } } });
  folder = join(site.plane.folder, 'user');
  installed = join(folder, 'node_modules/kubeflow-cdk8s');
  mkdirSync(folder);
  installPacked(folder, 'typescript', '.bin/tsc', '@types/node');
});

test("no link of the package's manual leads out of the package", () => {
  const broken = pages().flatMap((page) =>
    [...readFileSync(join(installed, page), 'utf8').matchAll(/\]\((?!https:|#)([^)#]*)/g)]
      .map(([, link]) => join(dirname(page), link!))
      .filter((path) => !existsSync(join(installed, path))),
  );
  expect(broken).toEqual([]);
});

test('the first hour installs Pipelines and notebooks', async () => {
  const output = await follow('docs/first-hour.md#2. Install', {
    between: "sed -i 's/^# components/components/' kubeflow.config.yaml",
  });
  expect(output).toMatch(/^Components: .*pipelines.*notebooks[^]*Installed kubeflow/m);
});

test('a credential is renewed', async () => {
  expect(await follow('docs/install.md#Renewing a credential')).toContain('Renewed mysql-secret.');
});

test('the settings of the page on backups install, and its commands run the Job', async () => {
  const [, settings] = /^```yaml\n([^]*?)^```$/m.exec(readFileSync(join(installed, 'docs/backup.md'), 'utf8'))!;
  appendFileSync(join(folder, 'kubeflow.config.yaml'), settings!);
  const before = `kubectl -n kubeflow create secret generic backup --from-literal=accesskey=a --from-literal=secretkey=b
    npx kubeflow-cdk8s synth; bash dist/install.sh`;
  expect(await follow('docs/backup.md#Backup, restore and rollback', { before })).toContain('Backups: ');
  expect(await follow('docs/backup.md#Restoring', { edit: (text) => `${text.trim()} --yes` })).toContain(
    'Restored 2026',
  );
});

test('the scripts compare, install, show and remove', async () => {
  expect(await follow('docs/install.md#Installing, upgrading and removing')).toMatch(
    /Installed kubeflow[^]*Bundle: [^]*Removed/,
  );
});

test("the Secrets of a provider and of a registry are made, and a mirror's images are paired", async () => {
  await shell('kubectl delete namespace auth --ignore-not-found');
  expect(await follow('docs/login.md#An OIDC provider', { before: 'echo a >client-secret.txt' })).toContain(
    'secret/oidc created',
  );
  writeFileSync(join(folder, 'kubeflow.config.yaml'), 'images: { mirror: registry.example.com/ml }\n');
  const before = 'npx kubeflow-cdk8s synth; echo {} >FILE; crane() { echo crane "$@"; }';
  expect(await follow('docs/production.md#A mirror', { before })).toMatch(
    /^crane copy \S+ registry.example.com\/ml\/[^]*secret\/registry created/m,
  );
});

test('a stage of a bundle for Flux builds', async () => {
  writeFileSync(
    join(folder, 'kubeflow.config.yaml'),
    'preset: pipelines\ngitops: { tool: flux, repository: https://git.example.com/ml.git }\n',
  );
  expect(await follow('docs/gitops.md#Flux details', { before: 'npx kubeflow-cdk8s synth' })).toContain(
    'kind: Deployment',
  );
});

test('a bundle for Civo is published', async () => {
  writeFileSync(join(folder, 'kubeflow.config.yaml'), 'platform: civo\n');
  const before = `npx kubeflow-cdk8s synth; export GIT_{AUTHOR,COMMITTER}_{NAME=a,EMAIL=a@example.com}
    (mkdir -p ../kubernetes-marketplace/other; cd ../kubernetes-marketplace; echo 'name: other' >other/manifest.yaml; git init -q; git add .; git commit -qm first)`;
  // The first command exits with 1, since the two differ.
  await follow('docs/marketplace.md#Publishing', {
    before,
    edit: (text) => text.replace('--check', '--check && exit 1'),
  });
  expect(await shell('git -C ../kubernetes-marketplace ls-tree HEAD kubeflow/')).toContain('kubeflow/install.sh');
});

test("the library's app compiles and writes a bundle", async () => {
  await follow('docs/library.md#An app');
  expect(readdirSync(join(folder, 'dist/manifests')).join()).toContain('handbook');
});

test('any manifests are staged and installed', async () => {
  const before = `mkdir my-app; echo 'configMapGenerator: [{ name: a, namespace: default }]' >my-app/kustomization.yaml`;
  expect(await follow('docs/reference/check.md#stage', { before })).toContain('Installed my-app');
});

test('init and synth write all of Kubeflow, and the README installs it', async () => {
  forgetSettings();
  await follow('docs/commands.md#Commands');
  forgetSettings();
  expect(await follow('README.md#Installing')).toMatch(/^Components: .*kserve[^]*Installed kubeflow/m);
});

test('each block of commands was run, or has its reason', () => {
  expect(new Set(blocks().map(([place]) => place))).toEqual(new Set([...followed, ...Object.keys(ELSEWHERE)]));
});
