# Where the bundle for empty settings differs from example/ of Kubeflow 26.03.1 with Pipelines 2.17.0, and why.
# `kubeflow-cdk8s diff --expected` reads this, and `npm run docs` makes docs/reference/differences.md of it.
# `object` and `path` are globs, and `upstream` pins upstream's value, so that a new release cannot change it unseen.
# A comment that starts with two signs is a heading there.

## API versions
- object: AuthorizationPolicy/*
  path: apiVersion
  upstream: security.istio.io/v1beta1
  reason: Written as security.istio.io/v1, the version that Istio stores. Its schema equals that of v1beta1.
- object: PeerAuthentication/*
  path: apiVersion
  upstream: security.istio.io/v1beta1
  reason: Written as security.istio.io/v1, the version that Istio stores. Its schema equals that of v1beta1.
- object: RequestAuthentication/*
  path: apiVersion
  upstream: security.istio.io/v1beta1
  reason: Written as security.istio.io/v1, the version that Istio stores. Its schema equals that of v1beta1.
- object: DestinationRule/*
  path: apiVersion
  upstream: networking.istio.io/v1alpha3
  reason: Written as networking.istio.io/v1, the version that Istio stores. Its schema equals that of v1alpha3.
- object: Gateway/*
  path: apiVersion
  upstream: networking.istio.io/v1alpha3
  reason: Written as networking.istio.io/v1, the version that Istio stores. Its schema equals that of the older ones.
- object: Gateway/*
  path: apiVersion
  upstream: networking.istio.io/v1beta1
  reason: Written as networking.istio.io/v1, the version that Istio stores. Its schema equals that of the older ones.
- object: VirtualService/*
  path: apiVersion
  upstream: networking.istio.io/v1alpha3
  reason: Written as networking.istio.io/v1, the version that Istio stores. Its schema equals that of the older ones.
- object: VirtualService/*
  path: apiVersion
  upstream: networking.istio.io/v1beta1
  reason: Written as networking.istio.io/v1, the version that Istio stores. Its schema equals that of the older ones.
- object: Profile/kubeflow-user-example-com
  path: apiVersion
  upstream: kubeflow.org/v1beta1
  reason: Written as kubeflow.org/v1, the stored version. Its schema equals that of v1beta1.

## CRDs
- object: CustomResourceDefinition/*.cert-manager.io
  path: spec.versions.v1.selectableFields
  upstream:
    [{ jsonPath: .spec.issuerRef.group }, { jsonPath: .spec.issuerRef.kind }, { jsonPath: .spec.issuerRef.name }]
  reason: Kubernetes 1.30 has selectable fields only behind a feature gate, so kubectl cannot select these objects by their issuer.
- object: CustomResourceDefinition/notebooks.kubeflow.org
  path: v*.schema
  upstream: {}
  reason: A Notebook must have a spec. One without a container crashes the notebook controller for all users.
- object: CustomResourceDefinition/notebooks.kubeflow.org
  path: v*.schema.spec
  upstream: {}
  reason: A Notebook must have a template. One without a container crashes the notebook controller for all users.
- object: CustomResourceDefinition/notebooks.kubeflow.org
  path: v*.schema.spec.template
  upstream: {}
  reason: A Notebook must have a pod spec. One without a container crashes the notebook controller for all users.
- object: CustomResourceDefinition/workflowtaskresults.argoproj.io
  path: v1alpha1.schema.outputs.artifacts.items.git.depth
  upstream: {}
  reason: A negative depth is refused. Argo cannot decode one, and would then see no step results of any user.
- object: CustomResourceDefinition/jobsets.jobset.x-k8s.io
  path: spec.conversion.strategy
  upstream: Webhook
  reason: JobSet has one version, so there is nothing for a conversion webhook to do.
- object: CustomResourceDefinition/jobsets.jobset.x-k8s.io
  path: spec.conversion.webhook
  upstream: sha256:866277e3e1e0
  reason: JobSet has one version, so there is nothing for a conversion webhook to do.
- object: CustomResourceDefinition/jobsets.jobset.x-k8s.io
  path: metadata.annotations.cert-manager.io/inject-ca-from
  upstream: $(CERTIFICATE_NAMESPACE)/$(CERTIFICATE_NAME)
  reason: Without a conversion webhook it needs no CA. Upstream leaves a placeholder here.
- object: CustomResourceDefinition/*
  path: '*.spec.volumeClaimPolicies.items.retentionPolicy'
  upstream: {}
  reason: JobSet's webhook fills it in at creation only. Without a default, a TrainJob with a claim could not be suspended or resumed.
- object: CustomResourceDefinition/pvcviewers.kubeflow.org
  path: spec.conversion.strategy
  upstream: Webhook
  reason: PVCViewer has one version, so there is nothing for a conversion webhook to do.
- object: CustomResourceDefinition/pvcviewers.kubeflow.org
  path: spec.conversion.webhook
  upstream: sha256:8bba21ce076b
  reason: PVCViewer has one version, so there is nothing for a conversion webhook to do.
- object: CustomResourceDefinition/pvcviewers.kubeflow.org
  path: metadata.annotations.cert-manager.io/inject-ca-from
  upstream: kubeflow/pvcviewer-serving-cert
  reason: Without a conversion webhook it needs no CA.
- object: CustomResourceDefinition/inferenceservices.serving.kserve.io
  path: metadata.annotations.cert-manager.io/inject-ca-from
  upstream: kserve/serving-cert
  reason: It has no conversion webhook, upstream either, so there is nowhere to put a CA.
- object: CustomResourceDefinition/*servingruntimes.serving.kserve.io
  path: spec.versions.v1alpha1.subresources
  upstream: {}
  reason: An empty list of subresources is left out; it means the same as none.
- object: CustomResourceDefinition/workflows.argoproj.io
  path: spec.versions.v1alpha1.subresources
  upstream: {}
  reason: An empty list of subresources is left out; it means the same as none.
- object: CustomResourceDefinition/*sources.sources.knative.dev
  path: metadata.annotations.registry.knative.dev/eventTypes
  upstream: sha256:e8af90cc51c7
  reason: The same event types, described in our own words.
- object: CustomResourceDefinition/*sources.sources.knative.dev
  path: metadata.annotations.registry.knative.dev/eventTypes
  upstream: sha256:12ebb8da9c23
  reason: The same event types, described in our own words.

## Memory
- object: '*'
  path: '*.resources.requests.memory'
  reason: Every container requests the memory that it was measured to hold, with room to grow.
- object: '*'
  path: '*.containers.*.resources'
  upstream: '(absent)'
  reason: Every container requests the memory that it was measured to hold, with room to grow.
- object: 'Deployment/oauth2-proxy/oauth2-proxy'
  path: '*.resources'
  upstream: {}
  reason: Every container requests the memory that it was measured to hold, with room to grow.
- object: 'Deployment/kubeflow/*-web-app*'
  path: '*.command'
  upstream: '(absent)'
  reason: One process serves what three did, in a third of the memory.
- object: 'Deployment/kubeflow/*mysql'
  path: '*.env.BUFFER_POOL_SIZE'
  upstream: '(absent)'
  reason: MySQL runs without its performance schema and X protocol, and a variable sets the size of its buffer pool.
- object: 'Deployment/kubeflow/katib-mysql'
  path: '*.args'
  upstream: ['--datadir', '/var/lib/mysql/datadir']
  reason: MySQL runs without its performance schema and X protocol, and a variable sets the size of its buffer pool.

## Patch releases
- object: 'Deployment/kubeflow/metadata-envoy-deployment'
  path: '*.container.image'
  upstream: 'ghcr.io/kubeflow/kfp-metadata-envoy:2.17.0'
  reason: Pipelines 2.17.3. Its manifests could not be read, so all else follows 2.17.0.
- object: 'Deployment/kubeflow/ml-pipeline'
  path: '*.ml-pipeline-api-server.env.V2_DRIVER_IMAGE'
  upstream: 'ghcr.io/kubeflow/kfp-driver:2.17.0'
  reason: Pipelines 2.17.3. Its manifests could not be read, so all else follows 2.17.0.
- object: 'Deployment/kubeflow/ml-pipeline'
  path: '*.ml-pipeline-api-server.env.V2_LAUNCHER_IMAGE'
  upstream: 'ghcr.io/kubeflow/kfp-launcher:2.17.0'
  reason: Pipelines 2.17.3. Its manifests could not be read, so all else follows 2.17.0.
- object: 'Deployment/kubeflow/ml-pipeline'
  path: '*.ml-pipeline-api-server.image'
  upstream: 'ghcr.io/kubeflow/kfp-api-server:2.17.0'
  reason: Pipelines 2.17.3. Its manifests could not be read, so all else follows 2.17.0.
- object: 'Deployment/kubeflow/ml-pipeline-persistenceagent'
  path: '*.ml-pipeline-persistenceagent.image'
  upstream: 'ghcr.io/kubeflow/kfp-persistence-agent:2.17.0'
  reason: Pipelines 2.17.3. Its manifests could not be read, so all else follows 2.17.0.
- object: 'Deployment/kubeflow/ml-pipeline-scheduledworkflow'
  path: '*.ml-pipeline-scheduledworkflow.image'
  upstream: 'ghcr.io/kubeflow/kfp-scheduled-workflow-controller:2.17.0'
  reason: Pipelines 2.17.3. Its manifests could not be read, so all else follows 2.17.0.
- object: 'Deployment/kubeflow/ml-pipeline-ui'
  path: '*.ui.image'
  upstream: 'ghcr.io/kubeflow/kfp-frontend:2.17.0'
  reason: Pipelines 2.17.3. Its manifests could not be read, so all else follows 2.17.0.
- object: 'Deployment/kubeflow/ml-pipeline-viewer-crd'
  path: '*.ml-pipeline-viewer-crd.image'
  upstream: 'ghcr.io/kubeflow/kfp-viewer-crd-controller:2.17.0'
  reason: Pipelines 2.17.3. Its manifests could not be read, so all else follows 2.17.0.
- object: 'ConfigMap/kubeflow/kubeflow-pipelines-public'
  path: 'data.kubeflow_pipelines_version'
  upstream: 'v2.17.0'
  reason: Pipelines 2.17.3. Its manifests could not be read, so all else follows 2.17.0.
- object: 'ConfigMap/kubeflow/pipeline-install-config'
  path: 'data.appVersion'
  upstream: '2.17.0'
  reason: Pipelines 2.17.3. Its manifests could not be read, so all else follows 2.17.0.
- object: 'Deployment/kubeflow/jupyter-web-app-deployment'
  path: '*.jupyter-web-app.image'
  upstream: 'ghcr.io/kubeflow/notebooks/jupyter-web-app:v1.11.0'
  reason: Notebooks 1.11.1. Its manifests could not be read, so all else follows 1.11.0.
- object: 'Deployment/kubeflow/notebook-controller-deployment'
  path: '*.manager.image'
  upstream: 'ghcr.io/kubeflow/notebooks/notebook-controller:v1.11.0'
  reason: Notebooks 1.11.1. Its manifests could not be read, so all else follows 1.11.0.
- object: 'Deployment/kubeflow/pvcviewer-controller-manager'
  path: '*.manager.image'
  upstream: 'ghcr.io/kubeflow/notebooks/pvcviewer-controller:v1.11.0'
  reason: Notebooks 1.11.1. Its manifests could not be read, so all else follows 1.11.0.
- object: 'Deployment/kubeflow/tensorboard-controller-deployment'
  path: '*.manager.image'
  upstream: 'ghcr.io/kubeflow/notebooks/tensorboard-controller:v1.11.0'
  reason: Notebooks 1.11.1. Its manifests could not be read, so all else follows 1.11.0.
- object: 'Deployment/kubeflow/tensorboards-web-app-deployment'
  path: '*.tensorboards-web-app.image'
  upstream: 'ghcr.io/kubeflow/notebooks/tensorboards-web-app:v1.11.0'
  reason: Notebooks 1.11.1. Its manifests could not be read, so all else follows 1.11.0.
- object: 'Deployment/kubeflow/volumes-web-app-deployment'
  path: '*.volumes-web-app.image'
  upstream: 'ghcr.io/kubeflow/notebooks/volumes-web-app:v1.11.0'
  reason: Notebooks 1.11.1. Its manifests could not be read, so all else follows 1.11.0.
- object: 'ConfigMap/kubeflow/jupyter-web-app-config'
  path: '*.image.value'
  upstream: 'ghcr.io/kubeflow/kubeflow/notebook-servers/jupyter-scipy:v1.11.0'
  reason: Notebooks 1.11.1. Its manifests could not be read, so all else follows 1.11.0.
- object: 'ConfigMap/kubeflow/jupyter-web-app-config'
  path: '*.image.options.0'
  upstream: 'ghcr.io/kubeflow/kubeflow/notebook-servers/jupyter-scipy:v1.11.0'
  reason: Notebooks 1.11.1. Its manifests could not be read, so all else follows 1.11.0.
- object: 'ConfigMap/kubeflow/jupyter-web-app-config'
  path: '*.image.options.1'
  upstream: 'ghcr.io/kubeflow/kubeflow/notebook-servers/jupyter-pytorch-full:v1.11.0'
  reason: Notebooks 1.11.1. Its manifests could not be read, so all else follows 1.11.0.
- object: 'ConfigMap/kubeflow/jupyter-web-app-config'
  path: '*.image.options.2'
  upstream: 'ghcr.io/kubeflow/kubeflow/notebook-servers/jupyter-pytorch-cuda-full:v1.11.0'
  reason: Notebooks 1.11.1. Its manifests could not be read, so all else follows 1.11.0.
- object: 'ConfigMap/kubeflow/jupyter-web-app-config'
  path: '*.image.options.3'
  upstream: 'ghcr.io/kubeflow/kubeflow/notebook-servers/jupyter-tensorflow-full:v1.11.0'
  reason: Notebooks 1.11.1. Its manifests could not be read, so all else follows 1.11.0.
- object: 'ConfigMap/kubeflow/jupyter-web-app-config'
  path: '*.image.options.4'
  upstream: 'ghcr.io/kubeflow/kubeflow/notebook-servers/jupyter-tensorflow-cuda-full:v1.11.0'
  reason: Notebooks 1.11.1. Its manifests could not be read, so all else follows 1.11.0.
- object: 'ConfigMap/kubeflow/jupyter-web-app-config'
  path: '*.imageGroupOne.value'
  upstream: 'ghcr.io/kubeflow/kubeflow/notebook-servers/codeserver-python:v1.11.0'
  reason: Notebooks 1.11.1. Its manifests could not be read, so all else follows 1.11.0.
- object: 'ConfigMap/kubeflow/jupyter-web-app-config'
  path: '*.imageGroupOne.options.0'
  upstream: 'ghcr.io/kubeflow/kubeflow/notebook-servers/codeserver-python:v1.11.0'
  reason: Notebooks 1.11.1. Its manifests could not be read, so all else follows 1.11.0.
- object: 'ConfigMap/kubeflow/jupyter-web-app-config'
  path: '*.imageGroupTwo.value'
  upstream: 'ghcr.io/kubeflow/kubeflow/notebook-servers/rstudio-tidyverse:v1.11.0'
  reason: Notebooks 1.11.1. Its manifests could not be read, so all else follows 1.11.0.
- object: 'ConfigMap/kubeflow/jupyter-web-app-config'
  path: '*.imageGroupTwo.options.0'
  upstream: 'ghcr.io/kubeflow/kubeflow/notebook-servers/rstudio-tidyverse:v1.11.0'
  reason: Notebooks 1.11.1. Its manifests could not be read, so all else follows 1.11.0.
- object: 'Deployment/kubeflow/dashboard'
  path: '*.dashboard.image'
  upstream: 'ghcr.io/kubeflow/dashboard/dashboard:v2.0.0'
  reason: The dashboard 2.0.1. Its manifests could not be read, so all else follows 2.0.0.
- object: 'Deployment/kubeflow/poddefaults-webhook-deployment'
  path: '*.poddefaults-webhook.image'
  upstream: 'ghcr.io/kubeflow/dashboard/poddefaults-webhook:v2.0.0'
  reason: The dashboard 2.0.1. Its manifests could not be read, so all else follows 2.0.0.
- object: 'Deployment/kubeflow/profiles-deployment'
  path: '*.access-management.image'
  upstream: 'ghcr.io/kubeflow/dashboard/access-management:v2.0.0'
  reason: The dashboard 2.0.1. Its manifests could not be read, so all else follows 2.0.0.
- object: 'Deployment/kubeflow/profiles-deployment'
  path: '*.manager.image'
  upstream: 'ghcr.io/kubeflow/dashboard/profile-controller:v2.0.0'
  reason: The dashboard 2.0.1. Its manifests could not be read, so all else follows 2.0.0.

## cert-manager
- object: 'Role/cert-manager/cert-manager-tokenrequest'
  path: '(object)'
  upstream: { 'rules': { 'create serviceaccounts/token cert-manager': 'granted' } }
  reason: cert-manager 1.21 no longer may make tokens for its own account.
- object: 'RoleBinding/cert-manager/cert-manager-tokenrequest'
  path: '(object)'
  upstream: 'sha256:a0dfdfb67312'
  reason: cert-manager 1.21 no longer may make tokens for its own account.

## istio
- object: 'Service/istio-system/istio-ingressgateway'
  path: 'spec.type'
  upstream: 'LoadBalancer'
  reason: As in Kubeflow 26.03.1, the gateway's own Service is for the cluster alone. The setting `ingress` makes the way in.
- object: 'ConfigMap/istio-system/istio'
  path: 'data.mesh.extensionProviders'
  upstream: '(absent)'
  reason: As in Kubeflow 26.03.1, the mesh asks oauth2-proxy, logs each request, and has no default provider of metrics.
- object: 'ConfigMap/istio-system/istio'
  path: 'data.mesh.accessLogFile'
  upstream: '(absent)'
  reason: As in Kubeflow 26.03.1, the mesh asks oauth2-proxy, logs each request, and has no default provider of metrics.
- object: 'ConfigMap/istio-system/istio'
  path: 'data.mesh.defaultProviders'
  upstream: { 'metrics': ['prometheus'] }
  reason: As in Kubeflow 26.03.1, the mesh asks oauth2-proxy, logs each request, and has no default provider of metrics.
- object: 'ConfigMap/istio-system/istio'
  path: 'data.mesh.defaultConfig.[pt]r*'
  upstream: '(absent)'
  reason: As in Kubeflow 26.03.1, the mesh asks oauth2-proxy, logs each request, and has no default provider of metrics.
- object: 'ConfigMap/istio-system/istio-sidecar-injector'
  path: 'data.values.global.proxy.seccompProfile.type'
  upstream: '(absent)'
  reason: As in Kubeflow 26.03.1, proxies and istiod have a seccomp profile, and istiod serves no debugging pages without a login.
- object: 'Deployment/istio-system/cluster-local-gateway'
  path: '*.securityContext.seccompProfile'
  upstream: '(absent)'
  reason: As in Kubeflow 26.03.1, proxies and istiod have a seccomp profile, and istiod serves no debugging pages without a login.
- object: 'Deployment/istio-system/istiod'
  path: '*.securityContext.seccompProfile'
  upstream: '(absent)'
  reason: As in Kubeflow 26.03.1, proxies and istiod have a seccomp profile, and istiod serves no debugging pages without a login.
- object: 'Deployment/istio-system/istiod'
  path: '*.env.ENABLE_DEBUG_ON_HTTP'
  upstream: '(absent)'
  reason: As in Kubeflow 26.03.1, proxies and istiod have a seccomp profile, and istiod serves no debugging pages without a login.
- object: 'ConfigMap/istio-system/istio-sidecar-injector'
  path: 'data.values.global.proxy.resources.requests.cpu'
  upstream: '100m'
  reason: As in Kubeflow 26.03.1, a sidecar requests little CPU.
- object: 'Deployment/istio-system/istiod'
  path: '*.env.PILOT_JWT_PUB_KEY_REFRESH_INTERVAL'
  upstream: '(absent)'
  reason: Dex starts later than istiod, which must fetch its keys soon after.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.config.templates.*gateway
  reason: Only the sidecar template is shipped. Both gateways are whole Deployments, and Kubeflow uses neither the Gateway API nor ambient mode.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.config.templates.grpc-*
  reason: Only the sidecar template is shipped. Both gateways are whole Deployments, and Kubeflow uses neither the Gateway API nor ambient mode.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.config.templates.*waypoint
  reason: Only the sidecar template is shipped. Both gateways are whole Deployments, and Kubeflow uses neither the Gateway API nor ambient mode.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.gateways
  upstream: { seccompProfile: { type: RuntimeDefault }, securityContext: {} }
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.revision
  upstream: ''
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.pilot.env
  upstream: {}
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.pilot.cni.provider
  upstream: default
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.sidecarInjectorWebhook.enableNamespacesByDefault
  upstream: false
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.sidecarInjectorWebhook.injectedAnnotations
  upstream: {}
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.sidecarInjectorWebhook.templates
  upstream: {}
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.ca*
  upstream: ''
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.configCluster
  upstream: false
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.configValidation
  upstream: true
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.defaultPodDisruptionBudget
  upstream: { enabled: true }
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.defaultResources
  upstream: { requests: { cpu: 10m } }
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.externalIstiod
  upstream: false
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.imagePullPolicy
  upstream: ''
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.istiod
  upstream: { enableAnalysis: false }
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.logAsJson
  upstream: false
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.meshID
  upstream: ''
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.meshNetworks
  upstream: {}
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.mountMtlsCerts
  upstream: false
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.multiCluster
  upstream: { clusterName: '' }
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.nativeNftables
  upstream: false
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.network
  upstream: ''
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.networkPolicy
  upstream: { enabled: false }
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.omitSidecarInjectorConfigMap
  upstream: false
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.operatorManageWebhooks
  upstream: false
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.pilotCertProvider
  upstream: istiod
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.priorityClassName
  upstream: ''
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.proxy.autoInject
  upstream: enabled
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.proxy.*cludeOutboundPorts
  upstream: ''
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.proxy.outlierLogPath
  upstream: ''
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.proxy.readinessInitialDelaySeconds
  upstream: 0
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.proxy.tracer
  upstream: none
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.proxy_init
  upstream: { forceApplyIptables: false, image: proxyv2 }
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.remotePilotAddress
  upstream: ''
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.resourceScope
  upstream: all
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.sts
  upstream: { servicePort: 0 }
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.variant
  upstream: ''
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.values.global.waypoint
  upstream: sha256:f38312e723c1
  reason: A Helm value at its default is left out where neither istiod nor our sidecar template needs it.
- object: ConfigMap/istio-system/values
  path: (object)
  upstream: 'sha256:ffa4873f43dc'
  reason: It records the Helm values of upstream's render, and nothing reads it.
- object: ConfigMap/*/istio-cni-config
  path: data.AMBIENT_DNS_CAPTURE
  upstream: 'true'
  reason: Ambient mode is off, so its further settings are left out.
