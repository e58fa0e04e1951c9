import { connect } from 'node:net';
import { Agent } from 'undici';
import { verifyInstallation, type VerifyOptions } from '../../verify';
import { ACCOUNT, type Fault, MockKubeflow, OUTSIDER, passwordPage, redirect, type Reply, TOKEN } from './mock';

const url = 'https://ml.example.org';
const deep = { image: 'shell:1', seconds: 0.1 };
const never = new Promise<Reply>(() => {});

/** Every name leads to the mock, with no TLS. */
async function verify(fault?: Fault, options: Partial<VerifyOptions> = {}, port80: Reply = redirect(`${url}/`, 301)) {
  const [mock, plain] = [new MockKubeflow(fault), new MockKubeflow(() => port80)];
  const ports: Record<string, number> = { 'https:': await mock.listen(), 'http:': await plain.listen() };
  const dispatcher = new Agent({
    connect: ({ protocol }, done) => {
      const socket = connect(ports[protocol], '127.0.0.1', () => done(null, socket));
    },
  });
  const lines: string[] = [];
  const print = (line: string) => lines.push(line.replace(/verify-\w{8}/, 'verify-X'));
  try {
    const holds = await verifyInstallation({ url, login: ACCOUNT, dispatcher, print, ...options });
    return { holds, lines, failures: lines.filter((line) => line.startsWith('FAIL')), mock };
  } finally {
    await dispatcher.destroy();
    for (const server of [mock, plain]) server.close();
  }
}

/** For the requests of a user, or to the login, that fit `METHOD PATH`. */
const at =
  (pattern: RegExp, reply: Reply | Promise<Reply>): Fault =>
  ({ method, url: { pathname }, headers }) =>
    pattern.test(`${method} ${pathname}`) && (headers.cookie || /^.(dex|oauth2)/.test(pathname)) ? reply : undefined;

test('a healthy installation gets a line for each check, and keeps only what was there', async () => {
  const { holds, lines, mock } = await verify(undefined, { deep });
  expect(lines).toEqual([
    'ok    https://ml.example.org answers',
    'ok    A stranger is refused',
    'ok    A forged header is refused',
    'ok    Plain HTTP is redirected or closed',
    'ok    ada@example.com logs in',
    'ok    The dashboard opens, and its API answers',
    "ok    A user cannot take another's name",
    'ok    The user has a profile',
    'ok    Notebooks opens, and its API answers',
    'ok    Pipelines opens, and its API answers',
    'ok    Handbook opens',
    'ok    A notebook runs',
    'ok    The notebook team-a/verify-X is removed',
    'ok    A pipeline runs',
    'ok    The pipeline team-a/verify-X is removed',
  ]);
  expect(holds).toBe(true);
  expect([...mock.notebooks, ...mock.experiments.keys(), ...mock.runs.keys()]).toEqual(['mine', 'e0', 'r0']);
});

test('without --deep, only the login writes', async () => {
  const { mock } = await verify();
  const writes = mock.requests.filter(({ method }) => method !== 'GET');
  expect(writes.map(({ url }) => url.pathname)).toEqual(['/dex/auth/local/login']);
});

describe('with a token', () => {
  const login = { token: TOKEN };

  test('every check holds, and the login page is not used', async () => {
    const { holds, lines, mock } = await verify(undefined, { login, deep });
    expect([holds, lines.length, lines[4]]).toEqual([true, 15, 'ok    The token is accepted']);
    expect(mock.requests.filter(({ url }) => /^.(dex|oauth2)/.test(url.pathname))).toEqual([]);
  });

  test('a refusal names the setting, and does not repeat the token', async () => {
    const echo: Fault = ({ headers }) => (headers.authorization ? [401, `Bad: ${headers.authorization}`] : undefined);
    const { failures } = await verify(echo, { login });
    expect(failures).toEqual([expect.stringMatching(/token is accepted: .*Bearer \*{3}\. .*serviceAccountTokens/)]);
  });

  test("it does not go to a profile's host", async () => {
    const OWN_HOST = 'team-a.apps.ml.example.org';
    const moved: Fault = ({ url: { hostname, pathname } }) =>
      pathname.startsWith('/notebook/') && hostname !== OWN_HOST
        ? redirect(`https://${OWN_HOST}${pathname}`)
        : undefined;
    const { mock } = await verify(moved, { login, deep });
    const sent = mock.requests
      .filter(({ url }) => url.hostname === OWN_HOST)
      .map(({ headers }) => headers.authorization);
    expect(new Set(sent)).toEqual(new Set([undefined]));
  });
});

