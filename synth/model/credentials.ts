/** The Secrets that the installer makes. */

export const PASSWORD_VARIABLE = 'KUBEFLOW_PASSWORD';

export type CredentialValue =
  /** No secret, such as a user name. */
  | { readonly text: string }
  /** 32 random letters and digits. Keys with the same `random` name share one value, across Secrets too. */
  | { readonly random: string; readonly environment?: typeof PASSWORD_VARIABLE };

/** A Secret that the installer makes. */
export interface Credential {
  readonly component: string;
  readonly namespace: string;
  readonly name: string;
  readonly keys: Readonly<Record<string, CredentialValue>>;
  /** The claim, in the same namespace, whose data opens only with these values. */
  readonly claim?: string;
  /** The server of that claim takes new values at its start. */
  readonly renewable?: boolean;
}
