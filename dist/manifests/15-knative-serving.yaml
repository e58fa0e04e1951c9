apiVersion: v1
kind: ServiceAccount
metadata:
  name: activator
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: controller
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: knative-serving-activator-cluster
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    serving.knative.dev/controller: "true"
rules:
- apiGroups:
  - ""
  resources:
  - services
  - endpoints
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - serving.knative.dev
  resources:
  - revisions
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: knative-serving-addressable-resolver
  labels:
    duck.knative.dev/addressable: "true"
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - serving.knative.dev
  resources:
  - routes
  - services
  - routes/status
  - services/status
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: knative-serving-admin
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      serving.knative.dev/controller: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: knative-serving-aggregated-addressable-resolver
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      duck.knative.dev/addressable: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: knative-serving-core
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    serving.knative.dev/controller: "true"
rules:
- apiGroups:
  - serving.knative.dev
  resources:
  - "*"
  - "*/finalizers"
  - "*/status"
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
  - deletecollection
- apiGroups:
  - autoscaling.internal.knative.dev
  resources:
  - "*"
  - "*/finalizers"
  - "*/status"
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
  - deletecollection
- apiGroups:
  - networking.internal.knative.dev
  resources:
  - "*"
  - "*/finalizers"
  - "*/status"
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
  - deletecollection
- apiGroups:
  - ""
  resources:
  - pods
  - namespaces
  - secrets
  - configmaps
  - endpoints
  - services
  - serviceaccounts
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - apps
  resources:
  - deployments
  - deployments/finalizers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - autoscaling
  resources:
  - horizontalpodautoscalers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - caching.internal.knative.dev
  resources:
  - images
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - admissionregistration.k8s.io
  resources:
  - mutatingwebhookconfigurations
  - validatingwebhookconfigurations
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - apiextensions.k8s.io
  resources:
  - customresourcedefinitions
  - customresourcedefinitions/status
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - cert-manager.io
  resources:
  - certificates
  - certificaterequests
  - issuers
  - clusterissuers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - acme.cert-manager.io
  resources:
  - challenges
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - ""
  resources:
  - endpoints/restricted
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - namespaces/finalizers
  verbs:
  - update
- apiGroups:
  - rbac.authorization.k8s.io
  resourceNames:
  - knative-serving-certmanager
  resources:
  - clusterroles
  verbs:
  - delete
- apiGroups:
  - discovery.k8s.io
  resources:
  - endpointslices
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - discovery.k8s.io
  resources:
  - endpointslices/restricted
  verbs:
  - create
- apiGroups:
  - "*"
  resources:
  - "*/scale"
  verbs:
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: knative-serving-istio
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    networking.knative.dev/ingress-provider: istio
    serving.knative.dev/controller: "true"
rules:
- apiGroups:
  - networking.istio.io
  resources:
  - virtualservices
  - destinationrules
  - gateways
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: knative-serving-namespaced-admin
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-admin: "true"
rules:
- apiGroups:
  - serving.knative.dev
  resources:
  - "*"
  verbs:
  - "*"
- apiGroups:
  - autoscaling.internal.knative.dev
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - networking.internal.knative.dev
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - caching.internal.knative.dev
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: knative-serving-namespaced-edit
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-edit: "true"
rules:
- apiGroups:
  - serving.knative.dev
  resources:
  - "*"
  verbs:
  - create
  - update
  - patch
  - delete
