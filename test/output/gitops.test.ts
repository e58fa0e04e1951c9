import { parseAllDocuments } from 'yaml';
import { outputFiles } from '../../synth/output';
import { runPasses } from '../../synth/passes';
import { planOf } from '../../synth/plan';
import type { Source } from '../../synth/model/source';
import { object, sourceOf, workload } from '../plan/objects';
import { bundleOf, type Loose } from '../support/bundle';
import { core } from '../support/core';
import { gitOpsSource } from './sample';

function reader(given: Source) {
  const source = runPasses(given);
  const files = outputFiles(source, planOf(source));
  return (prefix: string) =>
    files
      .filter(({ path }) => path.startsWith(prefix))
      .flatMap(({ content }) => parseAllDocuments(String(content)).map((d) => d.toJS()));
}

function annotatedWith(read: ReturnType<typeof reader>, key: string, value: string) {
  return read('manifests/')
    .filter(({ metadata }) => metadata.annotations?.[key] === value)
    .map(({ metadata }) => metadata.name);
}

const KEPT = ['shop', 'profiles.kubeflow.org', 'team', 'disk'];

describe('for Argo CD', () => {
  const read = reader(gitOpsSource('argocd'));
  const [application] = read('gitops/');

  test.each([
    ['00', '0'],
    ['05', '5'],
    ['15', '15'],
  ])('the objects of stage %s are in wave %s', (stage, wave) => {
    const waves = read(`manifests/${stage}-`).map(
      ({ metadata }) => metadata.annotations['argocd.argoproj.io/sync-wave'],
    );
    expect(new Set(waves)).toEqual(new Set([wave]));
  });

  test('what is kept is neither pruned nor deleted', () => {
    expect(annotatedWith(read, 'argocd.argoproj.io/sync-options', 'Prune=false,Delete=false')).toEqual(KEPT);
    expect(application.metadata.finalizers).toBeUndefined();
  });

  test('the Application applies the bundle server-side', () => {
    expect(application.spec.source).toEqual({
      repoURL: 'https://git.example.com/ml.git',
      targetRevision: 'main',
      path: 'clusters/ml',
    });
    expect(application.spec.syncPolicy.syncOptions).toContain('ServerSideApply=true');
  });

  test('what controllers write is no difference', () => {
    const entries: { name: string; jqPathExpressions: string[] }[] = application.spec.ignoreDifferences;
    expect(Object.fromEntries(entries.map(({ name, jqPathExpressions }) => [name, jqPathExpressions]))).toEqual({
      istiod: ['.webhooks[]?.clientConfig.caBundle'],
      knative: expect.arrayContaining(['.webhooks[]?.clientConfig.caBundle', '.webhooks[]?.rules']),
      aggregated: ['.rules'],
      'webhook-certs': ['.data'],
      app: ['.spec.replicas'],
    });
  });
});

test('a claim or an autoscaler that precedes its workload blocks neither tool', () => {
  const app = workload('a/app', { volumes: [{ persistentVolumeClaim: { claimName: 'disk' } }] });
  const autoscaler = object('autoscaling/v2/HorizontalPodAutoscaler', 'a/app', {
    spec: { scaleTargetRef: { kind: 'Deployment', name: 'app' } },
  });
  const components = { early: [object('v1/PersistentVolumeClaim', 'a/disk'), autoscaler], app: [app] };
  const read = (tool: 'argocd' | 'flux') => reader({ ...sourceOf(components), options: gitOpsSource(tool).options });
  expect(annotatedWith(read('argocd'), 'argocd.argoproj.io/sync-wave', '15')).toEqual(['disk', 'app', 'app']);
  expect(read('flux')('gitops/flux.yaml')[1].spec.wait).toBe(false);
});

test("an autoscaler without metrics holds up none of Argo CD's waves", () => {
  const { source } = bundleOf({ ...core, platform: 'eks', ingress: { internal: true } });
  const objects = reader({ ...source, options: gitOpsSource('argocd').options })('manifests/');
  const waveOf = ({ metadata }: Loose) => Number(metadata.annotations['argocd.argoproj.io/sync-wave']);
  const autoscalers = objects.filter(({ kind }) => kind === 'HorizontalPodAutoscaler');
  expect(new Set(autoscalers.map(waveOf))).toEqual(new Set([Math.max(...objects.map(waveOf))]));
});

describe('for Flux', () => {
  const read = reader(gitOpsSource('flux'));
  const stages = read('gitops/flux.yaml').slice(1);

  test('each stage depends on the one before', () => {
    expect(stages.map(({ metadata, spec }) => [metadata.name, spec.path, spec.dependsOn?.[0].name])).toEqual([
      ['ml-00', './clusters/ml/gitops/stages/00', undefined],
      ['ml-05', './clusters/ml/gitops/stages/05', 'ml-00'],
      ['ml-10', './clusters/ml/gitops/stages/10', 'ml-05'],
      ['ml-15', './clusters/ml/gitops/stages/15', 'ml-10'],
    ]);
  });

  test("a stage is healthy with its workloads and its Profiles' namespaces", () => {
    expect(stages[2].spec.healthChecks).toEqual([
      { apiVersion: 'apps/v1', kind: 'Deployment', namespace: 'istio', name: 'istiod' },
      { apiVersion: 'apps/v1', kind: 'Deployment', namespace: 'istio', name: 'knative' },
      { apiVersion: 'v1', kind: 'Namespace', name: 'team' },
    ]);
  });

  test("what is kept is not pruned, and Knative's rules are not put back", () => {
    expect(annotatedWith(read, 'kustomize.toolkit.fluxcd.io/prune', 'disabled')).toEqual(KEPT);
    expect(annotatedWith(read, 'kustomize.toolkit.fluxcd.io/ssa', 'IfNotPresent')).toEqual(['knative']);
  });

  test.each([
    ['main', 'branch'],
    ['v1.2.0', 'tag'],
    ['refs/tags/stable', 'name'],
    ['0a'.repeat(20), 'commit'],
  ])('the revision %s is a %s', (revision, field) => {
    const [{ spec }] = reader(gitOpsSource('flux', { revision, repository: 'git@example.com:team/ml.git' }))(
      'gitops/flux.yaml',
    );
    expect([spec.url, spec.ref]).toEqual(['ssh://git@example.com/team/ml.git', { [field]: revision }]);
  });
});
