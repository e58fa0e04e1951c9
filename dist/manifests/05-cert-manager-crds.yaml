apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: certificaterequests.cert-manager.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: cert-manager
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: cert-manager.io
  names:
    categories:
    - cert-manager
    kind: CertificateRequest
    listKind: CertificateRequestList
    plural: certificaterequests
    shortNames:
    - cr
    - crs
    singular: certificaterequest
  scope: Namespaced
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: Approved
      jsonPath: '.status.conditions[?(@.type == "Approved")].status'
      type: string
    - name: Denied
      jsonPath: '.status.conditions[?(@.type == "Denied")].status'
      type: string
    - name: Ready
      jsonPath: '.status.conditions[?(@.type == "Ready")].status'
      type: string
    - name: Issuer
      jsonPath: ".spec.issuerRef.name"
      type: string
    - name: Requester
      jsonPath: ".spec.username"
      type: string
    - name: Status
      jsonPath: '.status.conditions[?(@.type == "Ready")].message'
      priority: 1
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: One request to an issuer to sign a certificate.
        properties:
          spec:
            type: object
            x-kubernetes-preserve-unknown-fields: true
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
  name: certificates.cert-manager.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: cert-manager
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: cert-manager.io
  names:
    categories:
    - cert-manager
    kind: Certificate
    listKind: CertificateList
    plural: certificates
    shortNames:
    - cert
    - certs
    singular: certificate
  scope: Namespaced
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: Ready
      jsonPath: '.status.conditions[?(@.type == "Ready")].status'
      type: string
    - name: Secret
      jsonPath: ".spec.secretName"
      type: string
    - name: Issuer
      jsonPath: ".spec.issuerRef.name"
      priority: 1
      type: string
    - name: Status
      jsonPath: '.status.conditions[?(@.type == "Ready")].message'
      priority: 1
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: A certificate that cert-manager keeps valid in a Secret.
        properties:
          spec:
            properties:
              additionalOutputFormats:
                items:
                  properties:
                    type:
                      enum:
                      - DER
                      - CombinedPEM
                      type: string
                  required:
                  - type
                  type: object
                type: array
              commonName:
                type: string
              dnsNames:
                items:
                  type: string
                type: array
              duration:
                type: string
              emailAddresses:
                items:
                  type: string
                type: array
              encodeUsagesInRequest:
                type: boolean
              ipAddresses:
                items:
                  type: string
                type: array
              isCA:
                type: boolean
              issuerRef:
                properties:
                  name:
                    type: string
                  group:
                    type: string
                  kind:
                    type: string
                required:
                - name
                type: object
              keystores:
                properties:
                  jks:
                    properties:
                      alias:
                        type: string
                      create:
                        type: boolean
                      password:
                        type: string
                      passwordSecretRef:
                        properties:
                          name:
                            type: string
                          key:
                            type: string
                        required:
                        - name
                        type: object
                    required:
                    - create
                    type: object
                  pkcs12:
                    properties:
                      create:
                        type: boolean
                      password:
                        type: string
                      passwordSecretRef:
                        properties:
                          name:
                            type: string
                          key:
                            type: string
                        required:
                        - name
                        type: object
                      profile:
                        type: string
                    required:
                    - create
                    type: object
                type: object
              literalSubject:
                type: string
              nameConstraints:
                properties:
                  critical:
                    type: boolean
                  excluded:
                    properties:
                      dnsDomains:
                        items:
                          type: string
                        type: array
                      emailAddresses:
                        items:
                          type: string
                        type: array
                      ipRanges:
                        items:
                          type: string
                        type: array
                      uriDomains:
                        items:
                          type: string
                        type: array
                    type: object
                  permitted:
                    properties:
                      dnsDomains:
                        items:
                          type: string
                        type: array
                      emailAddresses:
                        items:
                          type: string
                        type: array
                      ipRanges:
                        items:
                          type: string
                        type: array
                      uriDomains:
                        items:
                          type: string
                        type: array
                    type: object
                type: object
              otherNames:
                items:
                  properties:
                    oid:
                      type: string
                    utf8Value:
                      type: string
                  type: object
                type: array
              privateKey:
                properties:
                  algorithm:
                    enum:
                    - RSA
                    - ECDSA
                    - Ed25519
                    type: string
                  encoding:
                    enum:
                    - PKCS1
                    - PKCS8
                    type: string
                  rotationPolicy:
                    enum:
                    - Never
                    - Always
                    type: string
                  size:
                    type: integer
                type: object
              renewBefore:
                type: string
              renewBeforePercentage:
                format: int32
                type: integer
              renewal:
                properties:
                  policy:
                    enum:
                    - RenewBefore
                    - Disabled
                    type: string
                  windows:
                    items:
                      properties:
                        cron:
                          type: string
                        timezone:
                          type: string
                        windowDuration:
                          type: string
                      required:
                      - cron
                      - windowDuration
                      type: object
                    type: array
                type: object
              revisionHistoryLimit:
                format: int32
                type: integer
              secretName:
                description: The Secret that receives the key and the certificate.
                type: string
              secretTemplate:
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
              signatureAlgorithm:
                type: string
              subject:
                properties:
                  countries:
                    items:
                      type: string
                    type: array
                  localities:
                    items:
                      type: string
                    type: array
                  organizationalUnits:
                    items:
                      type: string
                    type: array
                  organizations:
                    items:
                      type: string
                    type: array
                  postalCodes:
                    items:
                      type: string
                    type: array
                  provinces:
                    items:
                      type: string
                    type: array
                  serialNumber:
                    type: string
                  streetAddresses:
                    items:
                      type: string
                    type: array
                type: object
              uris:
                items:
                  type: string
                type: array
              usages:
                items:
                  type: string
                type: array
            required:
            - secretName
            - issuerRef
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
  name: challenges.acme.cert-manager.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: cert-manager
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: acme.cert-manager.io
  names:
    categories:
    - cert-manager
    - cert-manager-acme
    kind: Challenge
    listKind: ChallengeList
    plural: challenges
    singular: challenge
  scope: Namespaced
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: State
      jsonPath: ".status.state"
      type: string
    - name: Domain
      jsonPath: ".spec.dnsName"
      type: string
    - name: Reason
      jsonPath: ".status.reason"
      priority: 1
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: The proof to an ACME server that a domain is ours.
        properties:
          spec:
            properties:
              solver:
                properties:
                  dns01:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  http01:
                    properties:
                      gatewayHTTPRoute:
                        properties:
                          parentRefs:
                            items:
                              properties:
                                group:
                                  default: gateway.networking.k8s.io
                                  type: string
                                kind:
                                  default: Gateway
                                  type: string
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          podTemplate:
                            properties:
                              spec:
                                properties:
                                  imagePullSecrets:
                                    items:
                                      properties:
                                        name:
                                          default: ""
                                          type: string
                                      type: object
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
                      ingress:
                        properties:
                          podTemplate:
                            properties:
                              spec:
                                properties:
                                  imagePullSecrets:
                                    items:
                                      properties:
                                        name:
                                          default: ""
                                          type: string
                                      type: object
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
                    type: object
                  selector:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  waitInsteadOfSelfCheck:
                    type: string
                type: object
            type: object
            x-kubernetes-preserve-unknown-fields: true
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
  name: clusterissuers.cert-manager.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: cert-manager
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: cert-manager.io
  names:
    categories:
    - cert-manager
    kind: ClusterIssuer
    listKind: ClusterIssuerList
    plural: clusterissuers
    shortNames:
    - ciss
    singular: clusterissuer
  scope: Cluster
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: Ready
      jsonPath: '.status.conditions[?(@.type == "Ready")].status'
      type: string
    - name: Status
      jsonPath: '.status.conditions[?(@.type == "Ready")].message'
      priority: 1
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Signs Certificates of any namespace.
        properties:
          spec:
            properties:
              acme:
                properties:
                  caBundle:
                    format: byte
                    type: string
                  disableAccountKeyGeneration:
                    type: boolean
                  email:
                    type: string
                  enableDurationFeature:
                    type: boolean
                  externalAccountBinding:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  preferredChain:
                    type: string
                  privateKeySecretRef:
                    properties:
                      name:
                        type: string
                      key:
                        type: string
                    required:
                    - name
                    type: object
                  profile:
                    type: string
                  server:
                    type: string
                  skipTLSVerify:
                    type: boolean
                  solvers:
                    items:
                      properties:
                        dns01:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        http01:
                          properties:
                            gatewayHTTPRoute:
                              properties:
                                parentRefs:
                                  items:
                                    properties:
                                      group:
                                        default: gateway.networking.k8s.io
                                        type: string
                                      kind:
                                        default: Gateway
                                        type: string
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                podTemplate:
                                  properties:
                                    spec:
                                      properties:
                                        imagePullSecrets:
                                          items:
                                            properties:
                                              name:
                                                default: ""
                                                type: string
                                            type: object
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
                            ingress:
                              properties:
                                podTemplate:
                                  properties:
                                    spec:
                                      properties:
                                        imagePullSecrets:
                                          items:
                                            properties:
                                              name:
                                                default: ""
                                                type: string
                                            type: object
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
                          type: object
                        selector:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        waitInsteadOfSelfCheck:
                          type: string
                      type: object
                    type: array
                required:
                - server
                - privateKeySecretRef
                type: object
              ca:
                properties:
                  crlDistributionPoints:
                    items:
                      type: string
                    type: array
                  issuingCertificateURLs:
                    items:
                      type: string
                    type: array
                  ocspServers:
                    items:
                      type: string
                    type: array
                  secretName:
                    type: string
                required:
                - secretName
                type: object
              selfSigned:
                properties:
                  crlDistributionPoints:
                    items:
                      type: string
                    type: array
                type: object
              vault:
                type: object
                x-kubernetes-preserve-unknown-fields: true
              venafi:
                type: object
                x-kubernetes-preserve-unknown-fields: true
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
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: issuers.cert-manager.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: cert-manager
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: cert-manager.io
  names:
    categories:
    - cert-manager
    kind: Issuer
    listKind: IssuerList
    plural: issuers
    shortNames:
    - iss
    singular: issuer
  scope: Namespaced
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: Ready
      jsonPath: '.status.conditions[?(@.type == "Ready")].status'
      type: string
    - name: Status
      jsonPath: '.status.conditions[?(@.type == "Ready")].message'
      priority: 1
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Signs the Certificates of its namespace.
        properties:
          spec:
            properties:
              acme:
                properties:
                  caBundle:
                    format: byte
                    type: string
                  disableAccountKeyGeneration:
                    type: boolean
                  email:
                    type: string
                  enableDurationFeature:
                    type: boolean
                  externalAccountBinding:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  preferredChain:
                    type: string
                  privateKeySecretRef:
                    properties:
                      name:
                        type: string
                      key:
                        type: string
                    required:
                    - name
                    type: object
                  profile:
                    type: string
                  server:
                    type: string
                  skipTLSVerify:
                    type: boolean
                  solvers:
                    items:
                      properties:
                        dns01:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        http01:
                          properties:
                            gatewayHTTPRoute:
                              properties:
                                parentRefs:
                                  items:
                                    properties:
                                      group:
                                        default: gateway.networking.k8s.io
                                        type: string
                                      kind:
                                        default: Gateway
                                        type: string
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                podTemplate:
                                  properties:
                                    spec:
                                      properties:
                                        imagePullSecrets:
                                          items:
                                            properties:
                                              name:
                                                default: ""
                                                type: string
                                            type: object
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
                            ingress:
                              properties:
                                podTemplate:
                                  properties:
                                    spec:
                                      properties:
                                        imagePullSecrets:
                                          items:
                                            properties:
                                              name:
                                                default: ""
                                                type: string
                                            type: object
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
                          type: object
                        selector:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        waitInsteadOfSelfCheck:
                          type: string
                      type: object
                    type: array
                required:
                - server
                - privateKeySecretRef
                type: object
              ca:
                properties:
                  crlDistributionPoints:
                    items:
                      type: string
                    type: array
                  issuingCertificateURLs:
                    items:
                      type: string
                    type: array
                  ocspServers:
                    items:
                      type: string
                    type: array
                  secretName:
                    type: string
                required:
                - secretName
                type: object
              selfSigned:
                properties:
                  crlDistributionPoints:
                    items:
                      type: string
                    type: array
                type: object
              vault:
                type: object
                x-kubernetes-preserve-unknown-fields: true
              venafi:
                type: object
                x-kubernetes-preserve-unknown-fields: true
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
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: orders.acme.cert-manager.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: cert-manager
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: acme.cert-manager.io
  names:
    categories:
    - cert-manager
    - cert-manager-acme
    kind: Order
    listKind: OrderList
    plural: orders
    singular: order
  scope: Namespaced
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: State
      jsonPath: ".status.state"
      type: string
    - name: Issuer
      jsonPath: ".spec.issuerRef.name"
      priority: 1
      type: string
    - name: Reason
      jsonPath: ".status.reason"
      priority: 1
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: An order placed with an ACME server.
        properties:
          spec:
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
