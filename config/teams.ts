/** Kubeflow's programs authorize users only, so a team stands for its members. */
import type { Path } from '../input/path';
import type { SettingsInput } from './schema';
import { DEFAULT_ROLE, ROLES } from './schema/profiles';

type WrittenProfile = NonNullable<SettingsInput['profiles']>[number];

export interface Contributor {
  readonly email: string;
  readonly group?: undefined;
  readonly role: (typeof ROLES)[number];
}

/** A group of the provider, whose members are known only when they log in. */
export interface Group extends Pick<Contributor, 'role'> {
  readonly group: string;
  readonly email?: undefined;
}

/** A person, and the entry of `contributors` that names them. */
export interface Mention extends Contributor {
  readonly index: number;
  /** Where the address is written, if in a team. */
  readonly inTeam?: Path;
}

function mentionsIn({ owner, contributors = [] }: WrittenProfile, teams: SettingsInput['teams'] = {}): Mention[] {
  return contributors.flatMap(({ email, team, role = DEFAULT_ROLE }, index): Mention[] => {
    if (email !== undefined) return [{ email, role, index }];
    if (team === undefined || !Object.hasOwn(teams, team)) return [];
    const members = (teams[team] ?? []).map((email, place) => ({ email, role, index, inTeam: ['teams', team, place] }));
    // The dashboard would list the profile twice for an owner who also contributes.
    return members.filter(({ email }) => email !== owner);
  });
}

/** Each person once, with the strongest role that any entry gives them. */
export function contributorsOf(profile: WrittenProfile, teams: SettingsInput['teams']): Mention[] {
  const people = new Map<string, Mention>();
  for (const mention of mentionsIn(profile, teams)) {
    const earlier = people.get(mention.email);
    if (!earlier || ROLES.indexOf(mention.role) < ROLES.indexOf(earlier.role)) people.set(mention.email, mention);
  }
  return [...people.values()];
}
