import { Construct } from 'constructs';
import { images } from '../../../images';
import { execProbe, httpProbe } from '../../../patterns/container';
import { minutesOf } from '../../../patterns/duration';
import { embedded } from '../../../patterns/embedded';
import { MutualTls } from '../../../patterns/mesh';
import { fromProfiles, fromSameNamespace } from '../../../patterns/network-policy';
import type { INamespace } from '../../../patterns/references';
import { Credential } from '../../../patterns/secret';
import { restricted } from '../../../patterns/security';
import { ServiceAccount } from '../../../patterns/service-account';
import { VolumeClaim } from '../../../patterns/volume-claim';
import { Workload } from '../../../patterns/workload';
import { type IObjectStore, KEY_SECRET, type StoreKey } from '../object-store';
import { partOfPipelines, restrictedPod } from '../workload-defaults';

const METRICS_PORT = 9327;

export interface SeaweedFsProps {
  readonly namespace: INamespace;
  readonly size: string;
  /** In whole days, as in `30d`. */
  readonly keepArtifacts?: string;
  readonly sharedFolder?: boolean;
}

const PORTS = { s3: 8333, iam: 8111, master: 9333, masterGrpc: 19333, filer: 8888, filerGrpc: 18888 };
const USER = 1000;
const MARKER = '/tmp/initialization-complete';

/** On by default: a second IAM API on the port that users reach, two table catalogs, and reports to its makers. */
const UNUSED = ['-s3.iam=false', '-s3.port.iceberg=0', '-s3.port.lance=0', '-master.telemetry=false'];

/** The built-in S3 store. Its IAM API gives each profile a key of its own. */
export class SeaweedFs extends Construct implements IObjectStore {
  readonly host: string;
  /** The launcher has this port built in, as well as the host and the bucket. */
  readonly port = 9000;
  readonly secure = false;
  readonly bucket = 'mlpipeline';
  readonly key: Credential<StoreKey>;
  readonly sharedFolder?: string;
  readonly retentionDays?: number;
  readonly administration: IObjectStore['administration'];

  constructor(scope: Construct, id: string, { namespace, size, keepArtifacts, sharedFolder }: SeaweedFsProps) {
    super(scope, id);
    if (sharedFolder) this.sharedFolder = 'shared/';
    if (keepArtifacts) this.retentionDays = minutesOf(keepArtifacts) / minutesOf('1d');
    const name = 'seaweedfs';
    const claim = new VolumeClaim(this, 'claim', { name: 'seaweedfs-pvc', namespace, size });
    this.key = new Credential(this, 'key', {
      name: KEY_SECRET,
      namespace,
      keys: { accesskey: { random: 'object-store-access' }, secretkey: { random: 'object-store-secret' } },
      opens: claim,
      renewable: true,
    });

    const start = ['/bin/sh', '-c', embedded(__dirname, 'start.sh'), 'start.sh'];
    const addresses = [`127.0.0.1:${PORTS.s3}`, `127.0.0.1:${PORTS.master}`];
    const server = new Workload(this, 'server', {
      name,
      selector: { app: name, ...partOfPipelines },
      account: new ServiceAccount(this, 'account', { name, namespace }),
      deployment: { strategy: { type: 'Recreate' } },
      pod: { securityContext: { ...restrictedPod, fsGroup: USER, fsGroupChangePolicy: 'OnRootMismatch' } },
      metrics: { port: METRICS_PORT, flags: ['-metricsIp=127.0.0.1', `-metricsPort=${METRICS_PORT}`] },
      container: {
        image: images.pipelines.seaweedfs,
        args: ['server', '-dir=/data', '-s3', '-iam', '-filer', '-master.volumePreallocate=false', ...UNUSED],
        envFrom: [this.key.all],
        env: {
          // The IAM port reads its users only at start. On a new volume it finds none, and would then ask for no key.
          AWS_ACCESS_KEY_ID: this.key.value('accesskey'),
          AWS_SECRET_ACCESS_KEY: this.key.value('secretkey'),
          // It would reserve space in steps of 7 GiB, and the first step for its own log, which leaves a small volume none.
          WEED_MASTER_VOLUME_GROWTH_COPY_1: '1',
        },
        ports: [PORTS.s3, PORTS.iam, PORTS.master, PORTS.masterGrpc, PORTS.filer],
        mounts: { '/data': claim.volume('data') },
        lifecycle: { postStart: { exec: { command: [...start, this.bucket, MARKER, ...addresses] } } },
        startupProbe: execProbe(['test', '-f', MARKER], {
          periodSeconds: 5,
          timeoutSeconds: 10,
          failureThreshold: 60,
        }),
        // It asks where the next upload would go, so a full store shows as not ready.
        readinessProbe: httpProbe(`/dir/assign?collection=${this.bucket}`, PORTS.master, {
          initialDelaySeconds: 5,
          timeoutSeconds: 5,
        }),
        livenessProbe: httpProbe('/status', PORTS.s3, {
          initialDelaySeconds: 30,
          periodSeconds: 30,
          timeoutSeconds: 10,
        }),
        resources: { requests: { cpu: '64m' } },
        securityContext: { ...restricted(USER, USER), privileged: false },
      },
    });

    const service = server.expose({
      // A full store must still be read, and emptied.
      publishNotReadyAddresses: true,
      ports: [
        { name: 'http-iam', port: PORTS.iam },
        { name: 'http-s3', port: PORTS.s3 },
        { name: 'http-s3-compat', port: this.port, targetPort: PORTS.s3 },
        { name: 'http-master', port: PORTS.master },
        { name: 'grpc-master', port: PORTS.masterGrpc },
        { name: 'grpc-filer', port: PORTS.filerGrpc },
        { name: 'http-filer', port: PORTS.filer },
      ],
    });
    this.host = `${service.name}.${namespace.name}`;
    this.administration = { iam: `http://${this.host}:${PORTS.iam}`, s3: `http://${this.host}:${PORTS.s3}` };

    // Runs and the profile hook have no sidecar, so no identity. Only these two ports ask for a key instead.
    const guarded = { to: [{ operation: { ports: [`${PORTS.s3}`, `${PORTS.iam}`] } }] };
    server.authorize({ name: 'seaweedfs-service', selectBy: ['app'], rules: [guarded] });
    server.allowIngress({ selectBy: ['app'], from: [fromProfiles, fromSameNamespace], ports: [PORTS.s3] });
    new MutualTls(this, 'mutual-tls', { name: 'ml-pipeline-seaweedfs', service });
  }
}
