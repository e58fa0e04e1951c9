apiVersion: v1
kind: ServiceAccount
metadata:
  name: dashboard
  labels:
    kubeflow-cdk8s/component: dashboard
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: dashboard
  labels:
    kubeflow-cdk8s/component: dashboard
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - ""
  resources:
  - events
  - namespaces
  - nodes
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: dashboard
  labels:
    kubeflow-cdk8s/component: dashboard
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
rules:
- apiGroups:
  - ""
  resources:
  - pods
  - pods/log
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - app.k8s.io
  resources:
  - applications
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: dashboard
  labels:
    kubeflow-cdk8s/component: dashboard
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: dashboard
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: dashboard
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: dashboard
  labels:
    kubeflow-cdk8s/component: dashboard
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
roleRef:
  name: dashboard
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: dashboard
  kind: ServiceAccount
  namespace: kubeflow
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: dashboard-config
  labels:
    kubeflow-cdk8s/component: dashboard
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
data:
  links: |
    {
      "menuLinks": [
        {
          "type": "item",
          "text": "Notebooks",
          "link": "/jupyter/",
          "icon": "book"
        },
        {
          "type": "item",
          "text": "TensorBoards",
          "link": "/tensorboards/",
          "icon": "assessment"
        },
        {
          "type": "item",
          "text": "Volumes",
          "link": "/volumes/",
          "icon": "device:storage"
        },
        {
          "type": "item",
          "text": "Katib Experiments",
          "link": "/katib/",
          "icon": "kubeflow:katib"
        },
        {
          "type": "item",
          "text": "KServe Endpoints",
          "link": "/kserve-endpoints/",
          "icon": "kubeflow:models"
        },
        {
          "type": "section",
          "text": "Pipelines",
          "icon": "kubeflow:pipeline-centered",
          "items": [
            {
              "type": "item",
              "text": "Pipelines",
              "link": "/pipeline/#/pipelines"
            },
            {
              "type": "item",
              "text": "Experiments",
              "link": "/pipeline/#/experiments"
            },
            {
              "type": "item",
              "text": "Runs",
              "link": "/pipeline/#/runs"
            },
            {
              "type": "item",
              "text": "Recurring Runs",
              "link": "/pipeline/#/recurringruns"
            },
            {
              "type": "item",
              "text": "Artifacts",
              "link": "/pipeline/#/artifacts"
            },
            {
              "type": "item",
              "text": "Executions",
              "link": "/pipeline/#/executions"
            }
          ]
        }
      ],
      "externalLinks": [],
      "quickLinks": [
        {
          "text": "Create a new Notebook",
          "desc": "Kubeflow Notebooks",
          "link": "/jupyter/new"
        },
        {
          "text": "Upload a Pipeline",
          "desc": "Kubeflow Pipelines",
          "link": "/pipeline/#/pipelines"
        },
        {
          "text": "View Pipeline Runs",
          "desc": "Pipelines",
          "link": "/pipeline/#/runs"
        }
      ],
      "documentationItems": [
        {
          "text": "Kubeflow Website",
          "desc": "The Kubeflow website",
          "link": "https://www.kubeflow.org/"
        },
        {
          "text": "Kubeflow Pipelines Documentation",
          "desc": "Documentation for Kubeflow Pipelines",
          "link": "https://www.kubeflow.org/docs/components/pipelines/"
        },
        {
          "text": "Kubeflow Notebooks Documentation",
          "desc": "Documentation for Kubeflow Notebooks",
          "link": "https://www.kubeflow.org/docs/components/notebooks/"
        },
        {
          "text": "Kubeflow Trainer Documentation",
          "desc": "Documentation for Kubeflow Trainer",
          "link": "https://www.kubeflow.org/docs/components/trainer/"
        },
        {
          "text": "Katib Documentation",
          "desc": "Documentation for Katib",
          "link": "https://www.kubeflow.org/docs/components/katib/"
        }
      ]
    }
  settings: |
    {
      "DASHBOARD_FORCE_IFRAME": true
    }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: dashboard
  labels:
    kubeflow-cdk8s/component: dashboard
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
      - kubeflow-dashboard
    - key: app.kubernetes.io/component
      operator: In
      values:
      - dashboard
    - key: app.kubernetes.io/name
      operator: In
      values:
      - centraldashboard
    - key: app.kubernetes.io/managed-by
      operator: In
      values:
      - kustomize
    - key: app.kubernetes.io/part-of
      operator: In
      values:
      - kubeflow-dashboard
  policyTypes:
  - Ingress
---
apiVersion: v1
kind: Service
metadata:
  name: dashboard
  labels:
    kubeflow-cdk8s/component: dashboard
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  ports:
  - port: 80
    targetPort: 8082
  selector:
    app: kubeflow-dashboard
    app.kubernetes.io/component: dashboard
    app.kubernetes.io/managed-by: kustomize
    app.kubernetes.io/name: centraldashboard
    app.kubernetes.io/part-of: kubeflow-dashboard
