import { ApiObject } from 'cdk8s';
import type { Construct } from 'constructs';
import {
  COMPONENT_FACTS,
  type ComponentName,
  isShared,
  type NeedsOf,
  profileDomainOf,
  redirects,
  type Settings,
} from '../config';
import { Applications } from './components/applications';
import { BACKUP, Backup } from './components/backup';
import { Exposure } from './components/istio/exposure';
import type { ProfileHosts } from './components/istio/gateway-certificate';
import { Members } from './components/members';
import { Mlflow } from './components/mlflow';
import { Monitoring } from './components/monitoring';
import { PullSecrets } from './components/pull-secrets';
import { Queues } from './components/queues';
import type { WebComponentProps } from './components/web-component';
import { Installation, type KubeflowProps } from './installation';
import { Component } from './patterns/component';
import { declare } from './patterns/declare';
import { publish, type PublishOptions } from './patterns/publish';
import { kubeSystem } from './patterns/references';
import type { Service } from './patterns/service';
import type { Workload } from './patterns/workload';
import { platforms } from './platforms';
import { clusterRequirements } from './platforms/requirements';
import { applySize } from './size';
import { configureWorkloads } from './workloads';
import * as components from './components';

/** The field of `Kubeflow` that holds a component: `podDefaults` for `pod-defaults`. */
type FieldOf<Name extends string> = Name extends `${infer Start}-${infer Rest}`
  ? `${Start}${Capitalize<FieldOf<Rest>>}`
  : Name;

/** A `Kubeflow` that has these components. */
type Having<Name extends ComponentName> = Kubeflow & Required<Pick<Kubeflow, FieldOf<Name> & keyof Kubeflow>>;

function base(
  kubeflow: Having<'kubeflow-namespace' | 'kubeflow-roles'>,
): Pick<WebComponentProps, 'namespace' | 'roles'> {
  return { namespace: kubeflow.kubeflowNamespace, roles: kubeflow.kubeflowRoles };
}

function web(kubeflow: Having<'kubeflow-namespace' | 'kubeflow-roles' | 'istio' | 'profiles'>): WebComponentProps {
  return { ...base(kubeflow), istio: kubeflow.istio, profiles: kubeflow.profiles, dashboard: kubeflow.dashboard };
}

function profileHostsOf(settings: Settings): ProfileHosts | undefined {
  const domain = profileDomainOf(settings);
  return domain ? { domain, names: settings.profiles.map(({ name }) => name) } : undefined;
}

