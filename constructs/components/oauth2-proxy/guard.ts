import { Construct } from 'constructs';
import type { Settings } from '../../../config';
import {
  AuthorizationPolicySpecAction as Action,
  RequestAuthentication,
  type RequestAuthenticationSpecJwtRules,
} from '../../../imports/security.istio.io';
import { AuthorizationPolicy, type IGatewayPods, USER_HEADER } from '../../patterns/mesh';
import type { Service } from '../../patterns/service';
import type { Dex } from '../dex';
import type { Istio } from '../istio';
import { GROUPS_HEADER, Identity } from './identity';
import { LastRoute } from './last-route';
import { LongHeaders } from './long-headers';
import { RemovedUsers } from './removed-users';

export interface LoginGuardProps extends Pick<Settings['auth'], 'serviceAccountTokens'> {
  readonly istio: Istio;
  readonly dex: Dex;
  /** oauth2-proxy's Service, and its place at the gateway. */
  readonly service: Service;
  readonly prefix: string;
}

/** The gateway's policies: a request without a token goes to oauth2-proxy, and none passes without a session or a valid token. */
export class LoginGuard extends Construct {
  constructor(scope: Construct, id: string, { istio, dex, service, prefix, serviceAccountTokens }: LoginGuardProps) {
    super(scope, id);
    const { pods } = istio.gateway;

    const provider = istio.addAuthorizer({
      name: 'oauth2-proxy',
      service,
      includeRequestHeadersInCheck: ['authorization', 'cookie'],
      headersToUpstreamOnAllow: [
        'authorization',
        'path',
        'x-auth-request-email',
        'x-auth-request-groups',
        'x-auth-request-user',
      ],
      headersToDownstreamOnDeny: ['content-type', 'set-cookie'],
    });

    const target = { namespace: pods.namespace, pods: pods.app };
    const to = [
      { operation: { notPaths: [`${dex.path}/*`, `${dex.path}/**`, `${prefix}*`, ...istio.gateway.openPaths] } },
    ];
    new AuthorizationPolicy(this, 'ask', {
      name: 'istio-ingressgateway-oauth2-proxy',
      ...target,
      action: Action.CUSTOM,
      provider,
      rules: [{ to, when: [{ key: 'request.headers[authorization]', notValues: ['*'] }] }],
    });
    new AuthorizationPolicy(this, 'require-token', {
      name: 'istio-ingressgateway-require-jwt',
      ...target,
      action: Action.DENY,
      rules: [{ from: [{ source: { notRequestPrincipals: ['*'] } }], to }],
    });
    new RemovedUsers(this, 'removed-users', { pods, users: dex.users, to });

    new Identity(this, 'identity', { gateway: istio.gateway, loginPrefixes: [`${dex.path}/`, prefix] });
    new LastRoute(this, 'last-route', { pods });
    new LongHeaders(this, 'long-headers', { pods });

    // For the tokens that other clients of Dex send themselves. A browser's session does not depend on it.
    new TokenIssuer(this, 'dex', {
      name: 'dex-jwt',
      pods,
      userClaim: 'email',
      issuer: dex.issuer,
      // istiod may not be able to reach a public issuer, or to trust its certificate.
      jwksUri: dex.issuer === dex.url ? undefined : `${dex.url}/keys`,
    });
    if (serviceAccountTokens) {
      const { audience, ...keys } = serviceAccountTokens;
      const name = 'service-account-jwt';
      new TokenIssuer(this, 'service-accounts', { name, pods, userClaim: 'sub', ...keys, audiences: [audience] });
    }
  }
}

interface TokenIssuerProps extends RequestAuthenticationSpecJwtRules {
  readonly name: string;
  readonly pods: IGatewayPods;
  /** The claim that names the user. */
  readonly userClaim: string;
}

/** Has the gateway accept the tokens of one issuer, and tell applications whose they are. */
class TokenIssuer extends RequestAuthentication {
  constructor(scope: Construct, id: string, { name, pods, userClaim, ...rule }: TokenIssuerProps) {
    super(scope, id, {
      metadata: { name, namespace: pods.namespace.name },
      spec: {
        selector: { matchLabels: pods.app },
        jwtRules: [
          {
            ...rule,
            forwardOriginalToken: true,
            fromHeaders: [{ name: 'Authorization', prefix: 'Bearer ' }],
            outputClaimToHeaders: [
              { claim: userClaim, header: USER_HEADER },
              { claim: 'groups', header: GROUPS_HEADER },
            ],
          },
        ],
      },
    });
  }
}
