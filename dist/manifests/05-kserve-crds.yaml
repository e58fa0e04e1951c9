apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clusterservingruntimes.serving.kserve.io
  annotations:
    kubeflow-cdk8s/keep: "true"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: serving.kserve.io
  names:
    kind: ClusterServingRuntime
    listKind: ClusterServingRuntimeList
    plural: clusterservingruntimes
    singular: clusterservingruntime
  scope: Cluster
  versions:
  - name: v1alpha1
    additionalPrinterColumns:
    - name: Disabled
      jsonPath: ".spec.disabled"
      type: boolean
    - name: ModelType
      jsonPath: ".spec.supportedModelFormats[*].name"
      type: string
    - name: Containers
      jsonPath: ".spec.containers[*].name"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: A model server for the InferenceServices of any namespace.
        properties:
          spec:
            properties:
              affinity:
                type: object
                x-kubernetes-preserve-unknown-fields: true
              annotations:
                additionalProperties:
                  type: string
                type: object
              builtInAdapter:
                type: object
                x-kubernetes-preserve-unknown-fields: true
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
                                properties:
                                  name:
                                    type: string
                                  key:
                                    type: string
                                  optional:
                                    type: boolean
                                type: object
                              fieldRef:
                                properties:
                                  apiVersion:
                                    type: string
                                  fieldPath:
                                    type: string
                                type: object
                              fileKeyRef:
                                properties:
                                  key:
                                    type: string
                                  optional:
                                    type: boolean
                                  path:
                                    type: string
                                  volumeName:
                                    type: string
                                type: object
                              resourceFieldRef:
                                properties:
                                  containerName:
                                    type: string
                                  divisor:
                                    pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                                    x-kubernetes-int-or-string: true
                                  resource:
                                    type: string
                                type: object
                              secretKeyRef:
                                properties:
                                  name:
                                    type: string
                                  key:
                                    type: string
                                  optional:
                                    type: boolean
                                type: object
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
                              properties:
                                command:
                                  items:
                                    type: string
                                  type: array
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
                            sleep:
                              properties:
                                seconds:
                                  format: int64
                                  type: integer
                              type: object
                            tcpSocket:
                              properties:
                                host:
                                  type: string
                                port:
                                  x-kubernetes-int-or-string: true
                              type: object
                          type: object
                        preStop:
                          properties:
                            exec:
                              properties:
                                command:
                                  items:
                                    type: string
                                  type: array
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
                            sleep:
                              properties:
                                seconds:
                                  format: int64
                                  type: integer
                              type: object
                            tcpSocket:
                              properties:
                                host:
                                  type: string
                                port:
                                  x-kubernetes-int-or-string: true
                              type: object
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
                                properties:
                                  name:
                                    type: string
                                  value:
                                    type: string
                                type: object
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
                                properties:
                                  name:
                                    type: string
                                  value:
                                    type: string
                                type: object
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
                                properties:
                                  name:
                                    type: string
                                  value:
                                    type: string
                                type: object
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
                  type: object
                type: array
              disabled:
                type: boolean
              grpcDataEndpoint:
                type: string
              grpcEndpoint:
                type: string
              hostIPC:
                type: boolean
              httpDataEndpoint:
                type: string
              imagePullSecrets:
                items:
                  properties:
                    name:
                      type: string
                  type: object
                type: array
              labels:
                additionalProperties:
                  type: string
                type: object
              multiModel:
                type: boolean
              nodeSelector:
                additionalProperties:
                  type: string
                type: object
              protocolVersions:
                items:
                  type: string
                type: array
              replicas:
                type: integer
              schedulerName:
                type: string
              storageHelper:
                properties:
                  disabled:
                    type: boolean
                type: object
              supportedModelFormats:
                items:
                  properties:
                    name:
                      type: string
                    autoSelect:
                      type: boolean
                    priority:
                      format: int32
                      type: integer
                    version:
                      type: string
                  required:
                  - name
                  type: object
                type: array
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
                      properties:
                        medium:
                          type: string
                        sizeLimit:
                          pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                          x-kubernetes-int-or-string: true
                      type: object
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
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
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
                  type: object
                type: array
              workerSpec:
                properties:
                  affinity:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  annotations:
                    additionalProperties:
                      type: string
                    type: object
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
                                    properties:
                                      name:
                                        type: string
                                      key:
                                        type: string
                                      optional:
                                        type: boolean
                                    type: object
                                  fieldRef:
                                    properties:
                                      apiVersion:
                                        type: string
                                      fieldPath:
                                        type: string
                                    type: object
                                  fileKeyRef:
                                    properties:
                                      key:
                                        type: string
                                      optional:
                                        type: boolean
                                      path:
                                        type: string
                                      volumeName:
                                        type: string
                                    type: object
                                  resourceFieldRef:
                                    properties:
                                      containerName:
                                        type: string
                                      divisor:
                                        pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                                        x-kubernetes-int-or-string: true
                                      resource:
                                        type: string
                                    type: object
                                  secretKeyRef:
                                    properties:
                                      name:
                                        type: string
                                      key:
                                        type: string
                                      optional:
                                        type: boolean
                                    type: object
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
                                  properties:
                                    command:
                                      items:
                                        type: string
                                      type: array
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
                                sleep:
                                  properties:
                                    seconds:
                                      format: int64
                                      type: integer
                                  type: object
                                tcpSocket:
                                  properties:
                                    host:
                                      type: string
                                    port:
                                      x-kubernetes-int-or-string: true
                                  type: object
                              type: object
                            preStop:
                              properties:
                                exec:
                                  properties:
                                    command:
                                      items:
                                        type: string
                                      type: array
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
                                sleep:
                                  properties:
                                    seconds:
                                      format: int64
                                      type: integer
                                  type: object
                                tcpSocket:
                                  properties:
                                    host:
                                      type: string
                                    port:
                                      x-kubernetes-int-or-string: true
                                  type: object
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
                                    properties:
                                      name:
                                        type: string
                                      value:
                                        type: string
                                    type: object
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
                                    properties:
                                      name:
                                        type: string
                                      value:
                                        type: string
                                    type: object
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
                                    properties:
                                      name:
                                        type: string
                                      value:
                                        type: string
                                    type: object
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
                      type: object
                    type: array
                  hostIPC:
                    type: boolean
                  imagePullSecrets:
                    items:
                      properties:
                        name:
                          type: string
                      type: object
                    type: array
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                  nodeSelector:
                    additionalProperties:
                      type: string
                    type: object
                  pipelineParallelSize:
                    type: integer
                  schedulerName:
                    type: string
                  tensorParallelSize:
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
                          properties:
                            medium:
                              type: string
                            sizeLimit:
                              pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                              x-kubernetes-int-or-string: true
                          type: object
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
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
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
                      type: object
                    type: array
                required:
                - containers
                type: object
            required:
            - containers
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
  name: clusterstoragecontainers.serving.kserve.io
  annotations:
    kubeflow-cdk8s/keep: "true"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: serving.kserve.io
  names:
    kind: ClusterStorageContainer
    listKind: ClusterStorageContainerList
    plural: clusterstoragecontainers
    singular: clusterstoragecontainer
  scope: Cluster
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: The container that downloads models from some kinds of address.
        properties:
          disabled:
            type: boolean
          spec:
            properties:
              container:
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
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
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
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        prefix:
                          type: string
                        secretRef:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                    type: array
                  image:
                    type: string
                  imagePullPolicy:
                    type: string
                  lifecycle:
                    properties:
                      postStart:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      preStop:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      stopSignal:
                        type: string
                    type: object
                  livenessProbe:
                    properties:
                      exec:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      failureThreshold:
                        format: int32
                        type: integer
                      grpc:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      httpGet:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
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
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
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
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      failureThreshold:
                        format: int32
                        type: integer
                      grpc:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      httpGet:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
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
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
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
                          required:
                          - name
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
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
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                    type: array
                  securityContext:
                    properties:
                      allowPrivilegeEscalation:
                        type: boolean
                      appArmorProfile:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      capabilities:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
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
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      seccompProfile:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      windowsOptions:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                  startupProbe:
                    properties:
                      exec:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      failureThreshold:
                        format: int32
                        type: integer
                      grpc:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      httpGet:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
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
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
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
                type: object
              supportedUriFormats:
                items:
                  properties:
                    prefix:
                      type: string
                    regex:
                      type: string
                  type: object
                type: array
              supportsMultiModelDownload:
                default: false
                type: boolean
              workloadType:
                default: initContainer
                type: string
            required:
            - container
            - supportedUriFormats
            type: object
        type: object
    served: true
    storage: true
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: inferencegraphs.serving.kserve.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: serving.kserve.io
  names:
    kind: InferenceGraph
    listKind: InferenceGraphList
    plural: inferencegraphs
    shortNames:
    - ig
    singular: inferencegraph
  scope: Namespaced
  versions:
  - name: v1alpha1
    additionalPrinterColumns:
    - name: URL
      jsonPath: ".status.url"
      type: string
    - name: Ready
      jsonPath: ".status.conditions[?(@.type=='Ready')].status"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Several InferenceServices that answer a request together.
        properties:
          spec:
            properties:
              affinity:
                type: object
                x-kubernetes-preserve-unknown-fields: true
              maxReplicas:
                format: int32
                type: integer
              minReplicas:
                format: int32
                type: integer
              nodeName:
                type: string
              nodeSelector:
                additionalProperties:
                  type: string
                type: object
              nodes:
                additionalProperties:
                  properties:
                    routerType:
                      enum:
                      - Sequence
                      - Splitter
                      - Ensemble
                      - Switch
                      type: string
                    steps:
                      items:
                        properties:
                          name:
                            type: string
                          condition:
                            type: string
                          data:
                            type: string
                          dependency:
                            enum:
                            - Soft
                            - Hard
                            type: string
                          mapPredictionsToInstances:
                            type: boolean
                          nodeName:
                            type: string
                          serviceName:
                            type: string
                          serviceUrl:
                            type: string
                          weight:
                            format: int64
                            type: integer
                        type: object
                      type: array
                  required:
                  - routerType
                  type: object
                description: A request enters at the node named root.
                type: object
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
              routerTimeouts:
                properties:
                  serverIdle:
                    format: int64
                    type: integer
                  serverRead:
                    format: int64
                    type: integer
                  serverWrite:
                    format: int64
                    type: integer
                  serviceClient:
                    format: int64
                    type: integer
                type: object
              scaleMetric:
                type: string
              scaleTarget:
                format: int32
                type: integer
              serviceAccountName:
                type: string
              timeout:
                format: int64
                type: integer
              tolerations:
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
            required:
            - nodes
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
  name: inferencemodelrewrites.inference.networking.x-k8s.io
  annotations:
    inference.networking.k8s.io/bundle-version: v1.3.1
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: inference.networking.x-k8s.io
  names:
    kind: InferenceModelRewrite
    listKind: InferenceModelRewriteList
    plural: inferencemodelrewrites
    singular: inferencemodelrewrite
  scope: Namespaced
  versions:
  - name: v1alpha2
    additionalPrinterColumns:
    - name: Inference Pool
      jsonPath: ".spec.poolRef.name"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Replaces the model name in requests to an InferencePool.
        properties:
          spec:
            properties:
              poolRef:
                properties:
                  group:
                    default: inference.networking.k8s.io
                    type: string
                  kind:
                    default: InferencePool
                    type: string
                type: object
                x-kubernetes-preserve-unknown-fields: true
              rules:
                items:
                  properties:
                    matches:
                      items:
                        properties:
                          model:
                            properties:
                              type:
                                default: Exact
                                type: string
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      type: array
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            properties:
              conditions:
                default:
                - lastTransitionTime: "1970-01-01T00:00:00Z"
                  message: Waiting for controller
                  reason: Pending
                  status: Unknown
                  type: Accepted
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
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: inferencemodelrewrites.llm-d.ai
  annotations:
    kubeflow-cdk8s/keep: "true"
    llm-d.ai/bundle-version: v0.9.0
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: llm-d.ai
  names:
    kind: InferenceModelRewrite
    listKind: InferenceModelRewriteList
    plural: inferencemodelrewrites
    singular: inferencemodelrewrite
  scope: Namespaced
  versions:
  - name: v1alpha2
    additionalPrinterColumns:
    - name: Inference Pool
      jsonPath: ".spec.poolRef.name"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Replaces the model name in requests to an InferencePool.
        properties:
          spec:
            properties:
              poolRef:
                properties:
                  group:
                    default: inference.networking.k8s.io
                    type: string
                  kind:
                    default: InferencePool
                    type: string
                type: object
                x-kubernetes-preserve-unknown-fields: true
              rules:
                items:
                  properties:
                    matches:
                      items:
                        properties:
                          model:
                            properties:
                              type:
                                default: Exact
                                type: string
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      type: array
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            properties:
              conditions:
                default:
                - lastTransitionTime: "1970-01-01T00:00:00Z"
                  message: Waiting for controller
                  reason: Pending
                  status: Unknown
                  type: Accepted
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
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: inferenceobjectives.inference.networking.x-k8s.io
  annotations:
    inference.networking.k8s.io/bundle-version: v1.3.1
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: inference.networking.x-k8s.io
  names:
    kind: InferenceObjective
    listKind: InferenceObjectiveList
    plural: inferenceobjectives
    singular: inferenceobjective
  scope: Namespaced
  versions:
  - name: v1alpha2
    additionalPrinterColumns:
    - name: Inference Pool
      jsonPath: ".spec.poolRef.name"
      type: string
    - name: Priority
      jsonPath: ".spec.priority"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: The priority of some requests to an InferencePool.
        properties:
          spec:
            properties:
              poolRef:
                properties:
                  group:
                    default: inference.networking.k8s.io
                    type: string
                  kind:
                    default: InferencePool
                    type: string
                type: object
                x-kubernetes-preserve-unknown-fields: true
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            properties:
              conditions:
                default:
                - lastTransitionTime: "1970-01-01T00:00:00Z"
                  message: Waiting for controller
                  reason: Pending
                  status: Unknown
                  type: Ready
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
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: inferenceobjectives.llm-d.ai
  annotations:
    kubeflow-cdk8s/keep: "true"
    llm-d.ai/bundle-version: v0.9.0
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: llm-d.ai
  names:
    kind: InferenceObjective
    listKind: InferenceObjectiveList
    plural: inferenceobjectives
    singular: inferenceobjective
  scope: Namespaced
  versions:
  - name: v1alpha2
    additionalPrinterColumns:
    - name: Inference Pool
      jsonPath: ".spec.poolRef.name"
      type: string
    - name: Priority
      jsonPath: ".spec.priority"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: The priority of some requests to an InferencePool.
        properties:
          spec:
            properties:
              poolRef:
                properties:
                  group:
                    default: inference.networking.k8s.io
                    type: string
                  kind:
                    default: InferencePool
                    type: string
                type: object
                x-kubernetes-preserve-unknown-fields: true
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            properties:
              conditions:
                default:
                - lastTransitionTime: "1970-01-01T00:00:00Z"
                  message: Waiting for controller
                  reason: Pending
                  status: Unknown
                  type: Ready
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
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: inferencepoolimports.inference.networking.x-k8s.io
  annotations:
    inference.networking.k8s.io/bundle-version: v1.3.1
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: inference.networking.x-k8s.io
  names:
    kind: InferencePoolImport
    listKind: InferencePoolImportList
    plural: inferencepoolimports
    shortNames:
    - infpimp
    singular: inferencepoolimport
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: An InferencePool of another cluster.
        properties:
          status:
            properties:
              controllers:
                items:
                  properties:
                    name:
                      type: string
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
                    parents:
                      items:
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
                          parentRef:
                            properties:
                              group:
                                default: gateway.networking.k8s.io
                                type: string
                              kind:
                                default: Gateway
                                type: string
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      type: array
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
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: inferencepools.inference.networking.k8s.io
  annotations:
    api-approved.kubernetes.io: https://github.com/kubernetes-sigs/gateway-api-inference-extension/pull/1173
    inference.networking.k8s.io/bundle-version: v1.5.0-rc.2
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: inference.networking.k8s.io
  names:
    kind: InferencePool
    listKind: InferencePoolList
    plural: inferencepools
    shortNames:
    - infpool
    singular: inferencepool
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        description: Model servers among which a gateway chooses for each request.
        properties:
          spec:
            properties:
              appProtocol:
                default: http
                type: string
              endpointPickerRef:
                properties:
                  failureMode:
                    default: FailClose
                    type: string
                  kind:
                    default: Service
                    type: string
                type: object
                x-kubernetes-preserve-unknown-fields: true
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            properties:
              parents:
                items:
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
                    parentRef:
                      properties:
                        group:
                          default: gateway.networking.k8s.io
                          type: string
                        kind:
                          default: Gateway
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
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
  name: inferencepools.inference.networking.x-k8s.io
  annotations:
    api-approved.kubernetes.io: unapproved, experimental-only
    inference.networking.k8s.io/bundle-version: v1.3.1
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: inference.networking.x-k8s.io
  names:
    kind: InferencePool
    listKind: InferencePoolList
    plural: inferencepools
    shortNames:
    - xinfpool
    singular: inferencepool
  scope: Namespaced
  versions:
  - name: v1alpha2
    schema:
      openAPIV3Schema:
        description: Model servers among which a gateway chooses for each request.
        properties:
          spec:
            properties:
              extensionRef:
                properties:
                  failureMode:
                    default: FailClose
                    type: string
                  kind:
                    default: Service
                    type: string
                type: object
                x-kubernetes-preserve-unknown-fields: true
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            default:
              parent:
              - conditions:
                - lastTransitionTime: "1970-01-01T00:00:00Z"
                  message: Waiting for controller
                  reason: Pending
                  status: Unknown
                  type: Accepted
                parentRef:
                  name: default
                  kind: Status
            properties:
              parent:
                items:
                  properties:
                    conditions:
                      default:
                      - lastTransitionTime: "1970-01-01T00:00:00Z"
                        message: Waiting for controller
                        reason: Pending
                        status: Unknown
                        type: Accepted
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
                    parentRef:
                      properties:
                        group:
                          default: gateway.networking.k8s.io
                          type: string
                        kind:
                          default: Gateway
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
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
  name: inferenceservices.serving.kserve.io
  annotations:
    kubeflow-cdk8s/keep: "true"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: serving.kserve.io
  names:
    kind: InferenceService
    listKind: InferenceServiceList
    plural: inferenceservices
    shortNames:
    - isvc
    singular: inferenceservice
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
    - name: Prev
      jsonPath: ".status.components.predictor.traffic[?(@.tag=='prev')].percent"
      type: integer
    - name: Latest
      jsonPath: ".status.components.predictor.traffic[?(@.latestRevision==true)].percent"
      type: integer
    - name: PrevRolledoutRevision
      jsonPath: ".status.components.predictor.traffic[?(@.tag=='prev')].revisionName"
      type: string
    - name: LatestReadyRevision
      jsonPath: ".status.components.predictor.traffic[?(@.latestRevision==true)].revisionName"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: A model behind an HTTP or gRPC endpoint.
        properties:
          spec:
            properties:
              canary:
                description: Further predictors beside it, in the mode Standard.
                items:
                  properties:
                    predictor:
                      properties:
                        storageUris:
                          description: Several downloads, each into its own folder.
                          items:
                            properties:
                              mountPath:
                                default: /mnt/models
                                type: string
                              uri:
                                type: string
                            required:
                            - uri
                            type: object
                          type: array
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    trafficPercent:
                      format: int32
                      type: integer
                  required:
                  - predictor
                  - trafficPercent
                  type: object
                type: array
              explainer:
                description: Answers why the model predicted what it did.
                properties:
                  activeDeadlineSeconds:
                    format: int64
                    type: integer
                  affinity:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  annotations:
                    additionalProperties:
                      type: string
                    type: object
                  art:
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
                      config:
                        additionalProperties:
                          type: string
                        type: object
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
                      runtimeVersion:
                        type: string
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
                      storage:
                        description: Where the model is, by an entry of the Secret storage-config.
                        properties:
                          key:
                            type: string
                          parameters:
                            additionalProperties:
                              type: string
                            type: object
                          path:
                            type: string
                          schemaPath:
                            type: string
                        type: object
                      storageUri:
                        description: Where the model is, as s3://, gs://, pvc://, hf://, oci:// or https://.
                        type: string
                      terminationMessagePath:
                        type: string
                      terminationMessagePolicy:
                        type: string
                      tty:
                        type: boolean
                      type:
                        type: string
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
                    type: object
                  autoScaling:
                    properties:
                      behavior:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      metrics:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                    type: object
                  automountServiceAccountToken:
                    type: boolean
                  batcher:
                    description: Joins requests into batches.
                    properties:
                      maxBatchSize:
                        type: integer
                      maxLatency:
                        type: integer
                      timeout:
                        type: integer
                    type: object
                  canaryTrafficPercent:
                    description: The share of requests for the newest revision.
                    format: int64
                    type: integer
                  containerConcurrency:
                    description: The most requests that one pod handles at once.
                    format: int64
                    type: integer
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
                  deploymentStrategy:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  dnsConfig:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  dnsPolicy:
                    type: string
                  enableServiceLinks:
                    type: boolean
                  hostAliases:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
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
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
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
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                  logger:
                    description: Sends a copy of requests and answers to a URL.
                    properties:
                      batchInterval:
                        type: string
                      batchSize:
                        type: integer
                      marshallerUrl:
                        type: string
                      metadataAnnotations:
                        items:
                          type: string
                        type: array
                      metadataHeaders:
                        items:
                          type: string
                        type: array
                      mode:
                        enum:
                        - all
                        - request
                        - response
                        type: string
                      storage:
                        properties:
                          key:
                            type: string
                          parameters:
                            additionalProperties:
                              type: string
                            type: object
                          path:
                            type: string
                          serviceAccountName:
                            type: string
                        type: object
                      url:
                        type: string
                    type: object
                  maxReplicas:
                    description: The most pods.
                    format: int32
                    type: integer
                  minReplicas:
                    description: The fewest pods. With 0, an idle model has none.
                    format: int32
                    type: integer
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
                  scaleMetric:
                    description: What the number of pods follows.
                    enum:
                    - cpu
                    - memory
                    - concurrency
                    - rps
                    type: string
                  scaleMetricType:
                    enum:
                    - Utilization
                    - Value
                    - AverageValue
                    type: string
                  scaleTarget:
                    description: The value of that metric to hold in each pod.
                    format: int32
                    type: integer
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
                  storageUris:
                    description: Several downloads, each into its own folder.
                    items:
                      properties:
                        mountPath:
                          default: /mnt/models
                          type: string
                        uri:
                          type: string
                      required:
                      - uri
                      type: object
                    type: array
                  subdomain:
                    type: string
                  terminationGracePeriodSeconds:
                    format: int64
                    type: integer
                  timeout:
                    description: Seconds until a request is given up.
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
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                type: object
              predictor:
                description: Runs the model.
                properties:
                  name:
                    description: Tells it from the canaries, in the names of its Deployment and Service.
                    type: string
                  activeDeadlineSeconds:
                    format: int64
                    type: integer
                  affinity:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  annotations:
                    additionalProperties:
                      type: string
                    type: object
                  autoScaling:
                    properties:
                      behavior:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      metrics:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                    type: object
                  automountServiceAccountToken:
                    type: boolean
                  batcher:
                    description: Joins requests into batches.
                    properties:
                      maxBatchSize:
                        type: integer
                      maxLatency:
                        type: integer
                      timeout:
                        type: integer
                    type: object
                  canaryTrafficPercent:
                    description: The share of requests for the newest revision.
                    format: int64
                    type: integer
                  containerConcurrency:
                    description: The most requests that one pod handles at once.
                    format: int64
                    type: integer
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
                  deploymentStrategy:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  dnsConfig:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  dnsPolicy:
                    type: string
                  enableServiceLinks:
                    type: boolean
                  hostAliases:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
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
                  huggingface:
                    description: The older spelling of model with this format.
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
                      confidential:
                        description: Decrypts the model after its download, in a confidential container.
                        properties:
                          enabled:
                            type: boolean
                          resourceId:
                            type: string
                        required:
                        - enabled
                        type: object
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
                      protocolVersion:
                        description: "The inference protocol: v1, v2 or grpc-v2."
                        type: string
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
                      runtimeVersion:
                        type: string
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
                      storage:
                        description: Where the model is, by an entry of the Secret storage-config.
                        properties:
                          key:
                            type: string
                          parameters:
                            additionalProperties:
                              type: string
                            type: object
                          path:
                            type: string
                          schemaPath:
                            type: string
                        type: object
                      storageUri:
                        description: Where the model is, as s3://, gs://, pvc://, hf://, oci:// or https://.
                        type: string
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
                    type: object
                  imagePullSecrets:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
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
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                  lightgbm:
                    description: The older spelling of model with this format.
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
                      confidential:
                        description: Decrypts the model after its download, in a confidential container.
                        properties:
                          enabled:
                            type: boolean
                          resourceId:
                            type: string
                        required:
                        - enabled
                        type: object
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
                      protocolVersion:
                        description: "The inference protocol: v1, v2 or grpc-v2."
                        type: string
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
                      runtimeVersion:
                        type: string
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
                      storage:
                        description: Where the model is, by an entry of the Secret storage-config.
                        properties:
                          key:
                            type: string
                          parameters:
                            additionalProperties:
                              type: string
                            type: object
                          path:
                            type: string
                          schemaPath:
                            type: string
                        type: object
                      storageUri:
                        description: Where the model is, as s3://, gs://, pvc://, hf://, oci:// or https://.
                        type: string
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
                    type: object
                  logger:
                    description: Sends a copy of requests and answers to a URL.
                    properties:
                      batchInterval:
                        type: string
                      batchSize:
                        type: integer
                      marshallerUrl:
                        type: string
                      metadataAnnotations:
                        items:
                          type: string
                        type: array
                      metadataHeaders:
                        items:
                          type: string
                        type: array
                      mode:
                        enum:
                        - all
                        - request
                        - response
                        type: string
                      storage:
                        properties:
                          key:
                            type: string
                          parameters:
                            additionalProperties:
                              type: string
                            type: object
                          path:
                            type: string
                          serviceAccountName:
                            type: string
                        type: object
                      url:
                        type: string
                    type: object
                  maxReplicas:
                    description: The most pods.
                    format: int32
                    type: integer
                  minReplicas:
                    description: The fewest pods. With 0, an idle model has none.
                    format: int32
                    type: integer
                  model:
                    description: The model to serve. For a server of your own, give containers instead.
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
                      confidential:
                        description: Decrypts the model after its download, in a confidential container.
                        properties:
                          enabled:
                            type: boolean
                          resourceId:
                            type: string
                        required:
                        - enabled
                        type: object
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
                      modelFormat:
                        description: "Chooses the runtime: sklearn, huggingface and so on."
                        properties:
                          name:
                            type: string
                          version:
                            type: string
                        required:
                        - name
                        type: object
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
                      protocolVersion:
                        description: "The inference protocol: v1, v2 or grpc-v2."
                        type: string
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
                      runtime:
                        description: The ServingRuntime to use instead.
                        type: string
                      runtimeVersion:
                        type: string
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
                      storage:
                        description: Where the model is, by an entry of the Secret storage-config.
                        properties:
                          key:
                            type: string
                          parameters:
                            additionalProperties:
                              type: string
                            type: object
                          path:
                            type: string
                          schemaPath:
                            type: string
                        type: object
                      storageUri:
                        description: Where the model is, as s3://, gs://, pvc://, hf://, oci:// or https://.
                        type: string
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
                    type: object
                  nodeName:
                    type: string
                  nodeSelector:
                    additionalProperties:
                      type: string
                    type: object
                  onnx:
                    description: The older spelling of model with this format.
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
                      confidential:
                        description: Decrypts the model after its download, in a confidential container.
                        properties:
                          enabled:
                            type: boolean
                          resourceId:
                            type: string
                        required:
                        - enabled
                        type: object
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
                      protocolVersion:
                        description: "The inference protocol: v1, v2 or grpc-v2."
                        type: string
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
                      runtimeVersion:
                        type: string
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
                      storage:
                        description: Where the model is, by an entry of the Secret storage-config.
                        properties:
                          key:
                            type: string
                          parameters:
                            additionalProperties:
                              type: string
                            type: object
                          path:
                            type: string
                          schemaPath:
                            type: string
                        type: object
                      storageUri:
                        description: Where the model is, as s3://, gs://, pvc://, hf://, oci:// or https://.
                        type: string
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
                    type: object
                  os:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  overhead:
                    additionalProperties:
                      pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                      x-kubernetes-int-or-string: true
                    type: object
                  paddle:
                    description: The older spelling of model with this format.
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
                      confidential:
                        description: Decrypts the model after its download, in a confidential container.
                        properties:
                          enabled:
                            type: boolean
                          resourceId:
                            type: string
                        required:
                        - enabled
                        type: object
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
                      protocolVersion:
                        description: "The inference protocol: v1, v2 or grpc-v2."
                        type: string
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
                      runtimeVersion:
                        type: string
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
                      storage:
                        description: Where the model is, by an entry of the Secret storage-config.
                        properties:
                          key:
                            type: string
                          parameters:
                            additionalProperties:
                              type: string
                            type: object
                          path:
                            type: string
                          schemaPath:
                            type: string
                        type: object
                      storageUri:
                        description: Where the model is, as s3://, gs://, pvc://, hf://, oci:// or https://.
                        type: string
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
                    type: object
                  pmml:
                    description: The older spelling of model with this format.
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
                      confidential:
                        description: Decrypts the model after its download, in a confidential container.
                        properties:
                          enabled:
                            type: boolean
                          resourceId:
                            type: string
                        required:
                        - enabled
                        type: object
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
                      protocolVersion:
                        description: "The inference protocol: v1, v2 or grpc-v2."
                        type: string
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
                      runtimeVersion:
                        type: string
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
                      storage:
                        description: Where the model is, by an entry of the Secret storage-config.
                        properties:
                          key:
                            type: string
                          parameters:
                            additionalProperties:
                              type: string
                            type: object
                          path:
                            type: string
                          schemaPath:
                            type: string
                        type: object
                      storageUri:
                        description: Where the model is, as s3://, gs://, pvc://, hf://, oci:// or https://.
                        type: string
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
                    type: object
                  preemptionPolicy:
                    type: string
                  priority:
                    format: int32
                    type: integer
                  priorityClassName:
                    type: string
                  pytorch:
                    description: The older spelling of model with this format.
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
                      confidential:
                        description: Decrypts the model after its download, in a confidential container.
                        properties:
                          enabled:
                            type: boolean
                          resourceId:
                            type: string
                        required:
                        - enabled
                        type: object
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
                      protocolVersion:
                        description: "The inference protocol: v1, v2 or grpc-v2."
                        type: string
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
                      runtimeVersion:
                        type: string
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
                      storage:
                        description: Where the model is, by an entry of the Secret storage-config.
                        properties:
                          key:
                            type: string
                          parameters:
                            additionalProperties:
                              type: string
                            type: object
                          path:
                            type: string
                          schemaPath:
                            type: string
                        type: object
                      storageUri:
                        description: Where the model is, as s3://, gs://, pvc://, hf://, oci:// or https://.
                        type: string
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
                    type: object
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
                  scaleMetric:
                    description: What the number of pods follows.
                    enum:
                    - cpu
                    - memory
                    - concurrency
                    - rps
                    type: string
                  scaleMetricType:
                    enum:
                    - Utilization
                    - Value
                    - AverageValue
                    type: string
                  scaleTarget:
                    description: The value of that metric to hold in each pod.
                    format: int32
                    type: integer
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
                  sklearn:
                    description: The older spelling of model with this format.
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
                      confidential:
                        description: Decrypts the model after its download, in a confidential container.
                        properties:
                          enabled:
                            type: boolean
                          resourceId:
                            type: string
                        required:
                        - enabled
                        type: object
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
                      protocolVersion:
                        description: "The inference protocol: v1, v2 or grpc-v2."
                        type: string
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
                      runtimeVersion:
                        type: string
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
                      storage:
                        description: Where the model is, by an entry of the Secret storage-config.
                        properties:
                          key:
                            type: string
                          parameters:
                            additionalProperties:
                              type: string
                            type: object
                          path:
                            type: string
                          schemaPath:
                            type: string
                        type: object
                      storageUri:
                        description: Where the model is, as s3://, gs://, pvc://, hf://, oci:// or https://.
                        type: string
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
                    type: object
                  storageContainerName:
                    description: The ClusterStorageContainer that downloads the model.
                    type: string
                  storageUris:
                    description: Several downloads, each into its own folder.
                    items:
                      properties:
                        mountPath:
                          default: /mnt/models
                          type: string
                        uri:
                          type: string
                      required:
                      - uri
                      type: object
                    type: array
                  subdomain:
                    type: string
                  tensorflow:
                    description: The older spelling of model with this format.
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
                      confidential:
                        description: Decrypts the model after its download, in a confidential container.
                        properties:
                          enabled:
                            type: boolean
                          resourceId:
                            type: string
                        required:
                        - enabled
                        type: object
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
                      protocolVersion:
                        description: "The inference protocol: v1, v2 or grpc-v2."
                        type: string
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
                      runtimeVersion:
                        type: string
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
                      storage:
                        description: Where the model is, by an entry of the Secret storage-config.
                        properties:
                          key:
                            type: string
                          parameters:
                            additionalProperties:
                              type: string
                            type: object
                          path:
                            type: string
                          schemaPath:
                            type: string
                        type: object
                      storageUri:
                        description: Where the model is, as s3://, gs://, pvc://, hf://, oci:// or https://.
                        type: string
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
                    type: object
                  terminationGracePeriodSeconds:
                    format: int64
                    type: integer
                  timeout:
                    description: Seconds until a request is given up.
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
                  triton:
                    description: The older spelling of model with this format.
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
                      confidential:
                        description: Decrypts the model after its download, in a confidential container.
                        properties:
                          enabled:
                            type: boolean
                          resourceId:
                            type: string
                        required:
                        - enabled
                        type: object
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
                      protocolVersion:
                        description: "The inference protocol: v1, v2 or grpc-v2."
                        type: string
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
                      runtimeVersion:
                        type: string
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
                      storage:
                        description: Where the model is, by an entry of the Secret storage-config.
                        properties:
                          key:
                            type: string
                          parameters:
                            additionalProperties:
                              type: string
                            type: object
                          path:
                            type: string
                          schemaPath:
                            type: string
                        type: object
                      storageUri:
                        description: Where the model is, as s3://, gs://, pvc://, hf://, oci:// or https://.
                        type: string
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
                    type: object
                  volumes:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                  workerSpec:
                    description: Further pods, for a model that needs several nodes.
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
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                      hostAliases:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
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
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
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
                      pipelineParallelSize:
                        type: integer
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
                      tensorParallelSize:
                        type: integer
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
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                    type: object
                  xgboost:
                    description: The older spelling of model with this format.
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
                      confidential:
                        description: Decrypts the model after its download, in a confidential container.
                        properties:
                          enabled:
                            type: boolean
                          resourceId:
                            type: string
                        required:
                        - enabled
                        type: object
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
                      protocolVersion:
                        description: "The inference protocol: v1, v2 or grpc-v2."
                        type: string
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
                      runtimeVersion:
                        type: string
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
                      storage:
                        description: Where the model is, by an entry of the Secret storage-config.
                        properties:
                          key:
                            type: string
                          parameters:
                            additionalProperties:
                              type: string
                            type: object
                          path:
                            type: string
                          schemaPath:
                            type: string
                        type: object
                      storageUri:
                        description: Where the model is, as s3://, gs://, pvc://, hf://, oci:// or https://.
                        type: string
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
                    type: object
                type: object
              transformer:
                description: Prepares requests for the predictor, and its answers for the caller.
                properties:
                  activeDeadlineSeconds:
                    format: int64
                    type: integer
                  affinity:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  annotations:
                    additionalProperties:
                      type: string
                    type: object
                  autoScaling:
                    properties:
                      behavior:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      metrics:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                    type: object
                  automountServiceAccountToken:
                    type: boolean
                  batcher:
                    description: Joins requests into batches.
                    properties:
                      maxBatchSize:
                        type: integer
                      maxLatency:
                        type: integer
                      timeout:
                        type: integer
                    type: object
                  canaryTrafficPercent:
                    description: The share of requests for the newest revision.
                    format: int64
                    type: integer
                  containerConcurrency:
                    description: The most requests that one pod handles at once.
                    format: int64
                    type: integer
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
                  deploymentStrategy:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  dnsConfig:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  dnsPolicy:
                    type: string
                  enableServiceLinks:
                    type: boolean
                  hostAliases:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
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
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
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
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                  logger:
                    description: Sends a copy of requests and answers to a URL.
                    properties:
                      batchInterval:
                        type: string
                      batchSize:
                        type: integer
                      marshallerUrl:
                        type: string
                      metadataAnnotations:
                        items:
                          type: string
                        type: array
                      metadataHeaders:
                        items:
                          type: string
                        type: array
                      mode:
                        enum:
                        - all
                        - request
                        - response
                        type: string
                      storage:
                        properties:
                          key:
                            type: string
                          parameters:
                            additionalProperties:
                              type: string
                            type: object
                          path:
                            type: string
                          serviceAccountName:
                            type: string
                        type: object
                      url:
                        type: string
                    type: object
                  maxReplicas:
                    description: The most pods.
                    format: int32
                    type: integer
                  minReplicas:
                    description: The fewest pods. With 0, an idle model has none.
                    format: int32
                    type: integer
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
                  scaleMetric:
                    description: What the number of pods follows.
                    enum:
                    - cpu
                    - memory
                    - concurrency
                    - rps
                    type: string
                  scaleMetricType:
                    enum:
                    - Utilization
                    - Value
                    - AverageValue
                    type: string
                  scaleTarget:
                    description: The value of that metric to hold in each pod.
                    format: int32
                    type: integer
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
                  storageUris:
                    description: Several downloads, each into its own folder.
                    items:
                      properties:
                        mountPath:
                          default: /mnt/models
                          type: string
                        uri:
                          type: string
                      required:
                      - uri
                      type: object
                    type: array
                  subdomain:
                    type: string
                  terminationGracePeriodSeconds:
                    format: int64
                    type: integer
                  timeout:
                    description: Seconds until a request is given up.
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
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                type: object
            required:
            - predictor
            type: object
          status:
            properties:
              canaryStatuses:
                items:
                  properties:
                    modelStatus:
                      properties:
                        copies:
                          properties:
                            failedCopies:
                              default: 0
                              type: integer
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        states:
                          properties:
                            activeModelState:
                              default: Pending
                              type: string
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        transitionStatus:
                          default: UpToDate
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              modelStatus:
                properties:
                  copies:
                    properties:
                      failedCopies:
                        default: 0
                        type: integer
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  states:
                    properties:
                      activeModelState:
                        default: Pending
                        type: string
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  transitionStatus:
                    default: UpToDate
                    type: string
                type: object
                x-kubernetes-preserve-unknown-fields: true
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
  name: llminferenceserviceconfigs.serving.kserve.io
  annotations:
    cert-manager.io/inject-ca-from: kubeflow/llmisvc-serving-cert
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  conversion:
    strategy: Webhook
    webhook:
      clientConfig:
        service:
          name: llmisvc-webhook-server-service
          namespace: kubeflow
          path: /convert
          port: 443
      conversionReviewVersions:
      - v1
      - v1beta1
  group: serving.kserve.io
  names:
    kind: LLMInferenceServiceConfig
    listKind: LLMInferenceServiceConfigList
    plural: llminferenceserviceconfigs
    singular: llminferenceserviceconfig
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
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Settings that LLMInferenceServices build on.
        properties:
          spec:
            properties:
              prefill:
                properties:
                  scaling:
                    properties:
                      minReplicas:
                        default: 1
                        type: integer
                      wva:
                        properties:
                          keda:
                            properties:
                              fallback:
                                properties:
                                  behavior:
                                    default: static
                                    type: string
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          variantCost:
                            default: "10.0"
                            type: string
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
              router:
                properties:
                  route:
                    properties:
                      http:
                        properties:
                          spec:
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
                              rules:
                                default:
                                - matches:
                                  - path:
                                      type: PathPrefix
                                      value: /
                                items:
                                  properties:
                                    backendRefs:
                                      items:
                                        properties:
                                          filters:
                                            items:
                                              properties:
                                                cors:
                                                  properties:
                                                    maxAge:
                                                      default: 5
                                                      type: integer
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                externalAuth:
                                                  properties:
                                                    backendRef:
                                                      properties:
                                                        kind:
                                                          default: Service
                                                          type: string
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                requestHeaderModifier:
                                                  properties:
                                                    add:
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
                                                    set:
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
                                                requestMirror:
                                                  properties:
                                                    backendRef:
                                                      properties:
                                                        kind:
                                                          default: Service
                                                          type: string
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    fraction:
                                                      properties:
                                                        denominator:
                                                          default: 100
                                                          type: integer
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                requestRedirect:
                                                  properties:
                                                    statusCode:
                                                      default: 302
                                                      type: integer
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                responseHeaderModifier:
                                                  properties:
                                                    add:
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
                                                    set:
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
                                            type: array
                                          kind:
                                            default: Service
                                            type: string
                                          weight:
                                            default: 1
                                            type: integer
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                    filters:
                                      items:
                                        properties:
                                          cors:
                                            properties:
                                              maxAge:
                                                default: 5
                                                type: integer
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          externalAuth:
                                            properties:
                                              backendRef:
                                                properties:
                                                  kind:
                                                    default: Service
                                                    type: string
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          requestHeaderModifier:
                                            properties:
                                              add:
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
                                              set:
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
                                          requestMirror:
                                            properties:
                                              backendRef:
                                                properties:
                                                  kind:
                                                    default: Service
                                                    type: string
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              fraction:
                                                properties:
                                                  denominator:
                                                    default: 100
                                                    type: integer
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          requestRedirect:
                                            properties:
                                              statusCode:
                                                default: 302
                                                type: integer
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          responseHeaderModifier:
                                            properties:
                                              add:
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
                                              set:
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
                                      type: array
                                    matches:
                                      default:
                                      - path:
                                          type: PathPrefix
                                          value: /
                                      items:
                                        properties:
                                          headers:
                                            items:
                                              properties:
                                                name:
                                                  type: string
                                                type:
                                                  default: Exact
                                                  type: string
                                              required:
                                              - name
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-map-keys:
                                            - name
                                            x-kubernetes-list-type: map
                                          path:
                                            default:
                                              type: PathPrefix
                                              value: /
                                            properties:
                                              type:
                                                default: PathPrefix
                                                type: string
                                              value:
                                                default: /
                                                type: string
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          queryParams:
                                            items:
                                              properties:
                                                name:
                                                  type: string
                                                type:
                                                  default: Exact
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
                                      type: array
                                    sessionPersistence:
                                      properties:
                                        cookieConfig:
                                          properties:
                                            lifetimeType:
                                              default: Session
                                              type: string
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                        type:
                                          default: Cookie
                                          type: string
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
              scaling:
                properties:
                  minReplicas:
                    default: 1
                    type: integer
                  wva:
                    properties:
                      keda:
                        properties:
                          fallback:
                            properties:
                              behavior:
                                default: static
                                type: string
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      variantCost:
                        default: "10.0"
                        type: string
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: false
    subresources:
      status: {}
  - name: v1alpha2
    additionalPrinterColumns:
    - name: Ready
      jsonPath: ".status.conditions[?(@.type=='Ready')].status"
      type: string
    - name: Reason
      jsonPath: ".status.conditions[?(@.type=='Ready')].reason"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: Settings that LLMInferenceServices build on.
        properties:
          spec:
            properties:
              kvCacheOffloading:
                properties:
                  evictionPolicy:
                    default: lru
                    type: string
                type: object
                x-kubernetes-preserve-unknown-fields: true
              prefill:
                properties:
                  kvCacheOffloading:
                    properties:
                      evictionPolicy:
                        default: lru
                        type: string
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  scaling:
                    properties:
                      minReplicas:
                        default: 1
                        type: integer
                      wva:
                        properties:
                          keda:
                            properties:
                              fallback:
                                properties:
                                  behavior:
                                    default: static
                                    type: string
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          variantCost:
                            default: "10.0"
                            type: string
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
              router:
                properties:
                  route:
                    properties:
                      http:
                        properties:
                          spec:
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
                              rules:
                                default:
                                - matches:
                                  - path:
                                      type: PathPrefix
                                      value: /
                                items:
                                  properties:
                                    backendRefs:
                                      items:
                                        properties:
                                          filters:
                                            items:
                                              properties:
                                                cors:
                                                  properties:
                                                    maxAge:
                                                      default: 5
                                                      type: integer
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                externalAuth:
                                                  properties:
                                                    backendRef:
                                                      properties:
                                                        kind:
                                                          default: Service
                                                          type: string
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                requestHeaderModifier:
                                                  properties:
                                                    add:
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
                                                    set:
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
                                                requestMirror:
                                                  properties:
                                                    backendRef:
                                                      properties:
                                                        kind:
                                                          default: Service
                                                          type: string
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    fraction:
                                                      properties:
                                                        denominator:
                                                          default: 100
                                                          type: integer
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                requestRedirect:
                                                  properties:
                                                    statusCode:
                                                      default: 302
                                                      type: integer
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                responseHeaderModifier:
                                                  properties:
                                                    add:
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
                                                    set:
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
                                            type: array
                                          kind:
                                            default: Service
                                            type: string
                                          weight:
                                            default: 1
                                            type: integer
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                    filters:
                                      items:
                                        properties:
                                          cors:
                                            properties:
                                              maxAge:
                                                default: 5
                                                type: integer
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          externalAuth:
                                            properties:
                                              backendRef:
                                                properties:
                                                  kind:
                                                    default: Service
                                                    type: string
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          requestHeaderModifier:
                                            properties:
                                              add:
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
                                              set:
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
                                          requestMirror:
                                            properties:
                                              backendRef:
                                                properties:
                                                  kind:
                                                    default: Service
                                                    type: string
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              fraction:
                                                properties:
                                                  denominator:
                                                    default: 100
                                                    type: integer
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          requestRedirect:
                                            properties:
                                              statusCode:
                                                default: 302
                                                type: integer
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          responseHeaderModifier:
                                            properties:
                                              add:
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
                                              set:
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
                                      type: array
                                    matches:
                                      default:
                                      - path:
                                          type: PathPrefix
                                          value: /
                                      items:
                                        properties:
                                          headers:
                                            items:
                                              properties:
                                                name:
                                                  type: string
                                                type:
                                                  default: Exact
                                                  type: string
                                              required:
                                              - name
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-map-keys:
                                            - name
                                            x-kubernetes-list-type: map
                                          path:
                                            default:
                                              type: PathPrefix
                                              value: /
                                            properties:
                                              type:
                                                default: PathPrefix
                                                type: string
                                              value:
                                                default: /
                                                type: string
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          queryParams:
                                            items:
                                              properties:
                                                name:
                                                  type: string
                                                type:
                                                  default: Exact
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
                                      type: array
                                    sessionPersistence:
                                      properties:
                                        cookieConfig:
                                          properties:
                                            lifetimeType:
                                              default: Session
                                              type: string
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                        type:
                                          default: Cookie
                                          type: string
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  scheduler:
                    properties:
                      pool:
                        properties:
                          spec:
                            properties:
                              appProtocol:
                                default: http
                                type: string
                              endpointPickerRef:
                                properties:
                                  failureMode:
                                    default: FailClose
                                    type: string
                                  kind:
                                    default: Service
                                    type: string
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
              scaling:
                properties:
                  minReplicas:
                    default: 1
                    type: integer
                  wva:
                    properties:
                      keda:
                        properties:
                          fallback:
                            properties:
                              behavior:
                                default: static
                                type: string
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      variantCost:
                        default: "10.0"
                        type: string
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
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
  name: llminferenceservices.serving.kserve.io
  annotations:
    cert-manager.io/inject-ca-from: kubeflow/llmisvc-serving-cert
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  conversion:
    strategy: Webhook
    webhook:
      clientConfig:
        service:
          name: llmisvc-webhook-server-service
          namespace: kubeflow
          path: /convert
          port: 443
      conversionReviewVersions:
      - v1
      - v1beta1
  group: serving.kserve.io
  names:
    kind: LLMInferenceService
    listKind: LLMInferenceServiceList
    plural: llminferenceservices
    shortNames:
    - llmisvc
    singular: llminferenceservice
  scope: Namespaced
  versions:
  - name: v1alpha1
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
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    - name: URLs
      jsonPath: ".status.addresses[*].url"
      priority: 1
      type: string
    schema:
      openAPIV3Schema:
        description: A language model behind a router.
        properties:
          spec:
            properties:
              prefill:
                properties:
                  scaling:
                    properties:
                      minReplicas:
                        default: 1
                        type: integer
                      wva:
                        properties:
                          keda:
                            properties:
                              fallback:
                                properties:
                                  behavior:
                                    default: static
                                    type: string
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          variantCost:
                            default: "10.0"
                            type: string
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
              router:
                properties:
                  route:
                    properties:
                      http:
                        properties:
                          spec:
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
                              rules:
                                default:
                                - matches:
                                  - path:
                                      type: PathPrefix
                                      value: /
                                items:
                                  properties:
                                    backendRefs:
                                      items:
                                        properties:
                                          filters:
                                            items:
                                              properties:
                                                cors:
                                                  properties:
                                                    maxAge:
                                                      default: 5
                                                      type: integer
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                externalAuth:
                                                  properties:
                                                    backendRef:
                                                      properties:
                                                        kind:
                                                          default: Service
                                                          type: string
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                requestHeaderModifier:
                                                  properties:
                                                    add:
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
                                                    set:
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
                                                requestMirror:
                                                  properties:
                                                    backendRef:
                                                      properties:
                                                        kind:
                                                          default: Service
                                                          type: string
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    fraction:
                                                      properties:
                                                        denominator:
                                                          default: 100
                                                          type: integer
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                requestRedirect:
                                                  properties:
                                                    statusCode:
                                                      default: 302
                                                      type: integer
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                responseHeaderModifier:
                                                  properties:
                                                    add:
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
                                                    set:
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
                                            type: array
                                          kind:
                                            default: Service
                                            type: string
                                          weight:
                                            default: 1
                                            type: integer
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                    filters:
                                      items:
                                        properties:
                                          cors:
                                            properties:
                                              maxAge:
                                                default: 5
                                                type: integer
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          externalAuth:
                                            properties:
                                              backendRef:
                                                properties:
                                                  kind:
                                                    default: Service
                                                    type: string
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          requestHeaderModifier:
                                            properties:
                                              add:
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
                                              set:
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
                                          requestMirror:
                                            properties:
                                              backendRef:
                                                properties:
                                                  kind:
                                                    default: Service
                                                    type: string
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              fraction:
                                                properties:
                                                  denominator:
                                                    default: 100
                                                    type: integer
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          requestRedirect:
                                            properties:
                                              statusCode:
                                                default: 302
                                                type: integer
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          responseHeaderModifier:
                                            properties:
                                              add:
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
                                              set:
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
                                      type: array
                                    matches:
                                      default:
                                      - path:
                                          type: PathPrefix
                                          value: /
                                      items:
                                        properties:
                                          headers:
                                            items:
                                              properties:
                                                name:
                                                  type: string
                                                type:
                                                  default: Exact
                                                  type: string
                                              required:
                                              - name
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-map-keys:
                                            - name
                                            x-kubernetes-list-type: map
                                          path:
                                            default:
                                              type: PathPrefix
                                              value: /
                                            properties:
                                              type:
                                                default: PathPrefix
                                                type: string
                                              value:
                                                default: /
                                                type: string
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          queryParams:
                                            items:
                                              properties:
                                                name:
                                                  type: string
                                                type:
                                                  default: Exact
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
                                      type: array
                                    sessionPersistence:
                                      properties:
                                        cookieConfig:
                                          properties:
                                            lifetimeType:
                                              default: Session
                                              type: string
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                        type:
                                          default: Cookie
                                          type: string
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
              scaling:
                properties:
                  minReplicas:
                    default: 1
                    type: integer
                  wva:
                    properties:
                      keda:
                        properties:
                          fallback:
                            properties:
                              behavior:
                                default: static
                                type: string
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      variantCost:
                        default: "10.0"
                        type: string
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: false
    subresources:
      status: {}
  - name: v1alpha2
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
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    - name: URLs
      jsonPath: ".status.addresses[*].url"
      priority: 1
      type: string
    schema:
      openAPIV3Schema:
        description: A language model behind a router.
        properties:
          spec:
            properties:
              kvCacheOffloading:
                properties:
                  evictionPolicy:
                    default: lru
                    type: string
                type: object
                x-kubernetes-preserve-unknown-fields: true
              prefill:
                properties:
                  kvCacheOffloading:
                    properties:
                      evictionPolicy:
                        default: lru
                        type: string
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  scaling:
                    properties:
                      minReplicas:
                        default: 1
                        type: integer
                      wva:
                        properties:
                          keda:
                            properties:
                              fallback:
                                properties:
                                  behavior:
                                    default: static
                                    type: string
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          variantCost:
                            default: "10.0"
                            type: string
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
              router:
                properties:
                  route:
                    properties:
                      http:
                        properties:
                          spec:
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
                              rules:
                                default:
                                - matches:
                                  - path:
                                      type: PathPrefix
                                      value: /
                                items:
                                  properties:
                                    backendRefs:
                                      items:
                                        properties:
                                          filters:
                                            items:
                                              properties:
                                                cors:
                                                  properties:
                                                    maxAge:
                                                      default: 5
                                                      type: integer
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                externalAuth:
                                                  properties:
                                                    backendRef:
                                                      properties:
                                                        kind:
                                                          default: Service
                                                          type: string
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                requestHeaderModifier:
                                                  properties:
                                                    add:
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
                                                    set:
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
                                                requestMirror:
                                                  properties:
                                                    backendRef:
                                                      properties:
                                                        kind:
                                                          default: Service
                                                          type: string
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    fraction:
                                                      properties:
                                                        denominator:
                                                          default: 100
                                                          type: integer
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                requestRedirect:
                                                  properties:
                                                    statusCode:
                                                      default: 302
                                                      type: integer
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                responseHeaderModifier:
                                                  properties:
                                                    add:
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
                                                    set:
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
                                            type: array
                                          kind:
                                            default: Service
                                            type: string
                                          weight:
                                            default: 1
                                            type: integer
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                    filters:
                                      items:
                                        properties:
                                          cors:
                                            properties:
                                              maxAge:
                                                default: 5
                                                type: integer
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          externalAuth:
                                            properties:
                                              backendRef:
                                                properties:
                                                  kind:
                                                    default: Service
                                                    type: string
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          requestHeaderModifier:
                                            properties:
                                              add:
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
                                              set:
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
                                          requestMirror:
                                            properties:
                                              backendRef:
                                                properties:
                                                  kind:
                                                    default: Service
                                                    type: string
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              fraction:
                                                properties:
                                                  denominator:
                                                    default: 100
                                                    type: integer
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          requestRedirect:
                                            properties:
                                              statusCode:
                                                default: 302
                                                type: integer
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          responseHeaderModifier:
                                            properties:
                                              add:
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
                                              set:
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
                                      type: array
                                    matches:
                                      default:
                                      - path:
                                          type: PathPrefix
                                          value: /
                                      items:
                                        properties:
                                          headers:
                                            items:
                                              properties:
                                                name:
                                                  type: string
                                                type:
                                                  default: Exact
                                                  type: string
                                              required:
                                              - name
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-map-keys:
                                            - name
                                            x-kubernetes-list-type: map
                                          path:
                                            default:
                                              type: PathPrefix
                                              value: /
                                            properties:
                                              type:
                                                default: PathPrefix
                                                type: string
                                              value:
                                                default: /
                                                type: string
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          queryParams:
                                            items:
                                              properties:
                                                name:
                                                  type: string
                                                type:
                                                  default: Exact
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
                                      type: array
                                    sessionPersistence:
                                      properties:
                                        cookieConfig:
                                          properties:
                                            lifetimeType:
                                              default: Session
                                              type: string
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                        type:
                                          default: Cookie
                                          type: string
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  scheduler:
                    properties:
                      pool:
                        properties:
                          spec:
                            properties:
                              appProtocol:
                                default: http
                                type: string
                              endpointPickerRef:
                                properties:
                                  failureMode:
                                    default: FailClose
                                    type: string
                                  kind:
                                    default: Service
                                    type: string
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
              scaling:
                properties:
                  minReplicas:
                    default: 1
                    type: integer
                  wva:
                    properties:
                      keda:
                        properties:
                          fallback:
                            properties:
                              behavior:
                                default: static
                                type: string
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      variantCost:
                        default: "10.0"
                        type: string
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            properties:
              router:
                properties:
                  group:
                    properties:
                      members:
                        items:
                          properties:
                            name:
                              type: string
                            backendRef:
                              properties:
                                kind:
                                  default: Service
                                  type: string
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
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
        type: object
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: localmodelcaches.serving.kserve.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: serving.kserve.io
  names:
    kind: LocalModelCache
    listKind: LocalModelCacheList
    plural: localmodelcaches
    singular: localmodelcache
  scope: Cluster
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: A model that is kept on the disks of some nodes.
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
  name: localmodelnamespacecaches.serving.kserve.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: serving.kserve.io
  names:
    kind: LocalModelNamespaceCache
    listKind: LocalModelNamespaceCacheList
    plural: localmodelnamespacecaches
    singular: localmodelnamespacecache
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: A model of one namespace that is kept on the disks of some nodes.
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
  name: localmodelnodegroups.serving.kserve.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: serving.kserve.io
  names:
    kind: LocalModelNodeGroup
    listKind: LocalModelNodeGroupList
    plural: localmodelnodegroups
    singular: localmodelnodegroup
  scope: Cluster
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Nodes that keep models, and the volume for them.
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
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: localmodelnodes.serving.kserve.io
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: serving.kserve.io
  names:
    kind: LocalModelNode
    listKind: LocalModelNodeList
    plural: localmodelnodes
    singular: localmodelnode
  scope: Cluster
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: The models that one node keeps.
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
  name: servingruntimes.serving.kserve.io
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: serving.kserve.io
  names:
    kind: ServingRuntime
    listKind: ServingRuntimeList
    plural: servingruntimes
    singular: servingruntime
  scope: Namespaced
  versions:
  - name: v1alpha1
    additionalPrinterColumns:
    - name: Disabled
      jsonPath: ".spec.disabled"
      type: boolean
    - name: ModelType
      jsonPath: ".spec.supportedModelFormats[*].name"
      type: string
    - name: Containers
      jsonPath: ".spec.containers[*].name"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: A model server for the InferenceServices of one namespace.
        properties:
          spec:
            properties:
              affinity:
                type: object
                x-kubernetes-preserve-unknown-fields: true
              annotations:
                additionalProperties:
                  type: string
                type: object
              builtInAdapter:
                type: object
                x-kubernetes-preserve-unknown-fields: true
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
                  type: object
                type: array
              disabled:
                type: boolean
              grpcDataEndpoint:
                type: string
              grpcEndpoint:
                type: string
              hostIPC:
                type: boolean
              httpDataEndpoint:
                type: string
              imagePullSecrets:
                items:
                  properties:
                    name:
                      type: string
                  type: object
                type: array
              labels:
                additionalProperties:
                  type: string
                type: object
              multiModel:
                type: boolean
              nodeSelector:
                additionalProperties:
                  type: string
                type: object
              protocolVersions:
                items:
                  type: string
                type: array
              replicas:
                type: integer
              schedulerName:
                type: string
              storageHelper:
                properties:
                  disabled:
                    type: boolean
                type: object
              supportedModelFormats:
                items:
                  properties:
                    name:
                      type: string
                    autoSelect:
                      type: boolean
                    priority:
                      format: int32
                      type: integer
                    version:
                      type: string
                  required:
                  - name
                  type: object
                type: array
              tolerations:
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              volumes:
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              workerSpec:
                properties:
                  affinity:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  annotations:
                    additionalProperties:
                      type: string
                    type: object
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
                      type: object
                    type: array
                  hostIPC:
                    type: boolean
                  imagePullSecrets:
                    items:
                      properties:
                        name:
                          type: string
                      type: object
                    type: array
                  labels:
                    additionalProperties:
                      type: string
                    type: object
                  nodeSelector:
                    additionalProperties:
                      type: string
                    type: object
                  pipelineParallelSize:
                    type: integer
                  schedulerName:
                    type: string
                  tensorParallelSize:
                    type: integer
                  tolerations:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                  volumes:
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                required:
                - containers
                type: object
            required:
            - containers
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
  name: trainedmodels.serving.kserve.io
  annotations:
    kubeflow-cdk8s/keep: "true"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: serving.kserve.io
  names:
    kind: TrainedModel
    listKind: TrainedModelList
    plural: trainedmodels
    shortNames:
    - tm
    singular: trainedmodel
  scope: Namespaced
  versions:
  - name: v1alpha1
    additionalPrinterColumns:
    - name: URL
      jsonPath: ".status.url"
      type: string
    - name: Ready
      jsonPath: ".status.conditions[?(@.type=='Ready')].status"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: One of several models in the same InferenceService.
        properties:
          spec:
            properties:
              inferenceService:
                type: string
              model:
                properties:
                  framework:
                    type: string
                  memory:
                    pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                    x-kubernetes-int-or-string: true
                  storageUri:
                    type: string
                required:
                - framework
                - storageUri
                - memory
                type: object
            required:
            - inferenceService
            - model
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
