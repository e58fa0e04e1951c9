import { objectsAt, valueAt } from '../model/json';
import type { Source } from '../model/source';
import { mapManifests, withFields } from './edit';

const POD = ['spec', 'template', 'spec'];

/** The controller sets these too, in this order, and the adapter starts with no others. */
const LASTING = ['NAMESPACE', 'SYSTEM_NAMESPACE'];

/**
 * With the first PingSource, Knative Eventing's controller scales its adapter up from zero and replaces its variables.
 * A GitOps tool would undo that for ever, and Flux 2.5 cannot ignore a field. So there the adapter runs from the start.
 */
export function startPingAdapter(source: Source): Source {
  if (!source.options.gitops) return source;
  return mapManifests(source, (manifest) => {
    if (manifest.kind !== 'Deployment' || manifest.metadata.name !== 'pingsource-mt-adapter') return manifest;
    const containers = objectsAt(manifest, ...POD, 'containers').map((container) => {
      const env = LASTING.flatMap((name) => objectsAt(container, 'env').filter((variable) => variable.name === name));
      return container.name === 'dispatcher' ? { ...container, env } : container;
    });
    const replicas = valueAt(manifest, 'spec', 'replicas') || undefined;
    return withFields(withFields(manifest, POD, { containers }), ['spec'], { replicas });
  });
}
