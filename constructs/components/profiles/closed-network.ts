/** What every profile gets, so that only those who must can call its pods. */
import type { Construct } from 'constructs';
import { k8s } from '../../../imports/k8s';
import { AuthorizationPolicy, AuthorizationPolicySpecAction as Action } from '../../../imports/security.istio.io';
import type { Manifest } from '../../../synth/model/source';
import { keep } from '../../patterns/declare';
import { callsProfiles, notProfiles } from '../../patterns/labels';
import { callers, type IGateway } from '../../patterns/mesh';
import { fromNamespace, fromSameNamespace } from '../../patterns/network-policy';
import type { IServiceAccount } from '../../patterns/references';
import { siteOf } from '../../patterns/site';

export interface ClosedNetworkProps {
  readonly gateway: IGateway;
  /** They pass the gateway's requests on. */
  readonly hops: readonly IServiceAccount[];
  /** The objects are the bundle's, and not a controller's. */
  readonly bundled: boolean;
}

export function closedNetwork(scope: Construct, { gateway: { pods }, hops, bundled }: ClosedNetworkProps): Manifest[] {
  // They stay as long as the namespace. Under one name, the kept copy would block that of a controller that comes later.
  const metadata = (name: string): k8s.ObjectMeta => (bundled ? { name: `${name}-kept`, annotations: keep } : { name });
  const { monitoring } = siteOf(scope);
  const from = [
    fromSameNamespace,
    fromNamespace(pods.namespace),
    { namespaceSelector: { matchLabels: callsProfiles } },
    // Users choose the labels of their own pods.
    { namespaceSelector: notProfiles, podSelector: { matchLabels: callsProfiles } },
    ...(monitoring ? [fromNamespace({ name: monitoring.namespace })] : []),
  ];
  return [
    // Steps and trials have no sidecar, so nothing else guards their ports.
    k8s.KubeNetworkPolicy.manifest({
      metadata: metadata('kf-profile-callers'),
      spec: { podSelector: {}, policyTypes: ['Ingress'], ingress: [{ from }] },
    }),
    // The profile controller's own policy opens this path to anybody, also through a route that takes off its prefix.
    AuthorizationPolicy.manifest({
      metadata: metadata('kf-private-metrics'),
      spec: {
        action: Action.DENY,
        rules: [{ ...callers(pods.account, ...hops), to: [{ operation: { paths: ['/metrics'] } }] }],
      },
    }),
  ];
}
