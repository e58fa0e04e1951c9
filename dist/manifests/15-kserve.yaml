apiVersion: v1
kind: ServiceAccount
metadata:
  name: kserve-controller-manager
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: kserve-localmodel-controller-manager
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: kserve-localmodelnode-agent
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: kserve-models-web-application
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: llmisvc-controller-manager
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kserve-localmodel-manager-role
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - get
- apiGroups:
  - serving.kserve.io
  resources:
  - localmodelnodes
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
  - nodes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - serving.kserve.io
  resources:
  - localmodelnodegroups
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - nodes/status
  verbs:
  - get
  - watch
- apiGroups:
  - serving.kserve.io
  resources:
  - localmodelcaches
  - localmodelnamespacecaches
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - serving.kserve.io
  resources:
  - localmodelcaches/status
  - localmodelnamespacecaches/status
  verbs:
  - get
  - update
  - patch
- apiGroups:
  - serving.kserve.io
  resources:
  - localmodelnodes/status
  verbs:
  - get
  - watch
- apiGroups:
  - ""
  resources:
  - persistentvolumes
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - serving.kserve.io
  resources:
  - inferenceservices
  - llminferenceservices
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kserve-localmodelnode-agent-role
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - get
- apiGroups:
  - serving.kserve.io
  resources:
  - localmodelnodes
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
  - nodes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - serving.kserve.io
  resources:
  - localmodelnodegroups
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - nodes/status
  verbs:
  - get
  - watch
- apiGroups:
  - serving.kserve.io
  resources:
  - localmodelnodes/status
  verbs:
  - get
  - update
  - patch
- apiGroups:
  - batch
  resources:
  - jobs
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - batch
  resources:
  - jobs/status
  verbs:
  - get
- apiGroups:
  - serving.kserve.io
  resources:
  - clusterstoragecontainers
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kserve-manager-role
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - serving.kserve.io
  resources:
  - inferenceservices
  - inferencegraphs
  - servingruntimes
  - clusterservingruntimes
  - inferenceservices/finalizers
  - inferencegraphs/finalizers
  - servingruntimes/finalizers
  - clusterservingruntimes/finalizers
  - trainedmodels
  - clusterstoragecontainers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - serving.knative.dev
  resources:
  - services
  - services/finalizers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - networking.istio.io
  resources:
  - virtualservices
  - virtualservices/finalizers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - keda.sh
  resources:
  - scaledobjects
  - scaledobjects/finalizers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - opentelemetry.io
  resources:
  - opentelemetrycollectors
  - opentelemetrycollectors/finalizers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - serving.kserve.io
  resources:
  - inferenceservices/status
  - inferencegraphs/status
  - servingruntimes/status
  - clusterservingruntimes/status
  - trainedmodels/status
  verbs:
  - get
  - update
  - patch
- apiGroups:
  - serving.knative.dev
  resources:
  - services/status
  verbs:
  - get
  - update
  - patch
- apiGroups:
  - networking.istio.io
  resources:
  - virtualservices/status
  verbs:
  - get
  - update
  - patch
- apiGroups:
  - keda.sh
  resources:
  - scaledobjects/status
  verbs:
  - get
  - update
  - patch
- apiGroups:
  - opentelemetry.io
  resources:
  - opentelemetrycollectors/status
  verbs:
  - get
  - update
  - patch
- apiGroups:
  - ""
  resources:
  - services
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
  - gateway.networking.k8s.io
  resources:
  - httproutes
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - networking.k8s.io
  resources:
  - ingresses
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
  - ""
  resources:
  - namespaces
  - pods
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - serving.kserve.io
  resources:
  - localmodelcaches
  - localmodelnamespacecaches
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - get
  - create
  - update
- apiGroups:
  - ""
  resources:
  - secrets
  - serviceaccounts
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kserve-models-web-application-cluster-role
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - serving.kserve.io
  resources:
  - inferenceservices
  - inferencegraphs
  - inferenceservices/status
  - inferencegraphs/status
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
  - serving.kserve.io
  resources:
  - trainedmodels
  - trainedmodels/status
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - namespaces
  - pods
  - pods/log
  verbs:
  - get
  - list
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - authorization.k8s.io
  resources:
  - subjectaccessreviews
  verbs:
  - create
- apiGroups:
  - serving.knative.dev
  resources:
  - services
  - routes
  - configurations
  - revisions
  - services/status
  - routes/status
  - configurations/status
  - revisions/status
  verbs:
  - get
  - list
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kserve-proxy-role
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - authentication.k8s.io
  resources:
  - tokenreviews
  verbs:
  - create
