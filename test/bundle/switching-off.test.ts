import fc from 'fast-check';
import { type ComponentName, COMPONENTS, resolveSettings, type SettingsInput } from '../../config';
import { COMPONENT_FACTS } from '../../config/components';
import { bundleFor, bundleOf, type TestBundle } from '../support/bundle';

const needersOf = (name: ComponentName) => COMPONENTS.filter((other) => COMPONENT_FACTS[other].needs.includes(name));

/** All components but these and whatever needs them. */
function without(...names: ComponentName[]): SettingsInput {
  const off = new Set(names);
  for (const name of off) for (const needer of needersOf(name)) off.add(needer);
  const components = Object.fromEntries(COMPONENTS.map((name) => [name, !off.has(name)]));
  return { components, ...(off.has('cert-manager') && !off.has('istio') && { ingress: { tls: 'none' } }) };
}

const componentsIn = ({ source }: TestBundle) => [...new Set(source.objects.map(({ component }) => component))].sort();
const switchedOn = ({ components }: SettingsInput) => COMPONENTS.filter((name) => components![name]).sort();

/** What would betray a leftover of a component in the objects of the others. */
const traces: Partial<Record<ComponentName, RegExp>> = {
  pipelines: /\/pipeline\/|ml-pipeline|seaweedfs|pipelines\.kubeflow\.org/,
  katib: /katib/,
  dashboard: /centraldashboard|sa\/dashboard/,
  notebooks: /\/jupyter\/|notebook-controller/,
  volumes: /\/volumes\/|pvcviewer/,
  tensorboards: /tensorboard/,
  kserve: /kserve|serving\.kubeflow\.org/,
  'knative-serving': /allow-knative|allow-profiles-to|"namespace":"knative-serving"/,
  // The injector always knows the labels of these two's pods, for an operator that users bring.
  spark: /sparkoperator(?!.k8s.io.launched-by)/,
  trainer: /jobset-(?!name)|trainer-controller/,
  'model-registry': /model.registry/,
  'training-operator': /training-operator|pytorchJobTemplate/,
  'knative-eventing': /eventing\.knative\.dev/,
  'oauth2-proxy': /oauth2-proxy/,
  istio: /istio-injection|istio-system/,
  'cert-manager': /cert-manager\.io\//,
};

describe.each(COMPONENTS)('with %s off', (name) => {
  const [needer] = needersOf(name);

  test('the rest resolves and holds nothing of it', () => {
    const bundle = bundleOf(without(name));
    expect(componentsIn(bundle)).toEqual(switchedOn(without(name)));
    expect(bundle.warnings).toEqual([]);
    expect(bundle.source.credentials.filter(({ component }) => component === name)).toEqual([]);
    const others = bundle.objects.filter(({ kind }) => kind !== 'CustomResourceDefinition');
    const trace = traces[name];
    expect(
      others
        .filter((object) => trace?.test(JSON.stringify(object)))
        .map(({ kind, metadata }) => `${kind}/${metadata.name}`),
    ).toEqual([]);
  });

  if (needer) {
    test(`${needer} is refused, and the error names both`, () => {
      const components = { ...without().components, [name]: false };
      expect(() => resolveSettings({ components })).toThrow(new RegExp(`${name}.*${needer}|${needer}.*${name}`));
    });
  } else {
    test('no other file is renamed', () => {
      // What every profile gets is in a file only if Pipelines' hook does not provide it.
      const names = ({ plan }: TestBundle) =>
        plan.files.map(({ name }) => name).filter((it) => it !== '20-profiles.yaml');
      const own = new RegExp(`^\\d+-${name}(-crds)?\\.yaml$`);
      expect(names(bundleOf(without(name)))).toEqual(names(bundleOf(without())).filter((file) => !own.test(file)));
    });
  }
});

test('any set of components that has what it needs gives a complete bundle', () => {
  fc.assert(
    fc.property(fc.subarray([...COMPONENTS], { minLength: 2, maxLength: 6 }), (off) => {
      const settings = without(...off);
      const bundle = bundleFor(resolveSettings(settings));
      expect(componentsIn(bundle)).toEqual(switchedOn(settings));
      expect(bundle.warnings).toEqual([]);
    }),
    { seed: 2603, numRuns: 12 },
  );
});
