import { InputError } from '../../input/errors';
import { LIMITS } from '../../input/limits';
import { grouped } from '../../input/words';
import { AliasBudget } from '../../input/yaml/compose';
import { readFiles, type TextFile } from './files';
import { refuseFlood } from './flood';
import { objectsOf } from './objects';
import { parseDocument } from './parse';
import { splitDocuments } from './split';
import type { Document, Problem, Reading, ReadObject } from './types';

export type { Document, Problem, ReadObject, Reading };

/**
 * Reads files, folders and `-` as kubectl would. What is wrong within a document comes back as a problem.
 * Throws an `InputError` for a path that cannot be read, for input over a limit, and when there is nothing at all.
 */
export function readManifests(paths: readonly string[]): Reading {
  const reading = parseManifests(readFiles(paths));
  if (reading.objects.length === 0 && reading.problems.length === 0) {
    const names = paths.map((path) => (path === '-' ? 'stdin' : path)).join(', ');
    throw new InputError(`${names}: found no Kubernetes object. In a folder, only .yaml, .yml and .json files count.`);
  }
  return reading;
}

/** Like `readManifests`, but any problem is an `InputError`. */
export function readObjects(paths: readonly string[]): readonly ReadObject[] {
  const { objects, problems } = readManifests(paths);
  if (problems.length > 0) throw new InputError(problems.map(describeProblem).join('\n'));
  return objects;
}

export function describeProblem({ file, line, message }: Problem): string {
  return `${file}:${line}: ${message}`;
}

/** For text that is already in memory, with line feeds for line ends. */
export function parseManifests(files: readonly TextFile[]): Reading {
  let room: number = LIMITS.documents;
  function take(count: number, file: string): void {
    room -= count;
    if (room >= 0) return;
    throw new InputError(
      `${file}: the input is over the limit of ${grouped(LIMITS.documents)} documents. Give it in parts.`,
    );
  }
  // All are counted before any is parsed.
  const pieces = files.flatMap(({ file, text }) => {
    const own = splitDocuments(text, room);
    take(own.length, file);
    return own.map((piece) => ({ file, piece }));
  });

  const budget = new AliasBudget();
  const problems: Problem[] = [];
  const documents = pieces.map(({ file, piece }): Document => {
    const parsed = parseDocument(file, piece, budget);
    const found = objectsOf(file, parsed, (items) => take(items, file));
    for (const problem of [...parsed.problems, ...found.problems]) problems.push(problem);
    refuseFlood(problems, describeProblem);
    return { file, line: piece.line, text: piece.text, objects: found.objects };
  });
  return { documents, objects: documents.flatMap(({ objects }) => objects), problems };
}
