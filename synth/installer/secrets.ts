/** The Secrets that an object of the bundle, such as an ExternalSecret, has a controller make. */
import { BundleError } from '../../input/errors';
import type { Catalog } from '../kubernetes/catalog';
import { referencesOf } from '../kubernetes/references';
import { deliversSecret } from '../kubernetes/runtime';
import { describeOrigin, describeRef } from '../model/ref';
import type { Credential, CredentialValue, Manifest, Ref, Source } from '../model/source';
import { secretOf } from './objects';
import { rowKey, rowWord } from './words';

export function isDelivered(secret: Ref, catalog: Catalog): boolean {
  return catalog.makersOf(secret).some(({ manifest }) => deliversSecret(manifest));
}

function factsOf(secret: Ref, keys: readonly string[]): string[] {
  return ['exists', ...keys.map((key) => `key=${rowWord(key)}`)].map((fact) => `${rowKey(secret)} ${fact}`);
}

/** The other keys that must have the value of this one. */
export function twinsOf(
  credential: Credential,
  key: string,
  credentials: readonly Credential[],
): { credential: Credential; key: string }[] {
  const randomOf = (value?: CredentialValue): string | undefined =>
    value && 'random' in value ? value.random : undefined;
  const random = randomOf(credential.keys[key]);
  return credentials.flatMap((other) =>
    Object.keys(other.keys)
      .filter((name) => random && randomOf(other.keys[name]) === random && (other !== credential || name !== key))
      .map((name) => ({ credential: other, key: name })),
  );
}

/** The installer leaves a delivered credential to its controller. It runs first, so it could not copy a value of that. */
export function credentialsToMake({ credentials }: Source, catalog: Catalog): Credential[] {
  const own = credentials.filter((credential) => !isDelivered(secretOf(credential), catalog));
  for (const credential of credentials.filter((it) => !own.includes(it))) {
    for (const key of Object.keys(credential.keys)) {
      const [twin] = twinsOf(credential, key, own);
      const [maker] = catalog.makersOf(secretOf(credential));
      if (!twin || !maker) continue;
      const [delivered, made] = [credential, twin.credential].map((it) => describeRef(secretOf(it)));
      throw new BundleError(
        `${describeOrigin(maker.origin)}: this delivers ${delivered}, whose key ${key} must equal the key ${twin.key} of ${made}, which would be random. Deliver both Secrets, or neither.`,
      );
    }
  }
  return own;
}

/** That the delivered Secrets which a workload cannot start without are there. */
export function secretFactsOf(workload: Manifest, catalog: Catalog): string[] {
  return referencesOf(workload)
    .filter(({ ref, optional }) => !optional && ref.kind === 'Secret' && isDelivered(ref, catalog))
    .flatMap(({ ref, key }) => factsOf(ref, key === undefined ? [] : [key]));
}

/** The same for those that the settings name, which no pod need mount. */
export function neededSecretFacts({ externals }: Source, catalog: Catalog): string[] {
  return externals
    .filter(({ ref, suppliedBy }) => suppliedBy === 'user' && ref.kind === 'Secret' && isDelivered(ref, catalog))
    .flatMap(({ ref, keys = [] }) => factsOf(ref, keys));
}
