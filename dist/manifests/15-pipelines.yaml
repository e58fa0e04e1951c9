apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: workflow-controller
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
value: 1000000
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: argo
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: kubeflow-pipelines-container-builder
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: kubeflow-pipelines-viewer
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: meta-controller-service
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: metadata-grpc-server
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: ml-pipeline
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: ml-pipeline-persistenceagent
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: ml-pipeline-scheduledworkflow
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: ml-pipeline-ui
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: ml-pipeline-viewer-crd-service-account
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: mysql
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: pipeline-runner
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: seaweedfs
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: aggregate-to-kubeflow-pipelines-edit
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-pipelines-edit: "true"
rules:
- apiGroups:
  - pipelines.kubeflow.org
  resources:
  - pipelines
  - pipelineversions
  - experiments
  - runs
  - jobs
  verbs:
  - create
  - delete
- apiGroups:
  - pipelines.kubeflow.org
  resources:
  - pipelines
  - pipelineversions
  verbs:
  - update
- apiGroups:
  - pipelines.kubeflow.org
  resources:
  - experiments
  - runs
  verbs:
  - archive
  - unarchive
- apiGroups:
  - pipelines.kubeflow.org
  resources:
  - runs
  verbs:
  - retry
  - terminate
  - reportMetrics
- apiGroups:
  - pipelines.kubeflow.org
  resources:
  - jobs
  verbs:
  - enable
  - disable
- apiGroups:
  - pipelines.kubeflow.org
  resources:
  - visualizations
  verbs:
  - create
- apiGroups:
  - kubeflow.org
  resources:
  - viewers
  verbs:
  - create
  - delete
- apiGroups:
  - kubeflow.org
  resources:
  - scheduledworkflows
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - argoproj.io
  resources:
  - workflows
  - cronworkflows
  - workflows/finalizers
  - cronworkflows/finalizers
  verbs:
  - "*"
- apiGroups:
  - argoproj.io
  resources:
  - workfloweventbindings
  - workflowtemplates
  - workflowtaskresults
  verbs:
  - "*"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: aggregate-to-kubeflow-pipelines-view
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-pipelines-view: "true"
rules:
- apiGroups:
  - pipelines.kubeflow.org
  resources:
  - pipelines
  - pipelineversions
  - experiments
  - runs
  - jobs
  verbs:
  - get
  - list
- apiGroups:
  - kubeflow.org
  resources:
  - viewers
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: argo-aggregate-to-admin
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
- apiGroups:
  - argoproj.io
  resources:
  - workflows
  - cronworkflows
  - workfloweventbindings
  - workflowtaskresults
  - workflowtemplates
  - clusterworkflowtemplates
  - workflows/finalizers
  - cronworkflows/finalizers
  - workfloweventbindings/finalizers
  - workflowtaskresults/finalizers
  - workflowtemplates/finalizers
  - clusterworkflowtemplates/finalizers
  - workflowtasksets
  - workflowtasksets/finalizers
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
  name: argo-aggregate-to-edit
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
rules:
- apiGroups:
  - argoproj.io
  resources:
  - workflows
  - cronworkflows
  - workfloweventbindings
  - workflowtaskresults
  - workflowtemplates
  - clusterworkflowtemplates
  - workflows/finalizers
  - cronworkflows/finalizers
  - workfloweventbindings/finalizers
  - workflowtaskresults/finalizers
  - workflowtemplates/finalizers
  - clusterworkflowtemplates/finalizers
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
  name: argo-aggregate-to-view
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
- apiGroups:
  - argoproj.io
  resources:
  - workflows
  - cronworkflows
  - workfloweventbindings
  - workflowtaskresults
  - workflowtemplates
  - clusterworkflowtemplates
  - workflows/finalizers
  - cronworkflows/finalizers
  - workfloweventbindings/finalizers
  - workflowtaskresults/finalizers
  - workflowtemplates/finalizers
  - clusterworkflowtemplates/finalizers
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: argo-cluster-role
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - ""
  resources:
  - pods
  - pods/exec
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - argoproj.io
  resources:
  - workflows
  - workflowtasksets
  - workflows/finalizers
  - workflowtasksets/finalizers
  - workflowartifactgctasks
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - argoproj.io
  resources:
  - cronworkflows
  - cronworkflows/finalizers
  verbs:
  - get
  - list
  - watch
  - update
  - patch
  - delete
- apiGroups:
  - ""
  resources:
  - configmaps
  - namespaces
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - argoproj.io
  resources:
  - workflowtemplates
  - clusterworkflowtemplates
  - workflowtemplates/finalizers
  - clusterworkflowtemplates/finalizers
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - argoproj.io
  resources:
  - workflowtaskresults
  verbs:
  - list
  - watch
  - deletecollection
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  - persistentvolumeclaims/finalizers
  verbs:
  - get
  - create
  - update
  - delete
- apiGroups:
  - policy
  resources:
  - poddisruptionbudgets
  verbs:
  - get
  - create
  - delete
- apiGroups:
  - ""
  resources:
  - serviceaccounts
  verbs:
  - get
  - list
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - patch
- apiGroups:
  - ""
  resourceNames:
  - argo-workflows-agent-ca-certificates
  resources:
  - secrets
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubeflow-metacontroller
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - metacontroller.k8s.io
  resources:
  - compositecontrollers
  - controllerrevisions
  - decoratorcontrollers
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - namespaces
  verbs:
  - get
  - list
  - watch
  - update
- apiGroups:
  - ""
  resources:
  - namespaces/status
  verbs:
  - get
  - list
  - watch
  - update
  - patch
- apiGroups:
  - ""
  resources:
  - secrets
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
  - security.istio.io
  resources:
  - authorizationpolicies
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
  - networkpolicies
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
  - rolebindings
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - patch
- apiGroups:
  - kubeflow.org
  resources:
  - poddefaults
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
  name: kubeflow-pipelines-edit
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-edit: "true"
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      rbac.authorization.kubeflow.org/aggregate-to-kubeflow-pipelines-edit: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubeflow-pipelines-view
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-pipelines-edit: "true"
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-view: "true"
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      rbac.authorization.kubeflow.org/aggregate-to-kubeflow-pipelines-view: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: ml-pipeline
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - ""
  resources:
  - pods
  - pods/log
  verbs:
  - get
  - list
  - delete
- apiGroups:
  - argoproj.io
  resources:
  - workflows
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - kubeflow.org
  resources:
  - scheduledworkflows
  verbs:
  - get
  - list
  - create
  - update
  - patch
  - delete
- apiGroups:
  - kubeflow.org
  resources:
  - scheduledworkflows/finalizers
  verbs:
  - update
- apiGroups:
  - pipelines.kubeflow.org
  resources:
  - pipelines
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
  - authentication.k8s.io
  resources:
  - tokenreviews
  verbs:
  - create
- apiGroups:
  - ""
  resourceNames:
  - kfp-launcher
  resources:
  - configmaps
  verbs:
  - get
- apiGroups:
  - ""
  resourceNames:
  - kfp-mlflow-credentials
  resources:
  - secrets
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: ml-pipeline-persistenceagent-role
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - argoproj.io
  resources:
  - workflows
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - kubeflow.org
  resources:
  - scheduledworkflows
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - pipelines.kubeflow.org
  resources:
  - workflows
  - scheduledworkflows
  verbs:
  - report
- apiGroups:
  - pipelines.kubeflow.org
  resources:
  - runs
  verbs:
  - reportMetrics
  - readArtifact
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: ml-pipeline-scheduledworkflow-role
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - argoproj.io
  resources:
  - workflows
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - kubeflow.org
  resources:
  - scheduledworkflows
  - scheduledworkflows/finalizers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - pipelines.kubeflow.org
  resources:
  - runs
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: ml-pipeline-ui
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - ""
  resources:
  - pods
  - pods/log
  verbs:
  - get
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - list
- apiGroups:
  - kubeflow.org
  resources:
  - viewers
  verbs:
  - get
  - list
  - watch
  - create
  - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: ml-pipeline-viewer-controller-role
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - "*"
  resources:
  - deployments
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
  - kubeflow.org
  resources:
  - viewers
  - viewers/finalizers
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
kind: Role
metadata:
  name: argo-role
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
rules:
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - create
  - update
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: kubeflow-pipelines-public
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
rules:
- apiGroups:
  - ""
  resourceNames:
  - kubeflow-pipelines-public
  resources:
  - configmaps
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: ml-pipeline
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
rules:
- apiGroups:
  - ""
  resources:
  - pods
  - pods/log
  verbs:
  - get
  - list
  - delete
- apiGroups:
  - argoproj.io
  resources:
  - workflows
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - kubeflow.org
  resources:
  - scheduledworkflows
  verbs:
  - get
  - list
  - create
  - update
  - patch
  - delete
- apiGroups:
  - kubeflow.org
  resources:
  - scheduledworkflows/finalizers
  verbs:
  - update
- apiGroups:
  - pipelines.kubeflow.org
  resources:
  - pipelines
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
  - authentication.k8s.io
  resources:
  - tokenreviews
  verbs:
  - create
- apiGroups:
  - ""
  resourceNames:
  - kfp-launcher
  resources:
  - configmaps
  verbs:
  - get
- apiGroups:
  - ""
  resourceNames:
  - kfp-mlflow-credentials
  resources:
  - secrets
  verbs:
  - get
- apiGroups:
  - mlflow.kubeflow.org
  resources:
  - experiments
  verbs:
  - get
  - list
  - create
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: ml-pipeline-persistenceagent-role
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
rules:
- apiGroups:
  - argoproj.io
  resources:
  - workflows
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - kubeflow.org
  resources:
  - scheduledworkflows
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - pipelines.kubeflow.org
  resources:
  - workflows
  - scheduledworkflows
  verbs:
  - report
- apiGroups:
  - pipelines.kubeflow.org
  resources:
  - runs
  verbs:
  - reportMetrics
  - readArtifact
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: ml-pipeline-scheduledworkflow-role
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
rules:
- apiGroups:
  - argoproj.io
  resources:
  - workflows
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - kubeflow.org
  resources:
  - scheduledworkflows
  - scheduledworkflows/finalizers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - pipelines.kubeflow.org
  resources:
  - runs
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: ml-pipeline-ui
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
rules:
- apiGroups:
  - ""
  resources:
  - pods
  - pods/log
  verbs:
  - get
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - list
- apiGroups:
  - kubeflow.org
  resources:
  - viewers
  verbs:
  - get
  - list
  - watch
  - create
  - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: ml-pipeline-viewer-controller-role
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
rules:
- apiGroups:
  - "*"
  resources:
  - deployments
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
  - kubeflow.org
  resources:
  - viewers
  - viewers/finalizers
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
kind: Role
metadata:
  name: pipeline-runner
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
rules:
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - get
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - argoproj.io
  resources:
  - workflows
  verbs:
  - get
  - list
  - watch
  - update
  - patch
- apiGroups:
  - argoproj.io
  resources:
  - workflowtaskresults
  verbs:
  - create
  - patch
- apiGroups:
  - snapshot.storage.k8s.io
  resources:
  - volumesnapshots
  verbs:
  - get
  - create
  - delete
- apiGroups:
  - ""
  resources:
  - pods
  - pods/log
  - pods/exec
  - services
  - persistentvolumes
  - persistentvolumeclaims
  verbs:
  - "*"
- apiGroups:
  - ""
  resources:
  - deployments
  - replicasets
  verbs:
  - "*"
- apiGroups:
  - apps
  resources:
  - deployments
  - replicasets
  verbs:
  - "*"
- apiGroups:
  - extensions
  resources:
  - deployments
  - replicasets
  verbs:
  - "*"
- apiGroups:
  - batch
  resources:
  - jobs
  verbs:
  - "*"
- apiGroups:
  - kubeflow.org
  resources:
  - "*"
  verbs:
  - "*"
- apiGroups:
  - machinelearning.seldon.io
  resources:
  - seldondeployments
  verbs:
  - "*"
