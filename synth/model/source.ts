/** The plain data that constructs, or any YAML, hand to synthesis. Constructs import nothing else from `synth/`. */

import type { JsonObject } from '../../input/json';
import type { Credential } from './credentials';
import type { Image } from './images';
import type { Labels, LateFile, Origin, Ref, SourceObject } from './objects';
import type { External, Requirement } from './requirements';
import type { Upstream } from './upstream';

export type { Json, JsonObject } from '../../input/json';
export * from './credentials';
export * from './images';
export * from './marks';
export type * from './objects';
export type * from './requirements';
export type * from './upstream';

/** An edge that cannot be seen in the objects: `object` is applied once `needs` is ready. */
export interface Need {
  readonly object: Ref;
  readonly needs: Ref;
}

export interface Address {
  /** The Service, the Ingress, or the user's Gateway. */
  readonly service: Ref;
  /** `Forwarded`: the user's own load balancer has the address, and leads to the Service. */
  readonly type: 'LoadBalancer' | 'NodePort' | 'ClusterIP' | 'Ingress' | 'Gateway' | 'Forwarded';
  readonly scheme: 'http' | 'https';
  readonly hostname?: string;
  /** Every name below it must lead where `hostname` does. */
  readonly profileDomain?: string;
  /** @default the scheme's, or whichever node port the Service gets */
  readonly port?: number;
}

export interface Login {
  readonly user: string;
  readonly secret: Ref;
  readonly key: string;
}

/** What the installer's closing message tells. */
export interface Summary {
  readonly address?: Address;
  readonly logins: readonly Login[];
}

export interface Patch {
  readonly target: { readonly kind: string; readonly name?: string; readonly namespace?: string };
  /** JSON Patch operations. */
  readonly patch: readonly JsonObject[];
  readonly origin: Origin;
}

/** Tells the user of a setting that is valid, and may not do what they expect. */
export interface Note {
  readonly origin: Origin;
  readonly message: string;
}

export interface GitOps {
  readonly tool: 'argocd' | 'flux';
  readonly repository: string;
  readonly revision: string;
  readonly path: string;
  /** Where the tool's own objects go. */
  readonly namespace?: string;
  readonly project?: string;
  /** A cluster's URL or name in Argo CD. */
  readonly destination?: string;
  readonly automatic?: boolean;
  readonly assumeYes?: boolean;
  /** For the Jobs that run the installer's steps. */
  readonly image: string;
}

/** What applies to the bundle as a whole. */
export interface Options {
  /** The instance label and the inventory's name. */
  readonly name: string;
  /** What the inventory says is installed, as `Kubeflow 26.03`. */
  readonly release?: string;
  /** The oldest version to install on, as `1.30`. */
  readonly kubernetesVersion: string;
  readonly nodeSelector?: Labels;
  readonly tolerations?: readonly JsonObject[];
  readonly pullSecrets?: readonly string[];
  readonly mirror?: string;
  /** The repositories that the constructs were told to replace. */
  readonly overrides?: readonly { readonly repository: string; readonly origin: Origin }[];
  /** Put on every webhook configuration. */
  readonly webhookAnnotations?: Labels;
  readonly patches?: readonly Patch[];
  /** Absolute paths of the user's own manifests. */
  readonly include?: readonly string[];
  /** The absolute path of manifests whose CRD schemas replace ours. */
  readonly crdsFrom?: string;
  readonly applications?: boolean;
  readonly gitops?: GitOps;
  readonly upstream?: Upstream;
}

/** A file of the bundle; the path is relative to its folder. */
export interface BundleFile {
  readonly path: string;
  readonly content: string | Uint8Array;
  readonly executable?: boolean;
}

export interface Source {
  readonly options: Options;
  readonly objects: readonly SourceObject[];
  readonly needs: readonly Need[];
  readonly credentials: readonly Credential[];
  readonly externals: readonly External[];
  readonly images: readonly Image[];
  readonly requirements: readonly Requirement[];
  readonly summary: Summary;
  /** Files to pass through, such as a marketplace listing. */
  readonly files: readonly BundleFile[];
  /** ConfigMaps that their reader runs as Go templates. What a patch writes inside them stays text. */
  readonly templates?: readonly Ref[];
  readonly notes?: readonly Note[];
}

/**
 * What a construct adds to the `Source` besides its objects, as construct metadata of the type `DECLARATION`.
 * `component`, `lateFile` and `leftAlone` hold for everything below that construct.
 */
export type Declaration =
  | { readonly options: Options }
  | { readonly component: string }
  | { readonly lateFile: LateFile }
  | { readonly leftAlone: true }
  | { readonly credential: Omit<Credential, 'component'> }
  | { readonly external: External }
  | { readonly image: Image }
  | { readonly requirement: Requirement }
  | { readonly address: Address }
  | { readonly login: Login }
  | { readonly file: BundleFile }
  | { readonly template: Ref }
  | { readonly note: Note };

export const DECLARATION = 'kubeflow-cdk8s/declaration';
