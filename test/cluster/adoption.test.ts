/** `install.sh --adopt`. The stories of a release build on each other. */
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { INSTANCE_LABEL } from '../../synth/model/source';
import { readObjects } from '../../synth/read';
import { object } from '../init/objects';
import { applyUpstream, idOf, OWN, PIPELINES, PUBLISHED, upstreamObjects } from '../release/upstream';
import type { Loose } from '../support/bundle';
import { cliCommand } from '../support/cli';
import { eventually } from './harness/processes';
import { expectRefusal, expectSuccess, type Run, Site } from './stand-in/site';

jest.setTimeout(900_000);

const TEAM = 'team';
const pod = { spec: { containers: [{ name: 'main', image: 'example.com/main:1' }] } };
const custom = (apiVersion: string, id: string, spec: object) => ({ ...object(id, { spec }), apiVersion });

/** What people have made since the install. */
const MADE = [
  custom('kubeflow.org/v1', `Notebook/${TEAM}/work`, { template: pod }),
  { ...custom('kubeflow.org/v1beta1', `ScheduledWorkflow/${TEAM}/nightly`, { enabled: true }), status: {} },
  custom('serving.kserve.io/v1beta1', `InferenceService/${TEAM}/model`, { predictor: pod.spec }),
  custom('trainer.kubeflow.org/v1alpha1', `TrainJob/${TEAM}/job`, { runtimeRef: { name: 'torch-distributed' } }),
  object(`PersistentVolumeClaim/${TEAM}/home`, {
    spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
  }),
  object(`Secret/${TEAM}/token`, { stringData: { token: 'mine' } }),
  object('ConfigMap/kubeflow/of-the-administrator', { data: { a: 'b' } }),
];

const COPIED_KEY = object(`Secret/${TEAM}/mlpipeline-minio-artifact`, {
  stringData: { accesskey: 'minio', secretkey: 'minio123' },
});

/** Upstream's that stay, for the reasons of docs/adoption.md. */
const STAYING = /^(CustomResourceDefinition|Namespace|Profile)\/|\/kubeflow-user-example-com\/|minio|model-catalog/;

const pathOf = ({ metadata }: Loose) => `/${metadata.namespace}/${metadata.name}`;

