import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { loadSettings, resolveSettings, type SettingsInput } from '../../config';
import { releases } from '../../constructs/releases';
import { podTemplateOf } from '../../synth/kubernetes/workloads';
import { validSettings } from '../config/arbitrary';
import { bundleFor, bundleOf, type Loose } from '../support/bundle';
import { core, coreWith } from '../support/core';

const components = { 'knative-eventing': true, 'training-operator': true, 'model-registry': true };
const examples = join(__dirname, '../../examples');

test.each(readdirSync(examples).filter((name) => name.endsWith('.yaml')))(
  'examples/%s gives a bundle with no finding',
  (name) => {
    const { warnings, objects } = bundleFor(loadSettings(join(examples, name)));
    expect(warnings).toEqual([]);
    expect(objects.length).toBeGreaterThan(200);
  },
);

describe('any valid settings', () => {
  /** What is rare among them, so that a small sample would miss it. */
  const RARE: Record<string, (settings: Loose) => unknown> = {
    'TLS that ends elsewhere': ({ ingress }) => ingress?.tls === 'external',
    'an Ingress': ({ ingress }) => ingress?.className,
    'a ClusterIssuer': ({ ingress }) => ingress?.tls?.clusterIssuer,
    'a node port': ({ ingress }) => ingress?.type === 'NodePort' && ingress.port,
    'allowed groups and connectors': ({ auth }) => auth.oidc?.allowedGroups && auth.connectors?.length,
    'teams and models': ({ profiles }) =>
      profiles?.some((it: Loose) => it.models && it.contributors?.some(({ team }: Loose) => team)),
    'node pools': ({ notebooks }) => notebooks?.nodePools?.length,
    'TLS to the database': ({ database }) => database?.tls,
    'a store without a key': ({ objectStore }) => objectStore?.serviceAccountAnnotations,
    retention: ({ storage }) => storage.keepArtifacts,
    'a proxy and an authority': ({ proxy, trustedCa }) => proxy && trustedCa,
    'a preset alone': ({ preset, components }) => preset && !components,
    'several pods': ({ size, workloads }) => size === 'highlyAvailable' && workloads,
    'monitors of a small one': ({ size, monitoring }) => size === 'small' && monitoring,
    anything: () => true,
  };

  test.each(Object.entries(RARE).map(([name, has], index) => [name, has, index] as const))(
    'with %s give a bundle with no unresolved reference',
    (name, has, index) => {
      fc.assert(
        fc.property(
          validSettings.filter((settings) => Boolean(has(settings))),
          (settings) => {
            expect(bundleFor(resolveSettings(settings)).warnings).toEqual([]);
          },
        ),
        { seed: 2603 + index, numRuns: name === 'anything' ? 6 : 1, endOnFailure: true },
      );
    },
  );
});

