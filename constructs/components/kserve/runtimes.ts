import { Construct } from 'constructs';
import type { k8s } from '../../../imports/k8s';
import {
  ClusterServingRuntime,
  type ClusterServingRuntimeSpec,
  type ClusterServingRuntimeSpecSupportedModelFormats as Format,
} from '../../../imports/serving.kserve.io';
import { type Image, images } from '../../images';
import { type Container, httpProbe, renderContainer, type Timing } from '../../patterns/container';
import { pullSecretsOf } from '../../patterns/image';
import { confined, nonRoot } from '../../patterns/security';
import { multiNodePods } from './multi-node';

const MODELS = '/mnt/models';
const HTTP_PORT = 8080;
const GRPC_PORT = 9000;

/** The controller fills the braces in, from the InferenceService's metadata. */
const nameFlag = '--model_name={{.Name}}';

const memory = { name: 'devshm', emptyDir: { medium: 'Memory' } };

/** Of the runtimes that can serve a format, a model that names none gets the one of highest priority. */
function serves(name: string, priority: number, ...versions: number[]): Format[] {
  return versions.map((version) => ({ name, version: `${version}`, autoSelect: true, priority }));
}

interface ServingRuntimeProps extends ClusterServingRuntimeSpec {
  /** @default the HTTP port */
  readonly metricsPort?: number;
}

function serverOf(scope: Construct, container: Omit<Container, 'name'>): Pick<ServingRuntimeProps, 'containers'> {
  const size = { cpu: '1', memory: '2Gi' };
  const defaults = {
    name: 'kserve-container',
    resources: { requests: size, limits: size },
    securityContext: nonRoot(),
  };
  return { containers: [renderContainer(scope, { ...defaults, ...container })] };
}

/** A model server that an InferenceService can choose. */
class ServingRuntime extends ClusterServingRuntime {
  constructor(scope: Construct, name: string, { metricsPort = HTTP_PORT, ...spec }: ServingRuntimeProps) {
    const annotations = { 'prometheus.kserve.io/path': '/metrics', 'prometheus.kserve.io/port': `${metricsPort}` };
    super(scope, name, {
      metadata: {
        name: `kserve-${name}`,
        annotations: { 'serving.kserve.io/server-type': name.replace(/-multinode$/, '') },
      },
      spec: { annotations, imagePullSecrets: pullSecretsOf(scope), ...spec },
    });
  }
}

/** KServe's own servers for classical models. */
export class PythonRuntimes extends Construct {
  constructor(scope: Construct, id: string) {
    super(scope, id);
    const { autoGluon, lightGbm, paddle, pmml, predictive, sklearn, xgboost } = images.kserve;
    const add = (name: string, image: Image, supportedModelFormats: Format[], ...flags: string[]): void => {
      const args = [nameFlag, `--model_dir=${MODELS}`, `--http_port=${HTTP_PORT}`, ...flags];
      new ServingRuntime(this, name, {
        supportedModelFormats,
        protocolVersions: ['v1', 'v2'],
        ...serverOf(this, { image, args }),
      });
    };
    add('autogluonserver', autoGluon, serves('autogluon', 1, 1));
    // LightGBM and XGBoost list their older format too, so that a model that names it still finds its runtime.
    add('lgbserver', lightGbm, serves('lightgbm', 1, 3, 4), '--nthread=1');
    add('paddleserver', paddle, serves('paddle', 1, 2));
    add('pmmlserver', pmml, serves('pmml', 1, 3, 4));
    add('sklearnserver', sklearn, serves('sklearn', 1, 1));
    add('xgbserver', xgboost, serves('xgboost', 1, 1, 2), '--nthread=1');

    // It serves only the models that name it.
    const formats = [...serves('sklearn', 3, 1), ...serves('xgboost', 3, 2), ...serves('lightgbm', 3, 4)];
    const byName = formats.map((format) => ({ ...format, autoSelect: false }));
    add('predictiveserver', predictive, byName, '--framework={{.Annotations.modelFormat}}', '--nthread=1');
  }
}

/** The servers for Hugging Face models, on one node or several. */
export class HuggingFaceRuntimes extends Construct {
  constructor(scope: Construct, id: string) {
    super(scope, id);
    const protocolVersions = ['v2', 'v1'];
    new ServingRuntime(this, 'huggingfaceserver', {
      supportedModelFormats: serves('huggingface', 1, 1),
      protocolVersions,
      hostIpc: false,
      volumes: [memory],
      ...serverOf(this, {
        image: images.kserve.huggingFace,
        args: [nameFlag],
        env: { LMCACHE_USE_EXPERIMENTAL: 'True' },
        mounts: { '/dev/shm': memory },
      }),
    });

    const { head, worker } = multiNodePods(this, nameFlag);
    new ServingRuntime(this, 'huggingfaceserver-multinode', {
      supportedModelFormats: serves('huggingface', 2, 1),
      protocolVersions,
      ...head,
      workerSpec: { pipelineParallelSize: 1, tensorParallelSize: 1, ...worker, imagePullSecrets: pullSecretsOf(this) },
    });
  }
}

