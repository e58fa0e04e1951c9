/** Where an install of upstream's manifests differs from a bundle, for `install.sh --adopt`. */
import { isShared, profileDomainOf, type Settings } from '../config';
import type { Leftover, Ref, Upstream } from '../synth/model/source';
import { WORKLOAD_NAMES } from './workload-names';

const GROUPS = {
  '': 'ConfigMap PersistentVolumeClaim Secret Service ServiceAccount',
  apps: 'DaemonSet Deployment StatefulSet',
  'admissionregistration.k8s.io': 'MutatingWebhookConfiguration',
  'apiextensions.k8s.io': 'CustomResourceDefinition',
  'cert-manager.io': 'Certificate Issuer',
  'networking.istio.io': 'DestinationRule VirtualService',
  'networking.k8s.io': 'NetworkPolicy',
  'rbac.authorization.k8s.io': 'ClusterRole ClusterRoleBinding Role RoleBinding',
  'security.istio.io': 'AuthorizationPolicy',
};

/** `id` is `NAMESPACE/NAME`, or a name in `kubeflow` or of the whole cluster. */
function ref(kind: string, id: string): Ref {
  const [group = ''] = Object.entries(GROUPS).find(([, kinds]) => kinds.split(' ').includes(kind)) ?? [];
  const [name = '', namespace = 'kubeflow'] = id.split('/').reverse();
  return { group, kind, name, namespace: /^(Cluster|Mutating|Custom)/.test(kind) ? undefined : namespace };
}

/** Each of the kinds, with each of the names. `OLD>NEW` names a successor. */
function objects(kinds: string, names: string, stays?: string): Leftover[] {
  return kinds.split(' ').flatMap((kind) =>
    names.split(/\s+/).map((word) => {
      const [id = '', successor] = word.split('>');
      return { ref: ref(kind, id), successor, stays };
    }),
  );
}

/** Kubeflow's own programs. The others are often updated by themselves. */
const SIGNS = `ml-pipeline profiles-deployment notebook-controller-deployment katib-controller kserve-controller-manager
  kubeflow-system/kubeflow-trainer-controller-manager`.split(/\s+/);

/** The tags of those, in that order. 26.03.1 is also known with Pipelines 2.17. */
const TAGS = {
  '26.03.1': '2.16.1,2.17.0 v2.0.0 v1.11.0 v0.19.0 v0.18.0 v2.2.0',
  '26.03': '2.16.0 v1.10.0 v1.10.0 v0.19.0 v0.16.0 v2.1.0',
  '1.11': '2.15.0 v1.10.0 v1.10.0 v0.19.0 v0.15.2 v2.1.0',
  '1.10': '2.5.0 v1.10.0 v1.10.0 v0.18.0 v0.15.0 none',
};

const SERVER = 'Deployment Service';

const OF_ISTIO = [
  ...objects('ConfigMap', 'istio-system/values kube-system/istio-cni-config'),
  ...objects('DaemonSet', 'kube-system/istio-cni-node'),
  ...objects('ServiceAccount', 'kube-system/istio-cni'),
  ...objects('ClusterRole', 'istio-cni istio-cni-repair-role'),
  ...objects('ClusterRoleBinding', 'istio-cni istio-cni-repair-rolebinding'),
];

const OF_CERT_MANAGER = [
  ...objects('Role RoleBinding', 'cert-manager/cert-manager-tokenrequest'),
  ...objects('RoleBinding', 'cert-manager/cert-manager-cert-manager-tokenrequest'),
];

const OF_KNATIVE = objects('ConfigMap', 'knative-serving/config-tracing');

const RIGHTS_OF_REGISTRY =
  'model-registry-create-sars model-registry-retrieve-clusterrolebindings model-registry-ui-services-reader';

