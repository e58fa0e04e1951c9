/** What the cluster must have that the bundle does not bring. */
import type { Labels, Ref } from './objects';

/** Something that objects refer to and the bundle does not hold. */
export interface External {
  readonly ref: Ref;
  /** The preflight looks for what the user supplies; a controller's object appears at run time. */
  readonly suppliedBy: 'user' | 'controller';
  /** The keys that a Secret or ConfigMap must have. */
  readonly keys?: readonly string[];
  /** A Secret for pulling images, which may have either of two keys. */
  readonly pullSecret?: boolean;
  /** What it is for, as in "the database's user name and password". */
  readonly purpose: string;
}

/** What the preflight asks of the cluster beyond what follows from the objects. `advice` ends the refusal. */
export type Requirement = {
  readonly advice: string;
  /**
   * A `doubt` is a refusal that `--yes` turns into a warning. Not for an `object` without `containing`.
   * @default refusal
   */
  readonly weight?: 'refusal' | 'doubt' | 'warning';
} & (
  | { readonly type: 'object'; readonly ref: Ref; readonly containing?: string }
  | { readonly type: 'pod'; readonly namespace?: string; readonly labels: Labels; readonly serviceAccount?: string }
  /**
   * No stored object of the kind may meet the condition: that of an `if` in a Go template, with the object as dot.
   * The refusal names those that do. A cluster without the kind passes.
   */
  | {
      readonly type: 'none';
      readonly group: string;
      readonly kind: string;
      /** @default every object of the kind */
      readonly name?: string;
      readonly where: string;
      /** Limits the check to a cluster in which this object mentions the text, such as a field of an old CRD. */
      readonly onlyWhile?: { readonly ref: Ref; readonly containing: string };
    }
  /** Every node's kubelet version must, or must not, contain the text. */
  | { readonly type: 'kubelet'; readonly text: string; readonly present: boolean }
  /** No node may have a field that matches the extended regular expression. The refusal names those that do. */
  | {
      readonly type: 'noNode';
      /** `network` is the range of its pods or else its own first address, and `labels` is JSON. */
      readonly field: 'kubelet' | 'architecture' | 'network' | 'labels';
      readonly matching: string;
      /** @default all nodes */
      readonly among?: Labels;
      /**
       * It counts only if all those nodes match, or only if a part of them does.
       * @default either
       */
      readonly share?: 'all' | 'part';
    }
);
