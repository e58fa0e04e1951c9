import type { Cluster } from '../harness/cluster';
import type { Container } from '../harness/container';

/** The node serves neither `kubectl exec` nor `port-forward`, so these functions go straight to the pods. */
export const PLAYED = `
kubectl() {
  case $* in
    '-n kubeflow exec'*' deployment/mysql -- '*) while [ "$1" != -- ]; do shift; done; shift; "$IN_MYSQL" "$@" ;;
    *) command kubectl "$@" ;;
  esac
}
aws() { $AT_STORE aws "$@"; }`;

/** The variables of those functions. */
export async function playedIn(cluster: Cluster, store: Container): Promise<NodeJS.ProcessEnv> {
  return {
    IN_MYSQL: (await cluster.container('kubeflow/mysql')).execScript(),
    AT_STORE: store.pod.host!.enter.join(' '),
    AWS_EC2_METADATA_DISABLED: 'true',
  };
}
