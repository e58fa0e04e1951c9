import { Construct } from 'constructs';
import type { Settings } from '../../../config';
import { trialCrd } from '../../crds';
import { images } from '../../images';
import { type Environment, execProbe } from '../../patterns/container';
import { type DatabaseState, ExternalDatabase, type IDatabase, MySql, ping } from '../../patterns/mysql';
import { fromProfiles, fromSameNamespace } from '../../patterns/network-policy';
import { allow } from '../../patterns/rules';
import { restricted } from '../../patterns/security';
import { Workload } from '../../patterns/workload';
import { Guard } from '../guard';
import type { KubeflowNamespace } from '../kubeflow-namespace';
import { partLabel } from './labels';

export interface MetricsStoreProps extends Pick<Settings, 'database'> {
  readonly namespace: KubeflowNamespace;
  readonly size: string;
  readonly shared: boolean;
}

const PORT = 6789;

/** Katib makes its table, but not the database. */
const DATABASE = 'katib';

function connectionEnv({ host, port, username, password }: IDatabase): Environment {
  return {
    DB_USER: username,
    DB_PASSWORD: password,
    KATIB_MYSQL_DB_HOST: host,
    KATIB_MYSQL_DB_PORT: `${port}`,
    KATIB_MYSQL_DB_DATABASE: DATABASE,
  };
}

class KatibDatabase extends MySql {
  constructor(scope: Construct, id: string, { namespace, size }: Pick<MetricsStoreProps, 'namespace' | 'size'>) {
    const name = 'katib-mysql';
    super(scope, id, {
      name,
      namespace,
      selector: partLabel('mysql'),
      mesh: false,
      container: {
        image: images.katib.mysql,
        env: { MYSQL_DATABASE: DATABASE },
        livenessProbe: execProbe(ping, { timeoutSeconds: 5, periodSeconds: 5, failureThreshold: 10 }),
      },
      portName: 'dbapi',
      claim: { name, size },
      secret: { name: `${name}-secrets`, passwordKey: 'MYSQL_ROOT_PASSWORD' },
    });
  }
}

/** Keeps the metrics of trials: a gRPC server that the collectors report to, and the database behind it. */
export class MetricsStore extends Construct {
  readonly database: DatabaseState;

  constructor(scope: Construct, id: string, { namespace, database, size, shared }: MetricsStoreProps) {
    super(scope, id);
    const name = 'katib-db-manager';
    const server = database
      ? new ExternalDatabase(this, 'database', { namespace, ...database })
      : new KatibDatabase(this, 'database', { namespace, size });
    this.database = { server, names: [DATABASE] };
    // The built-in server's name, port, user and database are the manager's defaults.
    const connection = database ? connectionEnv(server) : { DB_PASSWORD: server.password };

    const manager = new Workload(this, 'manager', {
      name,
      namespace,
      selector: partLabel('db-manager'),
      podLabels: shared ? { app: name } : undefined,
      mesh: false, // trials have no sidecar
      container: {
        image: images.katib.dbManager,
        command: [`./${name}`],
        env: { DB_NAME: 'mysql', ...connection },
        ports: { api: PORT },
        livenessProbe: { grpc: { port: PORT }, initialDelaySeconds: 10, periodSeconds: 60, failureThreshold: 5 },
        securityContext: restricted(1000),
      },
    });
    const service = { name, labels: manager.labels, ports: [{ name: 'api', port: PORT }] } as const;
    if (!shared) {
      manager.expose(service);
      manager.allowIngress({ from: [fromProfiles, fromSameNamespace] });
      return;
    }

    // It takes over the Service, whose name Katib's SDK has built in.
    const guard = new Guard(this, 'guard', {
      name: 'katib-guard',
      namespace,
      files: ['guard_katib.py'],
      ports: [PORT],
      backends: { DB_MANAGER: manager.expose({ ...service, name: 'katib-metrics-store' }) },
      trusted: ['controller', 'ui'].map((part) => ({ namespace, labels: partLabel(part) })),
      rules: [allow(['list'], trialCrd)],
    });
    guard.server.expose(service);
    guard.protect(manager, name, PORT);
  }
}
