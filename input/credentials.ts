/**
 * What a credential looks like. What surely is one is refused or warned of. What only may be one is left out of
 * messages and of `diff` too, since a wrong guess costs little there.
 */
import { type Json, type Leaf, leavesWhere } from './json';

const SURE_WORDS =
  'pass(?:word|wd|phrase)|[-_.](?:pass|pwd)|bindpw|token|(?:api|secret|access|private|account)[-_.]?key|' +
  '(?:api|client|cookie|jwt|session|shared|signing)[-_.]?secret';

/** These are as often the name of a Secret, or of a mode. */
const POSSIBLE_WORDS = `${SURE_WORDS}|\\b(?:pass|pwd|sig)|secret|credentials?|authorization`;

const SURE_NAME = new RegExp(`(?:${SURE_WORDS})$`, 'i');
const POSSIBLE_NAME = new RegExp(`(?:${POSSIBLE_WORDS})$`, 'i');

/** Switches, paths, addresses, and references to a variable. */
const NO_SECRET =
  /^(?:|[Tt]rue|[Ff]alse|[Nn]one|on|ON|off|OFF|\/[a-z\d_./-]*|https?:\/\/[^@]*|\$\(\w+\)|\$\{\w+\}|\$[A-Z_][A-Z\d_]*|\{\{.*\}\})$/;

/** In each, the group is the credential. Every repetition before it is bounded, or a long text would take for ever. */
const SHAPES = [
  /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----((?:\s|\\n)[^]*?)(?=-----END|$)/g,
  // A JSON Web Key's private members.
  /"(?:d|p|q|dp|dq|qi|k)\\?"\s{0,9}:\s{0,9}\\?"(?<="kty[^]{0,9999}|(?=[^]{0,9999}"kty))([\w=-]+)/g,
  /:\/\/[^\s/:@"'[]{0,200}:(?!\d+[/?#])([^\s"',]{1,500})@(?!sha256:)/g,
  // Git takes a token in the place of the user, and no user's name is that long.
  /https?:\/\/([^\s/:@"']{20,500})(?=[:@])(?=[^\s/]{0,20}@)/g,
  /\b(?:gh[oprsu]_|github_pat_|glpat-|xox[abps]-)([\w-]{5,})/g,
  /\b(?:hf_|sk-(?:proj-|ant-)?)(?=[\w-]{0,99}[A-Z])([\w-]{30,})/g,
  /\beyJ[\w-]{10,500}\.(eyJ[\w.-]+)/g,
  /\bBearer ([\w.~+/=-]{16,})/g,
];

/** In a flag, a query or a connection string. In a text of several lines it is as likely a program's own code. */
const ASSIGNMENT = new RegExp(`(?:${SURE_WORDS})=([^\\s&;]+)`, 'gi');

const POSSIBLE_SHAPES = [
  ...SHAPES,
  /\w:(?!\/\/)([^\s"'/:@]{1,200})@(?!sha256:)/g,
  new RegExp(`(?:${POSSIBLE_WORDS})(?:[\\\\"',\\s]{1,40}value)?[\\\\"' ]{0,3}[=:][ \\t]*(?![ \\t])(.+)`, 'gi'),
  new RegExp(`--[\\w.-]{0,60}(?:${POSSIBLE_WORDS})[ \\t]+(?!-)(\\S+)`, 'gi'),
];

const isSecret = (text: string): boolean => !NO_SECRET.test(text.replace(/^(["'])(.*)\1,?$/, '$2'));

export const namesCredential = (name: string): boolean => SURE_NAME.test(name);

export const mayNameCredential = (name: string | number | undefined): boolean => POSSIBLE_NAME.test(String(name));

/** Whether the text is a credential by its name, or holds one by its shape. */
export function isCredential(name: string, text: string): boolean {
  if (namesCredential(name) && isSecret(text)) return true;
  const shapes = text.includes('\n') ? SHAPES : [...SHAPES, ASSIGNMENT];
  return shapes.some((shape) => [...text.matchAll(shape)].some(([, found = '']) => isSecret(found)));
}

/** The text with `***` for whatever may be a credential in it. */
export function masked(text: string): string {
  const mask = (whole: string, found: string): string => {
    const at = whole.lastIndexOf(found);
    return isSecret(found) ? `${whole.slice(0, at)}***${whole.slice(at + found.length)}` : whole;
  };
  return POSSIBLE_SHAPES.reduce((result, shape) => result.replace(shape, mask), text);
}

/** What a value is called: by its key, its variable, or the flag before it. */
function nameOf({ key, holder }: Leaf): string {
  const field = (name: string | number): string => {
    const value: unknown = Reflect.get(holder, name);
    return typeof value === 'string' ? value : '';
  };
  if (typeof key === 'number') return /^-[\w.-]+$/.test(field(key - 1)) && field(key)[0] !== '-' ? field(key - 1) : '';
  if ('kty' in holder && /^(d|p|q|dp|dq|qi|k)$/.test(key)) return 'privateKey';
  return key === 'value' ? field('name') : key;
}

/** The credentials at any depth. */
export function credentialsIn(data: Json | undefined): Leaf[] {
  return leavesWhere(data, (leaf) => typeof leaf.value === 'string' && isCredential(nameOf(leaf), leaf.value));
}

/** The values at any depth whose names say that they may be credentials. */
export function possibleCredentialsIn(data: Json | undefined): Json[] {
  const isNamed = (leaf: Leaf): boolean => mayNameCredential(nameOf(leaf)) && isSecret(String(leaf.value ?? ''));
  return leavesWhere(data, isNamed).map(({ value }) => value);
}
