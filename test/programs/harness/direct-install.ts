/** Applies a part of the bundle without its installer, for stories that need a few controllers and no more. */
import { randomBytes } from 'node:crypto';
import { hasLabels, selects } from '../../../synth/kubernetes/selectors';
import { COMPONENT_LABEL, type Credential, type CredentialValue } from '../../../synth/model/source';
import type { Live } from '../../cluster/harness/api';
import { nameOf, WORKLOAD } from './bundle';
import type { Cluster } from './cluster';
import { call } from './http';

/** The Secrets that the installer would make. */
function secretsOf(credentials: readonly Credential[]): Live[] {
  const drawn: Record<string, string> = {};
  const valueOf = (value: CredentialValue) =>
    'text' in value ? value.text : (drawn[value.random] ??= randomBytes(16).toString('hex'));
  return credentials.map(({ namespace, name, keys }) => ({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { namespace, name },
    stringData: Object.fromEntries(Object.entries(keys).map(([key, value]) => [key, valueOf(value)])),
  }));
}

/** Leaves out the workloads that no real program plays, and what would wait for them in vain. */
function playable({ bundle, images, options }: Cluster, components?: readonly string[]): Live[] {
  const chosen = (object: Live) => !components || components.includes(object.metadata.labels[COMPONENT_LABEL]);
  const workloads = bundle.all(WORKLOAD).filter((it) => chosen(it) && images.hasReal(it.spec.template.spec));
  const isServed = ({ clientConfig: { service } }: Live) => {
    const { selector } = bundle.one('Service', `${service.namespace}/${service.name}`).spec;
    return workloads.some(
      ({ metadata, spec }) =>
        metadata.namespace === service.namespace && hasLabels(spec.template.metadata.labels, selector),
    );
  };
  const profiles = bundle.all('Profile').map(nameOf);
  return bundle.objects.flatMap((object) => {
    const { kind, metadata, webhooks } = object;
    const isOfProfile = profiles.includes(kind === 'Namespace' ? metadata.name : metadata.namespace);
    if (isOfProfile && !options.programs.includes('profile-controller')) return [];
    if (kind === 'CustomResourceDefinition' || (kind === 'Namespace' && !isOfProfile)) return [object];
    if (!chosen(object) || (WORKLOAD.test(kind) && !workloads.includes(object))) return [];
    if (!webhooks) return [object];
    const served = webhooks.filter(isServed);
    return served.length > 0 ? [{ ...object, webhooks: served }] : [];
  });
}

async function apply(cluster: Cluster, object: Live): Promise<void> {
  let last = '';
  const attempt = async () => {
    const reply = await cluster.api.apply(object, 'fieldValidation=Strict').catch((error) => {
      return { status: 404, body: { message: error.message } };
    });
    last = reply.body.message;
    // A kind, a namespace or a webhook may still be on its way.
    if (reply.status >= 400 && ![404, 405, 409, 500, 503].includes(reply.status)) throw new Error('refused');
    return reply.status < 400;
  };
  await cluster.until('it', attempt, 240).catch((error) => {
    throw new Error(`${object.kind} ${nameOf(object)}: ${last}\n${error.message}`);
  });
}

async function rolesAreAggregated({ api }: Cluster): Promise<boolean> {
  const roles = await api.list('/apis/rbac.authorization.k8s.io/v1/clusterroles');
  return roles.every(({ metadata, aggregationRule, rules }) => {
    const selectors: Live[] = aggregationRule?.clusterRoleSelectors ?? [];
    const parts = roles.filter((role) => selectors.some((selector) => selects(selector, role.metadata.labels ?? {})));
    const held = new Set((rules ?? []).map((rule: Live) => JSON.stringify(rule)));
    const wanted = parts.filter((part) => part.metadata.name !== metadata.name).flatMap((part) => part.rules ?? []);
    return wanted.every((rule) => held.has(JSON.stringify(rule)));
  });
}

async function isSetUp({ api }: Cluster, profile: Live): Promise<boolean> {
  return Boolean((await api.get(await api.pathOf(profile))).metadata.finalizers);
}

async function isUp(cluster: Cluster, object: Live): Promise<boolean> {
  const { webhooks, spec, status } = await cluster.api.get(await cluster.api.pathOf(object));
  if (!webhooks) return (status.readyReplicas ?? 0) === spec.replicas;
  for (const { clientConfig } of webhooks) {
    const { namespace, name, port = 443 } = clientConfig.service;
    const answer = await call(`https://${cluster.hostOf(`${namespace}/${name}`)}:${port}/`).catch(() => undefined);
    if (!answer || !clientConfig.caBundle) return false;
  }
  return true;
}

/** Resolves once the workloads are ready and their webhooks listen. */
export async function installDirectly(cluster: Cluster, components?: readonly string[]): Promise<void> {
  const { bundle } = cluster;
  const profileOf = ({ kind, metadata }: Live) =>
    bundle.all('Profile').find((profile) => kind === 'Namespace' && nameOf(profile) === metadata.name);
  const namespaces = bundle.all('Namespace').filter((it) => !profileOf(it));
  for (const object of [...namespaces, ...secretsOf(bundle.credentials)]) await apply(cluster, object);
  const objects = playable(cluster, components);
  for (const object of objects) {
    // A pod takes seconds to start, a process does not: it would find an aggregated role still empty.
    if (WORKLOAD.test(object.kind)) await cluster.until('aggregated roles', () => rolesAreAggregated(cluster));
    const profile = profileOf(object);
    if (profile) await cluster.until(`the profile ${nameOf(profile)}`, () => isSetUp(cluster, profile), 240);
    await apply(cluster, object);
  }
  for (const object of objects.filter(({ kind, webhooks }) => webhooks || WORKLOAD.test(kind))) {
    await cluster.until(`${nameOf(object)} to be up`, () => isUp(cluster, object), 240);
  }
}
