import { masked } from '../../../input/credentials';
import { firstOf } from '../../../input/words';
import { isCrd } from '../../kubernetes/group-kind';
import { describeRef, refOf } from '../../model/ref';
import type { Manifest } from '../../model/source';
import type { Document } from '../../read/types';
import type { Finding } from '../finding';

/** What drone/envsubst acts on, in Flux's post-build step and in marketplaces. */
const SEQUENCE = /\$\{[^}\n]{0,80}\}?|\$\$|\\\\|\\\//g;

/** `${NAME}`, or that with an operator of the shell. Anything else after `${` stops the substitution. */
const VARIABLE = /^\$\{#?\w+([:=,^#%/].*)?\}$/;

const SHOWN = 3;

/** A CRD's descriptions are prose, full of such sequences, that nothing acts on. A field of that name opens a mapping. */
const DESCRIPTION = /^\s*"?description"?: +[^\s{]/;

function withoutDescriptions(crd: Manifest): string {
  return JSON.stringify(crd, (key, value: unknown) =>
    key === 'description' && typeof value === 'string' ? '' : value,
  );
}

/**
 * Variable substitution runs over the text, comments too, before anything parses it. So this rule reads
 * documents and not objects, and a written bundle passes because it escapes these characters.
 */
export function substitutionFindings({ file, line, text, objects }: Document): Finding[] {
  if (text.search(SEQUENCE) < 0) return [];
  const found = new Map<number, { line: number; sequences: Set<string>; isSecret?: boolean }>();
  const outsideDescriptions = new Map<Manifest, string>();
  let owner = 0;
  let descriptionIndent = Infinity;
  const lines = text.split('\n');
  lines.forEach((content, index) => {
    while ((objects[owner + 1]?.origin.line ?? Infinity) <= line + index) owner++;
    const manifest = objects[owner]?.manifest;
    const crd = manifest && isCrd(manifest) ? manifest : undefined;
    if (crd) {
      const indent = content.search(/\S/);
      if (indent < 0 || indent > descriptionIndent) return;
      descriptionIndent = DESCRIPTION.test(content) ? indent : Infinity;
      if (descriptionIndent === indent) return;
    }
    for (const [sequence] of content.matchAll(SEQUENCE)) {
      // In JSON and flow style, a description shares its line with other fields.
      if (crd && !outsideDescriptions.has(crd)) outsideDescriptions.set(crd, withoutDescriptions(crd));
      if (crd && !outsideDescriptions.get(crd)?.includes(sequence)) continue;
      const entry = found.get(owner) ?? { line: line + index, sequences: new Set() };
      entry.sequences.add(sequence);
      entry.isSecret ||= manifest?.kind === 'Secret' || mayHoldCredential(content, lines[index - 1]);
      found.set(owner, entry);
    }
  });
  return [...found].map(([index, first]) => {
    const manifest = objects[index]?.manifest;
    return {
      rule: 'substitution',
      severity: 'warning',
      origin: { file, line: first.line },
      object: manifest && describeRef(refOf(manifest)),
      message: describe([...first.sequences], first.isSecret),
    };
  });
}

/** A variable's name stands on the line before its value. */
function mayHoldCredential(line: string, before = ''): boolean {
  const text = `${before.slice(-200)}\n${line.slice(0, 1000)}`;
  return masked(text) !== text;
}

function describe(sequences: readonly string[], isSecret = false): string {
  const refused = sequences.filter((sequence) => sequence.startsWith('${') && !VARIABLE.test(sequence));
  const named = refused.length > 0 ? refused : sequences;
  const list = firstOf(isSecret ? named.map((one) => one.replace(/^\$\{(?!\w+\}).+/, '${***')) : named, SHOWN);
  const effect = refused.length > 0 ? `refuse ${list} ("missing closing brace")` : `change ${list}`;
  return `variable substitution would ${effect}. In double quotes, write \\x24 for $ and \\x5c for \\. Flux needs the annotation kustomize.toolkit.fluxcd.io/substitute: disabled instead.`;
}
