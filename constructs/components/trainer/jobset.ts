import { Construct } from 'constructs';
import { jobSetCrd } from '../../crds';
import { images } from '../../images';
import {
  HEALTH_PORT,
  ManagerAccount,
  managerByDefault,
  managerPod,
  managerProbes,
  METRICS_PORT,
  metricsService,
  reconciles,
  WEBHOOK_PORT,
  webhookFor,
  webhookOutsideMesh,
} from '../../patterns/kubebuilder';
import { present, where } from '../../patterns/labels';
import type { INamespace } from '../../patterns/references';
import {
  allow,
  apiGroup,
  batch,
  change,
  core,
  events,
  manage,
  read,
  webhookConfigurations,
} from '../../patterns/rules';
import { EmptySecret } from '../../patterns/secret';
import { confined } from '../../patterns/security';
import { AdmissionWebhook, created } from '../../patterns/webhook';
import { Workload } from '../../patterns/workload';
import { ManagerFiles } from './manager';

/** Runs the Jobs of a JobSet as one. Trainer makes a JobSet of every TrainJob. */
export class JobSetController extends Construct {
  constructor(scope: Construct, id: string, { namespace }: { readonly namespace: INamespace }) {
    super(scope, id);
    const prefix = 'jobset';

    const account = new ManagerAccount(this, 'account', {
      prefix,
      namespace,
      rules: [
        reconciles(jobSetCrd),
        allow(manage, batch('jobs'), core('services')),
        allow(['get', ...change], batch('jobs/status')),
        allow(read, core('nodes')),
        allow([...read, ...change, 'delete'], core('pods')),
        allow([...read, 'update'], webhookConfigurations),
        allow(['watch', 'create', ...change], events, apiGroup('events.k8s.io')('events')),
        allow([...read, 'create'], core('persistentvolumeclaims')),
      ],
    });
    account.grant({
      name: `${prefix}-manager-secrets-role`,
      binding: `${prefix}-manager-secrets-rolebinding`,
      rules: [allow([...read, 'update'], core('secrets'))],
    });
    account.bind(account.metricsReader, `${account.metricsReader.name}-rolebinding`);

    const files = new ManagerFiles(this, 'files', {
      name: `${prefix}-manager-config`,
      namespace,
      volume: 'manager-config',
      group: jobSetCrd.group,
      configuration: { leaderElection: { leaderElect: true }, internalCertManagement: { enable: true } },
      certificate: new EmptySecret(this, 'certificate', { name: `${prefix}-webhook-server-cert`, namespace }),
    });
    const manager = new Workload(this, 'manager', {
      name: account.name,
      // A selector cannot change on a running workload, so the rest of upstream's is only on the pods.
      selector: { 'control-plane': 'controller-manager' },
      podLabels: {
        'app.kubernetes.io/name': prefix,
        'app.kubernetes.io/instance': prefix,
        'app.kubernetes.io/managed-by': 'kustomize',
      },
      podAnnotations: { ...managerByDefault, ...webhookOutsideMesh },
      account,
      pod: managerPod(),
      container: {
        name: 'manager',
        image: images.trainer.jobSet,
        command: ['/manager'],
        ...files.container,
        ports: { metrics: METRICS_PORT, 'webhook-server': WEBHOOK_PORT },
        resources: { requests: { cpu: '500m' }, limits: { memory: '4Gi' } },
        ...managerProbes(HEALTH_PORT),
        securityContext: { ...confined, readOnlyRootFilesystem: true },
      },
    });
    manager.expose(metricsService(prefix, METRICS_PORT));

    const ownPods = {
      rules: [created('v1', core('pods'))],
      objectSelector: where(present('jobset.sigs.k8s.io/jobset-name')),
    };
    new AdmissionWebhook(this, 'webhook', {
      backend: manager,
      service: manager.expose({ name: `${prefix}-webhook-service`, ports: [{ port: 443, targetPort: WEBHOOK_PORT }] }),
      networkPolicy: { name: `${prefix}-webhook` },
    })
      .mutate({
        name: `${prefix}-mutating-webhook-configuration`,
        webhooks: [
          { ...webhookFor('mutate', jobSetCrd, 'mjobset.kb.io'), rules: [created('v1alpha2', jobSetCrd)] },
          { name: 'mpod.kb.io', path: '/mutate--v1-pod', ...ownPods },
        ],
      })
      .validate({
        name: `${prefix}-validating-webhook-configuration`,
        webhooks: [
          webhookFor('validate', jobSetCrd, 'vjobset.kb.io'),
          { name: 'vpod.kb.io', path: '/validate--v1-pod', ...ownPods },
        ],
      });
  }
}
