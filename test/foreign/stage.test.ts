import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { check } from '../../cli/check';
import { stage } from '../../cli/stage';
import { buildBundle } from '../../synth/bundle/build';
import { isError } from '../../synth/checks';
import { InputError } from '../../input/errors';
import { stageManifests } from '../../synth/bundle/stage';
import { describeRef, refOf } from '../../synth/model/ref';
import { parseManifests, readObjects } from '../../synth/read';
import { mutated } from '../checks/mutations';
import { deployment, object, service, webhookConfiguration, widget, widgetCrd, yamlOf } from '../checks/objects';
import { run } from '../checks/run';
import { folderWith } from '../read/scratch';
import type { Loose } from '../support/bundle';

async function staged(objects: (object | string)[], ...flags: string[]) {
  const folder = folderWith({ 'in.yaml': yamlOf(...objects) });
  const bundle = join(folder, 'out');
  return { bundle, ...(await run(stage, join(folder, 'in.yaml'), '--name=shop', `--out=${bundle}`, ...flags)) };
}

const filesOf = (bundle: string) => readdirSync(join(bundle, 'manifests')).sort();
const textOf = (bundle: string) => filesOf(bundle).map((name) => readFileSync(join(bundle, 'manifests', name), 'utf8'));

const MESSY = [
  '2026/01/05 09:12:44 unused variables: a\n',
  widget(),
  object('autoscaling/v2beta2/HorizontalPodAutoscaler', 'shop/app', {
    spec: { maxReplicas: 2, scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'app' } },
  }),
  deployment({ name: 'shop/app', metadata: { annotations: {}, uid: 'a' }, container: { args: ['${trial.rate}'] } }),
  { ...widgetCrd(), status: { conditions: [] } },
  object('rbac.authorization.k8s.io/v1/ClusterRole', 'shop/all', {
    aggregationRule: { clusterRoleSelectors: [{}] },
    rules: [],
  }),
  object('v1/ServiceAccount', 'runner'),
  object('v1/Namespace', 'shop'),
];

test('each change is reported with its place', async () => {
  const { status, out } = await staged(MESSY);
  expect(status).toBe(0);
  expect(out.split('\n').map((line) => line.replace(/^\S+in\.yaml:\d+: /, ''))).toEqual([
    'removed the stray line "2026/01/05 09:12:44 unused variables: a"',
    'HorizontalPodAutoscaler/shop/app: moved from autoscaling/v2beta2 to autoscaling/v2',
    'Deployment/shop/app: removed metadata.uid, empty metadata.annotations',
    'CustomResourceDefinition/widgets.example.com: removed status',
    'ClusterRole/all: removed rules; removed the namespace of a cluster-scoped object',
    'ServiceAccount/default/runner: set the namespace to default',
  ]);
});

test('the bundle has every object in a valid order, and no finding', async () => {
  const { bundle } = await staged(MESSY);
  const manifests = readObjects([bundle]).map(({ manifest }) => manifest);
  const kinds = manifests.map(({ kind }) => kind);
  expect(kinds).toHaveLength(7);
  expect(kinds.slice(0, 2)).toEqual(['Namespace', 'CustomResourceDefinition']);
  expect(filesOf(bundle)).toContain('10-shop.yaml');
  expect(manifests.map(({ metadata }) => metadata.labels?.['kubeflow-cdk8s/instance'])).toEqual(
    kinds.map(() => 'shop'),
  );
  expect(JSON.stringify(manifests)).toContain('["${trial.rate}"]');
  expect(await run(check, bundle, '--complete')).toMatchObject({ status: 0, out: '' });
});

test('staging a staged bundle changes nothing', async () => {
  const first = await staged(MESSY);
  const second = await staged(textOf(first.bundle));
  expect(second.out).toBe('');
  expect(textOf(second.bundle)).toEqual(textOf(first.bundle));
});

test('a bundle is not written over its own input', async () => {
  const { bundle } = await staged(MESSY);
  const before = textOf(bundle);
  await expect(run(stage, join(bundle, 'manifests/10-shop.yaml'), '--name=shop', `--out=${bundle}`)).rejects.toThrow(
    /input, which would be lost: \S+10-shop.yaml/,
  );
  expect(textOf(bundle)).toEqual(before);
});