- apiGroups:
  - mlflow.kubeflow.org
  resources:
  - experiments
  verbs:
  - get
  - list
  - create
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: argo-binding
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: argo-cluster-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: argo
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: meta-controller-cluster-role-binding
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: kubeflow-metacontroller
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: meta-controller-service
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: ml-pipeline
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: ml-pipeline
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: ml-pipeline
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: ml-pipeline-persistenceagent-binding
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: ml-pipeline-persistenceagent-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: ml-pipeline-persistenceagent
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: ml-pipeline-scheduledworkflow-binding
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: ml-pipeline-scheduledworkflow-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: ml-pipeline-scheduledworkflow
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: ml-pipeline-ui
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: ml-pipeline-ui
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: ml-pipeline-ui
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: ml-pipeline-viewer-crd-binding
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: ml-pipeline-viewer-controller-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: ml-pipeline-viewer-crd-service-account
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: argo-binding
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
roleRef:
  name: argo-role
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: argo
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: kubeflow-pipelines-public
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
roleRef:
  name: kubeflow-pipelines-public
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: system:authenticated
  apiGroup: rbac.authorization.k8s.io
  kind: Group
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: ml-pipeline
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
roleRef:
  name: ml-pipeline
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: ml-pipeline
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: ml-pipeline-persistenceagent-binding
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
roleRef:
  name: ml-pipeline-persistenceagent-role
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: ml-pipeline-persistenceagent
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: ml-pipeline-scheduledworkflow-binding
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
roleRef:
  name: ml-pipeline-scheduledworkflow-role
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: ml-pipeline-scheduledworkflow
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: ml-pipeline-ui
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
roleRef:
  name: ml-pipeline-ui
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: ml-pipeline-ui
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: ml-pipeline-viewer-crd-binding
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
roleRef:
  name: ml-pipeline-viewer-controller-role
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: ml-pipeline-viewer-crd-service-account
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: pipeline-runner-binding
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
roleRef:
  name: pipeline-runner
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: pipeline-runner
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kfp-launcher
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  defaultPipelineRoot: ""
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kubeflow-pipelines-profile-controller-code
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  clients.py: |
    """Calls the built-in store with the administrator's key."""

    from collections.abc import Mapping
    from contextlib import closing
    from http import HTTPStatus
    from http.client import HTTPConnection, HTTPException
    from urllib.parse import quote, urlencode, urlsplit
    from xml.etree.ElementTree import Element

    from s3 import StoreError, parse, signed_headers, text_in
    from settings import Store

    # Metacontroller waits 10 seconds, and tries again by itself.
    SECONDS_TO_CONNECT = 2
    SECONDS_TO_ANSWER = 8


    class Client:
        def __init__(self, store: Store) -> None:
            self.store = store

        def iam(self, action: str, **parameters: str) -> Element:
            form = urlencode({"Action": action, "Version": "2010-05-08"} | parameters)
            return parse(self.send("iam", "POST", "/", "", form.encode()))

        def s3(self, method: str, query: Mapping[str, str], *, key: str = "", body: bytes = b"") -> bytes:
            """Without a key, it is about the bucket."""
            path = quote(f"/{self.store.bucket}/{key}" if key else f"/{self.store.bucket}")
            return self.send("s3", method, path, urlencode(sorted(query.items()), quote_via=quote), body)

        def send(self, service: str, method: str, path: str, query: str, body: bytes) -> bytes:
            host = urlsplit(self.store.iam_url if service == "iam" else self.store.s3_url).netloc
            headers = signed_headers(self.store, service, host, [method, path, query], body)
            if service == "iam":
                headers["content-type"] = "application/x-www-form-urlencoded"
            try:
                with closing(HTTPConnection(host, timeout=SECONDS_TO_CONNECT)) as connection:
                    connection.connect()
                    connection.sock.settimeout(SECONDS_TO_ANSWER)
                    connection.request(method, f"{path}?{query}" if query else path, body, headers)
                    reply = connection.getresponse()
                    content = reply.read()
            except (OSError, HTTPException) as error:
                raise StoreError(f"{host} does not answer: {error}") from error
            if reply.status < HTTPStatus.MULTIPLE_CHOICES:
                return content
            code = text_in(parse(content), "Code") if b"<Code>" in content else ""
            raise StoreError(f"{host} answers {method} {path} with {reply.status} {code}", code)
  keys.py: |
    """Gives a profile its key for the object store."""

    import json
    import logging
    import threading
    from dataclasses import dataclass
    from urllib.parse import unquote

    from clients import Client
    from namespace import Namespace, key_in
    from objects import KEY_SECRET, key_secret, mark_of
    from retention import Retention
    from retirement import Retirement
    from rights import listing_statements, policy, user_policy
    from s3 import StoreError, text_in
    from settings import HOME_NAMESPACE, Settings

    # A profile's user has its namespace's name, and a policy replaces a user's rights. The first of these would lose
    # the administrator's rights; those of the second hold for every request that is not signed.
    RESERVED_USERS = ("kubeflow-admin", "anonymous")
    POLICY = "KubeflowProject"


    @dataclass(frozen=True)
    class Decision:
        # Metacontroller never updates a Secret. Without one here it deletes its own, and asks again.
        secret: dict | None = None
        annotations: dict[str, str | None] | None = None
        seconds_to_wait: float | None = None


    class GivenKeys:
        """For the user's own store. It is never called: it may have no IAM API, and its bucket's rules are not ours."""

        def __init__(self, settings: Settings) -> None:
            self.store = settings.store

        def decide(self, namespace: Namespace) -> Decision:
            source = self.store.secret_for(namespace.name)
            key = key_in(namespace.secret(HOME_NAMESPACE, source) if source else None)
            if not all(key):
                if self.store.has_key:
                    cause = f"the Secret {source} has none" if source else "the settings name no objectStoreSecret for it"
                    logging.warning("%s gets no key: %s.", namespace.name, cause)
                return Decision()
            wanted = key_secret(self.store, namespace.name, key)
            found = namespace.attached("Secret.v1", KEY_SECRET) or wanted
            return Decision(found if mark_of(found) == mark_of(wanted) else None)


    class OwnKeys:
        """For the built-in store: a user for each profile, who reaches only that profile's folders."""

        def __init__(self, settings: Settings) -> None:
            self.store = settings.store
            self.grace = settings.grace
            # One change at a time: each makes SeaweedFS rewrite all its users, and the bucket has a single policy.
            self.lock = threading.Lock()
            self.client = Client(self.store)
            self.retention = Retention(settings)

        def decide(self, namespace: Namespace) -> Decision:
            with self.lock:
                retirement = Retirement(namespace)
                keys = self.keys_of(namespace.name)
                for key in filter(retirement.is_due, keys):
                    self.client.iam("DeleteAccessKey", UserName=namespace.name, AccessKeyId=key)
                    logging.info("Deleted the key %s of %s.", key, namespace.name)
                if namespace.terminating:
                    return Decision()

                present = namespace.secret(namespace.name, KEY_SECRET)
                held, _ = key_in(present)
                retirement.review([key for key in keys if not retirement.is_due(key)], held, self.grace)
                if not present:
                    if not keys:
                        self.retention.update_rule()
                    secret = key_secret(self.store, namespace.name, self.new_key(namespace.name))
                else:
                    self.renew_rights(namespace.name)
                    secret = self.kept_secret(namespace, is_retired=held in retirement.deadlines)
                return Decision(secret, retirement.record(), retirement.seconds_to_wait())

        def kept_secret(self, namespace: Namespace, *, is_retired: bool) -> dict | None:
            secret = namespace.attached("Secret.v1", KEY_SECRET)
            if is_retired and not secret:
                logging.warning("%s made its own Secret %s, whose key is retired. Delete it.", namespace.name, KEY_SECRET)
            # One with a mark was made for another store.
            return None if not secret or is_retired or mark_of(secret) else secret

        def keys_of(self, namespace: str) -> list[str]:
            answer = self.client.iam("ListAccessKeys", UserName=namespace)
            return [text_in(key, "AccessKeyId") for key in answer.iterfind(".//AccessKeyMetadata/member")]

        def new_key(self, namespace: str) -> tuple[str, str]:
            key = self.client.iam("CreateAccessKey", UserName=namespace)
            self.put_rights(namespace)
            self.allow_listing()
            logging.info("Gave %s a key.", namespace)
            return text_in(key, "AccessKeyId"), text_in(key, "SecretAccessKey")

        def renew_rights(self, namespace: str) -> None:
            """They are the user's, so they change in place for all its keys."""
            self.allow_listing()
            if self.rights_of(namespace) == user_policy(self.store, namespace):
                return
            try:
                self.put_rights(namespace)
            except StoreError as error:
                if error.code != "NoSuchEntity":
                    raise
                # The Secret stays: its owner may have put the key of another store there.
                logging.warning("The store does not know %s. Delete its Secret %s for a new key.", namespace, KEY_SECRET)
            else:
                logging.info("Renewed the rights of %s.", namespace)

        def rights_of(self, namespace: str) -> dict | None:
            try:
                answer = self.client.iam("GetUserPolicy", UserName=namespace, PolicyName=POLICY + namespace)
                return json.loads(unquote(text_in(answer, "PolicyDocument")))
            except StoreError as error:
                if error.code == "NoSuchEntity":
                    return None
                raise

        def put_rights(self, namespace: str) -> None:
            document = json.dumps(user_policy(self.store, namespace))
            self.client.iam("PutUserPolicy", UserName=namespace, PolicyName=POLICY + namespace, PolicyDocument=document)

        def allow_listing(self) -> None:
            """Statements that an administrator added to the bucket's policy stay."""
            ours = listing_statements(self.store)
            names = {statement["Sid"] for statement in ours}
            found = self.bucket_statements()
            wanted = [statement for statement in found if statement.get("Sid") not in names] + ours
            if found != wanted:
                self.client.s3("PUT", {"policy": ""}, body=json.dumps(policy(wanted)).encode())

        def bucket_statements(self) -> list[dict]:
            try:
                return json.loads(self.client.s3("GET", {"policy": ""}))["Statement"]
            except StoreError as error:
                if error.code == "NoSuchBucketPolicy":
                    return []
                raise
  namespace.py: |
    """What Metacontroller tells about a profile's namespace."""

    import base64

    from objects import KEY_SECRET
    from settings import HOME_NAMESPACE, Store

    RBAC = "rbac.authorization.k8s.io/v1"
    # On the binding of a group's member whose session has ended. It grants nothing, and that member has not left.
    HOLDER = "kubeflow-cdk8s/key-holder"


    def related_rules(store: Store, namespace: str) -> list[dict]:
        """What the hook must see besides its own objects. A change to one of these makes Metacontroller ask again."""
        secrets = {"apiVersion": "v1", "resource": "secrets"}
        if store.built_in:
            bindings = {"apiVersion": RBAC, "resource": "rolebindings", "namespace": namespace}
            return [bindings, secrets | {"namespace": namespace, "names": [KEY_SECRET]}]
        source = store.secret_for(namespace)
        return [secrets | {"namespace": HOME_NAMESPACE, "names": [source]}] if source else []


    def key_in(secret: dict | None) -> tuple[str, str]:
        """A part that is missing is empty."""
        data = (secret or {}).get("data") or {}
        access, private = (base64.b64decode(data.get(part, "")) for part in ("accesskey", "secretkey"))
        return access.decode(errors="replace"), private.decode(errors="replace")


    class Namespace:
        def __init__(self, request: dict) -> None:
            self.request = request
            metadata = request["object"]["metadata"]
            self.name: str = metadata["name"]
            self.labels: dict[str, str] = metadata.get("labels") or {}
            self.annotations: dict[str, str] = metadata.get("annotations") or {}
            self.terminating = "deletionTimestamp" in metadata

        def attached(self, kind: str, name: str) -> dict | None:
            """An object that Metacontroller has made here."""
            return (self.request["attachments"].get(kind) or {}).get(f"{self.name}/{name}")

        def secret(self, namespace: str, name: str) -> dict | None:
            """One of `related_rules`, whoever made it."""
            return self.request["related"]["Secret.v1"].get(f"{namespace}/{name}")

        def key_holders(self) -> set[str]:
            """Who may have read the key. Its own accounts come and go with its workloads, and viewers read no Secret."""

            def name_of(subject: dict) -> str:
                if subject["kind"] == "ServiceAccount":
                    return f"User system:serviceaccount:{subject.get('namespace') or self.name}:{subject['name']}"
                return f"{subject['kind']} {subject['name']}"

            def subjects_of(binding: dict) -> list[dict]:
                away = (binding["metadata"].get("annotations") or {}).get(HOLDER)
                return binding.get("subjects") or ([{"kind": "User", "name": away}] if away else [])

            subjects = {
                name_of(subject)
                for binding in self.request["related"][f"RoleBinding.{RBAC}"].values()
                if (binding["roleRef"]["kind"], binding["roleRef"]["name"]) != ("ClusterRole", "kubeflow-view")
                for subject in subjects_of(binding)
            }
            return {name for name in subjects if not name.startswith(f"User system:serviceaccount:{self.name}:")}
  objects.py: |
    """The objects that a profile's namespace needs to run pipelines."""

    import base64
    import hashlib
    import json
    from urllib.parse import urlsplit

    from settings import HOME_NAMESPACE, Settings, Store

    KEY_SECRET = "mlpipeline-minio-artifact"
    PRIVATE = "private-artifacts"

    # Says which external store an object was made for. Those for the built-in store do not have it.
    STORE_ANNOTATION = "kubeflow-cdk8s/store"
    # The digest of an object that another component provides.
    CONTENT_ANNOTATION = "kubeflow-cdk8s/content"


    def digest(*words: str) -> str:
        return hashlib.sha256("\n".join(words).encode()).hexdigest()[:16]


    def store_mark(store: Store, *more: str) -> dict:
        words = (store.endpoint, store.bucket, store.region, *more, *(() if store.has_key else ("no key",)))
        return {} if store.built_in else {STORE_ANNOTATION: digest(*words)}


    def mark_of(manifest: dict) -> str | None:
        annotations = manifest["metadata"].get("annotations") or {}
        return annotations.get(STORE_ANNOTATION) or annotations.get(CONTENT_ANNOTATION)


    def manifest(kind: str, name: str, namespace: str, annotations: dict | None = None, **fields: dict) -> dict:
        metadata = {"name": name, "namespace": namespace} | ({"annotations": annotations} if annotations else {})
        return {"apiVersion": "v1", "kind": kind, "metadata": metadata} | fields


    def key_secret(store: Store, namespace: str, key: tuple[str, str]) -> dict:
        access, secret = (base64.b64encode(part.encode()).decode() for part in key)
        data = {"accesskey": access, "secretkey": secret}
        return manifest("Secret", KEY_SECRET, namespace, store_mark(store, *key), data=data)


    def launcher_config(settings: Settings, namespace: str) -> dict:
        store = settings.store
        root = settings.pipeline_root.rstrip("/") or f"{'minio' if store.built_in else 's3'}://{store.bucket}"
        data = {
            "defaultPipelineRoot": f"{root}/{PRIVATE}/{namespace}/v2/artifacts",
            "clusterDomain": settings.cluster_domain,
        }
        if not store.built_in:
            key = {"secretName": KEY_SECRET, "accessKeyKey": "accesskey", "secretKeyKey": "secretkey"}
            provider = {
                "endpoint": store.endpoint,
                "region": store.region,
                "disableSSL": not store.secure,
                "forcePathStyle": True,
                "credentials": {"fromEnv": False, "secretRef": key} if store.has_key else {"fromEnv": True},
            }
            # Without a provider of its own, minio:// would mean the built-in store.
            data["providers"] = json.dumps({scheme: {"default": provider} for scheme in ("s3", "minio")})
        return manifest("ConfigMap", "kfp-launcher", namespace, store_mark(store), data=data)


    def metadata_config(namespace: str) -> dict:
        data = {
            "METADATA_GRPC_SERVICE_HOST": f"metadata-grpc-service.{HOME_NAMESPACE}",
            "METADATA_GRPC_SERVICE_PORT": "8080",
        }
        return manifest("ConfigMap", "metadata-grpc-configmap", namespace, data=data)


    def argo_config(store: Store, namespace: str) -> dict:
        variables = ("workflow.name", *(f"workflow.creationTimestamp.{part}" for part in "Ymd"), "pod.name")
        key = {
            "accessKeySecret": {"name": KEY_SECRET, "key": "accesskey"},
            "secretKeySecret": {"name": KEY_SECRET, "key": "secretkey"},
        }
        s3 = {
            "endpoint": urlsplit(store.endpoint).netloc,
            "bucket": store.bucket,
            "keyFormat": "/".join([PRIVATE, namespace, *("{{" + variable + "}}" for variable in variables)]),
            "insecure": not store.secure,
            **(key if store.has_key else {"useSDKCreds": True}),
        } | ({} if store.built_in else {"region": store.region})
        repository = "default-namespaced"
        annotations = {"workflows.argoproj.io/default-artifact-repository": repository} | store_mark(store)
        data = {repository: json.dumps({"archiveLogs": True, "s3": s3})}
        return manifest("ConfigMap", "artifact-repositories", namespace, annotations, data=data)


    def provided_objects(settings: Settings, namespace: str) -> list[dict]:
        def copy(given: dict) -> dict:
            metadata = given["metadata"]
            annotations = metadata.get("annotations", {}) | {CONTENT_ANNOTATION: digest(json.dumps(given))}
            return given | {"metadata": metadata | {"namespace": namespace, "annotations": annotations}}

        return [copy(given) for given in settings.provided]


    def keyless_objects(settings: Settings, namespace: str) -> list[dict]:
        """All but the Secret."""
        configs = [launcher_config(settings, namespace), metadata_config(namespace), argo_config(settings.store, namespace)]
        return configs + provided_objects(settings, namespace)
  retention.py: |
    """Deletes old artifacts from the built-in store.

    SeaweedFS's lifecycle rule fixes an object's lifetime when it is written, and misses those that are uploaded in parts,
    as large ones are. So the setting storage.keepArtifacts has the hook sweep instead. The rule remains for those who set
    only ARTIFACT_RETENTION_DAYS, and count on what it spares.
    """

    import logging
    import time
    from collections.abc import Iterator
    from datetime import UTC, datetime, timedelta
    from urllib.parse import unquote_plus
    from xml.etree.ElementTree import Element, tostring

    from clients import Client
    from objects import PRIVATE
    from s3 import StoreError, parse, text_in
    from settings import Settings

    SECONDS_BETWEEN_SWEEPS = 3600
    SECONDS_AFTER_FAILURE = 60

    LIFECYCLE = {"lifecycle": ""}
    RULE = (
        f"<Rule><ID>{PRIVATE}</ID><Status>Enabled</Status><Filter><Prefix>{PRIVATE}</Prefix></Filter>"
        "<Expiration><Days>{days}</Days></Expiration></Rule>"
    )


    class Retention:
        def __init__(self, settings: Settings) -> None:
            self.client = Client(settings.store)
            self.days = settings.retention_days
            self.sweeps = settings.sweep

        def update_rule(self) -> None:
            try:
                self.set_rule(0 if self.sweeps else int(self.days))
            except (StoreError, ValueError) as error:
                logging.warning("Retention of artifacts is unchanged: %s", error)

        def set_rule(self, days: int) -> None:
            """An administrator's rules stay."""
            found = self.rules()
            ours = [rule.findtext("Expiration/Days") for rule in found if rule.findtext("ID") == PRIVATE]
            if ours == ([str(days)] if days > 0 else []):
                return
            wanted = [tostring(rule, "unicode") for rule in found if rule.findtext("ID") != PRIVATE]
            if days > 0:
                wanted.append(RULE.format(days=days))
            if wanted:
                body = f"<LifecycleConfiguration>{''.join(wanted)}</LifecycleConfiguration>"
                self.client.s3("PUT", LIFECYCLE, body=body.encode())
            else:
                self.client.s3("DELETE", LIFECYCLE)

        def rules(self) -> list[Element]:
            try:
                return parse(self.client.s3("GET", LIFECYCLE)).findall("Rule")
            except StoreError as error:
                if error.code == "NoSuchLifecycleConfiguration":
                    return []
                raise

        def artifacts(self) -> Iterator[tuple[str, datetime]]:
            # XML cannot hold every character that a key can.
            query = {"list-type": "2", "prefix": f"{PRIVATE}/", "encoding-type": "url"}
            while True:
                page = parse(self.client.s3("GET", query))
                for artifact in page.findall("Contents"):
                    yield unquote_plus(text_in(artifact, "Key")), datetime.fromisoformat(text_in(artifact, "LastModified"))
                if page.findtext("IsTruncated") != "true":
                    return
                query["continuation-token"] = text_in(page, "NextContinuationToken")

        def sweep(self, now: datetime) -> None:
            days = int(self.days)
            if days <= 0:
                return
            deleted = 0
            for key, written in self.artifacts():
                if now - written > timedelta(days=days):
                    self.client.s3("DELETE", {}, key=key)
                    deleted += 1
            if deleted:
                logging.info("Deleted %d artifacts that were older than %d days.", deleted, days)

        def sweep_for_ever(self) -> None:
            while True:
                try:
                    self.set_rule(0)
                    self.sweep(datetime.now(UTC))
                except (StoreError, ValueError) as error:
                    logging.warning("Cannot delete old artifacts: %s", error)
                    time.sleep(SECONDS_AFTER_FAILURE)
                else:
                    time.sleep(SECONDS_BETWEEN_SWEEPS)
  retirement.py: |
    """When a profile's keys must go. The record is in annotations of its Namespace, which its users cannot change.

    Metacontroller may ask about a Namespace as it was a moment ago, and then cannot store the answer. So an answer only
    retires a key, and the key is deleted once a later question shows that this was stored.
    """

    import json
    from datetime import UTC, datetime, timedelta

    from namespace import Namespace
    from objects import KEY_SECRET

    HOLDERS = "kubeflow-cdk8s/key-holders"
    RETIRED = "kubeflow-cdk8s/retired-keys"
    # An administrator sets it, with any value.
    REVOKE = "kubeflow-cdk8s/revoke-keys"


    class Retirement:
        def __init__(self, namespace: Namespace) -> None:
            self.namespace = namespace
            self.now = datetime.now(UTC)
            recorded = json.loads(namespace.annotations.get(RETIRED, "{}"))
            self.deadlines = {key: datetime.fromisoformat(deadline) for key, deadline in recorded.items()}

        def is_due(self, key: str) -> bool:
            return self.namespace.terminating or (key in self.deadlines and self.deadlines[key] <= self.now)

        def review(self, keys: list[str], held: str, grace: timedelta) -> None:
            """`keys` are those that the store has, and `held` is the one in the Secret, which may be from elsewhere."""
            namespace, annotations = self.namespace, self.namespace.annotations
            self.deadlines = {key: deadline for key, deadline in self.deadlines.items() if key in (*keys, held)}
            # Any key is then that of a former profile of this name.
            is_new = HOLDERS not in annotations and not namespace.secret(namespace.name, KEY_SECRET)
            if is_new or REVOKE in annotations:
                self.deadlines |= dict.fromkeys(keys, self.now)
            elif set(json.loads(annotations.get(HOLDERS, "[]"))) - namespace.key_holders():
                self.deadlines = dict.fromkeys(keys, self.now + grace) | self.deadlines

        def record(self) -> dict[str, str | None]:
            """None removes an annotation."""
            retired = {key: deadline.isoformat(timespec="seconds") for key, deadline in self.deadlines.items()}
            return {
                HOLDERS: json.dumps(sorted(self.namespace.key_holders())),
                RETIRED: json.dumps(retired, sort_keys=True) if retired else None,
                REVOKE: None,
            }

        def seconds_to_wait(self) -> float | None:
            waits = [(deadline - self.now).total_seconds() for deadline in self.deadlines.values()]
            return min((wait for wait in waits if wait > 0), default=None)
  rights.py: "\
    \"\"\"What a profile's key may do in the built-in store.\"\"\"\n\
    \n\
    from objects import PRIVATE\n\
    from settings import Store\n\
    \n\
    OBJECT_ACTIONS = (\n\
    \    \"Get*\",\n\
    \    \"PutObject\",\n\
    \    \"PutObjectTagging\",\n\
    \    \"DeleteObject\",\n\
    \    \"CreateMultipartUpload\",\n\
    \    \"UploadPart\",\n\
    \    \"ListParts\",\n\
    \    \"CompleteMultipartUpload\",\n\
    \    \"AbortMultipartUpload\",\n\
    )\n\
    \n\
    \n\
    def folders_of(store: Store, user: str) -> list[str]:\n\
    \    return [f\"{folder}*\" for folder in (f\"{PRIVATE}/{user}/\", f\"private/{user}/\", store.shared_folder) if folder]\n\
    \n\
    \n\
    def policy(statements: list[dict]) -> dict:\n\
    \    return {\"Version\": \"2012-10-17\", \"Statement\": statements}\n\
    \n\
    \n\
    def user_policy(store: Store, namespace: str) -> dict:\n\
    \    statement = {\n\
    \        \"Effect\": \"Allow\",\n\
    \        \"Action\": [f\"s3:{action}\" for action in OBJECT_ACTIONS],\n\
    \        \"Resource\": [f\"arn:aws:s3:::{store.bucket}/{folder}\" for folder in folders_of(store, namespace)],\n\
    \        # SeaweedFS takes the prefix of a request about the whole bucket for the name of an object.\n\
    \        \"Condition\": {\"Null\": {\"s3:prefix\": \"true\"}},\n\
    \    }\n\
    \    return policy([statement])\n\
    \n\
    \n\
    def listing_statements(store: Store) -> list[dict]:\n\
    \    \"\"\"Listing is a right on the whole bucket, narrowed by a condition.\n\
    \n\
    \    It is in the bucket's policy because SeaweedFS also keeps a copy of each user's rights without their conditions.\n\
    \    Nothing is denied here, as that would bind the administrator too.\n\
    \    \"\"\"\n\
    \    conditions = {\n\
    \        \"KubeflowListOwnFolders\": {\"StringLike\": {\"s3:prefix\": folders_of(store, \"\x24{aws:username}\")}},\n\
    \        \"KubeflowListTopFolders\": {\"Null\": {\"s3:prefix\": \"true\"}, \"StringEquals\": {\"s3:delimiter\": \"/\"}},\n\
    \        # KServe asks whether the bucket exists before it fetches a model.\n\
    \        \"KubeflowFindBucket\": {\"StringEquals\": {\"s3:RequestMethod\": \"HEAD\"}},\n\
    \    }\n\
    \    # The principal \"*\" would include callers without a key.\n\
    \    users, bucket = \"arn:aws:iam::*:user/*\", f\"arn:aws:s3:::{store.bucket}\"\n\
    \    shared = {\"Effect\": \"Allow\", \"Principal\": users, \"Action\": \"s3:ListBucket\", \"Resource\": bucket}\n\
    \    return [{\"Sid\": name, **shared, \"Condition\": condition} for name, condition in conditions.items()]\n"
  s3.py: |
    """What any call to an S3 store needs. The image of our programs has only Python's own modules."""

    import hashlib
    import hmac
    from datetime import UTC, datetime
    from typing import Protocol
    from xml.etree.ElementTree import Element, ParseError, fromstring


    class Key(Protocol):
        region: str
        access_key: str
        secret_key: str


    class StoreError(Exception):
        def __init__(self, message: str, code: str = "") -> None:
            super().__init__(message)
            self.code = code


    def parse(xml: bytes) -> Element:
        """Without namespaces, which SeaweedFS gives to some answers only."""
        try:
            root = fromstring(xml)
        except ParseError as error:
            raise StoreError(f"the store's answer is no XML: {error}") from error
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
        return root


    def text_in(element: Element, tag: str) -> str:
        text = element.findtext(f".//{tag}")
        if text is None:
            raise StoreError(f"the store's answer has no {tag}")
        return text


    def signed_headers(store: Key, service: str, host: str, request_lines: list[str], body: bytes) -> dict[str, str]:
        """AWS's Signature Version 4. The lines are the method, the path and the sorted query, as they are sent."""
        time, digest = datetime.now(UTC).strftime("%Y%m%dT%H%M%SZ"), hashlib.sha256(body).hexdigest()
        headers = {"host": host, "x-amz-content-sha256": digest, "x-amz-date": time}
        names = ";".join(headers)
        request = "\n".join([*request_lines, *(f"{name}:{value}" for name, value in headers.items()), "", names, digest])
        scope = f"{time[:8]}/{store.region}/{service}/aws4_request"
        statement = "\n".join(["AWS4-HMAC-SHA256", time, scope, hashlib.sha256(request.encode()).hexdigest()])
        signature = f"AWS4{store.secret_key}".encode()
        for part in [*scope.split("/"), statement]:
            signature = hmac.digest(signature, part.encode(), "sha256")
        proof = f"Credential={store.access_key}/{scope}, SignedHeaders={names}, Signature={signature.hex()}"
        return headers | {"authorization": f"AWS4-HMAC-SHA256 {proof}"}
  settings.py: |
    """The hook's settings, from its environment."""

    import json
    from collections.abc import Mapping
    from dataclasses import dataclass, field
    from datetime import timedelta
    from pathlib import Path
    from urllib.parse import urlsplit

    HOME_NAMESPACE = "kubeflow"


    @dataclass(frozen=True)
    class Store:
        """The S3 store as a profile's pods reach it."""

        endpoint: str
        bucket: str
        region: str
        # Only the built-in store has these five. The key is its administrator's.
        access_key: str = field(repr=False)
        secret_key: str = field(repr=False)
        iam_url: str
        s3_url: str
        shared_folder: str
        # For any other: the Secret that has each profile's key, and under "*" that of the rest.
        # None where each pod uses its own identity.
        key_secrets: Mapping[str, str] | None

        @property
        def built_in(self) -> bool:
            return bool(self.iam_url)

        @property
        def has_key(self) -> bool:
            return self.built_in or self.key_secrets is not None

        @property
        def secure(self) -> bool:
            return urlsplit(self.endpoint).scheme == "https"

        def secret_for(self, namespace: str) -> str | None:
            secrets = self.key_secrets or {}
            return secrets.get(namespace) or secrets.get("*")


    @dataclass(frozen=True)
    class Settings:
        address: tuple[str, int]
        store: Store
        cluster_domain: str
        pipeline_root: str
        retention_days: str
        sweep: bool
        grace: timedelta
        # What other components give every profile, and the digest by which Metacontroller asks for these settings.
        provided: tuple[dict, ...]
        revision: str


    def read_settings(env: Mapping[str, str]) -> Settings:
        def text(name: str, default: str = "") -> str:
            return env.get(name) or default

        def required(name: str) -> str:
            if not text(name):
                raise ValueError(f"{name} is not set")
            return text(name)

        domain = text("CLUSTER_DOMAIN", ".svc.cluster.local")
        external = text("OBJECT_STORE_ENDPOINT")
        if external and urlsplit(external).scheme not in ("http", "https"):
            raise ValueError("OBJECT_STORE_ENDPOINT must start with http:// or https://")
        host = f"{text('OBJECT_STORE_HOST', 'seaweedfs')}.{HOME_NAMESPACE}.{domain.removeprefix('.')}"
        provided = json.loads(Path(text("PROVIDED_FILE")).read_text()) if text("PROVIDED_FILE") else {}
        store = Store(
            endpoint=external or f"http://{host}:9000",
            bucket=text("OBJECT_STORE_BUCKET", "mlpipeline"),
            region=text("AWS_REGION", "us-east-1"),
            access_key="" if external else required("AWS_ACCESS_KEY_ID"),
            secret_key="" if external else required("AWS_SECRET_ACCESS_KEY"),
            iam_url="" if external else required("AWS_ENDPOINT_URL"),
            s3_url="" if external else required("S3_ENDPOINT_URL"),
            shared_folder=text("SHARED_FOLDER"),
            key_secrets=json.loads(text("KEY_SECRETS", "null")),
        )
        return Settings(
            address=(text("CONTROLLER_HOST"), int(text("CONTROLLER_PORT", "8080"))),
            store=store,
            cluster_domain=domain,
            pipeline_root=text("KFP_DEFAULT_PIPELINE_ROOT"),
            retention_days=text("ARTIFACT_RETENTION_DAYS", "-1"),
            sweep=text("SWEEP_ARTIFACTS") == "true",
            grace=timedelta(seconds=int(text("KEY_GRACE_SECONDS", "3600"))),
            provided=tuple(provided.get("objects", ())),
            revision=provided.get("revision", ""),
        )
  sync.py: |
    """Answers Metacontroller's question what a namespace should hold. Whatever an answer leaves out is deleted."""

    import json
    import logging
    import os
    import signal
    import sys
    import threading
    from functools import partial
    from http import HTTPStatus
    from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

    from keys import RESERVED_USERS, Decision, GivenKeys, OwnKeys
    from namespace import Namespace, related_rules
    from objects import KEY_SECRET, keyless_objects, mark_of
    from s3 import StoreError
    from settings import Settings, read_settings

    ENABLED_LABEL = "pipelines.kubeflow.org/enabled"
    # Metacontroller updates these, so a profile is never without them.
    UPDATED_IN_PLACE = ("AuthorizationPolicy", "NetworkPolicy")


    def customize(settings: Settings, request: dict) -> dict:
        """It is asked about every namespace, and its answer outlasts a change of labels."""
        return {"relatedResources": related_rules(settings.store, request["parent"]["metadata"]["name"])}


    def sync(settings: Settings, keys: OwnKeys | GivenKeys, request: dict) -> dict:
        """The answer has no status: a Namespace cannot store one, and Metacontroller would try at every call."""
        namespace = Namespace(request)
        if namespace.labels.get(ENABLED_LABEL) != "true":
            return {"attachments": []}
        if namespace.name in RESERVED_USERS:
            raise ValueError(f"the object store reserves the name {namespace.name}; give the profile another")

        def counterpart(wanted: dict) -> dict | None:
            return namespace.attached(f"{wanted['kind']}.{wanted['apiVersion']}", wanted["metadata"]["name"])

        # Any other object that was made for other settings is left out: it is deleted, and the next answer makes it anew.
        def is_stale(wanted: dict) -> bool:
            found = counterpart(wanted)
            return found is not None and wanted["kind"] not in UPDATED_IN_PLACE and mark_of(found) != mark_of(wanted)

        try:
            key = keys.decide(namespace)
        except StoreError as error:
            # The policies that close a profile must not wait for the store.
            logging.error("Cannot look after the key of %s: %s", namespace.name, error)
            key = Decision(namespace.attached("Secret.v1", KEY_SECRET), seconds_to_wait=10)

        attachments = [wanted for wanted in keyless_objects(settings, namespace.name) if not is_stale(wanted)]
        # Another's object may have the name. Metacontroller leaves that alone, and would not notice when it goes.
        waits = (key.seconds_to_wait, None if all(map(counterpart, settings.provided)) else 60)
        return {
            "attachments": attachments + ([key.secret] if key.secret else []),
            "annotations": key.annotations or {},
            "resyncAfterSeconds": min(filter(None, waits), default=0),
        }


    def serve(settings: Settings) -> None:
        keys = OwnKeys(settings) if settings.store.built_in else GivenKeys(settings)
        routes = {"/sync": partial(sync, settings, keys), "/customize": partial(customize, settings)}
        if settings.store.built_in and settings.sweep:
            threading.Thread(target=keys.retention.sweep_for_ever, daemon=True).start()

        class Handler(BaseHTTPRequestHandler):
            timeout = 30

            def do_POST(self) -> None:
                try:
                    body = self.rfile.read(int(self.headers["Content-Length"]))
                    path, _, revision = self.path.partition("?")
                    if path not in routes:
                        self.answer(HTTPStatus.NOT_FOUND, {"error": "only /sync and /customize are served"})
                    elif revision not in ("", settings.revision):
                        # This pod is being replaced. On this status Metacontroller waits, and reports no error.
                        self.answer(HTTPStatus.TOO_MANY_REQUESTS, {"error": "this pod has other settings"})
                    else:
                        self.answer(HTTPStatus.OK, routes[path](json.loads(body)))
                except Exception as error:  # noqa: BLE001 - any other answer would delete something
                    cause = f"{type(error).__name__}: {error}"
                    logging.error("Cannot answer: %s", cause)
                    self.answer(HTTPStatus.INTERNAL_SERVER_ERROR, {"error": cause})

            def answer(self, status: HTTPStatus, content: dict) -> None:
                body = json.dumps(content).encode()
                self.send_response(status)
                self.send_header("Content-Type", "application/json")
                self.send_header("Content-Length", str(len(body)))
                if status == HTTPStatus.TOO_MANY_REQUESTS:
                    self.send_header("Retry-After", "5")
                self.end_headers()
                self.wfile.write(body)

            def log_request(self, *_: object) -> None:
                """Every profile is asked about every hour."""

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        Server(settings.address, Handler).serve_forever()


    def main() -> None:
        logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
        # The first process of a container ignores a signal that it has no handler for.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        try:
            settings = read_settings(os.environ)
        except ValueError as error:
            sys.exit(f"Cannot start: {error}")
        serve(settings)


    if __name__ == "__main__":
        main()
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kubeflow-pipelines-profile-controller-objects
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  provided.json: |
    {
      "revision": "bdea66445c563d4c",
      "objects": [
        {
          "apiVersion": "networking.k8s.io/v1",
          "kind": "NetworkPolicy",
          "metadata": {
            "name": "kf-profile-callers"
          },
          "spec": {
            "ingress": [
              {
                "from": [
                  {
                    "podSelector": {}
                  },
                  {
                    "namespaceSelector": {
                      "matchExpressions": [
                        {
                          "key": "kubernetes.io/metadata.name",
                          "operator": "In",
                          "values": [
                            "istio-system"
                          ]
                        }
                      ]
                    }
                  },
                  {
                    "namespaceSelector": {
                      "matchLabels": {
                        "kubeflow-cdk8s/calls-profiles": "true"
                      }
                    }
                  },
                  {
                    "namespaceSelector": {
                      "matchExpressions": [
                        {
                          "key": "app.kubernetes.io/part-of",
                          "operator": "NotIn",
                          "values": [
                            "kubeflow-profile"
                          ]
                        }
                      ]
                    },
                    "podSelector": {
                      "matchLabels": {
                        "kubeflow-cdk8s/calls-profiles": "true"
                      }
                    }
                  }
                ]
              }
            ],
            "podSelector": {},
            "policyTypes": [
              "Ingress"
            ]
          }
        },
        {
          "apiVersion": "security.istio.io/v1",
          "kind": "AuthorizationPolicy",
          "metadata": {
            "name": "kf-private-metrics"
          },
          "spec": {
            "action": "DENY",
            "rules": [
              {
                "from": [
                  {
                    "source": {
                      "principals": [
                        "cluster.local/ns/istio-system/sa/istio-ingressgateway-service-account",
                        "cluster.local/ns/istio-system/sa/cluster-local-gateway-service-account",
                        "cluster.local/ns/knative-serving/sa/activator"
                      ]
                    }
                  }
                ],
                "to": [
                  {
                    "operation": {
                      "paths": [
                        "/metrics"
                      ]
                    }
                  }
                ]
              }
            ]
          }
        },
        {
          "apiVersion": "kubeflow.org/v1alpha1",
          "kind": "PodDefault",
          "metadata": {
            "name": "kubeflow-pipelines-token"
          },
          "spec": {
            "selector": {
              "matchExpressions": [
                {
                  "key": "notebook-name",
                  "operator": "Exists"
                }
              ],
              "matchLabels": {
                "apps.kubernetes.io/pod-index": "0"
              }
            },
            "desc": "Access to Kubeflow Pipelines (always on)",
            "volumes": [
              {
                "name": "kubeflow-pipelines-token-default",
                "projected": {
                  "sources": [
                    {
                      "serviceAccountToken": {
                        "audience": "pipelines.kubeflow.org",
                        "expirationSeconds": 7200,
                        "path": "pipelines/token"
                      }
                    }
                  ]
                }
              }
            ],
            "volumeMounts": [
              {
                "mountPath": "/var/run/secrets/kubeflow",
                "name": "kubeflow-pipelines-token-default",
                "readOnly": true
              }
            ]
          }
        }
      ]
    }
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kubeflow-pipelines-public
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  kubeflow_pipelines_version: v2.17.3
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: metadata-envoy-configmap
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  envoy-config.yaml: |
    admin:
      address:
        socket_address:
          address: 0.0.0.0
          port_value: 9901
      access_log:
        name: admin_access
        typed_config:
          "@type": type.googleapis.com/envoy.extensions.access_loggers.file.v3.FileAccessLog
          path: /tmp/admin_access.log
    static_resources:
      listeners:
        - name: listener_0
          address:
            socket_address:
              address: 0.0.0.0
              port_value: 9090
          filter_chains:
            - filters:
                - name: envoy.filters.network.http_connection_manager
                  typed_config:
                    "@type": type.googleapis.com/envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager
                    codec_type: auto
                    stat_prefix: ingress_http
                    route_config:
                      name: local_route
                      virtual_hosts:
                        - name: local_service
                          domains:
                            - "*"
                          routes:
                            - match:
                                prefix: /
                              route:
                                cluster: metadata-cluster
                                max_stream_duration:
                                  grpc_timeout_header_max: 0s
                              request_headers_to_remove:
                                - authorization
                                - cookie
                                - kubeflow-groups
                              typed_per_filter_config:
                                envoy.filter.http.cors:
                                  "@type": type.googleapis.com/envoy.extensions.filters.http.cors.v3.CorsPolicy
                                  allow_origin_string_match:
                                    - safe_regex:
                                        regex: .*
                                  allow_methods: GET, PUT, DELETE, POST, OPTIONS
                                  allow_headers: keep-alive,user-agent,cache-control,content-type,content-transfer-encoding,custom-header-1,x-accept-content-transfer-encoding,x-accept-response-streaming,x-user-agent,x-grpc-web,grpc-timeout
                                  expose_headers: custom-header-1,grpc-status,grpc-message
                                  max_age: "1728000"
                    http_filters:
                      - name: envoy.filters.http.grpc_web
                        typed_config:
                          "@type": type.googleapis.com/envoy.extensions.filters.http.grpc_web.v3.GrpcWeb
                      - name: envoy.filters.http.cors
                        typed_config:
                          "@type": type.googleapis.com/envoy.extensions.filters.http.cors.v3.Cors
                      - name: envoy.filters.http.router
                        typed_config:
                          "@type": type.googleapis.com/envoy.extensions.filters.http.router.v3.Router
      clusters:
        - name: metadata-cluster
          type: logical_dns
          lb_policy: round_robin
          connect_timeout: 30.0s
          typed_extension_protocol_options:
            envoy.extensions.upstreams.http.v3.HttpProtocolOptions:
              "@type": type.googleapis.com/envoy.extensions.upstreams.http.v3.HttpProtocolOptions
              explicit_http_config:
                http2_protocol_options: {}
          load_assignment:
            cluster_name: metadata-grpc
            endpoints:
              - lb_endpoints:
                  - endpoint:
                      address:
                        socket_address:
                          address: metadata-grpc-service
                          port_value: 8080
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: metadata-grpc-configmap
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  METADATA_GRPC_SERVICE_HOST: metadata-grpc-service
  METADATA_GRPC_SERVICE_PORT: "8080"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ml-pipeline-ui-configmap
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  viewer-pod-template.json: |
    {
      "spec": {
        "serviceAccountName": "default-editor"
      }
    }
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: pipeline-api-server-config
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  DEFAULTPIPELINERUNNERSERVICEACCOUNT: default-editor
  MULTIUSER: "true"
  REQUIRE_NAMESPACE_FOR_PIPELINES: "true"
  VISUALIZATIONSERVICE_NAME: ml-pipeline-visualizationserver
  VISUALIZATIONSERVICE_PORT: "8888"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: pipeline-install-config
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  ARTIFACT_NAMESPACE_OWNERSHIP_MODE: mlmd-then-prefix
  ARTIFACT_RETENTION_DAYS: "-1"
  BLOCK_V1_PIPELINES: "false"
  CLUSTER_DOMAIN: ".svc.cluster.local"
  ConMaxLifeTime: 120s
  LOG_LEVEL: info
  V1_ALLOWED_NAMESPACES: ""
  appName: pipeline
  appVersion: "2.17.3"
  autoUpdatePipelineDefaultVersion: "true"
  bucketName: mlpipeline
  cronScheduleTimezone: UTC
  dbHost: mysql
  dbPort: "3306"
  dbType: mysql
  defaultPipelineRoot: ""
  defaultSecurityContextHostUsers: ""
  defaultSecurityContextRunAsGroup: ""
  defaultSecurityContextRunAsNonRoot: ""
  defaultSecurityContextRunAsUser: ""
  mlmdDb: metadb
  mysqlHost: mysql
  mysqlPort: "3306"
  pipelineDb: mlpipeline
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: workflow-controller-configmap
  annotations:
    kubeflow-cdk8s/watched: "true"
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  artifactRepository: |
    archiveLogs: true
    s3:
      endpoint: seaweedfs.kubeflow:9000
      insecure: true
      bucket: mlpipeline
      keyFormat: private-artifacts/{{workflow.namespace}}/{{workflow.name}}/{{workflow.creationTimestamp.Y}}/{{workflow.creationTimestamp.m}}/{{workflow.creationTimestamp.d}}/{{pod.name}}
      accessKeySecret:
        name: mlpipeline-minio-artifact
        key: accesskey
      secretKeySecret:
        name: mlpipeline-minio-artifact
        key: secretkey
  executor: |
    imagePullPolicy: IfNotPresent
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
          - ALL
      runAsNonRoot: true
      runAsUser: 65532
      seccompProfile:
        type: RuntimeDefault
  workflowDefaults: |
    spec:
      templateDefaults:
        retryStrategy:
          limit: "2"
          retryPolicy: OnError
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: mysql-pv-claim
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 20Gi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: seaweedfs-pvc
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 20Gi
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: kubeflow-pipelines-profile-controller
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: kubeflow
      podSelector:
        matchLabels:
          app: metacontroller
          application-crd-id: kubeflow-pipelines
          kustomize.component: metacontroller
    ports:
    - port: 8080
      protocol: TCP
  podSelector:
    matchExpressions:
    - key: app
      operator: In
      values:
      - kubeflow-pipelines-profile-controller
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: metadata-grpc-server
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ingress:
  - from:
    - namespaceSelector:
        matchExpressions:
        - key: app.kubernetes.io/part-of
          operator: In
          values:
          - kubeflow-profile
    - podSelector: {}
  podSelector:
    matchExpressions:
    - key: component
      operator: In
      values:
      - metadata-grpc-server
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: metatada-envoy
  labels:
    kubeflow-cdk8s/component: pipelines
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
    - podSelector: {}
  podSelector:
    matchExpressions:
    - key: component
      operator: In
      values:
      - metadata-envoy
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ml-pipeline
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ingress:
  - from:
    - namespaceSelector:
        matchExpressions:
        - key: app.kubernetes.io/part-of
          operator: In
          values:
          - kubeflow-profile
    - namespaceSelector:
        matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: In
          values:
          - istio-system
  podSelector:
    matchExpressions:
    - key: app
      operator: In
      values:
      - ml-pipeline
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ml-pipeline-ui
  labels:
    kubeflow-cdk8s/component: pipelines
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
    - key: app
      operator: In
      values:
      - ml-pipeline-ui
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: seaweedfs
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ingress:
  - from:
    - namespaceSelector:
        matchExpressions:
        - key: app.kubernetes.io/part-of
          operator: In
          values:
          - kubeflow-profile
    - podSelector: {}
    ports:
    - port: 8333
      protocol: TCP
  podSelector:
    matchExpressions:
    - key: app
      operator: In
      values:
      - seaweedfs
  policyTypes:
  - Ingress
