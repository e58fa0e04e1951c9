import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import childProcess from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'yaml';
import { init } from '../../cli/init';
import { likelyPlural } from '../../synth/kubernetes/kinds';
import { run } from '../checks/run';
import type { Loose } from '../support/bundle';

export const FILE = 'kubeflow.config.yaml';

/** Gives each test an empty working directory. */
export function inEmptyFolders(): void {
  const start = process.cwd();
  beforeEach(() => process.chdir(mkdtempSync(join(tmpdir(), 'init-'))));
  afterEach(() => {
    const folder = process.cwd();
    process.chdir(start);
    rmSync(folder, { recursive: true });
    jest.restoreAllMocks();
  });
}

export async function runInit(...args: string[]) {
  const result = await run(init, ...args);
  const text = readFileSync(FILE, 'utf8');
  return { ...result, text, settings: parse(text) };
}

const KUBECTL = `#!/bin/sh
echo "$*" >>calls
if [ -f refusal ]; then cat refusal >&2; exit 1; fi
if [ -f "api/$2" ]; then cat "api/$2"; else echo '{ "items": [] }'; fi
`;

/** Puts a kubectl that lists these objects first on the PATH. It notes its arguments in the file `calls`. */
export function standIn(objects: readonly Loose[]): void {
  const lists = new Map<string, Loose[]>();
  for (const object of objects) {
    const [group] = object.apiVersion.split('/');
    const isCustom = group.includes('.') && !group.endsWith('k8s.io');
    const resource = `${likelyPlural(object.kind)}${isCustom ? `.${group}` : ''}`;
    lists.set(resource, [
      ...(lists.get(resource) ?? []),
      { ...object, metadata: { resourceVersion: '1', ...object.metadata } },
    ]);
  }
  if (!existsSync('api')) mkdirSync('api');
  for (const [resource, items] of lists) writeFileSync(`api/${resource}`, JSON.stringify({ items }));
  const custom = [...lists.keys()].filter((name) => name.includes('.'));
  writeFileSync(
    'api/customresourcedefinitions',
    custom.map((name) => `customresourcedefinition.apiextensions.k8s.io/${name}\n`).join(''),
  );
  writeFileSync('api/kubectl', KUBECTL);
  chmodSync('api/kubectl', 0o755);
  // Jest gives a test a copy of the environment, which a child does not inherit.
  const { spawnSync } = childProcess;
  const env = { PATH: `${join(process.cwd(), 'api')}:/usr/bin:/bin` };
  jest
    .spyOn(childProcess, 'spawnSync')
    .mockImplementation((program, args, options) => spawnSync(program, args, { ...options, env }));
}
