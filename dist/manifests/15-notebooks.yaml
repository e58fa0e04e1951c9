apiVersion: v1
kind: ServiceAccount
metadata:
  name: jupyter-web-app-service-account
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: notebook-controller-service-account
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: jupyter-web-app-cluster-role
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - authorization.k8s.io
  resources:
  - subjectaccessreviews
  verbs:
  - create
- apiGroups:
  - kubeflow.org
  resources:
  - notebooks
  - notebooks/finalizers
  - poddefaults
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
  - kubeflow.org
  resources:
  - notebooks
  - notebooks/finalizers
  - poddefaults
  verbs:
  - update
  - patch
- apiGroups:
  - ""
  resources:
  - pods
  - pods/log
  verbs:
  - get
  - list
- apiGroups:
  - ""
  resources:
  - events
  - nodes
  verbs:
  - list
- apiGroups:
  - storage.k8s.io
  resources:
  - storageclasses
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: jupyter-web-app-kubeflow-notebook-ui-admin
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-admin: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: jupyter-web-app-kubeflow-notebook-ui-edit
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-edit: "true"
rules:
- apiGroups:
  - kubeflow.org
  resources:
  - notebooks
  - notebooks/finalizers
  - poddefaults
  verbs:
  - get
  - list
  - create
  - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: jupyter-web-app-kubeflow-notebook-ui-view
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-view: "true"
rules:
- apiGroups:
  - kubeflow.org
  resources:
  - notebooks
  - notebooks/finalizers
  - poddefaults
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
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: notebook-controller-kubeflow-notebooks-admin
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-admin: "true"
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      rbac.authorization.kubeflow.org/aggregate-to-kubeflow-notebooks-admin: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: notebook-controller-kubeflow-notebooks-edit
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-edit: "true"
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-notebooks-admin: "true"
rules:
- apiGroups:
  - kubeflow.org
  resources:
  - notebooks
  - notebooks/status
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
  name: notebook-controller-kubeflow-notebooks-view
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-view: "true"
rules:
- apiGroups:
  - kubeflow.org
  resources:
  - notebooks
  - notebooks/status
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: notebook-controller-role
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - kubeflow.org
  resources:
  - notebooks
  - notebooks/status
  - notebooks/finalizers
  verbs:
  - "*"
- apiGroups:
  - apps
  resources:
  - statefulsets
  verbs:
  - "*"
- apiGroups:
  - ""
  resources:
  - services
  verbs:
  - "*"
