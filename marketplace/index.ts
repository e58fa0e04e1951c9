import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdtempSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { BundleError, InputError } from '../input/errors';
import { show } from '../input/show';
import { firstOf } from '../input/words';
import { compareText } from '../synth/model/json';
import { swap } from '../synth/output/swap';
import { damageIn } from './damage';
import { isContact, maintainerOf, withIdentityOf } from './identity';
import { type AppFiles, brokenRules, listedVersion } from './rules';

export interface PublishOptions {
  readonly checkout: string;
  /** The bundle's folder. */
  readonly from: string;
  /** @default the one that the listing has */
  readonly maintainer?: string;
  readonly commit: boolean;
  /** Only compare. */
  readonly check: boolean;
}

export interface Change {
  readonly action: 'add' | 'change' | 'remove';
  /** From the checkout's top. */
  readonly path: string;
}

const FOLDER = 'kubeflow';
const CONTACT = 'an e-mail address, or a Twitter handle with its @';
const ADVICE = 'Name a clone of civo/kubernetes-marketplace.';

/** Makes the marketplace's folder equal to the bundle, but for the listing's logo and maintainer, and returns what differed. */
export function publishBundle({ checkout, from, maintainer, commit, check }: PublishOptions): Change[] {
  if (maintainer !== undefined && !isContact(maintainer)) throw new InputError(`--maintainer takes ${CONTACT}.`);
  const target = join(checkout, FOLDER);
  if (!existsSync(join(from, 'manifest.yaml'))) {
    throw new InputError(
      `${from} has no manifest.yaml. Synthesize a bundle with platform: civo, and name it with --from.`,
    );
  }
  if (!statSync(checkout, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${checkout} is not a folder. ${ADVICE}`);
  }
  if (commit && !isRepository(checkout)) {
    throw new InputError(`${checkout} is not the top of a git checkout. ${ADVICE}`);
  }
  if (!relative(resolve(target), resolve(from)).startsWith('..')) throw new InputError(`${from} is inside ${target}.`);

  const bundle = new Map([...readApp(from)].filter(([name]) => basename(name) !== '.DS_Store'));
  const listed: AppFiles = lstatSync(target, { throwIfNoEntry: false }) ? readApp(target) : new Map();
  const broken = [...brokenRules(bundle), ...damageIn(bundle)];
  if (broken.length > 0) {
    throw new BundleError([...broken.map((text) => join(from, text)), 'Nothing was published.'].join('\n'));
  }

  const app = withIdentityOf(listed, bundle, maintainer);
  const contact = maintainerOf(app) ?? '';
  if (!isContact(contact)) {
    console.warn(
      `warning: the maintainer is ${show(contact)}, but the marketplace wants ${CONTACT}. Name yourself with --maintainer.`,
    );
  }
  const changes = changesBetween(listed, app);
  if (check) return changes;
  if (changes.length > 0) {
    refuseUnsavedWork(checkout, changes);
    writeApp(target, app);
  }
  if (commit) commitFolder(checkout, `Update Kubeflow to ${listedVersion(app)}`);
  return changes;
}

function readApp(folder: string, inside = ''): AppFiles {
  const path = join(folder, inside);
  const stats = lstatSync(path);
  // Following one would read, or later replace, what is outside the folder.
  if (stats.isSymbolicLink()) throw new InputError(`${path} is a symbolic link. Replace it with what it points to.`);
  if (!stats.isDirectory()) {
    return new Map([[inside, { content: readFileSync(path), executable: (stats.mode & 0o100) !== 0 }]]);
  }
  return new Map(readdirSync(path).flatMap((name) => [...readApp(folder, inside ? `${inside}/${name}` : name)]));
}

function changesBetween(old: AppFiles, next: AppFiles): Change[] {
  return [...new Set([...old.keys(), ...next.keys()])].sort(compareText).flatMap((name): Change[] => {
    const [before, after, path] = [old.get(name), next.get(name), `${FOLDER}/${name}`];
    if (!before || !after) return [{ action: before ? 'remove' : 'add', path }];
    return before.content.equals(after.content) && before.executable === after.executable
      ? []
      : [{ action: 'change', path }];
  });
}

function isRepository(folder: string): boolean {
  return existsSync(join(folder, '.git'));
}

/** A file is changed or removed only if git can bring it back. */
function refuseUnsavedWork(checkout: string, changes: readonly Change[]): void {
  const paths = (...args: string[]): Set<string> =>
    new Set(isRepository(checkout) ? git(checkout, ...args, '-z', '--', FOLDER).split('\0') : []);
  const [tracked, edited, staged] = [
    paths('ls-files'),
    paths('diff', '--name-only'),
    paths('diff', '--name-only', '--cached'),
  ];
  const lost = changes
    .filter(({ action, path }) => action !== 'add' && (!tracked.has(path) || edited.has(path) || staged.has(path)))
    .map(({ path }) => path);
  if (lost.length === 0) return;
  const advice = isRepository(checkout) ? 'Commit or remove that first.' : ADVICE;
  throw new InputError(`In ${checkout}, git has no copy of ${firstOf(lost, 10)}, which would be lost. ${advice}`);
}

/** The old listing goes only once the new one is whole. */
function writeApp(target: string, app: AppFiles): void {
  const files = [...app].map(([name, file]) => ({ ...file, path: `${FOLDER}/${name}` }));
  try {
    swap(dirname(target), mkdtempSync(`${target}-`), files, existsSync(target) ? [FOLDER] : []);
  } catch (error) {
    throw new InputError(
      `Cannot write ${target}: ${error instanceof Error ? error.message : error}. Nothing was published.`,
    );
  }
}

function commitFolder(checkout: string, message: string): void {
  git(checkout, 'add', '--all', '--force', '--', FOLDER);
  if (git(checkout, 'status', '--porcelain', '--', FOLDER) !== '') {
    git(checkout, 'commit', '--message', message, '--', FOLDER);
  }
}

function git(checkout: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync('git', ['-C', checkout, ...args], { encoding: 'utf8' });
  if (status !== 0) throw new InputError(`git ${args[0]} failed in ${checkout}: ${error?.message ?? stderr.trim()}`);
  return stdout;
}
