import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App, Chart, Testing, YamlOutputType } from 'cdk8s';
import { parseAllDocuments } from 'yaml';
import { k8s, Kubeflow, loadSettings } from '../../index';
import { buildBundle } from '../../synth/bundle/build';
import { sourceOf } from '../../synth/bundle/write';
import { readManifests } from '../../synth/read';
import { replaceFolder } from '../../synth/output/folder';
import { core } from '../support/core';
import { coreApp } from './apps';

const examples = join(__dirname, '../../examples');
const scratch = mkdtempSync(join(tmpdir(), 'library-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const parse = (text: string) => parseAllDocuments(text, { version: '1.1' }).map((document) => document.toJS());

/** Read back from the numbered files. */
function writtenObjects(app: App) {
  const folder = mkdtempSync(join(scratch, 'bundle-'));
  replaceFolder(folder, buildBundle(sourceOf(app)).files, []);
  return readManifests([join(folder, 'manifests')]).objects.map(({ manifest }) => manifest);
}

test.each(readdirSync(examples).filter((name) => name.endsWith('.yaml')))(
  'Testing.synth gives the objects of the bundle for %s, in its order',
  (name) => {
    const app = new App();
    const kubeflow = new Kubeflow(app, 'kubeflow', { settings: loadSettings(join(examples, name)) });
    expect(Testing.synth(kubeflow)).toEqual(writtenObjects(app));
  },
);

describe('with patches, scheduling, pull secrets, GitOps and a chart beside Kubeflow', () => {
  const small = Object.fromEntries(
    Object.keys(core.components!).map((name) => [name, /^(kubeflow-|spark)/.test(name)]),
  );
  function appWith(yamlOutputType?: YamlOutputType) {
    const app = new App({ outdir: mkdtempSync(join(scratch, 'out-')), yamlOutputType });
    const { kubeflow } = coreApp(
      {
        components: small,
        scheduling: { nodeSelector: { pool: 'system' } },
        images: { pullSecrets: ['registry'] },
        patches: [{ target: { kind: 'Deployment' }, patch: [{ op: 'add', path: '/spec/paused', value: true }] }],
        gitops: { tool: 'argocd', repository: 'https://git.example.com/ml.git' },
      },
      app,
    );
    new k8s.KubeConfigMap(new Chart(app, 'mine'), 'notes', { metadata: { name: 'notes', namespace: 'kubeflow' } });
    return { app, kubeflow };
  }

  test('Testing.synth applies them all', () => {
    const { app, kubeflow } = appWith();
    const objects = Testing.synth(kubeflow);
    expect(objects).toEqual(writtenObjects(app));
    expect(objects.findLast(({ kind }) => kind === 'Deployment')).toMatchObject({
      metadata: { labels: { 'kubeflow-cdk8s/component': 'spark' } },
      spec: {
        paused: true,
        template: { spec: { nodeSelector: { pool: 'system' }, imagePullSecrets: [{ name: 'registry' }] } },
      },
    });
  });

  test('app.synth and app.synthYaml write each object of the bundle once, in its order', () => {
    const { app } = appWith();
    app.synth();
    const expected = writtenObjects(app);
    expect(readdirSync(app.outdir)).toEqual(['kubeflow.k8s.yaml']);
    expect(parse(readFileSync(join(app.outdir, 'kubeflow.k8s.yaml'), 'utf8'))).toEqual(expected);
    expect(parse(app.synthYaml())).toEqual(expected);
  });

  test('so does a file for each object', () => {
    const { app } = appWith(YamlOutputType.FOLDER_PER_CHART_FILE_PER_RESOURCE);
    app.synth();
    const file = join(app.outdir, 'kubeflow/Deployment.spark-operator-controller.k8s.yaml');
    expect(parse(readFileSync(file, 'utf8'))[0].spec.paused).toBe(true);
  });

  test('a chart that is left alone is not in the bundle, and gets a file with what was written', () => {
    const { app, kubeflow } = appWith();
    const before = writtenObjects(app);
    const other = new Chart(app, 'other');
    const template = { metadata: { labels: { app: 'a' } }, spec: { containers: [{ name: 'a', image: 'a:1' }] } };
    const props = { metadata: { name: 'a' }, spec: { selector: { matchLabels: { app: 'a' } }, template } };
    new k8s.KubeDeployment(other, 'a', props);
    kubeflow.leaveAlone(other);
    app.synth();
    const file = (name: string) => parse(readFileSync(join(app.outdir, `${name}.k8s.yaml`), 'utf8'));
    expect(file('other')).toEqual([{ apiVersion: 'apps/v1', kind: 'Deployment', ...props }]);
    expect([file('kubeflow'), writtenObjects(app)]).toEqual([before, before]);
  });

  test('two instances in one app each give their own bundle', () => {
    const app = Testing.app({ outdir: mkdtempSync(join(scratch, 'two-')) });
    for (const name of ['one', 'two']) new Kubeflow(app, name, { settings: { name, components: small } });
    app.synth();
    for (const name of ['one', 'two']) {
      const objects = parse(readFileSync(join(app.outdir, `${name}.k8s.yaml`), 'utf8'));
      expect(new Set(objects.map(({ metadata }) => metadata.labels['kubeflow-cdk8s/instance']))).toEqual(
        new Set([name]),
      );
    }
  });
});
