import { Construct } from 'constructs';
import type { Settings } from '../../../config';
import { HttpRoute } from '../../../imports/gateway.networking.k8s.io';
import type { Labels, Ref } from '../../../synth/model/source';
import { crdName, httpRouteCrd } from '../../crds';
import { suppliedByUser } from '../../patterns/declare';
import type { IService } from '../../patterns/references';
import { HTTP, HTTPS } from './gateway-pods';
import type { KubeflowGateway } from './kubeflow-gateway';

export interface GatewayRouteProps {
  readonly gateway: KubeflowGateway;
  /** It leads to the gateway's plain HTTP. */
  readonly service: IService;
  readonly parent: NonNullable<Settings['ingress']['gateway']>;
  readonly annotations: Labels;
}

/** Has the company's own Gateway send all requests for Kubeflow's names to the gateway. */
export class GatewayRoute extends Construct {
  readonly parent: Ref;

  constructor(scope: Construct, id: string, { gateway, service, parent, annotations }: GatewayRouteProps) {
    super(scope, id);
    const { hostname = '', profileHosts, scheme, port = (scheme === 'https' ? HTTPS : HTTP).port } = gateway;
    const { name, namespace, listener } = parent;
    this.parent = { group: httpRouteCrd.group, kind: 'Gateway', name, namespace };
    const crd = { group: 'apiextensions.k8s.io', kind: 'CustomResourceDefinition', name: crdName(httpRouteCrd) };
    suppliedByUser(this, { ref: crd, purpose: 'the setting ingress.gateway, and comes with the Gateway API' });
    suppliedByUser(this, { ref: this.parent, purpose: 'the setting ingress.gateway' });

    this.node.defaultChild = new HttpRoute(this, 'route', {
      metadata: { name: service.name, namespace: service.namespace.name, annotations },
      spec: {
        // With neither, a listener for plain HTTP would serve the login too.
        parentRefs: [{ ...this.parent, ...(listener ? { sectionName: listener } : { port }) }],
        hostnames: [hostname, ...(profileHosts ? [`*.${profileHosts.domain}`] : [])],
        // The defaults are written out, or a GitOps tool would take them for drift.
        rules: [
          {
            matches: [{ path: { type: 'PathPrefix', value: '/' } }],
            backendRefs: [{ group: '', kind: 'Service', name: service.name, port: service.port, weight: 1 }],
          },
        ],
      },
    });
  }
}
