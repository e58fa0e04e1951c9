import { resolveSettings, type SettingsInput } from '../../config';
import { problemsOf } from './files';

const [ada, bo, cy] = ['ada', 'bo', 'cy'].map((name) => `${name}@example.com`);
const teams = { vision: [ada, bo, cy], leads: [cy], empty: [] };
const everyTeam = Object.keys(teams).map((team) => ({ team }));

type Contributors = NonNullable<SettingsInput['profiles']>[number]['contributors'];
const resolved = (contributors: Contributors) =>
  resolveSettings({
    teams,
    profiles: [
      { name: 'a', owner: ada, contributors },
      { name: 'b', owner: ada, contributors: everyTeam },
    ],
  });

test('a team stands for its members, but for the owner', () => {
  expect(resolved([{ team: 'vision' }, { team: 'empty' }]).profiles[0].contributors).toEqual([
    { email: bo, role: 'edit' },
    { email: cy, role: 'edit' },
  ]);
});

test('somebody whom several entries name gets the strongest role, in any order', () => {
  const entries = [{ team: 'vision', role: 'view' }, { team: 'leads', role: 'admin' }, { email: bo }] as const;
  for (const contributors of [entries, entries.toReversed()]) {
    const people = resolved(contributors).profiles[0].contributors.map(({ email, role }) => `${email} ${role}`);
    expect(people.sort()).toEqual([`${bo} edit`, `${cy} admin`]);
  }
});

const file = (members: string, contributors: string) =>
  `teams:\n  vision: ${members}\nprofiles:\n  - name: a\n    owner: ${ada}\n    contributors: [${contributors}]\n`;

test('a team whose last member was removed is empty', () => {
  expect(problemsOf(file('', '{ team: vision }'))).toEqual([]);
});

test.each([
  [file('[]', '{ team: vison }'), /^6: .*team is "vison", which is not one of teams\. Did you mean vision\?/],
  [file('[]', '{ team: constructor }'), /Add it there, or use vision\./],
  [`profiles: [{ name: a, owner: ${ada}, contributors: [{ team: ml }] }]`, /List its members under teams/],
  [file('[]', ''), /^2: teams\.vision gives nobody access.*Add \{ team: "vision" \} to a profile's/],
  [file('[]', '{ team: vision }, { role: view }'), /names nobody\. Add email, team or group\./],
  [file('[]', `{ team: vision, email: ${bo} }`), /has both email and team/],
  [file('[]', '{ team: vision }, { team: vision, role: view }'), /repeats "vision" of contributors\[0\]/],
  [file(`[${bo}, Bo@example.com]`, '{ team: vision }'), /^2: teams\.vision\[1\] repeats "Bo@example.com"/],
  [file('[leads]', '{ team: vision }'), /^2: .*not an e-mail address/],
  [file(bo, '{ team: vision }'), /^2: .*Write a list/],
  [file(`[${bo}]`, '{ team: vision }, { email: Bo@example.com }'), /of teams\.vision\[0\]\. Use the same letter case/],
  [file('[b.o@x.example, b--o@x.example]', '{ team: vision }'), /both get objects named user-b-o-x-example-cl/],
  [file('[User@example.com]', '{ team: vision }'), /^2: teams\.vision\[0\] .*logs in as "user@example.com"/],
  [`profiles: [{ name: a, owner: ${ada}, models: everybody }]`, /Did you mean everyone\?/],
  [`preset: pipelines\nprofiles: [{ name: a, owner: ${ada}, models: everyone }]`, /^2: .*knative-serving switched off/],
])('%j is refused', (text, problem) => {
  expect(problemsOf(text)).toEqual([expect.stringMatching(problem)]);
});