- apiGroups:
  - autoscaling.internal.knative.dev
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - networking.internal.knative.dev
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - caching.internal.knative.dev
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: knative-serving-namespaced-view
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.k8s.io/aggregate-to-view: "true"
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-view: "true"
rules:
- apiGroups:
  - serving.knative.dev
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - autoscaling.internal.knative.dev
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - networking.internal.knative.dev
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - caching.internal.knative.dev
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: knative-serving-podspecable-binding
  labels:
    duck.knative.dev/podspecable: "true"
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - serving.knative.dev
  resources:
  - configurations
  - services
  verbs:
  - list
  - watch
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: knative-serving-activator
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  - secrets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resourceNames:
  - routing-serving-certs
  - knative-serving-certs
  resources:
  - secrets
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: knative-serving-activator-cluster
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: knative-serving-activator-cluster
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: activator
  kind: ServiceAccount
  namespace: knative-serving
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: knative-serving-controller-addressable-resolver
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: knative-serving-aggregated-addressable-resolver
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: controller
  kind: ServiceAccount
  namespace: knative-serving
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: knative-serving-controller-admin
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: knative-serving-admin
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: controller
  kind: ServiceAccount
  namespace: knative-serving
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: knative-serving-activator
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
roleRef:
  name: knative-serving-activator
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: activator
  kind: ServiceAccount
  namespace: knative-serving
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: config-autoscaler
  annotations:
    kubeflow-cdk8s/watched: "true"
  labels:
    app.kubernetes.io/component: autoscaler
    app.kubernetes.io/name: knative-serving
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: config-certmanager
  annotations:
    kubeflow-cdk8s/watched: "true"
  labels:
    app.kubernetes.io/component: controller
    app.kubernetes.io/name: knative-serving
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    networking.knative.dev/certificate-provider: cert-manager
  namespace: knative-serving
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: config-defaults
  annotations:
    kubeflow-cdk8s/watched: "true"
  labels:
    app.kubernetes.io/component: controller
    app.kubernetes.io/name: knative-serving
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: config-deployment
  annotations:
    kubeflow-cdk8s/watched: "true"
  labels:
    app.kubernetes.io/component: controller
    app.kubernetes.io/name: knative-serving
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
data:
  progressDeadline: 600s
  queue-sidecar-image: gcr.io/knative-releases/knative.dev/serving/cmd/queue@sha256:a3cc71ce80dbc6df8781f15eac2cf3531a4c9815271799afd8776bef9e6aeaf2
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: config-domain
  annotations:
    kubeflow-cdk8s/watched: "true"
  labels:
    app.kubernetes.io/component: controller
    app.kubernetes.io/name: knative-serving
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
data:
  example.com: ""
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: config-features
  annotations:
    kubeflow-cdk8s/watched: "true"
  labels:
    app.kubernetes.io/component: controller
    app.kubernetes.io/name: knative-serving
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
data:
  kubernetes.podspec-affinity: enabled
  kubernetes.podspec-nodeselector: enabled
  kubernetes.podspec-runtimeclassname: enabled
  kubernetes.podspec-tolerations: enabled
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: config-gc
  annotations:
    kubeflow-cdk8s/watched: "true"
  labels:
    app.kubernetes.io/component: controller
    app.kubernetes.io/name: knative-serving
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: config-istio
  annotations:
    kubeflow-cdk8s/watched: "true"
  labels:
    app.kubernetes.io/component: net-istio
    app.kubernetes.io/name: knative-serving
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    networking.knative.dev/ingress-provider: istio
  namespace: knative-serving
data:
  gateway.kubeflow.kubeflow-gateway: istio-ingressgateway.istio-system.svc.cluster.local
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: config-leader-election
  labels:
    app.kubernetes.io/component: controller
    app.kubernetes.io/name: knative-serving
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: config-logging
  annotations:
    kubeflow-cdk8s/watched: "true"
  labels:
    app.kubernetes.io/component: logging
    app.kubernetes.io/name: knative-serving
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: config-network
  annotations:
    kubeflow-cdk8s/watched: "true"
  labels:
    app.kubernetes.io/component: networking
    app.kubernetes.io/name: knative-serving
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
data:
  default-external-scheme: https
  mesh-compatibility-mode: enabled
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: config-observability
  labels:
    app.kubernetes.io/component: observability
    app.kubernetes.io/name: knative-serving
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
---
apiVersion: v1
kind: Secret
metadata:
  name: net-istio-webhook-certs
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    networking.knative.dev/ingress-provider: istio
  namespace: knative-serving