- object: DaemonSet/*/istio-cni-node
  path: spec.template.spec.containers.install-cni.env.AMBIENT_DNS_CAPTURE
  upstream: 'true'
  reason: Ambient mode is off, so its further settings are left out.
- object: ConfigMap/*/istio-cni-config
  path: data.AMBIENT_ENABLEMENT_SELECTOR
  upstream: sha256:690f2aa4e237
  reason: Ambient mode is off, so its further settings are left out.
- object: DaemonSet/*/istio-cni-node
  path: spec.template.spec.containers.install-cni.env.AMBIENT_ENABLEMENT_SELECTOR
  upstream: sha256:690f2aa4e237
  reason: Ambient mode is off, so its further settings are left out.
- object: ConfigMap/*/istio-cni-config
  path: data.AMBIENT_IPV6
  upstream: 'true'
  reason: Ambient mode is off, so its further settings are left out.
- object: DaemonSet/*/istio-cni-node
  path: spec.template.spec.containers.install-cni.env.AMBIENT_IPV6
  upstream: 'true'
  reason: Ambient mode is off, so its further settings are left out.
- object: ConfigMap/*/istio-cni-config
  path: data.AMBIENT_RECONCILE_*
  upstream: 'true'
  reason: Ambient mode is off, so its further settings are left out.
- object: DaemonSet/*/istio-cni-node
  path: spec.template.spec.containers.install-cni.env.AMBIENT_RECONCILE_*
  upstream: 'true'
  reason: Ambient mode is off, so its further settings are left out.
- object: ConfigMap/*/istio-cni-config
  path: data.ENABLE_AMBIENT_*
  upstream: 'false'
  reason: Ambient mode is off, so its further settings are left out.
- object: DaemonSet/*/istio-cni-node
  path: spec.template.spec.containers.install-cni.env.ENABLE_AMBIENT_*
  upstream: 'false'
  reason: Ambient mode is off, so its further settings are left out.
- object: DaemonSet/*/istio-cni-node
  path: spec.template.spec.volumes.cni-*-dir.hostPath.type
  upstream: (absent)
  reason: A CNI folder that the node lacks stops only Istio's own pod, instead of every new pod on the node.
