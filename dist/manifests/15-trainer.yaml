apiVersion: v1
kind: ServiceAccount
metadata:
  name: jobset-controller-manager
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: kubeflow-trainer-controller-manager
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: jobset-manager-role
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - jobset.x-k8s.io
  resources:
  - jobsets
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - jobset.x-k8s.io
  resources:
  - jobsets/status
  verbs:
  - get
  - update
  - patch
- apiGroups:
  - jobset.x-k8s.io
  resources:
  - jobsets/finalizers
  verbs:
  - update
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
  - batch
  resources:
  - jobs/status
  verbs:
  - get
  - update
  - patch
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - get
  - list
  - watch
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
  - update
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - watch
  - create
  - update
  - patch
- apiGroups:
  - events.k8s.io
  resources:
  - events
  verbs:
  - watch
  - create
  - update
  - patch
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - watch
  - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: jobset-metrics-reader
  labels:
    kubeflow-cdk8s/component: trainer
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
  name: jobset-proxy-role
  labels:
    kubeflow-cdk8s/component: trainer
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
  name: kubeflow-trainer-admin
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-admin: "true"
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      rbac.authorization.kubeflow.org/aggregate-to-kubeflow-trainer-admin: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubeflow-trainer-controller-manager
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - trainer.kubeflow.org
  resources:
  - clustertrainingruntimes
  - trainingruntimes
  - trainjobs
  verbs:
  - get
  - list
  - watch
  - update
  - patch
- apiGroups:
  - trainer.kubeflow.org
  resources:
  - clustertrainingruntimes/finalizers
  - trainingruntimes/finalizers
  - trainjobs/finalizers
  - trainjobs/status
  verbs:
  - get
  - update
  - patch
- apiGroups:
  - jobset.x-k8s.io
  resources:
  - jobsets
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
- apiGroups:
  - scheduling.volcano.sh
  resources:
  - podgroups
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
- apiGroups:
  - scheduling.x-k8s.io
  resources:
  - podgroups
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
- apiGroups:
  - ""
  resources:
  - configmaps
  - secrets
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
- apiGroups:
  - ""
  resources:
  - limitranges
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - node.k8s.io
  resources:
  - runtimeclasses
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - admissionregistration.k8s.io
  resources:
  - mutatingwebhookconfigurations
  - validatingwebhookconfigurations
  verbs:
  - get
  - list
  - watch
  - update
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
  - events
  verbs:
  - watch
  - create
  - update
  - patch
- apiGroups:
  - events.k8s.io
  resources:
  - events
  verbs:
  - watch
  - create
  - update
  - patch
- apiGroups:
  - jobset.x-k8s.io
  resources:
  - jobsets
  verbs:
  - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubeflow-trainer-edit
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-edit: "true"
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-trainer-admin: "true"
rules:
- apiGroups:
  - trainer.kubeflow.org
  resources:
  - trainjobs
  - trainingruntimes
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - trainer.kubeflow.org
  resources:
  - trainjobs
  verbs:
  - create
  - patch
  - delete