---
apiVersion: v1
kind: Secret
metadata:
  name: webhook-certs
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: allow-knative-to-istio-gateways
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: knative-serving
    ports:
    - port: 8080
      protocol: TCP
    - port: 8443
      protocol: TCP
  podSelector:
    matchExpressions:
    - key: app
      operator: In
      values:
      - istio-ingressgateway
      - cluster-local-gateway
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: allow-profiles-to-cluster-local-gateway
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  ingress:
  - from:
    - namespaceSelector:
        matchExpressions:
        - key: app.kubernetes.io/part-of
          operator: In
          values:
          - kubeflow-profile
    ports:
    - port: 8080
      protocol: TCP
    - port: 8081
      protocol: TCP
    - port: 8082
      protocol: TCP
  podSelector:
    matchLabels:
      app: cluster-local-gateway
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: allow-istio-gateways-to-activator
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: istio-system
      podSelector:
        matchExpressions:
        - key: app
          operator: In
          values:
          - istio-ingressgateway
          - cluster-local-gateway
    ports:
    - port: 8012
      protocol: TCP
    - port: 8013
      protocol: TCP
  podSelector:
    matchExpressions:
    - key: app
      operator: In
      values:
      - activator
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: allow-profiles-to-activator
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  ingress:
  - from:
    - namespaceSelector:
        matchExpressions:
        - key: app.kubernetes.io/part-of
          operator: In
          values:
          - kubeflow-profile
    ports:
    - port: 8012
      protocol: TCP
    - port: 8013
      protocol: TCP
  podSelector:
    matchExpressions:
    - key: app
      operator: In
      values:
      - activator
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default-allow-same-namespace-knative-serving
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  ingress:
  - from:
    - podSelector: {}
  podSelector: {}
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: net-istio-webhook-apiserver
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  ingress:
  - ports:
    - port: 8443
      protocol: TCP
  podSelector:
    matchExpressions:
    - key: app
      operator: In
      values:
      - net-istio-webhook
    - key: role
      operator: In
      values:
      - net-istio-webhook
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: webhook-apiserver
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  ingress:
  - ports:
    - port: 8443
      protocol: TCP
  podSelector:
    matchExpressions:
    - key: app
      operator: In
      values:
      - webhook
    - key: role
      operator: In
      values:
      - webhook
  policyTypes:
  - Ingress
---
apiVersion: v1
kind: Service
metadata:
  name: knative-local-gateway
  labels:
    experimental.istio.io/disable-gateway-port-translation: "true"
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    networking.knative.dev/ingress-provider: istio
  namespace: istio-system
spec:
  ports:
  - name: http2
    port: 80
    targetPort: 8081
  - name: https
    port: 443
    targetPort: 8444
  selector:
    app: cluster-local-gateway
    istio: cluster-local-gateway
---
apiVersion: v1
kind: Service
metadata:
  name: knative-local-gateway-mutual
  labels:
    experimental.istio.io/disable-gateway-port-translation: "true"
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    networking.knative.dev/ingress-provider: istio
  namespace: istio-system
spec:
  ports:
  - name: http2
    port: 80
    targetPort: 8082
  selector:
    app: cluster-local-gateway
    istio: cluster-local-gateway
---
apiVersion: v1
kind: Service
metadata:
  name: activator-service
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  ports:
  - name: http-metrics
    port: 9090
    targetPort: 9090
  - name: http-profiling
    port: 8008
    targetPort: 8008
  - name: http
    port: 80
    targetPort: 8012
  - name: http2
    port: 81
    targetPort: 8013
  - name: https
    port: 443
    targetPort: 8112
  selector:
    app: activator
---
apiVersion: v1
kind: Service
metadata:
  name: autoscaler
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  ports:
  - name: http-metrics
    port: 9090
    targetPort: 9090
  - name: http-profiling
    port: 8008
    targetPort: 8008
  - name: http
    port: 8080
    targetPort: 8080
  selector:
    app: autoscaler
