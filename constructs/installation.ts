import { Chart } from 'cdk8s';
import type { Construct } from 'constructs';
import { originOfSetting, resolveSettings, type Settings, type SettingsInput, trustedCertificates } from '../config';
import { bundleObjects, synthesizeAsBundle } from '../synth/bundle/cdk8s';
import type { Manifest, Options } from '../synth/model/source';
import { images as known, KUBEFLOW_VERSION } from './images';
import { identityLabelsOf, notesOnIdentities } from './identities';
import { declare } from './patterns/declare';
import { imageName } from './patterns/image';
import { setSite, type Site } from './patterns/site';
import type { Workload } from './patterns/workload';
import { platforms } from './platforms';
import { refuseUnusedSettings } from './unused-settings';
import { upstreamOf } from './upstream';
import type { WorkloadName } from './workload-names';
import { adviceOnWorkload, workloadsIn } from './workloads';

export interface KubeflowProps {
  /**
   * As in a settings file, or from `loadSettings` or `resolveSettings`. They are checked in either case.
   * @default empty settings
   */
  readonly settings?: SettingsInput;
}

function siteFrom(settings: Settings): Site {
  const { clusterDomain, kubernetesVersion, monitoring, storage, images, components, istio, existing } = settings;
  const mesh = components.istio ? { initContainer: istio.cni === false, shared: existing.istio } : undefined;
  const outbound = {
    proxy: settings.proxy,
    trustedCa: trustedCertificates(settings),
    identityLabels: identityLabelsOf(settings),
  };
  return { clusterDomain, kubernetesVersion, storageClass: storage.className, images, mesh, monitoring, ...outbound };
}

function optionsFrom(scope: Construct, settings: Settings): Options {
  const { name, kubernetesVersion, scheduling, images, platform, patches, include, crds, gitops } = settings;
  const { webhookAnnotations } = platforms[platform];
  const { pullSecrets, mirror, overrides } = images;
  return {
    name,
    release: `Kubeflow ${KUBEFLOW_VERSION}`,
    kubernetesVersion,
    ...scheduling,
    pullSecrets,
    mirror,
    overrides: Object.keys(overrides).map((repository) => ({
      repository,
      origin: originOfSetting(settings, ['images', 'overrides', repository]),
    })),
    webhookAnnotations,
    patches: patches.map((patch, index) => ({ ...patch, origin: originOfSetting(settings, ['patches', index]) })),
    include,
    crdsFrom: crds?.from,
    gitops: gitops && { ...gitops, image: imageName(scope, known.installer) },
    upstream: upstreamOf(settings),
  };
}

/** The chart that holds the settings of one installation, whatever its components are. */
export abstract class Installation extends Chart {
  readonly settings: Settings;

  constructor(scope: Construct, id: string, { settings = {} }: KubeflowProps = {}) {
    super(scope, id);
    this.settings = resolveSettings(settings);
    setSite(this, siteFrom(this.settings));
    declare(this, { options: optionsFrom(this, this.settings) });
    for (const note of notesOnIdentities(this.settings)) declare(this, { note });
    this.node.addValidation({
      validate: () => {
        refuseUnusedSettings(this.node.root, this.settings);
        return [];
      },
    });
    synthesizeAsBundle(this);
  }

  /** One of Kubeflow's Deployments, StatefulSets and DaemonSets, by its name or as `NAMESPACE/NAME`. */
  workload(name: WorkloadName): Workload {
    const found = workloadsIn(this).get(name);
    if (found) return found;
    throw new Error(`${this.node.path}: ${name} ${adviceOnWorkload(this, name)}`);
  }

  /** Keeps another chart of the app out of the bundle. `app.synth()` writes it to a file of its own, as it is. */
  leaveAlone(chart: Chart): void {
    if (this.node.scopes.includes(chart))
      throw new Error(`${chart.node.path} holds Kubeflow itself. Name another chart.`);
    declare(chart, { leftAlone: true });
  }

  /** The objects of the bundle, in its order: those of the app's other charts too. `Testing.synth` gives these. */
  override toJson(): Manifest[] {
    return bundleObjects(this).map(({ manifest }) => manifest);
  }
}
