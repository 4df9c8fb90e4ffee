import type { Cascade } from '../../css/declarations.js';
import type { Element } from '../../parse/tree.js';
import type { Box, BoxTraits } from '../box.js';

/** What an element is, beyond what its tag says. Its `role` is added to the tag's. */
export interface Meaning extends BoxTraits {
  /** Read it as this tag. */
  as?: string;
  /** It is the generator's own, and no text. */
  isControl?: boolean;
  /** A reader can open it, so it is text even while it is hidden. */
  opens?: boolean;
}

/** Gives null where the element does not have the convention's shape. */
export type Shape = (element: Element, parent: Box, css: Cascade) => Meaning | null;

/**
 * One row of the table. Its marks, between spaces, say which elements to look at: `tag`, `.class`, `[attribute]`,
 * `[attribute=word]` or `{fact}` for a fact of its cascaded `Style`, and `:hidden` for `opens`.
 * A tag is the costly mark, since every element of that name is looked at.
 */
export type Convention = readonly [source: string, marks: string, means: Meaning | Shape];

export const CONTROL: Meaning = { isControl: true };

export function when(test: (element: Element, parent: Box, css: Cascade) => boolean, meaning: Meaning): Shape {
  return (element, parent, css) => (test(element, parent, css) ? meaning : null);
}
