import type { Construct } from 'constructs';
import { INSTANCE_LABEL } from '../../../synth/model/source';
import { images } from '../../images';
import { Component } from '../../patterns/component';
import { profileLabel } from '../../patterns/labels';
import { PythonCode } from '../../patterns/python';
import { kubeSystem } from '../../patterns/references';
import { allow, allowNamed, core, rbac } from '../../patterns/rules';
import { ServiceAccount } from '../../patterns/service-account';
import { Workload } from '../../patterns/workload';

export interface PullSecretsProps {
  readonly instance: string;
  readonly names: readonly string[];
}

/** Copies pull Secrets from `kube-system`. Its pod runs there, so its own image needs only the originals. */
export class PullSecrets extends Component {
  constructor(scope: Construct, id: string, { instance, names }: PullSecretsProps) {
    super(scope, id, { name: 'pull-secrets' });
    const name = `${instance.slice(0, 50)}-pull-secrets`;
    const namespace = kubeSystem;

    const account = new ServiceAccount(this, 'account', { name, namespace }).grantClusterWide({
      name,
      rules: [
        allow(['list'], core('namespaces')),
        // The names hold for a list that selects by name, and for what is created by a server-side apply.
        allowNamed(['list', 'create', 'patch'], core('secrets'), ...names),
        allowNamed(['get'], rbac('clusterroles'), name),
      ],
    });
    const selectors = Object.entries({ [INSTANCE_LABEL]: instance, ...profileLabel }).map((label) => label.join('='));
    const code = new PythonCode(this, 'code', {
      name,
      namespace,
      folder: __dirname,
      files: ['copier.py'],
      settings: () => ({ names, home: namespace.name, selectors, owner: name }),
    });
    new Workload(this, 'copier', {
      name,
      account,
      singleton: 'serves no request, and would only repeat the work of the first',
      container: { name: 'copier', image: images.python, ...code.container },
    });
  }
}
