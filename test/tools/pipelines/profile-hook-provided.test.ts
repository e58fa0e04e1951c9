import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Hook, KEYLESS, named, namesOf, SECRET } from './hook';
import { RecordingStore } from './recording-store';

const store = new RecordingStore();

describe('what other components provide', () => {
  const folder = mkdtempSync(join(tmpdir(), 'provided-'));
  const podDefault = (desc: string) => ({
    apiVersion: 'kubeflow.org/v1alpha1',
    kind: 'PodDefault',
    metadata: { name: 'given' },
    spec: { desc },
  });
  const policies = (revision: string) =>
    Object.entries({ NetworkPolicy: 'networking.k8s.io/v1', AuthorizationPolicy: 'security.istio.io/v1' }).map(
      ([kind, apiVersion]) => ({ apiVersion, kind, metadata: { name: 'policy' }, spec: { revision } }),
    );
  const providing = (revision: string) => {
    const file = join(folder, revision);
    writeFileSync(file, JSON.stringify({ revision, objects: [podDefault(revision), ...policies(revision)] }));
    return store.builtIn({ PROVIDED_FILE: file });
  };
  let first: Hook;
  beforeAll(async () => {
    first = await providing('first');
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test('reaches each profile, which is asked about again until it is there', async () => {
    const { body } = await first.ask('lab');
    expect(named(body.attachments, 'given')).toMatchObject({ metadata: { namespace: 'lab' }, spec: { desc: 'first' } });
    expect(body.resyncAfterSeconds).toBe(60);
    const { body: settled } = await first.ask('lab', body.attachments);
    expect([named(settled.attachments, 'given'), settled.resyncAfterSeconds]).toEqual([
      named(body.attachments, 'given'),
      0,
    ]);
  });

  test('is replaced when it changes, but a policy is updated and never absent', async () => {
    const second = await providing('second');
    const left = await second.wanted('lab', await first.wanted('lab'));
    expect(namesOf(left)).toEqual([...KEYLESS, SECRET, 'policy', 'policy']);
    expect(left.filter(({ metadata }) => metadata.name === 'policy')).toMatchObject(policies('second'));
    expect(named(await second.wanted('lab', left), 'given').spec.desc).toBe('second');
  });

  test.each(['sync', 'customize'])("a pod with other settings than Metacontroller's refuses %s", async (path) => {
    const namespace = { metadata: { name: 'lab' } };
    const request = JSON.stringify({ object: namespace, parent: namespace });
    const codes = ['first', 'second'].map(async (revision) => (await first.post(request, `/${path}?${revision}`)).code);
    expect(await Promise.all(codes)).toEqual([200, 429]);
  });
});
