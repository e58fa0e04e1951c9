import { isIPv4 } from 'node:net';
import type { Construct } from 'constructs';
import {
  configurationCrd,
  domainMappingCrd,
  knativeServiceCrd,
  knativeServingCrds,
  revisionCrd,
  routeCrd,
} from '../../crds';
import { Component } from '../../patterns/component';
import { eventingNamespace } from '../../patterns/knative';
import { callsProfiles } from '../../patterns/labels';
import { MutualTls } from '../../patterns/mesh';
import { Namespace } from '../../patterns/namespace';
import { siteOf } from '../../patterns/site';
import type { Istio } from '../istio';
import { type Audience, ModelAccess, type ModelAccessProps } from './callers';
import { ServingConfig } from './config-maps';
import { Gateways } from './gateways';
import { ActivatorAccount, ControllerAccount, ServingAggregatedRoles } from './roles';
import { Activator, Autoscaler, NetIstioController, ServingController } from './servers';
import { NetIstioWebhook, ServingWebhook } from './webhooks';

export interface KnativeServingProps {
  readonly istio: Istio;
}

/** A Revision cannot be made again: it is the only record of what a Service ran before. */
const usersCrds = [knativeServiceCrd, configurationCrd, revisionCrd, routeCrd, domainMappingCrd];

/** Runs HTTP servers that scale with their requests, down to zero. KServe's models run on it. */
export class KnativeServing extends Component {
  /** What the public names of services end in. Without a hostname that is a name, callers must send it in the Host header. */
  readonly domain: string;
  readonly gateways: Gateways;
  /** The accounts that pass a call on to a service. */
  readonly hops: ModelAccessProps['hops'];
  readonly gateway: ModelAccessProps['gateway'];

  constructor(scope: Construct, id: string, { istio }: KnativeServingProps) {
    const name = 'knative-serving';
    super(scope, id, {
      name,
      crds: usersCrds,
      internalCrds: knativeServingCrds.filter((crd) => !usersCrds.includes(crd)),
    });
    const { hostname } = istio.gateway;
    this.domain = hostname && !isIPv4(hostname) ? hostname : 'example.com';

    const namespace = new Namespace(this, 'namespace', {
      name,
      mesh: true,
      labels: { 'app.kubernetes.io/name': name, ...callsProfiles },
    });
    const host = `*.${name}.svc.${siteOf(this).clusterDomain}`;
    new MutualTls(this, 'mutual-tls', { service: { name: 'knative', namespace, host } });
    // Services send their events to Eventing's brokers, also where that was installed by other means.
    istio.showToSidecars(namespace, eventingNamespace);

    const account = new ControllerAccount(this, 'account', { namespace });
    new ServingAggregatedRoles(this, 'roles');
    new ServingConfig(this, 'config', { namespace, gateway: istio.gateway, domain: this.domain });
    const activatorAccount = new ActivatorAccount(this, 'activator-account', { namespace });
    const activator = new Activator(this, 'activator', { account: activatorAccount });
    const autoscaler = new Autoscaler(this, 'autoscaler', { account });
    // Both reach a service's pods through its Service.
    for (const { server } of [activator, autoscaler]) {
      istio.showWholeMesh(this, server.name, { namespace, labels: server.labelled(['app']) });
    }
    new ServingController(this, 'controller', { account });
    new ServingWebhook(this, 'webhook', { account });
    new NetIstioController(this, 'net-istio-controller', { account });
    new NetIstioWebhook(this, 'net-istio-webhook', { account });
    this.gateways = new Gateways(this, 'gateways', { istio, activator: activator.server });
    this.gateway = istio.gateway.pods.account;
    this.hops = [this.gateways.localAccount, activatorAccount];
  }

  /** Decides who may call the services in a profile's namespace. */
  admit(audience: Audience): void {
    const { gateway, hops } = this;
    const access = new ModelAccess(this, `callers-${audience.namespace.name}`, { ...audience, gateway, hops });
    // It believes the hops, which must first refuse a name that a caller gives itself.
    access.node.addDependency(this.gateways);
  }
}