---
apiVersion: v1
kind: Service
metadata:
  name: controller
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  ports:
  - name: http-metrics
    port: 9090
    targetPort: 9090
  - name: http-profiling
    port: 8008
    targetPort: 8008
  selector:
    app: controller
---
apiVersion: v1
kind: Service
metadata:
  name: net-istio-webhook
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    networking.knative.dev/ingress-provider: istio
    role: net-istio-webhook
  namespace: knative-serving
spec:
  ports:
  - name: http-metrics
    port: 9090
    targetPort: metrics
  - name: http-profiling
    port: 8008
    targetPort: profiling
  - name: https-webhook
    port: 443
    targetPort: https-webhook
  selector:
    app: net-istio-webhook
---
apiVersion: v1
kind: Service
metadata:
  name: webhook
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    role: webhook
  namespace: knative-serving
spec:
  ports:
  - name: http-metrics
    port: 9090
    targetPort: 9090
  - name: http-profiling
    port: 8008
    targetPort: 8008
  - name: https-webhook
    port: 443
    targetPort: 8443
  selector:
    app: webhook
    role: webhook
---
apiVersion: caching.internal.knative.dev/v1alpha1
kind: Image
metadata:
  name: queue-proxy
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  image: gcr.io/knative-releases/knative.dev/serving/cmd/queue@sha256:a3cc71ce80dbc6df8781f15eac2cf3531a4c9815271799afd8776bef9e6aeaf2
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: knative-local-gateway-mutual
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  host: knative-local-gateway-mutual.istio-system.svc.cluster.local
  trafficPolicy:
    tls:
      mode: ISTIO_MUTUAL
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: knative
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  host: "*.knative-serving.svc.cluster.local"
  trafficPolicy:
    tls:
      mode: ISTIO_MUTUAL
---
apiVersion: networking.istio.io/v1alpha3
kind: EnvoyFilter
metadata:
  name: knative-local-gateway-callers
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  configPatches:
  - applyTo: ROUTE_CONFIGURATION
    match:
      context: GATEWAY
      routeConfiguration:
        portNumber: 8082
    patch:
      operation: MERGE
      value:
        request_headers_to_add:
        - append_action: ADD_IF_ABSENT
          header:
            key: kubeflow-userid
            value: "%DOWNSTREAM_PEER_URI_SAN%"
  workloadSelector:
    labels:
      app: cluster-local-gateway
---
apiVersion: networking.istio.io/v1alpha3
kind: EnvoyFilter
metadata:
  name: activator-callers
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  configPatches:
  - applyTo: ROUTE_CONFIGURATION
    match:
      context: SIDECAR_INBOUND
    patch:
      operation: MERGE
      value:
        request_headers_to_add:
        - append_action: ADD_IF_ABSENT
          header:
            key: kubeflow-userid
            value: "%DOWNSTREAM_PEER_URI_SAN%"
  workloadSelector:
    labels:
      app: activator
---
apiVersion: networking.istio.io/v1
kind: Gateway
metadata:
  name: knative-local-gateway
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    networking.knative.dev/ingress-provider: istio
  namespace: knative-serving
spec:
  selector:
    app: cluster-local-gateway
    istio: cluster-local-gateway
  servers:
  - hosts:
    - "*"
    port:
      name: http
      number: 8081
      protocol: HTTP
  - hosts:
    - "*"
    port:
      name: mutual
      number: 8082
      protocol: HTTPS
    tls:
      mode: ISTIO_MUTUAL
---
apiVersion: networking.istio.io/v1
kind: Sidecar
metadata:
  name: activator
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  egress:
  - hosts:
    - "*/*"
  workloadSelector:
    labels:
      app: activator
