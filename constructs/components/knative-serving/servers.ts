import type { k8s } from '../../../imports/k8s';
import { Construct } from 'constructs';
import { images } from '../../images';
import { intOrString, podField, podName, type Timing } from '../../patterns/container';
import { controllerProbes, observedPorts } from '../../patterns/knative';
import { anyone } from '../../patterns/mesh';
import { Outbound } from '../../patterns/outbound';
import { Workload } from '../../patterns/workload';
import {
  netIstioDefaults,
  observedServicePorts,
  samePort,
  servingDefaults,
  type ServingPartProps,
} from './workload-defaults';

export const ACTIVATOR_PORTS = { http1: 8012, h2c: 8013 };
const AUTOSCALER_PORT = 8080;

const identityEnv = { POD_NAME: podName, POD_IP: podField('status.podIP') };
const probes = controllerProbes({ periodSeconds: 5, failureThreshold: 6 }, { periodSeconds: 5 });
const resources = { requests: { cpu: '100m' }, limits: { cpu: '1000m', memory: '1000Mi' } };

function rootProbe(port: number, timing?: Timing): k8s.Probe {
  return { httpGet: { port: intOrString(port) }, ...timing };
}

/** Holds the requests to a service that has no pod yet. */
export class Activator extends Construct {
  readonly server: Workload;

  constructor(scope: Construct, id: string, { account }: ServingPartProps) {
    super(scope, id);
    const name = 'activator';
    const { http1, h2c } = ACTIVATOR_PORTS;
    const activator = (this.server = new Workload(this, 'server', {
      name,
      defaults: servingDefaults(this, name),
      selector: { app: name, role: name },
      account,
      // As long as the longest request that it may be carrying.
      pod: { terminationGracePeriodSeconds: 600 },
      container: {
        image: images.knativeServing.activator,
        env: { GOGC: '500', ...identityEnv },
        ports: { ...observedPorts, http1, h2c },
        livenessProbe: rootProbe(http1, { initialDelaySeconds: 15, failureThreshold: 12 }),
        readinessProbe: rootProbe(http1, { periodSeconds: 5, failureThreshold: 5 }),
        resources: { requests: { cpu: '300m' }, limits: { cpu: '1000m', memory: '600Mi' } },
      },
    }));
    const service = { name: 'activator-service', selectBy: ['app'] };
    activator.expose({
      ...service,
      ports: [
        ...observedServicePorts,
        { name: 'http', port: 80, targetPort: http1 },
        { name: 'http2', port: 81, targetPort: h2c },
        { name: 'https', port: 443, targetPort: 8112 },
      ],
    });
    activator.authorize({ ...service, rules: [anyone] });
    activator.autoscale({ maxReplicas: 20, cpu: 100 });
    activator.limitDisruption({ name: 'activator-pdb', selectBy: ['app'], minAvailable: 0 });
  }
}

/** Sets the number of each service's pods from its requests. */
export class Autoscaler extends Construct {
  readonly server: Workload;

  constructor(scope: Construct, id: string, { account }: ServingPartProps) {
    super(scope, id);
    const name = 'autoscaler';
    const autoscaler = new Workload(this, 'server', {
      name,
      defaults: servingDefaults(this, name),
      account,
      deployment: { strategy: { type: 'RollingUpdate', rollingUpdate: { maxUnavailable: intOrString(0) } } },
      container: {
        image: images.knativeServing.autoscaler,
        env: identityEnv,
        ports: { ...observedPorts, websocket: AUTOSCALER_PORT },
        livenessProbe: rootProbe(AUTOSCALER_PORT, { failureThreshold: 6 }),
        readinessProbe: rootProbe(AUTOSCALER_PORT),
        resources,
      },
    });
    this.server = autoscaler;
    autoscaler.expose({ ports: [...observedServicePorts, samePort('http', AUTOSCALER_PORT)] });
    autoscaler.authorize({ rules: [anyone] });
  }
}

/** Makes each service's Revisions, their Deployments and their routes. */
export class ServingController extends Construct {
  constructor(scope: Construct, id: string, { account }: ServingPartProps) {
    super(scope, id);
    const name = 'controller';
    const controller = new Workload(this, 'server', {
      name,
      defaults: servingDefaults(this, name),
      account,
      container: {
        image: images.knativeServing.controller,
        env: { POD_NAME: podName },
        ...probes,
        resources,
      },
    });
    // It asks each image's registry for the digest.
    new Outbound(this, 'outbound', { workload: controller });
    controller.expose({ ports: observedServicePorts });
    controller.authorize({ rules: [anyone] });
  }
}

/** Turns Serving's routes into Istio's. */
export class NetIstioController extends Construct {
  constructor(scope: Construct, id: string, { account }: ServingPartProps) {
    super(scope, id);
    new Workload(this, 'server', {
      name: 'net-istio-controller',
      defaults: netIstioDefaults(this),
      account,
      container: {
        name: 'controller',
        image: images.knativeServing.istioController,
        env: { ENABLE_SECRET_INFORMER_FILTERING_BY_CERT_UID: 'false' },
        ...probes,
        resources: { requests: { cpu: '30m' }, limits: { cpu: '300m', memory: '400Mi' } },
      },
    });
  }
}
