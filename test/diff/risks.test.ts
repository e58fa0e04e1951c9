import type { JsonObject, Manifest } from '../../synth/model/source';
import { bundleOf } from '../support/bundle';
import { core } from '../support/core';
import {
  binding,
  configMap,
  CONTAINER,
  crd,
  deployment,
  differences,
  edited,
  object,
  POD,
  remove,
  role,
  set,
} from './objects';

type Side = Manifest | Manifest[];

const WIDER = 'permissions-widened';
const IMMUTABLE = 'immutable-field-changed';
const rule = (verb: string, resource: string, ...resourceNames: string[]) => ({
  apiGroups: [''],
  verbs: [verb],
  resources: [resource],
  resourceNames,
});
const reader = role(rule('get', 'pods'));
const claim = object('v1', 'PersistentVolumeClaim', { spec: { resources: { requests: { storage: '10Gi' } } } });
const resized = (size: string) => edited(claim, set('/spec/resources/requests/storage', size));
const namespace = (level: string) =>
  edited(object('v1', 'Namespace'), set('/metadata/labels', { 'pod-security.kubernetes.io/enforce': level }));
const statefulSet = (...names: string[]) =>
  object('apps/v1', 'StatefulSet', { spec: { volumeClaimTemplates: names.map((name) => ({ metadata: { name } })) } });
const frozen = (name: string, a: string) => ({ ...configMap({ a }, name), immutable: true });
const aggregated = edited(reader, set('/metadata/labels', { 'rbac.authorization.k8s.io/aggregate-to-view': 'true' }));

const risksOf = (before: Side, after: Side) =>
  differences(before, after).flatMap(({ risks }) => risks.map(({ risk }) => risk));

test.each<[string, Side, Side, string[]]>([
  ['a new verb', reader, role(rule('get', 'pods'), rule('delete', 'pods')), [WIDER]],
  ['a wildcard for a resource', reader, role(rule('get', '*')), [WIDER]],
  ['a rule that loses its names', role(rule('get', 'pods', 'a')), reader, [WIDER]],
  ['a new subject', binding, edited(binding, set('/subjects/-', { kind: 'Group', name: 'all' })), [WIDER]],
  ['a new binding', reader, [reader, binding], [WIDER]],
  ['a new role that a binding already names', binding, [binding, reader], [WIDER]],
  ['an aggregation label', reader, aggregated, [WIDER]],
  ['a new aggregated role', claim, [claim, aggregated], [WIDER]],
  [
    'a privileged container',
    deployment,
    edited(deployment, set(`${CONTAINER}/securityContext`, { privileged: true })),
    [WIDER],
  ],
  [
    "a folder of the node's",
    deployment,
    edited(deployment, set(`${POD}/volumes`, [{ name: 'a', hostPath: { path: '/' } }])),
    [WIDER],
  ],
  ['a lower Pod Security level', namespace('baseline'), namespace('privileged'), [WIDER]],
  [
    'a removed deny-all policy',
    [claim, object('security.istio.io/v1', 'AuthorizationPolicy', { spec: {} })],
    claim,
    [WIDER],
  ],
  ['another role in a binding', binding, edited(binding, set('/roleRef/name', 'admin')), [WIDER, IMMUTABLE]],
  ['another selector', deployment, edited(deployment, set('/spec/selector/matchLabels/tier', 'a')), [IMMUTABLE]],
  ['another storage class', claim, edited(claim, set('/spec/storageClassName', 'fast')), [IMMUTABLE]],
  ['a smaller claim', claim, resized('500Mi'), [IMMUTABLE]],
  ['new data in an immutable ConfigMap', frozen('a', '1'), frozen('a', '2'), [IMMUTABLE]],
  ['the stored version removed', crd, edited(crd, remove('/spec/versions/0')), ['stored-version-dropped']],
  [
    'the stored version no longer served',
    crd,
    edited(crd, set('/spec/versions/0/served', false)),
    ['stored-version-dropped'],
  ],
  [
    'a version removed that the status lists as stored',
    edited(crd, set('/status', { storedVersions: ['v1beta1'] })),
    edited(crd, remove('/spec/versions/1')),
    ['stored-version-dropped'],
  ],
  ['a removed CRD', [crd, claim], claim, ['stored-version-dropped']],
  ['a removed claim', [crd, claim], crd, ['claim-removed']],
  ['a removed namespace', [crd, namespace('baseline')], crd, ['claim-removed']],
  ['a removed claim template', statefulSet('a', 'b'), statefulSet('a'), [IMMUTABLE, 'claim-removed']],
])('%s is risky', (_, before, after, risks) => {
  expect(risksOf(before, after)).toEqual(risks);
});

test.each<[string, Side, Side]>([
  ['a wildcard replaced by a list', role(rule('*', '*')), role(rule('get', 'pods'), rule('get', 'pods/log', 'a'))],
  ['a removed subject', binding, edited(binding, remove('/subjects/0'))],
  ['a new role that nobody holds', claim, [claim, reader]],
  ['a higher Pod Security level', namespace('privileged'), namespace('restricted')],
  ['a larger claim', claim, resized('1Ti')],
  ['an immutable ConfigMap under a new hash', frozen('a-2222222222', '1'), frozen('a-4444444444', '2')],
  ['a removed version that was not stored', crd, edited(crd, remove('/spec/versions/1'))],
  [
    "a Service's selector",
    object('v1', 'Service', { spec: { selector: { a: '1' } } }),
    object('v1', 'Service', { spec: { selector: { a: '2' } } }),
  ],
])('%s is a difference, but not risky', (_, before, after) => {
  expect(differences(before, after)).not.toEqual([]);
  expect(risksOf(before, after)).toEqual([]);
});

