/** Who can log in: Dex's users and connectors, or the provider that oauth2-proxy asks in its place. */
import { leavesWhere } from '../input/json';
import { listed } from '../input/words';
import { objectAt, objectsAt, textAt } from '../synth/model/json';
import type { JsonObject, Manifest } from '../synth/model/source';
import { type Cluster, type Draft, mayHoldCredential } from './cluster';

const FILE = 'config.yaml';
const CARRIED = ['issuer', 'enablePasswordDB', 'staticPasswords', 'connectors'];
const IN_UPSTREAM = ['storage', 'web', 'logger', 'oauth2', 'staticClients'];

/** Dex fills these in from its environment. */
const VARIABLE = /\$\{?[A-Za-z_]/;

const LOST_LIMIT = 'oauth2-proxy had this limit. Limit the provider or connectors instead, and remove this line.';

export interface Login {
  readonly draft: Draft;
  /** The addresses at which browsers are said to reach Kubeflow. */
  readonly urls: readonly URL[];
}

function connector(cluster: Cluster, map: Manifest, { type, id, name, config }: JsonObject): JsonObject {
  const secret = `dex-${String(id)
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')}`;
  const keys: string[] = [];
  const kept = Object.entries(objectAt(config) ?? {}).filter(([key, value]) => {
    if (key === 'redirectURI') return false;
    const has = (form: RegExp): boolean =>
      leavesWhere([value ?? ''], (leaf) => form.test(String(leaf.value))).length > 0;
    if (!mayHoldCredential(key, value) && !has(VARIABLE)) {
      if (has(/^\/.*\.\w+$/)) cluster.leave(map, `${key} of the connector ${id} names a file that Dex will not have.`);
      return true;
    }
    if (typeof value === 'object') cluster.leave(map, `${key} of the connector ${id} may hold a credential.`);
    else keys.push(key);
    return false;
  });
  if (keys.length > 0)
    cluster.needSecret(`auth/${secret}`, `the connector's ${listed(keys, 'and')}, each under that key`);
  const secrets = Object.fromEntries(keys.map((key) => [key, { name: secret, key }]));
  return { type, id, name, config: Object.fromEntries(kept), secrets: keys.length > 0 ? secrets : undefined };
}

/** An option of oauth2-proxy, from its flags, its variables or its file, in the order in which they win. */
function proxyOption(cluster: Cluster, proxy: Manifest | undefined, name: string, flag: string): string[] {
  const args = objectsAt(proxy, 'spec', 'template', 'spec', 'containers').flatMap(({ args }) => args ?? []);
  const flags = args.flatMap((arg) => new RegExp(`^--${flag}=(.*)`).exec(String(arg))?.[1]?.split(',') ?? []);
  if (flags.length > 0) return flags;
  const variable = cluster.takeVariable(proxy, `OAUTH2_PROXY_${name.toUpperCase()}`);
  if (variable) return variable.split(',');
  const file = textAt(cluster.mounted(proxy, 'oauth2_proxy.cfg'), 'data', 'oauth2_proxy.cfg') ?? '';
  const value = new RegExp(`^\\s*${name}\\s*=\\s*(\\[[^\\]]*|"[^"]*"|'[^']*')`, 'm').exec(
    file.replace(/^\s*#.*/gm, ''),
  );
  return [...(value?.[1] ?? '').matchAll(/"([^"]*)"|'([^']*)'/g)].map(([, double, single]) => double ?? single ?? '');
}

/** Go's `168h0m0s`, in one unit. */
function durationOf(text: string): string {
  const [, hours = 0, minutes = 0] = /^(?:(\d+)h)?(?:(\d+)m)?/.exec(text) ?? [];
  return Number(minutes) > 0 ? `${Number(hours) * 60 + Number(minutes)}m` : `${hours}h`;
}

export function login(cluster: Cluster): Login {
  const map = cluster.mounted(cluster.one('Deployment', 'auth', 'dex'), FILE);
  const dex = cluster.document(map, FILE) ?? {};
  for (const key of Object.keys(dex).filter((it) => !IN_UPSTREAM.includes(it))) {
    cluster.take(map, 'data', FILE, key);
    if (map && !CARRIED.includes(key)) cluster.leave(map, `Dex's ${key} is set.`);
  }
  if (map && objectsAt(dex, 'staticClients').length > 1) cluster.leave(map, "Dex has clients besides Kubeflow's.");

  const proxy = cluster.one('Deployment', 'oauth2-proxy', 'oauth2-proxy');
  const option = (name: string, flag = name.replaceAll('_', '-')): string[] => proxyOption(cluster, proxy, name, flag);
  const [issuer] = option('oidc_issuer_url');
  const isDirect = issuer !== undefined && issuer !== dex.issuer && !/\/dex\/?$/.test(issuer);
  const groups = option('allowed_groups', 'allowed-group');
  const limits = {
    email_domains: option('email_domains', 'email-domain').some((domain) => domain !== '*'),
    authenticated_emails_file: option('authenticated_emails_file').length > 0,
    allowed_groups: groups.length > 0 && !isDirect,
  };
  const lost = Object.entries(limits).flatMap(([name, isSet]) => (isSet ? name : []));
  if (proxy) for (const name of lost) cluster.leave(proxy, `${name} limits who may log in.`);
  if (!map && !isDirect) cluster.left.push("Dex's users and connectors: auth/dex mounts no ConfigMap with them.");
  if (isDirect) {
    cluster.needSecret('auth/oidc', "the client's secret under the key secret");
    cluster.steps.push('At your provider, add the redirect address https://HOSTNAME/dex/callback.');
  }
  for (const rule of cluster.all('RequestAuthentication', 'istio-system')) {
    if (rule.metadata.name === 'dex-jwt') continue;
    cluster.take(rule);
    cluster.leave(
      rule,
      "the gateway accepts other tokens. For ServiceAccounts' tokens, set auth.serviceAccountTokens.",
    );
  }

  const users = dex.enablePasswordDB && !isDirect ? objectsAt(dex, 'staticPasswords') : [];
  const connectors = isDirect ? [] : objectsAt(dex, 'connectors');
  const [length = '24h'] = option('cookie_expire').map(durationOf);
  const oidc = {
    issuer,
    clientId: option('client_id')[0],
    clientSecret: { name: 'oidc' },
    scopes: option('scope')[0]
      ?.split(' ')
      .filter((scope) => scope !== 'openid'),
    allowedGroups: groups.length > 0 ? groups : undefined,
    emailClaim: option('oidc_email_claim')[0],
  };
  const urls = [dex.issuer, ...option('redirect_url'), ...connectors.map((it) => textAt(it, 'config', 'redirectURI'))]
    .flatMap((url) => (URL.canParse(String(url)) ? [new URL(String(url))] : []))
    .filter(({ hostname }) => !/^(dex\.auth|localhost$)/.test(hostname));
  const auth = {
    // An empty list keeps the default user out.
    users: users.map((user) => ({ email: textAt(user, 'email') })),
    oidc: isDirect ? oidc : undefined,
    connectors: map && connectors.length > 0 ? connectors.map((it) => connector(cluster, map, it)) : undefined,
    // No such setting exists, so synth stops at this line until somebody has decided.
    ...Object.fromEntries((isDirect || connectors.length > 0 ? lost : []).map((name) => [name, LOST_LIMIT])),
    sessionLength: length === '24h' ? undefined : length,
  };
  return { draft: { auth }, urls };
}
