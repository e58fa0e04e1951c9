import { createHash } from 'node:crypto';
import { Lazy } from 'cdk8s';
import { Construct } from 'constructs';
import {
  DecoratorController,
  type DecoratorControllerSpecAttachments,
  DecoratorControllerSpecAttachmentsUpdateStrategyMethod as Method,
} from '../../../../imports/metacontroller.k8s.io';
import { images } from '../../../images';
import { ConfigMap, configJson } from '../../../patterns/config-map';
import type { Environment } from '../../../patterns/container';
import { embeddedFiles } from '../../../patterns/embedded';
import { fromPods } from '../../../patterns/network-policy';
import { pythonHelpers } from '../../../patterns/python';
import type { IPods } from '../../../patterns/references';
import { Workload } from '../../../patterns/workload';
import { addressOf } from '../object-store';
import type { PartProps } from '../part-props';
import { pipelinesDefaults, serverLabels } from '../workload-defaults';

const PORT = 8080;
const FILES = [
  'sync.py',
  'settings.py',
  'namespace.py',
  'objects.py',
  'keys.py',
  'rights.py',
  'retirement.py',
  'retention.py',
  'clients.py',
];
const enabled = { 'pipelines.kubeflow.org/enabled': 'true' };

function attachment(apiVersion: string, resource: string, method: Method): DecoratorControllerSpecAttachments {
  return { apiVersion, resource, updateStrategy: { method } };
}

/** See settings.py. */
function storeEnv({ store, config }: PartProps): Environment {
  const common = {
    AWS_REGION: store.region ?? 'us-east-1',
    OBJECT_STORE_BUCKET: config.value('bucketName'),
  };
  if (!store.administration) {
    return {
      ...common,
      OBJECT_STORE_ENDPOINT: `${store.secure ? 'https' : 'http'}://${addressOf(store)}`,
      KEY_SECRETS: store.keySecrets && JSON.stringify(store.keySecrets),
    };
  }
  return {
    ...common,
    ...config.values('ARTIFACT_RETENTION_DAYS'),
    AWS_ACCESS_KEY_ID: store.key?.value('accesskey'),
    AWS_SECRET_ACCESS_KEY: store.key?.value('secretkey'),
    OBJECT_STORE_HOST: store.host.split('.')[0],
    AWS_ENDPOINT_URL: store.administration.iam,
    S3_ENDPOINT_URL: store.administration.s3,
    SHARED_FOLDER: store.sharedFolder,
    SWEEP_ARTIFACTS: store.retentionDays ? 'true' : undefined,
  };
}

export interface ProfileHookProps extends PartProps {
  /** Metacontroller's pods. */
  readonly caller: IPods;
}

/** Tells Metacontroller what a profile needs to run pipelines: a key for the store, and where things are. */
export class ProfileHook extends Construct {
  constructor(scope: Construct, id: string, props: ProfileHookProps) {
    super(scope, id);
    const { namespace, profiles, config, podDefaults, caller } = props;
    const name = 'kubeflow-pipelines-profile-controller';

    const code = new ConfigMap(this, 'code', {
      name: `${name}-code`,
      namespace,
      data: { ...embeddedFiles(__dirname, FILES), ...pythonHelpers('s3.py') },
    });

    // Metacontroller asks about every profile again when its controller changes, so the hook's address holds this.
    const revision = (): string =>
      createHash('sha256')
        .update(JSON.stringify([profiles.provided, storeEnv(props), props.store.bucket]))
        .digest('hex')
        .slice(0, 16);
    const provided = new ConfigMap(this, 'provided', {
      name: `${name}-objects`,
      namespace,
      data: () => ({ 'provided.json': configJson({ revision: revision(), objects: profiles.provided }) }),
    });

    const server = new Workload(this, 'server', {
      name,
      defaults: pipelinesDefaults,
      selector: serverLabels(name),
      namespace,
      mesh: false, // as Metacontroller, which calls it
      singleton:
        props.store.administration && "must change the built-in store's users and policy one request at a time",
      container: {
        name: 'profile-controller',
        image: images.python,
        command: ['python', '/hooks/sync.py'],
        env: {
          ...storeEnv(props),
          ...config.values('CLUSTER_DOMAIN'),
          KFP_DEFAULT_PIPELINE_ROOT: config.value('defaultPipelineRoot'),
          PROVIDED_FILE: '/objects/provided.json',
        },
        ports: [PORT],
        mounts: { '/hooks': code.volume('hooks'), '/objects': provided.volume('objects') },
      },
    });
    const service = server.expose({ ports: [{ name: 'http', port: 80, targetPort: PORT }] });
    // Its answer holds a profile's key to the store, and other pods here make requests on users' behalf.
    namespace.closeToNeighbours(server);
    server.allowIngress({ selectBy: ['app'], from: [fromPods(caller)], ports: [PORT] });

    const hook = (path: string): { webhook: { url: string } } => ({
      webhook: { url: Lazy.any({ produce: () => `http://${service.name}/${path}?${revision()}` }) },
    });
    profiles.labelNamespaces(enabled);
    new DecoratorController(this, 'decorator', {
      metadata: { name },
      spec: {
        resources: [{ apiVersion: 'v1', resource: 'namespaces', labelSelector: { matchLabels: enabled } }],
        attachments: [
          // A profile's owner may edit these two.
          attachment('v1', 'secrets', Method.ON_DELETE),
          attachment('v1', 'configmaps', Method.ON_DELETE),
          // See UPDATED_IN_PLACE in sync.py.
          attachment('security.istio.io/v1', 'authorizationpolicies', Method.IN_PLACE),
          attachment('networking.k8s.io/v1', 'networkpolicies', Method.IN_PLACE),
          ...(podDefaults ? [attachment('kubeflow.org/v1alpha1', 'poddefaults', Method.ON_DELETE)] : []),
        ],
        // With a hook for finalizing, no namespace could be deleted once Pipelines is gone.
        hooks: { sync: hook('sync'), customize: hook('customize') },
        resyncPeriodSeconds: 3600,
      },
    });
  }
}
