apiVersion: trainer.kubeflow.org/v1alpha1
kind: ClusterTrainingRuntime
metadata:
  name: deepspeed-distributed
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
    trainer.kubeflow.org/framework: deepspeed
spec:
  mlPolicy:
    mpi:
      mpiImplementation: OpenMPI
      numProcPerNode: 1
      runLauncherAsNode: true
      sshAuthMountPath: /home/mpiuser/.ssh
    numNodes: 1
  template:
    spec:
      network:
        publishNotReadyAddresses: true
      replicatedJobs:
      - name: node
        template:
          spec:
            template:
              metadata:
                labels:
                  sidecar.istio.io/inject: "false"
              spec:
                containers:
                - name: node
                  args:
                  - -De
                  - -f
                  - /home/mpiuser/.sshd_config
                  command:
                  - /usr/sbin/sshd
                  image: ghcr.io/kubeflow/trainer/deepspeed-runtime:v2.3.0
                  readinessProbe:
                    initialDelaySeconds: 5
                    tcpSocket:
                      port: 2222
                  securityContext:
                    runAsUser: 1000
                securityContext:
                  fsGroup: 1000
      - name: launcher
        dependsOn:
        - name: node
          status: Ready
        template:
          metadata:
            labels:
              trainer.kubeflow.org/trainjob-ancestor-step: trainer
          spec:
            template:
              metadata:
                labels:
                  sidecar.istio.io/inject: "false"
              spec:
                containers:
                - name: node
                  image: ghcr.io/kubeflow/trainer/deepspeed-runtime:v2.3.0
                  securityContext:
                    runAsUser: 1000
                securityContext:
                  fsGroup: 1000
      successPolicy:
        operator: All
        targetReplicatedJobs:
        - launcher
---
apiVersion: trainer.kubeflow.org/v1alpha1
kind: ClusterTrainingRuntime
metadata:
  name: jax-distributed
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
    trainer.kubeflow.org/framework: jax
spec:
  mlPolicy:
    jax: {}
    numNodes: 1
  template:
    spec:
      replicatedJobs:
      - name: node
        template:
          metadata:
            labels:
              trainer.kubeflow.org/trainjob-ancestor-step: trainer
          spec:
            template:
              metadata:
                labels:
                  sidecar.istio.io/inject: "false"
              spec:
                containers:
                - name: node
                  image: nvcr.io/nvidia/jax:25.10-py3
---
apiVersion: trainer.kubeflow.org/v1alpha1
kind: ClusterTrainingRuntime
metadata:
  name: mlx-distributed
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
    trainer.kubeflow.org/framework: mlx
spec:
  mlPolicy:
    mpi:
      mpiImplementation: OpenMPI
      numProcPerNode: 1
      runLauncherAsNode: true
      sshAuthMountPath: /home/mpiuser/.ssh
    numNodes: 1
  template:
    spec:
      network:
        publishNotReadyAddresses: true
      replicatedJobs:
      - name: node
        template:
          spec:
            template:
              metadata:
                labels:
                  sidecar.istio.io/inject: "false"
              spec:
                containers:
                - name: node
                  args:
                  - -De
                  - -f
                  - /home/mpiuser/.sshd_config
                  command:
                  - /usr/sbin/sshd
                  image: ghcr.io/kubeflow/trainer/mlx-runtime:v2.3.0
                  readinessProbe:
                    initialDelaySeconds: 5
                    tcpSocket:
                      port: 2222
                  securityContext:
                    runAsUser: 1000
                securityContext:
                  fsGroup: 1000
      - name: launcher
        dependsOn:
        - name: node
          status: Ready
        template:
          metadata:
            labels:
              trainer.kubeflow.org/trainjob-ancestor-step: trainer
          spec:
            template:
              metadata:
                labels:
                  sidecar.istio.io/inject: "false"
              spec:
                containers:
                - name: node
                  image: ghcr.io/kubeflow/trainer/mlx-runtime:v2.3.0
                  securityContext:
                    runAsUser: 1000
                securityContext:
                  fsGroup: 1000
      successPolicy:
        operator: All
        targetReplicatedJobs:
        - launcher
---
apiVersion: trainer.kubeflow.org/v1alpha1
kind: ClusterTrainingRuntime
metadata:
  name: torch-distributed
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
    trainer.kubeflow.org/framework: torch
spec:
  mlPolicy:
    numNodes: 1
    torch: {}
  template:
    spec:
      replicatedJobs:
      - name: node
        template:
          metadata:
            labels:
              trainer.kubeflow.org/trainjob-ancestor-step: trainer
          spec:
            template:
              metadata:
                labels:
                  sidecar.istio.io/inject: "false"
              spec:
                containers:
                - name: node
                  image: pytorch/pytorch:2.13.0-cuda13.0-cudnn9-runtime
