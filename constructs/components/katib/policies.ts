import { Construct } from 'constructs';
import { experimentCrd, trialCrd } from '../../crds';
import { AdmissionPolicy, changes, writtenBy, writtenByAdministrator } from '../../patterns/admission-policy';
import type { INamespaced, IServiceAccount } from '../../patterns/references';

export interface KatibPoliciesProps {
  /** Those that may write Trials. */
  readonly writers: readonly IServiceAccount[];
  /** The ConfigMap of templates that all may use. */
  readonly templates: INamespaced;
}

/** The controller reads and makes, in any namespace, whatever an Experiment or a Trial names. */
export class KatibPolicies extends Construct {
  constructor(scope: Construct, id: string, { writers, templates }: KatibPoliciesProps) {
    super(scope, id);
    const shared = `${templates.namespace.name}/${templates.name}`;

    // It runs before Katib's own webhook, whose error would quote the ConfigMap.
    new AdmissionPolicy(this, 'templates', {
      name: 'kubeflow-katib-templates',
      resources: [experimentCrd],
      when: `object.spec.?trialTemplate.?configMap.hasValue() && (${changes('spec.?trialTemplate.?configMap')})`,
      variables: {
        space: 'object.spec.trialTemplate.configMap.?configMapNamespace.orValue("")',
        name: 'object.spec.trialTemplate.configMap.?configMapName.orValue("")',
      },
      rules: [
        {
          expression: `variables.space == request.namespace || variables.space + "/" + variables.name == "${shared}"`,
          message: `A trial's template must be in the Experiment's own namespace, or in ${shared}. Copy the ConfigMap, or write the template in trialSpec.`,
        },
      ],
    });

    // Leaving the right out of users' roles is not enough: for early stopping, Katib gives it to an account in the profile.
    new AdmissionPolicy(this, 'trials', {
      name: 'kubeflow-katib-trials',
      resources: [trialCrd],
      rules: [
        {
          expression: `${writtenBy(...writers)} || ${writtenByAdministrator}`,
          message: 'Only Katib makes and changes Trials. Create an Experiment.',
        },
      ],
    });
  }
}