- object: Deployment/istio-system/*gateway
  path: spec.template.spec.affinity
  upstream: sha256:919a36e20e5e
  reason: An empty affinity is left out; it means the same as none.
- object: Deployment/istio-system/istio-ingressgateway
  path: spec.template.spec.securityContext.seccompProfile
  upstream: (absent)
  reason: The gateway has a seccomp profile, as in Kubeflow 26.03.1.
- object: ValidatingWebhookConfiguration/istio-validator-istio-system
  path: webhooks.*.failurePolicy
  upstream: Ignore
  reason: It ships as Fail, which istiod turns it into anyway, so that applying again changes nothing.
- object: Gateway/kubeflow/kubeflow-gateway
  path: spec.servers
  upstream: [{ hosts: ['*'], port: { name: http, number: 80, protocol: HTTP } }]
  reason: The gateway serves HTTPS by default, with a self-signed certificate, so passwords and cookies never travel in the clear.
- object: Certificate/istio-system/kubeflow-gateway
  path: (object)
  upstream: (absent)
  reason: The gateway serves HTTPS by default, with a self-signed certificate, so passwords and cookies never travel in the clear.
- object: NetworkPolicy/istio-system/allow-outside-to-istio-ingressgateway
  path: (object)
  upstream: (absent)
  reason: Upstream admits no outside traffic to the gateway, so a load balancer or Ingress times out wherever NetworkPolicies are enforced.
- object: EnvoyFilter/istio-system/kubeflow-https-redirect
  path: (object)
  upstream: (absent)
  reason: Plain HTTP is redirected before the login is asked for, so that no sign-in page is served in the clear.
- object: ConfigMap/istio-system/istio
  path: data.mesh.ingressControllerMode
  upstream: (absent)
  reason: Users may create Ingresses, and Istio would put their routes on the gateway.

## oauth2-proxy and dex
- object: EnvoyFilter/istio-system/kubeflow-identity
  path: (object)
  upstream: (absent)
  reason: Backends get no visitor's token or session cookie and no identity that a client claims, and a login does not wait for istiod to learn Dex's keys.
- object: EnvoyFilter/istio-system/kubeflow-last-route
  path: (object)
  upstream: (absent)
  reason: Envoy skips the login for a request without a route, as `/` is when the dashboard is off.
- object: EnvoyFilter/istio-system/kubeflow-long-headers
  path: (object)
  upstream: (absent)
  reason: The session and token of a user in hundreds of groups exceed Envoy's limit for a request's headers.
- object: EnvoyFilter/istio-system/kubeflow-no-shared-pipelines
  path: (object)
  upstream: (absent)
  reason: The dashboard's home page asks for shared pipelines, of which there are none, and would show the refusal as an error.
- object: VirtualService/auth/dex
  path: spec.http
  upstream: sha256:7a102f83939a
  reason: The gateway knows the login's own routes by their name, and passes credentials to no other.
- object: VirtualService/oauth2-proxy/oauth2-proxy
  path: spec.http
  upstream: sha256:3479f537fefa
  reason: The gateway knows the login's own routes by their name, and passes credentials to no other.
- object: Secret/oauth2-proxy/oauth2-proxy
  path: (object)
  upstream: sha256:5044a8327d27
  reason: The installer makes this Secret with random values. Upstream publishes the same ones for everybody.
- object: Secret/auth/dex-oidc-client
  path: (object)
  upstream: { type: Opaque, data: { OIDC_CLIENT_ID: (hidden), OIDC_CLIENT_SECRET: (hidden) } }
  reason: The installer makes this Secret with random values. Upstream publishes the same ones for everybody.
- object: Secret/auth/dex-passwords
  path: (object)
  upstream: { type: Opaque, data: { DEX_USER_PASSWORD: (hidden) } }
  reason: The installer makes this Secret with random values. Upstream publishes the same ones for everybody.
- object: ConfigMap/oauth2-proxy/oauth2-proxy-parameters
  path: data.FORCE_HTTPS
  upstream: 'false'
  reason: The gateway serves HTTPS by default, with a self-signed certificate, so passwords and cookies never travel in the clear.
- object: Deployment/oauth2-proxy/oauth2-proxy
  path: '*.env.OAUTH2_PROXY_COOKIE_SECURE'
  upstream: 'false'
  reason: The gateway serves HTTPS by default, with a self-signed certificate, so passwords and cookies never travel in the clear.
- object: ConfigMap/oauth2-proxy/oauth2-proxy-parameters
  path: data.ALLOW_SELF_SIGNED_ISSUER
  upstream: 'true'
  reason: Certificates are verified. oauth2-proxy reaches Dex inside the cluster, and has no self-signed issuer to excuse.
- object: Deployment/oauth2-proxy/oauth2-proxy
  path: '*.env.OAUTH2_PROXY_SSL_INSECURE_SKIP_VERIFY'
  upstream: 'true'
  reason: Certificates are verified. oauth2-proxy reaches Dex inside the cluster, and has no self-signed issuer to excuse.
- object: Deployment/oauth2-proxy/oauth2-proxy
  path: spec.template.spec.serviceAccountName
  upstream: default
  reason: It runs under the ServiceAccount that upstream makes for it and leaves unused.
- object: Deployment/kubeflow/*-web-app-deployment
  path: '*.env.GUNICORN_CMD_ARGS'
  upstream: (absent)
  reason: The header that lists hundreds of groups is longer than Gunicorn takes by default.
- object: Deployment/kubeflow/*
  path: '*.env.NODE_OPTIONS'
  upstream: (absent)
  reason: The header that lists hundreds of groups is longer than Node.js takes by default.
- object: ConfigMap/kubeflow/metadata-envoy-configmap
  path: '*.request_headers_to_remove'
  upstream: (absent)
  reason: The metadata store refuses a call with long headers, such as the list of a user's groups, and reads none of them.
- object: ConfigMap/auth/dex
  path: data.config.yaml.staticPasswords.0.hashFromEnv
  upstream: DEX_USER_PASSWORD
  reason: Dex's own entrypoint hashes the password at start, so the installer needs no bcrypt tool.
- object: ConfigMap/auth/dex
  path: data.config.yaml.staticPasswords.0.hash
  upstream: (absent)
  reason: Dex's own entrypoint hashes the password at start, so the installer needs no bcrypt tool.
- object: Deployment/auth/dex
  path: spec.template.spec.containers.dex.command
  upstream: [dex, serve, /etc/dex/cfg/config.yaml]
  reason: Dex's own entrypoint hashes the password at start, so the installer needs no bcrypt tool.
- object: Deployment/auth/dex
  path: spec.template.spec.containers.dex.args
  upstream: (absent)
  reason: Dex's own entrypoint hashes the password at start, so the installer needs no bcrypt tool.
- object: ConfigMap/auth/dex
  path: data.config.yaml.staticPasswords.0.userID
  upstream: '15841185641784'
  reason: A user's ID is the e-mail address, which is unique however many users there are.
- object: CustomResourceDefinition/authrequests.dex.coreos.com
  path: (object)
  upstream: (absent)
  reason: Upstream leaves this CRD for Dex to create, which can make Dex exit on its first start and leaves the CRD behind on removal.
- object: CustomResourceDefinition/connectors.dex.coreos.com
  path: (object)
  upstream: (absent)
  reason: Upstream leaves this CRD for Dex to create, which can make Dex exit on its first start and leaves the CRD behind on removal.
- object: CustomResourceDefinition/devicerequests.dex.coreos.com
  path: (object)
  upstream: (absent)
  reason: Upstream leaves this CRD for Dex to create, which can make Dex exit on its first start and leaves the CRD behind on removal.
- object: CustomResourceDefinition/devicetokens.dex.coreos.com
  path: (object)
  upstream: (absent)
  reason: Upstream leaves this CRD for Dex to create, which can make Dex exit on its first start and leaves the CRD behind on removal.
- object: CustomResourceDefinition/oauth2clients.dex.coreos.com
  path: (object)
  upstream: (absent)
  reason: Upstream leaves this CRD for Dex to create, which can make Dex exit on its first start and leaves the CRD behind on removal.
- object: CustomResourceDefinition/offlinesessionses.dex.coreos.com
  path: (object)
  upstream: (absent)
  reason: Upstream leaves this CRD for Dex to create, which can make Dex exit on its first start and leaves the CRD behind on removal.
- object: CustomResourceDefinition/passwords.dex.coreos.com
  path: (object)
  upstream: (absent)
  reason: Upstream leaves this CRD for Dex to create, which can make Dex exit on its first start and leaves the CRD behind on removal.
- object: CustomResourceDefinition/refreshtokens.dex.coreos.com
  path: (object)
  upstream: (absent)
  reason: Upstream leaves this CRD for Dex to create, which can make Dex exit on its first start and leaves the CRD behind on removal.
- object: CustomResourceDefinition/signingkeies.dex.coreos.com
  path: (object)
  upstream: (absent)
  reason: Upstream leaves this CRD for Dex to create, which can make Dex exit on its first start and leaves the CRD behind on removal.
- object: Deployment/oauth2-proxy/oauth2-proxy
  path: spec.template.spec.containers.oauth2-proxy.image
  upstream: 'quay.io/oauth2-proxy/oauth2-proxy:v7.15.2'
  reason: oauth2-proxy 7.15.6, a patch release that mends advisories.

## profiles, dashboard and notebooks
- object: VirtualService/kubeflow/profiles-kfam
  path: (object)
  upstream: 'sha256:eba7b8dda3ec'
  reason: Its policy admits only the dashboard, so this route from the gateway could never be used.
- object: Role/kubeflow/dashboard
  path: rules.* applications
  upstream: granted
  reason: Rights on resources that do not exist are left out.
- object: Role/kubeflow/dashboard
  path: rules.* pods*.app.k8s.io
  upstream: granted
  reason: Rights on resources that do not exist are left out.
- object: ConfigMap/kubeflow/dashboard-parameters
  path: (object)
  upstream: 'sha256:753e22414431'
  reason: Nothing reads it, so editing it would mislead.
- object: ConfigMap/kubeflow/jupyter-web-app-parameters
  path: (object)
  upstream: sha256:df9f5cc694a0
  reason: Nothing reads it, so editing it would mislead.
- object: Role/kubeflow/jupyter-web-app-jupyter-notebook-role
  path: (object)
  upstream: sha256:b90a6861e262
  reason: It grants rights to a ServiceAccount that does not exist.
- object: RoleBinding/kubeflow/jupyter-web-app-jupyter-notebook-role-binding
  path: (object)
  upstream: sha256:0d09c51bfb9a
  reason: It grants rights to a ServiceAccount that does not exist.
- object: AuthorizationPolicy/kubeflow/profiles-kfam
  path: spec.selector.matchLabels.app
  upstream: 'profile-controller'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: AuthorizationPolicy/kubeflow/profiles-kfam
  path: spec.selector.matchLabels.app.kubernetes.io/component
  upstream: 'controller-manager'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: AuthorizationPolicy/kubeflow/profiles-kfam
  path: spec.selector.matchLabels.app.kubernetes.io/managed-by
  upstream: 'kustomize'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: AuthorizationPolicy/kubeflow/profiles-kfam
  path: spec.selector.matchLabels.app.kubernetes.io/name
  upstream: 'profile-controller'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: AuthorizationPolicy/kubeflow/profiles-kfam
  path: spec.selector.matchLabels.app.kubernetes.io/part-of
  upstream: 'kubeflow-dashboard'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: AuthorizationPolicy/kubeflow/profiles-kfam
  path: spec.selector.matchLabels.kustomize.component
  upstream: '(absent)'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Deployment/kubeflow/profiles-deployment
  path: spec.selector.matchLabels.app
  upstream: 'profile-controller'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Deployment/kubeflow/profiles-deployment
  path: spec.selector.matchLabels.app.kubernetes.io/component
  upstream: 'controller-manager'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Deployment/kubeflow/profiles-deployment
  path: spec.selector.matchLabels.app.kubernetes.io/managed-by
  upstream: 'kustomize'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Deployment/kubeflow/profiles-deployment
  path: spec.selector.matchLabels.app.kubernetes.io/name
  upstream: 'profile-controller'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Deployment/kubeflow/profiles-deployment
  path: spec.selector.matchLabels.app.kubernetes.io/part-of
  upstream: 'kubeflow-dashboard'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Deployment/kubeflow/profiles-deployment
  path: spec.selector.matchLabels.kustomize.component
  upstream: '(absent)'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: NetworkPolicy/kubeflow/dashboard
  path: spec.podSelector.matchLabels
  upstream: 'sha256:4d37e70ad4de'
  reason: It selects the pods by expressions over their labels, and names the port by number.
- object: NetworkPolicy/kubeflow/dashboard
  path: spec.podSelector.matchExpressions
  upstream: '(absent)'
  reason: It selects the pods by expressions over their labels, and names the port by number.
- object: NetworkPolicy/kubeflow/poddefaults
  path: spec.ingress.0.ports.0.port
  upstream: 'https-webhook'
  reason: It selects the pods by expressions over their labels, and names the port by number.
- object: NetworkPolicy/kubeflow/poddefaults
  path: spec.podSelector.matchLabels
  upstream: 'sha256:ea48f3d15b0e'
  reason: It selects the pods by expressions over their labels, and names the port by number.
- object: NetworkPolicy/kubeflow/poddefaults
  path: spec.podSelector.matchExpressions
  upstream: '(absent)'
  reason: It selects the pods by expressions over their labels, and names the port by number.
- object: NetworkPolicy/kubeflow/profiles-kfam
  path: spec.ingress.0.from
  upstream: 'sha256:c81b5080b246'
  reason: Only the dashboard calls it, from the same namespace.
- object: NetworkPolicy/kubeflow/profiles-kfam
  path: spec.ingress.0.ports.0.port
  upstream: 'http-kfam'
  reason: It selects the pods by expressions over their labels, and names the port by number.
- object: NetworkPolicy/kubeflow/profiles-kfam
  path: spec.podSelector.matchLabels
  upstream: 'sha256:0cf936800703'
  reason: It selects the pods by expressions over their labels, and names the port by number.
- object: NetworkPolicy/kubeflow/profiles-kfam
  path: spec.podSelector.matchExpressions
  upstream: '(absent)'
  reason: It selects the pods by expressions over their labels, and names the port by number.
- object: Service/kubeflow/profiles-kfam
  path: spec.selector.app.kubernetes.io/component
  upstream: 'controller-manager'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Service/kubeflow/profiles-kfam
  path: spec.selector.app.kubernetes.io/managed-by
  upstream: 'kustomize'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Service/kubeflow/profiles-kfam
  path: spec.selector.app.kubernetes.io/name
  upstream: 'profile-controller'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Service/kubeflow/profiles-kfam
  path: spec.selector.app.kubernetes.io/part-of
  upstream: 'kubeflow-dashboard'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Service/kubeflow/profiles-kfam
  path: spec.selector.kustomize.component
  upstream: '(absent)'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.

## pipelines
- object: 'StatefulSet/kubeflow/metacontroller'
  path: '*abels.*'
  upstream: 'metacontroller'
  reason: Metacontroller keeps the names, labels and arguments that Pipelines gives it, since a selector cannot change.
- object: 'StatefulSet/kubeflow/metacontroller'
  path: '*abels.*'
  upstream: '(absent)'
  reason: Metacontroller keeps the names, labels and arguments that Pipelines gives it, since a selector cannot change.
- object: 'StatefulSet/kubeflow/metacontroller'
  path: '*.serviceAccountName'
  upstream: 'metacontroller'
  reason: Metacontroller keeps the names, labels and arguments that Pipelines gives it, since a selector cannot change.
- object: 'StatefulSet/kubeflow/metacontroller'
  path: '*.args.1'
  upstream: '--discovery-interval=20s'
  reason: Metacontroller keeps the names, labels and arguments that Pipelines gives it, since a selector cannot change.
- object: 'ServiceAccount/kubeflow/metacontroller'
  path: '(object)'
  upstream: {}
  reason: Metacontroller keeps the names, labels and arguments that Pipelines gives it, since a selector cannot change.
- object: 'StatefulSet/kubeflow/metacontroller'
  path: '*.securityContext'
  upstream: '(absent)'
  reason: Metacontroller runs unprivileged, with rights only on what the profile hook makes, and users get none on its kinds.
- object: 'ClusterRole/metacontroller'
  path: '(object)'
  upstream: { 'rules': { '* *.*': 'granted' } }
  reason: Metacontroller runs unprivileged, with rights only on what the profile hook makes, and users get none on its kinds.
- object: 'ClusterRoleBinding/metacontroller'
  path: '(object)'
  upstream: 'sha256:42cde61d661b'
  reason: Metacontroller runs unprivileged, with rights only on what the profile hook makes, and users get none on its kinds.
- object: 'ClusterRole/aggregate-metacontroller-edit'
  path: '(object)'
  upstream: 'sha256:9733dd44c4bb'
  reason: Metacontroller runs unprivileged, with rights only on what the profile hook makes, and users get none on its kinds.
- object: 'ClusterRole/aggregate-metacontroller-view'
  path: '(object)'
  upstream: 'sha256:685bb3528468'
  reason: Metacontroller runs unprivileged, with rights only on what the profile hook makes, and users get none on its kinds.
- object: Secret/kubeflow/mlpipeline-minio-artifact
  path: (object)
  upstream: { type: Opaque, data: { accesskey: (hidden), secretkey: (hidden) } }
  reason: The installer makes this Secret with random values. Upstream publishes the same ones for everybody.
- object: Secret/kubeflow/mysql-secret
  path: (object)
  upstream: { type: Opaque, data: { password: (hidden), username: (hidden) } }
  reason: The installer makes this Secret with random values. Upstream publishes the same ones for everybody.
- object: ConfigMap/kubeflow/kubeflow-pipelines-profile-controller-code
  path: data.*.py
  reason: The profile hook is our own program.
- object: Deployment/kubeflow/kubeflow-pipelines-profile-controller
  path: '*.profile-controller.image'
  upstream: docker.io/alpine/k8s:1.36.2
  reason: Our hook needs only Python. Upstream's image has the module for S3 by accident, and its next build may not.
- object: Deployment/kubeflow/kubeflow-pipelines-profile-controller
  path: '*.env.OBJECT_STORE_BUCKET'
  upstream: (absent)
  reason: Our hook takes the bucket as a setting; upstream's has it built in.
- object: Deployment/kubeflow/kubeflow-pipelines-profile-controller
  path: '*.env.ARTIFACTS_PROXY_ENABLED'
  upstream: 'false'
  reason: There is no artifact proxy in each profile, which its users would control. A filter before the UI keeps each to its own artifacts.
- object: Deployment/kubeflow/kubeflow-pipelines-profile-controller
  path: '*.env.KFP_VERSION'
  upstream: 2.17.0
  reason: There is no artifact proxy in each profile, which its users would control. A filter before the UI keeps each to its own artifacts.
- object: Deployment/kubeflow/kubeflow-pipelines-profile-controller
  path: '*.env.DISABLE_ISTIO_SIDECAR'
  upstream: 'false'
  reason: There is no artifact proxy in each profile, which its users would control. A filter before the UI keeps each to its own artifacts.
- object: ConfigMap/kubeflow/kubeflow-pipelines-profile-controller-env
  path: (object)
  upstream: { data: { DISABLE_ISTIO_SIDECAR: 'false' } }
  reason: There is no artifact proxy in each profile, which its users would control. A filter before the UI keeps each to its own artifacts.
- object: ConfigMap/kubeflow/pipeline-install-config
  path: data.ARTIFACTS_PROXY_ENABLED
  upstream: 'false'
  reason: There is no artifact proxy in each profile, which its users would control. A filter before the UI keeps each to its own artifacts.
- object: ClusterRole/kubeflow-metacontroller
  path: rules.* deployments.apps
  upstream: granted
  reason: There is no artifact proxy in each profile, which its users would control. A filter before the UI keeps each to its own artifacts.
- object: ClusterRole/kubeflow-metacontroller
  path: rules.* services
  upstream: granted
  reason: There is no artifact proxy in each profile, which its users would control. A filter before the UI keeps each to its own artifacts.
- object: ClusterRole/kubeflow-metacontroller
  path: rules.* destinationrules.networking.istio.io
  upstream: granted
  reason: There is no artifact proxy in each profile, which its users would control. A filter before the UI keeps each to its own artifacts.
- object: ClusterRole/kubeflow-metacontroller
  path: rules.* networkpolicies.networking.k8s.io
  upstream: (absent)
  reason: The profile hook gives every profile the NetworkPolicy that closes it to other profiles' pods.
- object: ClusterRole/kubeflow-metacontroller
  path: rules.* rolebindings.rbac.authorization.k8s.io
  upstream: (absent)
  reason: The profile hook sees a profile's members, and replaces its key to the store when one leaves.
- object: DecoratorController/kubeflow-pipelines-profile-controller
  path: spec.hooks.customize
  upstream: (absent)
  reason: The profile hook sees a profile's members, and replaces its key to the store when one leaves.
- object: ConfigMap/kubeflow/pipeline-install-config
  path: data.CLUSTER_DOMAIN
  upstream: (absent)
  reason: The program has cluster.local built in, unless it is told the cluster's domain.
- object: Deployment/kubeflow/kubeflow-pipelines-profile-controller
  path: '*.env.CLUSTER_DOMAIN'
  upstream: (absent)
  reason: The program has cluster.local built in, unless it is told the cluster's domain.
- object: Deployment/*/ml-pipeline-ui
  path: '*.env.CLUSTER_DOMAIN'
  upstream: { configMapKeyRef: { key: CLUSTER_DOMAIN, name: pipeline-install-config, optional: true } }
  reason: The program has cluster.local built in, unless it is told the cluster's domain.
