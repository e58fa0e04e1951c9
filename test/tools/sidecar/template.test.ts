// Go executes the template, and kubectl merges the result into the pod. test/programs/ repeats this with Istio itself.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { SettingsInput } from '../../../config';
import { checkReading } from '../../../synth/checks';
import { parseManifests } from '../../../synth/read';
import { bundleOf, type Loose } from '../../support/bundle';
import { core } from '../../support/core';

const folder = mkdtempSync(join(tmpdir(), 'sidecar-'));
const program = join(folder, 'execute');

beforeAll(() => void execFileSync('go', ['build', '-buildvcs=false', '-o', program], { cwd: __dirname }), 600_000);
afterAll(() => rmSync(folder, { recursive: true }));

const [SIDECAR, TRAFFIC] = ['sidecar.istio.io/', 'traffic.sidecar.istio.io/'];
const [AWS_SKIPS, AZURE_SKIPS] = ['eks.amazonaws.com/skip-containers', 'azure.workload.identity/skip-containers'];
const CNI: SettingsInput = { istio: { cni: true } };
const app = { name: 'app', image: 'app:1', ports: [{ name: 'http', containerPort: 8080 }] };

interface Case {
  readonly settings?: SettingsInput;
  readonly labels?: Record<string, string>;
  /** What istiod makes of the annotation proxy.istio.io/config. */
  readonly proxyConfig?: object;
}

function execute(annotations: Record<string, string>, { settings = { platform: 'k3s' }, labels, proxyConfig }: Case) {
  const bundle = bundleOf({ ...core, ...settings });
  const { config, values } = bundle.get('ConfigMap/istio-system/istio-sidecar-injector').data;
  const { global } = JSON.parse(values);
  const typeMeta = { apiVersion: 'v1', kind: 'Pod' };
  const metadata = { name: 'web', namespace: 'team', labels, annotations };
  const pod = { ...typeMeta, metadata, spec: { containers: [app] } };
  const data = {
    typeMeta,
    objectMeta: metadata,
    deploymentMeta: metadata,
    spec: pod.spec,
    meshConfig: parse(bundle.get('ConfigMap/istio-system/istio').data.mesh),
    proxyConfig: { interceptionMode: 'REDIRECT', ...proxyConfig },
    values: JSON.parse(values),
    proxyImage: `${global.hub}/proxyv2:${global.tag}`,
    proxyUID: 1337,
    proxyGID: 1337,
    nativeSidecars: true,
  };
  const input = JSON.stringify({ template: parse(config).templates.sidecar, data });
  return { pod, ...spawnSync(program, { input, encoding: 'utf8' }) };
}

/** The pod with its sidecar, which must be one that `check` finds no error in. */
function inject(annotations: Record<string, string> = {}, options: Case = {}) {
  const { pod, status, stdout, stderr } = execute(annotations, options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).not.toContain('<no value>');
  const args = ['patch', '--local', '--filename=-', '--output=json', `--patch=${stdout}`];
  const text = execFileSync('kubectl', args, { input: JSON.stringify(pod), encoding: 'utf8' });
  const findings = checkReading(parseManifests([{ file: 'pod.json', text }]), '1.30', { complete: false });
  expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);

  const { metadata, spec } = JSON.parse(text);
  const all: Loose[] = [...(spec.initContainers ?? []), ...spec.containers];
  const named = (...names: string[]) => all.find(({ name }) => names.includes(name));
  return { metadata, spec, proxy: named('istio-proxy'), network: named('istio-init', 'istio-validation') };
}

const names = (items: Loose[] = []) => items.map(({ name }) => name);
const flag = ({ args }: Loose, name: string) => (args.includes(name) ? args[args.indexOf(name) + 1] : undefined);

describe('a plain pod', () => {
  test('gets a native sidecar that is not root, and keeps its own container', () => {
    const { metadata, spec, proxy } = inject();
    expect(spec.containers).toEqual([app]);
    expect(proxy).toMatchObject({
      image: expect.stringMatching(/^docker\.io\/istio\/proxyv2:\d/),
      restartPolicy: 'Always',
      resources: { requests: { cpu: '10m', memory: '48Mi' } },
      securityContext: { runAsUser: 1337, runAsNonRoot: true, capabilities: { drop: ['ALL'] } },
    });
    expect(proxy.env).toContainEqual({ name: 'ISTIO_META_POD_PORTS', value: '[{"containerPort":8080,"name":"http"}]' });
    expect(names(proxy.volumeMounts).sort()).toEqual(names(spec.volumes).sort());
    expect(metadata.labels).toMatchObject({
      'security.istio.io/tlsMode': 'istio',
      'service.istio.io/canonical-name': 'web',
    });
  });

  test('without the CNI plugin has istio-init redirect its traffic, as root and with no mount', () => {
    const { metadata, spec, network } = inject();
    expect(names(spec.initContainers)).toEqual(['istio-init', 'istio-proxy']);
    expect(network.securityContext).toMatchObject({ runAsUser: 0, capabilities: { add: ['NET_ADMIN', 'NET_RAW'] } });
    expect(network.volumeMounts).toBeUndefined();
    expect(['-u', '-i', '-b', '-d'].map((name) => flag(network, name))).toEqual([
      '1337',
      '*',
      '*',
      '15090,15021,15020',
    ]);
    expect(metadata.annotations).toMatchObject({ [AWS_SKIPS]: 'istio-init', [AZURE_SKIPS]: 'istio-init' });
  });

  test('with the CNI plugin runs nothing as root, and tells the plugin what to redirect', () => {
    const { metadata, spec, proxy, network } = inject({}, { settings: CNI });
    expect(names(spec.initContainers)).toEqual(['istio-validation', 'istio-proxy']);
    expect(network.securityContext).toEqual(proxy.securityContext);
    expect(network.args).toContain('--skip-rule-apply');
    expect(metadata.annotations).toMatchObject({
      [`${SIDECAR}interceptionMode`]: 'REDIRECT',
      [`${TRAFFIC}includeInboundPorts`]: '*',
      [`${TRAFFIC}excludeInboundPorts`]: '15020',
    });
  });

  test('gets the mirror, the pull secrets and the cluster domain of the settings', () => {
    const images = { mirror: 'registry.example.com/ml', pullSecrets: ['registry'] };
    const { spec, proxy, network } = inject({}, { settings: { platform: 'k3s', clusterDomain: 'corp.test', images } });
    expect(network.image).toMatch(/^registry\.example\.com\/ml\/.*proxyv2:\d/);
    expect(spec.imagePullSecrets).toEqual([{ name: 'registry' }]);
    expect(flag(proxy, '--domain')).toBe('$(POD_NAMESPACE).svc.corp.test');
  });
});

