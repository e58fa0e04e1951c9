import { BlockList } from 'node:net';
import {
  ABSOLUTE_PATH,
  CIDR,
  DNS_LABEL,
  HOST,
  IP,
  ipVersion,
  isCidr,
  isIp,
  isSubdomain,
  labels,
  LETTER_LABEL,
  PORT_NAME,
  portNumber,
  portOrName,
  QUALIFIED_NAME,
  SUBDOMAIN,
  wordsOf,
} from './formats';
import { type Place, unique, type Validators } from './place';

function servicePorts(ports: Place, type: string): void {
  unique(ports.each('name'));
  const published = ports.each('nodePort').filter(({ number }) => number > 0);
  unique(published, ({ number, parent }) => `${number}/${parent?.at('protocol').text ?? 'TCP'}`);
  const all = ports.children;
  for (const port of all) {
    if (all.length > 1) port.at('name').require('when a Service has several ports');
    if (type === 'ClusterIP' && port.at('nodePort').value !== 0) port.at('nodePort').forbid('when type is ClusterIP');
  }
}

function isInside(inner: string, outer: string): boolean {
  const [[address = '', bits], [network = '', prefix]] = [inner.split('/'), outer.split('/')];
  // Leading zeros and IPv6 are left to the server.
  if (/\b0\d|:/.test(`${inner} ${outer}`)) return true;
  const range = new BlockList();
  range.addSubnet(network, Number(prefix));
  return Number(bits) > Number(prefix) && range.check(address);
}

export const NETWORKING: Validators = {
  'core.v1.ServiceSpec'(at) {
    const type = at.at('type').text ?? 'ClusterIP';
    const address = at.has('clusterIP') ? at.at('clusterIP') : at.at('clusterIPs', 0);
    labels(at.at('selector'));
    servicePorts(at.at('ports'), type);
    if (type === 'ExternalName') {
      const name = at.at('externalName').require('when type is ExternalName');
      name.fits([wordsOf(SUBDOMAIN), (text) => isSubdomain(text.replace(/\.$/, ''))]);
      address.forbid('when type is ExternalName');
    } else if (address.value !== 'None') {
      at.at('ports').require('unless clusterIP is None');
      address.fits(['"None" or an IP address', isIp]);
    } else if (type === 'NodePort' || type === 'LoadBalancer') {
      address.refuse(`cannot be None when type is ${type}.`);
    }
    for (const external of at.at('externalIPs').children) external.fitsEvenEmpty(IP);
    for (const range of at.at('loadBalancerSourceRanges').children) {
      range.fitsEvenEmpty([wordsOf(CIDR), (text) => isCidr(text.trim())]);
    }
    if (type !== 'LoadBalancer') {
      for (const key of ['loadBalancerSourceRanges', 'loadBalancerClass', 'allocateLoadBalancerNodePorts']) {
        at.at(key).forbid('unless type is LoadBalancer');
      }
    }
    if (type === 'ClusterIP' && !at.has('externalIPs')) {
      at.at('externalTrafficPolicy').forbid('on a Service that is reached only from inside');
    }
    if (at.at('sessionAffinity').value === 'ClientIP') {
      at.at('sessionAffinityConfig', 'clientIP', 'timeoutSeconds').between(1, 86400);
    }
  },
  'core.v1.ServicePort'(at) {
    at.at('name').fits(DNS_LABEL);
    at.at('appProtocol').fitsEvenEmpty(QUALIFIED_NAME);
    portNumber(at.at('port'));
    const node = at.at('nodePort');
    if (node.number > 65535) portNumber(node);
    else if (node.number !== 0 && (node.number < 30000 || node.number > 32767)) {
      node.doubt(`is ${node.number}, but a server allows only 30000 to 32767 by default.`);
    }
    if (at.at('targetPort').value) portOrName(at.at('targetPort'));
  },
  'core.v1.EndpointAddress': (at) => at.at('ip').fits(IP),
  'core.v1.EndpointPort': (at) => portNumber(at.at('port')),
  'networking.v1.IngressSpec'(at) {
    if (!at.has('defaultBackend')) at.at('rules').require('without a defaultBackend');
    at.at('ingressClassName').fitsEvenEmpty(SUBDOMAIN);
  },
  'networking.v1.IngressRule'(at) {
    const host = at.at('host');
    if (ipVersion(host.text ?? '') > 0) host.mustBe('a host name and no address');
    else host.fits(HOST);
  },
  'networking.v1.IngressTLS'(at) {
    for (const host of at.at('hosts').children) host.fitsEvenEmpty(HOST);
    at.at('secretName').fits(SUBDOMAIN);
  },
  'networking.v1.HTTPIngressPath'(at) {
    const path = at.at('path');
    path.fits(ABSOLUTE_PATH);
    if (!/^(Exact|Prefix)$/.test(at.at('pathType').text ?? '')) return;
    path.require(`when pathType is ${at.at('pathType').text}`);
    path.fits(['a path without "//", ".", ".." or "%2F"', (text) => !/\/\/|\/\.\.?(\/|$)|%2f/i.test(text)]);
  },
  'networking.v1.IngressBackend': (at) => at.exactlyOne('service', 'resource'),
  'networking.v1.IngressServiceBackend': (at) => at.at('name').fits(LETTER_LABEL),
  'networking.v1.ServiceBackendPort'(at) {
    at.at('name').fits(PORT_NAME);
    if (at.at('number').value === 0 && at.has('name')) return;
    at.exactlyOne('name', 'number');
    portNumber(at.at('number'));
  },
  'networking.v1.IngressClassSpec'(at) {
    const controller = at.at('controller').require();
    controller.fits(['a domain and a path, such as example.com/ingress', (text) => /^[-a-z\d.]+\/\S+$/.test(text)]);
  },
  'networking.v1.NetworkPolicySpec'(at) {
    const types = at.at('policyTypes');
    if (types.children.length > 2) types.refuse('may have only Ingress and Egress, once each.');
  },
  'networking.v1.NetworkPolicyPort'(at) {
    const port = at.at('port');
    portOrName(port);
    if (typeof port.value === 'number') at.at('endPort').between(port.value, 65535);
    else at.at('endPort').forbid('unless port is a number');
  },
  'networking.v1.NetworkPolicyPeer'(at) {
    if (at.has('podSelector')) at.atMostOne('podSelector', 'ipBlock');
    else if (at.has('namespaceSelector')) at.atMostOne('namespaceSelector', 'ipBlock');
    else at.exactlyOne('podSelector', 'namespaceSelector', 'ipBlock');
  },
  'networking.v1.IPBlock'(at) {
    const outer = at.at('cidr').text ?? '';
    at.at('cidr').fits(CIDR);
    for (const inner of isCidr(outer) ? at.at('except').children : []) {
      inner.fitsEvenEmpty([`a smaller range inside ${outer}`, (text) => isCidr(text) && isInside(text, outer)]);
    }
  },
};
