// What install.sh does around the backup's Job, whose pod the stand-in plays.
import { smallBundle } from '../installer/sources';
import { object, workload } from '../plan/objects';
import type { Live } from './harness/api';
import { expectSuccess, type Run, Site } from './stand-in/site';

jest.setTimeout(300_000);

const site = new Site();
const NAME = '20260101-020000-0a1b2c3d';
const pod = { restartPolicy: 'Never', containers: [{ name: 'backup', image: 'example.com/a:1', args: ['backup'] }] };
const schedule = object('batch/v1/CronJob', 'kubeflow/kubeflow-backup', {
  metadata: { annotations: { 'kubeflow-cdk8s/restart-after-restore': 'apps/Deployment/kubeflow/reader' } },
  spec: {
    schedule: '0 2 29 2 *',
    jobTemplate: {
      metadata: { labels: { app: 'kubeflow-backup' } },
      spec: { backoffLimit: 0, template: { spec: pod } },
    },
  },
});
const REPORT = '/api/v1/namespaces/kubeflow/configmaps/kubeflow-backups';

let folder: string;
beforeAll(async () => {
  folder = site.write(smallBundle('kubeflow', [schedule, workload('kubeflow/reader')]));
  expectSuccess(await site.install(folder));
});

const tasksOf = ({ writes }: Run) =>
  writes
    .filter(({ verb }) => verb === 'patch')
    .flatMap(({ requestURI }) => /jobs\/kubeflow-backup-(\w+)/.exec(requestURI)?.[1] ?? []);
const restarts = async () =>
  (await site.plane.api.get('/apis/apps/v1/namespaces/kubeflow/deployments/reader')).metadata.generation - 1;

test('--status lists the backups that the last Job saw', async () => {
  expect((await site.install(folder, ['--status'])).output).toContain('Backups:  none that this cluster has seen');
  const data = { list: `${NAME}  1 MiB\nsecond`, plan: 'REPLACES all' };
  await site.plane.api.create({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: 'kubeflow-backups', namespace: 'kubeflow' },
    data,
  });
  const { output, writes } = await site.install(folder, ['--status']);
  expect([output, writes]).toEqual([expect.stringContaining(`Backups:  ${NAME}  1 MiB\n          second\n`), []]);
});

test("--backup runs the CronJob's pod, in a Job that counts as the CronJob's", async () => {
  expectSuccess(await site.install(folder, ['--backup']));
  const jobs = await site.plane.api.list('/apis/batch/v1/namespaces/kubeflow/jobs');
  expect(jobs.map(({ metadata }: Live) => metadata.ownerReferences[0].name)).toEqual(['kubeflow-backup']);
});

test('--restore without a name only lists', async () => {
  const run = await site.install(folder, ['--restore', '--yes']);
  expect([run.status, tasksOf(run), run.output]).toEqual([0, ['check'], expect.stringContaining(`Backups:  ${NAME}`)]);
});

test('--restore replaces nothing unasked, after a no, or when the check fails', async () => {
  const runs = [
    await site.install(folder, ['--restore', NAME]),
    await site.answer(folder, `install.sh --restore ${NAME}`, 'n'),
  ];
  for (const { output } of runs) expect(output).toContain('    REPLACES all');
  site.standIn.lastWords = 'It is cut short.';
  runs.push(await site.install(folder, ['--restore', NAME, '--yes']));
  expect(runs[2]!.output).toContain('It is cut short.');
  expect(runs.map((run) => [run.status, ...tasksOf(run)])).toEqual(Array(3).fill([1, 'check']));
  expect(await restarts()).toBe(0);
});

test('after a yes it restores, and restarts the readers', async () => {
  const run = await site.answer(folder, `install.sh --restore=${NAME}`, 'y');
  expect([run.status, tasksOf(run), await restarts()]).toEqual([0, ['check', 'restore'], 1]);
});

test('it fails with the objects that were refused, after the readers have restarted', async () => {
  await site.plane.api.patch(REPORT, { data: { faults: 'Notebook a/b: refused' } });
  const { status, output } = await site.install(folder, ['--restore', NAME, '--yes']);
  expect([status, output, await restarts()]).toEqual([1, expect.stringContaining('Notebook a/b: refused'), 2]);
});

test('nothing starts while the Job of a killed script still runs', async () => {
  site.standIn.down = /kubeflow-backup-restore/;
  await site.plane.kubectl([
    'create',
    'job',
    'kubeflow-backup-restore-1',
    '--from=cronjob/kubeflow-backup',
    '-n',
    'kubeflow',
  ]);
  const run = await site.install(folder, ['--backup', '--timeout=3']);
  expect([run.status, tasksOf(run), run.output]).toEqual([1, [], expect.stringContaining('restore-1 still runs')]);
});

test('a bundle without the setting says so', async () => {
  const { status, output } = await site.install(site.write(smallBundle('plain', [])), ['--backup']);
  expect([status, output]).toEqual([1, expect.stringContaining('Add the setting backup')]);
});