---
apiVersion: v1
kind: Service
metadata:
  name: kubeflow-pipelines-profile-controller
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: http
    port: 80
    targetPort: 8080
  selector:
    app: kubeflow-pipelines-profile-controller
    app.kubernetes.io/component: ml-pipeline
    app.kubernetes.io/name: kubeflow-pipelines
    application-crd-id: kubeflow-pipelines
---
apiVersion: v1
kind: Service
metadata:
  name: metadata-envoy-service
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: md-envoy
    port: 9090
  selector:
    application-crd-id: kubeflow-pipelines
    component: metadata-envoy
---
apiVersion: v1
kind: Service
metadata:
  name: metadata-grpc-service
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: grpc-api
    port: 8080
  selector:
    application-crd-id: kubeflow-pipelines
    component: metadata-grpc-server
---
apiVersion: v1
kind: Service
metadata:
  name: ml-pipeline
  annotations:
    prometheus.io/port: "8888"
    prometheus.io/scheme: http
    prometheus.io/scrape: "true"
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: http
    port: 8888
  - name: grpc
    port: 8887
  selector:
    app: ml-pipeline
    app.kubernetes.io/component: ml-pipeline
    app.kubernetes.io/name: kubeflow-pipelines
    application-crd-id: kubeflow-pipelines
