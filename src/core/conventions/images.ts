// Images that are no pictures, and those whose alt text is part of a word or is said again nearby.
import { inlineValue } from '../css/inline-styles.js';
import { closingChild, elementAfter, elementBefore, findAbove, findInside, outerWrapper } from '../parse/nearby.js';
import { mayHide } from '../parse/repairs.js';
import { classesOf, collapseWhitespace, openingText, shortText } from '../parse/short-text.js';
import type { Element, Node } from '../parse/tree.js';
import { Display } from '../style/box.js';
import { textAfter, textBefore } from '../style/line-text.js';
import { control, Holds, type Meaning } from './convention.js';

const EMOJI =
  /^(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f|[\u2600-\u27bf]|[\d#*]\ufe0f?\u20e3)[\p{Extended_Pictographic}\p{Emoji_Component}]*$/u;
const INITIAL = /^["“‘]?\p{Lu}$/u;
const REST_OF_A_WORD = /^(?!\p{Lu}\p{Ll})\p{L}/u;
const LONGEST_EMOJI = 16;
const LONGEST_CAPTION = 1000;
const TINY = /^\s*[01](?:px)?\s*$/i;
const TINY_IN_STYLE = /(?:width|height)\s*:\s*[01](?:px)?(?![\w.%])/i;

/**
 * How many sides of an image measure a pixel at most: both of a tracking pixel, and one of a spacer or a drawn line.
 * A style outranks the attribute, and a lower limit outranks both.
 */
export function tinySides(image: Element, written = inlineValue): number {
  const { attributes } = image;
  const hasTinyAttribute = TINY.test(attributes.get('width') ?? '') || TINY.test(attributes.get('height') ?? '');
  if (!hasTinyAttribute && !TINY_IN_STYLE.test(attributes.get('style') ?? '')) return 0;
  const [width, height] = ['width', 'height'].map((side) => {
    const least = written(image, `min-${side}`) ?? '0';
    return TINY.test(least) ? (written(image, side) ?? attributes.get(side) ?? '') : least;
  }) as [string, string];
  return Number(TINY.test(width === 'auto' ? height : width)) + Number(TINY.test(height === 'auto' ? width : height));
}

function isCharacter(image: Element, alt: string): boolean {
  if (alt.length > LONGEST_EMOJI || /^[a-z]{2}/i.test(alt)) return false;
  const isDropCap = INITIAL.test(alt) && REST_OF_A_WORD.test(textAfter(image)) && textBefore(image).trim() === '';
  return isDropCap || EMOJI.test(alt);
}

function isHidden(node: Node): boolean {
  return node.isElement && mayHide(node.attributes);
}

function isForDarkTheme(image: Element): boolean {
  return /dark/i.test(`${classesOf(image)}${image.attributes.get('src')}`);
}

/** Whether it follows the same picture for the other colour scheme, of which a reader sees one. */
function isInOtherTheme(image: Element, alt: string): boolean {
  const before = elementBefore(image.parent?.name === 'picture' ? image.parent : image);
  const other = before?.name === 'picture' ? closingChild(before) : before;
  if (other?.name !== 'img' || other.attributes.get('alt')?.trim() !== alt) return false;
  const isSameFile = other.attributes.has('src') && other.attributes.get('src') === image.attributes.get('src');
  return (isForDarkTheme(other) || isForDarkTheme(image)) && !isSameFile && !isHidden(other);
}

/** Whether a reader sees this text in the element, and no other. */
function says(element: Element | null, text: string): boolean {
  if (element === null || text.length > LONGEST_CAPTION || openingText(element)[0] !== text[0]) return false;
  const isSame = shortText(element, text.length) === collapseWhitespace(text);
  return isSame && !isHidden(element) && findInside(element, isHidden) === null;
}

/** The caption after it, or the link around it. */
function labelOf(image: Element): Element | null {
  const picture = outerWrapper(image.parent?.name === 'picture' ? image.parent : image);
  const after = elementAfter(picture);
  return after?.name === 'figcaption' ? after : findAbove(picture, ({ name }) => name === 'a');
}

export function image(element: Element): Meaning | null {
  const alt = element.attributes.get('alt')?.trim();
  if (!alt) return null;
  if (isCharacter(element, alt)) return { as: 'span', replacement: alt };
  if (isInOtherTheme(element, alt)) return { ...control(Holds.Nothing), repeats: collapseWhitespace(alt) };
  if (!says(labelOf(element), alt)) return null;
  return { display: Display.Spaced, repeats: collapseWhitespace(alt), replacement: '' };
}
