import { join } from 'node:path';
import { App, Testing } from 'cdk8s';
import fc from 'fast-check';
import { COMPONENTS } from '../../config';
import { Kubeflow, resolveSettings, SettingsError, type SettingsInput, writeBundle } from '../../index';
import { validSettings } from '../config/arbitrary';
import { file, folder, load } from '../config/files';
import { core } from '../support/core';

const build = (settings: object) => new Kubeflow(new App(), 'kubeflow', { settings });
const withCore = (text: string) => load(`components: ${JSON.stringify(core.components)}\n${text}`);

afterEach(() => jest.restoreAllMocks());

describe('Kubeflow refuses bad settings', () => {
  test.each<[string, (change: object) => object]>([
    ['in plain input', (change) => change],
    ['in a copy of resolved ones', (change) => ({ ...resolveSettings(), ...change })],
    ['in a copy of loaded ones', (change) => ({ ...load('{}'), ...change })],
    ['in resolved ones that were changed', (change) => Object.assign(resolveSettings(), change)],
    ['in loaded ones that were changed', (change) => Object.assign(load('{}'), change)],
  ])('%s', (_, having) => {
    expect(() => build(having({ name: 'Bad Name' }))).toThrow(SettingsError);
    expect(() => build(having({ name: 'Bad Name' }))).toThrow(/^name is "Bad Name"/);
    expect(() => build(having({ platfrom: 'kind' }))).toThrow('Did you mean platform?');
    expect(() => build(having({ components: { istio: false } }))).toThrow('cannot work without it');
  });

  test('deep in resolved ones', () => {
    const settings = resolveSettings();
    Object.assign(settings.storage.sizes, { mysql: '20GB' });
    expect(() => build(settings)).toThrow(/^storage.sizes.mysql is "20GB"/);
  });
});

test('a later change of the given settings does not reach Kubeflow', () => {
  const given = resolveSettings(core);
  const { settings } = build(given);
  Object.assign(given.storage.sizes, { mysql: '20GB' });
  expect(settings).toEqual(resolveSettings(core));
});

describe('resolved settings', () => {
  test('resolve to themselves, also after a trip through JSON', () => {
    const property = fc.property(validSettings, (input) => {
      const settings = resolveSettings(input);
      expect(resolveSettings(JSON.parse(JSON.stringify(settings)))).toEqual(settings);
    });
    fc.assert(property, { seed: 2603, numRuns: 200 });
  });

  test('may have any component switched off, though they hold its defaults', () => {
    const components = Object.fromEntries(COMPONENTS.map((name) => [name, false]));
    expect(build({ ...resolveSettings({ platform: 'civo' }), components }).settings.components).toEqual(components);
  });

  test('may get another node port', () => {
    const settings = resolveSettings({ ...core, ingress: { type: 'NodePort', port: 30443 } });
    const objects = Testing.synth(build({ ...settings, ingress: { ...settings.ingress, port: 31443 } }));
    expect(JSON.stringify(objects).match(/"nodePort":\d+/g)).toEqual(['"nodePort":31443']);
  });
});

describe.each<[string, (settings: SettingsInput) => SettingsInput]>([
  ['loaded settings', (settings) => settings],
  ['a copy of loaded settings', (settings) => ({ ...settings, name: 'other' })],
])('an error in %s has its file and line', (_, copy) => {
  test.each([
    [
      'images:\n  overrides:\n    dexidp/dex: example.com/own:1',
      /:4: images.overrides.* matches no image. Did you mean ghcr.io\/dexidp\/dex\?/,
    ],
    ['workloads:\n  dashbord: { replicas: 2 }', /:3: workloads.dashbord is not a workload/],
    [
      'patches:\n  - target: { kind: Deployment, name: centraldashboard }\n    patch: [{ op: remove, path: /spec }]',
      /:3: the patch matches nothing: the bundle has no Deployment named centraldashboard/,
    ],
  ])('%j', (text, message) => {
    expect(() => Testing.synth(build(copy(withCore(text))))).toThrow(new RegExp(`^${file}${message.source}`));
  });
});

test('a patch from code is named by its path, beside one from the file', () => {
  const loaded = withCore('patches:\n  - { target: { kind: Pod }, patch: [{ op: remove, path: /spec }] }');
  const own = { target: { kind: 'Node' }, patch: [{ op: 'remove', path: '/spec' }] };
  expect(() => Testing.synth(build({ ...loaded, patches: [own, ...loaded.patches] }))).toThrow(
    /^patches\[0\]: .* no Node.*\n.*ml.yaml:3: .* no Pod/,
  );
});

test.each<[string, (app: App, kubeflow: Kubeflow) => unknown]>([
  ['writeBundle', (app) => writeBundle(app)],
  ['app.synth', (app) => app.synth()],
  ['Testing.synth', (_, kubeflow) => Testing.synth(kubeflow)],
])('%s prints a note once, with its file and line', (name, synthesize) => {
  const warn = jest.spyOn(console, 'warn').mockImplementation();
  const app = new App({ outdir: join(folder, name) });
  const settings = load('preset: pipelines\nobjectStore: { endpoint: "https://s3.example.com", bucket: runs }');
  synthesize(app, new Kubeflow(app, 'kubeflow', { settings }));
  expect(warn.mock.calls).toEqual([[expect.stringContaining(`${file}:2: note: objectStore has no secret`)]]);
});
