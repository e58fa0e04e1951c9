// The real crane, against a registry on loopback.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { byComponent } from '../../config/components';
import { everyImage } from '../../scripts/images/every-image';
import { survey } from '../../scripts/images/survey';
import { imagesFile } from '../../synth/output/images';
import { bundleOf } from '../support/bundle';
import { twoUsers } from '../support/core';

const digestOf = (content: object) => `sha256:${createHash('sha256').update(JSON.stringify(content)).digest('hex')}`;
const pointerTo = (content: object, type: string) => ({
  mediaType: `application/vnd.oci.image.${type}.v1+json`,
  digest: digestOf(content),
  size: JSON.stringify(content).length,
});

const config = { os: 'linux', architecture: 'arm64' };
const single = {
  schemaVersion: 2,
  mediaType: 'application/vnd.oci.image.manifest.v1+json',
  config: pointerTo(config, 'config'),
  layers: [],
};
const several = {
  schemaVersion: 2,
  mediaType: 'application/vnd.oci.image.index.v1+json',
  manifests: ['linux/arm64', 'linux/amd64', 'unknown/unknown', 'windows/386'].map((it) => {
    const [os, architecture] = it.split('/');
    return { ...pointerTo(single, 'manifest'), platform: { os, architecture } };
  }),
};
const tags = ['v1.9.2', 'v1.9.10', 'v1.10.0', 'v1.10.1', 'v1.11.0-rc.1', 'v1.12.0-gpu', 'v1.9.2-gpu', 'latest'];

const contents: Record<string, { mediaType?: string } & Record<string, unknown>> = {
  '': {},
  'app/tags/list': { name: 'app', tags },
  ...Object.fromEntries([...tags, digestOf(several)].map((it) => [`app/manifests/${it}`, several])),
  'arm/tags/list': { name: 'arm', tags: ['1'] },
  'arm/manifests/1': single,
  [`arm/blobs/${digestOf(config)}`]: config,
};
const server = createServer(({ url = '' }, response) => {
  const content = contents[url.slice('/v2/'.length).split('?')[0]!];
  response.writeHead(content ? 200 : 404, { 'content-type': content?.mediaType ?? 'application/json' });
  response.end(JSON.stringify(content ?? { errors: [{ code: 'MANIFEST_UNKNOWN' }] }));
});
const at = (name: string) => `127.0.0.1:${(server.address() as AddressInfo).port}/${name}`;

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void server.close());

test.each([
  ['app:v1.9.2', ['amd64', 'arm64'], ['v1.9.10', 'v1.10.1']],
  ['app:v1.10.0', ['amd64', 'arm64'], ['v1.10.1']],
  ['app:v1.10.1', ['amd64', 'arm64'], []],
  ['app:v1.9.2-gpu', ['amd64', 'arm64'], ['v1.12.0-gpu']],
  [`app@${digestOf(several)}`, ['amd64', 'arm64'], []],
  ['arm:1', ['arm64'], []],
])('%s is built for %j, and has the newer tags %j', async (name, architectures, newer) => {
  expect(await survey(at(name))).toEqual({ image: at(name), architectures, newer });
});

test('it asks for all that a shared installation of every component lists', () => {
  const gitops = { tool: 'flux', repository: 'https://git.example.com/ml.git' } as const;
  const profiles = [{ name: 'team', owner: 'ada@example.com', mlflow: true }];
  const { source } = bundleOf({ ...twoUsers, components: byComponent(() => true), gitops, profiles });
  expect(everyImage()).toEqual(String(imagesFile(source).content).trim().split('\n'));
});

describe('the command', () => {
  const run = (...names: string[]) =>
    promisify(execFile)('npm', ['run', '--silent', 'images', '--', ...names.map(at)], {
      cwd: join(__dirname, '../..'),
    });

  test('passes where there is only a newer tag', async () => {
    expect((await run('app:v1.10.0')).stdout).toContain('| amd64, arm64 | `v1.10.1` |');
  });

  test.each([
    ['app:v0.1.0', /Failed.*MANIFEST_UNKNOWN[^]*amd64, arm64/],
    ['arm:1', /\| arm64 \|[^]*amd64, arm64/],
  ])('fails for %s, and still lists the others', async (name, text) => {
    await expect(run(name, 'app:v1.10.1')).rejects.toMatchObject({ code: 1, stdout: expect.stringMatching(text) });
  });
});
