import { Construct } from 'constructs';
import { AuthorizationPolicySpecAction as Action } from '../../../imports/security.istio.io';
import { images } from '../../images';
import { httpProbe } from '../../patterns/container';
import { USER_HEADER } from '../../patterns/mesh';
import { fromNamespace, fromSameNamespace } from '../../patterns/network-policy';
import { publish } from '../../patterns/publish';
import { accessReviews, allow, core, rbac, read } from '../../patterns/rules';
import { confined, seccomp } from '../../patterns/security';
import { ServiceAccount } from '../../patterns/service-account';
import { Workload } from '../../patterns/workload';
import type { WebComponentProps } from '../web-component';
import { SharedRegistry } from './shared-registry';
import { READING } from './writers';

const PORT = 8080;

/** The UI's rules, by the name of the role that holds each. */
const uiRoles = {
  'model-registry-create-sars': allow(['create'], accessReviews),
  'model-registry-retrieve-clusterrolebindings': allow(read, rbac('clusterrolebindings')),
  'model-registry-ui-services-reader': allow(read, core('services')),
};

export interface RegistryUiProps extends WebComponentProps {
  /** @default everybody may write */
  readonly writers?: readonly string[];
}

/** The web application, in which users browse the registry. */
export class RegistryUi extends Construct {
  readonly account: ServiceAccount;

  constructor(scope: Construct, id: string, { namespace, istio: { gateway }, dashboard, writers }: RegistryUiProps) {
    super(scope, id);
    const name = 'model-registry-ui';
    const account = new ServiceAccount(this, 'account', { name, namespace });
    this.account = account;
    for (const [role, rule] of Object.entries(uiRoles)) {
      account.grantClusterWide({ name: role, binding: `${role}-binding`, rules: [rule] });
    }

    const timing = { periodSeconds: 30, timeoutSeconds: 15 };
    const server = new Workload(this, 'server', {
      name,
      account,
      pod: { securityContext: { runAsNonRoot: true, ...seccomp } },
      container: {
        image: images.modelRegistry.ui,
        imagePullPolicy: 'Always',
        args: ['--deployment-mode=kubeflow', `--port=${PORT}`],
        ports: [PORT],
        resources: { requests: { cpu: '500m' }, limits: { memory: '2Gi' } },
        livenessProbe: httpProbe('/healthcheck', PORT, { initialDelaySeconds: 30, ...timing }),
        readinessProbe: httpProbe('/healthcheck', PORT, { initialDelaySeconds: 15, ...timing }),
        securityContext: confined,
      },
    });

    new SharedRegistry(this, 'shared', { ui: server });
    if (writers) {
      const when = [{ key: `request.headers[${USER_HEADER}]`, notValues: [...writers] }];
      server.authorize({
        name: `${name}-readers`,
        action: Action.DENY,
        rules: [
          {
            to: [{ operation: { ports: [`${PORT}`], notMethods: READING } }],
            when: writers.length > 0 ? when : undefined,
          },
        ],
      });
    }
    publish(server, {
      gateway,
      dashboard,
      link: { position: 7, text: 'Model Registry', icon: 'assignment' },
      prefix: '/model-registry/',
      port: PORT,
      forwardPrefix: true,
      objects: {
        service: { name: `${name}-service`, labels: { run: name } },
        route: { name },
        destinationRule: { name },
        networkPolicy: { from: [fromNamespace(gateway.pods.namespace), fromSameNamespace] },
      },
    });
  }
}
