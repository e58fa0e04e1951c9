import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse, parseAllDocuments, stringify } from 'yaml';
import type { SettingsInput } from '../../config';
import { isObject } from '../../synth/model/json';
import type { Live } from '../cluster/harness/api';
import { Bundle } from './harness/bundle';
import { describeWith, programPath, runOffline } from './harness/programs';

/** `files/injection-template.yaml` and `values.yaml` of Istio's chart `istio-discovery`. */
const [THEIR_TEMPLATE, THEIR_VALUES] = ['istio-injection-template.yaml', 'istio-values.yaml'];

const [AWS_SKIPS, AZURE_SKIPS] = ['eks.amazonaws.com/skip-containers', 'azure.workload.identity/skip-containers'];

const app = { name: 'app', image: 'app:1', ports: [{ name: 'http', containerPort: 8080 }] };
const pod = (metadata: object = {}, spec: object = {}) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'web', namespace: 'team', ...metadata },
  spec: { containers: [app], ...spec },
});
const annotated = (annotations: Record<string, string>) => pod({ annotations });
const hold = { 'proxy.istio.io/config': 'holdApplicationUntilProxyStarts: true' };
const ordinary = { 'sidecar.istio.io/nativeSidecar': 'false' };

const annotations = {
  'traffic.sidecar.istio.io/includeOutboundIPRanges': ['10.0.0.0/8,172.16.0.0/12', ''],
  'traffic.sidecar.istio.io/excludeOutboundIPRanges': ['10.1.0.0/16'],
  'traffic.sidecar.istio.io/includeInboundPorts': ['8080,9090', ''],
  'traffic.sidecar.istio.io/excludeInboundPorts': ['9443', '15020,9443'],
  'traffic.sidecar.istio.io/includeOutboundPorts': ['443'],
  'traffic.sidecar.istio.io/excludeOutboundPorts': ['3306,5432'],
  'traffic.sidecar.istio.io/excludeInterfaces': ['net1'],
  'sidecar.istio.io/proxyCPU': ['250m'],
  'sidecar.istio.io/proxyMemory': ['256Mi'],
  'sidecar.istio.io/proxyCPULimit': ['4'],
  'sidecar.istio.io/proxyMemoryLimit': ['2Gi'],
  'sidecar.istio.io/logLevel': ['debug'],
  'sidecar.istio.io/componentLogLevel': ['rbac:debug,jwt:debug'],
  'sidecar.istio.io/agentLogLevel': ['all:debug'],
  'sidecar.istio.io/proxyImageType': ['distroless'],
  'sidecar.istio.io/proxyImage': ['example.com/proxy:1'],
  'sidecar.istio.io/userVolume': ['{"a": {"secret": {"secretName": "a", "defaultMode": 420}}, "b": {"emptyDir": {}}}'],
  'sidecar.istio.io/userVolumeMount': ['{"a": {"mountPath": "/a", "readOnly": true}}'],
  'sidecar.istio.io/nativeSidecar': ['false', 'true'],
  'sidecar.istio.io/interceptionMode': ['NONE', 'REDIRECT'],
  'sidecar.istio.io/inject': ['false'],
  'kubectl.kubernetes.io/default-container': ['other'],
  'proxy.istio.io/config': [
    'proxyMetadata: {ISTIO_META_DNS_CAPTURE: "true"}',
    'concurrency: 4',
    ...Object.values(hold),
  ],
};