- apiGroups:
  - authorization.k8s.io
  resources:
  - subjectaccessreviews
  verbs:
  - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubeflow-kserve-admin
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-admin: "true"
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      rbac.authorization.kubeflow.org/aggregate-to-kubeflow-kserve-admin: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubeflow-kserve-edit
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-edit: "true"
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-kserve-admin: "true"
rules:
- apiGroups:
  - serving.kserve.io
  resources:
  - inferenceservices
  - inferencegraphs
  - servingruntimes
  - llminferenceservices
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
  - serving.knative.dev
  resources:
  - services
  - routes
  - configurations
  - revisions
  - services/status
  - routes/status
  - configurations/status
  - revisions/status
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
  - deletecollection
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubeflow-kserve-view
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-view: "true"
rules:
- apiGroups:
  - serving.knative.dev
  resources:
  - services
  - routes
  - configurations
  - revisions
  - services/status
  - routes/status
  - configurations/status
  - revisions/status
  verbs:
  - get
  - list
- apiGroups:
  - serving.kserve.io
  resources:
  - inferenceservices
  - inferencegraphs
  - servingruntimes
  - llminferenceservices
  - trainedmodels
  - llminferenceserviceconfigs
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: llmisvc-manager-role
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - serving.kserve.io
  resources:
  - llminferenceservices
  - llminferenceserviceconfigs
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - inference.networking.x-k8s.io
  resources:
  - inferencepools
  - inferenceobjectives
  - inferencemodelrewrites
  - inferencepoolimports
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - serving.kserve.io
  resources:
  - llminferenceservices/finalizers
  - llminferenceserviceconfigs/finalizers
  verbs:
  - update
- apiGroups:
  - serving.kserve.io
  resources:
  - llminferenceservices/status
  - llminferenceserviceconfigs/status
  verbs:
  - get
  - update
  - patch
- apiGroups:
  - ""
  resources:
  - secrets
  - serviceaccounts
  - services
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - rbac.authorization.k8s.io
  resources:
  - roles
  - rolebindings
  - clusterrolebindings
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
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - leaderworkerset.x-k8s.io
  resources:
  - leaderworkersets
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - gateway.networking.k8s.io
  resources:
  - gatewayclasses
  - gateways
  - httproutes
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - networking.k8s.io
  resources:
  - ingresses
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
  - create
  - update
  - patch
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - serving.kserve.io
  resources:
  - localmodelcaches
  - localmodelnamespacecaches
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - resource.k8s.io
  resources:
  - resourceclaims
  - resourceclaimtemplates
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
  - pods
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - discovery.k8s.io
  resources:
  - endpointslices
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - llm-d.ai
  resources:
  - inferenceobjectives
  - inferencemodelrewrites
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - authentication.k8s.io
  resources:
  - tokenreviews
  - subjectaccessreviews
  verbs:
  - create
- apiGroups:
  - authorization.k8s.io
  resources:
  - subjectaccessreviews
  verbs:
  - create
- nonResourceURLs:
  - /metrics
  verbs:
  - get
- apiGroups:
  - inference.networking.k8s.io
  resources:
  - inferencepools
  - inferencemodels
  - inferenceobjectives
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - inference.networking.x-k8s.io
  resources:
  - inferencemodels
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
  - keda.sh
  resources:
  - scaledobjects
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - llmd.ai
  resources:
  - variantautoscalings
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
  resourceNames:
  - llminferenceservices.serving.kserve.io
  - llminferenceserviceconfigs.serving.kserve.io
  resources:
  - customresourcedefinitions
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apiextensions.k8s.io
  resourceNames:
  - llminferenceservices.serving.kserve.io
  - llminferenceserviceconfigs.serving.kserve.io
  resources:
  - customresourcedefinitions/status
  verbs:
  - update
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: kserve-leader-election-role
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
rules:
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - list
  - create
  - update