---
apiVersion: networking.istio.io/v1
kind: Sidecar
metadata:
  name: autoscaler
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  egress:
  - hosts:
    - "*/*"
  workloadSelector:
    labels:
      app: autoscaler
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: knative-local-gateway-callers
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  action: DENY
  rules:
  - from:
    - source:
        notPrincipals:
        - cluster.local/ns/istio-system/sa/istio-ingressgateway-service-account
        - cluster.local/ns/istio-system/sa/cluster-local-gateway-service-account
    to:
    - operation:
        ports:
        - "8080"
        - "8081"
        - "8082"
    when:
    - key: request.headers[kubeflow-userid]
      values:
      - "*"
  selector:
    matchLabels:
      app: cluster-local-gateway
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: activator-callers
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  action: DENY
  rules:
  - from:
    - source:
        notPrincipals:
        - cluster.local/ns/istio-system/sa/istio-ingressgateway-service-account
        - cluster.local/ns/istio-system/sa/cluster-local-gateway-service-account
    to:
    - operation:
        ports:
        - "8012"
        - "8013"
    when:
    - key: request.headers[kubeflow-userid]
      values:
      - "*"
  selector:
    matchLabels:
      app: activator
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: activator-service
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  action: ALLOW
  rules:
  - {}
  selector:
    matchLabels:
      app: activator
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: autoscaler
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  action: ALLOW
  rules:
  - {}
  selector:
    matchLabels:
      app: autoscaler
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: controller
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  action: ALLOW
  rules:
  - {}
  selector:
    matchLabels:
      app: controller
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: istio-webhook
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  action: ALLOW
  rules:
  - {}
  selector:
    matchLabels:
      app: net-istio-webhook
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: webhook
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  action: ALLOW
  rules:
  - {}
  selector:
    matchLabels:
      role: webhook
---
apiVersion: security.istio.io/v1
kind: PeerAuthentication
metadata:
  name: net-istio-webhook
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    networking.knative.dev/ingress-provider: istio
  namespace: knative-serving
spec:
  portLevelMtls:
    "8443":
      mode: PERMISSIVE
  selector:
    matchLabels:
      app: net-istio-webhook
---
apiVersion: security.istio.io/v1
kind: PeerAuthentication
metadata:
  name: webhook
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    networking.knative.dev/ingress-provider: istio
  namespace: knative-serving
spec:
  portLevelMtls:
    "8443":
      mode: PERMISSIVE
  selector:
    matchLabels:
      app: webhook
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: activator
  labels:
    app: activator
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    role: activator
  namespace: knative-serving
