/** Our verdict on mutated objects against that of a real API server. */
import fc from 'fast-check';
import { KINDS, TYPES, type TypeName } from '../../imports/kubernetes-schema';
import { checkReading } from '../../synth/checks';
import { type Path, describePath } from '../../input/path';
import { parseManifests } from '../../synth/read';
import { BUILT_IN_KINDS, isServed, knownMinor } from '../../synth/kubernetes/kinds';
import type { Json, Manifest } from '../../synth/model/source';
import { BEYOND_THE_LIBRARY, CEL_CASES, crdWith } from '../checks/cel-cases';
import { type Mutation, VALUES, mistakesIn, mutated, mutation } from '../checks/mutations';
import { deployment, object, service, webhookConfiguration, widget, widgetCrd } from '../checks/objects';
import { POOL_CRD, SEEDS, STRICT_NAMESPACE, contextOf } from '../checks/seeds';
import type { Loose } from '../support/bundle';
import { ControlPlane } from './harness/control-plane';
import { eventually } from './harness/processes';

jest.setTimeout(600_000);

const text = { type: 'string' };
const open = { 'x-kubernetes-preserve-unknown-fields': true };
const CRD = widgetCrd({
  type: 'object',
  required: ['size', 'colour', 'maybe'],
  properties: {
    size: { type: 'integer' },
    ratio: { type: 'number' },
    on: { type: 'boolean' },
    colour: { type: 'string', enum: ['text', 'red'], default: 'red' },
    maybe: { type: 'string', nullable: true },
    port: { 'x-kubernetes-int-or-string': true },
    tags: { type: 'object', additionalProperties: text },
    names: { type: 'array', items: text },
    gaps: { type: 'array', items: { type: 'string', nullable: true } },
    parts: { type: 'array', items: { type: 'object', required: ['name'], properties: { name: text } } },
    empty: { type: 'object' },
    any: open,
    partly: { type: 'object', ...open, properties: { closed: { type: 'object', properties: { name: text } } } },
    inner: { type: 'object', ...open, 'x-kubernetes-embedded-resource': true },
  },
});

const WIDGET = widget(
  {
    ...{ size: 1, ratio: 0.5, on: true, colour: 'red', maybe: 'a', port: 80, tags: { a: 'b' }, names: ['a'] },
    ...{ gaps: ['a'], parts: [{ name: 'a' }], empty: {}, any: { a: [1] }, partly: { a: 1, closed: { name: 'a' } } },
    inner: object('v1/ConfigMap', 'inner', { metadata: { labels: { a: 'b' } }, data: { a: 'b' } }),
  },
  { labels: { a: 'b' }, finalizers: ['example.com/a'] },
);

const BUILT_IN = [
  deployment({
    spec: { replicas: 2, strategy: { rollingUpdate: { maxSurge: '25%' } } },
    pod: { volumes: [{ name: 'v', emptyDir: { sizeLimit: '1Gi' } }], tolerations: [{ operator: 'Exists' }] },
    container: {
      args: ['a'],
      env: [{ name: 'A', value: 'b' }],
      ports: [{ containerPort: 80 }],
      resources: { limits: { cpu: '1', memory: '1Gi' } },
      readinessProbe: { httpGet: { port: 80 } },
      securityContext: { runAsUser: 1, runAsNonRoot: true },
    },
  }),
  service(),
  webhookConfiguration({
    rules: [{ operations: ['CREATE'], apiGroups: ['a'], apiVersions: ['v1'], resources: ['b'] }],
  }),
  object('v1/Secret', 'default/a', { data: { a: 'aGk=' }, stringData: { b: 'c' }, immutable: false }),
  object('v1/ResourceQuota', 'default/a', { metadata: { creationTimestamp: null }, spec: { hard: { cpu: '1' } } }),
  object('rbac.authorization.k8s.io/v1/Role', 'default/a', {
    rules: [{ verbs: ['get'], apiGroups: [''], resources: ['pods'] }],
  }),
  object('networking.k8s.io/v1/NetworkPolicy', 'default/a', {
    spec: { podSelector: {}, ingress: [{ ports: [{ port: 80 }] }] },
  }),
];

