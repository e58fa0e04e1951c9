import { Agent } from 'undici';
import type { SettingsInput } from '../../config';
import { Browser } from '../../verify/browser';
import type { Live } from '../cluster/harness/api';
import { withProvider } from '../support/company';
import { core } from '../support/core';
import { type Provider, PROVIDER_PASSWORD, startProvider } from './company/provider';
import { Caller } from './harness/caller';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { LOGIN } from './harness/images/front';
import { NOTEBOOKS } from './harness/images/notebooks';
import { describeWith } from './harness/programs';

const programs = [...LOGIN, ...NOTEBOOKS, 'hook', 'alpine'];

const ORIGIN = 'https://ml.example.com';
const [BO, CY, DI, OPS] = ['bo@example.com', 'cy@example.com', 'di@example.com', 'ops@example.com'];
const NOTEBOOKS_API = '/jupyter/api/namespaces/vision/notebooks';
const STATUS = '/notebook/vision/lab/api/status';
const MEMBERS = '/apis/apps/v1/namespaces/kubeflow/deployments/kubeflow-members';

const settings: SettingsInput = {
  ...core,
  ...withProvider,
  platform: 'k3s',
  size: 'small',
  auth: { ...withProvider.auth, admins: [OPS] },
  profiles: [
    { name: 'vision', owner: 'ada@example.com', contributors: [{ group: 'ml-vision' }] },
    { name: 'search', owner: 'ada@example.com', contributors: [{ group: 'ml-search' }] },
  ],
};
const people = (ofBo: string[]) =>
  Object.entries({ [BO]: ofBo, [CY]: ['ml-search'], [DI]: ['ml-vision'], [OPS]: [] }).map(([email, groups]) => ({
    email,
    groups,
  }));

