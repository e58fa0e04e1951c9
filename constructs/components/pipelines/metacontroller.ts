import { Construct } from 'constructs';
import {
  authorizationPolicyCrd,
  compositeControllerCrd,
  controllerRevisionCrd,
  decoratorControllerCrd,
  podDefaultCrd,
} from '../../crds';
import { images } from '../../images';
import { httpProbe } from '../../patterns/container';
import { legacySelector } from '../../patterns/labels';
import { allow, change, core, events, manage, networking, rbac, read } from '../../patterns/rules';
import { restricted } from '../../patterns/security';
import { ServiceAccount } from '../../patterns/service-account';
import { Workload } from '../../patterns/workload';
import type { PartProps } from './part-props';
import { partOfPipelines, restrictedPod } from './workload-defaults';

const HEALTH_PORT = 8081;

/** Keeps in each profile's namespace the objects that the profile hook asks for. */
export class Metacontroller extends Construct {
  readonly server: Workload;

  constructor(scope: Construct, id: string, { namespace, podDefaults }: PartProps) {
    super(scope, id);
    const name = 'metacontroller';

    const account = new ServiceAccount(this, 'account', {
      name: 'meta-controller-service',
      namespace,
    }).grantClusterWide({
      name: 'kubeflow-metacontroller',
      binding: 'meta-controller-cluster-role-binding',
      rules: [
        allow(read, compositeControllerCrd, controllerRevisionCrd, decoratorControllerCrd),
        allow([...read, 'update'], core('namespaces')),
        allow([...read, ...change], core('namespaces/status')),
        allow(manage, core('secrets', 'configmaps'), authorizationPolicyCrd, networking('networkpolicies')),
        allow(read, rbac('rolebindings')),
        allow(['create', 'patch'], events),
        ...(podDefaults ? [allow(manage, podDefaultCrd)] : []),
      ],
    });

    this.server = new Workload(this, 'controller', {
      name,
      selector: { ...legacySelector(name), ...partOfPipelines },
      // It looks for new kinds only once an hour, so this restarts it when PodDefaults are switched on.
      podAnnotations: podDefaults && { 'kubeflow-cdk8s/pod-defaults': 'true' },
      mesh: false,
      account,
      statefulSet: { serviceName: '' },
      pod: { securityContext: restrictedPod },
      metrics: { port: 9999 },
      container: {
        image: images.pipelines.metacontroller,
        command: ['/usr/bin/metacontroller'],
        args: ['--zap-log-level=4', '--discovery-interval=3600s'],
        livenessProbe: httpProbe('/healthz', HEALTH_PORT),
        readinessProbe: httpProbe('/readyz', HEALTH_PORT),
        resources: { requests: { cpu: '100m' }, limits: { cpu: '1', memory: '1Gi' } },
        securityContext: { ...restricted(1000), privileged: false, readOnlyRootFilesystem: true },
      },
    });
    this.server.electLeader({ flag: '--leader-election', account });
  }
}
