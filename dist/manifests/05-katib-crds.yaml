apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: experiments.kubeflow.org
  annotations:
    kubeflow-cdk8s/keep: "true"
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: kubeflow.org
  names:
    categories:
    - all
    - kubeflow
    - katib
    kind: Experiment
    listKind: ExperimentList
    plural: experiments
    singular: experiment
  scope: Namespaced
  versions:
  - name: v1beta1
    additionalPrinterColumns:
    - name: Type
      jsonPath: ".status.conditions[-1:].type"
      type: string
    - name: Status
      jsonPath: ".status.conditions[-1:].status"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: A search for the best hyperparameters.
        properties:
          spec:
            properties:
              algorithm:
                description: "How values are chosen: random, grid, tpe, bayesianoptimization and others."
                properties:
                  algorithmName:
                    type: string
                  algorithmSettings:
                    items:
                      properties:
                        name:
                          type: string
                        value:
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                type: object
                x-kubernetes-preserve-unknown-fields: true
              earlyStopping:
                description: Stops trials that fall behind, for example by medianstop.
                properties:
                  algorithmName:
                    type: string
                  algorithmSettings:
                    items:
                      properties:
                        name:
                          type: string
                        value:
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                type: object
                x-kubernetes-preserve-unknown-fields: true
              maxFailedTrialCount:
                description: The experiment fails after this many failed trials.
                type: integer
              maxTrialCount:
                description: The experiment ends after this many trials.
                type: integer
              metricsCollectorSpec:
                description: Where a trial reports its metrics. Standard output if absent.
                properties:
                  collector:
                    properties:
                      customCollector:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      kind:
                        type: string
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  source:
                    properties:
                      fileSystemPath:
                        properties:
                          format:
                            type: string
                          kind:
                            type: string
                          path:
                            type: string
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      filter:
                        properties:
                          metricsFormat:
                            items:
                              type: string
                            type: array
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      httpGet:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
                x-kubernetes-preserve-unknown-fields: true
              nasConfig:
                description: A search over network architectures, in place of parameters.
                properties:
                  graphConfig:
                    properties:
                      inputSizes:
                        items:
                          type: integer
                        type: array
                      numLayers:
                        type: integer
                      outputSizes:
                        items:
                          type: integer
                        type: array
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  operations:
                    items:
                      properties:
                        operationType:
                          type: string
                        parameters:
                          items:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          type: array
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                type: object
                x-kubernetes-preserve-unknown-fields: true
              objective:
                description: The metric to optimize.
                properties:
                  additionalMetricNames:
                    description: Further metrics to record.
                    items:
                      type: string
                    type: array
                  goal:
                    description: The experiment ends when a trial reaches this value.
                    type: number
                  metricStrategies:
                    description: Which of the reported values of a metric counts.
                    items:
                      properties:
                        name:
                          type: string
                        value:
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                  objectiveMetricName:
                    description: The metric, as the training code reports it.
                    type: string
                  type:
                    type: string
                type: object
                x-kubernetes-preserve-unknown-fields: true
              parallelTrialCount:
                description: How many trials run at once.
                type: integer
              parameters:
                description: The hyperparameters to search, each with its range.
                items:
                  properties:
                    name:
                      type: string
                    feasibleSpace:
                      properties:
                        distribution:
                          type: string
                        list:
                          description: The values of a discrete or categorical parameter.
                          items:
                            type: string
                          type: array
                        max:
                          type: string
                        min:
                          type: string
                        step:
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    parameterType:
                      type: string
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              resumePolicy:
                description: Whether a finished experiment can be continued.
                type: string
              trialTemplate:
                description: What runs for one choice of values.
                properties:
                  configMap:
                    description: Holds it, in place of trialSpec.
                    properties:
                      configMapName:
                        type: string
                      configMapNamespace:
                        type: string
                      templatePath:
                        type: string
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  failureCondition:
                    description: A GJSON expression over the running object.
                    type: string
                  primaryContainerName:
                    description: The container whose metrics are collected.
                    type: string
                  primaryPodLabels:
                    additionalProperties:
                      type: string
                    description: The pod that has this container, if there are several.
                    type: object
                  retain:
                    description: Keeps the object after the trial.
                    type: boolean
                  successCondition:
                    description: A GJSON expression over the running object.
                    type: string
                  trialParameters:
                    description: Gives each parameter its NAME there.
                    items:
                      properties:
                        name:
                          type: string
                        description:
                          type: string
                        reference:
                          type: string
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                  trialSpec:
                    description: "The object that one trial runs, such as a Job. It may use \x24{trialParameters.NAME}."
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
        x-kubernetes-preserve-unknown-fields: true
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: suggestions.kubeflow.org
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: kubeflow.org
  names:
    categories:
    - all
    - kubeflow
    - katib
    kind: Suggestion
    listKind: SuggestionList
    plural: suggestions
    singular: suggestion
  scope: Namespaced
  versions:
  - name: v1beta1
    additionalPrinterColumns:
    - name: Type
      jsonPath: ".status.conditions[-1:].type"
      type: string
    - name: Status
      jsonPath: ".status.conditions[-1:].status"
      type: string
    - name: Requested
      jsonPath: ".spec.requests"
      type: string
    - name: Assigned
      jsonPath: ".status.suggestionCount"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: The values that the algorithm of an Experiment has proposed.
        type: object
        x-kubernetes-preserve-unknown-fields: true
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: trials.kubeflow.org
  annotations:
    kubeflow-cdk8s/keep: "true"
  labels:
    kubeflow-cdk8s/component: katib
    kubeflow-cdk8s/instance: kubeflow
spec:
  group: kubeflow.org
  names:
    categories:
    - all
    - kubeflow
    - katib
    kind: Trial
    listKind: TrialList
    plural: trials
    singular: trial
  scope: Namespaced
  versions:
  - name: v1beta1
    additionalPrinterColumns:
    - name: Type
      jsonPath: ".status.conditions[-1:].type"
      type: string
    - name: Status
      jsonPath: ".status.conditions[-1:].status"
      type: string
    - name: Age
      jsonPath: ".metadata.creationTimestamp"
      type: date
    schema:
      openAPIV3Schema:
        description: One run of an Experiment.
        type: object
        x-kubernetes-preserve-unknown-fields: true
    served: true
    storage: true
    subresources:
      status: {}
