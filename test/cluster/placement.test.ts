// The placement webhook, as the bundle registers it, behind a real API server. test/programs/queues.test.ts has Kueue.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleOf, type Loose } from '../support/bundle';
import { GPU, sharedGpus, teamNodes } from '../support/company';
import { coreWith } from '../support/core';
import { ControlPlane } from './harness/control-plane';
import { runOwnProgram } from './harness/own-program';
import { eventually, freePorts, type Running } from './harness/processes';

jest.setTimeout(120_000);

const QUEUE = 'kueue.x-k8s.io/queue-name';
const bundle = bundleOf({ ...coreWith('trainer'), ...sharedGpus });
const asking = (count = 1) => ({ limits: { [GPU]: count } });

let plane: ControlPlane;
let program: Running;

async function admit(path: string, object: Loose): Promise<Loose> {
  return (await plane.api.request('POST', `${path}?dryRun=All`, object)).body;
}
const pod = (namespace: string, resources = {}, spec = {}, labels = {}) =>
  admit(`/api/v1/namespaces/${namespace}/pods`, {
    metadata: { name: 'pod', labels },
    spec: { containers: [{ name: 'main', image: 'example.com/main:1', resources }], ...spec },
  });

beforeAll(async () => {
  plane = await ControlPlane.start({ controllers: false });
  const labels = { 'app.kubernetes.io/part-of': 'kubeflow-profile' };
  for (const { name } of sharedGpus.profiles) {
    await plane.api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels } });
    await plane.api.create({
      apiVersion: 'v1',
      kind: 'ServiceAccount',
      metadata: { name: 'default', namespace: name },
    });
  }
  await plane.api.create(bundle.get('CustomResourceDefinition/trainjobs.trainer.kubeflow.org'));

  const [port] = await freePorts(1);
  const { certFile, keyFile } = plane.authority.issue('127.0.0.1');
  copyFileSync(certFile, join(plane.folder, 'tls.crt'));
  copyFileSync(keyFile, join(plane.folder, 'tls.key'));
  const settings = { address: ['127.0.0.1', port], certificate: plane.folder };
  program = await runOwnProgram(plane, bundle, 'kubeflow/kubeflow-placement', settings);

  const configuration = bundle.get('MutatingWebhookConfiguration/0-kubeflow-placement');
  const clientConfig = { url: `https://127.0.0.1:${port}/`, caBundle: btoa(plane.authority.root.cert) };
  await plane.api.create({
    ...configuration,
    webhooks: configuration.webhooks.map((it: Loose) => ({ ...it, clientConfig })),
  });
  await eventually('the webhook', async () => (await pod('search', asking())).metadata?.labels, 30);
});

afterAll(async () => {
  program?.kill();
  await plane?.stop();
});

test("a pod that asks for a GPU goes to its profile's queue, and not to the team's nodes", async () => {
  const { metadata, spec } = await pod('vision', asking(), {}, { own: 'label' });
  expect([metadata.labels, spec.nodeSelector]).toEqual([{ own: 'label', [QUEUE]: 'kf-jobs' }, undefined]);
});

test('a notebook goes to the queue that borrows nothing, with the priority that is evicted last', async () => {
  expect((await pod('vision', asking(), {}, { 'notebook-name': 'lab' })).metadata.labels).toMatchObject({
    [QUEUE]: 'kf-notebooks',
    'kueue.x-k8s.io/priority-class': bundle.get('WorkloadPriorityClass/kubeflow-notebooks').metadata.name,
  });
});

test('a TrainJob goes there as a whole', async () => {
  const labelsOf = async (trainer: object) =>
    (
      await admit('/apis/trainer.kubeflow.org/v1alpha1/namespaces/vision/trainjobs', {
        apiVersion: 'trainer.kubeflow.org/v1alpha1',
        kind: 'TrainJob',
        metadata: { name: 'job' },
        spec: { runtimeRef: { name: 'torch-distributed' }, trainer },
      })
    ).metadata;
  expect((await labelsOf({ resourcesPerNode: { requests: { [GPU]: 1 } } })).labels).toEqual({ [QUEUE]: 'kf-jobs' });
  expect(await labelsOf({ numNodes: 2 })).toEqual(expect.not.objectContaining({ labels: expect.anything() }));
});

test('without a share a GPU is refused, and with a share of none only a notebook is', async () => {
  expect((await pod('sales', asking())).message).toContain(`The profile sales has no share of ${GPU}.`);
  expect((await pod('guests', asking(), {}, { 'notebook-name': 'lab' })).code).toBe(403);
  expect((await pod('guests', asking())).metadata.labels).toEqual({ [QUEUE]: 'kf-jobs' });
  expect((await pod('sales', asking(0))).kind).toBe('Pod');
});

test("another pod gets the team's nodes, unless it chooses its own", async () => {
  const own = { key: 'own', operator: 'Exists' };
  const { spec } = await pod('vision', {}, { tolerations: [own] });
  expect(spec.nodeSelector).toEqual(teamNodes.nodeSelector);
  expect(spec.tolerations).toEqual(expect.arrayContaining([own, ...teamNodes.tolerations]));
  expect((await pod('vision', {}, { nodeSelector: { zone: 'a' } })).spec.nodeSelector).toEqual({ zone: 'a' });
  const nodeSelectorTerms = [{ matchExpressions: [{ key: 'pool', operator: 'Exists' }] }];
  const affinity = { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } } };
  expect((await pod('vision', {}, { affinity })).spec.nodeSelector).toBeUndefined();
});

test('while the webhook is down no GPU gets past the queue, and pods that it has nothing for start', async () => {
  program.kill();
  await program.result;
  expect([(await pod('search', asking())).code, (await pod('search')).kind]).toEqual([500, 'Pod']);
});
