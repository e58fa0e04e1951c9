# What the committed dist/ adds to test/upstream-differences.yaml, in the same format.

## On Civo, besides
- object: DaemonSet/kube-system/istio-cni-node
  path: (object)
  upstream: sha256:417d4aea3507
  reason: On Civo sidecars use Istio's init container instead of its CNI plugin, because the plugin's folder differs among Civo's cluster types and a wrong one stops every pod.
- object: ConfigMap/kube-system/istio-cni-config
  path: (object)
  upstream: sha256:7e1b29a13bd6
  reason: On Civo sidecars use Istio's init container instead of its CNI plugin, because the plugin's folder differs among Civo's cluster types and a wrong one stops every pod.
- object: ServiceAccount/kube-system/istio-cni
  path: (object)
  upstream: {}
  reason: On Civo sidecars use Istio's init container instead of its CNI plugin, because the plugin's folder differs among Civo's cluster types and a wrong one stops every pod.
- object: ClusterRole/istio-cni*
  path: (object)
  upstream: sha256:b6af582119e4
  reason: On Civo sidecars use Istio's init container instead of its CNI plugin, because the plugin's folder differs among Civo's cluster types and a wrong one stops every pod.
- object: ClusterRole/istio-cni*
  path: (object)
  upstream: sha256:b2615a345d10
  reason: On Civo sidecars use Istio's init container instead of its CNI plugin, because the plugin's folder differs among Civo's cluster types and a wrong one stops every pod.
- object: ClusterRoleBinding/istio-cni*
  path: (object)
  upstream: sha256:fb08fd7ba319
  reason: On Civo sidecars use Istio's init container instead of its CNI plugin, because the plugin's folder differs among Civo's cluster types and a wrong one stops every pod.
- object: ClusterRoleBinding/istio-cni*
  path: (object)
  upstream: sha256:497e238c9ca4
  reason: On Civo sidecars use Istio's init container instead of its CNI plugin, because the plugin's folder differs among Civo's cluster types and a wrong one stops every pod.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.pilot.cni.enabled
  upstream: true
  reason: On Civo sidecars use Istio's init container instead of its CNI plugin, because the plugin's folder differs among Civo's cluster types and a wrong one stops every pod.
- object: Namespace/kubeflow
  path: metadata.labels.pod-security.kubernetes.io/enforce
  upstream: restricted
  reason: The init container needs Pod Security privileged. An admission policy holds these namespaces to baseline instead.
- object: Namespace/kubeflow-system
  path: metadata.labels.pod-security.kubernetes.io/enforce
  upstream: restricted
  reason: The init container needs Pod Security privileged. An admission policy holds these namespaces to baseline instead.
- object: Namespace/knative-serving
  path: metadata.labels.pod-security.kubernetes.io/enforce
  upstream: restricted
  reason: The init container needs Pod Security privileged. An admission policy holds these namespaces to baseline instead.
- object: ConfigMap/kubeflow/profiles-namespace-labels-data
  path: data.namespace-labels.yaml.pod-security.kubernetes.io/enforce
  upstream: baseline
  reason: The init container needs Pod Security privileged. An admission policy holds these namespaces to baseline instead.
- object: ValidatingAdmissionPolicy/kubeflow-pod-security
  path: (object)
  upstream: (absent)
  reason: The init container needs Pod Security privileged. An admission policy holds these namespaces to baseline instead.
- object: ValidatingAdmissionPolicyBinding/kubeflow-pod-security
  path: (object)
  upstream: (absent)
  reason: The init container needs Pod Security privileged. An admission policy holds these namespaces to baseline instead.
- object: Service/istio-system/kubeflow-gateway
  path: (object)
  upstream: (absent)
  reason: A load balancer opens the gateway on ports 80 and 443.
