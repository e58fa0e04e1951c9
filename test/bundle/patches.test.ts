import { parse } from 'yaml';
import { imagesFile } from '../../synth/output/images';
import { applyPatches } from '../../synth/passes/patches';
import { imagesOf } from '../../synth/kubernetes/images';
import { bundleOf, type Loose } from '../support/bundle';
import { describeRef, refOf } from '../../synth/model/ref';

const FORM = 'ConfigMap/kubeflow/jupyter-web-app-config';
const DEFAULTS = '/data/spawner_ui_config.yaml/spawnerFormDefaults';
const DEX = 'ConfigMap/auth/dex';
const bundle = bundleOf();

function patched(target: string, ...patch: Loose[]) {
  const [kind, namespace, name] = target.split('/');
  const patches = [{ target: { kind, namespace, name }, patch, origin: { file: 'k.yaml', line: 7 } }];
  const source = applyPatches({ ...bundle.source, options: { ...bundle.source.options, patches } });
  const object: Loose = source.objects.find(({ manifest }) => describeRef(refOf(manifest)) === target)!.manifest;
  return { data: object.data, images: String(imagesFile(source).content).split('\n') };
}

describe('a patch inside a ConfigMap', () => {
  test('adds to the form of notebooks, and leaves every line of it', () => {
    const value = { limitsKey: 'nvidia.com/mig-1g.10gb', uiName: 'GPU slice' };
    const text = patched(FORM, { op: 'add', path: `${DEFAULTS}/gpus/value/vendors/-`, value }).data[
      'spawner_ui_config.yaml'
    ];
    expect(parse(text).spawnerFormDefaults.gpus.value.vendors.at(-1)).toEqual(value);
    expect(text.replace(/.*GPU slice.*\n/, '')).toBe(bundle.get(FORM).data['spawner_ui_config.yaml']);
  });

  test('keeps JSON valid, and moves, copies and tests', () => {
    const { data } = patched(
      'ConfigMap/kubeflow/dashboard-config',
      { op: 'copy', from: '/data/links/menuLinks/0', path: '/data/links/menuLinks/-' },
      { op: 'move', from: '/data/links/menuLinks/0/text', path: '/data/title' },
      { op: 'test', path: '/data/links/menuLinks/0/type', value: 'item' },
    );
    const links = JSON.parse(data.links).menuLinks;
    expect(links.at(-1)).toEqual({ ...links[0], text: data.title });
    expect(links[0].text).toBeUndefined();
  });

  test("leaves the expressions of Dex's template, and adds none", () => {
    const { data } = patched(DEX, { op: 'replace', path: '/data/config.yaml/logger/level', value: '{{ .Env.HOME }}' });
    expect(data['config.yaml']).toBe(bundle.get(DEX).data['config.yaml'].replace("'debug'", '"{{`{{`}} .Env.HOME }}"'));
  });

  test.each([
    [{ op: 'replace', path: '/data/config.yaml/loger/level', value: 1 }, 'it has no such field'],
    [{ op: 'test', path: '/data/config.yaml/logger/level', value: 'info' }, 'it has another value there'],
    [
      { op: 'copy', from: '/data/config.yaml/staticPasswords/0', path: '/data/config.yaml/a' },
      'a template computes a value there',
    ],
  ])('that cannot %j says where and why', (operation, cause) => {
    expect(() => patched(DEX, operation)).toThrow(
      `k.yaml:7: the patch cannot ${operation.op} ${operation.path} in ${DEX}: ${cause}.`,
    );
  });

  test.each([
    ['plain words', 'own is not one list or map in YAML or JSON'],
    ['a: &shared { b: 1 }\nc: *shared\n', 'an anchor or a tag ties that place to the rest of own'],
    ['c: &shared { b: 1 }\na: *shared\n', 'an anchor or a tag ties that place to the rest of own'],
  ])('is refused in %j', (value, cause) => {
    const operations = [
      { op: 'add', path: '/data/own', value },
      { op: 'add', path: '/data/own/a/b', value: 2 },
    ];
    expect(() => patched(FORM, ...operations)).toThrow(cause);
  });
});

describe('images.txt', () => {
  const MINE = 'registry.example.com:5000/ml/mine:1.4';
  const unpatched = patched(FORM).images;
  const changes = (...args: Parameters<typeof patched>) => {
    const { images } = patched(...args);
    return {
      added: images.filter((it) => !unpatched.includes(it)),
      gone: unpatched.filter((it) => !images.includes(it)),
    };
  };

  test('has an image that a patch offers in the form', () => {
    expect(changes(FORM, { op: 'add', path: `${DEFAULTS}/image/options/-`, value: MINE })).toEqual({
      added: [MINE],
      gone: [],
    });
  });

  test("has a container's new image, and not the one that it replaces", () => {
    const replace = { op: 'replace', path: '/spec/template/spec/containers/0/image', value: MINE };
    expect(changes('Deployment/auth/dex', replace)).toEqual({ added: [MINE], gone: [expect.stringMatching(/\/dex:/)] });
    // Katib has the same MySQL.
    expect(changes('Deployment/kubeflow/mysql', replace)).toEqual({ added: [MINE], gone: [] });
  });

  test.each([
    [
      'env',
      [
        { name: 'HELPER_IMAGE', value: MINE },
        { name: 'SERVER', value: 'mysql:3306' },
      ],
    ],
    ['args', [`--helper-image=${MINE}`, '--server=mysql:3306']],
    ['args', ['--helper-image', MINE, '--server', 'mysql:3306']],
  ])('has one that a patch names in %s as %j', (field, value) => {
    const path = `/spec/template/spec/containers/0/${field}`;
    expect(changes('Deployment/auth/dex', { op: 'add', path, value }).added).toEqual([MINE]);
  });

  test('would notice a patch in each place where the bundle names an image', () => {
    const found = bundle.objects.flatMap(imagesOf);
    const missed = bundle.source.images.filter(({ target }) => !found.some((it) => target.startsWith(it)));
    expect(missed).toEqual([]);
  });
});
