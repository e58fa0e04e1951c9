import type { Path } from '../../input/path';
import type { SourceObject } from '../model/source';

/** An object from a file. Its namespace stands in for the component. */
export interface ReadObject extends SourceObject {
  readonly origin: { readonly file: string; readonly line: number };
  /** The line of the field, or of the nearest one around it that is there. */
  readonly lineOf: (path: Path) => number;
}

/** One YAML or JSON document: usually one object, but a List has many and a faulty document none. */
export interface Document {
  readonly file: string;
  readonly line: number;
  readonly text: string;
  readonly objects: readonly ReadObject[];
}

export interface Problem {
  readonly rule: 'syntax' | 'stray-line' | 'duplicate-key' | 'not-an-object' | 'generated-name' | 'large-number';
  readonly file: string;
  readonly line: number;
  readonly message: string;
  /** The text of a stray line that stands outside every object, so that leaving it out changes none. */
  readonly removable?: string;
}

export interface Reading {
  readonly documents: readonly Document[];
  readonly objects: readonly ReadObject[];
  readonly problems: readonly Problem[];
}
