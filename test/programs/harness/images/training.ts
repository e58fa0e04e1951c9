/** Training, tuning and Spark. */
import { join } from 'node:path';
import { images } from '../../../../constructs/images';
import { binary, type Programs } from './image';

const { katib, trainer } = images;

/** The image of the operator's examples, on which its own is built. */
export const SPARK_IMAGE = 'docker.io/apache/spark:4.0.4';

const spark = {
  user: 185,
  env: { SPARK_HOME: '/opt/spark', JAVA_HOME: '/opt/java', PYSPARK_PYTHON: '/usr/bin/python3' },
  files: { '/opt/spark': 'spark', '/opt/java': 'java' },
};

export const training: Programs = {
  ...binary('jobset', trainer.jobSet, '/manager'),
  ...binary('trainer-controller-manager', trainer.controller, '/manager'),
  ...binary('kueue', { repository: 'kueue/kueue' }, '/manager'),
  torch: { of: [trainer.torch], files: { '/bin/torchrun': 'torchrun' } },

  ...binary('katib-controller', katib.controller, '/app/katib-controller', { workingDir: '/app' }),
  ...binary('katib-db-manager', katib.dbManager, '/app/katib-db-manager', { workingDir: '/app' }),
  ...binary('katib-metrics-collector', katib.fileCollector, '/app/file-metricscollector', { user: 0 }),
  ...binary('katib-goptuna', katib.goptuna),

  ...binary('spark-operator', images.spark, '/usr/bin/spark-operator', {
    ...spark,
    files: { ...spark.files, '/usr/bin/spark-operator': 'spark-operator' },
  }),
  spark: {
    ...spark,
    of: [{ repository: SPARK_IMAGE.split(':')[0]! }],
    files: { ...spark.files, '/entrypoint.sh': join(__dirname, '../entrypoints/spark.sh') },
    entrypoint: ['/entrypoint.sh'],
    owns: ['/work'],
    workingDir: '/work',
  },
};
