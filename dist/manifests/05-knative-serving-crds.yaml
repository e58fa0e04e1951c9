apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: certificates.networking.internal.knative.dev
  labels:
    knative.dev/crd-install: "true"
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: networking.internal.knative.dev
  names:
    categories:
    - knative-internal
    - networking
    kind: Certificate
    listKind: CertificateList
    plural: certificates
    shortNames:
    - kcert
    singular: certificate
  scope: Namespaced
  versions:
  - name: v1alpha1
    additionalPrinterColumns:
    - name: Ready
      jsonPath: '.status.conditions[?(@.type=="Ready")].status'
      type: string
    - name: Reason
      jsonPath: '.status.conditions[?(@.type=="Ready")].reason'
      type: string
    schema:
      openAPIV3Schema:
        description: A certificate that Knative asks an issuer for.
        properties:
          spec:
            properties:
              dnsNames:
                items:
                  type: string
                type: array
              domain:
                type: string
              secretName:
                type: string
            required:
            - dnsNames
            - secretName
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
  name: clusterdomainclaims.networking.internal.knative.dev
  labels:
    knative.dev/crd-install: "true"
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: networking.internal.knative.dev
  names:
    categories:
    - knative-internal
    - networking
    kind: ClusterDomainClaim
    listKind: ClusterDomainClaimList
    plural: clusterdomainclaims
    shortNames:
    - cdc
    singular: clusterdomainclaim
  scope: Cluster
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Reserves a domain for one namespace.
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
  name: configurations.serving.knative.dev
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    duck.knative.dev/podspecable: "true"
    knative.dev/crd-install: "true"
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: serving.knative.dev
  names:
    categories:
    - all
    - knative
    - serving
    kind: Configuration
    listKind: ConfigurationList
    plural: configurations
    shortNames:
    - config
    - cfg
    singular: configuration
  scope: Namespaced
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: LatestCreated
      jsonPath: ".status.latestCreatedRevisionName"
      type: string
    - name: LatestReady
      jsonPath: ".status.latestReadyRevisionName"
      type: string
    - name: Ready
      jsonPath: ".status.conditions[?(@.type=='Ready')].status"
      type: string
    - name: Reason
      jsonPath: ".status.conditions[?(@.type=='Ready')].reason"
      type: string
    schema:
      openAPIV3Schema:
        description: Makes a Revision of each change to its template.
        properties:
          spec:
            properties:
              template:
                properties:
                  spec:
                    properties:
                      containers:
                        items:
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
                            volumeMounts:
                              items:
                                properties:
                                  mountPath:
                                    type: string
                                required:
                                - mountPath
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                              x-kubernetes-list-map-keys:
                              - mountPath
                              x-kubernetes-list-type: map
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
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
                      volumes:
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
  name: domainmappings.serving.knative.dev
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    knative.dev/crd-install: "true"
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: serving.knative.dev
  names:
    categories:
    - all
    - knative
    - serving
    kind: DomainMapping
    listKind: DomainMappingList
    plural: domainmappings
    shortNames:
    - dm
    singular: domainmapping
  scope: Namespaced
  versions:
  - name: v1beta1
    additionalPrinterColumns:
    - name: URL
      jsonPath: ".status.url"
      type: string
    - name: Ready
      jsonPath: ".status.conditions[?(@.type=='Ready')].status"
      type: string
    - name: Reason
      jsonPath: ".status.conditions[?(@.type=='Ready')].reason"
      type: string
    schema:
      openAPIV3Schema:
        description: Serves a Service under a domain of your own.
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
  name: images.caching.internal.knative.dev
  labels:
    knative.dev/crd-install: "true"
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: caching.internal.knative.dev
  names:
    categories:
    - knative-internal
    - caching
    kind: Image
    listKind: ImageList
    plural: images
    singular: image
  scope: Namespaced
  versions:
  - name: v1alpha1
    additionalPrinterColumns:
    - name: Image
      jsonPath: ".spec.image"
      type: string
    schema:
      openAPIV3Schema:
        description: An image that is worth having on the nodes in advance.
        properties:
          spec:
            properties:
              image:
                type: string
              imagePullSecrets:
                items:
                  properties:
                    name:
                      type: string
                  type: object
                type: array
              serviceAccountName:
                type: string
            required:
            - image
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
  name: ingresses.networking.internal.knative.dev
  labels:
    knative.dev/crd-install: "true"
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: networking.internal.knative.dev
  names:
    categories:
    - knative-internal
    - networking
    kind: Ingress
    listKind: IngressList
    plural: ingresses
    shortNames:
    - kingress
    - king
    singular: ingress
  scope: Namespaced
  versions:
  - name: v1alpha1
    additionalPrinterColumns:
    - name: Ready
      jsonPath: ".status.conditions[?(@.type=='Ready')].status"
      type: string
    - name: Reason
      jsonPath: ".status.conditions[?(@.type=='Ready')].reason"
      type: string
    schema:
      openAPIV3Schema:
        description: What a Route asks of the network layer.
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
  name: metrics.autoscaling.internal.knative.dev
  labels:
    knative.dev/crd-install: "true"
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: autoscaling.internal.knative.dev
  names:
    categories:
    - knative-internal
    - autoscaling
    kind: Metric
    listKind: MetricList
    plural: metrics
    singular: metric
  scope: Namespaced
  versions:
  - name: v1alpha1
    additionalPrinterColumns:
    - name: Ready
      jsonPath: ".status.conditions[?(@.type=='Ready')].status"
      type: string
    - name: Reason
      jsonPath: ".status.conditions[?(@.type=='Ready')].reason"
      type: string
    schema:
      openAPIV3Schema:
        description: Where the autoscaler measures the load of a Revision.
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
  name: podautoscalers.autoscaling.internal.knative.dev
  labels:
    knative.dev/crd-install: "true"
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: autoscaling.internal.knative.dev
  names:
    categories:
    - knative-internal
    - autoscaling
    kind: PodAutoscaler
    listKind: PodAutoscalerList
    plural: podautoscalers
    shortNames:
    - kpa
    - pa
    singular: podautoscaler
  scope: Namespaced
  versions:
  - name: v1alpha1
    additionalPrinterColumns:
    - name: DesiredScale
      jsonPath: ".status.desiredScale"
      type: integer
    - name: ActualScale
      jsonPath: ".status.actualScale"
      type: integer
    - name: Ready
      jsonPath: ".status.conditions[?(@.type=='Ready')].status"
      type: string
    - name: Reason
      jsonPath: ".status.conditions[?(@.type=='Ready')].reason"
      type: string
    schema:
      openAPIV3Schema:
        description: How many pods a Revision should have.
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
  name: revisions.serving.knative.dev
  annotations:
    kubeflow-cdk8s/keep: "true"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    knative.dev/crd-install: "true"
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: serving.knative.dev
  names:
    categories:
    - all
    - knative
    - serving
    kind: Revision
    listKind: RevisionList
    plural: revisions
    shortNames:
    - rev
    singular: revision
  scope: Namespaced
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: Config Name
      jsonPath: ".metadata.labels['serving\x5c.knative\x5c.dev/configuration']"
      type: string
    - name: Generation
      jsonPath: ".metadata.labels['serving\x5c.knative\x5c.dev/configurationGeneration']"
      type: string
    - name: Ready
      jsonPath: ".status.conditions[?(@.type=='Ready')].status"
      type: string
    - name: Reason
      jsonPath: ".status.conditions[?(@.type=='Ready')].reason"
      type: string
    - name: Actual Replicas
      jsonPath: ".status.actualReplicas"
      type: integer
    - name: Desired Replicas
      jsonPath: ".status.desiredReplicas"
      type: integer
    schema:
      openAPIV3Schema:
        description: One unchanging version of a Configuration.
        properties:
          spec:
            properties:
              containers:
                items:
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
                    volumeMounts:
                      items:
                        properties:
                          mountPath:
                            type: string
                        required:
                        - mountPath
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      type: array
                      x-kubernetes-list-map-keys:
                      - mountPath
                      x-kubernetes-list-type: map
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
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
              volumes:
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
  name: routes.serving.knative.dev
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    duck.knative.dev/addressable: "true"
    knative.dev/crd-install: "true"
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: serving.knative.dev
  names:
    categories:
    - all
    - knative
    - serving
    kind: Route
    listKind: RouteList
    plural: routes
    shortNames:
    - rt
    singular: route
  scope: Namespaced
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: URL
      jsonPath: ".status.url"
      type: string
    - name: Ready
      jsonPath: ".status.conditions[?(@.type=='Ready')].status"
      type: string
    - name: Reason
      jsonPath: ".status.conditions[?(@.type=='Ready')].reason"
      type: string
    schema:
      openAPIV3Schema:
        description: Splits the requests to one address among Revisions.
        properties:
          spec:
            properties:
              traffic:
                items:
                  properties:
                    configurationName:
                      type: string
                    latestRevision:
                      type: boolean
                    percent:
                      format: int64
                      type: integer
                    revisionName:
                      type: string
                    tag:
                      type: string
                    url:
                      type: string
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
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: serverlessservices.networking.internal.knative.dev
  labels:
    knative.dev/crd-install: "true"
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: networking.internal.knative.dev
  names:
    categories:
    - knative-internal
    - networking
    kind: ServerlessService
    listKind: ServerlessServiceList
    plural: serverlessservices
    shortNames:
    - sks
    singular: serverlessservice
  scope: Namespaced
  versions:
  - name: v1alpha1
    additionalPrinterColumns:
    - name: Mode
      jsonPath: ".spec.mode"
      type: string
    - name: Activators
      jsonPath: ".spec.numActivators"
      type: integer
    - name: ServiceName
      jsonPath: ".status.serviceName"
      type: string
    - name: PrivateServiceName
      jsonPath: ".status.privateServiceName"
      type: string
    - name: Ready
      jsonPath: ".status.conditions[?(@.type=='Ready')].status"
      type: string
    - name: Reason
      jsonPath: ".status.conditions[?(@.type=='Ready')].reason"
      type: string
    schema:
      openAPIV3Schema:
        description: Sends the requests of a Revision to its pods or to the activator.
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
  name: services.serving.knative.dev
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    duck.knative.dev/addressable: "true"
    duck.knative.dev/podspecable: "true"
    knative.dev/crd-install: "true"
    kubeflow-cdk8s/component: knative-serving
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: serving.knative.dev
  names:
    categories:
    - all
    - knative
    - serving
    kind: Service
    listKind: ServiceList
    plural: services
    shortNames:
    - kservice
    - ksvc
    singular: service
  scope: Namespaced
  versions:
  - name: v1
    additionalPrinterColumns:
    - name: URL
      jsonPath: ".status.url"
      type: string
    - name: LatestCreated
      jsonPath: ".status.latestCreatedRevisionName"
      type: string
    - name: LatestReady
      jsonPath: ".status.latestReadyRevisionName"
      type: string
    - name: Ready
      jsonPath: ".status.conditions[?(@.type=='Ready')].status"
      type: string
    - name: Reason
      jsonPath: ".status.conditions[?(@.type=='Ready')].reason"
      type: string
    schema:
      openAPIV3Schema:
        description: A container that scales with its requests, down to no pod.
        properties:
          spec:
            properties:
              template:
                properties:
                  spec:
                    properties:
                      containers:
                        items:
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
                            volumeMounts:
                              items:
                                properties:
                                  mountPath:
                                    type: string
                                required:
                                - mountPath
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                              x-kubernetes-list-map-keys:
                              - mountPath
                              x-kubernetes-list-type: map
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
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
                      volumes:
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
              traffic:
                items:
                  properties:
                    configurationName:
                      type: string
                    latestRevision:
                      type: boolean
                    percent:
                      format: int64
                      type: integer
                    revisionName:
                      type: string
                    tag:
                      type: string
                    url:
                      type: string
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
