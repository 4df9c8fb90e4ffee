// Nearly every rule of an email sets a margin or a font. Reading only what can bear on an element's text spares
// most rules their selectors, and most elements a box of their own.
import type { Element } from '../parse/tree.js';
import { Display } from '../style/box.js';
import { htmlBox } from '../style/html-boxes.js';
import { type Reader, readerOf } from './declarations.js';
import { EMPHASIS, LAYOUT, MAIL_LAYOUT, PARAGRAPH_SPACING, WORD_SPACING } from './properties.js';

export interface Readers {
  readonly full: Reader;
  /** For the elements of which `isSpaced` says no. */
  readonly lean: Reader;
  /** Whether the element's margins and padding count. */
  isSpaced(element: Element): boolean;
}

export const readAllDeclarations = readerOf([LAYOUT, EMPHASIS, WORD_SPACING, MAIL_LAYOUT, PARAGRAPH_SPACING]);
export const readPageDeclarations = readerOf([LAYOUT, EMPHASIS, WORD_SPACING]);

export const PAGE_READERS: Readers = { full: readPageDeclarations, lean: readPageDeclarations, isSpaced: () => true };

const HAS_NO_EDGE_IN_TEXT = new Set(['html', 'body', 'thead', 'tbody', 'tfoot', 'img', 'br']);

export const MAIL_READERS: Readers = {
  full: readerOf([LAYOUT, WORD_SPACING, MAIL_LAYOUT, PARAGRAPH_SPACING]),
  lean: readerOf([LAYOUT, MAIL_LAYOUT]),
  isSpaced: ({ name }) => name === 'p' || (htmlBox(name).display === Display.Inline && !HAS_NO_EDGE_IN_TEXT.has(name)),
};