- apiGroups:
  - ""
  resources:
  - configmaps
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
  - configmaps/status
  verbs:
  - get
  - update
  - patch
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: llmisvc-leader-election-role
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
rules:
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - list
  - create
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kserve-localmodel-manager-rolebinding
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: kserve-localmodel-manager-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: kserve-localmodel-controller-manager
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kserve-localmodelnode-agent-rolebinding
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: kserve-localmodelnode-agent-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: kserve-localmodelnode-agent
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kserve-manager-rolebinding
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: kserve-manager-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: kserve-controller-manager
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kserve-models-web-application-binding
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: kserve-models-web-application-cluster-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: kserve-models-web-application
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kserve-proxy-rolebinding
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: kserve-proxy-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: kserve-controller-manager
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: llmisvc-manager-rolebinding
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: llmisvc-manager-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: llmisvc-controller-manager
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: kserve-leader-election-rolebinding
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
roleRef:
  name: kserve-leader-election-role
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: kserve-controller-manager
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: llmisvc-leader-election-rolebinding
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
roleRef:
  name: llmisvc-leader-election-role
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: llmisvc-controller-manager
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: inferenceservice-config
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  agent: |
    {
      "image": "kserve/agent:v0.20.0",
      "cpuRequest": "100m",
      "cpuLimit": "1",
      "memoryRequest": "100Mi",
      "memoryLimit": "1Gi"
    }
  autoscaler: |
    {
      "scaleUpStabilizationWindowSeconds": "0",
      "scaleDownStabilizationWindowSeconds": "300"
    }
  batcher: |
    {
      "image": "kserve/agent:v0.20.0",
      "cpuRequest": "1",
      "cpuLimit": "1",
      "memoryRequest": "1Gi",
      "memoryLimit": "1Gi",
      "maxBatchSize": "32",
      "maxLatency": "5000"
    }
  credentials: |
    {
      "storageSpecSecretName": "storage-config",
      "storageSecretNameAnnotation": "serving.kserve.io/storageSecretName",
      "gcs": {
        "gcsCredentialFileName": "gcloud-application-credentials.json"
      },
      "s3": {
        "s3AccessKeyIDName": "AWS_ACCESS_KEY_ID",
        "s3SecretAccessKeyName": "AWS_SECRET_ACCESS_KEY",
        "s3Endpoint": "",
        "s3Region": "",
        "s3UseHttps": "",
        "s3VerifySSL": "",
        "s3CABundle": "",
        "s3CABundleConfigMap": "",
        "s3UseVirtualBucket": "",
        "s3UseAccelerate": "",
        "s3UseAnonymousCredential": ""
      }
    }
  deploy: |
    {
      "defaultDeploymentMode": "Serverless"
    }
  explainers: |
    {
      "art": {
        "image": "kserve/art-explainer",
        "defaultImageVersion": "v0.20.0"
      }
    }
  inferenceService: |
    {
      "resource": {
        "cpuRequest": "1",
        "memoryRequest": "2Gi",
        "cpuLimit": "1",
        "memoryLimit": "2Gi"
      }
    }
  ingress: |
    {
      "enableGatewayApi": false,
      "kserveIngressGateway": "kserve/kserve-ingress-gateway",
      "ingressGateway": "kubeflow/kubeflow-gateway",
      "localGateway": "knative-serving/knative-local-gateway",
      "localGatewayService": "knative-local-gateway.istio-system.svc.cluster.local",
      "knativeLocalGatewayService": "knative-local-gateway-mutual.istio-system.svc.cluster.local",
      "ingressClassName": "istio",
      "urlScheme": "https",
      "ingressDomain": "example.com",
      "domainTemplate": "{{ .Name }}-{{ .Namespace }}.{{ .IngressDomain }}",
      "pathTemplate": "/serving/{{ .Namespace }}/{{ .Name }}",
      "disableIstioVirtualHost": false,
      "disableIngressCreation": false,
      "disableHTTPRouteTimeout": false
    }
  localModel: |
    {
      "enabled": false,
      "jobNamespace": "kserve-localmodel-jobs",
      "defaultJobImage": "kserve/storage-initializer:v0.20.0",
      "fsGroup": 1000,
      "jobTTLSecondsAfterFinished": 3600,
      "reconcilationFrequencyInSecs": 60,
      "disableVolumeManagement": false
    }
  logger: |
    {
      "image": "kserve/agent:v0.20.0",
      "cpuRequest": "100m",
      "cpuLimit": "1",
      "memoryRequest": "100Mi",
      "memoryLimit": "1Gi",
      "defaultUrl": "http://default-broker"
    }
  metricsAggregator: |
    {
      "enableMetricAggregation": "false",
      "enablePrometheusScraping": "false"
    }
  opentelemetryCollector: |
    {
      "scrapeInterval": "5s",
      "metricReceiverEndpoint": "keda-otel-scaler.keda.svc:4317",
      "metricScalerEndpoint": "keda-otel-scaler.keda.svc:4318",
      "resource": {
        "cpuRequest": "200m",
        "memoryRequest": "512Mi",
        "cpuLimit": "1",
        "memoryLimit": "2Gi"
      }
    }
  router: |
    {
      "image": "kserve/router:v0.20.0",
      "cpuRequest": "100m",
      "cpuLimit": "1",
      "memoryRequest": "100Mi",
      "memoryLimit": "1Gi",
      "imagePullPolicy": "IfNotPresent"
    }
  security: |
    {
      "autoMountServiceAccountToken": true
    }
  storageInitializer: |
    {
      "image": "kserve/storage-initializer:v0.20.0",
      "cpuRequest": "100m",
      "cpuLimit": "1",
      "memoryRequest": "100Mi",
      "memoryLimit": "1Gi",
      "caBundleConfigMapName": "",
      "caBundleVolumeMountPath": "/etc/ssl/custom-certs",
      "enableModelcar": true,
      "cpuModelcar": "10m",
      "memoryModelcar": "15Mi",
      "uidModelcar": 1010
    }
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kserve-models-web-application-config
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  APP_PREFIX: /kserve-endpoints
  GRAFANA_CPU_MEMORY_DB: db/knative-serving-revision-cpu-and-memory-usage
  GRAFANA_HTTP_REQUESTS_DB: db/knative-serving-revision-http-requests
  GRAFANA_PREFIX: /grafana
  USERID_HEADER: kubeflow-userid
  USERID_PREFIX: ""
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: kserve
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ingress:
  - ports:
    - port: 9443
      protocol: TCP
  podSelector:
    matchExpressions:
    - key: control-plane
      operator: In
      values:
      - kserve-controller-manager
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: kserve-models-web-application
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ingress:
  - from:
    - namespaceSelector:
        matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: In
          values:
          - istio-system
  podSelector:
    matchExpressions:
    - key: app.kubernetes.io/component
      operator: In
      values:
      - kserve-models-web-application
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: llmisvc
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ingress:
  - ports:
    - port: 9443
      protocol: TCP
  podSelector:
    matchExpressions:
    - key: control-plane
      operator: In
      values:
      - llmisvc-controller-manager
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: localmodel
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ingress:
  - ports:
    - port: 9443
      protocol: TCP
  podSelector:
    matchExpressions:
    - key: control-plane
      operator: In
      values:
      - kserve-localmodel-controller-manager
  policyTypes:
  - Ingress
