/** Turns the plan's waits into what `gates.sh` can observe. */
import { CRD, groupKindOf } from '../kubernetes/group-kind';
import { textAt, valueAt } from '../model/json';
import { backendsOf } from '../plan/backends';
import { type Catalog, namespaceRef } from '../kubernetes/catalog';
import type { Wait, WebhookWait } from '../plan/types';
import { describeRef } from '../model/ref';
import { isProfile } from '../kubernetes/runtime';
import { builtInKind } from '../kubernetes/kinds';
import type { Ref, SourceObject } from '../model/source';
import { LONG_RUNNING } from '../kubernetes/workloads';
import { isScaledToZero, POLICY_BINDING } from './objects';
import { type DryRun, policyDryRun, webhookDryRun } from './probes';
import { secretFactsOf } from './secrets';
import { rowKey, rowWord } from './words';

export interface Condition {
  /** For the gate's name. */
  readonly topic: string;
  /** Completes "Waiting for". */
  readonly what: string;
  /** Rows of an object's key and a word that `state.gotmpl` prints for it. */
  readonly facts: readonly string[];
  readonly dryRun?: DryRun;
}

/** The status condition that says so, for kinds that are not ready by merely existing. */
const READY_WHEN: ReadonlyMap<string, string> = new Map([
  [CRD, 'Established'],
  ['/Pod', 'Ready'],
  ['batch/Job', 'Complete'],
  ['apiregistration.k8s.io/APIService', 'Available'],
  ['cert-manager.io/Certificate', 'Ready'],
  ['cert-manager.io/ClusterIssuer', 'Ready'],
  ['cert-manager.io/Issuer', 'Ready'],
]);

function fact(ref: Ref, word: string): string {
  return `${rowKey(ref)} ${word}`;
}

export function conditionOf(wait: Wait, catalog: Catalog): Condition {
  switch (wait.type) {
    case 'established': {
      const ref = { group: 'apiextensions.k8s.io', kind: 'CustomResourceDefinition', name: wait.crd };
      return { topic: 'crds', what: 'CRDs to be established', facts: [fact(ref, 'Established')] };
    }
    case 'namespace': {
      const namespace = namespaceRef(wait.namespace);
      // The controller adds its finalizer last. It does not watch an object of the profile that another has made first.
      const done = catalog.makersOf(namespace).map((profile) => fact(catalog.refOf(profile), 'finalizers'));
      return { topic: 'namespaces', what: 'the namespaces of Profiles', facts: [fact(namespace, 'exists'), ...done] };
    }
    case 'ready': {
      const { manifest } = wait.object;
      const dryRun = groupKindOf(manifest) === POLICY_BINDING ? policyDryRun(manifest, catalog) : undefined;
      const what = dryRun
        ? `the admission policy ${dryRun.expected} to refuse a privileged pod`
        : describeRef(catalog.refOf(wait.object));
      return { topic: manifest.metadata.name, what, facts: readyFacts(wait.object, catalog), dryRun };
    }
    case 'webhook': {
      const isConversion = wait.configuration.kind === 'CustomResourceDefinition';
      const what = isConversion
        ? `the conversion webhook of ${wait.configuration.name}`
        : `the webhook ${wait.webhook}`;
      // During an upgrade, the old backend would answer with its old settings.
      const backends = wait.service ? backendsOf(catalog, wait.service) : [];
      const rolledOut = backends.filter(({ manifest }) => LONG_RUNNING.includes(groupKindOf(manifest)));
      const facts = [...webhookFacts(wait, catalog), ...rolledOut.flatMap((backend) => readyFacts(backend, catalog))];
      return { topic: wait.webhook, what, facts, dryRun: webhookDryRun(wait) };
    }
  }
}

export function webhookFacts({ configuration, webhook, service }: WebhookWait, catalog: Catalog): string[] {
  if (!service) return [];
  const caBundle = configuration.kind === 'CustomResourceDefinition' ? 'caBundle' : `caBundle=${rowWord(webhook)}`;
  const hasEndpoints = textAt(catalog.find(service)?.manifest, 'spec', 'type') !== 'ExternalName';
  return [
    ...(hasEndpoints ? [fact({ ...service, kind: 'Endpoints' }, 'endpoint')] : []),
    fact(configuration, caBundle),
  ];
}

export function readyFacts(object: SourceObject, catalog: Catalog): string[] {
  const { manifest } = object;
  const ref = catalog.refOf(object);
  if (isScaledToZero(manifest)) return [];
  if (LONG_RUNNING.includes(groupKindOf(manifest))) {
    const strategy = valueAt(manifest, 'spec', 'updateStrategy');
    const heldBack =
      textAt(strategy, 'type') === 'OnDelete' ||
      valueAt(strategy, 'rollingUpdate', 'partition') ||
      valueAt(manifest, 'spec', 'paused');
    return [fact(ref, 'available'), ...(heldBack ? [] : [fact(ref, 'updated')]), ...secretFactsOf(manifest, catalog)];
  }
  if (isProfile(manifest)) return [fact(namespaceRef(ref.name), 'exists')];
  const condition = READY_WHEN.get(groupKindOf(manifest));
  if (condition) return [fact(ref, condition)];
  // Of another custom kind, all we can ask is that it has no Ready condition that is false.
  return builtInKind(ref.group, ref.kind) ? [] : [fact(ref, 'settled')];
}
