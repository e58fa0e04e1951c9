/** Reads the YAML of a settings file, and words what is wrong with it for someone who typed it. */
import type { Json } from '../input/json';
import type { Path } from '../input/path';
import { show } from '../input/show';
import { compose, type Document } from '../input/yaml/compose';
import { SETTINGS } from '../input/yaml/dialects';
import { ParserFault, SyntaxFault } from '../input/yaml/faults';

export interface LineProblem {
  readonly line: number;
  readonly text: string;
}

export interface Reading {
  /** Absent when the text is too broken to say what it holds. */
  readonly root?: Document;
  readonly problems: readonly LineProblem[];
}

/** Causes of which the parser sees only the effect. Most come along when text is pasted from a page or a chat. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^\s*```/, 'This is a Markdown fence. Remove it, and the one that matches it.'],
  [/(^[ -]*|:)\u00a0/, 'This line has a no-break space, which YAML does not take for a space. Type a plain one.'],
  [/[{,] *(path|from): +\/\S*\[name=/, 'Between { and }, a path with [name=NAME] needs quotes around it.'],
];

const ADVICE =
  'Line it up with its neighbours, write each setting as key: value, and quote text with special characters.';

export function readDocument(text: string): Reading {
  try {
    return read(text);
  } catch (fault) {
    if (!(fault instanceof SyntaxFault)) throw fault;
    if (fault instanceof ParserFault) return explainSyntax(text.split('\n'), fault);
    const sentence = `${fault.message.charAt(0).toUpperCase()}${fault.message.slice(1)}.`;
    return { problems: [{ line: fault.line + 1, text: sentence }] };
  }
}

function read(text: string): Reading {
  const documents = compose(text, SETTINGS);
  const [root = documents[0], second] = documents.filter(({ value }) => value !== null);
  if (second) {
    const line = text.split('\n', second.lineOf([]) + 1).findLastIndex((each) => /^(---|\.\.\.)/.test(each)) + 1;
    return { problems: [{ line, text: 'A second document starts here. Remove the --- and merge the two.' }] };
  }
  // A failed download or a shell's `>` leaves such a file, and the defaults would replace every user.
  if (root.value === null) {
    return { problems: [{ line: 1, text: 'The file holds no settings. To take every default, write {} in it.' }] };
  }
  const repeated = root.duplicates.map(({ key, line, firstLine }) => ({
    line: line + 1,
    text: `The key ${show(key)} is already on line ${firstLine + 1}. Keep one of the two.`,
  }));
  const unsafe = prototypeKey(root.value, []);
  if (!unsafe) return { root, problems: repeated };
  return { problems: [...repeated, { line: root.lineOf(unsafe) + 1, text: '__proto__ cannot be a key. Remove it.' }] };
}

/** The schema would drop that key without a word. */
function prototypeKey(value: Json | undefined, path: Path): Path | undefined {
  if (value === null || typeof value !== 'object') return undefined;
  for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const found = key === '__proto__' ? [...path, key] : prototypeKey(child, [...path, key]);
    if (found) return found;
  }
  return undefined;
}

function explainSyntax(lines: readonly string[], fault: ParserFault): Reading {
  const tabs = lines.flatMap((line, index) =>
    /^ *\t\s*[^\s#]/.test(line) ? [{ line: index + 1, text: 'A tab indents this line. Use spaces.' }] : [],
  );
  if (tabs.length > 0) {
    // With spaces in their place, the rest of the file can still be checked.
    const spaced = lines.map((line) => line.replace(/^\s+/, (indent) => indent.replaceAll('\t', '  ')));
    const { root, problems } = readDocument(spaced.join('\n'));
    return { root, problems: [...tabs, ...problems] };
  }
  // The parser may stumble a line after the cause.
  const last = Math.min(
    fault.line,
    lines.findLastIndex((line) => line.trim() !== ''),
  );
  for (const index of [last, last - 1]) {
    const [, text] = CAUSES.find(([pattern]) => pattern.test(lines[index] ?? '')) ?? [];
    if (text) return { problems: [{ line: index + 1, text }] };
  }
  return {
    problems: [
      { line: Math.max(last, 0) + 1, text: `This is not valid YAML: ${fault.message.slice(0, 200)}. ${ADVICE}` },
    ],
  };
}
