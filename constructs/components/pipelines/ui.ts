import { Construct } from 'constructs';
import { images } from '../../images';
import { ConfigMap, configJson } from '../../patterns/config-map';
import { type Environment, httpProbe, podNamespace, readOnly } from '../../patterns/container';
import { embedded } from '../../patterns/embedded';
import { imageParts, pullSecretsOf } from '../../patterns/image';
import { callsProfiles } from '../../patterns/labels';
import { fromNamespace } from '../../patterns/network-policy';
import { Outbound } from '../../patterns/outbound';
import { ProxyScripts } from '../../patterns/proxy-scripts';
import { publish } from '../../patterns/publish';
import { Credential } from '../../patterns/secret';
import { longHeadersEnv } from '../../patterns/web-app';
import { Workload } from '../../patterns/workload';
import { HEALTH_PATH, RUN_ACCOUNT, userHeaderEnv, withoutUserHeader } from './api';
import { type IObjectStore, KEY_FORMAT, keyPart, portOf } from './object-store';
import type { PartProps } from './part-props';
import { evictable, pipelinesDefaults, quickProbes, serverLabels } from './workload-defaults';

const PORT = 3000;
const CONFIG = '/etc/config';
const VIEWER_TEMPLATE = 'viewer-pod-template.json';

/** It has one client for `minio://` addresses, whose defaults fit the built-in store, and one for `s3://`. */
function storeEnv(store: IObjectStore): Environment {
  const [accessKey, secretKey] = [keyPart(store, 'accesskey'), keyPart(store, 'secretkey')];
  const key = { MINIO_ACCESS_KEY: accessKey, MINIO_SECRET_KEY: secretKey };
  if (store.administration) return { ...key, MINIO_NAMESPACE: podNamespace };
  return {
    ...key,
    MINIO_HOST: store.host,
    MINIO_NAMESPACE: '',
    MINIO_PORT: portOf(store),
    MINIO_SSL: `${store.secure}`,
    AWS_ACCESS_KEY_ID: accessKey,
    AWS_SECRET_ACCESS_KEY: secretKey,
    AWS_S3_ENDPOINT: store.host,
    AWS_REGION: store.region,
    AWS_SSL: `${store.secure}`,
    ARGO_ARCHIVE_BUCKETNAME: store.bucket,
    // Only this client knows the region, which a role may not be allowed to look up.
    ARGO_ARCHIVE_ARTIFACTORY: store.key ? undefined : 's3',
  };
}

/** The web application, which also passes the SDK's calls on to the API server. */
export class Ui extends Construct {
  constructor(scope: Construct, id: string, { namespace, istio, profiles, accounts, config, store }: PartProps) {
    super(scope, id);
    const { gateway } = istio;
    const name = 'ml-pipeline-ui';

    const viewerPod = { spec: { serviceAccountName: RUN_ACCOUNT, imagePullSecrets: pullSecretsOf(this) } };
    const files = new ConfigMap(this, 'config', {
      name: `${name}-configmap`,
      namespace,
      data: { [VIEWER_TEMPLATE]: configJson(viewerPod) },
    });

    // It signs the addresses of TensorBoards with the store's key. Without one, anybody could sign them.
    const signing = store.key
      ? undefined
      : new Credential(this, 'signing', {
          name: `${name}-signing`,
          namespace,
          keys: { secret: { random: `${name}-signing` } },
        });

    const server = new Workload(this, 'server', {
      name,
      defaults: pipelinesDefaults,
      selector: serverLabels(name),
      podLabels: callsProfiles,
      podAnnotations: evictable,
      account: accounts.ui,
      container: {
        // Under the Deployment's name, the program would serve any file of its container as an artifact (CVE-2026-118758).
        name: 'ui',
        image: images.pipelines.frontend,
        env: {
          ...userHeaderEnv,
          ...storeEnv(store),
          ...config.values('CLUSTER_DOMAIN'),
          DEPLOYMENT: 'KUBEFLOW',
          ENABLE_AUTHZ: 'true',
          FRONTEND_SERVER_NAMESPACE: podNamespace,
          DISABLE_GKE_METADATA: 'true',
          ALLOW_CUSTOM_VISUALIZATIONS: 'false',
          ARGO_ARCHIVE_LOGS: 'true',
          // Without one, it would fetch an artifact from any web address.
          ALLOWED_ARTIFACT_DOMAIN_REGEX: '^$',
          VIEWER_TENSORBOARD_POD_TEMPLATE_SPEC_PATH: `${CONFIG}/${VIEWER_TEMPLATE}`,
          VIEWER_TENSORBOARD_TF_IMAGE_NAME: imageParts(this, images.tensorboards.tensorboard).name,
          ARGO_KEYFORMAT: KEY_FORMAT,
          ...config.values('ARTIFACT_NAMESPACE_OWNERSHIP_MODE'),
          ...longHeadersEnv.node,
          TENSORBOARD_PROXY_SIGNING_SECRET: signing?.value('secret'),
        },
        ports: [PORT],
        mounts: { [CONFIG]: readOnly(files.volume('config-volume')) },
        ...quickProbes(httpProbe(HEALTH_PATH, PORT)),
      },
    });
    // It calls these two by their addresses, and Node.js knows no ranges.
    const except = ['$(ML_PIPELINE_SERVICE_HOST)', '$(METADATA_ENVOY_SERVICE_SERVICE_HOST)'];
    new Outbound(this, 'outbound', { workload: server, except });

    const constants = { BUCKET: store.bucket, SHARED_FOLDER: store.sharedFolder ?? '' };
    new ProxyScripts(this, 'own-artifacts', {
      name: `${name}-own-artifacts`,
      namespace,
      pods: server.labelled(['app']),
      scripts: [{ name: 'artifacts', source: embedded(__dirname, 'artifacts.lua'), constants, place: 'inbound' }],
    });

    const withToken = { when: [{ key: 'request.headers[authorization]', values: ['*'] }, withoutUserHeader] };
    publish(server, {
      gateway,
      prefix: '/pipeline',
      stripPrefix: false,
      port: PORT,
      timeout: '300s',
      alsoAllow: [withToken],
      objects: {
        destinationRule: { name },
        authorizationPolicy: { selectBy: ['app'] },
        networkPolicy: { selectBy: ['app'], from: [fromNamespace(gateway.pods.namespace)] },
      },
    });

    // It calls the TensorBoards in users' namespaces.
    profiles.letVisit('KFP_UI_PRINCIPAL', accounts.ui);
    istio.showWholeMesh(this, `${name}-exception`, { namespace, labels: server.labelled(['app']) });
  }
}
