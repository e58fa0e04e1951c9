import { type Event, EVENT_ID, getScalarValue, SCALAR_STYLE, type ScalarEvent } from 'js-yaml';
import type { Json, JsonObject } from '../json';
import { LIMITS } from '../limits';
import type { Path } from '../path';
import { grouped } from '../words';
import type { Dialect } from './dialects';
import { eventsOf } from './events';
import { LimitFault, SyntaxFault, tooDeep } from './faults';
import { Places } from './places';
import type { Scalar } from './scalars';

/** Lines count from 0 within the text. */
export interface Document {
  readonly value: Json;
  readonly duplicates: readonly Duplicate[];
  /** The line of the value, or of the nearest one around it that is there. */
  readonly lineOf: (path: Path) => number;
  /** How a scalar was written, where its value would print otherwise: `1.30`, `0x10`. */
  readonly spellingOf: (path: Path) => string | undefined;
}

/** A key that a mapping has twice. The later value is the one that is kept. */
export interface Duplicate {
  readonly key: string;
  readonly line: number;
  readonly firstLine: number;
}

/** What aliases may still repeat, in characters. The texts of one input share it. */
export class AliasBudget {
  constructor(public left = LIMITS.aliasMegabytes * 1e6) {}
}

/**
 * The documents of a YAML text as plain data. A text without any has one that is null.
 * @throws SyntaxFault
 */
export function compose(original: string, dialect: Dialect, budget = new AliasBudget()): [Document, ...Document[]] {
  const { text, events } = eventsOf(original);
  const places = new Places(text);
  const composer = new Composer(text, events.values(), places, dialect, budget);
  const documents: [Document, ...Document[]] = [composer.document()];
  while (!composer.done) {
    const document = composer.document();
    if (documents.push(document) > LIMITS.documents) {
      throw new LimitFault(`the text is over the limit of ${grouped(LIMITS.documents)} documents`, document.lineOf([]));
    }
  }
  return documents;
}

/** The one document of a text that need not be YAML, such as a value of a ConfigMap. */
export function composeIfValid(text: string, dialect: Dialect): Document | undefined {
  try {
    // An input has any number of such texts.
    const [document, second] = compose(text, dialect, new AliasBudget(10 * text.length));
    return second ? undefined : document;
  } catch (error) {
    if (error instanceof SyntaxFault) return undefined;
    throw error;
  }
}

function documentAt(root: number, places: Places, value: Json, duplicates: readonly Duplicate[]): Document {
  return {
    value,
    duplicates,
    lineOf: (path) => places.lineOf(places.find(root, path)),
    spellingOf: (path) => places.spellingOf(places.find(root, path)),
  };
}

interface Anchored {
  readonly value: Json;
  readonly place: number;
  readonly spelling: string;
  readonly size: number;
  readonly depth: number;
}

type Fields = Record<string, Json | undefined>;

/** The place of a key, which no path leads to. */
const NOWHERE = -1;

class Composer {
  private readonly anchors = new Map<string, Anchored>();
  private duplicates: Duplicate[] = [];
  private next: Event | undefined;
  private offset = 0;
  /** The text of the latest scalar. */
  private spelling = '';
  private size = 0;
  private deepest = 0;

  constructor(
    private readonly text: string,
    private readonly events: Iterator<Event, undefined>,
    private readonly places: Places,
    private readonly dialect: Dialect,
    private readonly budget: AliasBudget,
  ) {
    this.take();
  }

  get done(): boolean {
    return this.next === undefined;
  }

  document(): Document {
    this.anchors.clear();
    this.duplicates = [];
    this.take();
    const root = this.places.open('', this.peekOffset());
    const value = this.node(0, root);
    this.take();
    return documentAt(root, this.places, value, this.duplicates);
  }

  private get line(): number {
    return this.places.lineAt(this.offset);
  }

  private take(): Event | undefined {
    const event = this.next;
    this.next = this.events.next().value;
    return event;
  }

  private peekOffset(): number {
    const event = this.next;
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return this.offset;
    if (event.type === EVENT_ID.ALIAS) return event.anchorStart;
    return Math.max(this.offset, event.type === EVENT_ID.SCALAR ? event.valueStart : event.start);
  }

  private closes(): boolean {
    if (this.next?.type !== EVENT_ID.POP) return false;
    this.take();
    return true;
  }

  private reach(depth: number): void {
    if (depth > LIMITS.nesting) throw tooDeep(this.line);
    this.deepest = Math.max(this.deepest, depth);
  }

  private node(depth: number, place: number): Json {
    const value = this.valueOfNode(depth, place);
    if (place === NOWHERE) return value;
    const isRespelled = typeof value !== 'string' && typeof value !== 'object' && String(value) !== this.spelling;
    if (isRespelled) this.places.setSpelling(place, this.spelling);
    this.places.close(place);
    return value;
  }

  private valueOfNode(depth: number, place: number): Json {
    this.offset = this.peekOffset();
    const event = this.take();
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return null;
    if (event.type === EVENT_ID.ALIAS) {
      return this.alias(this.text.slice(event.anchorStart, event.anchorEnd), depth, place);
    }

    const tag = event.tagStart < 0 ? undefined : this.text.slice(event.tagStart, event.tagEnd);
    if (tag !== undefined && !this.dialect.takesTag(tag)) {
      throw new SyntaxFault('this tag has no meaning here. Put text that starts with ! in quotes', this.line);
    }
    const { size, deepest } = this;
    this.deepest = depth;
    let value: Json;
    if (event.type === EVENT_ID.SCALAR) {
      value = this.scalar(event, tag);
    } else if (place === NOWHERE) {
      throw this.notAKey();
    } else {
      this.reach(depth + 1);
      value = event.type === EVENT_ID.SEQUENCE ? this.list(depth + 1) : this.mapping(depth + 1, place);
    }
    this.size += typeof value === 'string' ? value.length + 3 : 3;
    if (event.anchorStart >= 0) {
      const anchored = { value, place, spelling: this.spelling, size: this.size - size, depth: this.deepest - depth };
      this.anchors.set(this.text.slice(event.anchorStart, event.anchorEnd), anchored);
    }
    this.deepest = Math.max(this.deepest, deepest);
    return value;
  }

