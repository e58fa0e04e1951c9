/** Each `copy` can double an object, and a patch without a name adds its value to every object of a kind. */
import { InputError } from '../../input/errors';
import { LIMITS } from '../../input/limits';
import { grouped } from '../../input/words';
import type { Manifest } from '../model/source';

export class Overgrown extends InputError {}

export function sizeOf(manifest: Manifest): number {
  return JSON.stringify(manifest).length;
}

/** What the patches have added so far. */
export class Growth {
  private readonly added = new Map<string, number>();

  add(bytes: number, object: string, inText: boolean): void {
    if (inText) this.count(bytes, `the documents inside ${object}`, LIMITS.patchKilobytes.inText);
    this.count(bytes, object, LIMITS.patchKilobytes.object);
    this.count(bytes, 'the bundle', LIMITS.patchKilobytes.bundle);
  }

  private count(bytes: number, to: string, kilobytes: number): void {
    const sum = (this.added.get(to) ?? 0) + bytes;
    this.added.set(to, sum);
    if (sum <= kilobytes * 1000) return;
    throw new Overgrown(
      `the patches add more than the limit of ${grouped(kilobytes)} kB to ${to}. Put large data in an object of your own, under include.`,
    );
  }
}
