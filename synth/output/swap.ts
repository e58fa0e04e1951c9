import fs from 'node:fs';
import path from 'node:path';
import type { BundleFile } from '../model/source';

/** Puts the files in the place of the folder's `previous` entries, through the empty folder `work`. A failure undoes it. */
export function swap(folder: string, work: string, files: readonly BundleFile[], previous: readonly string[]): void {
  const [fresh, old] = [path.join(work, 'new'), path.join(work, 'old')];
  const next = new Set(files.map((file) => file.path.split('/')[0] ?? ''));
  const undo: (() => void)[] = [];
  const move = (entry: string, from: string, to: string): void => {
    fs.renameSync(path.join(from, entry), path.join(to, entry));
    undo.unshift(() => fs.renameSync(path.join(to, entry), path.join(from, entry)));
  };
  try {
    for (const file of files) write(fresh, file);
    fs.mkdirSync(old);
    for (const entry of previous) move(entry, folder, old);
    for (const entry of next) move(entry, fresh, folder);
  } catch (error) {
    // Should this fail too, the work folder stays, with the old files in it.
    for (const step of undo) step();
    fs.rmSync(work, { recursive: true });
    throw error;
  }
  fs.rmSync(work, { recursive: true });
}

function write(folder: string, { path: relative, content, executable }: BundleFile): void {
  const file = path.join(folder, relative);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content, { mode: executable ? 0o777 : 0o666 });
}
