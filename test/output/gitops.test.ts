import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parseAllDocuments } from 'yaml';
import { buildBundle } from '../../synth/bundle/build';
import type { Source } from '../../synth/model/source';
import { textIn } from '../installer/sources';
import { configMap, object, sourceOf, workload } from '../plan/objects';
import { releasedBundle } from '../release/released';
import { bundleOf, type Loose } from '../support/bundle';
import { core, coreWith, twoUsers } from '../support/core';
import { gitOpsSource } from './sample';

function reader(given: Source) {
  const { files } = buildBundle(given, { checks: false });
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

const KEPT = ['istio', 'shop', 'profiles.kubeflow.org', 'team', 'disk'];
const REPOSITORY = 'https://git.example.com/ml.git';

describe('for Argo CD', () => {
  const read = reader(gitOpsSource('argocd'));
  const [application] = read('gitops/application');

  test.each([
    ['00', '5'],
    ['05', '5'],
    ['15', '15'],
  ])('the objects of stage %s are in wave %s', (stage, wave) => {
    const waves = read(`manifests/${stage}-`)
      .filter(({ kind }) => kind !== 'HorizontalPodAutoscaler')
      .map(({ metadata }) => metadata.annotations['argocd.argoproj.io/sync-wave']);
    expect(new Set(waves)).toEqual(new Set([wave]));
  });

  test('namespaces and what is kept are neither pruned nor deleted, and no drift once they have left', () => {
    expect(annotatedWith(read, 'argocd.argoproj.io/compare-options', 'IgnoreExtraneous')).toEqual(KEPT);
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

  test('the namespace, project, destination and automatic sync are settings', () => {
    const settings = { namespace: 'delivery', project: 'ml', destination: 'production', automatic: false };
    const [{ metadata, spec }] = reader(gitOpsSource('argocd', settings))('gitops/application');
    expect([metadata.namespace, spec.project, spec.destination]).toEqual(['delivery', 'ml', { name: 'production' }]);
    // A retry of a sync by hand must not move on to a commit that nobody has chosen.
    expect([spec.syncPolicy.automated, spec.syncPolicy.retry.refresh]).toEqual([undefined, false]);
    expect(application.spec.destination).toEqual({ server: 'https://kubernetes.default.svc' });
  });

  test('a field that an included object sets, and a controller overwrites, is no difference', () => {
    const source = gitOpsSource('argocd');
    const patches = [
      { kind: 'Deployment', path: '/spec/replicas', value: 2 },
      { kind: 'MutatingWebhookConfiguration', path: '/webhooks/0/namespaceSelector', value: {} },
    ].map(({ kind, ...patch }) => ({
      target: { kind },
      patch: [{ op: 'add', ...patch }],
      origin: { construct: kind },
    }));
    const [{ spec }] = reader({ ...source, options: { ...source.options, patches } })('gitops/application');
    expect(spec.ignoreDifferences.map((it: Loose) => [it.name, it.jqPathExpressions])).toEqual([
      ['knative', ['.webhooks[]?.namespaceSelector']],
      ['app', ['.spec.replicas']],
    ]);
  });

  test('the preflight comes before every object, and the network check is made anew for each sync', () => {
    const { files } = bundleOf({ ...core, ...twoUsers, gitops: { tool: 'argocd', repository: REPOSITORY } });
    const [{ resources }] = parseAllDocuments(textIn({ files }, 'kustomization.yaml')).map((it) => it.toJS());
    const hooks = resources
      .flatMap((path: string) => parseAllDocuments(textIn({ files }, path)).map((it) => it.toJS().metadata))
      .filter(({ annotations }: Loose) => annotations['argocd.argoproj.io/hook'] === 'Sync')
      .map(({ name, annotations }: Loose) => `${name} ${annotations['argocd.argoproj.io/sync-wave']}`);
    expect(hooks).toEqual([
      expect.stringMatching(/^kubeflow-network-check /),
      'kubeflow-preflight -1',
      'kubeflow-credentials 5',
      'kubeflow-finish 96',
    ]);
  });
});

describe.each([
  ['argocd', 'gitops/application.yaml', 'gitops/jobs.yaml'],
  ['flux', 'gitops/flux.yaml', 'gitops/preflight.yaml'],
] as const)('for %s', (tool, entry, jobs) => {
  const gitops = { tool, repository: REPOSITORY };

  test('the file to apply is the same for any components and users', () => {
    const large = bundleOf({ ...twoUsers, components: { 'knative-eventing': true }, gitops });
    expect(textIn(large, entry)).toBe(textIn(bundleOf({ ...core, gitops }), entry));
  });

  test("Knative's webhooks are left to write their own rules", () => {
    const webhooks = reader(gitOpsSource(tool))('manifests/').flatMap((it) => it.webhooks ?? []);
    expect(webhooks.map(({ name, rules }) => [name.endsWith('.knative.dev'), Boolean(rules)]).sort()).toEqual([
      [false, true],
      [true, false],
    ]);
  });

  test("the adapter of PingSources has no replicas and no variable that Eventing's controller would change", () => {
    const { spec } = bundleOf({ ...coreWith('knative-eventing'), gitops })
      .files.filter(({ path }) => path.endsWith('-knative-eventing.yaml'))
      .flatMap(({ content }) => parseAllDocuments(String(content)).map((it) => it.toJS()))
      .find(({ kind, metadata }) => kind === 'Deployment' && metadata.name === 'pingsource-mt-adapter');
    const valueFrom = { fieldRef: { fieldPath: 'metadata.namespace' } };
    expect([spec.replicas, spec.template.spec.containers[0].env]).toEqual([
      undefined,
      [
        { name: 'NAMESPACE', valueFrom },
        { name: 'SYSTEM_NAMESPACE', valueFrom },
      ],
    ]);
  });

  test("the Jobs hold the installer's own files, and follow the mirror, pull secrets and scheduling", () => {
    const images = { mirror: 'mirror.example.com', pullSecrets: ['registry'] };
    const bundle = bundleOf({ ...core, images, scheduling: { nodeSelector: { pool: 'a' } }, gitops });
    const objects = parseAllDocuments(textIn(bundle, jobs)).map((it) => it.toJS());
    const { data } = objects.find(({ kind }) => kind === 'ConfigMap');
    for (const { path, content } of bundle.files.filter(({ path }) => path.startsWith('installer/')))
      expect(data[path.replace(/.*\//, '')]).toBe(content);
    const { spec } = objects.find(({ metadata }) => metadata.name === 'kubeflow-preflight');
    const pod = spec.template?.spec ?? spec;
    expect(pod).toMatchObject({ imagePullSecrets: [{ name: 'registry' }], nodeSelector: { pool: 'a' } });
    expect(pod.containers[0].image).toMatch(/^mirror.example.com\//);
    expect(textIn(bundle, 'images.txt')).toContain(` ${pod.containers[0].image}\n`);
  });
});

describe('the stages after the last that is waited for', () => {
  const bundleFor = (tool: 'argocd' | 'flux') =>
    bundleOf({ ...core, platform: 'k3s', gitops: { tool, repository: REPOSITORY } });
  const documents = (text: string) => parseAllDocuments(text).map((it) => it.toJS());

  test("share the wave of Argo CD's last Job, and the late files one after it", () => {
    const waves = bundleFor('argocd').files.flatMap(({ path, content }) => {
      const stage = /^manifests\/(\d+)/.exec(path)?.[1];
      const objects = stage ? documents(String(content)).filter(({ kind }) => kind !== 'HorizontalPodAutoscaler') : [];
      return objects.map(({ metadata }) => `${stage}:${metadata.annotations['argocd.argoproj.io/sync-wave']}`);
    });
    expect([...new Set(waves)].join(' ')).toBe('00:5 05:5 10:10 15:15 20:96 25:96 98:99 99:99');
  });

  test("are left to Flux's last link", () => {
    const bundle = bundleFor('flux');
    expect(documents(textIn(bundle, 'gitops/stages.yaml')).map(({ metadata }) => metadata.name)).toEqual(
      ['stage-05', 'stage-10', 'stage-15', 'all'].map((link) => `kubeflow-${link}`),
    );
    const manifests = bundle.files.filter(({ path }) => path.startsWith('manifests/'));
    expect(documents(textIn(bundle, 'gitops/flux/all/kustomization.yaml'))[0].resources).toEqual(
      [...manifests.map(({ path }) => path), 'gitops/credentials.yaml', 'gitops/finish.yaml'].map(
        (it) => `../../../${it}`,
      ),
    );
  });
});

test('a table that is too large for a ConfigMap is packed', () => {
  const many = Array.from({ length: 2000 }, (_, index) => configMap(`a/${'x'.repeat(220)}-${index}`));
  const bundle = buildBundle({ ...sourceOf({ many }), options: gitOpsSource('flux').options }, { checks: false });
  const text = textIn(bundle, 'gitops/preflight.yaml').split('\n---\n');
  const { data, binaryData } = parseAllDocuments(text.find((it) => it.includes('\n  name: ml-plan\n'))!)[0].toJS();
  expect(data.objects).toBeUndefined();
  expect(String(gunzipSync(Buffer.from(binaryData['objects.gz'], 'base64')))).toBe(textIn(bundle, 'plan/objects'));
});

test('the page of Secrets lists each key, who makes it, and what must be equal', () => {
  const bundle = bundleOf({
    database: { host: 'db.example.com', secret: 'database', tls: false },
    gitops: { tool: 'flux', repository: REPOSITORY },
  });
  const page = textIn(bundle, 'gitops/secrets.md');
  for (const { namespace, name, keys } of bundle.source.credentials)
    for (const key of Object.keys(keys)) expect(page).toContain(`| \`${namespace}/${name}\` | \`${key}\` |`);
  expect(page.match(/.*Equal to.*\*\*/g)).toEqual([
    '| `auth/dex-oidc-client` | `OIDC_CLIENT_SECRET` | Random. **Equal to `client-secret` of `oauth2-proxy/oauth2-proxy`.**',
    '| `oauth2-proxy/oauth2-proxy` | `client-secret` | Random. **Equal to `OIDC_CLIENT_SECRET` of `auth/dex-oidc-client`.**',
  ]);
  expect(page).toMatch(/`kubeflow\/database` \| `username`, `password` .* You \|/);
});

test('a claim or an autoscaler that precedes its workload blocks neither tool', () => {
  const app = workload('a/app', { volumes: [{ persistentVolumeClaim: { claimName: 'disk' } }] });
  const autoscaler = object('autoscaling/v2/HorizontalPodAutoscaler', 'a/app', {
    spec: { scaleTargetRef: { kind: 'Deployment', name: 'app' } },
  });
  const components = { early: [object('v1/PersistentVolumeClaim', 'a/disk'), autoscaler], app: [app] };
  const read = (tool: 'argocd' | 'flux') => reader({ ...sourceOf(components), options: gitOpsSource(tool).options });
  expect(annotatedWith(read('argocd'), 'argocd.argoproj.io/sync-wave', '15')).toEqual(['disk', 'app']);
  expect(read('flux')('gitops/stages.yaml')[0].spec.wait).toBe(false);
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
  const stages = [read('gitops/flux.yaml')[1], ...read('gitops/stages.yaml')];

  test('each link depends on the one before, no stage prunes, and deleting one deletes nothing', () => {
    expect(
      stages.map(({ metadata, spec }) => [metadata.name, spec.path, spec.dependsOn?.[0].name, spec.prune]),
    ).toEqual([
      ['ml-preflight', './clusters/ml/gitops/flux/preflight', undefined, true],
      ['ml-stage-05', './clusters/ml/gitops/flux/stage-05', 'ml-preflight', false],
      ['ml-stage-10', './clusters/ml/gitops/flux/stage-10', 'ml-stage-05', false],
      ['ml-stage-15', './clusters/ml/gitops/flux/stage-15', 'ml-stage-10', false],
      ['ml-all', './clusters/ml/gitops/flux/all', 'ml-stage-15', true],
    ]);
    expect(new Set(stages.map(({ spec }) => spec.deletionPolicy))).toEqual(new Set(['Orphan']));
  });

  test('a parent that applies gitops/ or flux.yaml finds all that 0.2.0 could have there, and so prunes none of it', () => {
    const folder = releasedBundle('0.2.0', 'flux');
    const released = readFileSync(join(folder, 'gitops/flux.yaml'), 'utf8');
    rmSync(folder, { recursive: true });
    const bundle = bundleOf({ ...core, gitops: { tool: 'flux', repository: REPOSITORY } });
    const namesIn = (text: string) =>
      parseAllDocuments(text)
        .map((it) => it.toJS())
        .map(({ kind, metadata }) => `${kind} ${metadata.namespace}/${metadata.name}`);
    const deeper = ['20', '35', '95'].map((stage) => `Kustomization flux-system/kubeflow-${stage}`);
    expect(namesIn(textIn(bundle, 'gitops/flux.yaml'))).toEqual(
      expect.arrayContaining([...namesIn(released), ...deeper]),
    );
    expect(read('gitops/kustomization.yaml')[0].resources).toEqual(['flux.yaml']);
  });

  test('those of 0.2.0 prune only after the last link, and never the stages of namespaces and CRDs', () => {
    const retired = read('gitops/flux.yaml').slice(2);
    for (const { spec } of retired)
      expect(spec).toMatchObject({
        path: './clusters/ml/gitops/flux/retired',
        dependsOn: [{ name: 'ml-all' }],
        deletionPolicy: 'Orphan',
      });
    expect(read('gitops/flux/retired/')[0].resources).toEqual([]);
    expect(retired.filter(({ spec }) => !spec.prune).map(({ metadata }) => metadata.name)).toEqual(['ml-00', 'ml-05']);
  });

  test('they spare an object that Flux never updates, and so cannot give the new label', () => {
    const annotated = (value: string) => ({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'seed', namespace: 'a', annotations: { 'kustomize.toolkit.fluxcd.io/ssa': value } },
    });
    const source = sourceOf({ app: [{ ...annotated('IfNotPresent'), data: { a: 'b' } }, configMap('a/other')] });
    const read = reader({ ...source, options: gitOpsSource('flux').options });
    expect(read('gitops/flux/retired/')[0].resources).toEqual(['../../../gitops/spared.yaml']);
    expect(read('gitops/spared.yaml')).toEqual([annotated('Ignore')]);
  });

  test("a stage is healthy with its workloads and its Profiles' namespaces", () => {
    expect(stages[2].spec.healthChecks).toEqual([
      { apiVersion: 'apps/v1', kind: 'Deployment', namespace: 'istio', name: 'istiod' },
      { apiVersion: 'apps/v1', kind: 'Deployment', namespace: 'istio', name: 'knative' },
      { apiVersion: 'v1', kind: 'Namespace', name: 'team' },
    ]);
  });

  test('namespaces and what is kept are not pruned', () => {
    expect(annotatedWith(read, 'kustomize.toolkit.fluxcd.io/prune', 'disabled')).toEqual(KEPT);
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
