/** Knative, KServe and the model registry. */
import { images } from '../../../../constructs/images';
import { binary, type Programs } from './image';

const { knativeServing: knative, knativeEventing: eventing, kserve } = images;

export const serving: Programs = {
  ...binary('knative-controller', knative.controller),
  ...binary('knative-webhook', knative.webhook),
  ...binary('knative-activator', knative.activator),
  ...binary('knative-autoscaler', knative.autoscaler),
  ...binary('knative-queue', knative.queueProxy),
  ...binary('net-istio-controller', knative.istioController),
  ...binary('net-istio-webhook', knative.istioWebhook),
  ...binary('eventing-controller', eventing.controller),
  ...binary('eventing-webhook', eventing.webhook),
  ...binary('eventing-jobsink', eventing.jobSink),
  ...binary('kserve-controller', kserve.controller, '/manager'),
  ...binary('llmisvc-controller', kserve.llmController, '/manager'),
  ...binary('kserve-localmodel-controller', kserve.localModelController, '/manager'),
  ...binary('model-registry', images.modelRegistry.server),
  ...binary('model-registry-ui', images.modelRegistry.ui),
};

/** What makes a model and leads calls to it. */
export const SERVING = [
  ...Object.keys(serving).filter((name) => /^(knative|net-istio)-/.test(name)),
  'kserve-controller',
];
