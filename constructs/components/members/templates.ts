/** The objects that the program writes. It fills in the words between percent signs. */
import type { Settings } from '../../../config';
import { k8s } from '../../../imports/k8s';
import { Profile } from '../../../imports/kubeflow.org';
import { AuthorizationPolicy, AuthorizationPolicySpecAction as Action } from '../../../imports/security.istio.io';
import type { Manifest } from '../../../synth/model/source';
import { quantities } from '../../patterns/container';
import { keep } from '../../patterns/declare';
import type { KnativeServing } from '../knative-serving';
import { memberRule, ownPodsOf } from '../knative-serving/callers';
import type { KubeflowRoles, Level } from '../kubeflow-roles';
import type { Profiles } from '../profiles';
import { contributorObjects, defaultResources } from '../profiles/member-objects';

const namespace = { name: '%PROFILE%' };
const USER = '%USER%';

export interface TemplateProps {
  readonly profiles: Profiles;
  readonly roles: KubeflowRoles;
  /** @default the profiles have no models to call */
  readonly knative?: KnativeServing;
}

export interface SelfService {
  readonly profile: Manifest;
  readonly objects: readonly Manifest[];
}

/** What gives one user a role in one profile. */
export function memberObjects(role: Level, { profiles, roles, knative }: TemplateProps): Manifest[] {
  // Where the profile's models are for nobody, a policy that denies comes first.
  const more = knative && [memberRule(knative, [USER])];
  const name = `kf-member-%KEY%-${role}`;
  const { binding, policy } = contributorObjects({
    name,
    namespace,
    email: USER,
    role,
    roles,
    principals: profiles.speakers,
    more,
  });
  return [k8s.KubeRoleBinding.manifest(binding), AuthorizationPolicy.manifest(policy)];
}

export function selfServiceOf(
  { quota }: Exclude<Settings['auth']['selfService'], boolean | undefined>,
  { profiles, knative }: TemplateProps,
): SelfService {
  const inProfile = ({ metadata, ...object }: Manifest): Manifest => ({
    ...object,
    metadata: { ...metadata, namespace: namespace.name },
  });
  const rules = knative && [memberRule(knative, [USER, ...ownPodsOf(namespace)])];
  const models = { metadata: { name: 'kf-model-callers', annotations: keep }, spec: { action: Action.ALLOW, rules } };
  return {
    profile: Profile.manifest({
      metadata: { name: namespace.name, labels: { 'kubeflow-cdk8s/self-service': 'true' } },
      spec: { owner: { kind: 'User', name: USER }, resourceQuotaSpec: quota && { hard: quantities(quota) } },
    }),
    objects: [
      k8s.KubeLimitRange.manifest(defaultResources(namespace, quota)),
      ...(rules ? [AuthorizationPolicy.manifest(models)] : []),
      ...(profiles.copiedAtRunTime ? [] : profiles.provided),
    ].map(inProfile),
  };
}
