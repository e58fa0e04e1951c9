apiVersion: v1
kind: LimitRange
metadata:
  name: kf-default-resources
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-user-example-com
spec:
  limits:
  - type: Container
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: default-editor
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-user-example-com
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: namespaceAdmin
  annotations:
    kubeflow-cdk8s/keep: "true"
    role: admin
    user: user@example.com
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-user-example-com
roleRef:
  name: kubeflow-admin
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: user@example.com
  apiGroup: rbac.authorization.k8s.io
  kind: User
