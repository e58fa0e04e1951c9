import { join } from 'node:path';
import { Agent } from 'undici';
import type { SettingsInput } from '../../../config';
import { Browser } from '../../../verify/browser';
import { logIn } from '../../../verify/login';
import { pipelineSpec } from '../../../verify/pipeline-spec';
import type { Live } from '../../cluster/harness/api';
import type { Result } from '../../cluster/harness/processes';
import { type Key, keyIn } from '../../tools/pipelines/client';
import { ADA, BO } from '../front/site';
import { Caller, type Reply } from '../harness/caller';
import type { Cluster } from '../harness/cluster';
import type { Call } from '../harness/http';
import { SHELL_IMAGE } from '../harness/images';
import { LOGIN } from '../harness/images/front';
import { PROFILES } from '../harness/images/notebooks';
import { PIPELINES, SDK_IMAGE } from '../harness/images/pipelines';
import { programPath } from '../harness/programs';
import { type Fields, framed, METADATA, unframed } from './grpc';

export const programs = [...LOGIN, ...PROFILES, ...PIPELINES, 'poddefaults-webhook', 'notebook-controller'];

export const settings: SettingsInput = {
  platform: 'civo',
  preset: 'pipelines',
  size: 'small',
  components: { notebooks: true },
  ingress: { hostname: 'ml.example.com' },
  auth: { users: [ADA, BO].map(({ user }) => ({ email: user })) },
  profiles: [ADA, BO].map(({ user, namespace }) => ({ name: namespace, owner: user })),
};

export const API = '/pipeline/apis/v2beta1';
export const STORE = 'http://seaweedfs.kubeflow:9000/mlpipeline';
export const SUBMIT = join(__dirname, 'submit.py');

/** For a test that waits for a run. */
export const RUN_TIMEOUT = 600_000;

export interface Tenant {
  readonly user: string;
  readonly namespace: string;
}

export interface Run {
  readonly id: string;
  readonly experiment: string;
  readonly state: string;
}

export const post = (content: object): Call => ({ method: 'POST', body: JSON.stringify(content) });

/** A pipeline's file, as a form sends it. */
export const upload: Call = {
  method: 'POST',
  headers: { 'content-type': 'multipart/form-data; boundary=end' },
  body: [
    ...['--end', 'Content-Disposition: form-data; name="uploadfile"; filename="pipeline.yaml"', ''],
    ...[JSON.stringify(pipelineSpec(SHELL_IMAGE)), '--end--', ''],
  ].join('\r\n'),
};

/** As the UI's pages ask for an object of the store. */
export const artifactPath = (key: string, namespace: string) =>
  `/pipeline/artifacts/get?${new URLSearchParams({ source: 'minio', bucket: 'mlpipeline', key, namespace })}`;

/** What `submit.py` printed last. */
export function runIn({ status, stdout, output }: Result): Run {
  if (status !== 0) throw new Error(output);
  return JSON.parse(stdout.trim().split('\n').at(-1)!);
}

/** Pipelines as its users meet it. */
export class Site {
  /** Ada's first run, on which the later stories build. */
  first!: Run;
  private readonly sessions = new Map<string, string>();

  /** `passwords` has those that the installer does not print. */
  constructor(
    readonly cluster: Cluster,
    private readonly passwords: Record<string, string> = {},
  ) {}

  /** The cookies of that user's login. */
  async sessionOf({ user }: Tenant): Promise<string> {
    if (!this.sessions.has(user)) {
      const { address } = this.cluster;
      const browser = new Browser(address, { dispatcher: new Agent({ connect: { rejectUnauthorized: false } }) });
      await logIn(browser, { user, password: this.passwords[user] ?? (await this.cluster.password(user)) });
      this.sessions.set(user, await browser.cookies.getCookieString(address));
    }
    return this.sessions.get(user)!;
  }

  /** A request from outside, through the gateway. */
  async ask(tenant: Tenant, path: string, call: Call = {}): Promise<Reply> {
    const headers = { cookie: await this.sessionOf(tenant), ...call.headers };
    return Caller.outside(this.cluster).call(this.cluster.address + path, { ...call, headers });
  }

