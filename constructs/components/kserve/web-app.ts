import { Construct } from 'constructs';
import { inferenceGraphCrd, inferenceServiceCrd, trainedModelCrd } from '../../crds';
import { images } from '../../images';
import { ConfigMap } from '../../patterns/config-map';
import { httpProbe } from '../../patterns/container';
import { legacySelector } from '../../patterns/labels';
import { userHeaderEnv } from '../../patterns/mesh';
import { fromNamespace } from '../../patterns/network-policy';
import { publish } from '../../patterns/publish';
import { accessReviews, allow, core, events, read, readWrite, withStatus } from '../../patterns/rules';
import { confined, seccomp } from '../../patterns/security';
import { ServiceAccount } from '../../patterns/service-account';
import { cookieEnv, gunicorn, longHeadersEnv, WEB_APP_PORT, type WebAppProps } from '../../patterns/web-app';
import { Workload } from '../../patterns/workload';

const PATH = '/kserve-endpoints';

/** Lists, shows and makes users' models. */
export class ModelsWebApp extends Construct {
  constructor(
    scope: Construct,
    id: string,
    { namespace, gateway, dashboard, rules }: Omit<WebAppProps, 'name' | 'image'>,
  ) {
    super(scope, id);
    const name = 'kserve-models-web-application';

    const account = new ServiceAccount(this, 'account', { name, namespace }).grantClusterWide({
      name: `${name}-cluster-role`,
      binding: `${name}-binding`,
      rules: [
        allow(readWrite, withStatus(inferenceServiceCrd, inferenceGraphCrd)),
        allow(read, withStatus(trainedModelCrd)),
        allow(['get', 'list'], core('namespaces', 'pods', 'pods/log')),
        allow(read, events),
        allow(['create'], accessReviews),
        ...rules,
      ],
    });
    const config = new ConfigMap(this, 'config', {
      name: `${name}-config`,
      namespace,
      data: {
        APP_PREFIX: PATH,
        ...userHeaderEnv,
        GRAFANA_PREFIX: '/grafana',
        GRAFANA_CPU_MEMORY_DB: 'db/knative-serving-revision-cpu-and-memory-usage',
        GRAFANA_HTTP_REQUESTS_DB: 'db/knative-serving-revision-http-requests',
      },
    });

    const component = 'app.kubernetes.io/component';
    const server = new Workload(this, 'server', {
      name,
      selector: { ...legacySelector(name), app: 'kserve', 'app.kubernetes.io/name': 'kserve', [component]: name },
      podAnnotations: { 'sidecar.istio.io/inject': 'true' },
      account,
      pod: { securityContext: { runAsNonRoot: true, ...seccomp } },
      container: {
        image: images.kserve.webApp,
        imagePullPolicy: 'Always',
        command: gunicorn('--worker-class=gevent'),
        env: { ...longHeadersEnv.gunicorn, ...cookieEnv(gateway) },
        envFrom: [config.all],
        ports: { http: WEB_APP_PORT },
        livenessProbe: httpProbe('/healthz/liveness', 'http', { timeoutSeconds: 1 }),
        readinessProbe: httpProbe('/healthz/readiness', 'http', { timeoutSeconds: 1 }),
        securityContext: { ...confined, runAsUser: 1000 },
      },
    });
    publish(server, {
      gateway,
      dashboard,
      link: { position: 5, text: 'KServe Endpoints', icon: 'kubeflow:models' },
      prefix: `${PATH}/`,
      port: WEB_APP_PORT,
      objects: { networkPolicy: { selectBy: [component], from: [fromNamespace(gateway.pods.namespace)] } },
    });
  }
}
