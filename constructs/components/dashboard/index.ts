import { isDeepStrictEqual } from 'node:util';
import type { Construct } from 'constructs';
import { images } from '../../images';
import { Component } from '../../patterns/component';
import { ConfigMap, configJson } from '../../patterns/config-map';
import { httpProbe, podNamespace } from '../../patterns/container';
import { embedded } from '../../patterns/embedded';
import { dashboardSelector, defaultContainer } from '../../patterns/labels';
import type { DescribedLink, IDashboard, Link, Links, MenuEntry, Placed } from '../../patterns/links';
import { USER_HEADER, userHeaderEnv } from '../../patterns/mesh';
import { fromNamespace, fromSameNamespace } from '../../patterns/network-policy';
import { ProxyScripts } from '../../patterns/proxy-scripts';
import { publish } from '../../patterns/publish';
import { allow, apiGroup, core, events, read } from '../../patterns/rules';
import { restricted } from '../../patterns/security';
import { ServiceAccount } from '../../patterns/service-account';
import { longHeadersEnv } from '../../patterns/web-app';
import { Workload } from '../../patterns/workload';
import type { Istio } from '../istio';
import type { KubeflowNamespace } from '../kubeflow-namespace';
import type { Profiles } from '../profiles';

export interface DashboardProps {
  readonly namespace: KubeflowNamespace;
  readonly istio: Istio;
  readonly profiles: Profiles;
}

/** The key `links` of the dashboard's ConfigMap. */
interface LinksConfig {
  readonly menuLinks: readonly (Omit<MenuEntry, 'position' | 'items'> & {
    readonly type: 'item' | 'section';
    readonly items?: readonly (Link & { readonly type: 'item' })[];
  })[];
  readonly externalLinks: readonly Link[];
  readonly quickLinks: readonly DescribedLink[];
  readonly documentationItems: readonly DescribedLink[];
}

function inOrder<Entry extends Placed & { text: string }>(entries: readonly Entry[]): Omit<Entry, 'position'>[] {
  const rank = ({ position = Number.MAX_SAFE_INTEGER }: Placed): number => position;
  return entries
    .toSorted((a, b) => rank(a) - rank(b) || (a.text < b.text ? -1 : 1))
    .map(({ position, ...entry }) => entry);
}

function linksConfig(links: readonly Links[]): LinksConfig {
  return {
    menuLinks: inOrder(links.flatMap(({ menu }) => menu ?? [])).map(({ items, ...entry }) => ({
      type: items ? 'section' : 'item',
      ...entry,
      items: items?.map((item) => ({ type: 'item', ...item })),
    })),
    externalLinks: [],
    quickLinks: inOrder(links.flatMap(({ quick }) => quick ?? [])),
    documentationItems: inOrder(links.flatMap(({ documentation }) => documentation ?? [])),
  };
}

const PORT = 8082;

/** The page that users land on, which frames every other web application. */
export class Dashboard extends Component implements IDashboard {
  private readonly links: Links[] = [
    {
      documentation: {
        position: 0,
        text: 'Kubeflow Website',
        desc: 'The Kubeflow website',
        link: 'https://www.kubeflow.org/',
      },
    },
  ];

  constructor(scope: Construct, id: string, { namespace, istio: { gateway }, profiles }: DashboardProps) {
    super(scope, id, { name: 'dashboard' });
    const name = 'dashboard';

    const account = new ServiceAccount(this, 'account', { name, namespace })
      .grant({
        name,
        rules: [
          allow(read, core('pods', 'pods/log'), apiGroup('app.k8s.io')('applications')),
          allow(['get'], core('configmaps')),
        ],
      })
      .grantClusterWide({ name, rules: [allow(read, events, core('namespaces', 'nodes'))] });
    const accessManagement = profiles.letManageAccess(this, account);

    const config = new ConfigMap(this, 'config', {
      name: `${name}-config`,
      namespace,
      data: () => ({
        links: configJson(linksConfig(this.links)),
        settings: configJson({ DASHBOARD_FORCE_IFRAME: true }),
      }),
    });

    const health = httpProbe('/healthz', PORT, { initialDelaySeconds: 15, periodSeconds: 30 });
    const server = new Workload(this, 'server', {
      name,
      selector: dashboardSelector('kubeflow-dashboard', name, 'centraldashboard'),
      podAnnotations: defaultContainer(name),
      mesh: true,
      account,
      metrics: { port: PORT, path: '/prometheus/metrics' },
      container: {
        image: images.dashboard,
        env: {
          ...userHeaderEnv,
          LOGOUT_URL: '/oauth2/sign_out',
          PROFILES_KFAM_SERVICE_HOST: `${accessManagement.name}.${namespace.name}`,
          REGISTRATION_FLOW: 'false',
          DASHBOARD_CONFIGMAP: config.name,
          POD_NAMESPACE: podNamespace,
          COLLECT_METRICS: 'true',
          ...longHeadersEnv.node,
        },
        ports: { http: PORT },
        livenessProbe: health,
        readinessProbe: health,
        securityContext: restricted(1000),
      },
    });

    const { host, port } = accessManagement;
    const constants = { USER_HEADER, ACCESS_HOST: host, ACCESS_CLUSTER: `outbound|${port}||${host}` };
    new ProxyScripts(this, 'members', {
      name: `${name}-members`,
      namespace,
      pods: server.labels,
      scripts: [{ name: 'members', source: embedded(__dirname, 'members.lua'), constants, place: 'inbound' }],
    });
    publish(server, {
      gateway,
      prefix: '/',
      port: PORT,
      objects: {
        service: { portName: false },
        networkPolicy: { from: [fromNamespace(gateway.pods.namespace), fromSameNamespace] },
      },
    });
  }

  /** Adds to the menu, the quick links or the documentation. */
  addLinks(links: Links): void {
    if (!this.links.some((known) => isDeepStrictEqual(known, links))) this.links.push(links);
  }
}
