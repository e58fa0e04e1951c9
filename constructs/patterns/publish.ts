import type { Labels } from '../../synth/model/source';
import type { IDashboard, MenuEntry } from './links';
import { type AuthorizationRule, callers, type IGateway, MutualTls, Route } from './mesh';
import { fromPods, fromSameNamespace, type IngressRule } from './network-policy';
import type { Service } from './service';
import type { SelectingProps, Workload } from './workload';

/** The names and selectors of the objects, where they must be other than the server's own. */
export interface PublishedObjects {
  readonly service?: { readonly name?: string; readonly labels?: Labels; readonly portName?: string | false };
  readonly route?: { readonly name: string };
  /** @default none: Istio picks mutual TLS by itself */
  readonly destinationRule?: { readonly name: string };
  readonly authorizationPolicy?: SelectingProps;
  /** @default from the gateway's pods, to the server's port */
  readonly networkPolicy?: SelectingProps & IngressRule;
}

export interface PublishOptions {
  /** The server's place at the gateway, as in `/mlflow/`. */
  readonly prefix: string;
  /** The container's port, by number or name. */
  readonly port: number | string;
  /**
   * Its entry in the dashboard's menu, or just the entry's text.
   * @default none
   */
  readonly link?: string | Omit<MenuEntry, 'link'>;
  /**
   * The server gets `/page` for `/mlflow/page`. Turn it off for one that knows its prefix.
   * @default true
   */
  readonly stripPrefix?: boolean;
  /**
   * Tells the server its prefix, in the header `x-forwarded-prefix`.
   * @default false
   */
  readonly forwardPrefix?: boolean;
  /**
   * How long a request may take, as in `300s`.
   * @default no limit
   */
  readonly timeout?: string;
  /**
   * It runs in a profile's namespace, and serves only that profile's pods and those who may edit it. Those pods can name
   * any user. Its place is `/profile-apps/PROFILE` and then the prefix, on the profile's own host.
   * @default false
   */
  readonly profile?: boolean;
  /** Callers besides the gateway. Each must be one that cannot forge the user header. */
  readonly alsoAllow?: readonly AuthorizationRule[];
  readonly objects?: PublishedObjects;
}

export interface PublishProps extends PublishOptions {
  readonly gateway: IGateway;
  /** @default no link is made */
  readonly dashboard?: IDashboard;
}

/** Such as a pipeline's steps. The NetworkPolicy decides whose. */
const WITHOUT_SIDECAR: AuthorizationRule = { from: [{ source: { notPrincipals: ['*'] } }] };

/**
 * Puts a server behind login: a Service, a route, an AuthorizationPolicy, a NetworkPolicy and a link. The server may
 * trust the user's name in the header `kubeflow-userid`, because only the gateway can reach it.
 */
export function publish(server: Workload, props: PublishProps): Service {
  const { gateway, dashboard, link, stripPrefix = true, forwardPrefix, timeout, alsoAllow = [], objects = {} } = props;
  if (!server.meshed) {
    throw new Error(
      `${server.node.path}: a published server needs Istio's sidecar, or other pods could call it in any user's name. Run it in kubeflow or in a Namespace with mesh: true, and do not set mesh: false.`,
    );
  }
  // Without the last slash, taking the prefix off `/mlflow/page` would leave `//page`.
  const path = stripPrefix ? props.prefix.replace(/\/?$/, '/') : props.prefix;
  const prefixIn = (profile: string): string => (props.profile ? `/profile-apps/${profile}${path}` : path);
  const prefix = prefixIn(server.namespace.name);
  const port = server.portNumber(props.port);

  const { portName = 'http', ...named } = objects.service ?? {};
  const service = server.expose({ ...named, ports: [{ name: portName || undefined, port: 80, targetPort: port }] });
  const rewrite = stripPrefix ? '/' : prefix;
  new Route(service, 'route', { ...objects.route, gateway, service, prefix, rewrite, forwardPrefix, timeout });
  if (objects.destinationRule) new MutualTls(service, 'mutual-tls', { service, ...objects.destinationRule });

  // A profile's own policies admit its members, and its pods that have a sidecar.
  const admitted = props.profile ? WITHOUT_SIDECAR : callers(gateway.pods.account);
  server.authorize({ ...objects.authorizationPolicy, rules: [admitted, ...alsoAllow] });
  const fromGateway = { from: [fromPods(gateway.pods), ...(props.profile ? [fromSameNamespace] : [])], ports: [port] };
  server.allowIngress({ ...(!objects.networkPolicy?.from && fromGateway), ...objects.networkPolicy });

  if (link) {
    const { text, ...rest } = typeof link === 'string' ? { text: link, icon: 'apps' } : link;
    // The dashboard puts the chosen profile there.
    dashboard?.addLinks({ menu: { text, link: prefixIn('{ns}'), ...rest } });
  }
  return service;
}
