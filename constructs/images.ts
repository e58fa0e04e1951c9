/** Every image, once. Constructs turn one into text with `imageName`, which applies mirror and overrides. */
import { type Release, releases } from './releases';

export interface Image {
  readonly repository: string;
  /** A tag, or a digest that starts with `sha256:`. */
  readonly version: string;
  /** @default it is of no program whose support is followed */
  readonly release?: Release;
}

function image(repository: string, of: string | Release): Image {
  return typeof of === 'string' ? { repository, version: of } : { repository, version: of.version, release: of };
}

/** Images that are released together, under one prefix. */
function under(prefix: string, release: Release): (name: string) => Image {
  return (name) => image(prefix + name, release);
}

export const KUBEFLOW_VERSION = releases.kubeflow.version;

const argo = under('quay.io/argoproj/', releases.argo);
const certManager = under('quay.io/jetstack/cert-manager-', releases.certManager);
const istio = under('docker.io/istio/', releases.istio);
const katib = under('ghcr.io/kubeflow/katib/', releases.katib);
const kserve = under('kserve/', releases.kserve);
const dashboard = under('ghcr.io/kubeflow/dashboard/', releases.dashboard);
const notebooks = under('ghcr.io/kubeflow/notebooks/', releases.notebooks);
const notebookServer = under('ghcr.io/kubeflow/kubeflow/notebook-servers/', releases.notebooks);
const modelRegistry = under('ghcr.io/kubeflow/hub/', releases.modelRegistry);
const pipelines = under('ghcr.io/kubeflow/kfp-', releases.pipelines);
const trainer = under('ghcr.io/kubeflow/trainer/', releases.trainer);
const trainingV1 = under('ghcr.io/kubeflow/training-v1/', releases.trainingOperator);
const mysql = image('mysql', releases.mysql);
const rbacProxy = (version: string): Image => image('quay.io/brancz/kube-rbac-proxy', version);
const knative = (name: string, digest: string): Image => ({
  ...image(`gcr.io/knative-releases/${name}`, `sha256:${digest}`),
  release: releases.knative,
});

