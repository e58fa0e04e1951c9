import { Construct } from 'constructs';
import { k8s } from '../../../imports/k8s';
import { keep } from '../../patterns/declare';
import type { INamespace } from '../../patterns/references';
import { roleRef } from '../../patterns/role';
import type { KubeflowRoles } from '../kubeflow-roles';

export interface OwnershipProps {
  readonly namespace: INamespace;
  readonly owner: string;
  readonly roles: KubeflowRoles;
}

/** The controller makes these two objects, and never changes their annotations. Applied over its own, they hand a profile over. */
export class Ownership extends Construct {
  constructor(scope: Construct, id: string, { namespace: { name }, owner, roles }: OwnershipProps) {
    super(scope, id);

    // The controller does nothing for a Profile whose namespace names another owner. It gives the label only to a
    // namespace that it makes.
    new k8s.KubeNamespace(this, 'namespace', {
      metadata: { name, labels: { 'istio-injection': 'enabled' }, annotations: { owner, ...keep } },
    });
    // The dashboard lists a user's profiles by these annotations.
    new k8s.KubeRoleBinding(this, 'binding', {
      metadata: { name: 'namespaceAdmin', namespace: name, annotations: { user: owner, role: 'admin', ...keep } },
      roleRef: roleRef(roles.role('admin')),
      subjects: [{ apiGroup: 'rbac.authorization.k8s.io', kind: 'User', name: owner }],
    });
  }
}
