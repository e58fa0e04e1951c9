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