---
apiVersion: v1
kind: Service
metadata:
  name: kserve-controller-manager-metrics-service
  annotations:
    prometheus.io/port: "8443"
    prometheus.io/scheme: https
    prometheus.io/scrape: "true"
  labels:
    controller-tools.k8s.io: "1.0"
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: https
    port: 8443
    targetPort: https
  selector:
    app: kserve
    app.kubernetes.io/name: kserve
    control-plane: kserve-controller-manager
    controller-tools.k8s.io: "1.0"
---
apiVersion: v1
kind: Service
metadata:
  name: kserve-controller-manager-service
  labels:
    controller-tools.k8s.io: "1.0"
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - port: 8443
    targetPort: https
  selector:
    app: kserve
    app.kubernetes.io/name: kserve
    control-plane: kserve-controller-manager
    controller-tools.k8s.io: "1.0"
---
apiVersion: v1
kind: Service
metadata:
  name: kserve-models-web-application
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: http
    port: 80
    targetPort: 5000
  selector:
    app: kserve
    app.kubernetes.io/component: kserve-models-web-application
    app.kubernetes.io/name: kserve
    kustomize.component: kserve-models-web-application
---
apiVersion: v1
kind: Service
metadata:
  name: kserve-webhook-server-service
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - port: 443
    targetPort: webhook-server
  selector:
    app: kserve
    app.kubernetes.io/name: kserve
    control-plane: kserve-controller-manager
---
apiVersion: v1
kind: Service
metadata:
  name: llmisvc-controller-manager-service
  labels:
    controller-tools.k8s.io: "1.0"
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: https
    port: 8443
    targetPort: metrics
  selector:
    app: kserve
    app.kubernetes.io/name: kserve
    control-plane: llmisvc-controller-manager
    controller-tools.k8s.io: "1.0"
---
apiVersion: v1
kind: Service
metadata:
  name: llmisvc-webhook-server-service
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: https
    port: 443
    targetPort: webhook-server
  selector:
    app: kserve
    app.kubernetes.io/name: kserve
    control-plane: llmisvc-controller-manager