/** All of Kubeflow. Each component has a field, which is undefined if the settings switch it off. */
export class Kubeflow extends Installation {
  // They are built in this order, so each stands after those that it uses.
  readonly certManager?: components.CertManager = this.add('cert-manager', components.CertManager, ({ settings }) => ({
    existing: settings.existing.certManager,
  }));
  readonly kubeflowNamespace?: components.KubeflowNamespace = this.add(
    'kubeflow-namespace',
    components.KubeflowNamespace,
    () => ({}),
  );
  readonly kubeflowRoles?: components.KubeflowRoles = this.add('kubeflow-roles', components.KubeflowRoles, () => ({}));
  readonly istio?: components.Istio = this.add('istio', components.Istio, ({ settings, ...k }) => ({
    namespace: k.kubeflowNamespace,
    roles: k.kubeflowRoles,
    certManager: k.certManager,
    hostname: settings.ingress.hostname,
    port: settings.ingress.port,
    tls: settings.ingress.tls,
    className: settings.ingress.className,
    profileHosts: profileHostsOf(settings),
    cni: typeof settings.istio.cni === 'object' ? settings.istio.cni : platforms[settings.platform].cni,
  }));
  readonly dex?: components.Dex = this.add('dex', components.Dex, ({ istio, settings }) => ({
    istio,
    ...settings.auth,
    connectors: settings.auth.connectors?.map((connector) => ({ ...connector, redirects: redirects(connector) })),
  }));
  readonly oauth2Proxy?: components.OAuth2Proxy = this.add(
    'oauth2-proxy',
    components.OAuth2Proxy,
    ({ istio, dex, settings }) => ({ istio, dex, ...settings.auth }),
  );
  readonly knativeServing?: components.KnativeServing = this.add(
    'knative-serving',
    components.KnativeServing,
    ({ istio }) => ({ istio }),
  );
  readonly knativeEventing?: components.KnativeEventing = this.add(
    'knative-eventing',
    components.KnativeEventing,
    ({ istio }) => ({ istio }),
  );
  readonly profiles?: components.Profiles = this.add('profiles', components.Profiles, (k) => ({
    ...base(k),
    istio: k.istio,
    knative: k.knativeServing,
    profiles: k.settings.profiles,
    shared: isShared(k.settings),
    admins: k.settings.auth.admins,
    copiedAtRunTime: k.settings.components.pipelines,
  }));
  readonly dashboard?: components.Dashboard = this.add('dashboard', components.Dashboard, web);
  readonly podDefaults?: components.PodDefaults = this.add('pod-defaults', components.PodDefaults, (k) => ({
    ...base(k),
    profiles: k.profiles,
  }));
  readonly spark?: components.Spark = this.add('spark', components.Spark, (k) => ({
    ...base(k),
    listedProfiles: k.profiles && k.settings.profiles,
  }));
  readonly trainer?: components.Trainer = this.add('trainer', components.Trainer, (k) => ({
    ...base(k),
    dashboard: k.dashboard,
  }));
  readonly trainingOperator?: components.TrainingOperator = this.add(
    'training-operator',
    components.TrainingOperator,
    base,
  );
  readonly notebooks?: components.Notebooks = this.add('notebooks', components.Notebooks, (k) => ({
    ...web(k),
    ...k.settings.notebooks,
  }));
  readonly volumes?: components.Volumes = this.add('volumes', components.Volumes, web);
  readonly tensorboards?: components.Tensorboards = this.add('tensorboards', components.Tensorboards, web);
  readonly modelRegistry?: components.ModelRegistry = this.add('model-registry', components.ModelRegistry, (k) => ({
    ...web(k),
    writers: k.settings.modelRegistry.writers ?? (isShared(k.settings) ? [] : undefined),
  }));
  readonly pipelines?: components.Pipelines = this.add('pipelines', components.Pipelines, (k) => ({
    ...web(k),
    shared: isShared(k.settings),
    database: k.settings.database,
    objectStore: k.settings.objectStore,
    sizes: k.settings.storage.sizes,
    keepArtifacts: k.settings.storage.keepArtifacts,
    sharedFolder: k.settings.storage.sharedFolder,
    listedProfiles: k.settings.profiles,
    podDefaults: k.podDefaults,
    notebooks: k.notebooks,
  }));
  readonly katib?: components.Katib = this.add('katib', components.Katib, (k) => ({
    ...web(k),
    shared: isShared(k.settings),
    database: k.settings.database?.katib ? k.settings.database : undefined,
    size: k.settings.storage.sizes.katib,
    restorer: k.settings.backup && BACKUP,
    trainer: k.trainer,
    trainingOperator: k.trainingOperator,
  }));
  readonly kserve?: components.KServe = this.add('kserve', components.KServe, (k) => ({
    ...web(k),
    knative: k.knativeServing,
  }));

