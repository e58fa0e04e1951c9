import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../package.json';

const root = join(__dirname, '../..');

/** Leaves the packed package in a folder as `npm install` would, with only what it declares and `more` beside it. */
export function installPacked(folder: string, ...more: string[]): void {
  const modules = join(folder, 'node_modules');
  const installed = join(modules, manifest.name);
  const link = (target: string, path: string) => {
    mkdirSync(dirname(join(modules, path)), { recursive: true });
    symlinkSync(target, join(modules, path));
  };
  execFileSync('npm', ['pack', '--pack-destination', folder], { cwd: root, stdio: 'pipe' });
  mkdirSync(installed, { recursive: true });
  const packed = join(folder, `${manifest.name}-${manifest.version}.tgz`);
  execFileSync('tar', ['-xzf', packed, '-C', installed, '--strip-components=1']);
  for (const path of [...Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }), ...more]) {
    link(join(root, 'node_modules', path), path);
  }
  link(join(installed, manifest.bin['kubeflow-cdk8s']), `.bin/${manifest.name}`);
}
