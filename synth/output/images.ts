import { isCrd } from '../kubernetes/group-kind';
import { imagesOf, isContainerImage } from '../kubernetes/images';
import { isObject, objectsAt, textAt } from '../model/json';
import type { BundleFile, Json, Source } from '../model/source';

/** One image a line, followed by what the bundle says instead where that differs. */
export function imagesFile({ images, objects }: Source): BundleFile {
  const targets = new Set(images.map(({ target }) => target));
  const manifests = objects.map(({ manifest }) => manifest).filter((manifest) => !isCrd(manifest));
  // Without a tag it is a repository, whose tag the program is told apart.
  const named = manifests.flatMap(imagesOf).filter((image) => /:[^/]+$/.test(image));
  const found = [...manifests.flatMap((manifest) => containerImages(manifest)), ...named];
  const lines = new Set([
    ...images.map(({ source, target }) => (source === target ? source : `${source} ${target}`)),
    ...found.filter((image) => !targets.has(image)),
  ]);
  return { path: 'images.txt', content: [...lines].sort().reduce((text, line) => `${text}${line}\n`, '') };
}

/** Looks at every depth, because custom resources hold pod specs too. */
function containerImages(value: Json | undefined, found: string[] = []): string[] {
  if (typeof value !== 'object' || value === null) return found;
  if (isObject(value) && (value.containers || value.initContainers)) {
    const containers = [...objectsAt(value, 'initContainers'), ...objectsAt(value, 'containers')];
    found.push(...containers.map((container) => textAt(container, 'image') ?? '').filter(isContainerImage));
  }
  for (const child of Object.values(value)) containerImages(child, found);
  return found;
}
