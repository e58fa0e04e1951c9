/** The files of the installer that people read and run. Their text stands in `library/` and `scripts/`. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BundleFile, type Options, PASSWORD_VARIABLE } from '../model/source';
import { GENERATED_NOTE } from '../output/kustomization';

/** The part of the library that `uninstall.sh` holds. */
const FOR_REMOVAL = ['common', 'tables', 'kubectl', 'state', 'inventory', 'lock', 'removal'];

const ACCEPT_PASSWORD = `# A marketplace writes the first user's password between these lines. The quotes keep it text.
accept_password <<'END_OF_${PASSWORD_VARIABLE}'
\${${PASSWORD_VARIABLE}}
END_OF_${PASSWORD_VARIABLE}`;

function textOf(file: string): string {
  return readFileSync(join(__dirname, file), 'utf8');
}

export function libraryFiles(): BundleFile[] {
  return ['', 'awk/', 'templates/'].flatMap((folder) =>
    readdirSync(join(__dirname, 'library', folder))
      .filter((name) => /^[\w-]+\.(sh|awk|gotmpl)$/.test(name))
      .sort()
      .map((name) => ({ path: `installer/${folder}${name}`, content: textOf(`library/${folder}${name}`) })),
  );
}

function script(path: string, purpose: string, parts: readonly string[]): BundleFile {
  const header = `#!/usr/bin/env bash
# ${GENERATED_NOTE}
# ${purpose}
# shellcheck disable=SC2016 # Programs for awk and kubectl stand in single quotes.

# The braces make bash read the whole script before it runs any of it, so one that is cut short does nothing.
{`;
  const paragraphs = [textOf('scripts/work-folder.sh'), ...parts].map((part) =>
    part.replace('# shellcheck shell=bash\n', '').trim(),
  );
  return { path, content: `${[header, ...paragraphs, 'main "$@"\n}'].join('\n\n')}\n`, executable: true };
}

export function installScript(checksum: string, takesPassword: boolean): BundleFile {
  return script(
    'install.sh',
    'Finds its bundle, checks the files, and runs installer/main.sh. See README.md, or --help.',
    [
      `# The SHA-256 of plan/checksums, which has that of every other file that is run, read or applied.\nCHECKSUM=${checksum}`,
      textOf('scripts/install.sh'),
      ...(takesPassword ? [ACCEPT_PASSWORD] : []),
    ],
  );
}

export function jobScript(): BundleFile {
  return script('installer/run', "Runs a step of installer/jobs.sh, in a GitOps tool's pod.", [
    textOf('scripts/job.sh'),
  ]);
}

/** A marketplace fetches this script alone, so it holds its shell code, the files that this names, and its tables. */
export function uninstallScript(tables: readonly BundleFile[]): BundleFile {
  const shell = [...FOR_REMOVAL.map((name) => textOf(`library/${name}.sh`)), textOf('scripts/uninstall.sh')];
  const named = new Set(
    shell
      .join('\n')
      .replace(/^ *#.*/gm, '')
      .match(/[\w-]+\.(awk|gotmpl)/g),
  );
  const programs = libraryFiles().filter(({ path }) => named.has(path.replace(/.*\//, '')));
  return script(
    'uninstall.sh',
    'Removes the installation. It needs no other file, so it has a copy of a part of installer/.',
    [
      ...shell,
      '# The programs and tables that the functions above read.\nmkdir -p installer/awk installer/templates plan',
      ...[...programs, ...tables].map(({ path, content }) => `cat >${path} <<'END_OF_FILE'\n${content}END_OF_FILE`),
    ],
  );
}

/** Leaves out the rows about files that this bundle lacks. */
export function readme({ name, release = name, gitops }: Options, files: readonly BundleFile[]): BundleFile {
  const isListed = files.some(({ path }) => path === 'manifest.yaml');
  const isAbsent = (line: string): boolean =>
    (!gitops && line.startsWith('| `gitops/`')) || (!isListed && line.startsWith('| `manifest.yaml`'));
  const lines = textOf('scripts/README.md').split('\n');
  const text = lines.filter((line) => !isAbsent(line)).join('\n');
  const content = `<!-- ${GENERATED_NOTE} -->\n\n${text.replace('TITLE', () => release).replaceAll('INSTANCE', name)}`;
  return { path: 'README.md', content };
}
