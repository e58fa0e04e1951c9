import { type Credential, PASSWORD_VARIABLE } from '../../synth/model/source';
import { claim, secretRef, smallBundle } from '../installer/sources';
import { workload } from '../plan/objects';
import { expectRefusal, expectSuccess, Site } from './stand-in/site';

jest.setTimeout(300_000);

const site = new Site();
const namespace = 'renewal';
const READ = ['users', 'server', 'client', 'database'];

const credentials: Credential[] = [
  { name: 'users', keys: { ada: { random: 'ada', environment: PASSWORD_VARIABLE }, bo: { random: 'bo' } } } as const,
  { name: 'server', keys: { id: { text: 'public' }, secret: { random: 'shared' } } },
  { name: 'client', keys: { copy: { random: 'shared' }, own: { random: 'own' } } },
  { name: 'database', keys: { password: { random: 'database' } }, claim: 'data', renewable: true },
  { name: 'archive', keys: { password: { random: 'archive' } }, claim: 'data' },
  { name: 'theirs', keys: { key: { random: 'theirs' } } },
].map((it) => ({ ...it, component: 'app', namespace }));

function folderWith(image: string): string {
  const readers = READ.map((name) =>
    workload(`${namespace}/${name}`, { containers: [{ name: 'main', image, envFrom: [{ secretRef: { name } }] }] }),
  );
  const logins = ['ada', 'bo'].map((key) => ({
    user: `${key}@example.com`,
    secret: secretRef(namespace, 'users'),
    key,
  }));
  return site.write(
    smallBundle(namespace, [...readers, claim(`${namespace}/data`)], { credentials, summary: { logins } }),
  );
}

let folder: string;
beforeAll(async () => {
  folder = folderWith('example.com/main:1');
  const { api } = site.plane;
  await api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } });
  await api.create({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 'theirs', namespace },
    stringData: { key: 'a' },
  });
  expectSuccess(await site.install(folder));
});

/** Each value as SECRET.KEY, and each reader's generation under its name. */
async function state(): Promise<Record<string, unknown>> {
  const found: Record<string, unknown> = {};
  for (const { name } of credentials) {
    for (const [key, value] of Object.entries(await site.secret(namespace, name))) found[`${name}.${key}`] = value;
  }
  for (const { metadata } of await site.plane.api.list(`/apis/apps/v1/namespaces/${namespace}/deployments`)) {
    found[metadata.name] = metadata.generation;
  }
  return found;
}

async function changedBy(action: () => Promise<unknown>): Promise<string[]> {
  const before = await state();
  await action();
  const after = await state();
  expect(Object.keys(after)).toEqual(Object.keys(before));
  expect(after['client.copy']).toBe(after['server.secret']);
  return Object.keys(after)
    .filter((name) => after[name] !== before[name])
    .sort();
}

const SHARED = ['client', 'client.copy', 'server', 'server.secret'];

test.each([
  ['database', ['database', 'database.password']],
  [`${namespace}/server`, SHARED],
  ['Ada@example.com', ['users', 'users.ada']],
])('--renew %s changes %j, and shows no value', async (name, expected) => {
  const changed = await changedBy(async () => {
    const run = await site.install(folder, ['--renew', name], { env: { [PASSWORD_VARIABLE]: 'of the marketplace' } });
    expectSuccess(run);
    expect(run.stdout.match(/^User: .*/gm)).toEqual(name.includes('@') ? ['User:     ada@example.com'] : null);
    const now = await state();
    for (const key of expected.filter((it) => it.includes('.'))) {
      expect(now[key]).toMatch(/^[A-Za-z0-9]{32}$/);
      expect(run.output).not.toContain(now[key]);
    }
  });
  expect(changed).toEqual(expected);
  expect((await site.install(folder, ['--diff'])).status).toBe(0);
});

test('it waits for the readers, and for no other workload', async () => {
  site.standIn.down = /\/database/;
  expectSuccess(await site.install(folder, ['--renew=users']));
  const { status, stderr } = await site.install(folder, ['--renew=database', '--timeout=2']);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`Deployment/${namespace}/database`)]);
});

// Its writes: two Secrets, and then for each a restart and the removal of its mark.
test.each([
  [2, ['--secrets-only']],
  [2, ['--renew=server']],
  [3, []],
  [5, ['--secrets-only']],
])('stopped before write %d, it is ended by install.sh %j', async (write, flags) => {
  const failing = site.wrapKubectl(`case "$*" in *patched.json*) echo >>"$OWN/writes"
    if [ "$(wc -l <"$OWN/writes")" -ge ${write} ]; then echo 'Error from server (BadRequest): no' >&2; exit 1; fi ;; esac`);
  const changed = await changedBy(async () => {
    expect((await site.install(folder, ['--renew=server'], failing)).status).toBe(1);
    expectSuccess(await site.install(folder, flags));
  });
  expect(changed).toEqual(SHARED);
  expect((await site.install(folder, ['--diff'])).status).toBe(0);
});

test.each([
  ['datbase', /datbase is no user with a password, and none of .* renewal\/database /],
  ['archive', 'Secret/renewal/archive opens a volume whose server keeps its first value'],
  ['theirs', 'Secret/renewal/theirs was not made by this installer'],
])('--renew %s is refused before any write', async (name, message) => {
  expectRefusal(await site.install(folder, ['--renew', name]), message);
});

test('another bundle than the installed one is refused, and so is any answer but yes', async () => {
  expectRefusal(await site.install(folderWith('example.com/main:2'), ['--renew=database']), 'The cluster does not run');
  const { status, stdout, writes } = await site.answer(folder, 'install.sh --renew client', 'n');
  expect({ status, writes }).toEqual({ status: 1, writes: [] });
  expect(stdout).toMatch(
    /secret of Secret\/renewal\/server[^]*own of Secret\/renewal\/client[^]*Deployment\/renewal\/client/,
  );
});
