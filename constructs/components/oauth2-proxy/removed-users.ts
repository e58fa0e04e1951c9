import type { Construct } from 'constructs';
import {
  AuthorizationPolicySpecAction as Action,
  type AuthorizationPolicySpecRulesTo,
} from '../../../imports/security.istio.io';
import { AuthorizationPolicy, type IGatewayPods } from '../../patterns/mesh';

/**
 * The subject of Dex's tokens is a protobuf in base64, whose last field names the connector: `local` for a password.
 * How that is spelled depends on the length of the field before it.
 */
const BY_PASSWORD = ['', 'x', 'xx'].map((before) => {
  const subject = Buffer.from(`${before}\x12\x05local`).toString('base64url');
  return `*${subject.slice(Math.ceil((before.length * 8) / 6))}`;
});

export interface RemovedUsersProps {
  readonly pods: IGatewayPods;
  /** The addresses that have a password. */
  readonly users: readonly string[];
  /** The requests that need a login. */
  readonly to: AuthorizationPolicySpecRulesTo[];
}

/** Neither a cookie nor a token can be revoked, so the gateway refuses those that were had with a password that is gone. */
export class RemovedUsers extends AuthorizationPolicy {
  constructor(scope: Construct, id: string, { pods, users, to }: RemovedUsersProps) {
    const unlisted = users.length > 0 ? [{ key: 'request.auth.claims[email]', notValues: [...users] }] : [];
    super(scope, id, {
      name: 'kubeflow-removed-users',
      namespace: pods.namespace,
      pods: pods.app,
      action: Action.DENY,
      rules: [{ to, when: [{ key: 'request.auth.claims[sub]', values: BY_PASSWORD }, ...unlisted] }],
    });
  }
}
