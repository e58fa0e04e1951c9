import type { Path } from '../../../input/path';
import { show } from '../../../input/show';
import { suggestion } from '../../../input/spelling';
import { amountOf } from '../../../input/quantity';
import { isList, isObject, valueAt } from '../../model/json';
import type { Json } from '../../model/source';
import { mayBeCredential, mismatch, type Mismatch } from '../mismatch';

/** A rule for text, and the words that follow "must be" when it is broken. */
export type Format = readonly [expected: string, fits: (text: string) => boolean];

/** What the API server asks of values, by their type's name in the OpenAPI, such as `core.v1.Container`. */
export type Validators = Readonly<Record<string, (at: Place) => void>>;

export interface Validation {
  /** The target version of Kubernetes. */
  readonly minor: number;
  readonly found: Mismatch[];
}

/**
 * A value in an object, with the ways to find fault with it. A test passes on a value that is absent or has the wrong
 * type, since `require` and the schema speak of those.
 */
export class Place {
  constructor(
    readonly value: Json | undefined,
    private readonly validation: Validation,
    readonly parent?: Place,
    readonly key: string | number = '',
  ) {}

  at(...keys: Path): Place {
    return keys.reduce<Place>((from, key) => new Place(valueAt(from.value, key), this.validation, from, key), this);
  }

  /** As Go reads a structure that is absent. */
  orEmpty(): Place {
    return (this.value ?? null) === null ? new Place({}, this.validation, this.parent, this.key) : this;
  }

  get minor(): number {
    return this.validation.minor;
  }

  get root(): Place {
    return this.parent?.root ?? this;
  }

  get path(): Path {
    return this.parent ? [...this.parent.path, this.key] : [];
  }

  /** As in Go, empty text and an empty list count as absent. */
  get isSet(): boolean {
    return isList(this.value) ? this.value.length > 0 : (this.value ?? '') !== '';
  }

  get text(): string | undefined {
    return typeof this.value === 'string' && this.value !== '' ? this.value : undefined;
  }

  /** NaN, with which every comparison is false, for anything but a number. */
  get number(): number {
    return typeof this.value === 'number' ? this.value : NaN;
  }

  get amount(): number {
    return amountOf(this.value);
  }

  /** The items of a list, or the values of a mapping. */
  get children(): Place[] {
    const keys = isList(this.value) ? [...this.value.keys()] : isObject(this.value) ? Object.keys(this.value) : [];
    return keys.map((key) => this.at(key)).filter(({ value }) => value !== undefined);
  }

  /** That field of every item. */
  each(key: string): Place[] {
    return this.children.map((child) => child.at(key));
  }

  has(key: string): boolean {
    return this.at(key).isSet;
  }

  refuse(text: string): void {
    this.validation.found.push(mismatch(this.path, text));
  }

  /** For what a mutating webhook could supply. */
  lacks(text: string): void {
    this.validation.found.push({ ...mismatch(this.path, text), absent: true });
  }

  /** For what only a server with other flags than the usual accepts. */
  doubt(text: string): void {
    this.validation.found.push({ ...mismatch(this.path, text), doubtful: true });
  }

  mustBe(expected: string, advice = ''): void {
    this.refuse(`must be ${expected}${mayBeCredential(this.path) ? '' : `, but is ${show(this.value)}`}.${advice}`);
  }

  require(when = ''): this {
    if (!this.isSet) this.lacks(`is required${when && ` ${when}`}.`);
    return this;
  }

  forbid(when: string): void {
    if (this.isSet) this.refuse(`is not allowed ${when}.`);
  }

  /** Required in one case, and not allowed in any other. */
  exactlyWhen(holds: boolean, when: string): void {
    if (holds) this.require(`when ${when}`);
    else this.forbid(`unless ${when}`);
  }

  fits([expected, fits]: Format): void {
    if (this.text !== undefined && !fits(this.text)) this.mustBe(expected);
  }

  /** For an item of a list or an optional field in which the server tells empty text from none. */
  fitsEvenEmpty(format: Format): void {
    if (this.value === '') this.mustBe(format[0]);
    else this.fits(format);
  }

  keysFit([expected, fits]: Format): void {
    for (const child of isObject(this.value) ? this.children : []) {
      if (!fits(String(child.key))) child.refuse(`has a key that is not ${expected}.`);
    }
  }

  between(least: number, most = Infinity): void {
    if (this.number < least || this.number > most) {
      this.mustBe(most === Infinity ? `at least ${least}` : `from ${least} to ${most}`);
    }
  }

  oneOf(allowed: readonly string[], when = ''): void {
    if (this.text === undefined || allowed.includes(this.text)) return;
    const choice = `${allowed.length > 1 ? 'one of ' : ''}${allowed.map((item) => `"${item}"`).join(', ')}`;
    this.mustBe(`${choice}${when && ` ${when}`}`, suggestion(this.text, allowed));
  }

  atMostOne(...keys: readonly string[]): void {
    const given = keys.filter((key) => this.has(key));
    if (given.length > 1) this.refuse(`has ${given.join(' and ')}, but may have only one of them.`);
  }

  exactlyOne(...keys: readonly string[]): void {
    if (!isObject(this.value)) return;
    if (keys.some((key) => this.has(key))) this.atMostOne(...keys);
    else this.lacks(`needs one of ${keys.join(', ')}.`);
  }
}

/** Finds fault with each place that repeats an earlier one. */
export function unique(places: readonly Place[], identity = (place: Place) => place.text): void {
  const seen = new Set<string>();
  for (const place of places) {
    const id = identity(place);
    if (id === undefined) continue;
    if (seen.has(id)) place.refuse(`repeats ${show(id)}, which must be unique.`);
    seen.add(id);
  }
}

export function notNegative(at: Place, ...keys: readonly string[]): void {
  for (const key of keys) at.at(key).between(0);
}
