# yaml-language-server: $schema=../kubeflow.config.schema.json
# laptop.yaml without Pipelines, whose metadata store has no build for arm64, as in a Mac with Apple silicon.
platform: kind
preset: pipelines
size: small
components:
  notebooks: true
  pipelines: false
ingress:
  tls: none