const OF_KUBEFLOW = [
  ...objects(
    'ConfigMap',
    `default/default-install-config-* dashboard-parameters-* jupyter-web-app-config-* jupyter-web-app-parameters-*
    kubeflow-pipelines-profile-controller-code-* kubeflow-pipelines-profile-controller-env-*
    namespace-labels-data-*>profiles-namespace-labels-data notebook-controller-config-* pipeline-api-server-config-*
    profiles-config-* profiles-namespace-labels-data-* tensorboard-controller-config-* tensorboards-web-app-parameters-*
    volumes-web-app-parameters-* volumes-web-app-viewer-spec-* oauth2-proxy/oauth2-proxy-*
    oauth2-proxy/oauth2-proxy-parameters-* oauth2-proxy/oauth2-proxy-theme-*`,
  ),
  ...objects('Secret', 'oauth2-proxy/oauth2-proxy-* kserve-webhook-server-secret'),
  ...objects(
    'NetworkPolicy',
    `cert-manager-webhook jobset-webhook trainer-webhook training-operator-webhook model-registry model-registry-ui
    ${['auth', 'cert-manager', 'istio-system', 'knative-serving', 'kubeflow-system', 'oauth2-proxy']
      .map((name) => `default-allow-same-namespace-${name}`)
      .join(' ')}`,
  ),

  // The dashboard, profiles and notebooks.
  ...objects(`${SERVER} ServiceAccount VirtualService NetworkPolicy`, 'centraldashboard>dashboard'),
  ...objects('Role RoleBinding ClusterRole ClusterRoleBinding', 'centraldashboard>dashboard'),
  ...objects('ConfigMap', 'centraldashboard-config>dashboard-config centraldashboard-parameters'),
  ...objects('AuthorizationPolicy', 'central-dashboard>dashboard'),
  ...objects('VirtualService', 'profiles-kfam'),
  ...objects('ClusterRoleBinding', 'profiles-cluster-rolebinding>profiles-controller-rolebinding'),
  ...objects('Role', 'jupyter-web-app-jupyter-notebook-role'),
  ...objects('RoleBinding', 'jupyter-web-app-jupyter-notebook-role-binding'),
  ...Object.entries({
    Deployment: 'deployment',
    Service: 'service',
    ServiceAccount: 'service-account',
    Certificate: 'cert',
    Issuer: 'selfsigned-issuer',
    MutatingWebhookConfiguration: 'mutating-webhook-configuration',
    ClusterRole: 'cluster-role kubeflow-poddefaults-admin kubeflow-poddefaults-edit kubeflow-poddefaults-view',
    ClusterRoleBinding: 'cluster-role-binding',
  }).flatMap(([kind, ends]) => objects(kind, ends.replace(/\S+/g, 'admission-webhook-$&>poddefaults-webhook-$&'))),

  // KServe.
  ...objects(
    `${SERVER} ServiceAccount VirtualService NetworkPolicy AuthorizationPolicy`,
    'kserve-models-web-app>kserve-models-web-application',
  ),
  ...objects('ConfigMap', 'kserve-models-web-app-config>kserve-models-web-application-config'),
  ...objects('ClusterRole', 'kserve-models-web-app-cluster-role>kserve-models-web-application-cluster-role'),
  ...objects('ClusterRoleBinding', 'kserve-models-web-app-binding>kserve-models-web-application-binding'),
  ...objects('ClusterRole', 'kserve-llmisvc-manager-role>llmisvc-manager-role'),
  ...objects('CustomResourceDefinition', 'inferencemodels.inference.networking.x-k8s.io', 'it may have objects'),

  // Pipelines.
  ...objects(`${SERVER} NetworkPolicy`, 'cache-server'),
  ...objects('AuthorizationPolicy', 'service-cache-server minio-service'),
  ...objects('MutatingWebhookConfiguration', 'cache-webhook-kubeflow'),
  ...objects('Certificate', 'kfp-cache-cert'),
  ...objects('Issuer', 'kfp-cache-selfsigned-issuer'),
  ...objects('Deployment', 'metadata-writer'),
  ...objects('ServiceAccount', 'kubeflow-pipelines-cache kubeflow-pipelines-metadata-writer'),
  ...objects('Role ClusterRole', 'kubeflow-pipelines-cache-role kubeflow-pipelines-metadata-writer-role'),
  ...objects(
    'RoleBinding ClusterRoleBinding',
    'kubeflow-pipelines-cache-binding kubeflow-pipelines-metadata-writer-binding',
  ),
  ...objects('Deployment ServiceAccount DestinationRule AuthorizationPolicy', 'ml-pipeline-visualizationserver'),
  ...objects(SERVER, '*/ml-pipeline-ui-artifact */ml-pipeline-visualizationserver'),
  ...objects('DestinationRule', '*/ml-pipeline-visualizationserver ml-pipeline-minio metadata-grpc-service'),
  ...objects('NetworkPolicy', 'minio'),
  ...objects('Service', 'minio-service', "older profiles' settings name the store so"),
  ...objects('Deployment', 'minio', 'stopped, until you have copied its artifacts'),
  ...objects('PersistentVolumeClaim', 'minio-pvc', 'it holds the old artifacts'),

  // The model catalog, and the registry of one profile.
  ...objects('Deployment', 'model-catalog-server'),
  ...objects('StatefulSet Service Secret', 'model-catalog-postgres'),
  ...objects('Service NetworkPolicy', 'model-catalog'),
  ...objects('ConfigMap', 'model-catalog-demo-perf-data'),
  ...objects('ConfigMap', 'model-catalog-sources', 'it may name your sources'),
  ...objects('Secret', 'model-catalog-hf-api-key', 'it may hold your key'),
  ...objects('PersistentVolumeClaim', 'model-catalog-postgres', 'it holds data'),
  ...objects(
    'Deployment',
    'kubeflow-user-example-com/model-registry-deployment',
    'with its database, which holds what that profile has registered. Its page stops working',
  ),
  // They let an account of that profile read all over the cluster.
  ...objects('ClusterRole', RIGHTS_OF_REGISTRY),
  ...objects('ClusterRoleBinding', RIGHTS_OF_REGISTRY.replace(/\S+/g, '$&-binding')),
];

