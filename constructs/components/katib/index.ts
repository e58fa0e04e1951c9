import type { Construct } from 'constructs';
import type { Settings } from '../../../config';
import { experimentCrd, katibCrds, suggestionCrd, trialCrd } from '../../crds';
import { Component } from '../../patterns/component';
import type { DatabaseState } from '../../patterns/mysql';
import { ConfigMap } from '../../patterns/config-map';
import { allow, read, readWrite } from '../../patterns/rules';
import type { Trainer } from '../trainer';
import type { TrainingOperator } from '../training-operator';
import type { WebComponentProps } from '../web-component';
import { KatibController } from './controller';
import { collectorLabel, katibKinds, partLabel } from './labels';
import { MetricsStore } from './metrics-store';
import { KatibPolicies } from './policies';
import { trialTemplates } from './trial-templates';
import { KatibUi, readLogs } from './ui';

export interface KatibProps extends WebComponentProps, Pick<Settings, 'database'> {
  /** Whether more than one person can log in. */
  readonly shared: boolean;
  /** Of the built-in database's volume. */
  readonly size: string;
  /** The name of an account in the same namespace, which restores trials from a backup. */
  readonly restorer?: string;
  /** @default trials cannot be TrainJobs */
  readonly trainer?: Trainer;
  /** @default trials cannot be PyTorchJobs and the like, and no template offers one */
  readonly trainingOperator?: TrainingOperator;
}

/** Tunes hyperparameters and searches architectures, by running many trials of a job. */
export class Katib extends Component {
  readonly database: DatabaseState;

  constructor(scope: Construct, id: string, props: KatibProps) {
    super(scope, id, { name: 'katib', crds: katibCrds });
    const { namespace, roles, profiles, dashboard, database, size, shared, trainer, trainingOperator } = props;

    const runners = [trainer, trainingOperator].filter((runner) => runner !== undefined);
    const controller = new KatibController(this, 'controller', { namespace, runners });
    this.database = new MetricsStore(this, 'metrics', { namespace, database, size, shared }).database;
    const templates = new ConfigMap(this, 'trial-templates', {
      name: 'trial-templates',
      namespace,
      labels: partLabel('trial-templates'),
      data: trialTemplates(this, { pyTorchJobs: trainingOperator !== undefined }),
    });
    new KatibPolicies(this, 'policies', {
      writers: [controller.account, ...(props.restorer ? [{ name: props.restorer, namespace }] : [])],
      templates: { name: templates.name, namespace },
    });
    new KatibUi(this, 'ui', props);

    profiles.labelNamespaces(collectorLabel);
    roles.addLevels(this, {
      prefix: 'kubeflow-katib',
      area: 'katib',
      edit: [
        allow(readWrite, experimentCrd, suggestionCrd),
        allow([...read, 'delete', 'deletecollection'], trialCrd),
        ...readLogs,
      ],
      view: [allow(read, katibKinds)],
    });
    dashboard?.addLinks({
      documentation: {
        position: 4,
        text: 'Katib Documentation',
        desc: 'Documentation for Katib',
        link: 'https://www.kubeflow.org/docs/components/katib/',
      },
    });
  }
}
