apiVersion: v1
kind: ServiceAccount
metadata:
  name: pvcviewer-controller-manager
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: volumes-web-app-service-account
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: pvcviewer-metrics-reader
  labels:
    kubeflow-cdk8s/component: volumes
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
  name: pvcviewer-proxy-role
  labels:
    kubeflow-cdk8s/component: volumes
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
  name: pvcviewer-role
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - kubeflow.org
  resources:
  - pvcviewers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - kubeflow.org
  resources:
  - pvcviewers/status
  verbs:
  - get
  - update
  - patch
- apiGroups:
  - kubeflow.org
  resources:
  - pvcviewers/finalizers
  verbs:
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
  - networking.istio.io
  resources:
  - virtualservices
  verbs:
  - get
  - list
  - watch
  - create
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: volumes-web-app-cluster-role
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - kubeflow.org
  resources:
  - pvcviewers
  verbs:
  - get
  - list
  - create
  - delete
- apiGroups:
  - authorization.k8s.io
  resources:
  - subjectaccessreviews
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - namespaces
  - pods
  verbs:
  - get
  - list
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - list
- apiGroups:
  - kubeflow.org
  resources:
  - notebooks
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
  name: volumes-web-app-kubeflow-volume-ui-admin
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-admin: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: volumes-web-app-kubeflow-volume-ui-edit
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-edit: "true"
rules:
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - kubeflow.org
  resources:
  - pvcviewers
  verbs:
  - get
  - list
  - create
  - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: volumes-web-app-kubeflow-volume-ui-view
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-view: "true"
rules:
- apiGroups:
  - ""
  resources:
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - watch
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
  - pvcviewers
  verbs:
  - get
  - list
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: pvcviewer-leader-election-role
  labels:
    kubeflow-cdk8s/component: volumes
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
  name: pvcviewer-manager-rolebinding
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: pvcviewer-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: pvcviewer-controller-manager
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: pvcviewer-proxy-rolebinding
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: pvcviewer-proxy-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: pvcviewer-controller-manager
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: volumes-web-app-cluster-role-binding
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: volumes-web-app-cluster-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: volumes-web-app-service-account
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: pvcviewer-leader-election-rolebinding
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
roleRef:
  name: pvcviewer-leader-election-role
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: pvcviewer-controller-manager
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: volumes-web-app-viewer-spec
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  viewer-spec.yaml: |
    pvc: $NAME
    podSpec:
      containers:
        - env:
            - name: FB_ADDRESS
              value: 0.0.0.0
            - name: FB_PORT
              value: "8080"
            - name: FB_DATABASE
              value: /tmp/filebrowser.db
            - name: FB_NOAUTH
              value: "true"
            - name: FB_BASEURL
              value: /pvcviewers/$NAMESPACE/$NAME/
          image: $VOLUME_VIEWER_IMAGE
          name: main
          readinessProbe:
            initialDelaySeconds: 2
            tcpSocket:
              port: 8080
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
          volumeMounts:
            - mountPath: /srv
              name: viewer-volume
          workingDir: /srv
      serviceAccountName: default-editor
      volumes:
        - name: viewer-volume
          persistentVolumeClaim:
            claimName: $NAME
    networking:
      targetPort: 8080
      basePrefix: /pvcviewers
      rewrite: /
      timeout: 30s
    rwoScheduling: true
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: pvcviewer-webhook
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ingress:
  - ports:
    - port: 9443
      protocol: TCP
  podSelector:
    matchExpressions:
    - key: app
      operator: In
      values:
      - pvcviewer
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: volumes-web-app
  labels:
    kubeflow-cdk8s/component: volumes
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
      - volumes-web-app
  policyTypes:
  - Ingress
---
apiVersion: v1
kind: Service
metadata:
  name: pvcviewer-controller-manager-metrics-service
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: https
    port: 8443
    targetPort: https
  selector:
    app: pvcviewer
    control-plane: controller-manager
---
apiVersion: v1
kind: Service
metadata:
  name: pvcviewer-webhook-service
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - port: 443
    targetPort: 9443
  selector:
    app: pvcviewer
    control-plane: controller-manager
---
apiVersion: v1
kind: Service
metadata:
  name: volumes-web-app-service
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
    run: volumes-web-app
  namespace: kubeflow
