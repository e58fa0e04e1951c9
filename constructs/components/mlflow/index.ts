import { Construct } from 'constructs';
import { PodDefault } from '../../../imports/kubeflow.org';
import { amountOf } from '../../../input/quantity';
import { images } from '../../images';
import { Component } from '../../patterns/component';
import { ConfigMap } from '../../patterns/config-map';
import { httpProbe } from '../../patterns/container';
import { embedded } from '../../patterns/embedded';
import { everyNotebook } from '../../patterns/labels';
import type { IDashboard } from '../../patterns/links';
import { callers, type IGateway } from '../../patterns/mesh';
import { fromPods } from '../../patterns/network-policy';
import { publish } from '../../patterns/publish';
import { PythonCode } from '../../patterns/python';
import type { IPods, IServiceAccount } from '../../patterns/references';
import { restricted } from '../../patterns/security';
import { VolumeClaim } from '../../patterns/volume-claim';
import { Workload } from '../../patterns/workload';

export interface MlflowProps {
  readonly gateway: IGateway;
  /** @default no link is made */
  readonly dashboard?: IDashboard;
  /** The names of those that get a server. */
  readonly profiles: readonly string[];
  /** Of each one's volume. */
  readonly size: string;
  /** Each gets a container that serves its data to the backups. */
  readonly backedUp: boolean;
}

export interface TrackingData {
  readonly profile: string;
  readonly url: string;
  readonly mostBytes: number;
}

/** A Service called mlflow would set MLFLOW_PORT in every pod, which MLflow's commands read. */
const NAME = 'kf-mlflow';
const PORT = 5000;
const DATA = { port: 5001, path: '/data' };
const USER = 1000;
const VOLUME = '/data';

const CLIENTS = {
  notebooks: everyNotebook,
  steps: { matchLabels: { 'pipelines.kubeflow.org/v2_component': 'true' } },
};

class Server extends Construct {
  readonly workload: Workload;

  constructor(scope: Construct, profile: string, { gateway, dashboard, size, backedUp }: MlflowProps) {
    super(scope, profile);
    const namespace = { name: profile, meshed: true };

    const claim = new VolumeClaim(this, 'claim', { name: NAME, namespace, size });
    const mounts = { [VOLUME]: claim.volume('data') };
    const settings = { address: ['', DATA.port], path: DATA.path, volume: VOLUME };
    const code = backedUp
      ? new PythonCode(this, 'code', {
          name: `${NAME}-data`,
          namespace,
          folder: __dirname,
          files: ['data.py'],
          settings: () => settings,
        }).container
      : undefined;
    const server = new Workload(this, 'server', {
      name: NAME,
      namespace,
      // Stated, or a member who scaled it to zero would hold up every install.
      replicas: 1,
      deployment: { strategy: { type: 'Recreate' } },
      pod: {
        automountServiceAccountToken: false,
        securityContext: { fsGroup: USER, fsGroupChangePolicy: 'OnRootMismatch' },
      },
      container: {
        image: images.mlflow,
        command: ['/bin/sh', '-c', embedded(__dirname, 'mlflow.sh'), 'mlflow.sh', VOLUME],
        // Its own checks of host and origin would refuse the gateway's requests. The gateway checks the origin.
        args: ['--host=0.0.0.0', `--port=${PORT}`, '--workers=1', '--disable-security-middleware'],
        // Its runner of background jobs starts a process for each kind of job.
        env: { HOME: '/tmp', MLFLOW_SERVER_ENABLE_JOB_EXECUTION: 'false', MLFLOW_DISABLE_TELEMETRY: 'true' },
        ports: { http: PORT },
        mounts,
        readinessProbe: httpProbe('/health', PORT, { periodSeconds: 5, timeoutSeconds: 5 }),
        securityContext: restricted(USER, USER),
      },
      sidecars: code && [
        {
          ...code,
          name: 'data',
          image: images.python,
          ports: { 'http-data': DATA.port },
          mounts: { ...code.mounts, ...mounts },
          securityContext: restricted(USER, USER),
        },
      ],
    });
    this.workload = server;
    const service = publish(server, {
      gateway,
      dashboard,
      prefix: '/mlflow/',
      port: PORT,
      link: 'MLflow',
      profile: true,
    });

    const config = new ConfigMap(this, 'address', {
      name: NAME,
      namespace,
      data: { MLFLOW_TRACKING_URI: `http://${service.host}` },
    });
    for (const [clients, selector] of Object.entries(CLIENTS)) {
      new PodDefault(this, clients, {
        metadata: { name: `${NAME}-${clients}`, namespace: profile },
        // Not `env`, against which a pod's own value would be refused. A notebook may outlive the ConfigMap.
        spec: {
          desc: `MLflow for ${clients} (always on)`,
          selector,
          envFrom: [{ configMapRef: { name: config.name, optional: true } }],
        },
      });
    }
  }
}

/** A tracking server in each profile that asks for one. MLflow has no tenants of its own. */
export class Mlflow extends Component {
  private readonly servers: readonly Workload[];
  private readonly size: string;

  constructor(scope: Construct, id: string, props: MlflowProps) {
    super(scope, id, { name: 'mlflow' });
    this.servers = props.profiles.map((profile) => new Server(this, profile, props).workload);
    this.size = props.size;
  }

  /** Lets the backups' pods fetch and replace each server's data. */
  openData(account: IServiceAccount, pods: IPods): TrackingData[] {
    const [name, { port, path }] = [`${NAME}-data`, DATA];
    return this.servers.map((server) => {
      const { host } = server.expose({ name, ports: [{ name: 'http-data', port }] });
      server.authorize({ name, rules: [{ ...callers(account), to: [{ operation: { ports: [`${port}`] } }] }] });
      server.allowIngress({ name, from: [fromPods(pods)], ports: [port] });
      // A volume may be larger than its claim, and tar adds to each file.
      return {
        profile: server.namespace.name,
        url: `http://${host}:${port}${path}`,
        mostBytes: 4 * amountOf(this.size),
      };
    });
  }
}