- object: Deployment/kubeflow/ml-pipeline-viewer-crd
  path: '*.imagePullPolicy'
  upstream: Always
  reason: The tag is fixed, so a restart need not reach the registry.
- object: Deployment/kubeflow/ml-pipeline
  path: '*.startupProbe.failureThreshold'
  upstream: 12
  reason: The API server listens only once MySQL is up, so it is given as long as MySQL's first start may take.
- object: Deployment/*/ml-pipeline-ui
  path: '*.env.VIEWER_TENSORBOARD_TF_IMAGE_NAME'
  upstream: (absent)
  reason: The viewer's built-in image is named, so that a mirror reaches it.
- object: Deployment/kubeflow/mysql
  path: spec.template.spec.containers.mysql.env.MYSQL_ALLOW_EMPTY_PASSWORD
  upstream: 'true'
  reason: MySQL's root has a random password; upstream's has none.
- object: Deployment/kubeflow/mysql
  path: spec.template.spec.containers.mysql.env.MYSQL_ROOT_PASSWORD
  upstream: (absent)
  reason: MySQL's root has a random password; upstream's has none.
- object: Deployment/kubeflow/mysql
  path: '*.args'
  upstream:
    [
      --datadir,
      /var/lib/mysql,
      --authentication-policy=mysql_native_password,
      --mysql-native-password=ON,
      --disable-log-bin,
    ]
  reason: The data is in a subfolder, because MySQL refuses a new volume that holds lost+found. The other new arguments save memory.
- object: Deployment/kubeflow/*mysql
  path: spec.template.spec.containers.*mysql.command
  upstream: (absent)
  reason: Before the image's own start, root gets the Secret's password, so that one can be renewed.
- object: Deployment/kubeflow/mysql
  path: '*.startupProbe'
  upstream: (absent)
  reason: MySQL counts as started only when it listens, and has ten minutes for that.
- object: Deployment/kubeflow/mysql
  path: '*.readinessProbe'
  upstream: (absent)
  reason: Clients are sent to MySQL only while it answers.
- object: Service/kubeflow/mysql
  path: spec.ports.3306.name
  upstream: (absent)
  reason: The port has a name, as in the other two MySQL Services; Istio takes it for plain TCP either way.
- object: Deployment/kubeflow/seaweedfs
  path: '*.lifecycle.postStart.exec.command'
  reason: The start script is our own.
- object: Deployment/kubeflow/seaweedfs
  path: spec.template.spec.containers.seaweedfs.startupProbe.exec.command.0
  upstream: /bin/sh
  reason: The start script confirms the bucket before it writes its marker, so the probe tests only that, for five minutes.
- object: Deployment/kubeflow/seaweedfs
  path: spec.template.spec.containers.seaweedfs.startupProbe.exec.command.1
  upstream: -c
  reason: The start script confirms the bucket before it writes its marker, so the probe tests only that, for five minutes.
- object: Deployment/kubeflow/seaweedfs
  path: spec.template.spec.containers.seaweedfs.startupProbe.exec.command.2
  upstream: sha256:c980e230c09d
  reason: The start script confirms the bucket before it writes its marker, so the probe tests only that, for five minutes.
- object: Deployment/kubeflow/seaweedfs
  path: spec.template.spec.containers.seaweedfs.startupProbe.failureThreshold
  upstream: 24
  reason: The start script confirms the bucket before it writes its marker, so the probe tests only that, for five minutes.
- object: Deployment/kubeflow/seaweedfs
  path: spec.template.spec.containers.seaweedfs.startupProbe.initialDelaySeconds
  upstream: 10
  reason: The start script confirms the bucket before it writes its marker, so the probe tests only that, for five minutes.
- object: Deployment/kubeflow/seaweedfs
  path: '*.env.AWS_*'
  upstream: (absent)
  reason: Without these, the IAM port of a new store makes keys for anyone until its first restart.
- object: NetworkPolicy/kubeflow/seaweedfs
  path: spec.ingress
  upstream: sha256:b31e31c1ceab
  reason: Upstream opens every port to istio-system, also the filer's, which asks for no key. Nothing there calls the store.
- object: AuthorizationPolicy/kubeflow/seaweedfs-service
  path: spec.rules
  upstream: sha256:b62444d02c4c
  reason: Upstream allows every call. We allow only the two ports that ask for a key.
- object: AuthorizationPolicy/kubeflow/ml-pipeline*
  path: spec.action
  upstream: (absent)
  reason: ALLOW is Istio's default, written out.
- object: AuthorizationPolicy/kubeflow/mysql
  path: spec.action
  upstream: (absent)
  reason: ALLOW is Istio's default, written out.
- object: AuthorizationPolicy/kubeflow/ml-pipeline-unchecked-logs
  path: (object)
  upstream: '(absent)'
  reason: It closes every route but those that check their caller, and the metrics. One gives any run's log to anybody (CVE-2026-118759).
- object: AuthorizationPolicy/kubeflow/ml-pipeline
  path: spec.rules.0.from.0.source.principals
  upstream: sha256:97cd099e79b8
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: AuthorizationPolicy/kubeflow/mysql
  path: spec.rules.0.from.0.source.principals
  upstream: sha256:ab93392df936
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: AuthorizationPolicy/kubeflow/service-cache-server
  path: (object)
  upstream:
    spec:
      rules:
        - {}
      selector:
        matchLabels:
          app: cache-server
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: Certificate/kubeflow/kfp-cache-cert
  path: (object)
  upstream: sha256:4e99846dbaf1
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: ClusterRole/kubeflow-pipelines-cache-role
  path: (object)
  upstream: sha256:4d7522829644
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: ClusterRole/kubeflow-pipelines-metadata-writer-role
  path: (object)
  upstream: sha256:4d7522829644
  reason: There is no metadata writer, as its records would belong to no profile. Pipelines in the first format run without lineage.
- object: ClusterRoleBinding/kubeflow-pipelines-cache-binding
  path: (object)
  upstream: sha256:0d09e2cc17c2
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: ClusterRoleBinding/kubeflow-pipelines-metadata-writer-binding
  path: (object)
  upstream: sha256:b8372c3a0095
  reason: There is no metadata writer, as its records would belong to no profile. Pipelines in the first format run without lineage.
- object: ConfigMap/kubeflow/pipeline-install-config
  path: data.DEFAULT_CACHE_STALENESS
  upstream: ''
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: ConfigMap/kubeflow/pipeline-install-config
  path: data.MAXIMUM_CACHE_STALENESS
  upstream: ''
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: ConfigMap/kubeflow/pipeline-install-config
  path: data.cacheDb
  upstream: cachedb
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: ConfigMap/kubeflow/pipeline-install-config
  path: data.cacheImage
  upstream: ghcr.io/containerd/busybox
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: ConfigMap/kubeflow/pipeline-install-config
  path: data.cacheNodeRestrictions
  upstream: 'false'
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: Deployment/kubeflow/cache-server
  path: (object)
  upstream: sha256:dacc10c58e79
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: Deployment/kubeflow/metadata-writer
  path: (object)
  upstream: sha256:b861685f88f3
  reason: There is no metadata writer, as its records would belong to no profile. Pipelines in the first format run without lineage.
- object: Deployment/kubeflow/ml-pipeline
  path: spec.template.spec.containers.ml-pipeline-api-server.env.ML_PIPELINE_SERVICE_NAME
  upstream: (absent)
  reason: Steps ask the cache at a Service of its own, which the guard takes over in a shared installation.
- object: Deployment/kubeflow/ml-pipeline
  path: spec.template.spec.containers.ml-pipeline-api-server.resources.limits
  upstream: (absent)
  reason: An uploaded archive can exhaust the API server's memory (CVE-2026-118761). The limit makes that a restart.
- object: Issuer/kubeflow/kfp-cache-selfsigned-issuer
  path: (object)
  upstream:
    spec:
      selfSigned: {}
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: MutatingWebhookConfiguration/cache-webhook-kubeflow
  path: (object)
  upstream: sha256:69d881c4e598
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: NetworkPolicy/kubeflow/cache-server
  path: (object)
  upstream: sha256:3bb6a366fdce
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: Role/kubeflow/kubeflow-pipelines-cache-role
  path: (object)
  upstream: sha256:4d7522829644
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: Role/kubeflow/kubeflow-pipelines-metadata-writer-role
  path: (object)
  upstream: sha256:4d7522829644
  reason: There is no metadata writer, as its records would belong to no profile. Pipelines in the first format run without lineage.
- object: RoleBinding/kubeflow/kubeflow-pipelines-cache-binding
  path: (object)
  upstream: sha256:0e6c6b29dc8f
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: RoleBinding/kubeflow/kubeflow-pipelines-metadata-writer-binding
  path: (object)
  upstream: sha256:1b541466f611
  reason: There is no metadata writer, as its records would belong to no profile. Pipelines in the first format run without lineage.
- object: Service/kubeflow/cache-server
  path: (object)
  upstream: sha256:5e504b342e43
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: Service/kubeflow/ml-pipeline-cache
  path: (object)
  upstream: (absent)
  reason: Steps ask the cache at a Service of its own, which the guard takes over in a shared installation.
- object: ServiceAccount/kubeflow/kubeflow-pipelines-cache
  path: (object)
  upstream: {}
  reason: There is no cache for pipelines in the first format, as it gives one profile another's results (CVE-2026-88982).
- object: ServiceAccount/kubeflow/kubeflow-pipelines-metadata-writer
  path: (object)
  upstream: {}
  reason: There is no metadata writer, as its records would belong to no profile. Pipelines in the first format run without lineage.
- object: AuthorizationPolicy/kubeflow/ml-pipeline-visualizationserver
  path: (object)
  upstream: 'sha256:4a3ffc5e03e3'
  reason: "There is no shared visualization server: it runs any caller's Python inside the namespace kubeflow. Its Service stays, because the API server needs its variables."
- object: ClusterRole/ml-pipeline-ui
  path: rules.get workflows.argoproj.io
  upstream: 'granted'
  reason: The UI would fetch, with the key to the whole store, whatever log a Workflow's status names, and users write that. It finds archived logs by their known place instead.
- object: ClusterRole/ml-pipeline-ui
  path: rules.list workflows.argoproj.io
  upstream: 'granted'
  reason: The UI would fetch, with the key to the whole store, whatever log a Workflow's status names, and users write that. It finds archived logs by their known place instead.
- object: ConfigMap/kubeflow/pipeline-api-server-config
  path: data.REQUIRE_NAMESPACE_FOR_PIPELINES
  upstream: '(absent)'
  reason: Anyone could add a version to a pipeline without a namespace, and others' recurring runs would execute it (CVE-2026-77596).
- object: ConfigMap/kubeflow/pipeline-install-config
  path: data.USERID_HEADER
  upstream: 'kubeflow-userid'
  reason: The servers get these as variables, and nothing reads the keys.
- object: ConfigMap/kubeflow/pipeline-install-config
  path: data.USERID_PREFIX
  upstream: ''
  reason: The servers get these as variables, and nothing reads the keys.
- object: ConfigMap/kubeflow/pipeline-install-config
  path: data.ARTIFACT_NAMESPACE_OWNERSHIP_MODE
  upstream: '(absent)'
  reason: The ConfigMap spells out the default way to check whose an artifact is. The folder of a profile's artifacts is fixed by its key's rights.
- object: ConfigMap/kubeflow/pipeline-install-config
  path: data.dbHost
  upstream: '(absent)'
  reason: The metadata store and the API server's older variables still read these keys.
- object: ConfigMap/kubeflow/pipeline-install-config
  path: data.dbPort
  upstream: '(absent)'
  reason: The metadata store and the API server's older variables still read these keys.
- object: ConfigMap/kubeflow/workflow-controller-configmap
  path: data.artifactRepository.s3.endpoint
  upstream: 'seaweedfs.kubeflow.svc:9000'
  reason: The same Service, under the name that stored runs and each profile's launcher have.
- object: Deployment/kubeflow/metadata-grpc-deployment
  path: spec.template.spec.containers.container.startupProbe
  upstream: '(absent)'
  reason: It gets 10 minutes to make its tables. Killed meanwhile, it never starts again.
- object: Deployment/kubeflow/ml-pipeline
  path: spec.template.spec.containers.ml-pipeline-api-server.env.REQUIRE_NAMESPACE_FOR_PIPELINES
  upstream: '(absent)'
  reason: Anyone could add a version to a pipeline without a namespace, and others' recurring runs would execute it (CVE-2026-77596).
- object: Deployment/kubeflow/ml-pipeline-scheduledworkflow
  path: spec.template.spec.containers.ml-pipeline-scheduledworkflow.env.NAMESPACE_SELF
  upstream: 'metadata.namespace'
  reason: The account's name is written out.
- object: Deployment/kubeflow/ml-pipeline-scheduledworkflow
  path: spec.template.spec.containers.ml-pipeline-scheduledworkflow.env.SERVICE_ACCOUNT_NAME
  upstream: 'spec.serviceAccountName'
  reason: The account's name is written out.
- object: Deployment/kubeflow/ml-pipeline-scheduledworkflow
  path: spec.template.spec.containers.ml-pipeline-scheduledworkflow.env.USER_IDENTITY_VALUE
  upstream: 'system:serviceaccount:$(NAMESPACE_SELF):$(SERVICE_ACCOUNT_NAME)'
  reason: The account's name is written out.
- object: Deployment/*/ml-pipeline-ui
  path: '*.env.ALLOW_CUSTOM_VISUALIZATIONS'
  upstream: 'true'
  reason: "There is no shared visualization server: it runs any caller's Python inside the namespace kubeflow. Its Service stays, because the API server needs its variables."
