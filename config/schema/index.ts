/** The settings, declared once. The types, the JSON Schema for editors and docs/reference/settings.md come from here. */
import { z } from 'zod';
import { byComponent, COMPONENT_FACTS } from '../components';
import { PRESET_NAMES } from '../presets';
import * as value from '../values';
import { auth } from './auth';
import { backup, database, objectStore, storage } from './data';
import { derived, map } from './forms';
import { ingress, istio } from './ingress';
import { monitoring } from './monitoring';
import { notebooks } from './notebooks';
import { proxy, trustedCa } from './outbound';
import { patch } from './patches';
import { profile, queues, teams } from './profiles';
import { images, scheduling, size, workload } from './workloads';

const platform = z.enum(['generic', 'civo', 'k3s', 'kind', 'aks', 'eks', 'gke']);

const components = map(
  byComponent((name) => z.boolean().optional().meta(derived(COMPONENT_FACTS[name].summary, 'as in `preset`'))),
);

const existing = map({
  certManager: z.boolean().default(false).describe("Use the cluster's own cert-manager."),
  istio: z.boolean().default(false).describe("Use the cluster's own Istio."),
});

const gitops = map({
  tool: z.enum(['argocd', 'flux']).describe('The tool to write `gitops/` for.'),
  repository: value.gitRepository.describe('The repository that holds the bundle.'),
  revision: value.line.default('main').describe('The revision to follow.'),
  path: value.repositoryFolder.default('dist').describe("The bundle's folder in it."),
  namespace: value.label.optional().describe("For the tool's own objects. Without it, `argocd` or `flux-system`."),
  project: value.objectName.optional().describe("Argo CD's project. Without it, `default`."),
  destination: value.line.optional().describe("The cluster's URL or name in Argo CD. Without it, Argo CD's own."),
  automatic: z.boolean().default(true).describe('Argo CD syncs each commit by itself, and undoes drift.'),
  assumeYes: z.boolean().default(false).describe('The preflight goes on where `install.sh` would need `--yes`.'),
});

export const settingsSchema = map({
  name: value.label.default('kubeflow').describe("The instance label, and the name of the installer's inventory."),
  platform: platform.default('generic').describe('The kind of cluster.'),
  kubernetesVersion: value.kubernetesVersion
    .default('1.30')
    .describe('The oldest version to install on, 1.30 or newer.'),
  clusterDomain: value.hostname.default('cluster.local').describe("The cluster's DNS domain."),
  preset: z.enum(PRESET_NAMES).default('full').describe('What to install. `components` changes it further.'),
  size: size.default('standard').describe('How many pods the workloads have, and what they request.'),
  components: components
    .prefault({})
    .describe(
      'Changes to the preset. `true` also brings what a component needs; `false` means absent, so nothing may need it.',
    ),
  existing: existing.prefault({}).describe('What the cluster already has: not installed, but there to be used.'),
  istio: istio.prefault({}).describe('How pods join the mesh.'),
  ingress: ingress.prefault({}).describe('How users reach the gateway.'),
  auth: auth.prefault({}).describe('Who can log in.'),
  teams: teams
    .default({})
    .describe('Lists of users by name, to make contributors of. Removing a member removes the access.'),
  profiles: z
    .array(profile)
    .optional()
    .meta(
      derived(
        "Users' namespaces. Removing a profile from this list never deletes its namespace.",
        'one for each of `auth.users`, named like kubeflow-user-example-com',
      ),
    ),
  queues: queues
    .optional()
    .describe("Kinds of nodes that [profiles share](../profiles.md#shared-gpus), by the cluster's own Kueue."),
  notebooks: notebooks.prefault({}).describe('The form for a new notebook, and idle notebooks.'),
  modelRegistry: map({
    writers: z
      .array(value.identity)
      .optional()
      .meta(
        derived(
          'Who may change it: users, and `system:serviceaccount:NAMESPACE:NAME` for the pods of an account that have a sidecar.',
          'nobody where several people log in, else everybody',
        ),
      ),
  })
    .prefault({})
    .describe('The registry that all profiles read.'),
  storage: storage.prefault({}).describe('The volumes that the bundle claims.'),
  database: database.optional().describe('Your own MySQL for Pipelines and Katib, in place of the built-in servers.'),
  objectStore: objectStore.optional().describe('Your own S3 store for Pipelines, in place of the built-in server.'),
  backup: backup
    .optional()
    .describe('[Copies](../backup.md) the databases, the artifacts and what users made to an S3 store.'),
  proxy: proxy.optional().describe('The proxy through which pods reach servers outside the cluster.'),
  trustedCa: trustedCa.optional().describe('Your own certificate authorities, to trust besides the public ones.'),
  images: images.prefault({}).describe('Where images come from.'),
  scheduling: scheduling.prefault({}).describe('Where all workloads but DaemonSets run.'),
  workloads: z
    .record(value.line, workload)
    .default({})
    .describe('Changes to single Deployments, StatefulSets and DaemonSets, by name or as `NAMESPACE/NAME`.'),
  monitoring: monitoring
    .optional()
    .describe("Lets the Prometheus operator's Prometheus collect the programs' metrics."),
  patches: z.array(patch).default([]).describe('Changes for which there is no setting.'),
  include: z
    .array(value.path)
    .default([])
    .describe('Files and folders of your own manifests, to check, order and add to the bundle.'),
  crds: map({ from: value.path.describe("A file or folder with upstream's CRDs.") })
    .optional()
    .describe("Use upstream's full CRD schemas."),
  applications: z
    .boolean()
    .default(false)
    .describe('Add an Application resource for Kubeflow and one for each component.'),
  gitops: gitops.optional().describe('Output for Argo CD or Flux.'),
});

export type DeepReadonly<T> = T extends readonly (infer Item)[]
  ? readonly DeepReadonly<Item>[]
  : { readonly [Key in keyof T]: Key extends 'value' ? T[Key] : DeepReadonly<T[Key]> };

export type PlatformName = z.output<typeof platform>;

/** Settings as a user writes them. */
export type SettingsInput = DeepReadonly<z.input<typeof settingsSchema>>;

/** With the fixed defaults, but not yet those that depend on other settings. */
export type ParsedSettings = z.output<typeof settingsSchema>;
