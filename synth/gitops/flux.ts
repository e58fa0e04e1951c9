/**
 * A chain of Kustomizations: the preflight, which also applies the others; one for each stage to wait for; and one for the whole.
 * Only the last prunes the bundle, so an object that moves to a later stage is never absent.
 */
import { posix } from 'node:path';
import { CRD, groupKindOf, NAMESPACE } from '../kubernetes/group-kind';
import { groupBy, uniqueBy } from '../model/lists';
import { type BundleFile, type GitOps, INSTANCE_LABEL, type JsonObject, type Manifest } from '../model/source';
import { lastAwaitedStage, REMADE_BY_FLUX, STAGE_OF_CREDENTIALS } from '../output/gitops';
import { kustomization } from '../output/kustomization';
import { withFields } from '../passes/edit';
import { stageName } from '../plan';
import type { Plan, PlannedFile } from '../plan/types';
import { type Job, type Jobs, yamlFile } from './jobs';
import { HOME } from './rights';

/** Kinds whose health Flux knows, and which a stage is not done without. */
const CHECKED = new Set([NAMESPACE, CRD, 'apps/Deployment', 'apps/StatefulSet', 'apps/DaemonSet']);

/** Of a failed health check, Flux prints only the error of its expression. Looking up a missing key makes that the text. */
const SHOW_REFUSAL = { apiVersion: 'v1', kind: 'ConfigMap', current: "!has(data.refusal) || {'': true}[data.refusal]" };

/** Every stage that a bundle of 0.2.0 could have. Each had a Kustomization, which deletes the stage when it goes. */
const STAGES_OF_0_2 = [...Array.from({ length: 20 }, (_, index) => 5 * index), 98, 99];

const SSA = 'kustomize.toolkit.fluxcd.io/ssa';

interface Link {
  /** In `gitops/flux/`. */
  readonly folder: string;
  /** From the bundle's top. */
  readonly files: readonly string[];
  readonly spec: JsonObject;
}

export function fluxFiles(name: string, gitops: GitOps, plan: Plan, jobs: Jobs): BundleFile[] {
  const metadata = (own: string): JsonObject => ({
    name: own,
    namespace: gitops.namespace ?? 'flux-system',
    labels: { [INSTANCE_LABEL]: name },
  });
  const nameOf = ({ folder }: Link): string => `${name}-${folder}`;
  const objectOf = (link: Link, previous?: Link, own = nameOf(link)): JsonObject => ({
    apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
    kind: 'Kustomization',
    metadata: metadata(own),
    spec: {
      sourceRef: { kind: 'GitRepository', name },
      path: `./${posix.join(gitops.path, 'gitops/flux', link.folder)}`,
      dependsOn: previous && [{ name: nameOf(previous) }],
      prune: true,
      deletionPolicy: 'Orphan',
      interval: '10m',
      retryInterval: '10s',
      timeout: '15m',
      ...link.spec,
    },
  });

  const refusal: Manifest = {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: `${name}-refusal`, namespace: HOME, labels: jobs.preflight.objects[0]?.metadata.labels },
    data: { about: 'While the preflight refuses, the key refusal says why.' },
  };
  const first: Link = {
    folder: 'preflight',
    files: ['gitops/preflight.yaml', 'gitops/stages.yaml'],
    spec: {
      healthChecks: [jobOf(jobs.preflight), refusal].map(healthCheck),
      healthCheckExprs: [SHOW_REFUSAL],
      // The refusal shows when the time is up, and until the next try.
      timeout: '1m',
      retryInterval: '1m',
    },
  };
  const last: Link = {
    folder: 'all',
    files: [...plan.files.map(pathOf), ...(jobs.credentials ? ['gitops/credentials.yaml'] : []), 'gitops/finish.yaml'],
    spec: { healthChecks: [healthCheck(jobOf(jobs.finish))] },
  };
  const chain = [first, ...stageLinks(name, plan, jobs), last];
  // A parent would prune those of 0.2.0 if flux.yaml lacked them. They apply nothing, once the last link has put its
  // label on the bundle, and so prune just what only 0.2.0 had. The first two stages held the namespaces and CRDs.
  const spared = sparedFiles(plan);
  const idle: Link = { folder: 'retired', files: spared.map(({ path }) => path), spec: {} };
  const retired = STAGES_OF_0_2.map((stage) =>
    objectOf({ ...idle, spec: { prune: stage > 5 } }, last, `${name}-${stageName(stage)}`),
  );
  const fileOf = (step: string, job?: Job, ...more: Manifest[]): BundleFile[] =>
    job ? [yamlFile(`gitops/${step}.yaml`, [...job.objects, ...more, jobOf(job)])] : [];
  return [
    yamlFile('gitops/flux.yaml', [repository(metadata(name), gitops), objectOf(first), ...retired]),
    { path: 'gitops/kustomization.yaml', content: kustomization(['flux.yaml']) },
    yamlFile(
      'gitops/stages.yaml',
      chain.slice(1).map((link, index) => objectOf(link, chain[index])),
    ),
    ...spared,
    ...fileOf('preflight', jobs.preflight, refusal),
    ...fileOf('credentials', jobs.credentials),
    ...fileOf('finish', jobs.finish),
    ...[...chain, idle].map(({ folder, files }) => ({
      path: `gitops/flux/${folder}/kustomization.yaml`,
      content: kustomization(files.map((file) => `../../../${file}`)),
    })),
  ];
}

