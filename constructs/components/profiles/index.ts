import type { Construct } from 'constructs';
import type { Settings } from '../../../config';
import type { Labels, Manifest } from '../../../synth/model/source';
import { authorizationPolicyCrd, profileCrd } from '../../crds';
import { images } from '../../images';
import { Component } from '../../patterns/component';
import { ConfigMap, configYaml } from '../../patterns/config-map';
import { httpProbe, readOnly } from '../../patterns/container';
import { leaseElection, managerByDefault, managerProbes } from '../../patterns/kubebuilder';
import { dashboardSelector, profileLabel } from '../../patterns/labels';
import { AuthorizationPolicy, callers, userHeaderEnv } from '../../patterns/mesh';
import { meshedPodSecurity } from '../../patterns/namespace';
import { fromNamespace } from '../../patterns/network-policy';
import type { IServiceAccount } from '../../patterns/references';
import { ClusterRoles } from '../../patterns/role';
import { allow, allowNamed, core, manage, rbac, read, sub, withStatus } from '../../patterns/rules';
import { restricted } from '../../patterns/security';
import type { Service } from '../../patterns/service';
import { principalOf, ServiceAccount } from '../../patterns/service-account';
import { Workload } from '../../patterns/workload';
import type { Istio } from '../istio';
import type { KnativeServing } from '../knative-serving';
import type { KubeflowNamespace } from '../kubeflow-namespace';
import { type KubeflowRoles, LEVELS } from '../kubeflow-roles';
import { closedNetwork } from './closed-network';
import { NetworkCheck } from './network-check';
import { ProfilePolicies } from './policies';
import { ProvidedObjects } from './provided-objects';
import { UserProfile } from './user-profile';

export interface ProfilesProps {
  readonly namespace: KubeflowNamespace;
  readonly roles: KubeflowRoles;
  readonly istio: Istio;
  /** @default the profiles have no models to call */
  readonly knative?: KnativeServing;
  /** @default none */
  readonly profiles?: Settings['profiles'];
  /**
   * A controller copies what is `provided` to every profile, also to those that are made later.
   * @default false: the bundle holds a copy for each of `profiles`
   */
  readonly copiedAtRunTime?: boolean;
  /**
   * More than one person can log in, so the cluster must be seen to enforce NetworkPolicy.
   * @default false
   */
  readonly shared?: boolean;
  /** They may manage every profile's contributors. */
  readonly admins?: readonly string[];
}

/** The callers besides the gateway that the controller lets into users' namespaces. */
type Visitor = 'KFP_UI_PRINCIPAL' | 'NOTEBOOK_CONTROLLER_PRINCIPAL';

const ACCESS_PORT = 8081;
const HEALTH_PORT = 9876;
const slowly = { initialDelaySeconds: 15, periodSeconds: 30 };
const userFlags = ['-userid-header', '$(USERID_HEADER)', '-userid-prefix', '$(USERID_PREFIX)'];

/** Gives each Profile a namespace with its owner's rights, and lets owners add contributors. */
export class Profiles extends Component {
  /** What `provide` was given. */
  readonly provided: Manifest[] = [];
  /** What must be in force before anybody works in a profile. */
  readonly protection: readonly Construct[];
  readonly copiedAtRunTime: boolean;
  private readonly gateway: string;
  private readonly bundledIn: readonly string[];
  private readonly visitors = new Map<Visitor, string>();
  private readonly namespaceLabels: Record<string, string>;
  private readonly server: Workload;
  private readonly service: Service;

