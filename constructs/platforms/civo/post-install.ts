/** The page that the marketplace shows after the install. */
import type { Settings } from '../../../config';
import { listed } from '../../../input/words';
import type { Login } from '../../../synth/model/source';
import { hasOwnService, isForwarded, nodePortOf } from '../../components/istio/exposure';

function code(command: string): string {
  return ['```sh', command, '```'].join('\n');
}

/** Code has no escapes, so an address that would end it, or that substitution would change, is written as plain text. */
function literal(email: string): string {
  return /[`$\\]/.test(email) ? email.replace(/[^\p{L}\d.-]/gu, (char) => `&#${char.codePointAt(0)};`) : `\`${email}\``;
}

function address({ ingress }: Settings): string[] {
  const { type, hostname, tls, className } = ingress;
  const [scheme, port, usualLocalPort] = tls === 'none' ? ['http', 80, 8080] : ['https', 443, 8443];
  const publicPort = ingress.port === port ? undefined : ingress.port;
  const origin = `${scheme}://${hostname}${publicPort ? `:${publicPort}` : ''}`;
  const warning = tls === 'selfSigned' ? ' The certificate is self-signed, so the browser asks you to accept it.' : '';
  if (ingress.gateway) return [`Point \`${hostname}\` at your Gateway, and open \`${origin}\`.`];
  if (!className && hostname && isForwarded(ingress)) {
    const service = hasOwnService(ingress) ? 'kubeflow-gateway' : 'istio-ingressgateway';
    return [`Lead your load balancer to the Service \`${service}\` in istio-system, and open \`${origin}\`.${warning}`];
  }
  if (!className && type === 'ClusterIP') {
    const localPort = publicPort ?? usualLocalPort;
    return [
      'Forward a port to the gateway:',
      code(`kubectl -n istio-system port-forward service/istio-ingressgateway ${localPort}:${port}`),
      `Open \`${scheme}://localhost:${localPort}\`${hostname ? `, or \`${origin}\` once you route that name there` : ''}.${warning}`,
    ];
  }
  const onNodes = !className && type === 'NodePort';
  const [sought, target] = onNodes ? ["the gateway's node port", 'a node'] : ['the address of the load balancer', 'it'];
  const external = `its external address${publicPort ? ` and \`:${publicPort}\`` : ''}`;
  const open = hostname
    ? `Point \`${hostname}\` at ${target}, and open \`${origin}${onNodes && !nodePortOf(ingress) ? ':PORT' : ''}\`.`
    : `Open \`${scheme}://\` followed by ${onNodes ? "a node's address and that port" : external}.`;
  const kind = className ? 'ingress' : 'service';
  return [`Find ${sought}:`, code(`kubectl -n istio-system get ${kind} kubeflow-gateway`), open + warning];
}

function login([first, ...others]: readonly Login[]): string[] {
  if (!first) return ["Log in with your organisation's account."];
  const { user, secret, key } = first;
  return [
    `Log in as ${literal(user)}, with the password shown on this page. This command prints it too:`,
    code(
      `kubectl -n ${secret.namespace} get secret ${secret.name} -o 'go-template={{index .data "${key}" | base64decode}}'`,
    ),
    ...(others.length > 0 ? ["The other users' passwords are in the same Secret."] : []),
  ];
}

function firstStep({ components, profiles }: Settings, [first]: readonly Login[]): string[] {
  if (!components.dashboard) return [];
  const own = profiles.find(({ owner }) => owner === first?.user);
  const steps: [boolean, string][] = [
    [
      components.notebooks,
      'Open **Notebooks**, choose **New Notebook**, give it a name and launch it. When it is ready, **Connect** opens it.',
    ],
    [components.pipelines, 'Open **Pipelines**, upload a pipeline and create a run of it.'],
    [components.kserve, 'Open the page of the endpoints, and create one for a model of yours.'],
    [true, 'The menu on the left leads to what is installed.'],
  ];
  const step = steps.find(([isThere]) => isThere)?.[1];
  return [
    '## Your first step',
    `Choose ${own ? `the namespace \`${own.name}\`` : 'your namespace'} at the top of the dashboard. ${step}`,
  ];
}

function size({ components, database, objectStore, storage: { sizes } }: Settings): string[] {
  const volumes = [
    ...(components.pipelines && !database ? [`${sizes.mysql} for the database of Pipelines`] : []),
    ...(components.pipelines && !objectStore ? [`${sizes.objectStore} for artifacts`] : []),
    ...(components.katib && !database?.katib ? [`${sizes.katib} for the database of Katib`] : []),
  ];
  return [
    '## Size',
    'With its default components, Kubeflow requests under 4 CPUs and 6 GB of memory. That fills one Large node, so take two: the second is for your work.' +
      (volumes.length > 0 ? ` Its volumes include ${listed(volumes, 'and')}.` : ''),
  ];
}

export function postInstall(settings: Settings, logins: readonly Login[]): string {
  const paragraphs = [
    ...(settings.components['oauth2-proxy']
      ? ['## Open Kubeflow', ...address(settings), ...login(logins), ...firstStep(settings, logins)]
      : ['## Use Kubeflow', 'This installation has no login and no public address. Use its components with kubectl.']),
    ...size(settings),
    '## Removal',
    "Uninstalling keeps the volumes, and each user's namespace with all that is in it. `uninstall.sh --purge` removes those too.",
  ];
  return `${paragraphs.join('\n\n')}\n`;
}
