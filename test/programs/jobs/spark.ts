import type { Live } from '../../cluster/harness/api';
import { ADA, BO } from '../front/site';
import { Caller } from '../harness/caller';
import type { Cluster } from '../harness/cluster';
import { ECHO_IMAGE } from '../harness/images';
import { SPARK_IMAGE } from '../harness/images/training';
import { hers, JOB_TIMEOUT, logsOf, statusOf, submit } from './site';

const ACCOUNT = 'spark-operator-spark';
const securityContext = {
  runAsUser: 185,
  runAsGroup: 185,
  runAsNonRoot: true,
  allowPrivilegeEscalation: false,
  capabilities: { drop: ['ALL'] },
  seccompProfile: { type: 'RuntimeDefault' },
};
const size = { cores: 1, memory: '512m', securityContext };

/** It has the account and fields of the operator's own example, and nothing for Kubeflow. */
const sparkPi = hers('sparkoperator.k8s.io/v1beta2/SparkApplication', 'spark-pi', {
  type: 'Python',
  pythonVersion: '3',
  mode: 'cluster',
  image: SPARK_IMAGE,
  sparkVersion: '4.0.4',
  mainApplicationFile: 'local:///opt/spark/examples/src/main/python/pi.py',
  driver: { ...size, serviceAccount: ACCOUNT },
  executor: { ...size, instances: 1 },
});

export function sparkStory(cluster: () => Cluster): void {
  test(
    'SparkPi runs on its executor',
    async () => {
      await submit(cluster(), sparkPi);
      const end = ({ applicationState: it }: Live) => (/COMPLETED|FAILED/.test(it?.state) ? it : undefined);
      expect(await statusOf(cluster(), sparkPi, end)).toEqual({ state: 'COMPLETED' });
      expect(logsOf(cluster(), 'spark-pi-driver')).toEqual([expect.stringContaining('Pi is roughly 3.1')]);
    },
    JOB_TIMEOUT,
  );

  test(
    'a SparkConnect gets a server, which her pods reach and his do not',
    async () => {
      const server = { name: 'spark-kubernetes-driver', image: ECHO_IMAGE, ports: [{ containerPort: 4040 }] };
      const template = { spec: { serviceAccountName: ACCOUNT, containers: [server] } };
      const spec = { sparkVersion: '4.0.4', image: SPARK_IMAGE, server: { template }, executor: { instances: 1 } };
      const connect = hers('sparkoperator.k8s.io/v1alpha1/SparkConnect', 'connect', spec);
      await submit(cluster(), connect);
      const [own, other] = await Promise.all([ADA, BO].map(({ namespace }) => Caller.pod(cluster(), namespace)));
      const url = `http://connect-server.${ADA.namespace}:4040/`;
      await cluster().until('the server', async () => (await own!.call(url)).status === 200);
      expect([0, 503]).toContain((await other!.call(url)).status);
    },
    JOB_TIMEOUT,
  );
}
