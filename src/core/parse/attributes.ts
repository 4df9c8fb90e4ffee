// Most attributes are never read. The scan notes where each one stands, and a value is cut and decoded when asked for.
import { decodeHTMLAttribute } from 'entities/decode';
import type { Token } from 'parse5';
import { Char, codeAt, detach, sliceOf } from '../text/char.js';
import { fingerprintAt, isNameAt, spread } from '../text/name-table.js';
import { endsTagName, normalizeName, normalizeRawText } from './raw-text.js';
import type { WordFilter } from './word-filter.js';

/** The numbers that are noted for one attribute. */
enum Slot {
  Fingerprint,
  NameStart,
  ValueStart,
  ValueEnd,
  Count,
}

/** With more attributes or a longer value, a tag is decoded once and for all, so that no question is slow to repeat. */
export const MOST_ATTRIBUTES_SEARCHED = 128;
const LONGEST_VALUE_CUT_AGAIN = 1024;
/** The tree builder copies a signature each time it repairs misnesting, so signatures must stay short. */
const LONGEST_SIGNATURE = 512;
const NEEDS_DECODING = /[&\r\0]/;
const WORD = /[^\t\n\f\r ]+/g;

/** The words of a value such as that of `class` or `role`. */
export function wordsOf(value: string | undefined): string[] {
  return value?.match(WORD) ?? [];
}

function holdsWord(value: string | undefined, word: string): boolean {
  return value === word || (value?.includes(word) === true && wordsOf(value).includes(word));
}

function endsAttributeName(code: number): boolean {
  return code === Char.Equals || endsTagName(code);
}

/** Nearly every tag has some of these, so each has a bit to itself. All other names share the rest. */
const COMMONEST = 'class href id style type src title rel name content alt target value width height align'.split(' ');
const SHARED_BITS = 14;
const BUCKET_BITS = 10;
const BIT_NUMBERS = new Uint8Array(2 ** BUCKET_BITS).map((_, bucket) => bucket % SHARED_BITS);
for (const [index, name] of COMMONEST.entries())
  BIT_NUMBERS[spread(fingerprintAt(name, 0, name.length), BUCKET_BITS)] = SHARED_BITS + index;

function bitOf(print: number): number {
  return 1 << (BIT_NUMBERS[spread(print, BUCKET_BITS)] as number);
}

/** For `mayHave`. */
/* @__NO_SIDE_EFFECTS__ */ export function maskOf(...names: string[]): number {
  return names.reduce((mask, name) => mask | bitOf(fingerprintAt(name, 0, name.length)), 0);
}

/** The attributes by which a link can lead to an element. */
export const NAMING = maskOf('id', 'name');

/** What is worked out for the few tags that need it. */
interface Decoded {
  values: Map<string, string>;
  classes: string[] | null;
  classSet: Set<string> | null;
}

/**
 * The attributes of one start tag. Elements that the parser reopens share the same object.
 *
 * To the tree builder it stands in as a single nameless attribute, whose value tells equal tags from unequal ones.
 */
export class Attributes implements Token.Attribute {
  /** Equal for tags that the tree builder is to take for equal. */
  signature: string | null = null;
  private decoded: Decoded | null = null;
  /** True once the parser has split the source's element into several. */
  isShared = false;

  constructor(
    private readonly html: string,
    private readonly slots: Int32Array,
    private readonly first: number,
    private readonly end: number,
    /** A bit for each name. Several names share one. */
    private mask: number,
  ) {}

  /** False if it has none of the names in the mask. */
  mayHave(names: number): boolean {
    return (this.mask & names) !== 0;
  }

  /** The value for a lower-case name. */
  get(name: string): string | undefined {
    if (this.decoded !== null) return this.decoded.values.get(name);
    const slot = this.slotOf(name);
    if (slot === -1) return undefined;
    const isLong = this.at(slot + Slot.ValueEnd) - this.at(slot + Slot.ValueStart) > LONGEST_VALUE_CUT_AGAIN;
    return isLong ? this.all().get(name) : this.valueAt(slot);
  }

  has(name: string): boolean {
    return this.decoded === null ? this.slotOf(name) !== -1 : this.decoded.values.has(name);
  }

  classList(): readonly string[] {
    const classes = this.get('class');
    if (this.decoded === null) return wordsOf(classes);
    this.decoded.classes ??= wordsOf(classes);
    return this.decoded.classes;
  }

  hasWord(name: string, word: string): boolean {
    return holdsWord(this.get(name), word);
  }

  hasClass(name: string): boolean {
    // Asking for a long value decodes the tag.
    const classes = this.get('class');
    if (this.decoded === null) return holdsWord(classes, name);
    this.decoded.classSet ??= new Set(this.classList());
    return this.decoded.classSet.has(name);
  }

  /** Every value by its name. This is the costly way to ask. */
  all(): ReadonlyMap<string, string> {
    return this.decode().values;
  }

  /** The same for a caller, who may keep it for longer than the page. */
  toRecord(): Record<string, string> {
    return Object.fromEntries(Array.from(this.all(), ([name, value]) => [name, detach(value)]));
  }

