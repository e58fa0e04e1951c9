import type { Construct } from 'constructs';
import { images } from '../../images';
import { type Container, emptyDir } from '../../patterns/container';
import type { DatabaseState } from '../../patterns/mysql';
import { CODE_FOLDER, type PythonCode } from '../../patterns/python';
import { siteOf } from '../../patterns/site';

export const CA_FILE = 'ca.crt';

export function pipesOf(component: string): NonNullable<Container['mounts']> {
  return { [`/pipes/${component}`]: emptyDir(component) };
}

/** A container that ends with the Job, and holds MySQL's client for one server. */
export function clientOf(scope: Construct, code: PythonCode, component: string, state: DatabaseState): Container {
  const { host, port, username, password, tls } = state.server;
  const authorities = siteOf(scope).trustedCa ? `${CODE_FOLDER}/${CA_FILE}` : '/etc/pki/tls/certs/ca-bundle.crt';
  return {
    ...code.container,
    name: component,
    image: images.pipelines.mysql,
    restartPolicy: 'Always',
    command: ['/bin/sh', `${CODE_FOLDER}/database.sh`, `/pipes/${component}`, state.names.join(' ')],
    args: [
      `--host=${host}`,
      `--port=${port}`,
      ...(tls ? ['--ssl-mode=VERIFY_IDENTITY', `--ssl-ca=${authorities}`] : []),
    ],
    env: { MYSQL_USER: username, MYSQL_PWD: password },
    mounts: { ...code.container.mounts, ...pipesOf(component) },
    resources: { requests: { cpu: '10m', memory: '32Mi' } },
  };
}
