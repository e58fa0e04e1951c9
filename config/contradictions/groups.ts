/** Access that the login decides: by groups, and by self-service. */
import { show } from '../../input/show';
import { configOf, isFilled } from '../connectors';
import type { Settings } from '../resolve';
import { profileDomainOf } from '../shared';
import type { Rule } from './rule';

type Connector = NonNullable<Settings['auth']['connectors']>[number];

/** Dex's connectors of these types send groups only with one of these keys. The others do by themselves. */
const KEYS_FOR_GROUPS: Partial<Record<Connector['type'], readonly string[]>> = {
  ldap: ['groupSearch'],
  oidc: ['insecureEnableGroups'],
  saml: ['groupsAttr'],
  github: ['orgs', 'org', 'loadAllGroups'],
  gitea: ['orgs', 'loadAllGroups'],
  google: ['domainToAdminEmail', 'adminEmail'],
  linkedin: [],
};

function sendsGroups({ type, config }: Connector): boolean {
  const values = KEYS_FOR_GROUPS[type]?.map(configOf(config));
  return values?.some((value) => value === true || isFilled(value)) ?? true;
}

function faultOf(group: string, { oidc, connectors = [] }: Settings['auth']): string | undefined {
  const providers = [...(oidc ? [oidc] : []), ...connectors];
  if (providers.length > 1 && providers.some(({ everyone }) => everyone)) {
    return 'but one of several providers admits everyone, and a stranger could make a group of that name there. Say who may come in place of everyone: true.';
  }
  if (connectors.some(sendsGroups)) return undefined;
  if (oidc?.allowedGroups) {
    if (oidc.allowedGroups.includes(group)) return undefined;
    return 'but a login keeps only the groups of auth.oidc.allowedGroups. Add it there.';
  }
  if (oidc?.scopes.includes('groups')) return undefined;
  const key = connectors.flatMap(({ type }) => KEYS_FOR_GROUPS[type] ?? [])[0];
  const advice = oidc
    ? 'Add groups to auth.oidc.scopes or, if the provider sends them unasked, list them in auth.oidc.allowedGroups.'
    : key
      ? `Add ${key} to the connector's config.`
      : 'Set auth.oidc or auth.connectors, or list the members under teams and write team here.';
  return `but no provider sends groups. ${advice}`;
}

export const groups: Rule = function* ({ auth }, { profiles = [] }) {
  for (const [profile, { contributors = [] }] of profiles.entries()) {
    for (const [index, { group }] of contributors.entries()) {
      const fault = group === undefined ? undefined : faultOf(group, auth);
      const path = ['profiles', profile, 'contributors', index, 'group'];
      if (fault) yield { path, text: `is ${show(group)}, ${fault}`, restsOn: ['auth'] };
    }
  }
};

export const selfService: Rule = function* (settings) {
  const { auth, ingress, objectStore } = settings;
  if (!auth.selfService) return;
  const path = ['auth', 'selfService'];
  const domain = profileDomainOf(settings);
  if (domain && typeof ingress.tls === 'object' && 'clusterIssuer' in ingress.tls && !ingress.tls.wildcard) {
    yield {
      path,
      text: `makes profiles whose hosts the certificate would lack. Use an issuer that can certify *.${domain}, and add wildcard: true to ingress.tls.`,
    };
  }
  if (objectStore?.secret) {
    yield {
      path,
      text: 'makes profiles that would have no key to your store. Remove objectStore.secret, so that pods use their own identity, or list each profile with its objectStoreSecret.',
    };
  }
};
