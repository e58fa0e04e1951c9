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
  mlflow: image('ghcr.io/mlflow/mlflow', releases.mlflow),
  shell: image('docker.io/alpine', '3.23'),
  python: image('docker.io/python', '3.13-alpine3.23'),
  // For its bash, awk and kubectl, with which the Jobs of a GitOps tool run the installer.
  installer: notebookServer('base'),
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
    webApp: image('ghcr.io/kserve/models-web-app', '1.0.1'),
    agent: kserve('agent'),
    router: kserve('router'),
    storageInitializer: kserve('storage-initializer'),
    artExplainer: kserve('art-explainer'),
    autoGluon: kserve('autogluonserver'),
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
    vllm: image('vllm/vllm-openai', 'v0.20.0'),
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
    torch: image('pytorch/pytorch', '2.13.0-cuda13.0-cudnn9-runtime'),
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
      'e5ab46f3b73fa2e3898fe47f6a3a0c2bd765596f4fb36ceb4c28c35d0a74b2e5',
    ),
    autoscaler: knative(
      'knative.dev/serving/cmd/autoscaler',
      '879da127b23db65d862cafa6b23fb987381d0e44150f0027d44e1f5aee83bde2',
    ),
    controller: knative(
      'knative.dev/serving/cmd/controller',
      'ca5062ece0329d002a81940cf4268d7898866434d70049bb93f27d3a786d3292',
    ),
    queueProxy: knative(
      'knative.dev/serving/cmd/queue',
      'a3cc71ce80dbc6df8781f15eac2cf3531a4c9815271799afd8776bef9e6aeaf2',
    ),
    webhook: knative(
      'knative.dev/serving/cmd/webhook',
      '3846e9a416665c5b9ec2e4de246cfcb5c4ab0d01ba19348aa008caf30144b650',
    ),
    istioController: knative(
      'knative.dev/net-istio/cmd/controller',
      'cf1530d3b625d247114f006e4902ba8c0f2a3196d1d7a6b7acbeb7d7db11d148',
    ),
    istioWebhook: knative(
      'knative.dev/net-istio/cmd/webhook',
      'ac5c0458f32e353a635919ccd89fe77a7bf650c5354dd76c71e9316eff5de65d',
    ),
  },
  knativeEventing: {
    apiServerAdapter: knative(
      'knative.dev/eventing/cmd/apiserver_receive_adapter',
      '2ddc326c4d780c27db5f9ebb0eff2e09eea1800eae9fb93d234c0e50ecc3be38',
    ),
    authProxy: knative(
      'knative.dev/eventing/cmd/auth_proxy',
      '7013b93c4edf29019b588191c3a666058e514d4c2acda3720e1cbf01050ab73f',
    ),
    controller: knative(
      'knative.dev/eventing/cmd/controller',
      'dd385d5632b8ce1a49c45421a3a11db91837c8fb12ea56c7ebde4f9aad2e825c',
    ),
    jobSink: knative(
      'knative.dev/eventing/cmd/jobsink',
      'bb9777c85adbf4238e60f9e99f236cc9224b92baaa68a115867e88d086eede1f',
    ),
    pingAdapter: knative(
      'knative.dev/eventing/cmd/mtping',
      '2fc8713fb4807df0f5d8f9506d03c16c168eed61f19c04e04092266248bd0353',
    ),
    requestReply: knative(
      'knative.dev/eventing/cmd/requestreply',
      '0e9e6d121e9bcd57b01beb33124bb5387b70d4820caebe326264db92db1e1336',
    ),
    webhook: knative(
      'knative.dev/eventing/cmd/webhook',
      '3f6dfc52cfaf0b5a8e0c098f83f60eb237d3b8bfbbd4d0faea7c08fad98a1215',
    ),
    dynamoDbSource: knative(
      'aws-ddb-streams-source',
      'a39dbc38c68c102864ac4cb928d26d0404ccd11fcc4438a2d90d857fefdece6d',
    ),
    s3Source: knative('aws-s3-source', '33c9493835b27b75e86b29ca863d205577d7940b0f42b3597c60a8fecf43e1fa'),
    sqsSource: knative('aws-sqs-source', '853297af896258e3ac6a88a9a753343d0348fa1aa2a8c7092ff189c5b26e3550'),
    timerSource: knative('timer-source', '45af6d4df89c379656ef482f048d559cd8d8d4e286b3e440ef9a6c94fcc8d920'),
    eventBridgeSink: knative(
      'aws-eventbridge-sink',
      '2c6ef87d3626f350007f69205353d13e843514fb2fd29f149622804226d9709e',
    ),
    s3Sink: knative('aws-s3-sink', 'd708b2e9f39eb499493d8d826a9c234512389f9c94bde5e04b5d22ffd8085e9b'),
    snsSink: knative('aws-sns-sink', '9ed7021806261d40bf2cf4ee7aaf28a613c7f5dff3b3e8fe340c5fd1dae2874a'),
    sqsSink: knative('aws-sqs-sink', '108dd5bbbab656c91b27fd6bcc21b9b9020e20d09a3dfe93030d7342e4ac5d98'),
    logSink: knative('log-sink', 'cb037ddb2cc71d369983e223cdeef3b30f1045e827200fc33bcccac4f3cf993b'),
    jsonataTransformer: knative(
      'jsonata-transformer',
      '4a228c239abcffac4e21080eb7c792732fad8baa2ceaf54ed4de38b1121db43e',
    ),
    transformJsonata: knative('transform-jsonata', '39c98808cb212b6b2fa61e0f449cac9b21bf7319fb81efe9ce4ba5926f2cafa0'),
  },
};
