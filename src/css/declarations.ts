// What CSS declarations say about text, and which of several wins.
import type { Element } from '../parse/tree.js';
import type { WhiteSpace } from '../style/box.js';

export type DisplayValue =
  'none' | 'inline' | 'contents' | 'inline-block' | 'inline-flex' | 'block' | 'flex' | 'line' | 'cell' | 'revert';

/** Every field is there from the start, so that the engine sees one shape. Undefined is what no declaration has set. */
export class Style {
  display: DisplayValue | undefined = undefined;
  isVisible: boolean | undefined = undefined;
  whiteSpace: WhiteSpace | undefined = undefined;
  floats: boolean | undefined = undefined;
  isPositioned: boolean | undefined = undefined;
  hasNoHeight: boolean | undefined = undefined;
  clips: boolean | undefined = undefined;
  alignsRight: boolean | undefined = undefined;
  /** Whether the font size is zero. Undefined for a size relative to the parent's. */
  isShrunk: boolean | undefined = undefined;
  isBold: boolean | undefined = undefined;
  isItalic: boolean | undefined = undefined;
  isStruck: boolean | undefined = undefined;
  script: 'super' | 'sub' | false | undefined = undefined;
  isUnselectable: boolean | undefined = undefined;
  isIconFont: boolean | undefined = undefined;
  // Whether there is about as much room as a space takes.
  paddingLeft: boolean | undefined = undefined;
  paddingRight: boolean | undefined = undefined;
  marginLeft: boolean | undefined = undefined;
  marginRight: boolean | undefined = undefined;
  // The rest bear on email alone.
  /** Whether `height` is zero. `hasNoHeight` is for `max-height`. */
  isFlat: boolean | undefined = undefined;
  hasNoWidth: boolean | undefined = undefined;
  isTransparent: boolean | undefined = undefined;
  /** Whether the font size is too small to read. */
  isTiny: boolean | undefined = undefined;
  isFlex: boolean | undefined = undefined;
  /** Whether flex items stand above one another. */
  stacks: boolean | undefined = undefined;
  msoList: boolean | undefined = undefined;
  hasTopBorder: boolean | undefined = undefined;
  marker: string | undefined = undefined;
  paddingTop: boolean | undefined = undefined;
  paddingBottom: boolean | undefined = undefined;
  marginTop: boolean | undefined = undefined;
  marginBottom: boolean | undefined = undefined;
}

/** What one document's CSS says about each of its elements. */
export interface Cascade {
  styleOf(element: Element): Style;
}

export const NO_STYLE = /* @__PURE__ */ new Style();

/** The elements whose box a declaration can change. These are flags. */
export enum Reach {
  /** It can only undo another declaration, or what is inherited. */
  None = 0,
  Words = 1 << 0,
  Paragraphs = 1 << 1,
  Others = 1 << 2,
  All = Words | Paragraphs | Others,
}

export interface Declarations {
  normal: Partial<Style>;
  important: Partial<Style>;
  reach: Reach;
}

/** Gives null when none of its properties is set. */
export type Reader = (css: string) => Declarations | null;

/** Sets one key of a style from a property's value, unless `read` gives undefined. */
export type Reading = { [Key in keyof Style]-?: [key: Key, read: (value: string) => Style[Key]] }[keyof Style];

export type Property = [name: string, readings: Reading[]];

export interface PropertyGroup {
  reach: Reach;
  /** Declarations in which this is not found can only undo others. */
  mentions: RegExp;
  properties: Property[];
}

/** The values that win among declarations listed from weakest to strongest. */
export function cascade(sources: readonly Declarations[]): Style {
  const style = new Style();
  for (const { normal } of sources) Object.assign(style, normal);
  for (const { important } of sources) Object.assign(style, important);
  return style;
}
