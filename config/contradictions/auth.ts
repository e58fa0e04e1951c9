import type { Path } from '../../input/path';
import { show } from '../../input/show';
import { redirects } from '../connectors';
import type { Settings } from '../resolve';
import type { Rule } from './rule';

/** The settings that send the browser to another site, which must know an address to send it back to. */
export function redirecting({ oidc, connectors = [] }: Settings['auth']): Path[] {
  const paths = connectors.flatMap((connector, index) => (redirects(connector) ? [['auth', 'connectors', index]] : []));
  return oidc ? [['auth', 'oidc'], ...paths] : paths;
}

export const login: Rule = function* ({ components, ingress, auth }) {
  const { users, oidc, connectors = [], serviceAccountTokens } = auth;
  for (const path of ingress.hostname ? [] : redirecting(auth)) {
    yield {
      path,
      text: 'needs an address to send users back to. Set ingress.hostname.',
      restsOn: ['ingress.hostname'],
    };
  }
  if (components['oauth2-proxy'] && components.dex && users.length + connectors.length === 0 && !oidc) {
    yield {
      path: ['auth', 'users'],
      text: 'is empty, so nobody could log in through oauth2-proxy. Add a user, or set auth.oidc or auth.connectors.',
      restsOn: ['auth.oidc', 'auth.connectors', 'components.oauth2-proxy'],
    };
  }
  if (serviceAccountTokens?.jwks && serviceAccountTokens.jwksUri) {
    yield {
      path: ['auth', 'serviceAccountTokens', 'jwks'],
      text: 'and jwksUri both give the keys. Remove one of the two.',
    };
  }
};

function isCallback(address: unknown, hostname: string): boolean {
  if (typeof address !== 'string' || !URL.canParse(address)) return false;
  const url = new URL(address);
  return url.hostname === hostname && url.pathname === '/dex/callback';
}

export const connectors: Rule = function* ({ auth, ingress: { hostname } }) {
  const owners = new Map([['local', "Dex's own passwords"]]);
  if (auth.oidc) owners.set('oidc', 'auth.oidc');
  for (const [index, { id, config, secrets }] of (auth.connectors ?? []).entries()) {
    const path = ['auth', 'connectors', index];
    const owner = owners.get(id);
    if (owner) yield { path: [...path, 'id'], text: `is ${show(id)}, the id of ${owner}. Choose another.` };
    else owners.set(id, `auth.connectors[${index}]`);

    if (hostname && 'redirectURI' in config && !isCallback(config.redirectURI, hostname)) {
      yield {
        path: [...path, 'config', 'redirectURI'],
        text: `is not where Dex takes users back, which is /dex/callback at ${hostname}. Remove it: it is filled in.`,
      };
    }
    for (const key of Object.keys(config)) {
      if (Object.hasOwn(secrets, key)) {
        yield { path: [...path, 'config', key], text: 'is also under secrets. Remove one of the two.' };
      }
    }
  }
};
