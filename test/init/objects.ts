/** A small install in upstream's layout, and the means to change it as an administrator would. */
import { stringify } from 'yaml';
import type { Loose } from '../support/bundle';

const VERSIONS: Record<string, string> = {
  Certificate: 'cert-manager.io/v1',
  ClusterRole: 'rbac.authorization.k8s.io/v1',
  DaemonSet: 'apps/v1',
  Deployment: 'apps/v1',
  Gateway: 'networking.istio.io/v1',
  HorizontalPodAutoscaler: 'autoscaling/v2',
  Ingress: 'networking.k8s.io/v1',
  Profile: 'kubeflow.org/v1',
  RoleBinding: 'rbac.authorization.k8s.io/v1',
  StorageClass: 'storage.k8s.io/v1',
};

/** `id` is `Kind/namespace/name` or `Kind/name`. */
export function object(id: string, { metadata, ...rest }: Loose = {}): Loose {
  const [kind, ...names] = id.split('/');
  const [name, namespace] = names.reverse();
  return { apiVersion: VERSIONS[kind!] ?? 'v1', kind, metadata: { name, namespace, ...metadata }, ...rest };
}

export function deployment(id: string, env: Record<string, Loose> = {}, mounts?: string): Loose {
  const variables = Object.entries(env).map(([name, it]) =>
    typeof it === 'string' ? { name, value: it } : { name, valueFrom: it },
  );
  const containers = [{ name: 'main', image: 'example.com/main:1', env: variables }];
  const volumes = mounts && [{ name: 'config', configMap: { name: mounts } }];
  return object(`Deployment/${id}`, { spec: { template: { spec: { containers, volumes } } } });
}

export const claim = (name: string, storage: string, storageClassName?: string) =>
  object(`PersistentVolumeClaim/kubeflow/${name}`, {
    spec: { storageClassName, resources: { requests: { storage } } },
  });

export function dex(changes: object = {}): Loose {
  const config = {
    issuer: 'http://dex.auth.svc.cluster.local:5556/dex',
    enablePasswordDB: true,
    staticPasswords: [{ email: 'user@example.com', hashFromEnv: 'HASH' }],
    staticClients: [{ idEnv: 'ID' }],
    ...changes,
  };
  return object('ConfigMap/auth/dex', { data: { 'config.yaml': stringify(config) } });
}

export const proxy = (...lines: string[]) =>
  object('ConfigMap/oauth2-proxy/oauth2-proxy', { data: { 'oauth2_proxy.cfg': lines.join('\n') } });

/** Kustomize gives the ConfigMap another name with every change. */
export const form = (hash: string, spawnerFormDefaults: object) => [
  deployment('kubeflow/jupyter-web-app-deployment', {}, `jupyter-web-app-config-${hash}`),
  object(`ConfigMap/kubeflow/jupyter-web-app-config-${hash}`, {
    data: { 'spawner_ui_config.yaml': stringify({ spawnerFormDefaults }) },
  }),
];

export const gatewayService = (spec: object, annotations?: object) =>
  object('Service/istio-system/istio-ingressgateway', { metadata: { annotations }, spec });

export const gateway = (...servers: object[]) =>
  object('Gateway/kubeflow/kubeflow-gateway', {
    spec: { servers: [{ hosts: ['*'], port: { protocol: 'HTTP' } }, ...servers] },
  });

export const profile = (name: string, owner: string, spec = {}) =>
  object(`Profile/${name}`, { spec: { owner: { kind: 'User', name: owner }, ...spec } });

export const installConfig = (data: object) => object('ConfigMap/kubeflow/pipeline-install-config', { data });

export const pipelines = (env: Record<string, Loose> = {}) =>
  deployment('kubeflow/ml-pipeline', {
    DBCONFIG_MYSQLCONFIG_HOST: { configMapKeyRef: { name: 'pipeline-install-config', key: 'mysqlHost' } },
    ...env,
  });

export const cni = (binDir: string) => {
  const volumes = Object.entries({ 'cni-bin-dir': binDir, 'cni-net-dir': '/etc/cni/net.d' }).map(([name, path]) => ({
    name,
    hostPath: { path },
  }));
  return object('DaemonSet/kube-system/istio-cni-node', { spec: { template: { spec: { volumes } } } });
};

export const RELEASE: Loose[] = [
  ...['centraldashboard', 'admission-webhook-deployment', 'profiles-deployment', 'notebook-controller-deployment'].map(
    (name) => deployment(`kubeflow/${name}`),
  ),
  deployment('cert-manager/cert-manager'),
  deployment('istio-system/istiod'),
  deployment('auth/dex', {}, 'dex'),
  deployment('oauth2-proxy/oauth2-proxy', {}, 'oauth2-proxy'),
  cni('/opt/cni/bin'),
  dex(),
  proxy('email_domains = [ "*" ]', 'cookie_expire = "24h"'),
  gatewayService({ type: 'ClusterIP' }),
  gateway(),
  pipelines(),
  installConfig({ mysqlHost: 'mysql' }),
  claim('mysql-pv-claim', '20Gi'),
  claim('seaweedfs-pvc', '20Gi'),
  ...form('b2b2b2b2b2', { shm: { value: true, readOnly: false } }),
  profile('kubeflow-user-example-com', 'user@example.com'),
];

/** The release, in which these objects replace their namesakes. */
export function changed(...objects: Loose[]): Loose[] {
  const idOf = ({ kind, metadata }: Loose) => `${kind}/${metadata.namespace}/${metadata.name}`;
  return [...new Map([...RELEASE, ...objects].map((it) => [idOf(it), it])).values()];
}
