import type { Cascade } from '../css/style.js';
import type { Element } from '../parse/tree.js';
import type { Box, BoxTraits } from '../style/box.js';

/** What an element may hold if a row is to drop or replace it. These are flags, and `gate.ts` checks them. */
export enum Holds {
  Nothing = 0,
  /** One sign such as ¶ or ↩, outside any sentence. */
  Symbol = 1 << 0,
  /** A few words that are neither a sentence nor part of one. */
  Label = 1 << 1,
  /** A row of letters or numbers, such as `^ a b` or `(1,2)`. */
  BackLinks = 1 << 2,
  /** One word such as `shopping_cart`, which an icon font draws as a picture. */
  IconName = 1 << 3,
  LineNumbers = 1 << 4,
  PageNumber = 1 << 5,
  /** A formula that the replacement, or its source beside it, says again. */
  Formula = 1 << 6,
  /** Only where HTML or the author says that it is not text. Never for a class or a role alone. */
  Anything = 1 << 7,
}

/** What an element is, beyond what its tag says. Its `role` is added to the tag's. */
export interface Meaning extends BoxTraits {
  /** Read it as this tag. */
  as?: string;
  /** It is the generator's own, and no text. */
  isControl?: boolean;
  /** With `isControl` or a `replacement`: what may be lost, by default nothing. If the element holds more, the row does not apply. */
  holds?: Holds;
  /** Text that is read nearby. The element may hold that too. */
  repeats?: string;
  /** A reader can open it, so it is text even while it is hidden. */
  opens?: boolean;
}

/** Gives null where the element has a convention's mark, but is not what the convention describes. */
export type Shape = (element: Element, parent: Box, css: Cascade) => Meaning | null;

/**
 * One row of the table. Its marks, between spaces, say which elements to look at: `tag`, `.class`, `[attribute]`,
 * `[attribute=word]` or `{fact}` for a fact of its cascaded `Style`, and `:hidden` for `opens`.
 * A tag is the costly mark, since every element of that name is looked at.
 */
export type Convention = readonly [source: string, marks: string, means: Meaning | Shape];

export function control(holds: Holds): Meaning {
  return { isControl: true, holds };
}

export function when(test: (element: Element, parent: Box, css: Cascade) => boolean, meaning: Meaning): Shape {
  return (element, parent, css) => (test(element, parent, css) ? meaning : null);
}
