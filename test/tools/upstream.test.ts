// Others' manifests are no part of this repository. docs/reference/tests.md says how to get them.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleOf, type Loose } from '../support/bundle';

const compare = (...args: string[]) =>
  spawnSync('npm', ['run', '--silent', 'compare', '--', ...args], { cwd: join(__dirname, '../..'), encoding: 'utf8' });

describe('npm run compare', () => {
  const folder = mkdtempSync(join(tmpdir(), 'compare-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  /** The component as its makers might publish it, after `edit`. */
  function makers(file: string, component: string, edit: (objects: Loose[]) => Loose[]): string {
    const items = bundleOf()
      .source.objects.filter((it) => it.component === component)
      .map(({ manifest }) => ({ ...structuredClone(manifest), metadata: { ...manifest.metadata, labels: {} } }));
    writeFileSync(join(folder, file), JSON.stringify({ apiVersion: 'v1', kind: 'List', items: edit(items) }));
    return join(folder, file);
  }
  const changes = (...paths: string[]): string[] => {
    const { stdout, status } = compare('--format=json', ...paths);
    expect(status).toBe(1);
    return JSON.parse(stdout).map(({ type, object, new: value = '' }: Loose) => `${type} ${object} ${value}`.trim());
  };
  const withImage = (image: string) => (objects: Loose[]) => {
    const deployment = objects.find(({ kind }) => kind === 'Deployment');
    deployment.spec.template.spec.containers[0].image = image;
    deployment.metadata.namespace = 'their-own';
    return [deployment];
  };

  test("lists a maker's changes to a component, in whatever namespace, and nothing of other components", () => {
    const first = makers('first.json', 'pod-defaults', (all) => all.filter(({ kind }) => kind !== 'Service'));
    const second = makers('second.json', 'pod-defaults', withImage('example.com/webhook:2'));
    const found = changes(first, second).filter((line) => !line.startsWith('field'));
    expect(found).toEqual([
      'removed Service/kubeflow/poddefaults-webhook-service',
      'image Deployment/kubeflow/poddefaults-webhook-deployment example.com/webhook:2',
    ]);
  });

  test('names a path that is not there', () => {
    expect(compare(join(folder, 'absent'))).toMatchObject({ status: 2, stderr: expect.stringContaining('absent') });
  });
});

const paths = process.env.KUBEFLOW_UPSTREAM?.split(':');

(paths ? test : test.skip).each([
  ['empty settings', []],
  ['Civo', ['--civo']],
])('the bundle for %s differs from the manifests of KUBEFLOW_UPSTREAM only as listed', (_, flags) => {
  expect(compare(...flags, ...(paths ?? []))).toMatchObject({ status: 0, stdout: expect.stringMatching(/^No diff/) });
});
