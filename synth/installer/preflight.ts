/** The tables that tell `preflight.sh` what the cluster must have. */
import { groupKindOf } from '../kubernetes/group-kind';
import { objectsAt, textAt } from '../model/json';
import { type Catalog, namespaceRef } from '../kubernetes/catalog';
import { immutableFieldsOf } from '../kubernetes/immutable';
import { describeRef, refOf } from '../model/ref';
import { isBuiltIn } from '../kubernetes/references';
import { builtInKind, minorOf } from '../kubernetes/kinds';
import type { External, JsonObject, Ref, Requirement, Source, SourceObject } from '../model/source';
import { requestsOf } from '../kubernetes/requests';
import { tabbed, type Table } from './table';
import { rowKey, rowWord } from './words';

/** Rows for the table `bundle`. */
export function preflightSettings(source: Source, catalog: Catalog): string[] {
  const { millicores, mebibytes } = requestsOf(catalog);
  return [
    `kubernetes ${minorOf(source.options.kubernetesVersion)}`,
    `capacity ${millicores} ${mebibytes}`,
    ...[...immutableKinds(source)].map((kind) => `immutable ${kind}`),
  ];
}

export function preflightTables(source: Source, catalog: Catalog): Table[] {
  const neededObjects = [
    ...foreignNamespaces(source, catalog).map((name) =>
      neededObject(namespaceRef(name), `The bundle has objects in it. ${createNamespace(name)}`),
    ),
    ...source.externals
      .filter((external) => canExistBefore(external, catalog))
      .map((it) => neededObject(it.ref, `It is for ${it.purpose}. ${howToCreate(it)}`, it.keys)),
    ...source.requirements.flatMap((it) =>
      it.type === 'object' && !it.containing ? neededObject(it.ref, it.advice) : [],
    ),
  ];
  return [
    {
      name: 'permissions',
      about: 'What whoever installs must be allowed, in all namespaces: VERB,VERB... RESOURCE [GROUP]',
      rows: permissionsFor(source, catalog),
    },
    {
      name: 'needed-objects',
      about: 'What must be in the cluster before the install: KEY FACT... <tab> ADVICE',
      rows: [...new Set(neededObjects)],
    },
    {
      name: 'needed-storage',
      about: 'The claims, and StatefulSets that make claims, that need a StorageClass or a default one: KEY [CLASS]',
      rows: [...new Set(source.objects.flatMap((object) => storageRows(object, catalog)))],
    },
    {
      name: 'requirements',
      about: `What else the cluster must be like, with tabs between the columns: WEIGHT CHECK ARGUMENT... MESSAGE
WEIGHT  "refusal"; "doubt", a refusal that --yes turns into a warning; or "warning".
CHECK   The function needs_CHECK in installer/requirements.sh, which explains its arguments.`,
      rows: [...new Set(source.requirements.flatMap(requirementRows))],
    },
  ];
}

function neededObject(ref: Ref, advice: string, keys: readonly string[] = []): string {
  return tabbed([rowKey(ref), 'exists', ...keys.map((key) => `key=${rowWord(key)}`)].join(' '), advice);
}

function immutableKinds({ objects }: Source): Set<string> {
  const affected = objects.filter(({ manifest }) => {
    const { group, kind } = refOf(manifest);
    return builtInKind(group, kind) && immutableFieldsOf(manifest).length > 0;
  });
  return new Set(affected.map(({ manifest }) => groupKindOf(manifest)).sort());
}

function permissionsFor(source: Source, catalog: Catalog): string[] {
  const types = new Set(['configmaps', ...(source.credentials.length > 0 ? ['secrets'] : [])]);
  for (const object of source.objects) {
    const ref = catalog.refOf(object);
    types.add(`${rowWord(catalog.pluralOf(ref))} ${rowWord(ref.group)}`.trim());
  }
  const verbsFor = (type: string): string[] => [
    ...['get', 'create', 'patch', 'delete'],
    ...(/^(cluster)?roles rbac\./.test(type) ? ['bind', 'escalate'] : []),
  ];
  const lists = ['configmaps', 'nodes', 'persistentvolumes', 'persistentvolumeclaims', 'storageclasses storage.k8s.io'];
  return [
    ...lists.map((type) => `list ${type}`),
    ...[...types].sort().map((type) => `${verbsFor(type).join(',')} ${type}`),
  ];
}

