import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { Agent } from 'undici';
import { parse } from 'yaml';
import type { SettingsInput } from '../../config';
import { toTemplate, TRIM, valueOf } from '../../constructs/components/dex/template';
import { Browser } from '../../verify/browser';
import { type Page, wordsOf } from '../../verify/page';
import { Authority } from '../cluster/harness/authority';
import { hostileConfig, hostileText } from '../components/dex-template';
import { core } from '../support/core';
import { directoryConfig, startDirectory } from './company/directory';
import { PROVIDER_PASSWORD, startProvider } from './company/provider';
import { Proxy } from './company/proxy';
import { Caller } from './harness/caller';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { ECHO_IMAGE } from './harness/images';
import { LOGIN } from './harness/images/front';
import { PROFILES } from './harness/images/notebooks';
import { describeWith, runOffline } from './harness/programs';

const programs = [
  ...LOGIN,
  ...PROFILES,
  ...['poddefaults-webhook', 'notebook-controller', 'dashboard', 'jupyter-web-app', 'alpine'],
];

const ORIGIN = 'https://ml.example.com';
/** The first has a certificate from the company's own authority, the second from a public one. */
const [OWN, PUBLIC] = ['https://id.example.com', 'https://login.example.org'];
const PROXY = 'http://proxy.example.com:8080';
const NOTEBOOK = '/notebook/team/echo/';

/** Text that a shell, a template, YAML or Dex's own expansion of variables would each change. */
const ODD = `{{ .Env }}'"$HOME\${X}\\n #é`;
const client = { id: `kubeflow'{{x}}$HOME`, secret: ODD, redirectURIs: [`${ORIGIN}/dex/callback`] };
/** slapd takes a password that starts with a brace for a hash. */
const userPassword = `x${ODD}`;
const readerPassword = ` ${ODD}\n\t😀 `;

/** As long as the ids that Microsoft Entra ID sends for groups, and as little compressible. */
const groups = (count: number) =>
  Array.from({ length: count }, (_, index) => createHash('sha256').update(`${index}`).digest('hex').slice(0, 36));

describeWith(['gomplate'], "Dex's template", () => {
  test('gomplate leaves any text as it is, and fills in any secret', async () => {
    const configs = fc.sample(hostileConfig, { seed: 2603, numRuns: 200 });
    const secrets = fc.sample(hostileText, { seed: 2603, numRuns: 200 }).map((text) => `${text}.`);
    const env = Object.fromEntries(secrets.map((secret, index) => [`SECRET_${index}`, `${secret}\r\n`]));
    const input = toTemplate({ configs, secrets: Object.keys(env).map((name) => valueOf(name, TRIM.lineEnd)) });
    const { stdout, stderr } = await runOffline('gomplate', [], { input, env });
    expect(stderr).toBe('');
    expect(parse(stdout, { version: '1.1' })).toEqual({ configs, secrets });
  });
});

