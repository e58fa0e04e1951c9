import type { Authority } from '../../cluster/harness/authority';
import type { Cluster } from '../harness/cluster';
import { call } from '../harness/http';
import { programPath, runOffline } from '../harness/programs';

export const PROVIDER_PASSWORD = 'outside';

export interface ProviderOptions {
  readonly issuer: string;
  readonly authority: Authority;
  readonly client: { readonly id: string; readonly secret: string; readonly redirectURIs: readonly string[] };
  /** As `staticPasswords` of Dex. */
  readonly users: readonly Readonly<Record<string, unknown>>[];
}

export interface Provider {
  restartWith(users: ProviderOptions['users']): Promise<void>;
}

/** An OIDC provider outside the cluster: a second Dex. */
export async function startProvider(
  cluster: Cluster,
  { issuer, authority, client, users }: ProviderOptions,
): Promise<Provider> {
  const { hostname } = new URL(issuer);
  const address = await cluster.network.addServer(hostname);
  const { stdout: hash } = await runOffline('gomplate', ['--in', `{{ crypto.Bcrypt 10 "${PROVIDER_PASSWORD}" }}`]);
  const { certFile, keyFile } = authority.issue(hostname);
  const configOf = (users: ProviderOptions['users']) => ({
    issuer,
    storage: { type: 'memory' },
    web: { https: `${address}:443`, tlsCert: certFile, tlsKey: keyFile },
    oauth2: { skipApprovalScreen: true },
    enablePasswordDB: true,
    staticPasswords: users.map((user, index) => ({ username: 'someone', userID: `${index}`, hash, ...user })),
    staticClients: [{ ...client, name: 'Kubeflow' }],
  });
  const file = cluster.plane.write(`${hostname}.json`, JSON.stringify(configOf(users)));
  const server = cluster.serve(hostname, [programPath('dex'), 'serve', file]);
  const isUp = () => call(`https://${address}/healthz`);
  await server.until(isUp);
  return {
    async restartWith(others) {
      await server.stop();
      cluster.plane.write(`${hostname}.json`, JSON.stringify(configOf(others)));
      await server.start().until(isUp);
    },
  };
}