  constructor(scope: Construct, id: string, props?: KubeflowProps) {
    super(scope, id, props);
    const { settings, istio, oauth2Proxy } = this;
    const { platform, ingress } = settings;

    for (const requirement of clusterRequirements(settings, isShared(settings))) declare(this, { requirement });
    if (istio && oauth2Proxy) {
      new Exposure(istio, 'exposure', {
        platform,
        presets: platforms[platform],
        ingress,
        gateway: istio.gateway,
        after: [...oauth2Proxy.protection, ...(this.profiles?.protection ?? [])],
      });
    }
    const tracking = settings.profiles.filter(({ mlflow }) => mlflow).map(({ name }) => name);
    const mlflow =
      istio && tracking.length > 0
        ? new Mlflow(this, 'mlflow', {
            gateway: istio.gateway,
            dashboard: this.dashboard,
            profiles: tracking,
            size: settings.storage.sizes.mlflow,
            backedUp: Boolean(settings.backup),
          })
        : undefined;
    if (settings.backup && this.hasNeedsOf('profiles')) {
      new Backup(this, 'backup', {
        ...settings.backup,
        instance: settings.name,
        namespace: this.kubeflowNamespace,
        istio: this.istio,
        databases: {
          pipelines: this.pipelines?.database,
          katib: this.katib?.database,
          'model-registry': this.modelRegistry?.database,
        },
        store: this.pipelines?.store,
        mlflow,
      });
    }
    // Both need just what the named components need.
    if (this.hasNeedsOf('dashboard')) {
      const { admins, selfService } = settings.auth;
      if (admins?.length || selfService || settings.profiles.some((it) => it.contributors.some(({ group }) => group))) {
        new Members(this, 'members', {
          ...base(this),
          gateway: this.istio.gateway,
          loginNamespace: this.oauth2Proxy.namespace,
          profiles: this.profiles,
          knative: this.knativeServing,
          listed: settings.profiles,
          admins,
          selfService,
        });
      }
    }
    if (this.hasNeedsOf('pod-defaults') && settings.profiles.some(({ queues, scheduling }) => queues ?? scheduling)) {
      const { name: instance, queues = {}, profiles } = settings;
      new Queues(this, 'queues', { ...base(this), instance, queues, profiles });
    }
    const { pullSecrets } = settings.images;
    if (pullSecrets.length > 0) new PullSecrets(this, 'pull-secrets', { instance: settings.name, names: pullSecrets });
    const namespace = this.kubeflowNamespace ?? kubeSystem;
    if (settings.monitoring)
      new Monitoring(this, 'monitoring', { ...settings.monitoring, instance: settings.name, namespace });
    if (settings.gitops?.tool === 'argocd') {
      // Argo CD can neither change a Job nor run a failed one again, but it makes a hook anew for each sync.
      const checks = this.profiles?.protection.filter((it) => ApiObject.isApiObject(it)) ?? [];
      for (const check of checks) check.metadata.addAnnotation('argocd.argoproj.io/hook', 'Sync');
    }
    if (settings.applications) {
      new Applications(this, 'applications', {
        instance: settings.name,
        namespace,
        components: this.node.children.filter((child) => child instanceof Component),
      });
    }
    applySize(this, settings.size);
    configureWorkloads(this, settings);
    platforms[platform].extend?.(this);
  }

  /**
   * Puts a server behind login: a Service, a route, an AuthorizationPolicy, a NetworkPolicy and a link in the dashboard.
   * The server may trust the user's name in the header `kubeflow-userid`, because only the gateway can reach it.
   */
  publish(server: Workload, options: PublishOptions): Service {
    if (!this.istio || !this.oauth2Proxy) {
      throw new Error(
        `${server.node.path}: there is no login to publish it behind. Switch on components.oauth2-proxy.`,
      );
    }
    return publish(server, { ...options, gateway: this.istio.gateway, dashboard: this.dashboard });
  }

  /** Builds a component if it is switched on. Its props can count on just those that `COMPONENT_FACTS` says it needs. */
  private add<Name extends ComponentName, Props, Made>(
    name: Name,
    Type: new (scope: Construct, id: string, props: Props) => Made,
    propsFrom: (kubeflow: Having<NeedsOf<Name>>) => NoInfer<Props>,
  ): Made | undefined {
    if (!this.settings.components[name]) return undefined;
    if (this.hasNeedsOf(name)) return new Type(this, name, propsFrom(this));
    throw new Error(`${name} needs ${COMPONENT_FACTS[name].needs.join(', ')}, and one of them is not there.`);
  }

  private hasNeedsOf<Name extends ComponentName>(name: Name): this is Having<NeedsOf<Name>> {
    return COMPONENT_FACTS[name].needs.every((needed) => this.node.tryFindChild(needed));
  }
}
