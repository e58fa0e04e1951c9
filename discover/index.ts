/** The settings of a Kubeflow that was installed from upstream's manifests. */
import { App } from 'cdk8s';
import type { PlatformName, SettingsInput } from '../config';
import { Kubeflow } from '../constructs/kubeflow';
import { isCredential, masked } from '../input/credentials';
import { InputError } from '../input/errors';
import { collectSource } from '../synth/collect';
import { isObject } from '../synth/model/json';
import { INSTANCE_LABEL, type JsonObject, type Manifest } from '../synth/model/source';
import { localChanges } from './changes';
import { Cluster, type Draft } from './cluster';
import { components, network, platformOf } from './components';
import { data } from './data';
import { ingress } from './ingress';
import { login } from './login';
import { notebooks } from './notebooks';
import { profiles } from './profiles';

export interface Discovery {
  readonly settings: JsonObject;
  /** What the user must provide before installing. */
  readonly steps: readonly string[];
  /** The local changes that the settings lack. */
  readonly left: readonly string[];
}

/** Without empty sections, and without a credential that stands where none is expected, as in an address. */
function tidied(draft: Draft): JsonObject {
  const text = JSON.stringify(draft, (_, value) =>
    typeof value === 'string' && isCredential('', value) ? masked(value) : value,
  );
  const { patches, ...rest } = JSON.parse(text);
  const pruned = JSON.parse(JSON.stringify(rest), (_, value) =>
    isObject(value) && Object.keys(value).length === 0 ? undefined : value,
  );
  return { ...pruned, ...(patches.length > 0 && { patches }) };
}

function objectsOf(settings: SettingsInput): Manifest[] {
  return collectSource(new Kubeflow(new App(), 'kubeflow', { settings })).objects.map(({ manifest }) => manifest);
}

export function discover(
  objects: readonly Manifest[],
  upstream?: readonly Manifest[],
  given?: PlatformName,
): Discovery {
  const cluster = new Cluster(objects);
  const servers = cluster.all('Deployment', 'kubeflow');
  if (servers.length === 0) {
    throw new InputError(
      'The namespace kubeflow has no Deployment. Name the cluster that runs Kubeflow with --context.',
    );
  }
  if (servers.some(({ metadata }) => metadata.labels?.[INSTANCE_LABEL])) {
    throw new InputError('This Kubeflow was installed from a bundle. Use the settings that the bundle was made from.');
  }
  const platform = given ?? platformOf(cluster);
  const parts = components(cluster);
  const { draft: auth, urls } = login(cluster);
  const [entrance, form] = [ingress(cluster, platform, urls), notebooks(cluster)];
  const settings = tidied({
    platform,
    ...parts,
    ...network(cluster, platform, parts.existing?.istio === true),
    ...entrance,
    ...auth,
    ...profiles(cluster),
    ...form,
    ...data(cluster),
    patches: [...(entrance.patches ?? []), ...(form.patches ?? [])],
  });
  const changes = localChanges(cluster, upstream && { upstream, ours: objectsOf(parts) });
  return { settings, steps: cluster.steps, left: [...cluster.left, ...changes] };
}