function storageRows(object: SourceObject, catalog: Catalog): string[] {
  const { manifest } = object;
  const isClaim = groupKindOf(manifest) === '/PersistentVolumeClaim';
  const isSet = groupKindOf(manifest) === 'apps/StatefulSet';
  const claims: JsonObject[] = isClaim ? [manifest] : isSet ? objectsAt(manifest, 'spec', 'volumeClaimTemplates') : [];
  return claims.flatMap((claim) => {
    const name = textAt(claim, 'spec', 'storageClassName');
    const isServed =
      catalog.ofKind('storage.k8s.io/StorageClass').some(({ manifest: { metadata } }) => {
        const isDefault = metadata.annotations?.['storageclass.kubernetes.io/is-default-class'] === 'true';
        return name === undefined ? isDefault : metadata.name === name;
      }) || catalog.ofKind('/PersistentVolume').some((it) => textAt(it.manifest, 'spec', 'storageClassName') === name);
    if (isServed || name === '' || textAt(claim, 'spec', 'volumeName')) return [];
    return [`${rowKey(catalog.refOf(object))} ${rowWord(name ?? '')}`.trim()];
  });
}

/** The namespaces that hold objects of the bundle and that nothing in it makes. */
function foreignNamespaces(source: Source, catalog: Catalog): string[] {
  const declared = new Set(source.externals.filter(({ ref }) => ref.kind === 'Namespace').map(({ ref }) => ref.name));
  const used = [...source.objects.map((object) => catalog.refOf(object)), ...source.credentials];
  return [...new Set(used.flatMap(({ namespace }) => namespace ?? []))].filter((name) => {
    const ref = namespaceRef(name);
    return !declared.has(name) && !isBuiltIn(ref) && catalog.providersOf(ref).length === 0;
  });
}

/** The Profile controller refuses a namespace that it did not make, so nothing can wait in one. */
function canExistBefore({ ref, suppliedBy }: External, catalog: Catalog): boolean {
  if (suppliedBy !== 'user' || catalog.providersOf(ref).length > 0) return false;
  if (ref.namespace === undefined) return !builtInKind(ref.group, ref.kind)?.namespaced;
  return catalog.makersOf(namespaceRef(ref.namespace)).length === 0;
}

function createNamespace(name: string): string {
  return `Create it with: kubectl create namespace ${name}`;
}

function howToCreate({ ref: { group, kind, namespace, name }, keys = [], pullSecret }: External): string {
  if (group === '' && kind === 'Namespace') return createNamespace(name);
  if (group !== '' || (kind !== 'Secret' && kind !== 'ConfigMap')) return 'Create it, or install what provides it.';
  let [type, flags] = ['generic', keys.map((key) => `--from-file=${key}=FILE`).join(' ')];
  if (keys.includes('tls.crt')) [type, flags] = ['tls', '--cert=FILE --key=FILE'];
  if (pullSecret) [type, flags] = ['docker-registry', '--from-file=.dockerconfigjson=FILE'];
  const create = `kubectl create ${kind === 'Secret' ? `secret ${type}` : 'configmap'} ${name} -n ${namespace} ${flags}`;
  return `Create it with: ${create} (first, if need be: kubectl create namespace ${namespace})`;
}

/** None for an object that need only exist: the preflight reads that with all other objects. */
function requirementRows(requirement: Requirement): string[] {
  const { advice, weight = 'refusal' } = requirement;
  const row = (...columns: (string | undefined)[]): string[] => [tabbed(weight, ...columns)];
  switch (requirement.type) {
    case 'kubelet':
      return row('kubelets', requirement.present ? 'with' : 'without', requirement.text, advice);
    case 'noNode': {
      const { field, matching, among = {}, share } = requirement;
      const labels = Object.entries(among).map(([key, value]) => `"${key}":"${value}"`);
      return row('no_node', field, matching, labels.join(' '), share, advice);
    }
    case 'none': {
      const { group, kind, name, where, onlyWhile } = requirement;
      return row(
        'none',
        `${group}/${kind}`,
        name,
        onlyWhile && rowKey(onlyWhile.ref),
        onlyWhile?.containing,
        where,
        advice,
      );
    }
    case 'object': {
      const { ref, containing } = requirement;
      const message = `${describeRef(ref)} is missing or does not mention ${containing}. ${advice}`;
      return containing ? row('text', rowKey(ref), containing, message) : [];
    }
    case 'pod': {
      const { namespace, labels, serviceAccount } = requirement;
      const selector = Object.entries(labels).map(([key, value]) => `${key}=${value}`);
      const fields = ['status.phase=Running', ...(serviceAccount ? [`spec.serviceAccountName=${serviceAccount}`] : [])];
      const where = namespace ? ` in the namespace ${namespace}` : '';
      const who = serviceAccount ? ` as the ServiceAccount ${serviceAccount}` : '';
      const message = `No pod with the labels ${selector} runs${where}${who}. ${advice}`;
      return row('pod', namespace, selector.join(), fields.join(), message);
    }
  }
}
