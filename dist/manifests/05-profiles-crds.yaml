apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: profiles.kubeflow.org
  annotations:
    kubeflow-cdk8s/keep: "true"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    kubeflow-cdk8s/component: profiles
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: kubeflow.org
  names:
    kind: Profile
    listKind: ProfileList
    plural: profiles
    singular: profile
  scope: Cluster
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        description: A namespace of the same name for one user or team, with its accounts, roles and quota.
        properties:
          spec:
            properties:
              owner:
                description: Who administers the namespace.
                properties:
                  name:
                    description: The email address that the owner logs in with.
                    type: string
                  apiGroup:
                    type: string
                  kind:
                    description: User, as a rule.
                    type: string
                  namespace:
                    type: string
                required:
                - kind
                - name
                type: object
              plugins:
                description: Ties the accounts of the namespace to an identity at a cloud provider.
                items:
                  properties:
                    apiVersion:
                      type: string
                    kind:
                      description: WorkloadIdentity or AwsIamForServiceAccount.
                      type: string
                    spec:
                      description: The settings of the plugin, such as gcpServiceAccount or awsIamRole.
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                  type: object
                type: array
              resourceQuotaSpec:
                description: Becomes the ResourceQuota of the namespace.
                properties:
                  hard:
                    additionalProperties:
                      pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                      x-kubernetes-int-or-string: true
                    description: The most that the namespace may use of each resource, such as requests.cpu.
                    type: object
                  scopeSelector:
                    properties:
                      matchExpressions:
                        items:
                          properties:
                            operator:
                              type: string
                            scopeName:
                              type: string
                            values:
                              items:
                                type: string
                              type: array
                          required:
                          - scopeName
                          - operator
                          type: object
                        type: array
                    type: object
                  scopes:
                    items:
                      type: string
                    type: array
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
  - name: v1beta1
    schema:
      openAPIV3Schema:
        description: A namespace of the same name for one user or team, with its accounts, roles and quota.
        properties:
          spec:
            properties:
              owner:
                description: Who administers the namespace.
                properties:
                  name:
                    description: The email address that the owner logs in with.
                    type: string
                  apiGroup:
                    type: string
                  kind:
                    description: User, as a rule.
                    type: string
                  namespace:
                    type: string
                required:
                - kind
                - name
                type: object
              plugins:
                description: Ties the accounts of the namespace to an identity at a cloud provider.
                items:
                  properties:
                    apiVersion:
                      type: string
                    kind:
                      description: WorkloadIdentity or AwsIamForServiceAccount.
                      type: string
                    spec:
                      description: The settings of the plugin, such as gcpServiceAccount or awsIamRole.
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                  type: object
                type: array
              resourceQuotaSpec:
                description: Becomes the ResourceQuota of the namespace.
                properties:
                  hard:
                    additionalProperties:
                      pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'
                      x-kubernetes-int-or-string: true
                    description: The most that the namespace may use of each resource, such as requests.cpu.
                    type: object
                  scopeSelector:
                    properties:
                      matchExpressions:
                        items:
                          properties:
                            operator:
                              type: string
                            scopeName:
                              type: string
                            values:
                              items:
                                type: string
                              type: array
                          required:
                          - scopeName
                          - operator
                          type: object
                        type: array
                    type: object
                  scopes:
                    items:
                      type: string
                    type: array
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
