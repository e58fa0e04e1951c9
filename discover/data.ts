/** Where Pipelines and Katib keep their data: on volumes, or in an outside database and store. */
import { storage as storageSchema } from '../config/schema/data';
import { textAt } from '../synth/model/json';
import type { Manifest } from '../synth/model/source';
import type { Cluster, Draft } from './cluster';

const BUILT_IN = /^(mysql|katib-mysql|seaweedfs|minio-service)(\.kubeflow(\.svc\b.*)?)?$/;

/** The names that the bundle gives Pipelines' databases, as upstream does. */
const DATABASES = { pipelineDb: 'mlpipeline', mlmdDb: 'metadb' };

/** Undefined for a server of upstream's own, and null for a name that is in a Secret. */
function outsideHost(cluster: Cluster, host: string | null | undefined, usual: string): string | null | undefined {
  if (host === null) return null;
  const [, name] = BUILT_IN.exec(host || usual) ?? [];
  if (!name) return host;
  const service = cluster.one('Service', 'kubeflow', name);
  const alias = textAt(service, 'spec', 'externalName');
  if (alias) cluster.take(service);
  return alias;
}

function database(cluster: Cluster, server: Manifest | undefined): Draft['database'] {
  const manager = cluster.one('Deployment', 'kubeflow', 'katib-db-manager');
  const variable = (name: string): string | null | undefined =>
    cluster.takeVariable(server, `DBCONFIG_MYSQLCONFIG_${name}`, `DBCONFIG_${name}`);
  const ofKatib = manager && outsideHost(cluster, cluster.takeVariable(manager, 'KATIB_MYSQL_DB_HOST'), 'katib-mysql');
  const host = server ? outsideHost(cluster, variable('HOST'), 'mysql') : ofKatib;
  if (manager && ofKatib !== undefined && ofKatib !== host) {
    cluster.leave(manager, "Katib's database is on another outside server than Pipelines'.");
  }
  for (const [workload, name] of [
    [server, 'DB_DRIVER_NAME'],
    [manager, 'DB_NAME'],
  ] as const) {
    const driver = cluster.takeVariable(workload, name) || 'mysql';
    if (workload && driver !== 'mysql') cluster.leave(workload, 'its database is not MySQL.');
  }
  if (host === undefined) return undefined;

  const config = cluster.one('ConfigMap', 'kubeflow', 'pipeline-install-config');
  for (const [key, usual] of Object.entries(DATABASES)) {
    const name = cluster.take(config, 'data', key) ?? usual;
    if (config && name !== usual) cluster.leave(config, `${key} is not ${usual}, the name that the bundle uses.`);
  }
  cluster.needSecret('kubeflow/kubeflow-db', "the database's username and password, each under that key");
  const port = Number(server ? variable('PORT') : cluster.takeVariable(manager, 'KATIB_MYSQL_DB_PORT')) || 3306;
  return {
    host: host ?? undefined,
    port: port === 3306 ? undefined : port,
    secret: 'kubeflow-db',
    tls: /\btls\W+(?!false)\w/.test(variable('EXTRAPARAMS') ?? ''),
    katib: manager && ofKatib !== host ? false : undefined,
  };
}

function objectStore(cluster: Cluster, server: Manifest): Draft['objectStore'] {
  // Pipelines 2.5 has the second names.
  const variable = (name: string, ...older: string[]): string | undefined =>
    cluster.takeVariable(server, `OBJECTSTORECONFIG_${name}`, ...older) || undefined;
  const named = cluster.takeVariable(server, 'OBJECTSTORECONFIG_HOST', 'MINIO_SERVICE_SERVICE_HOST');
  const host = outsideHost(cluster, named, 'minio-service');
  const minio = cluster.one('Deployment', 'kubeflow', 'minio');
  if (minio && JSON.stringify(minio.spec).includes('"gateway"')) {
    cluster.leave(minio, 'is a gateway to another store. Name that store in objectStore.');
  }
  const launcher = cluster.one('ConfigMap', 'kubeflow', 'kfp-launcher');
  if (launcher && ['defaultPipelineRoot', 'providers'].some((key) => textAt(launcher, 'data', key))) {
    cluster.leave(
      launcher,
      'says where runs keep artifacts. The bundle keeps them in its bucket, under private-artifacts/.',
    );
  }
  if (host === undefined) return undefined;

  const isSecure = variable('SECURE', 'MINIO_SERVICE_SECURE') === 'true';
  const port = variable('PORT', 'MINIO_SERVICE_SERVICE_PORT')?.replace(isSecure ? /^443$/ : /^80$/, '');
  const account = cluster.one('ServiceAccount', 'kubeflow', 'ml-pipeline');
  const hasRole = Object.keys(account?.metadata.annotations ?? {}).some((key) =>
    /role-arn$|service-account$/.test(key),
  );
  if (!hasRole)
    cluster.needSecret('kubeflow/kubeflow-store', "the store's accesskey and secretkey, each under that key");
  return {
    endpoint: host === null ? undefined : `${isSecure ? 'https' : 'http'}://${host}${port ? `:${port}` : ''}`,
    bucket: variable('BUCKETNAME'),
    region: variable('REGION', 'MINIO_SERVICE_REGION'),
    ...(hasRole ? { serviceAccountAnnotations: cluster.takeAnnotations(account) } : { secret: 'kubeflow-store' }),
  };
}

function volumes(cluster: Cluster, claims: Readonly<Record<string, Manifest | undefined>>): Draft['storage'] {
  const usual = cluster
    .all('StorageClass')
    .find(({ metadata }) => metadata.annotations?.['storageclass.kubernetes.io/is-default-class'] === 'true');
  const found = Object.values(claims).filter((claim) => claim !== undefined);
  const classOf = (claim?: Manifest): string | undefined => textAt(cluster.take(claim, 'spec', 'storageClassName'));
  const className = classOf(found[0]);
  for (const claim of found) if (classOf(claim) !== className) cluster.leave(claim, 'has a StorageClass of its own.');
  const sizes = Object.entries(storageSchema.parse({}).sizes).map(([server, standard]) => {
    const size = textAt(cluster.take(claims[server], 'spec', 'resources', 'requests', 'storage'));
    return [server, size === standard ? undefined : size];
  });
  return {
    className: (className !== usual?.metadata.name && className) || undefined,
    sizes: Object.fromEntries(sizes),
  };
}

export function data(cluster: Cluster): Draft {
  const server = cluster.one('Deployment', 'kubeflow', 'ml-pipeline');
  const outside = { database: database(cluster, server), objectStore: server && objectStore(cluster, server) };
  const hasStore = server && !outside.objectStore;
  const claim = (name: string): Manifest | undefined => cluster.one('PersistentVolumeClaim', 'kubeflow', name);
  const katibIsOutside = outside.database && outside.database.katib !== false;
  const claims = {
    mysql: server && !outside.database ? claim('mysql-pv-claim') : undefined,
    objectStore: hasStore ? (claim('seaweedfs-pvc') ?? claim('minio-pvc')) : undefined,
    katib: cluster.one('Deployment', 'kubeflow', 'katib-mysql') && !katibIsOutside ? claim('katib-mysql') : undefined,
  };
  const config = hasStore ? cluster.one('ConfigMap', 'kubeflow', 'pipeline-install-config') : undefined;
  const days = Number(cluster.take(config, 'data', 'ARTIFACT_RETENTION_DAYS'));
  return { storage: { ...volumes(cluster, claims), keepArtifacts: days > 0 ? `${days}d` : undefined }, ...outside };
}
