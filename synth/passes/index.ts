import type { Source } from '../model/source';
import { addChecksums } from './checksums';
import { removeResidue } from './residue';
import type { Pass } from './edit';
import { markExternals } from './externals';
import { markKept } from './keep';
import { addLabels } from './labels';
import { applyMirror } from './mirror';
import { checkOverrides } from './overrides';
import { applyPatches } from './patches';
import { startPingAdapter } from './ping-adapter';
import { addPullSecrets } from './pull-secrets';
import { schedule } from './scheduling';
import { disableSubstitution } from './substitution';
import { annotateWebhooks } from './webhook-annotations';

/** Patches see what the settings did; the installer's own marks come after them and describe the result. */
const PASSES: readonly Pass[] = [
  checkOverrides,
  applyMirror,
  schedule,
  addPullSecrets,
  annotateWebhooks,
  startPingAdapter,
  applyPatches,
  removeResidue,
  addLabels,
  addChecksums,
  markExternals,
  markKept,
  disableSubstitution,
];

export function runPasses(source: Source): Source {
  return PASSES.reduce((result, pass) => pass(result), source);
}
