import { CookieJar } from 'tough-cookie';
import { type Dispatcher, request } from 'undici';
import { Failure, NoAnswer } from './failure';
import { describePage, type Form, formsOf, linksOf, type Page, redirectOf } from './page';

export interface BrowserOptions {
  /**
   * Makes the connections, and so decides on names and certificates.
   * @default undici's global one
   */
  readonly dispatcher?: Dispatcher;
  /**
   * The limit of each request, with its whole answer.
   * @default 30
   */
  readonly seconds?: number;
  /**
   * Returns a redirect to another origin instead of following it.
   * @default false
   */
  readonly confined?: boolean;
  /** Sent as a bearer token to the origin, and to no other. */
  readonly token?: string;
}

export interface Call {
  /** @default GET */
  readonly method?: Dispatcher.HttpMethod;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string;
}

const MOST_REDIRECTS = 20;

/** Keeps cookies, follows redirects and sends forms. It runs no scripts. */
export class Browser {
  readonly cookies = new CookieJar();
  readonly origin: string;

  constructor(
    origin: string | URL,
    private readonly options: BrowserOptions = {},
  ) {
    this.origin = new URL(origin).origin;
  }

  /** One request. */
  async send(address: string | URL, { method = 'GET', headers, body }: Call = {}): Promise<Page> {
    const url = new URL(address, this.origin);
    const { dispatcher, seconds = 30, token } = this.options;
    const cookie = await this.cookies.getCookieString(url.href);
    const login = {
      ...(cookie && { cookie }),
      ...(token && url.origin === this.origin && { authorization: `Bearer ${token}` }),
    };
    const signal = AbortSignal.timeout(seconds * 1000);
    try {
      const options = { method, headers: { ...login, ...headers }, body, dispatcher, signal };
      const answer = await request(url, options);
      for (const line of [answer.headers['set-cookie'] ?? []].flat()) {
        await this.cookies.setCookie(line, url.href, { ignoreError: true });
      }
      return { url, status: answer.statusCode, headers: answer.headers, body: await answer.body.text() };
    } catch (error) {
      throw new NoAnswer(url, signal.aborted ? 'ETIMEDOUT' : String(Object(error).code ?? error));
    }
  }

  /** Follows redirects. A call's headers and body never go on to another origin. */
  async open(address: string | URL, call: Call = {}): Promise<Page> {
    let page = await this.send(address, call);
    for (let hops = 0; hops < MOST_REDIRECTS; hops++) {
      const next = redirectOf(page);
      if (!next || (this.options.confined && next.origin !== this.origin)) return page;
      if (next.origin !== page.url.origin) call = {};
      else if (page.status < 307 && call.body !== undefined) call = {};
      page = await this.send(next, call);
    }
    throw new Failure(
      `${page.url.pathname} redirects without end`,
      'A proxy in front ends TLS while the gateway expects it. Set ingress.tls to external.',
    );
  }

  /** Sends a form, or a page's first, with these fields besides its own. */
  async submit(source: Form | Page, fields: Readonly<Record<string, string>> = {}): Promise<Page> {
    const form = 'action' in source ? source : (formsOf(source)[0] ?? lacks(source, 'a form'));
    const body = new URLSearchParams({ ...form.fields, ...fields }).toString();
    if (form.method === 'GET') return this.open(new URL(`?${body}`, form.action));
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    return this.open(form.action, { method: 'POST', headers, body });
  }

  /** Follows the link whose address has this part. */
  async follow(page: Page, part: string): Promise<Page> {
    return this.open(linksOf(page).find(({ href }) => href.includes(part)) ?? lacks(page, `a link to ${part}`));
  }
}

function lacks(page: Page, what: string): never {
  throw new Failure(describePage(page), `The page should have ${what}.`);
}
