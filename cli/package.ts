/** Where the package's own files are, as seen from the working directory. */
import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const SCHEMA = 'kubeflow.config.schema.json';

const ancestorsOf = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...ancestorsOf(dirname(folder))];

/** The path through the project's node_modules comes first, since it holds on other machines too. */
function packageFolder(): string {
  const installed = ancestorsOf(process.cwd()).map((folder) => join(folder, 'node_modules/kubeflow-cdk8s'));
  const found = [...installed, ...ancestorsOf(__dirname)].find((folder) => existsSync(join(folder, SCHEMA)));
  return relative('.', found ?? '.');
}

export const manualPage = (name: string): string => join(packageFolder(), 'docs', name);

export const schemaFile = (): string => join(packageFolder(), SCHEMA);
