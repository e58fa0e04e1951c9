apiVersion: v1
kind: ServiceAccount
metadata:
  name: profiles-controller-service-account
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: profiles-controller-role
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - kubeflow.org
  resources:
  - profiles
  - profiles/status
  - profiles/finalizers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - security.istio.io
  resources:
  - authorizationpolicies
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
  - namespaces
  - serviceaccounts
  - resourcequotas
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - rbac.authorization.k8s.io
  resources:
  - rolebindings
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - rbac.authorization.k8s.io
  resourceNames:
  - kubeflow-admin
  - kubeflow-edit
  - kubeflow-view
  resources:
  - clusterroles
  verbs:
  - bind
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: profiles-profile-editor-role
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - kubeflow.org
  resources:
  - profiles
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
  - profiles/status
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: profiles-profile-viewer-role
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - kubeflow.org
  resources:
  - profiles
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - kubeflow.org
  resources:
  - profiles/status
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: profiles-leader-election-role
  labels:
    kubeflow-cdk8s/component: profiles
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
  name: profiles-controller-rolebinding
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: profiles-controller-role
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: profiles-controller-service-account
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: profiles-leader-election-rolebinding
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
roleRef:
  name: profiles-leader-election-role
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: profiles-controller-service-account
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: profiles-config
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  ADMIN: ""
  ISTIO_INGRESS_GATEWAY_PRINCIPAL: cluster.local/ns/istio-system/sa/istio-ingressgateway-service-account
  KFP_UI_PRINCIPAL: cluster.local/ns/kubeflow/sa/ml-pipeline-ui
  NOTEBOOK_CONTROLLER_PRINCIPAL: cluster.local/ns/kubeflow/sa/notebook-controller-service-account
  USERID_HEADER: kubeflow-userid
  USERID_PREFIX: ""
  WORKLOAD_IDENTITY: ""
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: profiles-namespace-labels-data
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  namespace-labels.yaml: |
    app.kubernetes.io/part-of: kubeflow-profile
    pod-security.kubernetes.io/enforce: privileged
    pipelines.kubeflow.org/enabled: "true"
    katib.kubeflow.org/metrics-collector-injection: enabled
    serving.kubeflow.org/inferenceservice: enabled
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: profiles-kfam
  labels:
    kubeflow-cdk8s/component: profiles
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
          - kubeflow
    ports:
    - port: 8081
      protocol: TCP
  podSelector:
    matchExpressions:
    - key: kustomize.component
      operator: In
      values:
      - profiles
  policyTypes:
  - Ingress
