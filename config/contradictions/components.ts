import { isDeepStrictEqual } from 'node:util';
import type { Path } from '../../input/path';
import { listed } from '../../input/words';
import { COMPONENT_FACTS, type ComponentName, COMPONENTS } from '../components';
import { ownProfiles, resolve, type Settings } from '../resolve';
import { settingsSchema } from '../schema';
import { settingAt } from '../shape';
import type { Rule } from './rule';

/** The components that are on and need this one, directly or through others. */
function dependents(name: ComponentName, on: Settings['components']): ComponentName[] {
  const found = new Set([name]);
  for (const needed of found) {
    for (const other of COMPONENTS) if (on[other] && COMPONENT_FACTS[other].needs.includes(needed)) found.add(other);
  }
  return [...found].slice(1);
}

function existingKey(name: ComponentName): keyof Settings['existing'] | undefined {
  if (name === 'cert-manager') return 'certManager';
  return name === 'istio' ? name : undefined;
}

export const neededComponents: Rule = function* ({ components, existing }) {
  for (const name of COMPONENTS.filter((component) => !components[component])) {
    const key = existingKey(name);
    if (key && existing[key]) {
      yield {
        path: ['existing', key],
        text: `is true, but components.${name} is false, which means absent. Remove one of the two.`,
      };
      continue;
    }
    const all = dependents(name, components);
    if (all.length === 0) continue;
    const direct = all.filter((other) => COMPONENT_FACTS[other].needs.includes(name));
    const own = key ? `, use your own with existing.${key}` : '';
    yield {
      path: ['components', name],
      text: `is false, but ${listed(direct, 'and')} cannot work without it. Leave it on${own}, or also switch off ${all.length > direct.length || direct.length === 1 ? listed(all, 'and') : 'those'}.`,
      restsOn: direct.map((other) => `components.${other}`),
    };
  }
};

export const clusterDomain: Rule = function* ({ clusterDomain, components }) {
  const bound = (['tensorboards', 'volumes'] as const).filter((name) => components[name]);
  if (clusterDomain === 'cluster.local' || bound.length === 0) return;
  yield {
    path: ['clusterDomain'],
    text: `is not cluster.local, the only domain to which the pages of ${listed(bound, 'and')} can be routed. Write components: { ${bound.map((name) => `${name}: false`).join(', ')} }.`,
    restsOn: ['preset', ...bound.map((name) => `components.${name}`)],
  };
};

/** A setting, and the components that it is for. */
type Use = [Path, ...ComponentName[]];

const USES: readonly Use[] = [
  [['istio', 'cni'], 'istio'],
  [['ingress'], 'istio'],
  [['ingress', 'annotations'], 'oauth2-proxy'],
  [['ingress', 'gateway'], 'oauth2-proxy'],
  [['ingress', 'internal'], 'oauth2-proxy'],
  [['auth', 'users'], 'dex'],
  [['auth', 'oidc'], 'dex'],
  [['auth', 'connectors'], 'dex'],
  [['auth', 'sessionLength'], 'dex'],
  [['auth', 'serviceAccountTokens'], 'oauth2-proxy'],
  ...['admins', 'selfService'].flatMap((key): Use[] => [
    [['auth', key], 'oauth2-proxy'],
    [['auth', key], 'profiles'],
  ]),
  [['profiles'], 'profiles'],
  [['notebooks'], 'notebooks'],
  [['modelRegistry'], 'model-registry'],
  [['storage', 'keepArtifacts'], 'pipelines'],
  [['storage', 'sharedFolder'], 'pipelines'],
  [['storage', 'sizes', 'mysql'], 'pipelines'],
  [['storage', 'sizes', 'objectStore'], 'pipelines'],
  [['storage', 'sizes', 'katib'], 'katib'],
  [['database'], 'pipelines', 'katib'],
  [['objectStore'], 'pipelines'],
  [['backup'], 'profiles'],
];

const NEEDS_OF_MLFLOW = ['oauth2-proxy', 'pod-defaults'] as const;

/** A default passes, because settings that have been resolved once hold every default. */
export const settingsForNothing: Rule = function* (settings) {
  const { components, platform, auth, profiles } = settings;
  const defaults = { ...resolve(settingsSchema.parse({ platform }), String), profiles: ownProfiles(auth.users) };
  const ofProfiles = profiles.flatMap(({ mlflow, contributors }, index): Use[] => [
    [['profiles', index, 'models'], 'knative-serving'],
    [['profiles', index, 'queues'], 'cert-manager'],
    [['profiles', index, 'scheduling'], 'cert-manager'],
    ...(contributors.some(({ group }) => group)
      ? [[['profiles', index, 'contributors'], 'oauth2-proxy'] satisfies Use]
      : []),
    ...(mlflow ? NEEDS_OF_MLFLOW : []).map((needed): Use => [['profiles', index, 'mlflow'], needed]),
  ]);
  for (const [path, ...users] of [...USES, ...ofProfiles]) {
    if (users.some((name) => components[name])) continue;
    const idle = [undefined, false, [], settingAt(defaults, path)];
    if (idle.some((value) => isDeepStrictEqual(value, settingAt(settings, path)))) continue;
    yield {
      path,
      text: `has no effect with ${listed(users, 'and')} switched off. Remove it, or switch on ${listed(users, 'or')}.`,
    };
  }
};