spec:
  selector:
    matchLabels:
      app: activator
      role: activator
  template:
    metadata:
      labels:
        app: activator
        app.kubernetes.io/component: activator
        app.kubernetes.io/name: knative-serving
        role: activator
        sidecar.istio.io/inject: "true"
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: activator
              topologyKey: kubernetes.io/hostname
            weight: 100
      containers:
      - name: activator
        env:
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: KUBERNETES_MIN_VERSION
          value: v1.30.0
        - name: CONFIG_LOGGING_NAME
          value: config-logging
        - name: CONFIG_OBSERVABILITY_NAME
          value: config-observability
        - name: GOGC
          value: "500"
        - name: POD_NAME
          valueFrom:
            fieldRef:
              fieldPath: metadata.name
        - name: POD_IP
          valueFrom:
            fieldRef:
              fieldPath: status.podIP
        image: gcr.io/knative-releases/knative.dev/serving/cmd/activator@sha256:e5ab46f3b73fa2e3898fe47f6a3a0c2bd765596f4fb36ceb4c28c35d0a74b2e5
        livenessProbe:
          failureThreshold: 12
          httpGet:
            port: 8012
          initialDelaySeconds: 15
        ports:
        - name: metrics
          containerPort: 9090
        - name: profiling
          containerPort: 8008
        - name: http1
          containerPort: 8012
        - name: h2c
          containerPort: 8013
        readinessProbe:
          failureThreshold: 5
          httpGet:
            port: 8012
          periodSeconds: 5
        resources:
          limits:
            cpu: 1000m
            memory: 600Mi
          requests:
            cpu: 300m
            memory: 32Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
      serviceAccountName: activator
      terminationGracePeriodSeconds: 600
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: autoscaler
  labels:
    app: autoscaler
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  selector:
    matchLabels:
      app: autoscaler
  strategy:
    rollingUpdate:
      maxUnavailable: 0
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: autoscaler
        app.kubernetes.io/component: autoscaler
        app.kubernetes.io/name: knative-serving
        sidecar.istio.io/inject: "true"
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: autoscaler
              topologyKey: kubernetes.io/hostname
            weight: 100
      containers:
      - name: autoscaler
        env:
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: KUBERNETES_MIN_VERSION
          value: v1.30.0
        - name: CONFIG_LOGGING_NAME
          value: config-logging
        - name: CONFIG_OBSERVABILITY_NAME
          value: config-observability
        - name: POD_NAME
          valueFrom:
            fieldRef:
              fieldPath: metadata.name
        - name: POD_IP
          valueFrom:
            fieldRef:
              fieldPath: status.podIP
        image: gcr.io/knative-releases/knative.dev/serving/cmd/autoscaler@sha256:879da127b23db65d862cafa6b23fb987381d0e44150f0027d44e1f5aee83bde2
        livenessProbe:
          failureThreshold: 6
          httpGet:
            port: 8080
        ports:
        - name: metrics
          containerPort: 9090
        - name: profiling
          containerPort: 8008
        - name: websocket
          containerPort: 8080
        readinessProbe:
          httpGet:
            port: 8080
        resources:
          limits:
            cpu: 1000m
            memory: 1000Mi
          requests:
            cpu: 100m
            memory: 40Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
      serviceAccountName: controller
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: controller
  labels:
    app: controller
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  selector:
    matchLabels:
      app: controller
  template:
    metadata:
      labels:
        app: controller
        app.kubernetes.io/component: controller
        app.kubernetes.io/name: knative-serving
        sidecar.istio.io/inject: "true"
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: controller
              topologyKey: kubernetes.io/hostname
            weight: 100
      containers:
      - name: controller
        env:
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: KUBERNETES_MIN_VERSION
          value: v1.30.0
        - name: CONFIG_LOGGING_NAME
          value: config-logging
        - name: CONFIG_OBSERVABILITY_NAME
          value: config-observability
        - name: POD_NAME
          valueFrom:
            fieldRef:
              fieldPath: metadata.name
        image: gcr.io/knative-releases/knative.dev/serving/cmd/controller@sha256:ca5062ece0329d002a81940cf4268d7898866434d70049bb93f27d3a786d3292
        livenessProbe:
          failureThreshold: 6
          httpGet:
            path: /health
            port: probes
          periodSeconds: 5
        ports:
        - name: metrics
          containerPort: 9090
        - name: profiling
          containerPort: 8008
        - name: probes
          containerPort: 8080
        readinessProbe:
          httpGet:
            path: /readiness
            port: probes
          periodSeconds: 5
        resources:
          limits:
            cpu: 1000m
            memory: 1000Mi
          requests:
            cpu: 100m
            memory: 56Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
      serviceAccountName: controller
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: net-istio-controller
  labels:
    app: net-istio-controller
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    networking.knative.dev/ingress-provider: istio
  namespace: knative-serving
spec:
  selector:
    matchLabels:
      app: net-istio-controller
  template:
    metadata:
      labels:
        app: net-istio-controller
        app.kubernetes.io/component: net-istio
        app.kubernetes.io/name: knative-serving
        sidecar.istio.io/inject: "true"
    spec:
      containers:
      - name: controller
        env:
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: KUBERNETES_MIN_VERSION
          value: v1.30.0
        - name: CONFIG_LOGGING_NAME
          value: config-logging
        - name: CONFIG_OBSERVABILITY_NAME
          value: config-observability
        - name: METRICS_DOMAIN
          value: knative.dev/net-istio
        - name: ENABLE_SECRET_INFORMER_FILTERING_BY_CERT_UID
          value: "false"
        image: gcr.io/knative-releases/knative.dev/net-istio/cmd/controller@sha256:cf1530d3b625d247114f006e4902ba8c0f2a3196d1d7a6b7acbeb7d7db11d148
        livenessProbe:
          failureThreshold: 6
          httpGet:
            path: /health
            port: probes
          periodSeconds: 5
        ports:
        - name: metrics
          containerPort: 9090
        - name: profiling
          containerPort: 8008
        - name: probes
          containerPort: 8080
        readinessProbe:
          httpGet:
            path: /readiness
            port: probes
          periodSeconds: 5
        resources:
          limits:
            cpu: 300m
            memory: 400Mi
          requests:
            cpu: 30m
            memory: 40Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
      serviceAccountName: controller
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: net-istio-webhook
  labels:
    app: net-istio-webhook
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    networking.knative.dev/ingress-provider: istio
    role: net-istio-webhook
  namespace: knative-serving
