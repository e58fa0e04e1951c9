/** The ways to read YAML: as kubectl does, as YAML 1.2, or with every value as text. */
import { asKubectl, asYaml12, type Scalar } from './scalars';

export interface Dialect {
  /** The value of an unquoted scalar. */
  readonly resolve: (text: string) => Scalar;
  /** Whether the key `yes` stays `yes`, or is resolved like a value and becomes `true`. */
  readonly keysAsWritten: boolean;
  /** Whether `<<` replaces the keys above it. In the specification it only adds those that are missing. */
  readonly mergeReplaces: boolean;
  readonly takesTag: (tag: string) => boolean;
  /** Why a scalar cannot be used. `source` is how it stands between double quotes, where it has escapes. */
  readonly refusal: (value: Scalar, text: string, source?: string) => string | undefined;
}

/** A manifest must mean to us what it means to kubectl. */
export const KUBECTL_JSON: Dialect = {
  resolve: asKubectl,
  keysAsWritten: false,
  mergeReplaces: true,
  takesTag: () => true,
  refusal: (value, text) =>
    typeof value === 'number' && !Number.isFinite(value) ? `JSON has no ${text}; quote it` : undefined,
};

export const KUBECTL_YAML: Dialect = {
  ...KUBECTL_JSON,
  refusal(value, text, source) {
    const unknown = source?.match(/\\(u[dD][89a-fA-F]..|.)/g)?.find((escape) => escape === '\\/' || escape.length > 2);
    return unknown
      ? `kubectl knows the escape ${unknown} only in JSON; write the character itself`
      : KUBECTL_JSON.refusal(value, text);
  },
};

/** In YAML 1.2, `yes` and `0b11` are text. */
export const YAML_12: Dialect = {
  resolve: asYaml12,
  keysAsWritten: true,
  mergeReplaces: false,
  takesTag: (tag) => /^!(!(str|int|float|bool|null|map|seq))?$/.test(tag),
  refusal: () => undefined,
};

/** Settings mean what an editor that checks them shows. */
export const SETTINGS: Dialect = {
  ...YAML_12,
  refusal: (_, text) =>
    text.includes('\ufffd') ? 'this line has a character that is not UTF-8. Save the file as UTF-8' : undefined,
};

/** For a file of labels or globs, in which `1.30` and `true` are text too. */
export const ALL_TEXT: Dialect = { ...YAML_12, resolve: (text) => text };
