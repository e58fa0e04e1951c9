import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Credential, INSTANCE_LABEL, PASSWORD_VARIABLE } from '../../synth/model/source';
import { claim, smallBundle } from '../installer/sources';
import { object, workload } from '../plan/objects';
import { expectRefusal, expectSuccess, Site } from './stand-in/site';

jest.setTimeout(300_000);

const site = new Site();
const RANDOM = expect.stringMatching(/^[A-Za-z0-9]{32}$/);

function folderFor(namespace: string, moreUsers: Credential['keys'] = {}): string {
  const reading = (name: string) =>
    workload(`${namespace}/${name}`, {
      containers: [{ name: 'main', image: 'example.com/main:1', envFrom: [{ secretRef: { name } }] }],
    });
  const credentials: Credential[] = [
    { name: 'users', keys: { first: { random: 'first', environment: PASSWORD_VARIABLE }, ...moreUsers } } as const,
    { name: 'server', keys: { id: { text: 'o\'brien "$x"' }, secret: { random: 'client' } } },
    { name: 'client', keys: { copy: { random: 'client' } } },
    { name: 'database', keys: { password: { random: 'database' } }, claim: 'data' },
  ].map((it) => ({ ...it, component: 'app', namespace }));
  const objects = [reading('users'), reading('server'), claim(`${namespace}/data`)];
  return site.write(smallBundle(namespace, objects, { credentials }));
}

const withPassword = (password: string) => ({ env: { [PASSWORD_VARIABLE]: password } });
const remove = (namespace: string, name: string) =>
  site.plane.api.delete(`/api/v1/namespaces/${namespace}/secrets/${name}`);
const generations = async (namespace: string) =>
  Object.fromEntries(
    (await site.plane.api.list(`/apis/apps/v1/namespaces/${namespace}/deployments`)).map(({ metadata }) => [
      metadata.name,
      metadata.generation,
    ]),
  );

test('--secrets-only makes labelled random credentials and their namespace, and shows them nowhere', async () => {
  const spy = site.wrapKubectl('{ echo "$*"; env; } >>"$OWN/calls"').env!;
  const env = { ...spy, [PASSWORD_VARIABLE]: 'chosen-by-ada' };

  const run = await site.install(folderFor('early'), ['--secrets-only'], { env });

  expectSuccess(run);
  const server = await site.secret('early', 'server');
  const { password } = await site.secret('early', 'database');
  expect(server).toEqual({ id: 'o\'brien "$x"', secret: RANDOM });
  expect(await site.secret('early', 'client')).toEqual({ copy: server.secret });
  expect(password).toEqual(RANDOM);
  expect(password).not.toBe(server.secret);
  expect(await generations('early')).toEqual({});

  const secrets = await site.plane.api.list('/api/v1/namespaces/early/secrets');
  expect(secrets.map(({ metadata }) => metadata.labels[INSTANCE_LABEL])).toEqual(Array(4).fill('early'));
  const inventory = (await site.inventory('early')).data.objects;
  expect(inventory).toContain('/Secret/early/database other keep');
  const visible = [
    run.output,
    inventory,
    readFileSync(join(spy.OWN!, 'calls')),
    JSON.stringify(secrets.map((it) => it.metadata)),
  ];
  for (const value of [server.secret, password, 'chosen-by-ada']) {
    expect(visible.join()).not.toContain(value);
    expect(visible.join()).not.toContain(Buffer.from(value).toString('base64'));
  }
});

test('a new password replaces the old and restarts its readers; an equal one changes nothing', async () => {
  const folder = folderFor('change');
  const password = ' "it\'s" $(x) `y` ${Z} \\\\ %s é\nEND\n';
  expectSuccess(await site.install(folder));
  expect(await site.secret('change', 'users')).toEqual({ first: RANDOM });

  expectSuccess(await site.install(folder, [], withPassword(password)));
  expect(await site.secret('change', 'users')).toEqual({ first: password });
  expect(await generations('change')).toEqual({ users: 2, server: 1 });

  for (const options of [withPassword(password), undefined]) {
    const run = await site.install(folder, [], options);
    expectSuccess(run);
    expect(run.writes.filter(({ objectRef }) => objectRef?.resource === 'secrets')).toEqual([]);
  }
  expect(await generations('change')).toEqual({ users: 2, server: 1 });
});

test.each([
  ['written', "a$b'c`d\\", undefined, "a$b'c`d\\"],
  ['emptied', '', undefined, RANDOM],
  ['overridden', 'old', withPassword('new'), 'new'],
])("the marketplace's variable may be %s", async (name, text, options, expected) => {
  const script = join(folderFor(name), 'install.sh');
  writeFileSync(script, readFileSync(script, 'utf8').split(`\${${PASSWORD_VARIABLE}}`).join(text));
  expectSuccess(await site.run(script, ['--secrets-only'], options));
  expect(await site.secret(name, 'users')).toEqual({ first: expected });
});

test("a user's password comes and goes with the user, and the others' stay, as does a key that someone has added", async () => {
  const folder = folderFor('grow');
  expectSuccess(await site.install(folder));
  await site.plane.api.patch('/api/v1/namespaces/grow/secrets/users', { stringData: { admin: 'theirs' } });
  const before = await site.secret('grow', 'users');
  expectSuccess(await site.install(folderFor('grow', { second: { random: 'second' } })));
  expect(await site.secret('grow', 'users')).toEqual({ ...before, second: RANDOM });

  expect((await site.install(folder, ['--diff'])).stdout).toMatch(
    /Secret\/grow\/users\s+data.second \(removed\)\n1 to/,
  );
  expectSuccess(await site.install(folder));
  expect(await site.secret('grow', 'users')).toEqual(before);
});

test('a shared value comes back from the Secret that is left, but a claim without its Secret stops all', async () => {
  const folder = folderFor('loss');
  expectSuccess(await site.install(folder));
  const before = await site.secret('loss', 'server');
  await remove('loss', 'server');
  expectSuccess(await site.install(folder));
  expect(await site.secret('loss', 'server')).toEqual(before);

  await remove('loss', 'database');
  expectRefusal(await site.install(folder), 'PersistentVolumeClaim/loss/data has outlived Secret/loss/database');
  expect(await site.live(object('v1/Secret', 'loss/database'))).toBeUndefined();
});
