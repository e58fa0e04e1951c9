import { Construct } from 'constructs';
import { clusterTrainingRuntimeCrd, jobSetCrd, trainingRuntimeCrd, trainJobCrd } from '../../crds';
import { images } from '../../images';
import { AdmissionPolicy, changes, writtenBy, writtenByAdministrator } from '../../patterns/admission-policy';
import {
  HEALTH_PORT,
  METRICS_PORT,
  patientProbes,
  WEBHOOK_PORT,
  webhookFor,
  webhookOutsideMesh,
} from '../../patterns/kubebuilder';
import type { INamespace } from '../../patterns/references';
import {
  allow,
  apiGroup,
  change,
  core,
  events,
  leases,
  podGroups,
  read,
  sub,
  webhookConfigurations,
} from '../../patterns/rules';
import { EmptySecret } from '../../patterns/secret';
import { restricted } from '../../patterns/security';
import { ServiceAccount } from '../../patterns/service-account';
import { AdmissionWebhook } from '../../patterns/webhook';
import { siteOf } from '../../patterns/site';
import { Workload } from '../../patterns/workload';
import { type ManagerConfiguration, ManagerFiles } from './manager';

const NAME = 'kubeflow-trainer-controller-manager';
const STATUS_PORT = 10443;
const { group } = trainJobCrd;
const kinds = [clusterTrainingRuntimeCrd, trainingRuntimeCrd, trainJobCrd];

function configuration(scope: Construct, certificate: EmptySecret): ManagerConfiguration {
  const workers = kinds.map((crd) => [`${crd.kind}.${group}`, crd === trainJobCrd ? 5 : 1]);
  return {
    health: {
      healthProbeBindAddress: `:${HEALTH_PORT}`,
      readinessEndpointName: 'readyz',
      livenessEndpointName: 'healthz',
    },
    // The sidecar fetches metrics over plain HTTP only.
    metrics: { bindAddress: `:${METRICS_PORT}`, secureServing: !siteOf(scope).monitoring },
    webhook: { host: '', port: WEBHOOK_PORT },
    certManagement: { enable: true, webhookServiceName: NAME, webhookSecretName: certificate.name },
    leaderElection: {
      leaderElect: true,
      resourceName: group,
      resourceNamespace: '',
      leaseDuration: '15s',
      renewDeadline: '10s',
      retryPeriod: '2s',
    },
    controller: { groupKindConcurrency: Object.fromEntries(workers) },
    clientConnection: { qps: 50, burst: 100 },
    statusServer: { port: STATUS_PORT, qps: 5, burst: 10 },
  };
}

/** Makes a JobSet of each TrainJob, from the runtime that it names. */
export class TrainerController extends Construct {
  constructor(scope: Construct, id: string, { namespace }: { readonly namespace: INamespace }) {
    super(scope, id);

    const account = new ServiceAccount(this, 'account', { name: NAME, namespace }).grantClusterWide({
      name: NAME,
      rules: [
        allow([...read, ...change], kinds),
        allow(['get', ...change], sub('finalizers', kinds), sub('status', trainJobCrd)),
        allow([...read, 'create', ...change], jobSetCrd, podGroups, core('configmaps', 'secrets')),
        allow(read, core('limitranges'), apiGroup('node.k8s.io')('runtimeclasses')),
        allow([...read, 'update'], webhookConfigurations),
        allow(['get', 'list', 'create', 'update'], leases),
        allow(['watch', 'create', ...change], events, apiGroup('events.k8s.io')('events')),
        allow(['delete'], jobSetCrd),
      ],
    });

    // Trainer runs a job from its own copy of the runtime, and trusts any ConfigMap of that name that the job owns.
    new AdmissionPolicy(this, 'snapshots', {
      name: 'kubeflow-runtime-snapshots',
      resources: [core('configmaps')],
      when: `object.metadata.name.endsWith("-runtime-snapshot") && (${changes('?data', 'metadata.?ownerReferences')})`,
      rules: [
        {
          expression: `!has(object.metadata.ownerReferences) || ${writtenBy(account)} || ${writtenByAdministrator}`,
          message: "Only Trainer writes a job's copy of its runtime. Use runtimePatches in the TrainJob.",
        },
      ],
    });

    const certificate = new EmptySecret(this, 'certificate', { name: 'kubeflow-trainer-webhook-cert', namespace });
    const files = new ManagerFiles(this, 'files', {
      name: 'kubeflow-trainer-config',
      namespace,
      group,
      configuration: configuration(this, certificate),
      certificate,
    });
    const manager = new Workload(this, 'manager', {
      name: NAME,
      selector: {
        'app.kubernetes.io/name': 'trainer',
        'app.kubernetes.io/component': 'manager',
        'app.kubernetes.io/part-of': 'kubeflow',
      },
      podAnnotations: webhookOutsideMesh,
      account,
      metrics: { port: METRICS_PORT },
      container: {
        name: 'manager',
        image: images.trainer.controller,
        ...files.container,
        ports: { health: HEALTH_PORT, metrics: METRICS_PORT, webhook: WEBHOOK_PORT, 'status-server': STATUS_PORT },
        ...patientProbes('health'),
        securityContext: { ...restricted(), readOnlyRootFilesystem: true },
      },
    });

    new AdmissionWebhook(this, 'webhook', {
      backend: manager,
      service: manager.expose({
        selectBy: ['app.kubernetes.io/component'],
        ports: [
          { name: 'monitoring-port', port: METRICS_PORT, targetPort: 'metrics' },
          // By number, which the pods of the release before answer on too, while they are replaced.
          { name: 'webhook-server', port: 443, targetPort: WEBHOOK_PORT },
          { name: 'status-server', port: STATUS_PORT, targetPort: 'status-server' },
        ],
      }),
      port: 443,
      networkPolicy: { name: 'trainer-webhook', selectBy: ['app.kubernetes.io/name'] },
    })
      .mutate({
        name: `defaulter.${group}`,
        webhooks: [webhookFor('mutate', trainJobCrd, `defaulter.trainjob.${group}`)],
      })
      .validate({
        name: `validator.${group}`,
        webhooks: kinds.map((crd) => webhookFor('validate', crd, `validator.${crd.kind.toLowerCase()}.${group}`)),
      });
  }
}
