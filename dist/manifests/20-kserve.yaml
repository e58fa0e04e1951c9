apiVersion: serving.kserve.io/v1alpha1
kind: ClusterServingRuntime
metadata:
  name: kserve-autogluonserver
  annotations:
    serving.kserve.io/server-type: autogluonserver
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  annotations:
    prometheus.kserve.io/path: /metrics
    prometheus.kserve.io/port: "8080"
  containers:
  - name: kserve-container
    args:
    - --model_name={{.Name}}
    - --model_dir=/mnt/models
    - --http_port=8080
    image: kserve/autogluonserver:v0.20.0
    resources:
      limits:
        cpu: "1"
        memory: 2Gi
      requests:
        cpu: "1"
        memory: 2Gi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
  protocolVersions:
  - v1
  - v2
  supportedModelFormats:
  - name: autogluon
    autoSelect: true
    priority: 1
    version: "1"
---
apiVersion: serving.kserve.io/v1alpha1
kind: ClusterServingRuntime
metadata:
  name: kserve-huggingfaceserver
  annotations:
    serving.kserve.io/server-type: huggingfaceserver
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  annotations:
    prometheus.kserve.io/path: /metrics
    prometheus.kserve.io/port: "8080"
  containers:
  - name: kserve-container
    args:
    - --model_name={{.Name}}
    env:
    - name: LMCACHE_USE_EXPERIMENTAL
      value: "True"
    image: kserve/huggingfaceserver:v0.20.0
    resources:
      limits:
        cpu: "1"
        memory: 2Gi
      requests:
        cpu: "1"
        memory: 2Gi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
    volumeMounts:
    - name: devshm
      mountPath: /dev/shm
  hostIPC: false
  protocolVersions:
  - v2
  - v1
  supportedModelFormats:
  - name: huggingface
    autoSelect: true
    priority: 1
    version: "1"
  volumes:
  - name: devshm
    emptyDir:
      medium: Memory
