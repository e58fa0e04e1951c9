/** The account of the Jobs, and what their steps ask of the API server. */
import { readersOf } from '../installer/credentials';
import { secretOf } from '../installer/objects';
import { credentialsToMake } from '../installer/secrets';
import { Catalog } from '../kubernetes/catalog';
import { groupBy } from '../model/lists';
import type { JsonObject, Manifest, Ref, Requirement, Source } from '../model/source';

/** Beside the inventory. It is there before any sync, and only administrators may run pods in it. */
export const HOME = 'kube-system';

const RBAC = 'rbac.authorization.k8s.io';

/** Without a name, every object of the kind. */
type Target = Pick<Ref, 'group' | 'kind'> & { readonly name?: string };

const core = (kind: string, name?: string): Target => ({ group: '', kind, name });

/** All that the preflight reads, its marks on namespaces, and the inventory with its lock. */
export function preflightRights(source: Source): Manifest[] {
  const { name, gitops } = source.options;
  const catalog = new Catalog(source.objects);
  const own = source.objects.map((object) => catalog.refOf(object));
  const read = [
    core('Namespace'),
    core('PersistentVolumeClaim'),
    ...own,
    ...credentialsToMake(source, catalog).map(secretOf),
    ...source.externals.filter(({ suppliedBy }) => suppliedBy === 'user').map(({ ref }) => ref),
    ...source.requirements.flatMap(readFor),
  ];
  const listed = [
    core('Node'),
    core('PersistentVolume'),
    { group: 'storage.k8s.io', kind: 'StorageClass' },
    ...source.requirements.flatMap(listedFor),
  ];
  const holdsData = ({ group, kind }: Target): boolean => group === '' && ['Secret', 'ConfigMap'].includes(kind);
  const namespaces = own.filter(({ group, kind }) => group === '' && kind === 'Namespace');
  const lock = core('ConfigMap', `kubeflow-cdk8s-${name}.lock`);
  const refusal = gitops?.tool === 'flux' ? [core('ConfigMap', `${name}-refusal`)] : [];
  return [
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: `${name}-installer`, namespace: HOME } },
    ...granted(name, undefined, [
      ...rules(
        catalog,
        ['get'],
        read.map((it) => (holdsData(it) ? it : { ...it, name: undefined })),
      ),
      ...rules(catalog, ['list'], listed),
      ...rules(catalog, ['patch'], namespaces),
    ]),
    ...granted(name, HOME, [
      ...rules(catalog, ['get', 'patch'], [core('ConfigMap', `kubeflow-cdk8s-${name}`), lock, ...refusal]),
      ...rules(catalog, ['delete'], [lock]),
      ...rules(catalog, ['create'], [core('ConfigMap')]),
    ]),
  ];
}

/** Creating cannot be limited to a name, so these hold only in the namespaces of the credentials. */
export function credentialRights(source: Source): Manifest[] {
  const catalog = new Catalog(source.objects);
  const byNamespace = groupBy(credentialsToMake(source, catalog), ({ namespace }) => namespace);
  return [...byNamespace].flatMap(([namespace, credentials]) => {
    const changed = credentials.flatMap((it) => [secretOf(it), ...readersOf(it, catalog)]);
    const allowed = [...rules(catalog, ['create'], [core('Secret')]), ...rules(catalog, ['patch'], changed)];
    return granted(source.options.name, namespace, allowed, 'credentials');
  });
}

function readFor(requirement: Requirement): Target[] {
  if (requirement.type === 'object') return [requirement.ref];
  return requirement.type === 'none' && requirement.onlyWhile ? [requirement.onlyWhile.ref] : [];
}

function listedFor(requirement: Requirement): Target[] {
  if (requirement.type === 'pod') return [core('Pod')];
  return requirement.type === 'none' ? [requirement] : [];
}

/** One for the whole kinds of each group, and one for each kind of which only some names are meant. */
function rules(catalog: Catalog, verbs: readonly string[], targets: readonly Target[]): JsonObject[] {
  const distinct = (words: readonly string[]): string[] => [...new Set(words)].sort();
  const groups = groupBy(targets, ({ group, kind, name }) => (name === undefined ? group : `${group}/${kind}`));
  return distinct([...groups.keys()]).map((key) => {
    const members = groups.get(key) ?? [];
    const names = distinct(members.flatMap(({ name }) => name ?? []));
    return {
      apiGroups: distinct(members.map(({ group }) => group)),
      resources: distinct(members.map((target) => catalog.pluralOf(target))),
      resourceNames: names.length > 0 ? names : undefined,
      verbs,
    };
  });
}

/** A role and its binding, for the whole cluster if there is no namespace. */
function granted(
  instance: string,
  namespace: string | undefined,
  rules: readonly JsonObject[],
  purpose = 'installer',
): Manifest[] {
  const kind = namespace ? 'Role' : 'ClusterRole';
  const metadata = { name: `${instance}-${purpose}`, namespace };
  return [
    { apiVersion: `${RBAC}/v1`, kind, metadata, rules },
    {
      apiVersion: `${RBAC}/v1`,
      kind: `${kind}Binding`,
      metadata,
      roleRef: { apiGroup: RBAC, kind, name: metadata.name },
      subjects: [{ kind: 'ServiceAccount', name: `${instance}-installer`, namespace: HOME }],
    },
  ];
}