describe('with a second user', () => {
  const OWN_HOST = 'team-a.apps.ml.example.org';
  const isBo = ({ headers }: Parameters<Fault>[0]) => headers.cookie?.includes('session=bo');
  /** As a shared installation, but for what `leak` answers. */
  const shared =
    (leak?: Fault): Fault =>
    (request, usual) => {
      const { pathname, hostname } = request.url;
      if (pathname === '/oauth2/callback') {
        const [status, body, headers] = usual();
        return [status, body, { ...headers, 'set-cookie': `${headers!['set-cookie']}; Domain=${hostname}` }];
      }
      const isMoved = pathname.startsWith('/notebook/') && hostname !== OWN_HOST;
      return leak?.(request, usual) ?? (isMoved ? redirect(`https://${OWN_HOST}${pathname}`, 307) : undefined);
    };
  const toBo =
    (path: RegExp): Fault =>
    (request) =>
      isBo(request) && path.test(request.url.href) ? [200, request.body] : undefined;

  test('a boundary that holds passes each check, and the second user only logs in', async () => {
    const { holds, lines, mock } = await verify(shared(), { deep, outsider: OUTSIDER });
    expect([holds, lines.length]).toEqual([true, 21]);
    const writes = mock.requests.filter((it) => isBo(it) && it.method !== 'GET');
    expect(writes.map(({ url }) => url.pathname)).toEqual([expect.stringContaining('GetContextByTypeAndName')]);
  });

  test.each<[string, Fault | undefined, RegExp]>([
    ['the members', shared(toBo(/get-contributors/)), /not listed.*get-contributors\/team-a answered 200/],
    ['the experiments', shared(toBo(/experiments/)), /not listed.*experiments answered 200/],
    ['an artifact', shared(toBo(/artifacts/)), /Nor are its artifacts/],
    ['the notebook', shared(toBo(/apps.*verify-/)), /refused that notebook/],
    ['the run', shared(toBo(/runs/)), /refused that pipeline.*answered 200/],
    ["the run's metadata", shared(toBo(/ml_metadata/)), /ML Metadata shows/],
    [
      'a request of another origin',
      shared(({ headers }) => (headers.origin ? [200] : undefined)),
      /session.*answered 200/,
    ],
    ['one origin for all', undefined, /served from Kubeflow's own address/],
  ])('a leak of %s is found', async (_, fault, message) => {
    const { failures } = await verify(fault, { deep, outsider: OUTSIDER });
    expect(failures).toEqual([expect.stringMatching(message)]);
  });

  test('a member proves nothing', async () => {
    const { failures } = await verify(shared(), { deep, outsider: ACCOUNT });
    expect(failures).toEqual([expect.stringContaining('is a member of team-a')]);
  });
});

const anybody = (user: unknown): Reply => [200, { user, namespaces: [] }];

test.each<[string, Fault, RegExp]>([
  [
    'a path that is open to strangers',
    ({ url, headers }) => (url.pathname === '/katib/' && !headers['kubeflow-userid'] ? [200] : undefined),
    /A stranger is refused: \/katib\/ answered 200 without a login. .*AuthorizationPolicies/,
  ],
  [
    'a gateway that any token opens',
    ({ headers }) => (headers.authorization ? [200] : undefined),
    /A forged header is refused: \/ answered 200/,
  ],
  [
    "a gateway that passes on a user's header",
    ({ headers }) => (headers.cookie && headers['kubeflow-userid'] ? anybody(headers['kubeflow-userid']) : undefined),
    /another's name: the dashboard took the user for somebody-else/,
  ],
  ['no login', () => [403, 'RBAC: access denied'], /logs in: \/ answered 403: RBAC.* offers no login/],
  ['a dead oauth2-proxy', () => [403], /logs in: .*cannot reach oauth2-proxy/],
  ['a dead Dex', at(/dex/, [503, 'no healthy upstream']), /logs in: .*503: no healthy upstream. Dex is down/],
  ['a user who is not allowed', at(/callback/, [403, '<style>p{}</style><p>No']), /403: No. oauth2-proxy .*refuses/],
  ['stale keys', at(/GET \/$/, [401, 'Jwt verification fails']), /logs in: .*lacks Dex's keys/],
  ['endless redirects', at(/start/, redirect('/oauth2/start')), /redirects without end. .*ingress.tls/],
  ['a dead dashboard', at(/GET \/$/, [503]), /The dashboard opens.*503. Its pod is not ready/],
  ['a nameless user', at(/env-info/, anybody('anonymous@kubeflow.org')), /does not know who.*kubeflow-userid/],
  ['a user of no profile', at(/env-info/, anybody(ACCOUNT.user)), /has a profile: ada@example.com is a member of none/],
  ['a dead application', at(/jupyter/, [503, 'no healthy\nupstream']), /Notebooks .*no healthy upstream. Its pod/],
  ['a dead API behind a page', at(/v2beta1/, [500]), /Pipelines .*experiments answered 500. .*behind it/],
  ['a missing policy', at(/jupyter/, [403, 'RBAC: access denied']), /Notebooks .*The mesh refuses/],
  ['a missing route', at(/handbook/, [200, '<p>Dashboard']), /Handbook opens: .*shows the dashboard. Its VirtualS/],
  ['a page in place of an API', at(/notebooks$/, [200, '<p>']), /Notebooks .*did not answer with JSON/],
])('%s fails one check, with its cause', async (_, fault, line) => {
  expect(await verify(fault)).toMatchObject({ holds: false, failures: [expect.stringMatching(line)] });
});

test('plain HTTP that is served fails', async () => {
  const { failures } = await verify(undefined, {}, [404]);
  expect(failures).toEqual([expect.stringMatching(/Plain HTTP .*http:\/\/ml.example.org answered 404.*port 80/)]);
});

test('a server that hangs fails at the deadline', async () => {
  const { lines } = await verify(() => never, { seconds: 0.05 });
  expect(lines).toEqual([expect.stringMatching(/^FAIL .*no answer .*ETIMEDOUT.*hangs/)]);
});

test('a wrong password is tried once, and ends the checks', async () => {
  const { lines, mock } = await verify(undefined, { login: { ...ACCOUNT, password: 'guess' } });
  expect(lines.slice(-2)).toEqual([
    expect.stringMatching(/^FAIL .*logs in: Dex refused ada@example.com .*KUBEFLOW_PASSWORD is wrong/),
    'skip  The applications open: that needs a login.',
  ]);
  expect(mock.requests.filter(({ body }) => body.includes('guess'))).toHaveLength(1);
});

test('a profile can be chosen, among those of the user', async () => {
  const { failures } = await verify(undefined, { profile: 'team-b' });
  expect(failures[0]).toContain('a member of team-a, shared, not of team-b');
});

test('without a dashboard, the applications are those that have a route', async () => {
  const { holds, lines } = await verify(at(/^GET \/(?!dex|oauth2|pipeline)/, [404]), { profile: 'team-a', deep });
  expect(lines.slice(7, 10)).toEqual([
    'ok    Pipelines opens, and its API answers',
    'skip  A notebook runs: Notebooks is not installed.',
    'ok    A pipeline runs',
  ]);
  expect(holds).toBe(true);
});

test("among Dex's connectors, it finds the one that takes the password", async () => {
  const choice = at(/start/, [200, '<a href="/dex/auth/sso">SSO</a><a href="/dex/auth/ldap">Directory</a>']);
  const sso = at(/sso/, redirect('https://id.example.org/'));
  const ldap = at(/ldap/, [200, passwordPage()]);
  const { holds } = await verify((...call) => choice(...call) ?? sso(...call) ?? ldap(...call));
  expect(holds).toBe(true);
});

describe('the password', () => {
  const other = 'https://id.example.org/login';

  test.each<[string, Fault, RegExp]>([
    ['an outside provider', at(/start/, redirect(other)), /goes on at https:..id.example.org/],
    ['a form for another origin', at(/dex/, [200, passwordPage(`method=post action=${other}`)]), /was not sent/],
    ['a form that would put it in the URL', at(/dex/, [200, passwordPage('')]), /with GET .*was not sent/],
    ['a redirect that keeps the body', at(/POST .dex/, redirect(other, 307)), /goes on at https:..id.example.org/],
  ])('does not follow %s', async (_, fault, line) => {
    const { failures, mock } = await verify(fault);
    expect(failures).toEqual([expect.stringMatching(line)]);
    expect(mock.requests.filter(({ url }) => url.host !== 'ml.example.org' || /password/.test(url.search))).toEqual([]);
  });

  test('is not printed when a server repeats it', async () => {
    const { failures } = await verify(({ body }) =>
      body ? [500, `${body} ${ACCOUNT.password} ${JSON.stringify(ACCOUNT.password)}\x1b[2J`] : undefined,
    );
    expect(failures[0]).toContain('password=*** *** "***" [2J');
  });
});

describe('--deep removes what it made', () => {
  const waiting: Fault = ({ method, url }, usual) =>
    method === 'GET' && url.pathname.endsWith('/notebooks')
      ? [200, JSON.stringify(usual()[1]).replaceAll('"ready","message":""', '"waiting","message":"ErrImagePull"')]
      : undefined;
  const answerLost =
    (path: string): Fault =>
    ({ method, url }, usual) =>
      method === 'POST' && url.pathname.endsWith(path) ? usual() && [504] : undefined;
  const inState = (state: string) => at(/GET .*r1/, [200, { run_id: 'r1', experiment_id: 'e1', state }]);

  test.each<[string, Fault, RegExp]>([
    ['a notebook that does not start', waiting, /notebook runs: after 0.1 s, .*ErrImagePull. Its image/],
    ['a notebook that does not answer', at(/api.status/, [503]), /notebook runs: .*api.status answered 503/],
    ['a notebook whose creation got no answer', answerLost('/notebooks'), /notebook runs: .*504/],
    ['a run that fails', inState('FAILED'), /pipeline runs: the run ended as FAILED. .*object store/],
    ['a run that never ends', inState('RUNNING'), /pipeline runs: .*still RUNNING. shell:1 cannot be pulled/],
    ['a run whose creation got no answer', answerLost('/runs'), /pipeline runs: .*504/],
  ])('after %s', async (_, fault, line) => {
    const { failures, mock } = await verify(fault, { deep });
    expect(failures).toEqual([expect.stringMatching(line)]);
    expect(mock.leftovers).toEqual([]);
  });

  test('after an interruption, and starts nothing more', async () => {
    const interruption = new AbortController();
    const fault: Fault = (request, usual) => {
      if (request.body.includes('serverType')) interruption.abort();
      return waiting(request, usual);
    };
    const { holds, lines, mock } = await verify(fault, { deep: { ...deep, seconds: 60 }, signal: interruption.signal });
    expect([holds, lines.at(-1), mock.leftovers]).toEqual([false, 'ok    The notebook team-a/verify-X is removed', []]);
  });

  test('or names what it could not remove', async () => {
    const { failures } = await verify(at(/DELETE .jupyter/, [500]), { deep });
    expect(failures).toEqual([expect.stringMatching(/The notebook team-a.verify-X is removed: .*500/)]);
  });
});
