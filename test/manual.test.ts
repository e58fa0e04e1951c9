import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';
import { resolveSettings } from '../config';
import { SETTINGS_SHAPE } from '../config/shape';
import { bundleOf } from './support/bundle';
import { readOurs } from './support/manual';

const root = join(__dirname, '..');
const docs = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.md'),
);
const pages = ['README.md', 'CHANGELOG.md', ...docs.map((name) => `docs/${name}`)];

const proseOf = (page: string) => readOurs(page).replace(/^ *```[^]*?^ *```$/gm, '');

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('every link of %s leads to a file, and to a heading in it', (page) => {
  const links = [...proseOf(page).matchAll(/\]\((?!https:)([^)]*)\)/g)].map(([, link]) => link!);
  const broken = links.filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(root, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test('the README leads to every page', () => {
  expect(docs.filter((name) => !readOurs('README.md').includes(`(docs/${name})`))).toEqual([]);
});

const blocks = pages.flatMap((page) =>
  [...readOurs(page).matchAll(/^```yaml\n([^]*?)^```$/gm)].map(([, text]) => parse(text!)),
);

test('the patches that the manual shows apply', () => {
  const patches = blocks.flatMap((block) => block.patches ?? []);
  expect(patches.length).toBeGreaterThan(1);
  expect(bundleOf({ preset: 'pipelines', patches }).warnings).toEqual([]);
});

test('the settings that the manual shows are accepted', () => {
  const shown = blocks.filter((block) => Object.keys(block).some((key) => key in SETTINGS_SHAPE.properties!));
  expect(shown.length).toBeGreaterThan(10);
  // The files that they name are the reader's.
  const withoutFiles = { trustedCa: undefined, include: undefined, crds: undefined };
  for (const settings of shown) expect(() => resolveSettings({ ...settings, ...withoutFiles })).not.toThrow();
});