/** The servers of Seldon, TensorFlow, PyTorch, NVIDIA and vLLM. */
export class VendorRuntimes extends Construct {
  constructor(scope: Construct, id: string) {
    super(scope, id);
    const { mlServer, tensorflow, torchServe, triton, vllm } = images.kserve;
    // The kubelet can check only a user that is given by number.
    const securityContext = nonRoot(1000);

    new ServingRuntime(this, 'mlserver', {
      supportedModelFormats: [
        ...serves('sklearn', 2, 0, 1),
        ...serves('xgboost', 2, 1, 2),
        ...serves('lightgbm', 2, 3, 4),
        ...serves('mlflow', 1, 1, 2),
      ],
      protocolVersions: ['v2'],
      ...serverOf(this, {
        image: mlServer,
        env: {
          MLSERVER_MODEL_IMPLEMENTATION: '{{.Labels.modelClass}}',
          MLSERVER_HTTP_PORT: `${HTTP_PORT}`,
          MLSERVER_GRPC_PORT: `${GRPC_PORT}`,
        },
      }),
    });
    new ServingRuntime(this, 'tensorflow-serving', {
      supportedModelFormats: serves('tensorflow', 2, 1, 2),
      protocolVersions: ['v1', 'grpc-v1'],
      ...serverOf(this, {
        image: tensorflow,
        command: ['/usr/bin/tensorflow_model_server'],
        args: [
          nameFlag,
          `--port=${GRPC_PORT}`,
          `--rest_api_port=${HTTP_PORT}`,
          `--model_base_path=${MODELS}`,
          '--rest_api_timeout_in_ms=60000',
        ],
        securityContext,
      }),
    });
    new ServingRuntime(this, 'torchserve', {
      supportedModelFormats: serves('pytorch', 2, 1),
      protocolVersions: ['v1', 'v2', 'grpc-v2'],
      metricsPort: 8082,
      ...serverOf(this, {
        image: torchServe,
        args: [
          'torchserve',
          '--start',
          `--model-store=${MODELS}/model-store`,
          `--ts-config=${MODELS}/config/config.properties`,
        ],
        env: { TS_SERVICE_ENVELOPE: '{{.Labels.serviceEnvelope}}' },
        securityContext,
      }),
    });
    new ServingRuntime(this, 'tritonserver', {
      supportedModelFormats: [
        ...serves('tensorrt', 1, 8),
        ...serves('tensorflow', 1, 1, 2),
        ...serves('onnx', 1, 1),
        { name: 'pytorch', version: '1' },
        ...serves('triton', 1, 2),
      ],
      protocolVersions: ['v2', 'grpc-v2'],
      metricsPort: 8002,
      ...serverOf(this, {
        image: triton,
        args: [
          'tritonserver',
          `--model-store=${MODELS}`,
          `--grpc-port=${GRPC_PORT}`,
          `--http-port=${HTTP_PORT}`,
          '--allow-grpc=true',
          '--allow-http=true',
        ],
        securityContext,
      }),
    });

    const listsModels = (timing: Timing): k8s.Probe => httpProbe('/v1/models', HTTP_PORT, timing);
    new ServingRuntime(this, 'vllmserver', {
      supportedModelFormats: serves('vLLM', 1, 1),
      hostIpc: false,
      volumes: [memory],
      ...serverOf(this, {
        image: vllm,
        command: ['python', '-m', 'vllm.entrypoints.openai.api_server'],
        args: [`--port=${HTTP_PORT}`, '--served-model-name={{.Name}}', `--model=${MODELS}`],
        env: {
          LMCACHE_USE_EXPERIMENTAL: 'True',
          HF_HOME: '/tmp',
          VLLM_CONFIG_ROOT: '/tmp',
          VLLM_WORKER_MULTIPROC_METHOD: 'spawn',
        },
        mounts: { '/dev/shm': memory },
        // Half an hour, to load a large model.
        startupProbe: listsModels({
          initialDelaySeconds: 30,
          periodSeconds: 30,
          timeoutSeconds: 10,
          failureThreshold: 60,
        }),
        readinessProbe: listsModels({ timeoutSeconds: 5 }),
        // Its image runs as root.
        securityContext: confined,
      }),
    });
  }
}
