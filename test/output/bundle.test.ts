import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { synth } from '../../cli/synth';
import { buildBundle } from '../../synth/bundle/build';
import { BundleError, InputError } from '../../input/errors';
import { replaceFolder } from '../../synth/output/folder';
import { imagesFile } from '../../synth/output/images';
import { kustomization } from '../../synth/output/kustomization';
import { mounts, namespace, object, sourceOf, workload } from '../plan/objects';
import { run } from '../checks/run';
import { folderWith } from '../read/scratch';

test('a dangling reference fails a construct, and is a warning in a file', () => {
  const source = sourceOf({ shop: [namespace('a'), workload('a/app', mounts('absent'))] });
  expect(() => buildBundle(source)).toThrow(BundleError);
  expect(() => buildBundle(source)).toThrow('ConfigMap/a/absent');
  expect(buildBundle(source, { checks: false }).warnings).toEqual([]);
  const objects = source.objects.map((member) => ({ ...member, origin: { file: 'in.yaml', line: 1 } }));
  expect(buildBundle({ ...source, objects }).warnings).toMatchObject([{ rule: 'missing-reference' }]);
});

test('images.txt pairs a source with its target, and finds the images of any pod spec', () => {
  const containers = ['z.example.com/runtime:1', 'auto', '{{.Image}}'].map((image) => ({ image }));
  const objects = [
    workload('a/app'),
    object('example.com/v1/Runtime', 'runtime', { spec: { worker: { containers } } }),
  ];
  const images = [
    { source: 'docker.io/main:1', target: 'example.com/main:1' },
    { source: 'a.io/flag:1', target: 'a.io/flag:1' },
  ];
  expect(imagesFile(sourceOf({ objects }, [], { images })).content).toBe(
    'a.io/flag:1\ndocker.io/main:1 example.com/main:1\nz.example.com/runtime:1\n',
  );
});

test('images.txt has the images in flags, variables, scripts and ConfigMaps, and nothing that only looks like one', () => {
  const container = {
    image: 'disks/manager:1',
    command: ['sh', '-c', 'prepare --tool-image "disks/tool:1" &&\nexec manager --listen=localhost:8080'],
    args: ['--engine-image', 'disks/engine:1', '--backup-image=disks/backup:1', '--reloader=quay.io/disks/reloader:v1'],
    env: Object.entries({
      ATTACHER_IMAGE: 'disks/attacher:1',
      SERVER_IMAGES: '3.7=quay.io/disks/server:3.7\n3.8=quay.io/disks/server:3.8\n',
      IMAGE_PULL_POLICY: 'Always',
      IMAGE_TYPE: 'image/png',
      IMAGE_REGISTRY: 'registry.example.com:5000',
      TAINT: 'nvidia.com/gpu:NoSchedule',
      URL: 'https://example.com/a:1',
    }).map(([name, value]) => ({ name, value })),
  };
  const data = { helperImage: 'busybox:1.36', 'config.yaml': 'pod:\n  image: disks/pod:1 # not disks/old:1\n' };
  const objects = [workload('a/app', { containers: [container] }), object('v1/ConfigMap', 'a/app', { data })];
  expect(String(imagesFile(sourceOf({ objects })).content).split('\n')).toEqual([
    'busybox:1.36',
    ...['attacher', 'backup', 'engine', 'manager', 'pod', 'tool'].map((name) => `disks/${name}:1`),
    ...['reloader:v1', 'server:3.7', 'server:3.8'].map((name) => `quay.io/disks/${name}`),
    '',
  ]);
});

