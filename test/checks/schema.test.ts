import fc from 'fast-check';
import { checkSource } from '../../synth/checks';
import { emptySource } from '../../synth/bundle/stage';
import { parseManifests } from '../../synth/read';
import { deployment, findingsOf, object, service, webhookConfiguration, widget, widgetCrd, yamlOf } from './objects';
import { mutated } from './mutations';

const messages = (objects: (object | string)[], version = '1.30') =>
  findingsOf(objects, { version })
    .filter(({ rule }) => rule === 'schema')
    .map(({ message }) => message);

test.each([
  [{ env: [{ name: 'A', value: true }] }, 'env[0].value must be a string, but is the boolean true. Quote it'],
  [{ ports: [{ containerPort: '80' }] }, 'must be an integer of 32 bits, but is the string "80". Remove the quotes.'],
  [{ ports: [{ containerPort: 2 ** 31 }] }, 'must be an integer of 32 bits'],
  [{ args: '--verbose' }, 'args must be a list'],
  [{ resources: { limits: { memory: '2GB' } } }, 'must be a quantity such as 500m or 2Gi, but is the string "2GB"'],
  [{ imagePulPolicy: 'Never' }, 'Did you mean imagePullPolicy?'],
  [{ runAsUser: 1 }, 'It belongs under securityContext.'],
  [{ volumes: [] }, 'It belongs one level up.'],
  [{ constructor: 1 }, 'constructor is not a field of Container.'],
])('a container with %j is refused', (container, words) => {
  expect(messages([deployment({ container })])).toEqual([expect.stringContaining(words)]);
});

test('null, and numbers for quantities and ports, are accepted', () => {
  const container = { args: null, resources: { limits: { cpu: 0.5 } }, livenessProbe: { tcpSocket: { port: 80 } } };
  expect(messages([deployment({ container })])).toEqual([]);
});

test('a field counts only in the versions that have it, and an unknown version is the newest', () => {
  const objects = [deployment({ pod: { resources: {} } })];
  expect(messages(objects, '1.31')).toEqual([expect.stringContaining('is not a field before Kubernetes 1.32')]);
  for (const version of ['1.32', 'v1.34.3+k3s1', '1.99']) expect(messages(objects, version)).toEqual([]);
});

test('a finding is on the line of its field', () => {
  const text = 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\ndata:\n  a: text\n  b: on\n';
  expect(findingsOf([text])).toMatchObject([{ origin: { file: 'in.yaml', line: 6 }, object: 'ConfigMap/a' }]);
});

const crd = widgetCrd({
  type: 'object',
  required: ['size', 'colour'],
  properties: {
    size: { type: 'integer' },
    colour: { type: 'string', enum: ['red', 'blue'], default: 'red' },
    port: { 'x-kubernetes-int-or-string': true },
    tags: { type: 'object', additionalProperties: { type: 'string' } },
    extra: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true, properties: { closed: { type: 'object' } } },
  },
});

test.each([
  [{ size: 1, colur: 'red' }, 'spec.colur is not a field in the schema of its CRD. Did you mean colour?'],
  [{ size: 1.5 }, 'spec.size must be an integer'],
  [{}, 'spec.size is required'],
  [{ size: 1, colour: 'green' }, 'must be one of "red", "blue"'],
  [{ size: 1, tags: { a: 1 } }, 'spec.tags.a must be a string'],
  [{ size: 1, extra: { closed: { a: 1 } } }, 'spec.extra.closed.a is not a field'],
])('a custom resource with %j is refused', (spec, words) => {
  expect(messages([crd, widget(spec)])).toEqual([expect.stringContaining(words)]);
});

test('a custom resource may use what its schema leaves open', () => {
  expect(messages([crd, widget({ size: 1, port: 'http', tags: null, extra: { any: [{ a: 1 }] } })])).toEqual([]);
});

const mutating = (rules?: object[]) => webhookConfiguration({ rules }, 'Mutating');

test('a required field may be absent where a webhook can fill it in', () => {
  expect(messages([crd, mutating([{ apiGroups: ['example.com'], resources: ['widgets'] }]), widget({})])).toEqual([]);
  expect(messages([crd, mutating([{ apiGroups: ['example.com'], resources: ['others'] }]), widget({})])).toHaveLength(
    1,
  );
});

test('a webhook that writes its own rules may fill in a field, but excuses no wrong value', () => {
  expect(messages([crd, mutating(), widget({ colour: 'green' })])).toEqual([expect.stringContaining('"green"')]);
});

test('the metadata of a custom resource is checked also without its CRD', () => {
  expect(messages([widget({}, { labels: { version: 1 } })])).toEqual([
    expect.stringContaining('metadata.labels.version'),
  ]);
});

test('credentials and externals of a source satisfy references', () => {
  const env = (name: string, key: string) => ({ name: key, valueFrom: { secretKeyRef: { name, key } } });
  const text = yamlOf(deployment({ container: { env: [env('made', 'a'), env('own', 'b'), env('made', 'typo')] } }));
  const source = {
    ...emptySource({ name: 'test', kubernetesVersion: '1.30' }),
    objects: parseManifests([{ file: 'in.yaml', text }]).objects,
    credentials: [{ component: 'a', namespace: 'default', name: 'made', keys: { a: { random: 'a' } } }],
    externals: [
      {
        ref: { group: '', kind: 'Secret', namespace: 'default', name: 'own' },
        suppliedBy: 'user' as const,
        purpose: '',
      },
    ],
  };
  expect(checkSource(source, { complete: true })).toMatchObject([{ message: expect.stringContaining('the key typo') }]);
});

test('no rule throws on an object of any shape', () => {
  const policy = object('networking.k8s.io/v1/NetworkPolicy', 'default/a', {
    spec: { ingress: [{ ports: [{ port: 1 }] }] },
  });
  const objects = [
    crd,
    widget({ size: 1 }),
    deployment({ container: { ports: [{ name: 'https', containerPort: 2 }] } }),
    service(),
    webhookConfiguration(),
    policy,
  ];
  const property = fc.property(fc.tuple(...objects.map((seed) => mutated(seed))), (changes) => {
    expect(() => findingsOf(changes.map(({ result }) => `${JSON.stringify(result)}\n`))).not.toThrow();
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});
