import type { Source } from '../model/source';
import { annotated, mapManifests } from './edit';

const SUBSTITUTE = 'kustomize.toolkit.fluxcd.io/substitute';

/** In JSON. One backslash is enough, since kustomize doubles it where it writes double quotes. */
const SUBSTITUTED = /\$[{$]|\\\\/;

/** Flux substitutes variables once kustomize has written the objects anew, without our escapes. An object may ask for it. */
export function disableSubstitution(source: Source): Source {
  return mapManifests(source, (manifest) =>
    manifest.metadata.annotations?.[SUBSTITUTE] === undefined && SUBSTITUTED.test(JSON.stringify(manifest))
      ? annotated(manifest, { [SUBSTITUTE]: 'disabled' })
      : manifest,
  );
}
