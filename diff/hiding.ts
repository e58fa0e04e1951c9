/** Takes the credentials out of a difference, before any format or pin can see them. */
import { masked, possibleCredentialsIn } from '../input/credentials';
import type { Path } from '../input/path';
import { isCrd, RBAC_GROUP } from '../synth/kubernetes/group-kind';
import { isList, isObject } from '../synth/model/json';
import { groupOf } from '../synth/model/ref';
import type { Json, Manifest } from '../synth/model/source';

type Value = Json | undefined;

export type Hide = (value: Value, path: Path) => Value;

const HIDDEN = '(hidden)';

function mapLeaves(value: Value, change: (leaf: Json) => Json): Value {
  if (isList(value)) return value.map((item) => mapLeaves(item, change) ?? null);
  if (!isObject(value)) return value === undefined ? value : change(value);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, mapLeaves(inner, change)]));
}

/** `meanings` are the whole object on each side, since a value's name may stand beside it and not be part of the change. */
export function hiding(manifest: Manifest, meanings: readonly Json[]): Hide {
  if (isCrd(manifest)) return (value) => value;
  const credentials = new Set(possibleCredentialsIn(meanings));
  return (value, path) => {
    // A right such as `create serviceaccounts/token` only looks like a credential's name.
    if (path[0] === 'rules' && groupOf(manifest.apiVersion) === RBAC_GROUP) return value;
    // Of a Secret, annotations are hidden too: kubectl and other tools keep a copy of the whole object in one.
    const isSecret = manifest.kind === 'Secret' && !/^(type|immutable|metadata\.labels\..*)$/.test(path.join('.'));
    return mapLeaves(value, (leaf) =>
      isSecret || credentials.has(leaf) ? HIDDEN : typeof leaf === 'string' ? masked(leaf) : leaf,
    );
  };
}