- apiGroups:
  - ""
  resources:
  - pods
  - pods/log
  - events
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubeflow-trainer-view
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-trainer-view: "true"
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-view: "true"
rules:
- apiGroups:
  - trainer.kubeflow.org
  resources:
  - trainjobs
  - trainingruntimes
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubeflow-trainer-view-cluster-runtimes
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - trainer.kubeflow.org
  resources:
  - clustertrainingruntimes
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: jobset-leader-election-role
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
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
kind: Role
metadata:
  name: jobset-manager-secrets-role
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
rules:
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - get
  - list
  - watch
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: kubeflow-trainer-public
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
rules:
- apiGroups:
  - ""
  resourceNames:
  - kubeflow-trainer-public
  resources:
  - configmaps
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: jobset-manager-rolebinding
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: jobset-manager-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: jobset-controller-manager
  kind: ServiceAccount
  namespace: kubeflow-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: jobset-metrics-reader-rolebinding
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: jobset-metrics-reader
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: jobset-controller-manager
  kind: ServiceAccount
  namespace: kubeflow-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: jobset-proxy-rolebinding
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: jobset-proxy-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: jobset-controller-manager
  kind: ServiceAccount
  namespace: kubeflow-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kubeflow-trainer-controller-manager
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: kubeflow-trainer-controller-manager
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: kubeflow-trainer-controller-manager
  kind: ServiceAccount
  namespace: kubeflow-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kubeflow-trainer-view-cluster-runtimes
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: kubeflow-trainer-view-cluster-runtimes
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: system:authenticated
  apiGroup: rbac.authorization.k8s.io
  kind: Group
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: jobset-leader-election-rolebinding
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
roleRef:
  name: jobset-leader-election-role
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: jobset-controller-manager
  kind: ServiceAccount
  namespace: kubeflow-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: jobset-manager-secrets-rolebinding
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
roleRef:
  name: jobset-manager-secrets-role
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: jobset-controller-manager
  kind: ServiceAccount
  namespace: kubeflow-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: kubeflow-trainer-public
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
roleRef:
  name: kubeflow-trainer-public
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: system:authenticated
  apiGroup: rbac.authorization.k8s.io
  kind: Group
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: jobset-manager-config
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
data:
  controller_manager_config.yaml: |
    apiVersion: config.jobset.x-k8s.io/v1alpha1
    kind: Configuration
    leaderElection:
      leaderElect: true
    internalCertManagement:
      enable: true
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kubeflow-trainer-config
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
data:
  controller_manager_config.yaml: |
    apiVersion: config.trainer.kubeflow.org/v1alpha1
    kind: Configuration
    health:
      healthProbeBindAddress: :8081
      readinessEndpointName: readyz
      livenessEndpointName: healthz
    metrics:
      bindAddress: :8443
      secureServing: true
    webhook:
      host: ""
      port: 9443
    certManagement:
      enable: true
      webhookServiceName: kubeflow-trainer-controller-manager
      webhookSecretName: kubeflow-trainer-webhook-cert
    leaderElection:
      leaderElect: true
      resourceName: trainer.kubeflow.org
      resourceNamespace: ""
      leaseDuration: 15s
      renewDeadline: 10s
      retryPeriod: 2s
    controller:
      groupKindConcurrency:
        ClusterTrainingRuntime.trainer.kubeflow.org: 1
        TrainingRuntime.trainer.kubeflow.org: 1
        TrainJob.trainer.kubeflow.org: 5
    clientConnection:
      qps: 50
      burst: 100
    statusServer:
      port: 10443
      qps: 5
      burst: 10
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kubeflow-trainer-public
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
data:
  kubeflow_trainer_version: v2.3.0
---
apiVersion: v1
kind: Secret
metadata:
  name: jobset-webhook-server-cert
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
---
apiVersion: v1
kind: Secret
metadata:
  name: kubeflow-trainer-webhook-cert
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: jobset-webhook
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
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
      - controller-manager
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: trainer-webhook
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
spec:
  ingress:
  - ports:
    - port: 9443
      protocol: TCP
  podSelector:
    matchExpressions:
    - key: app.kubernetes.io/name
      operator: In
      values:
      - trainer
  policyTypes:
  - Ingress
---
apiVersion: v1
kind: Service
metadata:
  name: jobset-controller-manager-metrics-service
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
spec:
  ports:
  - name: https
    port: 8443
    targetPort: 8443
  selector:
    control-plane: controller-manager
---
apiVersion: v1
kind: Service
metadata:
  name: jobset-webhook-service
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
spec:
  ports:
  - port: 443
    targetPort: 9443
  selector:
    control-plane: controller-manager
