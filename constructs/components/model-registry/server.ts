import type { k8s } from '../../../imports/k8s';
import { Construct } from 'constructs';
import { images } from '../../images';
import { ConfigMap } from '../../patterns/config-map';
import { httpProbe } from '../../patterns/container';
import { anyone, callers, type IGateway, MutualTls, Route } from '../../patterns/mesh';
import { type DatabaseState, MySql } from '../../patterns/mysql';
import { fromNamespace, fromProfiles } from '../../patterns/network-policy';
import type { INamespace, IServiceAccount } from '../../patterns/references';
import { confined, seccomp } from '../../patterns/security';
import { ServiceAccount } from '../../patterns/service-account';
import { Workload } from '../../patterns/workload';
import { READING, writerRules } from './writers';

export interface RegistryPartProps {
  readonly namespace: INamespace;
  readonly gateway: IGateway;
  /** @default everybody may write */
  readonly writers?: readonly string[];
  /** The web application's account. Its own policy checks the user. */
  readonly ui: IServiceAccount;
}

const PORT = 8080;
const SERVICE = 'model-registry-service';
const DATABASE = 'metadb';

/** The registry's REST API and its database. All users share it. */
export class RegistryServer extends Construct {
  readonly database: DatabaseState;

  constructor(scope: Construct, id: string, { namespace, gateway, writers, ui }: RegistryPartProps) {
    super(scope, id);
    const name = 'model-registry-server';

    const database = new MySql(this, 'database', {
      name: 'model-registry-db',
      namespace,
      selector: { component: 'db' },
      mesh: false,
      container: { name: 'db-container', image: images.modelRegistry.mysql, env: { MYSQL_DATABASE: DATABASE } },
      portName: 'dbapi',
      claim: { name: 'metadata-mysql', size: '10Gi' },
      secret: { name: 'model-registry-db-secrets', usernameKey: 'MYSQL_USER_NAME', passwordKey: 'MYSQL_ROOT_PASSWORD' },
    });
    this.database = { server: database, names: [DATABASE] };
    const address = `tcp(${database.host}:${database.port})/${DATABASE}`;

    const config = new ConfigMap(this, 'config', {
      name: 'model-registry-configmap',
      namespace,
      data: {
        MODEL_REGISTRY_DATA_STORE_TYPE: 'embedmd',
        MODEL_REGISTRY_REST_SERVICE_HOST: SERVICE,
        MODEL_REGISTRY_REST_SERVICE_PORT: `${PORT}`,
      },
    });

    const probe = (path: string, initialDelaySeconds: number): k8s.Probe =>
      httpProbe(`/readyz/${path}`, 'http-api', { initialDelaySeconds, timeoutSeconds: 5 });
    const server = new Workload(this, 'server', {
      name: 'model-registry-deployment',
      selector: { component: name },
      mesh: true,
      makesSchema: true,
      podAnnotations: { 'traffic.sidecar.istio.io/excludeOutboundPorts': `${database.port}` },
      account: new ServiceAccount(this, 'account', { name, namespace }),
      pod: { securityContext: { runAsNonRoot: true, ...seccomp } },
      container: {
        name: 'rest-container',
        image: images.modelRegistry.server,
        command: ['/model-registry', 'proxy'],
        args: [
          '--hostname=0.0.0.0',
          '--port=$(MODEL_REGISTRY_REST_SERVICE_PORT)',
          '--datastore-type=$(MODEL_REGISTRY_DATA_STORE_TYPE)',
          `--embedmd-database-dsn=$(MYSQL_USER_NAME):$(MYSQL_ROOT_PASSWORD)@${address}?charset=utf8mb4`,
        ],
        envFrom: [config.all, database.credential.all],
        ports: { 'http-api': PORT },
        // As long as the database may take to start: killed while it migrates, the schema stays marked dirty.
        startupProbe: { ...probe('isDirty', 10), periodSeconds: 5, failureThreshold: 120 },
        livenessProbe: probe('isDirty', 30),
        readinessProbe: probe('health', 5),
        securityContext: confined,
      },
    });

    const service = server.expose({
      name: SERVICE,
      labels: { component: 'model-registry' }, // the UI finds registries by it
      annotations: { displayName: 'Kubeflow Model Registry', description: 'The registry that all profiles share' },
      ports: [{ name: 'http-api', port: PORT, appProtocol: 'http' }],
    });
    new Route(this, 'route', { name: 'model-registry', gateway, service, prefix: '/api/model_registry/' });
    new MutualTls(this, 'mutual-tls', { service });
    const reading = { to: [{ operation: { methods: READING } }] };
    const rules = writers ? [reading, callers(ui), ...writerRules(writers, gateway.pods.account)] : [anyone];
    server.authorize({ name: service.name, rules });
    server.allowIngress({
      name: 'model-registry',
      from: [fromProfiles, fromNamespace(gateway.pods.namespace)],
      ports: [PORT],
    });
  }
}
