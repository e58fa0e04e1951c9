import type { Construct } from 'constructs';
import {
  clusterServingRuntimeCrd,
  clusterStorageContainerCrd,
  crdName,
  experimentalInferencePoolCrd,
  inferenceGraphCrd,
  inferenceModelRewriteCrd,
  inferenceObjectiveCrd,
  inferencePoolCrd,
  inferencePoolImportCrd,
  inferenceServiceCrd,
  knativeServiceCrd,
  llmdModelRewriteCrd,
  llmdObjectiveCrd,
  llmInferenceServiceConfigCrd,
  llmInferenceServiceCrd,
  localModelCacheCrd,
  localModelNamespaceCacheCrd,
  localModelNodeCrd,
  localModelNodeGroupCrd,
  servingRuntimeCrd,
  trainedModelCrd,
  virtualServiceCrd,
} from '../../crds';
import { proxyRole } from '../../patterns/kubebuilder';
import type { INamespace } from '../../patterns/references';
import {
  accessReviews,
  allow,
  allowNamed,
  allowUrl,
  apiGroup,
  apps,
  autoscaling,
  batch,
  change,
  configMapElection,
  core,
  customResourceDefinitions,
  discovery,
  events,
  gatewayApi,
  leases,
  manage,
  networking,
  type Permission,
  rbac,
  read,
  sub,
  tokenReviews,
  webhookConfigurations,
  withFinalizers,
} from '../../patterns/rules';
import { type Grant, ServiceAccount } from '../../patterns/service-account';

function role(prefix: string, ...rules: Permission[]): Grant {
  return { name: `${prefix}-role`, binding: `${prefix}-rolebinding`, rules };
}

const election = allow(['get', 'list', 'create', 'update'], leases);
const getConfig = allow(['get'], core('configmaps'));

const caches = [localModelCacheCrd, localModelNamespaceCacheCrd];

const reconciled = [
  inferenceServiceCrd,
  inferenceGraphCrd,
  servingRuntimeCrd,
  clusterServingRuntimeCrd,
  knativeServiceCrd,
  virtualServiceCrd,
  ...apiGroup('keda.sh')('scaledobjects'),
  ...apiGroup('opentelemetry.io')('opentelemetrycollectors'),
];

interface KServeAccountProps {
  readonly namespace: INamespace;
}

export class ControllerAccount extends ServiceAccount {
  constructor(scope: Construct, id: string, { namespace }: KServeAccountProps) {
    super(scope, id, { name: 'kserve-controller-manager', namespace });
    this.grant(role('kserve-leader-election', election, ...configMapElection))
      .grantClusterWide(proxyRole('kserve'))
      .grantClusterWide(
        role(
          'kserve-manager',
          allow(manage, withFinalizers(reconciled), trainedModelCrd, clusterStorageContainerCrd),
          allow(['get', ...change], sub('status', reconciled, trainedModelCrd)),
          allow(manage, core('services'), apps('deployments'), autoscaling('horizontalpodautoscalers')),
          allow(manage, gatewayApi('httproutes'), networking('ingresses'), events, webhookConfigurations),
          allow(read, core('namespaces', 'pods'), caches),
          allow(['get', 'create', 'update'], core('configmaps')),
          allow(['get'], core('secrets', 'serviceaccounts')),
        ),
      );
  }
}

export class LlmAccount extends ServiceAccount {
  constructor(scope: Construct, id: string, { namespace }: KServeAccountProps) {
    super(scope, id, { name: 'llmisvc-controller-manager', namespace });
    const own = [llmInferenceServiceCrd, llmInferenceServiceConfigCrd];
    this.grant(role('llmisvc-leader-election', election)).grantClusterWide(
      role(
        // Upstream puts `kserve-` before this role's name, but the roleRef of its binding cannot change.
        'llmisvc-manager',
        allow(
          manage,
          own,
          experimentalInferencePoolCrd,
          inferenceObjectiveCrd,
          inferenceModelRewriteCrd,
          inferencePoolImportCrd,
        ),
        allow(['update'], sub('finalizers', own)),
        allow(['get', ...change], sub('status', own)),
        allow(
          manage,
          core('secrets', 'serviceaccounts', 'services'),
          rbac('roles', 'rolebindings', 'clusterrolebindings'),
        ),
        allow(manage, apps('deployments'), apiGroup('leaderworkerset.x-k8s.io')('leaderworkersets')),
        allow(manage, gatewayApi('gatewayclasses', 'gateways', 'httproutes'), networking('ingresses')),
        allow(['create', ...change], events),
        allow(read, core('configmaps'), caches),
        allow(manage, apiGroup('resource.k8s.io')('resourceclaims', 'resourceclaimtemplates')),
        // It hands these on to the schedulers that it starts, and may grant only what it holds.
        allow(read, core('pods'), discovery('endpointslices'), llmdObjectiveCrd, llmdModelRewriteCrd),
        allow(['create'], tokenReviews, accessReviews, apiGroup('authentication.k8s.io')('subjectaccessreviews')),
        allowUrl('/metrics'),
        allow(manage, inferencePoolCrd, apiGroup(inferencePoolCrd.group)('inferencemodels', 'inferenceobjectives')),
        allow(manage, apiGroup(experimentalInferencePoolCrd.group)('inferencemodels'), leases),
        allow(manage, autoscaling('horizontalpodautoscalers'), apiGroup('keda.sh')('scaledobjects')),
        allow(manage, apiGroup('llmd.ai')('variantautoscalings')),
        // At its start it rewrites the stored objects in the newest version, and notes that in their CRDs.
        allowNamed(read, customResourceDefinitions, ...own.map(crdName)),
        allowNamed(change, sub('status', customResourceDefinitions), ...own.map(crdName)),
      ),
    );
  }
}

const localModelRules = [
  getConfig,
  allow(manage, localModelNodeCrd),
  allow(read, core('nodes'), localModelNodeGroupCrd),
  allow(['get', 'watch'], core('nodes/status')),
];

/** For the agent on each node, which whoever switches the model cache on must run. */
export class NodeAgentAccount extends ServiceAccount {
  constructor(scope: Construct, id: string, { namespace }: KServeAccountProps) {
    super(scope, id, { name: 'kserve-localmodelnode-agent', namespace });
    this.grantClusterWide(
      role(
        'kserve-localmodelnode-agent',
        ...localModelRules,
        allow(['get', ...change], sub('status', localModelNodeCrd)),
        allow(manage, batch('jobs')),
        allow(['get'], batch('jobs/status')),
        allow(read, clusterStorageContainerCrd),
      ),
    );
  }
}

export class LocalModelAccount extends ServiceAccount {
  constructor(scope: Construct, id: string, { namespace }: KServeAccountProps) {
    super(scope, id, { name: 'kserve-localmodel-controller-manager', namespace });
    this.grantClusterWide(
      role(
        'kserve-localmodel-manager',
        ...localModelRules,
        allow(manage, caches),
        allow(['get', ...change], sub('status', caches)),
        allow(['get', 'watch'], sub('status', localModelNodeCrd)),
        allow(manage, core('persistentvolumes', 'persistentvolumeclaims')),
        allow(read, inferenceServiceCrd, llmInferenceServiceCrd),
      ),
    );
  }
}