describe('between two bundles', () => {
  const oidc = { issuer: 'https://id.example.com', clientId: 'a', clientSecret: { name: 'a' } };
  const bundle = (auth: object, rest: object = {}) =>
    bundleOf({ ...core, ingress: { hostname: 'ml.example.com' }, auth: { oidc: { ...oidc, ...auth } }, ...rest })
      .objects;
  const reasons = (before: Side, after: Side) =>
    differences(before, after).flatMap(({ risks }) => risks.map(({ reason }) => reason));

  test.each([
    [{ allowedGroups: ['a'] }, { allowedGroups: ['a', 'b'] }],
    [{ allowedGroups: ['a'] }, {}],
    [{}, { trustEmail: true }],
  ])('from %j to %j more people can log in, and the way back is no risk', (narrow, wide) => {
    expect(reasons(bundle(narrow), bundle(wide))).toEqual(['more or other people can log in']);
    expect(reasons(bundle(wide), bundle(narrow))).toEqual([]);
  });

  test('a new owner is a risk', () => {
    const ownedBy = (owner: string) => bundle({}, { profiles: [{ name: 'team', owner }] });
    expect(reasons(ownedBy('ada@example.com'), ownedBy('bo@example.com'))).toContain(
      'bo@example.com gets the namespace, with all that it holds',
    );
  });

  test('switching KServe off warns only of the CRD that is pruned', () => {
    const risky = differences(bundleOf().objects, bundleOf({ components: { kserve: false } }).objects).filter(
      ({ object, risks }) => object.startsWith('CustomResourceDefinition') && risks.length > 0,
    );
    expect(risky).toHaveLength(1);
    expect(bundleOf().get(risky[0].object).metadata.annotations?.['kubeflow-cdk8s/keep']).toBeUndefined();
  });
});

describe('who is let in', () => {
  const mesh = (kind: string, spec: JsonObject) => object('security.istio.io/v1', kind, { spec });
  const allow = (...rules: JsonObject[]) => mesh('AuthorizationPolicy', { rules });
  const deny = (...rules: JsonObject[]) => mesh('AuthorizationPolicy', { action: 'DENY', rules });
  const from = (source: JsonObject) => ({ from: [{ source }] });
  const when = (...keys: string[]) => ({ when: keys.map((key) => ({ key, values: ['a'] })) });
  const tokens = (...audiences: string[]) => mesh('RequestAuthentication', { jwtRules: [{ issuer: 'a', audiences }] });
  const network = (...ingress: JsonObject[]) =>
    object('networking.k8s.io/v1', 'NetworkPolicy', { spec: { podSelector: {}, ingress } });
  const service = (spec: JsonObject) => object('v1', 'Service', { spec });
  const balancer = (annotations: JsonObject) => edited(service({}), set('/metadata/annotations', annotations));
  const dex = (config: object) => configMap({ 'config.yaml': JSON.stringify(config) });
  const github = (...orgs: object[]) => dex({ connectors: [{ type: 'github', name: 'a', config: { orgs } }] });
  const proxy = (routes: string) => configMap({ 'oauth2_proxy.cfg': `skip_auth_routes = [\n${routes}]\n` });
  const admission = (...expressions: string[]) =>
    object('admissionregistration.k8s.io/v1', 'ValidatingAdmissionPolicy', {
      spec: { validations: expressions.map((expression) => ({ expression })) },
    });

  test.each<[string, Side, Side]>([
    ['a user', dex({ staticPasswords: [{ email: 'a' }] }), dex({ staticPasswords: [{ email: 'a' }, { email: 'b' }] })],
    ['a connector', dex({ issuer: 'a' }), dex({ issuer: 'a', connectors: [{ type: 'ldap' }] })],
    ['a whole organization for a team', github({ name: 'a', teams: ['b'] }), github({ name: 'a' })],
    ['a route without login', proxy('"/a",\n'), proxy('"/a",\n"/b",\n')],
    ['a principal', allow(from({ principals: ['a'] })), allow(from({ principals: ['a', 'b'] }))],
    ['one exception less', allow(from({ notNamespaces: ['a', 'b'] })), allow(from({ notNamespaces: ['a'] }))],
    ['one condition less', allow(when('a', 'b')), allow(when('b'))],
    ['a rule for everybody', allow(), allow({})],
    ['a narrower denial', deny(when('a')), deny(when('a', 'b'))],
    [
      'an allowing policy beside another',
      [allow()],
      [allow(), { ...allow({}), metadata: { name: 'all', namespace: 'shop' } }],
    ],
    ['an audience', tokens('a'), tokens('a', 'b')],
    [
      'plain traffic',
      ...(['STRICT', 'PERMISSIVE'].map((mode) => mesh('PeerAuthentication', { mtls: { mode } })) as [Side, Side]),
    ],
    ['any port', network({ ports: [{ port: 80 }] }), network({})],
    ['no NetworkPolicy', [claim, network()], claim],
    ['a load balancer', service({}), service({ type: 'LoadBalancer' })],
    ['any source', service({ loadBalancerSourceRanges: ['10.0.0.0/8'] }), service({})],
    ['a public address', balancer({ 'networking.gke.io/load-balancer-type': 'Internal' }), balancer({})],
    ['one validation less', admission('a', 'b'), admission('a')],
  ])('%s is a risk, and the way back is none', (_, narrow, wide) => {
    expect(new Set(risksOf(narrow, wide))).toEqual(new Set([WIDER]));
    expect(risksOf(wide, narrow)).toEqual([]);
  });
});

test('a right stays readable beside one whose name looks like that of a credential', () => {
  const tokens = rule('create', 'serviceaccounts/token');
  expect(differences(role(tokens), role(tokens, rule('get', 'pods')))).toMatchObject([
    { path: 'rules.get pods', new: 'granted' },
  ]);
});
