/** A cluster's objects, read once through kubectl, and a record of which of their fields the settings account for. */
import { spawnSync } from 'node:child_process';
import type { SettingsInput } from '../config';
import { HASH } from '../diff/sides';
import { isCredential, masked, mayNameCredential } from '../input/credentials';
import { InputError } from '../input/errors';
import { leavesWhere } from '../input/json';
import type { Path } from '../input/path';
import { composeIfValid } from '../input/yaml/compose';
import { YAML_12 } from '../input/yaml/dialects';
import { labelsAt, objectAt, objectsAt, textAt, valueAt } from '../synth/model/json';
import { describeRef, refOf } from '../synth/model/ref';
import type { Json, JsonObject, Labels, Manifest } from '../synth/model/source';

type Loosened<T> = T extends string ? string : T extends object ? { readonly [Key in keyof T]?: Loosened<T[Key]> } : T;

/** Settings with whatever the cluster says, and without what it does not. They are checked once they are written. */
export type Draft = Loosened<Omit<SettingsInput, 'auth' | 'patches'>> & {
  readonly auth?: Loosened<Omit<NonNullable<SettingsInput['auth']>, 'connectors'>> & { connectors?: JsonObject[] };
  readonly patches?: readonly JsonObject[];
};

/** Never Secrets. */
const BUILT_IN = `nodes storageclasses priorityclasses namespaces deployments statefulsets daemonsets cronjobs configmaps
  services serviceaccounts persistentvolumeclaims ingresses networkpolicies horizontalpodautoscalers poddisruptionbudgets
  roles rolebindings clusterroles clusterrolebindings mutatingwebhookconfigurations validatingwebhookconfigurations`;

/** The custom kinds that configure Kubeflow, as opposed to those that its users make. */
const CUSTOM =
  /^(profiles\.kubeflow\.org|cluster\w+\.(serving\.kserve\.io|trainer\.kubeflow\.org)|(certificates|\w*issuers)\.cert-manager\.io|\w+\.(networking|security|telemetry)\.istio\.io|httproutes\..*|decoratorcontrollers\..*)$/;

/** What tools and controllers note on an object, among its labels and annotations. */
export const BOOKKEEPING =
  /(kubectl|deployment|autoscaling\.alpha|config)\.kubernetes\.io\/|app\.kubernetes\.io\/(instance|managed-by)|argocd\.argoproj\.io\/|toolkit\.fluxcd\.io\/|meta\.helm\.sh\/|cloud\.google\.com\/neg|cattle\.io\//;

function kubectl(args: readonly string[]): string {
  const { error, status, stdout, stderr } = spawnSync('kubectl', args, { encoding: 'utf8', maxBuffer: Infinity });
  if (error) throw new InputError(`Cannot run kubectl: ${error.message}. Is it installed, and on the PATH?`);
  if (status === 0) return stdout;
  throw new InputError(
    `kubectl ${args.slice(0, 2).join(' ')} failed: ${masked(stderr.trim())}\n` +
      'It needs a context that can list objects in all namespaces. --context names another.',
  );
}