describe('the output folder', () => {
  const earlier = {
    'kustomization.yaml': kustomization(['manifests/10-old.yaml']),
    'manifests/10-old.yaml': 'kubeflow-cdk8s/instance: old',
    'images.txt': 'old',
  };
  const next = { 'install.sh': 'run', 'kustomization.yaml': kustomization([]), 'manifests/10-new.yaml': 'new' };
  const files = Object.entries(next).map(([path, content]) => ({ path, content, executable: path.endsWith('.sh') }));

  function contentOf(folder: string) {
    const paths = fs
      .readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => fs.statSync(join(folder, path)).isFile());
    return Object.fromEntries(paths.map((path) => [path, fs.readFileSync(join(folder, path), 'utf8')]));
  }

  afterEach(() => jest.restoreAllMocks());

  test.each([
    ['absent', () => join(folderWith({}), 'a/b')],
    ['empty', () => folderWith({})],
    ['an earlier bundle', () => folderWith(earlier)],
    [
      'an earlier bundle with a listing and files for Flux',
      () =>
        folderWith({
          ...earlier,
          ...{ 'manifest.yaml': '', 'logo.png': '', 'post_install.md': '' },
          'gitops/stages/10/kustomization.yaml': kustomization([]),
        }),
    ],
    [
      'what a killed run left',
      () =>
        folderWith({
          'manifests/10-old.yaml': earlier['manifests/10-old.yaml'],
          '.kubeflow-cdk8s-a/old/kustomization.yaml': earlier['kustomization.yaml'],
        }),
    ],
  ])('may be %s, and then holds only the new bundle', (_, make) => {
    const folder = make();
    replaceFolder(folder, files);
    expect(contentOf(folder)).toEqual(next);
    expect(fs.statSync(join(folder, 'install.sh')).mode & 0o100).toBe(0o100);
  });

  test('may be a link, which stays one', () => {
    const [target, link] = [folderWith(earlier), join(folderWith({}), 'link')];
    fs.symlinkSync(target, link);
    replaceFolder(link, files);
    expect(contentOf(target)).toEqual(next);
  });

  test.each([
    [{ 'thesis.txt': 'mine' }, 'neither empty nor an earlier bundle'],
    [{ 'kustomization.yaml': 'resources: []', 'manifests/app.yaml': 'mine' }, 'neither empty nor an earlier bundle'],
    [{ '.kubeflow-cdk8s-prod.yaml': 'mine', 'install.sh': 'mine' }, 'neither empty nor an earlier bundle'],
    [{ ...earlier, '.kubeflow-cdk8s-prod.yaml': 'mine' }, 'holds .kubeflow-cdk8s-prod.yaml,'],
    [{ ...earlier, '.kubeflow-cdk8s-notes/a.txt': 'mine' }, 'holds .kubeflow-cdk8s-notes/,'],
    [{ ...earlier, 'notes.md': 'mine' }, 'notes.md, which is no part of a bundle'],
    [{ ...earlier, 'README.md': 'mine' }, 'holds README.md,'],
    [{ ...earlier, 'plan/q3.txt': 'mine', 'installer/mine.sh': '' }, 'holds installer/mine.sh, plan/q3.txt,'],
    [{ ...earlier, 'manifest.yaml': 'mine' }, 'holds manifest.yaml,'],
    [{ ...earlier, 'manifests/50-a.yaml': 'mine', 'manifests/b/c.txt': '' }, 'manifests/50-a.yaml, manifests/b/c.txt,'],
    [{ ...earlier, 'manifests/10-old.yaml': 'mine' }, 'holds manifests/10-old.yaml,'],
    [{ ...earlier, 'gitops/secret.yaml': 'mine', 'gitops/flux.yaml': 'mine' }, 'gitops/flux.yaml, gitops/secret.yaml,'],
  ])("is refused and left alone when it holds someone's files: %j", (content, message) => {
    const folder = folderWith(content);
    expect(() => replaceFolder(folder, files)).toThrow(message);
    expect(contentOf(folder)).toEqual(content);
  });

  test('is left to a run that is writing to it', () => {
    const content = { ...earlier, [`.kubeflow-cdk8s-${process.ppid}-AbC123/new/install.sh`]: 'theirs' };
    const folder = folderWith(content);
    expect(() => replaceFolder(folder, files)).toThrow(`Another run, process ${process.ppid}, is writing to ${folder}`);
    expect(contentOf(folder)).toEqual(content);
    expect(fs.readdirSync(folder)).toHaveLength(4);
  });

  test('is taken from a run that has died', () => {
    const { pid } = spawnSync('true');
    const folder = folderWith({ ...earlier, [`.kubeflow-cdk8s-${pid}-AbC123/new/install.sh`]: 'theirs' });
    replaceFolder(folder, files);
    expect(contentOf(folder)).toEqual(next);
  });

  test('is one word in the advice of synth', async () => {
    const folder = folderWith({ 'settings.yaml': 'preset: pipelines' });
    const { err } = await run(synth, '--config', join(folder, 'settings.yaml'), '--out', join(folder, 'a b'));
    expect(err).toContain(`To install: bash '${folder}/a b/install.sh'`);
  });

  test.each(['file', 'file/below'])('cannot be %s', (path) => {
    expect(() => replaceFolder(join(folderWith({ file: '' }), path), files)).toThrow(InputError);
  });

  test.each([1, 2, 3, 4, 5, 6])('is as before when move %d fails', (failing) => {
    const folder = folderWith(earlier);
    const rename = fs.renameSync;
    let calls = 0;
    jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      if (++calls === failing) throw Object.assign(new Error('no space left'), { syscall: 'rename' });
      rename(from, to);
    });
    expect(() => replaceFolder(folder, files)).toThrow(`Cannot write the bundle to ${folder}: no space left`);
    expect(contentOf(folder)).toEqual(earlier);
  });
});
