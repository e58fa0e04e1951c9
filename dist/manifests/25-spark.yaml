apiVersion: v1
kind: ServiceAccount
metadata:
  name: spark-operator-spark
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-user-example-com
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: spark-operator-spark
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-user-example-com
rules:
- apiGroups:
  - ""
  resources:
  - pods
  - configmaps
  - persistentvolumeclaims
  - services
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
kind: RoleBinding
metadata:
  name: spark-operator-spark
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-user-example-com
roleRef:
  name: spark-operator-spark
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: spark-operator-spark
  kind: ServiceAccount
  namespace: kubeflow-user-example-com