---
apiVersion: trainer.kubeflow.org/v1alpha1
kind: ClusterTrainingRuntime
metadata:
  name: torchtune-llama3.2-1b
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
    trainer.kubeflow.org/framework: torchtune
spec:
  mlPolicy:
    numNodes: 1
    torch: {}
  template:
    spec:
      replicatedJobs:
      - name: dataset-initializer
        template:
          metadata:
            labels:
              trainer.kubeflow.org/trainjob-ancestor-step: dataset-initializer
          spec:
            template:
              metadata:
                labels:
                  sidecar.istio.io/inject: "false"
              spec:
                containers:
                - name: dataset-initializer
                  env:
                  - name: STORAGE_URI
                    value: hf://tatsu-lab/alpaca
                  image: ghcr.io/kubeflow/trainer/dataset-initializer:v2.3.0
                  volumeMounts:
                  - name: initializer
                    mountPath: /workspace
      - name: model-initializer
        template:
          metadata:
            labels:
              trainer.kubeflow.org/trainjob-ancestor-step: model-initializer
          spec:
            template:
              metadata:
                labels:
                  sidecar.istio.io/inject: "false"
              spec:
                containers:
                - name: model-initializer
                  env:
                  - name: STORAGE_URI
                    value: hf://meta-llama/Llama-3.2-1B-Instruct
                  image: ghcr.io/kubeflow/trainer/model-initializer:v2.3.0
                  volumeMounts:
                  - name: initializer
                    mountPath: /workspace
      - name: node
        dependsOn:
        - name: dataset-initializer
          status: Complete
        - name: model-initializer
          status: Complete
        template:
          metadata:
            labels:
              trainer.kubeflow.org/trainjob-ancestor-step: trainer
          spec:
            template:
              metadata:
                labels:
                  sidecar.istio.io/inject: "false"
              spec:
                containers:
                - name: node
                  command:
                  - tune
                  - run
                  - --rdzv_endpoint=localhost:29500
                  - full_finetune_distributed
                  - --config
                  - llama3_2/1B_full
                  - dataset=torchtune.datasets.instruct_dataset
                  - dataset.source=parquet
                  - dataset.data_dir=/workspace/dataset/data
                  - output_dir=/workspace/output
                  - tokenizer.path=/workspace/model/original/tokenizer.model
                  - checkpointer.checkpoint_dir=/workspace/model
                  image: ghcr.io/kubeflow/trainer/torchtune-trainer:v2.3.0
                  resources:
                    limits:
                      nvidia.com/gpu: "2"
                  volumeMounts:
                  - name: initializer
                    mountPath: /workspace
      volumeClaimPolicies:
      - retentionPolicy:
          whenDeleted: Delete
        templates:
        - metadata:
            name: initializer
          spec:
            accessModes:
            - ReadWriteOnce
            resources:
              requests:
                storage: 20Gi
---
apiVersion: trainer.kubeflow.org/v1alpha1
kind: ClusterTrainingRuntime
metadata:
  name: torchtune-llama3.2-3b
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
    trainer.kubeflow.org/framework: torchtune
spec:
  mlPolicy:
    numNodes: 1
    torch: {}
  template:
    spec:
      replicatedJobs:
      - name: dataset-initializer
        template:
          metadata:
            labels:
              trainer.kubeflow.org/trainjob-ancestor-step: dataset-initializer
          spec:
            template:
              metadata:
                labels:
                  sidecar.istio.io/inject: "false"
              spec:
                containers:
                - name: dataset-initializer
                  env:
                  - name: STORAGE_URI
                    value: hf://tatsu-lab/alpaca
                  image: ghcr.io/kubeflow/trainer/dataset-initializer:v2.3.0
                  volumeMounts:
                  - name: initializer
                    mountPath: /workspace
      - name: model-initializer
        template:
          metadata:
            labels:
              trainer.kubeflow.org/trainjob-ancestor-step: model-initializer
          spec:
            template:
              metadata:
                labels:
                  sidecar.istio.io/inject: "false"
              spec:
                containers:
                - name: model-initializer
                  env:
                  - name: STORAGE_URI
                    value: hf://meta-llama/Llama-3.2-3B-Instruct
                  image: ghcr.io/kubeflow/trainer/model-initializer:v2.3.0
                  volumeMounts:
                  - name: initializer
                    mountPath: /workspace
      - name: node
        dependsOn:
        - name: dataset-initializer
          status: Complete
        - name: model-initializer
          status: Complete
        template:
          metadata:
            labels:
              trainer.kubeflow.org/trainjob-ancestor-step: trainer
          spec:
            template:
              metadata:
                labels:
                  sidecar.istio.io/inject: "false"
              spec:
                containers:
                - name: node
                  command:
                  - tune
                  - run
                  - --rdzv_endpoint=localhost:29500
                  - full_finetune_distributed
                  - --config
                  - llama3_2/3B_full
                  - dataset=torchtune.datasets.instruct_dataset
                  - dataset.source=parquet
                  - dataset.data_dir=/workspace/dataset/data
                  - output_dir=/workspace/output
                  - tokenizer.path=/workspace/model/original/tokenizer.model
                  - checkpointer.checkpoint_dir=/workspace/model
                  image: ghcr.io/kubeflow/trainer/torchtune-trainer:v2.3.0
                  resources:
                    limits:
                      nvidia.com/gpu: "2"
                  volumeMounts:
                  - name: initializer
                    mountPath: /workspace
      volumeClaimPolicies:
      - retentionPolicy:
          whenDeleted: Delete
        templates:
        - metadata:
            name: initializer
          spec:
            accessModes:
            - ReadWriteOnce
            resources:
              requests:
                storage: 20Gi
