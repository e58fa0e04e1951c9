apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: authorizationpolicies.security.istio.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: security.istio.io
  names:
    categories:
    - istio-io
    - security-istio-io
    kind: AuthorizationPolicy
    listKind: AuthorizationPolicyList
    plural: authorizationpolicies
    shortNames:
    - ap
    singular: authorizationpolicy
  scope: Namespaced
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: Action
      jsonPath: ".spec.action"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Who may call which workloads of the mesh.
        properties:
          spec:
            properties:
              action:
                description: What happens to a matching request. ALLOW if absent.
                enum:
                - ALLOW
                - DENY
                - AUDIT
                - CUSTOM
                type: string
              provider:
                description: The external authorizer that decides, for the action CUSTOM.
                properties:
                  name:
                    type: string
                type: object
              rules:
                description: A request matches if one rule does. An empty rule matches all; no rule matches nothing.
                items:
                  properties:
                    from:
                      items:
                        properties:
                          source:
                            properties:
                              ipBlocks:
                                items:
                                  type: string
                                type: array
                              namespaces:
                                items:
                                  type: string
                                type: array
                              notIpBlocks:
                                items:
                                  type: string
                                type: array
                              notNamespaces:
                                items:
                                  type: string
                                type: array
                              notPrincipals:
                                items:
                                  type: string
                                type: array
                              notRemoteIpBlocks:
                                items:
                                  type: string
                                type: array
                              notRequestPrincipals:
                                items:
                                  type: string
                                type: array
                              notServiceAccounts:
                                items:
                                  type: string
                                type: array
                              notTrustDomains:
                                items:
                                  type: string
                                type: array
                              principals:
                                items:
                                  type: string
                                type: array
                              remoteIpBlocks:
                                items:
                                  type: string
                                type: array
                              requestPrincipals:
                                items:
                                  type: string
                                type: array
                              serviceAccounts:
                                items:
                                  type: string
                                type: array
                              trustDomains:
                                items:
                                  type: string
                                type: array
                            type: object
                        type: object
                      type: array
                    to:
                      items:
                        properties:
                          operation:
                            properties:
                              hosts:
                                items:
                                  type: string
                                type: array
                              methods:
                                items:
                                  type: string
                                type: array
                              notHosts:
                                items:
                                  type: string
                                type: array
                              notMethods:
                                items:
                                  type: string
                                type: array
                              notPaths:
                                items:
                                  type: string
                                type: array
                              notPorts:
                                items:
                                  type: string
                                type: array
                              paths:
                                items:
                                  type: string
                                type: array
                              ports:
                                items:
                                  type: string
                                type: array
                            type: object
                        type: object
                      type: array
                    when:
                      items:
                        properties:
                          key:
                            type: string
                          notValues:
                            items:
                              type: string
                            type: array
                          values:
                            items:
                              type: string
                            type: array
                        required:
                        - key
                        type: object
                      type: array
                  type: object
                type: array
              selector:
                description: The pods that this applies to. Without it, all.
                properties:
                  matchLabels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
              targetRef:
                properties:
                  name:
                    type: string
                  group:
                    type: string
                  kind:
                    type: string
                  namespace:
                    type: string
                required:
                - kind
                - name
                type: object
              targetRefs:
                items:
                  properties:
                    name:
                      type: string
                    group:
                      type: string
                    kind:
                      type: string
                    namespace:
                      type: string
                  required:
                  - kind
                  - name
                  type: object
                type: array
            type: object
            x-kubernetes-validations:
            - message: give at most one of selector, targetRef, targetRefs
              rule: "(has(self.selector) ? 1 : 0) + (has(self.targetRef) ? 1 : 0) + (has(self.targetRefs) ? 1 : 0) <= 1"
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
  - name: v1beta1
    additionalPrinterColumns:
    - name: Action
      jsonPath: ".spec.action"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Who may call which workloads of the mesh.
        properties:
          spec:
            properties:
              action:
                description: What happens to a matching request. ALLOW if absent.
                enum:
                - ALLOW
                - DENY
                - AUDIT
                - CUSTOM
                type: string
              provider:
                description: The external authorizer that decides, for the action CUSTOM.
                properties:
                  name:
                    type: string
                type: object
              rules:
                description: A request matches if one rule does. An empty rule matches all; no rule matches nothing.
                items:
                  properties:
                    from:
                      items:
                        properties:
                          source:
                            properties:
                              ipBlocks:
                                items:
                                  type: string
                                type: array
                              namespaces:
                                items:
                                  type: string
                                type: array
                              notIpBlocks:
                                items:
                                  type: string
                                type: array
                              notNamespaces:
                                items:
                                  type: string
                                type: array
                              notPrincipals:
                                items:
                                  type: string
                                type: array
                              notRemoteIpBlocks:
                                items:
                                  type: string
                                type: array
                              notRequestPrincipals:
                                items:
                                  type: string
                                type: array
                              notServiceAccounts:
                                items:
                                  type: string
                                type: array
                              notTrustDomains:
                                items:
                                  type: string
                                type: array
                              principals:
                                items:
                                  type: string
                                type: array
                              remoteIpBlocks:
                                items:
                                  type: string
                                type: array
                              requestPrincipals:
                                items:
                                  type: string
                                type: array
                              serviceAccounts:
                                items:
                                  type: string
                                type: array
                              trustDomains:
                                items:
                                  type: string
                                type: array
                            type: object
                        type: object
                      type: array
                    to:
                      items:
                        properties:
                          operation:
                            properties:
                              hosts:
                                items:
                                  type: string
                                type: array
                              methods:
                                items:
                                  type: string
                                type: array
                              notHosts:
                                items:
                                  type: string
                                type: array
                              notMethods:
                                items:
                                  type: string
                                type: array
                              notPaths:
                                items:
                                  type: string
                                type: array
                              notPorts:
                                items:
                                  type: string
                                type: array
                              paths:
                                items:
                                  type: string
                                type: array
                              ports:
                                items:
                                  type: string
                                type: array
                            type: object
                        type: object
                      type: array
                    when:
                      items:
                        properties:
                          key:
                            type: string
                          notValues:
                            items:
                              type: string
                            type: array
                          values:
                            items:
                              type: string
                            type: array
                        required:
                        - key
                        type: object
                      type: array
                  type: object
                type: array
              selector:
                description: The pods that this applies to. Without it, all.
                properties:
                  matchLabels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
              targetRef:
                properties:
                  name:
                    type: string
                  group:
                    type: string
                  kind:
                    type: string
                  namespace:
                    type: string
                required:
                - kind
                - name
                type: object
              targetRefs:
                items:
                  properties:
                    name:
                      type: string
                    group:
                      type: string
                    kind:
                      type: string
                    namespace:
                      type: string
                  required:
                  - kind
                  - name
                  type: object
                type: array
            type: object
            x-kubernetes-validations:
            - message: give at most one of selector, targetRef, targetRefs
              rule: "(has(self.selector) ? 1 : 0) + (has(self.targetRef) ? 1 : 0) + (has(self.targetRefs) ? 1 : 0) <= 1"
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: false
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: destinationrules.networking.istio.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: networking.istio.io
  names:
    categories:
    - istio-io
    - networking-istio-io
    kind: DestinationRule
    listKind: DestinationRuleList
    plural: destinationrules
    shortNames:
    - dr
    singular: destinationrule
  scope: Namespaced
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: Host
      jsonPath: ".spec.host"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: How callers connect to a host.
        properties:
          spec:
            properties:
              exportTo:
                items:
                  type: string
                type: array
              host:
                type: string
              subsets:
                items:
                  properties:
                    name:
                      type: string
                    labels:
                      additionalProperties:
                        type: string
                      type: object
                    trafficPolicy:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                  required:
                  - name
                  type: object
                type: array
              trafficPolicy:
                properties:
                  connectionPool:
                    properties:
                      http:
                        properties:
                          h2UpgradePolicy:
                            enum:
                            - DEFAULT
                            - DO_NOT_UPGRADE
                            - UPGRADE
                            type: string
                          http1MaxPendingRequests:
                            format: int32
                            type: integer
                          http2KeepAlive:
                            properties:
                              interval:
                                type: string
                              timeout:
                                type: string
                            type: object
                          http2MaxRequests:
                            format: int32
                            type: integer
                          idleTimeout:
                            type: string
                          maxConcurrentStreams:
                            format: int32
                            type: integer
                          maxRequestsPerConnection:
                            format: int32
                            type: integer
                          maxRetries:
                            format: int32
                            type: integer
                          useClientProtocol:
                            type: boolean
                        type: object
                      tcp:
                        properties:
                          connectTimeout:
                            type: string
                          idleTimeout:
                            type: string
                          maxConnectionDuration:
                            type: string
                          maxConnections:
                            format: int32
                            type: integer
                          tcpKeepalive:
                            properties:
                              interval:
                                type: string
                              probes:
                                type: integer
                              time:
                                type: string
                            type: object
                        type: object
                    type: object
                  loadBalancer:
                    properties:
                      consistentHash:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      localityLbSetting:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      simple:
                        enum:
                        - UNSPECIFIED
                        - LEAST_CONN
                        - RANDOM
                        - PASSTHROUGH
                        - ROUND_ROBIN
                        - LEAST_REQUEST
                        type: string
                      warmup:
                        properties:
                          aggression:
                            nullable: true
                            type: number
                          duration:
                            type: string
                          minimumPercent:
                            nullable: true
                            type: number
                        required:
                        - duration
                        type: object
                      warmupDurationSecs:
                        type: string
                      zoneAwareLbSetting:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                  outlierDetection:
                    properties:
                      baseEjectionTime:
                        type: string
                      consecutive5xxErrors:
                        nullable: true
                        type: integer
                      consecutiveErrors:
                        format: int32
                        type: integer
                      consecutiveGatewayErrors:
                        nullable: true
                        type: integer
                      consecutiveLocalOriginFailures:
                        nullable: true
                        type: integer
                      interval:
                        type: string
                      maxEjectionPercent:
                        format: int32
                        type: integer
                      minHealthPercent:
                        format: int32
                        type: integer
                      outlierDetectionHttpErrorCodes:
                        items:
                          type: integer
                        type: array
                      splitExternalLocalOriginErrors:
                        type: boolean
                    type: object
                  portLevelSettings:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                  proxyProtocol:
                    properties:
                      version:
                        enum:
                        - V1
                        - V2
                        type: string
                    type: object
                  retryBudget:
                    properties:
                      budgetInterval:
                        type: string
                      minRetryConcurrency:
                        type: integer
                      percent:
                        nullable: true
                        type: number
                    type: object
                  tls:
                    properties:
                      caCertificates:
                        type: string
                      caCrl:
                        type: string
                      clientCertificate:
                        type: string
                      credentialName:
                        type: string
                      insecureSkipVerify:
                        nullable: true
                        type: boolean
                      mode:
                        enum:
                        - DISABLE
                        - SIMPLE
                        - MUTUAL
                        - ISTIO_MUTUAL
                        type: string
                      privateKey:
                        type: string
                      sni:
                        type: string
                      subjectAltNames:
                        items:
                          type: string
                        type: array
                    type: object
                  tunnel:
                    properties:
                      protocol:
                        type: string
                      targetHost:
                        type: string
                      targetPort:
                        type: integer
                    required:
                    - targetHost
                    - targetPort
                    type: object
                type: object
              workloadSelector:
                description: The pods that this applies to. Without it, all.
                properties:
                  matchLabels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
            required:
            - host
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
  - name: v1alpha3
    additionalPrinterColumns:
    - name: Host
      jsonPath: ".spec.host"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: How callers connect to a host.
        properties:
          spec:
            properties:
              exportTo:
                items:
                  type: string
                type: array
              host:
                type: string
              subsets:
                items:
                  properties:
                    name:
                      type: string
                    labels:
                      additionalProperties:
                        type: string
                      type: object
                    trafficPolicy:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                  required:
                  - name
                  type: object
                type: array
              trafficPolicy:
                properties:
                  connectionPool:
                    properties:
                      http:
                        properties:
                          h2UpgradePolicy:
                            enum:
                            - DEFAULT
                            - DO_NOT_UPGRADE
                            - UPGRADE
                            type: string
                          http1MaxPendingRequests:
                            format: int32
                            type: integer
                          http2KeepAlive:
                            properties:
                              interval:
                                type: string
                              timeout:
                                type: string
                            type: object
                          http2MaxRequests:
                            format: int32
                            type: integer
                          idleTimeout:
                            type: string
                          maxConcurrentStreams:
                            format: int32
                            type: integer
                          maxRequestsPerConnection:
                            format: int32
                            type: integer
                          maxRetries:
                            format: int32
                            type: integer
                          useClientProtocol:
                            type: boolean
                        type: object
                      tcp:
                        properties:
                          connectTimeout:
                            type: string
                          idleTimeout:
                            type: string
                          maxConnectionDuration:
                            type: string
                          maxConnections:
                            format: int32
                            type: integer
                          tcpKeepalive:
                            properties:
                              interval:
                                type: string
                              probes:
                                type: integer
                              time:
                                type: string
                            type: object
                        type: object
                    type: object
                  loadBalancer:
                    properties:
                      consistentHash:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      localityLbSetting:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      simple:
                        enum:
                        - UNSPECIFIED
                        - LEAST_CONN
                        - RANDOM
                        - PASSTHROUGH
                        - ROUND_ROBIN
                        - LEAST_REQUEST
                        type: string
                      warmup:
                        properties:
                          aggression:
                            nullable: true
                            type: number
                          duration:
                            type: string
                          minimumPercent:
                            nullable: true
                            type: number
                        required:
                        - duration
                        type: object
                      warmupDurationSecs:
                        type: string
                      zoneAwareLbSetting:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                  outlierDetection:
                    properties:
                      baseEjectionTime:
                        type: string
                      consecutive5xxErrors:
                        nullable: true
                        type: integer
                      consecutiveErrors:
                        format: int32
                        type: integer
                      consecutiveGatewayErrors:
                        nullable: true
                        type: integer
                      consecutiveLocalOriginFailures:
                        nullable: true
                        type: integer
                      interval:
                        type: string
                      maxEjectionPercent:
                        format: int32
                        type: integer
                      minHealthPercent:
                        format: int32
                        type: integer
                      outlierDetectionHttpErrorCodes:
                        items:
                          type: integer
                        type: array
                      splitExternalLocalOriginErrors:
                        type: boolean
                    type: object
                  portLevelSettings:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                  proxyProtocol:
                    properties:
                      version:
                        enum:
                        - V1
                        - V2
                        type: string
                    type: object
                  retryBudget:
                    properties:
                      budgetInterval:
                        type: string
                      minRetryConcurrency:
                        type: integer
                      percent:
                        nullable: true
                        type: number
                    type: object
                  tls:
                    properties:
                      caCertificates:
                        type: string
                      caCrl:
                        type: string
                      clientCertificate:
                        type: string
                      credentialName:
                        type: string
                      insecureSkipVerify:
                        nullable: true
                        type: boolean
                      mode:
                        enum:
                        - DISABLE
                        - SIMPLE
                        - MUTUAL
                        - ISTIO_MUTUAL
                        type: string
                      privateKey:
                        type: string
                      sni:
                        type: string
                      subjectAltNames:
                        items:
                          type: string
                        type: array
                    type: object
                  tunnel:
                    properties:
                      protocol:
                        type: string
                      targetHost:
                        type: string
                      targetPort:
                        type: integer
                    required:
                    - targetHost
                    - targetPort
                    type: object
                type: object
              workloadSelector:
                description: The pods that this applies to. Without it, all.
                properties:
                  matchLabels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
            required:
            - host
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: false
    subresources:
      status: {}
  - name: v1beta1
    additionalPrinterColumns:
    - name: Host
      jsonPath: ".spec.host"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: How callers connect to a host.
        properties:
          spec:
            properties:
              exportTo:
                items:
                  type: string
                type: array
              host:
                type: string
              subsets:
                items:
                  properties:
                    name:
                      type: string
                    labels:
                      additionalProperties:
                        type: string
                      type: object
                    trafficPolicy:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                  required:
                  - name
                  type: object
                type: array
              trafficPolicy:
                properties:
                  connectionPool:
                    properties:
                      http:
                        properties:
                          h2UpgradePolicy:
                            enum:
                            - DEFAULT
                            - DO_NOT_UPGRADE
                            - UPGRADE
                            type: string
                          http1MaxPendingRequests:
                            format: int32
                            type: integer
                          http2KeepAlive:
                            properties:
                              interval:
                                type: string
                              timeout:
                                type: string
                            type: object
                          http2MaxRequests:
                            format: int32
                            type: integer
                          idleTimeout:
                            type: string
                          maxConcurrentStreams:
                            format: int32
                            type: integer
                          maxRequestsPerConnection:
                            format: int32
                            type: integer
                          maxRetries:
                            format: int32
                            type: integer
                          useClientProtocol:
                            type: boolean
                        type: object
                      tcp:
                        properties:
                          connectTimeout:
                            type: string
                          idleTimeout:
                            type: string
                          maxConnectionDuration:
                            type: string
                          maxConnections:
                            format: int32
                            type: integer
                          tcpKeepalive:
                            properties:
                              interval:
                                type: string
                              probes:
                                type: integer
                              time:
                                type: string
                            type: object
                        type: object
                    type: object
                  loadBalancer:
                    properties:
                      consistentHash:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      localityLbSetting:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      simple:
                        enum:
                        - UNSPECIFIED
                        - LEAST_CONN
                        - RANDOM
                        - PASSTHROUGH
                        - ROUND_ROBIN
                        - LEAST_REQUEST
                        type: string
                      warmup:
                        properties:
                          aggression:
                            nullable: true
                            type: number
                          duration:
                            type: string
                          minimumPercent:
                            nullable: true
                            type: number
                        required:
                        - duration
                        type: object
                      warmupDurationSecs:
                        type: string
                      zoneAwareLbSetting:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                  outlierDetection:
                    properties:
                      baseEjectionTime:
                        type: string
                      consecutive5xxErrors:
                        nullable: true
                        type: integer
                      consecutiveErrors:
                        format: int32
                        type: integer
                      consecutiveGatewayErrors:
                        nullable: true
                        type: integer
                      consecutiveLocalOriginFailures:
                        nullable: true
                        type: integer
                      interval:
                        type: string
                      maxEjectionPercent:
                        format: int32
                        type: integer
                      minHealthPercent:
                        format: int32
                        type: integer
                      outlierDetectionHttpErrorCodes:
                        items:
                          type: integer
                        type: array
                      splitExternalLocalOriginErrors:
                        type: boolean
                    type: object
                  portLevelSettings:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                  proxyProtocol:
                    properties:
                      version:
                        enum:
                        - V1
                        - V2
                        type: string
                    type: object
                  retryBudget:
                    properties:
                      budgetInterval:
                        type: string
                      minRetryConcurrency:
                        type: integer
                      percent:
                        nullable: true
                        type: number
                    type: object
                  tls:
                    properties:
                      caCertificates:
                        type: string
                      caCrl:
                        type: string
                      clientCertificate:
                        type: string
                      credentialName:
                        type: string
                      insecureSkipVerify:
                        nullable: true
                        type: boolean
                      mode:
                        enum:
                        - DISABLE
                        - SIMPLE
                        - MUTUAL
                        - ISTIO_MUTUAL
                        type: string
                      privateKey:
                        type: string
                      sni:
                        type: string
                      subjectAltNames:
                        items:
                          type: string
                        type: array
                    type: object
                  tunnel:
                    properties:
                      protocol:
                        type: string
                      targetHost:
                        type: string
                      targetPort:
                        type: integer
                    required:
                    - targetHost
                    - targetPort
                    type: object
                type: object
              workloadSelector:
                description: The pods that this applies to. Without it, all.
                properties:
                  matchLabels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
            required:
            - host
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: false
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: envoyfilters.networking.istio.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: networking.istio.io
  names:
    categories:
    - istio-io
    - networking-istio-io
    kind: EnvoyFilter
    listKind: EnvoyFilterList
    plural: envoyfilters
    singular: envoyfilter
  scope: Namespaced
  versions:
  - name: v1alpha3
    schema:
      openAPIV3Schema:
        description: Patches to the Envoy configuration that Istio generates.
        properties:
          spec:
            properties:
              configPatches:
                items:
                  properties:
                    applyTo:
                      type: string
                    match:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    patch:
                      properties:
                        filterClass:
                          type: string
                        operation:
                          type: string
                        value:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                  type: object
                type: array
              priority:
                format: int32
                type: integer
              targetRefs:
                items:
                  properties:
                    name:
                      type: string
                    group:
                      type: string
                    kind:
                      type: string
                    namespace:
                      type: string
                  required:
                  - kind
                  - name
                  type: object
                type: array
              workloadSelector:
                description: The pods that this applies to. Without it, all.
                properties:
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: gateways.networking.istio.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: networking.istio.io
  names:
    categories:
    - istio-io
    - networking-istio-io
    kind: Gateway
    listKind: GatewayList
    plural: gateways
    shortNames:
    - gw
    singular: gateway
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        description: The ports and hosts that a proxy at the edge of the mesh serves.
        properties:
          spec:
            properties:
              selector:
                additionalProperties:
                  type: string
                type: object
              servers:
                items:
                  properties:
                    name:
                      type: string
                    bind:
                      type: string
                    defaultEndpoint:
                      type: string
                    hosts:
                      items:
                        type: string
                      type: array
                    port:
                      properties:
                        name:
                          type: string
                        number:
                          type: integer
                        protocol:
                          type: string
                        targetPort:
                          type: integer
                      required:
                      - name
                      - protocol
                      - number
                      type: object
                    tls:
                      properties:
                        caCertCredentialName:
                          type: string
                        caCertificates:
                          type: string
                        caCrl:
                          type: string
                        cipherSuites:
                          items:
                            type: string
                          type: array
                        credentialName:
                          type: string
                        credentialNames:
                          items:
                            type: string
                          type: array
                        httpsRedirect:
                          type: boolean
                        insecureSkipVerify:
                          nullable: true
                          type: boolean
                        maxProtocolVersion:
                          enum:
                          - TLS_AUTO
                          - TLSV1_0
                          - TLSV1_1
                          - TLSV1_2
                          - TLSV1_3
                          type: string
                        minProtocolVersion:
                          enum:
                          - TLS_AUTO
                          - TLSV1_0
                          - TLSV1_1
                          - TLSV1_2
                          - TLSV1_3
                          type: string
                        mode:
                          enum:
                          - PASSTHROUGH
                          - SIMPLE
                          - MUTUAL
                          - AUTO_PASSTHROUGH
                          - ISTIO_MUTUAL
                          - OPTIONAL_MUTUAL
                          type: string
                        privateKey:
                          type: string
                        serverCertificate:
                          type: string
                        subjectAltNames:
                          items:
                            type: string
                          type: array
                        tlsCertificates:
                          items:
                            properties:
                              caCertificates:
                                type: string
                              privateKey:
                                type: string
                              serverCertificate:
                                type: string
                            type: object
                          type: array
                        verifyCertificateHash:
                          items:
                            type: string
                          type: array
                        verifyCertificateSpki:
                          items:
                            type: string
                          type: array
                      type: object
                  required:
                  - port
                  - hosts
                  type: object
                type: array
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
  - name: v1alpha3
    schema:
      openAPIV3Schema:
        description: The ports and hosts that a proxy at the edge of the mesh serves.
        properties:
          spec:
            properties:
              selector:
                additionalProperties:
                  type: string
                type: object
              servers:
                items:
                  properties:
                    name:
                      type: string
                    bind:
                      type: string
                    defaultEndpoint:
                      type: string
                    hosts:
                      items:
                        type: string
                      type: array
                    port:
                      properties:
                        name:
                          type: string
                        number:
                          type: integer
                        protocol:
                          type: string
                        targetPort:
                          type: integer
                      required:
                      - name
                      - protocol
                      - number
                      type: object
                    tls:
                      properties:
                        caCertCredentialName:
                          type: string
                        caCertificates:
                          type: string
                        caCrl:
                          type: string
                        cipherSuites:
                          items:
                            type: string
                          type: array
                        credentialName:
                          type: string
                        credentialNames:
                          items:
                            type: string
                          type: array
                        httpsRedirect:
                          type: boolean
                        insecureSkipVerify:
                          nullable: true
                          type: boolean
                        maxProtocolVersion:
                          enum:
                          - TLS_AUTO
                          - TLSV1_0
                          - TLSV1_1
                          - TLSV1_2
                          - TLSV1_3
                          type: string
                        minProtocolVersion:
                          enum:
                          - TLS_AUTO
                          - TLSV1_0
                          - TLSV1_1
                          - TLSV1_2
                          - TLSV1_3
                          type: string
                        mode:
                          enum:
                          - PASSTHROUGH
                          - SIMPLE
                          - MUTUAL
                          - AUTO_PASSTHROUGH
                          - ISTIO_MUTUAL
                          - OPTIONAL_MUTUAL
                          type: string
                        privateKey:
                          type: string
                        serverCertificate:
                          type: string
                        subjectAltNames:
                          items:
                            type: string
                          type: array
                        tlsCertificates:
                          items:
                            properties:
                              caCertificates:
                                type: string
                              privateKey:
                                type: string
                              serverCertificate:
                                type: string
                            type: object
                          type: array
                        verifyCertificateHash:
                          items:
                            type: string
                          type: array
                        verifyCertificateSpki:
                          items:
                            type: string
                          type: array
                      type: object
                  required:
                  - port
                  - hosts
                  type: object
                type: array
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: false
    subresources:
      status: {}
  - name: v1beta1
    schema:
      openAPIV3Schema:
        description: The ports and hosts that a proxy at the edge of the mesh serves.
        properties:
          spec:
            properties:
              selector:
                additionalProperties:
                  type: string
                type: object
              servers:
                items:
                  properties:
                    name:
                      type: string
                    bind:
                      type: string
                    defaultEndpoint:
                      type: string
                    hosts:
                      items:
                        type: string
                      type: array
                    port:
                      properties:
                        name:
                          type: string
                        number:
                          type: integer
                        protocol:
                          type: string
                        targetPort:
                          type: integer
                      required:
                      - name
                      - protocol
                      - number
                      type: object
                    tls:
                      properties:
                        caCertCredentialName:
                          type: string
                        caCertificates:
                          type: string
                        caCrl:
                          type: string
                        cipherSuites:
                          items:
                            type: string
                          type: array
                        credentialName:
                          type: string
                        credentialNames:
                          items:
                            type: string
                          type: array
                        httpsRedirect:
                          type: boolean
                        insecureSkipVerify:
                          nullable: true
                          type: boolean
                        maxProtocolVersion:
                          enum:
                          - TLS_AUTO
                          - TLSV1_0
                          - TLSV1_1
                          - TLSV1_2
                          - TLSV1_3
                          type: string
                        minProtocolVersion:
                          enum:
                          - TLS_AUTO
                          - TLSV1_0
                          - TLSV1_1
                          - TLSV1_2
                          - TLSV1_3
                          type: string
                        mode:
                          enum:
                          - PASSTHROUGH
                          - SIMPLE
                          - MUTUAL
                          - AUTO_PASSTHROUGH
                          - ISTIO_MUTUAL
                          - OPTIONAL_MUTUAL
                          type: string
                        privateKey:
                          type: string
                        serverCertificate:
                          type: string
                        subjectAltNames:
                          items:
                            type: string
                          type: array
                        tlsCertificates:
                          items:
                            properties:
                              caCertificates:
                                type: string
                              privateKey:
                                type: string
                              serverCertificate:
                                type: string
                            type: object
                          type: array
                        verifyCertificateHash:
                          items:
                            type: string
                          type: array
                        verifyCertificateSpki:
                          items:
                            type: string
                          type: array
                      type: object
                  required:
                  - port
                  - hosts
                  type: object
                type: array
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: false
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: peerauthentications.security.istio.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: security.istio.io
  names:
    categories:
    - istio-io
    - security-istio-io
    kind: PeerAuthentication
    listKind: PeerAuthenticationList
    plural: peerauthentications
    shortNames:
    - pa
    singular: peerauthentication
  scope: Namespaced
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: Mode
      jsonPath: ".spec.mtls.mode"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Whether a workload demands mutual TLS of its callers.
        properties:
          spec:
            properties:
              mtls:
                properties:
                  mode:
                    enum:
                    - UNSET
                    - DISABLE
                    - PERMISSIVE
                    - STRICT
                    type: string
                type: object
              portLevelMtls:
                additionalProperties:
                  properties:
                    mode:
                      enum:
                      - UNSET
                      - DISABLE
                      - PERMISSIVE
                      - STRICT
                      type: string
                  type: object
                description: By container port.
                type: object
              selector:
                description: The pods that this applies to. Without it, all.
                properties:
                  matchLabels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
            type: object
            x-kubernetes-validations:
            - message: portLevelMtls needs a selector
              rule: "!has(self.portLevelMtls) || (has(self.selector) && has(self.selector.matchLabels) && size(self.selector.matchLabels) > 0)"
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
  - name: v1beta1
    additionalPrinterColumns:
    - name: Mode
      jsonPath: ".spec.mtls.mode"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Whether a workload demands mutual TLS of its callers.
        properties:
          spec:
            properties:
              mtls:
                properties:
                  mode:
                    enum:
                    - UNSET
                    - DISABLE
                    - PERMISSIVE
                    - STRICT
                    type: string
                type: object
              portLevelMtls:
                additionalProperties:
                  properties:
                    mode:
                      enum:
                      - UNSET
                      - DISABLE
                      - PERMISSIVE
                      - STRICT
                      type: string
                  type: object
                description: By container port.
                type: object
              selector:
                description: The pods that this applies to. Without it, all.
                properties:
                  matchLabels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
            type: object
            x-kubernetes-validations:
            - message: portLevelMtls needs a selector
              rule: "!has(self.portLevelMtls) || (has(self.selector) && has(self.selector.matchLabels) && size(self.selector.matchLabels) > 0)"
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: false
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: proxyconfigs.networking.istio.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: networking.istio.io
  names:
    categories:
    - istio-io
    - networking-istio-io
    kind: ProxyConfig
    listKind: ProxyConfigList
    plural: proxyconfigs
    singular: proxyconfig
  scope: Namespaced
  versions:
  - name: v1beta1
    schema:
      openAPIV3Schema:
        description: Start-up settings of the proxies of some pods.
        properties:
          spec:
            properties:
              concurrency:
                format: int32
                nullable: true
                type: integer
              environmentVariables:
                additionalProperties:
                  type: string
                type: object
              image:
                properties:
                  imageType:
                    type: string
                type: object
              selector:
                description: The pods that this applies to. Without it, all.
                properties:
                  matchLabels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: requestauthentications.security.istio.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: security.istio.io
  names:
    categories:
    - istio-io
    - security-istio-io
    kind: RequestAuthentication
    listKind: RequestAuthenticationList
    plural: requestauthentications
    shortNames:
    - ra
    singular: requestauthentication
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        description: Which JSON Web Tokens a workload accepts.
        properties:
          spec:
            properties:
              jwtRules:
                items:
                  properties:
                    audiences:
                      items:
                        type: string
                      type: array
                    forwardOriginalToken:
                      type: boolean
                    fromCookies:
                      items:
                        type: string
                      type: array
                    fromHeaders:
                      items:
                        properties:
                          name:
                            type: string
                          prefix:
                            type: string
                        required:
                        - name
                        type: object
                      type: array
                    fromParams:
                      items:
                        type: string
                      type: array
                    issuer:
                      type: string
                    jwks:
                      type: string
                    jwksUri:
                      type: string
                    jwks_uri:
                      type: string
                    outputClaimToHeaders:
                      items:
                        properties:
                          claim:
                            type: string
                          header:
                            type: string
                        required:
                        - header
                        - claim
                        type: object
                      type: array
                    outputPayloadToHeader:
                      type: string
                    spaceDelimitedClaims:
                      items:
                        type: string
                      type: array
                    timeout:
                      type: string
                  type: object
                  x-kubernetes-validations:
                  - message: give at most one of jwksUri, jwks_uri, jwks
                    rule: "(has(self.jwksUri) ? 1 : 0) + (has(self.jwks_uri) ? 1 : 0) + (has(self.jwks) ? 1 : 0) <= 1"
                maxItems: 4096
                type: array
              selector:
                description: The pods that this applies to. Without it, all.
                properties:
                  matchLabels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
              targetRef:
                properties:
                  name:
                    type: string
                  group:
                    type: string
                  kind:
                    type: string
                  namespace:
                    type: string
                required:
                - kind
                - name
                type: object
              targetRefs:
                items:
                  properties:
                    name:
                      type: string
                    group:
                      type: string
                    kind:
                      type: string
                    namespace:
                      type: string
                  required:
                  - kind
                  - name
                  type: object
                type: array
            type: object
            x-kubernetes-validations:
            - message: give at most one of selector, targetRef, targetRefs
              rule: "(has(self.selector) ? 1 : 0) + (has(self.targetRef) ? 1 : 0) + (has(self.targetRefs) ? 1 : 0) <= 1"
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
  - name: v1beta1
    schema:
      openAPIV3Schema:
        description: Which JSON Web Tokens a workload accepts.
        properties:
          spec:
            properties:
              jwtRules:
                items:
                  properties:
                    audiences:
                      items:
                        type: string
                      type: array
                    forwardOriginalToken:
                      type: boolean
                    fromCookies:
                      items:
                        type: string
                      type: array
                    fromHeaders:
                      items:
                        properties:
                          name:
                            type: string
                          prefix:
                            type: string
                        required:
                        - name
                        type: object
                      type: array
                    fromParams:
                      items:
                        type: string
                      type: array
                    issuer:
                      type: string
                    jwks:
                      type: string
                    jwksUri:
                      type: string
                    jwks_uri:
                      type: string
                    outputClaimToHeaders:
                      items:
                        properties:
                          claim:
                            type: string
                          header:
                            type: string
                        required:
                        - header
                        - claim
                        type: object
                      type: array
                    outputPayloadToHeader:
                      type: string
                    spaceDelimitedClaims:
                      items:
                        type: string
                      type: array
                    timeout:
                      type: string
                  type: object
                  x-kubernetes-validations:
                  - message: give at most one of jwksUri, jwks_uri, jwks
                    rule: "(has(self.jwksUri) ? 1 : 0) + (has(self.jwks_uri) ? 1 : 0) + (has(self.jwks) ? 1 : 0) <= 1"
                maxItems: 4096
                type: array
              selector:
                description: The pods that this applies to. Without it, all.
                properties:
                  matchLabels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
              targetRef:
                properties:
                  name:
                    type: string
                  group:
                    type: string
                  kind:
                    type: string
                  namespace:
                    type: string
                required:
                - kind
                - name
                type: object
              targetRefs:
                items:
                  properties:
                    name:
                      type: string
                    group:
                      type: string
                    kind:
                      type: string
                    namespace:
                      type: string
                  required:
                  - kind
                  - name
                  type: object
                type: array
            type: object
            x-kubernetes-validations:
            - message: give at most one of selector, targetRef, targetRefs
              rule: "(has(self.selector) ? 1 : 0) + (has(self.targetRef) ? 1 : 0) + (has(self.targetRefs) ? 1 : 0) <= 1"
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: false
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: serviceentries.networking.istio.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: networking.istio.io
  names:
    categories:
    - istio-io
    - networking-istio-io
    kind: ServiceEntry
    listKind: ServiceEntryList
    plural: serviceentries
    shortNames:
    - se
    singular: serviceentry
  scope: Namespaced
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: Hosts
      jsonPath: ".spec.hosts"
      type: string
    - name: Location
      jsonPath: ".spec.location"
      type: string
    - name: Resolution
      jsonPath: ".spec.resolution"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: A service that the mesh cannot discover by itself.
        properties:
          spec:
            properties:
              addresses:
                items:
                  type: string
                type: array
              endpoints:
                items:
                  properties:
                    address:
                      type: string
                    labels:
                      additionalProperties:
                        type: string
                      type: object
                    locality:
                      type: string
                    network:
                      type: string
                    ports:
                      additionalProperties:
                        type: integer
                      type: object
                    serviceAccount:
                      type: string
                    weight:
                      type: integer
                  type: object
                type: array
              exportTo:
                items:
                  type: string
                type: array
              hosts:
                items:
                  type: string
                type: array
              location:
                enum:
                - MESH_EXTERNAL
                - MESH_INTERNAL
                type: string
              ports:
                items:
                  properties:
                    name:
                      type: string
                    number:
                      type: integer
                    protocol:
                      type: string
                    targetPort:
                      type: integer
                  required:
                  - name
                  - number
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              resolution:
                enum:
                - NONE
                - STATIC
                - DNS
                - DNS_ROUND_ROBIN
                - DYNAMIC_DNS
                type: string
              subjectAltNames:
                items:
                  type: string
                type: array
              workloadSelector:
                description: The pods that this applies to. Without it, all.
                properties:
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
            required:
            - hosts
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
  - name: v1alpha3
    additionalPrinterColumns:
    - name: Hosts
      jsonPath: ".spec.hosts"
      type: string
    - name: Location
      jsonPath: ".spec.location"
      type: string
    - name: Resolution
      jsonPath: ".spec.resolution"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: A service that the mesh cannot discover by itself.
        properties:
          spec:
            properties:
              addresses:
                items:
                  type: string
                type: array
              endpoints:
                items:
                  properties:
                    address:
                      type: string
                    labels:
                      additionalProperties:
                        type: string
                      type: object
                    locality:
                      type: string
                    network:
                      type: string
                    ports:
                      additionalProperties:
                        type: integer
                      type: object
                    serviceAccount:
                      type: string
                    weight:
                      type: integer
                  type: object
                type: array
              exportTo:
                items:
                  type: string
                type: array
              hosts:
                items:
                  type: string
                type: array
              location:
                enum:
                - MESH_EXTERNAL
                - MESH_INTERNAL
                type: string
              ports:
                items:
                  properties:
                    name:
                      type: string
                    number:
                      type: integer
                    protocol:
                      type: string
                    targetPort:
                      type: integer
                  required:
                  - name
                  - number
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              resolution:
                enum:
                - NONE
                - STATIC
                - DNS
                - DNS_ROUND_ROBIN
                - DYNAMIC_DNS
                type: string
              subjectAltNames:
                items:
                  type: string
                type: array
              workloadSelector:
                description: The pods that this applies to. Without it, all.
                properties:
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
            required:
            - hosts
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        required:
        - spec
        type: object
    served: true
    storage: false
    subresources:
      status: {}
  - name: v1beta1
    additionalPrinterColumns:
    - name: Hosts
      jsonPath: ".spec.hosts"
      type: string
    - name: Location
      jsonPath: ".spec.location"
      type: string
    - name: Resolution
      jsonPath: ".spec.resolution"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: A service that the mesh cannot discover by itself.
        properties:
          spec:
            properties:
              addresses:
                items:
                  type: string
                type: array
              endpoints:
                items:
                  properties:
                    address:
                      type: string
                    labels:
                      additionalProperties:
                        type: string
                      type: object
                    locality:
                      type: string
                    network:
                      type: string
                    ports:
                      additionalProperties:
                        type: integer
                      type: object
                    serviceAccount:
                      type: string
                    weight:
                      type: integer
                  type: object
                type: array
              exportTo:
                items:
                  type: string
                type: array
              hosts:
                items:
                  type: string
                type: array
              location:
                enum:
                - MESH_EXTERNAL
                - MESH_INTERNAL
                type: string
              ports:
                items:
                  properties:
                    name:
                      type: string
                    number:
                      type: integer
                    protocol:
                      type: string
                    targetPort:
                      type: integer
                  required:
                  - name
                  - number
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              resolution:
                enum:
                - NONE
                - STATIC
                - DNS
                - DNS_ROUND_ROBIN
                - DYNAMIC_DNS
                type: string
              subjectAltNames:
                items:
                  type: string
                type: array
              workloadSelector:
                description: The pods that this applies to. Without it, all.
                properties:
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
            required:
            - hosts
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        required:
        - spec
        type: object
    served: true
    storage: false
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: sidecars.networking.istio.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: networking.istio.io
  names:
    categories:
    - istio-io
    - networking-istio-io
    kind: Sidecar
    listKind: SidecarList
    plural: sidecars
    singular: sidecar
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        description: What the proxies of some pods listen on, and which hosts they know of.
        properties:
          spec:
            properties:
              egress:
                items:
                  properties:
                    bind:
                      type: string
                    captureMode:
                      enum:
                      - DEFAULT
                      - IPTABLES
                      - NONE
                      type: string
                    hosts:
                      items:
                        type: string
                      type: array
                    port:
                      properties:
                        name:
                          type: string
                        number:
                          type: integer
                        protocol:
                          type: string
                        targetPort:
                          type: integer
                      type: object
                  required:
                  - hosts
                  type: object
                type: array
              inboundConnectionPool:
                type: object
                x-kubernetes-preserve-unknown-fields: true
              ingress:
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              outboundTrafficPolicy:
                properties:
                  egressProxy:
                    properties:
                      host:
                        type: string
                      port:
                        properties:
                          number:
                            type: integer
                        type: object
                      subset:
                        type: string
                    required:
                    - host
                    type: object
                  mode:
                    enum:
                    - REGISTRY_ONLY
                    - ALLOW_ANY
                    type: string
                type: object
              workloadSelector:
                description: The pods that this applies to. Without it, all.
                properties:
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
  - name: v1alpha3
    schema:
      openAPIV3Schema:
        description: What the proxies of some pods listen on, and which hosts they know of.
        properties:
          spec:
            properties:
              egress:
                items:
                  properties:
                    bind:
                      type: string
                    captureMode:
                      enum:
                      - DEFAULT
                      - IPTABLES
                      - NONE
                      type: string
                    hosts:
                      items:
                        type: string
                      type: array
                    port:
                      properties:
                        name:
                          type: string
                        number:
                          type: integer
                        protocol:
                          type: string
                        targetPort:
                          type: integer
                      type: object
                  required:
                  - hosts
                  type: object
                type: array
              inboundConnectionPool:
                type: object
                x-kubernetes-preserve-unknown-fields: true
              ingress:
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              outboundTrafficPolicy:
                properties:
                  egressProxy:
                    properties:
                      host:
                        type: string
                      port:
                        properties:
                          number:
                            type: integer
                        type: object
                      subset:
                        type: string
                    required:
                    - host
                    type: object
                  mode:
                    enum:
                    - REGISTRY_ONLY
                    - ALLOW_ANY
                    type: string
                type: object
              workloadSelector:
                description: The pods that this applies to. Without it, all.
                properties:
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: false
    subresources:
      status: {}
  - name: v1beta1
    schema:
      openAPIV3Schema:
        description: What the proxies of some pods listen on, and which hosts they know of.
        properties:
          spec:
            properties:
              egress:
                items:
                  properties:
                    bind:
                      type: string
                    captureMode:
                      enum:
                      - DEFAULT
                      - IPTABLES
                      - NONE
                      type: string
                    hosts:
                      items:
                        type: string
                      type: array
                    port:
                      properties:
                        name:
                          type: string
                        number:
                          type: integer
                        protocol:
                          type: string
                        targetPort:
                          type: integer
                      type: object
                  required:
                  - hosts
                  type: object
                type: array
              inboundConnectionPool:
                type: object
                x-kubernetes-preserve-unknown-fields: true
              ingress:
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              outboundTrafficPolicy:
                properties:
                  egressProxy:
                    properties:
                      host:
                        type: string
                      port:
                        properties:
                          number:
                            type: integer
                        type: object
                      subset:
                        type: string
                    required:
                    - host
                    type: object
                  mode:
                    enum:
                    - REGISTRY_ONLY
                    - ALLOW_ANY
                    type: string
                type: object
              workloadSelector:
                description: The pods that this applies to. Without it, all.
                properties:
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: false
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: telemetries.telemetry.istio.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: telemetry.istio.io
  names:
    categories:
    - istio-io
    - telemetry-istio-io
    kind: Telemetry
    listKind: TelemetryList
    plural: telemetries
    shortNames:
    - telemetry
    singular: telemetry
  scope: Namespaced
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Which metrics, logs and traces the proxies produce.
        properties:
          spec:
            properties:
              accessLogging:
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              metrics:
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              selector:
                description: The pods that this applies to. Without it, all.
                properties:
                  matchLabels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
              targetRef:
                properties:
                  name:
                    type: string
                  group:
                    type: string
                  kind:
                    type: string
                  namespace:
                    type: string
                required:
                - kind
                - name
                type: object
              targetRefs:
                items:
                  properties:
                    name:
                      type: string
                    group:
                      type: string
                    kind:
                      type: string
                    namespace:
                      type: string
                  required:
                  - kind
                  - name
                  type: object
                type: array
              tracing:
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: false
    subresources:
      status: {}
  - name: v1alpha1
    additionalPrinterColumns:
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Which metrics, logs and traces the proxies produce.
        properties:
          spec:
            properties:
              accessLogging:
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              metrics:
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              selector:
                description: The pods that this applies to. Without it, all.
                properties:
                  matchLabels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
              targetRef:
                properties:
                  name:
                    type: string
                  group:
                    type: string
                  kind:
                    type: string
                  namespace:
                    type: string
                required:
                - kind
                - name
                type: object
              targetRefs:
                items:
                  properties:
                    name:
                      type: string
                    group:
                      type: string
                    kind:
                      type: string
                    namespace:
                      type: string
                  required:
                  - kind
                  - name
                  type: object
                type: array
              tracing:
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: trafficextensions.extensions.istio.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: extensions.istio.io
  names:
    categories:
    - istio-io
    - extensions-istio-io
    kind: TrafficExtension
    listKind: TrafficExtensionList
    plural: trafficextensions
    singular: trafficextension
  scope: Namespaced
  versions:
  - name: v1alpha1
    additionalPrinterColumns:
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: A WebAssembly or Lua filter for the proxies.
        properties:
          spec:
            properties:
              match:
                items:
                  properties:
                    ports:
                      items:
                        properties:
                          number:
                            type: integer
                        required:
                        - number
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      type: array
                      x-kubernetes-list-map-keys:
                      - number
                      x-kubernetes-list-type: map
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              wasm:
                properties:
                  vmConfig:
                    properties:
                      env:
                        items:
                          properties:
                            name:
                              type: string
                          required:
                          - name
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                        x-kubernetes-list-map-keys:
                        - name
                        x-kubernetes-list-type: map
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: virtualservices.networking.istio.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: networking.istio.io
  names:
    categories:
    - istio-io
    - networking-istio-io
    kind: VirtualService
    listKind: VirtualServiceList
    plural: virtualservices
    shortNames:
    - vs
    singular: virtualservice
  scope: Namespaced
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: Gateways
      jsonPath: ".spec.gateways"
      type: string
    - name: Hosts
      jsonPath: ".spec.hosts"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Where the requests for some hosts go.
        properties:
          spec:
            properties:
              exportTo:
                items:
                  type: string
                type: array
              gateways:
                items:
                  type: string
                type: array
              hosts:
                items:
                  type: string
                type: array
              http:
                description: The first route that matches a request takes it.
                items:
                  properties:
                    name:
                      type: string
                    corsPolicy:
                      properties:
                        allowCredentials:
                          nullable: true
                          type: boolean
                        allowHeaders:
                          items:
                            type: string
                          type: array
                        allowMethods:
                          items:
                            type: string
                          type: array
                        allowOrigin:
                          items:
                            type: string
                          type: array
                        allowOrigins:
                          items:
                            properties:
                              exact:
                                type: string
                              prefix:
                                type: string
                              regex:
                                type: string
                            type: object
                          type: array
                        exposeHeaders:
                          items:
                            type: string
                          type: array
                        maxAge:
                          type: string
                        unmatchedPreflights:
                          enum:
                          - UNSPECIFIED
                          - FORWARD
                          - IGNORE
                          type: string
                      type: object
                    delegate:
                      properties:
                        name:
                          type: string
                        namespace:
                          type: string
                      type: object
                    directResponse:
                      properties:
                        body:
                          properties:
                            bytes:
                              format: byte
                              type: string
                            string:
                              type: string
                          type: object
                        status:
                          type: integer
                      required:
                      - status
                      type: object
                    fault:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    headers:
                      properties:
                        request:
                          properties:
                            add:
                              additionalProperties:
                                type: string
                              type: object
                            remove:
                              items:
                                type: string
                              type: array
                            set:
                              additionalProperties:
                                type: string
                              type: object
                          type: object
                        response:
                          properties:
                            add:
                              additionalProperties:
                                type: string
                              type: object
                            remove:
                              items:
                                type: string
                              type: array
                            set:
                              additionalProperties:
                                type: string
                              type: object
                          type: object
                      type: object
                    match:
                      items:
                        properties:
                          name:
                            type: string
                          authority:
                            properties:
                              exact:
                                type: string
                              prefix:
                                type: string
                              regex:
                                type: string
                            type: object
                          gateways:
                            items:
                              type: string
                            type: array
                          headers:
                            additionalProperties:
                              properties:
                                exact:
                                  type: string
                                prefix:
                                  type: string
                                regex:
                                  type: string
                              type: object
                            type: object
                          ignoreUriCase:
                            type: boolean
                          method:
                            properties:
                              exact:
                                type: string
                              prefix:
                                type: string
                              regex:
                                type: string
                            type: object
                          port:
                            type: integer
                          queryParams:
                            additionalProperties:
                              properties:
                                exact:
                                  type: string
                                prefix:
                                  type: string
                                regex:
                                  type: string
                              type: object
                            type: object
                          scheme:
                            properties:
                              exact:
                                type: string
                              prefix:
                                type: string
                              regex:
                                type: string
                            type: object
                          sourceLabels:
                            additionalProperties:
                              type: string
                            type: object
                          sourceNamespace:
                            type: string
                          statPrefix:
                            type: string
                          uri:
                            properties:
                              exact:
                                type: string
                              prefix:
                                type: string
                              regex:
                                type: string
                            type: object
                          withoutHeaders:
                            additionalProperties:
                              properties:
                                exact:
                                  type: string
                                prefix:
                                  type: string
                                regex:
                                  type: string
                              type: object
                            type: object
                        type: object
                      type: array
                    mirror:
                      properties:
                        host:
                          type: string
                        port:
                          properties:
                            number:
                              type: integer
                          type: object
                        subset:
                          type: string
                      required:
                      - host
                      type: object
                    mirrorPercent:
                      nullable: true
                      type: integer
                    mirrorPercentage:
                      properties:
                        value:
                          type: number
                      type: object
                    mirror_percent:
                      nullable: true
                      type: integer
                    mirrors:
                      items:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      type: array
                    redirect:
                      properties:
                        authority:
                          type: string
                        derivePort:
                          enum:
                          - FROM_PROTOCOL_DEFAULT
                          - FROM_REQUEST_PORT
                          type: string
                        port:
                          type: integer
                        prefixRewrite:
                          type: string
                        redirectCode:
                          type: integer
                        scheme:
                          type: string
                        uri:
                          type: string
                      type: object
                    retries:
                      properties:
                        attempts:
                          format: int32
                          type: integer
                        backoff:
                          type: string
                        perTryTimeout:
                          type: string
                        retryIgnorePreviousHosts:
                          nullable: true
                          type: boolean
                        retryOn:
                          type: string
                        retryRemoteLocalities:
                          nullable: true
                          type: boolean
                      type: object
                    rewrite:
                      properties:
                        authority:
                          type: string
                        uri:
                          type: string
                        uriRegexRewrite:
                          properties:
                            match:
                              type: string
                            rewrite:
                              type: string
                          type: object
                      type: object
                    route:
                      items:
                        properties:
                          destination:
                            properties:
                              host:
                                type: string
                              port:
                                properties:
                                  number:
                                    type: integer
                                type: object
                              subset:
                                type: string
                            required:
                            - host
                            type: object
                          headers:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          weight:
                            format: int32
                            type: integer
                        required:
                        - destination
                        type: object
                      type: array
                    timeout:
                      type: string
                  type: object
                type: array
              tcp:
                items:
                  properties:
                    match:
                      items:
                        properties:
                          destinationSubnets:
                            items:
                              type: string
                            type: array
                          gateways:
                            items:
                              type: string
                            type: array
                          port:
                            type: integer
                          sourceLabels:
                            additionalProperties:
                              type: string
                            type: object
                          sourceNamespace:
                            type: string
                          sourceSubnet:
                            type: string
                        type: object
                      type: array
                    route:
                      items:
                        properties:
                          destination:
                            properties:
                              host:
                                type: string
                              port:
                                properties:
                                  number:
                                    type: integer
                                type: object
                              subset:
                                type: string
                            required:
                            - host
                            type: object
                          weight:
                            format: int32
                            type: integer
                        required:
                        - destination
                        type: object
                      type: array
                  type: object
                type: array
              tls:
                items:
                  properties:
                    match:
                      items:
                        properties:
                          destinationSubnets:
                            items:
                              type: string
                            type: array
                          gateways:
                            items:
                              type: string
                            type: array
                          port:
                            type: integer
                          sniHosts:
                            items:
                              type: string
                            type: array
                          sourceLabels:
                            additionalProperties:
                              type: string
                            type: object
                          sourceNamespace:
                            type: string
                        required:
                        - sniHosts
                        type: object
                      type: array
                    route:
                      items:
                        properties:
                          destination:
                            properties:
                              host:
                                type: string
                              port:
                                properties:
                                  number:
                                    type: integer
                                type: object
                              subset:
                                type: string
                            required:
                            - host
                            type: object
                          weight:
                            format: int32
                            type: integer
                        required:
                        - destination
                        type: object
                      type: array
                  required:
                  - match
                  type: object
                type: array
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
  - name: v1alpha3
    additionalPrinterColumns:
    - name: Gateways
      jsonPath: ".spec.gateways"
      type: string
    - name: Hosts
      jsonPath: ".spec.hosts"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Where the requests for some hosts go.
        properties:
          spec:
            properties:
              exportTo:
                items:
                  type: string
                type: array
              gateways:
                items:
                  type: string
                type: array
              hosts:
                items:
                  type: string
                type: array
              http:
                description: The first route that matches a request takes it.
                items:
                  properties:
                    name:
                      type: string
                    corsPolicy:
                      properties:
                        allowCredentials:
                          nullable: true
                          type: boolean
                        allowHeaders:
                          items:
                            type: string
                          type: array
                        allowMethods:
                          items:
                            type: string
                          type: array
                        allowOrigin:
                          items:
                            type: string
                          type: array
                        allowOrigins:
                          items:
                            properties:
                              exact:
                                type: string
                              prefix:
                                type: string
                              regex:
                                type: string
                            type: object
                          type: array
                        exposeHeaders:
                          items:
                            type: string
                          type: array
                        maxAge:
                          type: string
                        unmatchedPreflights:
                          enum:
                          - UNSPECIFIED
                          - FORWARD
                          - IGNORE
                          type: string
                      type: object
                    delegate:
                      properties:
                        name:
                          type: string
                        namespace:
                          type: string
                      type: object
                    directResponse:
                      properties:
                        body:
                          properties:
                            bytes:
                              format: byte
                              type: string
                            string:
                              type: string
                          type: object
                        status:
                          type: integer
                      required:
                      - status
                      type: object
                    fault:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    headers:
                      properties:
                        request:
                          properties:
                            add:
                              additionalProperties:
                                type: string
                              type: object
                            remove:
                              items:
                                type: string
                              type: array
                            set:
                              additionalProperties:
                                type: string
                              type: object
                          type: object
                        response:
                          properties:
                            add:
                              additionalProperties:
                                type: string
                              type: object
                            remove:
                              items:
                                type: string
                              type: array
                            set:
                              additionalProperties:
                                type: string
                              type: object
                          type: object
                      type: object
                    match:
                      items:
                        properties:
                          name:
                            type: string
                          authority:
                            properties:
                              exact:
                                type: string
                              prefix:
                                type: string
                              regex:
                                type: string
                            type: object
                          gateways:
                            items:
                              type: string
                            type: array
                          headers:
                            additionalProperties:
                              properties:
                                exact:
                                  type: string
                                prefix:
                                  type: string
                                regex:
                                  type: string
                              type: object
                            type: object
                          ignoreUriCase:
                            type: boolean
                          method:
                            properties:
                              exact:
                                type: string
                              prefix:
                                type: string
                              regex:
                                type: string
                            type: object
                          port:
                            type: integer
                          queryParams:
                            additionalProperties:
                              properties:
                                exact:
                                  type: string
                                prefix:
                                  type: string
                                regex:
                                  type: string
                              type: object
                            type: object
                          scheme:
                            properties:
                              exact:
                                type: string
                              prefix:
                                type: string
                              regex:
                                type: string
                            type: object
                          sourceLabels:
                            additionalProperties:
                              type: string
                            type: object
                          sourceNamespace:
                            type: string
                          statPrefix:
                            type: string
                          uri:
                            properties:
                              exact:
                                type: string
                              prefix:
                                type: string
                              regex:
                                type: string
                            type: object
                          withoutHeaders:
                            additionalProperties:
                              properties:
                                exact:
                                  type: string
                                prefix:
                                  type: string
                                regex:
                                  type: string
                              type: object
                            type: object
                        type: object
                      type: array
                    mirror:
                      properties:
                        host:
                          type: string
                        port:
                          properties:
                            number:
                              type: integer
                          type: object
                        subset:
                          type: string
                      required:
                      - host
                      type: object
                    mirrorPercent:
                      nullable: true
                      type: integer
                    mirrorPercentage:
                      properties:
                        value:
                          type: number
                      type: object
                    mirror_percent:
                      nullable: true
                      type: integer
                    mirrors:
                      items:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      type: array
                    redirect:
                      properties:
                        authority:
                          type: string
                        derivePort:
                          enum:
                          - FROM_PROTOCOL_DEFAULT
                          - FROM_REQUEST_PORT
                          type: string
                        port:
                          type: integer
                        prefixRewrite:
                          type: string
                        redirectCode:
                          type: integer
                        scheme:
                          type: string
                        uri:
                          type: string
                      type: object
                    retries:
                      properties:
                        attempts:
                          format: int32
                          type: integer
                        backoff:
                          type: string
                        perTryTimeout:
                          type: string
                        retryIgnorePreviousHosts:
                          nullable: true
                          type: boolean
                        retryOn:
                          type: string
                        retryRemoteLocalities:
                          nullable: true
                          type: boolean
                      type: object
                    rewrite:
                      properties:
                        authority:
                          type: string
                        uri:
                          type: string
                        uriRegexRewrite:
                          properties:
                            match:
                              type: string
                            rewrite:
                              type: string
                          type: object
                      type: object
                    route:
                      items:
                        properties:
                          destination:
                            properties:
                              host:
                                type: string
                              port:
                                properties:
                                  number:
                                    type: integer
                                type: object
                              subset:
                                type: string
                            required:
                            - host
                            type: object
                          headers:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          weight:
                            format: int32
                            type: integer
                        required:
                        - destination
                        type: object
                      type: array
                    timeout:
                      type: string
                  type: object
                type: array
              tcp:
                items:
                  properties:
                    match:
                      items:
                        properties:
                          destinationSubnets:
                            items:
                              type: string
                            type: array
                          gateways:
                            items:
                              type: string
                            type: array
                          port:
                            type: integer
                          sourceLabels:
                            additionalProperties:
                              type: string
                            type: object
                          sourceNamespace:
                            type: string
                          sourceSubnet:
                            type: string
                        type: object
                      type: array
                    route:
                      items:
                        properties:
                          destination:
                            properties:
                              host:
                                type: string
                              port:
                                properties:
                                  number:
                                    type: integer
                                type: object
                              subset:
                                type: string
                            required:
                            - host
                            type: object
                          weight:
                            format: int32
                            type: integer
                        required:
                        - destination
                        type: object
                      type: array
                  type: object
                type: array
              tls:
                items:
                  properties:
                    match:
                      items:
                        properties:
                          destinationSubnets:
                            items:
                              type: string
                            type: array
                          gateways:
                            items:
                              type: string
                            type: array
                          port:
                            type: integer
                          sniHosts:
                            items:
                              type: string
                            type: array
                          sourceLabels:
                            additionalProperties:
                              type: string
                            type: object
                          sourceNamespace:
                            type: string
                        required:
                        - sniHosts
                        type: object
                      type: array
                    route:
                      items:
                        properties:
                          destination:
                            properties:
                              host:
                                type: string
                              port:
                                properties:
                                  number:
                                    type: integer
                                type: object
                              subset:
                                type: string
                            required:
                            - host
                            type: object
                          weight:
                            format: int32
                            type: integer
                        required:
                        - destination
                        type: object
                      type: array
                  required:
                  - match
                  type: object
                type: array
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: false
    subresources:
      status: {}
  - name: v1beta1
    additionalPrinterColumns:
    - name: Gateways
      jsonPath: ".spec.gateways"
      type: string
    - name: Hosts
      jsonPath: ".spec.hosts"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Where the requests for some hosts go.
        properties:
          spec:
            properties:
              exportTo:
                items:
                  type: string
                type: array
              gateways:
                items:
                  type: string
                type: array
              hosts:
                items:
                  type: string
                type: array
              http:
                description: The first route that matches a request takes it.
                items:
                  properties:
                    name:
                      type: string
                    corsPolicy:
                      properties:
                        allowCredentials:
                          nullable: true
                          type: boolean
                        allowHeaders:
                          items:
                            type: string
                          type: array
                        allowMethods:
                          items:
                            type: string
                          type: array
                        allowOrigin:
                          items:
                            type: string
                          type: array
                        allowOrigins:
                          items:
                            properties:
                              exact:
                                type: string
                              prefix:
                                type: string
                              regex:
                                type: string
                            type: object
                          type: array
                        exposeHeaders:
                          items:
                            type: string
                          type: array
                        maxAge:
                          type: string
                        unmatchedPreflights:
                          enum:
                          - UNSPECIFIED
                          - FORWARD
                          - IGNORE
                          type: string
                      type: object
                    delegate:
                      properties:
                        name:
                          type: string
                        namespace:
                          type: string
                      type: object
                    directResponse:
                      properties:
                        body:
                          properties:
                            bytes:
                              format: byte
                              type: string
                            string:
                              type: string
                          type: object
                        status:
                          type: integer
                      required:
                      - status
                      type: object
                    fault:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    headers:
                      properties:
                        request:
                          properties:
                            add:
                              additionalProperties:
                                type: string
                              type: object
                            remove:
                              items:
                                type: string
                              type: array
                            set:
                              additionalProperties:
                                type: string
                              type: object
                          type: object
                        response:
                          properties:
                            add:
                              additionalProperties:
                                type: string
                              type: object
                            remove:
                              items:
                                type: string
                              type: array
                            set:
                              additionalProperties:
                                type: string
                              type: object
                          type: object
                      type: object
                    match:
                      items:
                        properties:
                          name:
                            type: string
                          authority:
                            properties:
                              exact:
                                type: string
                              prefix:
                                type: string
                              regex:
                                type: string
                            type: object
                          gateways:
                            items:
                              type: string
                            type: array
                          headers:
                            additionalProperties:
                              properties:
                                exact:
                                  type: string
                                prefix:
                                  type: string
                                regex:
                                  type: string
                              type: object
                            type: object
                          ignoreUriCase:
                            type: boolean
                          method:
                            properties:
                              exact:
                                type: string
                              prefix:
                                type: string
                              regex:
                                type: string
                            type: object
                          port:
                            type: integer
                          queryParams:
                            additionalProperties:
                              properties:
                                exact:
                                  type: string
                                prefix:
                                  type: string
                                regex:
                                  type: string
                              type: object
                            type: object
                          scheme:
                            properties:
                              exact:
                                type: string
                              prefix:
                                type: string
                              regex:
                                type: string
                            type: object
                          sourceLabels:
                            additionalProperties:
                              type: string
                            type: object
                          sourceNamespace:
                            type: string
                          statPrefix:
                            type: string
                          uri:
                            properties:
                              exact:
                                type: string
                              prefix:
                                type: string
                              regex:
                                type: string
                            type: object
                          withoutHeaders:
                            additionalProperties:
                              properties:
                                exact:
                                  type: string
                                prefix:
                                  type: string
                                regex:
                                  type: string
                              type: object
                            type: object
                        type: object
                      type: array
                    mirror:
                      properties:
                        host:
                          type: string
                        port:
                          properties:
                            number:
                              type: integer
                          type: object
                        subset:
                          type: string
                      required:
                      - host
                      type: object
                    mirrorPercent:
                      nullable: true
                      type: integer
                    mirrorPercentage:
                      properties:
                        value:
                          type: number
                      type: object
                    mirror_percent:
                      nullable: true
                      type: integer
                    mirrors:
                      items:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      type: array
                    redirect:
                      properties:
                        authority:
                          type: string
                        derivePort:
                          enum:
                          - FROM_PROTOCOL_DEFAULT
                          - FROM_REQUEST_PORT
                          type: string
                        port:
                          type: integer
                        prefixRewrite:
                          type: string
                        redirectCode:
                          type: integer
                        scheme:
                          type: string
                        uri:
                          type: string
                      type: object
                    retries:
                      properties:
                        attempts:
                          format: int32
                          type: integer
                        backoff:
                          type: string
                        perTryTimeout:
                          type: string
                        retryIgnorePreviousHosts:
                          nullable: true
                          type: boolean
                        retryOn:
                          type: string
                        retryRemoteLocalities:
                          nullable: true
                          type: boolean
                      type: object
                    rewrite:
                      properties:
                        authority:
                          type: string
                        uri:
                          type: string
                        uriRegexRewrite:
                          properties:
                            match:
                              type: string
                            rewrite:
                              type: string
                          type: object
                      type: object
                    route:
                      items:
                        properties:
                          destination:
                            properties:
                              host:
                                type: string
                              port:
                                properties:
                                  number:
                                    type: integer
                                type: object
                              subset:
                                type: string
                            required:
                            - host
                            type: object
                          headers:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          weight:
                            format: int32
                            type: integer
                        required:
                        - destination
                        type: object
                      type: array
                    timeout:
                      type: string
                  type: object
                type: array
              tcp:
                items:
                  properties:
                    match:
                      items:
                        properties:
                          destinationSubnets:
                            items:
                              type: string
                            type: array
                          gateways:
                            items:
                              type: string
                            type: array
                          port:
                            type: integer
                          sourceLabels:
                            additionalProperties:
                              type: string
                            type: object
                          sourceNamespace:
                            type: string
                          sourceSubnet:
                            type: string
                        type: object
                      type: array
                    route:
                      items:
                        properties:
                          destination:
                            properties:
                              host:
                                type: string
                              port:
                                properties:
                                  number:
                                    type: integer
                                type: object
                              subset:
                                type: string
                            required:
                            - host
                            type: object
                          weight:
                            format: int32
                            type: integer
                        required:
                        - destination
                        type: object
                      type: array
                  type: object
                type: array
              tls:
                items:
                  properties:
                    match:
                      items:
                        properties:
                          destinationSubnets:
                            items:
                              type: string
                            type: array
                          gateways:
                            items:
                              type: string
                            type: array
                          port:
                            type: integer
                          sniHosts:
                            items:
                              type: string
                            type: array
                          sourceLabels:
                            additionalProperties:
                              type: string
                            type: object
                          sourceNamespace:
                            type: string
                        required:
                        - sniHosts
                        type: object
                      type: array
                    route:
                      items:
                        properties:
                          destination:
                            properties:
                              host:
                                type: string
                              port:
                                properties:
                                  number:
                                    type: integer
                                type: object
                              subset:
                                type: string
                            required:
                            - host
                            type: object
                          weight:
                            format: int32
                            type: integer
                        required:
                        - destination
                        type: object
                      type: array
                  required:
                  - match
                  type: object
                type: array
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: false
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: wasmplugins.extensions.istio.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: extensions.istio.io
  names:
    categories:
    - istio-io
    - extensions-istio-io
    kind: WasmPlugin
    listKind: WasmPluginList
    plural: wasmplugins
    singular: wasmplugin
  scope: Namespaced
  versions:
  - name: v1alpha1
    additionalPrinterColumns:
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: A WebAssembly filter for the proxies.
        properties:
          spec:
            properties:
              match:
                items:
                  properties:
                    ports:
                      items:
                        properties:
                          number:
                            type: integer
                        required:
                        - number
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      type: array
                      x-kubernetes-list-map-keys:
                      - number
                      x-kubernetes-list-type: map
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              vmConfig:
                properties:
                  env:
                    items:
                      properties:
                        name:
                          type: string
                      required:
                      - name
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                    x-kubernetes-list-map-keys:
                    - name
                    x-kubernetes-list-type: map
                type: object
                x-kubernetes-preserve-unknown-fields: true
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: workloadentries.networking.istio.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: networking.istio.io
  names:
    categories:
    - istio-io
    - networking-istio-io
    kind: WorkloadEntry
    listKind: WorkloadEntryList
    plural: workloadentries
    shortNames:
    - we
    singular: workloadentry
  scope: Namespaced
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    - name: Address
      jsonPath: ".spec.address"
      type: string
    schema:
      openAPIV3Schema:
        description: A machine outside Kubernetes that takes part in the mesh.
        properties:
          spec:
            properties:
              address:
                type: string
              labels:
                additionalProperties:
                  type: string
                type: object
              locality:
                type: string
              network:
                type: string
              ports:
                additionalProperties:
                  type: integer
                type: object
              serviceAccount:
                type: string
              weight:
                type: integer
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
  - name: v1alpha3
    additionalPrinterColumns:
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    - name: Address
      jsonPath: ".spec.address"
      type: string
    schema:
      openAPIV3Schema:
        description: A machine outside Kubernetes that takes part in the mesh.
        properties:
          spec:
            properties:
              address:
                type: string
              labels:
                additionalProperties:
                  type: string
                type: object
              locality:
                type: string
              network:
                type: string
              ports:
                additionalProperties:
                  type: integer
                type: object
              serviceAccount:
                type: string
              weight:
                type: integer
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        required:
        - spec
        type: object
    served: true
    storage: false
    subresources:
      status: {}
  - name: v1beta1
    additionalPrinterColumns:
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    - name: Address
      jsonPath: ".spec.address"
      type: string
    schema:
      openAPIV3Schema:
        description: A machine outside Kubernetes that takes part in the mesh.
        properties:
          spec:
            properties:
              address:
                type: string
              labels:
                additionalProperties:
                  type: string
                type: object
              locality:
                type: string
              network:
                type: string
              ports:
                additionalProperties:
                  type: integer
                type: object
              serviceAccount:
                type: string
              weight:
                type: integer
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        required:
        - spec
        type: object
    served: true
    storage: false
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: workloadgroups.networking.istio.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: istio
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: networking.istio.io
  names:
    categories:
    - istio-io
    - networking-istio-io
    kind: WorkloadGroup
    listKind: WorkloadGroupList
    plural: workloadgroups
    shortNames:
    - wg
    singular: workloadgroup
  scope: Namespaced
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: The template for the WorkloadEntries of like machines.
        properties:
          spec:
            properties:
              metadata:
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    type: object
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
              probe:
                type: object
                x-kubernetes-preserve-unknown-fields: true
              template:
                type: object
                x-kubernetes-preserve-unknown-fields: true
            required:
            - template
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
  - name: v1alpha3
    additionalPrinterColumns:
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: The template for the WorkloadEntries of like machines.
        properties:
          spec:
            properties:
              metadata:
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    type: object
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
              probe:
                type: object
                x-kubernetes-preserve-unknown-fields: true
              template:
                type: object
                x-kubernetes-preserve-unknown-fields: true
            required:
            - template
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        required:
        - spec
        type: object
    served: true
    storage: false
    subresources:
      status: {}
  - name: v1beta1
    additionalPrinterColumns:
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: The template for the WorkloadEntries of like machines.
        properties:
          spec:
            properties:
              metadata:
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    type: object
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
              probe:
                type: object
                x-kubernetes-preserve-unknown-fields: true
              template:
                type: object
                x-kubernetes-preserve-unknown-fields: true
            required:
            - template
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        required:
        - spec
        type: object
    served: true
    storage: false
    subresources:
      status: {}
