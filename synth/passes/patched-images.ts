/** Keeps the list of images true to the patches, also where an image is named in a variable, a flag or a ConfigMap. */
import { imagesOf } from '../kubernetes/images';
import type { Image, Source } from '../model/source';

/** Adds the images that the patches set, and drops those that they replaced everywhere. */
export function imagesAfterPatches(before: Source, after: Source): Image[] {
  const inChanged = (one: Source, other: Source): string[] =>
    one.objects.flatMap(({ manifest }, index) =>
      manifest === other.objects[index]?.manifest ? [] : imagesOf(manifest),
    );
  const [old, current] = [inChanged(before, after), inChanged(after, before)];
  const listed = before.images.map(({ target }) => target);
  const added = [...new Set(current)].filter((image) => !old.includes(image) && !listed.includes(image));
  const replaced = old.filter((image) => !current.includes(image));
  const remaining = replaced.length > 0 ? after.objects.flatMap(({ manifest }) => imagesOf(manifest)) : [];
  // Some programs are given an image's name and its tag apart.
  const isUsed = (image: string): boolean => remaining.some((text) => image === text || image.startsWith(`${text}:`));
  return [
    ...before.images.filter(({ target }) => !replaced.includes(target) || isUsed(target)),
    ...added.map((image) => ({ source: image, target: image })),
  ];
}
