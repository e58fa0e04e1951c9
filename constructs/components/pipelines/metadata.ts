import { Construct } from 'constructs';
import { images } from '../../images';
import { ConfigMap, configYaml } from '../../patterns/config-map';
import { intOrString } from '../../patterns/container';
import { anyone, Route } from '../../patterns/mesh';
import { Outbound } from '../../patterns/outbound';
import type { IService } from '../../patterns/references';
import { Service } from '../../patterns/service';
import { Workload } from '../../patterns/workload';
import { grpcWebProxy } from './grpc-web';
import { connectionOf } from './metadata-connection';
import type { MetadataClientProps, PartProps } from './part-props';
import { pipelinesDefaults, quickProbes, waitFor } from './workload-defaults';

const STORE_PORT = 8080;
export const PROXY_PORT = 9090;
const PROXY_ADMIN_PORT = 9901;
const MAX_MESSAGE = 100 * 1024 * 1024;

const listens = { tcpSocket: { port: intOrString('grpc-api') } };

const channelArguments = [
  'grpc.max_metadata_size=16384',
  `grpc.max_receive_message_length=${MAX_MESSAGE}`,
  `grpc.max_send_message_length=${MAX_MESSAGE}`,
];

/** ML Metadata, which records the artifacts that each step read and wrote. */
export class MetadataStore extends Construct {
  readonly server: Workload;
  /** Where its clients call. metadata-access.ts makes it, and decides who answers. */
  readonly service: IService;

  constructor(scope: Construct, id: string, props: PartProps) {
    super(scope, id);
    const { namespace, accounts, config, database, shared } = props;
    const { initContainers, args, ...connection } = connectionOf(this, props);
    const server = new Workload(this, 'server', {
      name: 'metadata-grpc-deployment',
      defaults: pipelinesDefaults,
      selector: { component: 'metadata-grpc-server' },
      podLabels: shared ? { app: 'metadata-grpc-server' } : undefined,
      account: accounts.metadataStore,
      makesSchema: true,
      initContainers: [
        waitFor('database', config.value('dbHost'), config.value('dbPort'), 'greets'),
        ...initContainers,
      ],
      container: {
        name: 'container',
        image: images.pipelines.metadataStore,
        command: ['/bin/metadata_store_server'],
        args: [`--grpc_port=${STORE_PORT}`, ...args, `--grpc_channel_arguments=${channelArguments.join(',')}`],
        ...connection,
        ports: { 'grpc-api': STORE_PORT },
        // Killed while it makes its tables, it never starts again.
        startupProbe: { ...listens, periodSeconds: 5, timeoutSeconds: 2, failureThreshold: 120 },
        ...quickProbes(listens),
      },
    });
    if (database.tls) new Outbound(this, 'outbound', { workload: server, proxy: false });

    const name = 'metadata-grpc-service';
    // The pods of a run and the guard have no sidecar, so no identity.
    server.authorize({ name, selectBy: ['component'], rules: [anyone] });

    new ConfigMap(this, 'address', {
      name: 'metadata-grpc-configmap',
      namespace,
      data: { METADATA_GRPC_SERVICE_HOST: name, METADATA_GRPC_SERVICE_PORT: `${STORE_PORT}` },
    });
    this.server = server;
    this.service = Service.at(this, { name, namespace, port: STORE_PORT });
  }
}

/** Lets the web application read ML Metadata, since browsers speak no gRPC. */
export class MetadataProxy extends Construct {
  readonly server: Workload;

  constructor(scope: Construct, id: string, { namespace, istio: { gateway }, metadata, shared }: MetadataClientProps) {
    super(scope, id);
    const file = 'envoy-config.yaml';
    const config = new ConfigMap(this, 'config', {
      name: 'metadata-envoy-configmap',
      namespace,
      data: { [file]: configYaml(grpcWebProxy({ port: PROXY_PORT, adminPort: PROXY_ADMIN_PORT, backend: metadata })) },
    });

    const proxy = new Workload(this, 'server', {
      name: 'metadata-envoy-deployment',
      defaults: pipelinesDefaults,
      namespace,
      selector: { component: 'metadata-envoy' },
      podLabels: shared ? { app: 'metadata-envoy' } : undefined,
      mesh: false,
      container: {
        name: 'container',
        image: images.pipelines.metadataEnvoy,
        args: [`/etc/envoy/${file}`],
        ports: { 'md-envoy': PROXY_PORT, 'envoy-admin': PROXY_ADMIN_PORT },
        mounts: { '/etc/envoy': config.volume('envoy-config') },
      },
    });

    const service = proxy.expose({ name: 'metadata-envoy-service', ports: [{ name: 'md-envoy', port: PROXY_PORT }] });
    const prefix = '/ml_metadata';
    new Route(this, 'route', { name: 'metadata-grpc', gateway, service, prefix, rewrite: prefix });
    this.server = proxy;
  }
}
