import { setTimeout as sleep } from 'node:timers/promises';
import { Browser } from '../../verify/browser';
import type { Page } from '../../verify/page';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { call } from './harness/http';
import { describeWith } from './harness/programs';
import { arrive, LOGIN_PROGRAMS, loginOnly, sessionStatus, tokenOf } from './passwords';

const PASSWORDS = '/api/v1/namespaces/auth/secrets/dex-passwords';

/** Text that a shell, a template, YAML or Dex's own expansion of variables would each change. */
const ODD = `{{ .Env }}'"$HOME\${X}\\n #é`;

describeWith(LOGIN_PROGRAMS, 'logging in with a password, over plain HTTP', () => {
  const emails = ['ada@example.com', 'Bo.Berg+ml@example.com', `o'{{x}}$HOME"\\#@example.com`, 'zoë@exämple.com'];
  const users = emails.map((email) => ({ email }));
  const settings = {
    ...loginOnly,
    clusterDomain: 'corp.internal',
    auth: { users },
    workloads: { dex: { replicas: 2 } },
  };
  let cluster: Cluster;

  const browser = () => new Browser(cluster.address);
  const logIn = async (login: string, password: string, visitor = browser()) =>
    visitor.submit(await arrive(visitor, '/notebooks?ns=team'), { login, password });

  /** What the server behind the gateway is told. */
  function userAt(page: Page): string {
    expect([page.status, page.url.pathname + page.url.search]).toEqual([200, '/notebooks?ns=team']);
    return Buffer.from(JSON.parse(page.body).headers['kubeflow-userid'], 'latin1').toString();
  }

  beforeAll(async () => {
    cluster = await Cluster.empty({ settings, programs: LOGIN_PROGRAMS });
    await cluster.install({ KUBEFLOW_PASSWORD: ODD });
  }, START_TIMEOUT);
  afterAll(() => cluster?.stop());

  test("Dex's two replicas start at the same time, and agree on their signing keys", async () => {
    const answers = await Promise.all(
      cluster.pods('auth/dex').map(({ host }) => call(`http://${host!.address}:5556/dex/keys`)),
    );
    const [first, second] = answers.map(({ body }) => JSON.parse(body));
    expect(first.keys).not.toEqual([]);
    expect(second).toEqual(first);
  });

  test('a visitor gets the login page, and a call to an API gets 401', async () => {
    const page = await browser().open('/');
    expect([page.status, page.headers.authorization]).toEqual([403, undefined]);
    expect(page.body).toContain('<svg');
    expect(await sessionStatus(browser())).toBe(401);
  });

  test('the first user logs in with KUBEFLOW_PASSWORD', async () => {
    expect(userAt(await logIn('ada@example.com', ODD))).toBe('ada@example.com');
  });

  test.each(emails.slice(1))("%s logs in with the installer's password, as a profile's owner", async (email) => {
    expect(userAt(await logIn(email, await cluster.password(email)))).toBe(email);
    expect(cluster.bundle.all('Profile').map(({ spec }) => spec.owner.name)).toContain(email);
  });

  test("the gateway takes Dex's token from a client that sends it", async () => {
    const visitor = browser();
    await logIn('ada@example.com', ODD, visitor);
    const headers = { authorization: await tokenOf(cluster, visitor) };
    const open = () => browser().open('/notebooks?ns=team', { headers });
    await cluster.until("istiod to have Dex's keys", async () => (await open()).status === 200);
    expect(userAt(await open())).toBe('ada@example.com');
  }, 120_000);

  test.each([
    ['a wrong password', async () => '12341234'],
    ['an empty password', async () => ''],
    ["another user's password", () => cluster.password(emails[1]!)],
  ])('%s does not log in', async (_, password) => {
    const visitor = browser();
    const page = await logIn('ada@example.com', await password(), visitor);
    expect([page.status, page.url.pathname]).toEqual([401, '/dex/auth/local/login']);
    expect(await sessionStatus(visitor)).toBe(401);
  });

  test('signing out ends the session', async () => {
    const visitor = browser();
    expect((await logIn('ada@example.com', ODD, visitor)).status).toBe(200);
    expect((await visitor.open('/oauth2/sign_out')).status).toBe(403);
    expect(await sessionStatus(visitor)).toBe(401);
  });

  test('no log shows a credential', async () => {
    const logs = cluster.pods('').flatMap(({ all }) => all.map((container) => container.log()));
    expect(logs.join('')).not.toBe('');
    expect(cluster.bundle.credentials).not.toEqual([]);
    for (const { namespace, name, keys } of cluster.bundle.credentials) {
      const { data } = await cluster.api.get(`/api/v1/namespaces/${namespace}/secrets/${name}`);
      const random = Object.keys(keys).filter((key) => 'random' in keys[key]!);
      expect(random.filter((key) => logs.join().includes(Buffer.from(data[key], 'base64').toString()))).toEqual([]);
    }
  });

  test.each([
    ['7d', 7 * 24 * 3600],
    ['1m', 60],
  ])(
    'with a sessionLength of %s, the cookie and the token last that long',
    async (sessionLength, seconds) => {
      await cluster.reinstall({ ...settings, auth: { users, sessionLength } });
      await cluster.until('the old pods to go', () =>
        cluster.node.pods.every((it) => !it.object.metadata.deletionTimestamp),
      );
      const visitor = browser();
      await logIn('ada@example.com', ODD, visitor);
      const [cookie] = await visitor.cookies.getCookies(cluster.address);
      const { iat, exp } = JSON.parse(
        Buffer.from((await tokenOf(cluster, visitor)).split('.')[1]!, 'base64url').toString(),
      );
      expect([cookie!.maxAge, exp - iat]).toEqual([seconds, seconds]);
    },
    START_TIMEOUT,
  );

  test('after that time the cookie opens nothing, even for a browser that has kept it', async () => {
    const visitor = browser();
    await logIn('ada@example.com', ODD, visitor);
    const headers = { cookie: await visitor.cookies.getCookieString(cluster.address) };
    expect(await sessionStatus(browser(), headers)).toBe(200);
    await sleep(62_000);
    expect(await sessionStatus(browser(), headers)).toBe(401);
  }, 120_000);

  test('nothing that a program asks is forbidden, and nothing that it writes is dropped', () => {
    expect(cluster.complaints()).toEqual([]);
  });

  test('Dex does not start when a stored password is empty', async () => {
    await cluster.api.patch(PASSWORDS, { stringData: { [cluster.bundle.logins[0]!.key]: '' } });
    await cluster.plane.kubectl(['-n', 'auth', 'rollout', 'restart', 'deployment/dex']);
    const refuses = /error executing gomplate.*required/;
    const pod = await cluster.until('Dex to give up', () =>
      cluster.pods('auth/dex').find(({ containers }) => refuses.test(containers[0]?.log() ?? '')),
    );
    expect(pod.ready).toBe(false);
  }, 120_000);
});
