import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Hook } from './hook';

export const GET_POLICY = 'GET /mlpipeline?policy=';
export const PUT_POLICY = 'PUT /mlpipeline?policy=';

/** A store that records its calls, by IAM action or by method and path, and fails those named in `failing`. Each test finds it empty. */
export class RecordingStore {
  url!: string;
  calls!: { name: string; body: string }[];
  failing!: string[];
  errorCode!: string;
  lifecycle!: string[];
  userPolicy!: string;
  bucketPolicy!: string;
  keys!: string[];
  private serial!: number;

  constructor() {
    const server = createServer((request, reply) => this.answer(request, reply));
    beforeAll(async () => {
      await once(server.listen(0, '127.0.0.1'), 'listening');
      this.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    });
    beforeEach(() => {
      Object.assign(this, { calls: [], failing: [], errorCode: 'Broken', lifecycle: [], keys: [], serial: 0 });
      this.userPolicy = this.bucketPolicy = '{"Statement": []}';
    });
    afterAll(async () => {
      await Hook.stopAll();
      server.close();
    });
  }

  /** Starts a hook that takes this for the built-in store. */
  builtIn(env = {}): Promise<Hook> {
    return Hook.start({ AWS_ENDPOINT_URL: this.url, S3_ENDPOINT_URL: this.url, ...env });
  }

  callNames(): string[] {
    return this.calls.map(({ name }) => name);
  }

  private async answer(request: IncomingMessage, reply: ServerResponse): Promise<void> {
    const body = await text(request);
    const form = new URLSearchParams(body);
    const name = form.get('Action') ?? `${request.method} ${request.url}`;
    this.calls.push({ name, body });
    if (this.failing.includes(name)) {
      reply.writeHead(500).end(`<Response><Error><Code>${this.errorCode}</Code></Error></Response>`);
      return;
    }
    if (name === 'PutUserPolicy') this.userPolicy = form.get('PolicyDocument')!;
    if (name === PUT_POLICY) this.bucketPolicy = body;
    if (name === 'CreateAccessKey') this.keys.push(`KEY${++this.serial}`);
    if (name === 'DeleteAccessKey') this.keys = this.keys.filter((key) => key !== form.get('AccessKeyId'));
    const ids = this.keys.map((key) => `<AccessKeyId>${key}</AccessKeyId>`);
    const result = (content: string) => `<Response><${name}Result>${content}</${name}Result></Response>`;
    const answers: Record<string, string> = {
      CreateAccessKey: result(`<AccessKey>${ids.at(-1)}<SecretAccessKey>NEWSECRET</SecretAccessKey></AccessKey>`),
      ListAccessKeys: result(
        `<AccessKeyMetadata>${ids.map((id) => `<member>${id}</member>`).join('')}</AccessKeyMetadata>`,
      ),
      DeleteAccessKey: result(''),
      PutUserPolicy: result(''),
      GetUserPolicy: result(`<PolicyDocument>${this.userPolicy}</PolicyDocument>`),
      [GET_POLICY]: this.bucketPolicy,
      'GET /mlpipeline?lifecycle=': `<LifecycleConfiguration>${this.lifecycle.map((id) => `<Rule><ID>${id}</ID><Status>Enabled</Status></Rule>`).join('')}</LifecycleConfiguration>`,
    };
    reply.end(answers[name]);
  }
}
