/** Changes that let somebody do more than before. Each function returns the reason, or nothing. */
import { RBAC_GROUP } from '../synth/kubernetes/group-kind';
import { selects } from '../synth/kubernetes/selectors';
import { podTemplateOf } from '../synth/kubernetes/workloads';
import { isList, isObject, labelsAt, objectsAt, textAt } from '../synth/model/json';
import { groupOf } from '../synth/model/ref';
import type { Json, Manifest } from '../synth/model/source';
import { asText } from './equal';
import { covers, describeGrant, grantsOf } from './grants';
import type { Mismatch } from './types';

const POD_SECURITY = 'pod-security.kubernetes.io/enforce';
const POD_SECURITY_LEVELS: readonly Json[] = ['baseline', 'restricted'];
const HOST_SWITCHES = ['privileged', 'allowPrivilegeEscalation', 'hostNetwork', 'hostPID', 'hostIPC'];

function isRbac({ apiVersion, kind }: Manifest, ending: 'Role' | 'RoleBinding'): boolean {
  return groupOf(apiVersion) === RBAC_GROUP && kind.endsWith(ending);
}

/** Whether a role with these labels passes its rules on to another. The label's prefix covers roles that are not in sight. */
function isAggregated(labels: Record<string, string>, newer: readonly Manifest[]): boolean {
  const selectors = newer.flatMap((role) => objectsAt(role, 'aggregationRule', 'clusterRoleSelectors'));
  return (
    Object.entries(labels).some(([key, value]) => key.includes('aggregate-to') && value === 'true') ||
    selectors.some((selector) => selects(selector, labels))
  );
}

function isBound({ kind, metadata }: Manifest, newer: readonly Manifest[]): boolean {
  return newer.some(
    (binding) =>
      textAt(binding, 'roleRef', 'name') === metadata.name &&
      textAt(binding, 'roleRef', 'kind') === kind &&
      (kind === 'ClusterRole' || binding.metadata.namespace === metadata.namespace),
  );
}

/** The ways in which a part of a pod reaches into its node. */
function hostAccess(key: string | number | undefined, value: Json | undefined): string[] {
  if (value === true && HOST_SWITCHES.includes(String(key))) return [String(key)];
  if (key === 'hostPath' && isObject(value)) return [`hostPath ${asText(value.path)}`];
  if (key === 'add' && isList(value)) return value.map(asText);
  if (key === 'env' || !(isObject(value) || isList(value))) return [];
  return Object.entries(value).flatMap(([field, inner]) => hostAccess(field, inner));
}

function gainedHostAccess({ path, before, after }: Mismatch): string | undefined {
  if (path.includes('env')) return undefined;
  const accessOf = (value: Json | undefined): string[] => {
    if (value === undefined) return [];
    if (path.at(-2) === 'add') return [asText(value)];
    return path.at(-2) === 'hostPath' && path.at(-1) === 'path'
      ? [`hostPath ${asText(value)}`]
      : hostAccess(path.at(-1), value);
  };
  const had = accessOf(before);
  const gained = new Set(accessOf(after).filter((access) => !had.includes(access)));
  return gained.size > 0 ? `its pods gain ${[...gained].join(', ')}` : undefined;
}

/** Says of each change to one object how it widens permissions. `newer` is the whole new side. */
export function widenedBy(
  old: Manifest,
  next: Manifest,
  newer: readonly Manifest[],
): (mismatch: Mismatch) => string | undefined {
  const held = isRbac(old, 'Role') ? grantsOf(old) : [];
  const granted = new Map((isRbac(next, 'Role') ? grantsOf(next) : []).map((grant) => [describeGrant(grant), grant]));
  return (mismatch) => {
    const { path, before, after } = mismatch;
    const [field, key, label] = path;
    if (isRbac(next, 'RoleBinding')) {
      if (field === 'subjects' && after !== undefined) return `a new holder of ${textAt(next, 'roleRef', 'name')}`;
      return field === 'roleRef' ? 'its subjects get another role' : undefined;
    }
    if (isRbac(next, 'Role')) {
      const grant = field === 'rules' ? granted.get(String(key)) : undefined;
      if (grant) return held.some((one) => covers(one, grant)) ? undefined : 'not allowed before';
      if (field === 'aggregationRule' && after !== undefined) return 'it collects the rules of other roles';
      const isNewLabel = next.kind === 'ClusterRole' && key === 'labels' && typeof after === 'string';
      return isNewLabel && isAggregated({ [String(label)]: after }, newer)
        ? 'its rules now go to another role'
        : undefined;
    }
    if (next.kind === 'Namespace' && label === POD_SECURITY) {
      const isLower = POD_SECURITY_LEVELS.indexOf(after ?? null) < POD_SECURITY_LEVELS.indexOf(before ?? null);
      return isLower ? 'Pod Security admits more' : undefined;
    }
    return podTemplateOf(next) && gainedHostAccess(mismatch);
  };
}

export function widenedByNaming(manifest: Manifest, older: readonly Manifest[]): string | undefined {
  return isRbac(manifest, 'Role') && isBound(manifest, older) ? 'an existing binding names it' : undefined;
}

/** `older` and `newer` are the two sides. */
export function widenedByAdding(
  manifest: Manifest,
  older: readonly Manifest[],
  newer: readonly Manifest[],
): string | undefined {
  if (isRbac(manifest, 'RoleBinding')) {
    const holders = objectsAt(manifest, 'subjects').map(({ kind, name }) => `${asText(kind)} ${asText(name)}`);
    return holders.length > 0 ? `gives ${textAt(manifest, 'roleRef', 'name')} to ${holders.join(', ')}` : undefined;
  }
  if (isRbac(manifest, 'Role') && grantsOf(manifest).length > 0) {
    if (manifest.kind === 'ClusterRole' && isAggregated(labelsAt(manifest, 'metadata', 'labels'), newer)) {
      return 'its rules go to another role';
    }
    return widenedByNaming(manifest, older);
  }
  const template = podTemplateOf(manifest);
  return template && gainedHostAccess({ path: [], before: undefined, after: template.spec });
}