- apiGroups:
  - networking.istio.io
  resources:
  - virtualservices
  verbs:
  - "*"
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - get
  - list
  - watch
  - create
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: notebook-controller-leader-election-role
  labels:
    kubeflow-cdk8s/component: notebooks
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
kind: ClusterRoleBinding
metadata:
  name: jupyter-web-app-cluster-role-binding
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: jupyter-web-app-cluster-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: jupyter-web-app-service-account
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: notebook-controller-role-binding
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: notebook-controller-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: notebook-controller-service-account
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: notebook-controller-leader-election-rolebinding
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
roleRef:
  name: notebook-controller-leader-election-role
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: notebook-controller-service-account
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: jupyter-web-app-config
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  spawner_ui_config.yaml: |
    spawnerFormDefaults:
      image:
        value: ghcr.io/kubeflow/kubeflow/notebook-servers/jupyter-scipy:v1.11.1
        options:
          - ghcr.io/kubeflow/kubeflow/notebook-servers/jupyter-scipy:v1.11.1
          - ghcr.io/kubeflow/kubeflow/notebook-servers/jupyter-pytorch-full:v1.11.1
          - ghcr.io/kubeflow/kubeflow/notebook-servers/jupyter-pytorch-cuda-full:v1.11.1
          - ghcr.io/kubeflow/kubeflow/notebook-servers/jupyter-tensorflow-full:v1.11.1
          - ghcr.io/kubeflow/kubeflow/notebook-servers/jupyter-tensorflow-cuda-full:v1.11.1
      imageGroupOne:
        value: ghcr.io/kubeflow/kubeflow/notebook-servers/codeserver-python:v1.11.1
        options:
          - ghcr.io/kubeflow/kubeflow/notebook-servers/codeserver-python:v1.11.1
      imageGroupTwo:
        value: ghcr.io/kubeflow/kubeflow/notebook-servers/rstudio-tidyverse:v1.11.1
        options:
          - ghcr.io/kubeflow/kubeflow/notebook-servers/rstudio-tidyverse:v1.11.1
      allowCustomImage: true
      hideRegistry: true
      hideTag: false
      imagePullPolicy:
        value: IfNotPresent
        readOnly: false
      cpu:
        value: "0.5"
        readOnly: false
        limitFactor: "1.2"
      memory:
        value: 1.0Gi
        readOnly: false
        limitFactor: "1.2"
      gpus:
        value:
          num: none
          vendor: ""
          vendors:
            - limitsKey: nvidia.com/gpu
              uiName: NVIDIA
            - limitsKey: amd.com/gpu
              uiName: AMD
            - limitsKey: habana.ai/gaudi
              uiName: Intel Gaudi
        readOnly: false
      workspaceVolume:
        value:
          mount: /home/jovyan
          newPvc:
            metadata:
              name: "{notebook-name}-workspace"
            spec:
              accessModes:
                - ReadWriteOnce
              resources:
                requests:
                  storage: 5Gi
        readOnly: false
      dataVolumes:
        value: []
        readOnly: false
      affinityConfig:
        value: ""
        readOnly: false
        options: []
      tolerationGroup:
        value: ""
        readOnly: false
        options: []
      shm:
        value: true
        readOnly: false
      configurations:
        value: []
        readOnly: false
      environment:
        value: {}
        readOnly: false
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: jupyter-web-app-logos
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  group-one-icon.svg: |
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48" font-family="sans-serif">
    <rect width="48" height="48" rx="10" fill="#1f6feb"/>
    <text x="24" y="35" font-size="30" text-anchor="middle" fill="#fff">1</text>
    </svg>
  group-one-logo.svg: |
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 210 48" font-family="sans-serif">
    <rect width="48" height="48" rx="10" fill="#1f6feb"/>
    <text x="24" y="35" font-size="30" text-anchor="middle" fill="#fff">1</text>
    <text x="58" y="34" font-size="28" fill="#24292f">VS Code</text>
    </svg>
  group-two-icon.svg: |
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48" font-family="sans-serif">
    <rect width="48" height="48" rx="10" fill="#4b7f9f"/>
    <text x="24" y="35" font-size="30" text-anchor="middle" fill="#fff">2</text>
    </svg>
  group-two-logo.svg: |
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 210 48" font-family="sans-serif">
    <rect width="48" height="48" rx="10" fill="#4b7f9f"/>
    <text x="24" y="35" font-size="30" text-anchor="middle" fill="#fff">2</text>
    <text x="58" y="34" font-size="28" fill="#24292f">RStudio</text>
    </svg>
  jupyter-icon.svg: |
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48" font-family="sans-serif">
    <rect width="48" height="48" rx="10" fill="#d9730d"/>
    <text x="24" y="35" font-size="30" text-anchor="middle" fill="#fff">J</text>
    </svg>
  jupyterlab-logo.svg: |
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 210 48" font-family="sans-serif">
    <rect width="48" height="48" rx="10" fill="#d9730d"/>
    <text x="24" y="35" font-size="30" text-anchor="middle" fill="#fff">J</text>
    <text x="58" y="34" font-size="28" fill="#24292f">JupyterLab</text>
    </svg>
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: notebook-controller-config
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  CLUSTER_DOMAIN: cluster.local
  CULL_IDLE_TIME: "1440"
  ENABLE_CULLING: "false"
  IDLENESS_CHECK_PERIOD: "1"
  ISTIO_GATEWAY: kubeflow/kubeflow-gateway
  ISTIO_HOST: "*"
  USE_ISTIO: "true"
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: jupyter-web-app
  labels:
    kubeflow-cdk8s/component: notebooks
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
    - key: app
      operator: In
      values:
      - jupyter-web-app
  policyTypes:
  - Ingress
---
apiVersion: v1
kind: Service
metadata:
  name: jupyter-web-app-service
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
    run: jupyter-web-app
  namespace: kubeflow
spec:
  ports:
  - name: http
    port: 80
    targetPort: 5000
  selector:
    app: jupyter-web-app
    kustomize.component: jupyter-web-app