describe.each([
  { release: '26.03.1', side: 'server', kills: [] },
  { release: '26.03', side: 'client', kills: [] },
  { release: '1.11', side: 'client', kills: ['Taking over', 'Stage 15', 'Removing'] },
  ...(process.env.KUBEFLOW_RELEASES ? [{ release: '1.10', side: 'client', kills: [] } as const] : []),
] as const)('upstream $release, applied on the $side', ({ release, side, kills }) => {
  const site = new Site();
  const objects = upstreamObjects(release).filter((it) => idOf(it) !== 'Service/istio-system/kubeflow-gateway');
  const made = MADE.filter(
    ({ kind, apiVersion }) => apiVersion === 'v1' || objects.some((it) => it.spec?.names?.kind === kind),
  );
  const data = [
    ...objects.filter(({ kind }) => /^(Profile|PersistentVolumeClaim|Namespace)$/.test(kind)),
    ...[object(`Profile/${TEAM}`), object(`Namespace/${TEAM}`), ...made],
  ];
  const identities = () => Promise.all(data.map(async (it) => [idOf(it), (await site.live(it))?.metadata.uid]));
  let before: unknown;
  let folder: string;
  let bundle: Loose[];
  let preview: Run;

  beforeAll(async () => {
    const { plane } = site;
    await applyUpstream(plane, objects, side);
    await plane.api.create(object(`Profile/${TEAM}`, { spec: { owner: { kind: 'User', name: 'bo@example.com' } } }));
    await eventually('the namespace', () => site.live(object(`Namespace/${TEAM}`)));
    await applyUpstream(plane, [...made, COPIED_KEY], side);
    await plane.kubectl(['set', 'env', '--namespace=kubeflow', 'deployment/ml-pipeline', 'LOCAL_CHANGE=yes']);
    before = await identities();
  });

  test('init writes settings without a credential, from which the bundle is made', async () => {
    const cwd = mkdtempSync(join(site.plane.folder, 'settings-'));
    const run = (...args: string[]) => site.audited(process.execPath, cliCommand(args).slice(1), { cwd });
    const stderr = expect.stringContaining('changed nothing in the cluster');
    expect(await run('init', '--from-cluster')).toMatchObject({ writes: [], stderr });
    const file = join(cwd, 'kubeflow.config.yaml');
    const settings = readFileSync(file, 'utf8');
    expect(settings).toMatch(/name: team\s+owner: bo@example.com/);
    expect(settings).not.toMatch(/\$2[by]\$|minio123/);
    expect(settings).toContain('LOCAL_CHANGE');
    // Two users need that, or a host name.
    writeFileSync(file, settings.replace(/^ingress:\n/m, '$&  sharedOrigin: true\n'));
    expectSuccess(await run('synth'));
    folder = join(cwd, 'dist');
    bundle = readObjects([join(folder, 'manifests')]).map(({ manifest }) => manifest);
  });

  if (release === '26.03.1') {
    test('nothing is written without the flag, without a word on the backup, or to an unknown release', async () => {
      expectRefusal(await site.install(folder, ['--yes']), 'install.sh --adopt takes it over');
      expectRefusal(await site.install(folder, ['--adopt']), /whether there is a backup[^]*--yes/);

      const path = '/apis/apps/v1/namespaces/kubeflow/deployments/ml-pipeline';
      const run = (tag: string) =>
        site.plane.api.patch(path, [
          { op: 'replace', path: '/spec/template/spec/containers/0/image', value: `example.com/api-server:${tag}` },
        ]);
      await run('2.3.0');
      expectRefusal(await site.install(folder, ['--adopt', '--yes']), /ml-pipeline 2\.3\.0.*Upgrade it to one of them/);
      await run(PIPELINES[release]);
    });
  }

  test('--diff shows the move, and writes nothing', async () => {
    preview = await site.install(folder, ['--adopt', '--diff']);
    expect(preview).toMatchObject({ status: 1, writes: [], stderr: '' });
    for (const line of [
      /^keep +PersistentVolumeClaim\/kubeflow\/mysql-pv-claim$/m,
      /^keep +Profile\/team$/m,
      /^change +Deployment\/kubeflow\/ml-pipeline$/m,
      /^rename +ConfigMap\/kubeflow\/jupyter-web-app-config-\w+ -> jupyter-web-app-config$/m,
      /^prune +Deployment\/kubeflow\/metadata-writer$/m,
      /^renew +Secret\/kubeflow\/mysql-secret/m,
      `What users will notice of the adoption of Kubeflow ${release},`,
      "has upstream's published password, and gets a new one",
    ])
      expect(preview.stdout).toMatch(line);
    expect(preview.stdout).not.toMatch(/\$2[by]\$|minio123/);
  });

  test(`it completes${kills.length > 0 ? ', though it is killed at each step' : ''}`, async () => {
    for (const step of kills) {
      const running = await site.startInstall(folder, step, ['--adopt', '--yes']);
      running.kill();
      await running.result;
      // Sooner than it would lapse.
      await site.plane.api.delete('/api/v1/namespaces/kube-system/configmaps/kubeflow-cdk8s-kubeflow.lock');
      if (step === kills[0]) expectRefusal(await site.install(folder), 'Go on with: install.sh --adopt');
    }
    const run = await site.install(folder, ['--adopt', '--yes']);
    // A controller may write between the reading of an object and its replacement, which is then repeated.
    expectSuccess({ ...run, rejected: run.rejected.filter((it) => !it.includes('the object has been modified')) });
    expect((await site.live(object('Deployment/kubeflow/mysql'))).status.availableReplicas).toBe(1);
  });

  test('all that people have made keeps its identity', async () => {
    expect(await identities()).toEqual(before);
  });

  test('no published password or key is left, and an own password stays', async () => {
    const values = (await site.plane.api.list('/api/v1/secrets'))
      .filter((secret) => !STAYING.test(pathOf(secret)))
      .flatMap(({ data = {} }) => Object.values<string>(data).map((it) => Buffer.from(it, 'base64').toString()));
    const published = objects.flatMap(({ stringData = {} }) => Object.values<string>(stringData));
    expect(published).toContain(PUBLISHED.hash);
    expect(new Set(values.filter((it) => published.includes(it)))).toEqual(
      new Set(['root', 'kubeflow-oidc-authservice']),
    );
    expect(await site.secret('auth', 'dex-passwords')).toMatchObject({ PASSWORD_bo_AT_example_com: OWN.hash });
  });

  test("upstream's objects and fields have gone, as --diff said", async () => {
    const ours = new Set(bundle.map(idOf));
    const theirs = objects.filter((it) => !ours.has(idOf(it)));
    const live = await Promise.all(theirs.map((it) => site.live(it)));
    const left = theirs.filter((_, index) => live[index] && !live[index].metadata.labels?.[INSTANCE_LABEL]);
    expect(left.map(idOf).filter((id) => !STAYING.test(id))).toEqual([]);
    const gone = theirs.filter((_, index) => !live[index]).map(idOf);
    // 1.11 has a ConfigMap without a namespace.
    const told = [...preview.stdout.matchAll(/^(?:prune|rename) +(\S+)/gm)].map(([, id]) =>
      id!.replace('/default/', '/'),
    );
    expect(told.sort()).toEqual([...gone, idOf(COPIED_KEY)].sort());

    for (const it of bundle.filter(({ kind }) => !/^(Profile|PersistentVolumeClaim)$/.test(kind))) {
      const { managedFields = [], annotations } = (await site.live(it)).metadata;
      const managers = managedFields.map(({ manager }: Loose) => manager).join();
      expect(`${idOf(it)} ${managers} ${Object.keys(annotations ?? {})}`).not.toMatch(/ .*kubectl/);
    }
    const { spec } = await site.live(object('Deployment/kubeflow/ml-pipeline'));
    expect(JSON.stringify(spec)).not.toContain('LOCAL_CHANGE');
  });

  test('the cluster is then like any of ours', async () => {
    expect(await site.install(folder, ['--diff'])).toMatchObject({ status: 0, writes: [] });
    expectSuccess(await site.uninstall(folder));
    const workloads = await site.plane.api.list('/apis/apps/v1/deployments');
    expect(workloads.map(pathOf).filter((path) => !STAYING.test(path))).toEqual([]);
    expect(await identities()).toEqual(before);
  });
});