- object: Deployment/*/ml-pipeline-ui
  path: '*.env.ARTIFACT_NAMESPACE_*'
  upstream: 'sha256:2a81b9f28937'
  reason: The ConfigMap spells out the default way to check whose an artifact is. The folder of a profile's artifacts is fixed by its key's rights.
- object: Deployment/*/ml-pipeline-ui
  path: '*.env.ARTIFACT_NAMESPACE_*'
  upstream: 'sha256:08f299178a06'
  reason: The ConfigMap spells out the default way to check whose an artifact is. The folder of a profile's artifacts is fixed by its key's rights.
- object: Deployment/*/ml-pipeline-ui
  path: '*.env.ARGO_KEYFORMAT'
  upstream: '(absent)'
  reason: The UI looks for archived logs where Argo writes them.
- object: 'Deployment/*/ml-pipeline-ui'
  path: '*.env.ARTIFACTS_SERVICE_PROXY_NAME'
  upstream: 'ml-pipeline-ui-artifact'
  reason: 'The UI uses no proxy in profiles, which their users would control. Its sidecar confines it instead.'
- object: 'Deployment/*/ml-pipeline-ui'
  path: '*.env.ARTIFACTS_SERVICE_PROXY_PORT'
  upstream: '80'
  reason: 'The UI uses no proxy in profiles, which their users would control. Its sidecar confines it instead.'
- object: 'Deployment/*/ml-pipeline-ui'
  path: '*.env.ARTIFACTS_SERVICE_PROXY_ENABLED'
  upstream: 'false'
  reason: 'The UI uses no proxy in profiles, which their users would control. Its sidecar confines it instead.'
- object: Deployment/*/ml-pipeline-ui
  path: '*.env.ALLOWED_ARTIFACT_DOMAIN_REGEX'
  upstream: (absent)
  reason: The UI would fetch an artifact from any web address (CVE-2026-88980).
- object: Deployment/kubeflow/ml-pipeline-ui
  path: '*.containers.*ui*'
  upstream: 'ml-pipeline-ui'
  reason: Under upstream's name for the container, the UI serves any of its files as an artifact (CVE-2026-118758).
- object: Deployment/kubeflow/ml-pipeline-visualizationserver
  path: (object)
  upstream: 'sha256:3ef5cb6165ed'
  reason: "There is no shared visualization server: it runs any caller's Python inside the namespace kubeflow. Its Service stays, because the API server needs its variables."
- object: Deployment/kubeflow/seaweedfs
  path: spec.template.spec.containers.seaweedfs.args
  upstream: ['server', '-dir=/data', '-s3', '-iam', '-filer', '-master.volumePreallocate=false']
  reason: It switches off a second IAM API on the port that users reach, two table catalogs, and reports to its makers.
- object: Deployment/kubeflow/seaweedfs
  path: spec.template.spec.containers.seaweedfs.image
  upstream: 'ghcr.io/chrislusf/seaweedfs:4.34'
  reason: SeaweedFS 4.44. In 4.34 a key can overwrite objects outside its folders (CVE-2026-77611).
- object: Deployment/kubeflow/workflow-controller
  path: spec.template.spec.containers.workflow-controller.args.3
  upstream: 'quay.io/argoproj/argoexec:v4.0.5'
  reason: Argo 4.0.10, a patch release that mends CVE-2026-54526.
- object: Deployment/kubeflow/workflow-controller
  path: spec.template.spec.containers.workflow-controller.image
  upstream: 'quay.io/argoproj/workflow-controller:v4.0.5'
  reason: Argo 4.0.10, a patch release that mends CVE-2026-54526.
- object: DestinationRule/kubeflow/ml-pipeline-visualizationserver
  path: (object)
  upstream: 'sha256:81e20bec1fcb'
  reason: "There is no shared visualization server: it runs any caller's Python inside the namespace kubeflow. Its Service stays, because the API server needs its variables."
- object: NetworkPolicy/kubeflow/default-allow-same-namespace
  path: spec.podSelector.matchExpressions
  upstream: '(absent)'
  reason: Only Metacontroller may call the profile hook, whose answer holds a profile's key to the store.
- object: ClusterRole/kubeflow-metacontroller
  path: rules.* poddefaults.kubeflow.org
  upstream: (absent)
  reason: The profile hook gives every profile the PodDefaults that let `kfp.Client()` work in a notebook, and those of `proxy` and `trustedCa`.
- object: ConfigMap/kubeflow/kubeflow-pipelines-profile-controller-objects
  path: (object)
  upstream: (absent)
  reason: The profile hook gives every profile the PodDefaults that let `kfp.Client()` work in a notebook, and those of `proxy` and `trustedCa`.
- object: DecoratorController/kubeflow-pipelines-profile-controller
  path: spec.attachments
  upstream: sha256:b4240db16eeb
  reason: The profile hook gives every profile the PodDefaults that let `kfp.Client()` work in a notebook, and those of `proxy` and `trustedCa`.
- object: Deployment/kubeflow/kubeflow-pipelines-profile-controller
  path: spec.template.spec.containers.profile-controller.env.PROVIDED_FILE
  upstream: (absent)
  reason: The profile hook gives every profile the PodDefaults that let `kfp.Client()` work in a notebook, and those of `proxy` and `trustedCa`.
- object: Deployment/kubeflow/kubeflow-pipelines-profile-controller
  path: spec.template.spec.containers.profile-controller.volumeMounts./objects
  upstream: (absent)
  reason: The profile hook gives every profile the PodDefaults that let `kfp.Client()` work in a notebook, and those of `proxy` and `trustedCa`.
- object: Deployment/kubeflow/kubeflow-pipelines-profile-controller
  path: spec.template.spec.volumes.objects
  upstream: (absent)
  reason: The profile hook gives every profile the PodDefaults that let `kfp.Client()` work in a notebook, and those of `proxy` and `trustedCa`.
- object: DecoratorController/kubeflow-pipelines-profile-controller
  path: spec.hooks.sync.webhook.url
  upstream: http://kubeflow-pipelines-profile-controller/sync
  reason: The address changes with the settings, so that Metacontroller asks about every profile again at once.
- object: Deployment/kubeflow/seaweedfs
  path: spec.template.spec.containers.seaweedfs.readinessProbe.httpGet.path
  upstream: /status
  reason: A full store shows as not ready, and can still be read and emptied.
- object: Deployment/kubeflow/seaweedfs
  path: spec.template.spec.containers.seaweedfs.readinessProbe.httpGet.port
  upstream: 8333
  reason: A full store shows as not ready, and can still be read and emptied.
- object: Service/kubeflow/seaweedfs
  path: spec.publishNotReadyAddresses
  upstream: (absent)
  reason: A full store shows as not ready, and can still be read and emptied.
- object: Deployment/kubeflow/seaweedfs
  path: spec.template.spec.containers.seaweedfs.env.WEED_MASTER_VOLUME_GROWTH_COPY_1
  upstream: (absent)
  reason: SeaweedFS would reserve 7 GiB for its own log, which leaves a small volume no room for artifacts.
- object: NetworkPolicy/kubeflow/kubeflow-pipelines-profile-controller
  path: (object)
  upstream: '(absent)'
  reason: Only Metacontroller may call the profile hook, whose answer holds a profile's key to the store.
- object: Role/kubeflow/ml-pipeline-ui
  path: rules.get secrets
  upstream: 'granted'
  reason: The UI acts for every user, so it may read no Secret and no ConfigMap.
- object: Role/kubeflow/ml-pipeline-ui
  path: rules.get configmaps
  upstream: 'granted'
  reason: The UI acts for every user, so it may read no Secret and no ConfigMap.
- object: Role/kubeflow/ml-pipeline-ui
  path: rules.list secrets
  upstream: 'granted'
  reason: The UI acts for every user, so it may read no Secret and no ConfigMap.
- object: Role/kubeflow/ml-pipeline-ui
  path: rules.list configmaps
  upstream: 'granted'
  reason: The UI acts for every user, so it may read no Secret and no ConfigMap.
- object: Role/kubeflow/ml-pipeline-ui
  path: rules.get workflows.argoproj.io
  upstream: 'granted'
  reason: The UI would fetch, with the key to the whole store, whatever log a Workflow's status names, and users write that. It finds archived logs by their known place instead.
- object: Role/kubeflow/ml-pipeline-ui
  path: rules.list workflows.argoproj.io
  upstream: 'granted'
  reason: The UI would fetch, with the key to the whole store, whatever log a Workflow's status names, and users write that. It finds archived logs by their known place instead.
- object: Service/kubeflow/ml-pipeline-visualizationserver
  path: spec.selector
  upstream: 'sha256:d7407ca95609'
  reason: "There is no shared visualization server: it runs any caller's Python inside the namespace kubeflow. Its Service stays, because the API server needs its variables."
- object: ServiceAccount/kubeflow/ml-pipeline-visualizationserver
  path: (object)
  upstream: {}
  reason: "There is no shared visualization server: it runs any caller's Python inside the namespace kubeflow. Its Service stays, because the API server needs its variables."
- object: ConfigMap/kubeflow/workflow-controller-configmap
  path: data.workflowDefaults.spec.ttlStrategy
  upstream: { secondsAfterCompletion: 3600, secondsAfterSuccess: 3600, secondsAfterFailure: 3600 }
  reason: Only Pipelines deletes a finished Workflow, an hour after it has recorded the run. Argo would delete users' own too.
- object: Deployment/kubeflow/ml-pipeline-persistenceagent
  path: '*.env.TTL_SECONDS_AFTER_WORKFLOW_FINISH'
  upstream: '86400'
  reason: Only Pipelines deletes a finished Workflow, an hour after it has recorded the run. Argo would delete users' own too.

## katib
- object: ClusterRole/katib-controller
  path: '*get replicasets.apps'
  upstream: (absent)
  reason: The pod webhook reads the owner of each algorithm's pod, and upstream forbids that request.
- object: ConfigMap/kubeflow/trial-templates
  path: data.*.template.metadata.labels.sidecar.istio.io/inject
  upstream: (absent)
  reason: A trial with a sidecar never ends, because its metrics collector waits for every process of the pod.
- object: Deployment/kubeflow/katib-ui
  path: '*.env.USERID_*'
  upstream: (absent)
  reason: By default the UI cuts the first colon from a user's name, and so refuses every ServiceAccount.
- object: ConfigMap/kubeflow/trial-templates
  path: data.pytorchJobTemplate
  upstream: sha256:31df2065c417
  reason: Offered only with the training operator, without which such a trial cannot run.
- object: Secret/kubeflow/katib-mysql-secrets
  path: (object)
  upstream: { type: Opaque, data: { MYSQL_ROOT_PASSWORD: (hidden) } }
  reason: The installer makes it, with a random password.
- object: Deployment/kubeflow/katib-mysql
  path: spec.template.spec.containers.katib-mysql.env.MYSQL_ALLOW_EMPTY_PASSWORD
  upstream: 'true'
  reason: Root always has a password.
- object: Deployment/kubeflow/katib-mysql
  path: spec.template.spec.containers.katib-mysql.startupProbe
  upstream: (absent)
  reason: A first start on a slow volume gets 10 minutes; a server that is killed meanwhile leaves data that never opens.
- object: Deployment/kubeflow/katib-mysql
  path: spec.template.spec.containers.katib-mysql.livenessProbe.exec.command.0
  upstream: /bin/bash
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/katib-mysql
  path: spec.template.spec.containers.katib-mysql.livenessProbe.exec.command.1
  upstream: -c
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/katib-mysql
  path: spec.template.spec.containers.katib-mysql.livenessProbe.exec.command.2
  upstream: sha256:c8c6b09f9700
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/katib-mysql
  path: spec.template.spec.containers.katib-mysql.livenessProbe.initialDelaySeconds
  upstream: 10
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/katib-mysql
  path: spec.template.spec.containers.katib-mysql.livenessProbe.timeoutSeconds
  upstream: (absent)
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/katib-mysql
  path: spec.template.spec.containers.katib-mysql.readinessProbe.exec.command.0
  upstream: /bin/bash
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/katib-mysql
  path: spec.template.spec.containers.katib-mysql.readinessProbe.exec.command.1
  upstream: -c
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/katib-mysql
  path: spec.template.spec.containers.katib-mysql.readinessProbe.exec.command.2
  upstream: sha256:c8c6b09f9700
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/katib-mysql
  path: spec.template.spec.containers.katib-mysql.readinessProbe.failureThreshold
  upstream: 10
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/katib-mysql
  path: spec.template.spec.containers.katib-mysql.readinessProbe.initialDelaySeconds
  upstream: 10
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/katib-mysql
  path: spec.template.spec.containers.katib-mysql.readinessProbe.periodSeconds
  upstream: 5
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/katib-mysql
  path: spec.template.spec.containers.katib-mysql.readinessProbe.timeoutSeconds
  upstream: (absent)
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/katib-mysql
  path: spec.template.spec.containers.katib-mysql.image
  upstream: 'mysql:8.0'
  reason: MySQL 8.4, because 8.0 is past its end of life. It opens the older data by itself.

## knative-serving
- object: 'Namespace/knative-serving'
  path: 'metadata.labels.istio-injection'
  upstream: '(absent)'
  reason: As in Kubeflow 26.03.1, Knative's pods are in the mesh.
- object: 'Deployment/knative-serving/*'
  path: 'spec.template.metadata.labels.sidecar.istio.io/inject'
  upstream: '(absent)'
  reason: As in Kubeflow 26.03.1, Knative's pods are in the mesh.
- object: 'Deployment/knative-serving/net-istio-controller'
  path: 'spec.template.metadata.labels.sidecar.istio.io/inject'
  upstream: 'false'
  reason: As in Kubeflow 26.03.1, Knative's pods are in the mesh.
- object: '*/knative-local-gateway'
  path: 'spec.selector.istio'
  upstream: 'ingressgateway'
  reason: As in Kubeflow 26.03.1, models are served through Kubeflow's gateway and the cluster-local one.
