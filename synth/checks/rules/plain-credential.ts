import { credentialsIn } from '../../../input/credentials';
import { describePath, type Path } from '../../../input/path';
import { groupKindOf } from '../../kubernetes/group-kind';
import { containersIn } from '../../kubernetes/workloads';
import { labelsAt, textAt } from '../../model/json';
import type { Manifest } from '../../model/source';
import type { Fault, Rule } from '../rule';

/** A credential in a manifest ends up in git, and is the same for everybody who installs it. */
export const plainCredential: Rule = {
  name: 'plain-credential',
  severity: 'warning',
  prepare:
    () =>
    ({ manifest }) => {
      if (groupKindOf(manifest) === '/Secret') return inSecret(manifest);
      return groupKindOf(manifest) === '/ConfigMap' ? inConfigMap(manifest) : inContainers(manifest);
    },
};

const PUBLIC_KEY = /(\.crt|\.pub|user(name)?|host(name)?|port|database|namespace|region|bucket|client[-_]?id)$/i;

function inSecret(secret: Manifest): Fault[] {
  const paths = ['data', 'stringData'].flatMap((field) =>
    Object.entries(labelsAt(secret, field))
      .filter(([key, value]) => value !== '' && !PUBLIC_KEY.test(key))
      .map(([key]) => [field, key]),
  );
  const keys = paths.map(([, key]) => key).join(', ');
  const message = `holds a credential in plain text or base64: ${keys}. Create the Secret when you install.`;
  return paths.length > 0 ? [{ path: paths[0], message }] : [];
}

function misplaced(path: Path, name: string): Fault {
  return { path, message: `${name} holds a credential in plain text. Read it from a Secret.` };
}

function inConfigMap({ data }: Manifest): Fault[] {
  return credentialsIn({ data }).map(({ path }) => misplaced(path, describePath(path)));
}

function inContainers(manifest: Manifest): Fault[] {
  return containersIn(manifest).flatMap(({ path: start, container: { env, command, args } }) =>
    credentialsIn({ env, command, args }).map(({ path, key, holder }) =>
      misplaced(
        [...start, ...path],
        key === 'value' ? `the variable ${textAt({ ...holder }, 'name')}` : describePath(path),
      ),
    ),
  );
}
