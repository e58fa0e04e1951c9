import { RULES } from '../../synth/checks';
import { deployment, findingsOf, object, service, webhookConfiguration, widget, widgetCrd } from './objects';

type Objects = (object | string)[];

interface Case {
  readonly rule: string;
  readonly when: string;
  readonly fails: Objects;
  readonly passes: Objects;
  /** The severity and words of the one finding. */
  readonly says: [severity: string, words: string];
}

const backend = [deployment({ container: { ports: [{ name: 'https', containerPort: 8443 }] } }), service()];
const policy = (spec: object) =>
  object('networking.k8s.io/v1/NetworkPolicy', 'default/policy', { spec: { podSelector: {}, ...spec } });
const autoscaler = (version: string) =>
  object(`autoscaling/${version}/HorizontalPodAutoscaler`, 'default/app', {
    metadata: external('Pool/default/a'),
    spec: { maxReplicas: 2, scaleTargetRef: { apiVersion: 'example.com/v1', kind: 'Pool', name: 'a' } },
  });
const configMap = (data: object, metadata = {}) => object('v1/ConfigMap', 'default/settings', { data, metadata });
const role = (fields: object) => object('rbac.authorization.k8s.io/v1/ClusterRole', 'role', fields);
const mounting = (secret: object, metadata = {}) => deployment({ pod: { volumes: [{ name: 'v', secret }] }, metadata });
const reading = (key: string) =>
  deployment({ container: { env: [{ name: 'A', valueFrom: { configMapKeyRef: { name: 'settings', key } } }] } });
const istio = (name: string, image: string) => deployment({ name, container: { image: `docker.io/istio/${image}` } });
const external = (entries: string) => ({ annotations: { 'kubeflow-cdk8s/external': entries } });
const trusting = (caBundle: string, metadata = {}) =>
  webhookConfiguration(
    { clientConfig: { url: 'https://example.com', caBundle: btoa(caBundle) } },
    'Validating',
    metadata,
  );
const task = { restartPolicy: 'Never', containers: [{ name: 'a', image: 'a' }] };
const job = object('batch/v1/Job', 'default/a', { spec: { template: { spec: task } } });
const enforcing = (level: string) =>
  object('v1/Namespace', 'default', { metadata: { labels: { 'pod-security.kubernetes.io/enforce': level } } });
const binding = (name: string) =>
  object('rbac.authorization.k8s.io/v1/ClusterRoleBinding', 'a', {
    roleRef: { kind: 'ClusterRole', name: 'view' },
    subjects: [{ kind: 'ServiceAccount', namespace: 'kube-system', name }],
  });
const annotated = (annotations: object) =>
  object('batch/v1/CronJob', 'default/a', {
    spec: { schedule: '@daily', jobTemplate: { spec: { template: { metadata: { annotations }, spec: task } } } },
  });
const PEM = '-----BEGIN CERTIFICATE-----';

