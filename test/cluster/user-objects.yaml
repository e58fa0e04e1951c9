# Objects as users write them. The API server must store each one whole.
apiVersion: kubeflow.org/v1
kind: Notebook
metadata: { name: gpu-lab }
spec:
  template:
    spec:
      serviceAccountName: default-editor
      tolerations: [{ key: nvidia.com/gpu, operator: Exists, effect: NoSchedule }]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{ matchExpressions: [{ key: pool, operator: In, values: [gpu] }] }]
      containers:
        - name: gpu-lab
          image: example.com/lab:1
          # A PodDefault or a form may add a variable that is there already.
          env: [{ name: TZ, value: UTC }, { name: TZ, value: Europe/Oslo }]
          ports: [{ containerPort: 8888 }]
          resources: { requests: { cpu: 500m, memory: 1.5Gi }, limits: { nvidia.com/gpu: 1 } }
          readinessProbe: { httpGet: { path: /api, port: notebook-port } }
          volumeMounts: [{ name: scratch, mountPath: /scratch }]
      volumes:
        - name: scratch
          ephemeral:
            volumeClaimTemplate:
              metadata: { labels: { purpose: scratch } }
              spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 50Gi } } }
---
apiVersion: kubeflow.org/v1beta1
kind: Notebook
metadata: { name: older-client }
spec: { template: { spec: { containers: [{ name: older-client, image: example.com/lab:1 }] } } }
---
apiVersion: kubeflow.org/v1
kind: Profile
metadata: { name: vision }
spec:
  owner: { kind: User, name: ada@example.com }
  resourceQuotaSpec: { hard: { requests.cpu: '16', requests.nvidia.com/gpu: 2 } }
  plugins: [{ kind: WorkloadIdentity, spec: { gcpServiceAccount: vision@example.com } }]
---
apiVersion: kubeflow.org/v1alpha1
kind: PodDefault
metadata: { name: package-mirror }
spec:
  desc: Install packages from our mirror
  selector: { matchExpressions: [{ key: package-mirror, operator: Exists }] }
  envFrom: [{ configMapRef: { name: mirror } }]
  env: [{ name: MIRROR_USER, valueFrom: { secretKeyRef: { name: mirror, key: user } } }]
  volumes: [{ name: ca, projected: { sources: [{ configMap: { name: ca } }] } }]
  volumeMounts: [{ name: ca, mountPath: /etc/ca, readOnly: true }]
  sidecars: [{ name: cache, image: example.com/cache:2, securityContext: { runAsUser: 1000 } }]
---
apiVersion: tensorboard.kubeflow.org/v1alpha1
kind: Tensorboard
metadata: { name: runs }
spec: { logspath: 'pvc://workspace/runs' }
---
apiVersion: kubeflow.org/v1alpha1
kind: PVCViewer
metadata: { name: workspace }
spec:
  pvc: workspace
  networking: { targetPort: http, timeout: 30s }
  podSpec: { containers: [{ name: files, image: example.com/files:3, env: [{ name: ROOT, value: /data }] }] }
---
apiVersion: kubeflow.org/v1beta1
kind: Experiment
metadata: { name: depth-search }
spec:
  objective: { type: maximize, goal: 0.97, objectiveMetricName: f1, metricStrategies: [{ name: f1, value: max }] }
  algorithm: { algorithmName: tpe, algorithmSettings: [{ name: random_state, value: '7' }] }
  maxTrialCount: 20
  parameters:
    - { name: depth, parameterType: int, feasibleSpace: { min: '2', max: '12', fromALaterRelease: true } }
  metricsCollectorSpec: { collector: { kind: Custom, customCollector: { name: read, ports: [{ containerPort: 80 }] } } }
  trialTemplate:
    primaryContainerName: fit
    trialParameters: [{ name: depth, reference: depth }]
    trialSpec:
      apiVersion: batch/v1
      kind: Job
      spec:
        template:
          metadata: { labels: { sidecar.istio.io/inject: 'false' } }
          spec: { containers: [{ name: fit, image: example.com/fit:1, args: ['${trialParameters.depth}'] }] }
