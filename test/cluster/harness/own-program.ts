import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { TestBundle } from '../../support/bundle';
import type { ControlPlane } from './control-plane';
import type { Running } from './processes';

/** Writes out a `PythonCode` of the bundle, `NAMESPACE/NAME`, with the account of that name. `settings` change its own. */
export async function unpackProgram(plane: ControlPlane, bundle: TestBundle, program: string, settings: object = {}) {
  const [namespace = '', name = ''] = program.split('/');
  const { data } = bundle.get(`ConfigMap/${program}`);
  const files = {
    ...data,
    'settings.json': JSON.stringify({ ...JSON.parse(data['settings.json']), ...settings }),
    'ca.crt': plane.authority.root.cert,
    token: (await plane.kubectl(['create', 'token', name, '-n', namespace])).stdout,
  };
  const folder = join(plane.folder, name);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) plane.write(join(name, file), text);
  const { hostname, port } = new URL(plane.api.server);
  return { folder, env: { KUBERNETES_SERVICE_HOST: hostname, KUBERNETES_SERVICE_PORT: port, ACCOUNT_FOLDER: folder } };
}

/** Runs it as the Deployment of that name does. */
export async function runOwnProgram(...given: Parameters<typeof unpackProgram>): Promise<Running> {
  const [plane, bundle, program] = given;
  const { folder, env } = await unpackProgram(...given);
  const [{ command }] = bundle.get(`Deployment/${program}`).spec.template.spec.containers;
  return plane.spawn('python3', [join(folder, basename(command[1]))], { env });
}