const cases: Record<string, Live> = {
  'a plain pod': pod(),
  "a Deployment's pod": {
    ...pod(),
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    spec: { template: { metadata: { labels: { app: 'shop', version: 'v2' } }, spec: pod().spec } },
  },
  'a pod with the recommended labels': pod({
    labels: { app: 'a', 'app.kubernetes.io/name': 'b', version: 'v1', 'app.kubernetes.io/version': 'v2' },
  }),
  "a pod with Istio's labels": pod({
    labels: {
      'security.istio.io/tlsMode': 'disabled',
      'service.istio.io/canonical-name': 'a',
      'service.istio.io/canonical-revision': 'b',
    },
  }),
  'a pod with a long name': pod({ name: `${'a'.repeat(62)}-b` }),
  'a pod with probes, volumes, a pull secret and more containers': pod(
    {},
    {
      initContainers: [{ name: 'prepare', image: 'prepare:1' }],
      containers: [
        { ...app, readinessProbe: { httpGet: { path: '/ready', port: 'http' } } },
        { name: 'dns', image: 'dns:1', ports: [{ containerPort: 53, protocol: 'UDP' }] },
      ],
      volumes: [{ name: 'data', emptyDir: {} }],
      imagePullSecrets: [{ name: 'own' }],
    },
  ),
  'a pod without ports': pod({}, { containers: [{ name: 'app', image: 'app:1' }] }),
  'a pod that adjusts its own proxy': pod(
    {},
    { containers: [app, { name: 'istio-proxy', image: 'auto', resources: { requests: { cpu: '1' } } }] },
  ),
  'a pod with a request and a limit for its proxy': annotated({
    'sidecar.istio.io/proxyCPU': '1',
    'sidecar.istio.io/proxyMemory': '1Gi',
    'sidecar.istio.io/proxyMemoryLimit': '2Gi',
  }),
  'a pod that waits for an ordinary sidecar': annotated({ ...ordinary, ...hold }),
  'an ordinary sidecar without interception': annotated({ ...ordinary, 'sidecar.istio.io/interceptionMode': 'NONE' }),
  ...Object.fromEntries(
    Object.entries(annotations).flatMap(([key, values]) =>
      values.map((value) => [`a pod with ${key}=${value}`, annotated({ [key]: value })]),
    ),
  ),
};

const modes: Record<string, SettingsInput> = {
  'the CNI plugin': { istio: { cni: true } },
  'the init container': { platform: 'k3s' },
  'a mirror and another cluster domain': {
    clusterDomain: 'corp.internal',
    components: { tensorboards: false, volumes: false },
    images: { mirror: 'registry.example.com/ml', pullSecrets: ['registry'] },
  },
};

function merged(base: Live, over: Live): Live {
  if (!isObject(base) || !isObject(over)) return over;
  return { ...base, ...Object.fromEntries(Object.keys(over).map((key) => [key, merged(base[key], over[key])])) };
}