describe('an annotation', () => {
  test.each([
    ['includeOutboundIPRanges', '10.0.0.0/8', '-i', '10.0.0.0/8'],
    ['includeOutboundIPRanges', '', '-i', ''],
    ['excludeOutboundIPRanges', '10.1.0.0/16', '-x', '10.1.0.0/16'],
    ['includeInboundPorts', '8080', '-b', '8080'],
    ['excludeInboundPorts', '9443', '-d', '15090,15021,9443,15020'],
    ['includeOutboundPorts', '443', '-q', '443'],
    ['excludeOutboundPorts', '3306,5432', '-o', '3306,5432'],
    ['excludeInterfaces', 'net1', '-c', 'net1'],
  ])('%s=%s gives the flag %s', (key, value, name, expected) => {
    expect(flag(inject({ [TRAFFIC + key]: value }).network, name)).toBe(expected);
  });

  test.each([
    ['proxyCPU', { requests: { cpu: '3' } }],
    ['proxyMemory', { requests: { memory: '3' } }],
    ['proxyCPULimit', { limits: { cpu: '3' } }],
    ['proxyMemoryLimit', { limits: { memory: '3' } }],
  ])('%s replaces all the default resources', (key, resources) => {
    expect(inject({ [SIDECAR + key]: '3' }).proxy.resources).toEqual(resources);
  });

  test.each([
    ['logLevel', '--proxyLogLevel'],
    ['componentLogLevel', '--proxyComponentLogLevel'],
    ['agentLogLevel', '--log_output_level'],
  ])('%s gives the flag %s, and its text stays text', (key, name) => {
    const text = 'a "b"\nc: {{ .Values }} \\ é';
    expect(inject({ [SIDECAR + key]: text }).proxy.args).toContain(`${name}=${text}`);
  });

  test('proxyImage changes the image of the proxy, but not of the container that runs as root', () => {
    const { proxy, network } = inject({ [`${SIDECAR}proxyImage`]: 'example.com/proxy:1' });
    expect([proxy.image, network.image]).toEqual(['example.com/proxy:1', inject().proxy.image]);
  });

  test('userVolume and userVolumeMount give the proxy a volume', () => {
    const { spec, proxy } = inject({
      [`${SIDECAR}userVolume`]: '{"own": {"emptyDir": {}}}',
      [`${SIDECAR}userVolumeMount`]: '{"own": {"mountPath": "/own"}}',
    });
    expect(spec.volumes).toContainEqual({ name: 'own', emptyDir: {} });
    expect(proxy.volumeMounts).toContainEqual({ name: 'own', mountPath: '/own' });
  });

  test('nativeSidecar=false gives an ordinary container, which can hold the application back', () => {
    const proxyConfig = { holdApplicationUntilProxyStarts: { getValue: true }, proxyMetadata: { CAPTURE: 'true' } };
    const { spec, proxy } = inject({ [`${SIDECAR}nativeSidecar`]: 'false' }, { proxyConfig });
    expect(names(spec.containers).sort()).toEqual(['app', 'istio-proxy']);
    expect(proxy.lifecycle).toEqual({ postStart: { exec: { command: ['pilot-agent', 'wait'] } } });
    expect(proxy.env).toContainEqual({ name: 'CAPTURE', value: 'true' });
  });

  test.each([
    ['true', ['istio-proxy']],
    ['false', []],
  ])('interceptionMode=NONE leaves out istio-init, with nativeSidecar=%s', (native, expected) => {
    const { spec } = inject({ [`${SIDECAR}interceptionMode`]: 'NONE', [`${SIDECAR}nativeSidecar`]: native });
    expect(names(spec.initContainers)).toEqual(expected);
  });

  test("that names the default container, or hides containers from a cloud, keeps the pod's choice", () => {
    const own = { 'kubectl.kubernetes.io/default-container': 'other', [AZURE_SKIPS]: 'istio-init;c' };
    const { metadata } = inject({ ...own, [AWS_SKIPS]: 'a,b' });
    expect(metadata.annotations).toMatchObject({ ...own, [AWS_SKIPS]: 'a,b,istio-init' });
  });

  test.each([
    ['interceptionMode', 'TPROXY', 'use REDIRECT or NONE'],
    ['bootstrapOverride', 'mine', 'does not support the annotation'],
    ['userVolume', '{not json', 'invalid character'],
  ])('%s=%s is refused with the reason', (key, value, reason) => {
    expect(execute({ [SIDECAR + key]: value }, {})).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(reason),
    });
  });
});

test('labels that look like a boolean or a number stay text', () => {
  expect(inject({}, { labels: { app: 'no', version: '1.10' } }).metadata.labels).toMatchObject({
    'service.istio.io/canonical-name': 'no',
    'service.istio.io/canonical-revision': '1.10',
  });
});
