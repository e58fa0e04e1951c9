import { Construct } from 'constructs';
import { images } from '../../images';
import type { Container } from '../../patterns/container';
import { USER_HEADER } from '../../patterns/mesh';
import type { IPods, IService } from '../../patterns/references';
import { Workload } from '../../patterns/workload';
import type { PartProps } from './part-props';
import { evictable, pipelinesDefaults, serverLabels, waitFor } from './workload-defaults';

const everyNamespace = { NAMESPACE: '' };
const METRICS_PORT = 9090;

/** The token with which a controller proves itself to the API server of Pipelines. */
function tokenMount(name: string): Container['mounts'] {
  const serviceAccountToken = { path: name, audience: 'pipelines.kubeflow.org', expirationSeconds: 3600 };
  return { '/var/run/secrets/kubeflow/tokens': { name, projected: { sources: [{ serviceAccountToken }] } } };
}

export interface ControllersProps extends PartProps {
  /** The Service of the API server. */
  readonly api: IService;
}

/** Three small controllers: they report finished runs, start recurring ones, and open TensorBoards on results. */
export class Controllers extends Construct {
  /** Those that call the API server. */
  readonly apiClients: readonly IPods[];

  constructor(scope: Construct, id: string, { accounts, config, api }: ControllersProps) {
    super(scope, id);
    const initContainers = [waitFor(api.name, api.name, api.port)];

    const agent = new Workload(this, 'persistence-agent', {
      name: 'ml-pipeline-persistenceagent',
      defaults: pipelinesDefaults,
      selector: serverLabels('ml-pipeline-persistenceagent'),
      podAnnotations: evictable,
      account: accounts.persistenceAgent,
      singleton: 'elects no leader, so two pods would race to report and delete each run',
      initContainers,
      container: {
        image: images.pipelines.persistenceAgent,
        // It deletes a Workflow only once its run is recorded. Argo's own ttlStrategy would take any, users' own too.
        env: { ...everyNamespace, LOG_LEVEL: 'info', NUM_WORKERS: '2', TTL_SECONDS_AFTER_WORKFLOW_FINISH: '3600' },
        mounts: tokenMount('persistenceagent-sa-token'),
        resources: { requests: { cpu: '120m' } },
      },
    });

    const scheduler = new Workload(this, 'scheduler', {
      name: 'ml-pipeline-scheduledworkflow',
      defaults: pipelinesDefaults,
      selector: serverLabels('ml-pipeline-scheduledworkflow'),
      podAnnotations: evictable,
      account: accounts.scheduler,
      singleton: 'elects no leader, so two pods could start a recurring run twice',
      initContainers,
      metrics: { port: METRICS_PORT },
      container: {
        image: images.pipelines.scheduledWorkflows,
        env: {
          ...everyNamespace,
          LOG_LEVEL: 'info',
          METRICS_PORT: `${METRICS_PORT}`,
          CLIENT_QPS: '10',
          CLIENT_BURST: '20',
          RESYNC_INTERVAL_SECONDS: '30',
          CRON_SCHEDULE_TIMEZONE: config.value('cronScheduleTimezone'),
          USER_IDENTITY_HEADER: USER_HEADER,
          USER_IDENTITY_VALUE: `system:serviceaccount:${accounts.scheduler.namespace.name}:${accounts.scheduler.name}`,
        },
        ports: { http: METRICS_PORT },
        mounts: tokenMount('scheduledworkflow-sa-token'),
      },
    });
    this.apiClients = [agent, scheduler];

    new Workload(this, 'viewer-controller', {
      name: 'ml-pipeline-viewer-crd',
      defaults: pipelinesDefaults,
      selector: serverLabels('ml-pipeline-viewer-crd'),
      podAnnotations: evictable,
      account: accounts.viewerController,
      singleton: 'elects no leader, so two pods would race to make and delete each viewer',
      container: { image: images.pipelines.viewerController, env: { ...everyNamespace, MAX_NUM_VIEWERS: '50' } },
    });
  }
}
