apiVersion: v1
kind: ServiceAccount
metadata:
  name: cluster-local-gateway-service-account
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: istio-ingressgateway-service-account
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: istio-reader-service-account
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: istiod
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: istio-reader-clusterrole-istio-system
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - security.istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - networking.istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - telemetry.istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - extensions.istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - config.istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - authentication.istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - rbac.istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - configmaps
  - endpoints
  - namespaces
  - nodes
  - pods
  - secrets
  - services
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apiextensions.k8s.io
  resources:
  - customresourcedefinitions
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - discovery.k8s.io
  resources:
  - endpointslices
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - multicluster.x-k8s.io
  resources:
  - serviceimports
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - multicluster.x-k8s.io
  resources:
  - serviceexports
  verbs:
  - get
  - list
  - watch
  - create
  - delete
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
- apiGroups:
  - ""
  resources:
  - replicationcontrollers
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - replicasets
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - networking.istio.io
  resources:
  - workloadentries
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - gateway.networking.k8s.io
  resources:
  - gateways
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - networking.x-k8s.io
  resources:
  - gateways
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: istiod-clusterrole-istio-system
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
rules:
- apiGroups:
  - security.istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - networking.istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - telemetry.istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - extensions.istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - config.istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - authentication.istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - rbac.istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - configmaps
  - endpoints
  - namespaces
  - nodes
  - pods
  - secrets
  - services
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apiextensions.k8s.io
  resources:
  - customresourcedefinitions
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - discovery.k8s.io
  resources:
  - endpointslices
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - multicluster.x-k8s.io
  resources:
  - serviceimports
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - multicluster.x-k8s.io
  resources:
  - serviceexports
  verbs:
  - get
  - list
  - watch
  - create
  - delete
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
  - admissionregistration.k8s.io
  resources:
  - mutatingwebhookconfigurations
  verbs:
  - patch
- apiGroups:
  - networking.istio.io
  resources:
  - workloadentries
  - workloadentries/status
  - serviceentries/status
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
  - authorizationpolicies/status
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
  - services/status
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
  verbs:
  - create
  - update
- apiGroups:
  - networking.k8s.io
  resources:
  - ingresses
  - ingressclasses
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - gateway.networking.k8s.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - gateway.networking.x-k8s.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - inference.networking.k8s.io
  resources:
  - inferencepools
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - networking.k8s.io
  resources:
  - ingresses/status
  verbs:
  - "*"
- apiGroups:
  - gateway.networking.k8s.io
  resources:
  - backendtlspolicies/status
  - gatewayclasses/status
  - gateways/status
  - referencegrants/status
  - grpcroutes/status
  - httproutes/status
  - tcproutes/status
  - tlsroutes/status
  - udproutes/status
  - listenersets/status
  verbs:
  - update
  - patch
- apiGroups:
  - gateway.networking.x-k8s.io
  resources:
  - xbackendtrafficpolicies/status
  verbs:
  - update
  - patch
- apiGroups:
  - inference.networking.k8s.io
  resources:
  - inferencepools/status
  verbs:
  - update
  - patch
- apiGroups:
  - gateway.networking.k8s.io
  resources:
  - gatewayclasses
  verbs:
  - create
  - update
  - patch
  - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: istiod-gateway-controller-istio-system
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
rules:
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
  - patch
  - delete
- apiGroups:
  - ""
  resources:
  - services
  - serviceaccounts
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - autoscaling
  resources:
  - horizontalpodautoscalers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - policy
  resources:
  - poddisruptionbudgets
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
  name: kubeflow-istio-admin
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-admin: "true"
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      rbac.authorization.kubeflow.org/aggregate-to-kubeflow-istio-admin: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubeflow-istio-edit
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-edit: "true"
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-istio-admin: "true"
rules:
- apiGroups:
  - istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - networking.istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubeflow-istio-view
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
    rbac.authorization.kubeflow.org/aggregate-to-kubeflow-view: "true"
rules:
- apiGroups:
  - istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - networking.istio.io
  resources:
  - "*"
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - security.istio.io
  resources:
  - authorizationpolicies
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: cluster-local-gateway-sds
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
rules:
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: istio-ingressgateway-sds
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
rules:
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: istiod
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
rules:
- apiGroups:
  - networking.istio.io
  resources:
  - gateways
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - secrets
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
  - configmaps
  verbs:
  - delete
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - create
  - update
  - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: istio-reader-clusterrole-istio-system
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: istio-reader-clusterrole-istio-system
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: istio-reader-service-account
  kind: ServiceAccount
  namespace: istio-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: istiod-clusterrole-istio-system
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: istiod-clusterrole-istio-system
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: istiod
  kind: ServiceAccount
  namespace: istio-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: istiod-gateway-controller-istio-system
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
roleRef:
  name: istiod-gateway-controller-istio-system
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
subjects:
- name: istiod
  kind: ServiceAccount
  namespace: istio-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: cluster-local-gateway-sds
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
roleRef:
  name: cluster-local-gateway-sds
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: cluster-local-gateway-service-account
  kind: ServiceAccount
  namespace: istio-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: istio-ingressgateway-sds
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
roleRef:
  name: istio-ingressgateway-sds
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: istio-ingressgateway-service-account
  kind: ServiceAccount
  namespace: istio-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: istiod
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
roleRef:
  name: istiod
  apiGroup: rbac.authorization.k8s.io
  kind: Role
