import { keyIn } from './client';
import { Hook, KEYLESS, named, namesOf, repositoryIn, SECRET } from './hook';
import { secretWith } from './profile';
import { RecordingStore } from './recording-store';

const store = new RecordingStore();
let hook: Hook;
beforeAll(async () => {
  hook = await store.builtIn();
});

describe("with the user's own store", () => {
  const keyOf = (name: string) => ({ accesskey: name, secretkey: `secret of ${name}` });
  const sources = { others: ['main', 'for-lab'].map((name) => secretWith(keyOf(name), 'kubeflow', name)) };
  const external = (env = {}) =>
    Hook.start({
      OBJECT_STORE_ENDPOINT: store.url,
      OBJECT_STORE_BUCKET: 'ml',
      AWS_REGION: 'eu-west-1',
      KEY_SECRETS: JSON.stringify({ lab: 'for-lab', early: 'not-there' }),
      ...env,
    });
  let own: Hook;
  beforeAll(async () => {
    own = await external({ ARTIFACT_RETENTION_DAYS: '30' });
  });

  test('a profile gets the key that the settings name for it, and the store is never called', async () => {
    const objects = await own.wanted('lab', [], sources);
    expect(keyIn(named(objects, SECRET))).toEqual(keyOf('for-lab'));
    expect(repositoryIn(objects).s3).toMatchObject({ endpoint: new URL(store.url).host, insecure: true });
    expect(store.calls).toEqual([]);
  });

  test('the key that all had is taken back, also from a profile that has no other', async () => {
    const single = await external({ KEY_SECRETS: '{"*": "main"}' });
    for (const name of ['lab', 'early', 'unlisted']) {
      const objects = await single.wanted(name, [], sources);
      expect(keyIn(named(objects, SECRET))).toEqual(keyOf('main'));
      const left = await own.wanted(name, objects, sources);
      expect(namesOf(left)).toEqual(KEYLESS);
      expect(await own.wanted(name, left, sources)).toHaveLength(name === 'lab' ? 4 : 3);
    }
    expect(own.daemon.log()).toContain('early gets no key: the Secret not-there has none.');
    expect(own.daemon.log()).toContain('unlisted gets no key: the settings name no objectStoreSecret for it.');
  });

  test('the launcher and Argo are told its scheme, host, bucket and region', async () => {
    const endpoint = store.url.replace('http:', 'https:');
    const objects = await (await external({ OBJECT_STORE_ENDPOINT: endpoint })).wanted('lab', [], sources);
    const { defaultPipelineRoot, providers } = named(objects, 'kfp-launcher').data;
    const provider = {
      default: { endpoint, region: 'eu-west-1', disableSSL: false, credentials: { secretRef: { secretName: SECRET } } },
    };
    expect(defaultPipelineRoot).toBe('s3://ml/private-artifacts/lab/v2/artifacts');
    expect(JSON.parse(providers)).toMatchObject({ s3: provider, minio: provider });
    expect(repositoryIn(objects).s3).toMatchObject({ bucket: 'ml', region: 'eu-west-1', insecure: false });
    expect(JSON.stringify(objects)).not.toContain('seaweedfs');
  });

  test('what was made for another store is removed, and then made anew', async () => {
    for (const [before, after] of [
      [hook, own],
      [own, hook],
    ]) {
      const left = await after.wanted('lab', await before.wanted('lab', [], sources), sources);
      expect(namesOf(left)).toEqual(['metadata-grpc-configmap']);
      const renewed = await after.wanted('lab', left, sources);
      expect(await after.wanted('lab', renewed, sources)).toHaveLength(4);
    }
  });

  test("without a key, everything uses the pod's own identity, and what was made for the key is replaced", async () => {
    const keyless = await external({ KEY_SECRETS: '' });
    const objects = await keyless.wanted('lab');
    expect(JSON.stringify(objects)).not.toContain(SECRET);
    expect(JSON.parse(named(objects, 'kfp-launcher').data.providers).s3.default.credentials).toEqual({ fromEnv: true });
    expect(repositoryIn(objects).s3.useSDKCreds).toBe(true);

    const left = await keyless.wanted('lab', await own.wanted('lab', [], sources));
    expect(namesOf(left)).toEqual(['metadata-grpc-configmap']);
  });

  test("an owner's edit stays until the key changes, which replaces only the Secret", async () => {
    const objects = await own.wanted('lab', [], sources);
    named(objects, SECRET).data = secretWith(keyOf('edited'), 'lab').data;
    expect(await own.wanted('lab', objects, sources)).toEqual(objects);
    const others = [secretWith(keyOf('rotated'), 'kubeflow', 'for-lab')];
    expect(namesOf(await own.wanted('lab', objects, { others }))).toEqual(KEYLESS);
  });
});
