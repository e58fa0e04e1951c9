/** Asks an image's registry, through crane, whether it is there, for which processors, and whether a newer tag is. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { z } from 'zod';
import { partsOfImage } from '../../synth/model/source';

export interface Survey {
  readonly image: string;
  readonly architectures: readonly string[];
  /** The newest tag that differs only in its last number, and the newest of all, where they are newer. */
  readonly newer: readonly string[];
  /** Why the image cannot be pulled, or its tags not listed. */
  readonly fault?: string;
}

const platform = z.object({ os: z.string(), architecture: z.string() });
const index = z.object({ manifests: z.array(z.object({ platform: platform.optional() })).optional() });

async function crane(...args: string[]): Promise<string> {
  return (await promisify(execFile)('crane', args, { maxBuffer: 2 ** 26, timeout: 300_000 })).stdout;
}

async function architecturesOf(image: string): Promise<string[]> {
  const { manifests } = index.parse(JSON.parse(await crane('manifest', image)));
  const platforms = manifests?.map((it) => it.platform) ?? [platform.parse(JSON.parse(await crane('config', image)))];
  // An index also lists its attestations, for the system "unknown".
  return [...new Set(platforms.flatMap((it) => (it?.os === 'linux' ? it.architecture : [])))].sort();
}

/** Only tags that differ in nothing but numbers count, so no release candidate and no other variant does. */
function newerThan(tag: string, tags: readonly string[]): string[] {
  const shapeOf = (it: string): string => it.replace(/\d+/g, '0');
  const lineOf = (it: string): string => it.replace(/^(v?(\d+\.)*)\d+/, '$1');
  const { compare } = new Intl.Collator('en', { numeric: true });
  const newer = tags.filter((it) => shapeOf(it) === shapeOf(tag) && compare(it, tag) > 0).sort(compare);
  return [...new Set([newer.findLast((it) => lineOf(it) === lineOf(tag)) ?? [], newer.slice(-1)].flat())];
}

export async function survey(image: string): Promise<Survey> {
  const { repository, suffix } = partsOfImage(image);
  try {
    const architectures = await architecturesOf(image);
    const newer = suffix.startsWith(':') ? newerThan(suffix.slice(1), (await crane('ls', repository)).split('\n')) : [];
    return { image, architectures, newer };
  } catch (error) {
    return { image, architectures: [], newer: [], fault: String(error).trim().split('\n').at(-1) };
  }
}