---
apiVersion: serving.kserve.io/v1alpha1
kind: ClusterServingRuntime
metadata:
  name: kserve-huggingfaceserver-multinode
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
    serving.kserve.io/server-type: huggingfaceserver
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  annotations:
    prometheus.kserve.io/path: /metrics
    prometheus.kserve.io/port: "8080"
  containers:
  - name: kserve-container
    args:
    - --model_name={{.Name}}
    command:
    - bash
    - -c
    - "\
      #!/bin/bash\n\
      # Starts a Ray cluster, waits for its workers, then serves the model across them.\n\
      # KServe reads this text as a Go template, so it must not hold two opening braces in a row.\n\
      set -eu\n\
      \n\
      export RAY_ADDRESS=\"$POD_IP:$RAY_PORT\"\n\
      ray start --head --port \"$RAY_PORT\" --disable-usage-stats --include-dashboard false\n\
      python ./huggingfaceserver/health_check.py registered_nodes --retries 200 --probe_name runtime_start\n\
      \n\
      flags=(--tensor-parallel-size \"$TENSOR_PARALLEL_SIZE\" --pipeline-parallel-size \"$PIPELINE_PARALLEL_SIZE\")\n\
      model=\x24{MODEL_DIR:-\x24{MODEL_ID:-}}\n\
      if [[ -n $model ]]; then flags+=(--model_dir \"$model\"); fi\n\
      \n\
      # Under `bash -c`, the container's first argument is $0.\n\
      exec python -m huggingfaceserver \"\x24{flags[@]}\" \"$0\" \"$@\"\n"
    env:
    - name: RAY_PORT
      value: "6379"
    - name: POD_NAMESPACE
      valueFrom:
        fieldRef:
          fieldPath: metadata.namespace
    - name: POD_IP
      valueFrom:
        fieldRef:
          fieldPath: status.podIP
    - name: VLLM_CONFIG_ROOT
      value: /tmp
    - name: HF_HUB_CACHE
      value: /tmp
    image: kserve/huggingfaceserver:v0.20.0-gpu
    livenessProbe:
      exec:
        command:
        - bash
        - -c
        - python ./huggingfaceserver/health_check.py registered_node_and_runtime_health --health_check_url http://localhost:8080 --probe_name head_liveness
      failureThreshold: 2
      periodSeconds: 5
      timeoutSeconds: 15
    readinessProbe:
      exec:
        command:
        - bash
        - -c
        - python ./huggingfaceserver/health_check.py runtime_health --health_check_url http://localhost:8080 --probe_name head_readiness
      failureThreshold: 2
      periodSeconds: 5
      timeoutSeconds: 15
    resources:
      limits:
        cpu: "4"
        memory: 12Gi
      requests:
        cpu: "2"
        memory: 6Gi
    startupProbe:
      exec:
        command:
        - bash
        - -c
        - python ./huggingfaceserver/health_check.py registered_node_and_runtime_health --health_check_url http://localhost:8080 --probe_name head_startup
      failureThreshold: 40
      initialDelaySeconds: 60
      periodSeconds: 30
      timeoutSeconds: 30
    volumeMounts:
    - name: shm
      mountPath: /dev/shm
  protocolVersions:
  - v2
  - v1
  supportedModelFormats:
  - name: huggingface
    autoSelect: true
    priority: 2
    version: "1"
  volumes:
  - name: shm
    emptyDir:
      medium: Memory
      sizeLimit: 3Gi
  workerSpec:
    containers:
    - name: worker-container
      command:
      - bash
      - -c
      - |
        #!/bin/bash
        # Joins the Ray cluster of the model's head pod, which may take long to be scheduled.
        set -eu

        head="$HEAD_SVC.$POD_NAMESPACE.svc.$CLUSTER_DOMAIN:$RAY_PORT"
        until ray health-check --address "$head" >/dev/null 2>&1; do
          echo "Waiting for Ray at $head"
          sleep 5
        done

        exec ray start --address "$head" --block
      env:
      - name: POD_NAME
        valueFrom:
          fieldRef:
            fieldPath: metadata.name
      - name: POD_NAMESPACE
        valueFrom:
          fieldRef:
            fieldPath: metadata.namespace
      - name: CLUSTER_DOMAIN
        value: cluster.local
      - name: RAY_PORT
        value: "6379"
      image: kserve/huggingfaceserver:v0.20.0-gpu
      livenessProbe:
        exec:
          command:
          - bash
          - -c
          - RAY_ADDRESS=$HEAD_SVC.$POD_NAMESPACE.svc.$CLUSTER_DOMAIN:$RAY_PORT python ./huggingfaceserver/health_check.py registered_nodes --probe_name worker_liveness
        failureThreshold: 2
        periodSeconds: 5
        timeoutSeconds: 15
      resources:
        limits:
          cpu: "4"
          memory: 12Gi
        requests:
          cpu: "2"
          memory: 6Gi
      startupProbe:
        exec:
          command:
          - bash
          - -c
          - RAY_ADDRESS=$HEAD_SVC.$POD_NAMESPACE.svc.$CLUSTER_DOMAIN:$RAY_PORT python ./huggingfaceserver/health_check.py registered_node_and_runtime_models --runtime_url http://$HEAD_SVC.$POD_NAMESPACE.svc.$CLUSTER_DOMAIN:8080/v1/models --probe_name worker_startup
        failureThreshold: 40
        initialDelaySeconds: 60
        periodSeconds: 30
        timeoutSeconds: 30
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
    pipelineParallelSize: 1
    tensorParallelSize: 1
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
        sizeLimit: 3Gi