const CASES: Case[] = [
  {
    rule: 'api-version',
    when: 'an API is removed',
    fails: [autoscaler('v2beta2')],
    passes: [autoscaler('v2')],
    says: ['error', '1.26 removed HorizontalPodAutoscaler of autoscaling/v2beta2. Use autoscaling/v2'],
  },
  {
    rule: 'api-version',
    when: 'a kind is newer than the target',
    fails: [object('networking.k8s.io/v1/ServiceCIDR', 'a')],
    passes: [
      object('admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding', 'a', {
        metadata: external('ValidatingAdmissionPolicy/a'),
        spec: { policyName: 'a', validationActions: ['Deny'] },
      }),
    ],
    says: ['error', 'from Kubernetes 1.33'],
  },
  {
    rule: 'api-version',
    when: 'a built-in kind is misspelled',
    fails: [object('v1/Configmap', 'a')],
    passes: [object('v1/ConfigMap', 'a')],
    says: ['error', 'Did you mean ConfigMap?'],
  },
  {
    rule: 'api-version',
    when: 'a built-in kind is in the wrong group',
    fails: [object('app/v1/Job', 'a')],
    passes: [job],
    says: ['error', 'Use batch/v1.'],
  },
  {
    rule: 'api-version',
    when: 'a beta API needs a flag',
    fails: [object('storage.k8s.io/v1beta1/VolumeAttributesClass', 'a')],
    passes: [
      object('flowcontrol.apiserver.k8s.io/v1beta3/FlowSchema', 'a', {
        spec: { priorityLevelConfiguration: { name: 'a' } },
      }),
    ],
    says: ['warning', 'by default'],
  },
  {
    rule: 'api-version',
    when: 'Istio has removed a kind',
    fails: [object('rbac.istio.io/v1alpha1/ServiceRole', 'a')],
    passes: [
      object('security.istio.io/v1/AuthorizationPolicy', 'a', {
        metadata: external('CustomResourceDefinition/authorizationpolicies.security.istio.io'),
      }),
    ],
    says: ['error', 'Use AuthorizationPolicy'],
  },
  {
    rule: 'api-version',
    when: 'the CRD does not serve the version',
    fails: [widgetCrd(undefined, { versions: ['v2', 'v3'] }), widget()],
    passes: [widgetCrd(undefined, { versions: ['v2', 'v1'] }), widget()],
    says: ['error', 'It serves v2, v3'],
  },
  {
    rule: 'schema',
    when: "a probe is in the pod's spec",
    fails: [deployment({ pod: { readinessProbe: {} } })],
    passes: [deployment({ container: { readinessProbe: { tcpSocket: { port: 80 } } } })],
    says: ['error', 'spec.template.spec.readinessProbe is not a field of PodSpec. It belongs in a container'],
  },
  {
    rule: 'value',
    when: 'a request is over its limit',
    fails: [deployment({ container: { resources: { requests: { memory: '1Gi' }, limits: { memory: '1G' } } } })],
    passes: [deployment({ container: { resources: { requests: { memory: '1G' }, limits: { memory: '1Gi' } } } })],
    says: ['error', 'requests.memory must be at most its limit of "1G", but is "1Gi".'],
  },
  {
    rule: 'pod-security',
    when: 'a Pod is below the level of its namespace',
    fails: [enforcing('restricted'), object('v1/Pod', 'a', { spec: task })],
    passes: [enforcing('baseline'), object('v1/Pod', 'a', { spec: task })],
    says: ['error', 'spec.containers[0].securityContext.allowPrivilegeEscalation must be false'],
  },
  {
    rule: 'pod-security',
    when: "a workload's pods are",
    fails: [enforcing('baseline'), deployment({ pod: { hostNetwork: true } })],
    passes: [enforcing('privileged'), deployment({ pod: { hostNetwork: true } })],
    says: ['warning', 'refuses its pods: spec.hostNetwork may not be true'],
  },
  {
    rule: 'empty-annotations',
    when: "a template's are empty",
    fails: [annotated({})],
    passes: [annotated({ a: 'b' })],
    says: ['error', 'spec.jobTemplate.spec.template.metadata.annotations is empty'],
  },
  {
    rule: 'missing-reference',
    when: 'an account is none that Kubernetes makes',
    fails: [binding('ingress-controller')],
    passes: [binding('horizontal-pod-autoscaler')],
    says: ['warning', 'ServiceAccount/kube-system/ingress-controller'],
  },
  ...[(crd: object) => crd, (crd: object) => `${JSON.stringify(crd)}\n`].map((write): Case => ({
    rule: 'substitution',
    when: 'a CRD has a sequence outside its descriptions',
    fails: [write(widgetCrd({ type: 'string', description: 'Write $$.', default: '${A}' }))],
    passes: [write(widgetCrd({ type: 'string', description: 'Write $$,\nor ${A}.\n\nOr a\\\\b.' }))],
    says: ['warning', 'would change ${A}.'],
  })),
  {
    rule: 'status',
    when: 'an object has a status',
    fails: [object('v1/Namespace', 'a', { status: {} })],
    passes: [configMap({ status: 'ok' })],
    says: ['error', 'Remove it'],
  },
  ...[{}, null].map((annotations): Case => ({
    rule: 'empty-annotations',
    when: `annotations are ${JSON.stringify(annotations)}`,
    fails: [configMap({}, { annotations })],
    passes: [configMap({}, { annotations: { a: '' } })],
    says: ['error', 'metadata.annotations is empty'],
  })),
  {
    rule: 'duplicate',
    when: 'an object is there in two versions',
    fails: [autoscaler('v1'), autoscaler('v2')],
    passes: [configMap({}), object('v1/ConfigMap', 'kube-system/settings')],
    says: ['error', 'also at in.yaml:1'],
  },
  {
    rule: 'duplicate',
    when: 'one of the two leaves out the default namespace',
    fails: [configMap({}), object('v1/ConfigMap', 'settings')],
    passes: [configMap({}), object('v1/Secret', 'settings')],
    says: ['error', 'the same object'],
  },
  {
    rule: 'selector',
    when: 'a workload misses its pods',
    fails: [deployment({ spec: { selector: { matchLabels: { app: 'other' } } } })],
    passes: [deployment({ spec: { selector: { matchExpressions: [{ key: 'app', operator: 'Exists' }] } } })],
    says: ['error', 'the labels app=app'],
  },
  {
    rule: 'selector',
    when: 'a Deployment has none',
    fails: [deployment({ spec: { selector: undefined } })],
    passes: [job],
    says: ['error', 'has no matchLabels'],
  },
  {
    rule: 'selector',
    when: 'a Service misses the workload of its name',
    fails: [deployment(), service({ app: 'other' })],
    passes: [deployment({ name: 'default/unrelated' }), service({ app: 'made-by-an-operator' })],
    says: ['warning', 'Deployment of the same name'],
  },
  {
    rule: 'missing-crd',
    when: 'a custom kind has no CRD',
    fails: [object('metacontroller.k8s.io/v1/CompositeController', 'a')],
    passes: [widgetCrd(), widget()],
    says: ['warning', 'no CRD in the set defines CompositeController'],
  },
  {
    rule: 'missing-reference',
    when: 'a Secret is not there',
    fails: [mounting({ secretName: 'tls' })],
    passes: [mounting({ secretName: 'tls' }), object('v1/Secret', 'default/tls')],
    says: ['warning', 'secretName refers to Secret/default/tls'],
  },
  {
    rule: 'missing-reference',
    when: 'another Secret is declared external',
    fails: [mounting({ secretName: 'tls' }, external('Secret/other/tls'))],
    passes: [mounting({ secretName: 'tls' }, external('ConfigMap/default/a, Secret/default/tls'))],
    says: ['warning', 'Secret/default/tls'],
  },
  {
    rule: 'missing-reference',
    when: 'a key is not there',
    fails: [configMap({ a: '1' }), reading('b')],
    passes: [configMap({ a: '1' }), reading('a')],
    says: ['warning', 'reads the key b'],
  },
  {
    rule: 'missing-reference',
    when: 'two objects lack one namespace',
    fails: [object('v1/Secret', 'team/a'), object('v1/Secret', 'team/b')],
    passes: [object('v1/Secret', 'kube-system/a'), mounting({ secretName: 'tls', optional: true })],
    says: ['warning', 'Namespace/team'],
  },
  {
    rule: 'unreachable-webhook',
    when: 'a policy admits only pods',
    fails: [...backend, webhookConfiguration(), policy({ ingress: [{ from: [{ namespaceSelector: {} }] }] })],
    passes: [...backend, webhookConfiguration(), policy({ policyTypes: ['Egress'] })],
    says: ['warning', 'reach port 8443'],
  },
  {
    rule: 'unreachable-webhook',
    when: "a policy opens the Service's port and not the pod's",
    fails: [...backend, webhookConfiguration(), policy({ ingress: [{ ports: [{ port: 443 }] }] })],
    passes: [...backend, webhookConfiguration(), policy({ ingress: [{ ports: [{ port: 8000, endPort: 9000 }] }] })],
    says: ['warning', 'policy isolates them'],
  },
  {
    rule: 'controller-field',
    when: 'an aggregated role has rules',
    fails: [role({ aggregationRule: { clusterRoleSelectors: [{}] }, rules: [] })],
    passes: [role({ rules: [] })],
    says: ['warning', 'rules is written by'],
  },
  {
    rule: 'controller-field',
    when: 'a caBundle holds a place',
    fails: [trusting('\n')],
    passes: [trusting(PEM)],
    says: ['warning', 'webhooks[0].clientConfig.caBundle'],
  },
  {
    rule: 'controller-field',
    when: "Istio's validator fails open",
    fails: [...backend, webhookConfiguration({ name: 'rev.validation.istio.io', failurePolicy: 'Ignore' })],
    passes: [...backend, webhookConfiguration({ failurePolicy: 'Ignore' })],
    says: ['warning', 'istiod'],
  },
  {
    rule: 'cluster-scoped',
    when: 'a cluster-scoped object has a namespace',
    fails: [widgetCrd(undefined, { scope: 'Cluster' }), widget()],
    passes: [widgetCrd(), widget()],
    says: ['warning', 'Widget is cluster-scoped'],
  },
  {
    rule: 'schema',
    when: 'a variable is there twice',
    fails: [deployment({ container: { env: [{ name: 'MODE' }, { name: 'MODE' }] } })],
    passes: [deployment({ container: { env: [{ name: 'MODE' }, { name: 'mode' }], args: ['-v', '-v'] } })],
    says: ['error', 'env[1] repeats the name "MODE"'],
  },
  {
    rule: 'schema',
    when: 'two ports have the same keys, one of them by default',
    fails: [deployment({ container: { ports: [{ containerPort: 53 }, { containerPort: 53, protocol: 'TCP' }] } })],
    passes: [deployment({ container: { ports: [{ containerPort: 53 }, { containerPort: 53, protocol: 'UDP' }] } })],
    says: ['error', 'repeats the containerPort and protocol 53, "TCP"'],
  },
  {
    rule: 'schema',
    when: 'a set repeats an item, though a webhook sees the object',
    fails: [widgetCrd(), widget({}, { finalizers: ['a', 'a'] }), webhookConfiguration({}, 'Mutating'), ...backend],
    passes: [widgetCrd(), widget({}, { finalizers: ['a', 'b'] })],
    says: ['error', 'finalizers[1] repeats "a"'],
  },
  {
    rule: 'value',
    when: 'a placeholder names an object whose CRD is elsewhere',
    fails: [widget({}, { name: '$(profile-name)', ...external('CustomResourceDefinition/widgets.example.com') })],
    passes: [widget({}, external('CustomResourceDefinition/widgets.example.com'))],
    says: ['error', '$(profile-name)'],
  },
  {
    rule: 'cel',
    when: 'an object breaks a rule of its CRD',
    fails: [
      widgetCrd({ type: 'integer', 'x-kubernetes-validations': [{ rule: 'self > 1', message: 'too few' }] }),
      widget(1),
    ],
    passes: [widgetCrd({ type: 'integer', 'x-kubernetes-validations': [{ rule: 'self > 1' }] }), widget(2)],
    says: ['error', 'spec breaks a rule of its CRD: too few.'],
  },
  {
    rule: 'too-large',
    when: 'an object is over 256 KiB',
    fails: [configMap({ a: 'é'.repeat(132_000) })],
    passes: [configMap({ a: 'e'.repeat(260_000) })],
    says: ['warning', '--server-side'],
  },
  {
    rule: 'plain-credential',
    when: 'a Secret has a value',
    fails: [object('v1/Secret', 'default/a', { stringData: { username: 'root', password: 'hunter2' } })],
    passes: [object('v1/Secret', 'default/a', { stringData: { username: 'root', 'tls.key': '' } })],
    says: ['warning', 'base64: password.'],
  },
  {
    rule: 'plain-credential',
    when: 'a variable holds a password',
    fails: [deployment({ container: { env: [{ name: 'DB_PASSWORD', value: 'hunter2' }] } })],
    passes: [deployment({ container: { env: [{ name: 'ALLOW_EMPTY_PASSWORD', value: 'true' }] } })],
    says: ['warning', 'the variable DB_PASSWORD'],
  },
  {
    rule: 'istio-versions',
    when: 'a gateway lags behind istiod',
    fails: [istio('default/gateway', 'proxyv2:1.16.0'), istio('default/istiod', 'pilot:1.29.6')],
    passes: [istio('default/gateway', 'proxyv2:1.29.6-distroless'), istio('default/istiod', 'pilot:1.29.6')],
    says: ['warning', 'proxyv2 is at 1.16.0, but the rest of Istio is at 1.29.6'],
  },
  {
    rule: 'substitution',
    when: 'a placeholder is no variable',
    fails: [configMap({ a: '--rate=${trial.rate}' })],
    passes: ['{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {a: "--rate=\\x24{trial.rate}"}}\n'],
    says: ['warning', 'refuse ${trial.rate}'],
  },
  {
    rule: 'substitution',
    when: 'a script has variables and backslashes',
    fails: [configMap({ a: 'echo ${HOME} $$ a\\\\b' })],
    passes: [configMap({ a: 'echo $HOME $(date) a\\b' })],
    says: ['warning', 'change ${HOME}, $$, \\\\'],
  },
];