/** Flux applies namespaces and CRDs ahead of the rest by itself, so those share a link with the credentials. */
function stageLinks(name: string, plan: Plan, { credentials }: Jobs): Link[] {
  const byStage = groupBy(plan.files, ({ stage }) => Math.max(stage, STAGE_OF_CREDENTIALS));
  if (credentials && !byStage.has(STAGE_OF_CREDENTIALS)) byStage.set(STAGE_OF_CREDENTIALS, []);
  const last = lastAwaitedStage(plan);
  return [...byStage]
    .filter(([stage]) => stage <= last)
    .sort(([a], [b]) => a - b)
    .map(([stage, files]) => {
      const jobs = credentials && stage === STAGE_OF_CREDENTIALS ? [jobOf(credentials)] : [];
      const healthChecks = [...healthChecksOf(files, plan), ...jobs.map(healthCheck)];
      return {
        folder: `stage-${stageName(stage)}`,
        files: [...files.map(pathOf), ...jobs.map(() => 'gitops/credentials.yaml')],
        spec: {
          ...(healthChecks.length > 0 ? { healthChecks } : { wait: !files.some(holdsClaim) }),
          prune: false,
          // By this label the last link knows what it may prune, and two values would be drift.
          commonMetadata: { labels: { 'kustomize.toolkit.fluxcd.io/name': `${name}-all` } },
        },
      };
    });
}

/** An object that Flux only ever creates keeps the label of 0.2.0. To be listed, even as one to ignore, spares it. */
function sparedFiles({ files }: Plan): BundleFile[] {
  const stubs = files
    .flatMap(({ objects }) => objects.map(({ manifest }) => manifest))
    .filter(({ metadata }) => (metadata.annotations?.[SSA] ?? metadata.labels?.[SSA])?.toLowerCase() === 'ifnotpresent')
    .map(({ apiVersion, kind, metadata: { name, namespace } }) => ({
      apiVersion,
      kind,
      metadata: { name, namespace, annotations: { [SSA]: 'Ignore' } },
    }));
  return stubs.length > 0 ? [yamlFile('gitops/spared.yaml', stubs)] : [];
}

function pathOf({ name }: PlannedFile): string {
  return `manifests/${name}`;
}

/** A claim may stay pending until a later stage runs a pod that mounts it. */
function holdsClaim({ objects }: PlannedFile): boolean {
  return objects.some(({ manifest }) => manifest.kind === 'PersistentVolumeClaim');
}

/** The stage's own Namespaces, CRDs and workloads, and whatever else of it a later stage waits for. */
function healthChecksOf(files: readonly PlannedFile[], plan: Plan): JsonObject[] {
  const names = new Set<string | undefined>(files.map(({ name }) => name));
  const own = files.flatMap(({ objects }) => objects.map(({ manifest }) => manifest));
  const awaited = plan.files
    .flatMap(({ gates }) => gates)
    .filter(({ file }) => names.has(file))
    .flatMap(({ wait }): Manifest[] => {
      if (wait.type === 'namespace') {
        return [{ apiVersion: 'v1', kind: 'Namespace', metadata: { name: wait.namespace } }];
      }
      return wait.type === 'ready' ? [wait.object.manifest] : [];
    });
  const checks = [...own.filter((manifest) => CHECKED.has(groupKindOf(manifest))), ...awaited].map(healthCheck);
  return uniqueBy(checks, (check) => JSON.stringify(check));
}

function healthCheck({ apiVersion, kind, metadata: { name, namespace } }: Manifest): JsonObject {
  return { apiVersion, kind, name, namespace };
}

/** Flux never runs a failed Job again, so the pod restarts until it succeeds. A new bundle makes the Job anew. */
function jobOf({ pod: { metadata, spec } }: Job): Manifest {
  const { name, namespace, labels, annotations } = metadata;
  const template = withFields({ metadata: { labels, annotations }, spec }, ['spec'], { restartPolicy: 'OnFailure' });
  return {
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: { name, namespace, labels, annotations: REMADE_BY_FLUX },
    spec: { backoffLimit: 1_000_000, template },
  };
}

function repository(metadata: JsonObject, { repository, revision }: GitOps): JsonObject {
  return {
    apiVersion: 'source.toolkit.fluxcd.io/v1',
    kind: 'GitRepository',
    metadata,
    // Flux does not take the short form of an SSH address.
    spec: { url: repository.replace(/^([\w.-]+@[\w.-]+):\/?/, 'ssh://$1/'), ref: gitRef(revision), interval: '1m' },
  };
}

/** Flux wants to be told what kind of name the revision is. */
function gitRef(revision: string): JsonObject {
  if (/^[0-9a-f]{40}$/.test(revision)) return { commit: revision };
  if (revision.startsWith('refs/')) return { name: revision };
  return /^v?\d+\.\d+\.\d+/.test(revision) ? { tag: revision } : { branch: revision };
}
