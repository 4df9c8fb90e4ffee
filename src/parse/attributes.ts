// Most attributes are never read, so the fast lane only steps over them and a value is cut from the source on demand.
import { decodeHTMLAttribute } from 'entities/decode';
import type { Token } from 'parse5';
import { endOfMatch } from '../text/char.js';
import { memoize } from '../text/memoize.js';
import { normalizeRawText } from './raw-text.js';

// The ordinary forms of an attribute: a strict subset of the standard's grammar, read the same way.
// No pattern built from these has a required ending, so none can backtrack over an attribute.
const SPACE = '[\\t\\n\\f\\r ]';
const NAME_CHARACTER = '[!#-.0-;?-~]';
const VALUE = `"[^"]*"|'[^']*'|[^\\t\\n\\f\\r >"'][^\\t\\n\\f\\r >]*`;
const EQUALS = `${SPACE}*=${SPACE}*`;

/** Keeps the regular expression engine's stack small. Tags with more attributes go through parse5's own states. */
const UP_TO_THE_LIMIT = '{0,128}';

/** The tree builder copies a signature each time it repairs misnesting, so signatures must stay short. */
const LONGEST_SIGNATURE = 512;

function attributesOtherThan(names: string, howMany: string): RegExp {
  const attribute = `${SPACE}+(?!(?:${names})(?!${NAME_CHARACTER}))${NAME_CHARACTER}+(?:${EQUALS}(?:${VALUE}))?`;
  return new RegExp(`(?:${attribute})${howMany}`, 'iy');
}

/** Steps over attributes up to the first that can change how any element is displayed. */
export const UNSTYLED_ATTRIBUTES = attributesOtherThan('style|hidden|popover', UP_TO_THE_LIMIT);
export const ANY_ATTRIBUTES = attributesOtherThan('', UP_TO_THE_LIMIT);

const ONE_ATTRIBUTE = new RegExp(`${SPACE}+(${NAME_CHARACTER}+)(?:${EQUALS}(${VALUE}))?`, 'y');
const NEEDS_DECODING = /[&\r\0]/;
const attributesBefore = memoize((name) => attributesOtherThan(name.replace(/\W/g, '\\$&'), '*'));

function decodeValue(source = ''): string {
  const value = source[0] === '"' || source[0] === "'" ? source.slice(1, -1) : source;
  return NEEDS_DECODING.test(value) ? decodeHTMLAttribute(normalizeRawText(value)) : value;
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
    /** False when there is certainly no `style`, `hidden` or `popover`. */
    readonly mayAffectDisplay: boolean,
  ) {}

  /** Wraps the attributes that parse5's own states have read from the tag at `start`. */
  static fromList(list: readonly Token.Attribute[], start: number): Attributes {
    const attributes = new Attributes('', start, true);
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
    ONE_ATTRIBUTE.lastIndex = endOfMatch(attributesBefore(name), this.html, this.start);
    const match = ONE_ATTRIBUTE.exec(this.html);
    return match === null ? undefined : decodeValue(match[2]);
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
      if (!this.values.has(name)) this.values.set(name, decodeValue(match[2]));
    }
    return this.values;
  }
}

export const NO_ATTRIBUTES: Attributes = new Attributes('', 0, false);

/** The attributes behind the list that the tree builder was given. */
export function attributesIn(list: readonly Token.Attribute[]): Attributes {
  return list.length > 0 && list[0] instanceof Attributes ? list[0] : NO_ATTRIBUTES;
}
