/** What we know of Dex's connectors. */

/** Dex shows a form for these, and checks the password at the server. */
const WITH_PASSWORD = ['ldap', 'keystone', 'atlassian-crowd'] as const;

/** These send the browser to another site, which sends it back. */
const REDIRECTING = [
  'oidc',
  'oauth',
  'saml',
  'github',
  'gitlab',
  'gitea',
  'bitbucket-cloud',
  'google',
  'microsoft',
  'linkedin',
  'openshift',
  'authproxy',
] as const;

export const CONNECTOR_TYPES = [...WITH_PASSWORD, ...REDIRECTING] as const;

export function redirects({ type }: { readonly type: string }): boolean {
  return REDIRECTING.some((known) => known === type);
}

/** Looks up the keys of a connector's `config`. Dex reads them in any letter case. */
export function configOf(config: Readonly<Record<string, unknown>>): (key: string) => unknown {
  return (key) => Object.entries(config).find(([own]) => own.toLowerCase() === key.toLowerCase())?.[1];
}

export function isFilled(value: unknown): boolean {
  return Object.keys(value ?? {}).length > 0;
}