---
apiVersion: serving.kserve.io/v1alpha1
kind: ClusterServingRuntime
metadata:
  name: kserve-lgbserver
  annotations:
    serving.kserve.io/server-type: lgbserver
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  annotations:
    prometheus.kserve.io/path: /metrics
    prometheus.kserve.io/port: "8080"
  containers:
  - name: kserve-container
    args:
    - --model_name={{.Name}}
    - --model_dir=/mnt/models
    - --http_port=8080
    - --nthread=1
    image: kserve/lgbserver:v0.20.0
    resources:
      limits:
        cpu: "1"
        memory: 2Gi
      requests:
        cpu: "1"
        memory: 2Gi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
  protocolVersions:
  - v1
  - v2
  supportedModelFormats:
  - name: lightgbm
    autoSelect: true
    priority: 1
    version: "3"
  - name: lightgbm
    autoSelect: true
    priority: 1
    version: "4"
---
apiVersion: serving.kserve.io/v1alpha1
kind: ClusterServingRuntime
metadata:
  name: kserve-mlserver
  annotations:
    serving.kserve.io/server-type: mlserver
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  annotations:
    prometheus.kserve.io/path: /metrics
    prometheus.kserve.io/port: "8080"
  containers:
  - name: kserve-container
    env:
    - name: MLSERVER_MODEL_IMPLEMENTATION
      value: "{{.Labels.modelClass}}"
    - name: MLSERVER_HTTP_PORT
      value: "8080"
    - name: MLSERVER_GRPC_PORT
      value: "9000"
    image: docker.io/seldonio/mlserver:1.7.1
    resources:
      limits:
        cpu: "1"
        memory: 2Gi
      requests:
        cpu: "1"
        memory: 2Gi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
  protocolVersions:
  - v2
  supportedModelFormats:
  - name: sklearn
    autoSelect: true
    priority: 2
    version: "0"
  - name: sklearn
    autoSelect: true
    priority: 2
    version: "1"
  - name: xgboost
    autoSelect: true
    priority: 2
    version: "1"
  - name: xgboost
    autoSelect: true
    priority: 2
    version: "2"
  - name: lightgbm
    autoSelect: true
    priority: 2
    version: "3"
  - name: lightgbm
    autoSelect: true
    priority: 2
    version: "4"
  - name: mlflow
    autoSelect: true
    priority: 1
    version: "1"
  - name: mlflow
    autoSelect: true
    priority: 1
    version: "2"
---
apiVersion: serving.kserve.io/v1alpha1
kind: ClusterServingRuntime
metadata:
  name: kserve-paddleserver
  annotations:
    serving.kserve.io/server-type: paddleserver
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  annotations:
    prometheus.kserve.io/path: /metrics
    prometheus.kserve.io/port: "8080"
  containers:
  - name: kserve-container
    args:
    - --model_name={{.Name}}
    - --model_dir=/mnt/models
    - --http_port=8080
    image: kserve/paddleserver:v0.20.0
    resources:
      limits:
        cpu: "1"
        memory: 2Gi
      requests:
        cpu: "1"
        memory: 2Gi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
  protocolVersions:
  - v1
  - v2
  supportedModelFormats:
  - name: paddle
    autoSelect: true
    priority: 1
    version: "2"
---
apiVersion: serving.kserve.io/v1alpha1
kind: ClusterServingRuntime
metadata:
  name: kserve-pmmlserver
  annotations:
    serving.kserve.io/server-type: pmmlserver
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  annotations:
    prometheus.kserve.io/path: /metrics
    prometheus.kserve.io/port: "8080"
  containers:
  - name: kserve-container
    args:
    - --model_name={{.Name}}
    - --model_dir=/mnt/models
    - --http_port=8080
    image: kserve/pmmlserver:v0.20.0
    resources:
      limits:
        cpu: "1"
        memory: 2Gi
      requests:
        cpu: "1"
        memory: 2Gi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
  protocolVersions:
  - v1
  - v2
  supportedModelFormats:
  - name: pmml
    autoSelect: true
    priority: 1
    version: "3"
  - name: pmml
    autoSelect: true
    priority: 1
    version: "4"
