import { age, column, url } from '../columns';
import type { Crd } from '../definition';
import { kubernetes, opaque } from '../kubernetes';
import {
  choice,
  defaults,
  each,
  flag,
  int32,
  int64,
  integer,
  list,
  object,
  open,
  text,
  textMap,
  texts,
} from '../schema';
import { kserve, ready } from './common';

const pod = kubernetes('PodSpec', { depth: 1 }).extend(
  each('containers initContainers', list(opaque('Container', 'all'))),
);
const storage = object({ ...each('key path', text), parameters: textMap });

/** A container whose image and arguments KServe fills in from a runtime. */
const server = kubernetes('Container', { depth: 1, keys: 'all' }).extend({
  storageUri: text.doc('Where the model is, as s3://, gs://, pvc://, hf://, oci:// or https://.'),
  storage: storage.extend({ schemaPath: text }).doc('Where the model is, by an entry of the Secret storage-config.'),
  runtimeVersion: text,
});

const modelServer = server.extend({
  protocolVersion: text.doc('The inference protocol: v1, v2 or grpc-v2.'),
  confidential: object({ enabled: flag.required(), resourceId: text }).doc(
    'Decrypts the model after its download, in a confidential container.',
  ),
});

const storageUris = list(object({ uri: text.required(), mountPath: text.default('/mnt/models') })).doc(
  'Several downloads, each into its own folder.',
);

/** What the predictor, the transformer and the explainer share: the fields of a pod, and how it scales. */
const component = pod.without('ephemeralContainers').extend({
  minReplicas: int32.doc('The fewest pods. With 0, an idle model has none.'),
  maxReplicas: int32.doc('The most pods.'),
  scaleMetric: choice('cpu', 'memory', 'concurrency', 'rps').doc('What the number of pods follows.'),
  scaleMetricType: choice('Utilization', 'Value', 'AverageValue'),
  scaleTarget: int32.doc('The value of that metric to hold in each pod.'),
  autoScaling: object({ metrics: list(open()), behavior: open() }),
  containerConcurrency: int64.doc('The most requests that one pod handles at once.'),
  timeout: int64.doc('Seconds until a request is given up.'),
  canaryTrafficPercent: int64.doc('The share of requests for the newest revision.'),
  deploymentStrategy: opaque('apps.v1.DeploymentStrategy'),
  storageUris,
  batcher: object(each('maxBatchSize maxLatency timeout', integer)).doc('Joins requests into batches.'),
  logger: object({
    url: text,
    mode: choice('all', 'request', 'response'),
    batchSize: integer,
    ...each('batchInterval marshallerUrl', text),
    ...each('metadataHeaders metadataAnnotations', texts),
    storage: storage.extend({ serviceAccountName: text }),
  }).doc('Sends a copy of requests and answers to a URL.'),
  ...each('labels annotations', textMap),
});

const predictor = component.extend({
  name: text.doc('Tells it from the canaries, in the names of its Deployment and Service.'),
  storageContainerName: text.doc('The ClusterStorageContainer that downloads the model.'),
  model: modelServer
    .extend({
      modelFormat: object({ name: text.required(), version: text }).doc(
        'Chooses the runtime: sklearn, huggingface and so on.',
      ),
      runtime: text.doc('The ServingRuntime to use instead.'),
    })
    .doc('The model to serve. For a server of your own, give containers instead.'),
  ...each(
    'sklearn xgboost lightgbm tensorflow pytorch triton onnx paddle pmml huggingface',
    modelServer.doc('The older spelling of model with this format.'),
  ),
  workerSpec: pod
    .extend(each('pipelineParallelSize tensorParallelSize', integer))
    .doc('Further pods, for a model that needs several nodes.'),
});

/** Its predictor is open: the webhook decodes it, and a second copy of that schema is large. */
const canary = object({ predictor: open({ storageUris }).required(), trafficPercent: int32.required() });

const modelStatus = open({
  ...defaults({ transitionStatus: 'UpToDate' }),
  states: open(defaults({ activeModelState: 'Pending' })),
  copies: open(defaults({ failedCopies: 0 })),
});

const traffic = (filter: string, field: string): string =>
  `.status.components.predictor.traffic[?(@.${filter})].${field}`;

export const inferenceServiceCrd: Crd = {
  ...kserve,
  versions: ['v1beta1'],
  kind: 'InferenceService',
  plural: 'inferenceservices',
  shortNames: ['isvc'],
  description: 'A model behind an HTTP or gRPC endpoint.',
  columns: [
    url,
    ready,
    column('Prev', traffic("tag=='prev'", 'percent'), 'integer'),
    column('Latest', traffic('latestRevision==true', 'percent'), 'integer'),
    column('PrevRolledoutRevision', traffic("tag=='prev'", 'revisionName')),
    column('LatestReadyRevision', traffic('latestRevision==true', 'revisionName')),
    age,
  ],
  spec: object({
    predictor: predictor.required().doc('Runs the model.'),
    canary: list(canary).doc('Further predictors beside it, in the mode Standard.'),
    transformer: component.doc('Prepares requests for the predictor, and its answers for the caller.'),
    explainer: component
      .extend({ art: server.extend({ type: text, config: textMap }) })
      .doc('Answers why the model predicted what it did.'),
  }),
  status: open({ modelStatus, canaryStatuses: list(open({ modelStatus })) }),
};
