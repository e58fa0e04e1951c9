import type { Construct } from 'constructs';
import { sparkCrds } from '../../crds';
import { Component } from '../../patterns/component';
import type { INamespace } from '../../patterns/references';
import { allow, core, manage, read, readWrite, sub } from '../../patterns/rules';
import { ServiceAccount } from '../../patterns/service-account';
import type { KubeflowNamespace } from '../kubeflow-namespace';
import type { KubeflowRoles } from '../kubeflow-roles';
import { SparkController } from './controller';
import { SparkWebhook } from './webhook';

export interface SparkProps {
  readonly namespace: KubeflowNamespace;
  readonly roles: KubeflowRoles;
  /** Each gets the account that the operator's examples give their drivers. */
  readonly listedProfiles?: readonly INamespace[];
}

/** Runs Apache Spark applications, once or on a schedule, and Spark Connect servers. */
export class Spark extends Component {
  constructor(scope: Construct, id: string, { namespace, roles, listedProfiles = [] }: SparkProps) {
    super(scope, id, { name: 'spark', crds: sparkCrds });
    new SparkController(this, 'controller', { namespace });
    new SparkWebhook(this, 'webhook', { namespace });

    const name = 'spark-operator-spark';
    const rules = [allow(readWrite, core('pods', 'configmaps', 'persistentvolumeclaims', 'services'))];
    for (const namespace of listedProfiles) {
      new ServiceAccount(this, `driver-${namespace.name}`, { name, namespace }).grant({ name, rules });
    }

    const seeStatus = allow(['get'], sub('status', sparkCrds));
    roles.add(this, { name: 'kubeflow-spark-admin', into: ['admin'] });
    roles.add(this, {
      name: 'kubeflow-spark-edit',
      into: ['edit', 'admin'],
      rules: [allow(manage, sparkCrds), seeStatus],
    });
    roles.add(this, { name: 'kubeflow-spark-view', into: ['view'], rules: [allow(read, sparkCrds), seeStatus] });
  }
}