---
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainJob
metadata: { name: fine-tune }
spec:
  runtimeRef: { name: torch-distributed }
  initializer: { model: { storageUri: 'hf://example/small', secretRef: { name: hub } } }
  trainer:
    numNodes: 4
    numProcPerNode: 2
    env: [{ name: NODE, valueFrom: { fieldRef: { fieldPath: spec.nodeName } } }]
    resourcesPerNode: { limits: { nvidia.com/gpu: 2 } }
  activeDeadlineSeconds: 86400
  runtimePatches:
    - manager: example.com/vision
      trainingRuntimeSpec:
        template:
          metadata: { labels: { team: vision } }
          spec:
            replicatedJobs:
              - name: node
                template:
                  spec:
                    template:
                      metadata: { annotations: { team: vision } }
                      spec:
                        securityContext: { fsGroup: 100 }
                        volumes: [{ name: data, persistentVolumeClaim: { claimName: data } }]
                        containers:
                          - name: node
                            securityContext: { runAsUser: 1000 }
                            volumeMounts: [{ name: data, mountPath: /data }]
---
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainingRuntime
metadata: { name: own-mpi }
spec:
  mlPolicy: { numNodes: 2, mpi: {} }
  podGroupPolicy: { coscheduling: {} }
  template:
    spec:
      replicatedJobs:
        - name: node
          template:
            metadata: { labels: { trainer.kubeflow.org/trainjob-ancestor-step: trainer } }
            spec: { template: { spec: { containers: [{ name: node, image: example.com/mpi:1 }] } } }
---
apiVersion: trainer.kubeflow.org/v1alpha1
kind: ClusterTrainingRuntime
metadata: { name: own-jax }
spec:
  mlPolicy: { numNodes: 2, jax: {} }
  template:
    spec:
      failurePolicy: { restartStrategy: InPlaceRestart }
      volumeClaimPolicies:
        - retentionPolicy: { whenDeleted: Retain }
          templates:
            - metadata: { name: checkpoints }
              spec:
                { accessModes: [ReadWriteMany], storageClassName: shared, resources: { requests: { storage: 1Ti } } }
      replicatedJobs:
        - name: node
          template: { spec: { template: { spec: { containers: [{ name: node, image: example.com/jax:1 }] } } } }
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: { name: workers }
spec:
  suspend: true
  failurePolicy: { maxRestarts: 2 }
  volumeClaimPolicies:
    - retentionPolicy: {}
      templates: [{ metadata: { name: scratch }, spec: { resources: { requests: { storage: 20Gi } } } }]
  replicatedJobs:
    - name: node
      template:
        spec:
          template:
            spec: { containers: [{ name: node, image: example.com/fit:1, env: [{ name: RANKS, value: '2' }] }] }
---
apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata: { name: churn }
spec:
  predictor:
    minReplicas: 0
    canaryTrafficPercent: 10
    serviceAccountName: models
    logger: { mode: all, url: 'http://audit.default', batchSize: 20, batchInterval: 5s }
    storageUris: [{ uri: 's3://models/adapters' }]
    model:
      modelFormat: { name: xgboost }
      protocolVersion: v2
      storageUri: s3://models/churn
      resources: { limits: { cpu: 0.5, memory: 2Gi } }
  transformer: { containers: [{ image: example.com/features:4, args: [--strict] }] }
---
apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata: { name: older-spelling }
spec: { predictor: { sklearn: { storageUri: 'pvc://models/iris', env: [{ name: WORKERS, value: '2' }] } } }
---
apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata: { name: with-canary }
spec:
  predictor:
    name: stable
    storageContainerName: registry
    sklearn: { storageUri: 'registry://iris/1', confidential: { enabled: true, resourceId: 'kbs:///a/b/c' } }
  canary: [{ trafficPercent: 10, predictor: { name: next, sklearn: { storageUri: 'registry://iris/2' } } }]