---
apiVersion: v1
kind: Service
metadata:
  name: notebook-controller-service
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - port: 443
  selector:
    app: notebook-controller
    kustomize.component: notebook-controller
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: kubeflow-notebook-headers
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
spec:
  failurePolicy: Fail
  matchConditions:
  - name: judged
    expression: oldObject == null || object.metadata.?annotations[?"notebooks.kubeflow.org/http-headers-request-set"].orValue("") != oldObject.metadata.?annotations[?"notebooks.kubeflow.org/http-headers-request-set"].orValue("")
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
    - apiGroups:
      - kubeflow.org
      apiVersions:
      - "*"
      operations:
      - CREATE
      - UPDATE
      resources:
      - notebooks
      scope: "*"
  validations:
  - expression: object.metadata.?annotations[?"notebooks.kubeflow.org/http-headers-request-set"].orValue("").replace(" ", "") in ["", "{}", '{"X-RStudio-Root-Path":"/notebook/' + request.namespace + "/" + object.metadata.name + '/"}']
    message: The annotation notebooks.kubeflow.org/http-headers-request-set may only set X-RStudio-Root-Path, to /notebook/NAMESPACE/NAME/. Have a server in the notebook add any other header.
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: kubeflow-notebook-headers
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
spec:
  matchResources:
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels:
        app.kubernetes.io/part-of: kubeflow-profile
    objectSelector: {}
  policyName: kubeflow-notebook-headers
  validationActions:
  - Deny
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: jupyter-web-app
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  host: jupyter-web-app-service.kubeflow.svc.cluster.local
  trafficPolicy:
    tls:
      mode: ISTIO_MUTUAL
---
apiVersion: networking.istio.io/v1
kind: Sidecar
metadata:
  name: notebook-controller-exception
  labels:
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  egress:
  - hosts:
    - "*/*"
  workloadSelector:
    labels:
      app: notebook-controller
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: jupyter-web-app-jupyter-web-app
  labels:
    kubeflow-cdk8s/component: notebooks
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
          x-forwarded-prefix: /jupyter
    match:
    - uri:
        prefix: /jupyter/
    rewrite:
      uri: /
    route:
    - destination:
        host: jupyter-web-app-service.kubeflow.svc.cluster.local
        port:
          number: 80
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: jupyter-web-app
  labels:
    kubeflow-cdk8s/component: notebooks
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
      app: jupyter-web-app
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: jupyter-web-app-deployment
  labels:
    app: jupyter-web-app
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
    kustomize.component: jupyter-web-app
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: jupyter-web-app
      kustomize.component: jupyter-web-app
  template:
    metadata:
      annotations:
        kubeflow-cdk8s/checksum: "65c2a7c13cfe5c3cca7fe69ed7af78db"
      labels:
        app: jupyter-web-app
        kustomize.component: jupyter-web-app
    spec:
      containers:
      - name: jupyter-web-app
        command:
        - gunicorn
        - --threads=8
        - --bind=0.0.0.0:5000
        - --access-logfile=-
        - entrypoint:app
        env:
        - name: APP_PREFIX
          value: /jupyter
        - name: USERID_HEADER
          value: kubeflow-userid
        - name: USERID_PREFIX
          value: ""
        - name: APP_SECURE_COOKIES
          value: "true"
        - name: METRICS
          value: "1"
        - name: UI
          value: default
        - name: GUNICORN_CMD_ARGS
          value: --limit-request-field_size 32000
        image: ghcr.io/kubeflow/notebooks/jupyter-web-app:v1.11.1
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
        volumeMounts:
        - name: config-volume
          mountPath: /etc/config
        - name: logos-volume
          mountPath: /src/apps/default/static/assets/logos
      securityContext:
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: jupyter-web-app-service-account
      volumes:
      - name: config-volume
        configMap:
          name: jupyter-web-app-config
      - name: logos-volume
        configMap:
          name: jupyter-web-app-logos
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: notebook-controller-deployment
  labels:
    app: notebook-controller
    kubeflow-cdk8s/component: notebooks
    kubeflow-cdk8s/instance: kubeflow
    kustomize.component: notebook-controller
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: notebook-controller
      kustomize.component: notebook-controller
  template:
    metadata:
      annotations:
        kubeflow-cdk8s/checksum: "5263c6d3f22b9ad5f8065681b98c2a63"
      labels:
        app: notebook-controller
        kubeflow-cdk8s/calls-profiles: "true"
        kustomize.component: notebook-controller
    spec:
      containers:
      - name: manager
        command:
        - /manager
        envFrom:
        - configMapRef:
            name: notebook-controller-config
        image: ghcr.io/kubeflow/notebooks/notebook-controller:v1.11.1
        livenessProbe:
          httpGet:
            path: /healthz
            port: 8081
          initialDelaySeconds: 5
        readinessProbe:
          httpGet:
            path: /readyz
            port: 8081
          initialDelaySeconds: 5
        resources:
          requests:
            cpu: 10m
            memory: 56Mi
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
      serviceAccountName: notebook-controller-service-account
