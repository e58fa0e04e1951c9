import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../../input/errors';
import { firstOf } from '../../input/words';
import type { BundleFile } from '../model/source';
import { isBundleFile, LISTING, MARK } from './bundle-files';
import { CHECKSUMS, checksumsIn } from './checksums';
import { swap } from './swap';

const MOST_NAMES = 10;

/** The work happens inside the folder, which may be a mount point, a link or the working directory. */
const WORK_PREFIX = '.kubeflow-cdk8s-';
const SIDES = ['old', 'new'];

/**
 * Makes the files the folder's whole content. It must be absent, empty or an earlier bundle, and hold none of the
 * `inputs` that the files were made from. A failure leaves it as it was.
 */
export function replaceFolder(folder: string, files: readonly BundleFile[], inputs: readonly string[] = []): void {
  try {
    const outside = files.find((file) => path.isAbsolute(file.path) || file.path.split(/[\\/]/).includes('..'));
    if (outside) throw new InputError(`${outside.path} would be written outside ${folder}.`);
    if (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new InputError(`${folder} is a file. Name a folder for the bundle.`);
    }
    const created = fs.mkdirSync(folder, { recursive: true });
    // The work folder comes first, so that of two runs at least one sees the other.
    const work = fs.mkdtempSync(path.join(folder, `${WORK_PREFIX}${process.pid}-`));
    try {
      refuseRival(folder);
      swap(folder, work, files, previousEntries(folder, path.basename(work), inputs));
    } catch (error) {
      if (fs.existsSync(work) && fs.readdirSync(work).length === 0) fs.rmdirSync(work);
      if (created && fs.readdirSync(folder).length === 0) fs.rmSync(created, { recursive: true });
      throw error;
    }
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new InputError(`Cannot write the bundle to ${folder}: ${error.message}`);
  }
}

function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return typeof error === 'object' && error !== null && 'syscall' in error;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return isSystemError(error) && error.code === 'EPERM';
  }
}

function refuseRival(folder: string): void {
  for (const entry of fs.readdirSync(folder).filter((name) => name.startsWith(WORK_PREFIX))) {
    const pid = Number(/^(\d+)-\w{6}$/.exec(entry.slice(WORK_PREFIX.length))?.[1]);
    if (!pid || pid === process.pid || !isRunning(pid)) continue;
    throw new InputError(
      `Another run, process ${pid}, is writing to ${folder}. Wait for it, or name another folder. If that is no such run, remove ${path.join(folder, entry)}.`,
    );
  }
}

function previousEntries(folder: string, work: string, inputs: readonly string[]): string[] {
  const inside = (input: string): boolean =>
    fs.existsSync(input) && (fs.realpathSync(input) + path.sep).startsWith(fs.realpathSync(folder) + path.sep);
  const read = inputs.filter(inside);
  if (read.length > 0) {
    throw new InputError(
      `${folder} holds this command's input, which would be lost: ${firstOf(read, MOST_NAMES)}. Name another folder.`,
    );
  }
  const entries = fs
    .readdirSync(folder)
    .filter((entry) => entry !== work)
    .sort();
  if (
    entries.length > 0 &&
    !entries.some((entry) => isWork(folder, entry)) &&
    !textOf(folder, 'kustomization.yaml').startsWith(MARK)
  ) {
    throw new InputError(
      `${folder} is neither empty nor an earlier bundle: it holds ${firstOf(entries, MOST_NAMES)}. Name another folder.`,
    );
  }
  const others = otherFilesIn(folder);
  if (others.length === 0) return entries;
  throw new InputError(
    `${folder} holds ${firstOf(others, MOST_NAMES)}, which is no part of a bundle and would be lost. Move that, or name another folder.`,
  );
}

/** The paths in a bundle's folder that no synthesis wrote. */
function otherFilesIn(folder: string): string[] {
  // A run that was killed may have left any entry in its work folder.
  const works = fs.readdirSync(folder).filter((entry) => isWork(folder, entry));
  const places = [folder, ...works.flatMap((work) => SIDES.map((side) => path.join(folder, work, side)))];
  const contents = {
    listed: places.flatMap(filesListedIn),
    listing: LISTING.every((name) => places.some((place) => fs.existsSync(path.join(place, name)))),
  };
  const isOurs = (file: string): boolean => isBundleFile(file, (name) => textOf(folder, name), contents);
  const below = (parent: string): string[] =>
    fs.readdirSync(path.join(folder, parent), { withFileTypes: true }).flatMap((entry) => {
      const file = path.posix.join(parent, entry.name);
      if (isWork(folder, file) || entry.name === '.DS_Store') return [];
      if (entry.isDirectory())
        return /^(manifests|gitops|installer|plan)(\/|$)/.test(file) ? below(file) : [`${file}/`];
      return entry.isFile() && isOurs(file) ? [] : [file];
    });
  return below('').sort();
}

/** The files that the bundle in a folder says it has. */
function filesListedIn(folder: string): string[] {
  const manifests = textOf(folder, 'kustomization.yaml').match(/manifests\/[^\s"']+/g) ?? [];
  return [...manifests, ...checksumsIn(textOf(folder, CHECKSUMS)).keys()];
}

/** Whether a run made it. The name alone proves nothing. */
function isWork(folder: string, entry: string): boolean {
  const work = path.join(folder, entry);
  return (
    entry.startsWith(WORK_PREFIX) &&
    fs.lstatSync(work).isDirectory() &&
    fs.readdirSync(work, { withFileTypes: true }).every((side) => side.isDirectory() && SIDES.includes(side.name))
  );
}

function textOf(folder: string, file: string): string {
  const full = path.join(folder, file);
  return fs.existsSync(full) ? fs.readFileSync(full, 'utf8') : '';
}
