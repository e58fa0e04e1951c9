/** What `install.sh --adopt` knows of an install of upstream's manifests. */
import type { Ref } from './objects';

export interface UpstreamRelease {
  readonly name: string;
  /** A cluster is of this release if each of these workloads that it has runs an image with one of the tags. */
  readonly signs: readonly { readonly workload: Ref; readonly tags: readonly string[] }[];
}

/**
 * An object that upstream makes and a bundle may lack. A name that ends in `-*` has kustomize's hash there, and the
 * namespace `*` is any in which a controller has made the object.
 */
export interface Leftover {
  readonly ref: Ref;
  /** The name of the object that takes its place. */
  readonly successor?: string;
  /** Why it is left as it is. */
  readonly stays?: string;
}

export interface Upstream {
  readonly releases: readonly UpstreamRelease[];
  readonly leftovers: readonly Leftover[];
  /** The workloads of all components. One that runs, and that the bundle lacks, would be left without its surroundings. */
  readonly workloads: readonly Ref[];
  /** Servers that stay, and must not go on with a published key. */
  readonly stopped: readonly Ref[];
  /** The values that everybody knows. */
  readonly published: readonly { readonly secret: Ref; readonly key: string; readonly value: string }[];
  /** Secrets that upstream has copied into each profile. */
  readonly copied: readonly Ref[];
  /** What users will notice, perhaps only if the cluster has an object. */
  readonly notices: readonly { readonly text: string; readonly given?: Ref; readonly fact?: string }[];
}