---
apiVersion: serving.kserve.io/v1alpha1
kind: ClusterServingRuntime
metadata:
  name: kserve-predictiveserver
  annotations:
    serving.kserve.io/server-type: predictiveserver
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  annotations:
    prometheus.kserve.io/path: /metrics
    prometheus.kserve.io/port: "8080"
  containers:
  - name: kserve-container
    args:
    - --model_name={{.Name}}
    - --model_dir=/mnt/models
    - --http_port=8080
    - --framework={{.Annotations.modelFormat}}
    - --nthread=1
    image: kserve/predictiveserver:v0.20.0
    resources:
      limits:
        cpu: "1"
        memory: 2Gi
      requests:
        cpu: "1"
        memory: 2Gi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
  protocolVersions:
  - v1
  - v2
  supportedModelFormats:
  - name: sklearn
    autoSelect: false
    priority: 3
    version: "1"
  - name: xgboost
    autoSelect: false
    priority: 3
    version: "2"
  - name: lightgbm
    autoSelect: false
    priority: 3
    version: "4"
---
apiVersion: serving.kserve.io/v1alpha1
kind: ClusterServingRuntime
metadata:
  name: kserve-sklearnserver
  annotations:
    serving.kserve.io/server-type: sklearnserver
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  annotations:
    prometheus.kserve.io/path: /metrics
    prometheus.kserve.io/port: "8080"
  containers:
  - name: kserve-container
    args:
    - --model_name={{.Name}}
    - --model_dir=/mnt/models
    - --http_port=8080
    image: kserve/sklearnserver:v0.20.0
    resources:
      limits:
        cpu: "1"
        memory: 2Gi
      requests:
        cpu: "1"
        memory: 2Gi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
  protocolVersions:
  - v1
  - v2
  supportedModelFormats:
  - name: sklearn
    autoSelect: true
    priority: 1
    version: "1"
---
apiVersion: serving.kserve.io/v1alpha1
kind: ClusterServingRuntime
metadata:
  name: kserve-tensorflow-serving
  annotations:
    serving.kserve.io/server-type: tensorflow-serving
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  annotations:
    prometheus.kserve.io/path: /metrics
    prometheus.kserve.io/port: "8080"
  containers:
  - name: kserve-container
    args:
    - --model_name={{.Name}}
    - --port=9000
    - --rest_api_port=8080
    - --model_base_path=/mnt/models
    - --rest_api_timeout_in_ms=60000
    command:
    - /usr/bin/tensorflow_model_server
    image: tensorflow/serving:2.6.2
    resources:
      limits:
        cpu: "1"
        memory: 2Gi
      requests:
        cpu: "1"
        memory: 2Gi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 1000
  protocolVersions:
  - v1
  - grpc-v1
  supportedModelFormats:
  - name: tensorflow
    autoSelect: true
    priority: 2
    version: "1"
  - name: tensorflow
    autoSelect: true
    priority: 2
    version: "2"
---
apiVersion: serving.kserve.io/v1alpha1
kind: ClusterServingRuntime
metadata:
  name: kserve-torchserve
  annotations:
    serving.kserve.io/server-type: torchserve
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  annotations:
    prometheus.kserve.io/path: /metrics
    prometheus.kserve.io/port: "8082"
  containers:
  - name: kserve-container
    args:
    - torchserve
    - --start
    - --model-store=/mnt/models/model-store
    - --ts-config=/mnt/models/config/config.properties
    env:
    - name: TS_SERVICE_ENVELOPE
      value: "{{.Labels.serviceEnvelope}}"
    image: pytorch/torchserve-kfs:0.9.0
    resources:
      limits:
        cpu: "1"
        memory: 2Gi
      requests:
        cpu: "1"
        memory: 2Gi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 1000
  protocolVersions:
  - v1
  - v2
  - grpc-v2
  supportedModelFormats:
  - name: pytorch
    autoSelect: true
    priority: 2
    version: "1"
