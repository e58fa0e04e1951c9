/** Who can log in. */
import { z } from 'zod';
import { CONNECTOR_TYPES } from '../connectors';
import * as value from '../values';
import { derived, map, oneOf } from './forms';
import { quota } from './profiles';

const secret = map({
  name: value.objectName.describe('Your Secret in the namespace auth.'),
  key: value.secretKey.default('secret').describe('Its key.'),
});

const everyone = z
  .boolean()
  .optional()
  .meta(
    derived('Admit every account of a public site, such as GitHub or Google. Otherwise say who may come.', '`false`'),
  );

const oidc = map({
  issuer: value.url.describe("The provider's issuer, exactly as in its tokens."),
  clientId: value.line.describe(
    'The client registered there, with the redirect address `https://HOSTNAME/dex/callback`.',
  ),
  clientSecret: secret.describe("Where the client's secret is."),
  scopes: z
    .array(value.scope)
    .default(['profile', 'email'])
    .describe('What to ask the provider for. Add `groups` if it offers that scope.'),
  trustEmail: z
    .boolean()
    .default(false)
    .describe(
      'Accept addresses from a provider that does not say whether they are verified, such as Microsoft Entra ID. Only where users cannot choose their own address.',
    ),
  allowedGroups: z
    .array(value.line)
    .min(1, 'is empty. Name a group, or remove it to admit everybody whom the provider knows.')
    .optional()
    .meta(derived("Admit only the members of these groups, by the provider's claim `groups`.", 'everybody')),
  everyone,
  emailClaim: value.line
    .optional()
    .meta(derived("The claim with the user's address. It must be one that users cannot choose.", '`email`')),
  nameClaim: value.line
    .optional()
    .meta(derived("The claim with the user's name. Dex refuses a token without it.", '`name`')),
});

const connector = map({
  type: z.enum(CONNECTOR_TYPES).describe('Its kind. All but the first three need `ingress.hostname`.'),
  id: value.connectorId.describe("Its name in Dex's addresses and logs."),
  name: value.line.optional().meta(derived('What the login page calls it.', 'the id')),
  config: z
    .record(value.line, z.json())
    .default({})
    .describe("As Dex's documentation of the connector has it. `redirectURI` is filled in."),
  secrets: z.record(value.line, secret).default({}).describe('Keys of `config`, each with the Secret that fills it.'),
  everyone,
});

const serviceAccountTokens = map({
  issuer: value.line.describe('The issuer in `kubectl get --raw /.well-known/openid-configuration`.'),
  audience: value.line.default('kubeflow').describe('The audience that a token must name.'),
  jwksUri: value.url.optional().describe("Where the issuer's keys are, if Istio cannot discover them."),
  jwks: value.keySet
    .optional()
    .describe(
      'The keys themselves, from `kubectl get --raw /openid/v1/jwks`, for a cluster that does not publish them.',
    ),
});

export const auth = map({
  users: z
    .array(map({ email: value.email.describe('The name to log in with.') }))
    .optional()
    .meta(
      derived(
        "Users with a random password each. The installer takes the first one's from `KUBEFLOW_PASSWORD` if that is set.",
        'user@example.com, or nobody with `oidc` or `connectors`',
      ),
    ),
  oidc: oidc
    .optional()
    .describe('Log in with an outside OpenID Connect provider, through Dex. Needs `ingress.hostname`.'),
  connectors: z.array(connector).optional().describe('Log in with LDAP, SAML, GitHub or another connector of Dex.'),
  admins: z.array(value.email).optional().describe('Users who see and administer every profile.'),
  selfService: z
    .union([z.boolean(), map({ quota })], oneOf('true, false or { quota: { requests.cpu: 4 } }'))
    .optional()
    .meta(derived('Whoever logs in and owns no profile [gets one](../profiles.md#self-service).', '`false`')),
  sessionLength: value.duration.optional().meta(derived('How long a login lasts.', '`24h`')),
  serviceAccountTokens: serviceAccountTokens
    .optional()
    .describe('Accept ServiceAccount tokens at the gateway, for CI jobs.'),
});
