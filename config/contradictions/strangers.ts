/** Ways to log in that would admit anybody. Each follows what Dex's connector really checks. */
import type { Path } from '../../input/path';
import { configOf, isFilled } from '../connectors';
import type { Settings } from '../resolve';
import type { Rule } from './rule';

type Connector = NonNullable<Settings['auth']['connectors']>[number];

type Config = ReturnType<typeof configOf>;

/** Anybody can open an account at these. */
const PUBLIC_SITE =
  /^(https?:\/\/)?((www\.)?(github|gitlab|gitea|linkedin|facebook|discord|slack)\.com|accounts\.google\.com|appleid\.apple\.com|(bitbucket|codeberg|orcid)\.org|huggingface\.co)([:/]|$)/i;

/** Microsoft's tenants that are nobody's own. The last is that of all personal accounts. */
const PUBLIC_TENANT =
  /(^|login\.microsoftonline\.com\/)(common|consumers|organizations|9188040d-6c67-4c5b-b112-36a304b66dad)(\/|$)/i;

function isPublic(place: unknown): boolean {
  return typeof place !== 'string' || place === '' || PUBLIC_SITE.test(place) || PUBLIC_TENANT.test(place);
}

/** By type: whether it admits strangers, and what keeps them out. The other types ask a server of the user's. */
const DOORS: Partial<Record<Connector['type'], readonly [isOpen: (config: Config) => boolean, remedy?: string]>> = {
  // The older key `org` only fills the groups.
  github: [(config) => isPublic(config('hostName')) && !isFilled(config('orgs')), 'orgs: [{ name: ORGANIZATION }]'],
  gitlab: [(config) => isPublic(config('baseURL')) && !isFilled(config('groups')), 'groups: [GROUP]'],
  gitea: [(config) => isPublic(config('baseURL')) && !isFilled(config('orgs')), 'orgs: [{ name: ORGANIZATION }]'],
  'bitbucket-cloud': [(config) => !isFilled(config('teams')), 'teams: [WORKSPACE]'],
  // Without an administrator to ask for a user's groups, Dex skips that check.
  google: [
    (config) =>
      !isFilled(config('hostedDomains')) &&
      !(isFilled(config('groups')) && (isFilled(config('domainToAdminEmail')) || isFilled(config('adminEmail')))),
    'hostedDomains: [DOMAIN]',
  ],
  // In a public tenant, Dex skips the check of groups.
  microsoft: [(config) => isPublic(config('tenant')), 'tenant: YOUR_TENANT_ID'],
  oidc: [
    (config) =>
      isFilled(config('allowedGroups'))
        ? config('insecureEnableGroups') !== true
        : isFilled(config('issuer')) && isPublic(config('issuer')),
    'allowedGroups: [GROUP] and insecureEnableGroups: true',
  ],
  oauth: [(config) => isFilled(config('authorizationURL')) && isPublic(config('authorizationURL'))],
  linkedin: [() => true],
};

const ANYWAY = 'If everybody there may log in, add everyone: true';

export const strangers: Rule = function* ({ auth: { oidc, connectors = [] } }) {
  if (oidc && !oidc.everyone && !oidc.allowedGroups && isPublic(oidc.issuer)) {
    yield {
      path: ['auth', 'oidc', 'issuer'],
      text: `is a site where anybody can open an account. Add allowedGroups: [GROUP] beside it, or use that site's connector in auth.connectors. ${ANYWAY}.`,
      restsOn: ['auth.oidc'],
    };
  }
  for (const [index, { type, config, everyone }] of connectors.entries()) {
    if (everyone) continue;
    const path: Path = ['auth', 'connectors', index];
    const [isOpen, remedy] = DOORS[type] ?? [];
    if (isOpen?.(configOf(config))) {
      yield {
        path,
        text: `admits every account of its provider. ${remedy ? `Add ${remedy} to its config.` : 'Use a connector that can say who may come.'} ${ANYWAY} beside type.`,
      };
    } else if (type === 'authproxy') {
      yield {
        path,
        text: 'lets whoever reaches the gateway name any user in a header. If only a proxy of yours can reach it, add everyone: true beside type.',
      };
    }
  }
};
