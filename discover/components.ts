/** What is installed, and on what kind of cluster. */
import { COMPONENT_FACTS, type ComponentName, COMPONENTS, type PlatformName, type SettingsInput } from '../config';
import { componentsOf, PRESET_NAMES } from '../config/presets';
import { platforms } from '../constructs/platforms';
import { objectsAt, textAt } from '../synth/model/json';
import type { Manifest } from '../synth/model/source';
import type { Cluster, Draft } from './cluster';

/** A Deployment that each component has, under its names in all releases. The others come with what needs them. */
const SIGNS: Partial<Record<ComponentName, RegExp>> = {
  'cert-manager': /\/cert-manager(-webhook)?$/,
  istio: /\/istiod/,
  'oauth2-proxy': /\/oauth2-proxy$/,
  dex: /\/dex$/,
  'knative-serving': /^knative-serving\/activator$/,
  pipelines: /^kubeflow\/ml-pipeline$/,
  katib: /^kubeflow\/katib-controller$/,
  dashboard: /^kubeflow\/(central)?dashboard$/,
  'pod-defaults': /^kubeflow\/(admission|poddefaults)-webhook-deployment$/,
  notebooks: /^kubeflow\/notebook-controller-deployment$/,
  profiles: /^kubeflow\/profiles-deployment$/,
  volumes: /^kubeflow\/volumes-web-app-deployment$/,
  tensorboards: /^kubeflow\/tensorboard-controller-deployment$/,
  trainer: /\/kubeflow-trainer-controller-manager$/,
  kserve: /\/kserve-controller-manager$/,
  spark: /^kubeflow\/spark-operator-controller$/,
  'knative-eventing': /^knative-eventing\/eventing-controller$/,
  'training-operator': /^kubeflow\/training-operator$/,
  'model-registry': /^kubeflow\/model-registry-deployment$/,
};

/** In a node's provider, kubelet version or labels. Civo runs k3s, so it comes first. */
const PLATFORMS: readonly (readonly [PlatformName, RegExp])[] = [
  ['civo', /civo:\/\//],
  ['kind', /kind:\/\//],
  ['k3s', /\+k3s/],
  ['eks', /-eks-/],
  ['gke', /-gke\./],
  ['aks', /kubernetes\.azure\.com\/cluster/],
];

function signOf(cluster: Cluster, component: ComponentName): Manifest | undefined {
  return cluster
    .all('Deployment')
    .find(({ metadata }) => SIGNS[component]?.test(`${metadata.namespace}/${metadata.name}`));
}

export function components(cluster: Cluster): Pick<SettingsInput, 'preset' | 'components' | 'existing'> {
  const wanted = new Set(COMPONENTS.filter((name) => signOf(cluster, name)));
  for (const name of wanted) {
    for (const needed of COMPONENT_FACTS[name].needs.filter((it) => !wanted.has(it))) {
      if (SIGNS[needed]) cluster.left.push(`${needed} was not found, and will be installed: ${name} needs it.`);
      wanted.add(needed);
    }
  }
  for (const registry of cluster.all('Deployment').filter((it) => it.metadata.name === 'model-registry-deployment')) {
    if (registry.metadata.namespace === 'kubeflow') continue;
    cluster.leave(registry, "stays as it is. The bundle's registry is one for all profiles, and has no model catalog.");
  }
  const [nearest] = PRESET_NAMES.map((preset) => ({
    preset,
    changes: COMPONENTS.filter((name) => componentsOf(preset)[name] !== wanted.has(name)),
  })).sort((a, b) => a.changes.length - b.changes.length);

  // Upstream installs neither with Helm, and each in one place.
  const isOwn = (name: ComponentName, usual: string): true | undefined => {
    const { metadata } = signOf(cluster, name) ?? {};
    const isByHelm = metadata?.annotations?.['meta.helm.sh/release-name'] !== undefined;
    return (
      (metadata && (isByHelm || `${metadata.namespace}/${metadata.name}`.replace(/-webhook$/, '') !== usual)) ||
      undefined
    );
  };
  return {
    preset: nearest?.preset,
    components: Object.fromEntries(nearest?.changes.map((name) => [name, wanted.has(name)]) ?? []),
    existing: {
      certManager: isOwn('cert-manager', 'cert-manager/cert-manager'),
      istio: isOwn('istio', 'istio-system/istiod'),
    },
  };
}

export function platformOf(cluster: Cluster): PlatformName {
  const nodes = JSON.stringify(
    cluster
      .all('Node')
      .map(({ metadata, spec, status }) => [metadata.labels, spec, textAt(status, 'nodeInfo', 'kubeletVersion')]),
  );
  return PLATFORMS.find(([, sign]) => sign.test(nodes))?.[0] ?? 'generic';
}

export function network(cluster: Cluster, platform: PlatformName, hasOwnIstio: boolean): Draft {
  const plugin = cluster.all('DaemonSet').find(({ metadata }) => metadata.name === 'istio-cni-node');
  const [binDir, confDir] = ['cni-bin-dir', 'cni-net-dir'].map((name) => {
    const path = ['spec', 'template', 'spec', 'volumes'];
    cluster.take(plugin, ...path, name);
    return textAt(
      objectsAt(plugin, ...path).find((volume) => volume.name === name),
      'hostPath',
      'path',
    );
  });
  const usual = platforms[platform].cni;
  const isUsual = hasOwnIstio || (binDir === usual.binDir && confDir === usual.confDir);
  const controller = cluster.one('Deployment', 'kubeflow', 'notebook-controller-deployment');
  const domain = cluster.takeVariable(controller, 'CLUSTER_DOMAIN') || 'cluster.local';
  return {
    clusterDomain: domain === 'cluster.local' ? undefined : domain,
    istio: { cni: plugin !== undefined && (isUsual || { binDir, confDir }) },
  };
}
