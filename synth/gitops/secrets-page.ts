/** For whoever fills the Secrets from a vault. */
import { secretOf } from '../installer/objects';
import { isDelivered, twinsOf } from '../installer/secrets';
import { Catalog } from '../kubernetes/catalog';
import { keyOf } from '../model/ref';
import type { BundleFile, Credential, Ref, Source } from '../model/source';
import { GENERATED_NOTE } from '../output/kustomization';

const named = ({ namespace, name }: Pick<Ref, 'namespace' | 'name'>): string => `\`${namespace}/${name}\``;

export function secretsPage(source: Source): BundleFile {
  const catalog = new Catalog(source.objects);
  const makerOf = (secret: Ref, otherwise: string): string =>
    isDelivered(secret, catalog) ? `The bundle's ${catalog.makersOf(secret)[0]?.manifest.kind}` : otherwise;
  const made = source.credentials.flatMap((credential) =>
    Object.keys(credential.keys).map((key) => [
      named(credential),
      `\`${key}\``,
      valueOf(credential, key, source),
      makerOf(secretOf(credential), 'A Job, if it is absent'),
    ]),
  );
  const supplied = source.externals
    .filter(({ ref, suppliedBy }) => suppliedBy === 'user' && ref.kind === 'Secret')
    .map(({ ref, keys = [], purpose }) => [
      named(ref),
      keys.map((key) => `\`${key}\``).join(', '),
      `For ${purpose}.`,
      makerOf(ref, 'You'),
    ]);
  const table = [['Secret', 'Key', 'Value', 'Made by'], ['---', '---', '---', '---'], ...made, ...supplied].map(
    (cells) => `| ${cells.map((cell) => cell.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`,
  );
  const content = `<!-- ${GENERATED_NOTE} -->

# The Secrets of ${source.options.name}

A Secret that is there before the first sync is used as it is, and only a key that it lacks is added. One that an included ExternalSecret or SealedSecret makes is never written. For a random value, take 32 letters and digits. Certificates are left out where a controller makes them.

${[...new Set(table)].join('\n')}

To read a value: \`kubectl get secret -n NAMESPACE NAME -o go-template='{{index .data "KEY" | base64decode}}'\`
`;
  return { path: 'gitops/secrets.md', content };
}

function valueOf(credential: Credential, key: string, { credentials, summary }: Source): string {
  const value = credential.keys[key];
  if (value && 'text' in value) return `\`${value.text}\``;
  const login = summary.logins.find((it) => keyOf(it.secret) === keyOf(secretOf(credential)) && it.key === key);
  const twins = twinsOf(credential, key, credentials).map((twin) => `\`${twin.key}\` of ${named(twin.credential)}`);
  return [
    login ? `The password of ${login.user}, as plain text.` : 'Random.',
    ...(twins.length > 0 ? [`**Equal to ${twins.join(' and ')}.**`] : []),
    ...(credential.claim
      ? [`It must never change: the data in the claim \`${credential.claim}\` opens only with it.`]
      : []),
  ].join(' ');
}
