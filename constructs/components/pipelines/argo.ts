import { k8s } from '../../../imports/k8s';
import { Construct } from 'constructs';
import {
  clusterWorkflowTemplateCrd,
  cronWorkflowCrd,
  workflowArtifactGcTaskCrd,
  workflowCrd,
  workflowEventBindingCrd,
  workflowTaskResultCrd,
  workflowTaskSetCrd,
  workflowTemplateCrd,
} from '../../crds';
import { images } from '../../images';
import { ConfigMap, configYaml } from '../../patterns/config-map';
import { httpProbe, podName } from '../../patterns/container';
import { imageName, pullSecretsOf } from '../../patterns/image';
import { Outbound, outboundLabels } from '../../patterns/outbound';
import { aggregatedTo, Role } from '../../patterns/role';
import {
  allow,
  allowNamed,
  change,
  core,
  events,
  leases,
  manage,
  policy,
  read,
  readWrite,
  withFinalizers,
} from '../../patterns/rules';
import { restricted } from '../../patterns/security';
import { ServiceAccount } from '../../patterns/service-account';
import { siteOf } from '../../patterns/site';
import { Workload } from '../../patterns/workload';
import { addressOf, type IObjectStore, KEY_FORMAT, KEY_SECRET } from './object-store';
import type { PartProps } from './part-props';
import { partOfPipelines, restrictedPod } from './workload-defaults';

const HEALTH_PORT = 6060;
const METRICS_PORT = 9090;
const templates = [workflowTemplateCrd, clusterWorkflowTemplateCrd];

/** A step is tried again when the cluster is at fault, and not when its own program fails. */
const retryStrategy = { limit: '2', retryPolicy: 'OnError' };
const NODE_LOSSES = ['imminent node shutdown', 'node is shutting down', 'preempt', 'evict', 'spot', 'pod deleted'];

const controllerRules = [
  allow(manage, core('pods', 'pods/exec'), withFinalizers(workflowCrd, workflowTaskSetCrd), workflowArtifactGcTaskCrd),
  allow([...read, ...change, 'delete'], withFinalizers(cronWorkflowCrd)),
  allow(read, core('configmaps', 'namespaces'), withFinalizers(templates)),
  allow(['list', 'watch', 'deletecollection'], workflowTaskResultCrd),
  allow(['get', 'create', 'update', 'delete'], withFinalizers(core('persistentvolumeclaims'))),
  allow(['get', 'create', 'delete'], policy('poddisruptionbudgets')),
  allow(['get', 'list'], core('serviceaccounts')),
  allow(['create', 'patch'], events),
  allowNamed(['get'], core('secrets'), 'argo-workflows-agent-ca-certificates'),
];

interface ArtifactRepository {
  readonly archiveLogs: boolean;
  readonly s3: {
    readonly endpoint: string;
    readonly insecure: boolean;
    readonly region?: string;
    readonly bucket: string;
    readonly keyFormat: string;
    readonly accessKeySecret?: k8s.SecretKeySelector;
    readonly secretKeySecret?: k8s.SecretKeySelector;
    /** Ask AWS's SDK for the pod's own identity. */
    readonly useSDKCreds?: boolean;
  };
}

const profileKey = {
  accessKeySecret: { name: KEY_SECRET, key: 'accesskey' },
  secretKeySecret: { name: KEY_SECRET, key: 'secretkey' },
};

/** For a namespace that has no repository of its own from the profile hook. */
function artifactRepository(store: IObjectStore): ArtifactRepository {
  return {
    archiveLogs: true,
    s3: {
      endpoint: addressOf(store),
      insecure: !store.secure,
      region: store.region,
      bucket: store.bucket,
      keyFormat: KEY_FORMAT,
      ...(store.key ? profileKey : { useSDKCreds: true }),
    },
  };
}

/** Argo Workflows, which runs each step of a pipeline as a pod. */
export class Argo extends Construct {
  constructor(scope: Construct, id: string, { namespace, store }: PartProps) {
    super(scope, id);
    const name = 'workflow-controller';

    const account = new ServiceAccount(this, 'account', { name: 'argo', namespace })
      .grant({
        name: 'argo-role',
        binding: 'argo-binding',
        rules: [allow(['get', 'create', 'update'], leases), allow(['get'], core('secrets'))],
      })
      .grantClusterWide({ name: 'argo-cluster-role', binding: 'argo-binding', rules: controllerRules });

    const labels = { ...outboundLabels(this), ...siteOf(this).identityLabels };
    const spec = {
      imagePullSecrets: pullSecretsOf(this),
      podMetadata: Object.keys(labels).length > 0 ? { labels } : undefined,
      templateDefaults: { retryStrategy },
    };
    const config = new ConfigMap(this, 'config', {
      name: `${name}-configmap`,
      namespace,
      data: {
        artifactRepository: configYaml(artifactRepository(store)),
        executor: configYaml({ imagePullPolicy: 'IfNotPresent', securityContext: restricted(65532) }),
        workflowDefaults: configYaml({ spec }),
        // The sidecar fetches metrics over plain HTTP only.
        metricsConfig: siteOf(this).monitoring && configYaml({ secure: false }),
      },
      watched: true,
    });

    const priority = new k8s.KubePriorityClass(this, 'priority', { metadata: { name }, value: 1_000_000 });
    const controller = new Workload(this, 'controller', {
      name,
      selector: { app: name, ...partOfPipelines },
      account,
      pod: {
        priorityClassName: priority.name,
        nodeSelector: { 'kubernetes.io/os': 'linux' },
        securityContext: restrictedPod,
      },
      metrics: { port: METRICS_PORT },
      container: {
        image: images.pipelines.workflowController,
        command: [name],
        args: ['--configmap', config.name, '--executor-image', imageName(this, images.pipelines.workflowExecutor)],
        env: { LEADER_ELECTION_IDENTITY: podName, TRANSIENT_ERROR_PATTERN: `(?i)(${NODE_LOSSES.join('|')})` },
        ports: [{ name: 'metrics', containerPort: METRICS_PORT }, HEALTH_PORT],
        livenessProbe: httpProbe('/healthz', HEALTH_PORT, {
          initialDelaySeconds: 90,
          periodSeconds: 60,
          timeoutSeconds: 30,
        }),
        resources: { requests: { cpu: '100m' } },
        securityContext: { ...restricted(), readOnlyRootFilesystem: true },
      },
    });
    // It asks the registry for the command of a step that names none.
    new Outbound(this, 'outbound', { workload: controller });

    const kinds = withFinalizers(
      workflowCrd,
      cronWorkflowCrd,
      workflowEventBindingCrd,
      workflowTaskResultCrd,
      templates,
    );
    const levels = {
      admin: allow(readWrite, kinds, withFinalizers(workflowTaskSetCrd)),
      edit: allow(readWrite, kinds),
      view: allow(read, kinds),
    };
    for (const [level, permission] of Object.entries(levels)) {
      new Role(this, `role-${level}`, {
        name: `argo-aggregate-to-${level}`,
        labels: aggregatedTo(level),
        rules: [permission],
      });
    }
  }
}
