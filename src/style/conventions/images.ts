// Images whose alt text is part of a word, or is said again nearby.
import {
  closingChild,
  collapseWhitespace,
  elementAfter,
  elementBefore,
  findInside,
  isInk,
  openingChild,
  outerWrapper,
  shortText,
} from '../../parse/nearby.js';
import type { Element, Node } from '../../parse/tree.js';
import { Display } from '../box.js';
import { hidesText } from '../hiding.js';
import { textAfter, textBefore } from '../line-text.js';
import { control, Holds, type Meaning } from './convention.js';

const EMOJI =
  /^(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f|[\u2600-\u27bf]|[\d#*]\ufe0f?\u20e3)[\p{Extended_Pictographic}\p{Emoji_Component}]*$/u;
const INITIAL = /^["“‘]?\p{Lu}$/u;
const REST_OF_A_WORD = /^(?!\p{Lu}\p{Ll})\p{L}/u;
const LONGEST_EMOJI = 16;
const LONGEST_CAPTION = 1000;

function isCharacter(image: Element, alt: string): boolean {
  if (alt.length > LONGEST_EMOJI || /^[a-z]{2}/i.test(alt)) return false;
  return (
    EMOJI.test(alt) || (INITIAL.test(alt) && REST_OF_A_WORD.test(textAfter(image)) && textBefore(image).trim() === '')
  );
}

function isHidden(node: Node): boolean {
  return node.isElement && hidesText(node.attributes);
}

function isForDarkTheme({ attributes }: Element): boolean {
  return attributes.classList().some((name) => /dark/i.test(name)) || /dark/i.test(attributes.get('src') ?? '');
}

/** Whether it follows the same picture for the other colour scheme, of which a reader sees one. */
function isInOtherTheme(image: Element, alt: string): boolean {
  const before = elementBefore(image.parent?.name === 'picture' ? image.parent : image);
  const twin = before?.name === 'picture' ? closingChild(before) : before;
  if (twin?.name !== 'img' || twin.attributes.get('alt')?.trim() !== alt) return false;
  return (isForDarkTheme(twin) || isForDarkTheme(image)) && !isHidden(twin);
}

/** Whether a reader sees this text in the element, and no other. */
function says(element: Element | null, text: string): boolean {
  if (element === null || text.length > LONGEST_CAPTION) return false;
  const ink = findInside(element, isInk);
  if (ink === null || ink.isElement || ink.chars.trimStart()[0] !== text[0]) return false;
  const isSame = shortText(element, text.length) === collapseWhitespace(text);
  return isSame && !isHidden(element) && findInside(element, isHidden) === null;
}

/** The link that it opens or closes, or the caption after it. */
function labelOf(image: Element): Element | null {
  const picture = outerWrapper(image.parent?.name === 'picture' ? image.parent : image);
  const { parent } = picture;
  if (parent?.name === 'a') return openingChild(parent) === picture || closingChild(parent) === picture ? parent : null;
  const after = elementAfter(picture);
  return after?.name === 'figcaption' ? after : null;
}

export function image(element: Element): Meaning | null {
  const alt = element.attributes.get('alt')?.trim();
  if (!alt) return null;
  if (isCharacter(element, alt)) return { as: 'span', replacement: alt };
  if (isInOtherTheme(element, alt)) return { ...control(Holds.Nothing), twin: collapseWhitespace(alt) };
  if (!says(labelOf(element), alt)) return null;
  return { display: Display.Spaced, twin: collapseWhitespace(alt), replacement: '' };
}
