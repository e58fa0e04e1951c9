import { cliCommand } from '../support/cli';
import { ADA, BO } from './front/site';
import { Cluster, START_TIMEOUT } from './harness/cluster';
import { NOTEBOOKS } from './harness/images/notebooks';
import { describeWith } from './harness/programs';
import { metadataStory } from './pipeline/metadata';
import { runsStory } from './pipeline/runs';
import { programs as ofPipelines, RUN_TIMEOUT, settings, Site } from './pipeline/site';
import { tenantsStory } from './pipeline/tenants';

const programs = [...ofPipelines, ...NOTEBOOKS];

// The stories share one install, and each builds on the one before.
describeWith(programs, 'Pipelines', () => {
  let site: Site;

  beforeAll(async () => {
    site = new Site(await Cluster.install({ settings, programs }));
  }, START_TIMEOUT);
  afterAll(() => site?.cluster.stop());

  describe('a pipeline', () => runsStory(() => site));
  describe('two tenants', () => tenantsStory(() => site));
  describe('their metadata and cache', () => metadataStory(() => site));

  test(
    'verify --deep tries the boundary with a second user, and finds it closed',
    async () => {
      const { cluster } = site;
      const [KUBEFLOW_PASSWORD, KUBEFLOW_OTHER_PASSWORD] = await Promise.all(
        [ADA, BO].map(({ user }) => cluster.password(user)),
      );
      const args = [
        'verify',
        '--url',
        cluster.address,
        '--insecure',
        '--deep',
        '--user',
        ADA.user,
        '--other-user',
        BO.user,
      ];
      const { status, output } = await cluster.runOutside(cliCommand(args), {
        env: { KUBEFLOW_PASSWORD, KUBEFLOW_OTHER_PASSWORD },
      });
      expect({ status, output }).toEqual({
        status: 0,
        output: expect.stringMatching(
          /^ok +The other user is refused that notebook\n[^]*^ok +The other user is refused that pipeline\n/m,
        ),
      });
    },
    RUN_TIMEOUT,
  );

  test("no request of Kubeflow's programs was forbidden, and no field dropped", () => {
    // The UI's server may read no Workflow, on purpose. It then finds a log by the store's usual layout.
    const meant = new RegExp(`^system:serviceaccount:(${BO.namespace}:|kubeflow:ml-pipeline-ui get \\S+/workflows/)`);
    expect(site.cluster.complaints().filter((line) => !meant.test(line))).toEqual([]);
  });
});
