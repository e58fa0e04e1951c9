apiVersion: v1
kind: ServiceAccount
metadata:
  name: tensorboard-controller-controller-manager
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: tensorboards-web-app-service-account
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tensorboard-controller-manager-role
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - tensorboard.kubeflow.org
  resources:
  - tensorboards
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - tensorboard.kubeflow.org
  resources:
  - tensorboards/status
  verbs:
  - get
  - update
  - patch
- apiGroups:
  - tensorboard.kubeflow.org
  resources:
  - tensorboards/finalizers
  verbs:
  - update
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
- apiGroups:
  - networking.istio.io
  resources:
  - virtualservices
  verbs:
  - get
  - list
  - watch
  - create
  - update
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  - pods
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tensorboard-controller-metrics-reader
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
rules:
- nonResourceURLs:
  - /metrics
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tensorboard-controller-proxy-role
  labels:
    kubeflow-cdk8s/component: tensorboards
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
  name: tensorboards-web-app-cluster-role
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - authorization.k8s.io
  resources:
  - subjectaccessreviews
  verbs:
  - create
- apiGroups:
  - tensorboard.kubeflow.org
  resources:
  - tensorboards
  - tensorboards/finalizers
  verbs:
  - get
  - list
  - create
  - delete
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - create
  - delete
- apiGroups:
  - ""
  resources:
  - namespaces
  verbs:
  - get
  - list
- apiGroups:
  - storage.k8s.io
  resources:
  - storageclasses
  verbs:
  - get
  - list
  - watch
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
kind: ClusterRole
metadata:
  name: tensorboards-web-app-kubeflow-tensorboard-ui-admin
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-admin: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: tensorboards-web-app-kubeflow-tensorboard-ui-edit
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-edit: "true"
rules:
- apiGroups:
  - tensorboard.kubeflow.org
  resources:
  - tensorboards
  - tensorboards/finalizers
  verbs:
  - get
  - list
  - create
  - delete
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
kind: ClusterRole
metadata:
  name: tensorboards-web-app-kubeflow-tensorboard-ui-view
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-view: "true"
rules:
- apiGroups:
  - tensorboard.kubeflow.org
  resources:
  - tensorboards
  - tensorboards/finalizers
  verbs:
  - get
  - list
- apiGroups:
  - storage.k8s.io
  resources:
  - storageclasses
  verbs:
  - get
  - list
  - watch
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
kind: Role
metadata:
  name: tensorboard-controller-leader-election-role
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
rules:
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
  - ""
  resources:
  - events
  verbs:
  - create
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: tensorboard-controller-manager-rolebinding
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: tensorboard-controller-manager-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: tensorboard-controller-controller-manager
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: tensorboard-controller-proxy-rolebinding
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: tensorboard-controller-proxy-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: tensorboard-controller-controller-manager
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: tensorboards-web-app-cluster-role-binding
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: tensorboards-web-app-cluster-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: tensorboards-web-app-service-account
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: tensorboard-controller-leader-election-rolebinding
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
roleRef:
  name: tensorboard-controller-leader-election-role
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: tensorboard-controller-controller-manager
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: tensorboard-controller-config
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  ISTIO_GATEWAY: kubeflow/kubeflow-gateway
  ISTIO_HOST: "*"
  RWO_PVC_SCHEDULING: "True"
  TENSORBOARD_IMAGE: tensorflow/tensorflow:2.5.1
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: tensorboards-web-app
  labels:
    kubeflow-cdk8s/component: tensorboards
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
    ports:
    - port: 5000
      protocol: TCP
  podSelector:
    matchExpressions:
    - key: app
      operator: In
      values:
      - tensorboards-web-app
  policyTypes:
  - Ingress
---
apiVersion: v1
kind: Service
metadata:
  name: tensorboard-controller-controller-manager-metrics-service
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: https
    port: 8443
    targetPort: https
  selector:
    app: tensorboard-controller
    control-plane: controller-manager
    kustomize.component: tensorboard-controller
---
apiVersion: v1
kind: Service
metadata:
  name: tensorboards-web-app-service
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
    run: tensorboards-web-app
  namespace: kubeflow
