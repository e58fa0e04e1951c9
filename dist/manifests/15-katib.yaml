apiVersion: v1
kind: ServiceAccount
metadata:
  name: katib-controller
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: katib-ui
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: katib-controller
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - kubeflow.org
  resources:
  - experiments
  - trials
  - suggestions
  - experiments/status
  - trials/status
  - suggestions/status
  - experiments/finalizers
  - trials/finalizers
  - suggestions/finalizers
  verbs:
  - "*"
- apiGroups:
  - batch
  resources:
  - jobs
  - cronjobs
  verbs:
  - get
  - list
  - watch
  - create
  - delete
- apiGroups:
  - trainer.kubeflow.org
  resources:
  - trainjobs
  verbs:
  - get
  - list
  - watch
  - create
  - delete
- apiGroups:
  - kubeflow.org
  resources:
  - tfjobs
  - pytorchjobs
  - mpijobs
  - xgboostjobs
  verbs:
  - get
  - list
  - watch
  - create
  - delete
- apiGroups:
  - jobset.x-k8s.io
  resources:
  - jobsets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - namespaces
  - configmaps
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - pods
  - pods/status
  verbs:
  - get
- apiGroups:
  - apps
  resources:
  - deployments
  verbs:
  - get
  - list
  - watch
  - create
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
  - delete
- apiGroups:
  - ""
  resources:
  - serviceaccounts
  - persistentvolumes
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - watch
  - create
- apiGroups:
  - rbac.authorization.k8s.io
  resources:
  - roles
  - rolebindings
  verbs:
  - get
  - list
  - watch
  - create
- apiGroups:
  - apps
  resources:
  - replicasets
  verbs:
  - get
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - get
  - list
  - watch
  - update
  - patch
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
  - patch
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
  name: katib-ui
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - kubeflow.org
  resources:
  - experiments
  - trials
  - suggestions
  verbs:
  - "*"