---
apiVersion: networking.istio.io/v1alpha3
kind: EnvoyFilter
metadata:
  name: dashboard-members
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    kubeflow-cdk8s/component: dashboard
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  configPatches:
  - applyTo: HTTP_FILTER
    match:
      context: SIDECAR_INBOUND
      listener:
        filterChain:
          filter:
            name: envoy.filters.network.http_connection_manager
            subFilter:
              name: envoy.filters.http.router
    patch:
      operation: INSERT_BEFORE
      value:
        name: kubeflow.members
        typed_config:
          "@type": type.googleapis.com/envoy.extensions.filters.http.lua.v3.Lua
          default_source_code:
            inline_string: |
              local USER_HEADER = "kubeflow-userid"
              local ACCESS_HOST = "profiles-kfam.kubeflow.svc.cluster.local"
              local ACCESS_CLUSTER = "outbound|8081||profiles-kfam.kubeflow.svc.cluster.local"
              -- The dashboard lists the members of any profile to any caller, and makes a profile of any name. This asks access
              -- management who the caller is. The server ignores the case of a path, and some doubled slashes.

              local function escaped(text)
                return (text:gsub('%W', function(char) return ('%%%02X'):format(char:byte()) end))
              end

              local function ask(handle, path)
                local request = { [':method'] = 'GET', [':path'] = '/kfam/v1/' .. path, [':authority'] = ACCESS_HOST }
                local headers, body = handle:httpCall(ACCESS_CLUSTER, request, '', 10000)
                return headers[':status'] == '200' and body or ''
              end

              local function may_list(handle, profile)
                local user = escaped(handle:headers():get(USER_HEADER) or '')
                if user == '' then return false end
                if profile and ask(handle, 'bindings?user=' .. user .. '&namespace=' .. profile):find('"referredNamespace"') then
                  return true
                end
                return ask(handle, 'role/clusteradmin?user=' .. user) == 'true'
              end

              function envoy_on_request(handle)
                local path = (handle:headers():get(':path') or ''):lower()
                local action, rest = path:match('^/+api/+workgroup/+([^/?]*)([^?]*)')
                if action == 'create' or action == 'nuke-self' then
                  handle:respond({ [':status'] = '403' }, "Only Kubeflow's administrator makes and deletes profiles. Ask for that.\n")
                elseif action == 'get-contributors' or action == 'get-all-namespaces' then
                  if may_list(handle, action == 'get-contributors' and rest:match('^/([a-z0-9-]+)$')) then return end
                  handle:respond({ [':status'] = '403' }, "Only a profile's members see who its members are. Ask its owner.\n")
                end
              end
  workloadSelector:
    labels:
      app: kubeflow-dashboard
      app.kubernetes.io/component: dashboard
      app.kubernetes.io/managed-by: kustomize
      app.kubernetes.io/name: centraldashboard
      app.kubernetes.io/part-of: kubeflow-dashboard
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: dashboard
  labels:
    kubeflow-cdk8s/component: dashboard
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
        prefix: /
    rewrite:
      uri: /
    route:
    - destination:
        host: dashboard.kubeflow.svc.cluster.local
        port:
          number: 80
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: dashboard
  labels:
    kubeflow-cdk8s/component: dashboard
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
      app: kubeflow-dashboard
      app.kubernetes.io/component: dashboard
      app.kubernetes.io/managed-by: kustomize
      app.kubernetes.io/name: centraldashboard
      app.kubernetes.io/part-of: kubeflow-dashboard
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: profiles-kfam
  labels:
    kubeflow-cdk8s/component: dashboard
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  action: ALLOW
  rules:
  - from:
    - source:
        principals:
        - cluster.local/ns/kubeflow/sa/dashboard
    to:
    - operation:
        paths:
        - /kfam/v1/bindings
        - /kfam/v1/role/clusteradmin
  selector:
    matchLabels:
      kustomize.component: profiles
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dashboard
  labels:
    app: kubeflow-dashboard
    app.kubernetes.io/component: dashboard
    app.kubernetes.io/managed-by: kustomize
    app.kubernetes.io/name: centraldashboard
    app.kubernetes.io/part-of: kubeflow-dashboard
    kubeflow-cdk8s/component: dashboard
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    matchLabels:
      app: kubeflow-dashboard
      app.kubernetes.io/component: dashboard
      app.kubernetes.io/managed-by: kustomize
      app.kubernetes.io/name: centraldashboard
      app.kubernetes.io/part-of: kubeflow-dashboard
  template:
    metadata:
      annotations:
        kubectl.kubernetes.io/default-container: dashboard
      labels:
        app: kubeflow-dashboard
        app.kubernetes.io/component: dashboard
        app.kubernetes.io/managed-by: kustomize
        app.kubernetes.io/name: centraldashboard
        app.kubernetes.io/part-of: kubeflow-dashboard
        sidecar.istio.io/inject: "true"
    spec:
      containers:
      - name: dashboard
        env:
        - name: USERID_HEADER
          value: kubeflow-userid
        - name: USERID_PREFIX
          value: ""
        - name: LOGOUT_URL
          value: /oauth2/sign_out
        - name: PROFILES_KFAM_SERVICE_HOST
          value: profiles-kfam.kubeflow
        - name: REGISTRATION_FLOW
          value: "false"
        - name: DASHBOARD_CONFIGMAP
          value: dashboard-config
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: COLLECT_METRICS
          value: "true"
        - name: NODE_OPTIONS
          value: --max-http-header-size=65536
        image: ghcr.io/kubeflow/dashboard/dashboard:v2.0.1
        livenessProbe:
          httpGet:
            path: /healthz
            port: 8082
          initialDelaySeconds: 15
          periodSeconds: 30
        ports:
        - name: http
          containerPort: 8082
        readinessProbe:
          httpGet:
            path: /healthz
            port: 8082
          initialDelaySeconds: 15
          periodSeconds: 30
        resources:
          requests:
            cpu: 10m
            memory: 144Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
      serviceAccountName: dashboard