  private alias(name: string, depth: number, place: number): Json {
    const anchored = this.anchors.get(name);
    if (!anchored) {
      // Its name is not repeated: it may be a password that starts with a star.
      const advice = 'Define one with & first, or put text that starts with * in quotes';
      throw new SyntaxFault(`this alias refers to no complete anchor above it. ${advice}`, this.line);
    }
    this.reach(depth + anchored.depth);
    this.size += anchored.size;
    this.budget.left -= anchored.size;
    if (this.budget.left < 0) {
      const limit = `the limit of ${LIMITS.aliasMegabytes} MB`;
      throw new LimitFault(`aliases expand the input by more than ${limit}. Repeat less with them`, this.line);
    }
    this.spelling = anchored.spelling;
    if (anchored.depth > 0) this.places.setAnchor(place, anchored.place);
    return anchored.value;
  }

  private scalar(event: ScalarEvent, tag: string | undefined): Scalar {
    const text = (this.spelling = getScalarValue(this.text, event));
    if (tag === '!!binary') return Buffer.from(text, 'base64').toString();
    const resolves = tag === undefined ? event.style === SCALAR_STYLE.PLAIN : /^!!(int|float|bool|null)$/.test(tag);
    const value = resolves ? this.dialect.resolve(text) : text;
    const hasEscapes = event.style === SCALAR_STYLE.DOUBLE_QUOTED && !event.fast;
    const refusal = this.dialect.refusal(
      value,
      text,
      hasEscapes ? this.text.slice(event.valueStart, event.valueEnd) : undefined,
    );
    if (refusal) throw new SyntaxFault(refusal, this.line);
    return value;
  }

  private list(depth: number): Json[] {
    const items: Json[] = [];
    while (!this.closes()) items.push(this.node(depth, this.places.open(items.length, this.peekOffset())));
    // A list that has grown keeps room for more.
    return items.slice();
  }

  private notAKey(): SyntaxFault {
    const advice = 'Put text that starts with {{ in quotes, or render the template first';
    return new SyntaxFault(`a list or map stands where a key belongs. ${advice}`, this.line);
  }

  private key(depth: number): string {
    const value = this.node(depth, NOWHERE);
    if (value !== null && typeof value === 'object') throw this.notAKey();
    if (this.dialect.keysAsWritten) return this.spelling;
    if (value === null) throw new SyntaxFault('a key is empty or null', this.line);
    return String(value);
  }

  private mapping(depth: number, place: number): JsonObject {
    const object: Fields = {};
    const late: [Json, number][] = [];
    let merged: Map<string, number> | undefined;
    let firsts: Map<string | number, number> | undefined;
    for (let keys = 1; !this.closes(); keys++) {
      if (keys > LIMITS.keys)
        throw new LimitFault(`this map is over the limit of ${grouped(LIMITS.keys)} keys`, this.line);
      const event = this.next;
      const key = this.key(depth);
      const child = this.places.open(key, this.offset);
      const value = this.node(depth, child);
      const isPlain = event?.type === EVENT_ID.SCALAR && event.style === SCALAR_STYLE.PLAIN;
      if (key === '<<' && (isPlain || this.dialect.keysAsWritten)) {
        if (this.dialect.mergeReplaces) this.merge(object, (merged ??= new Map()), value, child);
        else late.push([value, child]);
        continue;
      }
      if (Object.hasOwn(object, key) && !merged?.delete(key)) {
        firsts ??= new Map([...this.places.written(place)].reverse());
        const firstLine = this.places.lineOf(firsts.get(key) ?? child);
        this.duplicates.push({ key, line: this.places.lineOf(child), firstLine });
      }
      if (firsts && !firsts.has(key)) firsts.set(key, child);
      assign(object, key, value);
    }
    for (const [value, child] of late) this.merge(object, (merged ??= new Map()), value, child);
    if (merged) this.places.setMerged(place, merged);
    return object;
  }

  /** Of several mappings, the first that has a key gives its value. */
  private merge(object: Fields, merged: Map<string, number>, value: Json, place: number): void {
    const { mergeReplaces } = this.dialect;
    const sources: Json[] = Array.isArray(value) ? value : [value];
    const sourcePlaces = Array.isArray(value) ? [...this.places.childrenOf(place).values()] : [place];
    const entries = [...sources.entries()];
    for (const [index, source] of mergeReplaces ? entries.reverse() : entries) {
      if (source === null || typeof source !== 'object' || Array.isArray(source)) {
        throw new SyntaxFault('<< merges only maps. Write it as in <<: *defaults', this.places.lineOf(place));
      }
      const children = this.places.childrenOf(sourcePlaces[index] ?? place);
      for (const [key, field] of Object.entries(source)) {
        if (!mergeReplaces && Object.hasOwn(object, key)) continue;
        assign(object, key, field);
        merged.set(key, children.get(key) ?? place);
      }
    }
  }
}

function assign(object: Fields, key: string, value: Json | undefined): void {
  if (key === '__proto__') {
    Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
  } else object[key] = value;
}
