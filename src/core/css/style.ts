// What CSS says about an element, as far as that bears on text.
import type { Element } from '../parse/tree.js';

/** `'revert'` and `'other'` keep the tag's own display, but only the first lets its `hidden` attribute count. */
export type DisplayValue =
  | 'none'
  | 'inline'
  | 'contents'
  | 'inline-block'
  | 'inline-flex'
  | 'block'
  | 'table'
  | 'flex'
  | 'line'
  | 'cell'
  | 'revert'
  | 'other';

/** https://drafts.csswg.org/css-text/#white-space-property */
export enum WhiteSpace {
  Normal,
  PreLine,
  PreWrap,
  Pre,
}

/** How much room a margin or padding makes beside a word. */
export enum Room {
  None,
  /** About as much as a space. */
  Narrow,
  Wide,
}

/**
 * Which properties to look for in an element's CSS. Most elements have none of them, and then their CSS is not read.
 * If one is found, all properties are read.
 */
export enum Concern {
  /** The properties that can hide, move or mark any element, such as `display` and `float`. */
  Block,
  /** Those of `Block`, and emphasis and the room at the sides, which matter only within a line. */
  Inline,
  /** Those of `Block`, and the room above and below. */
  Paragraph,
  /** Every property, also one that changes nothing alone: `height: 0` hides only with `overflow: hidden`. */
  All,
}

export const BULLET = '- ';

/** Every field is there from the start, so that the engine sees one shape. Undefined is what no declaration has set. */
export class Style {
  display: DisplayValue | undefined = undefined;
  isVisible: boolean | undefined = undefined;
  whiteSpace: WhiteSpace | undefined = undefined;
  floats: boolean | undefined = undefined;
  isPositioned: boolean | undefined = undefined;
  isAnimated: boolean | undefined = undefined;
  alignsRight: boolean | undefined = undefined;
  /** `'tiny'` is too small to read, and `'relative'` depends on the parent's size. */
  fontSize: 'zero' | 'tiny' | 'absolute' | 'relative' | undefined = undefined;
  isBold: boolean | undefined = undefined;
  isItalic: boolean | undefined = undefined;
  isStruck: boolean | undefined = undefined;
  verticalAlign: 'super' | 'sub' | false | undefined = undefined;
  isUnselectable: boolean | undefined = undefined;
  isIconFont: boolean | undefined = undefined;
  paddingLeft: Room | undefined = undefined;
  paddingRight: Room | undefined = undefined;
  marginLeft: Room | undefined = undefined;
  marginRight: Room | undefined = undefined;
  /** Word's mark on the paragraphs of a list, and on their markers. */
  msoList: boolean | undefined = undefined;
  /** Only the user's rules set it. */
  textTransform: 'uppercase' | 'lowercase' | 'none' | undefined = undefined;
  // The rest are set only where a medium adds properties for them.
  hasZeroMaxHeight: boolean | undefined = undefined;
  hasZeroHeight: boolean | undefined = undefined;
  hasZeroMaxWidth: boolean | undefined = undefined;
  hasMinHeight: boolean | undefined = undefined;
  hasMinWidth: boolean | undefined = undefined;
  hidesOverflow: boolean | undefined = undefined;
  isTransparent: boolean | undefined = undefined;
  isFlex: boolean | undefined = undefined;
  isFlexColumn: boolean | undefined = undefined;
  marker: string | undefined = undefined;
  // Lengths are in pixels. They are NaN where they cannot be worked out.
  paddingTop: number | undefined = undefined;
  paddingBottom: number | undefined = undefined;
  marginTop: number | undefined = undefined;
  marginBottom: number | undefined = undefined;
}

export const NO_STYLE = /* @__PURE__ */ new Style();

/** What one document's CSS says about each of its elements. */
export interface Cascade {
  styleOf(element: Element): Style;
  /** The winning value of a property for which `Style` has no field, in lower case. Nothing is inherited. */
  writtenValue(element: Element, property: string): string | undefined;
}