export const images = {
  certManager: {
    controller: certManager('controller'),
    caInjector: certManager('cainjector'),
    webhook: certManager('webhook'),
    acmeSolver: certManager('acmesolver'),
  },
  istio: { pilot: istio('pilot'), proxy: istio('proxyv2'), cni: istio('install-cni') },
  oauth2Proxy: image('quay.io/oauth2-proxy/oauth2-proxy', releases.oauth2Proxy),
  dex: image('ghcr.io/dexidp/dex', releases.dex),
  profiles: { controller: dashboard('profile-controller'), accessManagement: dashboard('access-management') },
  dashboard: dashboard('dashboard'),
  podDefaults: dashboard('poddefaults-webhook'),
  shell: image('docker.io/alpine', '3.23'),
  // For its Python, with gRPC and ML Metadata's messages. Its own program does not run.
  guard: pipelines('metadata-writer'),
  notebooks: {
    controller: notebooks('notebook-controller'),
    webApp: notebooks('jupyter-web-app'),
    jupyter: notebookServer('jupyter-scipy'),
    jupyterVariants: ['pytorch', 'pytorch-cuda', 'tensorflow', 'tensorflow-cuda'].map((variant) =>
      notebookServer(`jupyter-${variant}-full`),
    ),
    codeServer: notebookServer('codeserver-python'),
    rStudio: notebookServer('rstudio-tidyverse'),
  },
  volumes: {
    controller: notebooks('pvcviewer-controller'),
    rbacProxy: rbacProxy('v0.13.1'),
    webApp: notebooks('volumes-web-app'),
    viewer: image('filebrowser/filebrowser', 'v2.32.0'),
  },
  tensorboards: {
    controller: notebooks('tensorboard-controller'),
    rbacProxy: rbacProxy('v0.8.0'),
    webApp: notebooks('tensorboards-web-app'),
    tensorboard: image('tensorflow/tensorflow', '2.5.1'),
  },
  pipelines: {
    apiServer: pipelines('api-server'),
    driver: pipelines('driver'),
    launcher: pipelines('launcher'),
    frontend: pipelines('frontend'),
    metadataEnvoy: pipelines('metadata-envoy'),
    metadataStore: image('gcr.io/tfx-oss-public/ml_metadata_store_server', releases.metadata),
    persistenceAgent: pipelines('persistence-agent'),
    scheduledWorkflows: pipelines('scheduled-workflow-controller'),
    viewerController: pipelines('viewer-crd-controller'),
    workflowController: argo('workflow-controller'),
    workflowExecutor: argo('argoexec'),
    metacontroller: image('ghcr.io/metacontroller/metacontroller', releases.metacontroller),
    profileHook: image('docker.io/python', '3.13-alpine3.23'),
    mysql,
    seaweedfs: image('ghcr.io/chrislusf/seaweedfs', releases.seaweedfs),
  },
  katib: {
    controller: katib('katib-controller'),
    dbManager: katib('katib-db-manager'),
    ui: katib('katib-ui'),
    mysql,
    fileCollector: katib('file-metrics-collector'),
    tfEventCollector: katib('tfevent-metrics-collector'),
    darts: katib('suggestion-darts'),
    enas: katib('suggestion-enas'),
    goptuna: katib('suggestion-goptuna'),
    hyperband: katib('suggestion-hyperband'),
    hyperopt: katib('suggestion-hyperopt'),
    optuna: katib('suggestion-optuna'),
    pbt: katib('suggestion-pbt'),
    skopt: katib('suggestion-skopt'),
    medianStop: katib('earlystopping-medianstop'),
    mnistTrial: katib('pytorch-mnist-cpu'),
    enasTrial: katib('enas-cnn-cifar10-cpu'),
  },
  kserve: {
    controller: kserve('kserve-controller'),
    localModelController: kserve('kserve-localmodel-controller'),
    llmController: kserve('llmisvc-controller'),
    rbacProxy: rbacProxy('v0.18.0'),
    webApp: image('ghcr.io/kserve/models-web-app', '0.18.0'),
    agent: kserve('agent'),
    router: kserve('router'),
    storageInitializer: kserve('storage-initializer'),
    artExplainer: kserve('art-explainer'),
    huggingFace: kserve('huggingfaceserver'),
    huggingFaceGpu: image('kserve/huggingfaceserver', `${releases.kserve.version}-gpu`),
    lightGbm: kserve('lgbserver'),
    paddle: kserve('paddleserver'),
    pmml: kserve('pmmlserver'),
    predictive: kserve('predictiveserver'),
    sklearn: kserve('sklearnserver'),
    xgboost: kserve('xgbserver'),
    mlServer: image('docker.io/seldonio/mlserver', '1.7.1'),
    tensorflow: image('tensorflow/serving', '2.6.2'),
    torchServe: image('pytorch/torchserve-kfs', '0.9.0'),
    triton: image('nvcr.io/nvidia/tritonserver', '23.05-py3'),
  },
  trainer: {
    controller: trainer('trainer-controller-manager'),
    jobSet: image('registry.k8s.io/jobset/jobset', releases.jobSet),
    datasetInitializer: trainer('dataset-initializer'),
    modelInitializer: trainer('model-initializer'),
    deepSpeed: trainer('deepspeed-runtime'),
    mlx: trainer('mlx-runtime'),
    torchTune: trainer('torchtune-trainer'),
    xgboost: trainer('xgboost-runtime'),
    jax: image('nvcr.io/nvidia/jax', '25.10-py3'),
    torch: image('pytorch/pytorch', '2.10.0-cuda12.8-cudnn9-runtime'),
  },
  spark: image('ghcr.io/kubeflow/spark-operator/controller', releases.spark),
  trainingOperator: {
    controller: trainingV1('training-operator'),
    kubectlDelivery: trainingV1('kubectl-delivery'),
    pyTorchInit: image('alpine', '3.10'),
  },
  modelRegistry: { server: modelRegistry('server'), ui: modelRegistry('ui'), mysql },
  /** Knative publishes by digest. */
  knativeServing: {
    activator: knative(
      'knative.dev/serving/cmd/activator',
      '8f7e9df2642a8ba715ebc55b62abee17b0984b6b6af0c6ec00dabaadf5f8cccb',
    ),
    autoscaler: knative(
      'knative.dev/serving/cmd/autoscaler',
      'ec66d97244395b57a67923d4a8c5a95f0264805f1fdb2ee0cdb49ec0f3bd7855',
    ),
    controller: knative(
      'knative.dev/serving/cmd/controller',
      '6833f2c83e9f356c274ddb2de40e5471ad2b1c08882c9bd11f5afa240e86d574',
    ),
    queueProxy: knative(
      'knative.dev/serving/cmd/queue',
      '371c23206b7bd924474b07e51435198579133eb98fba27a5cb3db9e6ba63b06b',
    ),
    webhook: knative(
      'knative.dev/serving/cmd/webhook',
      'c505888f7ee34ccadc1b9a6877d6d49691f633ea28cf8cbe03fcfa6d3afcd584',
    ),
    istioController: knative(
      'knative.dev/net-istio/cmd/controller',
      'd849c758f269bf651bd2dd6a973a11d4029ecc2ba4c3bc0fd07b86252d5ab087',
    ),
    istioWebhook: knative(
      'knative.dev/net-istio/cmd/webhook',
      '2563f60b712dbba6cb4f67a0925437c2841ce57433d9733528cfdfd566106995',
    ),
  },
  knativeEventing: {
    apiServerAdapter: knative(
      'knative.dev/eventing/cmd/apiserver_receive_adapter',
      '689bf7dba1363c7facf9bb1edeb8d3a0200e604a22b6e29c876df4b805fd8704',
    ),
    authProxy: knative(
      'knative.dev/eventing/cmd/auth_proxy',
      '130ed1b0afbb0ae11a8ad0a6c16bec2d350873b7f46415d0dc5cad8554cd434b',
    ),
    controller: knative(
      'knative.dev/eventing/cmd/controller',
      '72d8700f084d275f889b3663ee5096c455e0aae919586aaeee384644173de4c1',
    ),
    jobSink: knative(
      'knative.dev/eventing/cmd/jobsink',
      'b95c48ff0bda886d502577ad8b638fe0e37b092d5e5bf0434935fb8c3322844d',
    ),
    pingAdapter: knative(
      'knative.dev/eventing/cmd/mtping',
      '65d1d4877d45879e5c08440acf81781bf1b232e8eb5c250549f8bc7b3575a041',
    ),
    requestReply: knative(
      'knative.dev/eventing/cmd/requestreply',
      'af81e3dc1ae915ba2405cb5983f3825edb798038391649b5d9acda917b8ceb6e',
    ),
    webhook: knative(
      'knative.dev/eventing/cmd/webhook',
      '50da07e9a1241a9cb4ffdf6d73ac27e690a32f79dd30282e862b254167812a5d',
    ),
    dynamoDbSource: knative(
      'aws-ddb-streams-source',
      '8b6e98cfbe00590faa68eed5855307fe9706b8719ec57c2a7610248fc348954a',
    ),
    s3Source: knative('aws-s3-source', '2a1b1860d481f1f2ab1aee03bdfa7e4cbd5d25dddfc490f0e7627013e6cac470'),
    sqsSource: knative('aws-sqs-source', '37b11f47f8ec66dc697901028e4b24531e34f7400037e046cebc8369a5cbf882'),
    timerSource: knative('timer-source', '04c01cfd475073732cc84b4c2ea429aead0154197e57fa343ede9557b1b49aee'),
    eventBridgeSink: knative(
      'aws-eventbridge-sink',
      '763954ae8946af146307a3a7152ec27d599ee5475edfa5338eb25826ee083582',
    ),
    s3Sink: knative('aws-s3-sink', '5322e981d4e0001d4b74bb122846b08ac3c38d4ff18363294b0c5066854c48f9'),
    snsSink: knative('aws-sns-sink', '6fb6ad9359172e1a2461851e5f45daf3c96fec0ea2b4bc5097d68701a04b777f'),
    sqsSink: knative('aws-sqs-sink', '3c6e15a8e2c735eb6647ba3141e541c352873383d6992072925e3d01d68031a0'),
    logSink: knative('log-sink', 'b88feae0b7b2aed522b3ef9213e5688263c1db3c7cca495578669e0a2b933ad1'),
    jsonataTransformer: knative(
      'jsonata-transformer',
      '7469e73837dee196cba275ed69e7eff5366676379be180ed7de52b1917d4ec07',
    ),
    transformJsonata: knative('transform-jsonata', '5cf8c8203be3ac0f8df403f714c27afc84a8cf02a3b9bf7b2f66d7717252a380'),
  },
};
