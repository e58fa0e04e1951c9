import { k8s } from '../../../imports/k8s';
import { Construct } from 'constructs';
import { embedded } from '../../patterns/embedded';
import { ProxyScripts } from '../../patterns/proxy-scripts';
import type { IPods } from '../../patterns/references';
import { Role, roleRef } from '../../patterns/role';
import { allow, core } from '../../patterns/rules';
import { GROUPS_HEADER } from '../oauth2-proxy/identity';

/** Nobody is in it for Kubernetes itself: it counts only in the questions that the UI asks. */
const GROUP = 'kubeflow-cdk8s:model-registry-ui';

/** Has the UI show the registry of its own namespace, whichever profile a user has selected. */
export class SharedRegistry extends Construct {
  constructor(scope: Construct, id: string, { ui: { namespace, labels } }: { readonly ui: IPods }) {
    super(scope, id);
    const name = 'model-registry-shared';
    const role = new Role(this, 'role', { name, namespace, rules: [allow(['get', 'list'], core('services'))] });
    new k8s.KubeRoleBinding(this, 'binding', {
      metadata: { name, namespace: namespace.name },
      roleRef: roleRef(role),
      subjects: [{ apiGroup: 'rbac.authorization.k8s.io', kind: 'Group', name: GROUP }],
    });
    const source = embedded(__dirname, 'shared-registry.lua');
    const constants = { NAMESPACE: namespace.name, GROUPS_HEADER, GROUP };
    new ProxyScripts(this, 'script', {
      name,
      namespace,
      pods: labels,
      scripts: [{ name: 'shared-registry', source, constants, place: 'inbound' }],
    });
  }
}
