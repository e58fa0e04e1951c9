/** The table of a bundle's objects: when each is removed, whether it is kept, and what the preflight compares. */
import { CRD, groupKindOf, NAMESPACE, WEBHOOK_CONFIGURATIONS } from '../kubernetes/group-kind';
import { textAt, valueAt } from '../model/json';
import { refOf } from '../model/ref';
import { isKept } from '../passes/keep';
import { type Catalog, namespaceRef } from '../kubernetes/catalog';
import type { Plan } from '../plan/types';
import { isBuiltIn } from '../kubernetes/references';
import { builtInKind } from '../kubernetes/kinds';
import { isProfile } from '../kubernetes/runtime';
import type { Credential, Manifest, Options, Ref, Source, SourceObject } from '../model/source';
import { LONG_RUNNING, RUNNING_PODS } from '../kubernetes/workloads';
import type { Table } from './table';
import { rowKey, rowWord } from './words';

export const POLICY_BINDING = 'admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding';
const POLICIES = ['admissionregistration.k8s.io/ValidatingAdmissionPolicy', POLICY_BINDING];
const INTERCEPTORS = [...WEBHOOK_CONFIGURATIONS, 'apiregistration.k8s.io/APIService'];

/** The Jobs in `gitops/`, and what they use. Flux would take one that an uninstall had left for done. */
const PHASES_OF_JOBS = [
  'batch/Job workload',
  ...['/ConfigMap', '/ServiceAccount'].map((kind) => `${kind} other`),
  ...['ClusterRole', 'Role'].flatMap((kind) =>
    [kind, `${kind}Binding`].map((it) => `rbac.authorization.k8s.io/${it} other`),
  ),
];

/** `removal.sh` goes through these in this order. */
type Phase = 'admission' | 'entrance' | 'custom' | 'workload' | 'other' | 'namespace' | 'crd' | 'guard';

/** A `credential` goes when a bundle lacks it but outlives an uninstall; what is `system` is never deleted. */
type Mark = '-' | 'keep' | 'credential' | 'system';

export interface Row {
  readonly key: string;
  readonly phase: Phase;
  readonly mark: Mark;
  /** A credential is in no file. */
  readonly file?: string;
  readonly notes: readonly string[];
}

export function secretOf({ namespace, name }: Credential): Ref {
  return { group: '', kind: 'Secret', namespace, name };
}

export function objectsTable(rows: readonly Row[]): Table {
  return {
    name: 'objects',
    about: `Every object of the bundle, in the order of applying: KEY PHASE MARK NOTE...
KEY    GROUP/KIND/NAMESPACE/NAME, with %XX for awkward characters.
PHASE  When it is removed: admission, entrance, custom, workload, other, namespace, crd, and guard last.
MARK   "-"; "keep" for data; "credential", which outlives an uninstall; "system", which is never deleted.
NOTE   file=FILE              Where it is. A credential is in no file.
       sole=TOPIC             If someone else has made it, the install stops.
       kind=KIND              What a CRD defines.
       class=NAME, size=SIZE  Of a claim.
       owner=USER             Of a Profile.
       replicas=0             The bundle scales this workload to zero.`,
    rows: rows.map(({ key, phase, mark, file, notes }) =>
      [key, phase, mark, ...(file ? [`file=${file}`] : []), ...notes].join(' '),
    ),
  };
}

/** What `uninstall.sh` cannot learn from the cluster when there is no inventory. No profile adds a row to it. */
export function removalTables(rows: readonly Row[], catalog: Catalog, { gitops }: Options): Table[] {
  const phases = [
    ...catalog.objects.map(({ manifest }) => `${groupKindOf(manifest)} ${phaseOfKind(refOf(manifest))}`),
    ...(gitops ? PHASES_OF_JOBS : []),
  ];
  const profiles = catalog.objects.filter(({ manifest }) => isProfile(manifest));
  const ofProfiles = new Set(profiles.map(({ manifest }) => rowKey(namespaceRef(manifest.metadata.name))));
  const special = rows
    .filter(({ key }) => !ofProfiles.has(key))
    .filter(
      ({ phase, mark, file }) => ['entrance', 'workload', 'namespace'].includes(phase) || mark === 'system' || !file,
    );
  return [
    {
      name: 'phases',
      about: 'The kinds among which to look for the label, and when each is removed: GROUP/KIND PHASE',
      rows: [...new Set(phases)].sort(),
    },
    {
      name: 'objects',
      about: `The objects of which the label does not say enough: KEY PHASE MARK
The workloads tell whether this is the installed application.`,
      rows: special.map(({ key, phase, mark }) => `${key} ${phase} ${mark}`),
    },
  ];
}

