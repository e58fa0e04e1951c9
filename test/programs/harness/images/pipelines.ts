/** Pipelines, with Argo and the stores. */
import { join } from 'node:path';
import { images } from '../../../../constructs/images';
import { binary, type Programs } from './image';

const { pipelines: own } = images;

/** For a story's steps and notebooks: `python3` with the SDK of Pipelines. */
export const SDK_IMAGE = 'registry.example.com/kfp-sdk:1';

/** Or a client without a key would look for a cloud's metadata service. */
const env = { AWS_EC2_METADATA_DISABLED: 'true' };

const entrypoint = (file: string) => join(__dirname, '../entrypoints', file);
const shell = (...words: string[]) => ['sh', '-c', `exec ${words.join(' ')}`, 'sh'];

export const pipelines: Programs = {
  'kfp-api-server': {
    of: [own.apiServer],
    files: {
      '/bin/apiserver': 'kfp-api-server',
      '/config/config.json': 'kfp-api-server-config.json',
      '/samples': 'kfp-api-server-samples',
    },
    cmd: shell(
      'apiserver --config=/config --sampleconfig=/samples/sample_config.json',
      '-logtostderr=true --logLevel=$LOG_LEVEL',
    ),
    env,
  },
  'kfp-persistence-agent': {
    of: [own.persistenceAgent],
    files: { '/bin/persistence_agent': 'kfp-persistence-agent' },
    cmd: shell(
      'persistence_agent --logtostderr=true --namespace=$NAMESPACE --logLevel=$LOG_LEVEL --numWorker $NUM_WORKERS',
      '--ttlSecondsAfterWorkflowFinish=$TTL_SECONDS_AFTER_WORKFLOW_FINISH --executionType Workflow',
    ),
  },
  'kfp-scheduled-workflow': {
    of: [own.scheduledWorkflows],
    files: { '/bin/controller': 'kfp-scheduled-workflow' },
    cmd: shell(
      'controller --logtostderr=true --namespace=$NAMESPACE --logLevel=$LOG_LEVEL --metricsPort=$METRICS_PORT',
      '--clientQPS=$CLIENT_QPS --clientBurst=$CLIENT_BURST --recurringRunResyncIntervalSeconds=$RESYNC_INTERVAL_SECONDS',
      '--userIdentityHeader=$USER_IDENTITY_HEADER --userIdentityValue=$USER_IDENTITY_VALUE',
    ),
  },
  ...binary('kfp-frontend', own.frontend, '/bin/frontend', { env }),
  ...binary('kfp-driver', own.driver, '/bin/driver', { env }),
  ...binary('kfp-launcher', own.launcher, '/bin/launcher-v2'),
  'kfp-python': { of: [{ repository: SDK_IMAGE.split(':')[0]! }], files: { '/bin/python3': 'kfp-python' }, env },
  // Its init containers wait with this machine's sh and nc.
  alpine: { of: [images.shell] },

  'metadata-store': {
    of: [own.metadataStore],
    files: {
      '/bin/metadata_store_server': entrypoint('metadata_store.py'),
      '/bin/ml-metadata-python': 'ml-metadata-python',
    },
  },
  // In release 0.2.0 the image also runs the metadata writer, which no story needs.
  guard: { of: [images.guard], files: { '/bin/python3': 'ml-metadata-python' }, entrypoint: ['sleep', 'infinity'] },
  'metadata-envoy': { of: [own.metadataEnvoy], files: { '/bin/envoy': 'envoy' }, entrypoint: ['envoy', '-c'] },

  ...binary('workflow-controller', own.workflowController, '/bin/workflow-controller', { user: 8737, env }),
  ...binary('argoexec', own.workflowExecutor, '/bin/argoexec', { user: 0, env }),
  ...binary('metacontroller', own.metacontroller, '/usr/bin/metacontroller'),
  // python comes from the PATH. The second image is that of the releases up to 0.2.0.
  hook: { of: [images.python, { repository: 'docker.io/alpine/k8s' }], env },

  mysql: {
    of: [own.mysql],
    files: { '/mysql': 'mysql-8.4', '/bin/docker-entrypoint.sh': entrypoint('mysql.sh') },
    entrypoint: ['docker-entrypoint.sh'],
    env: { PATH: '/mysql/bin:/usr/local/bin:/usr/bin:/bin' },
  },
  ...binary('weed', own.seaweedfs, '/usr/bin/weed', {
    // The image puts these flags after the first argument.
    entrypoint: [
      ...['sh', '-c', 'shift; exec weed -logtostderr=true server -volume.max=0 -master.volumeSizeLimitMB=1024 "$@"'],
      'sh',
    ],
    texts: { '/etc/seaweedfs/filer.toml': '[leveldb2]\nenabled = true\ndir = "/data/filerldb2"\n' },
    workingDir: '/data',
    env: { ...env, GODEBUG: 'fips140=on' },
  }),
};

/** What gives a new profile its key and its ConfigMaps. */
export const PROFILE_HOOK = ['metacontroller', 'hook', 'weed'];

/** All but the viewer controller. */
export const PIPELINES = Object.keys(pipelines);