/** How the server words a refusal of a name or a type, as opposed to one of a value. */
const BUILT_IN_REFUSAL = /strict decoding error|cannot be handled as a/;
const CUSTOM_REFUSAL =
  /strict decoding error|cannot be handled as a|must be of type|Unsupported value|(?<!spec\.inner\S*): Required value/;

let cluster: ControlPlane;
let version: string;

beforeAll(async () => {
  cluster = await ControlPlane.start();
  version = (await cluster.api.get('/version')).gitVersion.match(/1\.\d+/)[0];
  for (const needed of [POOL_CRD, CRD, STRICT_NAMESPACE, object('v1/ServiceAccount', 'strict/default')]) {
    await cluster.api.create(needed);
  }
  await eventually(
    'the CRD to be served',
    async () => (await create(WIDGET as Manifest).catch(() => undefined))?.status === 201,
  );
});
afterAll(() => cluster?.stop());

async function create(manifest: Manifest) {
  const path = await cluster.api.pathOf({
    ...manifest,
    metadata: { namespace: manifest.metadata.namespace ?? 'default' },
  });
  return cluster.api.request('POST', `${path}?dryRun=All&fieldValidation=Strict`, manifest);
}

async function repeatsKey(manifest: Manifest): Promise<boolean> {
  const metadata = { ...manifest.metadata, namespace: manifest.metadata.namespace ?? 'default' };
  const { body } = await cluster.api.apply({ ...manifest, metadata }, 'dryRun=All');
  return /duplicate entries for key/.test(body.message ?? '');
}

function ourErrors(manifest: Json): string[] {
  const reading = parseManifests([{ file: 'in.json', text: JSON.stringify(manifest) + JSON.stringify(CRD) }]);
  return checkReading(reading, version, { complete: false })
    .filter(({ rule, severity }) => severity === 'error' && (rule === 'schema' || rule === 'api-version'))
    .map(({ message }) => message);
}

/** Fails on any disagreement, and on a sample so one-sided that agreement would say little. */
async function expectAgreement(mutations: readonly Mutation[], refusal: RegExp): Promise<void> {
  const disagreements: string[] = [];
  let refused = 0;
  for (const { path, value, result } of mutations) {
    const { status, body } = await create(result as Manifest);
    const theirs = status >= 400 && refusal.test(body.message);
    const ours = ourErrors(result);
    if (theirs) refused++;
    // A value may be wrong in two ways, of which the server names one.
    if (theirs ? ours.length > 0 : ours.length === 0 || status === 422) continue;
    const change = `${(result as Manifest).kind} ${describePath(path)} = ${JSON.stringify(value)}`;
    disagreements.push(`${change}: we say ${ours[0] ?? 'nothing'}; the server says ${body.message ?? status}`);
  }
  expect(disagreements).toEqual([]);
  expect(Math.min(refused, mutations.length - refused)).toBeGreaterThan(mutations.length / 10);
}

test('the server accepts the objects that are mutated', async () => {
  for (const seed of BUILT_IN) expect((await create(seed as Manifest)).status).toBe(201);
});

test('we refuse a changed built-in object exactly when the server cannot decode it', async () => {
  const mutations = fc.sample(fc.oneof(...BUILT_IN.map(mutated)), { seed: 5, numRuns: 1000 });
  await expectAgreement(mutations, BUILT_IN_REFUSAL);
});

test('we refuse a changed custom resource exactly when its schema does', async () => {
  await expectAgreement(fc.sample(mutated(WIDGET), { seed: 6, numRuns: 1000 }), CUSTOM_REFUSAL);
});