  constructor(scope: Construct, id: string, { namespace, roles, istio, profiles = [], ...props }: ProfilesProps) {
    super(scope, id, { name: 'profiles', crds: [profileCrd] });
    this.copiedAtRunTime = props.copiedAtRunTime ?? false;
    this.bundledIn = props.copiedAtRunTime ? [] : profiles.map(({ name }) => name);
    this.namespaceLabels = { ...profileLabel, ...meshedPodSecurity(this, 'baseline') };
    this.gateway = principalOf(istio.gateway.pods.account);

    const account = new ServiceAccount(this, 'account', { name: 'profiles-controller-service-account', namespace })
      .grant({
        name: 'profiles-leader-election-role',
        binding: 'profiles-leader-election-rolebinding',
        rules: leaseElection,
      })
      .grantClusterWide({
        name: 'profiles-controller-role',
        // Not upstream's name: a binding cannot change its role, and that one names cluster-admin.
        binding: 'profiles-controller-rolebinding',
        rules: [
          allow(manage, withStatus(profileCrd), sub('finalizers', profileCrd), authorizationPolicyCrd),
          allow(manage, core('namespaces', 'serviceaccounts', 'resourcequotas'), rbac('rolebindings')),
          allowNamed(['bind'], rbac('clusterroles'), ...LEVELS.map((level) => roles.role(level).name)),
        ],
      });
    new ProfilePolicies(this, 'policies');
    this.protection = props.shared ? [new NetworkCheck(this, 'network-check', { namespace }).job] : [];
    const hops = props.knative?.hops ?? [];
    this.provide(this, closedNetwork(this, { gateway: istio.gateway, hops, bundled: !props.copiedAtRunTime }));

    const config = new ConfigMap(this, 'config', {
      name: 'profiles-config',
      namespace,
      data: () => ({
        ...userHeaderEnv,
        ADMIN: props.admins?.join() ?? '',
        WORKLOAD_IDENTITY: '',
        ISTIO_INGRESS_GATEWAY_PRINCIPAL: this.gateway,
        ...Object.fromEntries(this.visitors),
      }),
    });
    const labels = new ConfigMap(this, 'labels', {
      name: 'profiles-namespace-labels-data',
      namespace,
      data: () => ({ 'namespace-labels.yaml': configYaml(this.namespaceLabels) }),
    });

    this.server = new Workload(this, 'server', {
      name: 'profiles-deployment',
      // A selector cannot change on a running workload, so upstream's newer one is only on the pods.
      selector: { 'kustomize.component': 'profiles' },
      podLabels: dashboardSelector('profile-controller', 'controller-manager', 'profile-controller'),
      podAnnotations: managerByDefault,
      mesh: true,
      account,
      metrics: { port: ACCESS_PORT },
      container: {
        name: 'access-management',
        image: images.profiles.accessManagement,
        command: ['/access-management', '-cluster-admin', '$(ADMIN)', ...userFlags],
        envFrom: [config.all],
        ports: { 'http-kfam': ACCESS_PORT },
        livenessProbe: httpProbe('/metrics', ACCESS_PORT, slowly),
        readinessProbe: httpProbe('/metrics', ACCESS_PORT, slowly),
      },
      sidecars: [
        {
          name: 'manager',
          image: images.profiles.controller,
          command: ['/manager', ...userFlags, '-workload-identity', '$(WORKLOAD_IDENTITY)'],
          envFrom: [config.all],
          args: ['--leader-elect', `--health-probe-bind-address=:${HEALTH_PORT}`, '--metrics-bind-address=0'],
          ports: { http: HEALTH_PORT },
          mounts: { '/etc/profile-controller': readOnly(labels.volume('namespace-labels')) },
          ...managerProbes(HEALTH_PORT),
          livenessProbe: httpProbe('/healthz', HEALTH_PORT, slowly),
          securityContext: restricted(),
        },
      ],
    });
    this.service = this.server.expose({ name: 'profiles-kfam', ports: [{ name: 'http-kfam', port: ACCESS_PORT }] });
    this.server.allowIngress({ name: this.service.name, from: [fromNamespace(namespace)], ports: [ACCESS_PORT] });

    // For an administrator to bind.
    const seeStatus = allow(['get'], sub('status', profileCrd));
    new ClusterRoles(this, 'profile-roles', {
      roles: {
        'profiles-profile-editor-role': [allow(manage, profileCrd), seeStatus],
        'profiles-profile-viewer-role': [allow(read, profileCrd), seeStatus],
      },
    });

    const after = [istio.podSecurity ?? [], this.protection].flat();
    for (const profile of profiles) {
      new UserProfile(this, `profile-${profile.name}`, { ...profile, roles, speakers: () => this.speakers, after });
      const { name, owner, contributors, models } = profile;
      props.knative?.admit({
        namespace: { name },
        members: [owner, ...contributors.flatMap(({ email }) => email ?? [])],
        models,
      });
    }
  }

  /** The workloads that may speak for a contributor. Later components add to them. */
  get speakers(): string[] {
    return [this.gateway, this.visitors.get('KFP_UI_PRINCIPAL') ?? []].flat();
  }

  /** Has the controller put these labels on every user's namespace. */
  labelNamespaces(labels: Labels): void {
    Object.assign(this.namespaceLabels, labels);
  }

  /** Gives profiles these policies, PodDefaults and ConfigMaps, which have no namespace. They belong to `scope`. */
  provide(scope: Construct, objects: readonly Manifest[]): void {
    new ProvidedObjects(scope, 'for-profiles', { objects, namespaces: this.bundledIn });
    this.provided.push(...objects);
  }

  /** Lets an account call into users' namespaces. */
  letVisit(visitor: Visitor, account: IServiceAccount): void {
    this.visitors.set(visitor, principalOf(account));
  }

  /** Lets an account call the service that manages contributors, and returns that. The policy belongs to `scope`. */
  letManageAccess(scope: Construct, account: IServiceAccount): Service {
    const { name, namespace } = this.service;
    new AuthorizationPolicy(scope, 'manage-access', {
      name,
      namespace,
      pods: this.server.labels,
      // Its other routes make a profile for any caller, and delete one with all its data in one request.
      rules: [
        { ...callers(account), to: [{ operation: { paths: ['/kfam/v1/bindings', '/kfam/v1/role/clusteradmin'] } }] },
      ],
    });
    return this.service;
  }
}
