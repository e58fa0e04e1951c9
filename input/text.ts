import { isUtf8 } from 'node:buffer';
import { closeSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { masked } from './credentials';
import { InputError } from './errors';

/** A path, or standard input. */
export type Input = string | typeof STDIN;

export const STDIN = 0;

export interface Text {
  /** With line feeds for line ends. */
  readonly text: string;
  readonly bytes: number;
  /** Some bytes were no UTF-8, and U+FFFD stands for them. */
  readonly damaged: boolean;
}

export function nameOf(input: Input): string {
  return input === STDIN ? 'stdin' : input;
}

/**
 * Reads UTF-8, or what a byte order mark names. Gives nothing if there are more bytes than the limit.
 * @throws InputError for what cannot be read or is no text
 */
export function readText(input: Input, limit: number): Text | undefined {
  const file = nameOf(input);
  const bytes = explained(file, () => readBytes(input, limit));
  if (bytes.length > limit) return undefined;
  const text = legacyHookDecode(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw notText(file, text, '\0');
  return { text, bytes: bytes.length, damaged: !getBOMEncoding(bytes)?.startsWith('utf-16') && !isUtf8(bytes) };
}

/** Names the line of the first such character. */
export function notText(file: string, text: string, character: string): InputError {
  const line = text.slice(0, text.indexOf(character)).split('\n').length;
  const advice = 'Save it as UTF-8, or unpack it if it is compressed.';
  return new InputError(`${file}:${line}: is not text in UTF-8, or in UTF-16 with a byte order mark. ${advice}`);
}

const CAUSES: Readonly<Record<string, string>> = { EISDIR: 'it is a folder; name a file in it' };

/** Turns a refusal of the file system into a message about the path. */
export function explained<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const [code = '', cause] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    throw cause ? new InputError(`${masked(path)}: cannot be read: ${CAUSES[code] ?? cause}.`) : error;
  }
}

/** Stops once it is past the limit, because a pipe tells no size and may never end. */
function readBytes(input: Input, limit: number): Buffer {
  const descriptor = input === STDIN ? STDIN : openSync(input, 'r');
  const chunk = Buffer.allocUnsafe(65_536);
  const chunks: Buffer[] = [];
  try {
    for (let size = 0; size <= limit;) {
      const count = readWaiting(descriptor, chunk);
      if (count === 0) break;
      chunks.push(Buffer.from(chunk.subarray(0, count)));
      size += count;
    }
  } finally {
    if (input !== STDIN) closeSync(descriptor);
  }
  return Buffer.concat(chunks);
}

/** The program on the other end of a pipe may have made it non-blocking. */
function readWaiting(descriptor: number, buffer: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}