- object: '*/knative-local-gateway'
  path: 'spec.selector.app'
  upstream: '(absent)'
  reason: As in Kubeflow 26.03.1, models are served through Kubeflow's gateway and the cluster-local one.
- object: 'Gateway/knative-serving/knative-ingress-gateway'
  path: '(object)'
  upstream: 'sha256:529b919b7c36'
  reason: As in Kubeflow 26.03.1, models are served through Kubeflow's gateway and the cluster-local one.
- object: 'ConfigMap/knative-serving/config-istio'
  path: 'data'
  upstream: {}
  reason: As in Kubeflow 26.03.1, models are served through Kubeflow's gateway and the cluster-local one.
- object: 'ConfigMap/knative-serving/config-domain'
  path: 'data'
  upstream: {}
  reason: As in Kubeflow 26.03.1, models are served through Kubeflow's gateway and the cluster-local one.
- object: 'ConfigMap/knative-serving/config-deployment'
  path: 'data.progressDeadline'
  upstream: '(absent)'
  reason: As in Kubeflow 26.03.1, a revision has ten minutes to start.
- object: 'PodDisruptionBudget/knative-*'
  path: 'spec.minAvailable'
  upstream: '80%'
  reason: A budget that demands 80% of one pod would hold up every drain of its node.
- object: '*/knative-serving/*'
  path: '*.env.KUBERNETES_MIN_VERSION'
  upstream: (absent)
  reason: Knative refuses to start on older versions of Kubernetes without it.
- object: ConfigMap/knative-serving/config-network
  path: data
  upstream: {}
  reason: The URLs of services have the gateway's scheme, and the activator calls their pods over mutual TLS.
- object: ConfigMap/knative-serving/config-tracing
  path: (object)
  upstream: { data: {} }
  reason: Knative does not read it; tracing is set in config-observability.
- object: NetworkPolicy/knative-serving/allow-istio-gateways-to-activator
  path: spec.ingress.0.ports
  upstream: [{ port: 8012, protocol: TCP }]
  reason: gRPC models are reached on the activator's HTTP/2 port.
- object: NetworkPolicy/knative-serving/allow-profiles-to-activator
  path: (object)
  upstream: (absent)
  reason: Without it, users' pods cannot call a model that is scaled to zero.
- object: NetworkPolicy/istio-system/allow-profiles-to-cluster-local-gateway
  path: (object)
  upstream: (absent)
  reason: Without it, users' pods cannot call a model by its address in the cluster.
- object: NetworkPolicy/istio-system/allow-knative-to-istio-gateways
  path: spec.ingress.0.ports
  upstream: [{ port: 8080, protocol: TCP }]
  reason: Where the gateway redirects HTTP, Knative probes its HTTPS port before it calls a route ready.
- object: '*/*-callers'
  path: (object)
  upstream: (absent)
  reason: A model answers its profile's members and pods. The hops on the way name the caller, and its sidecar decides.
- object: '*/istio-system/knative-local-gateway-mutual'
  path: (object)
  upstream: (absent)
  reason: Over mutual TLS, the local gateway can tell who calls.
- object: Gateway/knative-serving/knative-local-gateway
  path: spec.servers
  upstream: [{ hosts: ['*'], port: { name: http, number: 8081, protocol: HTTP } }]
  reason: A second port takes mutual TLS, over which the local gateway can tell who calls.
- object: Sidecar/knative-serving/*
  path: (object)
  upstream: (absent)
  reason: The activator and the autoscaler reach a model through its Service, which their sidecars must know.

## kserve
- object: ConfigMap/kubeflow/inferenceservice-config
  path: data.ingress.knativeLocalGatewayService
  upstream: (absent)
  reason: A model's routes reach the local gateway over mutual TLS, so that it can tell who calls.
- object: ClusterRole/kubeflow-kserve-*
  path: rules.* lllminferenceserviceconfigs.serving.kserve.io
  upstream: granted
  reason: The name is misspelt upstream, so the rule grants nothing.
- object: ClusterRole/kubeflow-kserve-view
  path: rules.* llminferenceserviceconfigs.serving.kserve.io
  upstream: (absent)
  reason: Users may read these, as upstream meant; they may not write them, because one can hold a route.
- object: ConfigMap/kubeflow/inferenceservice-config
  path: data.explainers.art.defaultImageVersion
  upstream: latest
  reason: The explainer has KServe's version instead of latest.
- object: ConfigMap/kubeflow/inferenceservice-config
  path: data.ingress.urlScheme
  upstream: http
  reason: The URLs of models have the gateway's scheme.
- object: Secret/kubeflow/kserve-webhook-server-secret
  path: (object)
  upstream: { type: Opaque, data: {} }
  reason: Nothing uses it.
- object: Deployment/kubeflow/kserve-controller-manager
  path: '*.kube-rbac-proxy.args.3'
  upstream: --v=10
  reason: At upstream's verbosity of 10, the proxy logs the tokens that it reviews.
- object: Deployment/kubeflow/llmisvc-controller-manager
  path: '*.annotations.traffic.sidecar.istio.io/excludeInboundPorts'
  upstream: (absent)
  reason: The sidecar would refuse the API server's calls to the webhook.
- object: NetworkPolicy/kubeflow/llmisvc
  path: (object)
  upstream: (absent)
  reason: Without it, the API server cannot reach the webhook.
- object: ClusterServingRuntime/kserve-huggingfaceserver-multinode
  path: spec.workerSpec.containers.worker-container.env.[CR]*
  upstream: (absent)
  reason: The worker's start script takes the cluster's domain and Ray's port from these variables.
- object: Deployment/kubeflow/kserve-models-web-application
  path: '*.env.APP_SECURE_COOKIES'
  upstream: (absent)
  reason: The cookies follow the gateway's scheme.
- object: VirtualService/kubeflow/kserve-models-web-application
  path: spec.gateways.0
  upstream: kubeflow/kubeflow-gateway
  reason: It names the same Gateway, without the namespace that both are in.
- object: ClusterRole/kserve-llmisvc-manager-role
  path: (object)
  upstream: sha256:7115ed17318a
  reason: The role keeps its name of 26.03, because the roleRef of its binding cannot change.
- object: ClusterRole/llmisvc-manager-role
  path: (object)
  upstream: (absent)
  reason: The role keeps its name of 26.03, because the roleRef of its binding cannot change.
- object: ClusterRole/kserve-localmodelnode-agent-role
  path: rules.get secrets
  upstream: 'granted'
  reason: It may not read every Secret and ServiceAccount. The agent that would is not installed.
- object: ClusterRole/kserve-localmodelnode-agent-role
  path: rules.get serviceaccounts
  upstream: 'granted'
  reason: It may not read every Secret and ServiceAccount. The agent that would is not installed.
- object: ClusterRole/kserve-localmodelnode-agent-role
  path: rules.list secrets
  upstream: 'granted'
  reason: It may not read every Secret and ServiceAccount. The agent that would is not installed.
- object: ClusterRole/kserve-localmodelnode-agent-role
  path: rules.list serviceaccounts
  upstream: 'granted'
  reason: It may not read every Secret and ServiceAccount. The agent that would is not installed.
- object: ClusterRole/kserve-localmodelnode-agent-role
  path: rules.watch secrets
  upstream: 'granted'
  reason: It may not read every Secret and ServiceAccount. The agent that would is not installed.
- object: ClusterRole/kserve-localmodelnode-agent-role
  path: rules.watch serviceaccounts
  upstream: 'granted'
  reason: It may not read every Secret and ServiceAccount. The agent that would is not installed.
- object: ClusterRoleBinding/llmisvc-manager-rolebinding
  path: roleRef.name
  upstream: 'kserve-llmisvc-manager-role'
  reason: The role keeps its name of 26.03, because the roleRef of its binding cannot change.
- object: ClusterServingRuntime/kserve-lgbserver
  path: spec.supportedModelFormats
  upstream: [{ 'autoSelect': true, 'name': 'lightgbm', 'priority': 1, 'version': '4' }]
  reason: It lists the older version of the format too, so that a stored model that names it still finds its runtime.
- object: ClusterServingRuntime/kserve-predictiveserver
  path: spec.multiModel
  upstream: false
  reason: False is the default.
- object: ClusterServingRuntime/kserve-xgbserver
  path: spec.supportedModelFormats
  upstream: [{ 'autoSelect': true, 'name': 'xgboost', 'priority': 1, 'version': '2' }]
  reason: It lists the older version of the format too, so that a stored model that names it still finds its runtime.
- object: Deployment/kubeflow/kserve-localmodel-controller-manager
  path: spec.template.metadata.annotations.traffic.sidecar.istio.io/excludeInboundPorts
  upstream: '(absent)'
  reason: The sidecar would refuse the API server's calls to the webhook.
- object: NetworkPolicy/kubeflow/localmodel
  path: (object)
  upstream: '(absent)'
  reason: Without it, the API server cannot reach the webhook.
- object: Certificate/kubeflow/serving-cert
  path: spec.*Name*
  upstream: kserve-webhook-server-service.kserve.svc
  reason: KServe's own manifests name its namespace kserve here. It runs in kubeflow.
- object: Certificate/kubeflow/llmisvc-serving-cert
  path: spec.*Name*
  upstream: llmisvc-webhook-server-service.kserve.svc
  reason: KServe's own manifests name its namespace kserve here. It runs in kubeflow.
- object: Certificate/kubeflow/localmodel-serving-cert
  path: spec.*Name*
  upstream: localmodel-webhook-server-service.kserve.svc
  reason: KServe's own manifests name its namespace kserve here. It runs in kubeflow.
- object: '*WebhookConfiguration/*.serving.kserve.io'
  path: metadata.annotations.cert-manager.io/inject-ca-from
  upstream: kserve/serving-cert
  reason: KServe's own manifests name its namespace kserve here. It runs in kubeflow.
- object: '*/llminferenceservice*.serving.kserve.io'
  path: metadata.annotations.cert-manager.io/inject-ca-from
  upstream: kserve/llmisvc-serving-cert
  reason: KServe's own manifests name its namespace kserve here. It runs in kubeflow.
- object: ValidatingWebhookConfiguration/localmodelcache.serving.kserve.io
  path: metadata.annotations.cert-manager.io/inject-ca-from
  upstream: kserve/localmodel-serving-cert
  reason: KServe's own manifests name its namespace kserve here. It runs in kubeflow.
- object: ConfigMap/kubeflow/inferenceservice-config
  path: data.*.image
  upstream: kserve/agent:latest
  reason: The image has KServe's version instead of latest.
- object: ConfigMap/kubeflow/inferenceservice-config
  path: data.router.image
  upstream: kserve/router:latest
  reason: The image has KServe's version instead of latest.
- object: ConfigMap/kubeflow/inferenceservice-config
  path: data.*mage
  upstream: kserve/storage-initializer:latest
  reason: The image has KServe's version instead of latest.
- object: ClusterStorageContainer/default
  path: spec.container.image
  upstream: kserve/storage-initializer:latest
  reason: The image has KServe's version instead of latest.
- object: Deployment/kubeflow/kserve-controller-manager
  path: '*.manager.image'
  upstream: kserve/kserve-controller:latest
  reason: The image has KServe's version instead of latest.
- object: Deployment/kubeflow/kserve-localmodel-controller-manager
  path: '*.manager.image'
  upstream: kserve/kserve-localmodel-controller:latest
  reason: The image has KServe's version instead of latest.
- object: Deployment/kubeflow/llmisvc-controller-manager
  path: '*.manager.image'
  upstream: kserve/llmisvc-controller:latest
  reason: The image has KServe's version instead of latest.
- object: Deployment/kubeflow/kserve-models-web-application
  path: '*.image'
  upstream: ghcr.io/kserve/models-web-app:0.18.0
  reason: The manifests of 1.0.1 still name the image of an earlier release.
- object: ConfigMap/kubeflow/inferenceservice-config
  path: data.ingress.ingressGateway
  upstream: knative-serving/knative-ingress-gateway
  reason: Models are behind Kubeflow's gateway and its login, as in Kubeflow's distribution.
- object: ConfigMap/kubeflow/inferenceservice-config
  path: data.ingress.pathTemplate
  upstream: (absent)
  reason: With a path, as in Kubeflow's distribution, a model needs no DNS record and no certificate of its own.
- object: DaemonSet/kubeflow/kserve-localmodelnode-agent
  path: (object)
  upstream: sha256:e62c404b397c
  reason: The model cache is off, and its agent would mount a folder of each node. Kubeflow's distribution leaves it out too.
- object: LLMInferenceServiceConfig/kubeflow/kserve-config-llm-decode-template
  path: (object)
  upstream: sha256:0318ba5f23b0
  reason: Kubeflow's distribution leaves the presets for LLMs out too. Most need a gateway or an operator that it lacks.
- object: LLMInferenceServiceConfig/kubeflow/kserve-config-llm-decode-worker-data-parallel
  path: (object)
  upstream: sha256:ade22cda00cf
  reason: Kubeflow's distribution leaves the presets for LLMs out too. Most need a gateway or an operator that it lacks.
- object: LLMInferenceServiceConfig/kubeflow/kserve-config-llm-prefill-template
  path: (object)
  upstream: sha256:733b325c8c41
  reason: Kubeflow's distribution leaves the presets for LLMs out too. Most need a gateway or an operator that it lacks.
- object: LLMInferenceServiceConfig/kubeflow/kserve-config-llm-prefill-worker-data-parallel
  path: (object)
  upstream: sha256:570593ae9302
  reason: Kubeflow's distribution leaves the presets for LLMs out too. Most need a gateway or an operator that it lacks.
- object: LLMInferenceServiceConfig/kubeflow/kserve-config-llm-router-route
  path: (object)
  upstream: sha256:4756c48322de
  reason: Kubeflow's distribution leaves the presets for LLMs out too. Most need a gateway or an operator that it lacks.
