import { Lazy } from 'cdk8s';
import { k8s } from '../../../imports/k8s';
import { Construct } from 'constructs';
import type { Settings } from '../../../config';
import { Profile } from '../../../imports/kubeflow.org';
import { AuthorizationPolicy } from '../../../imports/security.istio.io';
import { quantities } from '../../patterns/container';
import { keep } from '../../patterns/declare';
import type { KubeflowRoles } from '../kubeflow-roles';
import { contributorObjects, defaultResources } from './member-objects';
import { Ownership } from './ownership';

export type UserProfileProps = Settings['profiles'][number] & {
  readonly roles: KubeflowRoles;
  /** The workloads that may speak for a contributor. */
  readonly speakers: () => string[];
  /** What must be in force before the namespace exists. */
  readonly after: readonly Construct[];
};

/** One Profile of the settings, with the contributors that it names one by one. */
export class UserProfile extends Construct {
  constructor(scope: Construct, id: string, props: UserProfileProps) {
    super(scope, id);
    const { name, owner, quota, contributors, roles, speakers, after } = props;

    const profile = new Profile(this, 'profile', {
      metadata: { name, annotations: keep },
      spec: { owner: { kind: 'User', name: owner }, resourceQuotaSpec: quota && { hard: quantities(quota) } },
    });
    profile.node.addDependency(...after);

    const namespace = { name };
    new Ownership(this, 'ownership', { namespace, owner, roles });
    // The controller makes the same account, and leaves it as it finds it. Deleting it would void running pods' tokens,
    // so a role is taken away by applying the account without it.
    const annotations = { ...props.serviceAccountAnnotations, ...keep };
    new k8s.KubeServiceAccount(this, 'account', { metadata: { name: 'default-editor', namespace: name, annotations } });
    new k8s.KubeLimitRange(this, 'defaults', defaultResources(namespace, quota));

    for (const { email, role } of contributors) {
      if (email === undefined) continue;
      const name = `user-${email}-clusterrole-${role}`.toLowerCase().replace(/[^a-z0-9]+/g, '-');
      const principals = Lazy.any({ produce: speakers });
      const { binding, policy } = contributorObjects({ name, namespace, email, role, roles, principals });
      new k8s.KubeRoleBinding(this, `binding-${name}`, binding);
      new AuthorizationPolicy(this, `policy-${name}`, policy);
    }
  }
}
