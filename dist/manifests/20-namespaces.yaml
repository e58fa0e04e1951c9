apiVersion: v1
kind: Namespace
metadata:
  name: kubeflow-user-example-com
  annotations:
    kubeflow-cdk8s/keep: "true"
    owner: user@example.com
  labels:
    istio-injection: enabled
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
