import { show } from '../../../input/show';
import {
  DATA_KEY,
  DNS_LABEL,
  isQualifiedName,
  optionalPort,
  PORT_NAME,
  portNumber,
  portOrName,
  RELATIVE_PATH,
  SUBDOMAIN,
} from './formats';
import { type Format, notNegative, type Place, unique, type Validators } from './place';

const PROBES = ['livenessProbe', 'readinessProbe', 'startupProbe'];

function variableName({ minor }: Place): Format {
  return minor < 32
    ? ['letters, digits, "_", "-" or ".", with no digit first', (text) => /^[-._a-zA-Z][-.\w]*$/.test(text)]
    : ['printable ASCII without "="', (text) => /^[ -<>-~]+$/.test(text)];
}

const OF_METADATA = ['metadata.name', 'metadata.namespace', 'metadata.uid'];
const FOR_FILES = [...OF_METADATA, 'metadata.labels', 'metadata.annotations'];
const FOR_VARIABLES = [
  ...OF_METADATA,
  ...['spec.nodeName', 'spec.serviceAccountName', 'status.hostIP', 'status.hostIPs', 'status.podIP', 'status.podIPs'],
];

export function userIds(at: Place): void {
  notNegative(at, 'runAsUser', 'runAsGroup', 'fsGroup');
}

function profile(at: Place): void {
  const file = at.at('localhostProfile');
  if (file.value !== '') file.exactlyWhen(at.at('type').value === 'Localhost', 'type is Localhost');
}

function keySelector(at: Place): void {
  at.at('name').require().fits(SUBDOMAIN);
  at.at('key').fits(DATA_KEY);
}

function resources(at: Place): void {
  for (const list of [at.at('limits'), at.at('requests')]) {
    list.keysFit([
      'cpu, memory, ephemeral-storage, hugepages-SIZE or a name with a domain, such as nvidia.com/gpu',
      (key) => isQualifiedName(key) && /^(cpu|memory|ephemeral-storage)$|^hugepages-|\//.test(key),
    ]);
    for (const entry of list.children) {
      if (entry.amount < 0) entry.mustBe('at least 0');
      else if (isExtended(String(entry.key)) && entry.amount % 1 > 0) entry.mustBe('a whole number');
    }
  }
  for (const request of at.at('requests').children) {
    const name = String(request.key);
    const limit = at.at('limits', name);
    if (isExtended(name) || name.startsWith('hugepages-')) {
      limit.require('with a request for this resource');
      if (Math.abs(request.amount - limit.amount) > 0) request.mustBe(`equal to its limit of ${show(limit.value)}`);
    } else if (request.amount > limit.amount) {
      request.mustBe(`at most its limit of ${show(limit.value)}`);
    }
  }
}

function isExtended(resource: string): boolean {
  return resource.includes('/') && !resource.includes('kubernetes.io/');
}

export const CONTAINERS: Validators = {
  'core.v1.Container'(at) {
    at.at('name').fits(DNS_LABEL);
    at.at('image').require();
    unique(at.at('ports').each('name'));
    resources(at.at('resources'));
    if (at.parent?.key === 'containers') {
      if (at.minor < 34) at.at('restartPolicy').forbid('outside initContainers');
    } else if (!at.has('restartPolicy')) {
      for (const key of [...PROBES, 'lifecycle']) at.at(key).forbid('in an init container without restartPolicy');
    }
  },
  'core.v1.ContainerPort'(at) {
    at.at('name').fits(PORT_NAME);
    portNumber(at.at('containerPort'));
    optionalPort(at.at('hostPort'));
  },
  'core.v1.EnvVar'(at) {
    at.at('name').fits(variableName(at));
    at.atMostOne('value', 'valueFrom');
  },
  'core.v1.EnvVarSource'(at) {
    if (!at.has('fileKeyRef')) at.exactlyOne('fieldRef', 'resourceFieldRef', 'configMapKeyRef', 'secretKeyRef');
  },
  'core.v1.EnvFromSource'(at) {
    at.at('prefix').fits(variableName(at));
    at.exactlyOne('configMapRef', 'secretRef');
    for (const key of ['configMapRef', 'secretRef'].filter((source) => at.has(source))) {
      const name = at.at(key, 'name').require();
      // The server reads it as the start of a name.
      if (!name.text?.endsWith('-')) name.fits(SUBDOMAIN);
    }
  },
  'core.v1.ConfigMapKeySelector': keySelector,
  'core.v1.SecretKeySelector': keySelector,
  'core.v1.ObjectFieldSelector'(at) {
    at.at('apiVersion').oneOf(['v1']);
    const path = at.at('fieldPath');
    // spec.host is an old name for spec.nodeName.
    if (/^metadata\.(labels|annotations)\['.+'\]$|^spec\.host$/.test(path.text ?? '')) return;
    path.oneOf(at.parent?.key === 'valueFrom' ? FOR_VARIABLES : FOR_FILES);
  },
  'core.v1.ResourceFieldSelector'(at) {
    at.at('resource').fits([
      'a limit or request such as limits.cpu or requests.memory',
      (text) => /^(limits|requests)\.(cpu$|memory$|ephemeral-storage$|hugepages-)/.test(text),
    ]);
    if (at.parent?.key !== 'valueFrom') at.at('containerName').require('in a volume');
  },
  'core.v1.Probe'(at) {
    at.exactlyOne('exec', 'httpGet', 'tcpSocket', 'grpc');
    notNegative(at, 'initialDelaySeconds', 'timeoutSeconds', 'periodSeconds', 'successThreshold', 'failureThreshold');
    at.at('terminationGracePeriodSeconds').between(1);
    if (at.key === 'readinessProbe') at.at('terminationGracePeriodSeconds').forbid('in a readiness probe');
    else if (at.at('successThreshold').number > 1) at.at('successThreshold').mustBe(`1 in a ${at.key}`);
  },
  'core.v1.LifecycleHandler': (at) => at.exactlyOne('exec', 'httpGet', 'tcpSocket', 'sleep'),
  'core.v1.ExecAction': (at) => at.at('command').require(),
  'core.v1.HTTPGetAction': (at) => portOrName(at.at('port')),
  'core.v1.TCPSocketAction': (at) => portOrName(at.at('port')),
  'core.v1.GRPCAction': (at) => portNumber(at.at('port')),
  'core.v1.HTTPHeader': (at) => at.at('name').fits(['letters, digits and hyphens', (t) => /^[-A-Za-z\d]+$/.test(t)]),
  'core.v1.SecurityContext'(at) {
    userIds(at);
    if (at.at('allowPrivilegeEscalation').value === false && at.at('privileged').value === true) {
      at.at('privileged').refuse('cannot be true while allowPrivilegeEscalation is false.');
    }
  },
  'core.v1.SeccompProfile': profile,
  'core.v1.AppArmorProfile': profile,
  'core.v1.VolumeMount'(at) {
    at.at('subPath').fits(RELATIVE_PATH);
    at.at('subPathExpr').fits(RELATIVE_PATH);
    at.atMostOne('subPath', 'subPathExpr');
    const privileged = at.parent?.parent?.at('securityContext', 'privileged').value === true;
    if (at.at('mountPropagation').value === 'Bidirectional' && !privileged) {
      at.at('mountPropagation').refuse('can be Bidirectional only in a privileged container.');
    }
  },
};
