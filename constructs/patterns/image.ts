import type { Construct } from 'constructs';
import { isImageOf, mirrored } from '../../synth/model/source';
import type { Image } from '../images';
import { declare } from './declare';
import { siteOf } from './site';

export function joinImage({ repository, version }: Image): string {
  return `${repository}${version.startsWith('sha256:') ? '@' : ':'}${version}`;
}

/** The name to pull an image by, after mirror and overrides. It also enters the image in `images.txt`. */
export function imageName(scope: Construct, given: Image | string): string {
  const { mirror, overrides } = siteOf(scope).images;
  const { source, target: inMirror } = mirrored(typeof given === 'string' ? given : joinImage(given), mirror);
  const [, override] = Object.entries(overrides).find(([repository]) => isImageOf(repository, source)) ?? [];
  const target = override ?? inMirror;
  // An override may be of any version.
  const release = override || typeof given === 'string' ? undefined : given.release;
  const support = release?.supportEnds && { of: `${release.name} ${release.version}`, ends: release.supportEnds };
  declare(scope, { image: { source, target, ...(support && { support }) } });
  return target;
}

/** For programs that put a colon between the two parts themselves. Joined so, they give `imageName` back. */
export function imageParts(scope: Construct, image: Image): { name: string; tag: string } {
  const full = imageName(scope, image);
  const colon = full.lastIndexOf(':');
  return { name: full.slice(0, colon), tag: full.slice(colon + 1) };
}

/** For the pods that a controller makes from a template. Workloads get theirs from a pass. */
export function pullSecretsOf(scope: Construct): { name: string }[] | undefined {
  const { pullSecrets } = siteOf(scope).images;
  return pullSecrets.length > 0 ? pullSecrets.map((name) => ({ name })) : undefined;
}
