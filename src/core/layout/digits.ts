// Digits on two sides of an element's edge are one number only where nothing says that they are apart.
// An editor may cut `2026` anywhere, but `10` before a raised `6` is not `106`, nor `Qty 2` beside `19.99` `Qty 219.99`.
import { pixelsAt, pixelsOf } from '../css/lengths.js';
import { findBefore } from '../parse/nearby.js';
import { classesOf, hasShortText, shortText } from '../parse/short-text.js';
import type { Element, Node, Text } from '../parse/tree.js';
import { type Box, Display, DROPPED, INLINE, Role, Side } from '../style/box.js';
import { restyle } from '../style/restyle.js';
import { markBeforeCents, markBeforeSubscript, markBeforeSuperscript, START_OF_EXPONENT } from '../style/separators.js';
import { Char } from '../text/char.js';
import { boxOf, type Page } from './walk.js';
import { hasOtherName } from './words.js';

const MOST_LEVELS_UP = 16;
const USUAL_FONT_PIXELS = 16;
/** Text that moves by less is only nudged into line. */
const LEAST_LIFT = 3;
/** Type of this share is clearly smaller. The margin is wider where only one of two sizes is known. */
const SMALLER = { known: 0.85, guessed: 0.7 };

const NAMES_CENTS = /cents|centav|centim|(?<![a-z])(?:cent\b|sup(?:er)?\s)|fraction|decimal/i;
const NAMES_SMALL = /\s(?:small|text-(?:xs|sm))\s/;
/** The classes by which Tailwind and Bootstrap space an element, and the children of one. */
const NAMES_ROOM = /\s(?:[mp][lrxse]-[1-9]|(?:float|pull)-[lrse])/;
const NAMES_ROW = /\s(?:d-)?(?:inline-)?(?:flex|grid)\s/;
/** A text that ends in a year, a time or an amount, and one that is a time or an amount. */
const ENDS_VALUE = /(?:\b(?:19|20)|\d[.,:])\d\d$/;
const IS_VALUE = /^\d[\d.,]*[.,:]\d\d\D{0,4}$/;
/** Editors count through classes such as `c1`. */
const COUNTED_CLASS = /\s[a-z]\d+\s/i;

/** How the text inside some nested elements is set, by their tags, their styles and the page's own stylesheets. */
class Typesetting {
  box = INLINE;
  fontPixels = USUAL_FONT_PIXELS;
  isFontKnown = false;
  /** In pixels, upward. */
  lift = 0;
  /** The outermost element that moves or shrinks the text, or else the outermost of all. */
  holder: Element | undefined;
  roles = Role.None;
  apart = Side.Neither;
  classes = '';
  /** Whether an element only formats the text, as those of an editor do. */
  isFormatted = false;

  /** The elements come innermost first. `outer` is the setting around them. */
  constructor(elements: Element[], page: Page, outer?: Typesetting) {
    if (outer) [this.box, this.fontPixels, this.isFontKnown] = [outer.box, outer.fontPixels, outer.isFontKnown];
    for (const element of elements.toReversed()) this.enter(element, page);
    this.holder ??= elements.at(-1);
  }

  isSmallerThan({ fontPixels, isFontKnown }: Typesetting): boolean {
    return this.fontPixels / fontPixels < (this.isFontKnown === isFontKnown ? SMALLER.known : SMALLER.guessed);
  }

  holds(pattern: RegExp): boolean {
    return this.holder !== undefined && hasShortText(this.holder, pattern);
  }

  private enter(element: Element, page: Page): void {
    const { name, attributes } = element;
    const css = page.styles.css.withSheets();
    const written = (property: string): string => css.writtenValue(element, property) ?? '';
    const style = page.styles.styleOf(element, css);
    const box = restyle(element, boxOf(element, page), style, this.box, true, false);
    const classes = classesOf(element);
    const isSmallFont = name === 'font' && /^(?:[12]|-\d)$/.test(attributes.get('size') ?? '');
    const isSmall = name === 'small' || isSmallFont || NAMES_SMALL.test(classes);
    const size = pixelsAt(this.fontPixels, written('font-size') || (isSmall ? '80%' : '')) || this.fontPixels;
    const lift = style.isPositioned ? 0 : liftOf(box, written, size);
    if (lift !== 0 || size < this.fontPixels) this.holder ??= element;
    // Each digit of a counter has a box too, but one that is hardly wider than the digit.
    const isColumn = style.display === 'inline-block' && pixelsOf(written('width') || written('min-width')) >= 2 * size;
    const isValue = name === 'time' || name === 'data' || attributes.has('itemprop');
    const isOutOfLine = box.display !== Display.Inline || style.display === 'none';
    this.apart |= isOutOfLine || isColumn || isValue ? Side.Both : box.apart;
    this.box = box;
    this.fontPixels = size;
    this.isFontKnown ||= pixelsAt(0, written('font-size')) > 0;
    this.lift += lift;
    this.roles |= box.roles;
    this.classes += classes;
    this.isFormatted ||= !/^(?:span|a|code)$/.test(name) || attributes.has('style') || attributes.has('lang');
  }
}

