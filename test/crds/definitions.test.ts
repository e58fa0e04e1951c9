import { stringify } from 'yaml';
import * as crds from '../../constructs/crds';
import { type Crd, crdManifest, crdName } from '../../constructs/crds';
import { allCrds } from '../../scripts/all-crds';
import type { JsonSchema } from '../../constructs/crds/views';

function* nodesOf(schema: JsonSchema, path: string): Generator<[string, JsonSchema]> {
  yield [path, schema];
  for (const [name, field] of Object.entries(schema.properties ?? {})) yield* nodesOf(field, `${path}.${name}`);
  for (const inner of [schema.items, schema.additionalProperties]) if (inner) yield* nodesOf(inner, `${path}[]`);
}

/** The paths, in any version of the kinds, of the nodes that pass the test. */
function pathsWhere(kinds: readonly Crd[], test: (node: JsonSchema, path: string) => unknown): string[] {
  return kinds
    .flatMap((crd) => crdManifest(crd).spec.versions.flatMap((v) => [...nodesOf(v.schema.openAPIV3Schema, crd.kind)]))
    .filter(([path, node]) => test(node, path))
    .map(([path]) => path);
}

const isOpen = (node: JsonSchema) => node['x-kubernetes-preserve-unknown-fields'];

test('every exported CRD is in allCrds, once', () => {
  const named = Object.entries(crds).flatMap(([name, crd]) => (name.endsWith('Crd') ? [crd as Crd] : []));
  const exported = [...named, ...crds.dexCrds].map(crdName);
  expect(allCrds.map(crdName).sort()).toEqual([...new Set(exported)].sort());
  expect(exported).toHaveLength(allCrds.length);
});

test('every CRD stores exactly one of its versions, and has no status of its own', () => {
  for (const manifest of allCrds.map((crd) => crdManifest(crd))) {
    expect(manifest.spec.versions.filter((version) => version.storage)).toHaveLength(1);
    expect(Object.keys(manifest)).toEqual(['apiVersion', 'kind', 'metadata', 'spec']);
    expect(JSON.parse(JSON.stringify(manifest))).toStrictEqual(manifest);
  }
});

test('a version takes from its kind what it does not say itself', () => {
  const versions = crdManifest(crds.eventTypeCrd).spec.versions;
  expect(versions.map((v) => [v.name, v.storage, v.deprecated, v.additionalPrinterColumns[0].jsonPath])).toEqual([
    ['v1beta3', false, undefined, ".spec.attributes[?(@.name=='type')].value"],
    ['v1beta2', true, undefined, '.spec.type'],
    ['v1beta1', false, true, '.spec.type'],
  ]);
});

test('a CRD has a conversion webhook only when it is given one', () => {
  const service = { name: 'webhook', namespace: 'events' };
  expect(crdManifest(crds.pingSourceCrd).spec).not.toHaveProperty('conversion');
  expect(crdManifest(crds.pingSourceCrd, { service }).spec.conversion).toEqual({
    strategy: 'Webhook',
    webhook: { clientConfig: { service }, conversionReviewVersions: ['v1'] },
  });
});

test("a conversion webhook's certificate is named for cert-manager, which fills in the CA", () => {
  const [service, certificate] = ['webhook', 'serving'].map((name) => ({ name, namespace: 'models' }));
  expect(crdManifest(crds.llmInferenceServiceCrd, { service, certificate }).metadata?.annotations).toEqual({
    'cert-manager.io/inject-ca-from': 'models/serving',
  });
});

test('a CRD in a group that Kubernetes protects says whether it is approved', () => {
  const protectedCrds = allCrds.filter((crd) => crd.group.endsWith('.k8s.io'));
  expect(protectedCrds).not.toEqual([]);
  expect(protectedCrds.filter((crd) => !crd.annotations?.['api-approved.kubernetes.io'])).toEqual([]);
});

test('every node of every schema has a type', () => {
  expect(pathsWhere(allCrds, (node) => !node.type && !node['x-kubernetes-int-or-string'])).toEqual([]);
});

test('every list key is required or has a default', () => {
  const lacksKey = ({ items, 'x-kubernetes-list-map-keys': keys }: JsonSchema) =>
    Array.isArray(keys) &&
    keys.some((key) => !items?.required?.includes(key) && items?.properties?.[key]?.default === undefined);
  expect(pathsWhere(allCrds, lacksKey)).toEqual([]);
});

test('no status that a controller writes through the subresource is dropped', () => {
  const withSubresource = allCrds.filter((crd) => crd.statusSubresource !== false);
  expect(
    pathsWhere(withSubresource, (node, path) => !path.includes('.') && !isOpen(node) && !node.properties?.status),
  ).toEqual([]);
});

test("the spec of Istio's security policies is closed throughout", () => {
  const policies = [crds.authorizationPolicyCrd, crds.requestAuthenticationCrd, crds.peerAuthenticationCrd];
  expect(pathsWhere(policies, (node, path) => isOpen(node) && !path.endsWith('.status'))).toEqual([]);
});

test('what tenants write with no webhook to check it is closed throughout', () => {
  const kinds = [crds.notebookCrd, crds.podDefaultCrd, crds.tensorboardCrd, crds.mpiJobCrd, crds.workflowTaskResultCrd];
  expect(pathsWhere(kinds, isOpen)).toEqual([]);
});

test('an Experiment keeps whatever it is given', () => {
  const refuses = (node: JsonSchema) => node.required || node.enum || (node.properties && !isOpen(node));
  expect(pathsWhere([crds.experimentCrd], refuses)).toEqual([]);
});

test('the kinds that people write by hand explain their main fields', () => {
  const kinds = [
    crds.notebookCrd,
    crds.profileCrd,
    crds.podDefaultCrd,
    crds.tensorboardCrd,
    crds.experimentCrd,
    crds.trainJobCrd,
    crds.inferenceServiceCrd,
  ];
  const isMain = (path: string) => /^\w+(\.spec\.\w+)?$/.test(path);
  expect(pathsWhere(kinds, (node, path) => isMain(path) && !node.description)).toEqual([]);
});

test('every CRD is under 200 KiB, which leaves room in the annotation of a client-side apply', () => {
  expect(allCrds.filter((crd) => JSON.stringify(crdManifest(crd)).length > 200 * 1024).map(crdName)).toEqual([]);
});

test('the CRDs of the default components take under 1.6 MB of the bundle', () => {
  const optional = [...crds.knativeEventingCrds, ...crds.trainingOperatorCrds, ...crds.kueueCrds];
  const manifests = allCrds.filter((crd) => !optional.includes(crd)).map((crd) => crdManifest(crd));
  const sizes = manifests.map(
    (manifest) => stringify(manifest, { aliasDuplicateObjects: false, indentSeq: false }).length,
  );
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(1_600_000);
});
