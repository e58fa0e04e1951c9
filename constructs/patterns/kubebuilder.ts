/** What controllers made with kubebuilder have in common. It calls the controller's process the manager. */
import type { Construct } from 'constructs';
import type { Labels } from '../../synth/model/source';
import { type Crd, resolveVersion } from '../crds/definition';
import type { Image } from '../images';
import { type Container, httpProbe } from './container';
import { defaultContainer } from './labels';
import type { INamespace } from './references';
import { Role } from './role';
import {
  accessReviews,
  allow,
  allowUrl,
  change,
  core,
  events,
  leases,
  manage,
  type Permission,
  type Resources,
  sub,
  tokenReviews,
} from './rules';
import { confined, seccomp } from './security';
import type { ServiceProps } from './service';
import { type Grant, ServiceAccount } from './service-account';
import { type Webhook, written } from './webhook';
import type { WorkloadProps } from './workload-props';

export const HEALTH_PORT = 8081;
export const METRICS_PORT = 8443;
export const WEBHOOK_PORT = 9443;

/** Where a manager looks for its webhook's certificate. */
export const SERVING_CERTS = '/tmp/k8s-webhook-server/serving-certs';

/** Where a manager serves metrics to any caller, unless it is told otherwise. */
export const PLAIN_METRICS_PORT = 8080;

/** Where a manager serves metrics to the proxy beside it. */
export const LOCAL_METRICS = `127.0.0.1:${PLAIN_METRICS_PORT}`;

export const managerByDefault = defaultContainer('manager');

/** A pod annotation: the API server is outside the mesh, so its calls must pass the sidecar by. */
export const webhookOutsideMesh: Labels = { 'traffic.sidecar.istio.io/excludeInboundPorts': `${WEBHOOK_PORT}` };

export function managerPod(runAsUser?: number): NonNullable<WorkloadProps['pod']> {
  return { securityContext: { runAsNonRoot: true, runAsUser, ...seccomp }, terminationGracePeriodSeconds: 10 };
}

/** The two probes of a manager, at kubebuilder's timings. */
export function managerProbes(port: number | string): Pick<Container, 'livenessProbe' | 'readinessProbe'> {
  return {
    livenessProbe: httpProbe('/healthz', port, { initialDelaySeconds: 15, periodSeconds: 20 }),
    readinessProbe: httpProbe('/readyz', port, { initialDelaySeconds: 5 }),
  };
}

/** The probes of `managerProbes`, with more time to answer. */
export function patientProbes(port: number | string): Pick<Container, 'livenessProbe' | 'readinessProbe'> {
  return {
    livenessProbe: httpProbe('/healthz', port, { initialDelaySeconds: 15, periodSeconds: 20, timeoutSeconds: 3 }),
    readinessProbe: httpProbe('/readyz', port, { initialDelaySeconds: 10, periodSeconds: 15, timeoutSeconds: 3 }),
  };
}

/** kube-rbac-proxy, which shows the manager's metrics to callers that RBAC allows. */
export function rbacProxy(image: Image, verbosity = 0): Container {
  return {
    name: 'kube-rbac-proxy',
    image,
    args: [
      `--secure-listen-address=0.0.0.0:${METRICS_PORT}`,
      `--upstream=http://${LOCAL_METRICS}/`,
      '--logtostderr=true',
      `--v=${verbosity}`,
    ],
    ports: { https: METRICS_PORT },
    securityContext: confined,
  };
}

/** A manager and its proxy, at kubebuilder's sizes. Its `args` are added to the two addresses. */
export function proxiedManager(
  manager: Omit<Container, 'name'>,
  proxy: Image,
): Pick<WorkloadProps, 'container' | 'sidecars' | 'metrics'> {
  const sized = (cpu: string): Container['resources'] => ({
    requests: { cpu },
    limits: { cpu: '500m', memory: '128Mi' },
  });
  const addresses = [`--health-probe-bind-address=:${HEALTH_PORT}`, `--metrics-bind-address=${LOCAL_METRICS}`];
  return {
    container: {
      name: 'manager',
      command: ['/manager'],
      resources: sized('10m'),
      securityContext: confined,
      ...managerProbes(HEALTH_PORT),
      ...manager,
      args: [...addresses, ...(manager.args ?? [])],
    },
    sidecars: [{ ...rbacProxy(proxy), resources: sized('5m') }],
    metrics: { port: PLAIN_METRICS_PORT },
  };
}

/** For `expose`: the Service of a manager's metrics. */
export function metricsService(prefix: string, targetPort: number | string = 'https'): Omit<ServiceProps, 'namespace'> {
  return {
    name: `${prefix}-controller-manager-metrics-service`,
    ports: [{ name: 'https', port: METRICS_PORT, targetPort }],
  };
}

/** For `grantClusterWide`: lets whatever guards the metrics ask who a caller is, and what it may do. */
export function proxyRole(prefix: string): Grant {
  const rules = [allow(['create'], tokenReviews, accessReviews)];
  return { name: `${prefix}-proxy-role`, binding: `${prefix}-proxy-rolebinding`, rules };
}

/** What a controller needs on its own kinds. */
export function reconciles(...resources: Resources[]): Permission {
  return [
    ...allow(manage, ...resources),
    ...allow(['get', ...change], sub('status', ...resources)),
    ...allow(['update'], sub('finalizers', ...resources)),
  ];
}

/** The rules for leader election. */
export const leaseElection: readonly Permission[] = [
  allow(manage, core('configmaps'), leases),
  allow(['create', 'patch'], events),
];

export interface ManagerAccountProps {
  /** The start of every object's name. */
  readonly prefix: string;
  readonly namespace: INamespace;
  readonly rules: readonly Permission[];
  /** @default PREFIX-manager-role */
  readonly role?: string;
}

/** A manager's account, with its own rules and those for leader election and metrics. */
export class ManagerAccount extends ServiceAccount {
  /** The role to bind to whatever scrapes the metrics. */
  readonly metricsReader: Role;

  constructor(scope: Construct, id: string, { prefix, namespace, rules, role }: ManagerAccountProps) {
    super(scope, id, { name: `${prefix}-controller-manager`, namespace });
    this.grant({
      name: `${prefix}-leader-election-role`,
      binding: `${prefix}-leader-election-rolebinding`,
      rules: leaseElection,
    });
    this.grantClusterWide({ name: role ?? `${prefix}-manager-role`, binding: `${prefix}-manager-rolebinding`, rules });
    this.grantClusterWide(proxyRole(prefix));
    this.metricsReader = new Role(this, 'metrics-reader', {
      name: `${prefix}-metrics-reader`,
      rules: [allowUrl('/metrics')],
    });
  }
}

/** A webhook on creation and update of a kind, at the path where controller-runtime serves it. */
export function webhookFor(action: 'mutate' | 'validate', crd: Crd, name: string): Webhook {
  const { name: version } = resolveVersion(crd, crd.versions[0]);
  const path = `/${action}-${crd.group.replaceAll('.', '-')}-${version}-${crd.kind.toLowerCase()}`;
  return { name, path, rules: [written(version, crd)] };
}