spec:
  selector:
    matchLabels:
      app: net-istio-webhook
      role: net-istio-webhook
  template:
    metadata:
      labels:
        app: net-istio-webhook
        app.kubernetes.io/component: net-istio
        app.kubernetes.io/name: knative-serving
        role: net-istio-webhook
        sidecar.istio.io/inject: "true"
    spec:
      containers:
      - name: webhook
        env:
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: KUBERNETES_MIN_VERSION
          value: v1.30.0
        - name: CONFIG_LOGGING_NAME
          value: config-logging
        - name: CONFIG_OBSERVABILITY_NAME
          value: config-observability
        - name: METRICS_DOMAIN
          value: knative.dev/net-istio
        - name: WEBHOOK_NAME
          value: net-istio-webhook
        - name: WEBHOOK_PORT
          value: "8443"
        image: gcr.io/knative-releases/knative.dev/net-istio/cmd/webhook@sha256:ac5c0458f32e353a635919ccd89fe77a7bf650c5354dd76c71e9316eff5de65d
        livenessProbe:
          failureThreshold: 6
          httpGet:
            port: 8443
            scheme: HTTPS
          initialDelaySeconds: 20
        ports:
        - name: metrics
          containerPort: 9090
        - name: profiling
          containerPort: 8008
        - name: https-webhook
          containerPort: 8443
        readinessProbe:
          httpGet:
            port: 8443
            scheme: HTTPS
          periodSeconds: 1
        resources:
          limits:
            cpu: 200m
            memory: 200Mi
          requests:
            cpu: 20m
            memory: 32Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
      serviceAccountName: controller
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: webhook
  labels:
    app: webhook
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    role: webhook
  namespace: knative-serving