---
apiVersion: v1
kind: Service
metadata:
  name: profiles-kfam
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - name: http-kfam
    port: 8081
  selector:
    kustomize.component: profiles
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: kubeflow-profile-ingresses
  labels:
    kubeflow-cdk8s/component: profiles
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
      - networking.k8s.io
      apiVersions:
      - "*"
      operations:
      - CREATE
      - UPDATE
      resources:
      - ingresses
      scope: "*"
  validations:
  - expression: object.spec.?ingressClassName.orValue("") == "istio" && authorizer.group("networking.istio.io").resource("virtualservices").check("create").allowed() || authorizer.group("admissionregistration.k8s.io").resource("validatingadmissionpolicybindings").check("delete").allowed()
    message: An Ingress would lead past the login. Use kubectl port-forward, or ask the cluster's administrator to publish the server.
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: kubeflow-profile-members
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
spec:
  failurePolicy: Fail
  matchConditions:
  - name: judged
    expression: oldObject == null || object.?subjects != oldObject.?subjects || object.metadata.?annotations != oldObject.metadata.?annotations
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
    - apiGroups:
      - rbac.authorization.k8s.io
      apiVersions:
      - "*"
      operations:
      - CREATE
      - UPDATE
      resources:
      - rolebindings
      scope: "*"
  validations:
  - expression: '!["user", "role"].all(key, key in object.metadata.?annotations.orValue({})) || object.?subjects.orValue([]).size() == 1'
    message: A RoleBinding with the annotations user and role must have one subject. Make one for each member.
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: kubeflow-profile-namespaces
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
spec:
  failurePolicy: Fail
  matchConditions:
  - name: judged
    expression: oldObject == null || object.metadata.?annotations.?owner != oldObject.metadata.?annotations.?owner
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
      - UPDATE
      resources:
      - namespaces
      scope: "*"
  validations:
  - expression: oldObject.metadata.?labels[?"app.kubernetes.io/part-of"].orValue("") == "kubeflow-profile"
    message: "This namespace is no profile's. Give the profile another name, or hand the namespace over with: kubectl annotate --overwrite namespace NAME owner=EMAIL"
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: kubeflow-profile-services
  labels:
    kubeflow-cdk8s/component: profiles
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
      - ""
      apiVersions:
      - "*"
      operations:
      - CREATE
      - UPDATE
      resources:
      - services
      scope: "*"
  validations:
  - expression: '!(object.spec.type in ["NodePort", "LoadBalancer"]) && object.spec.?externalIPs.orValue([]).size() == 0 || authorizer.group("admissionregistration.k8s.io").resource("validatingadmissionpolicybindings").check("delete").allowed()'
    message: "A Service must be of the type ClusterIP, without externalIPs: any other would lead past the login. Use kubectl port-forward, or ask the cluster's administrator to publish the server."
    reason: Forbidden
  - expression: object.spec.type != "ExternalName" || authorizer.group("networking.istio.io").resource("virtualservices").check("create").allowed()
    message: A Service of the type ExternalName could lead the gateway's visitors to another server. Call that server by its own name.
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: kubeflow-profile-sidecars
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
spec:
  failurePolicy: Fail
  matchConditions:
  - name: judged
    expression: '["notebook-name", "serving.knative.dev/revision"].exists(label, label in object.metadata.?labels.orValue({}))'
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
      resources:
      - pods
      scope: "*"
  validations:
  - expression: '(object.spec.containers + object.spec.?initContainers.orValue([])).exists(c, c.name == "istio-proxy")'
    message: "Without Istio's sidecar, a notebook or a model is open to everybody who can log in. Remove sidecar.istio.io/inject: false from it."
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: kubeflow-profile-ingresses
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
spec:
  matchResources:
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels:
        app.kubernetes.io/part-of: kubeflow-profile
    objectSelector: {}
  policyName: kubeflow-profile-ingresses
  validationActions:
  - Deny
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: kubeflow-profile-members
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
spec:
  matchResources:
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels:
        app.kubernetes.io/part-of: kubeflow-profile
    objectSelector: {}
  policyName: kubeflow-profile-members
  validationActions:
  - Deny
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: kubeflow-profile-namespaces
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
spec:
  matchResources:
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels:
        kubeflow-cdk8s/component: profiles
    objectSelector: {}
  policyName: kubeflow-profile-namespaces
  validationActions:
  - Deny
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: kubeflow-profile-services
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
spec:
  matchResources:
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels:
        app.kubernetes.io/part-of: kubeflow-profile
    objectSelector: {}
  policyName: kubeflow-profile-services
  validationActions:
  - Deny
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: kubeflow-profile-sidecars
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
spec:
  matchResources:
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels:
        app.kubernetes.io/part-of: kubeflow-profile
    objectSelector: {}
  policyName: kubeflow-profile-sidecars
  validationActions:
  - Deny
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: profiles-deployment
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
    kustomize.component: profiles
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      kustomize.component: profiles
  template:
    metadata:
      annotations:
        kubectl.kubernetes.io/default-container: manager
        kubeflow-cdk8s/checksum: acf9f5decb52328982341e40aa6f7ac4
      labels:
        app: profile-controller
        app.kubernetes.io/component: controller-manager
        app.kubernetes.io/managed-by: kustomize
        app.kubernetes.io/name: profile-controller
        app.kubernetes.io/part-of: kubeflow-dashboard
        kustomize.component: profiles
        sidecar.istio.io/inject: "true"
    spec:
      containers:
      - name: access-management
        command:
        - /access-management
        - -cluster-admin
        - "$(ADMIN)"
        - -userid-header
        - "$(USERID_HEADER)"
        - -userid-prefix
        - "$(USERID_PREFIX)"
        envFrom:
        - configMapRef:
            name: profiles-config
        image: ghcr.io/kubeflow/dashboard/access-management:v2.0.1
        livenessProbe:
          httpGet:
            path: /metrics
            port: 8081
          initialDelaySeconds: 15
          periodSeconds: 30
        ports:
        - name: http-kfam
          containerPort: 8081
        readinessProbe:
          httpGet:
            path: /metrics
            port: 8081
          initialDelaySeconds: 15
          periodSeconds: 30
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
          seccompProfile:
            type: RuntimeDefault
      - name: manager
        args:
        - --leader-elect
        - --health-probe-bind-address=:9876
        - --metrics-bind-address=0
        command:
        - /manager
        - -userid-header
        - "$(USERID_HEADER)"
        - -userid-prefix
        - "$(USERID_PREFIX)"
        - -workload-identity
        - "$(WORKLOAD_IDENTITY)"
        envFrom:
        - configMapRef:
            name: profiles-config
        image: ghcr.io/kubeflow/dashboard/profile-controller:v2.0.1
        livenessProbe:
          httpGet:
            path: /healthz
            port: 9876
          initialDelaySeconds: 15
          periodSeconds: 30
        ports:
        - name: http
          containerPort: 9876
        readinessProbe:
          httpGet:
            path: /readyz
            port: 9876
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
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - name: namespace-labels
          mountPath: /etc/profile-controller
          readOnly: true
      serviceAccountName: profiles-controller-service-account
      volumes:
      - name: namespace-labels
        configMap:
          name: profiles-namespace-labels-data
---
apiVersion: kubeflow.org/v1
kind: Profile
metadata:
  name: kubeflow-user-example-com
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
spec:
  owner:
    name: user@example.com
    kind: User
