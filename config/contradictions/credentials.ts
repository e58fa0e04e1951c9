/** The bundle is made to be committed, so no setting may put a credential into it. */
import { credentialsIn, isCredential, namesCredential } from '../../input/credentials';
import { type Json, leavesWhere } from '../../input/json';
import type { Path } from '../../input/path';
import type { Settings } from '../resolve';
import type { Rule } from './rule';

const REFERENCE = '{ secretKeyRef: { name: NAME, key: KEY } }';

function wayOut(path: Path): string {
  const [section, key] = [path[0], path.at(-1)];
  if (section === 'workloads') {
    const operation = `{ op: add, path: /spec/template/spec/containers/0/env/-, value: { name: ${key}, valueFrom: ${REFERENCE} } }`;
    return `Put it in a Secret, and write this under patches: { target: { kind: Deployment, name: ${path[1]} }, patch: [${operation}] }`;
  }
  if (path[1] === 'connectors') {
    return `Put it in a Secret, and write secrets: { ${key}: { name: NAME, key: KEY } } beside config.`;
  }
  if (section === 'patches') {
    return `Put it in a Secret that you make yourself, and refer to that, as in valueFrom: ${REFERENCE}.`;
  }
  if (key === 'jwks') return 'Give only the public keys, from kubectl get --raw /openid/v1/jwks.';
  if (section === 'gitops') return 'Remove it, as in https://git.example.com/ml.git, and give it to the GitOps tool.';
  return 'Remove it.';
}

/** Dex's documentation writes `$VARIABLE` for these, which would stay text here. */
function inConnectors({ auth: { connectors = [] } }: Settings): Path[] {
  return connectors.flatMap(({ config }, index) =>
    Object.keys(config)
      .filter((key) => namesCredential(key) && typeof config[key] !== 'boolean')
      .map((key) => ['auth', 'connectors', index, 'config', key]),
  );
}

/** A patch's value has its name at the end of the path. */
function inPatches({ patches }: Settings): Path[] {
  return patches.flatMap(({ target, patch }, index) =>
    patch.flatMap(({ path, value }, step) => {
      const name = path.replace(/\]\/value$/, '');
      const fillsSecret = target.kind === 'Secret' && /^\/(data|stringData)\b/.test(path);
      const found = fillsSecret
        ? leavesWhere([value ?? ''], (leaf) => leaf.value !== '').length > 0
        : typeof value === 'string' && isCredential(name, value);
      return found ? [['patches', index, 'patch', step, 'value']] : [];
    }),
  );
}

export const credentials: Rule = function* (settings, written) {
  const anywhere = credentialsIn(written as Json).map(({ path }) => path);
  for (const path of [...anywhere, ...inConnectors(settings), ...inPatches(settings)]) {
    yield { path, text: `holds a credential, which would stand in the bundle as plain text. ${wayOut(path)}` };
  }
};
