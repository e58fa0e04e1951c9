import type { Path } from '../../input/path';
import { isList, isObject, listAt, objectAt, textAt, valueAt } from '../model/json';
import type { Json, JsonObject, Manifest } from '../model/source';
import { type Parsed, quote, quoteLoose } from './parse';
import type { Problem, ReadObject } from './types';

/** The component of objects that are in no namespace. */
const CLUSTER_COMPONENT = 'cluster';

/** The objects of a document: itself, or the items of a List, whose number `onList` is told first. */
export function objectsOf(
  file: string,
  { value, lineOf }: Parsed,
  onList: (items: number) => void,
): { objects: ReadObject[]; problems: Problem[] } {
  const objects: ReadObject[] = [];
  const problems: Problem[] = [];

  function add(item: Json, path: Path, implied: JsonObject): void {
    const report = (rule: Problem['rule'], message: string): void =>
      void problems.push({ rule, file, line: lineOf(path), message });
    if (!isObject(item)) {
      const advice = isList(item) ? 'a list. Separate objects with "---", or use kind: List' : quoteLoose(String(item));
      return report('not-an-object', `expected a Kubernetes object, but found ${advice}.`);
    }
    const object = { ...implied, ...item };
    if (textAt(object, 'apiVersion')?.startsWith('kustomize.config.k8s.io/')) return;

    const kind = textAt(object, 'kind') ?? '';
    if (kind === 'List' || (kind.endsWith('List') && 'items' in object)) {
      if (!isList(object.items ?? [])) return report('not-an-object', `the items of a ${kind} must be a list.`);
      // The API server leaves the kind out of the items of a PodList and its like.
      const ofItems = kind === 'List' ? {} : { apiVersion: object.apiVersion, kind: kind.slice(0, -'List'.length) };
      const items = listAt(object, 'items');
      onList(items.length);
      items.forEach((inner, index) => add(inner, [...path, 'items', index], ofItems));
      return;
    }

    const manifest = manifestOf(object);
    if (typeof manifest === 'string') return report('not-an-object', manifest);
    if (!textAt(object, 'metadata', 'name')) {
      report('generated-name', `this ${kind} has only generateName, so it can be created but not applied. Name it.`);
    }
    objects.push({
      manifest,
      component: manifest.metadata.namespace ?? CLUSTER_COMPONENT,
      origin: { file, line: lineOf(path) },
      lineOf: (field) => lineOf([...path, ...field]),
    });
  }

  if (value !== null) add(value, [], {});
  return { objects, problems };
}

/** The manifest, or what it lacks to be one. */
function manifestOf(object: JsonObject): Manifest | string {
  const apiVersion = textAt(object, 'apiVersion');
  const kind = textAt(object, 'kind');
  if (!apiVersion || !kind) {
    const missing = [apiVersion ? [] : 'apiVersion', kind ? [] : 'kind'].flat().join(' and no ');
    const keys = Object.keys(object).slice(0, 5).join(', ');
    return `this is not a Kubernetes object: it has no ${missing}${keys && `. Its keys start with ${quote(keys)}`}.`;
  }
  for (const field of ['name', 'namespace']) {
    const value = valueAt(object, 'metadata', field) ?? '';
    if (typeof value === 'string') continue;
    return `metadata.${field} of this ${kind} must be a string, but reads as ${quote(JSON.stringify(value))}. Quote it.`;
  }
  const { namespace, ...metadata } = objectAt(object, 'metadata') ?? {};
  const name = textAt(metadata, 'name') || textAt(metadata, 'generateName');
  if (!name) return `this ${kind} has no metadata.name.`;
  const place = namespace ? { namespace: String(namespace) } : {};
  return { ...object, apiVersion, kind, metadata: { ...metadata, name, ...place } };
}
