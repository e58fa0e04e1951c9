/** Objects of a profile that both the bundle and the membership program write. */
import type { k8s } from '../../../imports/k8s';
import {
  type AuthorizationPolicyProps,
  AuthorizationPolicySpecAction as Action,
} from '../../../imports/security.istio.io';
import { type Amounts, quantities } from '../../patterns/container';
import { keep } from '../../patterns/declare';
import { type AuthorizationRule, USER_HEADER } from '../../patterns/mesh';
import type { INamespace } from '../../patterns/references';
import { roleRef } from '../../patterns/role';
import type { KubeflowRoles, Level } from '../kubeflow-roles';

const DEFAULT_REQUESTS: Amounts = { cpu: '100m', memory: '128Mi' };
const DEFAULT_LIMITS: Amounts = { cpu: '1', memory: '2Gi' };

/**
 * A quota on CPU or memory refuses every pod that does not say how much it needs, as most pipeline steps do not. The
 * quota outlives the settings, so this is kept too, and without a quota it is there and sets nothing.
 */
export function defaultResources(namespace: INamespace, quota: Amounts = {}): k8s.KubeLimitRangeProps {
  const under = (defaults: Amounts, ...prefixes: string[]): ReturnType<typeof quantities> | undefined => {
    const limited = Object.entries(defaults).filter(([key]) => prefixes.some((prefix) => prefix + key in quota));
    return limited.length > 0 ? quantities(Object.fromEntries(limited)) : undefined;
  };
  const defaultRequest = under(DEFAULT_REQUESTS, '', 'requests.', 'limits.');
  return {
    metadata: { name: 'kf-default-resources', namespace: namespace.name, annotations: keep },
    spec: { limits: [{ type: 'Container', defaultRequest, default: under(DEFAULT_LIMITS, 'limits.') }] },
  };
}

export interface ContributorProps {
  readonly name: string;
  readonly namespace: INamespace;
  readonly email: string;
  readonly role: Level;
  readonly roles: KubeflowRoles;
  /** The workloads that may speak for a contributor. */
  readonly principals: string[];
  readonly more?: readonly AuthorizationRule[];
}

/** Any other server of a profile, such as a notebook, would let a viewer act as `default-editor`. */
const TENSORBOARDS = [{ operation: { ports: ['6006'] } }];

/** The same two objects that the dashboard makes, so that it lists the contributor too. */
export function contributorObjects({ name, namespace, email, role, roles, ...props }: ContributorProps): {
  binding: k8s.KubeRoleBindingProps;
  policy: AuthorizationPolicyProps;
} {
  const metadata = { name, namespace: namespace.name, annotations: { user: email, role } };
  const rule = {
    from: [{ source: { principals: props.principals } }],
    to: role === 'view' ? TENSORBOARDS : undefined,
    when: [{ key: `request.headers[${USER_HEADER}]`, values: [email] }],
  };
  return {
    binding: {
      metadata,
      roleRef: roleRef(roles.role(role)),
      subjects: [{ apiGroup: 'rbac.authorization.k8s.io', kind: 'User', name: email }],
    },
    policy: { metadata, spec: { action: Action.ALLOW, rules: [rule, ...(props.more ?? [])] } },
  };
}
