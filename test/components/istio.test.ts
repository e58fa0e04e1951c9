import { parse } from 'yaml';
import type { SettingsInput } from '../../config';
import { bundleOf, type TestBundle } from '../support/bundle';
import { core } from '../support/core';

const withCore = (settings: SettingsInput = {}) => bundleOf({ ...core, ...settings });
const valuesOf = (bundle: TestBundle) =>
  JSON.parse(bundle.get('ConfigMap/istio-system/istio-sidecar-injector').data.values);
const fileOf = ({ plan }: TestBundle, kind: string, name: string) =>
  plan.files.find(({ objects }) =>
    objects.some(({ manifest }) => manifest.kind === kind && manifest.metadata.name === name),
  )!;
const ENFORCE = 'pod-security.kubernetes.io/enforce';
const profileLabels = (bundle: TestBundle) =>
  parse(bundle.get('ConfigMap/kubeflow/profiles-namespace-labels-data').data['namespace-labels.yaml']);

test('the control plane, the gateways and the sidecars have one version', () => {
  const bundle = withCore();
  const { hub, tag } = valuesOf(bundle).global;
  const images = bundle.source.images.map(({ target }) => target).filter((image) => image.includes('istio'));
  expect(new Set(images)).toEqual(new Set(['pilot', 'proxyv2', 'install-cni'].map((name) => `${hub}/${name}:${tag}`)));
});

describe('with CNI', () => {
  test.each([
    ['generic', '/opt/cni/bin', { '+k3s': false, '-gke': false }],
    ['gke', '/home/kubernetes/bin', { '-gke': true }],
    ['k3s', '/var/lib/rancher/k3s/data/cni', { '+k3s': true }],
  ] as const)('on %s the plugin goes to %s, which must exist, and other nodes are refused', (platform, path, marks) => {
    const bundle = withCore({ platform, istio: { cni: true } });
    const { volumes } = bundle.get('DaemonSet/kube-system/istio-cni-node').spec.template.spec;
    expect(volumes).toContainEqual({ name: 'cni-bin-dir', hostPath: { path, type: 'Directory' } });
    const asked = bundle.source.requirements.flatMap((r) => (r.type === 'kubelet' ? [[r.text, r.present]] : []));
    expect(Object.fromEntries(asked)).toEqual(marks);
  });

  test('folders that the user names are taken on trust', () => {
    const bundle = withCore({ platform: 'k3s', istio: { cni: { binDir: '/own/bin', confDir: '/own/conf' } } });
    expect(JSON.stringify(bundle.get('DaemonSet/kube-system/istio-cni-node'))).toMatch(/\/own\/bin.*\/own\/conf/);
    expect(bundle.source.requirements.filter(({ advice }) => advice.includes('folder'))).toEqual([]);
  });

  test('namespaces keep their Pod Security level', () => {
    expect(withCore().get('Namespace/kubeflow').metadata.labels[ENFORCE]).toBe('restricted');
    expect(profileLabels(withCore())[ENFORCE]).toBe('baseline');
  });
});

describe('with the init container', () => {
  const bundle = bundleOf({ platform: 'civo', components: { 'knative-eventing': true } });
  const binding = bundle.get('ValidatingAdmissionPolicyBinding/kubeflow-pod-security');

  test('nothing runs on the nodes', () => {
    expect(bundle.objects.filter(({ kind }) => kind === 'DaemonSet')).toEqual([]);
    expect(valuesOf(bundle).pilot.cni.enabled).toBe(false);
  });

  test('the policy guards every namespace that had to become privileged', () => {
    const [{ key, values }] = binding.spec.matchResources.namespaceSelector.matchExpressions;
    // The controller adds its labels to a profile's.
    const all = bundle.objects
      .filter(({ kind }) => kind === 'Namespace')
      .map(({ metadata: { labels, annotations } }) => ({
        ...labels,
        ...(annotations?.owner && profileLabels(bundle)),
      }));
    const privileged = all.filter((labels) => labels[ENFORCE] === 'privileged');
    expect(privileged.length).toBeGreaterThanOrEqual(4);
    expect(privileged.filter((labels) => !values.includes(labels[key]))).toEqual([]);
    expect(all.filter((labels) => labels['istio-injection'] === 'enabled' && labels[ENFORCE] !== 'privileged')).toEqual(
      [],
    );
  });

  test('a Profile waits for the policy, which outlives an uninstall', () => {
    const waits = fileOf(bundle, 'Profile', 'kubeflow-user-example-com').gates.map(({ wait }) => wait);
    expect(waits).toContainEqual({ type: 'ready', object: expect.objectContaining({ manifest: binding }) });
    expect(binding.metadata.annotations['kubeflow-cdk8s/keep']).toBe('true');
  });

  test('the template and the policy agree on an overridden proxy image', () => {
    const image = `registry.example.com/envoy@sha256:${'a'.repeat(64)}`;
    const own = withCore({ platform: 'k3s', images: { overrides: { 'istio/proxyv2': image } } });
    expect(valuesOf(own).global.proxy.image).toBe(image);
    expect(JSON.stringify(own.get('ValidatingAdmissionPolicy/kubeflow-pod-security'))).toContain(image);
  });
});

