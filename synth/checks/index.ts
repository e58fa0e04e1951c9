import type { Path } from '../../input/path';
import { knownMinor } from '../kubernetes/kinds';
import { describeRef, refOf } from '../model/ref';
import type { Origin, Source, SourceObject } from '../model/source';
import { refuseFlood } from '../read/flood';
import type { Reading, ReadObject } from '../read/types';
import { type Finding, findingOf, formatFinding } from './finding';
import { ObjectSet } from './object-set';
import type { Rule } from './rule';
import { apiVersion } from './rules/api-version';
import { cel } from './rules/cel';
import { clusterScoped } from './rules/cluster-scoped';
import { controllerField } from './rules/controller-field';
import { duplicate } from './rules/duplicate';
import { emptyAnnotations } from './rules/empty-annotations';
import { istioVersions } from './rules/istio-versions';
import { missingCrd } from './rules/missing-crd';
import { missingReference } from './rules/missing-reference';
import { plainCredential } from './rules/plain-credential';
import { podSecurity } from './rules/pod-security';
import { schema } from './rules/schema';
import { selector } from './rules/selector';
import { status } from './rules/status';
import { substitutionFindings } from './rules/substitution';
import { tooLarge } from './rules/too-large';
import { unreachableWebhook } from './rules/unreachable-webhook';
import { value } from './rules/value';

export { type Finding, countFindings, formatFinding, isError } from './finding';

export const RULES: readonly Rule[] = [
  apiVersion,
  schema,
  value,
  cel,
  podSecurity,
  status,
  emptyAnnotations,
  duplicate,
  selector,
  missingCrd,
  missingReference,
  unreachableWebhook,
  controllerField,
  clusterScoped,
  tooLarge,
  plainCredential,
  istioVersions,
];

export interface CheckOptions {
  /** The set is meant to hold, or to declare as external, all that it refers to. */
  readonly complete: boolean;
}

/** The findings of every rule, in the order of the objects. */
export function checkSource(source: Source, { complete }: CheckOptions): Finding[] {
  return checkSet(new ObjectSet(source, knownMinor(source.options.kubernetesVersion)), complete);
}

/** Adds the findings that only the text shows, such as a stray line. They come in the order of files and lines. */
export function checkReading(reading: Reading, kubernetesVersion: string, { complete }: CheckOptions): Finding[] {
  const set = new ObjectSet(
    { objects: reading.objects, credentials: [], externals: [] },
    knownMinor(kubernetesVersion),
  );
  const findings = [
    // The server does create an object that has only generateName.
    ...reading.problems
      .map(findingOf)
      .map((finding): Finding => (finding.rule === 'generated-name' ? { ...finding, severity: 'warning' } : finding)),
    ...checkSet(set, complete),
    ...reading.documents.flatMap(substitutionFindings),
  ];
  refuseFlood(findings, formatFinding);
  const files = new Map([...new Set(reading.documents.map(({ file }) => file))].map((file, index) => [file, index]));
  return findings.sort(({ origin: a }, { origin: b }) =>
    'file' in a && 'file' in b ? (files.get(a.file) ?? 0) - (files.get(b.file) ?? 0) || a.line - b.line : 0,
  );
}

function checkSet(set: ObjectSet, complete: boolean): Finding[] {
  const checks = RULES.map((rule) => ({ rule, check: rule.prepare(set) }));
  const findings: Finding[] = [];
  for (const object of set.objects) {
    for (const { rule, check } of checks) {
      for (const { message, path, severity } of check(object)) {
        findings.push({
          rule: rule.name,
          severity: severity ?? (complete && rule.errorIfComplete ? 'error' : rule.severity),
          origin: originOf(object, path),
          object: describeRef(refOf(object.manifest)),
          message,
        });
        refuseFlood(findings, formatFinding);
      }
    }
  }
  return findings;
}

function originOf(object: SourceObject | ReadObject, path?: Path): Origin {
  return path && 'lineOf' in object ? { file: object.origin.file, line: object.lineOf(path) } : object.origin;
}
