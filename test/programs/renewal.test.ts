import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ADA, BO } from './front/site';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { describeWith } from './harness/programs';
import {
  API,
  artifactPath,
  post,
  programs,
  type Run,
  RUN_TIMEOUT,
  settings,
  signed,
  Site,
  STORE,
} from './pipeline/site';

const DATABASES = {
  'mysql-secret': 'mysql',
  'katib-mysql-secrets': 'katib-mysql',
  'model-registry-db-secrets': 'model-registry-db',
};
const OTHERS = ['mlpipeline-minio-artifact', 'dex-oidc-client', 'oauth2-proxy', 'dex-passwords'];

// The stories share one install. All through them Ada makes an experiment every half second, and logs in again if she must.
describeWith(programs, 'renewing every credential under traffic', () => {
  jest.setTimeout(RUN_TIMEOUT);
  let cluster: Cluster;
  let site: Site;
  let run: Run;
  let traffic: Promise<void>;
  let ended = false;
  const accepted: string[] = [];
  let failed = 0;

  async function work(): Promise<void> {
    for (let count = 0; !ended; count++) {
      const display_name = `traffic-${count}`;
      const experiment = post({ display_name, namespace: ADA.namespace });
      const reply = await site.ask(ADA, `${API}/experiments`, experiment).catch(() => undefined);
      if (reply?.status === 200) accepted.push(display_name);
      else failed++;
      if (!reply || reply.status === 401) site = new Site(cluster);
      await sleep(500);
    }
  }

  async function valuesOf(name: string): Promise<string[]> {
    const { namespace, keys } = cluster.bundle.credentials.find((it) => it.name === name)!;
    const { data } = await cluster.api.get(`/api/v1/namespaces/${namespace}/secrets/${name}`);
    return Object.entries(keys).flatMap(([key, value]) => ('random' in value ? atob(data[key]) : []));
  }

  const renewal = (name: string) =>
    cluster.plane.spawn('bash', [join(cluster.bundle.folder, 'install.sh'), '--timeout=300', '--renew', name]);

  /** Returns the old values, once traffic flows again. */
  async function renew(name: string): Promise<string[]> {
    const [old, before] = [await valuesOf(name), failed];
    const { status, output } = await renewal(name).result;
    if (status !== 0) throw new Error(output);
    expect((await valuesOf(name)).filter((value) => old.includes(value))).toEqual([]);
    const count = accepted.length;
    await cluster.until('traffic to flow', () => accepted.length > count + 2);
    process.stderr.write(`${name}: ${failed - before} requests failed\n`);
    return old;
  }

  beforeAll(async () => {
    const components = { ...settings.components, katib: true, 'model-registry': true };
    cluster = await Cluster.install({ settings: { ...settings, components }, programs });
    site = new Site(cluster);
    run = await site.submit(ADA, 'kept');
    traffic = work();
  }, START_TIMEOUT);
  afterAll(async () => {
    ended = true;
    await traffic;
    await cluster?.stop();
  });

  test('these are all that the installer made', () => {
    expect(cluster.bundle.credentials.map(({ name }) => name).sort()).toEqual(
      [...Object.keys(DATABASES), ...OTHERS].sort(),
    );
  });

  test.each(Object.entries(DATABASES))(
    '%s: the server takes the new password, and no longer the old',
    async (name, server) => {
      const [old] = await renew(name);
      const container = await cluster.container(`kubeflow/${server}-`);
      const statusWith = async (password?: string) =>
        (await container.exec(['mysql', '-h127.0.0.1', '-uroot', `-p${password}`, '-e', 'SELECT 1'])).status;
      expect([await statusWith((await valuesOf(name))[0]), await statusWith(old)]).toEqual([0, 1]);
    },
  );

  test("the store's key: the old one is refused, and a profile's key still works", async () => {
    const old = await site.keyOf('kubeflow');
    await renew('mlpipeline-minio-artifact');
    const [store, result] = [await cluster.container('kubeflow/seaweedfs'), `${STORE}/${await site.resultOf(run)}`];
    expect((await store.exec(signed(old, result))).stdout).toMatch(/ 403$/);
    expect((await store.exec(signed(await site.keyOf(ADA.namespace), result))).stdout).toBe('KEPT 200');
  });

  test("the client's secret: people still log in", async () => {
    await renew('dex-oidc-client');
    expect(await new Site(cluster).sessionOf(BO)).toContain('oauth2_proxy');
  });

  test("the cookies' secret: a session from before is refused", async () => {
    const bo = new Site(cluster);
    const ask = async () => (await bo.ask(BO, `${API}/experiments?namespace=${BO.namespace}`)).status;
    expect(await ask()).toBe(200);
    await renew('oauth2-proxy');
    expect(await ask()).toBe(401);
  });

  test("users' passwords: only the new one logs in", async () => {
    const old = await cluster.password(BO.user);
    await renew('dex-passwords');
    await expect(new Site(cluster, { [BO.user]: old }).sessionOf(BO)).rejects.toThrow(/password/);
    expect(await new Site(cluster).sessionOf(BO)).toContain('oauth2_proxy');
  });

  test('a renewal that is killed after the first restart is ended by the next install', async () => {
    const running = renewal('mysql-secret');
    await cluster.until('a restart', () => running.output().includes('Restarted'));
    running.kill();
    await cluster.install();
    const count = accepted.length;
    await cluster.until('traffic to flow', () => accepted.length > count + 2);
  });

  test('nothing that was accepted is lost, the old artifact opens, and a new run succeeds', async () => {
    ended = true;
    await traffic;
    const names: string[] = [];
    for (let page_token = ''; page_token !== undefined;) {
      const page = await site.json(
        ADA,
        `${API}/experiments?${new URLSearchParams({ namespace: ADA.namespace, page_size: '200', page_token })}`,
      );
      names.push(...page.experiments.map(({ display_name }: { display_name: string }) => display_name));
      page_token = page.next_page_token;
    }
    expect(names).toEqual(expect.arrayContaining(accepted));
    expect(await site.ask(ADA, artifactPath(await site.resultOf(run), ADA.namespace))).toMatchObject({ body: 'KEPT' });
    expect(await site.submit(ADA, 'again')).toMatchObject({ state: 'SUCCEEDED' });
  });
});
