import { logIn } from '../../verify/login';
import type { Live } from '../cluster/harness/api';
import { ADA, BO } from './front/site';
import { HOST, newBrowser, only } from './gateway/site';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { LOGIN } from './harness/images/front';
import { PROFILES } from './harness/images/notebooks';
import { describeWith } from './harness/programs';

const programs = [...LOGIN, ...PROFILES, 'mysql', 'model-registry', 'model-registry-ui'];

const PAGE = '/model-registry/api/v1/model_registry';
const MODELS = '/model-registry-service/registered_models';

describeWith(programs, 'the model registry, in which only Ada may write', () => {
  let cluster: Cluster;

  /** With a body, it is a POST. */
  async function ask(user: string, path: string, content?: Live) {
    const browser = newBrowser(cluster);
    await logIn(browser, { user, password: await cluster.password(user) });
    const headers = { 'content-type': 'application/json' };
    return browser.send(path, content && { method: 'POST', headers, body: JSON.stringify(content) });
  }
  /** As the page asks, for the profile that the user has selected. */
  const askPage = ({ user, namespace }: typeof ADA, path: string, data?: Live) =>
    ask(user, `${PAGE}${path}?namespace=${namespace}`, data && { data });

  beforeAll(async () => {
    cluster = await Cluster.install({
      settings: {
        platform: 'civo',
        components: only('kubeflow-roles', 'profiles', 'dashboard', 'model-registry'),
        ingress: { hostname: HOST },
        auth: { users: [ADA, BO].map(({ user }) => ({ email: user })) },
        profiles: [ADA, BO].map(({ user, namespace }) => ({ name: namespace, owner: user })),
        modelRegistry: { writers: [ADA.user] },
      },
      programs,
    });
  }, START_TIMEOUT);
  afterAll(() => cluster?.stop());

  test.each([ADA, BO])('the page lists it in $namespace', async (tenant) => {
    expect(JSON.parse((await askPage(tenant, '')).body)).toMatchObject({ data: [{ name: 'model-registry-service' }] });
  });

  test("what she registers through the page or the registry's own API, his page shows", async () => {
    expect(await askPage(ADA, MODELS, { name: 'iris' })).toMatchObject({ status: 201 });
    const direct = await ask(ADA.user, '/api/model_registry/v1alpha3/registered_models', { name: 'rose' });
    expect(direct).toMatchObject({ status: 201 });
    const { data } = JSON.parse((await askPage(BO, MODELS)).body);
    expect(data.items.map(({ name }: Live) => name)).toEqual(['iris', 'rose']);
  });

  test('he registers nothing in either way', async () => {
    const direct = await ask(BO.user, '/api/model_registry/v1alpha3/registered_models', { name: 'weed' });
    expect([direct.status, (await askPage(BO, MODELS, { name: 'weed' })).status]).toEqual([403, 403]);
  });
});
