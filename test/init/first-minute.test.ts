// test/tools/package.test.ts runs the same from the packed package.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { parse } from 'yaml';
import { describeChoices } from '../../cli/choices';
import { synth } from '../../cli/synth';
import { loadSettings, resolveSettings, type SettingsInput } from '../../config';
import { shapeAt } from '../../config/shape';
import { run } from '../checks/run';
import { bundleOf } from '../support/bundle';
import { commandsOf, readOurs } from '../support/manual';
import { FILE, inEmptyFolders, runInit } from './run';

inEmptyFolders();

function onTerminal(...answers: string[]) {
  const stdin = Object.assign(Readable.from(answers.map((line) => `${line}\n`)), { isTTY: true });
  jest.spyOn(process, 'stdin', 'get').mockReturnValue(stdin as unknown as typeof process.stdin);
  jest.spyOn(process.stderr, 'write').mockImplementation();
}

describe('init', () => {
  test.each(shapeAt(['platform'])!.enum!)('writes settings for %s that can be used', async (platform) => {
    await runInit('--platform', platform);
    expect(loadSettings()).toMatchObject({ platform, auth: { users: [{ email: 'user@example.com' }] } });
  });

  test("takes its flags, and keeps a cloud's load balancer private", async () => {
    const flags =
      '--platform gke --preset serving --size small --hostname ml.example.com --user a@example.com --user b@example.com';
    expect((await runInit(...flags.split(' '))).settings).toEqual({
      platform: 'gke',
      preset: 'serving',
      size: 'small',
      ingress: { hostname: 'ml.example.com', internal: true },
      auth: { users: [{ email: 'a@example.com' }, { email: 'b@example.com' }] },
    });
  });

  test('asks on a terminal, and again after a wrong answer', async () => {
    onTerminal('ekss', 'eks', '', ' small', 'ml.example.com', 'ada@example.com');
    const { settings, err } = await runInit();
    expect(err).toContain('Did you mean eks?');
    expect(settings).toMatchObject({
      platform: 'eks',
      preset: 'full',
      size: 'small',
      ingress: { hostname: 'ml.example.com' },
      auth: { users: [{ email: 'ada@example.com' }] },
    });
  });

  test.each([
    [['--size', 'smal'], 'Did you mean small?'],
    [['--user', 'a@example.com', '--user', 'b@example.com'], 'Set ingress.hostname'],
    [['--context', 'old'], 'need --from-cluster'],
    [['--from-cluster', '--preset', 'full'], 'Leave out --preset'],
    [[], 'Nothing was written'],
  ])('writes nothing for %j', async (flags, message) => {
    onTerminal('eks');
    await expect(runInit(...flags)).rejects.toThrow(message);
    expect(existsSync(FILE)).toBe(false);
  });

  test.each([FILE, 'kubeflow.config.yml'])('leaves %s alone', async (name) => {
    writeFileSync(name, 'size: small');
    await expect(runInit('--size', 'standard')).rejects.toThrow(`${name} exists already`);
    expect(readFileSync(name, 'utf8')).toBe('size: small');
  });

  const schemaIn = (text: string) => /^# yaml-language-server: \$schema=(.*)/.exec(text)![1]!;

  test("names the schema in the project's node_modules", async () => {
    const schema = 'node_modules/kubeflow-cdk8s/kubeflow.config.schema.json';
    mkdirSync(join(schema, '..'), { recursive: true });
    writeFileSync(schema, '{}');
    expect(schemaIn((await runInit('--size', 'small')).text)).toBe(schema);
  });

  test('names its own schema where the project has none', async () => {
    const { text } = await runInit('--size', 'small');
    expect(resolve(schemaIn(text))).toBe(join(__dirname, '../../kubeflow.config.schema.json'));
  });

  test('gives, by the steps of the first hour, the settings with which that hour is tested', async () => {
    const [, flags] = /kubeflow-cdk8s init (.*)/.exec(commandsOf('docs/first-hour.md', '2. Install').join(''))!;
    const { text } = await runInit(...flags!.split(' '));
    const { storage, ...laptop } = parse(readOurs('examples/laptop.yaml'));
    expect(resolveSettings({ ...parse(text.replace('# components:', 'components:')), storage })).toEqual(
      resolveSettings({ ...laptop, storage }),
    );
  });
});

describe('synth', () => {
  test('says what the defaults are, and the next command', async () => {
    writeFileSync(FILE, 'platform: civo\npreset: pipelines');
    const { err } = await run(synth);
    expect(err!.split('\n')).toEqual([
      expect.stringMatching(/^Wrote \d+ objects in \d+ files\.$/),
      'Address:    through a load balancer that is open to the internet',
      'TLS:        a self-signed certificate',
      'Login:      user@example.com, by password',
      'Components: cert-manager, istio, oauth2-proxy, dex, kubeflow-namespace, kubeflow-roles, pipelines, dashboard, pod-defaults, profiles',
      expect.stringMatching(
        /^Requests: {3}\d\.\d GiB of memory and \d\.\d CPUs for \d\d pods, and 40 GiB in 2 volumes$/,
      ),
      'To install: bash dist/install.sh',
    ]);
  });

  const hostname = 'ml.example.com';
  const oidc = { issuer: 'https://id.example.com', clientId: 'a', clientSecret: { name: 'a' } };
  test.each<[SettingsInput, string]>([
    [{}, 'not public'],
    [{}, 'and no volume'],
    [
      { platform: 'eks', ingress: { hostname, internal: true } },
      `https://${hostname}, through a load balancer in your private network`,
    ],
    [{ ingress: { className: 'nginx', hostname } }, 'an Ingress of the class nginx that may be open to the internet'],
    [{ ingress: { type: 'NodePort', hostname, port: 30443 } }, `https://${hostname}:30443, on a port of every node`],
    [{ ingress: { hostname }, auth: { oidc } }, 'Login:      everybody at https://id.example.com'],
  ])('says of %j: %s', (given, words) => {
    const settings = { preset: 'notebooks', ...given } as const;
    expect(describeChoices(resolveSettings(settings), bundleOf(settings).source).join('\n')).toContain(words);
  });
});