test.each([
  ['a misplaced field', deployment({ pod: { readinessProbe: {} } }), 'readinessProbe'],
  ['an API whose shape has changed', object('extensions/v1beta1/Ingress', 'default/a'), 'pathType'],
  [
    'a selector whose meaning has changed',
    object('policy/v1beta1/PodDisruptionBudget', 'default/a', { spec: { selector: {} } }),
    'every pod',
  ],
  ['a stray line within an object', `${yamlOf(deployment())}lost text\n`, '"lost text"'],
  ['a generated name', '{ apiVersion: batch/v1, kind: Job, metadata: { generateName: a- } }\n', 'generateName'],
])('%s is refused, and nothing is written', async (_, faulty, words) => {
  const { status, err, bundle } = await staged([faulty]);
  expect({ status, err }).toEqual({ status: 1, err: expect.stringContaining(words) });
  expect(existsSync(bundle)).toBe(false);
});

test('a missing reference is only a warning', async () => {
  expect(await staged([deployment({ pod: { serviceAccountName: 'theirs' } })])).toMatchObject({
    status: 0,
    err: expect.stringContaining('ServiceAccount/default/theirs'),
  });
});

test('the bundle is for the oldest version that the objects allow, unless one is given', async () => {
  const recent = [deployment({ pod: { resources: {} } })];
  expect((await staged([deployment()])).err).toContain('Kubernetes 1.29 and later');
  expect((await staged(recent)).err).toContain('Kubernetes 1.32 and later');
  expect((await staged(recent, '--kubernetes-version=1.30')).status).toBe(1);
});

test('a namespace cannot steer where a file is written', async () => {
  const metadata = { namespace: '../../Up' };
  expect((await staged([object('v1/ConfigMap', 'a', { metadata })])).status).toBe(1);
  // Without its CRD, nothing says that the namespace counts.
  const { bundle } = await staged([widget({}, metadata)]);
  expect(filesOf(bundle)).toEqual(['10-up.yaml']);
});

test.each(['--name=My Shop', '--name=', '--out='])('%s is refused', (flag) =>
  expect(staged([deployment()], flag)).rejects.toThrow(InputError),
);

const objectsIn = (bundle: string): Loose[] => readObjects([bundle]).map(({ manifest }) => manifest);
const namesIn = (bundle: string) => objectsIn(bundle).map((manifest) => describeRef(refOf(manifest)));

describe('manifests that are meant for a namespace which they do not name', () => {
  const objects = [
    object('v1/ServiceAccount', 'agent'),
    object('v1/ConfigMap', 'kube-system/own'),
    object('example.org/v1/Thing', 'a'),
    object('rbac.authorization.k8s.io/v1/ClusterRoleBinding', 'agent', {
      roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'view' },
      subjects: [{ kind: 'ServiceAccount', name: 'agent', namespace: 'tools' }],
    }),
  ];

  test('go there with --namespace, which adds it and keeps it', async () => {
    const { bundle, err } = await staged(objects, '--namespace=tools');
    expect(namesIn(bundle).sort()).toEqual([
      'ClusterRoleBinding/agent',
      'ConfigMap/kube-system/own',
      'Namespace/tools',
      'ServiceAccount/tools/agent',
      'Thing/tools/a',
    ]);
    expect(objectsIn(bundle)[0].metadata.annotations).toEqual({ 'kubeflow-cdk8s/keep': 'true' });
    expect(err).not.toContain('--namespace');
  });

  test('get no Namespace that they declare as external', async () => {
    const metadata = { annotations: { 'kubeflow-cdk8s/external': 'Namespace/tools' } };
    const { bundle } = await staged([object('v1/ConfigMap', 'a', { metadata })], '-n', 'tools');
    expect(namesIn(bundle)).toEqual(['ConfigMap/tools/a']);
  });

  test('get a warning that names the flag', async () => {
    expect((await staged(objects)).err).toMatch(/warning: ClusterRoleBinding\/agent: .*give --namespace tools\./);
    await expect(staged(objects, '--namespace=My Tools')).rejects.toThrow('cannot name a namespace');
  });
});

test('an equal copy is dropped with a note, and a different one is refused', async () => {
  const copies = [object('v1/ConfigMap', 'default/a'), object('v1/ConfigMap', 'a', { status: {} })];
  const { bundle, out } = await staged(copies);
  expect([namesIn(bundle), out]).toEqual([['ConfigMap/default/a'], expect.stringMatching(/dropped, .* is at \S+:\d+/)]);
  const differing = await staged([...copies, object('v1/ConfigMap', 'a', { data: { a: 'b' } })]);
  expect(differing).toMatchObject({ status: 1, err: expect.stringContaining('[duplicate]') });
});

function poolCrd(spec: object) {
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec: { type: 'object', ...spec } } } };
  const versions = [{ name: 'v1', served: true, storage: true, schema }];
  return object('apiextensions.k8s.io/v1/CustomResourceDefinition', 'pools.example.com', {
    spec: { group: 'example.com', scope: 'Namespaced', names: { kind: 'Pool', plural: 'pools' }, versions },
  });
}