- apiGroups:
  - ""
  resources:
  - configmaps
  - namespaces
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - authorization.k8s.io
  resources:
  - subjectaccessreviews
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - list
- apiGroups:
  - ""
  resources:
  - pods/log
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubeflow-katib-admin
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-admin: "true"
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      rbac.authorization.kubeflow.org/aggregate-to-kubeflow-katib-admin: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubeflow-katib-edit
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-edit: "true"
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-katib-admin: "true"
rules:
- apiGroups:
  - kubeflow.org
  resources:
  - experiments
  - suggestions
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
  - kubeflow.org
  resources:
  - trials
  verbs:
  - get
  - list
  - watch
  - delete
  - deletecollection
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - list
- apiGroups:
  - ""
  resources:
  - pods/log
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubeflow-katib-view
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-view: "true"
rules:
- apiGroups:
  - kubeflow.org
  resources:
  - experiments
  - trials
  - suggestions
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: katib-controller
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: katib-controller
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: katib-controller
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: katib-ui
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: katib-ui
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: katib-ui
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: katib-config
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  katib-config.yaml: |
    apiVersion: config.kubeflow.org/v1beta1
    kind: KatibConfig
    init:
      controller:
        webhookPort: 8443
        trialResources:
          - TrainJob.v1alpha1.trainer.kubeflow.org
          - Job.v1.batch
          - TFJob.v1.kubeflow.org
          - PyTorchJob.v1.kubeflow.org
          - MPIJob.v1.kubeflow.org
          - XGBoostJob.v1.kubeflow.org
    runtime:
      metricsCollectors:
        - kind: StdOut
          image: ghcr.io/kubeflow/katib/file-metrics-collector:v0.19.0
        - kind: File
          image: ghcr.io/kubeflow/katib/file-metrics-collector:v0.19.0
        - kind: TensorFlowEvent
          image: ghcr.io/kubeflow/katib/tfevent-metrics-collector:v0.19.0
          resources:
            limits:
              memory: 1Gi
      suggestions:
        - algorithmName: random
          image: ghcr.io/kubeflow/katib/suggestion-hyperopt:v0.19.0
        - algorithmName: tpe
          image: ghcr.io/kubeflow/katib/suggestion-hyperopt:v0.19.0
        - algorithmName: grid
          image: ghcr.io/kubeflow/katib/suggestion-optuna:v0.19.0
        - algorithmName: hyperband
          image: ghcr.io/kubeflow/katib/suggestion-hyperband:v0.19.0
        - algorithmName: bayesianoptimization
          image: ghcr.io/kubeflow/katib/suggestion-skopt:v0.19.0
        - algorithmName: cmaes
          image: ghcr.io/kubeflow/katib/suggestion-goptuna:v0.19.0
        - algorithmName: sobol
          image: ghcr.io/kubeflow/katib/suggestion-goptuna:v0.19.0
        - algorithmName: multivariate-tpe
          image: ghcr.io/kubeflow/katib/suggestion-optuna:v0.19.0
        - algorithmName: enas
          image: ghcr.io/kubeflow/katib/suggestion-enas:v0.19.0
          resources:
            limits:
              memory: 400Mi
        - algorithmName: darts
          image: ghcr.io/kubeflow/katib/suggestion-darts:v0.19.0
        - algorithmName: pbt
          image: ghcr.io/kubeflow/katib/suggestion-pbt:v0.19.0
          persistentVolumeClaimSpec:
            accessModes:
              - ReadWriteMany
            resources:
              requests:
                storage: 5Gi
      earlyStoppings:
        - algorithmName: medianstop
          image: ghcr.io/kubeflow/katib/earlystopping-medianstop:v0.19.0
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: trial-templates
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    katib.kubeflow.org/component: trial-templates
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  defaultTrialTemplate.yaml: "\
    apiVersion: batch/v1\n\
    kind: Job\n\
    spec:\n\
    \  template:\n\
    \    metadata:\n\
    \      labels:\n\
    \        sidecar.istio.io/inject: \"false\"\n\
    \    spec:\n\
    \      containers:\n\
    \        - command:\n\
    \            - python3\n\
    \            - /opt/pytorch-mnist/mnist.py\n\
    \            - --epochs=1\n\
    \            - --batch-size=16\n\
    \            - --lr=\x24{trialParameters.learningRate}\n\
    \            - --momentum=\x24{trialParameters.momentum}\n\
    \          image: ghcr.io/kubeflow/katib/pytorch-mnist-cpu:v0.19.0\n\
    \          name: training-container\n\
    \      restartPolicy: Never\n"
  enasCPUTemplate: "\
    apiVersion: batch/v1\n\
    kind: Job\n\
    spec:\n\
    \  template:\n\
    \    metadata:\n\
    \      labels:\n\
    \        sidecar.istio.io/inject: \"false\"\n\
    \    spec:\n\
    \      containers:\n\
    \        - command:\n\
    \            - python3\n\
    \            - -u\n\
    \            - RunTrial.py\n\
    \            - --num_epochs=1\n\
    \            - --architecture=\"\x24{trialParameters.neuralNetworkArchitecture}\"\n\
    \            - --nn_config=\"\x24{trialParameters.neuralNetworkConfig}\"\n\
    \          image: ghcr.io/kubeflow/katib/enas-cnn-cifar10-cpu:v0.19.0\n\
    \          name: training-container\n\
    \      restartPolicy: Never\n"
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: katib-mysql
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: katib-controller
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ingress:
  - ports:
    - port: 8443
      protocol: TCP
  podSelector:
    matchExpressions:
    - key: katib.kubeflow.org/component
      operator: In
      values:
      - controller
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: katib-db-manager
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ingress:
  - from:
    - namespaceSelector:
        matchExpressions:
        - key: app.kubernetes.io/part-of
          operator: In
          values:
          - kubeflow-profile
    - podSelector: {}
  podSelector:
    matchExpressions:
    - key: katib.kubeflow.org/component
      operator: In
      values:
      - db-manager
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: katib-ui
  labels:
    kubeflow-cdk8s/component: katib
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
  podSelector:
    matchExpressions:
    - key: katib.kubeflow.org/component
      operator: In
      values:
      - ui
  policyTypes:
  - Ingress
