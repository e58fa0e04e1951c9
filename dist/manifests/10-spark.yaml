apiVersion: v1
kind: ServiceAccount
metadata:
  name: spark-operator-controller
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
automountServiceAccountToken: true
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: spark-operator-webhook
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
automountServiceAccountToken: true
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubeflow-spark-admin
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-admin: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubeflow-spark-edit
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-admin: "true"
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-edit: "true"
rules:
- apiGroups:
  - sparkoperator.k8s.io
  resources:
  - scheduledsparkapplications
  - sparkapplications
  - sparkconnects
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - sparkoperator.k8s.io
  resources:
  - scheduledsparkapplications/status
  - sparkapplications/status
  - sparkconnects/status
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubeflow-spark-view
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-view: "true"
rules:
- apiGroups:
  - sparkoperator.k8s.io
  resources:
  - scheduledsparkapplications
  - sparkapplications
  - sparkconnects
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - sparkoperator.k8s.io
  resources:
  - scheduledsparkapplications/status
  - sparkapplications/status
  - sparkconnects/status
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: spark-operator-controller
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - sparkoperator.k8s.io
  resources:
  - scheduledsparkapplications
  - sparkapplications
  - sparkconnects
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
- apiGroups:
  - sparkoperator.k8s.io
  resources:
  - scheduledsparkapplications/status
  - sparkapplications/status
  - sparkconnects/status
  - scheduledsparkapplications/finalizers
  - sparkapplications/finalizers
  - sparkconnects/finalizers
  verbs:
  - get
  - update
  - patch
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
  - deletecollection
- apiGroups:
  - networking.k8s.io
  resources:
  - ingresses
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - delete
- apiGroups:
  - extensions
  resources:
  - ingresses
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - delete
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - get
- apiGroups:
  - apiextensions.k8s.io
  resources:
  - customresourcedefinitions
  verbs:
  - get
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - update
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: spark-operator-webhook
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - sparkoperator.k8s.io
  resources:
  - sparkapplications
  - scheduledsparkapplications
  - sparkapplications/status
  - scheduledsparkapplications/status
  - sparkapplications/finalizers
  - scheduledsparkapplications/finalizers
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
  - pods
  - resourcequotas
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
  - list
  - watch
- apiGroups:
  - admissionregistration.k8s.io
  resourceNames:
  - spark-operator-webhook
  resources:
  - mutatingwebhookconfigurations
  - validatingwebhookconfigurations
  verbs:
  - get
  - update
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - update
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: spark-operator-controller
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
rules:
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
- apiGroups:
  - coordination.k8s.io
  resourceNames:
  - spark-operator-controller-lock
  resources:
  - leases
  verbs:
  - get
  - update
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - update
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: spark-operator-webhook
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
rules:
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
- apiGroups:
  - coordination.k8s.io
  resourceNames:
  - spark-operator-webhook-lock
  resources:
  - leases
  verbs:
  - get
  - update
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - create
- apiGroups:
  - ""
  resourceNames:
  - spark-operator-webhook-certs
  resources:
  - secrets
  verbs:
  - get
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: spark-operator-controller
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: spark-operator-controller
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: spark-operator-controller
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: spark-operator-webhook
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: spark-operator-webhook
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: spark-operator-webhook
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: spark-operator-controller
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
roleRef:
  name: spark-operator-controller
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: spark-operator-controller
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: spark-operator-webhook
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
roleRef:
  name: spark-operator-webhook
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: spark-operator-webhook
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: spark-operator-webhook
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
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
      - spark-operator
    - key: app.kubernetes.io/component
      operator: In
      values:
      - webhook
  policyTypes:
  - Ingress
