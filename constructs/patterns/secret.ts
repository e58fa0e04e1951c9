import { k8s } from '../../imports/k8s';
import { Construct } from 'constructs';
import type { CredentialValue, Labels, Ref } from '../../synth/model/source';
import { declare, suppliedByUser } from './declare';
import { type INamespace, mainNamespace } from './references';
import type { VolumeClaim } from './volume-claim';

export interface SecretProps {
  readonly name: string;
  /** @default kubeflow */
  readonly namespace?: INamespace;
}

/** A Secret as its readers see it. No construct ever holds a secret value. */
export abstract class Secret<Key extends string = string> extends Construct {
  readonly name: string;
  readonly namespace: INamespace;
  readonly ref: Ref;

  protected constructor(scope: Construct, id: string, { name, namespace = mainNamespace }: SecretProps) {
    super(scope, id);
    this.name = name;
    this.namespace = namespace;
    this.ref = { group: '', kind: 'Secret', namespace: namespace.name, name };
  }

  /** For `envFrom`: every key as a variable. */
  get all(): k8s.EnvFromSource {
    return { secretRef: { name: this.name } };
  }

  value(key: Key): k8s.EnvVarSource {
    return { secretKeyRef: { name: this.name, key } };
  }

  volume(name: string): k8s.Volume {
    return { name, secret: { secretName: this.name } };
  }
}

export interface CredentialProps<Key extends string> extends SecretProps {
  readonly keys: Readonly<Record<Key, CredentialValue>>;
  /** The claim whose data opens only with these values, so that they are never made anew. */
  readonly opens?: VolumeClaim;
  /**
   * The server of `opens` takes the Secret's values at each start, so `install.sh --renew` may change them.
   * @default false
   */
  readonly renewable?: boolean;
}

/** A Secret that the installer makes. */
export class Credential<Key extends string = string> extends Secret<Key> {
  constructor(scope: Construct, id: string, { keys, opens, renewable, ...props }: CredentialProps<Key>) {
    super(scope, id, props);
    declare(this, {
      credential: { namespace: this.namespace.name, name: this.name, keys, claim: opens?.name, renewable },
    });
  }
}

export interface UserSecretProps<Key extends string> extends SecretProps {
  readonly keys: readonly Key[];
  /** Completes the preflight's message, as in "the database's user name and password". */
  readonly purpose: string;
}

/** A Secret that the user supplies; the preflight checks it by name and key. */
export class UserSecret<Key extends string = string> extends Secret<Key> {
  constructor(scope: Construct, id: string, { keys, purpose, ...props }: UserSecretProps<Key>) {
    super(scope, id, props);
    suppliedByUser(this, { ref: this.ref, keys, purpose });
  }
}

export interface EmptySecretProps extends SecretProps {
  readonly labels?: Labels;
}

/** A Secret that a controller fills with its own certificate. Applying it again leaves the contents alone. */
export class EmptySecret extends Secret {
  constructor(scope: Construct, id: string, { labels, ...props }: EmptySecretProps) {
    super(scope, id, props);
    const metadata = { name: this.name, namespace: this.namespace.name, labels };
    this.node.defaultChild = new k8s.KubeSecret(this, 'secret', { metadata });
  }
}
