import { Construct } from 'constructs';
import { PodDefault } from '../../imports/kubeflow.org';
import { images } from '../images';
import { Component } from '../patterns/component';
import { ConfigMap } from '../patterns/config-map';
import { httpProbe } from '../patterns/container';
import { embedded } from '../patterns/embedded';
import { everyNotebook } from '../patterns/labels';
import type { IDashboard } from '../patterns/links';
import type { IGateway } from '../patterns/mesh';
import { publish } from '../patterns/publish';
import { restricted } from '../patterns/security';
import { VolumeClaim } from '../patterns/volume-claim';
import { Workload } from '../patterns/workload';

export interface MlflowProps {
  readonly gateway: IGateway;
  /** @default no link is made */
  readonly dashboard?: IDashboard;
  /** The names of those that get a server. */
  readonly profiles: readonly string[];
  /** Of each one's volume. */
  readonly size: string;
}

/** A Service called mlflow would set MLFLOW_PORT in every pod, which MLflow's commands read. */
const NAME = 'kf-mlflow';
const PORT = 5000;
const USER = 1000;
const VOLUME = '/data';

const CLIENTS = {
  notebooks: everyNotebook,
  steps: { matchLabels: { 'pipelines.kubeflow.org/v2_component': 'true' } },
};

class Server extends Construct {
  constructor(scope: Construct, profile: string, { gateway, dashboard, size }: MlflowProps) {
    super(scope, profile);
    const namespace = { name: profile, meshed: true };

    const claim = new VolumeClaim(this, 'claim', { name: NAME, namespace, size });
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
        mounts: { [VOLUME]: claim.volume('data') },
        readinessProbe: httpProbe('/health', PORT, { periodSeconds: 5, timeoutSeconds: 5 }),
        securityContext: restricted(USER, USER),
      },
    });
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
  constructor(scope: Construct, id: string, props: MlflowProps) {
    super(scope, id, { name: 'mlflow' });
    for (const profile of props.profiles) new Server(this, profile, props);
  }
}