test('a null is removed where server-side apply refuses it, and stays where it is data', async () => {
  const text = { type: 'string' };
  const properties = {
    tuning: { type: 'object' },
    labels: { type: 'object', additionalProperties: text },
    nodes: { type: 'array', items: { type: 'object', properties: { name: text } } },
    allowed: { ...text, nullable: true },
    values: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true },
  };
  const spec = { tuning: null, labels: { a: null }, nodes: [{ name: null }], allowed: null, values: { a: null } };
  const pool = object('example.com/v1/Pool', 'default/web', { spec });
  const left = { labels: {}, nodes: [{}], values: { a: null } };

  const { bundle, out } = await staged([poolCrd({ properties }), pool]);
  expect(objectsIn(bundle)[1].spec).toEqual({ ...left, allowed: null });
  expect(out).toContain('the null of spec.nodes[0].name');
  expect(objectsIn((await staged([pool])).bundle)[0].spec).toEqual(left);
});

test.each([
  ['!has(self.meta.namespace)', '!has(self.meta.__namespace__)'],
  [
    'self.?namespace.orValue("a.namespace") == \'b.namespace\'',
    'self.?__namespace__.orValue("a.namespace") == \'b.namespace\'',
  ],
  ['has(self.labels.namespace) && has(self.namespaces)', 'has(self.labels.namespace) && has(self.namespaces)'],
])("a CRD's rule %s is written as Kubernetes 1.30 takes it", async (rule, written) => {
  const namespace = { type: 'string' };
  const properties = {
    namespace,
    namespaces: namespace,
    meta: { type: 'object', properties: { namespace } },
    labels: { type: 'object', additionalProperties: namespace },
  };
  const { bundle } = await staged([poolCrd({ properties, 'x-kubernetes-validations': [{ rule }] })]);
  const { spec } = objectsIn(bundle)[0].spec.versions[0].schema.openAPIV3Schema.properties;
  expect(spec['x-kubernetes-validations']).toEqual([{ rule: written }]);
});

test('a kind that an APIService serves needs no CRD', async () => {
  const spec = {
    group: 'example.org',
    version: 'v1',
    groupPriorityMinimum: 1,
    versionPriority: 1,
    service: { namespace: 'default', name: 'api' },
  };
  const api = object('apiregistration.k8s.io/v1/APIService', 'v1.example.org', { spec });
  const route = (version: string) => object(`example.org/${version}/Route`, 'default/a');
  expect((await staged([api, route('v1')])).err).not.toContain('missing-crd');
  expect((await staged([api, route('v2')])).err).toContain('missing-crd');
});

test("a webhook's empty rules are left to its backend", async () => {
  const { out } = await staged([webhookConfiguration({ rules: [] })]);
  expect(out).toContain('webhooks[0].rules');
});

test("a template's empty annotations are removed", async () => {
  const { spec } = deployment() as Loose;
  const template = { ...spec.template, metadata: { ...spec.template.metadata, annotations: {} } };
  const { status, out } = await staged([deployment({ spec: { template } })]);
  expect([status, out]).toEqual([0, expect.stringContaining('empty spec.template.metadata.annotations')]);
});

test('one unbroken value of 3 MB is written, with a warning', async () => {
  const { status, err } = await staged([
    `{ apiVersion: example.org/v1, kind: A, metadata: { name: a }, text: ${'A'.repeat(3e6)} }\n`,
  ]);
  expect([status, err]).toEqual([0, expect.stringContaining('[too-large]')]);
});

test('a changed object is either refused or makes a bundle', () => {
  const rules = [{ operations: ['CREATE'], apiGroups: ['example.com'], apiVersions: ['*'], resources: ['*'] }];
  const seeds = [widgetCrd(), widget({}), deployment(), service(), webhookConfiguration({ rules })];
  const change = fc.oneof(...seeds.map((seed, index) => mutated(seed).map(({ result }) => ({ index, result }))));
  let built = 0;
  const property = fc.property(change, ({ index, result }) => {
    const text = seeds.map((seed, at) => JSON.stringify(at === index ? result : seed)).join('\n');
    const { source, findings } = stageManifests(parseManifests([{ file: 'in.json', text }]), 'shop', '1.30');
    if (findings.some(isError)) return;
    expect(buildBundle(source).plan.files.flatMap(({ objects }) => objects)).toHaveLength(seeds.length);
    built++;
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
  expect(built).toBeGreaterThan(30);
});
