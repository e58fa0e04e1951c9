import { compareText, objectsAt } from '../model/json';
import { keyOf, refOf } from '../model/ref';
import type { External, Source } from '../model/source';
import { namespaceRef } from '../kubernetes/catalog';
import { podTemplateOf } from '../kubernetes/workloads';
import { mapManifests, withFields } from './edit';

/**
 * Gives every workload the pull secrets. The bundle's own namespaces get copies at run time, and in any other that
 * runs a workload the preflight looks for them.
 */
export function addPullSecrets(source: Source): Source {
  const names = [...new Set(source.options.pullSecrets)];
  if (names.length === 0) return source;
  const changed = mapManifests(source, (manifest) => {
    const template = podTemplateOf(manifest);
    if (!template) return manifest;
    const own = objectsAt(template.spec, 'imagePullSecrets');
    const added = names.filter((name) => !own.some((secret) => secret.name === name)).map((name) => ({ name }));
    return withFields(manifest, [...template.path, 'spec'], { imagePullSecrets: [...own, ...added] });
  });
  return { ...changed, externals: [...source.externals, ...missingSecrets(source, names)] };
}

function missingSecrets({ objects, externals }: Source, names: readonly string[]): External[] {
  const own = new Set(objects.map(({ manifest }) => keyOf(refOf(manifest))));
  const known = new Set([...own, ...externals.map(({ ref }) => keyOf(ref))]);
  const getsCopies = (name: string): boolean => own.has(keyOf(namespaceRef(name))) && name !== 'kube-system';
  const workloads = objects.filter(({ manifest }) => podTemplateOf(manifest));
  return [...new Set(workloads.map(({ manifest }) => manifest.metadata.namespace ?? 'default'))]
    .sort(compareText)
    .flatMap((namespace) => names.map((name) => ({ group: '', kind: 'Secret', namespace, name })))
    .filter((ref) => !known.has(keyOf(ref)))
    .map((ref) => ({
      ref,
      suppliedBy: getsCopies(ref.namespace) ? 'controller' : 'user',
      pullSecret: true,
      purpose: 'pulling images',
    }));
}
