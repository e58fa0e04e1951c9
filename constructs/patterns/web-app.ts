import { Construct } from 'constructs';
import type { Container } from './container';
import { legacySelector } from './labels';
import { type IGateway, userHeaderEnv } from './mesh';
import { fromNamespace, fromSameNamespace, type IngressRule } from './network-policy';
import { publish, type PublishProps } from './publish';
import type { INamespace } from './references';
import type { Permission } from './rules';
import { nonRoot, seccomp } from './security';
import { ServiceAccount } from './service-account';
import { Workload } from './workload';

export const WEB_APP_PORT = 5000;

/** Over plain HTTP a browser drops a secure cookie, and every write then fails the CSRF check. */
export function cookieEnv(gateway: IGateway): Record<string, string> {
  return { APP_SECURE_COOKIES: `${gateway.scheme === 'https'}` };
}

/** The header that lists a user's groups may be longer than Gunicorn takes for one, and than Node.js takes for all. */
export const longHeadersEnv = {
  gunicorn: { GUNICORN_CMD_ARGS: '--limit-request-field_size 32000' },
  node: { NODE_OPTIONS: '--max-http-header-size=65536' },
};

/** The images start three processes, and each holds a copy of the program. `WEB_CONCURRENCY` gives this more than one. */
export function gunicorn(...concurrency: string[]): string[] {
  return ['gunicorn', ...concurrency, `--bind=0.0.0.0:${WEB_APP_PORT}`, '--access-logfile=-', 'entrypoint:app'];
}

export interface WebAppProps
  extends Pick<Container, 'image' | 'env' | 'mounts'>, Pick<PublishProps, 'gateway' | 'dashboard' | 'link'> {
  /** As in `jupyter`: the path at the gateway, and the start of every object's name. */
  readonly name: string;
  readonly namespace: INamespace;
  readonly rules: readonly Permission[];
  /** @default from the gateway's namespace and its own */
  readonly networkPolicy?: IngressRule;
}

/** The web application of notebooks, volumes or TensorBoards, which are built on one Python framework. */
export class WebApp extends Construct {
  constructor(scope: Construct, id: string, { name, namespace, gateway, image, rules, ...props }: WebAppProps) {
    super(scope, id);
    const app = `${name}-web-app`;

    const account = new ServiceAccount(this, 'account', { name: `${app}-service-account`, namespace });
    account.grantClusterWide({ name: `${app}-cluster-role`, binding: `${app}-cluster-role-binding`, rules });

    const server = new Workload(this, 'server', {
      name: `${app}-deployment`,
      account,
      selector: legacySelector(app),
      pod: { securityContext: seccomp },
      metrics: { port: WEB_APP_PORT },
      container: {
        name: app,
        image,
        command: gunicorn('--threads=8'),
        env: {
          APP_PREFIX: `/${name}`,
          ...userHeaderEnv,
          ...cookieEnv(gateway),
          METRICS: '1',
          ...props.env,
          ...longHeadersEnv.gunicorn,
        },
        ports: [WEB_APP_PORT],
        mounts: props.mounts,
        securityContext: nonRoot(1000),
      },
    });
    this.node.defaultChild = server;

    const { networkPolicy = { from: [fromNamespace(gateway.pods.namespace), fromSameNamespace] } } = props;
    publish(server, {
      gateway,
      dashboard: props.dashboard,
      link: props.link,
      prefix: `/${name}/`,
      port: WEB_APP_PORT,
      forwardPrefix: true,
      objects: {
        service: { name: `${app}-service`, labels: { run: app } },
        route: { name: `${app}-${app}` },
        destinationRule: { name: app },
        authorizationPolicy: { name: app, selectBy: ['app'] },
        networkPolicy: { name: app, selectBy: ['app'], ...networkPolicy },
      },
    });
  }
}