---
apiVersion: v1
kind: Service
metadata:
  name: ml-pipeline-cache
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: grpc
    port: 8887
  selector:
    app: ml-pipeline
    app.kubernetes.io/component: ml-pipeline
    app.kubernetes.io/name: kubeflow-pipelines
    application-crd-id: kubeflow-pipelines
---
apiVersion: v1
kind: Service
metadata:
  name: ml-pipeline-ui
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: http
    port: 80
    targetPort: 3000
  selector:
    app: ml-pipeline-ui
    app.kubernetes.io/component: ml-pipeline
    app.kubernetes.io/name: kubeflow-pipelines
    application-crd-id: kubeflow-pipelines
---
apiVersion: v1
kind: Service
metadata:
  name: ml-pipeline-visualizationserver
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: http
    port: 8888
---
apiVersion: v1
kind: Service
metadata:
  name: mysql
  labels:
    app: mysql
    application-crd-id: kubeflow-pipelines
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: mysql
    port: 3306
  selector:
    app: mysql
    application-crd-id: kubeflow-pipelines
---
apiVersion: v1
kind: Service
metadata:
  name: seaweedfs
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: http-iam
    port: 8111
  - name: http-s3
    port: 8333
  - name: http-s3-compat
    port: 9000
    targetPort: 8333
  - name: http-master
    port: 9333
  - name: grpc-master
    port: 19333
  - name: grpc-filer
    port: 18888
  - name: http-filer
    port: 8888
  publishNotReadyAddresses: true
  selector:
    app: seaweedfs
    application-crd-id: kubeflow-pipelines
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: kubeflow-pipeline-runs
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
spec:
  failurePolicy: Fail
  matchConditions:
  - name: judged
    expression: object.metadata.?labels[?"pipeline/runid"].orValue("") != "" && !(request.userInfo.username in ["system:serviceaccount:kubeflow:ml-pipeline","system:serviceaccount:kubeflow:ml-pipeline-scheduledworkflow"])
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
    - apiGroups:
      - argoproj.io
      apiVersions:
      - "*"
      operations:
      - CREATE
      - UPDATE
      resources:
      - workflows
      scope: "*"
  validations:
  - expression: oldObject != null && object.metadata.?labels[?"pipeline/runid"].orValue("") == oldObject.metadata.?labels[?"pipeline/runid"].orValue("") && object.metadata.?ownerReferences.orValue([]).all(owner, owner in oldObject.metadata.?ownerReferences.orValue([])) || authorizer.group("admissionregistration.k8s.io").resource("validatingadmissionpolicybindings").check("delete").allowed()
    message: Only Pipelines gives a Workflow the label pipeline/runid, and such a Workflow an owner. Leave the label out, or start the run through Pipelines' API.
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: kubeflow-pipeline-runs
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
spec:
  matchResources:
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels:
        app.kubernetes.io/part-of: kubeflow-profile
    objectSelector: {}
  policyName: kubeflow-pipeline-runs
  validationActions:
  - Deny
