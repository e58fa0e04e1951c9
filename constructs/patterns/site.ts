import { isDeepStrictEqual } from 'node:util';
import type { Construct } from 'constructs';
import type { Labels } from '../../synth/model/source';

/** The facts of one installation that patterns apply wherever they matter, so that no component passes them on. */
export interface Site {
  readonly clusterDomain: string;
  /** The oldest Kubernetes version to run on, as `1.30`. */
  readonly kubernetesVersion: string;
  readonly storageClass?: string;
  readonly images: {
    readonly mirror?: string;
    /** From a repository to the full image that replaces it. */
    readonly overrides: Readonly<Record<string, string>>;
    readonly pullSecrets: readonly string[];
  };
  /** The proxy for servers outside the cluster, and what else is called directly. */
  readonly proxy?: { readonly url: string; readonly except: readonly string[] };
  /** Certificates to trust besides the public authorities, as PEM. */
  readonly trustedCa?: string;
  /** What notebooks and steps must carry to get their account's identity in the cloud. */
  readonly identityLabels?: Labels;
  /** Where Prometheus runs, and the labels by which it selects monitors. */
  readonly monitoring?: { readonly namespace: string; readonly labels: Labels };
  /** Absent without Istio. */
  readonly mesh?: {
    /** Sidecars set up their own traffic rules, which Pod Security allows only at `privileged`. */
    readonly initContainer: boolean;
    /** The mesh is someone else's, so it has no mesh-wide policy of ours. */
    readonly shared: boolean;
  };
}

const DEFAULT_SITE: Site = {
  clusterDomain: 'cluster.local',
  kubernetesVersion: '1.30',
  images: { overrides: {}, pullSecrets: [] },
  mesh: { initContainer: false, shared: false },
};

/** By app, the site of each Kubeflow in it. */
const sites = new WeakMap<Construct, Map<Construct, Site>>();

/** By app, the first construct that was built on the default, because the app had no Kubeflow yet. */
const builtOnDefault = new WeakMap<Construct, Construct>();

/** Sets the site for all that is built in `kubeflow`, or beside it in the same app. */
export function setSite(kubeflow: Construct, site: Site): void {
  const app = kubeflow.node.root;
  const early = builtOnDefault.get(app);
  if (early && !isDeepStrictEqual(JSON.parse(JSON.stringify(site)), DEFAULT_SITE)) {
    throw new Error(
      `${early.node.path} was built before ${kubeflow.node.path}, so it lacks that one's mirror, cluster domain and other settings. Create the Kubeflow first.`,
    );
  }
  sites.set(app, new Map(sites.get(app)).set(kubeflow, site));
}

export function siteOf(scope: Construct): Site {
  const app = scope.node.root;
  const known = sites.get(app) ?? new Map<Construct, Site>();
  const [first, second] = known.values();
  if (!first) {
    if (!builtOnDefault.has(app)) builtOnDefault.set(app, scope);
    return DEFAULT_SITE;
  }
  if (!second) return first;
  const [enclosing] = scope.node.scopes.flatMap((ancestor) => known.get(ancestor) ?? []);
  if (enclosing) return enclosing;
  throw new Error(
    `${scope.node.path}: the app has several Kubeflow instances. Build this inside the one that it is for.`,
  );
}
