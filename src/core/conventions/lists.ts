// Editors write a list flat: each item or each level is a sibling of the last. `layout/flat-lists.ts` nests what is marked here.
import { inlineValue } from '../css/inline-styles.js';
import { BULLET } from '../css/style.js';
import { elementAfter, elementBefore, findAbove, findInside, onlyChild, openingChild } from '../parse/nearby.js';
import { openingText, shortText } from '../parse/short-text.js';
import type { Element, Node } from '../parse/tree.js';
import { type Box, Display, Role } from '../style/box.js';
import { withoutControls } from '../text/char.js';
import { control, Holds, type Meaning } from './convention.js';

const WORD_LEVEL = /^l\d+\s+level([1-9])/;
/** A bullet is a small letter or a sign of a symbol font. */
const WORD_BULLET = /^[^\p{N}\p{Lo}A-Z✗✘☐☑☒]?$/u;

function isWordMarker(node: Node): boolean {
  return node.isElement && inlineValue(node, 'mso-list') === 'ignore';
}

/** Word writes an item as a paragraph that opens with its own bullet or number. */
export function wordItem(paragraph: Element): Meaning | null {
  if (paragraph.name !== 'p' && paragraph.name !== 'div') return null;
  const level = WORD_LEVEL.exec(inlineValue(paragraph, 'mso-list') ?? '')?.[1];
  const marker = level === undefined ? null : findInside(paragraph, isWordMarker);
  const written = marker?.isElement ? shortText(marker) : null;
  if (written === null) return null;
  const text = withoutControls(written);
  return { as: 'li', isFlat: true, level: Number(level) - 1, marker: WORD_BULLET.test(text) ? BULLET : `${text} ` };
}

/** A typed number stays in plain text, since the document may refer to its clauses by it. */
export function wordList(element: Element): Meaning | null {
  if (!isWordMarker(element)) return wordItem(element);
  const item = findAbove(element, (above) => wordItem(above) !== null);
  if (item === null || findInside(item, isWordMarker) !== element) return null;
  const text = shortText(element) ?? '';
  if (wordItem(item)?.marker === BULLET) return { ...control(Holds.Nothing), repeats: text };
  return { roles: Role.ItemNumber, display: Display.Spaced, replacement: text };
}

export const QUILL_INDENTS = [1, 2, 3, 4, 5, 6, 7, 8].map((level) => `ql-indent-${level}`);
const QUILL_NUMERALS = '1ai';

/** Quill writes every kind and level of item into one list. */
export function quillItem({ name, attributes, parent }: Element): Meaning | null {
  if (name !== 'li') return null;
  const level = QUILL_INDENTS.findIndex((indent) => attributes.hasClass(indent)) + 1;
  const kind = attributes.get('data-list') ?? '';
  const isNumbered = parent?.name === 'ol' && !/^(?:bullet|checked|unchecked)$/.test(kind);
  const marker = isNumbered ? (QUILL_NUMERALS[level % QUILL_NUMERALS.length] as string) : BULLET;
  return { isFlat: true, level, marker, isTicked: kind.endsWith('checked') ? kind === 'checked' : null };
}

const GOOGLE_DOCS_LEVEL = /(?:^|\s)lst-kix_\S{1,40}-(\d)(?!\S)/;

function listIn(sibling: Element | null, isWrapper: boolean): Element | null {
  const list = sibling && isWrapper ? onlyChild(sibling) : sibling;
  return list?.name === 'ul' || list?.name === 'ol' ? list : null;
}

/** Its classes, but for the one that Notion adds for an item's colour. */
function kindOf({ attributes }: Element): string {
  return `${attributes.classList().filter((name) => !name.includes('color'))}`;
}

/** Numbered lists that count on, or lists of one item each that look alike. */
function continues(list: Element | null, next: Element | null): boolean {
  if (list === null || next?.name !== list.name) return false;
  const items = list.children().filter((node) => node.isElement).length;
  const start = Number(list.attributes.get('start') ?? 1);
  if (list.name === 'ol') return Number(next.attributes.get('start')) === start + items;
  return items === 1 && onlyChild(next) !== null && kindOf(list) === kindOf(next);
}

/**
 * Notion writes a list for each item, Google Docs names a list's level in its class, and Word for the web on its items.
 * Each piece may have a wrapper that has no box.
 */
export function listPiece(list: Element, parent: Box): Meaning | null {
  const wrapper = parent.isSilent && onlyChild(list.parent as Element) === list ? list.parent : null;
  const before = listIn(elementBefore(wrapper ?? list), wrapper !== null);
  const after = listIn(elementAfter(wrapper ?? list), wrapper !== null);
  if (before === null && after === null) return null;
  const named = GOOGLE_DOCS_LEVEL.exec(list.attributes.get('class') ?? '')?.[1];
  const level = named ? Number(named) : (Number(openingChild(list)?.attributes.get('data-aria-level')?.[0]) || 0) - 1;
  const isPiece = level >= 0 || continues(before, list) || continues(list, after);
  return isPiece ? { isFlat: true, display: Display.Line, level: Math.max(level, 0) } : null;
}

const TYPED_NUMBER = /^(?:\S{0,12}\s)?\W?\d|^\(?(?:[a-z]|[ivx]{2,4})[.)](?!\S)/i;

/** An author who types the numbers turns the list's own off. So does one whose stylesheet draws them, and those count. */
export function hasTypedNumbers(list: Element): boolean {
  const style = inlineValue(list, 'list-style-type') ?? inlineValue(list, 'list-style');
  return style === 'none' && TYPED_NUMBER.test(openingText(list));
}

const DRAWN_CHECKBOX: Meaning = { as: 'span', display: Display.Spaced, roles: Role.Checkbox };

/** A task says its state itself, or opens with an empty element that is drawn as a checkbox. */
export function task(element: Element): Meaning | null {
  const { name, attributes } = element;
  const isTicked =
    attributes.get('aria-checked') === 'true' || ['checked', 'checkbox-on'].some((state) => attributes.hasClass(state));
  if (name === 'li') return { isTicked };
  const opensItem = element.parent?.name === 'li' && openingChild(element.parent) === element;
  const hasInput = [element, openingChild(element), elementAfter(element)].some((each) => each?.name === 'input');
  return opensItem && !hasInput && shortText(element) === '' ? { ...DRAWN_CHECKBOX, isTicked } : null;
}
