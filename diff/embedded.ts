/** Reads the text inside a ConfigMap or a variable, so that its formatting does not count. */
import { isCredential, namesCredential } from '../input/credentials';
import { composeIfValid } from '../input/yaml/compose';
import { YAML_12 } from '../input/yaml/dialects';
import { tokensOf } from '../input/yaml/tokens';
import { isList, isObject } from '../synth/model/json';
import type { Json } from '../synth/model/source';
import type { Mode } from './types';

const MAX_DEPTH = 100;
const DATA_FILE = /\.(ya?ml|json)$/i;
const OTHER_FILE = /\.(sh|bash|py|js|lua|rb|pl|sql|txt|md|conf|cfg|ini|toml|env|properties|tpl|tmpl|html|xml)$/i;
/** Parsing would round it. */
const LONG_NUMBER = /(?<![\w"'])\d{16,}(?!\w)/;

function isShallow(value: Json | undefined, room = MAX_DEPTH): boolean {
  if (!isList(value) && !isObject(value)) return true;
  return room > 0 && Object.values(value).every((inner) => isShallow(inner, room - 1));
}

/** Much Python and shell is also valid YAML, in which its indentation and line breaks would be lost. */
function looksLikeProgram(text: string): boolean {
  if (text.startsWith('#!')) return true;
  return [...tokensOf(text)].some(({ type, source }) => (type === 'key' ? /[\s(]/ : /\n/).test(source));
}

function parseYaml(text: string, mustLookLikeData: boolean, mode: Mode): Json | undefined {
  const document = composeIfValid(text, mode === 'exact' ? YAML_12 : { ...YAML_12, takesTag: () => true });
  if (!document || (mode === 'exact' && document.duplicates.length > 0)) return undefined;
  return mustLookLikeData && looksLikeProgram(text) ? undefined : document.value;
}

function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function listOrMap(value: Json | undefined): Json | undefined {
  return (isList(value) || isObject(value)) && isShallow(value) ? value : undefined;
}

function significantLines(text: string): string[] {
  const lines = text.split('\n').map((line) => line.trim().replace(/\s+/g, ' '));
  return lines.filter((line) => line !== '' && !line.startsWith('#')).sort();
}

/** JSON and YAML as data. Other text stays exactly as it is, except against upstream, where only its lines count. */
export function readEmbedded(name: string, text: Json | undefined, mode: Mode): Json | undefined {
  if (typeof text !== 'string') return text;
  const trimmed = text.trim();
  // Taken apart, a credential could no longer be told and hidden.
  if (namesCredential(name)) return mode === 'upstream' ? trimmed : text;
  const isDocument = /^[{[]|\n/.test(trimmed);
  const asData = (mustLookLikeData: boolean): Json | undefined =>
    listOrMap(parseJson(text)) ?? listOrMap(parseYaml(text, mustLookLikeData, mode));
  const asLines = (): Json => (isCredential(name, text) ? trimmed : significantLines(text));
  if (mode === 'upstream') return isDocument ? (asData(false) ?? asLines()) : trimmed;
  const isDataFile = DATA_FILE.test(name);
  const mayBeData = (isDataFile || (isDocument && !OTHER_FILE.test(name))) && !LONG_NUMBER.test(text);
  return (mayBeData ? asData(!isDataFile) : undefined) ?? text;
}
