apiVersion: v1
kind: ServiceAccount
metadata:
  name: poddefaults-webhook-service-account
  labels:
    kubeflow-cdk8s/component: pod-defaults
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: poddefaults-webhook-cluster-role
  labels:
    kubeflow-cdk8s/component: pod-defaults
    kubeflow-cdk8s/instance: kubeflow
rules:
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
  name: poddefaults-webhook-kubeflow-poddefaults-admin
  labels:
    kubeflow-cdk8s/component: pod-defaults
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-admin: "true"
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      rbac.authorization.kubeflow.org/aggregate-to-kubeflow-poddefaults-admin: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: poddefaults-webhook-kubeflow-poddefaults-edit
  labels:
    kubeflow-cdk8s/component: pod-defaults
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-edit: "true"
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-poddefaults-admin: "true"
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      rbac.authorization.kubeflow.org/aggregate-to-kubeflow-poddefaults-edit: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: poddefaults-webhook-kubeflow-poddefaults-view
  labels:
    kubeflow-cdk8s/component: pod-defaults
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-poddefaults-edit: "true"
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-view: "true"
rules:
- apiGroups:
  - kubeflow.org
  resources:
  - poddefaults
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: poddefaults-webhook-cluster-role-binding
  labels:
    kubeflow-cdk8s/component: pod-defaults
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: poddefaults-webhook-cluster-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: poddefaults-webhook-service-account
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: poddefaults
  labels:
    kubeflow-cdk8s/component: pod-defaults
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ingress:
  - ports:
    - port: 4443
      protocol: TCP
  podSelector:
    matchExpressions:
    - key: app
      operator: In
      values:
      - poddefaults
  policyTypes:
  - Ingress
---
apiVersion: v1
kind: Service
metadata:
  name: poddefaults-webhook-service
  labels:
    kubeflow-cdk8s/component: pod-defaults
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: https-webhook
    port: 443
    targetPort: https-webhook
  selector:
    app: poddefaults
    app.kubernetes.io/component: poddefaults
    app.kubernetes.io/managed-by: kustomize
    app.kubernetes.io/name: poddefaults-webhook
    app.kubernetes.io/part-of: kubeflow-dashboard
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: poddefaults-webhook-selfsigned-issuer
  labels:
    kubeflow-cdk8s/component: pod-defaults
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: poddefaults-webhook-cert
  labels:
    kubeflow-cdk8s/component: pod-defaults
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  commonName: poddefaults-webhook-service.kubeflow.svc
  dnsNames:
  - poddefaults-webhook-service.kubeflow.svc
  - poddefaults-webhook-service.kubeflow.svc.cluster.local
  isCA: true
  issuerRef:
    name: poddefaults-webhook-selfsigned-issuer
    kind: Issuer
  secretName: poddefaults-webhook-certs
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: poddefaults-webhook-deployment
  labels:
    app: poddefaults
    app.kubernetes.io/component: poddefaults
    app.kubernetes.io/managed-by: kustomize
    app.kubernetes.io/name: poddefaults-webhook
    app.kubernetes.io/part-of: kubeflow-dashboard
    kubeflow-cdk8s/component: pod-defaults
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: poddefaults
      app.kubernetes.io/component: poddefaults
      app.kubernetes.io/managed-by: kustomize
      app.kubernetes.io/name: poddefaults-webhook
      app.kubernetes.io/part-of: kubeflow-dashboard
  template:
    metadata:
      annotations:
        kubectl.kubernetes.io/default-container: poddefaults-webhook
      labels:
        app: poddefaults
        app.kubernetes.io/component: poddefaults
        app.kubernetes.io/managed-by: kustomize
        app.kubernetes.io/name: poddefaults-webhook
        app.kubernetes.io/part-of: kubeflow-dashboard
        sidecar.istio.io/inject: "false"
    spec:
      containers:
      - name: poddefaults-webhook
        args:
        - --tlsCertFile=/etc/webhook/certs/tls.crt
        - --tlsKeyFile=/etc/webhook/certs/tls.key
        image: ghcr.io/kubeflow/dashboard/poddefaults-webhook:v2.0.1
        ports:
        - name: https-webhook
          containerPort: 4443
        resources:
          requests:
            cpu: 10m
            memory: 24Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          runAsUser: 65532
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - name: webhook-cert
          mountPath: /etc/webhook/certs
          readOnly: true
      serviceAccountName: poddefaults-webhook-service-account
      volumes:
      - name: webhook-cert
        secret:
          secretName: poddefaults-webhook-certs
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: poddefaults-webhook-mutating-webhook-configuration
  annotations:
    cert-manager.io/inject-ca-from: kubeflow/poddefaults-webhook-cert
  labels:
    kubeflow-cdk8s/component: pod-defaults
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: poddefaults-webhook-deployment.kubeflow.org
  admissionReviewVersions:
  - v1beta1
  - v1
  clientConfig:
    service:
      name: poddefaults-webhook-service
      namespace: kubeflow
      path: /apply-poddefault
      port: 443
  failurePolicy: Fail
  namespaceSelector:
    matchLabels:
      app.kubernetes.io/part-of: kubeflow-profile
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