/** The server looks for an object of the same name last, so that refusal means that the object is valid. */
const isAccepted = (status: number) => status === 201 || status === 409;

test('of everyday mistakes we refuse none that the server accepts, and at least 95% of those that it refuses', async () => {
  for (const seed of SEEDS) expect(isAccepted((await create(seed)).status) || seed).toBe(true);

  const all = SEEDS.flatMap(mistakesIn);
  const [mistakes] = fc.sample(fc.shuffledSubarray(all, { minLength: 3000, maxLength: 3000 }), { seed: 8, numRuns: 1 });
  const falseErrors: string[] = [];
  const missed: string[] = [];
  let refused = 0;
  for (const { path, value, result } of mistakes) {
    const manifest = result as Manifest;
    // Only server-side apply refuses every repeated key, and that is how a bundle is installed.
    const isRepeated = Array.isArray(value) && (await repeatsKey(manifest));
    const status = isRepeated ? 400 : (await create(manifest)).status;
    const text = [manifest, ...contextOf(manifest)].map((part) => JSON.stringify(part)).join('');
    const ours = checkReading(parseManifests([{ file: 'in.json', text }]), version, { complete: false }).find(
      // That rule is for the sake of Config Sync.
      ({ rule, severity }) => severity === 'error' && rule !== 'empty-annotations',
    );
    const change = `${manifest.kind} ${describePath(path)} = ${JSON.stringify(value)}`;
    if (!isAccepted(status)) refused++;
    if (isAccepted(status) && ours) falseErrors.push(`${change}: ${ours.message}`);
    if (!isAccepted(status) && !ours) missed.push(change);
  }
  console.log(`Kubernetes ${version} refuses ${refused} of ${mistakes.length}, and we miss ${missed.length} of those.`);
  expect(falseErrors).toEqual([]);
  expect(missed.length <= refused * 0.05 ? [] : missed).toEqual([]);
  expect(Math.min(refused, mistakes.length - refused)).toBeGreaterThan(mistakes.length / 4);
});

/** A walk down the fields of any version, which ends in any value. */
function anyField(type: TypeName, choices: readonly number[], last: Json): { path: Path; value: Json } {
  const fields = Object.entries(TYPES[type]).filter(([name]) => !/^(apiVersion|kind|metadata|status)$/.test(name));
  if (fields.length === 0 || choices.length === 0) return { path: [], value: last };
  const [name, field] = fields[choices[0] % fields.length];
  if (!(field.type in TYPES)) return { path: [name], value: { [name]: last } };
  const { path, value } = anyField(field.type as TypeName, choices.slice(1), last);
  return {
    path: [name, ...path],
    value: { [name]: field.shape === 'list' ? [value] : field.shape ? { a: value } : value },
  };
}

test('we agree on any field of any kind', async () => {
  const kinds = BUILT_IN_KINDS.filter((kind) => isServed(kind, knownMinor(version)));
  const walks = fc.tuple(
    fc.constantFrom(...kinds),
    fc.array(fc.nat(), { minLength: 8, maxLength: 8 }),
    fc.constantFrom(...VALUES),
  );
  const mutations = fc
    .sample(fc.noBias(walks), { seed: 7, numRuns: 2000 })
    .flatMap(([{ apiVersion, kind, type }, choices, last]) => {
      const { path, value } = anyField(type, choices, last);
      if (path.length === 0) return [];
      const { result } = mutation(object(`${apiVersion}/${kind}`, 'a'), [path[0]], Object.values(value!)[0]);
      return [{ path, value: last, result }];
    });
  await expectAgreement(mutations, BUILT_IN_REFUSAL);
});

