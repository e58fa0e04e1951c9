import type { Construct } from 'constructs';
import {
  brokerCrd,
  channelCrd,
  eventPolicyCrd,
  eventTransformCrd,
  eventTypeCrd,
  integrationSinkCrd,
  jobSinkCrd,
  knativeServiceCrd,
  parallelCrd,
  requestReplyCrd,
  sequenceCrd,
  sinkBindingCrd,
  subscriptionCrd,
  triggerCrd,
} from '../../crds';
import type { IServiceAccount } from '../../patterns/references';
import {
  accessReviews,
  allow,
  apiGroup,
  apps,
  batch,
  change,
  core,
  customResourceDefinitions,
  discovery,
  events,
  leases,
  manage,
  type Permission,
  rbac,
  read,
  sub,
  webhookConfigurations,
  withStatus,
} from '../../patterns/rules';
import { ServiceAccount } from '../../patterns/service-account';
import { sources } from './aggregated-roles';
import type { EventingPartProps } from './workload-defaults';

export const tokens = core('serviceaccounts/token');

export class ControllerAccount extends ServiceAccount {
  constructor(scope: Construct, id: string, { namespace, roles }: EventingPartProps) {
    const name = 'eventing-controller';
    super(scope, id, { name, namespace });
    const certificates = apiGroup('cert-manager.io')('certificates');
    const flows = [sequenceCrd, parallelCrd, ...apiGroup(channelCrd.group)('sequences', 'parallels')];
    const owners = [...flows, brokerCrd, triggerCrd, channelCrd, eventTransformCrd, jobSinkCrd, integrationSinkCrd];
    const made = [...core('configmaps', 'services'), ...apps('deployments')];

    this.grantClusterWide({
      name: 'knative-eventing-controller',
      binding: name,
      rules: [
        allow(manage, withStatus(owners, subscriptionCrd, eventTypeCrd, eventPolicyCrd, requestReplyCrd)),
        allow(['update'], sub('finalizers', owners, sinkBindingCrd, made, certificates)),
        allow(manage, made, core('namespaces', 'secrets', 'serviceaccounts', 'pods'), tokens, events),
        allow(manage, apps('statefulsets'), rbac('roles', 'rolebindings'), leases),
        allow(manage, certificates, apiGroup('acme.cert-manager.io')('challenges')),
        allow(read, batch('jobs'), discovery('endpointslices'), customResourceDefinitions),
      ],
    })
      .grantClusterWide({
        name: 'knative-eventing-sources-controller',
        binding: `${name}-sources-controller`,
        rules: [
          allow(manage, withStatus(sources), sub('finalizers', sources)),
          allow(manage, made, core('secrets'), events, knativeServiceCrd, eventTypeCrd),
          allow(['create'], accessReviews),
        ],
      })
      .bind(roles.addressable, `${name}-resolver`)
      .bind(roles.channelable, `${name}-manipulator`)
      .bind(roles.source, `${name}-source-observer`)
      .bind(roles.subscribable, `${name}-crossnamespace-subscriber`);
  }
}

export class WebhookAccount extends ServiceAccount {
  constructor(scope: Construct, id: string, { namespace, roles }: EventingPartProps) {
    const name = 'eventing-webhook';
    super(scope, id, { name, namespace });
    const role = { name: `knative-${name}`, binding: name };
    this.grant({ ...role, rules: [allow([...read, 'create', ...change], core('secrets'))] })
      .grantClusterWide({
        ...role,
        rules: [
          allow(
            manage,
            withStatus(sinkBindingCrd),
            sub('finalizers', sinkBindingCrd),
            core('secrets', 'serviceaccounts'),
          ),
          allow(manage, webhookConfigurations, customResourceDefinitions, leases),
          allow([...read, 'create', 'update', 'delete'], core('configmaps')),
          allow([...read, 'create', ...change], core('namespaces')),
          allow(['update'], sub('finalizers', core('namespaces'), apps('deployments'))),
          allow(['get'], apps('deployments')),
          allow(read, eventPolicyCrd),
          allow(['get', 'list', 'create', 'patch'], events, apiGroup('events.k8s.io')('events')),
          allow(['create'], tokens, accessReviews, batch('jobs')),
        ],
      })
      .bind(roles.addressable, `${name}-resolver`)
      .bind(roles.podSpecable, `${name}-podspecable-binding`);
  }
}

export interface DataPlaneAccountProps extends IServiceAccount {
  /** Besides those that each of these programs has. */
  readonly rules: readonly Permission[];
}

/** The account of a program that events pass through. */
export class DataPlaneAccount extends ServiceAccount {
  constructor(scope: Construct, id: string, { name, namespace, rules }: DataPlaneAccountProps) {
    super(scope, id, { name, namespace });
    this.grantClusterWide({
      name: `knative-eventing-${name}`,
      rules: [
        allow(read, core('configmaps')),
        allow(['create', 'patch'], events),
        allow([...read, 'create', ...change], leases),
        ...rules,
      ],
    });
  }
}
