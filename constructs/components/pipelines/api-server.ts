import { Construct } from 'constructs';
import { AuthorizationPolicySpecAction as Action } from '../../../imports/security.istio.io';
import { images } from '../../images';
import { ConfigMap } from '../../patterns/config-map';
import { type Environment, httpProbe, podNamespace, readOnly } from '../../patterns/container';
import { imageName } from '../../patterns/image';
import { scrapeAnnotations } from '../../patterns/labels';
import { callers, MutualTls } from '../../patterns/mesh';
import { Outbound } from '../../patterns/outbound';
import { Service } from '../../patterns/service';
import { siteOf } from '../../patterns/site';
import { Workload } from '../../patterns/workload';
import { HEALTH_PATH, RUN_ACCOUNT, userHeaderEnv, withoutUserHeader } from './api';
import { DRIVER_TLS } from './database';
import { keyPart } from './object-store';
import type { MetadataClientProps, PartProps } from './part-props';
import { evictable, pipelinesDefaults, quickProbes, serverLabels, waitFor } from './workload-defaults';

const HTTP_PORT = 8888;
export const GRPC_PORT = 8887;

/** Where steps ask the cache. Runs keep the address, so it is the same whether this server or the guard answers. */
export const CACHE_SERVICE = 'ml-pipeline-cache';

/** A ConfigMap that an administrator adds, to have runs reported to an MLflow with a private CA. */
const MLFLOW_CA = 'mlflow-tracking-ca';

/** It reads the first set of names, and still falls back on the second. */
function databaseEnv({ config, database: { username, password } }: PartProps): Environment {
  return {
    DB_DRIVER_NAME: config.value('dbType'),
    DBCONFIG_CONMAXLIFETIME: config.value('ConMaxLifeTime'),
    DBCONFIG_MYSQLCONFIG_HOST: config.value('mysqlHost'),
    DBCONFIG_MYSQLCONFIG_PORT: config.value('mysqlPort'),
    DBCONFIG_MYSQLCONFIG_DBNAME: config.value('pipelineDb'),
    DBCONFIG_MYSQLCONFIG_USER: username,
    DBCONFIG_MYSQLCONFIG_PASSWORD: password,

    DBCONFIG_HOST: config.value('dbHost'),
    DBCONFIG_PORT: config.value('dbPort'),
    DBCONFIG_DBNAME: config.value('pipelineDb'),
    DBCONFIG_USER: username,
    DBCONFIG_PASSWORD: password,
  };
}

function storeEnv({ config, store }: PartProps): Environment {
  return {
    OBJECTSTORECONFIG_HOST: store.host,
    OBJECTSTORECONFIG_PORT: `${store.port ?? ''}`,
    OBJECTSTORECONFIG_SECURE: `${store.secure}`,
    OBJECTSTORECONFIG_REGION: store.region,
    OBJECTSTORECONFIG_BUCKETNAME: config.value('bucketName'),
    OBJECTSTORECONFIG_ACCESSKEY: keyPart(store, 'accesskey'),
    OBJECTSTORECONFIG_SECRETACCESSKEY: keyPart(store, 'secretkey'),
  };
}

/** Stores pipelines and turns each run into an Argo Workflow. */
export class ApiServer extends Construct {
  readonly server: Workload;
  readonly service: Service;

