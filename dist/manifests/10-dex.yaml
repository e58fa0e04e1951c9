apiVersion: v1
kind: ServiceAccount
metadata:
  name: dex
  labels:
    kubeflow-cdk8s/component: dex
    kubeflow-cdk8s/instance: kubeflow
  namespace: auth
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: dex
  labels:
    kubeflow-cdk8s/component: dex
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - dex.coreos.com
  resources:
  - "*"
  verbs:
  - "*"
- apiGroups:
  - apiextensions.k8s.io
  resources:
  - customresourcedefinitions
  verbs:
  - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: dex
  labels:
    kubeflow-cdk8s/component: dex
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: dex
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: dex
  kind: ServiceAccount
  namespace: auth
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: dex
  labels:
    kubeflow-cdk8s/component: dex
    kubeflow-cdk8s/instance: kubeflow
  namespace: auth
data:
  config.yaml: |
    issuer: 'http://dex.auth.svc.cluster.local:5556/dex'
    storage:
      type: 'kubernetes'
      config:
        inCluster: true
    web:
      http: '0.0.0.0:5556'
    logger:
      level: 'debug'
      format: 'text'
    oauth2:
      skipApprovalScreen: true
    enablePasswordDB: true
    staticPasswords:
      - email: 'user@example.com'
        hash: '{{ with env.Getenv "PASSWORD_user_AT_example_com" | required }}{{ or (regexp.Find "^[$]2[aby][$][0-9]{2}[$][./A-Za-z0-9]{53}$" .) (crypto.Bcrypt 12 .) }}{{ end }}'
        username: 'user'
        userID: 'user@example.com'
    staticClients:
      - name: 'Dex Login Application'
        idEnv: 'OIDC_CLIENT_ID'
        secretEnv: 'OIDC_CLIENT_SECRET'
        redirectURIs:
          - '/oauth2/callback'
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default-allow-same-namespace-auth
  labels:
    kubeflow-cdk8s/component: dex
    kubeflow-cdk8s/instance: kubeflow
  namespace: auth
spec:
  ingress:
  - from:
    - podSelector: {}
  podSelector: {}
  policyTypes:
  - Ingress
---
apiVersion: v1
kind: Service
metadata:
  name: dex
  labels:
    kubeflow-cdk8s/component: dex
    kubeflow-cdk8s/instance: kubeflow
  namespace: auth
spec:
  ports:
  - name: dex
    port: 5556
    targetPort: 5556
  selector:
    app: dex
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: dex
  labels:
    kubeflow-cdk8s/component: dex
    kubeflow-cdk8s/instance: kubeflow
  namespace: auth
spec:
  gateways:
  - kubeflow/kubeflow-gateway
  hosts:
  - "*"
  http:
  - name: kubeflow-login
    match:
    - uri:
        prefix: /dex/
    route:
    - destination:
        host: dex.auth.svc.cluster.local
        port:
          number: 5556
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dex
  annotations:
    kubeflow-cdk8s/external: Secret/auth/dex-oidc-client,Secret/auth/dex-passwords
  labels:
    app: dex
    kubeflow-cdk8s/component: dex
    kubeflow-cdk8s/instance: kubeflow
  namespace: auth
spec:
  replicas: 2
  selector:
    matchLabels:
      app: dex
  template:
    metadata:
      annotations:
        kubeflow-cdk8s/checksum: a7fafdf8e72f88c139fcbbe5344b316c
      labels:
        app: dex
    spec:
      containers:
      - name: dex
        args:
        - dex
        - serve
        - /etc/dex/cfg/config.yaml
        env:
        - name: KUBERNETES_POD_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        envFrom:
        - secretRef:
            name: dex-oidc-client
        - secretRef:
            name: dex-passwords
        image: ghcr.io/dexidp/dex:v2.45.1
        ports:
        - name: http
          containerPort: 5556
        readinessProbe:
          httpGet:
            path: /dex/healthz
            port: 5556
          initialDelaySeconds: 10
          timeoutSeconds: 3
        resources:
          requests:
            cpu: 10m
            memory: 56Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsGroup: 1001
          runAsNonRoot: true
          runAsUser: 1001
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - name: config
          mountPath: /etc/dex/cfg
      serviceAccountName: dex
      volumes:
      - name: config
        configMap:
          name: dex
          items:
          - key: config.yaml
            path: config.yaml