---
apiVersion: metacontroller.k8s.io/v1alpha1
kind: DecoratorController
metadata:
  name: kubeflow-pipelines-profile-controller
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
spec:
  attachments:
  - apiVersion: v1
    resource: secrets
    updateStrategy:
      method: OnDelete
  - apiVersion: v1
    resource: configmaps
    updateStrategy:
      method: OnDelete
  - apiVersion: security.istio.io/v1
    resource: authorizationpolicies
    updateStrategy:
      method: InPlace
  - apiVersion: networking.k8s.io/v1
    resource: networkpolicies
    updateStrategy:
      method: InPlace
  - apiVersion: kubeflow.org/v1alpha1
    resource: poddefaults
    updateStrategy:
      method: OnDelete
  hooks:
    customize:
      webhook:
        url: http://kubeflow-pipelines-profile-controller/customize?bdea66445c563d4c
    sync:
      webhook:
        url: http://kubeflow-pipelines-profile-controller/sync?bdea66445c563d4c
  resources:
  - apiVersion: v1
    labelSelector:
      matchLabels:
        pipelines.kubeflow.org/enabled: "true"
    resource: namespaces
  resyncPeriodSeconds: 3600
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: metadata-grpc-service
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  host: metadata-grpc-service.kubeflow.svc.cluster.local
  trafficPolicy:
    tls:
      mode: ISTIO_MUTUAL
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: ml-pipeline
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  host: ml-pipeline.kubeflow.svc.cluster.local
  trafficPolicy:
    tls:
      mode: ISTIO_MUTUAL
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: ml-pipeline-mysql
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  host: mysql.kubeflow.svc.cluster.local
  trafficPolicy:
    tls:
      mode: ISTIO_MUTUAL
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: ml-pipeline-seaweedfs
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  host: seaweedfs.kubeflow.svc.cluster.local
  trafficPolicy:
    tls:
      mode: ISTIO_MUTUAL
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: ml-pipeline-ui
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  host: ml-pipeline-ui.kubeflow.svc.cluster.local
  trafficPolicy:
    tls:
      mode: ISTIO_MUTUAL
---
apiVersion: networking.istio.io/v1alpha3
kind: EnvoyFilter
metadata:
  name: kubeflow-no-shared-pipelines
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  configPatches:
  - applyTo: HTTP_ROUTE
    match:
      context: GATEWAY
    patch:
      operation: INSERT_FIRST
      value:
        name: no-shared-pipelines
        direct_response:
          body:
            inline_string: "{}"
          status: 200
        match:
          headers:
          - name: ":path"
            string_match:
              exact: /pipeline/apis/v1beta1/pipelines?page_size=5&sort_by=created_at%20desc
          path: /pipeline/apis/v1beta1/pipelines
  workloadSelector:
    labels:
      app: istio-ingressgateway
