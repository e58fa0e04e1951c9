/** The folder `gitops/`: what Argo CD or Flux needs to install the bundle with no script. */
import type { BundleFile, Source } from '../model/source';
import type { Plan } from '../plan/types';
import { argocdFiles } from './argocd';
import { fluxFiles } from './flux';
import { jobsOf } from './jobs';
import { secretsPage } from './secrets-page';

/** Takes the source after its passes, and the installer's files. */
export function gitOpsFiles(source: Source, plan: Plan, installer: readonly BundleFile[]): BundleFile[] {
  const { name, gitops } = source.options;
  if (!gitops) return [];
  const filesFor = gitops.tool === 'argocd' ? argocdFiles : fluxFiles;
  return [...filesFor(name, gitops, plan, jobsOf(source, gitops, installer)), secretsPage(source)];
}