export function readCluster(context?: string): Manifest[] {
  const get = (...args: string[]): string => kubectl(['get', ...args, ...(context ? [`--context=${context}`] : [])]);
  const custom = get('customresourcedefinitions', '--output=name')
    .split('\n')
    .map((line) => line.trim().replace(/.*\//, ''))
    .filter((name) => CUSTOM.test(name));
  return [...BUILT_IN.split(/\s+/), ...custom].flatMap((resource): Manifest[] => {
    return JSON.parse(get(resource, '--all-namespaces', '--output=json', '--show-managed-fields')).items;
  });
}

/** As `diff` names an object: without the hash that kustomize appends. */
export function nameOf(manifest: Manifest): string {
  const name = describeRef(refOf(manifest));
  return manifest.kind === 'ConfigMap' ? name.replace(HASH, '') : name;
}

/** Stricter than the settings are, since nobody has read these values before they land in a file. */
export function mayHoldCredential(name: string, value: Json | undefined): boolean {
  const found = leavesWhere({ [name]: value }, ({ key, value: text }) => {
    if (typeof text === 'boolean' || text === null || text === '') return false;
    return mayNameCredential(key) || isCredential('', String(text)) || masked(String(text)) !== String(text);
  });
  return found.length > 0;
}

export class Cluster {
  /** What the settings do not carry over. Lines name objects and fields, and hold no value. */
  readonly left: string[] = [];
  /** What the settings count on, and the user must provide. */
  readonly steps: string[] = [];
  private readonly taken: string[] = [];

  constructor(readonly objects: readonly Manifest[]) {}

  all(kind: string, namespace?: string): Manifest[] {
    return this.objects.filter((it) => it.kind === kind && (!namespace || it.metadata.namespace === namespace));
  }

  one(kind: string, namespace: string | undefined, name: string | undefined): Manifest | undefined {
    return this.all(kind, namespace).find(({ metadata }) => metadata.name === name);
  }

  /** Reads a field for which the caller answers from now on: it is no longer listed as a local change. */
  take(object: Manifest | undefined, ...path: Path): Json | undefined {
    if (object) this.taken.push([nameOf(object), ...path, ''].join('.'));
    return valueAt(object, ...path);
  }

  isTaken(object: string, path: string): boolean {
    return this.taken.some((prefix) => `${object}.${path}.`.startsWith(prefix));
  }

  leave(object: Manifest, text: string): void {
    this.left.push(`${nameOf(object)}: ${text}`);
  }

  needSecret(name: string, content: string): void {
    this.steps.push(`Create the Secret ${name}, with ${content}.`);
  }

  takeAnnotations(object: Manifest | undefined): Labels {
    const all = Object.entries(labelsAt(this.take(object, 'metadata', 'annotations')));
    const kept = all.filter(([key, value]) => {
      if (!object || BOOKKEEPING.test(key)) return false;
      if (!mayHoldCredential(key, value)) return true;
      this.leave(object, `the annotation ${key} may hold a credential.`);
      return false;
    });
    return Object.fromEntries(kept);
  }

  /** The first of these variables that the main container has. It is null if it comes from a Secret. */
  takeVariable(workload: Manifest | undefined, ...names: string[]): string | null | undefined {
    const [container] = objectsAt(workload, 'spec', 'template', 'spec', 'containers');
    const mapOf = (reference: Json | undefined): Manifest | undefined =>
      this.one('ConfigMap', workload?.metadata.namespace, textAt(reference, 'name'));
    const values = names.map((name) => {
      this.take(workload, 'spec', 'template', 'spec', 'containers', String(container?.name), 'env', name);
      const own = objectsAt(container, 'env').findLast((variable) => variable.name === name);
      if (own && !own.valueFrom) return textAt(own, 'value') ?? '';
      const reference = objectAt(own, 'valueFrom', 'configMapKeyRef');
      if (own && !reference) return null;
      const key = textAt(reference, 'key') ?? name;
      const sources = own ? [reference] : objectsAt(container, 'envFrom').map(({ configMapRef }) => configMapRef);
      const map = sources.map(mapOf).findLast((it) => valueAt(it, 'data', key) !== undefined);
      return textAt(this.take(map, 'data', key));
    });
    return values.find((value) => value !== undefined);
  }

  /** The ConfigMap with this file that the workload mounts. Its name tells nothing: older copies stay beside it. */
  mounted(workload: Manifest | undefined, file: string): Manifest | undefined {
    return objectsAt(workload, 'spec', 'template', 'spec', 'volumes')
      .map((volume) => this.one('ConfigMap', workload?.metadata.namespace, textAt(volume, 'configMap', 'name')))
      .find((map) => textAt(map, 'data', file) !== undefined);
  }

  document(map: Manifest | undefined, file: string): JsonObject | undefined {
    const document = objectAt(composeIfValid(textAt(map, 'data', file) ?? '', YAML_12)?.value);
    if (map && !document) this.leave(map, `${file} cannot be read as YAML.`);
    return document;
  }
}