---
apiVersion: networking.istio.io/v1alpha3
kind: EnvoyFilter
metadata:
  name: ml-pipeline-ui-own-artifacts
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  configPatches:
  - applyTo: HTTP_FILTER
    match:
      context: SIDECAR_INBOUND
      listener:
        filterChain:
          filter:
            name: envoy.filters.network.http_connection_manager
            subFilter:
              name: envoy.filters.http.router
    patch:
      operation: INSERT_BEFORE
      value:
        name: kubeflow.artifacts
        typed_config:
          "@type": type.googleapis.com/envoy.extensions.filters.http.lua.v3.Lua
          default_source_code:
            inline_string: |
              local BUCKET = "mlpipeline"
              local SHARED_FOLDER = ""
              -- The UI's server reads with the key to the whole store, and checks only that the caller may use the namespace in the
              -- query. This makes sure that what it reads is that namespace's. It refuses whatever the two could read differently.

              local OWN_FOLDERS = { ['private-artifacts'] = true, private = true }

              local function decoded(text)
                return (text:gsub('%%(%x%x)', function(code) return string.char(tonumber(code, 16)) end))
              end

              -- Nothing if a name is repeated or has brackets, of which the server would make a list.
              local function parameters_in(query)
                local parameters = {}
                for pair in query:gmatch('[^&]+') do
                  local name, value = pair:match('^(%a+)=(.*)$')
                  if not name or parameters[name] then return nil end
                  parameters[name] = decoded(value:gsub('%+', ' '))
                end
                return parameters
              end

              local function leads_up(key)
                return ('/' .. decoded(key) .. '/'):find('/%.%.?/') or key:find(string.char(92), 1, true)
              end

              -- A root of the administrator's choice may stand before the profile's folder.
              local function is_in_folder_of(namespace, key)
                if leads_up(key) then return false end
                if SHARED_FOLDER ~= '' and key:sub(1, #SHARED_FOLDER) == SHARED_FOLDER then return true end
                local previous
                for folder in key:gmatch('([^/]*)/') do
                  if OWN_FOLDERS[previous] then return folder == namespace end
                  previous = folder
                end
                return false
              end

              local function may_read(place, parameters)
                local source, bucket, key = place:match('^/([^/]+)/([^/]+)/(.*)$')
                if place == '/get' then
                  source, bucket, key = parameters.source, parameters.bucket, parameters.key
                else
                  key = key and decoded(key)
                end
                return (source == 'minio' or source == 's3') and bucket == BUCKET and key and is_in_folder_of(parameters.namespace, key)
              end

              -- The server puts these into the key of an archived log.
              local function are_plain(parameters)
                for _, value in pairs(parameters) do
                  if value:find('[^%w:_.-]') or value:find('..', 1, true) then return false end
                end
                return true
              end

              function envoy_on_request(handle)
                local path, query = (handle:headers():get(':path') or ''):match('^([^?]*)%??(.*)$')
                local route = path:lower():gsub('^/+pipeline', '')
                local place = route:match('^/+artifacts(/.*)')
                if not place and not route:find('^/+k8s/') then return end

                local parameters = parameters_in(query)
                if parameters and (place and may_read(path:sub(-#place), parameters) or not place and are_plain(parameters)) then
                  return handle:streamInfo():dynamicMetadata():set('kubeflow', 'stored', true)
                end
                handle:respond(
                  { [':status'] = '403' },
                  'Pipelines shows only the logs of a profile, and what is in its folder private-artifacts/NAMESPACE/ of the bucket '
                    .. BUCKET .. '. Copy the file there, or read it with a client of its own store.\n'
                )
              end

              -- What a user stored may be a page, which must not run with its visitor's session.
              function envoy_on_response(handle)
                if not (handle:streamInfo():dynamicMetadata():get('kubeflow') or {}).stored then return end
                handle:headers():add('content-security-policy', 'sandbox')
                handle:headers():replace('x-content-type-options', 'nosniff')
              end
  workloadSelector:
    labels:
      app: ml-pipeline-ui
---
apiVersion: networking.istio.io/v1
kind: Sidecar
metadata:
  name: ml-pipeline-ui-exception
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  egress:
  - hosts:
    - "*/*"
  workloadSelector:
    labels:
      app: ml-pipeline-ui
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: metadata-grpc
  labels:
    kubeflow-cdk8s/component: pipelines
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
        prefix: /ml_metadata
    rewrite:
      uri: /ml_metadata
    route:
    - destination:
        host: metadata-envoy-service.kubeflow.svc.cluster.local
        port:
          number: 9090
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: ml-pipeline-ui
  labels:
    kubeflow-cdk8s/component: pipelines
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
        prefix: /pipeline
    rewrite:
      uri: /pipeline
    route:
    - destination:
        host: ml-pipeline-ui.kubeflow.svc.cluster.local
        port:
          number: 80
    timeout: 300s
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: metadata-grpc-service
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  action: ALLOW
  rules:
  - {}
  selector:
    matchLabels:
      component: metadata-grpc-server
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: ml-pipeline
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  action: ALLOW
  rules:
  - from:
    - source:
        principals:
        - cluster.local/ns/kubeflow/sa/ml-pipeline
        - cluster.local/ns/kubeflow/sa/ml-pipeline-ui
        - cluster.local/ns/kubeflow/sa/ml-pipeline-persistenceagent
        - cluster.local/ns/kubeflow/sa/ml-pipeline-scheduledworkflow
        - cluster.local/ns/kubeflow/sa/ml-pipeline-viewer-crd-service-account
  - when:
    - key: request.headers[kubeflow-userid]
      notValues:
      - "*"
  selector:
    matchLabels:
      app: ml-pipeline
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: ml-pipeline-ui
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  action: ALLOW
  rules:
  - from:
    - source:
        principals:
        - cluster.local/ns/istio-system/sa/istio-ingressgateway-service-account
  - when:
    - key: request.headers[authorization]
      values:
      - "*"
    - key: request.headers[kubeflow-userid]
      notValues:
      - "*"
  selector:
    matchLabels:
      app: ml-pipeline-ui
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: ml-pipeline-unchecked-logs
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  action: DENY
  rules:
  - to:
    - operation:
        notPaths:
        - /apis/v1beta1/*
        - /apis/v2beta1/*
        - /metrics
        ports:
        - "8888"
  selector:
    matchLabels:
      app: ml-pipeline
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: mysql
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  action: ALLOW
  rules:
  - from:
    - source:
        principals:
        - cluster.local/ns/kubeflow/sa/ml-pipeline
        - cluster.local/ns/kubeflow/sa/ml-pipeline-ui
        - cluster.local/ns/kubeflow/sa/ml-pipeline-persistenceagent
        - cluster.local/ns/kubeflow/sa/ml-pipeline-scheduledworkflow
        - cluster.local/ns/kubeflow/sa/ml-pipeline-viewer-crd-service-account
        - cluster.local/ns/kubeflow/sa/metadata-grpc-server
  selector:
    matchLabels:
      app: mysql
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: seaweedfs-service
  labels:
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  action: ALLOW
  rules:
  - to:
    - operation:
        ports:
        - "8333"
        - "8111"
  selector:
    matchLabels:
      app: seaweedfs
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kubeflow-pipelines-profile-controller
  annotations:
    kubeflow-cdk8s/external: Secret/kubeflow/mlpipeline-minio-artifact
  labels:
    app: kubeflow-pipelines-profile-controller
    app.kubernetes.io/component: ml-pipeline
    app.kubernetes.io/name: kubeflow-pipelines
    application-crd-id: kubeflow-pipelines
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: kubeflow-pipelines-profile-controller
      app.kubernetes.io/component: ml-pipeline
      app.kubernetes.io/name: kubeflow-pipelines
      application-crd-id: kubeflow-pipelines
  template:
    metadata:
      annotations:
        kubeflow-cdk8s/checksum: cc5dc450fdc344f14ffa394be1716aa7
      labels:
        app: kubeflow-pipelines-profile-controller
        app.kubernetes.io/component: ml-pipeline
        app.kubernetes.io/name: kubeflow-pipelines
        application-crd-id: kubeflow-pipelines
        sidecar.istio.io/inject: "false"
    spec:
      containers:
      - name: profile-controller
        command:
        - python
        - /hooks/sync.py
        env:
        - name: AWS_REGION
          value: us-east-1
        - name: OBJECT_STORE_BUCKET
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: bucketName
        - name: ARTIFACT_RETENTION_DAYS
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: ARTIFACT_RETENTION_DAYS
        - name: AWS_ACCESS_KEY_ID
          valueFrom:
            secretKeyRef:
              name: mlpipeline-minio-artifact
              key: accesskey
        - name: AWS_SECRET_ACCESS_KEY
          valueFrom:
            secretKeyRef:
              name: mlpipeline-minio-artifact
              key: secretkey
        - name: OBJECT_STORE_HOST
          value: seaweedfs
        - name: AWS_ENDPOINT_URL
          value: http://seaweedfs.kubeflow:8111
        - name: S3_ENDPOINT_URL
          value: http://seaweedfs.kubeflow:8333
        - name: CLUSTER_DOMAIN
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: CLUSTER_DOMAIN
        - name: KFP_DEFAULT_PIPELINE_ROOT
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: defaultPipelineRoot
        - name: PROVIDED_FILE
          value: /objects/provided.json
        image: docker.io/python:3.13-alpine3.23
        ports:
        - containerPort: 8080
        resources:
          requests:
            cpu: 10m
            memory: 32Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsGroup: 0
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - name: hooks
          mountPath: /hooks
        - name: objects
          mountPath: /objects
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      volumes:
      - name: hooks
        configMap:
          name: kubeflow-pipelines-profile-controller-code
      - name: objects
        configMap:
          name: kubeflow-pipelines-profile-controller-objects
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: metadata-envoy-deployment
  labels:
    application-crd-id: kubeflow-pipelines
    component: metadata-envoy
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      application-crd-id: kubeflow-pipelines
      component: metadata-envoy
  template:
    metadata:
      annotations:
        kubeflow-cdk8s/checksum: "193554a973cf8fd6ba49845d856bbb49"
      labels:
        application-crd-id: kubeflow-pipelines
        component: metadata-envoy
        sidecar.istio.io/inject: "false"
    spec:
      containers:
      - name: container
        args:
        - /etc/envoy/envoy-config.yaml
        image: ghcr.io/kubeflow/kfp-metadata-envoy:2.17.3
        ports:
        - name: md-envoy
          containerPort: 9090
        - name: envoy-admin
          containerPort: 9901
        resources:
          requests:
            cpu: 10m
            memory: 32Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsGroup: 0
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - name: envoy-config
          mountPath: /etc/envoy
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      volumes:
      - name: envoy-config
        configMap:
          name: metadata-envoy-configmap
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: metadata-grpc-deployment
  annotations:
    kubeflow-cdk8s/external: Secret/kubeflow/mysql-secret
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    application-crd-id: kubeflow-pipelines
    component: metadata-grpc-server
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      application-crd-id: kubeflow-pipelines
      component: metadata-grpc-server
  template:
    metadata:
      annotations:
        kubeflow-cdk8s/checksum: a30099513b3fa0edccc9473f79bff1a8
      labels:
        application-crd-id: kubeflow-pipelines
        component: metadata-grpc-server
    spec:
      containers:
      - name: container
        args:
        - --grpc_port=8080
        - --mysql_config_database=$(MYSQL_DATABASE)
        - --mysql_config_host=$(MYSQL_HOST)
        - --mysql_config_port=$(MYSQL_PORT)
        - --mysql_config_user=$(DBCONFIG_USER)
        - --mysql_config_password=$(DBCONFIG_PASSWORD)
        - --enable_database_upgrade=true
        - --grpc_channel_arguments=grpc.max_metadata_size=16384,grpc.max_receive_message_length=104857600,grpc.max_send_message_length=104857600
        command:
        - /bin/metadata_store_server
        env:
        - name: MYSQL_HOST
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: dbHost
        - name: MYSQL_PORT
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: dbPort
        - name: MYSQL_DATABASE
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: mlmdDb
        - name: DBCONFIG_USER
          valueFrom:
            secretKeyRef:
              name: mysql-secret
              key: username
        - name: DBCONFIG_PASSWORD
          valueFrom:
            secretKeyRef:
              name: mysql-secret
              key: password
        image: gcr.io/tfx-oss-public/ml_metadata_store_server:1.14.0
        livenessProbe:
          initialDelaySeconds: 3
          periodSeconds: 5
          tcpSocket:
            port: grpc-api
          timeoutSeconds: 2
        ports:
        - name: grpc-api
          containerPort: 8080
        readinessProbe:
          initialDelaySeconds: 3
          periodSeconds: 5
          tcpSocket:
            port: grpc-api
          timeoutSeconds: 2
        resources:
          requests:
            cpu: 10m
            memory: 56Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsGroup: 0
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
        startupProbe:
          failureThreshold: 120
          periodSeconds: 5
          tcpSocket:
            port: grpc-api
          timeoutSeconds: 2
      initContainers:
      - name: wait-for-database
        args:
        - |
          #!/bin/sh
          # Waits for the server at WAIT_HOST and WAIT_PORT. Istio's sidecar takes every connection, so only a greeting is proof.

          # answer_to BYTES: it takes two seconds, which paces the loop.
          answer_to() {
            { printf '%b' "$1" && sleep 2; } | nc -w 2 "$WAIT_HOST" "$WAIT_PORT" | head -c 8 | tr -c '[:upper:]' .
          }

          until [ -n "$(answer_to '')" ]; do
            # PostgreSQL greets nobody. Asked whether it has TLS, it answers with one letter.
            case $(answer_to '\0000\0000\0000\0010\0004\0322\0026\0057') in
              S | N)
                echo "$WAIT_HOST:$WAIT_PORT is PostgreSQL, and does not speak MySQL. Name a MySQL server in the setting database."
                exit 1
                ;;
            esac
            echo "$WAIT_HOST:$WAIT_PORT does not answer as MySQL yet"
          done
        command:
        - /bin/sh
        - -ec
        env:
        - name: WAIT_HOST
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: dbHost
        - name: WAIT_PORT
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: dbPort
        image: docker.io/alpine:3.23
        resources:
          limits:
            cpu: 100m
            memory: 64Mi
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: metadata-grpc-server
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ml-pipeline
  annotations:
    kubeflow-cdk8s/external: Secret/kubeflow/mlpipeline-minio-artifact,Secret/kubeflow/mysql-secret
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app: ml-pipeline
    app.kubernetes.io/component: ml-pipeline
    app.kubernetes.io/name: kubeflow-pipelines
    application-crd-id: kubeflow-pipelines
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: ml-pipeline
      app.kubernetes.io/component: ml-pipeline
      app.kubernetes.io/name: kubeflow-pipelines
      application-crd-id: kubeflow-pipelines
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
        kubeflow-cdk8s/checksum: "10d10c47bcc261970437c6e747cd4858"
      labels:
        app: ml-pipeline
        app.kubernetes.io/component: ml-pipeline
        app.kubernetes.io/name: kubeflow-pipelines
        application-crd-id: kubeflow-pipelines
    spec:
      containers:
      - name: ml-pipeline-api-server
        env:
        - name: KUBEFLOW_USERID_HEADER
          value: kubeflow-userid
        - name: KUBEFLOW_USERID_PREFIX
          value: ""
        - name: DB_DRIVER_NAME
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: dbType
        - name: DBCONFIG_CONMAXLIFETIME
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: ConMaxLifeTime
        - name: DBCONFIG_MYSQLCONFIG_HOST
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: mysqlHost
        - name: DBCONFIG_MYSQLCONFIG_PORT
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: mysqlPort
        - name: DBCONFIG_MYSQLCONFIG_DBNAME
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: pipelineDb
        - name: DBCONFIG_MYSQLCONFIG_USER
          valueFrom:
            secretKeyRef:
              name: mysql-secret
              key: username
        - name: DBCONFIG_MYSQLCONFIG_PASSWORD
          valueFrom:
            secretKeyRef:
              name: mysql-secret
              key: password
        - name: DBCONFIG_HOST
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: dbHost
        - name: DBCONFIG_PORT
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: dbPort
        - name: DBCONFIG_DBNAME
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: pipelineDb
        - name: DBCONFIG_USER
          valueFrom:
            secretKeyRef:
              name: mysql-secret
              key: username
        - name: DBCONFIG_PASSWORD
          valueFrom:
            secretKeyRef:
              name: mysql-secret
              key: password
        - name: OBJECTSTORECONFIG_HOST
          value: seaweedfs.kubeflow
        - name: OBJECTSTORECONFIG_PORT
          value: "9000"
        - name: OBJECTSTORECONFIG_SECURE
          value: "false"
        - name: OBJECTSTORECONFIG_BUCKETNAME
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: bucketName
        - name: OBJECTSTORECONFIG_ACCESSKEY
          valueFrom:
            secretKeyRef:
              name: mlpipeline-minio-artifact
              key: accesskey
        - name: OBJECTSTORECONFIG_SECRETACCESSKEY
          valueFrom:
            secretKeyRef:
              name: mlpipeline-minio-artifact
              key: secretkey
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: CLUSTER_DOMAIN
          value: cluster.local
        - name: LOG_LEVEL
          value: info
        - name: PIPELINE_LOG_LEVEL
          value: "1"
        - name: PUBLISH_LOGS
          value: "true"
        - name: AUTO_UPDATE_PIPELINE_DEFAULT_VERSION
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: autoUpdatePipelineDefaultVersion
        - name: V2_DRIVER_IMAGE
          value: ghcr.io/kubeflow/kfp-driver:2.17.3
        - name: V2_LAUNCHER_IMAGE
          value: ghcr.io/kubeflow/kfp-launcher:2.17.3
        - name: COMPILED_PIPELINE_SPEC_PATCH
          value: "{}"
        - name: DEFAULT_SECURITY_CONTEXT_RUN_AS_USER
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: defaultSecurityContextRunAsUser
        - name: DEFAULT_SECURITY_CONTEXT_RUN_AS_GROUP
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: defaultSecurityContextRunAsGroup
        - name: DEFAULT_SECURITY_CONTEXT_RUN_AS_NON_ROOT
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: defaultSecurityContextRunAsNonRoot
        - name: DEFAULT_SECURITY_CONTEXT_HOST_USERS
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: defaultSecurityContextHostUsers
        - name: BLOCK_V1_PIPELINES
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: BLOCK_V1_PIPELINES
        - name: V1_ALLOWED_NAMESPACES
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: V1_ALLOWED_NAMESPACES
        - name: ML_PIPELINE_SERVICE_NAME
          value: ml-pipeline-cache
        envFrom:
        - configMapRef:
            name: pipeline-api-server-config
        image: ghcr.io/kubeflow/kfp-api-server:2.17.3
        livenessProbe:
          httpGet:
            path: /apis/v1beta1/healthz
            port: 8888
          initialDelaySeconds: 3
          periodSeconds: 5
          timeoutSeconds: 2
        ports:
        - name: http
          containerPort: 8888
        - name: grpc
          containerPort: 8887
        readinessProbe:
          httpGet:
            path: /apis/v1beta1/healthz
            port: 8888
          initialDelaySeconds: 3
          periodSeconds: 5
          timeoutSeconds: 2
        resources:
          limits:
            memory: 2Gi
          requests:
            cpu: 250m
            memory: 80Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsGroup: 0
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
        startupProbe:
          failureThreshold: 120
          httpGet:
            path: /apis/v1beta1/healthz
            port: 8888
          periodSeconds: 5
          timeoutSeconds: 2
        volumeMounts:
        - name: mlflow-tracking-ca
          mountPath: /etc/mlflow-tracking-ca
          readOnly: true
      initContainers:
      - name: wait-for-database
        args:
        - |
          #!/bin/sh
          # Waits for the server at WAIT_HOST and WAIT_PORT. Istio's sidecar takes every connection, so only a greeting is proof.

          # answer_to BYTES: it takes two seconds, which paces the loop.
          answer_to() {
            { printf '%b' "$1" && sleep 2; } | nc -w 2 "$WAIT_HOST" "$WAIT_PORT" | head -c 8 | tr -c '[:upper:]' .
          }

          until [ -n "$(answer_to '')" ]; do
            # PostgreSQL greets nobody. Asked whether it has TLS, it answers with one letter.
            case $(answer_to '\0000\0000\0000\0010\0004\0322\0026\0057') in
              S | N)
                echo "$WAIT_HOST:$WAIT_PORT is PostgreSQL, and does not speak MySQL. Name a MySQL server in the setting database."
                exit 1
                ;;
            esac
            echo "$WAIT_HOST:$WAIT_PORT does not answer as MySQL yet"
          done
        command:
        - /bin/sh
        - -ec
        env:
        - name: WAIT_HOST
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: mysqlHost
        - name: WAIT_PORT
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: mysqlPort
        image: docker.io/alpine:3.23
        resources:
          limits:
            cpu: 100m
            memory: 64Mi
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePolicy: FallbackToLogsOnError
      - name: wait-for-metadata-grpc
        args:
        - until nc -z -w 2 "$WAIT_HOST" "$WAIT_PORT"; do echo "$WAIT_HOST:$WAIT_PORT does not answer yet"; sleep 2; done
        command:
        - /bin/sh
        - -ec
        env:
        - name: WAIT_HOST
          value: metadata-grpc-service
        - name: WAIT_PORT
          value: "8080"
        image: docker.io/alpine:3.23
        resources:
          limits:
            cpu: 100m
            memory: 64Mi
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: ml-pipeline
      volumes:
      - name: mlflow-tracking-ca
        configMap:
          name: mlflow-tracking-ca
          optional: true
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ml-pipeline-persistenceagent
  labels:
    app: ml-pipeline-persistenceagent
    app.kubernetes.io/component: ml-pipeline
    app.kubernetes.io/name: kubeflow-pipelines
    application-crd-id: kubeflow-pipelines
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: ml-pipeline-persistenceagent
      app.kubernetes.io/component: ml-pipeline
      app.kubernetes.io/name: kubeflow-pipelines
      application-crd-id: kubeflow-pipelines
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
      labels:
        app: ml-pipeline-persistenceagent
        app.kubernetes.io/component: ml-pipeline
        app.kubernetes.io/name: kubeflow-pipelines
        application-crd-id: kubeflow-pipelines
    spec:
      containers:
      - name: ml-pipeline-persistenceagent
        env:
        - name: NAMESPACE
          value: ""
        - name: LOG_LEVEL
          value: info
        - name: NUM_WORKERS
          value: "2"
        - name: TTL_SECONDS_AFTER_WORKFLOW_FINISH
          value: "3600"
        image: ghcr.io/kubeflow/kfp-persistence-agent:2.17.3
        resources:
          requests:
            cpu: 120m
            memory: 40Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsGroup: 0
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - name: persistenceagent-sa-token
          mountPath: /var/run/secrets/kubeflow/tokens
      initContainers:
      - name: wait-for-ml-pipeline
        args:
        - until nc -z -w 2 "$WAIT_HOST" "$WAIT_PORT"; do echo "$WAIT_HOST:$WAIT_PORT does not answer yet"; sleep 2; done
        command:
        - /bin/sh
        - -ec
        env:
        - name: WAIT_HOST
          value: ml-pipeline
        - name: WAIT_PORT
          value: "8888"
        image: docker.io/alpine:3.23
        resources:
          limits:
            cpu: 100m
            memory: 64Mi
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: ml-pipeline-persistenceagent
      volumes:
      - name: persistenceagent-sa-token
        projected:
          sources:
          - serviceAccountToken:
              audience: pipelines.kubeflow.org
              expirationSeconds: 3600
              path: persistenceagent-sa-token
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ml-pipeline-scheduledworkflow
  labels:
    app: ml-pipeline-scheduledworkflow
    app.kubernetes.io/component: ml-pipeline
    app.kubernetes.io/name: kubeflow-pipelines
    application-crd-id: kubeflow-pipelines
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: ml-pipeline-scheduledworkflow
      app.kubernetes.io/component: ml-pipeline
      app.kubernetes.io/name: kubeflow-pipelines
      application-crd-id: kubeflow-pipelines
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
        kubeflow-cdk8s/checksum: f5c4fd621ab7fd0cebcba5f7ce47b484
      labels:
        app: ml-pipeline-scheduledworkflow
        app.kubernetes.io/component: ml-pipeline
        app.kubernetes.io/name: kubeflow-pipelines
        application-crd-id: kubeflow-pipelines
    spec:
      containers:
      - name: ml-pipeline-scheduledworkflow
        env:
        - name: NAMESPACE
          value: ""
        - name: LOG_LEVEL
          value: info
        - name: METRICS_PORT
          value: "9090"
        - name: CLIENT_QPS
          value: "10"
        - name: CLIENT_BURST
          value: "20"
        - name: RESYNC_INTERVAL_SECONDS
          value: "30"
        - name: CRON_SCHEDULE_TIMEZONE
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: cronScheduleTimezone
        - name: USER_IDENTITY_HEADER
          value: kubeflow-userid
        - name: USER_IDENTITY_VALUE
          value: system:serviceaccount:kubeflow:ml-pipeline-scheduledworkflow
        image: ghcr.io/kubeflow/kfp-scheduled-workflow-controller:2.17.3
        ports:
        - name: http
          containerPort: 9090
        resources:
          requests:
            cpu: 10m
            memory: 32Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsGroup: 0
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - name: scheduledworkflow-sa-token
          mountPath: /var/run/secrets/kubeflow/tokens
      initContainers:
      - name: wait-for-ml-pipeline
        args:
        - until nc -z -w 2 "$WAIT_HOST" "$WAIT_PORT"; do echo "$WAIT_HOST:$WAIT_PORT does not answer yet"; sleep 2; done
        command:
        - /bin/sh
        - -ec
        env:
        - name: WAIT_HOST
          value: ml-pipeline
        - name: WAIT_PORT
          value: "8888"
        image: docker.io/alpine:3.23
        resources:
          limits:
            cpu: 100m
            memory: 64Mi
          requests:
            cpu: 10m
            memory: 16Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
        terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: ml-pipeline-scheduledworkflow
      volumes:
      - name: scheduledworkflow-sa-token
        projected:
          sources:
          - serviceAccountToken:
              audience: pipelines.kubeflow.org
              expirationSeconds: 3600
              path: scheduledworkflow-sa-token
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ml-pipeline-ui
  annotations:
    kubeflow-cdk8s/external: Secret/kubeflow/mlpipeline-minio-artifact
  labels:
    app: ml-pipeline-ui
    app.kubernetes.io/component: ml-pipeline
    app.kubernetes.io/name: kubeflow-pipelines
    application-crd-id: kubeflow-pipelines
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: ml-pipeline-ui
      app.kubernetes.io/component: ml-pipeline
      app.kubernetes.io/name: kubeflow-pipelines
      application-crd-id: kubeflow-pipelines
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
        kubeflow-cdk8s/checksum: db90f999a5c5c0d295f3221be052a0c8
      labels:
        app: ml-pipeline-ui
        app.kubernetes.io/component: ml-pipeline
        app.kubernetes.io/name: kubeflow-pipelines
        application-crd-id: kubeflow-pipelines
        kubeflow-cdk8s/calls-profiles: "true"
    spec:
      containers:
      - name: ui
        env:
        - name: KUBEFLOW_USERID_HEADER
          value: kubeflow-userid
        - name: KUBEFLOW_USERID_PREFIX
          value: ""
        - name: MINIO_ACCESS_KEY
          valueFrom:
            secretKeyRef:
              name: mlpipeline-minio-artifact
              key: accesskey
        - name: MINIO_SECRET_KEY
          valueFrom:
            secretKeyRef:
              name: mlpipeline-minio-artifact
              key: secretkey
        - name: MINIO_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: CLUSTER_DOMAIN
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: CLUSTER_DOMAIN
        - name: DEPLOYMENT
          value: KUBEFLOW
        - name: ENABLE_AUTHZ
          value: "true"
        - name: FRONTEND_SERVER_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: DISABLE_GKE_METADATA
          value: "true"
        - name: ALLOW_CUSTOM_VISUALIZATIONS
          value: "false"
        - name: ARGO_ARCHIVE_LOGS
          value: "true"
        - name: ALLOWED_ARTIFACT_DOMAIN_REGEX
          value: "^$"
        - name: VIEWER_TENSORBOARD_POD_TEMPLATE_SPEC_PATH
          value: /etc/config/viewer-pod-template.json
        - name: VIEWER_TENSORBOARD_TF_IMAGE_NAME
          value: tensorflow/tensorflow
        - name: ARGO_KEYFORMAT
          value: private-artifacts/{{workflow.namespace}}/{{workflow.name}}/{{workflow.creationTimestamp.Y}}/{{workflow.creationTimestamp.m}}/{{workflow.creationTimestamp.d}}/{{pod.name}}
        - name: ARTIFACT_NAMESPACE_OWNERSHIP_MODE
          valueFrom:
            configMapKeyRef:
              name: pipeline-install-config
              key: ARTIFACT_NAMESPACE_OWNERSHIP_MODE
        - name: NODE_OPTIONS
          value: --max-http-header-size=65536
        image: ghcr.io/kubeflow/kfp-frontend:2.17.3
        livenessProbe:
          httpGet:
            path: /apis/v1beta1/healthz
            port: 3000
          initialDelaySeconds: 3
          periodSeconds: 5
          timeoutSeconds: 2
        ports:
        - containerPort: 3000
        readinessProbe:
          httpGet:
            path: /apis/v1beta1/healthz
            port: 3000
          initialDelaySeconds: 3
          periodSeconds: 5
          timeoutSeconds: 2
        resources:
          requests:
            cpu: 10m
            memory: 224Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsGroup: 0
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - name: config-volume
          mountPath: /etc/config
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: ml-pipeline-ui
      volumes:
      - name: config-volume
        configMap:
          name: ml-pipeline-ui-configmap
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ml-pipeline-viewer-crd
  labels:
    app: ml-pipeline-viewer-crd
    app.kubernetes.io/component: ml-pipeline
    app.kubernetes.io/name: kubeflow-pipelines
    application-crd-id: kubeflow-pipelines
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: ml-pipeline-viewer-crd
      app.kubernetes.io/component: ml-pipeline
      app.kubernetes.io/name: kubeflow-pipelines
      application-crd-id: kubeflow-pipelines
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "true"
      labels:
        app: ml-pipeline-viewer-crd
        app.kubernetes.io/component: ml-pipeline
        app.kubernetes.io/name: kubeflow-pipelines
        application-crd-id: kubeflow-pipelines
    spec:
      containers:
      - name: ml-pipeline-viewer-crd
        env:
        - name: NAMESPACE
          value: ""
        - name: MAX_NUM_VIEWERS
          value: "50"
        image: ghcr.io/kubeflow/kfp-viewer-crd-controller:2.17.3
        resources:
          requests:
            cpu: 10m
            memory: 56Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsGroup: 0
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: ml-pipeline-viewer-crd-service-account
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mysql
  annotations:
    kubeflow-cdk8s/external: Secret/kubeflow/mysql-secret
  labels:
    app: mysql
    application-crd-id: kubeflow-pipelines
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: mysql
      application-crd-id: kubeflow-pipelines
  strategy:
    type: Recreate
  template:
    metadata:
      labels:
        app: mysql
        application-crd-id: kubeflow-pipelines
    spec:
      containers:
      - name: mysql
        args:
        - --datadir
        - /var/lib/mysql/datadir
        - --authentication-policy=mysql_native_password
        - --mysql-native-password=ON
        - --disable-log-bin
        - --performance-schema=OFF
        - --mysqlx=OFF
        - --innodb-log-buffer-size=16M
        - --innodb-buffer-pool-size=$(BUFFER_POOL_SIZE)
        command:
        - /bin/sh
        - -c
        - |
          #!/bin/sh
          # Starts MySQL as its image does. On a volume with data, root first gets the password that the Secret has now.
          # Usage: mysql.sh VOLUME OPTION..., with the password in MYSQL_ROOT_PASSWORD.
          set -e
          volume=$1
          shift
          if [ -z "$MYSQL_ROOT_PASSWORD" ]; then
            echo "The Secret has no password for MySQL's root." >&2
            exit 1
          fi

          # Upstream's manifests keep Pipelines' data at the top of the volume. The later option counts.
          for folder in "$volume/datadir" "$volume"; do
            [ -d "$folder/mysql" ] || continue
            statements=$(mktemp)
            cat >"$statements" <<END
          SET @password = CONVERT(FROM_BASE64('$(printf %s "$MYSQL_ROOT_PASSWORD" | base64 -w 0)') USING utf8mb4);
          SET @by = CONCAT(' IDENTIFIED BY ', QUOTE(@password));
          SET @renewal = CONCAT('ALTER USER IF EXISTS root@"%"', @by, ', root@localhost', @by);
          PREPARE renewal FROM @renewal;
          EXECUTE renewal;
          END
            set -- "$@" "--datadir=$folder" "--init-file=$statements"
            break
          done
          exec docker-entrypoint.sh "$@"
        - mysql.sh
        - /var/lib/mysql
        env:
        - name: MYSQL_ROOT_PASSWORD
          valueFrom:
            secretKeyRef:
              name: mysql-secret
              key: password
        - name: BUFFER_POOL_SIZE
          value: 128M
        image: mysql:8.4
        ports:
        - name: mysql
          containerPort: 3306
        readinessProbe:
          exec:
            command:
            - mysqladmin
            - ping
            - --host=127.0.0.1
          timeoutSeconds: 5
        resources:
          requests:
            cpu: 100m
            memory: 344Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsGroup: 999
          runAsNonRoot: true
          runAsUser: 999
          seccompProfile:
            type: RuntimeDefault
        startupProbe:
          exec:
            command:
            - mysqladmin
            - ping
            - --host=127.0.0.1
          failureThreshold: 120
          periodSeconds: 5
          timeoutSeconds: 5
        volumeMounts:
        - name: mysql-persistent-storage
          mountPath: /var/lib/mysql
      securityContext:
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: mysql
      volumes:
      - name: mysql-persistent-storage
        persistentVolumeClaim:
          claimName: mysql-pv-claim
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: seaweedfs
  annotations:
    kubeflow-cdk8s/external: Secret/kubeflow/mlpipeline-minio-artifact
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    app: seaweedfs
    application-crd-id: kubeflow-pipelines
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: seaweedfs
      application-crd-id: kubeflow-pipelines
  strategy:
    type: Recreate
  template:
    metadata:
      labels:
        app: seaweedfs
        application-crd-id: kubeflow-pipelines
    spec:
      containers:
      - name: seaweedfs
        args:
        - server
        - -dir=/data
        - -s3
        - -iam
        - -filer
        - -master.volumePreallocate=false
        - -s3.iam=false
        - -s3.port.iceberg=0
        - -s3.port.lance=0
        - -master.telemetry=false
        env:
        - name: AWS_ACCESS_KEY_ID
          valueFrom:
            secretKeyRef:
              name: mlpipeline-minio-artifact
              key: accesskey
        - name: AWS_SECRET_ACCESS_KEY
          valueFrom:
            secretKeyRef:
              name: mlpipeline-minio-artifact
              key: secretkey
        - name: WEED_MASTER_VOLUME_GROWTH_COPY_1
          value: "1"
        envFrom:
        - secretRef:
            name: mlpipeline-minio-artifact
        image: ghcr.io/chrislusf/seaweedfs:4.44
        lifecycle:
          postStart:
            exec:
              command:
              - /bin/sh
              - -c
              - |
                #!/bin/sh
                # shellcheck disable=SC2154 # the Secret supplies accesskey and secretkey
                # Gives a starting SeaweedFS its bucket, and an administrator with just this key. Running it again changes nothing.
                # Usage: start.sh BUCKET MARKER_FILE S3_ADDRESS MASTER_ADDRESS, with the key in accesskey and secretkey.
                bucket=$1 marker=$2 s3=$3 master=$4

                fail() {
                  echo "SeaweedFS is not set up: $1" >&2
                  exit 1
                }

                # retry TRIES SECONDS_BETWEEN COMMAND
                retry() {
                  left=$1
                  until "$3"; do
                    left=$((left - 1))
                    [ "$left" -gt 0 ] || return 1
                    sleep "$2"
                  done
                }

                # The shell of weed exits 0 when a command fails, so only its output tells. That holds every key: never print it.
                ask() {
                  printf '%s\n' "$1" | timeout 30 weed shell -master="$master" 2>&1
                }

                answers() {
                  timeout 5 wget -q -O /dev/null "http://$s3/status" 2>/dev/null
                }

                has_bucket() {
                  ask s3.bucket.list | tr '\t>' '  ' | grep -qF " $bucket "
                }

                ensure_bucket() {
                  has_bucket && return
                  ask "s3.bucket.create --name $bucket" >/dev/null
                  has_bucket
                }

                # The command prints the users before it stores them, so read them again.
                ensure_administrator() {
                  ask "s3.configure -user kubeflow-admin -access_key $accesskey -secret_key $secretkey -actions Admin -apply" >/dev/null
                  case $(ask s3.configure) in
                    *\""$accesskey"\"*\""$secretkey"\"*) ;;
                    *) return 1 ;;
                  esac
                }

                # Prints the administrator's other access keys, such as that of upstream's manifests.
                former_keys() {
                  ask 's3.configure -user kubeflow-admin' | sed -n 's/.*"accessKey": *"\([^"]*\)".*/\1/p' | grep -vxF -e "$accesskey"
                }

                drop_former_keys() {
                  for key in $(former_keys); do ask "s3.configure -user kubeflow-admin -access_key $key -delete -apply" >/dev/null; done
                  ! former_keys >/dev/null
                }

                for key in "$accesskey" "$secretkey"; do
                  case $key in
                    '' | *[!A-Za-z0-9/+=._-]*) fail 'accesskey and secretkey must be set, and hold only letters, digits and /+=._-' ;;
                  esac
                done

                retry 120 1 answers || fail "nothing answers at $s3"
                retry 5 5 ensure_bucket || fail "cannot create the bucket $bucket"
                retry 5 5 ensure_administrator || fail 'cannot store the administrator'
                retry 5 5 drop_former_keys || fail "cannot remove the administrator's former key"
                # Without this the bucket's retention rule deletes nothing, as that takes a worker which does not run here.
                ask "s3.bucket.lifecycle.fastpath -name $bucket -enable" >/dev/null
                touch "$marker"
              - start.sh
              - mlpipeline
              - /tmp/initialization-complete
              - "127.0.0.1:8333"
              - "127.0.0.1:9333"
        livenessProbe:
          httpGet:
            path: /status
            port: 8333
          initialDelaySeconds: 30
          periodSeconds: 30
          timeoutSeconds: 10
        ports:
        - containerPort: 8333
        - containerPort: 8111
        - containerPort: 9333
        - containerPort: 19333
        - containerPort: 8888
        readinessProbe:
          httpGet:
            path: /dir/assign?collection=mlpipeline
            port: 9333
          initialDelaySeconds: 5
          timeoutSeconds: 5
        resources:
          requests:
            cpu: 64m
            memory: 280Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          privileged: false
          runAsGroup: 1000
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
        startupProbe:
          exec:
            command:
            - test
            - -f
            - /tmp/initialization-complete
          failureThreshold: 60
          periodSeconds: 5
          timeoutSeconds: 10
        volumeMounts:
        - name: data
          mountPath: /data
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: seaweedfs
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: seaweedfs-pvc
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: workflow-controller
  labels:
    app: workflow-controller
    application-crd-id: kubeflow-pipelines
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: workflow-controller
      application-crd-id: kubeflow-pipelines
  template:
    metadata:
      labels:
        app: workflow-controller
        application-crd-id: kubeflow-pipelines
    spec:
      containers:
      - name: workflow-controller
        args:
        - --configmap
        - workflow-controller-configmap
        - --executor-image
        - quay.io/argoproj/argoexec:v4.0.10
        command:
        - workflow-controller
        env:
        - name: LEADER_ELECTION_IDENTITY
          valueFrom:
            fieldRef:
              fieldPath: metadata.name
        - name: TRANSIENT_ERROR_PATTERN
          value: "(?i)(imminent node shutdown|node is shutting down|preempt|evict|spot|pod deleted)"
        image: quay.io/argoproj/workflow-controller:v4.0.10
        livenessProbe:
          httpGet:
            path: /healthz
            port: 6060
          initialDelaySeconds: 90
          periodSeconds: 60
          timeoutSeconds: 30
        ports:
        - name: metrics
          containerPort: 9090
        - containerPort: 6060
        resources:
          requests:
            cpu: 100m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
      nodeSelector:
        kubernetes.io/os: linux
      priorityClassName: workflow-controller
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: argo
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: metacontroller
  labels:
    app: metacontroller
    application-crd-id: kubeflow-pipelines
    kubeflow-cdk8s/component: pipelines
    kubeflow-cdk8s/instance: kubeflow
    kustomize.component: metacontroller
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: metacontroller
      application-crd-id: kubeflow-pipelines
      kustomize.component: metacontroller
  serviceName: ""
  template:
    metadata:
      annotations:
        kubeflow-cdk8s/pod-defaults: "true"
      labels:
        app: metacontroller
        application-crd-id: kubeflow-pipelines
        kustomize.component: metacontroller
        sidecar.istio.io/inject: "false"
    spec:
      containers:
      - name: metacontroller
        args:
        - --zap-log-level=4
        - --discovery-interval=3600s
        command:
        - /usr/bin/metacontroller
        image: ghcr.io/metacontroller/metacontroller:v4.17.2
        livenessProbe:
          httpGet:
            path: /healthz
            port: 8081
        readinessProbe:
          httpGet:
            path: /readyz
            port: 8081
        resources:
          limits:
            cpu: "1"
            memory: 1Gi
          requests:
            cpu: 100m
            memory: 40Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          privileged: false
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: meta-controller-service
