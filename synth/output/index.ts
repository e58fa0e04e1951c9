import { InputError } from '../../input/errors';
import { describeOrigin } from '../model/ref';
import type { BundleFile, Source } from '../model/source';
import type { Plan, PlannedFile } from '../plan/types';
import { finisherFor, ARGO_JOBS } from './gitops';
import { imagesFile } from './images';
import { IN_ORDER, kustomization } from './kustomization';
import { toYaml } from './yaml';

/** The plan's files with their objects as they are written, which fits them to a GitOps tool. */
export function finishedFiles({ options: { gitops } }: Source, plan: Plan): readonly PlannedFile[] {
  if (!gitops) return plan.files;
  const finished = finisherFor(gitops, plan);
  return plan.files.map((file) => ({
    ...file,
    objects: file.objects.map((object) => ({ ...object, manifest: finished(object.manifest, file.stage) })),
  }));
}

/** Every file of the bundle but the installer and `gitops/`. */
export function outputFiles(source: Source, plan: Plan): BundleFile[] {
  const jobs = source.options.gitops?.tool === 'argocd' ? [ARGO_JOBS] : [];
  const manifests = finishedFiles(source, plan).map(manifestFile);
  return [
    ...manifests,
    {
      path: 'kustomization.yaml',
      content: kustomization([...manifests.map(({ path }) => path), ...jobs], IN_ORDER),
    },
    imagesFile(source),
    ...source.files,
  ];
}

function manifestFile({ name, objects }: PlannedFile): BundleFile {
  const documents = objects.map(({ manifest, origin }) => {
    try {
      return toYaml(manifest);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${describeOrigin(origin)}: ${error.message}`) : error;
    }
  });
  return { path: `manifests/${name}`, content: documents.join('---\n') };
}