describeWith(programs, 'a company with its own providers, proxy and authority', () => {
  const folder = mkdtempSync(join(tmpdir(), 'company-'));
  const dispatcher = new Agent({ connect: { rejectUnauthorized: false }, maxHeaderSize: 2 ** 18 });
  let cluster: Cluster;
  let proxy: Proxy;

  const settingsWith = (file: string): SettingsInput => ({
    ...core,
    platform: 'k3s',
    size: 'small',
    ingress: { hostname: new URL(ORIGIN).hostname },
    auth: {
      users: [{ email: 'ada@example.com' }],
      oidc: {
        issuer: OWN,
        clientId: client.id,
        clientSecret: { name: 'providers', key: 'client' },
        scopes: ['profile', 'email', 'groups'],
        trustEmail: true,
        allowedGroups: ['ml', 'research'],
        emailClaim: 'preferred_username',
        nameClaim: 'sub',
      },
      connectors: [
        {
          type: 'ldap',
          id: 'directory',
          name: ODD,
          config: directoryConfig,
          secrets: { bindPW: { name: 'providers', key: 'reader' } },
        },
        {
          type: 'oidc',
          id: 'public',
          config: {
            issuer: PUBLIC,
            clientID: client.id,
            scopes: ['profile', 'email', 'groups'],
            insecureEnableGroups: true,
          },
          secrets: { clientSecret: { name: 'providers', key: 'client' } },
        },
      ],
    },
    profiles: [
      {
        name: 'team',
        owner: 'ada@example.com',
        contributors: ['cy', 'di', 'eve', 'fay', 'gus'].map((name) => ({ email: `${name}@example.com` })),
      },
    ],
    proxy: { url: PROXY },
    trustedCa: { file },
  });

  beforeAll(async () => {
    const authority = new Authority(folder);
    cluster = await Cluster.empty({ settings: settingsWith(authority.root.certFile), programs });
    proxy = await Proxy.start(cluster, PROXY);
    await startProvider(cluster, {
      issuer: OWN,
      authority,
      client,
      users: [
        { email: 'member@example.org', preferredUsername: 'cy@example.com', groups: ['ml', 'staff'] },
        { email: 'sales@example.org', preferredUsername: 'sam@example.com', groups: ['staff'] },
        { email: 'nobody@example.org', preferredUsername: 'ned@example.com' },
        { email: 'claimed@example.org', preferredUsername: 'ada@example.com', groups: ['ml'], emailVerified: false },
      ],
    });
    await startProvider(cluster, {
      issuer: PUBLIC,
      authority: cluster.plane.authority,
      client,
      users: [
        { email: 'fay@example.com', groups: groups(200) },
        { email: 'gus@example.com', groups: groups(280) },
      ],
    });
    await startDirectory(cluster, {
      authority,
      readerPassword,
      users: [
        { uid: 'di', mail: 'di@example.com', password: userPassword, groups: ['ml'] },
        { uid: 'eve', mail: 'eve@example.com', password: userPassword, groups: groups(200) },
      ],
    });
    await cluster.api.apply(cluster.bundle.one('Namespace', 'auth'));
    // As `kubectl create secret --from-file` leaves them, with a line end.
    const stringData = { client: `${client.secret}\n`, reader: `${readerPassword}\n` };
    const metadata = { namespace: 'auth', name: 'providers' };
    await cluster.api.create({ apiVersion: 'v1', kind: 'Secret', metadata, stringData });
    await cluster.install();

    // The web application cannot list a Notebook without these.
    const listable = { resources: { requests: { cpu: '10m', memory: '64Mi' } }, volumeMounts: [] };
    await cluster.api.create({
      apiVersion: 'kubeflow.org/v1',
      kind: 'Notebook',
      metadata: { namespace: 'team', name: 'echo' },
      spec: { template: { spec: { containers: [{ name: 'echo', image: ECHO_IMAGE, ...listable }] } } },
    });
    await cluster.container('team/echo');
  }, START_TIMEOUT);
  afterAll(async () => {
    proxy?.stop();
    await dispatcher.destroy();
    await cluster?.stop();
    rmSync(folder, { recursive: true });
  });

  async function choices(browser: Browser): Promise<Page> {
    return browser.submit(await browser.open(NOTEBOOK));
  }

  async function logIn(connector: string, login: string, password = PROVIDER_PASSWORD) {
    const browser = new Browser(ORIGIN, { dispatcher });
    const form = await browser.follow(await choices(browser), `/auth/${connector}`);
    return { browser, page: await browser.submit(form, { login, password }) };
  }

  /** What the notebook, at which every login ends, is told of the user. */
  function identityAt(page: Page): { user: string; groups: string[] | undefined } {
    expect([page.status, page.url.href]).toEqual([200, cluster.urlOf(NOTEBOOK)]);
    const { headers } = JSON.parse(page.body);
    return { user: headers['kubeflow-userid'], groups: headers['kubeflow-groups']?.split(',').sort() };
  }

  async function expectNoSession(browser: Browser): Promise<void> {
    expect((await browser.open('/api/workgroup/env-info')).status).toBe(401);
  }

  test('a user with a password still logs in', async () => {
    const password = await cluster.password('ada@example.com');
    const { browser } = await logIn('local', 'ada@example.com', password);
    await cluster.until('the route to the notebook', async () =>
      (await browser.open(NOTEBOOK)).body.includes('"echo"'),
    );
    expect(identityAt(await browser.open(NOTEBOOK))).toEqual({ user: 'ada@example.com' });
  });

  test('a member of an allowed group logs in, with the address of the chosen claim', async () => {
    const { page } = await logIn('oidc', 'member@example.org');
    expect(identityAt(page)).toEqual({ user: 'cy@example.com', groups: ['ml'] });
    // The provider's claim sub, in base64, and not its claim name.
    const logs = cluster.pods('auth/dex').map(({ containers }) => containers[0]!.log());
    expect(logs.join()).toMatch(/connector_id=oidc.* username=Cg\w+ /);
  });

  test.each(['sales@example.org', 'nobody@example.org'])('%s is in no allowed group, and stays out', async (login) => {
    const { browser, page } = await logIn('oidc', login);
    expect([page.status >= 400, page.url.origin + page.url.pathname]).toEqual([true, `${ORIGIN}/dex/callback`]);
    await expectNoSession(browser);
  });

  test.each(['wrong', ''])('the password "%s" does not get past the provider', async (password) => {
    const { page } = await logIn('oidc', 'member@example.org', password);
    expect([page.status, page.url.origin]).toEqual([401, OWN]);
  });

  test('an address that the provider calls unverified gets no session', async () => {
    const { browser, page } = await logIn('oidc', 'claimed@example.org');
    expect([page.status, page.url.pathname]).toEqual([500, '/oauth2/callback']);
    expect((await cluster.container('oauth2-proxy/oauth2-proxy')).log()).toContain("isn't verified");
    await expectNoSession(browser);
  });

  test('a user of the directory logs in, and a wrong password does not', async () => {
    expect(wordsOf(await choices(new Browser(ORIGIN, { dispatcher })))).toContain(ODD);
    expect(identityAt((await logIn('directory', 'di', userPassword)).page)).toEqual({
      user: 'di@example.com',
      groups: ['ml'],
    });
    const { browser, page } = await logIn('directory', 'di', 'wrong');
    expect([page.status, page.url.pathname]).toEqual([401, '/dex/auth/directory/login']);
    await expectNoSession(browser);
  });

  test.each([
    [200, 'directory', 'eve', userPassword],
    [200, 'public', 'fay@example.com', PROVIDER_PASSWORD],
    [280, 'public', 'gus@example.com', PROVIDER_PASSWORD],
  ])('with %d groups from %s, the dashboard and the notebook form work', async (count, connector, login, password) => {
    const { browser, page } = await logIn(connector, login, password);
    expect((await browser.cookies.getCookieString(ORIGIN)).length / count).toBeLessThan(200);
    const { user, groups: told } = identityAt(page);
    expect(told).toEqual(groups(count).sort());

    const dashboard = await browser.open('/api/workgroup/env-info');
    expect([dashboard.status, JSON.parse(dashboard.body).user]).toEqual([200, user]);
    const notebooks = await browser.open('/jupyter/api/namespaces/team/notebooks');
    expect([notebooks.status, JSON.parse(notebooks.body).notebooks]).toMatchObject([200, [{ name: 'echo' }]]);
    expect((await browser.open('/jupyter/api/namespaces/team/poddefaults')).status).toBe(200);

    await browser.open('/oauth2/sign_out');
    await expectNoSession(browser);
  });

  test('Dex reaches both providers through the proxy, and the API server without it', () => {
    expect(new Set(proxy.seen)).toEqual(new Set([OWN, PUBLIC].map((it) => `CONNECT ${new URL(it).host}:443`)));
  });

  describe.each([
    ['a notebook', () => cluster.container('team/echo')],
    [
      'a pod with the label',
      () => Caller.pod(cluster, 'team', { labels: { 'outbound-access': 'true' }, sidecar: false }),
    ],
  ])('%s', (_, start) => {
    let pod: Pick<Caller, 'exec'>;
    beforeAll(async () => void (pod = await start()), 180_000);

    test.each([
      ['curl', (url: string) => ['curl', '--silent', '--show-error', '--fail', url]],
      ['Python', (url: string) => ['python3', '-c', `import urllib.request as u; u.urlopen("${url}")`]],
    ])('trusts both authorities in %s, and goes through the proxy', async (_, command) => {
      for (const site of [OWN, PUBLIC]) {
        proxy.seen.length = 0;
        expect(await pod.exec(command(`${site}/healthz`))).toMatchObject({ status: 0, stderr: '' });
        expect(proxy.seen).toEqual([`CONNECT ${new URL(site).host}:443`]);
      }
    });

    test('sends plain HTTP through the proxy, and calls the cluster directly', async () => {
      proxy.seen.length = 0;
      await pod.exec(['curl', '--silent', 'http://id.example.com/']);
      for (const address of ['kubernetes.default.svc', 'kubernetes.default', '$KUBERNETES_SERVICE_HOST']) {
        expect(await pod.exec(['sh', '-c', `curl --silent --insecure https://${address}/`])).toMatchObject({
          status: 0,
        });
      }
      expect(proxy.seen).toEqual(['GET http://id.example.com/']);
    });
  });

  test('a pod without the label does not trust the own authority', async () => {
    const pod = await Caller.pod(cluster, 'team', { sidecar: false });
    const statuses = [OWN, PUBLIC].map(async (site) => (await pod.exec(['curl', `${site}/healthz`])).status);
    expect(await Promise.all(statuses)).toEqual([60, 0]);
  }, 180_000);

  test('nothing that a program asks is forbidden, and nothing that it writes is dropped', () => {
    expect(cluster.complaints()).toEqual([]);
  });
});
