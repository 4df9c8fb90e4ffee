// Linked nodes of two fixed shapes: every change that the tree builder makes takes constant time.
import { html, Token } from 'parse5';
import { codeAt, skipWhitespace, sliceOf } from '../text/char.js';
import type { Attributes } from './attributes.js';
import { normalizeNewlines } from './raw-text.js';
import type { Tag } from './tag-names.js';

const { WHITESPACE_CHARACTER } = Token.TokenType;
const { HTML, SVG } = html.NS;

export type Node = Element | Text;

export class Element {
  parent: Element | null = null;
  previous: Node | null = null;
  next: Node | null = null;
  first: Node | null = null;
  last: Node | null = null;
  /** Where the tag that closed it starts; -1 while it is open. */
  end = -1;

  constructor(
    readonly tag: Tag,
    readonly namespace: html.NS,
    public attributes: Attributes,
    /** Where the tag that opened it starts. */
    readonly start: number,
    /** Its place among the document's elements, in the order of their making. */
    readonly index: number,
  ) {}

  get name(): string {
    return this.tag.name;
  }

  get isElement(): true {
    return true;
  }

  get isHtml(): boolean {
    return this.namespace === HTML;
  }

  get isSvg(): boolean {
    return this.namespace === SVG;
  }

  append(node: Node): void {
    const { last } = this;
    node.parent = this;
    node.previous = last;
    if (last === null) this.first = node;
    else last.next = node;
    this.last = node;
  }

  /** Moves `node` from wherever it is to ahead of `before`, or last. */
  adopt(node: Node, before: Node | null): void {
    node.parent?.remove(node);
    const previous = before === null ? this.last : before.previous;
    node.parent = this;
    node.previous = previous;
    node.next = before;
    if (previous === null) this.first = node;
    else previous.next = node;
    if (before === null) this.last = node;
    else before.previous = node;
  }

  remove(node: Node): void {
    if (node.previous === null) this.first = node.next;
    else node.previous.next = node.next;
    if (node.next === null) this.last = node.previous;
    else node.next.previous = node.previous;
    node.parent = node.previous = node.next = null;
  }

  children(): Node[] {
    const children: Node[] = [];
    for (let node = this.first; node !== null; node = node.next) children.push(node);
    return children;
  }
}

// A text's flags. The bits below them hold its type as a token.
const TYPE = 3;
/** Its characters are still the whole source. */
export const UNCUT = 4;
export const PLACEHOLDER = 8;
const FLAG_BITS = 4;

/** The flags of an uncut text that has a phrase after its leading whitespace, up to this index. */
export function uncutWithPhrase(end: number): number {
  return end < 2 ** (30 - FLAG_BITS) ? UNCUT | (end << FLAG_BITS) : UNCUT;
}

/** A run of text. It is also the token that the tree builder receives, which saves an object per run. */
export class Text implements Token.CharacterToken {
  parent: Element | null = null;
  previous: Node | null = null;
  next: Node | null = null;
  private flags: number;

  constructor(
    type: Token.CharacterToken['type'],
    private characters: string,
    /** The stretch of the source that `chars` was decoded from. */
    readonly start: number,
    readonly end: number,
    flags = 0,
  ) {
    this.flags = type | flags;
  }

  /** Most runs are read once or never, so a slice is not kept. */
  get chars(): string {
    if (!(this.flags & UNCUT)) return this.characters;
    const source = sliceOf(this.characters, this.start, this.end);
    return this.isBlank ? normalizeNewlines(source) : source;
  }

  set chars(chars: string) {
    this.characters = chars;
    this.flags &= TYPE | PLACEHOLDER;
  }

  /** Where in `chars` the first phrase ends, or zero if the scan has not found that. */
  get firstPhraseEnd(): number {
    return this.flags >> FLAG_BITS;
  }

  /** The code of the nth character after any leading whitespace, or -1. It cuts no string. */
  codeAfterWhitespace(nth: number): number {
    const isUncut = this.flags & UNCUT;
    const end = isUncut ? this.end : this.characters.length;
    const index = skipWhitespace(this.characters, isUncut ? this.start : 0, end) + nth;
    return index < end ? codeAt(this.characters, index) : -1;
  }

  get type(): Token.CharacterToken['type'] {
    return this.flags & TYPE;
  }

  /** A template placeholder, to be written exactly as it stands. */
  get isPlaceholder(): boolean {
    return (this.flags & PLACEHOLDER) !== 0;
  }

  get isElement(): false {
    return false;
  }

  get location(): null {
    return null;
  }

  /** False in the elements whose text is taken as it stands. */
  get hadEntitiesDecoded(): boolean {
    const { parent } = this;
    return !(parent?.isHtml && /^(?:xmp$|plaintext$|ac:plain-text)/.test(parent.name));
  }

  get isBlank(): boolean {
    return this.type === WHITESPACE_CHARACTER;
  }
}

export interface Document {
  html: string;
  /** The parent of the `html` element. */
  root: Element;
  elementCount: number;
  /** Whether a missing or old doctype has put the document in quirks mode. */
  isQuirks: boolean;
  /** The `title`, `meta`, `base`, `link`, `script` and `style` elements outside templates, in source order. */
  metadata: Element[];
  /** The `h1` to `h6` elements, in source order. */
  headings: Element[];
  /** The elements that may have an `id` or a `name`, and the templates, in which those do not count. In source order. */
  named: Element[];
  /** For each element that a shadow root has brought into the tree, that root's host. */
  shadowHosts: Map<Element, Element> | null;
}

/** The next node in document order that is inside `root` and not inside `node`. */
export function nodeAfter(node: Node, root: Element | null): Node | null {
  for (let current: Node | null = node; current !== null && current !== root; current = current.parent) {
    if (current.next !== null) return current.next;
  }
  return null;
}

/** The next node in document order that is inside `root`. */
export function nextNode(node: Node, root: Element | null): Node | null {
  return node.isElement && node.first !== null ? node.first : nodeAfter(node, root);
}

/** Without what the templates inside it hold, or the elements that `isClosed` picks. */
export function elementsInside(root: Element, isClosed?: (element: Element) => boolean): Element[] {
  const elements: Element[] = [];
  for (let node = root.first; node !== null; ) {
    if (node.isElement) elements.push(node);
    const isSkipped: boolean = node.isElement && (isClosed?.(node) || node.name === 'template');
    node = isSkipped ? nodeAfter(node, root) : nextNode(node, root);
  }
  return elements;
}

export function textInside(element: Element): string {
  let text = '';
  for (let node = element.first; node !== null; node = nextNode(node, element)) if (!node.isElement) text += node.chars;
  return text;
}

/** The text of the document's own `title`, which is not that of an SVG. */
export function titleOf({ metadata }: Document): string | undefined {
  const title = metadata.find((element) => element.name === 'title' && element.isHtml);
  return title && textInside(title);
}
