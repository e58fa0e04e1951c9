import type { Construct } from 'constructs';
import { images } from '../../images';
import { Component } from '../../patterns/component';
import { ConfigMap } from '../../patterns/config-map';
import { httpProbe, type Mount } from '../../patterns/container';
import { embedded } from '../../patterns/embedded';
import { Route } from '../../patterns/mesh';
import { Namespace } from '../../patterns/namespace';
import { fromNamespace } from '../../patterns/network-policy';
import { Credential } from '../../patterns/secret';
import { ServiceAccount } from '../../patterns/service-account';
import { Workload } from '../../patterns/workload';
import type { Dex } from '../dex';
import type { Istio } from '../istio';
import { LOGO, proxyConfig } from './proxy-config';
import { LoginGuard, type LoginGuardProps } from './guard';

const METRICS_PORT = 44180;

export interface OAuth2ProxyProps extends Pick<LoginGuardProps, 'serviceAccountTokens'> {
  readonly istio: Istio;
  readonly dex: Dex;
}

const PORT = 4180;
const CONFIG = '/etc/oauth2_proxy/oauth2_proxy.cfg';

/** Makes the gateway demand a login, and keeps the session in a cookie. */
export class OAuth2Proxy extends Component {
  /** What must be in place before the gateway is opened. */
  readonly protection: readonly Construct[];
  readonly namespace: Namespace;

  constructor(scope: Construct, id: string, { istio, dex, serviceAccountTokens }: OAuth2ProxyProps) {
    super(scope, id, { name: 'oauth2-proxy' });
    const { gateway } = istio;
    const name = 'oauth2-proxy';
    const namespace = new Namespace(this, 'namespace', { name });
    this.namespace = namespace;

    const credential = new Credential(this, 'credential', {
      name,
      namespace,
      keys: {
        'client-id': dex.client.id,
        'client-secret': dex.client.secret,
        'cookie-secret': { random: 'cookie-secret' },
      },
    });
    const parameters = new ConfigMap(this, 'parameters', {
      name: 'oauth2-proxy-parameters',
      namespace,
      data: {
        FORCE_HTTPS: `${gateway.scheme === 'https'}`,
        ALLOW_SELF_SIGNED_ISSUER: 'false',
        ENABLE_M2M_TOKENS: 'true',
        EXTRA_JWT_ISSUERS: '',
      },
    });
    const file = (configMap: string, volume: string, subPath: string, text: string): Mount => ({
      ...new ConfigMap(this, volume, { name: configMap, namespace, data: { [subPath]: text } }).volume(volume),
      subPath,
      readOnly: true,
    });

    const server = new Workload(this, 'server', {
      name,
      selector: { 'app.kubernetes.io/name': name },
      account: new ServiceAccount(this, 'account', { name, namespace }),
      replicas: 2,
      metrics: { port: METRICS_PORT, flags: [`--metrics-address=0.0.0.0:${METRICS_PORT}`] },
      container: {
        image: images.oauth2Proxy,
        args: [`--http-address=0.0.0.0:${PORT}`, `--config=${CONFIG}`],
        env: {
          OAUTH2_PROXY_CLIENT_ID: credential.value('client-id'),
          OAUTH2_PROXY_CLIENT_SECRET: credential.value('client-secret'),
          OAUTH2_PROXY_COOKIE_SECRET: credential.value('cookie-secret'),
          OAUTH2_PROXY_COOKIE_SECURE: parameters.value('FORCE_HTTPS'),
          OAUTH2_PROXY_SSL_INSECURE_SKIP_VERIFY: parameters.value('ALLOW_SELF_SIGNED_ISSUER'),
          OAUTH2_PROXY_SKIP_JWT_BEARER_TOKENS: parameters.value('ENABLE_M2M_TOKENS'),
          OAUTH2_PROXY_EXTRA_JWT_ISSUERS: parameters.value('EXTRA_JWT_ISSUERS'),
        },
        ports: { http: PORT, metrics: METRICS_PORT },
        mounts: {
          [CONFIG]: file(name, 'oauth2-proxy-config', 'oauth2_proxy.cfg', proxyConfig(dex, gateway)),
          [LOGO]: file(
            'oauth2-proxy-theme',
            'oauth2-proxy-theme',
            'kubeflow-logo.svg',
            embedded(__dirname, 'logo.svg'),
          ),
        },
        livenessProbe: httpProbe('/ping', 'http'),
        readinessProbe: httpProbe('/ready', 'http'),
      },
    });
    const service = server.expose({
      ports: [{ name: 'http', port: 80, targetPort: 'http' }],
      publishNotReadyAddresses: true,
    });
    server.allowIngress({
      name: 'allow-istio-ingressgateway',
      from: [{ ...fromNamespace(gateway.pods.namespace), podSelector: { matchLabels: gateway.pods.app } }],
    });
    dex.serve(this, server);

    const prefix = '/oauth2/';
    new Route(this, 'route', { gateway, service, prefix, login: true });
    const guard = new LoginGuard(this, 'guard', { istio, dex, service, prefix, serviceAccountTokens });
    this.protection = [guard, server.object];
  }
}