---
apiVersion: v1
kind: Service
metadata:
  name: katib-controller
  annotations:
    prometheus.io/port: "8080"
    prometheus.io/scheme: http
    prometheus.io/scrape: "true"
  labels:
    katib.kubeflow.org/component: controller
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: webhook
    port: 443
    targetPort: 8443
  - name: metrics
    port: 8080
  - name: healthz
    port: 18080
  selector:
    katib.kubeflow.org/component: controller
---
apiVersion: v1
kind: Service
metadata:
  name: katib-db-manager
  labels:
    katib.kubeflow.org/component: db-manager
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: api
    port: 6789
  selector:
    katib.kubeflow.org/component: db-manager
---
apiVersion: v1
kind: Service
metadata:
  name: katib-mysql
  labels:
    katib.kubeflow.org/component: mysql
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: dbapi
    port: 3306
  selector:
    katib.kubeflow.org/component: mysql
---
apiVersion: v1
kind: Service
metadata:
  name: katib-ui
  labels:
    katib.kubeflow.org/component: ui
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: ui
    port: 80
    targetPort: 8080
  selector:
    katib.kubeflow.org/component: ui
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: kubeflow-katib-templates
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
spec:
  failurePolicy: Fail
  matchConditions:
  - name: judged
    expression: object.spec.?trialTemplate.?configMap.hasValue() && (oldObject == null || object.spec.?trialTemplate.?configMap != oldObject.spec.?trialTemplate.?configMap)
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
      - experiments
      scope: "*"
  validations:
  - expression: variables.space == request.namespace || variables.space + "/" + variables.name == "kubeflow/trial-templates"
    message: A trial's template must be in the Experiment's own namespace, or in kubeflow/trial-templates. Copy the ConfigMap, or write the template in trialSpec.
    reason: Forbidden
  variables:
  - name: space
    expression: object.spec.trialTemplate.configMap.?configMapNamespace.orValue("")
  - name: name
    expression: object.spec.trialTemplate.configMap.?configMapName.orValue("")
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: kubeflow-katib-trials
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
spec:
  failurePolicy: Fail
  matchConditions:
  - name: judged
    expression: oldObject == null || object.?spec != oldObject.?spec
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
      - trials
      scope: "*"
  validations:
  - expression: request.userInfo.username in ["system:serviceaccount:kubeflow:katib-controller"] || authorizer.group("admissionregistration.k8s.io").resource("validatingadmissionpolicybindings").check("delete").allowed()
    message: Only Katib makes and changes Trials. Create an Experiment.
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: kubeflow-katib-templates
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
spec:
  matchResources:
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels:
        app.kubernetes.io/part-of: kubeflow-profile
    objectSelector: {}
  policyName: kubeflow-katib-templates
  validationActions:
  - Deny
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: kubeflow-katib-trials
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
spec:
  matchResources:
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels:
        app.kubernetes.io/part-of: kubeflow-profile
    objectSelector: {}
  policyName: kubeflow-katib-trials
  validationActions:
  - Deny
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: katib-selfsigned-issuer
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: katib-webhook-cert
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  commonName: katib-controller.kubeflow.svc
  dnsNames:
  - katib-controller.kubeflow.svc
  - katib-controller.kubeflow.svc.cluster.local
  isCA: true
  issuerRef:
    name: katib-selfsigned-issuer
    kind: Issuer
  secretName: katib-webhook-cert
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: katib-ui
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  gateways:
  - kubeflow-gateway
  hosts:
  - "*"
  http:
  - match:
    - uri:
        prefix: /katib/
    rewrite:
      uri: /katib/
    route:
    - destination:
        host: katib-ui.kubeflow.svc.cluster.local
        port:
          number: 80
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: katib-ui
  labels:
    kubeflow-cdk8s/component: katib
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
      katib.kubeflow.org/component: ui
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: katib-ui-closed-routes
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  action: DENY
  rules:
  - to:
    - operation:
        paths:
        - /katib/fetch_nas_job_info*
        - /katib/fetch_namespaces*
        - /katib/add_template*
        - /katib/edit_template*
        - /katib/delete_template*
        ports:
        - "8080"
  selector:
    matchLabels:
      katib.kubeflow.org/component: ui
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: katib-controller
  labels:
    katib.kubeflow.org/component: controller
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      katib.kubeflow.org/component: controller
  template:
    metadata:
      annotations:
        kubeflow-cdk8s/checksum: bb7a5c18e9c3df1018d533b177a77226
        kubeflow-cdk8s/trial-runners: jobs,trainer
        prometheus.io/port: "8080"
        prometheus.io/scrape: "true"
      labels:
        katib.kubeflow.org/component: controller
        kubeflow-cdk8s/calls-profiles: "true"
        sidecar.istio.io/inject: "false"
    spec:
      containers:
      - name: katib-controller
        args:
        - --katib-config=/katib-config.yaml
        command:
        - "./katib-controller"
        env:
        - name: KATIB_CORE_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        image: ghcr.io/kubeflow/katib/katib-controller:v0.19.0
        livenessProbe:
          httpGet:
            path: /healthz
            port: healthz
        ports:
        - name: webhook
          containerPort: 8443
        - name: metrics
          containerPort: 8080
        - name: healthz
          containerPort: 18080
        readinessProbe:
          httpGet:
            path: /readyz
            port: healthz
        resources:
          requests:
            cpu: 10m
            memory: 40Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - name: katib-config
          mountPath: /katib-config.yaml
          readOnly: true
          subPath: katib-config.yaml
        - name: cert
          mountPath: /tmp/cert
          readOnly: true
      serviceAccountName: katib-controller
      volumes:
      - name: katib-config
        configMap:
          name: katib-config
      - name: cert
        secret:
          secretName: katib-webhook-cert
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: katib-db-manager
  annotations:
    kubeflow-cdk8s/external: Secret/kubeflow/katib-mysql-secrets
  labels:
    katib.kubeflow.org/component: db-manager
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      katib.kubeflow.org/component: db-manager
  template:
    metadata:
      labels:
        katib.kubeflow.org/component: db-manager
        sidecar.istio.io/inject: "false"
    spec:
      containers:
      - name: katib-db-manager
        command:
        - "./katib-db-manager"
        env:
        - name: DB_NAME
          value: mysql
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef:
              name: katib-mysql-secrets
              key: MYSQL_ROOT_PASSWORD
        image: ghcr.io/kubeflow/katib/katib-db-manager:v0.19.0
        livenessProbe:
          failureThreshold: 5
          grpc:
            port: 6789
          initialDelaySeconds: 10
          periodSeconds: 60
        ports:
        - name: api
          containerPort: 6789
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
          seccompProfile:
            type: RuntimeDefault
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: katib-mysql
  annotations:
    kubeflow-cdk8s/external: Secret/kubeflow/katib-mysql-secrets
  labels:
    katib.kubeflow.org/component: mysql
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      katib.kubeflow.org/component: mysql
  strategy:
    type: Recreate
  template:
    metadata:
      labels:
        katib.kubeflow.org/component: mysql
        sidecar.istio.io/inject: "false"
    spec:
      containers:
      - name: katib-mysql
        args:
        - --datadir
        - /var/lib/mysql/datadir
        - --performance-schema=OFF
        - --mysqlx=OFF
        - --innodb-log-buffer-size=16M
        - --innodb-buffer-pool-size=$(BUFFER_POOL_SIZE)
        command:
        - /bin/sh
        - -c
        - |
          #!/bin/sh
          # Starts MySQL as its image does. On a volume with data, root first gets the password that the Secret has now.
          # Usage: mysql.sh VOLUME OPTION..., with the password in MYSQL_ROOT_PASSWORD.
          set -e
          volume=$1
          shift
          if [ -z "$MYSQL_ROOT_PASSWORD" ]; then
            echo "The Secret has no password for MySQL's root." >&2
            exit 1
          fi

          # Upstream's manifests keep Pipelines' data at the top of the volume. The later option counts.
          for folder in "$volume/datadir" "$volume"; do
            [ -d "$folder/mysql" ] || continue
            statements=$(mktemp)
            cat >"$statements" <<END
          SET @password = CONVERT(FROM_BASE64('$(printf %s "$MYSQL_ROOT_PASSWORD" | base64 -w 0)') USING utf8mb4);
          SET @by = CONCAT(' IDENTIFIED BY ', QUOTE(@password));
          SET @renewal = CONCAT('ALTER USER IF EXISTS root@"%"', @by, ', root@localhost', @by);
          PREPARE renewal FROM @renewal;
          EXECUTE renewal;
          END
            set -- "$@" "--datadir=$folder" "--init-file=$statements"
            break
          done
          exec docker-entrypoint.sh "$@"
        - mysql.sh
        - /var/lib/mysql
        env:
        - name: MYSQL_ROOT_PASSWORD
          valueFrom:
            secretKeyRef:
              name: katib-mysql-secrets
              key: MYSQL_ROOT_PASSWORD
        - name: MYSQL_DATABASE
          value: katib
        - name: BUFFER_POOL_SIZE
          value: 128M
        image: mysql:8.4
        livenessProbe:
          exec:
            command:
            - mysqladmin
            - ping
            - --host=127.0.0.1
          failureThreshold: 10
          periodSeconds: 5
          timeoutSeconds: 5
        ports:
        - name: dbapi
          containerPort: 3306
        readinessProbe:
          exec:
            command:
            - mysqladmin
            - ping
            - --host=127.0.0.1
          timeoutSeconds: 5
        resources:
          requests:
            cpu: 10m
            memory: 344Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsGroup: 999
          runAsNonRoot: true
          runAsUser: 999
          seccompProfile:
            type: RuntimeDefault
        startupProbe:
          exec:
            command:
            - mysqladmin
            - ping
            - --host=127.0.0.1
          failureThreshold: 120
          periodSeconds: 5
          timeoutSeconds: 5
        volumeMounts:
        - name: katib-mysql
          mountPath: /var/lib/mysql
      securityContext:
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
      volumes:
      - name: katib-mysql
        persistentVolumeClaim:
          claimName: katib-mysql
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: katib-ui
  labels:
    katib.kubeflow.org/component: ui
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      katib.kubeflow.org/component: ui
  template:
    metadata:
      labels:
        katib.kubeflow.org/component: ui
        sidecar.istio.io/inject: "true"
    spec:
      containers:
      - name: katib-ui
        args:
        - --port=8080
        command:
        - "./katib-ui"
        env:
        - name: KATIB_CORE_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: USERID_HEADER
          value: kubeflow-userid
        - name: USERID_PREFIX
          value: ""
        - name: APP_DISABLE_AUTH
          value: "false"
        image: ghcr.io/kubeflow/katib/katib-ui:v0.19.0
        ports:
        - name: ui
          containerPort: 8080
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
          seccompProfile:
            type: RuntimeDefault
      serviceAccountName: katib-ui
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: katib.kubeflow.org
  annotations:
    cert-manager.io/inject-ca-from: kubeflow/katib-webhook-cert
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: defaulter.experiment.katib.kubeflow.org
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: katib-controller
      namespace: kubeflow
      path: /mutate-experiment
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - kubeflow.org
    apiVersions:
    - v1beta1
    operations:
    - CREATE
    - UPDATE
    resources:
    - experiments
  sideEffects: None
- name: mutator.pod.katib.kubeflow.org
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: katib-controller
      namespace: kubeflow
      path: /mutate-pod
      port: 443
  failurePolicy: Fail
  matchConditions:
  - name: exclude-katib-controller
    expression: request.userInfo.username != "system:serviceaccount:kubeflow:katib-controller"
  namespaceSelector:
    matchLabels:
      katib.kubeflow.org/metrics-collector-injection: enabled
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
  name: katib.kubeflow.org
  annotations:
    cert-manager.io/inject-ca-from: kubeflow/katib-webhook-cert
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: validator.experiment.katib.kubeflow.org
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: katib-controller
      namespace: kubeflow
      path: /validate-experiment
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - kubeflow.org
    apiVersions:
    - v1beta1
    operations:
    - CREATE
    - UPDATE
    resources:
    - experiments
  sideEffects: None
