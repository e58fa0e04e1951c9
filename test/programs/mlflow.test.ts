import { images } from '../../constructs/images';
import { pipelineSpec } from '../../verify/pipeline-spec';
import type { Live } from '../cluster/harness/api';
import { ADA, BO, CY } from './front/site';
import { Caller } from './harness/caller';
import { launchChromium, logIn, newWindow } from './harness/chromium';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { describeWith } from './harness/programs';
import { API, post, programs as ofPipelines, RUN_TIMEOUT, settings as base, Site } from './pipeline/site';

const programs = [...ofPipelines, 'dashboard', 'mlflow'];
const image = `${images.mlflow.repository}:${images.mlflow.version}`;
const { namespace } = ADA;
const MEMBER = 'di@example.com';
const SEARCH = '/api/2.0/mlflow/runs/search';
const search = { ...post({ experiment_ids: ['0'] }), headers: { 'content-type': 'application/json' } };

const settingsWith = (mlflow: boolean) => ({
  ...base,
  auth: { users: [ADA.user, BO.user, CY, MEMBER].map((email) => ({ email })) },
  profiles: [
    {
      name: namespace,
      owner: ADA.user,
      mlflow,
      contributors: [{ email: MEMBER }, { email: CY, role: 'view' as const }],
    },
    { name: BO.namespace, owner: BO.user },
  ],
});

const logging = (name: string) => [
  ...['python3', '-c'],
  `import mlflow; mlflow.start_run(run_name="${name}"); mlflow.log_metric("loss", 0.25); mlflow.log_text("a", "a.txt")`,
];

describeWith(programs, "a profile's MLflow", () => {
  jest.setTimeout(RUN_TIMEOUT);
  let site: Site;
  let cluster: Cluster;

  async function askAs(user: string, host = `${namespace}.apps.`) {
    const cookie = await site.sessionOf({ user, namespace });
    const url = `${cluster.address.replace('//', `//${host}`)}/profile-apps/${namespace}/mlflow${SEARCH}`;
    return Caller.outside(cluster).call(url, { ...search, headers: { ...search.headers, cookie } });
  }
  const logged = async () =>
    JSON.parse((await askAs(ADA.user)).body).runs.map(({ info, data }: Live) => [info.run_name, data.metrics[0].value]);

  beforeAll(async () => {
    cluster = await Cluster.install({ settings: settingsWith(true), programs });
    site = new Site(cluster);
  }, START_TIMEOUT);
  afterAll(() => cluster?.stop());

  test('a step and a notebook log to it with no set-up', async () => {
    const spec: Live = pipelineSpec(image);
    spec.deploymentSpec.executors.read.container = { image, command: logging('from-a-step') };
    const { experiment_id } = await site.json(ADA, `${API}/experiments`, post({ display_name: 'e', namespace }));
    await site.keyOf(namespace);
    const run = await site.json(ADA, `${API}/runs`, post({ display_name: 'r', experiment_id, pipeline_spec: spec }));
    const ended = async () => /SUCCEEDED|FAILED/.exec((await site.json(ADA, `${API}/runs/${run.run_id}`)).state);
    expect((await cluster.until('the end of the run', ended, 400))[0]).toBe('SUCCEEDED');

    const containers = [{ name: 'lab', image, command: ['sleep', 'infinity'] }];
    await cluster.api.create({
      apiVersion: 'kubeflow.org/v1',
      kind: 'Notebook',
      metadata: { name: 'lab', namespace },
      spec: { template: { spec: { serviceAccountName: 'default-editor', containers } } },
    });
    const notebook = await cluster.container(`${namespace}/lab-0`);
    expect(await notebook.exec(logging('from-a-notebook'))).toMatchObject({ status: 0 });
    expect(await logged()).toEqual([
      ['from-a-notebook', 0.25],
      ['from-a-step', 0.25],
    ]);
  });

  test("a member finds the runs from the dashboard's menu, on the profile's own host", async () => {
    const browser = await launchChromium(cluster);
    const page = await newWindow(browser);
    try {
      await logIn(page, cluster, MEMBER);
      await page.locator('namespace-selector').click();
      await page.getByRole('option', { name: namespace }).click();
      await page.locator('app-drawer').getByText('MLflow', { exact: true }).click();
      await page.frameLocator('iframe').getByText('Default', { exact: true }).first().waitFor();
      const [frame] = page.mainFrame().childFrames();
      expect(new URL(frame!.url()).hostname).toBe(`${namespace}.apps.ml.example.com`);
      await frame!.evaluate("location.hash = '/experiments/0/runs'");
      await frame!.getByText('from-a-step').first().waitFor();
    } finally {
      await page.screenshot({ path: `${cluster.logs}/mlflow.png` });
      await browser.close();
    }
  });

  test('another tenant and a viewer are refused, and the main host serves none of it', async () => {
    const replies = [await askAs(MEMBER), await askAs(BO.user), await askAs(CY), await askAs(ADA.user, '')];
    expect(replies.map(({ status }) => status)).toEqual([200, 403, 403, 307]);
  });

  test.each([true, false])("only the profile's own pods reach it, with a sidecar: %s", async (sidecar) => {
    const url = `http://${cluster.hostOf(`${namespace}/kf-mlflow`)}${SEARCH}`;
    const [his, hers] = [
      await Caller.pod(cluster, BO.namespace, { sidecar }),
      await Caller.pod(cluster, namespace, { sidecar }),
    ];
    await cluster.until('her call', async () => (await hers.call(url, search)).status === 200);
    expect([0, 502, 503]).toContain((await his.call(url, search)).status);
  });

  test('the data outlives the setting', async () => {
    await cluster.reinstall(settingsWith(false));
    await cluster.until('the server to end', () => cluster.pods(`${namespace}/kf-mlflow`).length === 0);
    await cluster.reinstall(settingsWith(true));
    await cluster.until('the route', async () => (await askAs(ADA.user)).status === 200);
    expect(await logged()).toHaveLength(2);
  });
});
