import { show } from '../../input/show';
import { closest } from '../../input/spelling';
import { listed } from '../../input/words';
import type { Rule } from './rule';

function teamAdvice(typed: string, names: readonly string[]): string {
  if (names.length === 0) return "List its members under teams: Kubeflow knows no provider's groups.";
  const near = closest(typed, names);
  return near ? `Did you mean ${near}?` : `Add it there, or use ${listed(names, 'or')}.`;
}

export const namedContributors: Rule = function* (_, { teams = {}, profiles = [] }) {
  for (const [profile, { contributors = [] }] of profiles.entries()) {
    for (const [index, { email, team }] of contributors.entries()) {
      const path = ['profiles', profile, 'contributors', index];
      if (email === undefined && team === undefined) {
        yield { path, text: 'names nobody. Add email or team.' };
      } else if (email !== undefined && team !== undefined) {
        yield { path, text: 'has both email and team. Give each an entry of its own.' };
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
