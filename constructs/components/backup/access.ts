import type { Construct } from 'constructs';
import { AdmissionPolicy, writtenBy } from '../../patterns/admission-policy';
import { notProfiles } from '../../patterns/labels';
import type { INamespace } from '../../patterns/references';
import { allow, allowNamed, core, rbac, sub } from '../../patterns/rules';
import { ServiceAccount } from '../../patterns/service-account';
import type { Kind } from './kinds';

export interface BackupAccountProps {
  readonly name: string;
  readonly namespace: INamespace;
  readonly kinds: readonly Kind[];
}

/** See WITH_STATUS in objects.py. */
const WITH_STATUS = ['Experiment', 'Suggestion', 'Trial', 'ScheduledWorkflow'];

/** It reads those kinds everywhere, and makes them only in profiles. */
export class BackupAccount extends ServiceAccount {
  constructor(scope: Construct, id: string, { name, namespace, kinds }: BackupAccountProps) {
    super(scope, id, { name, namespace });
    const withStatus = kinds.filter(({ kind }) => WITH_STATUS.includes(kind));
    const report = `${name}s`;
    this.grant({ name, rules: [allowNamed(['patch'], core('configmaps'), report)] }).grantClusterWide({
      name,
      rules: [
        allow(['list', 'create'], kinds),
        allow(['get', 'patch'], withStatus, sub('status', withStatus)),
        allow(['get', 'list'], core('namespaces')),
        allow(['bind', 'escalate'], rbac('roles')),
        allow(['bind'], rbac('clusterroles')),
        allowNamed(['get'], rbac('clusterroles'), name),
      ],
    });
    new AdmissionPolicy(scope, `${id}-confinement`, {
      name,
      resources: [kinds],
      operations: ['CREATE'],
      namespaces: notProfiles,
      when: writtenBy(this),
      rules: [
        {
          expression: `request.kind.kind == "Profile" || [request.kind.kind, request.namespace, request.name] == ["ConfigMap", "${namespace.name}", "${report}"]`,
          message: `${name} writes only in profiles.`,
        },
      ],
    });
  }
}