  constructor(scope: Construct, id: string, props: MetadataClientProps) {
    super(scope, id);
    const { namespace, accounts, config, metadata } = props;

    // Nothing runs behind it: a visualization server runs any caller's Python, inside this namespace. But the API
    // server does not start without the variables that Kubernetes sets for this Service.
    const visualization = new Service(this, 'visualization', {
      name: 'ml-pipeline-visualizationserver',
      namespace,
      ports: [{ name: 'http', port: HTTP_PORT }],
    });
    const multiUser = new ConfigMap(this, 'config', {
      name: 'pipeline-api-server-config',
      namespace,
      data: {
        MULTIUSER: 'true',
        DEFAULTPIPELINERUNNERSERVICEACCOUNT: RUN_ACCOUNT,
        VISUALIZATIONSERVICE_NAME: visualization.name,
        VISUALIZATIONSERVICE_PORT: `${visualization.port}`,
        // Anyone could add a version to a pipeline without one, and others' recurring runs would execute it.
        REQUIRE_NAMESPACE_FOR_PIPELINES: 'true',
      },
    });

    const health = httpProbe(HEALTH_PATH, HTTP_PORT);
    const server = new Workload(this, 'server', {
      name: 'ml-pipeline',
      defaults: pipelinesDefaults,
      selector: serverLabels('ml-pipeline'),
      podAnnotations: evictable,
      account: accounts.apiServer,
      makesSchema: true,
      initContainers: [
        waitFor('database', config.value('mysqlHost'), config.value('mysqlPort'), 'greets'),
        waitFor('metadata-grpc', metadata.name, metadata.port),
      ],
      metrics: { port: HTTP_PORT },
      container: {
        name: 'ml-pipeline-api-server',
        image: images.pipelines.apiServer,
        envFrom: [multiUser.all],
        env: {
          ...userHeaderEnv,
          ...databaseEnv(props),
          ...storeEnv(props),
          POD_NAMESPACE: podNamespace,
          CLUSTER_DOMAIN: siteOf(this).clusterDomain,
          LOG_LEVEL: 'info',
          PIPELINE_LOG_LEVEL: '1',
          PUBLISH_LOGS: 'true',
          // A hit on files that were swept would give the next step an empty input.
          CACHEENABLED: props.store.retentionDays ? 'false' : undefined,
          AUTO_UPDATE_PIPELINE_DEFAULT_VERSION: config.value('autoUpdatePipelineDefaultVersion'),
          V2_DRIVER_IMAGE: imageName(this, images.pipelines.driver),
          V2_LAUNCHER_IMAGE: imageName(this, images.pipelines.launcher),
          COMPILED_PIPELINE_SPEC_PATCH: '{}',
          DEFAULT_SECURITY_CONTEXT_RUN_AS_USER: config.value('defaultSecurityContextRunAsUser'),
          DEFAULT_SECURITY_CONTEXT_RUN_AS_GROUP: config.value('defaultSecurityContextRunAsGroup'),
          DEFAULT_SECURITY_CONTEXT_RUN_AS_NON_ROOT: config.value('defaultSecurityContextRunAsNonRoot'),
          DEFAULT_SECURITY_CONTEXT_HOST_USERS: config.value('defaultSecurityContextHostUsers'),
          ...config.values('BLOCK_V1_PIPELINES', 'V1_ALLOWED_NAMESPACES'),
          DBCONFIG_MYSQLCONFIG_EXTRAPARAMS: props.database.tls ? DRIVER_TLS : undefined,
          ML_PIPELINE_SERVICE_NAME: CACHE_SERVICE,
        },
        ports: { http: HTTP_PORT, grpc: GRPC_PORT },
        mounts: {
          '/etc/mlflow-tracking-ca': readOnly({ name: MLFLOW_CA, configMap: { name: MLFLOW_CA, optional: true } }),
        },
        // It listens only once the database is up and migrated, so it gets as long as the database does.
        startupProbe: { ...health, periodSeconds: 5, timeoutSeconds: 2, failureThreshold: 120 },
        ...quickProbes(health),
        // An uploaded archive can exhaust its memory (CVE-2026-118761). The limit makes that a restart.
        resources: { requests: { cpu: '250m' }, limits: { memory: '2Gi' } },
      },
    });
    // It passes its proxy on to the steps of each run.
    new Outbound(this, 'outbound', { workload: server });

    this.service = server.expose({
      annotations: { ...scrapeAnnotations(HTTP_PORT), 'prometheus.io/scheme': 'http' },
      ports: [
        { name: 'http', port: HTTP_PORT },
        { name: 'grpc', port: GRPC_PORT },
      ],
    });
    new MutualTls(this, 'mutual-tls', { service: this.service });
    server.authorize({ selectBy: ['app'], rules: [callers(...accounts.trusted), { when: [withoutUserHeader] }] });
    // Under /apis/v1alpha1/ it gives any run's log, and the cache, to any caller. It decodes a path and Istio does not,
    // so only a list of what is allowed holds for every spelling (CVE-2026-118759).
    const notPaths = ['/apis/v1beta1/*', '/apis/v2beta1/*', '/metrics'];
    server.authorize({
      name: 'ml-pipeline-unchecked-logs',
      selectBy: ['app'],
      action: Action.DENY,
      rules: [{ to: [{ operation: { ports: [`${HTTP_PORT}`], notPaths } }] }],
    });
    this.server = server;
  }
}
