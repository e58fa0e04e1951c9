/** Tells the files of a bundle from any others, which must never be overwritten or published. */
import { INSTANCE_LABEL } from '../model/source';
import { CHECKSUMS } from './checksums';
import { GENERATED, GENERATED_NOTE } from './kustomization';

/** What every bundle holds at its top. */
const FIXED = ['install.sh', 'uninstall.sh', 'kustomization.yaml', 'images.txt', CHECKSUMS];

/** The marketplace listing. Its names are common ones, so they count as a bundle's only when all are there. */
export const LISTING = ['manifest.yaml', 'logo.png', 'post_install.md'];

/** Also those of 0.2.0, whose folder a synthesis must be able to replace. */
const GITOPS_FILE =
  /^gitops\/(application|jobs|flux|stages|preflight|credentials|finish|spared|((flux|stages)\/[\w-]+\/)?kustomization)\.yaml$/;

export const MARK = GENERATED.trim();

/** Whether synthesis wrote the file, in a bundle that lists these files, and has a marketplace listing or none. */
export function isBundleFile(
  file: string,
  read: (file: string) => string,
  { listed, listing }: { readonly listed: readonly string[]; readonly listing: boolean },
): boolean {
  if (file.startsWith('manifests/')) return listed.includes(file) && read(file).includes(INSTANCE_LABEL);
  if (GITOPS_FILE.test(file)) return read(file).startsWith(MARK);
  if (file === 'README.md' || file === 'gitops/secrets.md') return read(file).startsWith(`<!-- ${GENERATED_NOTE}`);
  return FIXED.includes(file) || listed.includes(file) || (listing && LISTING.includes(file));
}
