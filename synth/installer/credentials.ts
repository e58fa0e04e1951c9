/** The tables that tell `credentials.sh` which Secrets to make. */
import { groupKindOf } from '../kubernetes/group-kind';
import type { Catalog } from '../kubernetes/catalog';
import { keyOf } from '../model/ref';
import { referencesOf } from '../kubernetes/references';
import type { Credential, CredentialValue, Ref } from '../model/source';
import { LONG_RUNNING } from '../kubernetes/workloads';
import { secretOf } from './objects';
import type { Table } from './table';
import { rowKey, rowWord } from './words';

export function credentialTables(credentials: readonly Credential[], catalog: Catalog): Table[] {
  return [
    {
      name: 'credentials',
      about: `The Secrets that the installer makes if they are absent: KEY COMPONENT CLAIM|- READER...
The data in CLAIM opens only with these values. Each READER is restarted when they change.`,
      rows: credentials.map((credential) => credentialRow(credential, catalog)),
    },
    {
      name: 'credential-keys',
      about: `Their keys: KEY NAME SOURCE VALUE [fixed]
text      VALUE is the text, with %XX for awkward characters. It is no secret.
random    32 random letters and digits. VALUE is only a name: keys with the same name get the same text.
password  As random, unless KUBEFLOW_PASSWORD gives it.
The server of a key that is "fixed" keeps its first value, so --renew refuses it.`,
      rows: credentials.flatMap(keyRows),
    },
  ];
}

/** The workloads to restart when it changes. */
export function readersOf(credential: Credential, catalog: Catalog): Ref[] {
  const secret = secretOf(credential);
  return catalog
    .inNamespace(credential.namespace)
    .filter(({ manifest }) => LONG_RUNNING.includes(groupKindOf(manifest)))
    .filter(({ manifest }) => referencesOf(manifest).some(({ ref }) => keyOf(ref) === keyOf(secret)))
    .map((reader) => catalog.refOf(reader));
}

function credentialRow(credential: Credential, catalog: Catalog): string {
  const { component, namespace, claim } = credential;
  const claimKey = claim ? rowKey({ group: '', kind: 'PersistentVolumeClaim', namespace, name: claim }) : '-';
  return [rowKey(secretOf(credential)), component, claimKey, ...readersOf(credential, catalog).map(rowKey)].join(' ');
}

function keyRows(credential: Credential): string[] {
  const isFixed = credential.claim !== undefined && !credential.renewable;
  return Object.entries(credential.keys).map(([key, value]) => {
    const row = `${rowKey(secretOf(credential))} ${rowWord(key)} ${valueWords(value)}`;
    return isFixed && 'random' in value ? `${row} fixed` : row;
  });
}

function valueWords(value: CredentialValue): string {
  if ('text' in value) return `text ${rowWord(value.text)}`;
  return `${value.environment ? 'password' : 'random'} ${rowWord(value.random)}`;
}