---
apiVersion: v1
kind: Service
metadata:
  name: localmodel-webhook-server-service
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - port: 443
    targetPort: webhook-server
  selector:
    app: kserve
    app.kubernetes.io/name: kserve
    control-plane: kserve-localmodel-controller-manager
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: kubeflow-llm-routes
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  failurePolicy: Fail
  matchConditions:
  - name: judged
    expression: oldObject == null || object.spec.?router != oldObject.spec.?router
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
    - apiGroups:
      - serving.kserve.io
      apiVersions:
      - "*"
      operations:
      - CREATE
      - UPDATE
      resources:
      - llminferenceservices
      scope: "*"
  validations:
  - expression: '!object.spec.?router.?route.?http.?spec.hasValue() && !object.spec.?router.?gateway.?refs.hasValue() || authorizer.group("admissionregistration.k8s.io").resource("validatingadmissionpolicybindings").check("delete").allowed()'
    message: A route or a gateway of your own choosing could stand in front of others, or past the login. Write router.route and router.gateway as {}.
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: kubeflow-llm-routes
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  matchResources:
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels:
        app.kubernetes.io/part-of: kubeflow-profile
    objectSelector: {}
  policyName: kubeflow-llm-routes
  validationActions:
  - Deny
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: selfsigned-issuer
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: llmisvc-serving-cert
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  commonName: llmisvc-webhook-server-service.kubeflow.svc
  dnsNames:
  - llmisvc-webhook-server-service.kubeflow.svc
  issuerRef:
    name: selfsigned-issuer
    kind: Issuer
  secretName: llmisvc-webhook-server-cert
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: localmodel-serving-cert
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  commonName: localmodel-webhook-server-service.kubeflow.svc
  dnsNames:
  - localmodel-webhook-server-service.kubeflow.svc
  issuerRef:
    name: selfsigned-issuer
    kind: Issuer
  secretName: localmodel-webhook-server-cert
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: serving-cert
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  commonName: kserve-webhook-server-service.kubeflow.svc
  dnsNames:
  - kserve-webhook-server-service.kubeflow.svc
  issuerRef:
    name: selfsigned-issuer
    kind: Issuer
  secretName: kserve-webhook-server-cert
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: kserve-models-web-application
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  gateways:
  - kubeflow-gateway
  hosts:
  - "*"
  http:
  - match:
    - uri:
        prefix: /kserve-endpoints/
    rewrite:
      uri: /
    route:
    - destination:
        host: kserve-models-web-application.kubeflow.svc.cluster.local
        port:
          number: 80
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: kserve-models-web-application
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  action: ALLOW
  rules:
  - from:
    - source:
        principals:
        - cluster.local/ns/istio-system/sa/istio-ingressgateway-service-account
  selector:
    matchLabels:
      app: kserve
      app.kubernetes.io/component: kserve-models-web-application
      app.kubernetes.io/name: kserve
      kustomize.component: kserve-models-web-application
