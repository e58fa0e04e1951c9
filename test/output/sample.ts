import type { GitOps, Source } from '../../synth/model/source';
import {
  configMap,
  crd,
  injector,
  MESH,
  namespace,
  object,
  on,
  profile,
  sourceOf,
  webhook,
  workload,
} from '../plan/objects';

/** A small source with one of each thing that a GitOps tool must be told about. */
export function gitOpsSource(tool: GitOps['tool'], overrides: Partial<GitOps> = {}): Source {
  const gitops = {
    tool,
    repository: 'https://git.example.com/ml.git',
    revision: 'main',
    path: 'clusters/ml',
    image: 'example.com/installer:1',
    ...overrides,
  };
  const components = {
    istio: [namespace('istio'), ...injector()],
    knative: [
      ...webhook('istio/knative', { name: 'webhook.serving.knative.dev', ...on('serving.knative.dev/services') }),
      object('v1/Secret', 'istio/webhook-certs'),
      object('rbac.authorization.k8s.io/v1/ClusterRole', 'aggregated', { aggregationRule: {} }),
    ],
    shop: [
      namespace('shop', MESH),
      workload('shop/app'),
      object('v1/PersistentVolumeClaim', 'shop/disk'),
      object('autoscaling/v2/HorizontalPodAutoscaler', 'shop/app', {
        spec: { scaleTargetRef: { kind: 'Deployment', name: 'app' } },
      }),
    ],
    profiles: [crd('kubeflow.org/Profile', { scope: 'Cluster' }), profile('team'), configMap('team/settings')],
  };
  return sourceOf(components, [], { options: { name: 'ml', kubernetesVersion: '1.30', gitops } });
}
