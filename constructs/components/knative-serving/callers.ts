/**
 * Who may call a service. The local gateway and the activator hide their caller from the service's sidecar, so they name
 * it in the user header, and that sidecar decides. No rule rests on a host or a path, which the caller chooses.
 */
import { Construct } from 'constructs';
import type { Settings } from '../../../config';
import { AuthorizationPolicySpecAction as Action } from '../../../imports/security.istio.io';
import { AuthorizationPolicy, type AuthorizationRule, callers, USER_HEADER } from '../../patterns/mesh';
import { ProxyFilter } from '../../patterns/proxy-filter';
import type { INamespace, IPods, IServiceAccount } from '../../patterns/references';
import { principalOf } from '../../patterns/service-account';

const USER = `request.headers[${USER_HEADER}]`;

/** Where Knative's proxy in a service's pod takes HTTP/1 and HTTP/2. */
const QUEUE_PORTS = ['8012', '8013'];

/** The fields of Envoy's RouteConfiguration that we set. */
interface RouteConfiguration {
  readonly request_headers_to_add: readonly {
    readonly header: { readonly key: string; readonly value: string };
    readonly append_action: 'ADD_IF_ABSENT';
  }[];
}

/** A caller without a sidecar has no certificate, and stays without the header. */
const nameCaller: RouteConfiguration = {
  request_headers_to_add: [
    { header: { key: USER_HEADER, value: '%DOWNSTREAM_PEER_URI_SAN%' }, append_action: 'ADD_IF_ABSENT' },
  ],
};

function inHeader(account: IServiceAccount): string {
  return `spiffe://${principalOf(account)}`;
}

export interface CallerNamingProps {
  readonly name: string;
  readonly pods: IPods;
  readonly ports: readonly number[];
  /** Which of the proxy's routes carry the calls. */
  readonly match: { context: 'SIDECAR_INBOUND' } | { context: 'GATEWAY'; routeConfiguration: { portNumber: number } };
  /** The hops before this one, which have named the caller already. */
  readonly trusted: readonly IServiceAccount[];
}

/** Has a hop name its caller. The policy runs before the filter, so without the filter calls are refused, not let in. */
export class CallerNaming extends Construct {
  constructor(scope: Construct, id: string, { name, pods, ports, match, trusted }: CallerNamingProps) {
    super(scope, id);
    const { namespace, labels } = pods;
    new AuthorizationPolicy(this, 'no-own-name', {
      name,
      namespace,
      pods: labels,
      action: Action.DENY,
      rules: [
        {
          from: [{ source: { notPrincipals: trusted.map(principalOf) } }],
          to: [{ operation: { ports: ports.map(String) } }],
          when: [{ key: USER, values: ['*'] }],
        },
      ],
    });
    new ProxyFilter(this, 'name', {
      name,
      namespace,
      pods: labels,
      patches: [{ applyTo: 'ROUTE_CONFIGURATION', match, patch: { operation: 'MERGE', value: nameCaller } }],
    });
  }
}

export interface Audience {
  /** A profile's. */
  readonly namespace: INamespace;
  /** Its owner and contributors. */
  readonly members: readonly string[];
  /** @default members */
  readonly models?: Settings['profiles'][number]['models'];
}

export interface ModelAccessProps extends Audience {
  /** The ingress gateway, which names a user who has logged in. */
  readonly gateway: IServiceAccount;
  /** Those with a `CallerNaming`. */
  readonly hops: readonly IServiceAccount[];
}

const to = [{ operation: { ports: QUEUE_PORTS } }];

/** The names under which a profile's pods call. */
export function ownPodsOf(namespace: INamespace): string[] {
  return [inHeader({ namespace, name: '*' }), `system:serviceaccount:${namespace.name}:*`];
}

/** Admits these callers to a profile's services. */
export function memberRule(
  { gateway, hops }: Omit<ModelAccessProps, keyof Audience>,
  values: string[],
): AuthorizationRule {
  return { ...callers(gateway, ...hops), to, when: [{ key: USER, values }] };
}

/** Who may call the services of one profile, beyond what the profile controller's own policy allows. */
export class ModelAccess extends Construct {
  constructor(
    scope: Construct,
    id: string,
    { namespace, members, models = 'members', gateway, hops }: ModelAccessProps,
  ) {
    super(scope, id);
    const rules: Record<typeof models, AuthorizationRule[]> = {
      members: [memberRule({ gateway, hops }, [...new Set(members), ...ownPodsOf(namespace)])],
      // A request that the gateway let in without a login has no user, so the next hop names the gateway.
      everyone: [
        { ...callers(gateway), to, when: [{ key: USER, values: ['*'] }] },
        { ...callers(...hops), to, when: [{ key: USER, notValues: [inHeader(gateway)] }] },
      ],
      // Knative must still see that a pod is ready.
      nobody: [{ to: [{ operation: { ports: QUEUE_PORTS, notPaths: ['/healthz'] } }] }],
    };
    const action = models === 'nobody' ? Action.DENY : Action.ALLOW;
    new AuthorizationPolicy(this, 'policy', { name: 'kf-model-callers', namespace, action, rules: rules[models] });
  }
}