// The stories share one install, and each builds on the one before.
describeWith(programs, "a company's groups", () => {
  jest.setTimeout(400_000);
  const dispatcher = new Agent({ connect: { rejectUnauthorized: false } });
  let cluster: Cluster;
  let provider: Provider;
  let bo: Browser;

  async function logIn(login: string): Promise<Browser> {
    const browser = new Browser(ORIGIN, { dispatcher });
    await browser.submit(await browser.submit(await browser.open('/')), { login, password: PROVIDER_PASSWORD });
    return browser;
  }
  const profilesOf = async (browser: Browser): Promise<string[]> =>
    JSON.parse((await browser.open('/api/workgroup/env-info')).body)
      .namespaces.map(({ namespace, role }: Live) => `${namespace} ${role}`)
      .sort();
  const statusOf = async (browser: Browser, path: string, headers = {}) =>
    (await browser.open(path, { headers })).status;

  beforeAll(async () => {
    cluster = await Cluster.empty({ settings, programs });
    const client = { id: 'kubeflow', secret: 'outside', redirectURIs: [`${ORIGIN}/dex/callback`] };
    const { issuer } = withProvider.auth.oidc;
    provider = await startProvider(cluster, {
      issuer,
      authority: cluster.plane.authority,
      client,
      users: people(['ml-vision']),
    });
    await cluster.api.apply(cluster.bundle.one('Namespace', 'auth'));
    const metadata = { namespace: 'auth', name: 'oidc' };
    await cluster.api.create({ apiVersion: 'v1', kind: 'Secret', metadata, stringData: { secret: client.secret } });
    await cluster.install();
  }, START_TIMEOUT);
  afterAll(async () => {
    await dispatcher.destroy();
    await cluster?.stop();
  });

  test('a member logs in, and the first page shows the profile', async () => {
    bo = await logIn(BO);
    expect(await profilesOf(bo)).toEqual(['vision contributor']);
  });

  test('he starts a notebook, and opens it', async () => {
    const { config } = JSON.parse((await bo.open('/jupyter/api/config')).body);
    await bo.open('/jupyter/');
    const [token] = (await bo.cookies.getCookies(`${ORIGIN}/jupyter/`)).filter(({ key }) => key === 'XSRF-TOKEN');
    const form = {
      ...{
        name: 'lab',
        namespace: 'vision',
        serverType: 'jupyter',
        image: config.image.value,
        imagePullPolicy: 'IfNotPresent',
      },
      ...{ cpu: '0.5', cpuLimit: '1', memory: '1Gi', memoryLimit: '2Gi', gpus: { num: 'none' }, shm: false },
      ...{ affinityConfig: 'none', tolerationGroup: 'none', configurations: [], datavols: [], workspace: null },
    };
    const headers = { 'content-type': 'application/json', 'x-xsrf-token': token!.value };
    const made = await bo.open(NOTEBOOKS_API, { method: 'POST', headers, body: JSON.stringify(form) });
    expect([made.status, JSON.parse(made.body).success]).toEqual([200, true]);
    await cluster.container('vision/lab');
    await cluster.until('Jupyter', async () => (await bo.open(STATUS)).body.includes('"kernels"'));
  });

  test('a member of another group is refused, whatever headers she sends', async () => {
    const cy = await logIn(CY);
    const claimed = {
      'kubeflow-groups': 'ml-vision',
      'x-auth-request-groups': 'ml-vision',
      'x-auth-request-login': 'true',
    };
    expect([await statusOf(cy, STATUS, claimed), await statusOf(cy, NOTEBOOKS_API, claimed)]).toEqual([403, 403]);
    expect(await profilesOf(cy)).toEqual(['search contributor']);
  });

  test.each([true, false])("a profile's pod does not reach the program. With a sidecar: %s", async (sidecar) => {
    const pod = await Caller.pod(cluster, 'search', { sidecar });
    const { status } = await pod.call(`http://${cluster.hostOf('kubeflow/kubeflow-members')}/`);
    // The program itself would answer 501.
    expect([0, 503]).toContain(status);
  });

  test('he leaves the group, and from his next login on is refused, in his earlier session too', async () => {
    await provider.restartWith(people(['staff']));
    const again = await logIn(BO);
    expect(await profilesOf(again)).toEqual([]);
    for (const browser of [again, bo]) {
      expect(await statusOf(browser, NOTEBOOKS_API)).toBe(403);
      await cluster.until('the notebook to refuse him', async () => (await statusOf(browser, STATUS)) === 403, 10);
    }
  });

  test('an administrator has every profile, opens the notebook and adds a contributor', async () => {
    const ops = await logIn(OPS);
    expect(await profilesOf(ops)).toEqual(['search owner', 'vision owner']);
    expect(await statusOf(ops, STATUS)).toBe(200);
    const call = { headers: { 'content-type': 'application/json' }, body: JSON.stringify({ contributor: BO }) };
    expect((await ops.open('/api/workgroup/add-contributor/search', { method: 'POST', ...call })).status).toBe(200);
    expect(await profilesOf(await logIn(BO))).toEqual(['search contributor']);
  });

  test('while the program is down others work and a new member gets nothing, until it is back', async () => {
    await cluster.api.patch(MEMBERS, { spec: { replicas: 0 } });
    await cluster.until('its end', () => !cluster.node.pods.some(({ name }) => name.includes('kubeflow-members')));
    const [cy, di] = [await logIn(CY), await logIn(DI)];
    expect([await profilesOf(cy), await profilesOf(di)]).toEqual([['search contributor'], []]);
    expect(await statusOf(di, STATUS)).toBe(403);

    await cluster.api.patch(MEMBERS, { spec: { replicas: 1 } });
    await cluster.until('her access, without a new login', async () => (await statusOf(di, STATUS)) === 200, 200);
  });

  test(
    'with self-service, a newcomer has a profile on the first page, with its quota, and closed to others',
    async () => {
      const quota = { 'requests.cpu': '4' };
      await cluster.reinstall({ ...settings, auth: { ...settings.auth, selfService: { quota } } });
      const [own = '', ...others] = (await profilesOf(await logIn(CY))).reverse();
      expect([own, others]).toEqual([expect.stringMatching(/^user-cy-\w{8} owner$/), ['search contributor']]);

      const [namespace = ''] = own.split(' ');
      const inIt = (api: string, path: string) =>
        cluster.until(path, () => cluster.api.get(`${api}/namespaces/${namespace}/${path}`));
      expect((await inIt('/api/v1', 'resourcequotas/kf-resource-quota')).spec.hard).toEqual(quota);
      await inIt('/apis/networking.k8s.io/v1', 'networkpolicies/kf-profile-callers-kept');
      // It asks for no CPU, so the quota admits it only with the LimitRange.
      await Caller.pod(cluster, namespace);
      expect(await statusOf(await logIn(DI), `/jupyter/api/namespaces/${namespace}/notebooks`)).toBe(403);
    },
    START_TIMEOUT,
  );

  test('nothing that a program asks is forbidden, and nothing that it writes is dropped', () => {
    expect(cluster.complaints()).toEqual([]);
  });
});