spec:
  ports:
  - name: http
    port: 80
    targetPort: 5000
  selector:
    app: tensorboards-web-app
    kustomize.component: tensorboards-web-app
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: tensorboards-web-app
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  host: tensorboards-web-app-service.kubeflow.svc.cluster.local
  trafficPolicy:
    tls:
      mode: ISTIO_MUTUAL
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: tensorboards-web-app-tensorboards-web-app
  labels:
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  gateways:
  - kubeflow-gateway
  hosts:
  - "*"
  http:
  - headers:
      request:
        add:
          x-forwarded-prefix: /tensorboards
    match:
    - uri:
        prefix: /tensorboards/
    rewrite:
      uri: /
    route:
    - destination:
        host: tensorboards-web-app-service.kubeflow.svc.cluster.local
        port:
          number: 80
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: tensorboards-web-app
  labels:
    kubeflow-cdk8s/component: tensorboards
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
      app: tensorboards-web-app
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tensorboard-controller-deployment
  labels:
    app: tensorboard-controller
    control-plane: controller-manager
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
    kustomize.component: tensorboard-controller
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: tensorboard-controller
      control-plane: controller-manager
      kustomize.component: tensorboard-controller
  template:
    metadata:
      annotations:
        kubectl.kubernetes.io/default-container: manager
        kubeflow-cdk8s/checksum: e2b7065470400035024e7d1879f99597
      labels:
        app: tensorboard-controller
        control-plane: controller-manager
        kustomize.component: tensorboard-controller
    spec:
      containers:
      - name: manager
        args:
        - --health-probe-bind-address=:8081
        - --metrics-bind-address=127.0.0.1:8080
        command:
        - /manager
        envFrom:
        - configMapRef:
            name: tensorboard-controller-config
        image: ghcr.io/kubeflow/notebooks/tensorboard-controller:v1.11.1
        livenessProbe:
          httpGet:
            path: /healthz
            port: 8081
          initialDelaySeconds: 15
          periodSeconds: 20
        readinessProbe:
          httpGet:
            path: /readyz
            port: 8081
          initialDelaySeconds: 5
        resources:
          limits:
            cpu: 500m
            memory: 128Mi
          requests:
            cpu: 10m
            memory: 56Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
      - name: kube-rbac-proxy
        args:
        - --secure-listen-address=0.0.0.0:8443
        - --upstream=http://127.0.0.1:8080/
        - --logtostderr=true
        - --v=0
        image: quay.io/brancz/kube-rbac-proxy:v0.8.0
        ports:
        - name: https
          containerPort: 8443
        resources:
          limits:
            cpu: 500m
            memory: 128Mi
          requests:
            cpu: 5m
            memory: 56Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: tensorboard-controller-controller-manager
      terminationGracePeriodSeconds: 10
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tensorboards-web-app-deployment
  labels:
    app: tensorboards-web-app
    kubeflow-cdk8s/component: tensorboards
    kubeflow-cdk8s/instance: kubeflow
    kustomize.component: tensorboards-web-app
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: tensorboards-web-app
      kustomize.component: tensorboards-web-app
  template:
    metadata:
      labels:
        app: tensorboards-web-app
        kustomize.component: tensorboards-web-app
    spec:
      containers:
      - name: tensorboards-web-app
        command:
        - gunicorn
        - --threads=8
        - --bind=0.0.0.0:5000
        - --access-logfile=-
        - entrypoint:app
        env:
        - name: APP_PREFIX
          value: /tensorboards
        - name: USERID_HEADER
          value: kubeflow-userid
        - name: USERID_PREFIX
          value: ""
        - name: APP_SECURE_COOKIES
          value: "true"
        - name: METRICS
          value: "1"
        - name: GUNICORN_CMD_ARGS
          value: --limit-request-field_size 32000
        image: ghcr.io/kubeflow/notebooks/tensorboards-web-app:v1.11.1
        ports:
        - containerPort: 5000
        resources:
          requests:
            cpu: 10m
            memory: 176Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          runAsUser: 1000
      securityContext:
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: tensorboards-web-app-service-account
