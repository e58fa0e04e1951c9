import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { readCertificates } from '../input/certificates';
import { masked } from '../input/credentials';
import { InputError, SettingsError } from '../input/errors';
import { LIMITS, SAMPLE } from '../input/limits';
import { describePath, type Path } from '../input/path';
import { readText } from '../input/text';
import { grouped } from '../input/words';
import { type LineProblem, readDocument } from './document';
import { type FileLine, lineIn, rememberLines } from './origins';
import type { Problem } from './problem';
import type { Settings } from './resolve';
import type { SettingsInput } from './schema';
import { tidy } from './tidy';
import { validate } from './validate';

export const DEFAULT_FILES = ['kubeflow.config.yaml', 'kubeflow.config.yml'] as const;

const CA_FILE = ['trustedCa', 'file'];

function textOf(file: string): string {
  try {
    const read = readText(file, LIMITS.settingsMegabytes * 1e6);
    if (read) return read.text;
  } catch (error) {
    throw error instanceof InputError ? new SettingsError(error.message) : error;
  }
  throw new SettingsError(
    `${file}:1: The file is larger than ${LIMITS.settingsMegabytes} MB. Is it the settings file? Manifests belong under include.`,
  );
}

function sentence({ path, text }: Problem): string {
  return `${describePath(path)} ${text}`;
}

function missingPaths({ include, crds, trustedCa }: Settings): Problem[] {
  const named = include.map((file, index): [Path, string] => [['include', index], file]);
  if (crds) named.push([['crds', 'from'], crds.from]);
  if (trustedCa) named.push([CA_FILE, trustedCa.file]);
  const advice = 'Paths are relative to the settings file.';
  return named
    .filter(([, file]) => !existsSync(file))
    .map(([path, file]) => ({ path, text: `names ${JSON.stringify(masked(file))}, which does not exist. ${advice}` }));
}

function readTrustedCa({ trustedCa }: Settings): { certificates?: string; problems: Problem[] } {
  try {
    return { certificates: trustedCa && readCertificates(trustedCa.file), problems: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const advice = 'It must be PEM text, which Windows calls Base-64 encoded X.509.';
    return { problems: [{ path: CA_FILE, text: `cannot be used: ${error.message} ${advice}` }] };
  }
}

function fileProblems(settings: Settings): Problem[] {
  const missing = missingPaths(settings);
  return missing.some(({ path }) => path === CA_FILE) ? missing : [...missing, ...readTrustedCa(settings).problems];
}

function refusal(file: string, problems: readonly LineProblem[]): SettingsError {
  const lines = problems.toSorted((a, b) => a.line - b.line).map(({ line, text }) => `${file}:${line}: ${text}`);
  if (lines.length <= LIMITS.settingsProblems) return new SettingsError(lines.join('\n'));
  const verdict = `Stopped at the limit of ${grouped(LIMITS.settingsProblems)} problems; these are the first. Is it the settings file?`;
  return new SettingsError([...lines.slice(0, SAMPLE), verdict].join('\n'));
}

function loadFile(file: string): Settings {
  const { root, problems: ofSyntax } = readDocument(textOf(file));
  if (!root) throw refusal(file, ofSyntax);
  const lineOf = (path: Path): number => root.lineOf(path) + 1;
  const { settings, problems } = validate(tidy(root.value, root.spellingOf), (path) => resolve(dirname(file), path));
  const ofMeaning = [...problems, ...(settings ? fileProblems(settings) : [])];
  if (settings && ofSyntax.length + ofMeaning.length === 0) {
    rememberLines(settings, (path) => ({ file, line: lineOf(path) }));
    return settings;
  }
  throw refusal(file, [
    ...ofSyntax,
    ...ofMeaning.map((problem) => ({ line: lineOf(problem.path), text: sentence(problem) })),
  ]);
}

/**
 * Checks settings given in code and fills in the defaults. Paths are relative to the working directory.
 * Its result is valid input again, and so is that of `loadSettings`.
 * @throws SettingsError with all the problems
 */
export function resolveSettings(input: SettingsInput = {}): Settings {
  const { settings, problems } = validate(
    tidy(input, () => undefined),
    resolve,
  );
  if (!settings || problems.length > 0) throw new SettingsError(problems.map(sentence).join('\n'));
  rememberLines(settings, (path) => lineIn(input, path));
  return settings;
}

/**
 * Reads a settings file: by default kubeflow.config.yaml or kubeflow.config.yml, if there is one.
 * Paths in it are relative to the file.
 * @throws SettingsError with all the problems
 */
export function loadSettings(file?: string): Settings {
  const [found, rival] = file === undefined ? DEFAULT_FILES.filter((name) => existsSync(name)) : [file];
  if (rival)
    throw new SettingsError(`${found} and ${rival} both exist, and only one can hold the settings. Remove one.`);
  return found === undefined ? resolveSettings() : loadFile(found);
}

/** Where a setting was written: its file and line, or its path if it was given in code. */
export function originOfSetting(settings: Settings, path: Path): FileLine | { readonly construct: string } {
  return lineIn(settings, path) ?? { construct: describePath(path) };
}

/** For problems that only the constructs can find. Each message continues a sentence that starts with its path. */
export function settingsError(settings: Settings, problems: readonly { path: Path; message: string }[]): SettingsError {
  const told = problems
    .map(({ path, message }) => ({ at: lineIn(settings, path), text: sentence({ path, text: message }) }))
    .toSorted((a, b) => (a.at?.line ?? 0) - (b.at?.line ?? 0));
  return new SettingsError(told.map(({ at, text }) => (at ? `${at.file}:${at.line}: ${text}` : text)).join('\n'));
}

/**
 * The certificates of `trustedCa`, as PEM.
 * @throws SettingsError if its file cannot be used
 */
export function trustedCertificates(settings: Settings): string | undefined {
  const { certificates, problems } = readTrustedCa(settings);
  if (problems.length === 0) return certificates;
  throw settingsError(
    settings,
    problems.map(({ path, text }) => ({ path, message: text })),
  );
}