---
apiVersion: serving.kserve.io/v1alpha1
kind: ClusterStorageContainer
metadata:
  name: default
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  container:
    name: storage-initializer
    image: kserve/storage-initializer:v0.20.0
    imagePullPolicy: IfNotPresent
    resources:
      limits:
        cpu: "1"
        memory: 1Gi
      requests:
        cpu: 100m
        memory: 100Mi
  supportedUriFormats:
  - prefix: gs://
  - prefix: s3://
  - prefix: hdfs://
  - prefix: hf://
  - prefix: webhdfs://
  - regex: https://(.+?).blob.core.windows.net/(.+)
  - regex: https://(.+?).file.core.windows.net/(.+)
  - regex: https?://(.+)/(.+)
  supportsMultiModelDownload: true
  workloadType: initContainer
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kserve-controller-manager
  labels:
    app: kserve
    app.kubernetes.io/name: kserve
    control-plane: kserve-controller-manager
    controller-tools.k8s.io: "1.0"
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: kserve
      app.kubernetes.io/name: kserve
      control-plane: kserve-controller-manager
      controller-tools.k8s.io: "1.0"
  template:
    metadata:
      annotations:
        kubectl.kubernetes.io/default-container: manager
        sidecar.istio.io/inject: "false"
      labels:
        app: kserve
        app.kubernetes.io/name: kserve
        control-plane: kserve-controller-manager
        controller-tools.k8s.io: "1.0"
    spec:
      containers:
      - name: manager
        args:
        - --metrics-addr=127.0.0.1:8080
        - --leader-elect
        command:
        - /manager
        env:
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: SECRET_NAME
          value: kserve-webhook-server-cert
        image: kserve/kserve-controller:v0.20.0
        imagePullPolicy: Always
        livenessProbe:
          failureThreshold: 5
          httpGet:
            path: /healthz
            port: 8081
          initialDelaySeconds: 30
          timeoutSeconds: 5
        ports:
        - name: webhook-server
          containerPort: 9443
        readinessProbe:
          failureThreshold: 5
          httpGet:
            path: /readyz
            port: 8081
          initialDelaySeconds: 30
          periodSeconds: 5
          timeoutSeconds: 5
        resources:
          limits:
            cpu: 100m
            memory: 300Mi
          requests:
            cpu: 100m
            memory: 72Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
        volumeMounts:
        - name: cert
          mountPath: /tmp/k8s-webhook-server/serving-certs
          readOnly: true
      - name: kube-rbac-proxy
        args:
        - --secure-listen-address=0.0.0.0:8443
        - --upstream=http://127.0.0.1:8080/
        - --logtostderr=true
        - --v=0
        image: quay.io/brancz/kube-rbac-proxy:v0.18.0
        ports:
        - name: https
          containerPort: 8443
        resources:
          requests:
            cpu: 10m
            memory: 56Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: kserve-controller-manager
      terminationGracePeriodSeconds: 10
      volumes:
      - name: cert
        secret:
          secretName: kserve-webhook-server-cert
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kserve-localmodel-controller-manager
  labels:
    app: kserve
    app.kubernetes.io/name: kserve
    control-plane: kserve-localmodel-controller-manager
    controller-tools.k8s.io: "1.0"
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: kserve
      app.kubernetes.io/name: kserve
      control-plane: kserve-localmodel-controller-manager
      controller-tools.k8s.io: "1.0"
  template:
    metadata:
      annotations:
        kubectl.kubernetes.io/default-container: manager
        traffic.sidecar.istio.io/excludeInboundPorts: "9443"
      labels:
        app: kserve
        app.kubernetes.io/name: kserve
        control-plane: kserve-localmodel-controller-manager
        controller-tools.k8s.io: "1.0"
    spec:
      containers:
      - name: manager
        command:
        - /manager
        env:
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        image: kserve/kserve-localmodel-controller:v0.20.0
        imagePullPolicy: Always
        livenessProbe:
          failureThreshold: 5
          httpGet:
            path: /healthz
            port: 8081
          initialDelaySeconds: 30
          timeoutSeconds: 5
        ports:
        - name: webhook-server
          containerPort: 9443
        readinessProbe:
          failureThreshold: 5
          httpGet:
            path: /readyz
            port: 8081
          initialDelaySeconds: 30
          periodSeconds: 5
          timeoutSeconds: 5
        resources:
          limits:
            cpu: 100m
            memory: 300Mi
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
        volumeMounts:
        - name: cert
          mountPath: /tmp/k8s-webhook-server/serving-certs
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: kserve-localmodel-controller-manager
      terminationGracePeriodSeconds: 10
      volumes:
      - name: cert
        secret:
          secretName: localmodel-webhook-server-cert
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kserve-models-web-application
  labels:
    app: kserve
    app.kubernetes.io/component: kserve-models-web-application
    app.kubernetes.io/name: kserve
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
    kustomize.component: kserve-models-web-application
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: kserve
      app.kubernetes.io/component: kserve-models-web-application
      app.kubernetes.io/name: kserve
      kustomize.component: kserve-models-web-application
  template:
    metadata:
      annotations:
        kubeflow-cdk8s/checksum: "906255084c0a31a5e47e842604840620"
        sidecar.istio.io/inject: "true"
      labels:
        app: kserve
        app.kubernetes.io/component: kserve-models-web-application
        app.kubernetes.io/name: kserve
        kustomize.component: kserve-models-web-application
    spec:
      containers:
      - name: kserve-models-web-application
        command:
        - gunicorn
        - --worker-class=gevent
        - --bind=0.0.0.0:5000
        - --access-logfile=-
        - entrypoint:app
        env:
        - name: GUNICORN_CMD_ARGS
          value: --limit-request-field_size 32000
        - name: APP_SECURE_COOKIES
          value: "true"
        envFrom:
        - configMapRef:
            name: kserve-models-web-application-config
        image: ghcr.io/kserve/models-web-app:1.0.1
        imagePullPolicy: Always
        livenessProbe:
          httpGet:
            path: /healthz/liveness
            port: http
          timeoutSeconds: 1
        ports:
        - name: http
          containerPort: 5000
        readinessProbe:
          httpGet:
            path: /healthz/readiness
            port: http
          timeoutSeconds: 1
        resources:
          requests:
            cpu: 10m
            memory: 176Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsUser: 1000
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: kserve-models-web-application
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: llmisvc-controller-manager
  labels:
    app: kserve
    app.kubernetes.io/name: kserve
    control-plane: llmisvc-controller-manager
    controller-tools.k8s.io: "1.0"
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: kserve
      app.kubernetes.io/name: kserve
      control-plane: llmisvc-controller-manager
      controller-tools.k8s.io: "1.0"
  template:
    metadata:
      annotations:
        kubectl.kubernetes.io/default-container: manager
        traffic.sidecar.istio.io/excludeInboundPorts: "9443"
      labels:
        app: kserve
        app.kubernetes.io/component: controller
        app.kubernetes.io/name: kserve
        control-plane: llmisvc-controller-manager
        controller-tools.k8s.io: "1.0"
    spec:
      containers:
      - name: manager
        args:
        - --metrics-addr=127.0.0.1:8443
        - --leader-elect
        command:
        - /manager
        env:
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        image: kserve/llmisvc-controller:v0.20.0
        imagePullPolicy: Always
        livenessProbe:
          failureThreshold: 5
          httpGet:
            path: /healthz
            port: 8081
          initialDelaySeconds: 30
          timeoutSeconds: 5
        ports:
        - name: webhook-server
          containerPort: 9443
        - name: metrics
          containerPort: 8443
        readinessProbe:
          failureThreshold: 5
          httpGet:
            path: /readyz
            port: 8081
          initialDelaySeconds: 30
          periodSeconds: 5
          timeoutSeconds: 5
        resources:
          limits:
            cpu: 100m
            memory: 300Mi
          requests:
            cpu: 100m
            memory: 80Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - name: cert
          mountPath: /tmp/k8s-webhook-server/serving-certs
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: llmisvc-controller-manager
      terminationGracePeriodSeconds: 30
      volumes:
      - name: cert
        secret:
          secretName: llmisvc-webhook-server-cert
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: inferenceservice.serving.kserve.io
  annotations:
    cert-manager.io/inject-ca-from: kubeflow/serving-cert
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: inferenceservice.kserve-webhook-server.defaulter
  admissionReviewVersions:
  - v1beta1
  clientConfig:
    service:
      name: kserve-webhook-server-service
      namespace: kubeflow
      path: /mutate-serving-kserve-io-v1beta1-inferenceservice
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - serving.kserve.io
    apiVersions:
    - v1beta1
    operations:
    - CREATE
    - UPDATE
    resources:
    - inferenceservices
  sideEffects: None
