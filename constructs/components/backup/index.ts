import type { Construct } from 'constructs';
import type { Settings } from '../../../config';
import { k8s } from '../../../imports/k8s';
import { version } from '../../../package.json';
import { images } from '../../images';
import { Component } from '../../patterns/component';
import { type Container, renderContainer } from '../../patterns/container';
import { minutesOf } from '../../patterns/duration';
import { embedded } from '../../patterns/embedded';
import { callsProfiles } from '../../patterns/labels';
import { AuthorizationPolicy, callers } from '../../patterns/mesh';
import { type DatabaseState, MySql } from '../../patterns/mysql';
import { proxyEnv } from '../../patterns/outbound';
import { PythonCode, pythonHelpers } from '../../patterns/python';
import type { INamespace } from '../../patterns/references';
import { UserSecret } from '../../patterns/secret';
import { siteOf } from '../../patterns/site';
import { Workload } from '../../patterns/workload';
import type { Istio } from '../istio';
import type { Mlflow } from '../mlflow';
import { addressOf, type IObjectStore } from '../pipelines/object-store';
import { BackupAccount } from './access';
import { CA_FILE, clientOf, pipesOf } from './databases';
import { kindsUnder } from './kinds';

export interface BackupProps extends NonNullable<Settings['backup']> {
  readonly instance: string;
  readonly namespace: INamespace;
  readonly istio: Istio;
  /** By component. */
  readonly databases: Readonly<Record<string, DatabaseState | undefined>>;
  readonly store?: IObjectStore;
  readonly mlflow?: Mlflow;
}

/** Of the CronJob and its account, as the installer, the alert and Katib's policy know them. */
export const BACKUP = 'kubeflow-backup';

/** They migrate an older schema when they start, and some hold records in memory. */
const READERS =
  /^(ml-pipeline|metadata-grpc-deployment|metadata-guard|katib-db-manager|model-registry-deployment|kf-mlflow)$/;

/** ML Metadata names each artifact with its bucket, and notes how the built-in store is reached. */
function moving(bucket: string): string {
  const old = 'minio://mlpipeline/';
  return `USE metadb;
DELETE p FROM ArtifactProperty p JOIN Artifact a ON a.id = p.artifact_id
WHERE p.name = 'store_session_info' AND a.uri LIKE '${old}%';
UPDATE Artifact SET uri = CONCAT('s3://${bucket}/', SUBSTRING(uri, ${old.length + 1})) WHERE uri LIKE '${old}%';
`;
}