  /** The answer to a request that must succeed. */
  async json(tenant: Tenant, path: string, call?: Call): Promise<Live> {
    const { status, body } = await this.ask(tenant, path, call);
    if (status !== 200) throw new Error(`${path} gave ${status}: ${body}`);
    return JSON.parse(body);
  }

  /** The answer of ML Metadata to a call that must succeed, as the UI's pages make it. */
  async metadata(tenant: Tenant, method: string, request: Fields = []): Promise<Buffer> {
    const headers = { 'content-type': 'application/grpc-web-text', accept: 'application/grpc-web-text' };
    const call = { method: 'POST', headers, body: framed(request).toString('base64') };
    const { status, body } = await this.ask(tenant, `/${METADATA}/${method}`, call);
    // The message and the trailers are encoded one by one.
    const bytes = Buffer.concat(body.split(/(?<==)(?!=)/).map((part) => Buffer.from(part, 'base64')));
    if (!bytes.includes('grpc-status:0')) throw new Error(`${method} gave ${status}: ${bytes}`);
    return unframed(bytes);
  }

  /** All the artifacts that ML Metadata lists for that user. */
  async lineage(tenant: Tenant): Promise<string> {
    return (await this.metadata(tenant, 'GetArtifacts')).toString();
  }

  /** Runs the SDK outside, with a login's cookies. */
  async submit(tenant: Tenant, word: string, ...cached: ['cached'] | []): Promise<Run> {
    const host = `${this.cluster.address}/pipeline`;
    const client = { host, cookies: await this.sessionOf(tenant), namespace: tenant.namespace, verify_ssl: false };
    const argv = [programPath('kfp-python'), SUBMIT, SDK_IMAGE, word, JSON.stringify(client), ...cached];
    return runIn(await this.cluster.runOutside(argv, { env: { HOME: this.cluster.plane.folder } }));
  }

  async keyOf(namespace: string): Promise<Key> {
    const path = `/api/v1/namespaces/${namespace}/secrets/mlpipeline-minio-artifact`;
    return keyIn(await this.cluster.until(`the key of ${namespace}`, () => this.cluster.api.get(path)));
  }

  /** The name in the store of what the second step of that run wrote. */
  async resultOf({ id }: Run): Promise<string> {
    return (await this.stored()).find((key) => key.includes(id) && key.endsWith('/loud'))!;
  }

  /** As the UI's pages ask for the log of a run's second step. */
  async logPath({ id }: Run, podnamespace: string): Promise<string> {
    const selector = new URLSearchParams({ labelSelector: `pipeline/runid=${id}` });
    const path = `/apis/argoproj.io/v1alpha1/namespaces/${podnamespace}/workflows?${selector}`;
    const [{ metadata }] = await this.cluster.api.list(path);
    const pods = await this.cluster.api.list(`/api/v1/namespaces/${podnamespace}/pods?${selector}`);
    const step = pods.find((pod) =>
      /shout.*executor/.test(pod.metadata.annotations['workflows.argoproj.io/node-name']),
    );
    const createdat = metadata.creationTimestamp.split('T')[0];
    return `/pipeline/k8s/pod/logs?${new URLSearchParams({ podname: step.metadata.name, podnamespace, createdat })}`;
  }

  /** The names of all objects in the built-in store, as its administrator sees them. */
  async stored(): Promise<string[]> {
    const store = await this.cluster.container('kubeflow/seaweedfs');
    const { stdout } = await store.exec(signed(await this.keyOf('kubeflow'), STORE));
    return [...stdout.matchAll(/<Key>(.*?)<\/Key>/g)].map(([, key]) => key!);
  }
}

/** A curl command that signs its request to the store, and ends its output with the status. */
export function signed({ accesskey, secretkey }: Key, url: string, ...options: string[]): string[] {
  return [
    ...['curl', '--silent', '--aws-sigv4', 'aws:amz:us-east-1:s3', '--user', `${accesskey}:${secretkey}`],
    ...['--header', 'x-amz-content-sha256: UNSIGNED-PAYLOAD', '--write-out', ' %{http_code}', ...options, url],
  ];
}