const STORE_KEY = ref('Secret', 'mlpipeline-minio-artifact');

const PUBLISHED = [
  ['auth/dex-oidc-client', 'OIDC_CLIENT_SECRET', 'pUBnBOY80SnXgjibTYM9ZWNzY2xreNGQok'],
  ['auth/dex-passwords', 'DEX_USER_PASSWORD', '$2y$12$4K/VkmDd1q1Orb3xAt82zu8gk7Ad6ReFR4LCP9UeYE90NLiN9Df72'],
  ['mysql-secret', 'password', ''],
  [STORE_KEY.name, 'accesskey', 'minio'],
  [STORE_KEY.name, 'secretkey', 'minio123'],
  ['katib-mysql-secrets', 'MYSQL_ROOT_PASSWORD', 'test'],
  ['model-registry-db-secrets', 'MYSQL_ROOT_PASSWORD', 'test'],
] as const;

function noticesOf(settings: Settings): Upstream['notices'] {
  const domain = profileDomainOf(settings);
  const given = (name: string, text: string): Upstream['notices'] => [{ text, given: ref('Deployment', name) }];
  return [
    { text: 'Kubeflow is partly down until the end, and everybody logs in again. Notebooks, models and jobs run on.' },
    { text: "Users' pods keep their old Istio sidecar until they restart. Restart them soon." },
    {
      text: "The gateway's load balancer is replaced, and so is its address, unless ingress.annotations pin that.",
      given: ref('Service', 'istio-system/istio-ingressgateway'),
      fact: 'balancer',
    },
    ...(domain ? [{ text: `Notebooks and other pages of a profile move to PROFILE.${domain}.` }] : []),
    ...given(
      'ml-pipeline',
      'A run that is under way may fail. Pipelines need a namespace: shared ones are not listed.',
    ),
    ...given('ml-pipeline', "A profile's key and the UI reach only that profile's folders of the store."),
    ...(isShared(settings) ? given('ml-pipeline', 'An old run can be cloned, but not retried.') : []),
    ...given('minio', 'Old artifacts and logs show once you have copied them from MinIO.'),
    {
      text: "A profile's pods can be called only from inside it. Viewers open no notebook, and users write no Ingress.",
    },
  ];
}

export function upstreamOf(settings: Settings): Upstream {
  const { components, existing } = settings;
  return {
    releases: Object.entries(TAGS).map(([name, row]) => ({
      name,
      signs: row
        .split(' ')
        .map((tags, at) => ({ workload: ref('Deployment', SIGNS[at] ?? ''), tags: tags.split(',') })),
    })),
    leftovers: [
      ...OF_KUBEFLOW,
      ...(components.istio && !existing.istio ? OF_ISTIO : []),
      ...(components['cert-manager'] && !existing.certManager ? OF_CERT_MANAGER : []),
      ...(components['knative-serving'] ? OF_KNATIVE : []),
    ],
    // Istio, cert-manager and Knative may serve others too.
    workloads: WORKLOAD_NAMES.filter((id) => /^(kubeflow|auth|oauth2)/.test(id)).map((id) => ref('Deployment', id)),
    stopped: [ref('Deployment', 'minio')],
    published: PUBLISHED.map(([id, key, value]) => ({ secret: ref('Secret', id), key, value })),
    copied: [STORE_KEY],
    notices: noticesOf(settings),
  };
}