  /** The keys of the filter's words that its values may hold, or null. */
  keysIn(filter: WordFilter): number[] | null {
    let keys: number[] | null = null;
    for (let slot = this.first; slot < this.end; slot += Slot.Count) {
      const print = this.at(slot);
      if (!filter.hasName(print)) continue;
      const start = this.at(slot + Slot.ValueStart);
      const end = this.at(slot + Slot.ValueEnd);
      let found: number[] | null | undefined = filter.search(print, this.html, start, end, keys);
      if (found === undefined) {
        // Once it is decoded, an ampersand is only that, and no word in a filter has one.
        const words = this.valueAt(slot).replaceAll('&', ' ');
        found = filter.search(print, words, 0, words.length, keys);
      }
      keys = found ?? null;
    }
    return keys;
  }

  /** Adds the other's attributes where these lack the name, but for one. */
  adopt(other: Attributes, except: string): Attributes {
    const adopter = this === NO_ATTRIBUTES ? new Attributes('', this.slots, 0, 0, 0) : this;
    const { values } = adopter.decode();
    for (const [name, value] of other.all()) if (name !== except && !values.has(name)) values.set(name, value);
    adopter.mask |= other.mask;
    return adopter;
  }

  /** Where the first one starts in the source. */
  get start(): number {
    return this.at(this.first + Slot.NameStart);
  }

  get name(): string {
    return '';
  }

  get value(): string {
    if (this.signature === null) {
      const sorted = Array.from(this.all(), ([name, value]) => `${name}\0${value}`).sort();
      const signature = sorted.join('\0');
      this.signature = signature.length <= LONGEST_SIGNATURE ? signature : String(this.start);
    }
    return this.signature;
  }

  private at(index: number): number {
    return this.slots[index] as number;
  }

  private slotOf(name: string): number {
    const print = fingerprintAt(name, 0, name.length);
    if (!this.mayHave(bitOf(print))) return -1;
    for (let slot = this.first; slot < this.end; slot += Slot.Count) {
      if (this.at(slot) !== print) continue;
      const start = this.at(slot + Slot.NameStart);
      if (isNameAt(this.html, start, name) && endsAttributeName(codeAt(this.html, start + name.length))) return slot;
    }
    return -1;
  }

  private valueAt(slot: number): string {
    const value = sliceOf(this.html, this.at(slot + Slot.ValueStart), this.at(slot + Slot.ValueEnd));
    return NEEDS_DECODING.test(value) ? decodeHTMLAttribute(normalizeRawText(value)) : value;
  }

  private decode(): Decoded {
    if (this.decoded !== null) return this.decoded;
    const { html } = this;
    const values = new Map<string, string>();
    for (let slot = this.first; slot < this.end; slot += Slot.Count) {
      const start = this.at(slot + Slot.NameStart);
      let end = start + 1;
      while (!endsAttributeName(codeAt(html, end))) end++;
      const name = normalizeName(sliceOf(html, start, end));
      if (!values.has(name)) values.set(name, this.valueAt(slot));
    }
    const decoded = { values, classes: null, classSet: null };
    if (this !== NO_ATTRIBUTES) this.decoded = decoded;
    return decoded;
  }
}

export const NO_ATTRIBUTES: Attributes = /* @__PURE__ */ new Attributes('', new Int32Array(0), 0, 0, 0);

/** A typed array is slow to make, so one block serves many tags, and lives as long as any of them. */
const SLOTS_PER_BLOCK = 8192;

/** Collects the attributes of one tag after another. */
export class AttributeList {
  private slots = new Int32Array(SLOTS_PER_BLOCK);
  private first = 0;
  private end = 0;
  private length = 0;
  private mask = 0;

  /** Returns how many the tag now has. */
  add(print: number, nameStart: number, valueStart: number, valueEnd: number): number {
    if (this.end === this.slots.length) this.startBlock();
    const { slots, end } = this;
    this.mask |= bitOf(print);
    slots[end] = print;
    slots[end + Slot.NameStart] = nameStart;
    slots[end + Slot.ValueStart] = valueStart;
    slots[end + Slot.ValueEnd] = valueEnd;
    this.end = end + Slot.Count;
    return ++this.length;
  }

  /** Forgets what was added since the last `take`. */
  clear(): void {
    this.end = this.first;
    // A block that has grown for one huge tag is not kept for the next.
    if (this.slots.length > SLOTS_PER_BLOCK) this.startBlock();
    this.length = 0;
    this.mask = 0;
  }

  take(html: string): Attributes {
    if (this.end === this.first) return NO_ATTRIBUTES;
    const attributes = new Attributes(html, this.slots, this.first, this.end, this.mask);
    if (this.length > MOST_ATTRIBUTES_SEARCHED) attributes.all();
    this.first = this.end;
    return attributes;
  }

  private startBlock(): void {
    const unfinished = this.slots.subarray(this.first, this.end);
    this.slots = new Int32Array(Math.max(SLOTS_PER_BLOCK, 2 * unfinished.length));
    this.slots.set(unfinished);
    this.first = 0;
    this.end = unfinished.length;
  }
}
