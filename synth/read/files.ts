import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../input/errors';
import { LIMITS } from '../../input/limits';
import { explained, type Input, nameOf, notText, readText, STDIN } from '../../input/text';
import { compareText } from '../model/json';

export interface TextFile {
  readonly file: string;
  readonly text: string;
}

const MAX_BYTES = LIMITS.inputMegabytes * 1e6;

/** The text of each file that the paths stand for, once. */
export function readFiles(paths: readonly string[]): TextFile[] {
  const seen = new Set<string>();
  const inputs = [...new Set(paths)].flatMap<Input>((path) => (path === '-' ? [STDIN] : filesIn(path, seen)));
  let size = 0;
  for (const file of inputs.filter((input) => input !== STDIN)) {
    size += explained(file, () => statSync(file).size);
    if (size > MAX_BYTES) throw tooLarge(file);
  }
  let room = MAX_BYTES;
  return inputs.map((input) => {
    const file = nameOf(input);
    const read = readText(input, room);
    if (!read) throw tooLarge(file);
    if (read.damaged) throw notText(file, read.text, '\ufffd');
    room -= read.bytes;
    return { file, text: read.text };
  });
}

function tooLarge(file: string): InputError {
  return new InputError(`${file}: the input is over the limit of ${LIMITS.inputMegabytes} MB. Give it in parts.`);
}

function filesIn(path: string, seen: Set<string>, inFolder = false): string[] {
  const stats = explained(path, () => statSync(path));
  if (!stats.isFile() && !stats.isDirectory()) {
    // A pipe that is named, such as the shell's <(…), has a writer. One that lies in a folder may never get one.
    if (!inFolder) return [path];
    throw new InputError(`${path}: is a pipe, socket or device, not a file. Move it away, or name it to read it.`);
  }
  const real = realpathSync(path);
  if (seen.has(real)) return [];
  seen.add(real);
  if (stats.isFile()) return [path];

  const isBundle = existsSync(join(path, 'install.sh')) && existsSync(join(path, 'manifests'));
  if (isBundle) return filesIn(join(path, 'manifests'), seen, true);
  return explained(path, () => readdirSync(path))
    .filter((name) => !/^(\..*|node_modules|kustomization\.ya?ml)$/.test(name))
    .sort(compareText)
    .map((name) => join(path, name))
    .filter((entry) => /\.(ya?ml|json)$/i.test(entry) || (existsSync(entry) && statSync(entry).isDirectory()))
    .flatMap((entry) => filesIn(entry, seen, true));
}
