/** The pods that run the steps of `installer/jobs.sh`, and all that they need. */
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { jobScript } from '../installer/scripts';
import type { BundleFile, GitOps, JsonObject, Manifest, Source } from '../model/source';
import { sha256 } from '../output/checksums';
import { GENERATED } from '../output/kustomization';
import { toYaml } from '../output/yaml';
import { CHECKSUM_ANNOTATION } from '../passes/checksums';
import type { Pass } from '../passes/edit';
import { addLabels } from '../passes/labels';
import { addPullSecrets } from '../passes/pull-secrets';
import { schedule } from '../passes/scheduling';
import { disableSubstitution } from '../passes/substitution';
import { credentialRights, HOME, preflightRights } from './rights';

export interface Job {
  /** What must be there before the pod. Later Jobs use those of earlier ones too. */
  readonly objects: readonly Manifest[];
  readonly pod: Manifest;
}

export interface Jobs {
  readonly preflight: Job;
  /** Absent if there is none to make. */
  readonly credentials?: Job;
  readonly finish: Job;
}

/** The tables that only applying needs. */
const UNREAD = /^plan\/(checksums|facts|gates|permissions|probes|stages)$/;

/** A ConfigMap holds 1 MiB. */
const LARGEST_PLAIN_FILE = 500_000;

const PASSES: readonly Pass[] = [schedule, addPullSecrets, addLabels, disableSubstitution];

export function jobsOf(source: Source, gitops: GitOps, installer: readonly BundleFile[]): Jobs {
  const { name } = source.options;
  const library = [jobScript(), ...installer.filter(({ path }) => path.startsWith('installer/'))];
  const tables = installer.filter(({ path }) => path.startsWith('plan/') && !UNREAD.test(path));
  const checksum = sha256(...[...library, ...tables].map(({ content }) => content)).slice(0, 32);
  const job = (step: string, objects: readonly Manifest[]): Job => ({
    objects: objects.map((object) => finished(object, source)),
    pod: finished(pod(name, step, gitops, checksum), source),
  });
  const rights = credentialRights(source);
  return {
    preflight: job('preflight', [
      ...preflightRights(source),
      configMap(`${name}-installer`, library),
      configMap(`${name}-plan`, tables),
    ]),
    credentials: rights.length > 0 ? job('credentials', rights) : undefined,
    finish: job('finish', []),
  };
}

export function yamlFile(path: string, documents: readonly JsonObject[]): BundleFile {
  return { path, content: GENERATED + documents.map(toYaml).join('---\n') };
}

/** With what the settings give every object. */
function finished(manifest: Manifest, source: Source): Manifest {
  const objects = [{ manifest, component: 'installer', origin: { construct: 'gitops' } }];
  return PASSES.reduce<Source>((result, pass) => pass(result), { ...source, objects }).objects[0]?.manifest ?? manifest;
}

function configMap(name: string, files: readonly BundleFile[]): Manifest {
  const large = files.filter(({ content }) => content.length > LARGEST_PLAIN_FILE);
  const plain = files.filter((file) => !large.includes(file));
  const packed = large.map(({ path, content }) => [`${basename(path)}.gz`, gzipSync(content).toString('base64')]);
  return {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name, namespace: HOME },
    data: Object.fromEntries(plain.map(({ path, content }) => [basename(path), String(content)])),
    binaryData: packed.length > 0 ? Object.fromEntries(packed) : undefined,
  };
}

function pod(name: string, step: string, { image, assumeYes }: GitOps, checksum: string): Manifest {
  const folders = ['installer', 'plan'];
  const container = {
    name: step,
    image,
    workingDir: '/bundle',
    command: ['bash', 'installer/run', `--job=${step}`, ...(assumeYes ? ['--yes'] : [])],
    env: [{ name: 'HOME', value: '/tmp' }],
    resources: { requests: { cpu: '100m', memory: '128Mi' }, limits: { memory: '1Gi' } },
    terminationMessagePolicy: 'FallbackToLogsOnError',
    securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] }, readOnlyRootFilesystem: true },
    volumeMounts: [
      ...folders.map((folder) => ({ name: folder, mountPath: `/bundle/${folder}` })),
      { name: 'tmp', mountPath: '/tmp' },
    ],
  };
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {
      name: `${name}-${step}`,
      namespace: HOME,
      labels: { 'sidecar.istio.io/inject': 'false' },
      annotations: { [CHECKSUM_ANNOTATION]: checksum },
    },
    spec: {
      serviceAccountName: `${name}-installer`,
      restartPolicy: 'Never',
      securityContext: { runAsNonRoot: true, runAsUser: 1000, seccompProfile: { type: 'RuntimeDefault' } },
      containers: [container],
      volumes: [
        ...folders.map((folder) => ({ name: folder, configMap: { name: `${name}-${folder}` } })),
        { name: 'tmp', emptyDir: {} },
      ],
    },
  };
}
