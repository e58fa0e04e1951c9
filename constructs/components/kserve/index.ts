import type { Construct } from 'constructs';
import {
  configurationCrd,
  inferenceGraphCrd,
  inferenceServiceCrd,
  knativeServiceCrd,
  kserveCrds,
  llmInferenceServiceConfigCrd,
  llmInferenceServiceCrd,
  localModelNodeCrd,
  revisionCrd,
  routeCrd,
  servingRuntimeCrd,
  trainedModelCrd,
} from '../../crds';
import { AdmissionPolicy, changes, writtenByAdministrator } from '../../patterns/admission-policy';
import { SelfSignedIssuer } from '../../patterns/certificate';
import { Component } from '../../patterns/component';
import { ConfigMap } from '../../patterns/config-map';
import { allow, read, readWrite, withStatus } from '../../patterns/rules';
import type { KnativeServing } from '../knative-serving';
import type { WebComponentProps } from '../web-component';
import { inferenceServiceConfig } from './config-map';
import { convertedCrds, LlmController, LocalModelController, ModelController } from './controllers';
import { HuggingFaceRuntimes, PythonRuntimes, VendorRuntimes } from './runtimes';
import { StorageContainer } from './storage-container';
import { ModelsWebApp } from './web-app';

export interface KServeProps extends WebComponentProps {
  readonly knative: KnativeServing;
}

/** Serves users' models, each behind a URL at the gateway. */
export class KServe extends Component {
  constructor(
    scope: Construct,
    id: string,
    { namespace, roles, istio: { gateway }, profiles, dashboard, knative }: KServeProps,
  ) {
    super(scope, id, {
      name: 'kserve',
      crds: kserveCrds.filter((crd) => crd !== localModelNodeCrd && !convertedCrds.includes(crd)),
      internalCrds: [localModelNodeCrd],
    });

    new ConfigMap(this, 'config', {
      name: 'inferenceservice-config',
      namespace,
      data: inferenceServiceConfig(this, gateway, knative),
    });
    const parts = { namespace, issuer: new SelfSignedIssuer(this, 'issuer', { name: 'selfsigned-issuer', namespace }) };
    new ModelController(this, 'controller', parts);
    new LlmController(this, 'llm-controller', parts);
    new LocalModelController(this, 'local-model-controller', parts);
    new PythonRuntimes(this, 'python-runtimes');
    new HuggingFaceRuntimes(this, 'hugging-face-runtimes');
    new VendorRuntimes(this, 'vendor-runtimes');
    new StorageContainer(this, 'storage');

    const knativeObjects = withStatus(knativeServiceCrd, routeCrd, configurationCrd, revisionCrd);
    const seeKnative = allow(['get', 'list'], knativeObjects);
    new ModelsWebApp(this, 'web-app', { namespace, gateway, dashboard, rules: [seeKnative] });

    const models = [inferenceServiceCrd, inferenceGraphCrd, servingRuntimeCrd, llmInferenceServiceCrd];
    roles.addLevels(this, {
      prefix: 'kubeflow-kserve',
      area: 'kserve',
      edit: [allow(readWrite, models, knativeObjects)],
      // A TrainedModel's bucket can make the agent write outside its folder (CVE-2026-147437). The last kind can hold
      // a route, which would get round the policy below.
      view: [seeKnative, allow(read, models, trainedModelCrd, llmInferenceServiceConfigCrd)],
    });

    new AdmissionPolicy(this, 'routes', {
      name: 'kubeflow-llm-routes',
      resources: [llmInferenceServiceCrd],
      when: changes('spec.?router'),
      rules: [
        {
          expression: `!object.spec.?router.?route.?http.?spec.hasValue() && !object.spec.?router.?gateway.?refs.hasValue() || ${writtenByAdministrator}`,
          message:
            'A route or a gateway of your own choosing could stand in front of others, or past the login. Write router.route and router.gateway as {}.',
        },
      ],
    });

    profiles.labelNamespaces({ 'serving.kubeflow.org/inferenceservice': 'enabled' });
  }
}
