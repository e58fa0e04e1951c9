// Trainer itself does not run here: this is about what the API server stores, and what the installer finds.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ORIGINAL_ANNOTATION } from '../../migrations/stored-objects';
import type { Manifest } from '../../synth/model/source';
import { readObjects } from '../../synth/read';
import { on, podTemplateOverrides, runtime, trainJob } from '../convert/objects';
import { smallBundle } from '../installer/sources';
import { releasedBundle } from '../release/released';
import { bundleOf } from '../support/bundle';
import { cli } from '../support/cli';
import { coreWith } from '../support/core';
import { eventually } from './harness/processes';
import { expectRefusal, expectSuccess, Site } from './stand-in/site';

jest.setTimeout(300_000);

const site = new Site();
const isTrainers = ({ kind, metadata }: Manifest) =>
  kind === 'ClusterTrainingRuntime' ||
  (kind === 'CustomResourceDefinition' && metadata.name.endsWith('.trainer.kubeflow.org'));

const gpus = { limits: { 'nvidia.com/gpu': 2 } };
const old = {
  four: runtime('four', { numProcPerNode: 4 }),
  elastic: runtime('elastic', { elasticPolicy: { minNodes: 1, maxNodes: 3 } }),
  plain: runtime('plain', {}),
  finished: trainJob('finished', { trainer: { numProcPerNode: 'gpu', resourcesPerNode: gpus } }),
  running: trainJob('running', { podTemplateOverrides, labels: { team: 'vision' } }),
  queued: trainJob('queued', { ...on('four'), suspend: true, podTemplateOverrides, trainer: { numNodes: 2 } }),
  paused: trainJob('paused', { suspend: true }),
  resumed: trainJob('resumed', { suspend: true }),
  safe: trainJob('safe', { ...on('plain'), trainer: { numProcPerNode: 2 } }),
};
const uids: Record<string, string> = {};
let next: string;

async function convertInto(name: string): Promise<string> {
  const kinds = 'trainjobs,trainingruntimes,clustertrainingruntimes';
  const { stdout } = await site.plane.kubectl(['get', kinds, '--all-namespaces', '-o', 'yaml']);
  const folder = join(site.plane.folder, name);
  expect(cli(['convert', site.plane.write(`${name}.yaml`, stdout), '--out', folder])).toMatchObject({ status: 0 });
  return folder;
}

const runBefore = (folder: string) => site.plane.spawn('bash', [join(folder, 'before.sh'), '--context=test']).result;
const originalOf = async (object: Manifest) =>
  JSON.parse((await site.live(object)).metadata.annotations[ORIGINAL_ANNOTATION]);

beforeAll(async () => {
  const { api } = site.plane;
  const folder = releasedBundle();
  const released = readObjects([folder]).map(({ manifest }) => manifest);
  rmSync(folder, { recursive: true });

  const { objects, source } = bundleOf(coreWith('trainer'));
  const requirements = source.requirements.filter(({ type }) => type === 'none');
  // With the requirements too, which a cluster without Trainer must meet.
  expectSuccess(await site.install(site.write(smallBundle('kubeflow', released.filter(isTrainers), { requirements }))));
  next = site.write(smallBundle('kubeflow', objects.filter(isTrainers), { requirements }));

  for (const [name, object] of Object.entries(old)) uids[name] = (await api.create(object)).metadata.uid;
  const status = { conditions: [{ type: 'Complete', status: 'True' }] };
  await api.patch(`${await api.pathOf(old.finished)}/status`, { status });
});

test('the preflight names what would be harmed, and nothing else', async () => {
  const run = await site.install(next);
  expectRefusal(
    run,
    /TrainJob\/default\/finished: numProcPerNode is a text.*kubeflow-cdk8s convert/,
    /TrainJob\/default\/queued, TrainJob\/default\/running: .*podTemplateOverrides/,
    /TrainJob\/default\/paused, TrainJob\/default\/queued, TrainJob\/default\/resumed: .*never resume/,
    /TrainingRuntime\/default\/elastic, TrainingRuntime\/default\/four: .*elasticPolicy/,
  );
  expect(run.stderr).not.toMatch(/default\/(safe|plain)|ClusterTrainingRuntime\//);
});

test('after the conversion the upgrade succeeds, and a job that resumed meanwhile is not deleted', async () => {
  const { api } = site.plane;
  const first = await convertInto("it's first");
  await api.patch(await api.pathOf(old.resumed), { spec: { suspend: false } });
  expect(await runBefore(first)).toMatchObject({ status: 1, stderr: expect.stringContaining('convert again') });
  await api.create(trainJob('late', { suspend: true, annotations: { a: 'b' } }));
  const second = await convertInto('second');
  expect(await runBefore(second)).toMatchObject({ status: 0 });

  expectSuccess(await site.install(next));
  await eventually('the new schema', async () => !(await site.live(old.running)).spec.labels);
  const create = (folder: string) => site.plane.kubectl(['create', '-f', join(folder, 'after.yaml')]);
  expect((await create(first)).stderr.trim()).toMatch(/^.*"resumed" already exists$/);
  expect(await create(second)).toMatchObject({ status: 0 });
});

test('what was not suspended is the same object, and has its old fields in an annotation', async () => {
  for (const name of ['finished', 'running', 'resumed', 'safe', 'four', 'elastic'] as const)
    expect((await site.live(old[name])).metadata.uid).toBe(uids[name]);
  const finished = await site.live(old.finished);
  expect([finished.spec.trainer, finished.status.conditions[0].type]).toEqual([{ resourcesPerNode: gpus }, 'Complete']);
  expect(await originalOf(old.finished)).toEqual({ trainer: { numProcPerNode: 'gpu' } });
  expect(await originalOf(old.running)).toEqual({ podTemplateOverrides, labels: { team: 'vision' } });
  expect(await originalOf(old.elastic)).toMatchObject({ mlPolicy: old.elastic.spec.mlPolicy });
});

test("a suspended job is back with its patches and its runtime's number, and stops no later install", async () => {
  const replicatedJobs = [{ name: 'node', template: { spec: { template: { spec: podTemplateOverrides[0].spec } } } }];
  expect((await site.live(old.queued)).spec).toMatchObject({
    suspend: true,
    trainer: { numNodes: 2, numProcPerNode: 4 },
    runtimePatches: [{ trainingRuntimeSpec: { template: { spec: { replicatedJobs } } } }],
  });
  expect((await site.live(old.paused)).spec.suspend).toBe(true);
  expectSuccess(await site.install(next));
});

test('a suspended job stops the upgrade from Trainer 2.2 too, and no later one', async () => {
  const isVersion = ({ kind, metadata }: Manifest) =>
    kind === 'ConfigMap' && metadata.name === 'kubeflow-trainer-public';
  const folder = releasedBundle('0.2.0');
  const released = readObjects([folder]).map(({ manifest }) => manifest);
  rmSync(folder, { recursive: true });

  await site.plane.api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'kubeflow-system' } });
  await site.plane.api.apply(released.find(isVersion));
  expectRefusal(await site.install(next), /TrainJob\/default\/paused, .*never resume/);
  await site.plane.api.apply(bundleOf(coreWith('trainer')).objects.find(isVersion));
  expectSuccess(await site.install(next));
});