---
apiVersion: llm-d.ai/v1alpha2
kind: InferenceModelRewrite
metadata: { name: newest }
spec: { poolRef: { name: chat }, rules: [{ targets: [{ modelRewrite: small-2 }] }] }
---
apiVersion: trainer.kubeflow.org/v1alpha1
kind: TrainingRuntime
metadata: { name: own-torch }
spec:
  mlPolicy: { torch: { envInjection: { targets: [{ jobName: node, containerNames: [check] }] } } }
---
apiVersion: serving.kserve.io/v1alpha1
kind: ClusterStorageContainer
metadata: { name: registry }
spec:
  container: { name: storage-initializer, image: example.com/download:1 }
  supportedUriFormats: [{ prefix: 'registry://' }]
---
apiVersion: serving.kserve.io/v1alpha2
kind: LLMInferenceService
metadata: { name: chat }
spec:
  scaling: { maxReplicas: 4, wva: { hpa: {} } }
  model: { uri: 'hf://example/small' }
  router: { route: { http: { spec: { rules: [{ backendRefs: [{ name: chat, port: 8000 }] }] } } }, scheduler: {} }
  template: { containers: [{ name: main, resources: { limits: { nvidia.com/gpu: 1 } } }] }
---
apiVersion: serving.kserve.io/v1alpha1
kind: LLMInferenceService
metadata: { name: older-chat }
spec:
  model: { uri: 'hf://example/small', criticality: Critical }
---
apiVersion: serving.kserve.io/v1alpha1
kind: LocalModelNamespaceCache
metadata: { name: small }
spec: { sourceModelUri: 'hf://example/small', modelSize: 3Gi, nodeGroups: [gpu], serviceAccountName: models }
---
apiVersion: inference.networking.k8s.io/v1
kind: InferencePool
metadata: { name: chat }
spec:
  selector: { matchLabels: { app: chat } }
  targetPorts: [{ number: 8000 }]
  endpointPickerRef: { name: picker, port: { number: 9002 } }
---
apiVersion: inference.networking.x-k8s.io/v1alpha2
kind: InferenceObjective
metadata: { name: interactive }
spec: { poolRef: { name: chat }, priority: 10 }
---
apiVersion: inference.networking.x-k8s.io/v1alpha2
kind: InferenceModelRewrite
metadata: { name: latest }
spec:
  poolRef: { name: chat }
  rules: [{ matches: [{ model: { value: latest } }], targets: [{ modelRewrite: small-2, weight: 10 }] }]
---
apiVersion: extensions.istio.io/v1alpha1
kind: TrafficExtension
metadata: { name: stamp }
spec:
  selector: { matchLabels: { app: chat } }
  match: [{ mode: SERVER, ports: [{ number: 8000 }] }]
  lua: { inlineCode: 'function envoy_on_request(handle) end' }
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata: { name: hello }
spec:
  template:
    metadata: { annotations: { autoscaling.knative.dev/max-scale: '3' } }
    spec: { containerConcurrency: 5, containers: [{ image: example.com/hello:1, env: [{ name: WHO, value: you }] }] }
  traffic: [{ latestRevision: true, percent: 100 }]
---
apiVersion: sparkoperator.k8s.io/v1beta2
kind: ScheduledSparkApplication
metadata: { name: nightly }
spec:
  schedule: 0 3 * * *
  template:
    type: Scala
    sparkVersion: 4.0.0
    mainClass: com.example.Features
    mainApplicationFile: local:///jobs/features.jar
    sparkConf: { spark.sql.shuffle.partitions: '64' }
    restartPolicy: { type: OnFailure, onFailureRetries: 2 }
    volumes: [{ name: spill, emptyDir: { sizeLimit: 20Gi } }]
    driver: { cores: 1, memory: 2g, serviceAccount: default-editor }
    executor:
      instances: 8
      gpu: { name: nvidia.com/gpu, quantity: 1 }
      volumeMounts: [{ name: spill, mountPath: /spill }]
      template: { metadata: { labels: { team: data } }, spec: { containers: [{ name: executor }] } }
