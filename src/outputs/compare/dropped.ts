// What the page's body holds and the text does not, with the reason for each stretch.

import { Holds, type Meaning } from '../../core/conventions/convention.js';
import { PAGE } from '../../core/conventions/pages.js';
import { DocumentCss } from '../../core/css/document-css.js';
import { layOut } from '../../core/layout/builder.js';
import type { Page } from '../../core/layout/walk.js';
import { readTextOptions } from '../../core/options/rules.js';
import type { TextSettings } from '../../core/options/types.js';
import { collapseWhitespace, shortText } from '../../core/parse/nearby.js';
import { type Element, type Node, nextNode, type Text } from '../../core/parse/tree.js';
import { type Box, DROPPED, INLINE } from '../../core/style/box.js';
import { isBlockTag } from '../../core/style/line-text.js';
import type { Styles } from '../../core/style/styles.js';
import { tagBox } from '../../core/style/tag-boxes.js';
import { parse, styledPage } from '../../core/styled-page.js';
import { detach } from '../../core/text/detach.js';
import type { Dropped } from './findings.js';

type Cause = Omit<Dropped, 'text'>;

/** An element that is open on the way down the tree. */
interface Level {
  element: Element;
  box: Box;
  /** Why all that it holds is left out. The elements inside share this very object. */
  cause: Cause | null;
  isInRoot: boolean;
}

const NEVER_TEXT = new Set(['head', 'title', 'script', 'style', 'template']);
/** The parser takes the markup in these for text. */
const HOLDS_MARKUP = new Set(['noscript', 'iframe', 'noembed', 'noframes']);

function textOfMarkup(html: string): string {
  const settings = readTextOptions({ images: 'none' });
  return layOut(styledPage(parse(html, settings, {}), settings), settings).text;
}
// Causes are told apart by identity.
const NOT_LISTED: Cause = { reason: 'hidden' };
const HIDDEN: Cause = { reason: 'hidden' };
const OUTSIDE_ROOT: Cause = { reason: 'excluded' };
const CLUTTER: Cause = { reason: 'clutter' };

function readsNothingInside(box: Box): boolean {
  return box === DROPPED || box.replacement !== null;
}

/** Nothing is missing where a formula is read in another form, or where the same words are read in another place. */
function isSaidAgain(element: Element, { holds, repeats, replacement }: Meaning): boolean {
  const text = shortText(element);
  return holds === Holds.Formula || (text !== null && (repeats ?? replacement)?.endsWith(text) === true);
}

/** Goes through the whole tree on its own, so that the walker need not report what it passes over. */
class DroppedTexts {
  private readonly stretches: { text: string; cause: Cause }[] = [];
  /** The stretch that further text with the same cause would join. */
  private open: { text: string; cause: Cause } | null = null;
  private readonly css: DocumentCss;
  private readonly stylesWithoutRules: Styles;

  constructor(
    private readonly page: Page,
    settings: TextSettings,
    private readonly read: ReadonlySet<Node>,
  ) {
    this.css = new DocumentCss(page.document, settings.stylesheets, PAGE);
    this.stylesWithoutRules = styledPage(page.document, { ...settings, rules: [] }).styles;
  }

  list(): Dropped[] {
    const { root } = this.page.document;
    const levels: Level[] = [{ element: root, box: INLINE, cause: null, isInRoot: this.page.roots === null }];
    for (let node = root.first; node !== null; node = nextNode(node, root)) {
      while ((levels.at(-1) as Level).element !== node.parent) this.passEdge((levels.pop() as Level).element);
      const parent = levels.at(-1) as Level;
      if (node.isElement) levels.push(this.enter(node, parent));
      else this.addText(node, parent);
    }
    return this.stretches
      .map(({ text, cause }) => ({ text: detach(collapseWhitespace(text).trim()), ...cause }))
      .filter(({ text }) => /[^\s\p{Cf}\p{Cc}]/u.test(text));
  }

  private enter(element: Element, parent: Level): Level {
    this.passEdge(element);
    if (NEVER_TEXT.has(element.name) && !(element.isSvg && element.name === 'title')) {
      return { ...parent, element, cause: NOT_LISTED };
    }
    if (parent.cause !== null) return { ...parent, element };
    const box = this.page.styles.boxOf(element, parent.box);
    const isInRoot = parent.isInRoot || this.page.roots?.has(element) === true;
    return { element, box, cause: this.causeOf(element, box, parent.box), isInRoot };
  }

  private causeOf(element: Element, box: Box, parent: Box): Cause | null {
    if (this.page.isExcluded?.(element)) return { reason: 'excluded' };
    if (!readsNothingInside(box)) return this.page.clutter?.has(element) ? { reason: 'clutter' } : null;
    if (!readsNothingInside(this.stylesWithoutRules.boxOf(element, parent))) return { reason: 'excluded' };
    const drop = PAGE.conventions.dropOf(element, tagBox(element), parent, this.css);
    if (drop === null) return { reason: 'hidden' };
    return isSaidAgain(element, drop.meaning) ? NOT_LISTED : { reason: 'convention', source: drop.source };
  }

  private addText(text: Text, { element, box, cause: inherited, isInRoot }: Level): void {
    if (inherited === NOT_LISTED) return;
    if (text.isBlank) {
      if (this.open !== null) this.open.text += ' ';
    } else if (this.read.has(text)) {
      this.open = null;
    } else {
      const cause = inherited ?? (!isInRoot ? OUTSIDE_ROOT : box.showsText ? CLUTTER : HIDDEN);
      if (this.open?.cause !== cause) {
        this.open = { text: '', cause };
        this.stretches.push(this.open);
      }
      this.open.text += HOLDS_MARKUP.has(element.name) ? textOfMarkup(text.chars) : text.chars;
    }
  }

  private passEdge(element: Element): void {
    if (this.open !== null && (isBlockTag(element) || element.name === 'br')) this.open.text += ' ';
  }
}

/** `read` holds the text nodes that the layout was given. */
export function findDropped(page: Page, settings: TextSettings, read: ReadonlySet<Node>): Dropped[] {
  return new DroppedTexts(page, settings, read).list();
}
