import type { Construct } from 'constructs';
import { Component } from '../../patterns/component';
import type { DatabaseState } from '../../patterns/mysql';
import type { WebComponentProps } from '../web-component';
import { RegistryServer } from './server';
import { RegistryUi } from './ui';

export interface ModelRegistryProps extends WebComponentProps {
  /**
   * Users, and `system:serviceaccount:NAMESPACE:NAME`.
   * @default everybody may write
   */
  readonly writers?: readonly string[];
}

/** A catalogue of models, their versions and where their files are. */
export class ModelRegistry extends Component {
  readonly database: DatabaseState;

  constructor(scope: Construct, id: string, props: ModelRegistryProps) {
    super(scope, id, { name: 'model-registry' });
    const { namespace, istio, writers } = props;
    const ui = new RegistryUi(this, 'ui', props);
    this.database = new RegistryServer(this, 'registry', {
      namespace,
      gateway: istio.gateway,
      writers,
      ui: ui.account,
    }).database;
  }
}