subjects:
- name: istiod
  kind: ServiceAccount
  namespace: istio-system
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: istio
  annotations:
    kubeflow-cdk8s/watched: "true"
  labels:
    istio.io/rev: default
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
data:
  mesh: |
    rootNamespace: istio-system
    trustDomain: cluster.local
    defaultConfig:
      discoveryAddress: istiod.istio-system.svc:15012
      proxyMetadata: {}
      tracing: {}
    accessLogFile: /dev/stdout
    enablePrometheusMerge: true
    tcpKeepalive:
      time: 10s
      interval: 5s
      probes: 3
    extensionProviders:
      - name: oauth2-proxy
        envoyExtAuthzHttp:
          service: oauth2-proxy.oauth2-proxy.svc.cluster.local
          port: 80
          includeRequestHeadersInCheck:
            - authorization
            - cookie
          headersToUpstreamOnAllow:
            - authorization
            - path
            - x-auth-request-email
            - x-auth-request-groups
            - x-auth-request-user
          headersToDownstreamOnDeny:
            - content-type
            - set-cookie
    ingressControllerMode: "OFF"
  meshNetworks: "networks: {}"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: istio-sidecar-injector
  labels:
    istio.io/rev: default
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
data:
  config: |
    policy: enabled
    neverInjectSelector:
      - matchExpressions:
          - key: jobset.sigs.k8s.io/jobset-name
            operator: Exists
      - matchExpressions:
          - key: training.kubeflow.org/job-name
            operator: Exists
      - matchExpressions:
          - key: sparkoperator.k8s.io/launched-by-spark-operator
            operator: Exists
    defaultTemplates:
      - sidecar
    templates:
      sidecar: |
        {{- /*
          What istiod adds to a pod, as a strategic merge patch. A key without a value would delete
          the pod's own, so none is written bare. Whatever comes from the pod goes through quote or toJson.
        */ -}}

        {{- $pod := .ObjectMeta }}
        {{- $global := .Values.global }}
        {{- $proxy := $global.proxy }}
        {{- $cni := .Values.pilot.cni.enabled }}

        {{- $mode := annotation $pod "sidecar.istio.io/interceptionMode" .ProxyConfig.InterceptionMode }}
        {{- if eq $mode "TPROXY" }}
        {{- fail "this mesh does not support the interception mode TPROXY: use REDIRECT or NONE" }}
        {{- end }}
        {{- if isset $pod.Annotations "sidecar.istio.io/bootstrapOverride" }}
        {{- fail "this mesh does not support the annotation sidecar.istio.io/bootstrapOverride" }}
        {{- end }}
        {{- $redirect := eq $mode "REDIRECT" }}

        {{- $asked := annotation $pod "sidecar.istio.io/nativeSidecar" "" }}
        {{- $native := or (eq $asked "true") (and .NativeSidecars (ne $asked "false")) }}

        {{- $applications := list }}
        {{- $ports := list }}
        {{- range .Spec.Containers }}
        {{- if ne .Name "istio-proxy" }}{{ $applications = append $applications .Name }}{{ end }}
        {{- range .Ports }}{{ $ports = append $ports . }}{{ end }}
        {{- end }}

        {{- /* A name with a slash is a whole image. The pod may choose any image but the one that runs as root. */}}
        {{- $image := annotation $pod "sidecar.istio.io/proxyImage" $proxy.image }}
        {{- if not (contains "/" $image) }}{{ $image = .ProxyImage }}{{ end }}
        {{- $rootImage := $proxy.image }}
        {{- if not (contains "/" $rootImage) }}{{ $rootImage = printf "%s/%s:%v" $global.hub $rootImage $global.tag }}{{ end }}

        {{- /* One resource annotation replaces all four defaults, which might contradict it. */}}
        {{- $resources := dict }}
        {{- range $section, $suffix := dict "requests" "" "limits" "Limit" }}
        {{- range $resource, $name := dict "cpu" "proxyCPU" "memory" "proxyMemory" }}
        {{- with index $pod.Annotations (print "sidecar.istio.io/" $name $suffix) }}
        {{- $resources = merge $resources (dict $section (dict $resource .)) }}
        {{- end }}
        {{- end }}
        {{- end }}
        {{- $resources = default $proxy.resources $resources }}

        {{- $traffic := "traffic.sidecar.istio.io/" }}
        {{- $includedRanges := annotation $pod (print $traffic "includeOutboundIPRanges") $proxy.includeIPRanges }}
        {{- $excludedRanges := annotation $pod (print $traffic "excludeOutboundIPRanges") $proxy.excludeIPRanges }}
        {{- $includedInbound := annotation $pod (print $traffic "includeInboundPorts") $proxy.includeInboundPorts }}
        {{- $excludedInbound := annotation $pod (print $traffic "excludeInboundPorts") $proxy.excludeInboundPorts | excludeInboundPort $proxy.statusPort }}
        {{- $agentLog := print "--log_output_level=" (annotation $pod "sidecar.istio.io/agentLogLevel" $global.logging.level) }}

        {{- define "image" }}
            image: {{ quote .name }}
            {{- with .global.imagePullPolicy }}
            imagePullPolicy: {{ quote . }}
            {{- end }}
        {{- end }}

        {{- define "unprivileged" }}
              privileged: false
              allowPrivilegeEscalation: false
              {{- with .Values.global.proxy.seccompProfile }}
              seccompProfile: {{ toJson . }}
              {{- end }}
        {{- end }}

        {{- define "restricted" }}
              {{- template "unprivileged" . }}
              capabilities: { drop: [ALL] }
              runAsNonRoot: true
              runAsUser: {{ .ProxyUID }}
              runAsGroup: {{ .ProxyGID }}
              readOnlyRootFilesystem: true
        {{- end }}

        {{- define "proxyMetadata" }}
            {{- range $name, $value := .ProxyConfig.ProxyMetadata }}
            - { name: {{ quote $name }}, value: {{ quote $value }} }
            {{- end }}
        {{- end }}

        metadata:
          labels:
            {{- $label := $pod.Labels }}
            security.istio.io/tlsMode: {{ index $label "security.istio.io/tlsMode" | default "istio" | quote }}
            service.istio.io/canonical-name: {{ or (index $label "service.istio.io/canonical-name") (index $label "app.kubernetes.io/name") (index $label "app") .DeploymentMeta.Name | trunc 63 | trimAll "-." | quote }}
            service.istio.io/canonical-revision: {{ or (index $label "service.istio.io/canonical-revision") (index $label "app.kubernetes.io/version") (index $label "version") "latest" | quote }}
          annotations:
            istio.io/rev: {{ .Revision | default "default" | quote }}
            {{- with first $applications }}
            kubectl.kubernetes.io/default-container: {{ annotation $pod "kubectl.kubernetes.io/default-container" . | quote }}
            kubectl.kubernetes.io/default-logs-container: {{ annotation $pod "kubectl.kubernetes.io/default-logs-container" . | quote }}
            {{- end }}
            {{- if $cni }}
            {{- /* The CNI plugin reads these, not the arguments below. */}}
            sidecar.istio.io/interceptionMode: {{ quote $mode }}
            {{- with $includedRanges }}
            traffic.sidecar.istio.io/includeOutboundIPRanges: {{ quote . }}
            {{- end }}
            {{- with $excludedRanges }}
            traffic.sidecar.istio.io/excludeOutboundIPRanges: {{ quote . }}
            {{- end }}
            traffic.sidecar.istio.io/includeInboundPorts: {{ quote $includedInbound }}
            traffic.sidecar.istio.io/excludeInboundPorts: {{ quote $excludedInbound }}
            {{- else if $redirect }}
            {{- /* These clouds mount a token into every container, and the admission policy allows istio-init no mount. */}}
            {{- range $name, $separator := dict "eks.amazonaws.com/skip-containers" "," "azure.workload.identity/skip-containers" ";" }}
            {{ $name }}: {{ append (annotation $pod $name "" | splitList $separator) "istio-init" | compact | uniq | join $separator | quote }}
            {{- end }}
            {{- end }}

        spec:
          {{- if or $redirect $native }}
          initContainers:
          {{- end }}

          {{- if $redirect }}
          - name: {{ if $cni }}istio-validation{{ else }}istio-init{{ end }}
            {{- template "image" dict "name" (ternary $image $rootImage $cni) "global" $global }}
            args:
            - istio-iptables
            - -p
            - {{ .MeshConfig.ProxyListenPort | default 15001 | quote }}
            - -z
            - {{ .MeshConfig.ProxyInboundListenPort | default 15006 | quote }}
            - -u
            - {{ quote .ProxyUID }}
            - -m
            - REDIRECT
            - -i
            - {{ quote $includedRanges }}
            - -x
            - {{ quote $excludedRanges }}
            - -b
            - {{ quote $includedInbound }}
            - -d
            - {{ print "15090,15021," $excludedInbound | quote }}
            {{- range $flag, $name := dict "-q" "includeOutboundPorts" "-o" "excludeOutboundPorts" "-c" "excludeInterfaces" }}
            {{- with index $pod.Annotations (print $traffic $name) }}
            - {{ $flag }}
            - {{ quote . }}
            {{- end }}
            {{- end }}
            - {{ quote $agentLog }}
            {{- if $cni }}
            - --run-validation
            - --skip-rule-apply
            {{- end }}
            {{- if .ProxyConfig.ProxyMetadata }}
            env:
            {{- template "proxyMetadata" . }}
            {{- end }}
            resources: {{ toJson $resources }}
            securityContext:
              {{- if $cni }}
              {{- template "restricted" . }}
              {{- else }}
              {{- template "unprivileged" . }}
              capabilities: { drop: [ALL], add: [NET_ADMIN, NET_RAW] }
              runAsNonRoot: false
              runAsUser: 0
              runAsGroup: 0
              readOnlyRootFilesystem: false
              {{- end }}
          {{- end }}

          {{- if not $native }}
          containers:
          {{- end }}
          - name: istio-proxy
            {{- template "image" dict "name" $image "global" $global }}
            {{- if $native }}
            restartPolicy: Always
            lifecycle:
              preStop:
                exec: { command: [pilot-agent, request, "--debug-port={{ $proxy.statusPort }}", POST, drain] }
            {{- else if .ProxyConfig.HoldApplicationUntilProxyStarts.GetValue }}
            lifecycle:
              postStart:
                exec: { command: [pilot-agent, wait] }
            {{- end }}
            args:
            - proxy
            - sidecar
            - --domain
            - $(POD_NAMESPACE).svc.{{ $proxy.clusterDomain }}
            - {{ print "--proxyLogLevel=" (annotation $pod "sidecar.istio.io/logLevel" $proxy.logLevel) | quote }}
            - {{ print "--proxyComponentLogLevel=" (annotation $pod "sidecar.istio.io/componentLogLevel" $proxy.componentLogLevel) | quote }}
            - {{ quote $agentLog }}
            ports:
            - { name: http-envoy-prom, containerPort: 15090, protocol: TCP }
            startupProbe:
              httpGet: { path: /healthz/ready, port: 15021 }
              timeoutSeconds: 3
              periodSeconds: 1
              failureThreshold: {{ $proxy.startupProbe.failureThreshold }}
            readinessProbe:
              httpGet: { path: /healthz/ready, port: 15021 }
              timeoutSeconds: 3
              periodSeconds: {{ $proxy.readinessPeriodSeconds }}
              failureThreshold: {{ $proxy.readinessFailureThreshold }}
            resources: {{ toJson $resources }}
            securityContext:
              {{- template "restricted" . }}
            env:
            {{- range $name, $path := dict "POD_NAME" "metadata.name" "POD_NAMESPACE" "metadata.namespace" "INSTANCE_IP" "status.podIP" "HOST_IP" "status.hostIP" "SERVICE_ACCOUNT" "spec.serviceAccountName" "ISTIO_META_NODE_NAME" "spec.nodeName" }}
            - { name: {{ $name }}, valueFrom: { fieldRef: { fieldPath: {{ $path }} } } }
            {{- end }}
            {{- range $name, $limit := dict "ISTIO_CPU_LIMIT" "cpu" "GOMAXPROCS" "cpu" "GOMEMLIMIT" "memory" }}
            - { name: {{ $name }}, valueFrom: { resourceFieldRef: { resource: limits.{{ $limit }}, divisor: "1" } } }
            {{- end }}
            - { name: PILOT_CERT_PROVIDER, value: istiod }
            - { name: CA_ADDR, value: "istiod.{{ $global.istioNamespace }}.svc:15012" }
            - { name: TRUST_DOMAIN, value: {{ quote .MeshConfig.TrustDomain }} }
            - { name: PROXY_CONFIG, value: {{ protoToJSON .ProxyConfig | quote }} }
            - { name: ISTIO_META_MESH_ID, value: {{ quote .MeshConfig.TrustDomain }} }
            - { name: ISTIO_META_CLUSTER_ID, value: Kubernetes }
            - { name: ISTIO_META_INTERCEPTION_MODE, value: {{ quote $mode }} }
            - { name: ISTIO_META_POD_PORTS, value: {{ toJson $ports | quote }} }
            - { name: ISTIO_META_APP_CONTAINERS, value: {{ join "," $applications | quote }} }
            {{- with .DeploymentMeta.Name }}
            - { name: ISTIO_META_WORKLOAD_NAME, value: {{ quote . }} }
            - name: ISTIO_META_OWNER
              value: {{ printf "kubernetes://apis/%s/namespaces/%s/%ss/%s" $.TypeMeta.APIVersion ($.DeploymentMeta.Namespace | default "default") (lower $.TypeMeta.Kind) . | quote }}
            {{- end }}
            {{- template "proxyMetadata" . }}
            volumeMounts:
            - { name: workload-socket, mountPath: /var/run/secrets/workload-spiffe-uds }
            - { name: credential-socket, mountPath: /var/run/secrets/credential-uds }
            - { name: workload-certs, mountPath: /var/run/secrets/workload-spiffe-credentials }
            - { name: istiod-ca-cert, mountPath: /var/run/secrets/istio }
            - { name: istio-ca-crl, mountPath: /var/run/secrets/istio/crl }
            - { name: istio-token, mountPath: /var/run/secrets/tokens }
            - { name: istio-envoy, mountPath: /etc/istio/proxy }
            - { name: istio-data, mountPath: /var/lib/istio/data }
            - { name: istio-podinfo, mountPath: /etc/istio/pod }
            {{- range $name, $mount := annotation $pod "sidecar.istio.io/userVolumeMount" "{}" | mustFromJson }}
            - {{ merge $mount (dict "name" $name) | toJson }}
            {{- end }}

          volumes:
          - { name: workload-socket, emptyDir: {} }
          - { name: credential-socket, emptyDir: {} }
          - { name: workload-certs, emptyDir: {} }
          - { name: istiod-ca-cert, configMap: { name: istio-ca-root-cert } }
          - { name: istio-ca-crl, configMap: { name: istio-ca-crl, optional: true } }
          - name: istio-token
            projected:
              sources:
              - serviceAccountToken: { path: istio-token, audience: {{ quote $global.sds.token.aud }}, expirationSeconds: 43200 }
          - { name: istio-envoy, emptyDir: { medium: Memory } }
          - { name: istio-data, emptyDir: {} }
          - name: istio-podinfo
            downwardAPI:
              items:
              - { path: labels, fieldRef: { fieldPath: metadata.labels } }
              - { path: annotations, fieldRef: { fieldPath: metadata.annotations } }
          {{- range $name, $volume := annotation $pod "sidecar.istio.io/userVolume" "{}" | mustFromJson }}
          - {{ merge $volume (dict "name" $name) | toJson }}
          {{- end }}

          {{- with $global.imagePullSecrets }}
          imagePullSecrets:
          {{- range . }}
          - name: {{ quote . }}
          {{- end }}
          {{- end }}
  values: |
    {
      "global": {
        "hub": "docker.io/istio",
        "tag": "1.31.6",
        "imagePullSecrets": [],
        "istioNamespace": "istio-system",
        "logging": {
          "level": "default:info"
        },
        "sds": {
          "token": {
            "aud": "istio-ca"
          }
        },
        "proxy": {
          "image": "proxyv2",
          "clusterDomain": "cluster.local",
          "logLevel": "warning",
          "componentLogLevel": "misc:error",
          "includeIPRanges": "*",
          "excludeIPRanges": "",
          "includeInboundPorts": "*",
          "excludeInboundPorts": "",
          "statusPort": 15020,
          "startupProbe": {
            "enabled": true,
            "failureThreshold": 600
          },
          "readinessPeriodSeconds": 15,
          "readinessFailureThreshold": 4,
          "resources": {
            "requests": {
              "cpu": "10m",
              "memory": "48Mi"
            },
            "limits": {
              "cpu": "2000m",
              "memory": "1024Mi"
            }
          },
          "seccompProfile": {
            "type": "RuntimeDefault"
          }
        }
      },
      "pilot": {
        "cni": {
          "enabled": false
        }
      },
      "sidecarInjectorWebhook": {
        "rewriteAppHTTPProbe": true
      }
    }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: allow-istiod-control-plane
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  ingress:
  - ports:
    - port: 15012
      protocol: TCP
  podSelector:
    matchLabels:
      app: istiod
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default-allow-same-namespace-istio-system
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  ingress:
  - from:
    - podSelector: {}
  podSelector: {}
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: istiod-webhook-apiserver
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  ingress:
  - ports:
    - port: 15017
      protocol: TCP
  podSelector:
    matchExpressions:
    - key: app
      operator: In
      values:
      - istiod
  policyTypes:
  - Ingress
