/** Finds the images that an object names, also in a variable, a flag, a script or a ConfigMap's document. */
import { composeIfValid } from '../../input/yaml/compose';
import { ALL_TEXT } from '../../input/yaml/dialects';
import { isList, isObject, textAt } from '../model/json';
import type { Json, Manifest } from '../model/source';

/** With a registry, a path or a tag, which tells it from a word such as `Always`. A host with a port is none. */
const IMAGE =
  /^(?!(?:localhost|[\w-]+\.[\w.-]+):\d+$)[a-z0-9][\w.-]*(?:(?::\d+)?(?:\/[\w.-]+)+(?::[\w.-]+)?|:[\w.-]+)(?:@sha256:[0-9a-f]{64})?$|^[\w./:-]+@sha256:[0-9a-f]{64}$/;

/** With a registry, a path and a version it is an image under any name. */
const WHOLE_IMAGE = /^[\w-]+\.[\w.:-]+\/[\w./-]+(?::(?:latest|[A-Za-z_.-]*\d[\w.-]*)|(?::[\w.-]+)?@sha256:\w+)$/;

/** A text without it is not worth parsing. */
const CLUE = /image|\w\/[\w.-]{1,200}[:@]\w/i;

const LONGEST = 500;

/** `names` are the keys, the variable and the flag under which the value stands. */
function imagesIn(value: Json | undefined, names: string): string[] {
  if (isList(value)) {
    const flagBefore = (index: number): string => /^-[\w-]+$/.exec(textAt(value, index - 1) ?? '')?.[0] ?? '';
    return value.flatMap((item, index) => imagesIn(item, names + flagBefore(index)));
  }
  if (isObject(value)) {
    const variable = textAt(value, 'name') ?? '';
    return Object.entries(value).flatMap(([key, item]) =>
      imagesIn(item, `${names} ${key === 'value' ? variable : key}`),
    );
  }
  if (typeof value !== 'string' || !(/image/i.test(names) || CLUE.test(value))) return [];
  if (/[\s"',]/.test(value)) {
    const document = /^[{[]|\n/.test(value) ? composeIfValid(value, ALL_TEXT)?.value : undefined;
    const words = (): string[] => value.replace(/^[ \t]*#.*/gm, '').split(/[\s"',]+/);
    return imagesIn(isList(document) || isObject(document) ? document : words(), names);
  }
  const [, flag = '', text = ''] = /^([\w.-]+=)?(.*)$/.exec(value) ?? [];
  const isImage = text.length <= LONGEST && (/image/i.test(names + flag) || WHOLE_IMAGE.test(text)) && IMAGE.test(text);
  return isImage ? [text] : [];
}

export function imagesOf({ data, spec, kind }: Manifest): string[] {
  return kind === 'Secret' ? [] : imagesIn({ data, spec }, '');
}

/** A container's `image` may be a placeholder: a template's variable, or `auto`, which the sidecar injector replaces. */
export function isContainerImage(text: string): boolean {
  return /^(?!auto$)[\w./:@-]+$/.test(text);
}
