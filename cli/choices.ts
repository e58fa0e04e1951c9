/** What `synth` says of a bundle: the choices that are easy to miss, because most of them are defaults. */
import { COMPONENTS, type Settings } from '../config';
import { amountOf } from '../input/quantity';
import { counted, firstOf, listed } from '../input/words';
import { Catalog } from '../synth/kubernetes/catalog';
import { requestsOf } from '../synth/kubernetes/requests';
import { valueAt } from '../synth/model/json';
import type { Source } from '../synth/model/source';

function reach({ platform, ingress: { type, className, gateway, internal, annotations } }: Settings): string {
  if (gateway) return `through your Gateway ${gateway.namespace}/${gateway.name}, open to whoever reaches that`;
  if (type === 'NodePort' && !className) return 'on a port of every node, open to whoever reaches a node';
  if (type === 'ClusterIP' && !className) return 'not public: only inside the cluster, or by kubectl port-forward';
  const front = className ? `an Ingress of the class ${className}` : 'a load balancer';
  if (internal) return `through ${front} in your private network`;
  // An annotation, or a controller that we do not know, may keep it private.
  const isKnown = !className && Object.keys(annotations).length === 0 && ['aks', 'civo', 'gke'].includes(platform);
  return `through ${front} that ${internal === false || isKnown ? 'is' : 'may be'} open to the internet`;
}

function encryption({ tls }: Settings['ingress']): string {
  if (typeof tls === 'object') {
    return 'secret' in tls ? `the certificate in the Secret ${tls.secret}` : `a certificate from ${tls.clusterIssuer}`;
  }
  return { selfSigned: 'a self-signed certificate', none: 'none, so plain HTTP', external: 'ended in front' }[tls];
}

function address(settings: Settings, { summary }: Source): string {
  const { scheme, hostname, port } = summary.address ?? {};
  return `${hostname ? `${scheme}://${hostname}${port ? `:${port}` : ''}, ` : ''}${reach(settings)}`;
}

function people({ components, auth: { users, oidc, connectors = [], serviceAccountTokens } }: Settings): string {
  if (!components['oauth2-proxy']) return 'none is asked for';
  const emails = users.map(({ email }) => email);
  const groups = oidc?.allowedGroups;
  return [
    ...(emails.length > 0 ? [`${firstOf(emails, 3)}, by password`] : []),
    ...(oidc ? [`${groups ? `the members of ${listed(groups, 'or')}` : 'everybody'} at ${oidc.issuer}`] : []),
    ...connectors.map(({ id, everyone }) => (everyone ? `everybody at ${id}` : `whoever the connector ${id} admits`)),
    ...(serviceAccountTokens ? ['ServiceAccounts, by token'] : []),
  ].join('; ');
}

function requests({ objects }: Source): string {
  const catalog = new Catalog(objects);
  const { pods, millicores, mebibytes } = requestsOf(catalog);
  const claims = catalog.ofKind('/PersistentVolumeClaim');
  const bytes = claims.reduce(
    (sum, { manifest }) => sum + amountOf(valueAt(manifest, 'spec', 'resources', 'requests', 'storage')),
    0,
  );
  const volumes = `${Number((bytes / 2 ** 30).toFixed(1))} GiB in ${counted(claims.length, 'volume')}`;
  return (
    `${(mebibytes / 1024).toFixed(1)} GiB of memory and ${(millicores / 1000).toFixed(1)} CPUs ` +
    `for ${counted(pods, 'pod')}, and ${claims.length > 0 ? volumes : 'no volume'}`
  );
}

export function describeChoices(settings: Settings, source: Source): string[] {
  const { components, existing, ingress } = settings;
  const own = { 'cert-manager': existing.certManager, istio: existing.istio };
  const names = COMPONENTS.filter((name) => components[name]).map((name) =>
    Reflect.get(own, name) ? `your own ${name}` : name,
  );
  const entrance = [
    `Address:    ${address(settings, source)}`,
    `TLS:        ${encryption(ingress)}`,
    `Login:      ${people(settings)}`,
  ];
  return [...(components.istio ? entrance : []), `Components: ${names.join(', ')}`, `Requests:   ${requests(source)}`];
}
