/** The way from oauth2-proxy's page, through Dex's, back to Kubeflow. */
import type { Browser } from './browser';
import { Failure } from './failure';
import { describePage, type Form, formsOf, linksOf, type Page, redirectOf } from './page';

export interface Account {
  readonly user: string;
  readonly password: string;
}

/** Of a ServiceAccount, or of another client of Dex. */
export interface Token {
  readonly token: string;
}

export function isLoginPage({ pathname }: URL): boolean {
  return /^\/(dex|oauth2)\//.test(pathname);
}

function turnsAway(page: Page): boolean {
  return isLoginPage(page.url) || redirectOf(page) !== undefined || [401, 403].includes(page.status);
}

function passwordForm(page: Page): Form | undefined {
  return formsOf(page).find(({ fields }) => 'login' in fields && 'password' in fields);
}

function whyStopped(page: Page): string {
  const { url, status, body } = page;
  const elsewhere = redirectOf(page)?.origin;
  if (elsewhere) {
    return `The login goes on at ${elsewhere}, which gets no password from here. If that is Kubeflow's own address, give it as --url. If it is your provider, use one of auth.users, or KUBEFLOW_TOKEN.`;
  }
  if (/jw(t|ks)/i.test(body)) return "The gateway lacks Dex's keys. Try again in a minute, then read istiod's log.";
  if (url.pathname.startsWith('/dex/')) return 'Dex is down, or refuses the request: kubectl -n auth logs deploy/dex';
  if (url.pathname.startsWith('/oauth2/')) {
    return 'oauth2-proxy is down, or refuses this user or address: kubectl -n oauth2-proxy logs deploy/oauth2-proxy';
  }
  if (status === 403 && body === '') return 'The gateway cannot reach oauth2-proxy: kubectl -n oauth2-proxy get pods';
  return "The gateway offers no login: its AuthorizationPolicies in istio-system are missing, or this is not Kubeflow's address. install.sh restores them.";
}

function stopped(page: Page): Failure {
  return new Failure(describePage(page), whyStopped(page));
}

/** Dex's page, or those of its connectors where it offers a choice, with its own users first. */
async function* loginPages(browser: Browser): AsyncIterable<Page> {
  const front = await browser.open('/');
  const button = formsOf(front).find(({ action }) => action.origin === browser.origin && isLoginPage(action));
  const page = button && !passwordForm(front) ? await browser.submit(button) : front;
  const isLocal = ({ pathname }: URL): number => Number(pathname === '/dex/auth/local');
  const connectors = linksOf(page)
    .filter(({ origin, pathname }) => origin === browser.origin && pathname.startsWith('/dex/auth/'))
    .sort((a, b) => isLocal(b) - isLocal(a));
  if (passwordForm(page) || connectors.length === 0) yield page;
  else for (const connector of connectors) yield await browser.open(connector);
}

/** Leaves the session in the browser, and returns the page that the login ends on. */
export async function logIn(browser: Browser, { user, password }: Account): Promise<Page> {
  const failures: Failure[] = [];
  for await (const page of loginPages(browser)) {
    const form = passwordForm(page);
    if (!form) {
      failures.push(stopped(page));
      continue;
    }
    if (form.action.origin !== browser.origin || form.method !== 'POST') {
      throw new Failure(
        `the form of ${page.url.pathname} would send the password with ${form.method} to ${form.action.origin}`,
        "This is not the bundle's Dex. The password was not sent.",
      );
    }
    const end = await browser.submit(form, { login: user, password });
    if (!passwordForm(end)) {
      if (turnsAway(end)) throw stopped(end);
      return end;
    }
    const advice = 'KUBEFLOW_PASSWORD is wrong, or there is no such user. install.sh prints how to read the password.';
    failures.unshift(new Failure(`Dex refused ${user} with that password`, advice));
  }
  throw failures[0];
}

/** For a browser that has a token: returns the first page. */
export async function showToken(browser: Browser): Promise<Page> {
  const home = await browser.open('/');
  if (!turnsAway(home)) return home;
  throw new Failure(
    describePage(home),
    "KUBEFLOW_TOKEN has run out, or its issuer or audience is not that of auth.serviceAccountTokens. A provider's own token is not accepted.",
  );
}
