/** The clusters on which an install would end well, and Kubeflow would not work. */
import type { Settings } from '../../config';
import { isImageOf, type Requirement } from '../../synth/model/source';
import { images } from '../images';
import { platforms } from '.';

/** Nodes whose CNI folders are not those of the platform. */
function cniFolders({ platform }: Settings): Requirement[] {
  const { kubeletMark, cni, otherNodes = [] } = platforms[platform];
  const marks = kubeletMark ? [kubeletMark] : Object.values(platforms).flatMap((other) => other.kubeletMark ?? []);
  const advice = `This bundle puts Istio's CNI plugin in ${cni.binDir}, as on ${platform}. Set platform to what these nodes run, name their folders in istio.cni, or set istio.cni to false.`;
  return [
    ...[...new Set(marks)].map((text): Requirement => ({
      type: 'kubelet',
      text,
      present: text === kubeletMark,
      advice,
    })),
    ...otherNodes.map(({ name, cni: { binDir, confDir }, ...sign }): Requirement => ({
      type: 'noNode',
      ...sign,
      advice: `${name} keeps CNI plugins in another folder than ${cni.binDir}. Set istio.cni to { binDir: ${binDir}, confDir: ${confDir} }, or set istio.cni to false.`,
    })),
  ];
}

/** The condition, in a Go template, that Cilium's setting has one of these values. */
function is(key: string, ...values: string[]): string {
  return `(eq (print (index .data "${key}")) ${values.map((value) => `"${value}"`).join(' ')})`;
}

function cilium(conditions: readonly string[], advice: string): Requirement {
  const where = `and .data ${conditions.join(' ')}`;
  return { type: 'none', group: '', kind: 'ConfigMap', name: 'cilium-config', where, advice, weight: 'doubt' };
}

const ciliumKeepsPlugins = cilium(
  [is('cni-exclusive', 'true'), `(not ${is('custom-cni-conf', 'true')})`],
  "Cilium would remove Istio's CNI plugin from the nodes. Set its cni-exclusive to false (in Helm, cni.exclusive) and restart it, or set istio.cni to false.",
);

const ciliumLeavesSidecarsIn = cilium(
  [
    `(or ${is('kube-proxy-replacement', 'true', 'strict')} ${is('bpf-lb-sock', 'true')})`,
    `(not ${is('bpf-lb-sock-hostns-only', 'true')})`,
  ],
  "Cilium replaces a Service's address before Istio's sidecars see it, so the mesh would refuse their calls. Set its bpf-lb-sock-hostns-only to true (in Helm, socketLB.hostNamespaceOnly) and restart it.",
);

const ipv4: Requirement = {
  type: 'noNode',
  field: 'network',
  matching: ':',
  weight: 'doubt',
  advice:
    "Pods get IPv6 addresses there, and several of Kubeflow's servers listen on IPv4 only. Use a cluster with IPv4, alone or as the first of two families.",
};

/** Emulation saves neither image: the first is reported to crash under it, and the second cannot be pulled. */
function amd64(settings: Settings, shared: boolean): Requirement[] {
  const needing = (['pipelines', 'katib'] as const).filter((name) => settings.components[name]);
  const overridden = Object.keys(settings.images.overrides);
  const wanted = [
    { image: images.pipelines.metadataStore, by: needing.filter((name) => name === 'pipelines') },
    { image: images.guard, by: shared ? needing : [] },
  ].filter(({ image, by }) => by.length > 0 && !overridden.some((it) => isImageOf(it, image.repository)));
  if (wanted.length === 0) return [];

  const names = wanted.map(({ image }) => image.repository).join(' and ');
  const off = [...new Set(wanted.flatMap(({ by }) => by))].map((name) => `${name}: false`).join(', ');
  const fault = `The architecture is not amd64, and there is no other build of ${names}.`;
  const nodes = {
    type: 'noNode',
    field: 'architecture',
    matching: '^(arm|ppc|s390|riscv|loong|386)',
    among: settings.scheduling.nodeSelector,
  } as const;
  return [
    {
      ...nodes,
      share: 'all',
      weight: 'doubt',
      advice: `${fault} Set components to { ${off} }, as examples/laptop-arm64.yaml does for a laptop, or name your own build in images.overrides.`,
    },
    // A taint may keep the pods off these nodes.
    {
      ...nodes,
      share: 'part',
      weight: 'warning',
      advice: `${fault} Set scheduling.nodeSelector to { kubernetes.io/arch: amd64 }.`,
    },
  ];
}

/** What the preflight asks of the nodes and their network. */
export function clusterRequirements(settings: Settings, shared: boolean): Requirement[] {
  const { components, existing, istio } = settings;
  const ownsMesh = components.istio && !existing.istio;
  return [
    ...(ownsMesh && istio.cni === true ? cniFolders(settings) : []),
    ...(ownsMesh && istio.cni !== false ? [ciliumKeepsPlugins] : []),
    ...(components.istio ? [ciliumLeavesSidecarsIn, ipv4] : []),
    ...amd64(settings, shared),
  ];
}