/** Drops what has no meaning: the order of variables, mounts, volumes and flags, and the layout of embedded JSON. */
function meaning(injected: Live): Live {
  const { metadata, spec } = injected.spec.template ?? injected;
  const byName = (items: Live[] = [], valueOf = (item: Live) => item) =>
    Object.fromEntries(items.map((item) => [item.name, valueOf(item)]));
  const variable = ({ value = '', valueFrom }: Live) => valueFrom ?? (/^[[{]/.test(value) ? JSON.parse(value) : value);
  const container = ({ env, volumeMounts, args = [], ...rest }: Live) => ({
    ...rest,
    env: byName(env, variable),
    volumeMounts: byName(volumeMounts),
    args: args
      .join('\n')
      .split(/\n(?=-)/)
      .toSorted(),
    subcommand: args[0],
  });
  const { 'sidecar.istio.io/status': statusText = '{}', ...others } = metadata.annotations ?? {};
  const status = JSON.parse(statusText);
  return {
    labels: metadata.labels,
    annotations: others,
    status: { ...status, volumes: status.volumes?.toSorted() },
    ...spec,
    initContainers: spec.initContainers?.map(container),
    containers: spec.containers.map(container),
    // A volume without a source is an emptyDir.
    volumes: byName(spec.volumes, (volume) => (Object.keys(volume).length > 1 ? volume : { ...volume, emptyDir: {} })),
  };
}

describeWith(['istioctl', THEIR_TEMPLATE, THEIR_VALUES], 'our sidecar template', () => {
  describe.each(Object.entries(modes))('with %s', (_, settings) => {
    let folder: string;
    let bundle: Bundle;
    let inputs: Record<string, string>;
    let ours: Live[];
    let theirs: Live[];

    function kubeInject(objects: readonly object[], files = inputs) {
      const flags = Object.entries(files).map(([flag, content]) => {
        writeFileSync(join(folder, flag), content);
        return `--${flag}=${join(folder, flag)}`;
      });
      return runOffline('istioctl', ['kube-inject', '--revision=default', '--filename=-', ...flags], {
        input: objects.map((object) => JSON.stringify(object)).join('\n---\n'),
        env: { ENABLE_NATIVE_SIDECARS: 'true', HOME: folder },
      });
    }

    async function inject(objects: readonly object[], files = inputs): Promise<Live[]> {
      const { status, stdout, stderr } = await kubeInject(objects, files);
      if (status !== 0) throw new Error(stderr);
      return parseAllDocuments(stdout, { version: '1.1' })
        .flatMap((document) => document.toJS() ?? [])
        .map(meaning);
    }

    beforeAll(async () => {
      folder = mkdtempSync(join(tmpdir(), 'kf-'));
      bundle = new Bundle(join(folder, 'bundle'), settings);
      const { config, values } = bundle.one('ConfigMap', 'istio-system/istio-sidecar-injector').data;
      const { mesh } = bundle.one('ConfigMap', 'istio-system/istio').data;
      inputs = { injectConfigFile: config, valuesFile: values, meshConfigFile: mesh };
      ours = await inject(Object.values(cases));

      // Istio's template also reads values that we do not set; they get its chart's defaults.
      const { global, revision } = parse(readFileSync(programPath(THEIR_VALUES), 'utf8'))._internal_defaults_do_not_set;
      const sidecar = readFileSync(programPath(THEIR_TEMPLATE), 'utf8');
      theirs = await inject(Object.values(cases), {
        ...inputs,
        injectConfigFile: stringify({ ...parse(config), templates: { sidecar } }),
        valuesFile: JSON.stringify(merged({ global, revision }, JSON.parse(values))),
      });
    });
    afterAll(() => rmSync(folder, { recursive: true, force: true }));

    test('gives a plain pod a network container and a native sidecar', () => {
      const network = bundle.settings.istio.cni ? 'istio-validation' : 'istio-init';
      expect(ours[0].initContainers.map(({ name }: Live) => name)).toEqual([network, 'istio-proxy']);
      expect(ours[0].initContainers[1].restartPolicy).toBe('Always');
    });

    test.each(Object.keys(cases).map((name, index) => [name, index] as const))("equals Istio's for %s", (_, index) => {
      // The intended differences: no annotation changes the image that runs as root, and no cloud gives it a token.
      const root = theirs[index].initContainers?.find(({ name }: Live) => name === 'istio-init');
      if (root) {
        root.image = theirs[0].initContainers[0].image;
        Object.assign(theirs[index].annotations, { [AWS_SKIPS]: root.name, [AZURE_SKIPS]: root.name });
      }
      expect(ours[index]).toEqual(theirs[index]);
    });

    test('keeps the containers that a pod itself hides from a cloud', async () => {
      const [{ annotations }] = await inject([annotated({ [AWS_SKIPS]: 'a,b', [AZURE_SKIPS]: 'istio-init;c' })]);
      expect(annotations).toMatchObject({
        [AWS_SKIPS]: bundle.settings.istio.cni ? 'a,b' : 'a,b,istio-init',
        [AZURE_SKIPS]: 'istio-init;c',
      });
    });

    test("keeps a pod's text as text", async () => {
      const text = 'a"\n    command: [sh]\n# {{ .Values }} \\ \' é';
      const keys = [
        ...['logLevel', 'componentLogLevel', 'agentLogLevel'].map((name) => `sidecar.istio.io/${name}`),
        'traffic.sidecar.istio.io/includeOutboundPorts',
        'kubectl.kubernetes.io/default-container',
      ];
      const withText = (value: string) => annotated(Object.fromEntries(keys.map((key) => [key, value])));
      const [odd, plain] = await inject([withText(text), withText('PLAIN')]);
      expect(JSON.stringify(odd)).toBe(JSON.stringify(plain).replaceAll('PLAIN', JSON.stringify(text).slice(1, -1)));
    });

    test('keeps labels that look like numbers or booleans as text', async () => {
      const [{ labels }] = await inject([pod({ labels: { app: 'no', version: '1.10' } })]);
      expect(labels).toMatchObject({
        'service.istio.io/canonical-name': 'no',
        'service.istio.io/canonical-revision': '1.10',
      });
    });

    test.each([
      ['sidecar.istio.io/interceptionMode', 'TPROXY', 'use REDIRECT or NONE'],
      ['sidecar.istio.io/bootstrapOverride', 'mine', 'does not support the annotation'],
      ['sidecar.istio.io/userVolume', '{not json', 'invalid character'],
      ['traffic.sidecar.istio.io/excludeInterfaces', 'a"\n- b', 'interface name'],
    ])('refuses %s=%s and says why', async (key, value, reason) => {
      const { status, stderr } = await kubeInject([annotated({ [key]: value })]);
      expect(status).not.toBe(0);
      expect(stderr).toContain(reason);
    });
  });
});
