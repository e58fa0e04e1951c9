import { execFileSync, spawnSync } from 'node:child_process';
import { devNull } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { parseAllDocuments } from 'yaml';
import { configYaml } from '../../constructs/patterns/config-map';
import { toYaml } from '../../synth/output/yaml';
import type { Json } from '../../synth/model/source';
import { writeSource } from '../../synth/bundle/write';
import { parseManifests } from '../../synth/read';
import { gitOpsSource } from '../output/sample';
import { lookalike, value } from '../output/values';
import { object } from '../plan/objects';
import { folderWith } from '../read/scratch';
import { bundleOf, type Loose } from '../support/bundle';

const samples = fc.sample(value, { seed: 13, numRuns: 20_000 }) as Json[];
const document = toYaml({ apiVersion: 'example.com/v1', kind: 'Sample', metadata: { name: 'sample' }, samples });
const options = {
  input: document,
  encoding: 'utf8',
  maxBuffer: 2 ** 28,
  env: { ...process.env, KUBECONFIG: devNull },
} as const;

test('kubectl reads back every value that we write', () => {
  const read = JSON.parse(
    execFileSync('kubectl', ['label', '--local', '--filename=-', '--output=json', 'read=yes'], options),
  );
  samples.forEach((sample, index) => expect(read.samples[index]).toEqual(sample));
});

test('variable substitution leaves what we write alone, and not what it is meant for', () => {
  expect(execFileSync('flux', ['envsubst'], options) === document).toBe(true);
  expect(execFileSync('flux', ['envsubst'], { ...options, input: 'a${UNSET_VARIABLE}b\n' })).toBe('ab\n');
});

describe('kustomize', () => {
  let folder: string;
  let order: string[][];
  beforeAll(() => {
    folder = folderWith({});
    const { plan } = writeSource(gitOpsSource('flux'), folder, { checks: false });
    order = plan.files.flatMap(({ objects }) => objects.map(({ manifest }) => [manifest.kind, manifest.metadata.name]));
  });

  function build(path: string, ...flags: string[]) {
    const { status, stdout, stderr } = spawnSync('kustomize', ['build', join(folder, path), ...flags], {
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([0, '']);
    return parseAllDocuments(stdout).map((built) => built.toJS());
  }
  const names = (objects: ReturnType<typeof build>) => objects.map(({ kind, metadata }) => [kind, metadata.name]);

  test('builds the bundle in our order, without a warning', () => {
    expect(names(build('.'))).toEqual(order);
  });

  test("builds each of Flux's stages as Flux does, and the last link as the whole bundle", () => {
    const asFlux = (path: string) =>
      build(path.replace('./clusters/ml/', ''), '--load-restrictor=LoadRestrictionsNone');
    const links = asFlux('gitops/flux/preflight').filter(({ kind }) => kind === 'Kustomization');
    const isWhole = ({ metadata }: Loose) => Number(metadata.name === 'ml-all');
    const built = links.sort((a, b) => isWhole(a) - isWhole(b)).map(({ spec }) => names(asFlux(spec.path)));
    expect(built.pop()!.sort()).toEqual([...order, ['Job', 'ml-finish']].sort());
    expect(built.flat().sort()).toEqual(order.toSorted());
  });

  test('as Flux embeds it builds a stage without a warning', () => {
    const args = ['ml-stage-05', '--dry-run', '--path=gitops/flux/stage-05', '--kustomization-file=gitops/stages.yaml'];
    const { stdout, stderr } = spawnSync('flux', ['build', 'kustomization', ...args], {
      ...options,
      input: '',
      cwd: folder,
    });
    expect([
      stdout
        .match(/^kind: .*/gm)
        ?.sort()
        .reverse(),
      stderr,
    ]).toEqual([['kind: Namespace', 'kind: Namespace', 'kind: CustomResourceDefinition'], '']);
  });
});

test("Flux's substitution, which runs after kustomize, changes no object of the bundle", () => {
  const env = { SCRIPT: '${HOME} $$', PATTERN: 'a\\d\t' };
  const { source } = bundleOf({ workloads: { dex: { env } } });
  const flux = {
    apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
    kind: 'Kustomization',
    metadata: { name: 'k', namespace: 'flux-system' },
    spec: { postBuild: { substitute: { cluster: 'a' } } },
  };
  const asking = object('v1/ConfigMap', 'kubeflow/asking', { data: { cluster: '${cluster}' } });
  const annotations = { 'kustomize.toolkit.fluxcd.io/substitute': 'enabled' };
  const own = { ...source.objects[0], manifest: { ...asking, metadata: { ...asking.metadata, annotations } } };
  const folder = folderWith({ 'flux.yaml': toYaml(flux) });
  const written = writeSource({ ...source, objects: [...source.objects, own] }, join(folder, 'bundle'), {
    checks: false,
  });

  const args = ['build', 'kustomization', 'k', '--dry-run', '--path=bundle', '--kustomization-file=flux.yaml'];
  const text = execFileSync('flux', args, { ...options, input: '', cwd: folder });
  const contentOf = (objects: readonly Loose[]) =>
    new Map(objects.map(({ metadata, ...rest }) => [`${rest.kind} ${metadata.namespace} ${metadata.name}`, rest]));
  const built = contentOf(parseManifests([{ file: 'built', text }]).objects.map(({ manifest }) => manifest));
  const expected = contentOf(written.source.objects.map(({ manifest }) => manifest));
  expected.set('ConfigMap kubeflow asking', { apiVersion: 'v1', kind: 'ConfigMap', data: { cluster: 'a' } });
  expect(Object.fromEntries(built)).toEqual(Object.fromEntries(expected));
});

test('Go reads back every text of an embedded configuration', () => {
  const texts = fc.sample(lookalike, { seed: 14, numRuns: 20_000 });
  const input = configYaml({ apiVersion: 'example.com/v1', kind: 'Sample', metadata: { name: 'sample' }, texts });
  const args = ['label', '--local', '--filename=-', '--output=json', 'read=yes'];
  expect(JSON.parse(execFileSync('kubectl', args, { ...options, input })).texts).toEqual(texts);
});