---
apiVersion: trainer.kubeflow.org/v1alpha1
kind: ClusterTrainingRuntime
metadata:
  name: torchtune-qwen2.5-1.5b
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
    trainer.kubeflow.org/framework: torchtune
spec:
  mlPolicy:
    numNodes: 1
    torch: {}
  template:
    spec:
      replicatedJobs:
      - name: dataset-initializer
        template:
          metadata:
            labels:
              trainer.kubeflow.org/trainjob-ancestor-step: dataset-initializer
          spec:
            template:
              metadata:
                labels:
                  sidecar.istio.io/inject: "false"
              spec:
                containers:
                - name: dataset-initializer
                  env:
                  - name: STORAGE_URI
                    value: hf://tatsu-lab/alpaca
                  image: ghcr.io/kubeflow/trainer/dataset-initializer:v2.3.0
                  volumeMounts:
                  - name: initializer
                    mountPath: /workspace
      - name: model-initializer
        template:
          metadata:
            labels:
              trainer.kubeflow.org/trainjob-ancestor-step: model-initializer
          spec:
            template:
              metadata:
                labels:
                  sidecar.istio.io/inject: "false"
              spec:
                containers:
                - name: model-initializer
                  env:
                  - name: STORAGE_URI
                    value: hf://Qwen/Qwen2.5-1.5B-Instruct
                  image: ghcr.io/kubeflow/trainer/model-initializer:v2.3.0
                  volumeMounts:
                  - name: initializer
                    mountPath: /workspace
      - name: node
        dependsOn:
        - name: dataset-initializer
          status: Complete
        - name: model-initializer
          status: Complete
        template:
          metadata:
            labels:
              trainer.kubeflow.org/trainjob-ancestor-step: trainer
          spec:
            template:
              metadata:
                labels:
                  sidecar.istio.io/inject: "false"
              spec:
                containers:
                - name: node
                  command:
                  - tune
                  - run
                  - --rdzv_endpoint=localhost:29500
                  - full_finetune_distributed
                  - --config
                  - qwen2_5/1.5B_full
                  - dataset=torchtune.datasets.instruct_dataset
                  - dataset.source=parquet
                  - dataset.data_dir=/workspace/dataset/data
                  - output_dir=/workspace/output
                  - tokenizer.path=/workspace/model/vocab.json
                  - tokenizer.merges_file=/workspace/model/merges.txt
                  - checkpointer.checkpoint_dir=/workspace/model
                  image: ghcr.io/kubeflow/trainer/torchtune-trainer:v2.3.0
                  resources:
                    limits:
                      nvidia.com/gpu: "2"
                  volumeMounts:
                  - name: initializer
                    mountPath: /workspace
      volumeClaimPolicies:
      - retentionPolicy:
          whenDeleted: Delete
        templates:
        - metadata:
            name: initializer
          spec:
            accessModes:
            - ReadWriteOnce
            resources:
              requests:
                storage: 20Gi
---
apiVersion: trainer.kubeflow.org/v1alpha1
kind: ClusterTrainingRuntime
metadata:
  name: xgboost-distributed
  labels:
    kubeflow-cdk8s/component: trainer
    kubeflow-cdk8s/instance: kubeflow
    trainer.kubeflow.org/framework: xgboost
spec:
  mlPolicy:
    numNodes: 1
    xgboost: {}
  template:
    spec:
      replicatedJobs:
      - name: node
        template:
          metadata:
            labels:
              trainer.kubeflow.org/trainjob-ancestor-step: trainer
          spec:
            template:
              metadata:
                labels:
                  sidecar.istio.io/inject: "false"
              spec:
                containers:
                - name: node
                  image: ghcr.io/kubeflow/trainer/xgboost-runtime:v2.3.0
