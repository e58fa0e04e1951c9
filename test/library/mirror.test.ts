import { join } from 'node:path';
import { ApiObject, Chart } from 'cdk8s';
import { buildBundle } from '../../synth/bundle/build';
import { sourceOf } from '../../synth/bundle/write';
import { folderWith } from '../read/scratch';
import type { Loose } from '../support/bundle';
import { coreApp } from './apps';

const mirror = 'mirror.example.com/ml';
const INCLUDED = `
apiVersion: batch/v1
kind: Job
metadata: { name: included, namespace: default }
spec:
  template:
    spec:
      restartPolicy: Never
      initContainers: [{ name: bare, image: busybox }, { name: there, image: ${mirror}/own/tool:1 }]
      containers:
        - name: main
          image: quay.io/acme/main:2
          args: [--helper-image=quay.io/acme/helper:3]
          env: [{ name: IMAGE_FOLDER, value: data/images }]
`;

const include = [join(folderWith({ 'job.yaml': INCLUDED }), 'job.yaml')];
const { app } = coreApp({ images: { mirror }, include });
new ApiObject(new Chart(app, 'mine'), 'pod', {
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'plain', namespace: 'default' },
  spec: { containers: [{ name: 'main', image: 'nginx:1.28' }] },
});
const { source, files } = buildBundle(sourceOf(app));
const specOf = (name: string): Loose => source.objects.find((it) => it.manifest.metadata.name === name)!.manifest.spec;

test("the user's own objects pull from the mirror, and what is no image stays", () => {
  expect(specOf('plain').containers[0].image).toBe(`${mirror}/library/nginx:1.28`);
  expect(specOf('included').template.spec).toMatchObject({
    initContainers: [{ image: `${mirror}/library/busybox:latest` }, { image: `${mirror}/own/tool:1` }],
    containers: [
      {
        image: `${mirror}/acme/main:2`,
        args: [`--helper-image=${mirror}/acme/helper:3`],
        env: [{ value: 'data/images' }],
      },
    ],
  });
});

test('images.txt gives each of them a target, but the one that is in the mirror', () => {
  const lines = String(files.find(({ path }) => path === 'images.txt')!.content)
    .trim()
    .split('\n');
  expect(lines).toContain(`quay.io/acme/helper:3 ${mirror}/acme/helper:3`);
  expect(lines).toContain(`nginx:1.28 ${mirror}/library/nginx:1.28`);
  expect(lines.filter((line) => !line.includes(' '))).toEqual([`${mirror}/own/tool:1`]);
});
