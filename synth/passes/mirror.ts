import { isCrd } from '../kubernetes/group-kind';
import { imagesOf, isContainerImage } from '../kubernetes/images';
import { isList, isObject } from '../model/json';
import { type Image, type Json, type JsonObject, mirrored, type Source } from '../model/source';
import { mapManifests } from './edit';

const WORD = /[\w./:@-]+/g;
/** Elsewhere only a path with a tag or digest is surely an image, and no folder or address. */
const ELSEWHERE = /\/[^/]+[:@][^/]+$/;

/** Moves the images of the user's own objects to the mirror. The constructs have moved theirs. */
export function applyMirror(source: Source): Source {
  const { mirror } = source.options;
  if (!mirror) return source;
  const done = new Set(source.images.map(({ target }) => target));
  const images: Image[] = [];
  const moved = (name: string): string => {
    if (done.has(name)) return name;
    const image = mirrored(name, mirror);
    images.push(image);
    return image.target;
  };

  const changed = mapManifests(source, (manifest) => {
    if (isCrd(manifest)) return manifest;
    const named = new Set(imagesOf(manifest).filter((name) => ELSEWHERE.test(name)));
    const visit = (value: Json, place: string): Json => {
      if (isList(value)) return value.map((item) => visit(item, place));
      if (isObject(value)) return visitMap(value, place);
      if (typeof value !== 'string') return value;
      if (/\.(containers|initContainers)\.image$/.test(place)) return isContainerImage(value) ? moved(value) : value;
      return named.size > 0 ? value.replace(WORD, (word) => (named.has(word) ? moved(word) : word)) : value;
    };
    const visitMap = (map: JsonObject, place: string): JsonObject =>
      Object.fromEntries(Object.entries(map).map(([key, item]) => [key, item && visit(item, `${place}.${key}`)]));
    return { ...manifest, ...visitMap(manifest, ''), metadata: manifest.metadata };
  });
  return { ...changed, images: [...source.images, ...images] };
}