---
apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata: { name: features }
spec:
  type: Python
  sparkVersion: 4.0.0
  mainApplicationFile: local:///jobs/features.py
  deps: { pyFiles: ['s3a://code/helpers.zip'] }
  dynamicAllocation: { enabled: true, maxExecutors: 20 }
  driver: { memory: 2g, podSecurityContext: { fsGroup: 185 }, env: [{ name: DAY, value: today }] }
  executor: { sidecars: [{ name: logs, image: example.com/logs:1 }], tolerations: [{ operator: Exists }] }
---
apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata: { name: steps }
spec:
  entrypoint: main
  templates: [{ name: main, container: { image: example.com/step:1 }, retryStrategy: { limit: 2 } }]
---
apiVersion: argoproj.io/v1alpha1
kind: WorkflowTaskResult
metadata: { name: steps-1 }
phase: Succeeded
outputs:
  parameters: [{ name: rows, value: '12', valueFrom: { path: /tmp/rows } }]
  artifacts:
    [
      { name: main-logs, archive: { none: {} }, s3: { key: steps/main.log } },
      { name: model, plugin: { name: lake, key: models/1 } },
    ]
---
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: { name: elastic }
spec:
  elasticPolicy: { minReplicas: 1, maxReplicas: 4, rdzvBackend: c10d }
  runPolicy: { cleanPodPolicy: All }
  pytorchReplicaSpecs:
    Worker:
      replicas: 2
      template:
        metadata: { labels: { sidecar.istio.io/inject: 'false' } }
        spec: { containers: [{ name: pytorch, image: example.com/fit:1 }] }
---
apiVersion: kubeflow.org/v1
kind: MPIJob
metadata: { name: ring }
spec:
  slotsPerWorker: 2
  mpiReplicaSpecs:
    Launcher:
      template:
        metadata: { annotations: { team: vision } }
        spec: { containers: [{ name: mpi, image: example.com/mpi:1, command: [mpirun, fit] }] }
---
apiVersion: networking.istio.io/v1alpha3
kind: VirtualService
metadata: { name: gpu-lab }
spec:
  hosts: ['*']
  gateways: [kubeflow/kubeflow-gateway]
  http:
    - match: [{ uri: { prefix: /lab/ }, headers: { cookie: { regex: .+ } } }]
      headers: { request: { set: { x-root-path: /lab/ } } }
      fault: { delay: { fixedDelay: 1s, percentage: { value: 0.5 } } }
      route: [{ destination: { host: gpu-lab, port: { number: 80 } } }]
---
apiVersion: security.istio.io/v1beta1
kind: AuthorizationPolicy
metadata: { name: owner }
spec:
  rules:
    - from: [{ source: { principals: [cluster.local/ns/istio-system/sa/gateway], notIpBlocks: [10.9.0.0/16] } }]
      when: [{ key: 'request.headers[kubeflow-userid]', values: [ada@example.com] }]
    - from: [{ source: { trustDomains: [cluster.local], notTrustDomains: [partner.example.com] } }]
    - to: [{ operation: { methods: [GET], paths: [/healthz] } }]
---
apiVersion: cert-manager.io/v1
kind: ClusterIssuer
metadata: { name: acme }
spec:
  acme:
    server: https://acme.example.com/directory
    privateKeySecretRef: { name: acme }
    solvers:
      - dns01: { route53: { region: eu-west-1 } }
      - http01: { gatewayHTTPRoute: { parentRefs: [{ name: public }], serviceType: ClusterIP } }
---
apiVersion: sources.knative.dev/v1alpha1
kind: IntegrationSource
metadata: { name: tick }
spec: { timer: { message: tick }, sink: { uri: 'http://hello.default' } }
