import type { Construct } from 'constructs';
import { ConfigMap, configJson } from '../config-map';
import { type Container, readOnly } from '../container';
import { embeddedFiles } from '../embedded';
import type { INamespace } from '../references';
import { restricted } from '../security';

export const CODE_FOLDER = '/code';

export function pythonHelpers(...files: string[]): Record<string, string> {
  return embeddedFiles(__dirname, files);
}

export interface PythonCodeProps {
  readonly name: string;
  readonly namespace: INamespace;
  readonly folder: string;
  /** The first is the one to run. */
  readonly files: readonly [string, ...string[]];
  /** Further files, by name. */
  readonly more?: Readonly<Record<string, string | undefined>>;
  /** What `program.start` returns. It is called at synthesis. */
  readonly settings: () => object;
}

/** A program of ours that runs in the cluster, with the helpers of this folder. */
export class PythonCode extends ConfigMap {
  /** All but the name and the image. */
  readonly container: Pick<Container, 'command' | 'mounts' | 'securityContext'>;

  constructor(scope: Construct, id: string, { name, namespace, folder, files, more, settings }: PythonCodeProps) {
    const code = { ...embeddedFiles(folder, files), ...pythonHelpers('kube.py', 'program.py') };
    super(scope, id, {
      name,
      namespace,
      data: () => ({ ...code, ...more, 'settings.json': configJson(settings()) }),
    });
    this.container = {
      command: ['python3', `${CODE_FOLDER}/${files[0]}`],
      mounts: { [CODE_FOLDER]: readOnly(this.volume('code')) },
      securityContext: restricted(1000),
    };
  }
}
