/** Changes that let more people or programs in: at the login, the mesh and the network. */
import type { Path } from '../input/path';
import { groupKindOf } from '../synth/kubernetes/group-kind';
import { isProfile } from '../synth/kubernetes/runtime';
import { selects } from '../synth/kubernetes/selectors';
import { podTemplateOf } from '../synth/kubernetes/workloads';
import { isList, isObject, listAt, objectAt, objectsAt, textAt, textsAt, valueAt } from '../synth/model/json';
import type { Json, JsonObject, Manifest } from '../synth/model/source';
import { readEmbedded } from './embedded';
import { asText, isSame } from './equal';

type Value = Json | undefined;

const EXCEPTIONS = /^(not[A-Z]|except$)/;
const ALL_MUST_HOLD = ['when', 'matchExpressions'];

/**
 * Whether `a` admits nothing that `b` does not. The keys of a map are conditions, and the items of a list are
 * alternatives. A condition that is absent or empty admits everything.
 */
function isWithin(a: Value, b: Value, key = ''): boolean {
  if (EXCEPTIONS.test(key)) return isAmong(b, a);
  if (b === undefined || b === null || (isList(b) && b.length === 0)) return true;
  if (ALL_MUST_HOLD.includes(key)) return listAt(b).every((wanted) => listAt(a).some((one) => isWithin(one, wanted)));
  if (isList(b)) return listAt(a).length > 0 && isAmong(a, b);
  if (!isObject(b)) return a === b || (b === '*' && a !== undefined);
  return isObject(a) && Object.keys({ ...a, ...b }).every((field) => isWithin(a[field], b[field], field));
}

/** For a list that admits nothing when it is empty. */
function isAmong(items: Value, others: Value): boolean {
  return listAt(items).every((item) => listAt(others).some((other) => isWithin(item, other)));
}

/** Gives the reason for a change at that path of an object, if the object now admits more there. */
type Judge = (old: Manifest, next: Manifest, path: Path) => string | false | undefined;

const authorizationPolicy: Judge = (old, next, [, field]) => {
  const [was, is] = [old, next].map((policy) => textAt(policy, 'spec', 'action') ?? 'ALLOW');
  const [before, after] = [old, next].map((policy) => valueAt(policy, 'spec', 'rules'));
  if (field === 'action') return was !== is && is !== 'DENY' && 'it no longer turns the same requests away';
  if (field !== 'rules') return 'it guards other pods, or by other means';
  return !(is === 'ALLOW' ? isAmong(after, before) : isAmong(before, after)) && 'it admits more requests';
};

const networkPolicy: Judge = (old, next, [, field = '']) => {
  const [before, after] = [old, next].map((policy) => valueAt(policy, 'spec', field));
  if (field === 'podSelector') return 'it holds for other pods';
  if (field === 'policyTypes') return !isAmong(before, after) && 'it no longer limits that direction';
  return !isAmong(after, before) && 'it admits more traffic';
};

const requestAuthentication: Judge = (old, next) =>
  !isAmong(valueAt(next, 'spec', 'jwtRules'), valueAt(old, 'spec', 'jwtRules')) && 'it accepts other tokens';

function modesOf(policy: Manifest): Value[] {
  const ports = Object.values(objectAt(policy, 'spec', 'portLevelMtls') ?? {});
  return [valueAt(policy, 'spec', 'mtls'), ...ports].map((mtls) => valueAt(mtls, 'mode'));
}

const peerAuthentication: Judge = (old, next) => {
  const lax = (policy: Manifest): number => modesOf(policy).filter((mode) => mode !== 'STRICT').length;
  return lax(next) > lax(old) && 'it admits callers without an identity';
};

const REACH = ['NodePort', 'LoadBalancer'];
const INTERNAL = /internal|load-balancer-(scheme|type)$|\/scheme$|source-range|inbound-cidrs/;

function reachOf(service: Manifest): number {
  return REACH.indexOf(textAt(service, 'spec', 'type') ?? '');
}

/** A Service or an Ingress. */
const entrance: Judge = (old, next, path) => {
  const [before, after] = [valueAt(old, ...path), valueAt(next, ...path)];
  const ranges = (service: Manifest): Value => valueAt(service, 'spec', 'loadBalancerSourceRanges');
  const isInternal = (value: Value): boolean => /^(true|internal)$/i.test(asText(value));
  const opens =
    path[1] === 'annotations'
      ? INTERNAL.test(String(path[2])) && (isInternal(before) ? !isInternal(after) : /\/\d/.test(asText(before)))
      : (path[1] === 'type' && reachOf(next) > reachOf(old)) ||
        (path[1] === 'loadBalancerSourceRanges' && !isWithin(ranges(next), ranges(old)));
  return opens && 'it can be reached from more places';
};

/** Says whom a connector of Dex admits. A list in it narrows that, and of any other key nothing is known. */
function admitsNoMore(next: JsonObject, old: JsonObject): boolean {
  const partsOf = (connector: JsonObject): [lists: JsonObject, lax: string[], rest: JsonObject] => {
    const { redirectURI, scopes, ...config } = objectAt(connector, 'config') ?? {};
    const entries = Object.entries(config).filter(([key]) => !key.startsWith('insecure'));
    return [
      Object.fromEntries(entries.filter(([, value]) => isList(value))),
      Object.keys(config).filter((key) => key.startsWith('insecure') && config[key] === true),
      { ...Object.fromEntries(entries.filter(([, value]) => !isList(value))), type: connector.type },
    ];
  };
  const [[lists, lax, rest], [oldLists, oldLax, oldRest]] = [partsOf(next), partsOf(old)];
  return isWithin(lists, oldLists) && isAmong(lax, oldLax) && isSame(rest, oldRest);
}

