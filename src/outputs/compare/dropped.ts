// What the page's body holds and the text does not, with the reason for each stretch.
import { Holds, type Meaning } from '../../core/conventions/convention.js';
import { PAGE } from '../../core/conventions/pages.js';
import { layOut } from '../../core/layout/builder.js';
import { boxOf, type Page, type Visitor, walk } from '../../core/layout/walk.js';
import { readTextOptions } from '../../core/options/rules.js';
import type { TextSettings } from '../../core/options/types.js';
import { collapseWhitespace, shortText } from '../../core/parse/short-text.js';
import { type Element, type Node, nextNode, nodeAfter, type Text } from '../../core/parse/tree.js';
import { type Box, DROPPED } from '../../core/style/box.js';
import { breaksLine } from '../../core/style/line-text.js';
import type { Styles } from '../../core/style/styles.js';
import { tagBox } from '../../core/style/tag-boxes.js';
import { parse, styledPage } from '../../core/styled-page.js';
import { detach } from '../../core/text/char.js';
import { lazyPattern } from '../../core/text/memoize.js';
import type { Dropped } from './findings.js';

type Cause = Omit<Dropped, 'text'>;

const NEVER_TEXT = new Set(['head', 'title', 'script', 'style', 'template']);
/** The parser takes the markup in these for text. */
const HOLDS_MARKUP = new Set(['noscript', 'iframe', 'noembed', 'noframes']);
const visible = lazyPattern('[^\\s\\p{Cf}\\p{Cc}]');

function textOfMarkup(html: string): string {
  const settings = readTextOptions({ images: 'none' });
  return layOut(styledPage(parse(html, settings, {}), settings), settings).text;
}

function isNeverText({ name, isSvg }: Element): boolean {
  return NEVER_TEXT.has(name) && !(isSvg && name === 'title');
}

/** By tags alone, since the walker does not report a `br` that is invisible. */
function followsBreak(node: Node): boolean {
  let start = node;
  while (start.previous === null && start.parent !== null) start = start.parent;
  for (let last = start.previous; last?.isElement; last = last.last) if (breaksLine(last)) return true;
  return false;
}

/** All the text inside an element that is not read, whatever its styles say. */
function unreadText(top: Element): string {
  let text = '';
  for (let node = top.first; node !== null; ) {
    if (node.isElement ? breaksLine(node) : followsBreak(node)) text += ' ';
    if (!node.isElement)
      text += HOLDS_MARKUP.has((node.parent as Element).name) ? textOfMarkup(node.chars) : node.chars;
    node = node.isElement && isNeverText(node) ? nodeAfter(node, top) : nextNode(node, top);
  }
  return text;
}

function readsNothingInside(box: Box): boolean {
  return box === DROPPED || box.replacement !== null;
}

/** Nothing is missing where a formula is read in another form, or where the same words are read in another place. */
function isSaidAgain(element: Element, { holds, repeats, replacement }: Meaning): boolean {
  const text = shortText(element);
  return holds === Holds.Formula || (text !== null && (repeats ?? replacement)?.endsWith(text) === true);
}

/** Is walked through the whole page, also outside its roots. */
class DroppedTexts implements Visitor {
  readonly stretches: Dropped[] = [];
  /** The stretch that further text would join, if it is left out for the same reason. */
  private open: Dropped | null = null;
  private readonly stylesWithoutRules: Styles;

  constructor(
    private readonly page: Page,
    settings: TextSettings,
    private readonly read: ReadonlySet<Node>,
  ) {
    this.stylesWithoutRules = styledPage(page.document, { ...settings, rules: [] }).styles;
  }

  enter(element: Element, box: Box): void {
    if (box.replacement !== null) this.skip(element, boxOf(element.parent as Element, this.page));
    this.leave(element, box);
  }

  leave(_: Element, box: Box): void {
    if (this.open !== null && box.endsLine) this.open.text += ' ';
  }

  text(text: Text): void {
    if (text.isBlank || !this.read.has(text)) this.addText(text, 'excluded');
    else this.open = null;
  }

  skip(node: Node, parent: Box): void {
    if (!node.isElement) this.addText(node, parent.showsText ? 'clutter' : 'hidden');
    else if (!isNeverText(node)) this.addElement(node, parent);
  }

  private addElement(element: Element, parent: Box): void {
    const text = unreadText(element);
    const cause = text.trim() === '' ? null : this.causeOf(element, parent);
    if (cause === null) return;
    this.stretches.push({ text, ...cause });
    this.open = null;
  }

  /** Null where nothing is missing. */
  private causeOf(element: Element, parent: Box): Cause | null {
    if (this.page.isExcluded?.(element)) return { reason: 'excluded' };
    if (!readsNothingInside(boxOf(element, this.page))) return { reason: 'clutter' };
    if (!readsNothingInside(this.stylesWithoutRules.boxOf(element, parent))) return { reason: 'excluded' };
    const drop = PAGE.conventions.dropOf(element, tagBox(element), parent, this.stylesWithoutRules.css);
    if (drop === null) return { reason: 'hidden' };
    return isSaidAgain(element, drop.meaning) ? null : { reason: 'convention', source: drop.source };
  }

  private addText(text: Text, reason: Dropped['reason']): void {
    if (!text.isBlank && this.open?.reason !== reason) {
      this.open = { text: '', reason };
      this.stretches.push(this.open);
    }
    if (this.open !== null) this.open.text += followsBreak(text) ? ` ${text.chars}` : text.chars;
  }
}

/** `read` holds the text nodes that the layout was given. */
export function findDropped(page: Page, settings: TextSettings, read: ReadonlySet<Node>): Dropped[] {
  const dropped = new DroppedTexts(page, settings, read);
  walk({ ...page, roots: null }, dropped);
  return dropped.stretches
    .map((stretch) => ({ ...stretch, text: detach(collapseWhitespace(stretch.text).trim()) }))
    .filter(({ text }) => visible().test(text));
}