- name: inferenceservice.kserve-webhook-server.pod-mutator
  admissionReviewVersions:
  - v1beta1
  clientConfig:
    service:
      name: kserve-webhook-server-service
      namespace: kubeflow
      path: /mutate-pods
      port: 443
  failurePolicy: Fail
  namespaceSelector:
    matchExpressions:
    - key: control-plane
      operator: DoesNotExist
  objectSelector:
    matchExpressions:
    - key: serving.kserve.io/inferenceservice
      operator: Exists
  reinvocationPolicy: IfNeeded
  rules:
  - apiGroups:
    - ""
    apiVersions:
    - v1
    operations:
    - CREATE
    resources:
    - pods
  sideEffects: None
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: llminferenceservice.serving.kserve.io
  annotations:
    cert-manager.io/inject-ca-from: kubeflow/llmisvc-serving-cert
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: llminferenceservice.kserve-webhook-server.v1alpha1.defaulter
  admissionReviewVersions:
  - v1
  - v1beta1
  clientConfig:
    service:
      name: llmisvc-webhook-server-service
      namespace: kubeflow
      path: /mutate-serving-kserve-io-v1alpha1-llminferenceservice
      port: 443
  failurePolicy: Fail
  matchPolicy: Exact
  rules:
  - apiGroups:
    - serving.kserve.io
    apiVersions:
    - v1alpha1
    operations:
    - CREATE
    - UPDATE
    resources:
    - llminferenceservices
  sideEffects: None
- name: llminferenceservice.kserve-webhook-server.v1alpha2.defaulter
  admissionReviewVersions:
  - v1
  - v1beta1
  clientConfig:
    service:
      name: llmisvc-webhook-server-service
      namespace: kubeflow
      path: /mutate-serving-kserve-io-v1alpha2-llminferenceservice
      port: 443
  failurePolicy: Fail
  matchPolicy: Exact
  rules:
  - apiGroups:
    - serving.kserve.io
    apiVersions:
    - v1alpha2
    operations:
    - CREATE
    - UPDATE
    resources:
    - llminferenceservices
  sideEffects: None
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: clusterservingruntime.serving.kserve.io
  annotations:
    cert-manager.io/inject-ca-from: kubeflow/serving-cert
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: clusterservingruntime.kserve-webhook-server.validator
  admissionReviewVersions:
  - v1beta1
  clientConfig:
    service:
      name: kserve-webhook-server-service
      namespace: kubeflow
      path: /validate-serving-kserve-io-v1alpha1-clusterservingruntime
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - serving.kserve.io
    apiVersions:
    - v1alpha1
    operations:
    - CREATE
    - UPDATE
    resources:
    - clusterservingruntimes
  sideEffects: None
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: inferencegraph.serving.kserve.io
  annotations:
    cert-manager.io/inject-ca-from: kubeflow/serving-cert
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: inferencegraph.kserve-webhook-server.validator
  admissionReviewVersions:
  - v1beta1
  clientConfig:
    service:
      name: kserve-webhook-server-service
      namespace: kubeflow
      path: /validate-serving-kserve-io-v1alpha1-inferencegraph
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - serving.kserve.io
    apiVersions:
    - v1alpha1
    operations:
    - CREATE
    - UPDATE
    resources:
    - inferencegraphs
  sideEffects: None
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: inferenceservice.serving.kserve.io
  annotations:
    cert-manager.io/inject-ca-from: kubeflow/serving-cert
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: inferenceservice.kserve-webhook-server.validator
  admissionReviewVersions:
  - v1beta1
  clientConfig:
    service:
      name: kserve-webhook-server-service
      namespace: kubeflow
      path: /validate-serving-kserve-io-v1beta1-inferenceservice
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - serving.kserve.io
    apiVersions:
    - v1beta1
    operations:
    - CREATE
    - UPDATE
    resources:
    - inferenceservices
  sideEffects: None
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: llminferenceservice.serving.kserve.io
  annotations:
    cert-manager.io/inject-ca-from: kubeflow/llmisvc-serving-cert
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: llminferenceservice.kserve-webhook-server.v1alpha1.validator
  admissionReviewVersions:
  - v1
  - v1beta1
  clientConfig:
    service:
      name: llmisvc-webhook-server-service
      namespace: kubeflow
      path: /validate-serving-kserve-io-v1alpha1-llminferenceservice
      port: 443
  failurePolicy: Fail
  matchPolicy: Exact
  rules:
  - apiGroups:
    - serving.kserve.io
    apiVersions:
    - v1alpha1
    operations:
    - CREATE
    - UPDATE
    resources:
    - llminferenceservices
  sideEffects: None
