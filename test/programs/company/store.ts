import type { Authority } from '../../cluster/harness/authority';
import { start } from '../../cluster/harness/processes';
import type { Cluster } from '../harness/cluster';
import { programPath } from '../harness/programs';
import { signed } from '../pipeline/site';

const HOST = 's3.example.com';
export const STORE_ENDPOINT = `https://${HOST}`;
export const storeKey = { accesskey: 'outside', secretkey: 'outside-secret' };

/** An S3 store outside the cluster, over TLS: a second SeaweedFS. Its folder outlives the cluster. */
export async function startStore(cluster: Cluster, authority: Authority, folder: string, buckets: readonly string[]) {
  const address = await cluster.network.addServer(HOST);
  const { certFile, keyFile } = authority.issue(HOST);
  const flags = [
    ...[`-dir=${folder}`, '-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false', '-volume.max=100'],
    ...['-master.volumeSizeLimitMB=64', '-s3', '-s3.port=443', `-s3.ip.bind=${address}`, '-s3.port.iceberg=0'],
    ...['-s3.port.lance=0', `-s3.cert.file=${certFile}`, `-s3.key.file=${keyFile}`],
  ];
  const env = { AWS_ACCESS_KEY_ID: storeKey.accesskey, AWS_SECRET_ACCESS_KEY: storeKey.secretkey };
  const server = cluster.serve('store', [programPath('weed'), 'server', ...flags], env);
  const put = async (path: string, ...options: string[]) => {
    const [curl, ...args] = signed(
      storeKey,
      `https://${address}/${path}`,
      '--insecure',
      '--request',
      'PUT',
      ...options,
    );
    return / (200|409)$/.test((await start(curl!, args).result).stdout);
  };
  for (const bucket of buckets)
    await server.until(async () => (await put(bucket)) && put(`${bucket}/probe`, '--data', 'x'.repeat(4096)));
}
