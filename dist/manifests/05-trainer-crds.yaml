apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clustertrainingruntimes.trainer.kubeflow.org
  annotations:
    kubeflow-cdk8s/keep: "true"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: trainer.kubeflow.org
  names:
    kind: ClusterTrainingRuntime
    listKind: ClusterTrainingRuntimeList
    plural: clustertrainingruntimes
    singular: clustertrainingruntime
  scope: Cluster
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: The blueprint for TrainJobs of any namespace.
        properties:
          spec:
            properties:
              mlPolicy:
                properties:
                  flux:
                    properties:
                      numProcPerNode:
                        default: 1
                        format: int32
                        type: integer
                        x-kubernetes-validations:
                        - message: must be at least 1
                          rule: self >= 1
                    type: object
                  jax:
                    type: object
                  mpi:
                    properties:
                      mpiImplementation:
                        default: OpenMPI
                        type: string
                      numProcPerNode:
                        default: 1
                        format: int32
                        type: integer
                      runLauncherAsNode:
                        default: false
                        type: boolean
                      sshAuthMountPath:
                        default: /root/.ssh
                        type: string
                    type: object
                  numNodes:
                    format: int32
                    type: integer
                  torch:
                    properties:
                      envInjection:
                        properties:
                          targets:
                            items:
                              properties:
                                containerNames:
                                  items:
                                    type: string
                                  type: array
                                jobName:
                                  type: string
                              required:
                              - jobName
                              - containerNames
                              type: object
                            type: array
                            x-kubernetes-list-map-keys:
                            - jobName
                            x-kubernetes-list-type: map
                        type: object
                    type: object
                  xgboost:
                    type: object
                type: object
                x-kubernetes-validations:
                - message: give at most one of torch, mpi, jax, xgboost, flux
                  rule: "(has(self.torch) ? 1 : 0) + (has(self.mpi) ? 1 : 0) + (has(self.jax) ? 1 : 0) + (has(self.xgboost) ? 1 : 0) + (has(self.flux) ? 1 : 0) <= 1"
              podGroupPolicy:
                properties:
                  coscheduling:
                    properties:
                      scheduleTimeoutSeconds:
                        default: 60
                        format: int32
                        type: integer
                    type: object
                  volcano:
                    properties:
                      networkTopology:
                        properties:
                          highestTierAllowed:
                            default: 1
                            type: integer
                          mode:
                            default: hard
                            enum:
                            - hard
                            - soft
                            type: string
                        type: object
                    type: object
                type: object
              template:
                properties:
                  metadata:
                    properties:
                      name:
                        type: string
                      annotations:
                        additionalProperties:
                          type: string
                        type: object
                      finalizers:
                        items:
                          type: string
                        type: array
                      labels:
                        additionalProperties:
                          type: string
                        type: object
                      namespace:
                        type: string
                    type: object
                  spec:
                    properties:
                      coordinator:
                        properties:
                          jobIndex:
                            type: integer
                          podIndex:
                            type: integer
                          replicatedJob:
                            type: string
                        required:
                        - replicatedJob
                        type: object
                      failurePolicy:
                        properties:
                          maxRestarts:
                            format: int32
                            type: integer
                          restartStrategy:
                            default: Recreate
                            enum:
                            - Recreate
                            - BlockingRecreate
                            - InPlaceRestart
                            type: string
                          rules:
                            items:
                              properties:
                                name:
                                  type: string
                                action:
                                  enum:
                                  - FailJobSet
                                  - RestartJobSet
                                  - RestartJobSetAndIgnoreMaxRestarts
                                  - RestartJob
                                  - RestartJobAndIgnoreMaxRestarts
                                  type: string
                                onJobFailureMessagePatterns:
                                  items:
                                    type: string
                                  type: array
                                onJobFailureReasons:
                                  items:
                                    type: string
                                  type: array
                                targetReplicatedJobs:
                                  items:
                                    type: string
                                  type: array
                              required:
                              - name
                              - action
                              type: object
                            type: array
                        type: object
                        x-kubernetes-validations:
                        - message: cannot be changed after creation
                          rule: self == oldSelf
                      managedBy:
                        type: string
                      network:
                        properties:
                          enableDNSHostnames:
                            type: boolean
                          publishNotReadyAddresses:
                            type: boolean
                          subdomain:
                            type: string
                        type: object
                        x-kubernetes-validations:
                        - message: cannot be changed after creation
                          rule: self == oldSelf
                      replicatedJobs:
                        items:
                          properties:
                            name:
                              type: string
                            dependsOn:
                              items:
                                properties:
                                  name:
                                    type: string
                                  status:
                                    enum:
                                    - Ready
                                    - Complete
                                    type: string
                                required:
                                - status
                                - name
                                type: object
                              maxItems: 5
                              type: array
                              x-kubernetes-list-map-keys:
                              - name
                              x-kubernetes-list-type: map
                              x-kubernetes-validations:
                              - message: cannot be changed after creation
                                rule: self == oldSelf
                            groupName:
                              default: default
                              type: string
                            replicas:
                              default: 1
                              format: int32
                              type: integer
                            template:
                              properties:
                                metadata:
                                  properties:
                                    name:
                                      type: string
                                    annotations:
                                      additionalProperties:
                                        type: string
                                      type: object
                                    finalizers:
                                      items:
                                        type: string
                                      type: array
                                    labels:
                                      additionalProperties:
                                        type: string
                                      type: object
                                    namespace:
                                      type: string
                                  type: object
                                spec:
                                  properties:
                                    activeDeadlineSeconds:
                                      format: int64
                                      type: integer
                                    backoffLimit:
                                      format: int32
                                      type: integer
                                    backoffLimitPerIndex:
                                      format: int32
                                      type: integer
                                    completionMode:
                                      type: string
                                    completions:
                                      format: int32
                                      type: integer
                                    managedBy:
                                      type: string
                                    manualSelector:
                                      type: boolean
                                    maxFailedIndexes:
                                      format: int32
                                      type: integer
                                    parallelism:
                                      format: int32
                                      type: integer
                                    podFailurePolicy:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    podReplacementPolicy:
                                      type: string
                                    selector:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    successPolicy:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    suspend:
                                      type: boolean
                                    template:
                                      properties:
                                        metadata:
                                          properties:
                                            name:
                                              type: string
                                            annotations:
                                              additionalProperties:
                                                type: string
                                              type: object
                                            finalizers:
                                              items:
                                                type: string
                                              type: array
                                            labels:
                                              additionalProperties:
                                                type: string
                                              type: object
                                            namespace:
                                              type: string
                                          type: object
                                        spec:
                                          properties:
                                            activeDeadlineSeconds:
                                              format: int64
                                              type: integer
                                            affinity:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            automountServiceAccountToken:
                                              type: boolean
                                            containers:
                                              items:
                                                properties:
                                                  name:
                                                    type: string
                                                  args:
                                                    items:
                                                      type: string
                                                    type: array
                                                  command:
                                                    items:
                                                      type: string
                                                    type: array
                                                  env:
                                                    items:
                                                      properties:
                                                        name:
                                                          type: string
                                                        value:
                                                          type: string
                                                        valueFrom:
                                                          properties:
                                                            configMapKeyRef:
                                                              type: object
                                                              x-kubernetes-preserve-unknown-fields: true
                                                            fieldRef:
                                                              type: object
                                                              x-kubernetes-preserve-unknown-fields: true
                                                            fileKeyRef:
                                                              type: object
                                                              x-kubernetes-preserve-unknown-fields: true
                                                            resourceFieldRef:
                                                              type: object
                                                              x-kubernetes-preserve-unknown-fields: true
                                                            secretKeyRef:
                                                              type: object
                                                              x-kubernetes-preserve-unknown-fields: true
                                                          type: object
                                                      required:
                                                      - name
                                                      type: object
                                                    type: array
                                                    x-kubernetes-list-map-keys:
                                                    - name
                                                    x-kubernetes-list-type: map
                                                  envFrom:
                                                    items:
                                                      properties:
                                                        configMapRef:
                                                          properties:
                                                            name:
                                                              type: string
                                                            optional:
                                                              type: boolean
                                                          type: object
                                                        prefix:
                                                          type: string
                                                        secretRef:
                                                          properties:
                                                            name:
                                                              type: string
                                                            optional:
                                                              type: boolean
                                                          type: object
                                                      type: object
                                                    type: array
                                                  image:
                                                    type: string
                                                  imagePullPolicy:
                                                    type: string
                                                  lifecycle:
                                                    properties:
                                                      postStart:
                                                        properties:
                                                          exec:
                                                            type: object
                                                            x-kubernetes-preserve-unknown-fields: true
                                                          httpGet:
                                                            type: object
                                                            x-kubernetes-preserve-unknown-fields: true
                                                          sleep:
                                                            type: object
                                                            x-kubernetes-preserve-unknown-fields: true
                                                          tcpSocket:
                                                            type: object
                                                            x-kubernetes-preserve-unknown-fields: true
                                                        type: object
                                                      preStop:
                                                        properties:
                                                          exec:
                                                            type: object
                                                            x-kubernetes-preserve-unknown-fields: true
                                                          httpGet:
                                                            type: object
                                                            x-kubernetes-preserve-unknown-fields: true
                                                          sleep:
                                                            type: object
                                                            x-kubernetes-preserve-unknown-fields: true
                                                          tcpSocket:
                                                            type: object
                                                            x-kubernetes-preserve-unknown-fields: true
                                                        type: object
                                                      stopSignal:
                                                        type: string
                                                    type: object
                                                  livenessProbe:
                                                    properties:
                                                      exec:
                                                        properties:
                                                          command:
                                                            items:
                                                              type: string
                                                            type: array
                                                        type: object
                                                      failureThreshold:
                                                        format: int32
                                                        type: integer
                                                      grpc:
                                                        properties:
                                                          port:
                                                            format: int32
                                                            type: integer
                                                          service:
                                                            type: string
                                                        type: object
                                                      httpGet:
                                                        properties:
                                                          host:
                                                            type: string
                                                          httpHeaders:
                                                            items:
                                                              type: object
                                                              x-kubernetes-preserve-unknown-fields: true
                                                            type: array
                                                          path:
                                                            type: string
                                                          port:
                                                            x-kubernetes-int-or-string: true
                                                          scheme:
                                                            type: string
                                                        type: object
                                                      initialDelaySeconds:
                                                        format: int32
                                                        type: integer
                                                      periodSeconds:
                                                        format: int32
                                                        type: integer
                                                      successThreshold:
                                                        format: int32
                                                        type: integer
                                                      tcpSocket:
                                                        properties:
                                                          host:
                                                            type: string
                                                          port:
                                                            x-kubernetes-int-or-string: true
                                                        type: object
                                                      terminationGracePeriodSeconds:
                                                        format: int64
                                                        type: integer
                                                      timeoutSeconds:
                                                        format: int32
                                                        type: integer
                                                    type: object
                                                  ports:
                                                    items:
                                                      properties:
                                                        name:
                                                          type: string
                                                        containerPort:
                                                          format: int32
                                                          type: integer
                                                        hostIP:
                                                          type: string
                                                        hostPort:
                                                          format: int32
                                                          type: integer
                                                        protocol:
                                                          default: TCP
                                                          type: string
                                                      required:
                                                      - containerPort
                                                      type: object
                                                    type: array
                                                    x-kubernetes-list-map-keys:
                                                    - containerPort
                                                    - protocol
                                                    x-kubernetes-list-type: map
                                                  readinessProbe:
                                                    properties:
                                                      exec:
                                                        properties:
                                                          command:
                                                            items:
                                                              type: string
                                                            type: array
                                                        type: object
                                                      failureThreshold:
                                                        format: int32
                                                        type: integer
                                                      grpc:
                                                        properties:
                                                          port:
                                                            format: int32
                                                            type: integer
                                                          service:
                                                            type: string
                                                        type: object
                                                      httpGet:
                                                        properties:
                                                          host:
                                                            type: string
                                                          httpHeaders:
                                                            items:
                                                              type: object
                                                              x-kubernetes-preserve-unknown-fields: true
                                                            type: array
                                                          path:
                                                            type: string
                                                          port:
                                                            x-kubernetes-int-or-string: true
                                                          scheme:
                                                            type: string
                                                        type: object
                                                      initialDelaySeconds:
                                                        format: int32
                                                        type: integer
                                                      periodSeconds:
                                                        format: int32
                                                        type: integer
                                                      successThreshold:
                                                        format: int32
                                                        type: integer
                                                      tcpSocket:
                                                        properties:
                                                          host:
                                                            type: string
                                                          port:
                                                            x-kubernetes-int-or-string: true
                                                        type: object
                                                      terminationGracePeriodSeconds:
                                                        format: int64
                                                        type: integer
                                                      timeoutSeconds:
                                                        format: int32
                                                        type: integer
                                                    type: object
                                                  resizePolicy:
                                                    items:
                                                      properties:
                                                        resourceName:
                                                          type: string
                                                        restartPolicy:
                                                          type: string
                                                      type: object
                                                    type: array
                                                  resources:
                                                    properties:
                                                      claims:
                                                        items:
                                                          properties:
                                                            name:
                                                              type: string
                                                            request:
                                                              type: string
                                                          required:
                                                          - name
                                                          type: object
                                                        type: array
                                                        x-kubernetes-list-map-keys:
                                                        - name
                                                        x-kubernetes-list-type: map
                                                      limits:
                                                        additionalProperties:
                                                          pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                                                          x-kubernetes-int-or-string: true
                                                        type: object
                                                      requests:
                                                        additionalProperties:
                                                          pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                                                          x-kubernetes-int-or-string: true
                                                        type: object
                                                    type: object
                                                  restartPolicy:
                                                    type: string
                                                  restartPolicyRules:
                                                    items:
                                                      properties:
                                                        action:
                                                          type: string
                                                        exitCodes:
                                                          properties:
                                                            operator:
                                                              type: string
                                                            values:
                                                              items:
                                                                format: int32
                                                                type: integer
                                                              type: array
                                                          type: object
                                                      type: object
                                                    type: array
                                                  securityContext:
                                                    properties:
                                                      allowPrivilegeEscalation:
                                                        type: boolean
                                                      appArmorProfile:
                                                        properties:
                                                          localhostProfile:
                                                            type: string
                                                          type:
                                                            type: string
                                                        type: object
                                                      capabilities:
                                                        properties:
                                                          add:
                                                            items:
                                                              type: string
                                                            type: array
                                                          drop:
                                                            items:
                                                              type: string
                                                            type: array
                                                        type: object
                                                      privileged:
                                                        type: boolean
                                                      procMount:
                                                        type: string
                                                      readOnlyRootFilesystem:
                                                        type: boolean
                                                      runAsGroup:
                                                        format: int64
                                                        type: integer
                                                      runAsNonRoot:
                                                        type: boolean
                                                      runAsUser:
                                                        format: int64
                                                        type: integer
                                                      seLinuxOptions:
                                                        properties:
                                                          level:
                                                            type: string
                                                          role:
                                                            type: string
                                                          type:
                                                            type: string
                                                          user:
                                                            type: string
                                                        type: object
                                                      seccompProfile:
                                                        properties:
                                                          localhostProfile:
                                                            type: string
                                                          type:
                                                            type: string
                                                        type: object
                                                      windowsOptions:
                                                        properties:
                                                          gmsaCredentialSpec:
                                                            type: string
                                                          gmsaCredentialSpecName:
                                                            type: string
                                                          hostProcess:
                                                            type: boolean
                                                          runAsUserName:
                                                            type: string
                                                        type: object
                                                    type: object
                                                  startupProbe:
                                                    properties:
                                                      exec:
                                                        properties:
                                                          command:
                                                            items:
                                                              type: string
                                                            type: array
                                                        type: object
                                                      failureThreshold:
                                                        format: int32
                                                        type: integer
                                                      grpc:
                                                        properties:
                                                          port:
                                                            format: int32
                                                            type: integer
                                                          service:
                                                            type: string
                                                        type: object
                                                      httpGet:
                                                        properties:
                                                          host:
                                                            type: string
                                                          httpHeaders:
                                                            items:
                                                              type: object
                                                              x-kubernetes-preserve-unknown-fields: true
                                                            type: array
                                                          path:
                                                            type: string
                                                          port:
                                                            x-kubernetes-int-or-string: true
                                                          scheme:
                                                            type: string
                                                        type: object
                                                      initialDelaySeconds:
                                                        format: int32
                                                        type: integer
                                                      periodSeconds:
                                                        format: int32
                                                        type: integer
                                                      successThreshold:
                                                        format: int32
                                                        type: integer
                                                      tcpSocket:
                                                        properties:
                                                          host:
                                                            type: string
                                                          port:
                                                            x-kubernetes-int-or-string: true
                                                        type: object
                                                      terminationGracePeriodSeconds:
                                                        format: int64
                                                        type: integer
                                                      timeoutSeconds:
                                                        format: int32
                                                        type: integer
                                                    type: object
                                                  stdin:
                                                    type: boolean
                                                  stdinOnce:
                                                    type: boolean
                                                  terminationMessagePath:
                                                    type: string
                                                  terminationMessagePolicy:
                                                    type: string
                                                  tty:
                                                    type: boolean
                                                  volumeDevices:
                                                    items:
                                                      properties:
                                                        name:
                                                          type: string
                                                        devicePath:
                                                          type: string
                                                      required:
                                                      - devicePath
                                                      type: object
                                                    type: array
                                                    x-kubernetes-list-map-keys:
                                                    - devicePath
                                                    x-kubernetes-list-type: map
                                                  volumeMounts:
                                                    items:
                                                      properties:
                                                        name:
                                                          type: string
                                                        mountPath:
                                                          type: string
                                                        mountPropagation:
                                                          type: string
                                                        readOnly:
                                                          type: boolean
                                                        recursiveReadOnly:
                                                          type: string
                                                        subPath:
                                                          type: string
                                                        subPathExpr:
                                                          type: string
                                                      required:
                                                      - mountPath
                                                      type: object
                                                    type: array
                                                    x-kubernetes-list-map-keys:
                                                    - mountPath
                                                    x-kubernetes-list-type: map
                                                  workingDir:
                                                    type: string
                                                required:
                                                - name
                                                type: object
                                              type: array
                                              x-kubernetes-list-map-keys:
                                              - name
                                              x-kubernetes-list-type: map
                                            dnsConfig:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            dnsPolicy:
                                              type: string
                                            enableServiceLinks:
                                              type: boolean
                                            ephemeralContainers:
                                              items:
                                                properties:
                                                  name:
                                                    type: string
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
                                                required:
                                                - name
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              type: array
                                              x-kubernetes-list-map-keys:
                                              - name
                                              x-kubernetes-list-type: map
                                            hostAliases:
                                              items:
                                                properties:
                                                  ip:
                                                    type: string
                                                required:
                                                - ip
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              type: array
                                              x-kubernetes-list-map-keys:
                                              - ip
                                              x-kubernetes-list-type: map
                                            hostIPC:
                                              type: boolean
                                            hostNetwork:
                                              type: boolean
                                            hostPID:
                                              type: boolean
                                            hostUsers:
                                              type: boolean
                                            hostname:
                                              type: string
                                            hostnameOverride:
                                              type: string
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
                                            initContainers:
                                              items:
                                                properties:
                                                  name:
                                                    type: string
                                                  args:
                                                    items:
                                                      type: string
                                                    type: array
                                                  command:
                                                    items:
                                                      type: string
                                                    type: array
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
                                                  envFrom:
                                                    items:
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
                                                  image:
                                                    type: string
                                                  imagePullPolicy:
                                                    type: string
                                                  lifecycle:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  livenessProbe:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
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
                                                  readinessProbe:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  resizePolicy:
                                                    items:
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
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
                                                  restartPolicy:
                                                    type: string
                                                  restartPolicyRules:
                                                    items:
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
                                                  securityContext:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  startupProbe:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  stdin:
                                                    type: boolean
                                                  stdinOnce:
                                                    type: boolean
                                                  terminationMessagePath:
                                                    type: string
                                                  terminationMessagePolicy:
                                                    type: string
                                                  tty:
                                                    type: boolean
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
                                                  workingDir:
                                                    type: string
                                                required:
                                                - name
                                                type: object
                                              type: array
                                              x-kubernetes-list-map-keys:
                                              - name
                                              x-kubernetes-list-type: map
                                            nodeName:
                                              type: string
                                            nodeSelector:
                                              additionalProperties:
                                                type: string
                                              type: object
                                            os:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            overhead:
                                              additionalProperties:
                                                pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                                                x-kubernetes-int-or-string: true
                                              type: object
                                            preemptionPolicy:
                                              type: string
                                            priority:
                                              format: int32
                                              type: integer
                                            priorityClassName:
                                              type: string
                                            readinessGates:
                                              items:
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              type: array
                                            resourceClaims:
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
                                            restartPolicy:
                                              type: string
                                            runtimeClassName:
                                              type: string
                                            schedulerName:
                                              type: string
                                            schedulingGates:
                                              items:
                                                properties:
                                                  name:
                                                    type: string
                                                required:
                                                - name
                                                type: object
                                              type: array
                                              x-kubernetes-list-map-keys:
                                              - name
                                              x-kubernetes-list-type: map
                                            schedulingGroup:
                                              properties:
                                                podGroupName:
                                                  type: string
                                              type: object
                                            securityContext:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            serviceAccount:
                                              type: string
                                            serviceAccountName:
                                              type: string
                                            setHostnameAsFQDN:
                                              type: boolean
                                            shareProcessNamespace:
                                              type: boolean
                                            subdomain:
                                              type: string
                                            terminationGracePeriodSeconds:
                                              format: int64
                                              type: integer
                                            tolerations:
                                              items:
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              type: array
                                            topologySpreadConstraints:
                                              items:
                                                properties:
                                                  topologyKey:
                                                    type: string
                                                  whenUnsatisfiable:
                                                    type: string
                                                required:
                                                - topologyKey
                                                - whenUnsatisfiable
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              type: array
                                              x-kubernetes-list-map-keys:
                                              - topologyKey
                                              - whenUnsatisfiable
                                              x-kubernetes-list-type: map
                                            volumes:
                                              items:
                                                properties:
                                                  name:
                                                    type: string
                                                  awsElasticBlockStore:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  azureDisk:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  azureFile:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  cephfs:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  cinder:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  configMap:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  csi:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  downwardAPI:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  emptyDir:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  ephemeral:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  fc:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  flexVolume:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  flocker:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  gcePersistentDisk:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  gitRepo:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  glusterfs:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  hostPath:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  image:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  iscsi:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  nfs:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  persistentVolumeClaim:
                                                    properties:
                                                      claimName:
                                                        type: string
                                                      readOnly:
                                                        type: boolean
                                                    required:
                                                    - claimName
                                                    type: object
                                                  photonPersistentDisk:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  portworxVolume:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  projected:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  quobyte:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  rbd:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  scaleIO:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  secret:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  storageos:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  vsphereVolume:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                required:
                                                - name
                                                type: object
                                              type: array
                                              x-kubernetes-list-map-keys:
                                              - name
                                              x-kubernetes-list-type: map
                                            workloadRef:
                                              properties:
                                                name:
                                                  type: string
                                                podGroup:
                                                  type: string
                                                podGroupReplicaKey:
                                                  type: string
                                              required:
                                              - name
                                              - podGroup
                                              type: object
                                          type: object
                                      type: object
                                    ttlSecondsAfterFinished:
                                      format: int32
                                      type: integer
                                  type: object
                              type: object
                          required:
                          - template
                          - name
                          type: object
                        type: array
                        x-kubernetes-list-map-keys:
                        - name
                        x-kubernetes-list-type: map
                      startupPolicy:
                        properties:
                          startupPolicyOrder:
                            enum:
                            - AnyOrder
                            - InOrder
                            type: string
                        required:
                        - startupPolicyOrder
                        type: object
                        x-kubernetes-validations:
                        - message: cannot be changed after creation
                          rule: self == oldSelf
                      successPolicy:
                        properties:
                          operator:
                            enum:
                            - All
                            - Any
                            type: string
                          targetReplicatedJobs:
                            items:
                              type: string
                            type: array
                        required:
                        - operator
                        type: object
                        x-kubernetes-validations:
                        - message: cannot be changed after creation
                          rule: self == oldSelf
                      suspend:
                        type: boolean
                      ttlSecondsAfterFinished:
                        format: int32
                        minimum: 0
                        type: integer
                      volumeClaimPolicies:
                        items:
                          properties:
                            retentionPolicy:
                              default: {}
                              properties:
                                whenDeleted:
                                  default: Delete
                                  enum:
                                  - Delete
                                  - Retain
                                  type: string
                              type: object
                            templates:
                              items:
                                properties:
                                  apiVersion:
                                    type: string
                                  kind:
                                    type: string
                                  metadata:
                                    properties:
                                      name:
                                        type: string
                                      annotations:
                                        additionalProperties:
                                          type: string
                                        type: object
                                      finalizers:
                                        items:
                                          type: string
                                        type: array
                                      labels:
                                        additionalProperties:
                                          type: string
                                        type: object
                                      namespace:
                                        type: string
                                    type: object
                                  spec:
                                    properties:
                                      accessModes:
                                        items:
                                          type: string
                                        type: array
                                      dataSource:
                                        properties:
                                          name:
                                            type: string
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                        type: object
                                      dataSourceRef:
                                        properties:
                                          name:
                                            type: string
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                          namespace:
                                            type: string
                                        type: object
                                      resources:
                                        properties:
                                          limits:
                                            additionalProperties:
                                              pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                                              x-kubernetes-int-or-string: true
                                            type: object
                                          requests:
                                            additionalProperties:
                                              pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                                              x-kubernetes-int-or-string: true
                                            type: object
                                        type: object
                                      selector:
                                        properties:
                                          matchExpressions:
                                            items:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                          matchLabels:
                                            additionalProperties:
                                              type: string
                                            type: object
                                        type: object
                                      storageClassName:
                                        type: string
                                      volumeAttributesClassName:
                                        type: string
                                      volumeMode:
                                        type: string
                                      volumeName:
                                        type: string
                                    type: object
                                  status:
                                    properties:
                                      conditions:
                                        items:
                                          properties:
                                            type:
                                              type: string
                                          required:
                                          - type
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                        type: array
                                        x-kubernetes-list-map-keys:
                                        - type
                                        x-kubernetes-list-type: map
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                type: object
                              maxItems: 50
                              type: array
                          type: object
                          x-kubernetes-validations:
                          - message: a claim is made in the namespace of its JobSet, so its template names none
                            rule: "!has(self.templates) || self.templates.all(t, !has(t.metadata) || !has(t.metadata.__namespace__) || size(t.metadata.__namespace__) == 0)"
                        maxItems: 50
                        type: array
                        x-kubernetes-validations:
                        - message: cannot be changed after creation
                          rule: self == oldSelf
                    type: object
                    x-kubernetes-validations:
                    - message: order the jobs by startupPolicy or by dependsOn, not by both
                      rule: "!has(self.startupPolicy) || self.startupPolicy.startupPolicyOrder != 'InOrder' || self.replicatedJobs.all(job, !has(job.dependsOn))"
                type: object
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: jobsets.jobset.x-k8s.io
  annotations:
    kubeflow-cdk8s/keep: "true"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: jobset.x-k8s.io
  names:
    kind: JobSet
    listKind: JobSetList
    plural: jobsets
    singular: jobset
  scope: Namespaced
  versions:
  - name: v1alpha2
    additionalPrinterColumns:
    - name: TerminalState
      jsonPath: ".status.terminalState"
      type: string
    - name: Restarts
      jsonPath: ".status.restarts"
      type: string
    - name: Completed
      jsonPath: '.status.conditions[?(@.type=="Completed")].status'
      type: string
    - name: Suspended
      jsonPath: ".spec.suspend"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Jobs that run and restart as one. Every TrainJob is one.
        properties:
          spec:
            properties:
              coordinator:
                properties:
                  jobIndex:
                    type: integer
                  podIndex:
                    type: integer
                  replicatedJob:
                    type: string
                required:
                - replicatedJob
                type: object
              failurePolicy:
                properties:
                  maxRestarts:
                    format: int32
                    type: integer
                  restartStrategy:
                    default: Recreate
                    enum:
                    - Recreate
                    - BlockingRecreate
                    - InPlaceRestart
                    type: string
                  rules:
                    items:
                      properties:
                        name:
                          type: string
                        action:
                          enum:
                          - FailJobSet
                          - RestartJobSet
                          - RestartJobSetAndIgnoreMaxRestarts
                          - RestartJob
                          - RestartJobAndIgnoreMaxRestarts
                          type: string
                        onJobFailureMessagePatterns:
                          items:
                            type: string
                          type: array
                        onJobFailureReasons:
                          items:
                            type: string
                          type: array
                        targetReplicatedJobs:
                          items:
                            type: string
                          type: array
                      required:
                      - name
                      - action
                      type: object
                    type: array
                type: object
                x-kubernetes-validations:
                - message: cannot be changed after creation
                  rule: self == oldSelf
              managedBy:
                type: string
              network:
                properties:
                  enableDNSHostnames:
                    type: boolean
                  publishNotReadyAddresses:
                    type: boolean
                  subdomain:
                    type: string
                type: object
                x-kubernetes-validations:
                - message: cannot be changed after creation
                  rule: self == oldSelf
              replicatedJobs:
                items:
                  properties:
                    name:
                      type: string
                    dependsOn:
                      items:
                        properties:
                          name:
                            type: string
                          status:
                            enum:
                            - Ready
                            - Complete
                            type: string
                        required:
                        - status
                        - name
                        type: object
                      maxItems: 5
                      type: array
                      x-kubernetes-list-map-keys:
                      - name
                      x-kubernetes-list-type: map
                      x-kubernetes-validations:
                      - message: cannot be changed after creation
                        rule: self == oldSelf
                    groupName:
                      default: default
                      type: string
                    replicas:
                      default: 1
                      format: int32
                      type: integer
                    template:
                      properties:
                        metadata:
                          properties:
                            name:
                              type: string
                            annotations:
                              additionalProperties:
                                type: string
                              type: object
                            finalizers:
                              items:
                                type: string
                              type: array
                            labels:
                              additionalProperties:
                                type: string
                              type: object
                            namespace:
                              type: string
                          type: object
                        spec:
                          properties:
                            activeDeadlineSeconds:
                              format: int64
                              type: integer
                            backoffLimit:
                              format: int32
                              type: integer
                            backoffLimitPerIndex:
                              format: int32
                              type: integer
                            completionMode:
                              type: string
                            completions:
                              format: int32
                              type: integer
                            managedBy:
                              type: string
                            manualSelector:
                              type: boolean
                            maxFailedIndexes:
                              format: int32
                              type: integer
                            parallelism:
                              format: int32
                              type: integer
                            podFailurePolicy:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            podReplacementPolicy:
                              type: string
                            selector:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            successPolicy:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            suspend:
                              type: boolean
                            template:
                              properties:
                                metadata:
                                  properties:
                                    name:
                                      type: string
                                    annotations:
                                      additionalProperties:
                                        type: string
                                      type: object
                                    finalizers:
                                      items:
                                        type: string
                                      type: array
                                    labels:
                                      additionalProperties:
                                        type: string
                                      type: object
                                    namespace:
                                      type: string
                                  type: object
                                spec:
                                  properties:
                                    activeDeadlineSeconds:
                                      format: int64
                                      type: integer
                                    affinity:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    automountServiceAccountToken:
                                      type: boolean
                                    containers:
                                      items:
                                        properties:
                                          name:
                                            type: string
                                          args:
                                            items:
                                              type: string
                                            type: array
                                          command:
                                            items:
                                              type: string
                                            type: array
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
                                          envFrom:
                                            items:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                          image:
                                            type: string
                                          imagePullPolicy:
                                            type: string
                                          lifecycle:
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          livenessProbe:
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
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
                                          readinessProbe:
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          resizePolicy:
                                            items:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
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
                                          restartPolicy:
                                            type: string
                                          restartPolicyRules:
                                            items:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                          securityContext:
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          startupProbe:
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          stdin:
                                            type: boolean
                                          stdinOnce:
                                            type: boolean
                                          terminationMessagePath:
                                            type: string
                                          terminationMessagePolicy:
                                            type: string
                                          tty:
                                            type: boolean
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
                                          workingDir:
                                            type: string
                                        required:
                                        - name
                                        type: object
                                      type: array
                                      x-kubernetes-list-map-keys:
                                      - name
                                      x-kubernetes-list-type: map
                                    dnsConfig:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    dnsPolicy:
                                      type: string
                                    enableServiceLinks:
                                      type: boolean
                                    ephemeralContainers:
                                      items:
                                        properties:
                                          name:
                                            type: string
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
                                        required:
                                        - name
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                      x-kubernetes-list-map-keys:
                                      - name
                                      x-kubernetes-list-type: map
                                    hostAliases:
                                      items:
                                        properties:
                                          ip:
                                            type: string
                                        required:
                                        - ip
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                      x-kubernetes-list-map-keys:
                                      - ip
                                      x-kubernetes-list-type: map
                                    hostIPC:
                                      type: boolean
                                    hostNetwork:
                                      type: boolean
                                    hostPID:
                                      type: boolean
                                    hostUsers:
                                      type: boolean
                                    hostname:
                                      type: string
                                    hostnameOverride:
                                      type: string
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
                                    initContainers:
                                      items:
                                        properties:
                                          name:
                                            type: string
                                          args:
                                            items:
                                              type: string
                                            type: array
                                          command:
                                            items:
                                              type: string
                                            type: array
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
                                          envFrom:
                                            items:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                          image:
                                            type: string
                                          imagePullPolicy:
                                            type: string
                                          lifecycle:
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          livenessProbe:
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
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
                                          readinessProbe:
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          resizePolicy:
                                            items:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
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
                                          restartPolicy:
                                            type: string
                                          restartPolicyRules:
                                            items:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                          securityContext:
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          startupProbe:
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          stdin:
                                            type: boolean
                                          stdinOnce:
                                            type: boolean
                                          terminationMessagePath:
                                            type: string
                                          terminationMessagePolicy:
                                            type: string
                                          tty:
                                            type: boolean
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
                                          workingDir:
                                            type: string
                                        required:
                                        - name
                                        type: object
                                      type: array
                                      x-kubernetes-list-map-keys:
                                      - name
                                      x-kubernetes-list-type: map
                                    nodeName:
                                      type: string
                                    nodeSelector:
                                      additionalProperties:
                                        type: string
                                      type: object
                                    os:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    overhead:
                                      additionalProperties:
                                        pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                                        x-kubernetes-int-or-string: true
                                      type: object
                                    preemptionPolicy:
                                      type: string
                                    priority:
                                      format: int32
                                      type: integer
                                    priorityClassName:
                                      type: string
                                    readinessGates:
                                      items:
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                    resourceClaims:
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
                                    restartPolicy:
                                      type: string
                                    runtimeClassName:
                                      type: string
                                    schedulerName:
                                      type: string
                                    schedulingGates:
                                      items:
                                        properties:
                                          name:
                                            type: string
                                        required:
                                        - name
                                        type: object
                                      type: array
                                      x-kubernetes-list-map-keys:
                                      - name
                                      x-kubernetes-list-type: map
                                    schedulingGroup:
                                      properties:
                                        podGroupName:
                                          type: string
                                      type: object
                                    securityContext:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    serviceAccount:
                                      type: string
                                    serviceAccountName:
                                      type: string
                                    setHostnameAsFQDN:
                                      type: boolean
                                    shareProcessNamespace:
                                      type: boolean
                                    subdomain:
                                      type: string
                                    terminationGracePeriodSeconds:
                                      format: int64
                                      type: integer
                                    tolerations:
                                      items:
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                    topologySpreadConstraints:
                                      items:
                                        properties:
                                          topologyKey:
                                            type: string
                                          whenUnsatisfiable:
                                            type: string
                                        required:
                                        - topologyKey
                                        - whenUnsatisfiable
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                      x-kubernetes-list-map-keys:
                                      - topologyKey
                                      - whenUnsatisfiable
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
                                    workloadRef:
                                      properties:
                                        name:
                                          type: string
                                        podGroup:
                                          type: string
                                        podGroupReplicaKey:
                                          type: string
                                      required:
                                      - name
                                      - podGroup
                                      type: object
                                  type: object
                              type: object
                            ttlSecondsAfterFinished:
                              format: int32
                              type: integer
                          type: object
                      type: object
                  required:
                  - template
                  - name
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              startupPolicy:
                properties:
                  startupPolicyOrder:
                    enum:
                    - AnyOrder
                    - InOrder
                    type: string
                required:
                - startupPolicyOrder
                type: object
                x-kubernetes-validations:
                - message: cannot be changed after creation
                  rule: self == oldSelf
              successPolicy:
                properties:
                  operator:
                    enum:
                    - All
                    - Any
                    type: string
                  targetReplicatedJobs:
                    items:
                      type: string
                    type: array
                required:
                - operator
                type: object
                x-kubernetes-validations:
                - message: cannot be changed after creation
                  rule: self == oldSelf
              suspend:
                type: boolean
              ttlSecondsAfterFinished:
                format: int32
                minimum: 0
                type: integer
              volumeClaimPolicies:
                items:
                  properties:
                    retentionPolicy:
                      default: {}
                      properties:
                        whenDeleted:
                          default: Delete
                          enum:
                          - Delete
                          - Retain
                          type: string
                      type: object
                    templates:
                      items:
                        properties:
                          apiVersion:
                            type: string
                          kind:
                            type: string
                          metadata:
                            properties:
                              name:
                                type: string
                              annotations:
                                additionalProperties:
                                  type: string
                                type: object
                              finalizers:
                                items:
                                  type: string
                                type: array
                              labels:
                                additionalProperties:
                                  type: string
                                type: object
                              namespace:
                                type: string
                            type: object
                          spec:
                            properties:
                              accessModes:
                                items:
                                  type: string
                                type: array
                              dataSource:
                                properties:
                                  name:
                                    type: string
                                  apiGroup:
                                    type: string
                                  kind:
                                    type: string
                                type: object
                              dataSourceRef:
                                properties:
                                  name:
                                    type: string
                                  apiGroup:
                                    type: string
                                  kind:
                                    type: string
                                  namespace:
                                    type: string
                                type: object
                              resources:
                                properties:
                                  limits:
                                    additionalProperties:
                                      pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                                      x-kubernetes-int-or-string: true
                                    type: object
                                  requests:
                                    additionalProperties:
                                      pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                                      x-kubernetes-int-or-string: true
                                    type: object
                                type: object
                              selector:
                                properties:
                                  matchExpressions:
                                    items:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    type: array
                                  matchLabels:
                                    additionalProperties:
                                      type: string
                                    type: object
                                type: object
                              storageClassName:
                                type: string
                              volumeAttributesClassName:
                                type: string
                              volumeMode:
                                type: string
                              volumeName:
                                type: string
                            type: object
                          status:
                            properties:
                              conditions:
                                items:
                                  properties:
                                    type:
                                      type: string
                                  required:
                                  - type
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                                x-kubernetes-list-map-keys:
                                - type
                                x-kubernetes-list-type: map
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                      maxItems: 50
                      type: array
                  type: object
                  x-kubernetes-validations:
                  - message: a claim is made in the namespace of its JobSet, so its template names none
                    rule: "!has(self.templates) || self.templates.all(t, !has(t.metadata) || !has(t.metadata.__namespace__) || size(t.metadata.__namespace__) == 0)"
                maxItems: 50
                type: array
                x-kubernetes-validations:
                - message: cannot be changed after creation
                  rule: self == oldSelf
            type: object
            x-kubernetes-validations:
            - message: order the jobs by startupPolicy or by dependsOn, not by both
              rule: "!has(self.startupPolicy) || self.startupPolicy.startupPolicyOrder != 'InOrder' || self.replicatedJobs.all(job, !has(job.dependsOn))"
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
  name: trainingruntimes.trainer.kubeflow.org
  annotations:
    kubeflow-cdk8s/keep: "true"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: trainer.kubeflow.org
  names:
    kind: TrainingRuntime
    listKind: TrainingRuntimeList
    plural: trainingruntimes
    singular: trainingruntime
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: The blueprint for TrainJobs of one namespace.
        properties:
          spec:
            properties:
              mlPolicy:
                properties:
                  flux:
                    properties:
                      numProcPerNode:
                        default: 1
                        format: int32
                        type: integer
                        x-kubernetes-validations:
                        - message: must be at least 1
                          rule: self >= 1
                    type: object
                  jax:
                    type: object
                  mpi:
                    properties:
                      mpiImplementation:
                        default: OpenMPI
                        type: string
                      numProcPerNode:
                        default: 1
                        format: int32
                        type: integer
                      runLauncherAsNode:
                        default: false
                        type: boolean
                      sshAuthMountPath:
                        default: /root/.ssh
                        type: string
                    type: object
                  numNodes:
                    format: int32
                    type: integer
                  torch:
                    properties:
                      envInjection:
                        properties:
                          targets:
                            items:
                              properties:
                                containerNames:
                                  items:
                                    type: string
                                  type: array
                                jobName:
                                  type: string
                              required:
                              - jobName
                              - containerNames
                              type: object
                            type: array
                            x-kubernetes-list-map-keys:
                            - jobName
                            x-kubernetes-list-type: map
                        type: object
                    type: object
                  xgboost:
                    type: object
                type: object
                x-kubernetes-validations:
                - message: give at most one of torch, mpi, jax, xgboost, flux
                  rule: "(has(self.torch) ? 1 : 0) + (has(self.mpi) ? 1 : 0) + (has(self.jax) ? 1 : 0) + (has(self.xgboost) ? 1 : 0) + (has(self.flux) ? 1 : 0) <= 1"
              podGroupPolicy:
                properties:
                  coscheduling:
                    properties:
                      scheduleTimeoutSeconds:
                        default: 60
                        format: int32
                        type: integer
                    type: object
                  volcano:
                    properties:
                      networkTopology:
                        properties:
                          highestTierAllowed:
                            default: 1
                            type: integer
                          mode:
                            default: hard
                            enum:
                            - hard
                            - soft
                            type: string
                        type: object
                    type: object
                type: object
              template:
                properties:
                  metadata:
                    properties:
                      name:
                        type: string
                      annotations:
                        additionalProperties:
                          type: string
                        type: object
                      finalizers:
                        items:
                          type: string
                        type: array
                      labels:
                        additionalProperties:
                          type: string
                        type: object
                      namespace:
                        type: string
                    type: object
                  spec:
                    properties:
                      coordinator:
                        properties:
                          jobIndex:
                            type: integer
                          podIndex:
                            type: integer
                          replicatedJob:
                            type: string
                        required:
                        - replicatedJob
                        type: object
                      failurePolicy:
                        properties:
                          maxRestarts:
                            format: int32
                            type: integer
                          restartStrategy:
                            default: Recreate
                            enum:
                            - Recreate
                            - BlockingRecreate
                            - InPlaceRestart
                            type: string
                          rules:
                            items:
                              properties:
                                name:
                                  type: string
                                action:
                                  enum:
                                  - FailJobSet
                                  - RestartJobSet
                                  - RestartJobSetAndIgnoreMaxRestarts
                                  - RestartJob
                                  - RestartJobAndIgnoreMaxRestarts
                                  type: string
                                onJobFailureMessagePatterns:
                                  items:
                                    type: string
                                  type: array
                                onJobFailureReasons:
                                  items:
                                    type: string
                                  type: array
                                targetReplicatedJobs:
                                  items:
                                    type: string
                                  type: array
                              required:
                              - name
                              - action
                              type: object
                            type: array
                        type: object
                        x-kubernetes-validations:
                        - message: cannot be changed after creation
                          rule: self == oldSelf
                      managedBy:
                        type: string
                      network:
                        properties:
                          enableDNSHostnames:
                            type: boolean
                          publishNotReadyAddresses:
                            type: boolean
                          subdomain:
                            type: string
                        type: object
                        x-kubernetes-validations:
                        - message: cannot be changed after creation
                          rule: self == oldSelf
                      replicatedJobs:
                        items:
                          properties:
                            name:
                              type: string
                            dependsOn:
                              items:
                                properties:
                                  name:
                                    type: string
                                  status:
                                    enum:
                                    - Ready
                                    - Complete
                                    type: string
                                required:
                                - status
                                - name
                                type: object
                              maxItems: 5
                              type: array
                              x-kubernetes-list-map-keys:
                              - name
                              x-kubernetes-list-type: map
                              x-kubernetes-validations:
                              - message: cannot be changed after creation
                                rule: self == oldSelf
                            groupName:
                              default: default
                              type: string
                            replicas:
                              default: 1
                              format: int32
                              type: integer
                            template:
                              properties:
                                metadata:
                                  properties:
                                    name:
                                      type: string
                                    annotations:
                                      additionalProperties:
                                        type: string
                                      type: object
                                    finalizers:
                                      items:
                                        type: string
                                      type: array
                                    labels:
                                      additionalProperties:
                                        type: string
                                      type: object
                                    namespace:
                                      type: string
                                  type: object
                                spec:
                                  properties:
                                    activeDeadlineSeconds:
                                      format: int64
                                      type: integer
                                    backoffLimit:
                                      format: int32
                                      type: integer
                                    backoffLimitPerIndex:
                                      format: int32
                                      type: integer
                                    completionMode:
                                      type: string
                                    completions:
                                      format: int32
                                      type: integer
                                    managedBy:
                                      type: string
                                    manualSelector:
                                      type: boolean
                                    maxFailedIndexes:
                                      format: int32
                                      type: integer
                                    parallelism:
                                      format: int32
                                      type: integer
                                    podFailurePolicy:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    podReplacementPolicy:
                                      type: string
                                    selector:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    successPolicy:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    suspend:
                                      type: boolean
                                    template:
                                      properties:
                                        metadata:
                                          properties:
                                            name:
                                              type: string
                                            annotations:
                                              additionalProperties:
                                                type: string
                                              type: object
                                            finalizers:
                                              items:
                                                type: string
                                              type: array
                                            labels:
                                              additionalProperties:
                                                type: string
                                              type: object
                                            namespace:
                                              type: string
                                          type: object
                                        spec:
                                          properties:
                                            activeDeadlineSeconds:
                                              format: int64
                                              type: integer
                                            affinity:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            automountServiceAccountToken:
                                              type: boolean
                                            containers:
                                              items:
                                                properties:
                                                  name:
                                                    type: string
                                                  args:
                                                    items:
                                                      type: string
                                                    type: array
                                                  command:
                                                    items:
                                                      type: string
                                                    type: array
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
                                                  envFrom:
                                                    items:
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
                                                  image:
                                                    type: string
                                                  imagePullPolicy:
                                                    type: string
                                                  lifecycle:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  livenessProbe:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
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
                                                  readinessProbe:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  resizePolicy:
                                                    items:
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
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
                                                  restartPolicy:
                                                    type: string
                                                  restartPolicyRules:
                                                    items:
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
                                                  securityContext:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  startupProbe:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  stdin:
                                                    type: boolean
                                                  stdinOnce:
                                                    type: boolean
                                                  terminationMessagePath:
                                                    type: string
                                                  terminationMessagePolicy:
                                                    type: string
                                                  tty:
                                                    type: boolean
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
                                                  workingDir:
                                                    type: string
                                                required:
                                                - name
                                                type: object
                                              type: array
                                              x-kubernetes-list-map-keys:
                                              - name
                                              x-kubernetes-list-type: map
                                            dnsConfig:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            dnsPolicy:
                                              type: string
                                            enableServiceLinks:
                                              type: boolean
                                            ephemeralContainers:
                                              items:
                                                properties:
                                                  name:
                                                    type: string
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
                                                required:
                                                - name
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              type: array
                                              x-kubernetes-list-map-keys:
                                              - name
                                              x-kubernetes-list-type: map
                                            hostAliases:
                                              items:
                                                properties:
                                                  ip:
                                                    type: string
                                                required:
                                                - ip
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              type: array
                                              x-kubernetes-list-map-keys:
                                              - ip
                                              x-kubernetes-list-type: map
                                            hostIPC:
                                              type: boolean
                                            hostNetwork:
                                              type: boolean
                                            hostPID:
                                              type: boolean
                                            hostUsers:
                                              type: boolean
                                            hostname:
                                              type: string
                                            hostnameOverride:
                                              type: string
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
                                            initContainers:
                                              items:
                                                properties:
                                                  name:
                                                    type: string
                                                  args:
                                                    items:
                                                      type: string
                                                    type: array
                                                  command:
                                                    items:
                                                      type: string
                                                    type: array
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
                                                  envFrom:
                                                    items:
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
                                                  image:
                                                    type: string
                                                  imagePullPolicy:
                                                    type: string
                                                  lifecycle:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  livenessProbe:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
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
                                                  readinessProbe:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  resizePolicy:
                                                    items:
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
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
                                                  restartPolicy:
                                                    type: string
                                                  restartPolicyRules:
                                                    items:
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
                                                  securityContext:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  startupProbe:
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  stdin:
                                                    type: boolean
                                                  stdinOnce:
                                                    type: boolean
                                                  terminationMessagePath:
                                                    type: string
                                                  terminationMessagePolicy:
                                                    type: string
                                                  tty:
                                                    type: boolean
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
                                                  workingDir:
                                                    type: string
                                                required:
                                                - name
                                                type: object
                                              type: array
                                              x-kubernetes-list-map-keys:
                                              - name
                                              x-kubernetes-list-type: map
                                            nodeName:
                                              type: string
                                            nodeSelector:
                                              additionalProperties:
                                                type: string
                                              type: object
                                            os:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            overhead:
                                              additionalProperties:
                                                pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                                                x-kubernetes-int-or-string: true
                                              type: object
                                            preemptionPolicy:
                                              type: string
                                            priority:
                                              format: int32
                                              type: integer
                                            priorityClassName:
                                              type: string
                                            readinessGates:
                                              items:
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              type: array
                                            resourceClaims:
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
                                            restartPolicy:
                                              type: string
                                            runtimeClassName:
                                              type: string
                                            schedulerName:
                                              type: string
                                            schedulingGates:
                                              items:
                                                properties:
                                                  name:
                                                    type: string
                                                required:
                                                - name
                                                type: object
                                              type: array
                                              x-kubernetes-list-map-keys:
                                              - name
                                              x-kubernetes-list-type: map
                                            schedulingGroup:
                                              properties:
                                                podGroupName:
                                                  type: string
                                              type: object
                                            securityContext:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            serviceAccount:
                                              type: string
                                            serviceAccountName:
                                              type: string
                                            setHostnameAsFQDN:
                                              type: boolean
                                            shareProcessNamespace:
                                              type: boolean
                                            subdomain:
                                              type: string
                                            terminationGracePeriodSeconds:
                                              format: int64
                                              type: integer
                                            tolerations:
                                              items:
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              type: array
                                            topologySpreadConstraints:
                                              items:
                                                properties:
                                                  topologyKey:
                                                    type: string
                                                  whenUnsatisfiable:
                                                    type: string
                                                required:
                                                - topologyKey
                                                - whenUnsatisfiable
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              type: array
                                              x-kubernetes-list-map-keys:
                                              - topologyKey
                                              - whenUnsatisfiable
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
                                            workloadRef:
                                              properties:
                                                name:
                                                  type: string
                                                podGroup:
                                                  type: string
                                                podGroupReplicaKey:
                                                  type: string
                                              required:
                                              - name
                                              - podGroup
                                              type: object
                                          type: object
                                      type: object
                                    ttlSecondsAfterFinished:
                                      format: int32
                                      type: integer
                                  type: object
                              type: object
                          required:
                          - template
                          - name
                          type: object
                        type: array
                        x-kubernetes-list-map-keys:
                        - name
                        x-kubernetes-list-type: map
                      startupPolicy:
                        properties:
                          startupPolicyOrder:
                            enum:
                            - AnyOrder
                            - InOrder
                            type: string
                        required:
                        - startupPolicyOrder
                        type: object
                        x-kubernetes-validations:
                        - message: cannot be changed after creation
                          rule: self == oldSelf
                      successPolicy:
                        properties:
                          operator:
                            enum:
                            - All
                            - Any
                            type: string
                          targetReplicatedJobs:
                            items:
                              type: string
                            type: array
                        required:
                        - operator
                        type: object
                        x-kubernetes-validations:
                        - message: cannot be changed after creation
                          rule: self == oldSelf
                      suspend:
                        type: boolean
                      ttlSecondsAfterFinished:
                        format: int32
                        minimum: 0
                        type: integer
                      volumeClaimPolicies:
                        items:
                          properties:
                            retentionPolicy:
                              default: {}
                              properties:
                                whenDeleted:
                                  default: Delete
                                  enum:
                                  - Delete
                                  - Retain
                                  type: string
                              type: object
                            templates:
                              items:
                                properties:
                                  apiVersion:
                                    type: string
                                  kind:
                                    type: string
                                  metadata:
                                    properties:
                                      name:
                                        type: string
                                      annotations:
                                        additionalProperties:
                                          type: string
                                        type: object
                                      finalizers:
                                        items:
                                          type: string
                                        type: array
                                      labels:
                                        additionalProperties:
                                          type: string
                                        type: object
                                      namespace:
                                        type: string
                                    type: object
                                  spec:
                                    properties:
                                      accessModes:
                                        items:
                                          type: string
                                        type: array
                                      dataSource:
                                        properties:
                                          name:
                                            type: string
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                        type: object
                                      dataSourceRef:
                                        properties:
                                          name:
                                            type: string
                                          apiGroup:
                                            type: string
                                          kind:
                                            type: string
                                          namespace:
                                            type: string
                                        type: object
                                      resources:
                                        properties:
                                          limits:
                                            additionalProperties:
                                              pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                                              x-kubernetes-int-or-string: true
                                            type: object
                                          requests:
                                            additionalProperties:
                                              pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                                              x-kubernetes-int-or-string: true
                                            type: object
                                        type: object
                                      selector:
                                        properties:
                                          matchExpressions:
                                            items:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                          matchLabels:
                                            additionalProperties:
                                              type: string
                                            type: object
                                        type: object
                                      storageClassName:
                                        type: string
                                      volumeAttributesClassName:
                                        type: string
                                      volumeMode:
                                        type: string
                                      volumeName:
                                        type: string
                                    type: object
                                  status:
                                    properties:
                                      conditions:
                                        items:
                                          properties:
                                            type:
                                              type: string
                                          required:
                                          - type
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                        type: array
                                        x-kubernetes-list-map-keys:
                                        - type
                                        x-kubernetes-list-type: map
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                type: object
                              maxItems: 50
                              type: array
                          type: object
                          x-kubernetes-validations:
                          - message: a claim is made in the namespace of its JobSet, so its template names none
                            rule: "!has(self.templates) || self.templates.all(t, !has(t.metadata) || !has(t.metadata.__namespace__) || size(t.metadata.__namespace__) == 0)"
                        maxItems: 50
                        type: array
                        x-kubernetes-validations:
                        - message: cannot be changed after creation
                          rule: self == oldSelf
                    type: object
                    x-kubernetes-validations:
                    - message: order the jobs by startupPolicy or by dependsOn, not by both
                      rule: "!has(self.startupPolicy) || self.startupPolicy.startupPolicyOrder != 'InOrder' || self.replicatedJobs.all(job, !has(job.dependsOn))"
                type: object
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: trainjobs.trainer.kubeflow.org
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: trainer.kubeflow.org
  names:
    kind: TrainJob
    listKind: TrainJobList
    plural: trainjobs
    singular: trainjob
  scope: Namespaced
  versions:
  - name: v1alpha1
    additionalPrinterColumns:
    - name: State
      jsonPath: ".status.conditions[-1:].type"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: One run of training, on one or many nodes.
        properties:
          spec:
            properties:
              activeDeadlineSeconds:
                description: How long the job may run before it fails.
                format: int64
                minimum: 1
                type: integer
                x-kubernetes-validations:
                - message: cannot be changed after creation
                  rule: self == oldSelf
              initializer:
                description: What to download before training starts.
                properties:
                  dataset:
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
                      secretRef:
                        description: The Secret with the credentials for it.
                        properties:
                          name:
                            type: string
                        type: object
                      storageUri:
                        description: Where it is, as hf://OWNER/NAME or s3://BUCKET/PATH.
                        type: string
                    type: object
                  model:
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
                      secretRef:
                        description: The Secret with the credentials for it.
                        properties:
                          name:
                            type: string
                        type: object
                      storageUri:
                        description: Where it is, as hf://OWNER/NAME or s3://BUCKET/PATH.
                        type: string
                    type: object
                type: object
                x-kubernetes-validations:
                - message: cannot be changed after creation
                  rule: self == oldSelf
              managedBy:
                default: trainer.kubeflow.org/trainjob-controller
                description: The controller that runs the job.
                type: string
                x-kubernetes-validations:
                - message: must name Trainer or MultiKueue
                  rule: self in ['trainer.kubeflow.org/trainjob-controller', 'kueue.x-k8s.io/multikueue']
                - message: cannot be changed after creation
                  rule: self == oldSelf
              runtimePatches:
                description: Changes to the JobSet of the runtime, such as volumes for its pods. They are applied in order.
                items:
                  properties:
                    manager:
                      description: "Who made the patch, with a domain: example.com/team."
                      minLength: 1
                      type: string
                    time:
                      description: When the patch last changed. Trainer sets it.
                      format: date-time
                      type: string
                    trainingRuntimeSpec:
                      properties:
                        template:
                          properties:
                            metadata:
                              properties:
                                name:
                                  type: string
                                annotations:
                                  additionalProperties:
                                    type: string
                                  type: object
                                finalizers:
                                  items:
                                    type: string
                                  type: array
                                labels:
                                  additionalProperties:
                                    type: string
                                  type: object
                                namespace:
                                  type: string
                              type: object
                            spec:
                              properties:
                                replicatedJobs:
                                  items:
                                    properties:
                                      name:
                                        type: string
                                      template:
                                        properties:
                                          metadata:
                                            properties:
                                              name:
                                                type: string
                                              annotations:
                                                additionalProperties:
                                                  type: string
                                                type: object
                                              finalizers:
                                                items:
                                                  type: string
                                                type: array
                                              labels:
                                                additionalProperties:
                                                  type: string
                                                type: object
                                              namespace:
                                                type: string
                                            type: object
                                          spec:
                                            properties:
                                              template:
                                                properties:
                                                  metadata:
                                                    properties:
                                                      name:
                                                        type: string
                                                      annotations:
                                                        additionalProperties:
                                                          type: string
                                                        type: object
                                                      finalizers:
                                                        items:
                                                          type: string
                                                        type: array
                                                      labels:
                                                        additionalProperties:
                                                          type: string
                                                        type: object
                                                      namespace:
                                                        type: string
                                                    type: object
                                                  spec:
                                                    properties:
                                                      affinity:
                                                        type: object
                                                        x-kubernetes-preserve-unknown-fields: true
                                                      containers:
                                                        items:
                                                          properties:
                                                            name:
                                                              type: string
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
                                                            securityContext:
                                                              type: object
                                                              x-kubernetes-preserve-unknown-fields: true
                                                            volumeMounts:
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
                                                          required:
                                                          - name
                                                          type: object
                                                        type: array
                                                        x-kubernetes-list-map-keys:
                                                        - name
                                                        x-kubernetes-list-type: map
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
                                                      initContainers:
                                                        items:
                                                          properties:
                                                            name:
                                                              type: string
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
                                                            securityContext:
                                                              type: object
                                                              x-kubernetes-preserve-unknown-fields: true
                                                            volumeMounts:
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
                                                          required:
                                                          - name
                                                          type: object
                                                        type: array
                                                        x-kubernetes-list-map-keys:
                                                        - name
                                                        x-kubernetes-list-type: map
                                                      nodeSelector:
                                                        additionalProperties:
                                                          type: string
                                                        type: object
                                                      schedulingGates:
                                                        items:
                                                          properties:
                                                            name:
                                                              type: string
                                                          required:
                                                          - name
                                                          type: object
                                                        type: array
                                                        x-kubernetes-list-map-keys:
                                                        - name
                                                        x-kubernetes-list-type: map
                                                      securityContext:
                                                        type: object
                                                        x-kubernetes-preserve-unknown-fields: true
                                                      serviceAccountName:
                                                        type: string
                                                      terminationGracePeriodSeconds:
                                                        format: int64
                                                        minimum: 0
                                                        type: integer
                                                      tolerations:
                                                        items:
                                                          type: object
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        type: array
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
                                                type: object
                                            type: object
                                        type: object
                                    required:
                                    - name
                                    type: object
                                  type: array
                                  x-kubernetes-list-map-keys:
                                  - name
                                  x-kubernetes-list-type: map
                              type: object
                          type: object
                      type: object
                  required:
                  - manager
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - manager
                x-kubernetes-list-type: map
              runtimeRef:
                description: The runtime to train with, such as torch-distributed.
                properties:
                  name:
                    minLength: 1
                    type: string
                  apiGroup:
                    default: trainer.kubeflow.org
                    type: string
                  kind:
                    default: ClusterTrainingRuntime
                    type: string
                required:
                - name
                type: object
                x-kubernetes-validations:
                - message: cannot be changed after creation
                  rule: self == oldSelf
              suspend:
                default: false
                description: While true, the job has no pods.
                type: boolean
              trainer:
                description: Replaces these settings of the runtime.
                properties:
                  args:
                    items:
                      type: string
                    type: array
                  command:
                    items:
                      type: string
                    type: array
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
                  image:
                    description: The image with the training code.
                    type: string
                  numNodes:
                    description: How many pods train together.
                    format: int32
                    type: integer
                  numProcPerNode:
                    description: Processes in each pod. Without it, PyTorch starts one for each GPU, or else for each CPU. The texts auto, cpu and gpu are deprecated.
                    format: int32
                    type: integer
                  resourcesPerNode:
                    description: The CPU, memory and GPUs of each pod.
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
                type: object
                x-kubernetes-validations:
                - message: cannot be changed after creation
                  rule: self == oldSelf
            required:
            - runtimeRef
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
        x-kubernetes-validations:
        - message: the name must start with a letter and have no dot
          rule: self.metadata.name.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$')
        - message: the name must be at most 63 characters long
          rule: size(self.metadata.name) <= 63
    served: true
    storage: true
    subresources:
      status: {}