---
apiVersion: serving.kserve.io/v1alpha1
kind: ClusterServingRuntime
metadata:
  name: kserve-tritonserver
  annotations:
    serving.kserve.io/server-type: tritonserver
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  annotations:
    prometheus.kserve.io/path: /metrics
    prometheus.kserve.io/port: "8002"
  containers:
  - name: kserve-container
    args:
    - tritonserver
    - --model-store=/mnt/models
    - --grpc-port=9000
    - --http-port=8080
    - --allow-grpc=true
    - --allow-http=true
    image: nvcr.io/nvidia/tritonserver:23.05-py3
    resources:
      limits:
        cpu: "1"
        memory: 2Gi
      requests:
        cpu: "1"
        memory: 2Gi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 1000
  protocolVersions:
  - v2
  - grpc-v2
  supportedModelFormats:
  - name: tensorrt
    autoSelect: true
    priority: 1
    version: "8"
  - name: tensorflow
    autoSelect: true
    priority: 1
    version: "1"
  - name: tensorflow
    autoSelect: true
    priority: 1
    version: "2"
  - name: onnx
    autoSelect: true
    priority: 1
    version: "1"
  - name: pytorch
    version: "1"
  - name: triton
    autoSelect: true
    priority: 1
    version: "2"
---
apiVersion: serving.kserve.io/v1alpha1
kind: ClusterServingRuntime
metadata:
  name: kserve-vllmserver
  annotations:
    serving.kserve.io/server-type: vllmserver
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  annotations:
    prometheus.kserve.io/path: /metrics
    prometheus.kserve.io/port: "8080"
  containers:
  - name: kserve-container
    args:
    - --port=8080
    - --served-model-name={{.Name}}
    - --model=/mnt/models
    command:
    - python
    - -m
    - vllm.entrypoints.openai.api_server
    env:
    - name: LMCACHE_USE_EXPERIMENTAL
      value: "True"
    - name: HF_HOME
      value: /tmp
    - name: VLLM_CONFIG_ROOT
      value: /tmp
    - name: VLLM_WORKER_MULTIPROC_METHOD
      value: spawn
    image: vllm/vllm-openai:v0.20.0
    readinessProbe:
      httpGet:
        path: /v1/models
        port: 8080
      timeoutSeconds: 5
    resources:
      limits:
        cpu: "1"
        memory: 2Gi
      requests:
        cpu: "1"
        memory: 2Gi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
    startupProbe:
      failureThreshold: 60
      httpGet:
        path: /v1/models
        port: 8080
      initialDelaySeconds: 30
      periodSeconds: 30
      timeoutSeconds: 10
    volumeMounts:
    - name: devshm
      mountPath: /dev/shm
  hostIPC: false
  supportedModelFormats:
  - name: vLLM
    autoSelect: true
    priority: 1
    version: "1"
  volumes:
  - name: devshm
    emptyDir:
      medium: Memory
---
apiVersion: serving.kserve.io/v1alpha1
kind: ClusterServingRuntime
metadata:
  name: kserve-xgbserver
  annotations:
    serving.kserve.io/server-type: xgbserver
  labels:
    kubeflow-cdk8s/component: kserve
    kubeflow-cdk8s/instance: kubeflow
spec:
  annotations:
    prometheus.kserve.io/path: /metrics
    prometheus.kserve.io/port: "8080"
  containers:
  - name: kserve-container
    args:
    - --model_name={{.Name}}
    - --model_dir=/mnt/models
    - --http_port=8080
    - --nthread=1
    image: kserve/xgbserver:v0.20.0
    resources:
      limits:
        cpu: "1"
        memory: 2Gi
      requests:
        cpu: "1"
        memory: 2Gi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
  protocolVersions:
  - v1
  - v2
  supportedModelFormats:
  - name: xgboost
    autoSelect: true
    priority: 1
    version: "1"
  - name: xgboost
    autoSelect: true
    priority: 1
    version: "2"
