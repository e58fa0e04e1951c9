/** All that synthesis knows of what cert-manager, Istio, Knative and the Profile controller do at run time. */
import type { Path } from '../../input/path';
import { composeIfValid } from '../../input/yaml/compose';
import { ALL_TEXT, YAML_12 } from '../../input/yaml/dialects';
import { labelsAt, objectsAt, textAt, textsAt, valueAt } from '../model/json';
import type { Json, JsonObject, Labels, Manifest, Ref } from '../model/source';
import { groupKindOf } from './group-kind';
import { containersIn, containersOf, type PodTemplate, podTemplateOf } from './workloads';

const PROFILE = 'kubeflow.org/Profile';
const CERTIFICATE = 'cert-manager.io/Certificate';

export function isProfile(manifest: Manifest): boolean {
  return groupKindOf(manifest) === PROFILE;
}

/** What a controller makes because of this object, such as a Certificate's Secret or a Profile's Namespace. */
export function productsOf(manifest: Manifest): Ref[] {
  const { name, namespace } = manifest.metadata;
  if (isProfile(manifest)) {
    const account = (role: string): Ref => ({ group: '', kind: 'ServiceAccount', namespace: name, name: role });
    return [{ group: '', kind: 'Namespace', name }, account('default-editor'), account('default-viewer')];
  }
  const isCertificate = groupKindOf(manifest) === CERTIFICATE;
  const secret = isCertificate
    ? textAt(manifest, 'spec', 'secretName')
    : (deliveredSecret(manifest) ?? ownAuthority(manifest));
  return secret ? [{ group: '', kind: 'Secret', namespace, name: secret }] : [];
}

/** Whether it has External Secrets or Sealed Secrets make a Secret. */
export function deliversSecret(manifest: Manifest): boolean {
  return deliveredSecret(manifest) !== undefined;
}

function deliveredSecret(manifest: Manifest): string | undefined {
  const kind = groupKindOf(manifest);
  if (kind === 'bitnami.com/SealedSecret') return manifest.metadata.name;
  if (kind !== 'external-secrets.io/ExternalSecret') return undefined;
  const creates = !['Merge', 'None'].includes(textAt(manifest, 'spec', 'target', 'creationPolicy') ?? '');
  return creates ? textAt(manifest, 'spec', 'target', 'name') || manifest.metadata.name : undefined;
}

/** cert-manager's webhook makes its own authority, in the Secret that a flag names. */
function ownAuthority(manifest: Manifest): string | undefined {
  const flag = '--dynamic-serving-ca-secret-name=';
  const args = containersIn(manifest).flatMap(({ container }) => textsAt(container, 'args'));
  return args.find((arg) => arg.startsWith(flag))?.slice(flag.length);
}

const CONTROLLERS = [
  { kind: PROFILE, name: /^profiles-deployment$/, image: /\/profile-controller[:@]/ },
  { kind: CERTIFICATE, name: /^cert-manager(-cainjector)?$/, image: /\/cert-manager-(controller|cainjector)[:@]/ },
];

/** For a controller that makes those products, the kind that it makes them from, as `group/Kind`. */
export function kindServedBy(manifest: Manifest): string | undefined {
  const template = podTemplateOf(manifest);
  if (!template) return undefined;
  const images = containersOf(template).map(({ container }) => textAt(container, 'image') ?? '');
  return CONTROLLERS.find(({ name, image }) => name.test(manifest.metadata.name) || images.some((i) => image.test(i)))
    ?.kind;
}

/** Whether a running controller puts the object in every namespace, as istiod does with its root certificate. */
export function appearsAtRunTime({ group, kind, name }: Ref): boolean {
  return group === '' && kind === 'ConfigMap' && (name === 'istio-ca-root-cert' || name === 'istio-ca-crl');
}

/** The labels of a Profile's namespace: those that the controller always sets, and those of its ConfigMap. */
export function profileNamespaceLabels(manifests: readonly Manifest[]): Labels {
  const configured = manifests
    .map((manifest) => manifest.kind === 'ConfigMap' && textAt(manifest, 'data', 'namespace-labels.yaml'))
    .filter((text) => typeof text === 'string')
    .sort()
    .flatMap((text) => Object.entries(labelsAt(composeIfValid(text, ALL_TEXT)?.value)));
  return {
    'istio-injection': 'enabled',
    'app.kubernetes.io/part-of': 'kubeflow-profile',
    ...Object.fromEntries(configured),
  };
}

