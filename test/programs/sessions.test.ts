import { Browser } from '../../verify/browser';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { describeWith } from './harness/programs';
import { arrive, LOGIN_PROGRAMS, loginOnly, sessionStatus, tokenOf } from './passwords';

const withUsers = (...emails: string[]) => ({ ...loginOnly, auth: { users: emails.map((email) => ({ email })) } });

describeWith(LOGIN_PROGRAMS, 'a removed user', () => {
  let cluster: Cluster;
  const browser = () => new Browser(cluster.address);

  async function logIn(login: string, password: string): Promise<Browser> {
    const visitor = browser();
    await visitor.submit(await arrive(visitor), { login, password });
    return visitor;
  }

  beforeAll(async () => {
    const settings = withUsers('ada@example.com', 'bo@example.com');
    cluster = await Cluster.install({ settings, programs: LOGIN_PROGRAMS });
  }, START_TIMEOUT);
  afterAll(() => cluster?.stop());

  test(
    "removing a user voids their cookie, token and password, and another's session goes on",
    async () => {
      const password = await cluster.password('bo@example.com');
      const leaver = await logIn('bo@example.com', password);
      const authorization = await tokenOf(cluster, leaver);
      const tokenStatus = () => sessionStatus(browser(), { authorization });
      expect(await sessionStatus(leaver)).toBe(200);
      await cluster.until("istiod to have Dex's keys", async () => (await tokenStatus()) === 200);
      const stayer = await logIn('ada@example.com', await cluster.password('ada@example.com'));

      await cluster.reinstall(withUsers('ada@example.com'));

      await cluster.until('the gateway to refuse the cookie', async () => (await sessionStatus(leaver)) === 403);
      expect([await tokenStatus(), await sessionStatus(stayer)]).toEqual([403, 200]);
      await cluster.until("Dex's old pods to go", async () => {
        return (await sessionStatus(await logIn('bo@example.com', password))) === 401;
      });
      expect(cluster.complaints()).toEqual([]);
    },
    START_TIMEOUT,
  );
});
