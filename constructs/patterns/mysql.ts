import type { k8s } from '../../imports/k8s';
import { Construct } from 'constructs';
import { execProbe } from './container';
import { embedded } from './embedded';
import type { INamespace } from './references';
import { Credential, UserSecret } from './secret';
import { restricted } from './security';
import type { Service } from './service';
import { VolumeClaim } from './volume-claim';
import { Workload } from './workload';
import type { MainContainer, WorkloadProps } from './workload-props';

/** A MySQL server as its clients see it, built in or not. */
export interface IDatabase {
  readonly host: string;
  readonly port: number;
  /** For `env`, as is `password`. */
  readonly username: string | k8s.EnvVarSource;
  readonly password: k8s.EnvVarSource;
  /** Clients must use TLS, and verify the server. */
  readonly tls?: boolean;
}

/** A component's data in MySQL, for the backups. */
export interface DatabaseState {
  readonly server: IDatabase;
  /** Of the databases. */
  readonly names: readonly string[];
}

export interface ExternalDatabaseProps extends Pick<IDatabase, 'host' | 'port' | 'tls'> {
  readonly namespace: INamespace;
  /** The name of the user's Secret. */
  readonly secret: string;
}

/** The user's own MySQL server. */
export class ExternalDatabase extends Construct implements IDatabase {
  readonly host: string;
  readonly port: number;
  readonly username: k8s.EnvVarSource;
  readonly password: k8s.EnvVarSource;
  readonly tls?: boolean;

  constructor(scope: Construct, id: string, { namespace, host, port, secret, tls }: ExternalDatabaseProps) {
    super(scope, id);
    const login = new UserSecret(this, 'login', {
      name: secret,
      namespace,
      keys: ['username', 'password'],
      purpose: "the database's user name and password",
    });
    this.host = host;
    this.port = port;
    this.tls = tls;
    this.username = login.value('username');
    this.password = login.value('password');
  }
}

export interface MySqlProps extends Omit<
  WorkloadProps,
  'container' | 'replicas' | 'deployment' | 'statefulSet' | 'daemonSet'
> {
  /** Its `args` and `env` are added to those that every server has; a probe replaces the common one. */
  readonly container: Omit<MainContainer, 'ports' | 'mounts'>;
  /** Of the container's port and the Service's. */
  readonly portName: string;
  /** @default the volume is named after the claim */
  readonly claim: { readonly name: string; readonly size: string; readonly volume?: string };
  /** The Secret that the installer makes, and its keys. Without `usernameKey` it holds only root's password. */
  readonly secret: { readonly name: string; readonly passwordKey: string; readonly usernameKey?: string };
}

const MYSQL_USER = 999;
const PORT = 3306;
const VOLUME = '/var/lib/mysql';

/** No client reads the performance schema, which takes half the server's memory, or speaks the X protocol. */
const LEAN = [
  '--performance-schema=OFF',
  '--mysqlx=OFF',
  '--innodb-log-buffer-size=16M',
  '--innodb-buffer-pool-size=$(BUFFER_POOL_SIZE)',
];

/** Over TCP, because the server that sets up an empty volume listens only on a socket. It needs no login. */
export const ping = ['mysqladmin', 'ping', '--host=127.0.0.1'];

/** A MySQL server with its volume, its Service and a random root password. */
export class MySql extends Construct implements IDatabase {
  /** For clients in the same namespace. */
  readonly host: string;
  readonly port = PORT;
  readonly username: string | k8s.EnvVarSource;
  readonly password: k8s.EnvVarSource;
  readonly credential: Credential;
  readonly server: Workload;
  readonly service: Service;

  constructor(scope: Construct, id: string, { container, portName, claim, secret, ...props }: MySqlProps) {
    super(scope, id);
    const { namespace = props.account?.namespace } = props;
    const { passwordKey, usernameKey } = secret;
    const storage = new VolumeClaim(this, 'claim', { ...claim, namespace });
    this.credential = new Credential(this, 'root', {
      name: secret.name,
      namespace,
      keys: { ...(usernameKey && { [usernameKey]: { text: 'root' } }), [passwordKey]: { random: secret.name } },
      opens: storage,
      renewable: true,
    });
    this.username = usernameKey ? this.credential.value(usernameKey) : 'root';
    this.password = this.credential.value(passwordKey);

    this.server = new Workload(this, 'server', {
      ...props,
      deployment: { strategy: { type: 'Recreate' } },
      pod: {
        ...props.pod,
        securityContext: { fsGroup: MYSQL_USER, fsGroupChangePolicy: 'OnRootMismatch', ...props.pod?.securityContext },
      },
      container: {
        // A server that is killed while it sets up a slow volume leaves data that never opens again.
        startupProbe: execProbe(ping, { timeoutSeconds: 5, periodSeconds: 5, failureThreshold: 120 }),
        readinessProbe: execProbe(ping, { timeoutSeconds: 5 }),
        securityContext: restricted(MYSQL_USER, MYSQL_USER),
        ...container,
        command: ['/bin/sh', '-c', embedded(__dirname, 'mysql.sh'), 'mysql.sh', VOLUME],
        // MySQL sets up only an empty folder, and a new volume may hold lost+found.
        args: ['--datadir', `${VOLUME}/datadir`, ...(container.args ?? []), ...LEAN],
        env: { MYSQL_ROOT_PASSWORD: this.password, ...container.env, BUFFER_POOL_SIZE: '128M' },
        ports: { [portName]: PORT },
        mounts: { [VOLUME]: storage.volume(claim.volume ?? claim.name) },
      },
    });
    this.node.defaultChild = this.server;
    this.service = this.server.expose({ labels: this.server.labels, ports: [{ name: portName, port: PORT }] });
    this.host = this.service.name;
  }
}
