# yaml-language-server: $schema=../kubeflow.config.schema.json
# A company of 60 on EKS: its own login, database, bucket, Kueue and Gateway, which ends TLS.
#
# Before installing, create these Secrets, with these keys:
#   auth/oidc              secret
#   kubeflow/kubeflow-db   username, password
#   kubeflow/backup        accesskey, secretkey
platform: eks
kubernetesVersion: '1.32'
size: highlyAvailable
ingress:
  hostname: ml.example.com
  gateway: { name: internal, namespace: gateways }
auth:
  sessionLength: 12h
  oidc:
    issuer: https://id.example.com
    clientId: kubeflow
    clientSecret: { name: oidc }
    scopes: [profile, email, groups]
    allowedGroups: [ml, ml-forecasting, ml-search]
  serviceAccountTokens:
    issuer: https://oidc.eks.eu-west-1.amazonaws.com/id/EXAMPLE
  admins: [ops@example.com]
  selfService: { quota: { requests.cpu: 4, requests.memory: 16Gi } }
queues:
  gpu:
    nodeSelector: { pool: gpu }
    tolerations: [{ key: nvidia.com/gpu, operator: Exists }]
profiles:
  - name: forecasting
    owner: ada@example.com
    contributors:
      - { group: ml-forecasting, role: edit }
      - { email: 'system:serviceaccount:ci:runner', role: edit }
    mlflow: true
    quota: { requests.cpu: 32, requests.memory: 128Gi }
    queues: { gpu: { nvidia.com/gpu: 2 } }
    scheduling: { nodeSelector: { pool: users } }
    serviceAccountAnnotations:
      eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/kubeflow-forecasting
  - name: search
    owner: di@example.com
    contributors:
      - { group: ml-search, role: edit }
      - { group: ml-forecasting, role: view }
    models: everyone
    queues: { gpu: { nvidia.com/gpu: 6 } }
    serviceAccountAnnotations:
      eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/kubeflow-search
notebooks:
  images: [111122223333.dkr.ecr.eu-west-1.amazonaws.com/ml/lab:1.4]
  gpus: [{ resource: nvidia.com/gpu, label: NVIDIA }]
  stopWhenIdle: 8h
database:
  host: kubeflow.example.eu-west-1.rds.amazonaws.com
  secret: kubeflow-db
  tls: true
  katib: false # Katib cannot use TLS, so it keeps its built-in server
trustedCa:
  file: company-ca.pem # replace it with the authorities of RDS and of your company
objectStore:
  endpoint: https://s3.eu-west-1.amazonaws.com
  bucket: example-kubeflow
  region: eu-west-1
  serviceAccountAnnotations:
    eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/kubeflow-pipelines
backup:
  endpoint: https://s3.eu-west-1.amazonaws.com
  bucket: example-kubeflow-backups
  region: eu-west-1
  secret: backup
scheduling:
  nodeSelector: { pool: system }
  tolerations: [{ key: dedicated, value: system, effect: NoSchedule }]
workloads:
  ml-pipeline:
    resources: { limits: { memory: 4Gi } }
monitoring:
  namespace: monitoring
  labels: { release: kube-prometheus-stack }
