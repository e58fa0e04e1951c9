// What the gateway tells the membership program, in the LuaJIT that Envoy embeds.
import { bundleOf } from '../../support/bundle';
import { withProvider } from '../../support/company';
import { core } from '../../support/core';
import { lua, runLua, scriptsOf } from './run';

const profiles = [{ name: 'a', owner: 'ada@example.com', contributors: [{ group: 'ml' }] }];
const source = scriptsOf(bundleOf({ ...core, ...withProvider, profiles })).get('kubeflow.login');

interface Visit {
  readonly second: number;
  readonly user?: string;
  readonly iat?: number;
  readonly groups?: readonly string[];
}

/** The calls of one worker, each as its body and whether the request waited for it. */
function callsFor(...visits: Visit[]): string[] {
  const steps = visits.map(({ second, user, iat = 1_800_000_000, groups = ['ml'] }) => {
    const filters = `{ kubeflow = ${lua(user ? { user } : {})}, ['envoy.filters.http.jwt_authn'] = { payload = { iat = ${iat}, exp = ${iat + 60}, groups = ${lua(groups)} } } }`;
    return `now, handle.filters = ${second}, ${filters}; envoy_on_request(handle)`;
  });
  return runLua([
    "local handle, calls, now = new_request({}), { 'start' }",
    'os.time = function() return now end',
    "function handle:httpCall(_, _, body, _, later) table.insert(calls, (later and 'later ' or 'waits ') .. body) end",
    `assert(loadstring(${lua(source)}))()`,
    ...steps,
    'print(to_json(calls))',
  ]).slice(1);
}

const user = 'bo@example.com';

test("only a session's first request waits, and it is told again each minute", () => {
  const told = `${user}\n1800000000\n1800000060\nml`;
  expect(callsFor(...[0, 1, 59, 60, 61].map((second) => ({ second, user })))).toEqual([
    `waits ${told}`,
    `later ${told}`,
  ]);
});

test('a new login of the same user is told at once', () => {
  expect(callsFor({ second: 0, user }, { second: 1, user, iat: 5, groups: [] })[1]).toBe(`waits ${user}\n5\n65`);
});

test("a client's own token is no login", () => {
  expect(callsFor({ second: 0 })).toEqual([]);
});

test('no name can pass for another by a line end in it', () => {
  const groups = ['x\nml', 'cn=a,ou=b'];
  expect(callsFor({ second: 0, user, iat: 5, groups }, { second: 0, user: `${user}\n1\n2\nml` })).toEqual([
    `waits ${user}\n5\n65\ncn=a,ou=b`,
  ]);
});
