import { BundleError } from '../../input/errors';
import { checkSource, countFindings, type Finding, formatFinding, isError } from '../checks';
import { gitOpsFiles } from '../gitops';
import { installerFiles } from '../installer';
import type { BundleFile, Source } from '../model/source';
import { outputFiles } from '../output';
import { runPasses } from '../passes';
import { planOf } from '../plan';
import type { Plan } from '../plan/types';

export interface BuildOptions {
  /**
   * `false` skips the checks, for a component that is half built.
   * @default true
   */
  readonly checks?: boolean;
}

export interface Bundle {
  readonly files: BundleFile[];
  readonly plan: Plan;
  /** After the passes. */
  readonly source: Source;
  readonly warnings: readonly Finding[];
}

/** Turns a source into the files of its bundle, without touching the disk. */
export function buildBundle(given: Source, { checks = true }: BuildOptions = {}): Bundle {
  const source = runPasses(given);
  const findings = checks ? findingsIn(source) : [];
  const errors = findings.filter(isError);
  if (errors.length > 0) {
    throw new BundleError(
      [...errors.map(formatFinding), `No bundle was written: ${countFindings(findings)}.`].join('\n'),
    );
  }
  const plan = planOf(source);
  const files = outputFiles(source, plan);
  const installer = installerFiles(source, plan, files);
  return { files: [...files, ...installer, ...gitOpsFiles(source, plan, installer)], plan, source, warnings: findings };
}

/** Constructs must declare all that they refer to. Files may refer to what the cluster already has. */
export function findingsIn(source: Source): Finding[] {
  const fromFile = ({ origin }: Pick<Finding, 'origin'>): boolean => 'file' in origin;
  const ofConstructs = source.objects.every(fromFile) ? [] : checkSource(source, { complete: true });
  const ofFiles = source.objects.some(fromFile) ? checkSource(source, { complete: false }) : [];
  return [...ofConstructs.filter((finding) => !fromFile(finding)), ...ofFiles.filter(fromFile)];
}
