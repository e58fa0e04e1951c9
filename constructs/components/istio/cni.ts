import { Construct } from 'constructs';
import type { Labels } from '../../../synth/model/source';
import { images } from '../../images';
import { ConfigMap } from '../../patterns/config-map';
import {
  httpProbe,
  intOrString,
  limitOf,
  type Mount,
  nodeName,
  podName,
  podNamespace,
  readOnly,
} from '../../patterns/container';
import { scrapeAnnotations } from '../../patterns/labels';
import { kubeSystem } from '../../patterns/references';
import { allow, core, events, read } from '../../patterns/rules';
import { ServiceAccount } from '../../patterns/service-account';
import { Workload } from '../../patterns/workload';
import { istioDefaults, revision } from './workload-defaults';

export interface CniFolders {
  readonly binDir: string;
  readonly confDir: string;
}

export const CNI_LABELS: Labels = { 'k8s-app': 'istio-cni-node' };

const METRICS_PORT = 15014;

function host(name: string, path: string, type?: string): Mount {
  return { name, hostPath: { path, type } };
}

/** Sets up each pod's traffic rules from the node, so that no pod needs privileges for it. */
export class Cni extends Construct {
  constructor(scope: Construct, id: string, { binDir, confDir }: CniFolders) {
    super(scope, id);
    const namespace = kubeSystem;

    const account = new ServiceAccount(this, 'account', { name: 'istio-cni', namespace })
      .grantClusterWide({
        name: 'istio-cni',
        labels: revision,
        rules: [allow(read, core('pods', 'nodes', 'namespaces'))],
      })
      .grantClusterWide({
        name: 'istio-cni-repair-role',
        binding: 'istio-cni-repair-rolebinding',
        labels: revision,
        rules: [allow(['create', 'patch'], events), allow(read, core('pods'))],
      });

    const config = new ConfigMap(this, 'config', {
      name: 'istio-cni-config',
      namespace,
      labels: revision,
      data: {
        CURRENT_AGENT_VERSION: images.istio.cni.version,
        AMBIENT_ENABLED: 'false',
        CHAINED_CNI_PLUGIN: 'true',
        ISTIO_OWNED_CNI_CONFIG: 'false',
        EXCLUDE_NAMESPACES: namespace.name,
        NATIVE_NFTABLES: 'false',
        // A pod that started before the plugin was installed gets its rules afterwards.
        REPAIR_ENABLED: 'true',
        REPAIR_REPAIR_PODS: 'true',
        REPAIR_DELETE_PODS: 'false',
        REPAIR_LABEL_PODS: 'false',
        REPAIR_INIT_CONTAINER_NAME: 'istio-validation',
        REPAIR_BROKEN_POD_LABEL_KEY: 'cni.istio.io/uninitialized',
        REPAIR_BROKEN_POD_LABEL_VALUE: 'true',
      },
    });

    new Workload(this, 'agent', {
      name: 'istio-cni-node',
      selector: CNI_LABELS,
      defaults: istioDefaults,
      podAnnotations: {
        ...scrapeAnnotations(METRICS_PORT, '/metrics'),
        'container.apparmor.security.beta.kubernetes.io/install-cni': 'unconfined',
      },
      account,
      daemonSet: { updateStrategy: { type: 'RollingUpdate', rollingUpdate: { maxUnavailable: intOrString(1) } } },
      pod: {
        priorityClassName: 'system-node-critical',
        nodeSelector: { 'kubernetes.io/os': 'linux' },
        tolerations: [
          { effect: 'NoSchedule', operator: 'Exists' },
          { key: 'CriticalAddonsOnly', operator: 'Exists' },
          { effect: 'NoExecute', operator: 'Exists' },
        ],
        volumes: [host('cni-netns-dir', '/var/run/netns', 'DirectoryOrCreate')],
      },
      metrics: { port: METRICS_PORT },
      container: {
        name: 'install-cni',
        image: images.istio.cni,
        command: ['install-cni'],
        args: ['--log_output_level=info'],
        envFrom: [config.all],
        env: {
          POD_NAME: podName,
          POD_NAMESPACE: podNamespace,
          NODE_NAME: nodeName,
          REPAIR_NODE_NAME: nodeName,
          REPAIR_RUN_AS_DAEMON: 'true',
          REPAIR_SIDECAR_ANNOTATION: 'sidecar.istio.io/status',
          ALLOW_SWITCH_TO_HOST_NS: 'true',
          GOMEMLIMIT: limitOf('memory'),
          GOMAXPROCS: limitOf('cpu'),
        },
        ports: { metrics: METRICS_PORT },
        mounts: {
          // With the type Directory, a folder that the node lacks stops this pod. Without, the folder would be
          // created, and a plugin that is configured but not found would stop every new pod on the node.
          '/host/opt/cni/bin': host('cni-bin-dir', binDir, 'Directory'),
          '/host/etc/cni/net.d': host('cni-net-dir', confDir, 'Directory'),
          '/host/proc': readOnly(host('cni-host-procfs', '/proc', 'Directory')),
          '/var/run/istio-cni': host('cni-socket-dir', '/var/run/istio-cni'),
        },
        readinessProbe: httpProbe('/readyz', 8000),
        resources: { requests: { cpu: '100m' } },
        securityContext: {
          runAsNonRoot: false,
          runAsUser: 0,
          runAsGroup: 0,
          capabilities: { drop: ['ALL'], add: ['NET_ADMIN', 'NET_RAW', 'SYS_PTRACE', 'SYS_ADMIN', 'DAC_OVERRIDE'] },
        },
      },
    });
  }
}
