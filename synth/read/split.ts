/** One document's text. Documents are parsed apart, so that a fault in one hides nothing in the next. */
export interface Piece {
  readonly text: string;
  /** The line of the file on which the text starts. */
  readonly line: number;
  readonly json: boolean;
}

/** Gives up once it has more than `most`. */
export function splitDocuments(text: string, most: number): Piece[] {
  const json = jsonRanges(text, most);
  let line = 1;
  let lineEnd = text.indexOf('\n');
  return (json ?? yamlRanges(text, most)).map(([start, end]) => {
    for (; lineEnd >= 0 && lineEnd < start; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    return { text: text.slice(start, end).replace(/^\ufeff/, ''), line, json: json !== undefined };
  });
}

type Range = readonly [start: number, end: number];

/** Like kubectl, takes every line of three dashes for a separator, whatever stands around it. */
function yamlRanges(text: string, most: number): Range[] {
  const ranges: Range[] = [];
  let start = 0;
  for (const { index, 0: separator } of text.matchAll(/(?<![^\n])\ufeff?---[ \t]*(?:#[^\n]*)?(?:\n|$)/g)) {
    if (ranges.push([start, index]) > most) return ranges;
    start = index + separator.length;
  }
  return [...ranges, [start, text.length]];
}

/** The JSON objects that follow one another in the text, if it holds nothing else. */
function jsonRanges(text: string, most: number): Range[] | undefined {
  const ranges: Range[] = [];
  let start = 0;
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (inString) {
      if (character === '\\') at++;
      else inString = character !== '"';
    } else if (character === '{') {
      if (depth++ === 0) start = at;
    } else if (depth === 0) {
      if (character.trim() !== '') return undefined;
    } else if (character === '}') {
      if (--depth === 0 && ranges.push([start, at + 1]) > most) return ranges;
    } else {
      inString = character === '"';
    }
  }
  return depth === 0 ? ranges : [...ranges, [start, text.length]];
}