---
apiVersion: v1
kind: Service
metadata:
  name: kubeflow-trainer-controller-manager
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
spec:
  ports:
  - name: monitoring-port
    port: 8443
    targetPort: metrics
  - name: webhook-server
    port: 443
    targetPort: 9443
  - name: status-server
    port: 10443
    targetPort: status-server
  selector:
    app.kubernetes.io/component: manager
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: kubeflow-runtime-snapshots
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
spec:
  failurePolicy: Fail
  matchConditions:
  - name: judged
    expression: object.metadata.name.endsWith("-runtime-snapshot") && (oldObject == null || object.?data != oldObject.?data || object.metadata.?ownerReferences != oldObject.metadata.?ownerReferences)
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
    - apiGroups:
      - ""
      apiVersions:
      - "*"
      operations:
      - CREATE
      - UPDATE
      resources:
      - configmaps
      scope: "*"
  validations:
  - expression: '!has(object.metadata.ownerReferences) || request.userInfo.username in ["system:serviceaccount:kubeflow-system:kubeflow-trainer-controller-manager"] || authorizer.group("admissionregistration.k8s.io").resource("validatingadmissionpolicybindings").check("delete").allowed()'
    message: Only Trainer writes a job's copy of its runtime. Use runtimePatches in the TrainJob.
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: kubeflow-runtime-snapshots
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
spec:
  matchResources:
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels:
        app.kubernetes.io/part-of: kubeflow-profile
    objectSelector: {}
  policyName: kubeflow-runtime-snapshots
  validationActions:
  - Deny
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: jobset-controller-manager
  labels:
    control-plane: controller-manager
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
spec:
  selector:
    matchLabels:
      control-plane: controller-manager
  template:
    metadata:
      annotations:
        kubectl.kubernetes.io/default-container: manager
        kubeflow-cdk8s/checksum: "0d3c9eafb85226dba4c5251831cef384"
        traffic.sidecar.istio.io/excludeInboundPorts: "9443"
      labels:
        app.kubernetes.io/instance: jobset
        app.kubernetes.io/managed-by: kustomize
        app.kubernetes.io/name: jobset
        control-plane: controller-manager
    spec:
      containers:
      - name: manager
        args:
        - --config=/controller_manager_config.yaml
        - --zap-log-level=2
        command:
        - /manager
        image: registry.k8s.io/jobset/jobset:v0.12.0
        livenessProbe:
          httpGet:
            path: /healthz
            port: 8081
          initialDelaySeconds: 15
          periodSeconds: 20
        ports:
        - name: metrics
          containerPort: 8443
        - name: webhook-server
          containerPort: 9443
        readinessProbe:
          httpGet:
            path: /readyz
            port: 8081
          initialDelaySeconds: 5
        resources:
          limits:
            memory: 4Gi
          requests:
            cpu: 500m
            memory: 56Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        volumeMounts:
        - name: manager-config
          mountPath: /controller_manager_config.yaml
          readOnly: true
          subPath: controller_manager_config.yaml
        - name: cert
          mountPath: /tmp/k8s-webhook-server/serving-certs
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: jobset-controller-manager
      terminationGracePeriodSeconds: 10
      volumes:
      - name: manager-config
        configMap:
          name: jobset-manager-config
      - name: cert
        secret:
          secretName: jobset-webhook-server-cert
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kubeflow-trainer-controller-manager
  labels:
    app.kubernetes.io/component: manager
    app.kubernetes.io/name: trainer
    app.kubernetes.io/part-of: kubeflow
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow-system
spec:
  selector:
    matchLabels:
      app.kubernetes.io/component: manager
      app.kubernetes.io/name: trainer
      app.kubernetes.io/part-of: kubeflow
  template:
    metadata:
      annotations:
        kubeflow-cdk8s/checksum: "888ed02400a67dafee3086786cb4e8fd"
        traffic.sidecar.istio.io/excludeInboundPorts: "9443"
      labels:
        app.kubernetes.io/component: manager
        app.kubernetes.io/name: trainer
        app.kubernetes.io/part-of: kubeflow
    spec:
      containers:
      - name: manager
        args:
        - --config=/controller_manager_config.yaml
        - --zap-log-level=2
        image: ghcr.io/kubeflow/trainer/trainer-controller-manager:v2.3.0
        livenessProbe:
          httpGet:
            path: /healthz
            port: health
          initialDelaySeconds: 15
          periodSeconds: 20
          timeoutSeconds: 3
        ports:
        - name: health
          containerPort: 8081
        - name: metrics
          containerPort: 8443
        - name: webhook
          containerPort: 9443
        - name: status-server
          containerPort: 10443
        readinessProbe:
          httpGet:
            path: /readyz
            port: health
          initialDelaySeconds: 10
          periodSeconds: 15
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
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - name: kubeflow-trainer-config
          mountPath: /controller_manager_config.yaml
          readOnly: true
          subPath: controller_manager_config.yaml
        - name: cert
          mountPath: /tmp/k8s-webhook-server/serving-certs
          readOnly: true
      serviceAccountName: kubeflow-trainer-controller-manager
      volumes:
      - name: kubeflow-trainer-config
        configMap:
          name: kubeflow-trainer-config
      - name: cert
        secret:
          secretName: kubeflow-trainer-webhook-cert
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: defaulter.trainer.kubeflow.org
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: defaulter.trainjob.trainer.kubeflow.org
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: kubeflow-trainer-controller-manager
      namespace: kubeflow-system
      path: /mutate-trainer-kubeflow-org-v1alpha1-trainjob
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - trainer.kubeflow.org
    apiVersions:
    - v1alpha1
    operations:
    - CREATE
    - UPDATE
    resources:
    - trainjobs
  sideEffects: None
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: jobset-mutating-webhook-configuration
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: mjobset.kb.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: jobset-webhook-service
      namespace: kubeflow-system
      path: /mutate-jobset-x-k8s-io-v1alpha2-jobset
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - jobset.x-k8s.io
    apiVersions:
    - v1alpha2
    operations:
    - CREATE
    resources:
    - jobsets
  sideEffects: None
