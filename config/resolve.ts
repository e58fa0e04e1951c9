import type { ComponentName } from './components';
import { componentsOf } from './presets';
import type { DeepReadonly, ParsedSettings } from './schema';
import { type Contributor, contributorsOf, type Group } from './teams';
import { toName } from './values';

type Filled<T, Key extends keyof T> = Omit<T, Key> & { [K in Key]-?: Exclude<T[K], undefined> };

/** Checked settings, with every default filled in. */
export type Settings = DeepReadonly<
  Omit<ParsedSettings, 'components' | 'istio' | 'ingress' | 'auth' | 'profiles'> & {
    components: Record<ComponentName, boolean>;
    istio: Filled<ParsedSettings['istio'], 'cni'>;
    ingress: Filled<ParsedSettings['ingress'], 'type' | 'tls'>;
    auth: Filled<ParsedSettings['auth'], 'users'>;
    profiles: (Omit<NonNullable<ParsedSettings['profiles']>[number], 'contributors'> & {
      contributors: (Contributor | Group)[];
    })[];
  }
>;

/** Makes a path of the settings absolute. */
export type Absolute = (path: string) => string;

export const DEFAULT_USER = 'user@example.com';

/** The profiles where the settings list none. */
export function ownProfiles(users: Settings['auth']['users']): Settings['profiles'] {
  return users.map(({ email }) => ({ name: toName(`kubeflow-${email}`), owner: email, contributors: [] }));
}

/** Fills in the defaults that depend on other settings. */
export function resolve(parsed: ParsedSettings, absolute: Absolute): Settings {
  const components = componentsOf(parsed.preset, parsed.components);
  const { platform, istio, ingress, auth, crds, trustedCa } = parsed;
  // The CNI folders of k3s differ among its patch releases, and a wrong one stops every new pod on the node.
  const onK3s = platform === 'civo' || platform === 'k3s';
  const isLocal = platform === 'generic' || platform === 'kind';
  const hasProvider = auth.oidc !== undefined || Boolean(auth.connectors?.length);
  const users = auth.users ?? (components.dex && !hasProvider ? [{ email: DEFAULT_USER }] : []);
  return {
    ...parsed,
    components,
    istio: { cni: istio.cni ?? !onK3s },
    ingress: {
      ...ingress,
      type: ingress.type ?? (isLocal || ingress.className || ingress.gateway ? 'ClusterIP' : 'LoadBalancer'),
      tls: ingress.tls ?? (ingress.gateway ? 'external' : 'selfSigned'),
    },
    auth: { ...auth, users },
    // Their members are contributors now, so no profile names them any more.
    teams: {},
    profiles:
      parsed.profiles?.map((profile) => ({
        ...profile,
        contributors: [
          ...contributorsOf(profile, parsed.teams).map(({ email, role }) => ({ email, role })),
          ...profile.contributors.flatMap(({ group, role }) => (group === undefined ? [] : { group, role })),
        ],
      })) ?? ownProfiles(components.profiles ? users : []),
    include: parsed.include.map((path) => absolute(path)),
    ...(crds && { crds: { from: absolute(crds.from) } }),
    ...(trustedCa && { trustedCa: { file: absolute(trustedCa.file) } }),
  };
}