/** A CronJob that copies what `scope` holds so far to an S3 store. The installer runs its pod to restore, too. */
export class Backup extends Component {
  constructor(scope: Construct, id: string, { instance, namespace, istio, store, mlflow, ...props }: BackupProps) {
    super(scope, id, { name: 'backup' });
    const name = BACKUP;
    const kinds = kindsUnder(scope);
    const account = new BackupAccount(this, 'account', { name, namespace, kinds });
    const pods = { namespace, labels: { app: name } };

    const databases = Object.entries(props.databases).flatMap(([component, it]) => (it ? { ...it, component } : []));
    for (const { server } of databases) {
      if (!(server instanceof MySql) || !server.server.meshed) continue;
      new AuthorizationPolicy(this, server.host, {
        name,
        namespace,
        pods: server.server.labels,
        rules: [callers(account)],
      });
    }
    const tracking = mlflow?.openData(account, pods) ?? [];
    if (mlflow) istio.showWholeMesh(this, name, pods);

    const keys = ['accesskey', 'secretkey'] as const;
    const key = new UserSecret(this, 'key', { name: props.secret, namespace, keys, purpose: 'the setting backup' });
    // The pod has no role in the cloud, so an own store without a key must admit the backups' one.
    const storeKey = store && (store.key ?? key);
    const isOutside = store && !store.administration;
    const { trustedCa } = siteOf(this);

    const code = new PythonCode(this, 'code', {
      name,
      namespace,
      folder: __dirname,
      files: ['backup.py', 'archive.py', 'bucket.py', 'objects.py', 'parts.py'],
      more: { ...pythonHelpers('s3.py'), 'database.sh': embedded(__dirname, 'database.sh'), [CA_FILE]: trustedCa },
      settings: () => ({
        name,
        namespace: namespace.name,
        instance,
        version,
        keepMinutes: minutesOf(props.keep),
        authorities: trustedCa,
        target: { endpoint: props.endpoint, bucket: props.bucket, region: props.region, key: ['ACCESS', 'SECRET'] },
        store: store && {
          endpoint: `${store.secure ? 'https' : 'http'}://${addressOf(store)}`,
          bucket: store.bucket,
          region: store.region ?? 'us-east-1',
          key: ['STORE_ACCESS', 'STORE_SECRET'],
        },
        moving: isOutside ? moving(store.bucket) : undefined,
        databases: Object.fromEntries(databases.map(({ component }) => [`${component}.sql`, `/pipes/${component}`])),
        tracking: Object.fromEntries(tracking.map(({ profile, ...it }) => [`mlflow-${profile}.tar`, it])),
        // These are restored to, and not copied.
        outside: [
          ...databases.filter(({ server }) => !(server instanceof MySql)).map(({ component }) => `${component}.sql`),
          ...(isOutside ? ['artifacts.tar'] : []),
        ],
        effects: Object.fromEntries([
          ['objects.jsonl', "adds the profiles and users' objects that the cluster lacks"],
          ...databases.map((it) => [`${it.component}.sql`, `REPLACES ${it.names.join(' and ')} on ${it.server.host}`]),
          ...(store
            ? [['artifacts.tar', `adds artifacts to the bucket ${store.bucket}, over any of the same name`]]
            : []),
          ...tracking.map(({ profile }) => [`mlflow-${profile}.tar`, `REPLACES the database of MLflow in ${profile}`]),
        ]),
        kinds,
      }),
    });

    const main: Container = {
      ...code.container,
      name: 'backup',
      image: images.python,
      args: ['backup'],
      env: {
        ACCESS: key.value('accesskey'),
        SECRET: key.value('secretkey'),
        STORE_ACCESS: storeKey?.value('accesskey'),
        STORE_SECRET: storeKey?.value('secretkey'),
        ...proxyEnv(this),
      },
      mounts: Object.assign({}, code.container.mounts, ...databases.map(({ component }) => pipesOf(component))),
      resources: { requests: { cpu: '100m', memory: '128Mi' } },
      terminationMessagePolicy: 'FallbackToLogsOnError',
    };
    const readers = scope.node
      .findAll()
      .filter((it) => it instanceof Workload)
      .filter((it) => READERS.test(it.name));
    new k8s.KubeCronJob(this, 'schedule', {
      metadata: {
        name,
        namespace: namespace.name,
        annotations: {
          'kubeflow-cdk8s/restart-after-restore': readers
            .map((it) => `apps/Deployment/${it.namespace.name}/${it.name}`)
            .join(' '),
        },
      },
      spec: {
        schedule: props.schedule,
        timeZone: 'Etc/UTC',
        concurrencyPolicy: 'Forbid',
        jobTemplate: {
          metadata: { labels: pods.labels },
          spec: {
            backoffLimit: 0,
            activeDeadlineSeconds: minutesOf('1d') * 60,
            template: {
              metadata: {
                labels: { ...pods.labels, ...callsProfiles, 'sidecar.istio.io/inject': 'true' },
                // Any other sidecar would never end.
                annotations: { 'sidecar.istio.io/nativeSidecar': 'true' },
              },
              spec: {
                serviceAccountName: account.name,
                restartPolicy: 'Never',
                initContainers: databases.map((it) => renderContainer(this, clientOf(this, code, it.component, it))),
                containers: [renderContainer(this, main)],
                volumes: Object.values(main.mounts ?? {}).map(({ readOnly, ...volume }) => volume),
              },
            },
          },
        },
      },
    });
  }
}