- name: mpod.kb.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: jobset-webhook-service
      namespace: kubeflow-system
      path: /mutate--v1-pod
      port: 443
  failurePolicy: Fail
  objectSelector:
    matchExpressions:
    - key: jobset.sigs.k8s.io/jobset-name
      operator: Exists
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
kind: ValidatingWebhookConfiguration
metadata:
  name: jobset-validating-webhook-configuration
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: vjobset.kb.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: jobset-webhook-service
      namespace: kubeflow-system
      path: /validate-jobset-x-k8s-io-v1alpha2-jobset
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - jobset.x-k8s.io
    apiVersions:
    - v1alpha2
    operations:
    - CREATE
    - UPDATE
    resources:
    - jobsets
  sideEffects: None
- name: vpod.kb.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: jobset-webhook-service
      namespace: kubeflow-system
      path: /validate--v1-pod
      port: 443
  failurePolicy: Fail
  objectSelector:
    matchExpressions:
    - key: jobset.sigs.k8s.io/jobset-name
      operator: Exists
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
kind: ValidatingWebhookConfiguration
metadata:
  name: validator.trainer.kubeflow.org
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: validator.clustertrainingruntime.trainer.kubeflow.org
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: kubeflow-trainer-controller-manager
      namespace: kubeflow-system
      path: /validate-trainer-kubeflow-org-v1alpha1-clustertrainingruntime
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - trainer.kubeflow.org
    apiVersions:
    - v1alpha1
    operations:
    - CREATE
    - UPDATE
    resources:
    - clustertrainingruntimes
  sideEffects: None
- name: validator.trainingruntime.trainer.kubeflow.org
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: kubeflow-trainer-controller-manager
      namespace: kubeflow-system
      path: /validate-trainer-kubeflow-org-v1alpha1-trainingruntime
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - trainer.kubeflow.org
    apiVersions:
    - v1alpha1
    operations:
    - CREATE
    - UPDATE
    resources:
    - trainingruntimes
  sideEffects: None
- name: validator.trainjob.trainer.kubeflow.org
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: kubeflow-trainer-controller-manager
      namespace: kubeflow-system
      path: /validate-trainer-kubeflow-org-v1alpha1-trainjob
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - trainer.kubeflow.org
    apiVersions:
    - v1alpha1
    operations:
    - CREATE
    - UPDATE
    resources:
    - trainjobs
  sideEffects: None
