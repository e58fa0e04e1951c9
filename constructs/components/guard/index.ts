import { Construct } from 'constructs';
import { images } from '../../images';
import { ConfigMap } from '../../patterns/config-map';
import { intOrString, podNamespace, readOnly } from '../../patterns/container';
import { embeddedFiles } from '../../patterns/embedded';
import { fromPods, fromProfiles, fromSameNamespace } from '../../patterns/network-policy';
import { pythonHelpers } from '../../patterns/python';
import type { IPods, IService } from '../../patterns/references';
import { allow, core, type Permission } from '../../patterns/rules';
import { restricted } from '../../patterns/security';
import { ServiceAccount } from '../../patterns/service-account';
import { Workload } from '../../patterns/workload';
import type { KubeflowNamespace } from '../kubeflow-namespace';

const FOLDER = '/guard';
const COMMON_FILES = ['server.py', 'settings.py', 'cluster.py', 'recent.py', 'refusal.py', 'messages.py'];

export interface GuardProps {
  readonly name: string;
  readonly namespace: KubeflowNamespace;
  /** The files of this folder that hold its rules. The first is the one to run. */
  readonly files: readonly [string, ...string[]];
  readonly ports: readonly [number, ...number[]];
  /** By the variable that the program reads. */
  readonly backends: Readonly<Record<string, Pick<IService, 'host' | 'port'>>>;
  /** The pods of the same namespace that act for every profile. */
  readonly trusted: readonly IPods[];
  /** What its rules ask Kubernetes. */
  readonly rules: readonly Permission[];
}

/** Stands before gRPC servers that check nobody, and gives each profile only its own. It knows a pod by its address. */
export class Guard extends Construct {
  readonly server: Workload;
  private readonly namespace: KubeflowNamespace;

  constructor(scope: Construct, id: string, { name, namespace, files, ports, backends, trusted, rules }: GuardProps) {
    super(scope, id);
    this.namespace = namespace;
    const account = new ServiceAccount(this, 'account', { name, namespace }).grantClusterWide({
      name: `kubeflow-${name}`,
      rules: [allow(['list'], core('pods')), ...rules],
    });
    const code = new ConfigMap(this, 'code', {
      name: `${name}-code`,
      namespace,
      data: { ...embeddedFiles(__dirname, [...files, ...COMMON_FILES]), ...pythonHelpers('kube.py') },
    });

    this.server = new Workload(this, 'server', {
      name,
      account,
      mesh: false, // behind a sidecar, every call would come from the pod itself
      container: {
        image: images.guard,
        command: ['python3', `${FOLDER}/${files[0]}`],
        env: {
          ...Object.fromEntries(Object.entries(backends).map(([variable, it]) => [variable, `${it.host}:${it.port}`])),
          GUARD_PORTS: ports.join(),
          POD_NAMESPACE: podNamespace,
          TRUSTED_PODS: JSON.stringify(trusted.map(({ labels }) => labels)),
        },
        ports: [...ports],
        mounts: { [FOLDER]: readOnly(code.volume('code')) },
        readinessProbe: { tcpSocket: { port: intOrString(ports[0]) }, periodSeconds: 2 },
        resources: { requests: { cpu: '50m' } },
        securityContext: restricted(1000),
      },
    });
    this.server.allowIngress({ from: [fromProfiles, fromSameNamespace], ports });
  }

  /** Lets only the guard, and these others, call a port of a server. Its pods need the label `app`. */
  protect(backend: Workload, name: string, port: number, ...others: IPods[]): void {
    this.namespace.closeToNeighbours({ namespace: backend.namespace, labels: backend.labelled(['app']) });
    backend.allowIngress({ name, from: [this.server, ...others].map(fromPods), ports: [port] });
  }
}