/** For each list of each type that the kind reaches first, a value in which that list has one item twice. */
function withRepeats(type: TypeName, seen: Set<string>): { name: string; value: Json }[] {
  if (seen.has(type)) return [];
  seen.add(type);
  const sample = (of: string): Json => (of in TYPES ? {} : of.startsWith('int') ? 1 : 'a');
  return Object.entries(TYPES[type]).flatMap(([key, field]) => {
    if (key === 'status' || !isServed(field, knownMinor(version))) return [];
    const fields = TYPES[field.type as TypeName];
    const keys = (field.listKeys ?? []).map((name) => [name, sample(fields[name].type)]);
    const item = fields ? Object.fromEntries(keys) : sample(field.type);
    const own = field.shape === 'list' ? [{ name: `${type}.${key}`, value: [item, item] }] : [];
    const inner = (fields ? withRepeats(field.type as TypeName, seen) : []).map(({ name, value }) => ({
      name,
      value: field.shape === 'list' ? [{ ...item, ...(value as object) }] : field.shape ? { a: value } : value,
    }));
    return [...own, ...inner].map(({ name, value }) => ({ name, value: { [key]: value } }));
  });
}

test('we refuse an item that a list has twice exactly when server-side apply does', async () => {
  const seen = new Set<string>();
  const verdicts: Record<'ours' | 'theirs', string[]> = { ours: [], theirs: [] };
  for (const { apiVersion, kind, type } of BUILT_IN_KINDS.filter((one) => isServed(one, knownMinor(version)))) {
    // These can only be created.
    if (/Review$|^Binding$/.test(kind)) continue;
    for (const { name, value } of withRepeats(type, seen)) {
      const manifest = object(`${apiVersion}/${kind}`, 'a', value as Record<string, Json>) as Manifest;
      if (ourErrors(manifest).some((message) => message.includes(' repeats '))) verdicts.ours.push(name);
      if (await repeatsKey(manifest)) verdicts.theirs.push(name);
    }
  }
  expect(verdicts.ours).toEqual(verdicts.theirs);
  expect(verdicts.theirs.length).toBeGreaterThan(30);
});

test("the server gives a CRD's rules the verdicts of our table", async () => {
  const cases = [...CEL_CASES, ...BEYOND_THE_LIBRARY];
  const { spec, ...crd } = crdWith() as Loose;
  const versions = cases.map(([rule], index) => ({
    ...(crdWith(rule) as Loose).spec.versions[0],
    name: `v${index + 1}`,
    storage: index === 0,
  }));
  const names = { kind: 'Gadget', plural: 'gadgets' };
  await cluster.api.create({ ...crd, metadata: { name: 'gadgets.example.com' }, spec: { ...spec, names, versions } });

  for (const [index, [rule, ...specs]] of cases.entries()) {
    const path = `/apis/example.com/v${index + 1}/namespaces/default/gadgets`;
    await eventually('the CRD to be served', () => cluster.api.get(path));
    const statuses: number[] = [];
    for (const spec of specs) {
      const gadget = object(`example.com/v${index + 1}/Gadget`, 'default/a', { spec });
      statuses.push((await cluster.api.request('POST', `${path}?dryRun=All`, gadget)).status);
    }
    expect([rule, ...statuses]).toEqual([rule, ...[201, 422].slice(0, specs.length)]);
  }
});

test('the table has exactly the kinds that the server serves', async () => {
  const groups = (await cluster.api.get('/apis')).groups.filter(({ name }) => name !== 'example.com');
  const served: string[] = [];
  for (const apiVersion of [
    'v1',
    ...groups.flatMap(({ versions }) => versions.map(({ groupVersion }) => groupVersion)),
  ]) {
    const { resources } = await cluster.api.get(apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`);
    for (const { name, kind, verbs, namespaced } of resources) {
      if (!name.includes('/') && verbs.includes('create')) served.push(`${apiVersion}/${kind} ${name} ${namespaced}`);
    }
  }
  const ours = Object.entries(KINDS).filter(([, kind]) => isServed(kind, knownMinor(version)));
  expect(ours.map(([key, { plural, namespaced }]) => `${key} ${plural} ${namespaced}`).sort()).toEqual(served.sort());
});