- object: LLMInferenceServiceConfig/kubeflow/kserve-config-llm-scheduler
  path: (object)
  upstream: sha256:d36fe99b7542
  reason: Kubeflow's distribution leaves the presets for LLMs out too. Most need a gateway or an operator that it lacks.
- object: LLMInferenceServiceConfig/kubeflow/kserve-config-llm-scheduler-latency-predictor
  path: (object)
  upstream: sha256:166ceece753d
  reason: Kubeflow's distribution leaves the presets for LLMs out too. Most need a gateway or an operator that it lacks.
- object: LLMInferenceServiceConfig/kubeflow/kserve-config-llm-template
  path: (object)
  upstream: sha256:9f8578447635
  reason: Kubeflow's distribution leaves the presets for LLMs out too. Most need a gateway or an operator that it lacks.
- object: LLMInferenceServiceConfig/kubeflow/kserve-config-llm-tracing
  path: (object)
  upstream: sha256:92b223369ea3
  reason: Kubeflow's distribution leaves the presets for LLMs out too. Most need a gateway or an operator that it lacks.
- object: LLMInferenceServiceConfig/kubeflow/kserve-config-llm-worker-data-parallel
  path: (object)
  upstream: sha256:cbfed83e2aa3
  reason: Kubeflow's distribution leaves the presets for LLMs out too. Most need a gateway or an operator that it lacks.
- object: ValidatingWebhookConfiguration/llminferenceserviceconfig.serving.kserve.io
  path: webhooks.*.operations
  upstream: [CREATE, UPDATE, DELETE]
  reason: It does not judge deletions. Presets are an administrator's own here, and it would never let them go.

## trainer
- object: 'ClusterTrainingRuntime/torchtune-*'
  path: '*.volumeClaimPolicies.0.retentionPolicy'
  upstream: '(absent)'
  reason: The default is written out, or each apply would count as a change.
- object: ConfigMap/kubeflow/dashboard-config
  path: data.links.documentationItems.3.desc
  upstream: sha256:759e32aa3184
  reason: The link leads to the documentation of Trainer, which is installed, not of the operator that it replaced.
- object: ConfigMap/kubeflow/dashboard-config
  path: data.links.documentationItems.3.link
  upstream: https://www.kubeflow.org/docs/components/training/
  reason: The link leads to the documentation of Trainer, which is installed, not of the operator that it replaced.
- object: ConfigMap/kubeflow/dashboard-config
  path: data.links.documentationItems.3.text
  upstream: sha256:6afb67a97537
  reason: The link leads to the documentation of Trainer, which is installed, not of the operator that it replaced.
- object: NetworkPolicy/kubeflow-system/*-webhook
  path: spec.podSelector.matchLabels
  upstream: { 'app.kubernetes.io/name': 'jobset', 'control-plane': 'controller-manager' }
  reason: Selects the pods by their own label; upstream's is there only when a sidecar was injected.
- object: NetworkPolicy/kubeflow-system/*-webhook
  path: spec.podSelector.matchExpressions
  upstream: (absent)
  reason: Selects the pods by their own label; upstream's is there only when a sidecar was injected.
- object: NetworkPolicy/kubeflow-system/*-webhook
  path: spec.podSelector.matchLabels
  upstream: { service.istio.io/canonical-name: trainer }
  reason: Selects the pods by their own label; upstream's is there only when a sidecar was injected.
- object: Deployment/kubeflow-system/jobset-controller-manager
  path: '*.volumeMounts./controller_manager_config.yaml.readOnly'
  upstream: (absent)
  reason: Says what holds for every ConfigMap volume.
- object: ClusterTrainingRuntime/torchtune-*
  path: '*.resources.limits.nvidia.com/gpu'
  upstream: 2
  reason: The same quantity, written as a string.
- object: Deployment/kubeflow-system/jobset-controller-manager
  path: spec.selector.matchLabels.app.kubernetes.io/instance
  upstream: 'jobset'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Deployment/kubeflow-system/jobset-controller-manager
  path: spec.selector.matchLabels.app.kubernetes.io/managed-by
  upstream: 'kustomize'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Deployment/kubeflow-system/jobset-controller-manager
  path: spec.selector.matchLabels.app.kubernetes.io/name
  upstream: 'jobset'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Service/kubeflow-system/jobset-controller-manager-metrics-service
  path: spec.selector.app.kubernetes.io/instance
  upstream: 'jobset'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Service/kubeflow-system/jobset-controller-manager-metrics-service
  path: spec.selector.app.kubernetes.io/managed-by
  upstream: 'kustomize'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Service/kubeflow-system/jobset-controller-manager-metrics-service
  path: spec.selector.app.kubernetes.io/name
  upstream: 'jobset'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Service/kubeflow-system/jobset-webhook-service
  path: spec.selector.app.kubernetes.io/instance
  upstream: 'jobset'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Service/kubeflow-system/jobset-webhook-service
  path: spec.selector.app.kubernetes.io/managed-by
  upstream: 'kustomize'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Service/kubeflow-system/jobset-webhook-service
  path: spec.selector.app.kubernetes.io/name
  upstream: 'jobset'
  reason: A selector cannot change on a running workload, so it stays that of 26.03. The pods have upstream's labels too.
- object: Service/kubeflow-system/kubeflow-trainer-controller-manager
  path: spec.ports.443.targetPort
  upstream: 'webhook'
  reason: The same port by number, which the pods of 26.03 answer on too while they are replaced.
- object: ClusterTrainingRuntime/*
  path: metadata.labels.trainer.kubeflow.org/webhook-validation
  upstream: disabled
  reason: Trainer's webhook checks every runtime. The makers exempt theirs, which they apply before it answers.
- object: ValidatingWebhookConfiguration/validator.trainer.kubeflow.org
  path: webhooks.*.objectSelector
  upstream: sha256:107f9b214ae8
  reason: Trainer's webhook checks every runtime. The makers exempt theirs, which they apply before it answers.
- object: ValidatingAdmissionPolicy*/kubeflow-runtime-snapshots
  path: (object)
  upstream: (absent)
  reason: Users may not write runtimes, so they may not write a job's copy of one either.

## volumes and tensorboards
- object: ConfigMap/kubeflow/volumes-web-app-parameters
  path: (object)
  upstream: sha256:cc1a043c5149
  reason: 'No workload reads it: the web application has the same values as variables.'
- object: ConfigMap/kubeflow/tensorboards-web-app-parameters
  path: (object)
  upstream: sha256:3cefa81cd7e3
  reason: 'No workload reads it: the web application has the same values as variables.'

## The boundary between profiles
- object: AuthorizationPolicy/istio-system/kubeflow-removed-users
  path: '(object)'
  upstream: (absent)
  reason: A user whose password is taken away does not stay logged in.
- object: Namespace/kubeflow-user-example-com
  path: '(object)'
  upstream: (absent)
  reason: The controller makes it, and stops when the Profile names another owner than it does. Applying it hands the profile over.
- object: RoleBinding/kubeflow-user-example-com/namespaceAdmin
  path: '(object)'
  upstream: (absent)
  reason: The controller makes it, and leaves the first owner in the annotation that the dashboard reads.
- object: ServiceAccount/kubeflow-user-example-com/default-editor
  path: '(object)'
  upstream: (absent)
  reason: The controller makes it. Applying it takes away a cloud role that the settings no longer give.
- object: LimitRange/kubeflow-user-example-com/kf-default-resources
  path: '(object)'
  upstream: (absent)
  reason: It holds the default requests that a quota needs, and none without one.
- object: 'ValidatingAdmissionPolicy*/kubeflow-profile-*'
  path: '(object)'
  upstream: (absent)
  reason: 'Users publish nothing past the login, and their notebooks and models keep the sidecar that guards them.'
- object: 'ValidatingAdmissionPolicy*/kubeflow-notebook-headers*'
  path: '(object)'
  upstream: (absent)
  reason: "A notebook's route could set any header on its visitors' requests."
- object: 'ValidatingAdmissionPolicy*/kubeflow-volume-routes*'
  path: '(object)'
  upstream: (absent)
  reason: "A user's route could stand in front of others."
- object: 'ValidatingAdmissionPolicy*/kubeflow-llm-routes*'
  path: '(object)'
  upstream: (absent)
  reason: "A user's route could stand in front of others."
- object: 'ValidatingAdmissionPolicy*/kubeflow-pipeline-runs*'
  path: '(object)'
  upstream: (absent)
  reason: "Pipelines overwrites whichever run a Workflow's label names."
- object: 'ValidatingAdmissionPolicy*/kubeflow-katib-*'
  path: '(object)'
  upstream: (absent)
  reason: 'Katib would read a template in any namespace, and trusts any Trial.'
- object: 'ValidatingAdmissionPolicy*/kubeflow-spark-*'
  path: '(object)'
  upstream: (absent)
  reason: "The operator runs spark-submit with a user's values, and has rights in every namespace."
- object: '*/spark-operator-spark'
  path: '(object)'
  upstream: (absent)
  reason: The operator's examples give their drivers this account.
- object: 'ClusterRole/kubeflow-spark-*'
  path: 'rules.* sparkconnects*'
  upstream: (absent)
  reason: Upstream ships the kind, and no user may write it.
- object: ConfigMap/istio-system/istio-sidecar-injector
  path: data.config.neverInjectSelector
  upstream: []
  reason: With sidecars, the pods of a distributed job cannot call each other.
- object: 'ClusterTrainingRuntime/*'
  path: '*.spec.template.metadata*'
  upstream: (absent)
  reason: With sidecars, the pods of a distributed job cannot call each other.
- object: ConfigMap/knative-serving/config-features
  path: data
  upstream: {}
  reason: A model may choose its nodes.
- object: 'Deployment/kubeflow/spark-operator-*'
  path: '*.image'
  upstream: ghcr.io/kubeflow/spark-operator/controller:2.5.0
  reason: 'Version 2.5.2 refuses more properties that would lead out of a profile.'
- object: 'ClusterRole/kubeflow-kubernetes-edit'
  path: 'rules.* endpoints'
  upstream: granted
  reason: 'Endpoints decide where a route leads, and an Ingress leads past the login.'
- object: 'ClusterRole/kubeflow-kubernetes-edit'
  path: 'rules.* ingresses.*'
  upstream: granted
  reason: 'Endpoints decide where a route leads, and an Ingress leads past the login.'
- object: 'ClusterRole/*kserve-*'
  path: 'rules.* trainedmodels*'
  upstream: granted
  reason: 'Users only read TrainedModels: a bucket can make the agent write outside its folder (CVE-2026-147437).'
- object: 'ClusterRole/kubeflow-katib-edit'
  path: 'rules.* trials.kubeflow.org'
  upstream: granted
  reason: "Only Katib makes Trials, since a Trial's name gives its metrics."
- object: 'ClusterRole/katib-ui'
  path: 'rules.[*] configmaps'
  upstream: 'granted'
  reason: "Katib's UI only reads ConfigMaps and namespaces, and its routes that check nobody are closed."
- object: 'ClusterRole/katib-ui'
  path: 'rules.get configmaps'
  upstream: '(absent)'
  reason: "Katib's UI only reads ConfigMaps and namespaces, and its routes that check nobody are closed."
- object: 'ClusterRole/katib-ui'
  path: 'rules.list configmaps'
  upstream: '(absent)'
  reason: "Katib's UI only reads ConfigMaps and namespaces, and its routes that check nobody are closed."
- object: 'ClusterRole/katib-ui'
  path: 'rules.watch configmaps'
  upstream: '(absent)'
  reason: "Katib's UI only reads ConfigMaps and namespaces, and its routes that check nobody are closed."
- object: 'ClusterRole/katib-ui'
  path: 'rules.[*] namespaces'
  upstream: 'granted'
  reason: "Katib's UI only reads ConfigMaps and namespaces, and its routes that check nobody are closed."
- object: 'ClusterRole/katib-ui'
  path: 'rules.get namespaces'
  upstream: '(absent)'
  reason: "Katib's UI only reads ConfigMaps and namespaces, and its routes that check nobody are closed."
- object: 'ClusterRole/katib-ui'
  path: 'rules.list namespaces'
  upstream: '(absent)'
  reason: "Katib's UI only reads ConfigMaps and namespaces, and its routes that check nobody are closed."
- object: 'ClusterRole/katib-ui'
  path: 'rules.watch namespaces'
  upstream: '(absent)'
  reason: "Katib's UI only reads ConfigMaps and namespaces, and its routes that check nobody are closed."
- object: 'AuthorizationPolicy/kubeflow/katib-ui-closed-routes'
  path: '(object)'
  upstream: (absent)
  reason: "Katib's UI only reads ConfigMaps and namespaces, and its routes that check nobody are closed."
- object: 'ClusterRole/aggregate-to-kubeflow-pipelines-*'
  path: 'rules.readArtifact *'
  upstream: granted
  reason: "That route would read whatever key a Workflow's status names."
- object: 'ClusterRole/aggregate-to-kubeflow-pipelines-edit'
  path: 'rules.create viewers.kubeflow.org'
  upstream: '(absent)'
  reason: "Only editors start a TensorBoard, which runs the caller's image."
- object: 'ClusterRole/aggregate-to-kubeflow-pipelines-edit'
  path: 'rules.delete viewers.kubeflow.org'
  upstream: '(absent)'
  reason: "Only editors start a TensorBoard, which runs the caller's image."
- object: 'ClusterRole/aggregate-to-kubeflow-pipelines-view'
  path: 'rules.create viewers.kubeflow.org'
  upstream: 'granted'
  reason: "Only editors start a TensorBoard, which runs the caller's image."
- object: 'ClusterRole/aggregate-to-kubeflow-pipelines-view'
  path: 'rules.delete viewers.kubeflow.org'
  upstream: 'granted'
  reason: "Only editors start a TensorBoard, which runs the caller's image."
- object: 'ClusterRole/aggregate-to-kubeflow-pipelines-edit'
  path: 'rules.[*] scheduledworkflows.kubeflow.org'
  upstream: 'granted'
  reason: 'Users only read ScheduledWorkflows, whose controller would start runs in any profile.'
- object: 'ClusterRole/aggregate-to-kubeflow-pipelines-edit'
  path: 'rules.get scheduledworkflows.kubeflow.org'
  upstream: '(absent)'
  reason: 'Users only read ScheduledWorkflows, whose controller would start runs in any profile.'
- object: 'ClusterRole/aggregate-to-kubeflow-pipelines-edit'
  path: 'rules.list scheduledworkflows.kubeflow.org'
  upstream: '(absent)'
  reason: 'Users only read ScheduledWorkflows, whose controller would start runs in any profile.'
- object: 'ClusterRole/aggregate-to-kubeflow-pipelines-edit'
  path: 'rules.watch scheduledworkflows.kubeflow.org'
  upstream: '(absent)'
  reason: 'Users only read ScheduledWorkflows, whose controller would start runs in any profile.'