- name: llminferenceservice.kserve-webhook-server.v1alpha2.validator
  admissionReviewVersions:
  - v1
  - v1beta1
  clientConfig:
    service:
      name: llmisvc-webhook-server-service
      namespace: kubeflow
      path: /validate-serving-kserve-io-v1alpha2-llminferenceservice
      port: 443
  failurePolicy: Fail
  matchPolicy: Exact
  rules:
  - apiGroups:
    - serving.kserve.io
    apiVersions:
    - v1alpha2
    operations:
    - CREATE
    - UPDATE
    resources:
    - llminferenceservices
  sideEffects: None
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: llminferenceserviceconfig.serving.kserve.io
  annotations:
    cert-manager.io/inject-ca-from: kubeflow/llmisvc-serving-cert
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: llminferenceserviceconfig.kserve-webhook-server.v1alpha1.validator
  admissionReviewVersions:
  - v1
  - v1beta1
  clientConfig:
    service:
      name: llmisvc-webhook-server-service
      namespace: kubeflow
      path: /validate-serving-kserve-io-v1alpha1-llminferenceserviceconfig
      port: 443
  failurePolicy: Fail
  matchPolicy: Exact
  rules:
  - apiGroups:
    - serving.kserve.io
    apiVersions:
    - v1alpha1
    operations:
    - CREATE
    - UPDATE
    resources:
    - llminferenceserviceconfigs
  sideEffects: None
- name: llminferenceserviceconfig.kserve-webhook-server.v1alpha2.validator
  admissionReviewVersions:
  - v1
  - v1beta1
  clientConfig:
    service:
      name: llmisvc-webhook-server-service
      namespace: kubeflow
      path: /validate-serving-kserve-io-v1alpha2-llminferenceserviceconfig
      port: 443
  failurePolicy: Fail
  matchPolicy: Exact
  rules:
  - apiGroups:
    - serving.kserve.io
    apiVersions:
    - v1alpha2
    operations:
    - CREATE
    - UPDATE
    resources:
    - llminferenceserviceconfigs
  sideEffects: None
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: localmodelcache.serving.kserve.io
  annotations:
    cert-manager.io/inject-ca-from: kubeflow/localmodel-serving-cert
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: localmodelcache.kserve-webhook-server.validator
  admissionReviewVersions:
  - v1beta1
  clientConfig:
    service:
      name: localmodel-webhook-server-service
      namespace: kubeflow
      path: /validate-serving-kserve-io-v1alpha1-localmodelcache
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - serving.kserve.io
    apiVersions:
    - v1alpha1
    operations:
    - CREATE
    - UPDATE
    - DELETE
    resources:
    - localmodelcaches
  sideEffects: None
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: servingruntime.serving.kserve.io
  annotations:
    cert-manager.io/inject-ca-from: kubeflow/serving-cert
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: servingruntime.kserve-webhook-server.validator
  admissionReviewVersions:
  - v1beta1
  clientConfig:
    service:
      name: kserve-webhook-server-service
      namespace: kubeflow
      path: /validate-serving-kserve-io-v1alpha1-servingruntime
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - serving.kserve.io
    apiVersions:
    - v1alpha1
    operations:
    - CREATE
    - UPDATE
    resources:
    - servingruntimes
  sideEffects: None
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: trainedmodel.serving.kserve.io
  annotations:
    cert-manager.io/inject-ca-from: kubeflow/serving-cert
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: trainedmodel.kserve-webhook-server.validator
  admissionReviewVersions:
  - v1beta1
  clientConfig:
    service:
      name: kserve-webhook-server-service
      namespace: kubeflow
      path: /validate-serving-kserve-io-v1alpha1-trainedmodel
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - serving.kserve.io
    apiVersions:
    - v1alpha1
    operations:
    - CREATE
    - UPDATE
    resources:
    - trainedmodels
  sideEffects: None
