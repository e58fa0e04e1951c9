import type { Construct } from 'constructs';
import type { Settings } from '../../../config';
import { type CredentialValue, PASSWORD_VARIABLE } from '../../../synth/model/source';
import { declare } from '../../patterns/declare';
import type { INamespace } from '../../patterns/references';
import { Credential } from '../../patterns/secret';

/** A key for the address alone, so that a password stays with its user when the list changes. No two addresses share one. */
export function passwordKey(email: string): string {
  const escape = (character: string): string =>
    ({ '.': '_', '@': '_AT_' })[character] ?? `_X${character.charCodeAt(0).toString(16).toUpperCase()}_`;
  return `PASSWORD_${email.toLowerCase().replace(/[^a-z0-9]/g, escape)}`;
}

export interface PasswordsProps extends Pick<Settings['auth'], 'users'> {
  readonly namespace: INamespace;
}

/** A random password for each user. The installer ends with the command that shows it. */
export class Passwords extends Credential {
  constructor(scope: Construct, id: string, { namespace, users }: PasswordsProps) {
    const keys = users.map(({ email }, index): [string, CredentialValue] => [
      passwordKey(email),
      { random: passwordKey(email), environment: index === 0 ? PASSWORD_VARIABLE : undefined },
    ]);
    super(scope, id, { name: 'dex-passwords', namespace, keys: Object.fromEntries(keys) });
    for (const { email } of users) declare(this, { login: { user: email, secret: this.ref, key: passwordKey(email) } });
  }
}
