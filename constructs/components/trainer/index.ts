import type { Construct } from 'constructs';
import { trainerCrds } from '../../crds';
import { images } from '../../images';
import { Component } from '../../patterns/component';
import { PublicConfigMap } from '../../patterns/public-config-map';
import type { Dashboard } from '../dashboard';
import type { KubeflowNamespace } from '../kubeflow-namespace';
import type { KubeflowRoles } from '../kubeflow-roles';
import { TrainerController } from './controller';
import { JobSetController } from './jobset';
import { Runtimes } from './runtimes';
import { StoredObjectChecks } from './stored-objects';
import { TrainerUserRoles } from './user-roles';

export interface TrainerProps {
  readonly namespace: KubeflowNamespace;
  readonly roles: KubeflowRoles;
  /** @default no link is made */
  readonly dashboard?: Dashboard;
}

/** Runs distributed training: TrainJobs, the runtimes that they name, and JobSet beneath them. */
export class Trainer extends Component {
  constructor(scope: Construct, id: string, { namespace, roles, dashboard }: TrainerProps) {
    super(scope, id, { name: 'trainer', crds: trainerCrds });
    new JobSetController(this, 'jobset', { namespace: namespace.system });
    new TrainerController(this, 'controller', { namespace: namespace.system });
    new Runtimes(this, 'runtimes');
    new TrainerUserRoles(this, 'user-roles', { roles });
    const version = { name: 'kubeflow-trainer-public', namespace: namespace.system };
    new PublicConfigMap(this, 'version', {
      ...version,
      data: { kubeflow_trainer_version: images.trainer.controller.version },
    });
    new StoredObjectChecks(this, 'stored-objects', { version });

    dashboard?.addLinks({
      documentation: {
        position: 3,
        text: 'Kubeflow Trainer Documentation',
        desc: 'Documentation for Kubeflow Trainer',
        link: 'https://www.kubeflow.org/docs/components/trainer/',
      },
    });
  }
}
