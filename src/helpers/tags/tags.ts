import { checkString } from '../../core/options/check.js';
import { Scanner, type TagMarkup } from '../../core/parse/scanner.js';
import { VOID_ELEMENTS } from '../../core/parse/tag-names.js';
import { detach } from '../../core/text/char.js';

const LONGEST_STEP = 4096;

/**
 * The tags of a string, read only as far as they are asked for.
 * What counts as a tag depends on the elements that are open, so the real parser runs, but it keeps no tree.
 */
function* scanTags(html: string): Generator<TagMarkup, void> {
  const found: TagMarkup[] = [];
  const scanner = new Scanner(html, {
    maxNodes: Number.POSITIVE_INFINITY,
    unwrapsCdata: false,
    readsPlaceholders: false,
    keepsTree: false,
    onMarkup(markup) {
      if ('name' in markup) found.push(markup);
    },
  });
  for (let step = 1; scanner.position < html.length; step = Math.min(2 * step, LONGEST_STEP)) {
    scanner.readUpTo(Math.min(scanner.position + step, html.length));
    yield* found.splice(0);
  }
}

/** One start or end tag in the source. */
export interface Tag {
  /** In lower case. */
  name: string;
  kind: 'start' | 'end';
  /** Whether it ends in `/>`. */
  selfClosing: boolean;
  /** Decoded values by lower-case name. */
  attributes: Record<string, string>;
  /** The index of its `<`. */
  start: number;
  /** The index after its `>`. */
  end: number;
}

function* describeTags(html: string): Generator<Tag, void> {
  for (const { name, kind, selfClosing, attributes, start, end } of scanTags(html)) {
    yield { name: detach(name), kind, selfClosing, attributes: attributes.toRecord(), start, end };
  }
}

/** Iterates over the tags lazily. Comments, CDATA, scripts and `5 < 7` hold none. */
export function tags(html: string): IterableIterator<Tag> {
  return describeTags(checkString(html));
}

function firstTag(html: string): TagMarkup | null {
  return html.includes('<') ? (scanTags(html).next().value ?? null) : null;
}

function leadingTag(html: string): TagMarkup | null {
  checkString(html);
  const tag = html.startsWith('<') ? firstTag(html) : null;
  return tag?.start === 0 ? tag : null;
}

/** The lower-case name of the tag that the string starts with, or null. */
export function tagName(html: string): string | null {
  const tag = leadingTag(html);
  return tag && detach(tag.name);
}

/** Whether the string starts with an end tag. */
export function isClosingTag(html: string): boolean {
  return leadingTag(html)?.kind === 'end';
}

/** Whether the string starts with a tag that ends in `/>`. `<br>` does not. */
export function isSelfClosing(html: string): boolean {
  return leadingTag(html)?.selfClosing ?? false;
}

/** Whether the string holds any tag. */
export function hasTags(html: string): boolean {
  return firstTag(checkString(html)) !== null;
}

/** Start tags minus end tags, not counting void or self-closed ones. Zero does not prove correct nesting. */
export function tagBalance(html: string): number {
  checkString(html);
  let balance = 0;
  for (const { kind, name, selfClosing } of scanTags(html)) {
    if (!VOID_ELEMENTS.has(name)) balance += kind === 'end' ? -1 : selfClosing ? 0 : 1;
  }
  return balance;
}
