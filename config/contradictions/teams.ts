import { show } from '../../input/show';
import { closest } from '../../input/spelling';
import { listed } from '../../input/words';
import type { Rule } from './rule';

function teamAdvice(typed: string, names: readonly string[]): string {
  if (names.length === 0) return "List its members under teams, or write group for one of the provider's.";
  const near = closest(typed, names);
  return near ? `Did you mean ${near}?` : `Add it there, or use ${listed(names, 'or')}.`;
}

export const namedContributors: Rule = function* (_, { teams = {}, profiles = [] }) {
  for (const [profile, { contributors = [] }] of profiles.entries()) {
    for (const [index, entry] of contributors.entries()) {
      const { team } = entry;
      const keys = (['email', 'team', 'group'] as const).filter((key) => entry[key] !== undefined);
      const path = ['profiles', profile, 'contributors', index];
      if (keys.length === 0) {
        yield { path, text: 'names nobody. Add email, team or group.' };
      } else if (keys.length > 1) {
        yield { path, text: `has both ${keys[0]} and ${keys[1]}. Give each an entry of its own.` };
      } else if (team !== undefined && !Object.hasOwn(teams, team)) {
        yield {
          path: [...path, 'team'],
          text: `is ${show(team)}, which is not one of teams. ${teamAdvice(team, Object.keys(teams))}`,
          restsOn: ['teams'],
        };
      }
    }
  }
};

export const namedTeams: Rule = function* (_, { teams = {}, profiles = [] }) {
  const named = new Set(profiles.flatMap(({ contributors = [] }) => contributors.map(({ team }) => team)));
  // `namedContributors` tells of an entry that may have meant the team.
  if ([...named].some((team) => team !== undefined && !Object.hasOwn(teams, team))) return;
  for (const team of Object.keys(teams).filter((name) => !named.has(name))) {
    yield {
      path: ['teams', team],
      text: `gives nobody access, because no profile names it. Add { team: ${show(team)} } to a profile's contributors, or remove it.`,
      restsOn: ['profiles'],
    };
  }
};
