import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Daemon, freePorts } from '../../cluster/harness/processes';
import type { Loose } from '../../support/bundle';
import { cleanEnv, type Key } from './client';

export const FOLDER = join(__dirname, '../../../constructs/components/pipelines');
export const SECRET = 'mlpipeline-minio-artifact';
export const admin: Key = { accesskey: 'AdministratorAccess1', secretkey: 'AdministratorSecret2' };

/** As in the hook's image, Python then finds no module but its own. */
export const NO_PACKAGES = '-S';

export const hookEnv = {
  ...cleanEnv,
  PYTHONPATH: join(FOLDER, '../../patterns/python'),
  CONTROLLER_HOST: '127.0.0.1',
  AWS_ACCESS_KEY_ID: admin.accesskey,
  AWS_SECRET_ACCESS_KEY: admin.secretkey,
};

const KINDS: Record<string, string> = { secrets: 'Secret', rolebindings: 'RoleBinding' };

interface Surroundings {
  /** The Namespace's. */
  readonly metadata?: object;
  /** The cluster's objects that Metacontroller did not make. */
  readonly others?: Loose[];
}

/** By kind and name, as Metacontroller sends objects. Each of `kinds` is there even if it has none. */
function grouped(kinds: string[], objects: Loose[]): Loose {
  const groups: Loose = Object.fromEntries(kinds.map((kind) => [kind, {}]));
  for (const object of objects) {
    const { namespace, name } = object.metadata;
    (groups[`${object.kind}.${object.apiVersion}`] ??= {})[`${namespace}/${name}`] = object;
  }
  return groups;
}

/** The profile hook, as a process on loopback. */
export class Hook {
  private static readonly started: Hook[] = [];

  private constructor(
    readonly daemon: Daemon,
    private readonly url: string,
    private readonly folder: string,
    private readonly customizes: boolean,
  ) {}

  /** `released` is the folder of an earlier release's code, which asks for no related objects. */
  static async start(settings: Record<string, string>, released?: string): Promise<Hook> {
    const code = released ?? join(FOLDER, 'profile-hook');
    const [port] = await freePorts(1);
    const folder = mkdtempSync(join(tmpdir(), 'hook-'));
    const env = { ...hookEnv, CONTROLLER_PORT: `${port}`, ...settings };
    const args = [...(released ? [] : [NO_PACKAGES]), join(code, 'sync.py')];
    const daemon = new Daemon('python3', args, join(folder, 'log'), env).start();
    const hook = new Hook(daemon, `http://127.0.0.1:${port}`, folder, !released);
    Hook.started.push(hook);
    await daemon.until(() => hook.post('', '/'));
    return hook;
  }

  static async stopAll(): Promise<void> {
    for (const { daemon, folder } of Hook.started.splice(0)) {
      await daemon.stop();
      rmSync(folder, { recursive: true });
    }
  }

  async post(body: string, path = '/sync'): Promise<{ code: number; body: Loose }> {
    const reply = await fetch(this.url + path, { method: 'POST', body });
    return { code: reply.status, body: await reply.json() };
  }

  /** Asks about a namespace in which Metacontroller has made `observed`, with the objects that the hook wants to see. */
  async ask(name: string, observed: Loose[] = [], { metadata, others = [] }: Surroundings = {}) {
    const labels = { 'pipelines.kubeflow.org/enabled': 'true' };
    const object = { kind: 'Namespace', metadata: { name, labels, ...metadata } };
    const rules: Loose[] = this.customizes
      ? (await this.post(JSON.stringify({ parent: object }), '/customize')).body.relatedResources
      : [];
    const isRelated = ({ apiVersion, kind, metadata }: Loose) =>
      rules.some(
        (rule) =>
          rule.apiVersion === apiVersion &&
          KINDS[rule.resource] === kind &&
          rule.namespace === metadata.namespace &&
          (rule.names?.includes(metadata.name) ?? true),
      );
    const kinds = rules.map(({ apiVersion, resource }) => `${KINDS[resource]}.${apiVersion}`);
    const related = grouped(kinds, [...observed, ...others].filter(isRelated));
    const attachments = grouped(['Secret.v1', 'ConfigMap.v1'], observed);
    return this.post(JSON.stringify({ object, attachments, related, finalizing: false }));
  }

  /** The objects of an answer that must succeed. */
  async wanted(...request: Parameters<Hook['ask']>): Promise<Loose[]> {
    const { code, body } = await this.ask(...request);
    if (code !== 200) throw new Error(body.error);
    return body.attachments;
  }
}

export function named(objects: Loose[], name: string, kind?: string): Loose {
  return objects.find((object) => object.metadata.name === name && object.kind === (kind ?? object.kind));
}

export const KEYLESS = ['artifact-repositories', 'kfp-launcher', 'metadata-grpc-configmap'];

export const namesOf = (objects: Loose[]) => objects.map(({ metadata }) => metadata.name).sort();

export const repositoryIn = (objects: Loose[]) =>
  JSON.parse(named(objects, 'artifact-repositories').data['default-namespaced']);