test.each(CASES)('$rule speaks when $when, and not otherwise', ({ rule, fails, passes, says: [severity, words] }) => {
  expect(findingsOf(fails)).toMatchObject([{ rule, severity, message: expect.stringContaining(words) }]);
  expect(findingsOf(passes)).toEqual([]);
});

test('every rule has a case', () => {
  expect(CASES.map(({ rule }) => rule)).toEqual(expect.arrayContaining(RULES.map(({ name }) => name)));
});

test('in a complete set, what is missing is an error and other warnings stay warnings', () => {
  const findings = findingsOf([widget(), mounting({ secretName: 'tls' }, { uid: 'a' })], { complete: true });
  expect(Object.fromEntries(findings.map(({ rule, severity }) => [rule, severity]))).toEqual({
    'missing-crd': 'error',
    'missing-reference': 'error',
    'controller-field': 'warning',
  });
});

test('a Certificate supplies its Secret, and a Profile its namespace', () => {
  const findings = findingsOf([
    object('kubeflow.org/v1/Profile', 'team'),
    object('cert-manager.io/v1/Certificate', 'team/a', { spec: { secretName: 'tls' } }),
    deployment({ name: 'team/app', pod: { volumes: [{ name: 'v', secret: { secretName: 'tls' } }] } }),
  ]);
  expect(findings.filter(({ rule }) => rule !== 'missing-crd')).toEqual([]);
});

