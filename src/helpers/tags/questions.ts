import { checkString } from '../../core/options/check.js';
import type { TagMarkup } from '../../core/parse/scanner.js';
import { VOID_ELEMENTS } from '../../core/parse/tag-names.js';
import { detach } from '../../core/text/detach.js';
import { scanTags } from './scan.js';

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
  checkString(html);
  return firstTag(html) !== null;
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
