apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: scheduledsparkapplications.sparkoperator.k8s.io
  annotations:
    api-approved.kubernetes.io: https://github.com/kubeflow/spark-operator/pull/1298
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: sparkoperator.k8s.io
  names:
    kind: ScheduledSparkApplication
    listKind: ScheduledSparkApplicationList
    plural: scheduledsparkapplications
    shortNames:
    - scheduledsparkapp
    singular: scheduledsparkapplication
  scope: Namespaced
  versions:
  - name: v1beta2
    additionalPrinterColumns:
    - name: Schedule
      jsonPath: ".spec.schedule"
      type: string
    - name: TimeZone
      jsonPath: ".spec.timeZone"
      type: string
    - name: Suspend
      jsonPath: ".spec.suspend"
      type: string
    - name: Last Run
      jsonPath: ".status.lastRun"
      type: date
    - name: Last Run Name
      jsonPath: ".status.lastRunName"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Starts a SparkApplication on a schedule.
        properties:
          spec:
            properties:
              concurrencyPolicy:
                type: string
              failedRunHistoryLimit:
                format: int32
                type: integer
              schedule:
                description: When to start, in cron syntax.
                type: string
              successfulRunHistoryLimit:
                format: int32
                type: integer
              suspend:
                type: boolean
              template:
                description: The spec of each SparkApplication.
                properties:
                  driver:
                    description: The pod that runs the main program.
                    properties:
                      initContainers:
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
                            ports:
                              items:
                                properties:
                                  containerPort:
                                    format: int32
                                    type: integer
                                  protocol:
                                    default: TCP
                                    type: string
                                required:
                                - containerPort
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                              x-kubernetes-list-map-keys:
                              - containerPort
                              - protocol
                              x-kubernetes-list-type: map
                            resources:
                              properties:
                                claims:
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
                            volumeDevices:
                              items:
                                properties:
                                  devicePath:
                                    type: string
                                required:
                                - devicePath
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                              x-kubernetes-list-map-keys:
                              - devicePath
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
                      sidecars:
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
                            ports:
                              items:
                                properties:
                                  containerPort:
                                    format: int32
                                    type: integer
                                  protocol:
                                    default: TCP
                                    type: string
                                required:
                                - containerPort
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                              x-kubernetes-list-map-keys:
                              - containerPort
                              - protocol
                              x-kubernetes-list-type: map
                            resources:
                              properties:
                                claims:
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
                            volumeDevices:
                              items:
                                properties:
                                  devicePath:
                                    type: string
                                required:
                                - devicePath
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                              x-kubernetes-list-map-keys:
                              - devicePath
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
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  executor:
                    description: The pods that do the work.
                    properties:
                      initContainers:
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
                            ports:
                              items:
                                properties:
                                  containerPort:
                                    format: int32
                                    type: integer
                                  protocol:
                                    default: TCP
                                    type: string
                                required:
                                - containerPort
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                              x-kubernetes-list-map-keys:
                              - containerPort
                              - protocol
                              x-kubernetes-list-type: map
                            resources:
                              properties:
                                claims:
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
                            volumeDevices:
                              items:
                                properties:
                                  devicePath:
                                    type: string
                                required:
                                - devicePath
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                              x-kubernetes-list-map-keys:
                              - devicePath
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
                      sidecars:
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
                            ports:
                              items:
                                properties:
                                  containerPort:
                                    format: int32
                                    type: integer
                                  protocol:
                                    default: TCP
                                    type: string
                                required:
                                - containerPort
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                              x-kubernetes-list-map-keys:
                              - containerPort
                              - protocol
                              x-kubernetes-list-type: map
                            resources:
                              properties:
                                claims:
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
                            volumeDevices:
                              items:
                                properties:
                                  devicePath:
                                    type: string
                                required:
                                - devicePath
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                              x-kubernetes-list-map-keys:
                              - devicePath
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
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                required:
                - driver
                - executor
                type: object
                x-kubernetes-preserve-unknown-fields: true
              timeZone:
                type: string
            required:
            - schedule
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
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: sparkapplications.sparkoperator.k8s.io
  annotations:
    api-approved.kubernetes.io: https://github.com/kubeflow/spark-operator/pull/1298
    kubeflow-cdk8s/keep: "true"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: sparkoperator.k8s.io
  names:
    kind: SparkApplication
    listKind: SparkApplicationList
    plural: sparkapplications
    shortNames:
    - sparkapp
    singular: sparkapplication
  scope: Namespaced
  versions:
  - name: v1beta2
    additionalPrinterColumns:
    - name: Suspend
      jsonPath: ".spec.suspend"
      type: boolean
    - name: Status
      jsonPath: ".status.applicationState.state"
      type: string
    - name: Attempts
      jsonPath: ".status.executionAttempts"
      type: string
    - name: Start
      jsonPath: ".status.lastSubmissionAttemptTime"
      type: string
    - name: Finish
      jsonPath: ".status.terminationTime"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: One run of a Spark application.
        properties:
          spec:
            properties:
              arguments:
                description: The arguments of the application.
                items:
                  type: string
                type: array
              batchScheduler:
                type: string
              batchSchedulerOptions:
                properties:
                  priorityClassName:
                    type: string
                  queue:
                    type: string
                  resources:
                    additionalProperties:
                      pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                      x-kubernetes-int-or-string: true
                    type: object
                type: object
              deps:
                description: Libraries and files to fetch first.
                properties:
                  archives:
                    items:
                      type: string
                    type: array
                  excludePackages:
                    items:
                      type: string
                    type: array
                  files:
                    items:
                      type: string
                    type: array
                  jars:
                    items:
                      type: string
                    type: array
                  packages:
                    items:
                      type: string
                    type: array
                  pyFiles:
                    items:
                      type: string
                    type: array
                  repositories:
                    items:
                      type: string
                    type: array
                type: object
              driver:
                description: The pod that runs the main program.
                properties:
                  affinity:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  annotations:
                    additionalProperties:
                      type: string
                    type: object
                  configMaps:
                    items:
                      properties:
                        name:
                          type: string
                        path:
                          type: string
                      required:
                      - name
                      - path
                      type: object
                    type: array
                  coreLimit:
                    type: string
                  coreRequest:
                    type: string
                  cores:
                    description: The cores that Spark uses.
                    format: int32
                    type: integer
                  dnsConfig:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  env:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                  envFrom:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                  envSecretKeyRefs:
                    additionalProperties:
                      properties:
                        name:
                          type: string
                        key:
                          type: string
                      required:
                      - name
                      - key
                      type: object
                    type: object
                  envVars:
                    additionalProperties:
                      type: string
                    type: object
                  gpu:
                    description: A resource such as nvidia.com/gpu, and how many.
                    properties:
                      name:
                        type: string
                      quantity:
                        format: int64
                        type: integer
                    required:
                    - name
                    - quantity
                    type: object
                  hostAliases:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                  hostNetwork:
                    type: boolean
                  image:
                    type: string
                  initContainers:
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
                        ports:
                          items:
                            properties:
                              containerPort:
                                format: int32
                                type: integer
                              protocol:
                                default: TCP
                                type: string
                            required:
                            - containerPort
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          type: array
                          x-kubernetes-list-map-keys:
                          - containerPort
                          - protocol
                          x-kubernetes-list-type: map
                        resources:
                          properties:
                            claims:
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
                        volumeDevices:
                          items:
                            properties:
                              devicePath:
                                type: string
                            required:
                            - devicePath
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          type: array
                          x-kubernetes-list-map-keys:
                          - devicePath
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
                  javaOptions:
                    type: string
                  kubernetesMaster:
                    type: string
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                  lifecycle:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  memory:
                    description: "The heap, as the JVM writes it: 512m, 4g."
                    type: string
                  memoryLimit:
                    type: string
                  memoryOverhead:
                    type: string
                  nodeSelector:
                    additionalProperties:
                      type: string
                    type: object
                  podName:
                    type: string
                  podSecurityContext:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  ports:
                    items:
                      properties:
                        name:
                          type: string
                        containerPort:
                          format: int32
                          type: integer
                        protocol:
                          type: string
                      required:
                      - name
                      - protocol
                      - containerPort
                      type: object
                    type: array
                  priorityClassName:
                    type: string
                  schedulerName:
                    type: string
                  secrets:
                    items:
                      properties:
                        name:
                          type: string
                        path:
                          type: string
                        secretType:
                          type: string
                      required:
                      - name
                      - path
                      - secretType
                      type: object
                    type: array
                  securityContext:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  serviceAccount:
                    description: The account of the pod. That of the driver must be allowed to create pods.
                    type: string
                  serviceAnnotations:
                    additionalProperties:
                      type: string
                    type: object
                  serviceLabels:
                    additionalProperties:
                      type: string
                    type: object
                  shareProcessNamespace:
                    type: boolean
                  sidecars:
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
                        ports:
                          items:
                            properties:
                              containerPort:
                                format: int32
                                type: integer
                              protocol:
                                default: TCP
                                type: string
                            required:
                            - containerPort
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          type: array
                          x-kubernetes-list-map-keys:
                          - containerPort
                          - protocol
                          x-kubernetes-list-type: map
                        resources:
                          properties:
                            claims:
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
                        volumeDevices:
                          items:
                            properties:
                              devicePath:
                                type: string
                            required:
                            - devicePath
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          type: array
                          x-kubernetes-list-map-keys:
                          - devicePath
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
                  template:
                    description: A pod template, for whatever the other fields cannot say.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  terminationGracePeriodSeconds:
                    format: int64
                    type: integer
                  tolerations:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                  volumeMounts:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                type: object
              driverIngressOptions:
                items:
                  properties:
                    ingressAnnotations:
                      additionalProperties:
                        type: string
                      type: object
                    ingressTLS:
                      items:
                        properties:
                          hosts:
                            items:
                              type: string
                            type: array
                          secretName:
                            type: string
                        type: object
                      type: array
                    ingressURLFormat:
                      type: string
                    serviceAnnotations:
                      additionalProperties:
                        type: string
                      type: object
                    serviceLabels:
                      additionalProperties:
                        type: string
                      type: object
                    servicePort:
                      format: int32
                      type: integer
                    servicePortName:
                      type: string
                    serviceType:
                      type: string
                  type: object
                type: array
              dynamicAllocation:
                description: Lets Spark add and remove executors with the load.
                properties:
                  enabled:
                    type: boolean
                  initialExecutors:
                    format: int32
                    type: integer
                  maxExecutors:
                    format: int32
                    type: integer
                  minExecutors:
                    format: int32
                    type: integer
                  shuffleTrackingEnabled:
                    type: boolean
                  shuffleTrackingTimeout:
                    format: int64
                    type: integer
                type: object
              executor:
                description: The pods that do the work.
                properties:
                  affinity:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  annotations:
                    additionalProperties:
                      type: string
                    type: object
                  configMaps:
                    items:
                      properties:
                        name:
                          type: string
                        path:
                          type: string
                      required:
                      - name
                      - path
                      type: object
                    type: array
                  coreLimit:
                    type: string
                  coreRequest:
                    type: string
                  cores:
                    description: The cores that Spark uses.
                    format: int32
                    type: integer
                  deleteOnTermination:
                    type: boolean
                  dnsConfig:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  env:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                  envFrom:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                  envSecretKeyRefs:
                    additionalProperties:
                      properties:
                        name:
                          type: string
                        key:
                          type: string
                      required:
                      - name
                      - key
                      type: object
                    type: object
                  envVars:
                    additionalProperties:
                      type: string
                    type: object
                  gpu:
                    description: A resource such as nvidia.com/gpu, and how many.
                    properties:
                      name:
                        type: string
                      quantity:
                        format: int64
                        type: integer
                    required:
                    - name
                    - quantity
                    type: object
                  hostAliases:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                  hostNetwork:
                    type: boolean
                  image:
                    type: string
                  initContainers:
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
                        ports:
                          items:
                            properties:
                              containerPort:
                                format: int32
                                type: integer
                              protocol:
                                default: TCP
                                type: string
                            required:
                            - containerPort
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          type: array
                          x-kubernetes-list-map-keys:
                          - containerPort
                          - protocol
                          x-kubernetes-list-type: map
                        resources:
                          properties:
                            claims:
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
                        volumeDevices:
                          items:
                            properties:
                              devicePath:
                                type: string
                            required:
                            - devicePath
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          type: array
                          x-kubernetes-list-map-keys:
                          - devicePath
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
                  instances:
                    description: How many executors to start.
                    format: int32
                    type: integer
                  javaOptions:
                    type: string
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                  lifecycle:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  memory:
                    description: "The heap, as the JVM writes it: 512m, 4g."
                    type: string
                  memoryLimit:
                    type: string
                  memoryOverhead:
                    type: string
                  nodeSelector:
                    additionalProperties:
                      type: string
                    type: object
                  podSecurityContext:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  ports:
                    items:
                      properties:
                        name:
                          type: string
                        containerPort:
                          format: int32
                          type: integer
                        protocol:
                          type: string
                      required:
                      - name
                      - protocol
                      - containerPort
                      type: object
                    type: array
                  priorityClassName:
                    type: string
                  schedulerName:
                    type: string
                  secrets:
                    items:
                      properties:
                        name:
                          type: string
                        path:
                          type: string
                        secretType:
                          type: string
                      required:
                      - name
                      - path
                      - secretType
                      type: object
                    type: array
                  securityContext:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  serviceAccount:
                    description: The account of the pod. That of the driver must be allowed to create pods.
                    type: string
                  shareProcessNamespace:
                    type: boolean
                  sidecars:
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
                        ports:
                          items:
                            properties:
                              containerPort:
                                format: int32
                                type: integer
                              protocol:
                                default: TCP
                                type: string
                            required:
                            - containerPort
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          type: array
                          x-kubernetes-list-map-keys:
                          - containerPort
                          - protocol
                          x-kubernetes-list-type: map
                        resources:
                          properties:
                            claims:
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
                        volumeDevices:
                          items:
                            properties:
                              devicePath:
                                type: string
                            required:
                            - devicePath
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          type: array
                          x-kubernetes-list-map-keys:
                          - devicePath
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
                  template:
                    description: A pod template, for whatever the other fields cannot say.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  terminationGracePeriodSeconds:
                    format: int64
                    type: integer
                  tolerations:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                  volumeMounts:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                type: object
              failureRetries:
                format: int32
                type: integer
              hadoopConf:
                additionalProperties:
                  type: string
                description: Hadoop properties, without the prefix spark.hadoop.
                type: object
              hadoopConfigMap:
                type: string
              image:
                description: The image of the driver and the executors.
                type: string
              imagePullPolicy:
                type: string
              imagePullSecrets:
                items:
                  type: string
                type: array
              mainApplicationFile:
                description: The jar or script to run; local:///PATH for one inside the image.
                type: string
              mainClass:
                description: The entry point, for Java and Scala.
                type: string
              memoryOverheadFactor:
                type: string
              mode:
                enum:
                - cluster
                - client
                type: string
              monitoring:
                properties:
                  exposeDriverMetrics:
                    type: boolean
                  exposeExecutorMetrics:
                    type: boolean
                  metricsProperties:
                    type: string
                  metricsPropertiesFile:
                    type: string
                  prometheus:
                    properties:
                      configFile:
                        type: string
                      configuration:
                        type: string
                      jmxExporterJar:
                        type: string
                      port:
                        format: int32
                        type: integer
                      portName:
                        type: string
                    required:
                    - jmxExporterJar
                    type: object
                required:
                - exposeDriverMetrics
                - exposeExecutorMetrics
                type: object
              nodeSelector:
                additionalProperties:
                  type: string
                type: object
              proxyUser:
                type: string
              pythonVersion:
                enum:
                - "2"
                - "3"
                type: string
              restartPolicy:
                description: When to run the application again. Intervals are in seconds.
                properties:
                  onFailureRetries:
                    format: int32
                    type: integer
                  onFailureRetryInterval:
                    format: int64
                    type: integer
                  onSubmissionFailureRetries:
                    format: int32
                    type: integer
                  onSubmissionFailureRetryInterval:
                    format: int64
                    type: integer
                  type:
                    enum:
                    - Never
                    - Always
                    - OnFailure
                    type: string
                type: object
              retryInterval:
                format: int64
                type: integer
              sparkConf:
                additionalProperties:
                  type: string
                description: Spark properties, as given to spark-submit with --conf.
                type: object
              sparkConfigMap:
                type: string
              sparkUIOptions:
                properties:
                  ingressAnnotations:
                    additionalProperties:
                      type: string
                    type: object
                  ingressTLS:
                    items:
                      properties:
                        hosts:
                          items:
                            type: string
                          type: array
                        secretName:
                          type: string
                      type: object
                    type: array
                  serviceAnnotations:
                    additionalProperties:
                      type: string
                    type: object
                  serviceLabels:
                    additionalProperties:
                      type: string
                    type: object
                  servicePort:
                    format: int32
                    type: integer
                  servicePortName:
                    type: string
                  serviceType:
                    type: string
                type: object
              sparkVersion:
                description: The version of Spark in the image.
                type: string
              suspend:
                description: While true, the application has no pods.
                type: boolean
              timeToLiveSeconds:
                description: How long the object stays after the application has ended.
                format: int64
                type: integer
              type:
                description: The language of the application.
                enum:
                - Java
                - Python
                - Scala
                - R
                type: string
              volumes:
                description: Volumes that the driver and the executors may mount.
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
            required:
            - type
            - mainApplicationFile
            - sparkVersion
            - driver
            - executor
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
  name: sparkconnects.sparkoperator.k8s.io
  annotations:
    api-approved.kubernetes.io: https://github.com/kubeflow/spark-operator/pull/1298
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: spark
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: sparkoperator.k8s.io
  names:
    kind: SparkConnect
    listKind: SparkConnectList
    plural: sparkconnects
    shortNames:
    - sparkconn
    singular: sparkconnect
  scope: Namespaced
  versions:
  - name: v1alpha1
    additionalPrinterColumns:
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    - name: Status
      jsonPath: ".status.state"
      type: string
    - name: PodName
      jsonPath: ".status.server.podName"
      type: string
    schema:
      openAPIV3Schema:
        description: A Spark server that clients such as notebooks connect to.
        properties:
          spec:
            properties:
              dynamicAllocation:
                description: Lets Spark add and remove executors with the load.
                properties:
                  enabled:
                    type: boolean
                  initialExecutors:
                    format: int32
                    type: integer
                  maxExecutors:
                    format: int32
                    type: integer
                  minExecutors:
                    format: int32
                    type: integer
                  shuffleTrackingEnabled:
                    type: boolean
                  shuffleTrackingTimeout:
                    format: int64
                    type: integer
                type: object
              executor:
                properties:
                  cores:
                    format: int32
                    type: integer
                  instances:
                    format: int32
                    type: integer
                  memory:
                    type: string
                  template:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
              hadoopConf:
                additionalProperties:
                  type: string
                type: object
              image:
                type: string
              server:
                properties:
                  cores:
                    format: int32
                    type: integer
                  memory:
                    type: string
                  service:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  template:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
              sparkConf:
                additionalProperties:
                  type: string
                type: object
              sparkVersion:
                type: string
            required:
            - sparkVersion
            - server
            - executor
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