---
apiVersion: v1
kind: Service
metadata:
  name: cluster-local-gateway
  labels:
    app: cluster-local-gateway
    istio: cluster-local-gateway
    istio.io/rev: default
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  ports:
  - name: status-port
    port: 15020
    targetPort: 15020
  - name: http2
    port: 80
    targetPort: 8080
  selector:
    app: cluster-local-gateway
    istio: cluster-local-gateway
---
apiVersion: v1
kind: Service
metadata:
  name: istio-ingressgateway
  labels:
    app: istio-ingressgateway
    istio: ingressgateway
    istio.io/rev: default
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  ports:
  - name: status-port
    port: 15021
    targetPort: 15021
  - name: http2
    port: 80
    targetPort: 8080
  - name: https
    port: 443
    targetPort: 8443
  selector:
    app: istio-ingressgateway
    istio: ingressgateway
---
apiVersion: v1
kind: Service
metadata:
  name: istiod
  labels:
    istio: pilot
    istio.io/rev: default
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  ports:
  - name: grpc-xds
    port: 15010
  - name: https-dns
    port: 15012
  - name: https-webhook
    port: 443
    targetPort: 15017
  - name: http-monitoring
    port: 15014
  selector:
    app: istiod
    istio: pilot
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: kubeflow-pod-security
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
spec:
  failurePolicy: Fail
  matchConditions:
  - name: judged
    expression: oldObject == null || (dyn(object.spec.?containers.orValue([])) + dyn(object.spec.?initContainers.orValue([])) + dyn(object.spec.?ephemeralContainers.orValue([]))).map(c, c.image) != (dyn(oldObject.spec.?containers.orValue([])) + dyn(oldObject.spec.?initContainers.orValue([])) + dyn(oldObject.spec.?ephemeralContainers.orValue([]))).map(c, c.image)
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
      - pods
      - pods/ephemeralcontainers
      scope: "*"
  validations:
  - expression: "!object.spec.?hostNetwork.orValue(false) && !object.spec.?hostPID.orValue(false) && !object.spec.?hostIPC.orValue(false)"
    message: this namespace is held to Pod Security baseline, which forbids host namespaces
    reason: Forbidden
  - expression: object.spec.?volumes.orValue([]).all(v, !has(v.hostPath))
    message: this namespace is held to Pod Security baseline, which forbids hostPath volumes
    reason: Forbidden
  - expression: variables.containers.all(c, c.?ports.orValue([]).all(p, p.?hostPort.orValue(0) == 0))
    message: this namespace is held to Pod Security baseline, which forbids host ports
    reason: Forbidden
  - expression: variables.containers.all(c, [c.?livenessProbe, c.?readinessProbe, c.?startupProbe, c.?lifecycle.?postStart, c.?lifecycle.?preStop].all(h, h.?httpGet.?host.orValue("") == "" && h.?tcpSocket.?host.orValue("") == ""))
    message: this namespace is held to Pod Security baseline, which forbids probes or hooks that name a host
    reason: Forbidden
  - expression: variables.contexts.all(s, !s.?privileged.orValue(false) && !s.?windowsOptions.?hostProcess.orValue(false))
    message: this namespace is held to Pod Security baseline, which forbids privileged containers
    reason: Forbidden
  - expression: variables.containers.all(c, c.?securityContext.?capabilities.?add.orValue([]).all(a, a in ["AUDIT_WRITE","CHOWN","DAC_OVERRIDE","FOWNER","FSETID","KILL","MKNOD","NET_BIND_SERVICE","SETFCAP","SETGID","SETPCAP","SETUID","SYS_CHROOT"] || (a in ["NET_ADMIN", "NET_RAW"] && c.name in variables.istioInit)))
    message: this namespace is held to Pod Security baseline, which forbids added capabilities
    reason: Forbidden
  - expression: variables.contexts.all(s, s.?procMount.orValue("Default") == "Default")
    message: this namespace is held to Pod Security baseline, which forbids an unmasked /proc
    reason: Forbidden
  - expression: variables.contexts.all(s, s.?seccompProfile.?type.orValue("RuntimeDefault") in ["RuntimeDefault", "Localhost"])
    message: this namespace is held to Pod Security baseline, which forbids running without seccomp
    reason: Forbidden
  - expression: variables.contexts.all(s, s.?appArmorProfile.?type.orValue("RuntimeDefault") in ["RuntimeDefault", "Localhost"]) && object.metadata.?annotations.orValue({}).all(k, !k.startsWith("container.apparmor.security.beta.kubernetes.io/") || object.metadata.annotations[k].matches("^(runtime/default|localhost/.*|)$"))
    message: this namespace is held to Pod Security baseline, which forbids running without AppArmor
    reason: Forbidden
  - expression: variables.contexts.all(s, s.?seLinuxOptions.?type.orValue("") in ["","container_t","container_init_t","container_kvm_t"] && s.?seLinuxOptions.?user.orValue("") == "" && s.?seLinuxOptions.?role.orValue("") == "")
    message: this namespace is held to Pod Security baseline, which forbids these SELinux options
    reason: Forbidden
  - expression: object.spec.?securityContext.?sysctls.orValue([]).all(s, s.name in ["kernel.shm_rmid_forced","net.ipv4.ip_local_port_range","net.ipv4.ip_local_reserved_ports","net.ipv4.ip_unprivileged_port_start","net.ipv4.ping_group_range","net.ipv4.tcp_syncookies","net.ipv4.tcp_fin_timeout","net.ipv4.tcp_keepalive_time","net.ipv4.tcp_keepalive_intvl","net.ipv4.tcp_keepalive_probes"])
    message: this namespace is held to Pod Security baseline, which forbids unsafe sysctls
    reason: Forbidden
  variables:
  - name: containers
    expression: "(dyn(object.spec.?containers.orValue([])) + dyn(object.spec.?initContainers.orValue([])) + dyn(object.spec.?ephemeralContainers.orValue([])))"
  - name: contexts
    expression: dyn(variables.containers + [dyn(object.spec)]).filter(c, has(c.securityContext)).map(c, c.securityContext)
  - name: istioInit
    expression: object.spec.?initContainers.orValue([]).filter(c, (c.image == "docker.io/istio/proxyv2:1.31.6" || (oldObject != null && oldObject.spec.?initContainers.orValue([]).exists(o, o.name == c.name && o.image == c.image))) && c.?args.orValue([]).size() > 0 && c.args[0] == "istio-iptables" && c.?command.orValue([]).size() == 0 && c.?volumeDevices.orValue([]).size() == 0 && c.?envFrom.orValue([]).size() == 0 && !has(c.lifecycle) && !has(c.livenessProbe) && !has(c.readinessProbe) && !has(c.startupProbe) && !has(c.restartPolicy) && c.?volumeMounts.orValue([]).all(m, m.mountPath == "/var/run/secrets/kubernetes.io/serviceaccount" && m.name.startsWith("kube-api-access-") && m.?readOnly.orValue(false)) && c.?env.orValue([]).all(e, !e.name.matches("^(LD_|XTABLES_|GCONV_|PATH$)"))).map(c, c.name)
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: kubeflow-pod-security
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
spec:
  matchResources:
    matchPolicy: Equivalent
    namespaceSelector:
      matchExpressions:
      - key: app.kubernetes.io/part-of
        operator: In
        values:
        - kubeflow
        - kubeflow-profile
    objectSelector: {}
  policyName: kubeflow-pod-security
  validationActions:
  - Deny
