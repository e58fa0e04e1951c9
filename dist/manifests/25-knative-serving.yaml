apiVersion: networking.internal.knative.dev/v1alpha1
kind: Certificate
metadata:
  name: routing-serving-certs
  annotations:
    networking.knative.dev/certificate.class: cert-manager.certificate.networking.knative.dev
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
    networking.knative.dev/certificate-type: system-internal
  namespace: knative-serving
spec:
  dnsNames:
  - kn-routing
  - data-plane.knative.dev
  secretName: routing-serving-certs
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: kf-model-callers
  labels:
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-user-example-com
spec:
  action: ALLOW
  rules:
  - from:
    - source:
        principals:
        - cluster.local/ns/istio-system/sa/istio-ingressgateway-service-account
        - cluster.local/ns/istio-system/sa/cluster-local-gateway-service-account
        - cluster.local/ns/knative-serving/sa/activator
    to:
    - operation:
        ports:
        - "8012"
        - "8013"
    when:
    - key: request.headers[kubeflow-userid]
      values:
      - user@example.com
      - spiffe://cluster.local/ns/kubeflow-user-example-com/sa/*
      - system:serviceaccount:kubeflow-user-example-com:*
