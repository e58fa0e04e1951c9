import { listed } from '../../input/words';
import { storage } from '../schema/data';
import type { Rule } from './rule';

const POSTGRESQL_PORT = 5432;

export const database: Rule = function* ({ components, database }) {
  if (database?.port === POSTGRESQL_PORT) {
    yield {
      path: ['database', 'port'],
      text: `is ${POSTGRESQL_PORT}, the port of PostgreSQL, but the database must be MySQL. Name a MySQL server, as with port: 3306, or remove database to use the built-in one.`,
    };
  }
  if (database && !database.katib && !components.katib && components.pipelines) {
    yield {
      path: ['database', 'katib'],
      text: 'has no effect with katib switched off. Remove it, or switch on katib.',
      restsOn: ['components.katib'],
    };
  }
  if (database?.tls && database.katib && components.katib) {
    yield {
      path: ['database', 'tls'],
      text: 'is true, but Katib cannot reach a database over TLS. Add katib: false beside it, so that Katib keeps its built-in server, or switch off components.katib.',
      restsOn: ['database.katib', 'components.katib'],
    };
  }
  if (database && !database.katib && components.katib && !components.pipelines) {
    yield {
      path: ['database', 'katib'],
      text: 'is false and pipelines is switched off, so nothing would use the database. Remove database.',
      restsOn: ['components.pipelines'],
    };
  }
};

/** A default passes, because settings that have been resolved once hold every default. */
export const replacedVolumes: Rule = function* ({ storage: { sizes }, database, objectStore }) {
  const defaults = storage.parse({}).sizes;
  const replaced = [
    ['mysql', database && 'database'],
    ['katib', database?.katib && 'database'],
    ['objectStore', objectStore && 'objectStore'],
  ] as const;
  for (const [server, setting] of replaced) {
    if (!setting || sizes[server] === defaults[server]) continue;
    yield {
      path: ['storage', 'sizes', server],
      text: `has no effect, because ${setting} replaces that server. Remove it.`,
      restsOn: [setting],
    };
  }
};

export const artifacts: Rule = function* ({ storage: { keepArtifacts, sharedFolder }, objectStore }) {
  if (objectStore?.secret && Object.keys(objectStore.serviceAccountAnnotations ?? {}).length > 0) {
    yield {
      path: ['objectStore', 'serviceAccountAnnotations'],
      text: 'has no effect, because the key in objectStore.secret comes first. Remove one of the two.',
    };
  }
  if (sharedFolder && objectStore) {
    yield {
      path: ['storage', 'sharedFolder'],
      text: 'is for the built-in store. Remove it: in your own store, you decide what each key or role opens.',
    };
  }
  const path = ['storage', 'keepArtifacts'];
  if (keepArtifacts && objectStore) {
    yield {
      path,
      text: 'is for the built-in store. Remove it, and give your bucket a lifecycle rule for private-artifacts/.',
    };
  } else if (keepArtifacts && !keepArtifacts.endsWith('d')) {
    yield { path, text: `is ${keepArtifacts}, but artifacts are kept for whole days. Write it as in 30d.` };
  }
};

export const storeKeys: Rule = function* ({ objectStore, profiles }, written) {
  const main = objectStore?.secret;
  const advice = 'a Secret with a key that opens only private-artifacts/NAMESPACE/';
  for (const [index, { objectStoreSecret }] of profiles.entries()) {
    const path = ['profiles', index, 'objectStoreSecret'];
    if (objectStoreSecret && !main) {
      const text = 'has no effect without objectStore.secret. Remove it, or add that.';
      yield { path, text, restsOn: ['objectStore'] };
    } else if (main && objectStoreSecret === main) {
      yield { path, text: `is also objectStore.secret, whose key opens every profile's artifacts. Name ${advice}.` };
    }
  }
  const without = profiles.filter(({ objectStoreSecret }) => !objectStoreSecret).map(({ name }) => name);
  if (main && profiles.length > 1 && without.length > 0) {
    yield {
      path: ['objectStore', 'secret'],
      text:
        `opens every profile's artifacts, and ${listed(without, 'and')} would get a copy. ` +
        `${written.profiles ? 'Give each profile' : 'List them under profiles, and give each'} an objectStoreSecret: ${advice}. Or remove secret, so that pods use their own identity.`,
      restsOn: ['profiles'],
    };
  }
};

export const backup: Rule = function* ({ backup, objectStore }) {
  if (backup && /^https?:\/\/seaweedfs(\.kubeflow\b|:|$)/.test(backup.endpoint)) {
    yield {
      path: ['backup', 'endpoint'],
      text: 'is the built-in store, which is lost with the cluster. Name a store outside it.',
    };
  }
  if (backup && backup.endpoint === objectStore?.endpoint && backup.bucket === objectStore.bucket) {
    yield {
      path: ['backup', 'bucket'],
      text: "is also objectStore.bucket, which profiles' pods use, and a backup holds every profile's Secrets. Name another.",
    };
  }
};