---
apiVersion: v1
kind: Service
metadata:
  name: spark-operator-webhook-svc
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: webhook
    port: 9443
    targetPort: webhook
  selector:
    app.kubernetes.io/component: webhook
    app.kubernetes.io/instance: spark-operator
    app.kubernetes.io/name: spark-operator
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: kubeflow-spark-operator
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
spec:
  failurePolicy: Fail
  matchConditions:
  - name: judged
    expression: request.userInfo.username in ["system:serviceaccount:kubeflow:spark-operator-controller"]
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
    - apiGroups:
      - ""
      - networking.k8s.io
      apiVersions:
      - "*"
      operations:
      - CREATE
      - UPDATE
      - DELETE
      resources:
      - pods
      - services
      - configmaps
      - persistentvolumeclaims
      - ingresses
      scope: "*"
  validations:
  - expression: "false"
    message: Spark runs only in profiles. Move the application to a profile's namespace.
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: kubeflow-spark-submissions
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
spec:
  failurePolicy: Fail
  matchConditions:
  - name: judged
    expression: "(oldObject == null || object.?spec != oldObject.?spec) && !object.spec.?suspend.orValue(false)"
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
    - apiGroups:
      - sparkoperator.k8s.io
      apiVersions:
      - "*"
      operations:
      - CREATE
      - UPDATE
      resources:
      - sparkapplications
      - scheduledsparkapplications
      scope: "*"
  validations:
  - expression: variables.app.?mode.orValue("cluster") == "cluster"
    message: mode client would run your program in the operator's pod. Use mode cluster, or start the driver yourself, as in a notebook.
    reason: Forbidden
  - expression: variables.app.?mainApplicationFile.orValue("").matches("^(local|http|https|s3a|gs|abfss|wasbs|hdfs)://[^,]+$") && (variables.app.?deps.?jars.orValue([]) + variables.app.?deps.?files.orValue([]) + variables.app.?deps.?pyFiles.orValue([]) + variables.app.?deps.?archives.orValue([])).all(file, file.matches("^(local|http|https|s3a|gs|abfss|wasbs|hdfs)://[^,]+$"))
    message: mainApplicationFile and each entry of deps must be one address without a comma. Use local:///PATH for a file in your image, or http, https, s3a, gs, abfss, wasbs or hdfs.
    reason: Forbidden
  - expression: "(variables.app.?deps.?packages.orValue([]) + variables.app.?deps.?repositories.orValue([])).size() == 0"
    message: deps.packages and deps.repositories would be fetched into the operator's pod. Put the jars in your image, or their addresses in deps.jars.
    reason: Forbidden
  - expression: variables.app.?sparkConf.orValue({}).all(key, key.matches("^spark[.]((sql|memory|shuffle|dynamicAllocation|task|stage|speculation|default|scheduler|locality|streaming|network|io|rdd|broadcast|kryo|kryoserializer|ui|eventLog|executorEnv)[.]([-A-Za-z0-9_/]|[.])+|serializer|speculation|(driver|executor)[.](cores|memory|memoryOverhead|memoryOverheadFactor|instances|maxResultSize|heartbeatInterval|pyspark[.]memory|processTreeMetrics[.]enabled)|kubernetes[.](driverEnv|allocation|(driver|executor)[.](label|annotation|request|limit))[.]([-A-Za-z0-9_/]|[.])+|metrics[.]conf[.](driver|executor)[.]sink[.]prometheusServlet[.]path|hadoop[.]fs[.]s3a[.](endpoint|endpoint[.]region|path[.]style[.]access|connection[.]ssl[.]enabled|connection[.]maximum|committer[.]name))$")) && variables.app.?hadoopConf.orValue({}).all(key, key.matches("^fs[.]s3a[.](endpoint|endpoint[.]region|path[.]style[.]access|connection[.]ssl[.]enabled|connection[.]maximum|committer[.]name)$"))
    message: sparkConf and hadoopConf may only tune SQL, memory, cores, allocation and the S3 endpoint, because the operator's pod reads them too. Set other properties in your program, with SparkSession.builder.config, and give keys as variables of the driver and the executors.
    reason: Forbidden
  - expression: "[variables.app.?driver, variables.app.?executor].all(pod, pod.?template.?metadata.?namespace.orValue(request.namespace) == request.namespace)"
    message: A pod's template may not name another namespace. Remove its metadata.namespace.
    reason: Forbidden
  variables:
  - name: app
    expression: 'request.kind.kind == "SparkApplication" ? dyn(object).spec : dyn(object).spec.template'
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: kubeflow-spark-operator
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
spec:
  matchResources:
    matchPolicy: Equivalent
    namespaceSelector:
      matchExpressions:
      - key: app.kubernetes.io/part-of
        operator: NotIn
        values:
        - kubeflow-profile
    objectSelector: {}
  policyName: kubeflow-spark-operator
  validationActions:
  - Deny
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: kubeflow-spark-submissions
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
spec:
  matchResources:
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels:
        app.kubernetes.io/part-of: kubeflow-profile
    objectSelector: {}
  policyName: kubeflow-spark-submissions
  validationActions:
  - Deny
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: spark-operator-controller
  labels:
    app.kubernetes.io/component: controller
    app.kubernetes.io/instance: spark-operator
    app.kubernetes.io/name: spark-operator
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app.kubernetes.io/component: controller
      app.kubernetes.io/instance: spark-operator
      app.kubernetes.io/name: spark-operator
  template:
    metadata:
      annotations:
        prometheus.io/path: /metrics
        prometheus.io/port: "8080"
        prometheus.io/scrape: "true"
      labels:
        app.kubernetes.io/component: controller
        app.kubernetes.io/instance: spark-operator
        app.kubernetes.io/name: spark-operator
        sidecar.istio.io/inject: "false"
    spec:
      automountServiceAccountToken: true
      containers:
      - name: spark-operator-controller
        args:
        - controller
        - start
        - --zap-log-level=info
        - --zap-encoder=console
        - --namespaces=""
        - --controller-threads=10
        - --enable-ui-service=true
        - --enable-metrics=true
        - --metrics-bind-address=:8080
        - --metrics-endpoint=/metrics
        - --metrics-prefix=
        - --metrics-labels=app_type
        - --metrics-job-start-latency-buckets=30,60,90,120,150,180,210,240,270,300
        - --leader-election=true
        - --leader-election-lock-name=spark-operator-controller-lock
        - --leader-election-lock-namespace=kubeflow
        - --leader-election-lease-duration=15s
        - --leader-election-renew-deadline=10s
        - --leader-election-retry-period=2s
        - --workqueue-ratelimiter-bucket-qps=50
        - --workqueue-ratelimiter-bucket-size=500
        - --workqueue-ratelimiter-max-delay=6h
        - --driver-pod-creation-grace-period=10s
        - --max-tracked-executor-per-app=1000
        - --scheduled-spark-application-timestamp-precision=nanos
        - --feature-gates=PartialRestart=false,LoadSparkDefaults=false
        image: ghcr.io/kubeflow/spark-operator/controller:2.5.2
        livenessProbe:
          httpGet:
            path: /healthz
            port: 8081
        ports:
        - name: metrics
          containerPort: 8080
        readinessProbe:
          httpGet:
            path: /readyz
            port: 8081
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
        - name: tmp
          mountPath: /tmp
      securityContext:
        fsGroup: 185
      serviceAccountName: spark-operator-controller
      volumes:
      - name: tmp
        emptyDir:
          sizeLimit: 1Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: spark-operator-webhook
  labels:
    app.kubernetes.io/component: webhook
    app.kubernetes.io/instance: spark-operator
    app.kubernetes.io/name: spark-operator
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app.kubernetes.io/component: webhook
      app.kubernetes.io/instance: spark-operator
      app.kubernetes.io/name: spark-operator
  template:
    metadata:
      labels:
        app.kubernetes.io/component: webhook
        app.kubernetes.io/instance: spark-operator
        app.kubernetes.io/name: spark-operator
        sidecar.istio.io/inject: "false"
    spec:
      automountServiceAccountToken: true
      containers:
      - name: spark-operator-webhook
        args:
        - webhook
        - start
        - --zap-log-level=info
        - --zap-encoder=console
        - --namespaces=""
        - --webhook-secret-name=spark-operator-webhook-certs
        - --webhook-secret-namespace=kubeflow
        - --webhook-svc-name=spark-operator-webhook-svc
        - --webhook-svc-namespace=kubeflow
        - --webhook-port=9443
        - --mutating-webhook-name=spark-operator-webhook
        - --validating-webhook-name=spark-operator-webhook
        - --enable-metrics=true
        - --metrics-bind-address=:8080
        - --metrics-endpoint=/metrics
        - --metrics-prefix=
        - --metrics-labels=app_type
        - --leader-election=true
        - --leader-election-lock-name=spark-operator-webhook-lock
        - --leader-election-lock-namespace=kubeflow
        image: ghcr.io/kubeflow/spark-operator/controller:2.5.2
        livenessProbe:
          httpGet:
            path: /healthz
            port: 8081
        ports:
        - name: webhook
          containerPort: 9443
        - name: metrics
          containerPort: 8080
        readinessProbe:
          httpGet:
            path: /readyz
            port: 8081
        resources:
          requests:
            cpu: 10m
            memory: 40Mi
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
        - name: serving-certs
          mountPath: /etc/k8s-webhook-server/serving-certs
          subPath: serving-certs
      securityContext:
        fsGroup: 185
      serviceAccountName: spark-operator-webhook
      volumes:
      - name: serving-certs
        emptyDir:
          sizeLimit: 500Mi
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: spark-operator-webhook
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: mutate--v1-pod.sparkoperator.k8s.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: spark-operator-webhook-svc
      namespace: kubeflow
      path: /mutate--v1-pod
      port: 9443
  failurePolicy: Fail
  objectSelector:
    matchLabels:
      sparkoperator.k8s.io/launched-by-spark-operator: "true"
  rules:
  - apiGroups:
    - ""
    apiVersions:
    - v1
    operations:
    - CREATE
    resources:
    - pods
  sideEffects: NoneOnDryRun
