// For each preset, platform and size, a snapshot of what differs from the bundle for empty settings.
import { settingsSchema } from '../../config/schema';
import { compareManifests } from '../../diff';
import { formatDifferences } from '../../diff/format';
import { bundleOf, type Loose, type TestBundle } from '../support/bundle';

const variants = (['preset', 'platform', 'size'] as const).flatMap((key) => {
  const setting = settingsSchema.shape[key];
  const others = setting.unwrap().options.filter((value) => value !== setting.parse(undefined));
  return others.map((value) => [key, value]);
});

const componentOf = ({ metadata }: Loose): string => metadata.labels['kubeflow-cdk8s/component'];
const onlyIn = (one: TestBundle, other: TestBundle) =>
  one.files.filter(({ path }) => path.startsWith('manifests/') && !other.files.some((file) => file.path === path));

test.each(variants)('%s: %s', (key, value) => {
  const ingress = value === 'eks' ? { internal: false } : undefined;
  const [usual, variant] = [bundleOf(), bundleOf({ [key]: value, ingress })];
  // A component that is off shows as its files, and not object by object.
  const components = new Set(variant.objects.map(componentOf));
  const comparable = usual.objects.filter((object) => components.has(componentOf(object)));
  const sections = [
    ...onlyIn(usual, variant).map(({ path }) => `Without ${path}`),
    ...onlyIn(variant, usual).map(
      ({ path, content }) => `\nWith ${path}\n${String(content).trim().replace(/^/gm, '  ')}`,
    ),
    '',
    formatDifferences(compareManifests(comparable, variant.objects), 'text'),
  ];
  expect(`\n${sections.join('\n').trim()}\n`).toMatchSnapshot();
});