spec:
  ports:
  - name: http
    port: 80
    targetPort: 5000
  selector:
    app: volumes-web-app
    kustomize.component: volumes-web-app
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: kubeflow-volume-routes
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
spec:
  failurePolicy: Fail
  matchConditions:
  - name: judged
    expression: oldObject == null || object.spec.?networking != oldObject.spec.?networking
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
      - pvcviewers
      scope: "*"
  validations:
  - expression: '!has(object.spec.networking) || object.spec.networking.?basePrefix.orValue("") == "/pvcviewers"'
    message: A PVCViewer could put its route in front of others. Set networking.basePrefix to /pvcviewers.
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: kubeflow-volume-routes
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
spec:
  matchResources:
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels:
        app.kubernetes.io/part-of: kubeflow-profile
    objectSelector: {}
  policyName: kubeflow-volume-routes
  validationActions:
  - Deny
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: pvcviewer-selfsigned-issuer
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: pvcviewer-serving-cert
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  dnsNames:
  - pvcviewer-webhook-service.kubeflow.svc
  - pvcviewer-webhook-service.kubeflow.svc.cluster.local
  issuerRef:
    name: pvcviewer-selfsigned-issuer
    kind: Issuer
  secretName: webhook-server-cert
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: volumes-web-app
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  host: volumes-web-app-service.kubeflow.svc.cluster.local
  trafficPolicy:
    tls:
      mode: ISTIO_MUTUAL
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: volumes-web-app-volumes-web-app
  labels:
    kubeflow-cdk8s/component: volumes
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
          x-forwarded-prefix: /volumes
    match:
    - uri:
        prefix: /volumes/
    rewrite:
      uri: /
    route:
    - destination:
        host: volumes-web-app-service.kubeflow.svc.cluster.local
        port:
          number: 80
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: volumes-web-app
  labels:
    kubeflow-cdk8s/component: volumes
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
      app: volumes-web-app
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pvcviewer-controller-manager
  labels:
    app: pvcviewer
    control-plane: controller-manager
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: pvcviewer
      control-plane: controller-manager
  template:
    metadata:
      annotations:
        kubectl.kubernetes.io/default-container: manager
        traffic.sidecar.istio.io/excludeInboundPorts: "9443"
      labels:
        app: pvcviewer
        control-plane: controller-manager
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: kubernetes.io/arch
                operator: In
                values:
                - amd64
                - arm64
                - ppc64le
                - s390x
              - key: kubernetes.io/os
                operator: In
                values:
                - linux
      containers:
      - name: manager
        args:
        - --health-probe-bind-address=:8081
        - --metrics-bind-address=127.0.0.1:8080
        - --leader-elect
        command:
        - /manager
        image: ghcr.io/kubeflow/notebooks/pvcviewer-controller:v1.11.1
        livenessProbe:
          httpGet:
            path: /healthz
            port: 8081
          initialDelaySeconds: 15
          periodSeconds: 20
        ports:
        - name: webhook-server
          containerPort: 9443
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
        volumeMounts:
        - name: cert
          mountPath: /tmp/k8s-webhook-server/serving-certs
          readOnly: true
      - name: kube-rbac-proxy
        args:
        - --secure-listen-address=0.0.0.0:8443
        - --upstream=http://127.0.0.1:8080/
        - --logtostderr=true
        - --v=0
        image: quay.io/brancz/kube-rbac-proxy:v0.13.1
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
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: pvcviewer-controller-manager
      terminationGracePeriodSeconds: 10
      volumes:
      - name: cert
        secret:
          secretName: webhook-server-cert
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: volumes-web-app-deployment
  labels:
    app: volumes-web-app
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
    kustomize.component: volumes-web-app
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: volumes-web-app
      kustomize.component: volumes-web-app
  template:
    metadata:
      annotations:
        kubeflow-cdk8s/checksum: "982465c5f2018142968a1abd3458e5cc"
      labels:
        app: volumes-web-app
        kustomize.component: volumes-web-app
    spec:
      containers:
      - name: volumes-web-app
        command:
        - gunicorn
        - --threads=8
        - --bind=0.0.0.0:5000
        - --access-logfile=-
        - entrypoint:app
        env:
        - name: APP_PREFIX
          value: /volumes
        - name: USERID_HEADER
          value: kubeflow-userid
        - name: USERID_PREFIX
          value: ""
        - name: APP_SECURE_COOKIES
          value: "true"
        - name: METRICS
          value: "1"
        - name: VOLUME_VIEWER_IMAGE
          value: filebrowser/filebrowser:v2.32.0
        - name: GUNICORN_CMD_ARGS
          value: --limit-request-field_size 32000
        image: ghcr.io/kubeflow/notebooks/volumes-web-app:v1.11.1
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
        - name: viewer-spec
          mountPath: /etc/config/viewer-spec.yaml
          subPath: viewer-spec.yaml
      securityContext:
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: volumes-web-app-service-account
      volumes:
      - name: viewer-spec
        configMap:
          name: volumes-web-app-viewer-spec
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: pvcviewer-mutating-webhook-configuration
  annotations:
    cert-manager.io/inject-ca-from: kubeflow/pvcviewer-serving-cert
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: mpvcviewer.kb.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: pvcviewer-webhook-service
      namespace: kubeflow
      path: /mutate-kubeflow-org-v1alpha1-pvcviewer
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - kubeflow.org
    apiVersions:
    - v1alpha1
    operations:
    - CREATE
    - UPDATE
    resources:
    - pvcviewers
  sideEffects: None
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: pvcviewer-validating-webhook-configuration
  annotations:
    cert-manager.io/inject-ca-from: kubeflow/pvcviewer-serving-cert
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: vpvcviewer.kb.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: pvcviewer-webhook-service
      namespace: kubeflow
      path: /validate-kubeflow-org-v1alpha1-pvcviewer
      port: 443
  failurePolicy: Fail
  rules:
  - apiGroups:
    - kubeflow.org
    apiVersions:
    - v1alpha1
    operations:
    - CREATE
    - UPDATE
    resources:
    - pvcviewers
  sideEffects: None
