/** Users, profiles and contributors whose names clash. */
import { describePath, type Path } from '../input/path';
import { show } from '../input/show';
import { COMPONENT_NAMESPACES } from './components';
import type { Rule } from './contradictions/rule';
import { contributorsOf, type Mention } from './teams';

/** Kubeflow gives these two a meaning of their own. */
const RESERVED_PROFILES = ['kubeflow-admin', 'anonymous'];

/** Each item whose key an earlier one has, with its index, the earlier one's, and that one. */
function* repeats<T>(items: readonly T[], keyOf: (item: T) => string): Iterable<[T, number, number, T]> {
  const seen = new Map<string, [number, T]>();
  for (const [index, item] of items.entries()) {
    const key = keyOf(item);
    const first = seen.get(key);
    if (first === undefined) seen.set(key, [index, item]);
    else yield [item, index, ...first];
  }
}

const lowerCase = ({ email }: { email: string }): string => email.toLowerCase();

function contributorName({ email, role }: { email: string; role: string }): string {
  return `user-${email}-clusterrole-${role}`.toLowerCase().replace(/[^a-z0-9]+/g, '-');
}

function isReserved(name: string): boolean {
  return (
    name === 'default' ||
    name.startsWith('kube-') ||
    COMPONENT_NAMESPACES.includes(name) ||
    RESERVED_PROFILES.includes(name)
  );
}

const users: Rule = function* ({ auth }) {
  for (const [{ email }, index, first] of repeats(auth.users, lowerCase)) {
    yield {
      path: ['auth', 'users', index],
      text: `repeats ${show(email)} of auth.users[${first}]. Remove one of the two.`,
    };
  }
};

const profileNames: Rule = function* ({ profiles }, written) {
  const pathOf = (index: number): Path => (written.profiles ? ['profiles', index, 'name'] : ['auth', 'users', index]);
  const [verb, advice] = written.profiles
    ? ['is', 'Choose another name.']
    : ['would get the profile', 'List the profiles yourself, under profiles.'];
  const restsOn = written.profiles ? [] : ['profiles'];
  for (const [{ name }, index, first] of repeats(profiles, (profile) => profile.name)) {
    yield {
      path: pathOf(index),
      text: `${verb} ${show(name)}, the same as ${describePath(pathOf(first))}. ${advice}`,
      restsOn,
    };
  }
  for (const [index, { name }] of profiles.entries()) {
    if (!isReserved(name)) continue;
    yield {
      path: pathOf(index),
      text: `${verb} ${show(name)}, a name that Kubernetes or Kubeflow keeps for itself. ${advice}`,
      restsOn,
    };
  }
};

const teamMembers: Rule = function* (_, { teams = {} }) {
  for (const [team, members] of Object.entries(teams)) {
    for (const [email, index, first] of repeats(members, (member) => member.toLowerCase())) {
      yield {
        path: ['teams', team, index],
        text: `repeats ${show(email)} of ${team}[${first}]. Remove one of the two.`,
      };
    }
  }
};

function describeMention({ email, index, inTeam }: Mention): string {
  return `${show(email)} of ${inTeam ? describePath(inTeam) : `contributors[${index}]`}`;
}

const contributors: Rule = function* (_, { teams, profiles = [] }) {
  for (const [place, profile] of profiles.entries()) {
    const pathOf = (index: number): Path => ['profiles', place, 'contributors', index];
    const entries = (profile.contributors ?? []).map(({ email, team, group }, index) => ({
      name: email ?? team ?? group,
      key: email?.toLowerCase() ?? (group === undefined ? `team ${team ?? index}` : `group ${group}`),
    }));
    for (const [{ name }, index, first] of repeats(entries, ({ key }) => key)) {
      yield { path: pathOf(index), text: `repeats ${show(name)} of contributors[${first}]. Remove one of the two.` };
    }

    const people = contributorsOf(profile, teams);
    for (const [person, , , other] of repeats(people, lowerCase)) {
      // `teamMembers` tells of two in one team.
      if (person.index === other.index) continue;
      yield {
        path: pathOf(person.index),
        text: `has ${show(person.email)}, beside ${describeMention(other)}. Use the same letter case in both places.`,
      };
    }
    for (const [person, , , other] of repeats(people, contributorName)) {
      if (lowerCase(person) === lowerCase(other)) continue;
      yield {
        path: pathOf(person.index),
        text: `has ${show(person.email)}. That and ${describeMention(other)} would both get objects named ${contributorName(person)}. Give one another role or address.`,
      };
    }
  }
};

/** RBAC and the mesh compare addresses exactly, so another letter case would lock the user out without a word. */
const spellings: Rule = function* ({ auth }, { teams, profiles = [] }) {
  const logins = new Map(auth.users.map((user) => [lowerCase(user), user.email]));
  const exact = new Set(auth.users.map(({ email }) => email));
  const members = [
    ...(auth.admins ?? []).map((email, index) => ({ email, path: ['auth', 'admins', index] })),
    ...profiles.flatMap((profile, place) => [
      { email: profile.owner, path: ['profiles', place, 'owner'] },
      ...contributorsOf(profile, teams).map(({ email, index, inTeam }) => ({
        email,
        path: inTeam ?? ['profiles', place, 'contributors', index, 'email'],
      })),
    ]),
  ];
  for (const member of members) {
    const login = logins.get(lowerCase(member));
    if (login === undefined || exact.has(member.email)) continue;
    yield {
      path: member.path,
      text: `is ${show(member.email)}, but that user logs in as ${show(login)}. Use the same letter case in both places.`,
    };
  }
};

const pullSecrets: Rule = function* ({ images }) {
  for (const [name, index] of repeats(images.pullSecrets, String)) {
    yield { path: ['images', 'pullSecrets', index], text: `repeats ${show(name)}. Remove one of the two.` };
  }
};

export const COLLISIONS: readonly Rule[] = [users, profileNames, teamMembers, contributors, spellings, pullSecrets];
