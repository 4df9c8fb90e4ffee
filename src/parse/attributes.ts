// Most attributes are never read, so the fast lane only steps over them and a value is cut from the source on demand.
import { decodeHTMLAttribute } from 'entities/decode';
import type { Token } from 'parse5';
import { Char, codeAt, endOfMatch, sliceOf } from '../text/char.js';
import { memoize } from '../text/memoize.js';
import { EQUALS, literal, NAME_CHARACTER, OPTIONAL_VALUE, SPACE, VALUE } from './attribute-syntax.js';
import { normalizeRawText } from './raw-text.js';

/** The tree builder copies a signature each time it repairs misnesting, so signatures must stay short. */
const LONGEST_SIGNATURE = 512;

/** How much of a tag has to be looked at. Each kind includes those before it. */
export enum AttributeKind {
  Plain,
  /** It may have a `style`. */
  Styled,
  /** It may have something that its sieve was made to catch. */
  Notable,
}

const ONE_ATTRIBUTE = new RegExp(`${SPACE}+(${NAME_CHARACTER}+)(?:${EQUALS}(${VALUE}))?`, 'y');
const NEEDS_DECODING = /[&\r\0]/;
const attributesBefore = memoize(
  (name) =>
    new RegExp(`(?:${SPACE}+(?!${literal(name)}(?!${NAME_CHARACTER}))${NAME_CHARACTER}+${OPTIONAL_VALUE})*`, 'iy'),
);

function decoded(value: string): string {
  return NEEDS_DECODING.test(value) ? decodeHTMLAttribute(normalizeRawText(value)) : value;
}

function valueIn([, , source = '']: RegExpExecArray): string {
  return decoded(source[0] === '"' || source[0] === "'" ? source.slice(1, -1) : source);
}

/**
 * The attributes of one start tag. Elements that the parser reopens share the same object.
 *
 * To the tree builder it stands in as a single nameless attribute, whose value tells equal tags from unequal ones.
 */
export class Attributes implements Token.Attribute {
  private values: Map<string, string> | null = null;
  private signature: string | null = null;
  /** How many elements carry these. More than one means that the parser has split the source's element. */
  private elements = 0;

  constructor(
    private readonly html: string,
    private readonly start: number,
    private readonly end: number,
    readonly kind: AttributeKind,
  ) {}

  /** Wraps the attributes that parse5's own states have read from the tag at `start`. */
  static fromList(list: readonly Token.Attribute[], start: number): Attributes {
    const attributes = new Attributes('', start, start, AttributeKind.Notable);
    attributes.values = new Map(list.map(({ name, value }) => [name, value]));
    return attributes;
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

  /** Makes it equal, for the tree builder, to all others of that group. */
  joinGroup(group: string): void {
    this.signature = group;
  }

  get isShared(): boolean {
    return this.elements > 1;
  }

  /** Notes one more element. Shared attributes are read once, however many copies ask for them. */
  claim(): this {
    if (++this.elements === 2) this.all();
    return this;
  }

  /** The value for a lower-case name. */
  get(name: string): string | undefined {
    if (this === NO_ATTRIBUTES) return undefined;
    if (this.values !== null) return this.values.get(name);
    const { html } = this;
    const start = endOfMatch(attributesBefore(name), html, this.start);
    if (start >= this.end) return undefined;
    // Nearly every attribute is written as ` name="value"`, which needs no array of matches.
    const equals = start + 1 + name.length;
    if (codeAt(html, equals) === Char.Equals && codeAt(html, equals + 1) === Char.DoubleQuote) {
      return decoded(sliceOf(html, equals + 2, html.indexOf('"', equals + 2)));
    }
    ONE_ATTRIBUTE.lastIndex = start;
    return valueIn(ONE_ATTRIBUTE.exec(html) as RegExpExecArray);
  }

  /** False if `pattern` matches nowhere in the source, which is quicker to learn than any one value. */
  mayMention(pattern: RegExp): boolean {
    if (this.values !== null) return this.values.size > 0;
    return this.end > this.start && pattern.test(sliceOf(this.html, this.start, this.end));
  }

  classList(): string[] {
    return this.get('class')?.match(/[^\t\n\f\r ]+/g) ?? [];
  }

  hasClass(name: string): boolean {
    return this.classList().includes(name);
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  all(): Map<string, string> {
    if (this.values !== null) return this.values;
    this.values = new Map();
    ONE_ATTRIBUTE.lastIndex = this.start;
    for (let match = ONE_ATTRIBUTE.exec(this.html); match !== null; match = ONE_ATTRIBUTE.exec(this.html)) {
      const name = (match[1] as string).toLowerCase();
      if (!this.values.has(name)) this.values.set(name, valueIn(match));
    }
    return this.values;
  }
}

export const NO_ATTRIBUTES: Attributes = new Attributes('', 0, 0, AttributeKind.Plain);

/** The attributes behind the list that the tree builder was given. */
export function attributesIn(list: readonly Token.Attribute[]): Attributes {
  return list.length > 0 && list[0] instanceof Attributes ? list[0] : NO_ATTRIBUTES;
}
