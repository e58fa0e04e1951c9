/** How requests reach the gateway, and pods the mesh. */
import { z } from 'zod';
import * as value from '../values';
import { derived, map, oneOf } from './forms';

const cniFolders = map({
  binDir: value.nodeFolder.describe("The nodes' folder of CNI programs."),
  confDir: value.nodeFolder.describe("The nodes' folder of CNI configuration."),
});

export const istio = map({
  cni: z
    .union([z.boolean(), cniFolders], oneOf('true, false or { binDir: PATH, confDir: PATH }'))
    .optional()
    .meta(
      derived(
        "`true` sends pods' traffic to the sidecar with Istio's CNI plugin, in the platform's folders. `false` uses an init container.",
        '`false` on civo and k3s, else `true`',
      ),
    ),
});

const tls = z.union(
  [
    z.enum(['selfSigned', 'none', 'external']),
    map({ secret: value.objectName.describe('Your own TLS Secret in istio-system.') }),
    map({
      clusterIssuer: value.objectName.describe('Your cert-manager ClusterIssuer. Needs `ingress.hostname`.'),
      wildcard: z
        .boolean()
        .optional()
        .meta(
          derived(
            "It can certify `*.apps.HOSTNAME`, as by DNS-01. Otherwise the certificate names each profile's host.",
            '`false`',
          ),
        ),
    }),
  ],
  oneOf('selfSigned, none, external, { secret: NAME } or { clusterIssuer: NAME }'),
);

export const ingress = map({
  type: z
    .enum(['LoadBalancer', 'NodePort', 'ClusterIP'])
    .optional()
    .meta(
      derived(
        'The type of the public Service. `ClusterIP` is reached by port forwarding.',
        '`ClusterIP` on generic and kind or with `className` or `gateway`, else `LoadBalancer`',
      ),
    ),
  internal: z
    .boolean()
    .optional()
    .meta(
      derived(
        'Keeps the load balancer inside your private network, on aks, eks and gke.',
        'required on eks with a load balancer, else `false`',
      ),
    ),
  hostname: value.publicHost
    .optional()
    .describe(
      "The public name, or an IPv4 address. Without it, the self-signed certificate is for localhost. Where several people log in it is needed, and `PROFILE.apps.HOSTNAME` serves each profile's pages.",
    ),
  sharedOrigin: z
    .boolean()
    .default(false)
    .describe(
      "Serves notebooks from Kubeflow's own address though several people log in. A script in one can then act as whoever opens it.",
    ),
  port: value.port
    .optional()
    .meta(derived('The public port. With `NodePort` it is the node port too.', '443, or 80 with `tls: none`')),
  tls: tls
    .optional()
    .meta(
      derived(
        'Where the certificate comes from. `none` serves plain HTTP; cookies and URLs follow. With `external`, a load balancer, Ingress or Gateway in front ends TLS.',
        '`selfSigned`, or `external` with `gateway`',
      ),
    ),
  className: value.objectName
    .optional()
    .describe('Adds an Ingress of this class in front of the gateway. It gets the certificate and `annotations`.'),
  gateway: map({
    name: value.objectName.describe('Its name.'),
    namespace: value.label.describe('Its namespace.'),
    listener: value.objectName.optional().meta(derived('The name of the listener to use.', 'those on `port`')),
  })
    .optional()
    .describe('Adds an HTTPRoute to this Gateway of yours, which must admit routes from istio-system.'),
  annotations: z
    .record(value.qualifiedName, z.string())
    .default({})
    .describe('Annotations of the Service `kubeflow-gateway`, or of the Ingress or HTTPRoute.'),
});