/** What oauth2-proxy lets pass without a login of its own. */
const OPEN_TO = /^(?:skip_auth_routes|skip_auth_regex|trusted_ips|extra_jwt_issuers) *= *(\[[^]*?\]$|.*)/gm;

function openingsIn(text: Value): string[] {
  return [...asText(text).matchAll(OPEN_TO)].flatMap(([, list = '']) => list.match(/"[^"\n]*"/g) ?? []);
}

const login: Judge = (old, next, [, file = '', field]) => {
  const texts = [old, next].map((configMap) => valueAt(configMap, 'data', file));
  if (String(file).endsWith('.cfg')) {
    return !isAmong(openingsIn(texts[1]), openingsIn(texts[0])) && 'more requests pass without a login';
  }
  if (field !== 'staticPasswords' && field !== 'connectors') return undefined;
  const [before = [], after = []] = texts.map((text) => objectsAt(readEmbedded(String(file), text, 'exact'), field));
  const isKnown = (entry: JsonObject): boolean =>
    before.some((known) => (field === 'connectors' ? admitsNoMore(entry, known) : known.email === entry.email));
  return !after.every(isKnown) && 'more or other people can log in';
};

const admissionPolicy: Judge = (old, next, [, field = '']) => {
  const [before, after] = [old, next].map((policy) =>
    field === 'validations'
      ? objectsAt(policy, 'spec', field).map(({ expression }) => expression ?? '')
      : textsAt(policy, 'spec', 'validationActions').filter((action) => action === 'Deny'),
  );
  return String(field).startsWith('validation') && !isAmong(before, after) && 'it may refuse less';
};

const profile: Judge = (_, next, [, field]) => field === 'owner' && newOwner(next);

function newOwner(manifest: Manifest): string {
  return `${textAt(manifest, 'spec', 'owner', 'name')} gets the namespace, with all that it holds`;
}

const IN_SPEC = new Map<string, Judge>([
  ['security.istio.io/AuthorizationPolicy', authorizationPolicy],
  ['security.istio.io/RequestAuthentication', requestAuthentication],
  ['security.istio.io/PeerAuthentication', peerAuthentication],
  ['networking.k8s.io/NetworkPolicy', networkPolicy],
  ['admissionregistration.k8s.io/ValidatingAdmissionPolicy', admissionPolicy],
  ['admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding', admissionPolicy],
  ['kubeflow.org/Profile', profile],
]);

const ANYWHERE = new Map<string, Judge>([
  ['/ConfigMap', login],
  ['/Service', entrance],
  ['networking.k8s.io/Ingress', entrance],
]);

export function openedBy(old: Manifest, next: Manifest, path: Path): string | undefined {
  const kind = groupKindOf(next);
  const judge = (path[0] === 'spec' && IN_SPEC.get(kind)) || ANYWHERE.get(kind);
  return judge?.(old, next, path) || undefined;
}

export function openedByAdding(manifest: Manifest): string | undefined {
  const { kind, spec } = manifest;
  if (isProfile(manifest)) return newOwner(manifest);
  if (kind === 'Ingress' || (kind === 'Service' && reachOf(manifest) >= 0)) return 'it can be reached from outside';
  if (kind === 'RequestAuthentication' && valueAt(spec, 'jwtRules', 0)) return 'it accepts other tokens';
  if (kind === 'PeerAuthentication' && modesOf(manifest).some((mode) => mode === 'PERMISSIVE' || mode === 'DISABLE')) {
    return 'it admits callers without an identity';
  }
  const allows = kind === 'AuthorizationPolicy' && (textAt(spec, 'action') ?? 'ALLOW') === 'ALLOW';
  const lists = allows ? ['rules'] : kind === 'NetworkPolicy' ? ['ingress', 'egress'] : [];
  return lists.some((list) => valueAt(spec, list, 0)) ? 'it admits what other policies may turn away' : undefined;
}

/** `newer` is the whole new side. */
export function openedByRemoving(manifest: Manifest, newer: readonly Manifest[]): string | undefined {
  const { kind, spec, metadata } = manifest;
  if (kind === 'ValidatingAdmissionPolicyBinding') return 'its policy is no longer enforced';
  if (kind === 'PeerAuthentication')
    return modesOf(manifest).includes('STRICT') ? 'it demanded an identity' : undefined;
  if (kind !== 'AuthorizationPolicy' && kind !== 'NetworkPolicy') return undefined;
  const actionOf = (policy: Value): string => textAt(policy, 'action') ?? 'ALLOW';
  if (actionOf(spec) !== 'ALLOW') return actionOf(spec) === 'AUDIT' ? undefined : 'it turned requests away';

  // A policy that allows also shuts out all else, which matters while its pods stay and no other policy selects them.
  const selectorOf = (policy: Value): Value => valueAt(policy, 'podSelector') ?? valueAt(policy, 'selector') ?? {};
  const isRelief = (other: Manifest): boolean =>
    other.kind === kind &&
    actionOf(other.spec) === 'ALLOW' &&
    (other.metadata.namespace === metadata.namespace ||
      (kind !== 'NetworkPolicy' && other.metadata.namespace === 'istio-system')) &&
    isWithin(selectorOf(spec), selectorOf(other.spec));
  const isSelected = (workload: Manifest): boolean => {
    const template = workload.metadata.namespace === metadata.namespace && podTemplateOf(workload);
    return !!template && selects(selectorOf(spec), template.labels);
  };
  const shutsAll = !['rules', 'ingress', 'egress'].some((list) => valueAt(spec, list, 0));
  const guards = shutsAll || isSame(selectorOf(spec), {}) || newer.some(isSelected);
  return guards && !newer.some(isRelief) ? 'it turned requests away' : undefined;
}
