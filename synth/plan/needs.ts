/** What each object needs, apart from webhooks. */
import { type Catalog, namespaceRef, referencedBy } from '../kubernetes/catalog';
import { classFinder } from '../kubernetes/classes';
import { aggregatedApiOf, API_SERVICE, BINDINGS, CRD, groupKindOf, NAMESPACE } from '../kubernetes/group-kind';
import { referencesOf } from '../kubernetes/references';
import { kindServedBy } from '../kubernetes/runtime';
import { podTemplateOf } from '../kubernetes/workloads';
import { objectsAt, textAt, textsAt } from '../model/json';
import { append, groupBy } from '../model/lists';
import { keyOf } from '../model/ref';
import type { Need, SourceObject } from '../model/source';
import type { Wait } from './types';

export interface Edge {
  readonly target: SourceObject;
  /** Why, for the message about a cycle. */
  readonly reason: string;
  /** Absent when it is enough that the target was applied. */
  readonly wait?: Wait;
}

export type Graph = ReadonlyMap<SourceObject, readonly Edge[]>;

/** The edges that start at one object. */
type Rule = (object: SourceObject) => Edge[];

/** Kinds other than workloads that do nothing until what they name exists. */
const INERT_ALONE = new Set([
  'cert-manager.io/Certificate',
  'cert-manager.io/Issuer',
  'admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding',
]);

export function directNeeds(catalog: Catalog, declared: readonly Need[]): Map<SourceObject, Edge[]> {
  const rules = [definition, aggregation, namespace, references, classes, permissions, controllers].map((rule) =>
    rule(catalog),
  );
  rules.push(dependencies(catalog, declared));
  const edgesOf = (object: SourceObject): Edge[] => {
    const edges: Edge[] = [];
    for (const rule of rules) for (const edge of rule(object)) if (edge.target !== object) edges.push(edge);
    return edges;
  };
  return new Map(catalog.objects.map((object) => [object, edgesOf(object)]));
}

export function targetsIn(graph: Graph): (object: SourceObject) => SourceObject[] {
  return (object) => graph.get(object)?.map(({ target }) => target) ?? [];
}

function definition(catalog: Catalog): Rule {
  return (object) => {
    const target = catalog.crdOf(catalog.refOf(object));
    if (!target) return [];
    return [{ target, reason: 'its definition', wait: { type: 'established', crd: target.manifest.metadata.name } }];
  };
}

function aggregation(catalog: Catalog): Rule {
  const byApi = groupBy(catalog.ofKind(API_SERVICE), ({ manifest }) => aggregatedApiOf(manifest));
  return ({ manifest }) =>
    (byApi.get(manifest.apiVersion) ?? []).map((target) => ({
      target,
      reason: 'serves its kind',
      wait: { type: 'ready', object: target },
    }));
}

/** Admission refuses a pod whose class is missing, and gives a default only if that exists by then. */
function classes(catalog: Catalog): Rule {
  const classesOf = classFinder(catalog);
  return ({ manifest }) => classesOf(manifest).map((target) => ({ target, reason: 'its class' }));
}

/** A Profile's Namespace comes after the Profile, because the controller owns only a namespace that it has made. */
function namespace(catalog: Catalog): Rule {
  return (object) => {
    const ref = catalog.refOf(object);
    const name = groupKindOf(object.manifest) === NAMESPACE ? ref.name : ref.namespace;
    if (name === undefined) return [];
    const own = catalog.find(namespaceRef(name));
    if (own && own !== object) return [{ target: own, reason: 'its namespace' }];
    const wait: Wait = { type: 'namespace', namespace: name };
    return catalog.makersOf(namespaceRef(name)).map((target) => ({ target, reason: 'makes its namespace', wait }));
  };
}

function references(catalog: Catalog): Rule {
  return (object) =>
    podTemplateOf(object.manifest) || INERT_ALONE.has(groupKindOf(object.manifest))
      ? referencedBy(catalog, object).map((target) => ({ target, reason: 'provides what it refers to' }))
      : [];
}

/** A workload needs its account's bindings, their roles, and the CRDs that those name. */
function permissions(catalog: Catalog): Rule {
  const bindingsByAccount = new Map<string, SourceObject[]>();
  for (const binding of catalog.ofKind(...BINDINGS)) {
    for (const { ref } of referencesOf(binding.manifest)) {
      if (ref.kind === 'ServiceAccount') append(bindingsByAccount, keyOf(ref), binding);
    }
  }
  const crdsByGroup = groupBy(catalog.ofKind(CRD), ({ manifest }) => textAt(manifest, 'spec', 'group'));
  const namedCrds = ({ manifest }: SourceObject): SourceObject[] =>
    objectsAt(manifest, 'rules').flatMap((rule) => {
      const resources = new Set(textsAt(rule, 'resources').map((resource) => resource.split('/')[0]));
      return textsAt(rule, 'apiGroups')
        .flatMap((group) => crdsByGroup.get(group) ?? [])
        .filter((crd) => resources.has('*') || resources.has(textAt(crd.manifest, 'spec', 'names', 'plural')));
    });

  return ({ manifest }) => {
    const spec = podTemplateOf(manifest)?.spec;
    if (!spec) return [];
    const name = textAt(spec, 'serviceAccountName') || textAt(spec, 'serviceAccount') || 'default';
    const account = keyOf({ group: '', kind: 'ServiceAccount', namespace: manifest.metadata.namespace, name });
    const bindings = bindingsByAccount.get(account) ?? [];
    const roles = bindings
      .flatMap((binding) => referencedBy(catalog, binding))
      .filter((target) => target.manifest.kind.endsWith('Role'));
    return [
      ...[...bindings, ...roles].map((target) => ({ target, reason: 'grants its permissions' })),
      ...[...new Set(roles.flatMap(namedCrds))].map((target) => ({ target, reason: 'its roles name it' })),
    ];
  };
}

/** Otherwise the installer could wait for a Profile's namespace before it has applied the controller that makes it. */
function controllers(catalog: Catalog): Rule {
  const byKind = groupBy(catalog.objects, ({ manifest }) => kindServedBy(manifest));
  return ({ manifest }) =>
    (byKind.get(groupKindOf(manifest)) ?? []).map((target) => ({ target, reason: 'its controller' }));
}

function dependencies(catalog: Catalog, declared: readonly Need[]): Rule {
  const byObject = groupBy(declared, ({ object }) => catalog.find(object));
  const places = new Map(catalog.objects.map((object, index) => [object, index]));
  return (object) =>
    (byObject.get(object) ?? [])
      .flatMap(({ needs }) => catalog.find(needs) ?? [])
      .sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0))
      .map((target) => ({ target, reason: 'a declared dependency', wait: { type: 'ready', object: target } }));
}
