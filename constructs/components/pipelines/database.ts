import type { Construct } from 'constructs';
import { images } from '../../images';
import { callers, MutualTls } from '../../patterns/mesh';
import { MySql } from '../../patterns/mysql';
import { ServiceAccount } from '../../patterns/service-account';
import type { PartProps } from './part-props';
import { partOfPipelines, restrictedPod } from './workload-defaults';

/** The parameters with which Go's MySQL driver demands TLS, and verifies the server's certificate and name. */
export const DRIVER_TLS = JSON.stringify({ tls: 'true' });

export interface BuiltInDatabaseProps extends Pick<PartProps, 'namespace' | 'accounts'> {
  readonly size: string;
}

/** Holds pipelines, runs, the cache and the metadata of artifacts. */
export class BuiltInDatabase extends MySql {
  constructor(scope: Construct, id: string, { namespace, accounts, size }: BuiltInDatabaseProps) {
    const name = 'mysql';
    super(scope, id, {
      name,
      namespace,
      selector: { app: name, ...partOfPipelines },
      account: new ServiceAccount(scope, `${id}-account`, { name, namespace }),
      pod: { securityContext: restrictedPod },
      container: {
        image: images.pipelines.mysql,
        // The metadata store's client knows only the old way to log in.
        args: ['--authentication-policy=mysql_native_password', '--mysql-native-password=ON', '--disable-log-bin'],
        resources: { requests: { cpu: '100m' } },
      },
      portName: name,
      claim: { name: 'mysql-pv-claim', size, volume: 'mysql-persistent-storage' },
      secret: { name: 'mysql-secret', usernameKey: 'username', passwordKey: 'password' },
    });
    this.server.authorize({ selectBy: ['app'], rules: [callers(...accounts.trusted, accounts.metadataStore)] });
    new MutualTls(this, 'mutual-tls', { name: 'ml-pipeline-mysql', service: this.service });
  }
}