describe('the gateway', () => {
  test('opens last, on 80 and 443 only, once login guards it', () => {
    const bundle = withCore({
      platform: 'civo',
      ingress: { annotations: { 'kubernetes.civo.com/client-timeout': '5m' } },
    });
    expect(bundle.plan.files.slice(-2).map(({ name }) => name)).toEqual([
      '98-civo-ingress-policy.yaml',
      '99-civo-load-balancer.yaml',
    ]);
    for (const { gates } of bundle.plan.files.slice(-2)) {
      const awaited = gates.flatMap(({ wait }) => (wait.type === 'ready' ? [wait.object.manifest.metadata.name] : []));
      expect(awaited).toEqual(expect.arrayContaining(['oauth2-proxy', 'istio-ingressgateway-require-jwt', 'dex-jwt']));
    }
    const { metadata, spec } = bundle.get('Service/istio-system/kubeflow-gateway');
    expect(spec).toMatchObject({ type: 'LoadBalancer', ports: [{ port: 80 }, { port: 443 }] });
    expect(metadata.annotations).toMatchObject({
      'kubernetes.civo.com/client-timeout': '5m',
      'kubernetes.civo.com/server-timeout': '3600s',
    });
    expect(bundle.get('Service/istio-system/istio-ingressgateway').spec.type).toBeUndefined();
  });

  test('redirects to HTTPS, with a certificate for localhost where there is no host name', () => {
    const [http, https] = withCore().get('Gateway/kubeflow/kubeflow-gateway').spec.servers;
    const { secretName, dnsNames } = withCore().get('Certificate/istio-system/kubeflow-gateway').spec;
    expect([http.tls, https.tls, dnsNames]).toEqual([
      { httpsRedirect: true },
      { mode: 'SIMPLE', credentialName: secretName },
      ['localhost'],
    ]);
  });

  test("takes the user's certificate from its own namespace", () => {
    const { source, find } = withCore({ ingress: { tls: { secret: 'own-tls' } } });
    expect(source.externals).toContainEqual(
      expect.objectContaining({
        ref: { group: '', kind: 'Secret', namespace: 'istio-system', name: 'own-tls' },
        keys: ['tls.crt', 'tls.key'],
      }),
    );
    expect(find('Certificate/istio-system/kubeflow-gateway')).toBeUndefined();
  });
});

describe("with the cluster's own Istio and cert-manager", () => {
  const bundle = bundleOf({ existing: { istio: true, certManager: true } });
  const inIstioSystem = bundle.objects.filter(({ metadata }) => metadata.namespace === 'istio-system');

  test('nothing of theirs is installed', () => {
    const crds = bundle.objects.filter(({ kind }) => kind === 'CustomResourceDefinition');
    expect(crds.filter(({ spec }) => /istio\.io|cert-manager\.io/.test(spec.group))).toEqual([]);
    expect([bundle.find('Namespace/istio-system'), bundle.find('Namespace/cert-manager')]).toEqual([
      undefined,
      undefined,
    ]);
    expect(
      inIstioSystem.filter(({ kind }) => ['Deployment', 'ConfigMap', 'NetworkPolicy', 'Sidecar'].includes(kind)),
    ).toEqual([]);
  });

  test('the default denial holds in our namespaces, and not in the whole mesh', () => {
    const denials = bundle.objects.filter(
      ({ kind, spec }) => kind === 'AuthorizationPolicy' && !spec.selector && !spec.rules,
    );
    expect(denials.map(({ metadata }) => metadata.namespace).sort()).toEqual([
      'knative-serving',
      'kubeflow',
      'kubeflow-system',
    ]);
  });

  test('the preflight looks for what they must provide', () => {
    const asked = JSON.stringify(bundle.source.requirements);
    for (const part of [
      'cainjector',
      'istiod',
      'istio-cni-node',
      'istio-ingressgateway-service-account',
      'cluster-local-gateway',
      'oauth2-proxy.oauth2-proxy.svc',
    ]) {
      expect(asked).toContain(part);
    }
  });
});
