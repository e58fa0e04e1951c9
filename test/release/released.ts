// The dist/ of each release, for the tests of what users have stored. It is never edited to make a test pass.
import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Unpacks a release's bundle into a new temporary folder, which the caller removes. The one setting of `dist` was
 * `platform: civo`, `two-users` had those of test/programs/pipeline/site.ts, and `two-users-jobs` those of
 * test/programs/upgrade-jobs.test.ts. `argocd` and `flux` had those of the upgrade in test/programs/gitops/stories.ts.
 */
export function releasedBundle(
  version: '0.1.0' | '0.2.0' = '0.1.0',
  name: 'dist' | 'two-users' | 'two-users-jobs' | 'argocd' | 'flux' = 'dist',
): string {
  const folder = mkdtempSync(join(tmpdir(), 'released-'));
  execFileSync('tar', ['-xzf', join(__dirname, version, `${name}.tar.gz`), '-C', folder, '--strip-components=1']);
  return folder;
}
