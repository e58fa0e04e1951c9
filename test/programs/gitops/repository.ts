import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { start } from '../../cluster/harness/processes';

/** The stories have a network of their own, so the port is free. A released bundle names it. */
export const REPOSITORY = 'http://127.0.0.1:8418/ml.git';

/** A Git repository, served by `git http-backend`. */
export class Repository {
  private readonly folder: string;
  private readonly server;

  constructor(root: string) {
    this.folder = join(root, 'ml.git');
    mkdirSync(this.folder);
    this.server = createServer(async (request, response) => {
      const { pathname, search } = new URL(request.url!, REPOSITORY);
      const env = {
        PATH: process.env.PATH,
        GIT_PROJECT_ROOT: root,
        GIT_HTTP_EXPORT_ALL: 'yes',
        REQUEST_METHOD: request.method,
        PATH_INFO: pathname,
        QUERY_STRING: search.slice(1),
        CONTENT_TYPE: request.headers['content-type'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      };
      const backend = spawn('git', ['http-backend'], { env });
      request.pipe(backend.stdin.on('error', () => undefined));
      const answer = await buffer(backend.stdout);
      const end = answer.indexOf('\r\n\r\n');
      const lines = String(answer.subarray(0, end)).split('\r\n');
      const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
      response.writeHead(parseInt(Status), headers).end(answer.subarray(end + 4));
    });
  }

  async start(): Promise<void> {
    await this.git('init', '--initial-branch=main');
    await once(this.server.listen(Number(new URL(REPOSITORY).port), '127.0.0.1'), 'listening');
  }

  /** Makes the folder the repository's `dist`, and resolves to the commit's hash. */
  async commit(bundle: string): Promise<string> {
    rmSync(join(this.folder, 'dist'), { recursive: true, force: true });
    cpSync(bundle, join(this.folder, 'dist'), { recursive: true });
    await this.git('add', '--all');
    await this.git('-c', 'user.name=Ops', '-c', 'user.email=ops@example.com', 'commit', '--allow-empty', '-m', 'Next');
    return this.git('rev-parse', 'HEAD');
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  private async git(...args: string[]): Promise<string> {
    const { status, stdout, output } = await start('git', args, { cwd: this.folder, env: { PATH: process.env.PATH } })
      .result;
    if (status !== 0) throw new Error(`git ${args.join(' ')} failed:\n${output}`);
    return stdout.trim();
  }
}