test('a real caBundle belongs to cert-manager once that is asked to inject one', () => {
  const findings = findingsOf([trusting(PEM, { annotations: { 'cert-manager.io/inject-apiserver-ca': 'true' } })]);
  expect(findings).toMatchObject([{ rule: 'controller-field' }]);
});

test('no finding shows a credential', () => {
  const findings = findingsOf([object('v1/Secret', 'default/a', { data: { password: 'hunter2!' } })]);
  expect(findings.map(({ rule }) => rule)).toEqual(['schema', 'plain-credential']);
  expect(JSON.stringify(findings)).not.toContain('hunter2');
});

test("a policy may select a webhook's pods by a label that Istio's injector adds", () => {
  const podSelector = { matchLabels: { 'service.istio.io/canonical-name': 'app' } };
  const opening = object('networking.k8s.io/v1/NetworkPolicy', 'default/open', {
    spec: { podSelector, ingress: [{}] },
  });
  const objects = [...backend, webhookConfiguration(), policy({}), opening];
  const meshed = object('v1/Namespace', 'default', { metadata: { labels: { 'istio-injection': 'enabled' } } });
  expect(findingsOf(objects)).toMatchObject([{ rule: 'unreachable-webhook' }]);
  expect(findingsOf([meshed, ...objects])).toEqual([]);
});