---
apiVersion: networking.istio.io/v1alpha3
kind: EnvoyFilter
metadata:
  name: kubeflow-https-redirect
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  configPatches:
  - applyTo: HTTP_FILTER
    match:
      context: GATEWAY
      listener:
        filterChain:
          filter:
            name: envoy.filters.network.http_connection_manager
    patch:
      operation: INSERT_FIRST
      value:
        name: kubeflow.https-redirect
        typed_config:
          "@type": type.googleapis.com/envoy.extensions.filters.http.lua.v3.Lua
          default_source_code:
            inline_string: |
              local PORT = ""
              local PLAIN_PREFIXES = {  }
              -- Sends plain HTTP to HTTPS. PORT is the public port with its colon, or empty. PLAIN_PREFIXES are served as they are.

              function envoy_on_request(handle)
                local headers = handle:headers()
                if headers:get('x-forwarded-proto') ~= 'http' then return end

                local path = headers:get(':path') or '/'
                for _, prefix in ipairs(PLAIN_PREFIXES) do
                  if path:sub(1, #prefix) == prefix then return end
                end
                local host = headers:get(':authority'):gsub(':%d+$', '')
                handle:respond({ [':status'] = '301', location = 'https://' .. host .. PORT .. path }, '')
              end
  - applyTo: HTTP_ROUTE
    match:
      context: GATEWAY
    patch:
      operation: MERGE
      value:
        typed_per_filter_config:
          kubeflow.https-redirect:
            "@type": type.googleapis.com/envoy.extensions.filters.http.lua.v3.LuaPerRoute
            disabled: true
  workloadSelector:
    labels:
      app: istio-ingressgateway
---
apiVersion: networking.istio.io/v1
kind: Gateway
metadata:
  name: cluster-local-gateway
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  selector:
    app: cluster-local-gateway
    istio: cluster-local-gateway
  servers:
  - hosts:
    - "*"
    port:
      name: http
      number: 80
      protocol: HTTP
---
apiVersion: networking.istio.io/v1
kind: Gateway
metadata:
  name: istio-ingressgateway
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  selector:
    app: istio-ingressgateway
    istio: ingressgateway
  servers:
  - hosts:
    - "*"
    port:
      name: http
      number: 80
      protocol: HTTP
---
apiVersion: networking.istio.io/v1
kind: Gateway
metadata:
  name: kubeflow-gateway
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: kubeflow
spec:
  selector:
    istio: ingressgateway
  servers:
  - hosts:
    - "*"
    port:
      name: http
      number: 80
      protocol: HTTP
    tls:
      httpsRedirect: true
  - hosts:
    - "*"
    port:
      name: https
      number: 443
      protocol: HTTPS
    tls:
      credentialName: kubeflow-gateway-tls
      mode: SIMPLE
---
apiVersion: networking.istio.io/v1
kind: Sidecar
metadata:
  name: default
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  egress:
  - hosts:
    - "./*"
    - kubeflow/*
    - kubeflow-system/*
    - knative-serving/*
    - knative-eventing/*
    - istio-system/*
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: cluster-local-gateway
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  action: ALLOW
  rules:
  - {}
  selector:
    matchLabels:
      app: cluster-local-gateway
      istio: cluster-local-gateway
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: global-deny-all
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec: {}
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: istio-ingressgateway
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  action: ALLOW
  rules:
  - {}
  selector:
    matchLabels:
      app: istio-ingressgateway
      istio: ingressgateway
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cluster-local-gateway
  annotations:
    kubeflow-cdk8s/external: ConfigMap/istio-system/istio-ca-root-cert
  labels:
    app: cluster-local-gateway
    istio: cluster-local-gateway
    istio.io/dataplane-mode: none
    istio.io/rev: default
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  selector:
    matchLabels:
      app: cluster-local-gateway
      istio: cluster-local-gateway
  strategy:
    rollingUpdate:
      maxSurge: "100%"
      maxUnavailable: "25%"
  template:
    metadata:
      annotations:
        istio.io/rev: default
        prometheus.io/path: /stats/prometheus
        prometheus.io/port: "15020"
        prometheus.io/scrape: "true"
        sidecar.istio.io/inject: "false"
      labels:
        app: cluster-local-gateway
        istio: cluster-local-gateway
        istio.io/dataplane-mode: none
        istio.io/rev: default
        service.istio.io/canonical-name: cluster-local-gateway
        service.istio.io/canonical-revision: latest
        sidecar.istio.io/inject: "false"
    spec:
      containers:
      - name: istio-proxy
        args:
        - proxy
        - router
        - --domain
        - "$(POD_NAMESPACE).svc.cluster.local"
        - --proxyLogLevel=warning
        - --proxyComponentLogLevel=misc:error
        - --log_output_level=default:info
        env:
        - name: POD_NAME
          valueFrom:
            fieldRef:
              fieldPath: metadata.name
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: SERVICE_ACCOUNT
          valueFrom:
            fieldRef:
              fieldPath: spec.serviceAccountName
        - name: PILOT_CERT_PROVIDER
          value: istiod
        - name: CA_ADDR
          value: istiod.istio-system.svc:15012
        - name: TRUST_DOMAIN
          value: cluster.local
        - name: NODE_NAME
          valueFrom:
            fieldRef:
              fieldPath: spec.nodeName
        - name: INSTANCE_IP
          valueFrom:
            fieldRef:
              fieldPath: status.podIP
        - name: HOST_IP
          valueFrom:
            fieldRef:
              fieldPath: status.hostIP
        - name: ISTIO_CPU_LIMIT
          valueFrom:
            resourceFieldRef:
              divisor: "1"
              resource: limits.cpu
        - name: ISTIO_META_CLUSTER_ID
          value: Kubernetes
        - name: ISTIO_META_MESH_ID
          value: cluster.local
        - name: ISTIO_META_NODE_NAME
          valueFrom:
            fieldRef:
              fieldPath: spec.nodeName
        - name: ISTIO_META_OWNER
          value: kubernetes://apis/apps/v1/namespaces/istio-system/deployments/cluster-local-gateway
        - name: ISTIO_META_ROUTER_MODE
          value: sni-dnat
        - name: ISTIO_META_UNPRIVILEGED_POD
          value: "true"
        - name: ISTIO_META_WORKLOAD_NAME
          value: cluster-local-gateway
        image: docker.io/istio/proxyv2:1.31.6
        ports:
        - containerPort: 15020
        - containerPort: 8080
        - name: http-envoy-prom
          containerPort: 15090
        readinessProbe:
          failureThreshold: 30
          httpGet:
            path: /healthz/ready
            port: 15021
          initialDelaySeconds: 1
          periodSeconds: 2
          timeoutSeconds: 1
        resources:
          limits:
            cpu: 2000m
            memory: 1024Mi
          requests:
            cpu: 100m
            memory: 80Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        volumeMounts:
        - name: istio-token
          mountPath: /var/run/secrets/tokens
          readOnly: true
        - name: workload-socket
          mountPath: /var/run/secrets/workload-spiffe-uds
        - name: credential-socket
          mountPath: /var/run/secrets/credential-uds
        - name: workload-certs
          mountPath: /var/run/secrets/workload-spiffe-credentials
        - name: istiod-ca-cert
          mountPath: /var/run/secrets/istio
        - name: istio-data
          mountPath: /var/lib/istio/data
        - name: istio-envoy
          mountPath: /etc/istio/proxy
        - name: config-volume
          mountPath: /etc/istio/config
        - name: podinfo
          mountPath: /etc/istio/pod
        - name: ingressgateway-certs
          mountPath: /etc/istio/ingressgateway-certs
          readOnly: true
        - name: ingressgateway-ca-certs
          mountPath: /etc/istio/ingressgateway-ca-certs
          readOnly: true
      securityContext:
        runAsGroup: 1337
        runAsNonRoot: true
        runAsUser: 1337
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: cluster-local-gateway-service-account
      volumes:
      - name: istio-token
        projected:
          sources:
          - serviceAccountToken:
              audience: istio-ca
              expirationSeconds: 43200
              path: istio-token
      - name: workload-socket
        emptyDir: {}
      - name: credential-socket
        emptyDir: {}
      - name: workload-certs
        emptyDir: {}
      - name: istiod-ca-cert
        configMap:
          name: istio-ca-root-cert
      - name: istio-data
        emptyDir: {}
      - name: istio-envoy
        emptyDir: {}
      - name: config-volume
        configMap:
          name: istio
          optional: true
      - name: podinfo
        downwardAPI:
          items:
          - fieldRef:
              fieldPath: metadata.labels
            path: labels
          - fieldRef:
              fieldPath: metadata.annotations
            path: annotations
      - name: ingressgateway-certs
        secret:
          optional: true
          secretName: istio-ingressgateway-certs
      - name: ingressgateway-ca-certs
        secret:
          optional: true
          secretName: istio-ingressgateway-ca-certs
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: istio-ingressgateway
  annotations:
    kubeflow-cdk8s/external: ConfigMap/istio-system/istio-ca-root-cert
  labels:
    app: istio-ingressgateway
    istio: ingressgateway
    istio.io/dataplane-mode: none
    istio.io/rev: default
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  selector:
    matchLabels:
      app: istio-ingressgateway
      istio: ingressgateway
  strategy:
    rollingUpdate:
      maxSurge: "100%"
      maxUnavailable: "25%"
  template:
    metadata:
      annotations:
        istio.io/rev: default
        prometheus.io/path: /stats/prometheus
        prometheus.io/port: "15020"
        prometheus.io/scrape: "true"
        sidecar.istio.io/inject: "false"
      labels:
        app: istio-ingressgateway
        istio: ingressgateway
        istio.io/dataplane-mode: none
        istio.io/rev: default
        service.istio.io/canonical-name: istio-ingressgateway
        service.istio.io/canonical-revision: latest
        sidecar.istio.io/inject: "false"
    spec:
      containers:
      - name: istio-proxy
        args:
        - proxy
        - router
        - --domain
        - "$(POD_NAMESPACE).svc.cluster.local"
        - --proxyLogLevel=warning
        - --proxyComponentLogLevel=misc:error
        - --log_output_level=default:info
        env:
        - name: POD_NAME
          valueFrom:
            fieldRef:
              fieldPath: metadata.name
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: SERVICE_ACCOUNT
          valueFrom:
            fieldRef:
              fieldPath: spec.serviceAccountName
        - name: PILOT_CERT_PROVIDER
          value: istiod
        - name: CA_ADDR
          value: istiod.istio-system.svc:15012
        - name: TRUST_DOMAIN
          value: cluster.local
        - name: NODE_NAME
          valueFrom:
            fieldRef:
              fieldPath: spec.nodeName
        - name: INSTANCE_IP
          valueFrom:
            fieldRef:
              fieldPath: status.podIP
        - name: HOST_IP
          valueFrom:
            fieldRef:
              fieldPath: status.hostIP
        - name: ISTIO_CPU_LIMIT
          valueFrom:
            resourceFieldRef:
              divisor: "1"
              resource: limits.cpu
        - name: ISTIO_META_CLUSTER_ID
          value: Kubernetes
        - name: ISTIO_META_MESH_ID
          value: cluster.local
        - name: ISTIO_META_NODE_NAME
          valueFrom:
            fieldRef:
              fieldPath: spec.nodeName
        - name: ISTIO_META_OWNER
          value: kubernetes://apis/apps/v1/namespaces/istio-system/deployments/istio-ingressgateway
        - name: ISTIO_META_UNPRIVILEGED_POD
          value: "true"
        - name: ISTIO_META_WORKLOAD_NAME
          value: istio-ingressgateway
        image: docker.io/istio/proxyv2:1.31.6
        ports:
        - containerPort: 15021
        - containerPort: 8080
        - containerPort: 8443
        - name: http-envoy-prom
          containerPort: 15090
        readinessProbe:
          failureThreshold: 30
          httpGet:
            path: /healthz/ready
            port: 15021
          initialDelaySeconds: 1
          periodSeconds: 2
          timeoutSeconds: 1
        resources:
          limits:
            cpu: 2000m
            memory: 1024Mi
          requests:
            cpu: 100m
            memory: 120Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        volumeMounts:
        - name: istio-token
          mountPath: /var/run/secrets/tokens
          readOnly: true
        - name: workload-socket
          mountPath: /var/run/secrets/workload-spiffe-uds
        - name: credential-socket
          mountPath: /var/run/secrets/credential-uds
        - name: workload-certs
          mountPath: /var/run/secrets/workload-spiffe-credentials
        - name: istiod-ca-cert
          mountPath: /var/run/secrets/istio
        - name: istio-data
          mountPath: /var/lib/istio/data
        - name: istio-envoy
          mountPath: /etc/istio/proxy
        - name: config-volume
          mountPath: /etc/istio/config
        - name: podinfo
          mountPath: /etc/istio/pod
        - name: ingressgateway-certs
          mountPath: /etc/istio/ingressgateway-certs
          readOnly: true
        - name: ingressgateway-ca-certs
          mountPath: /etc/istio/ingressgateway-ca-certs
          readOnly: true
      securityContext:
        runAsGroup: 1337
        runAsNonRoot: true
        runAsUser: 1337
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: istio-ingressgateway-service-account
      volumes:
      - name: istio-token
        projected:
          sources:
          - serviceAccountToken:
              audience: istio-ca
              expirationSeconds: 43200
              path: istio-token
      - name: workload-socket
        emptyDir: {}
      - name: credential-socket
        emptyDir: {}
      - name: workload-certs
        emptyDir: {}
      - name: istiod-ca-cert
        configMap:
          name: istio-ca-root-cert
      - name: istio-data
        emptyDir: {}
      - name: istio-envoy
        emptyDir: {}
      - name: config-volume
        configMap:
          name: istio
          optional: true
      - name: podinfo
        downwardAPI:
          items:
          - fieldRef:
              fieldPath: metadata.labels
            path: labels
          - fieldRef:
              fieldPath: metadata.annotations
            path: annotations
      - name: ingressgateway-certs
        secret:
          optional: true
          secretName: istio-ingressgateway-certs
      - name: ingressgateway-ca-certs
        secret:
          optional: true
          secretName: istio-ingressgateway-ca-certs
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: istiod
  annotations:
    kubeflow-cdk8s/external: ConfigMap/istio-system/istio-ca-root-cert
  labels:
    app: istiod
    istio: pilot
    istio.io/rev: default
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  selector:
    matchLabels:
      istio: pilot
  strategy:
    rollingUpdate:
      maxSurge: "100%"
      maxUnavailable: "25%"
  template:
    metadata:
      annotations:
        prometheus.io/port: "15014"
        prometheus.io/scrape: "true"
        sidecar.istio.io/inject: "false"
      labels:
        app: istiod
        istio: pilot
        istio.io/dataplane-mode: none
        istio.io/rev: default
        sidecar.istio.io/inject: "false"
    spec:
      containers:
      - name: discovery
        args:
        - discovery
        - --monitoringAddr=:15014
        - --log_output_level=default:info
        - --domain
        - cluster.local
        - --keepaliveMaxServerConnectionAge
        - 30m
        env:
        - name: POD_NAME
          valueFrom:
            fieldRef:
              fieldPath: metadata.name
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: SERVICE_ACCOUNT
          valueFrom:
            fieldRef:
              fieldPath: spec.serviceAccountName
        - name: PILOT_CERT_PROVIDER
          value: istiod
        - name: REVISION
          value: default
        - name: CLUSTER_ID
          value: Kubernetes
        - name: ENABLE_NATIVE_SIDECARS
          value: "true"
        - name: ENABLE_DEBUG_ON_HTTP
          value: "false"
        - name: PILOT_JWT_PUB_KEY_REFRESH_INTERVAL
          value: 1m
        - name: PILOT_ENABLE_ANALYSIS
          value: "false"
        - name: PILOT_TRACE_SAMPLING
          value: "1"
        - name: CA_TRUSTED_NODE_ACCOUNTS
          value: istio-system/ztunnel
        - name: KUBECONFIG
          value: /var/run/secrets/remote/config
        - name: GOMAXPROCS
          valueFrom:
            resourceFieldRef:
              divisor: "1"
              resource: limits.cpu
        - name: PLATFORM
          value: ""
        image: docker.io/istio/pilot:1.31.6
        ports:
        - name: http-debug
          containerPort: 8080
        - name: grpc-xds
          containerPort: 15010
        - name: tls-xds
          containerPort: 15012
        - name: https-webhooks
          containerPort: 15017
        - name: http-monitoring
          containerPort: 15014
        readinessProbe:
          httpGet:
            path: /ready
            port: 8080
          initialDelaySeconds: 1
          periodSeconds: 3
          timeoutSeconds: 5
        resources:
          requests:
            cpu: 500m
            memory: 248Mi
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
        - name: istio-token
          mountPath: /var/run/secrets/tokens
          readOnly: true
        - name: local-certs
          mountPath: /var/run/secrets/istio-dns
        - name: cacerts
          mountPath: /etc/cacerts
          readOnly: true
        - name: istio-kubeconfig
          mountPath: /var/run/secrets/remote
          readOnly: true
        - name: istio-csr-dns-cert
          mountPath: /var/run/secrets/istiod/tls
          readOnly: true
        - name: istio-csr-ca-configmap
          mountPath: /var/run/secrets/istiod/ca
          readOnly: true
      serviceAccountName: istiod
      tolerations:
      - key: cni.istio.io/not-ready
        operator: Exists
      volumes:
      - name: istio-token
        projected:
          sources:
          - serviceAccountToken:
              audience: istio-ca
              expirationSeconds: 43200
              path: istio-token
      - name: local-certs
        emptyDir:
          medium: Memory
      - name: cacerts
        secret:
          optional: true
          secretName: cacerts
      - name: istio-kubeconfig
        secret:
          optional: true
          secretName: istio-kubeconfig
      - name: istio-csr-dns-cert
        secret:
          optional: true
          secretName: istiod-tls
      - name: istio-csr-ca-configmap
        configMap:
          name: istio-ca-root-cert
          optional: true
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: cluster-local-gateway
  labels:
    app: cluster-local-gateway
    istio: cluster-local-gateway
    istio.io/rev: default
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  maxReplicas: 5
  metrics:
  - resource:
      name: cpu
      target:
        averageUtilization: 80
        type: Utilization
    type: Resource
  minReplicas: 1
  scaleTargetRef:
    name: cluster-local-gateway
    apiVersion: apps/v1
    kind: Deployment
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: istio-ingressgateway
  labels:
    app: istio-ingressgateway
    istio: ingressgateway
    istio.io/rev: default
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  maxReplicas: 5
  metrics:
  - resource:
      name: cpu
      target:
        averageUtilization: 80
        type: Utilization
    type: Resource
  minReplicas: 1
  scaleTargetRef:
    name: istio-ingressgateway
    apiVersion: apps/v1
    kind: Deployment
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: istiod
  labels:
    istio.io/rev: default
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  maxReplicas: 5
  metrics:
  - resource:
      name: cpu
      target:
        averageUtilization: 80
        type: Utilization
    type: Resource
  minReplicas: 1
  scaleTargetRef:
    name: istiod
    apiVersion: apps/v1
    kind: Deployment
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: istio-sidecar-injector
  labels:
    istio.io/rev: default
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: rev.namespace.sidecar-injector.istio.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: istiod
      namespace: istio-system
      path: /inject
      port: 443
  failurePolicy: Fail
  namespaceSelector:
    matchExpressions:
    - key: istio.io/rev
      operator: In
      values:
      - default
    - key: istio-injection
      operator: DoesNotExist
  objectSelector:
    matchExpressions:
    - key: sidecar.istio.io/inject
      operator: NotIn
      values:
      - "false"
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
- name: rev.object.sidecar-injector.istio.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: istiod
      namespace: istio-system
      path: /inject
      port: 443
  failurePolicy: Fail
  namespaceSelector:
    matchExpressions:
    - key: istio.io/rev
      operator: DoesNotExist
    - key: istio-injection
      operator: DoesNotExist
  objectSelector:
    matchExpressions:
    - key: sidecar.istio.io/inject
      operator: NotIn
      values:
      - "false"
    - key: istio.io/rev
      operator: In
      values:
      - default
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
- name: namespace.sidecar-injector.istio.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: istiod
      namespace: istio-system
      path: /inject
      port: 443
  failurePolicy: Fail
  namespaceSelector:
    matchExpressions:
    - key: istio-injection
      operator: In
      values:
      - enabled
  objectSelector:
    matchExpressions:
    - key: sidecar.istio.io/inject
      operator: NotIn
      values:
      - "false"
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
- name: object.sidecar-injector.istio.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: istiod
      namespace: istio-system
      path: /inject
      port: 443
  failurePolicy: Fail
  namespaceSelector:
    matchExpressions:
    - key: istio-injection
      operator: DoesNotExist
    - key: istio.io/rev
      operator: DoesNotExist
  objectSelector:
    matchExpressions:
    - key: sidecar.istio.io/inject
      operator: In
      values:
      - "true"
    - key: istio.io/rev
      operator: DoesNotExist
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
  name: istio-validator-istio-system
  labels:
    istio: istiod
    istio.io/rev: default
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
webhooks:
- name: rev.validation.istio.io
  admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: istiod
      namespace: istio-system
      path: /validate
      port: 443
  failurePolicy: Fail
  objectSelector:
    matchExpressions:
    - key: istio.io/rev
      operator: In
      values:
      - default
  rules:
  - apiGroups:
    - security.istio.io
    - networking.istio.io
    - telemetry.istio.io
    - extensions.istio.io
    apiVersions:
    - "*"
    operations:
    - CREATE
    - UPDATE
    resources:
    - "*"
  sideEffects: None