export function objectRows(source: Source, plan: Plan, catalog: Catalog): Row[] {
  // Deleting such a namespace would delete what the user put there.
  const holdingUsersObjects = new Set(
    source.externals.filter(({ suppliedBy }) => suppliedBy === 'user').map(({ ref }) => ref.namespace),
  );
  const markOf = (object: SourceObject): Mark => {
    const ref = catalog.refOf(object);
    if (isBuiltIn(ref) && !ref.name.startsWith('system:')) return 'system';
    const holdsData = groupKindOf(object.manifest) === NAMESPACE && holdingUsersObjects.has(ref.name);
    return holdsData || isKept(object.manifest) ? 'keep' : '-';
  };
  const credentials = source.credentials.map((credential): Row => {
    const mark = credential.claim === undefined ? 'credential' : 'keep';
    return { key: rowKey(secretOf(credential)), phase: 'other', mark, notes: [] };
  });
  const objects = plan.files.flatMap((file) =>
    file.objects.map((object) => ({
      key: rowKey(catalog.refOf(object)),
      phase: phaseOf(object),
      mark: markOf(object),
      file: file.name,
      notes: notesOf(object),
    })),
  );
  return [...credentials, ...objects];
}

function phaseOf({ manifest, lateFile }: SourceObject): Phase {
  const phase = phaseOfKind(refOf(manifest));
  if (POLICIES.includes(groupKindOf(manifest)) && isKept(manifest)) return 'guard';
  // The way in closes before the policies that guard it go.
  return lateFile && ['custom', 'workload', 'other'].includes(phase) ? 'entrance' : phase;
}

export function phaseOfKind({ group, kind }: Ref): Phase {
  const groupKind = `${group}/${kind}`;
  if (POLICIES.includes(groupKind) || INTERCEPTORS.includes(groupKind)) return 'admission';
  if (groupKind === NAMESPACE) return 'namespace';
  if (groupKind === CRD) return 'crd';
  if (!builtInKind(group, kind)) return 'custom';
  return RUNNING_PODS.includes(groupKind) ? 'workload' : 'other';
}

export function isScaledToZero(manifest: Manifest): boolean {
  return LONG_RUNNING.includes(groupKindOf(manifest)) && valueAt(manifest, 'spec', 'replicas') === 0;
}

function notesOf(object: SourceObject): string[] {
  const { manifest } = object;
  const groupKind = groupKindOf(manifest);
  const note = (name: string, value: string | false | undefined): string[] => (value ? [`${name}=${value}`] : []);
  const ofClaim = (...path: string[]): string | false =>
    groupKind === '/PersistentVolumeClaim' && rowWord(textAt(manifest, 'spec', ...path) ?? '');
  return [
    ...note('sole', [...WEBHOOK_CONFIGURATIONS, ...LONG_RUNNING, CRD].includes(groupKind) && topicOf(object)),
    ...note('kind', groupKind === CRD && rowWord(textAt(manifest, 'spec', 'names', 'kind') ?? '')),
    ...note('replicas', isScaledToZero(manifest) && '0'),
    ...note('class', ofClaim('storageClassName')),
    ...note('size', ofClaim('resources', 'requests', 'storage')),
    ...note('owner', isProfile(manifest) && urlQuery(textAt(manifest, 'spec', 'owner', 'name') ?? '')),
  ];
}

/** As `urlquery` of Go's templates spells a text. */
function urlQuery(text: string): string {
  return encodeURIComponent(text)
    .replace(/[!'()*]/g, rowWord)
    .replaceAll('%20', '+');
}

/** The components that a cluster may have of its own. `ownership.awk` has advice for each, and for Argo Workflows. */
const SUPPLIED = ['cert-manager', 'istio'];

function topicOf({ manifest, component, origin }: SourceObject): string {
  if (!('construct' in origin)) return 'other';
  if (component === 'pipelines' && textAt(manifest, 'spec', 'group') === 'argoproj.io') return 'argo';
  return SUPPLIED.includes(component) ? component : 'other';
}