- name: mutate-sparkoperator-k8s-io-v1beta2-sparkapplication.sparkoperator.k8s.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: spark-operator-webhook-svc
      namespace: kubeflow
      path: /mutate-sparkoperator-k8s-io-v1beta2-sparkapplication
      port: 9443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - sparkoperator.k8s.io
    apiVersions:
    - v1beta2
    operations:
    - CREATE
    - UPDATE
    resources:
    - sparkapplications
  sideEffects: NoneOnDryRun
- name: mutate-sparkoperator-k8s-io-v1beta2-scheduledsparkapplication.sparkoperator.k8s.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: spark-operator-webhook-svc
      namespace: kubeflow
      path: /mutate-sparkoperator-k8s-io-v1beta2-scheduledsparkapplication
      port: 9443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - sparkoperator.k8s.io
    apiVersions:
    - v1beta2
    operations:
    - CREATE
    - UPDATE
    resources:
    - scheduledsparkapplications
  sideEffects: NoneOnDryRun
- name: mutate-sparkoperator-k8s-io-v1alpha1-sparkconnect.sparkoperator.k8s.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: spark-operator-webhook-svc
      namespace: kubeflow
      path: /mutate-sparkoperator-k8s-io-v1alpha1-sparkconnect
      port: 9443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - sparkoperator.k8s.io
    apiVersions:
    - v1alpha1
    operations:
    - CREATE
    - UPDATE
    resources:
    - sparkconnects
  sideEffects: NoneOnDryRun
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: spark-operator-webhook
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: validate-sparkoperator-k8s-io-v1beta2-sparkapplication.sparkoperator.k8s.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: spark-operator-webhook-svc
      namespace: kubeflow
      path: /validate-sparkoperator-k8s-io-v1beta2-sparkapplication
      port: 9443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - sparkoperator.k8s.io
    apiVersions:
    - v1beta2
    operations:
    - CREATE
    - UPDATE
    resources:
    - sparkapplications
  sideEffects: NoneOnDryRun
- name: validate-sparkoperator-k8s-io-v1beta2-scheduledsparkapplication.sparkoperator.k8s.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: spark-operator-webhook-svc
      namespace: kubeflow
      path: /validate-sparkoperator-k8s-io-v1beta2-scheduledsparkapplication
      port: 9443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - sparkoperator.k8s.io
    apiVersions:
    - v1beta2
    operations:
    - CREATE
    - UPDATE
    resources:
    - scheduledsparkapplications
  sideEffects: NoneOnDryRun
- name: validate-sparkoperator-k8s-io-v1alpha1-sparkconnect.sparkoperator.k8s.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: spark-operator-webhook-svc
      namespace: kubeflow
      path: /validate-sparkoperator-k8s-io-v1alpha1-sparkconnect
      port: 9443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - sparkoperator.k8s.io
    apiVersions:
    - v1alpha1
    operations:
    - CREATE
    - UPDATE
    resources:
    - sparkconnects
  sideEffects: NoneOnDryRun