function liftOf({ roles }: Box, written: (property: string) => string, size: number): number {
  if (roles & (Role.Superscript | Role.Subscript)) return roles & Role.Superscript ? LEAST_LIFT : -LEAST_LIFT;
  const align = written('vertical-align');
  const pixels = (length: string): number => pixelsAt(size, length) || pixelsOf(length);
  const shift = /^translatey\((.*?)\)/.exec(written('transform'))?.[1] ?? written('top');
  const offset = pixels(align) || pixels(written('bottom') || written('mso-text-raise')) || -pixels(shift);
  // Aligning the tops of two texts lifts only one that is smaller, so it counts as a nudge.
  return offset || (align.endsWith('top') ? 1 : 0);
}

/** Innermost first. A bare `mark` only highlights, and may start anywhere. */
function elementsAround({ parent }: Text): Element[] {
  const found: Element[] = [];
  for (let each = parent; each?.parent && found.length < MOST_LEVELS_UP; each = each.parent) found.push(each);
  return found.filter(({ name, attributes }) => name !== 'mark' || attributes.has('class') || attributes.has('style'));
}

/** Where the stylesheet is in another file, only the markup can say that a name and a date are two things. */
function seemApart(left: Typesetting, right: Typesetting, parent: Element): boolean {
  const classes = left.classes + right.classes;
  const isLink = ((left.roles | right.roles) & Role.Link) !== Role.None;
  if (!isLink && left.holds(/^\d$/) && right.holds(/^\d$/)) return false;
  if (NAMES_ROW.test(classesOf(parent)) || NAMES_ROOM.test(classes)) return true;
  // An element around a part of one number can have any of these signs, but hardly two.
  const signs = [
    isLink,
    hasOtherName(left.classes, right.classes),
    hasOtherName(right.classes, left.classes),
    left.holds(ENDS_VALUE),
    right.holds(IS_VALUE),
    left.holder && right.holder && !left.isFormatted && !right.isFormatted && !COUNTED_CLASS.test(classes),
  ];
  return signs.filter(Boolean).length > 1;
}

/** An element without text that draws something: an icon, or a divider by its name or its style. An anchor draws nothing. */
function isDivider(node: Node, classes: string, page: Page): boolean {
  if (!node.isElement || shortText(node, 0) !== '' || boxOf(node, page) === DROPPED) return false;
  if (node.name === 'img' || node.name === 'svg' || new Typesetting([node], page).apart !== Side.Neither) return true;
  return node.name !== 'a' && !node.attributes.has('id') && hasOtherName(classesOf(node), classes);
}

function areSetApart(left: Typesetting, right: Typesetting): boolean {
  if (left.roles & right.roles & Role.Superscript) return !left.holds(START_OF_EXPONENT);
  if (Math.abs(right.lift - left.lift) >= LEAST_LIFT || right.isSmallerThan(left) || left.isSmallerThan(right))
    return true;
  return Boolean(left.apart & Side.Right || right.apart & Side.Left || (left.roles ^ right.roles) & Role.Struck);
}

/** What goes between two runs that touch, if the first ends in a number: nothing, a space or a mark such as `^`. */
export function markAfterNumber(before: Text, run: Text, previous: string, page: Page): string {
  // Most runs that come here open with a letter or a bracket.
  const first = run.codeAfterWhitespace(0);
  if (before.next === run || (first > Char.Semicolon && first <= Char.LastAscii)) return '';
  // Next to a point or a minus, only raised text changes the number, as in `2019.¹¹` and `10⁻⁶`.
  const isAfterPoint = (previous === '.' || previous === ',') && /^\d[.,]$/.test(before.chars.slice(-2));
  if (!isAfterPoint && !/\p{Nd}/u.test(previous)) return '';
  const [opening, currency, minus] = /^(?:\p{Nd}|(\p{Sc})|([-−–]))/u.exec(run.chars) ?? [];
  if (opening === undefined) return '';
  const [closed, opened] = [elementsAround(before), elementsAround(run)];
  const parent = opened.find((element) => closed.includes(element));
  if (parent === undefined) return '';
  const outer = new Typesetting(opened.splice(opened.indexOf(parent)), page);
  const left = new Typesetting(closed.slice(0, closed.indexOf(parent)), page, outer);
  const right = new Typesetting(opened, page, outer);

  const { holder } = right;
  const isSmall = right.isSmallerThan(left);
  const rise = right.lift - left.lift;
  const isRaised = right.lift > 0 && (rise >= LEAST_LIFT || (isSmall && rise > 0));
  const mark = holder && isRaised && !currency ? markBeforeSuperscript(holder, previous, page.styles) : '';
  if (mark !== '' || minus || isAfterPoint) return mark;
  // After a number, a price is another value, but for cents such as those of 19<sup>€99</sup>.
  if (currency) return !isRaised && !isSmall && opened.some((element) => hasShortText(element, /^.\d/)) ? ' ' : '';
  if (holder && right.lift < 0 && rise <= -LEAST_LIFT) return markBeforeSubscript(holder, previous, page.styles) || ' ';
  if (holder && (isSmall || NAMES_CENTS.test(right.classes))) return markBeforeCents(holder, page.styles) ?? ' ';
  const isCode = outer.roles & (Role.Code | Role.Preformatted);
  const between = findBefore(run, (node) => node === before || isDivider(node, left.classes + right.classes, page));
  return areSetApart(left, right) || (!isCode && (between?.isElement || seemApart(left, right, parent))) ? ' ' : '';
}
