import type { Construct } from 'constructs';
import type { Settings } from '../../../config';
import type { CredentialValue } from '../../../synth/model/source';
import { dexCrds } from '../../crds';
import { images } from '../../images';
import { Component } from '../../patterns/component';
import { ConfigMap } from '../../patterns/config-map';
import { httpProbe, podNamespace } from '../../patterns/container';
import { declare } from '../../patterns/declare';
import { Route } from '../../patterns/mesh';
import { Namespace } from '../../patterns/namespace';
import { fromPods, NetworkPolicy } from '../../patterns/network-policy';
import { Outbound } from '../../patterns/outbound';
import type { INamespace, IPods } from '../../patterns/references';
import { allow, apiGroup, customResourceDefinitions, everything } from '../../patterns/rules';
import { Credential } from '../../patterns/secret';
import { restricted } from '../../patterns/security';
import { Service } from '../../patterns/service';
import { ServiceAccount } from '../../patterns/service-account';
import { Workload } from '../../patterns/workload';
import type { Istio } from '../istio';
import { Connectors, type ConnectorSettings } from './connectors';
import { dexConfig, PORT } from './dex-config';
import { Passwords } from './passwords';
import { toTemplate } from './template';

const METRICS_PORT = 5558;

export interface DexProps extends Pick<Settings['auth'], 'users' | 'oidc' | 'sessionLength'> {
  readonly istio: Istio;
  /** @default none */
  readonly connectors?: readonly ConnectorSettings[];
}

/** Dex's own default. */
const DEFAULT_SESSION = '24h';

const selector = { app: 'dex' };

/** Logs people in, with a password or through an outside provider, and issues the tokens that the gateway accepts. */
export class Dex extends Component {
  /** Dex's place at the gateway. */
  readonly path = '/dex';
  /** Dex's address inside the cluster. */
  readonly url: string;
  /** What its tokens name as their issuer. */
  readonly issuer: string;
  /** Its one client, which is oauth2-proxy. */
  readonly client: { readonly id: CredentialValue; readonly secret: CredentialValue; readonly callback: string } = {
    id: { text: 'kubeflow-oidc-authservice' },
    secret: { random: 'oidc-client-secret' },
    callback: '/oauth2/callback',
  };
  /** How long its tokens last, as a duration of the settings. */
  readonly sessionLength: string;
  /** The addresses that have a password. */
  readonly users: readonly string[];
  private readonly namespace: INamespace;
  private readonly callers: IPods[];

  constructor(scope: Construct, id: string, { istio, users, oidc, connectors = [], sessionLength }: DexProps) {
    super(scope, id, { name: 'dex', internalCrds: dexCrds });
    const { gateway } = istio;
    const namespace = (this.namespace = new Namespace(this, 'namespace', { name: 'auth' }));

    this.sessionLength = sessionLength ?? DEFAULT_SESSION;
    this.users = users.map(({ email }) => email);

    const ports = [{ name: 'dex', port: PORT, targetPort: PORT }] as const;
    const service = new Service(this, 'service', { name: 'dex', namespace, selector, ports });
    this.url = `http://${service.host}:${PORT}${this.path}`;
    // An outside provider sends the browser back to the issuer, which must then be an address that it can reach.
    const isPublic = oidc !== undefined || connectors.some(({ redirects }) => redirects);
    this.issuer = isPublic ? `${gateway.origin}${this.path}` : this.url;
    new Route(this, 'route', { gateway, service, prefix: `${this.path}/`, login: true });

    const account = new ServiceAccount(this, 'account', { name: 'dex', namespace }).grantClusterWide({
      name: 'dex',
      rules: [allow(everything, apiGroup('dex.coreos.com')('*')), allow(['create'], customResourceDefinitions)],
    });
    const client = new Credential(this, 'client', {
      name: 'dex-oidc-client',
      namespace,
      keys: { OIDC_CLIENT_ID: this.client.id, OIDC_CLIENT_SECRET: this.client.secret },
    });
    const { issuer } = this;
    const outside = new Connectors(this, 'connectors', { namespace, oidc, connectors, callback: `${issuer}/callback` });
    const passwords = users.length > 0 ? [new Passwords(this, 'passwords', { namespace, users }).all] : [];
    const config = new ConfigMap(this, 'config', {
      name: 'dex',
      namespace,
      data: {
        'config.yaml': toTemplate(
          dexConfig({ issuer, callback: this.client.callback, users, connectors: outside.all, sessionLength }),
        ),
      },
    });

    const server = new Workload(this, 'server', {
      name: 'dex',
      selector,
      replicas: 2,
      account,
      metrics: { port: METRICS_PORT, flags: [`--telemetry-addr=0.0.0.0:${METRICS_PORT}`] },
      container: {
        image: images.dex,
        // No command: the image's entrypoint fills in the template, and so hashes the passwords.
        args: ['dex', 'serve', '/etc/dex/cfg/config.yaml'],
        envFrom: [client.all, ...passwords],
        env: {
          KUBERNETES_POD_NAMESPACE: podNamespace,
          ...outside.env,
          // Otherwise Dex replaces any $WORD in a connector's settings.
          DEX_EXPAND_ENV: outside.all.length > 0 ? 'false' : undefined,
        },
        ports: { http: PORT },
        mounts: { '/etc/dex/cfg': config.volume('config', 'config.yaml') },
        readinessProbe: httpProbe(`${this.path}/healthz`, PORT, { initialDelaySeconds: 10, timeoutSeconds: 3 }),
        securityContext: restricted(1001, 1001),
      },
    });
    new Outbound(this, 'outbound', { workload: server });
    declare(this, { template: { group: '', kind: 'ConfigMap', namespace: namespace.name, name: config.name } });
    this.callers = [{ namespace: gateway.pods.namespace, labels: gateway.pods.app }, istio.istiod];
  }

  /** Opens Dex to its client, to the gateway, and to istiod, which fetches its keys. */
  serve(scope: Construct, client: IPods): void {
    new NetworkPolicy(scope, 'dex-ingress', {
      name: 'allow-istio-and-oauth2-proxy',
      namespace: this.namespace,
      pods: { matchLabels: selector },
      ingress: [{ from: [...this.callers, client].map(fromPods) }],
    });
  }
}