describe('settings that reach every component', () => {
  const mirror = 'registry.example.com:5000/ml';
  const toleration = { key: 'pool', operator: 'Exists' as const };
  const bundle = bundleOf({
    name: 'ml',
    platform: 'aks',
    components: { ...components, tensorboards: false, volumes: false },
    clusterDomain: 'corp.internal',
    ingress: { tls: 'none' },
    storage: { className: 'fast' },
    images: {
      mirror,
      pullSecrets: ['registry'],
      overrides: { 'docker.io/library/mysql': 'registry.example.com/own/mysql:8.4.1' },
    },
    scheduling: { nodeSelector: { pool: 'system' }, tolerations: [toleration] },
    applications: true,
  });
  const ofKind = (...kinds: string[]) => bundle.objects.filter(({ kind }) => kinds.includes(kind));
  const pairs = String(bundle.files.find(({ path }) => path === 'images.txt')!.content)
    .trim()
    .split('\n')
    .map((line) => line.split(' '));

  test('with a mirror no other registry is left', () => {
    expect(bundle.text.match(/(ghcr|gcr|quay|nvcr|docker|registry\.k8s)\.io\/[\w./-]*/g)).toBeNull();
    expect(pairs.filter(([source]) => bundle.text.includes(`"${source}`))).toEqual([]);
  });

  test('images.txt pairs each source with a target of its own', () => {
    expect(pairs).toContainEqual(['docker.io/istio/pilot:1.31.6', `${mirror}/istio/pilot:1.31.6`]);
    const mirrored = pairs.filter(([source]) => !source.startsWith('mysql:')).map(([, target]) => target);
    expect(mirrored.filter((target) => !target?.startsWith(`${mirror}/`))).toEqual([]);
    expect(new Set(mirrored).size).toBe(mirrored.length);
  });

  test('an override wins over the mirror, however the repository is spelled', () => {
    expect(bundle.get('Deployment/kubeflow/mysql').spec.template.spec.containers[0].image).toBe(
      'registry.example.com/own/mysql:8.4.1',
    );
  });

  test('every workload has the pull secret, and all but DaemonSets the node selector and toleration', () => {
    const workloads = ofKind('Deployment', 'StatefulSet', 'DaemonSet');
    expect(new Set(workloads.map(({ kind }) => kind)).size).toBe(3);
    for (const object of workloads) {
      const pod: Loose = podTemplateOf(object)!.spec;
      expect(pod.imagePullSecrets).toEqual([{ name: 'registry' }]);
      expect(pod.nodeSelector?.pool).toBe(object.kind === 'DaemonSet' ? undefined : 'system');
      if (object.kind !== 'DaemonSet') expect(pod.tolerations).toContainEqual(toleration);
    }
  });

  test('the preflight asks for the pull secret in one namespace, as one of that type', () => {
    const needed = String(bundle.files.find(({ path }) => path === 'plan/needed-objects')!.content);
    expect(needed.match(/kubectl create secret .*? -n \S+/g)).toEqual([
      'kubectl create secret docker-registry registry -n kube-system',
    ]);
  });

  test('no workload starts in an earlier stage than the one that copies the pull secret', () => {
    const files = bundle.files.filter(({ content }) => /^kind: (Deployment|StatefulSet|Job)$/m.test(String(content)));
    const stages = files.map(({ path }) => /^manifests\/(\d+)-(pull-secrets)?/.exec(path)).filter((it) => it !== null);
    expect(stages.find(([, , copier]) => copier)?.[1]).toBe(stages.map(([, stage]) => stage).sort()[0]);
  });

  test('every claim has the class', () => {
    expect(ofKind('PersistentVolumeClaim').map(({ spec }) => spec.storageClassName)).toEqual(Array(4).fill('fast'));
  });

  test('no host name is left in the default domain, while identities stay in it', () => {
    // The one that is left is the default of the profile hook's variable, which is set.
    expect(bundle.text.match(/[\w.-]*svc\.cluster\.local/g)).toEqual(['.svc.cluster.local']);
    const hook = bundle.env('Deployment/kubeflow/kubeflow-pipelines-profile-controller');
    expect(hook.CLUSTER_DOMAIN.configMapKeyRef).toMatchObject({
      name: 'pipeline-install-config',
      key: 'CLUSTER_DOMAIN',
    });
    expect(bundle.get('ConfigMap/kubeflow/pipeline-install-config').data.CLUSTER_DOMAIN).toBe('.svc.corp.internal');
    expect(bundle.text).toContain('dex.auth.svc.corp.internal');
    expect(bundle.text).toContain('cluster.local/ns/istio-system/sa/');
  });

  test('over plain HTTP no cookie is secure', () => {
    const apps = ['jupyter-web-app-deployment', 'kserve-models-web-application'];
    expect(apps.map((name) => bundle.env(`Deployment/kubeflow/${name}`).APP_SECURE_COOKIES)).toEqual([
      'false',
      'false',
    ]);
    expect(bundle.get('ConfigMap/oauth2-proxy/oauth2-proxy-parameters').data.FORCE_HTTPS).toBe('false');
  });

  test('on AKS every webhook keeps its own selectors', () => {
    const webhooks = ofKind('MutatingWebhookConfiguration', 'ValidatingWebhookConfiguration');
    expect(new Set(webhooks.map(({ metadata }) => metadata.annotations['admissions.enforcer/disabled']))).toEqual(
      new Set(['true']),
    );
  });

  test("the root Application selects the components' Applications, and each of those its component's objects", () => {
    const selectedBy = ({ spec }: Loose) =>
      bundle.objects.filter(
        ({ kind, metadata }) =>
          spec.componentKinds.some((entry: Loose) => entry.kind === kind) &&
          Object.entries(spec.selector.matchLabels).every(([key, value]) => metadata.labels[key] === value),
      );
    const children = selectedBy(bundle.get('Application/kubeflow/ml'));
    expect(children).toHaveLength(21);
    expect(new Set(children.flatMap(selectedBy)).size).toBe(bundle.objects.length - 1);
    expect(selectedBy(bundle.get('Application/kubeflow/ml-dex'))).toContain(bundle.get('Deployment/auth/dex'));
  });
});

test('an override that matches no image is refused, with a suggestion', () => {
  const images = { overrides: { 'ghcr.io/dexidp/dx': 'registry.example.com/dex:1' } };
  expect(() => bundleOf({ images })).toThrow(/dexidp\/dx.*matches no image\. Did you mean ghcr\.io\/dexidp\/dex\?/);
});

test('so is one for an image of a component that is off', () => {
  const images = { overrides: { mysql: 'registry.example.com/mysql:8.4' } };
  expect(() => bundleOf({ preset: 'notebooks', images })).toThrow(
    /^images.overrides.mysql matches no image.*remove it/,
  );
});

test('the plan has the end of support of each program that the bundle runs in its own version', () => {
  const endsIn = (settings: SettingsInput) => bundleOf(settings).source.images.flatMap(({ support }) => support ?? []);
  const mysql = { of: `MySQL ${releases.mysql.version}`, ends: releases.mysql.supportEnds };
  expect(endsIn(coreWith('katib'))).toContainEqual(mysql);
  expect(endsIn(core)).not.toContainEqual(mysql);
  const images = { overrides: { mysql: 'example.com/mysql:9' } };
  expect(endsIn({ ...coreWith('katib'), images })).not.toContainEqual(mysql);
});