- object: 'ClusterRole/aggregate-to-kubeflow-pipelines-edit'
  path: 'rules.create visualizations.pipelines.kubeflow.org'
  upstream: '(absent)'
  reason: "Only editors ask for a visualization, which runs the caller's code."
- object: 'ClusterRole/aggregate-to-kubeflow-pipelines-view'
  path: 'rules.create visualizations.pipelines.kubeflow.org'
  upstream: 'granted'
  reason: "Only editors ask for a visualization, which runs the caller's code."
- object: 'EnvoyFilter/kubeflow/ml-pipeline-ui-own-artifacts'
  path: '(object)'
  upstream: (absent)
  reason: 'The UI reads with the key to the whole store, so its sidecar confines it to the profile that it checks.'
- object: 'EnvoyFilter/kubeflow/dashboard-members'
  path: '(object)'
  upstream: (absent)
  reason: "The dashboard would list any profile's members to anybody."
- object: 'AuthorizationPolicy/kubeflow/profiles-kfam'
  path: 'spec.rules.0.to'
  upstream: (absent)
  reason: 'Access management would make a profile for anybody.'
- object: 'ClusterRole/profiles-controller-role'
  path: '(object)'
  upstream: (absent)
  reason: 'The profile controller gets the rights that it needs, and not cluster-admin.'
- object: ClusterRoleBinding/profiles-cluster-rolebinding
  path: (object)
  upstream: sha256:7d36d0819bc2
  reason: 'The profile controller gets the rights that it needs, and not cluster-admin.'
- object: ClusterRoleBinding/profiles-controller-rolebinding
  path: (object)
  upstream: (absent)
  reason: 'The profile controller gets the rights that it needs, and not cluster-admin.'
- object: 'ConfigMap/oauth2-proxy/oauth2-proxy'
  path: 'data.oauth2_proxy.cfg'
  upstream: sha256:2193775040f0
  reason: "The session's cookie has SameSite=Lax."

## knative-eventing
- object: 'Deployment/knative-eventing/eventing-controller'
  path: '*.app.kubernetes.io/component'
  upstream: 'eventing-controller'
  reason: The labels are those of Kubeflow 26.03.1, since a selector cannot change.
- object: '*/knative-eventing/*'
  path: '*.app.kubernetes.io/component'
  upstream: '(absent)'
  reason: The labels are those of Kubeflow 26.03.1, since a selector cannot change.
- object: 'Deployment/knative-eventing/eventing-webhook'
  path: '*.app.kubernetes.io/component'
  upstream: 'eventing-webhook'
  reason: The labels are those of Kubeflow 26.03.1, since a selector cannot change.
- object: 'Deployment/knative-eventing/job-sink'
  path: '*.app.kubernetes.io/component'
  upstream: 'job-sink'
  reason: The labels are those of Kubeflow 26.03.1, since a selector cannot change.
- object: 'Deployment/knative-eventing/pingsource-mt-adapter'
  path: '*.app.kubernetes.io/component'
  upstream: 'pingsource-mt-adapter'
  reason: The labels are those of Kubeflow 26.03.1, since a selector cannot change.
- object: 'StatefulSet/knative-eventing/request-reply'
  path: '*.app.kubernetes.io/component'
  upstream: 'request-reply'
  reason: The labels are those of Kubeflow 26.03.1, since a selector cannot change.
- object: '*/knative-eventing/*'
  path: '*.app.kubernetes.io/name'
  upstream: '(absent)'
  reason: The labels are those of Kubeflow 26.03.1, since a selector cannot change.
- object: '*/knative-eventing/*'
  path: '*.kustomize.component'
  upstream: '(absent)'
  reason: The labels are those of Kubeflow 26.03.1, since a selector cannot change.
- object: 'NetworkPolicy/knative-eventing/default-allow-same-namespace-knative-eventing'
  path: '(object)'
  upstream: '(absent)'
  reason: As in Kubeflow 26.03.1, the namespace is closed to others.
- object: 'NetworkPolicy/knative-eventing/webhook-apiserver'
  path: '(object)'
  upstream: '(absent)'
  reason: As in Kubeflow 26.03.1, the namespace is closed to others.
- object: 'StatefulSet/knative-eventing/request-reply'
  path: '*.securityContext'
  upstream: '(absent)'
  reason: It is as restricted as the namespace's other pods.
- object: '*/knative-eventing/*'
  path: '*.env.KUBERNETES_MIN_VERSION'
  upstream: (absent)
  reason: Knative refuses to start on older versions of Kubernetes without it.
- object: ConfigMap/knative-eventing/config-tracing
  path: (object)
  upstream: { data: {} }
  reason: Knative does not read it; tracing is set in config-observability.
- object: ConfigMap/knative-eventing/default-ch-webhook
  path: data.default-ch-config.namespaceDefaults
  upstream: { some-namespace: { apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel } }
  reason: Upstream's entry is an example, for a namespace called some-namespace.
- object: ClusterRole/knative-eventing-controller
  path: rules.update [cd]*/finalizers*
  upstream: granted
  reason: Upstream also names these two in each other's API group, where they do not exist.
- object: StatefulSet/knative-eventing/request-reply
  path: spec.serviceName
  upstream: (absent)
  reason: Kubernetes' schema requires the field before 1.33.
- object: NetworkPolicy/knative-eventing/allow-events-and-webhooks
  path: (object)
  upstream: '(absent)'
  reason: Users' pods send events to brokers and sinks here, and the API server calls the webhooks of add-ons.

## training-operator
- object: Deployment/kubeflow/training-operator
  path: '*.containers.training-operator.args'
  upstream: (absent)
  reason: Names the two images that are compiled into the program, so that a mirror reaches them and neither is `latest`.
- object: NetworkPolicy/kubeflow/training-operator-webhook
  path: (object)
  upstream: sha256:a1b982e3c921
  reason: It ships with its component, which is off by default. Upstream ships it alone, selecting nothing.

## model-registry
- object: '*/kubeflow-user-example-com/m*'
  path: '(object)'
  reason: Upstream installs the registry by default, in its example profile, and a catalog with it. Here it is off by default, and has the layout of 26.03.
- object: '*/kubeflow/model-catalog*'
  path: '(object)'
  reason: Upstream installs the registry by default, in its example profile, and a catalog with it. Here it is off by default, and has the layout of 26.03.
- object: 'ClusterRole*/model-registry-*'
  path: '(object)'
  reason: Upstream installs the registry by default, in its example profile, and a catalog with it. Here it is off by default, and has the layout of 26.03.
- object: Deployment/kubeflow/model-registry-deployment
  path: '*.rest-container.image'
  upstream: ghcr.io/kubeflow/model-registry/server:v0.3.7
  reason: The version of 26.03.1, 0.3.9.
- object: Deployment/kubeflow/model-registry-ui
  path: '*.model-registry-ui.image'
  upstream: ghcr.io/kubeflow/model-registry/ui:v0.3.7
  reason: The version of 26.03.1, 0.3.9.
- object: Deployment/kubeflow/model-registry-db
  path: '*.db-container.image'
  upstream: mysql:8.3
  reason: MySQL 8.4, because 8.3 is past its end of life. It opens the older data by itself.
- object: ConfigMap/kubeflow/dashboard-config
  path: data.links.menuLinks
  upstream: 'sha256:922a9d35eb09'
  reason: The dashboard's menu has a link to the registry only when that is installed.
- object: Secret/kubeflow/model-registry-db-secrets
  path: (object)
  upstream: { type: Opaque, data: { MYSQL_ROOT_PASSWORD: (hidden), MYSQL_USER_NAME: (hidden) } }
  reason: The installer makes it, with a random password.
- object: ConfigMap/kubeflow/model-registry-db-parameters
  path: (object)
  upstream: { data: { MYSQL_ALLOW_EMPTY_PASSWORD: 'true', MYSQL_DATABASE: metadb, MYSQL_PORT: '3306' } }
  reason: The database's name and port stand where they are used, and an empty password is never allowed.
- object: Deployment/kubeflow/model-registry-deployment
  path: spec.template.spec.containers.rest-container.env.MYSQL_ALLOW_EMPTY_PASSWORD
  upstream: 'true'
  reason: The database's name and port stand where they are used, and an empty password is never allowed.
- object: Deployment/kubeflow/model-registry-deployment
  path: spec.template.spec.containers.rest-container.env.MYSQL_DATABASE
  upstream: metadb
  reason: The database's name and port stand where they are used, and an empty password is never allowed.
- object: Deployment/kubeflow/model-registry-deployment
  path: spec.template.spec.containers.rest-container.env.MYSQL_PORT
  upstream: '3306'
  reason: The database's name and port stand where they are used, and an empty password is never allowed.
- object: Deployment/kubeflow/model-registry-deployment
  path: spec.template.spec.containers.rest-container.args.3
  upstream: sha256:732113b13f7b
  reason: The database's name and port stand where they are used, and an empty password is never allowed.
- object: Deployment/kubeflow/model-registry-deployment
  path: spec.template.spec.containers.rest-container.startupProbe.failureThreshold
  upstream: 6
  reason: The server gets as long as its database to start, so that it is not killed while it migrates the schema.
- object: Deployment/kubeflow/model-registry-db
  path: spec.template.spec.containers.db-container.env.MYSQL_ALLOW_EMPTY_PASSWORD
  upstream: 'true'
  reason: The server gets root's password by its key, and never allows an empty one.
- object: Deployment/kubeflow/model-registry-db
  path: spec.template.spec.containers.db-container.env.MYSQL_PORT
  upstream: '3306'
  reason: The server gets root's password by its key, and never allows an empty one.
- object: Deployment/kubeflow/model-registry-db
  path: spec.template.spec.containers.db-container.env.from model-registry-db-secrets
  upstream: sha256:9c189f040945
  reason: The server gets root's password by its key, and never allows an empty one.
- object: Deployment/kubeflow/model-registry-db
  path: spec.template.spec.containers.db-container.env.MYSQL_ROOT_PASSWORD
  upstream: (absent)
  reason: The server gets root's password by its key, and never allows an empty one.
- object: Deployment/kubeflow/model-registry-db
  path: spec.template.spec.containers.db-container.startupProbe
  upstream: (absent)
  reason: A first start on a slow volume gets 10 minutes; a server that is killed meanwhile leaves data that never opens.
- object: Deployment/kubeflow/model-registry-db
  path: spec.template.spec.containers.db-container.readinessProbe.exec.command.0
  upstream: /bin/bash
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/model-registry-db
  path: spec.template.spec.containers.db-container.readinessProbe.exec.command.1
  upstream: -c
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/model-registry-db
  path: spec.template.spec.containers.db-container.readinessProbe.exec.command.2
  upstream: sha256:8d9f8ab233a1
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/model-registry-db
  path: spec.template.spec.containers.db-container.readinessProbe.initialDelaySeconds
  upstream: 5
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/model-registry-db
  path: spec.template.spec.containers.db-container.readinessProbe.periodSeconds
  upstream: 2
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/model-registry-db
  path: spec.template.spec.containers.db-container.readinessProbe.timeoutSeconds
  upstream: 1
  reason: The probe pings the server, which needs no password on a command line, and has 5 s to answer.
- object: Deployment/kubeflow/model-registry-db
  path: spec.template.spec.containers.db-container.securityContext.runAsNonRoot
  upstream: (absent)
  reason: The same restrictions stand on the container instead of the pod, and a restart does not walk the whole volume.
- object: Deployment/kubeflow/model-registry-db
  path: spec.template.spec.containers.db-container.securityContext.seccompProfile
  upstream: (absent)
  reason: The same restrictions stand on the container instead of the pod, and a restart does not walk the whole volume.
- object: Deployment/kubeflow/model-registry-db
  path: spec.template.spec.securityContext.runAsNonRoot
  upstream: true
  reason: The same restrictions stand on the container instead of the pod, and a restart does not walk the whole volume.
- object: Deployment/kubeflow/model-registry-db
  path: spec.template.spec.securityContext.seccompProfile
  upstream: { type: RuntimeDefault }
  reason: The same restrictions stand on the container instead of the pod, and a restart does not walk the whole volume.
- object: Deployment/kubeflow/model-registry-db
  path: spec.template.spec.securityContext.fsGroupChangePolicy
  upstream: (absent)
  reason: The same restrictions stand on the container instead of the pod, and a restart does not walk the whole volume.
- object: Deployment/kubeflow/model-registry-db
  path: spec.template.metadata.name
  upstream: db
  reason: Kubernetes ignores the name in a pod template.
- object: Service/kubeflow/model-registry-service
  path: metadata.annotations.description
  upstream: sha256:b7c87c23d27d
  reason: The UI shows it, so it says that all profiles share this registry.
- object: NetworkPolicy/kubeflow/model-catalog
  path: (object)
  upstream: 'sha256:c77fc02ca9f8'
  reason: 'It selects nothing: the model catalog is not installed.'
- object: NetworkPolicy/kubeflow/model-registry
  path: (object)
  upstream: sha256:d87f3b5aa43f
  reason: It ships with its component, which is off by default. Upstream ships it alone, selecting nothing.
- object: NetworkPolicy/kubeflow/model-registry-ui
  path: (object)
  upstream: sha256:d2836985dcf2
  reason: It ships with its component, which is off by default. Upstream ships it alone, selecting nothing.

## Programs and pictures
- object: ConfigMap/istio-system/istio-sidecar-injector*
  path: data.config.templates.sidecar
  reason: The sidecar template is our own.
- object: ConfigMap/istio-system/istio-sidecar-injector*
  path: data.config.template
  reason: A guard against a much older istiod is left out; this one reads only `templates`.
- object: ConfigMap/kubeflow/jupyter-web-app-logos*
  path: data.*.svg*
  reason: The pictures are our own.
- object: ConfigMap/oauth2-proxy/oauth2-proxy-theme*
  path: data.*.svg*
  reason: The picture is our own.
- object: ConfigMap/kubeflow/kubeflow-pipelines-profile-controller-code*
  path: data.sync.py*
  reason: The profile hook is our own program.
- object: ConfigMap/kubeflow/pipeline-install-config*
  path: data.warning*
  reason: A note to the reader about kustomize; no program reads it.
- object: ClusterServingRuntime/kserve-huggingfaceserver-multinode*
  path: '*.command.2'
  reason: The start scripts are our own.
- object: Deployment/kubeflow/m*
  path: '*.initContainers.wait-for-*.args.0'
  upstream: 'OMITTED: program'
  reason: The script that waits is our own.
- object: Deployment/kubeflow/*
  path: '*.initContainers.wait-for-*.terminationMessagePolicy'
  upstream: (absent)
  reason: The installer shows why a wait has failed, as when the database is PostgreSQL.
