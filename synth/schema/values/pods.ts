import { show } from '../../../input/show';
import { suggestion } from '../../../input/spelling';
import { uniqueBy } from '../../model/lists';
import { userIds } from './containers';
import { DNS_LABEL, IP, isSubdomain, LABEL_VALUE, labels, QUALIFIED_NAME, SUBDOMAIN, wordsOf } from './formats';
import { labelsAndAnnotations } from './metadata';
import { type Place, unique, type Validators } from './place';

function mounts(pod: Place, containers: readonly Place[]): void {
  const claims = pod.root.at('spec', 'volumeClaimTemplates').each('metadata');
  const volumes = new Set([...pod.at('volumes').children, ...claims].map((volume) => volume.at('name').text ?? ''));
  const uses = containers.flatMap((at) => [...at.at('volumeMounts').children, ...at.at('volumeDevices').children]);
  for (const name of uses.map((use) => use.at('name'))) {
    if (!name.text || volumes.has(name.text)) continue;
    name.lacks(`is ${show(name.text)}, but the pod has no such volume.${suggestion(name.text, [...volumes])}`);
  }
}

function hostPorts(pod: Place): void {
  const ports = pod.at('containers').children.flatMap((container) => container.at('ports').children);
  const published = ports.filter((port) => port.at('hostPort').number > 0);
  unique(published, (port) => {
    const address = port.at('hostIP').text;
    return `${address ? `${address}:` : ''}${port.at('hostPort').number}/${port.at('protocol').text ?? 'TCP'}`;
  });
  for (const port of pod.at('hostNetwork').value === true ? published : []) {
    const [own, host] = [port.at('containerPort'), port.at('hostPort')];
    if (own.number > 0 && own.number !== host.number) host.mustBe(`${own.number}, as containerPort, with hostNetwork`);
  }
}

export const PODS: Validators = {
  'core.v1.PodTemplateSpec': (at) => labelsAndAnnotations(at.at('metadata')),
  'core.v1.PodSpec'(at) {
    const containers = [...at.at('containers').children, ...at.at('initContainers').children];
    // The schema speaks of a name that one of the two lists has twice.
    unique(
      ['containers', 'initContainers'].flatMap((list) => uniqueBy(at.at(list).each('name'), ({ text = '' }) => text)),
    );
    mounts(at, containers);
    hostPorts(at);
    labels(at.at('nodeSelector'));
    for (const key of ['serviceAccountName', 'nodeName', 'priorityClassName']) at.at(key).fits(SUBDOMAIN);
    at.at('runtimeClassName').fitsEvenEmpty(SUBDOMAIN);
    for (const key of ['hostname', 'subdomain']) at.at(key).fits(DNS_LABEL);
    at.at('activeDeadlineSeconds').between(1);
    at.at('ephemeralContainers').forbid('when a pod is created');
    if (at.at('dnsPolicy').value === 'None') at.at('dnsConfig', 'nameservers').require('when dnsPolicy is None');
  },
  'core.v1.PodSecurityContext'(at) {
    userIds(at);
    for (const group of at.at('supplementalGroups').children) group.between(0);
    unique(at.at('sysctls').each('name'));
  },
  'core.v1.Sysctl': (at) =>
    at.at('name').fits(['a name such as net.core.somaxconn', (text) => /^[a-z\d][-a-z\d_./]*(?<![-_./])$/.test(text)]),
  'core.v1.PodDNSConfig'(at) {
    const servers = at.at('nameservers');
    for (const server of servers.children) server.fitsEvenEmpty(IP);
    if (servers.children.length > 3) servers.refuse(`may have 3 entries, but has ${servers.children.length}.`);
    for (const domain of at.at('searches').children) {
      const relaxed = (text: string): string => (at.minor < 33 ? text : text.replaceAll('_', 'a'));
      domain.fitsEvenEmpty([
        wordsOf(SUBDOMAIN),
        (text) => text === '.' || isSubdomain(relaxed(text).replace(/\.$/, '')),
      ]);
    }
    for (const name of at.at('options').each('name')) name.require();
  },
  'core.v1.HostAlias'(at) {
    at.at('ip').require().fits(IP);
    for (const name of at.at('hostnames').children) name.fitsEvenEmpty(SUBDOMAIN);
  },
  'core.v1.Toleration'(at) {
    at.at('key').fits(QUALIFIED_NAME);
    if (at.at('operator').value === 'Exists') {
      at.at('value').forbid('with the operator Exists');
    } else {
      at.at('key').require('unless operator is Exists');
      at.at('value').fits(LABEL_VALUE);
    }
    if (at.at('effect').value !== 'NoExecute') at.at('tolerationSeconds').forbid('unless effect is NoExecute');
  },
  'core.v1.TopologySpreadConstraint'(at) {
    at.at('maxSkew').between(1);
    at.at('minDomains').between(1);
  },
  'core.v1.PreferredSchedulingTerm': (at) => at.at('weight').between(1, 100),
  'core.v1.WeightedPodAffinityTerm': (at) => at.at('weight').between(1, 100),
  'core.v1.PodAffinityTerm'(at) {
    at.at('topologyKey').fits(QUALIFIED_NAME);
    for (const namespace of at.at('namespaces').children) namespace.fitsEvenEmpty(DNS_LABEL);
  },
};