spec:
  selector:
    matchLabels:
      app: webhook
      role: webhook
  template:
    metadata:
      labels:
        app: webhook
        app.kubernetes.io/component: webhook
        app.kubernetes.io/name: knative-serving
        role: webhook
        sidecar.istio.io/inject: "true"
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: webhook
              topologyKey: kubernetes.io/hostname
            weight: 100
      containers:
      - name: webhook
        env:
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: KUBERNETES_MIN_VERSION
          value: v1.30.0
        - name: CONFIG_LOGGING_NAME
          value: config-logging
        - name: CONFIG_OBSERVABILITY_NAME
          value: config-observability
        - name: POD_NAME
          valueFrom:
            fieldRef:
              fieldPath: metadata.name
        - name: WEBHOOK_NAME
          value: webhook
        - name: WEBHOOK_PORT
          value: "8443"
        image: gcr.io/knative-releases/knative.dev/serving/cmd/webhook@sha256:3846e9a416665c5b9ec2e4de246cfcb5c4ab0d01ba19348aa008caf30144b650
        livenessProbe:
          failureThreshold: 6
          httpGet:
            port: 8443
            scheme: HTTPS
          initialDelaySeconds: 20
        ports:
        - name: metrics
          containerPort: 9090
        - name: profiling
          containerPort: 8008
        - name: https-webhook
          containerPort: 8443
        readinessProbe:
          httpGet:
            port: 8443
            scheme: HTTPS
          periodSeconds: 1
        resources:
          limits:
            cpu: 500m
            memory: 500Mi
          requests:
            cpu: 100m
            memory: 32Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
      serviceAccountName: controller
      terminationGracePeriodSeconds: 300
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: activator
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  maxReplicas: 20
  metrics:
  - resource:
      name: cpu
      target:
        averageUtilization: 100
        type: Utilization
    type: Resource
  minReplicas: 1
  scaleTargetRef:
    name: activator
    apiVersion: apps/v1
    kind: Deployment
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: webhook
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  maxReplicas: 5
  metrics:
  - resource:
      name: cpu
      target:
        averageUtilization: 100
        type: Utilization
    type: Resource
  minReplicas: 1
  scaleTargetRef:
    name: webhook
    apiVersion: apps/v1
    kind: Deployment
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: activator-pdb
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  minAvailable: 0
  selector:
    matchLabels:
      app: activator
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: webhook-pdb
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: knative-serving
spec:
  minAvailable: 0
  selector:
    matchLabels:
      app: webhook
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: webhook.istio.networking.internal.knative.dev
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    networking.knative.dev/ingress-provider: istio
webhooks:
- name: webhook.istio.networking.internal.knative.dev
  admissionReviewVersions:
  - v1
  - v1beta1
  clientConfig:
    service:
      name: net-istio-webhook
      namespace: knative-serving
      port: 443
  failurePolicy: Fail
  objectSelector:
    matchExpressions:
    - key: serving.knative.dev/configuration
      operator: Exists
  sideEffects: None
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: webhook.serving.knative.dev
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: webhook.serving.knative.dev
  admissionReviewVersions:
  - v1
  - v1beta1
  clientConfig:
    service:
      name: webhook
      namespace: knative-serving
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - autoscaling.internal.knative.dev
    - networking.internal.knative.dev
    - serving.knative.dev
    apiVersions:
    - "*"
    operations:
    - CREATE
    - UPDATE
    resources:
    - metrics
    - podautoscalers
    - certificates
    - ingresses
    - serverlessservices
    - configurations
    - revisions
    - routes
    - services
    - domainmappings
    - domainmappings/status
  sideEffects: None
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: config.webhook.istio.networking.internal.knative.dev
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    networking.knative.dev/ingress-provider: istio
webhooks:
- name: config.webhook.istio.networking.internal.knative.dev
  admissionReviewVersions:
  - v1
  - v1beta1
  clientConfig:
    service:
      name: net-istio-webhook
      namespace: knative-serving
      port: 443
  failurePolicy: Fail
  objectSelector:
    matchLabels:
      app.kubernetes.io/component: net-istio
      app.kubernetes.io/name: knative-serving
  sideEffects: None
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: config.webhook.serving.knative.dev
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: config.webhook.serving.knative.dev
  admissionReviewVersions:
  - v1
  - v1beta1
  clientConfig:
    service:
      name: webhook
      namespace: knative-serving
      port: 443
  failurePolicy: Fail
  objectSelector:
    matchExpressions:
    - key: app.kubernetes.io/name
      operator: In
      values:
      - knative-serving
    - key: app.kubernetes.io/component
      operator: In
      values:
      - autoscaler
      - controller
      - logging
      - networking
      - observability
      - tracing
      - net-certmanager
  sideEffects: None
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: validation.webhook.serving.knative.dev
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: validation.webhook.serving.knative.dev
  admissionReviewVersions:
  - v1
  - v1beta1
  clientConfig:
    service:
      name: webhook
      namespace: knative-serving
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - autoscaling.internal.knative.dev
    - networking.internal.knative.dev
    - serving.knative.dev
    apiVersions:
    - "*"
    operations:
    - CREATE
    - UPDATE
    - DELETE
    resources:
    - metrics
    - podautoscalers
    - certificates
    - ingresses
    - serverlessservices
    - configurations
    - revisions
    - routes
    - services
    - domainmappings
    - domainmappings/status
  sideEffects: None
