import { Lazy } from 'cdk8s';
import { k8s } from '../../../imports/k8s';
import { Construct } from 'constructs';
import type { Settings } from '../../../config';
import { Profile } from '../../../imports/kubeflow.org';
import { type Amounts, quantities } from '../../patterns/container';
import { keep } from '../../patterns/declare';
import { AuthorizationPolicy, USER_HEADER } from '../../patterns/mesh';
import type { INamespace } from '../../patterns/references';
import { roleRef } from '../../patterns/role';
import type { KubeflowRoles } from '../kubeflow-roles';
import { Ownership } from './ownership';

type ProfileSettings = Settings['profiles'][number];

export type UserProfileProps = ProfileSettings & {
  readonly roles: KubeflowRoles;
  /** The workloads that may speak for a contributor. */
  readonly principals: () => string[];
  /** What must be in force before the namespace exists. */
  readonly after: readonly Construct[];
};

const DEFAULT_REQUESTS: Amounts = { cpu: '100m', memory: '128Mi' };
const DEFAULT_LIMITS: Amounts = { cpu: '1', memory: '2Gi' };

interface DefaultResourcesProps {
  readonly namespace: INamespace;
  readonly quota: Amounts;
}

/**
 * A quota on CPU or memory refuses every pod that does not say how much it needs, as most pipeline steps do not. The
 * quota outlives the settings, so this is kept too, and without a quota it is there and sets nothing.
 */
class DefaultResources extends Construct {
  constructor(scope: Construct, id: string, { namespace, quota }: DefaultResourcesProps) {
    super(scope, id);
    const under = (defaults: Amounts, ...prefixes: string[]): ReturnType<typeof quantities> | undefined => {
      const limited = Object.entries(defaults).filter(([key]) => prefixes.some((prefix) => prefix + key in quota));
      return limited.length > 0 ? quantities(Object.fromEntries(limited)) : undefined;
    };
    const defaultRequest = under(DEFAULT_REQUESTS, '', 'requests.', 'limits.');
    new k8s.KubeLimitRange(this, 'range', {
      metadata: { name: 'kf-default-resources', namespace: namespace.name, annotations: keep },
      spec: { limits: [{ type: 'Container', defaultRequest, default: under(DEFAULT_LIMITS, 'limits.') }] },
    });
  }
}

type ContributorProps = ProfileSettings['contributors'][number] &
  Pick<UserProfileProps, 'roles' | 'principals'> & { readonly namespace: INamespace };

/** Any other server of a profile, such as a notebook, would let a viewer act as `default-editor`. */
const TENSORBOARDS = [{ operation: { ports: ['6006'] } }];

/** The same two objects that the dashboard makes, so that it lists the contributor too. */
class Contributor extends Construct {
  constructor(scope: Construct, id: string, { namespace, email, role, roles, principals }: ContributorProps) {
    super(scope, id);
    const name = `user-${email}-clusterrole-${role}`.toLowerCase().replace(/[^a-z0-9]+/g, '-');
    const annotations = { user: email, role };

    new k8s.KubeRoleBinding(this, 'binding', {
      metadata: { name, namespace: namespace.name, annotations },
      roleRef: roleRef(roles.role(role)),
      subjects: [{ apiGroup: 'rbac.authorization.k8s.io', kind: 'User', name: email }],
    });
    new AuthorizationPolicy(this, 'authorization', {
      name,
      namespace,
      annotations,
      rules: [
        {
          from: [{ source: { principals: Lazy.any({ produce: principals }) } }],
          to: role === 'view' ? TENSORBOARDS : undefined,
          when: [{ key: `request.headers[${USER_HEADER}]`, values: [email] }],
        },
      ],
    });
  }
}

/** One Profile of the settings, with its contributors. */
export class UserProfile extends Construct {
  constructor(scope: Construct, id: string, props: UserProfileProps) {
    super(scope, id);
    const { name, owner, quota, contributors, roles, principals, after } = props;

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
    new DefaultResources(this, 'defaults', { namespace, quota: quota ?? {} });
    for (const contributor of contributors) {
      new Contributor(this, `${contributor.role}-${contributor.email}`, {
        ...contributor,
        namespace,
        roles,
        principals,
      });
    }
  }
}
