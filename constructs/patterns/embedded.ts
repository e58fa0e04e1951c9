import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The text of a program or picture that stands beside a construct: `embedded(__dirname, 'start.sh')`. */
export function embedded(folder: string, file: string): string {
  return readFileSync(join(folder, file), 'utf8');
}

/** Several of them, as the data of a ConfigMap. */
export function embeddedFiles(folder: string, files: readonly string[]): Record<string, string> {
  return Object.fromEntries(files.map((file) => [file, embedded(folder, file)]));
}
