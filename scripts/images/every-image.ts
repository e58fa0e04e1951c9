import { type Image, images } from '../../constructs/images';
import { joinImage } from '../../constructs/patterns/image';

type Tree = Image | readonly Image[] | { readonly [name: string]: Tree };

const isImage = (tree: Tree): tree is Image => 'repository' in tree;

export function everyImage(tree: Tree = images): string[] {
  return isImage(tree) ? [joinImage(tree)] : [...new Set(Object.values(tree).flatMap((it) => everyImage(it)))].sort();
}
