import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Loose } from '../support/bundle';

export const ACCOUNT = { user: 'ada@example.com', password: 'p&ss "wörd"+1' };

export const OUTSIDER = { user: 'bo@example.com', password: 'another one' };

export const TOKEN = 'head.claims.signature';

export interface Request {
  readonly method: string;
  readonly url: URL;
  readonly headers: http.IncomingHttpHeaders;
  readonly body: string;
}

export type Reply = [status: number, body?: string | object, headers?: http.OutgoingHttpHeaders];

/** Answers in the mock's place, or leaves the request to it. `usual` has the mock's effects too. */
export type Fault = (request: Request, usual: () => Reply) => Reply | Promise<Reply> | undefined;

export const redirect = (location: string, status = 302): Reply => [status, '', { location }];

export const passwordPage = (form = 'method="post" action="/dex/auth/local/login?back=&amp;state=7"') =>
  `<form ${form}><input name=login><input type='password' name='password'></form>`;

/** The gateway, the login and the applications, as far as `verify` sees them. */
export class MockKubeflow {
  readonly requests: Request[] = [];
  readonly notebooks = new Set(['mine']);
  readonly experiments = new Map([['e0', 'mine']]);
  readonly runs = new Map([['r0', 'e0']]);
  private readonly server: http.Server;

  constructor(
    private readonly fault?: Fault,
    tls?: https.ServerOptions,
  ) {
    const listener: http.RequestListener = async (incoming, response) => {
      const { method = '', headers } = incoming;
      const request = {
        method,
        headers,
        url: new URL(incoming.url!, `http://${headers.host}`),
        body: await text(incoming),
      };
      this.requests.push(request);
      const usual = () => this.gateway(request);
      const [status, body = '', more] = (await this.fault?.(request, usual)) ?? usual();
      response.writeHead(status, more).end(typeof body === 'string' ? body : JSON.stringify(body));
    };
    this.server = tls ? https.createServer(tls, listener) : http.createServer(listener);
  }

  async listen(): Promise<number> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return (this.server.address() as AddressInfo).port;
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  /** What is there besides the user's own. */
  get leftovers(): string[] {
    return [...this.notebooks, ...this.experiments.keys(), ...this.runs.keys()].filter(
      (name) => !/^(mine|.0)$/.test(name),
    );
  }

  private gateway(request: Request): Reply {
    const { url, headers, body } = request;
    switch (url.pathname) {
      case '/oauth2/start':
        return redirect('/dex/auth/local/login');
      case '/dex/auth/local/login': {
        const form = new URLSearchParams(body);
        if (form.get('password') === OUTSIDER.password) return redirect('/oauth2/callback?as=bo', 303);
        const fits = form.get('login') === ACCOUNT.user && form.get('password') === ACCOUNT.password;
        return fits && url.searchParams.has('state') ? redirect('/oauth2/callback', 303) : [200, passwordPage()];
      }
      case '/oauth2/callback':
        return [
          302,
          '',
          { location: '/', 'set-cookie': `session=${url.searchParams.get('as') ?? 'ada'}; Path=/; HttpOnly` },
        ];
    }
    if (headers.cookie?.includes('session=bo') && !headers.origin) {
      if (url.pathname === '/') return [200, '<p>Dashboard'];
      if (url.pathname.endsWith('/env-info'))
        return [200, { user: OUTSIDER.user, namespaces: [{ namespace: 'team-b' }] }];
    }
    if (headers.cookie?.includes('session=ada') || headers.authorization === `Bearer ${TOKEN}`)
      return this.application(request);
    return [403, '<form method="GET" action="/oauth2/start"><input type="hidden" name="rd" value="/"></form>'];
  }

  private application({ method, url: { pathname }, headers, body }: Request): Reply {
    const sent: Loose = body.startsWith('{') && JSON.parse(body);
    const [, path, id = ''] = /^(.*?)(?:\/(verify-\w+|[er]\d))?(?:\/api\/status)?$/.exec(pathname)!;
    if (pathname.startsWith('/ml_metadata')) return [200, body];
    if (method !== 'GET' && path.startsWith('/jupyter/') && headers['x-xsrf-token'] !== 'token') return [403, 'CSRF'];

    switch (`${method} ${path.replace('/apis/v2beta1', '').replace('/api/namespaces/team-a', '')}`) {
      case 'GET /api/workgroup/env-info': {
        const namespaces = [
          { namespace: 'shared', role: 'viewer' },
          { namespace: 'team-a', role: 'owner' },
        ];
        return [200, { user: ACCOUNT.user, namespaces }];
      }
      case 'GET /api/dashboard-links': {
        const menuLinks = [
          { text: 'Notebooks', link: '/jupyter/' },
          { text: 'Pipelines', items: [{ text: 'Runs', link: '/pipeline/#/runs' }] },
          { text: 'Handbook', link: '/handbook/{ns}/' },
          { text: 'Wiki', link: 'https://wiki.example.org/' },
        ];
        return [200, { menuLinks }];
      }
      case 'GET /pipeline/':
      case 'GET /handbook/team-a/':
        return [200, `<p>${path}`];
      case 'GET /jupyter/':
        return [200, '<p>Notebooks', { 'set-cookie': 'XSRF-TOKEN=token; Path=/jupyter' }];
      case 'GET /jupyter/api/config':
        return [200, { config: { image: { value: 'lab:1' }, cpu: { value: '2', readOnly: true }, hideTag: false } }];
      case 'GET /jupyter/notebooks':
        return [
          200,
          { notebooks: [...this.notebooks].map((name) => ({ name, status: { phase: 'ready', message: '' } })) },
        ];
      case 'POST /jupyter/notebooks':
        if ('cpu' in sent || sent.image !== 'lab:1') return [400, 'not the form'];
        this.notebooks.add(sent.name);
        return [200, {}];
      case 'DELETE /jupyter/notebooks':
        return [this.notebooks.delete(id) ? 200 : 404, {}];
      case 'GET /notebook/team-a':
        return this.notebooks.has(id) ? [200, { started: 'today' }] : [404];
      case 'GET /pipeline/experiments':
        return [
          200,
          { experiments: [...this.experiments].map(([id, name]) => ({ experiment_id: id, display_name: name })) },
        ];
      case 'POST /pipeline/experiments':
        this.experiments.set('e1', sent.display_name);
        return [200, { ...sent, experiment_id: 'e1' }];
      case 'DELETE /pipeline/experiments':
        return [this.experiments.delete(id) ? 200 : 404, {}];
      case 'POST /pipeline/runs':
        this.runs.set('r1', sent.experiment_id);
        return [200, { ...sent, run_id: 'r1' }];
      case 'GET /pipeline/runs':
        if (id) return [200, { run_id: id, experiment_id: this.runs.get(id), state: 'SUCCEEDED' }];
        return [200, { runs: [...this.runs].map(([run_id, experiment_id]) => ({ run_id, experiment_id })) }];
      case 'DELETE /pipeline/runs':
        return [this.runs.delete(id) ? 200 : 404, {}];
    }
    return [200, '<p>Dashboard'];
  }
}