export function isSidecarInjector(webhookName: string): boolean {
  return webhookName.endsWith('sidecar-injector.istio.io');
}

export function getsSidecar({ labels, annotations }: PodTemplate, namespace: Labels): boolean {
  const choice = labels['sidecar.istio.io/inject'] ?? annotations['sidecar.istio.io/inject'];
  const byDefault = namespace['istio-injection'] === 'enabled' || 'istio.io/rev' in namespace;
  return choice === undefined ? byDefault : choice === 'true';
}

export const SIDECAR_SETTINGS: Ref = {
  group: '',
  kind: 'ConfigMap',
  namespace: 'istio-system',
  name: 'istio-sidecar-injector',
};

/** A sidecar's `resources`, from the ConfigMap `SIDECAR_SETTINGS`. */
export function sidecarResources(settings: Manifest | undefined): Json | undefined {
  const values = composeIfValid(textAt(settings, 'data', 'values') ?? '', YAML_12);
  return valueAt(values?.value, 'global', 'proxy', 'resources');
}

/** What Istio's injector adds to a pod in the mesh. Policies may select by it. */
export function injectedLabels(workload: string, pod: PodTemplate, namespace: Labels): Labels {
  if (!getsSidecar(pod, namespace)) return {};
  const { labels } = pod;
  return {
    'security.istio.io/tlsMode': 'istio',
    'service.istio.io/canonical-name': labels['app.kubernetes.io/name'] ?? labels.app ?? workload,
    'service.istio.io/canonical-revision': labels['app.kubernetes.io/version'] ?? labels.version ?? 'latest',
  };
}

/** The injector is still called for a pod that opts out by annotation, but a probe wants to see its sidecar. */
export function withoutInjectionOptOut(annotations: Labels): Labels {
  const { 'sidecar.istio.io/inject': choice, ...others } = annotations;
  return others;
}

/** Whether Knative writes the rules and selectors of the webhook when its backend starts. */
export function getsRulesAtRunTime(webhookName: string): boolean {
  return webhookName.endsWith('.knative.dev');
}

/** A webhook without rules would do nothing, so its backend must write them, and we do not know which. */
export function hasUnknownRules(webhook: JsonObject): boolean {
  return objectsAt(webhook, 'rules').length === 0 && !getsRulesAtRunTime(textAt(webhook, 'name') ?? '');
}

const KNATIVE_GROUPS: ReadonlyMap<string, readonly string[]> = new Map([
  ['serving', ['serving', 'autoscaling.internal', 'networking.internal']],
  ['eventing', ['eventing', 'messaging', 'sources', 'flows', 'sinks']],
]);

/** The rules that a webhook will have besides those in its configuration. */
export function rulesAtRunTime(webhookName: string): JsonObject[] {
  const rule = (apiGroups: readonly string[], resource: string): JsonObject[] => [
    { operations: ['CREATE', 'UPDATE'], apiGroups, apiVersions: ['*'], resources: [resource] },
  ];
  if (!getsRulesAtRunTime(webhookName)) return [];
  if (webhookName.startsWith('config.webhook.')) return rule([''], 'configmaps');
  const project = /^(?:validation\.)?webhook\.(\w+)\.knative\.dev$/.exec(webhookName)?.[1];
  const groups = KNATIVE_GROUPS.get(project ?? '')?.map((group) => `${group}.knative.dev`);
  return groups ? rule(groups, '*') : [];
}

/** Knative's ConfigMap validators see only the namespace that they run in. */
export function seesOwnNamespaceOnly(webhookName: string): boolean {
  return getsRulesAtRunTime(webhookName) && webhookName.startsWith('config.webhook.');
}

/** The fields of a webhook that its backend writes over. A GitOps tool must not count them as drift. */
export function fieldsChangedAtRunTime(webhookName: string): Path[] {
  const selector = seesOwnNamespaceOnly(webhookName) ? [] : [['namespaceSelector']];
  if (getsRulesAtRunTime(webhookName)) return [['rules'], ...selector, ['clientConfig', 'service', 'path']];
  return webhookName.endsWith('validation.istio.io') ? [['failurePolicy']] : [];
}
