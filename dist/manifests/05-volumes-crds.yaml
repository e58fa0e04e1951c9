apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: pvcviewers.kubeflow.org
  annotations:
    kubeflow-cdk8s/keep: "true"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    kubeflow-cdk8s/component: volumes
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: kubeflow.org
  names:
    kind: PVCViewer
    listKind: PVCViewerList
    plural: pvcviewers
    singular: pvcviewer
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: A file browser for one volume.
        properties:
          spec:
            properties:
              networking:
                properties:
                  basePrefix:
                    type: string
                  rewrite:
                    type: string
                  targetPort:
                    x-kubernetes-int-or-string: true
                  timeout:
                    type: string
                type: object
              podSpec:
                description: Replaces the default file browser.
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
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                type: object
              pvc:
                description: The PersistentVolumeClaim to show.
                type: string
              rwoScheduling:
                default: false
                description: Runs on the node that has the volume mounted already.
                type: boolean
            required:
            - pvc
            type: object
          status:
            properties:
              ready:
                default: false
                type: boolean
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
