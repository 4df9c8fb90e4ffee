import { type Style, WhiteSpace } from '../css/style.js';

/** How an element is set apart from its neighbours. */
export enum Display {
  /** Dropped with its contents. */
  None,
  Inline,
  /** In the line, between spaces. */
  Spaced,
  /** A `div`, or an inline element made a block: a block without margins. */
  Division,
  /** A block that only starts a new line, such as a line of code. */
  Line,
  Block,
  /** A line of its own. Blocks at its very edge add nothing. */
  Item,
  Row,
  Cell,
}

/**
 * What a stretch of text is. These are flags: a link can also be struck, or a note marker.
 * There can be 32, so a role is only for what an output selects its spans by. Any other fact is a field of `Box`.
 */
export enum Role {
  None = 0,
  LineBreak = 1 << 0,
  Rule = 1 << 1,
  Image = 1 << 2,
  Link = 1 << 3,
  Superscript = 1 << 4,
  Subscript = 1 << 5,
  Struck = 1 << 6,
  Emphasis = 1 << 7,
  Strong = 1 << 8,
  Code = 1 << 9,
  /** Its text is TeX, or the linear form of MathML. */
  Formula = 1 << 10,
  /** A checkbox or radio button. */
  Checkbox = 1 << 11,
  NoteMarker = 1 << 12,
  Heading = 1 << 13,
  Quote = 1 << 14,
  /** A block of code, or other text whose lines and spaces count. */
  Preformatted = 1 << 15,
  List = 1 << 16,
  ListItem = 1 << 17,
  TermList = 1 << 18,
  Term = 1 << 19,
  Table = 1 << 20,
  /** The number that an editor has typed at the start of an item. */
  ItemNumber = 1 << 21,
  TableRow = 1 << 22,
  Caption = 1 << 23,
  /** Navigation, bylines and the like, which surround the running text. */
  Surround = 1 << 24,
  /** Beside the outline: a heading inside it opens no section. */
  Aside = 1 << 25,
  /** Any box that is not in the line. This role and the next follow from the display. */
  Block = 1 << 26,
  Cell = 1 << 27,
  // The layout gives the rest to text that is not an element's.
  /** A printed URL or footnote number, with its brackets and the space before it; also the list of footnotes. */
  Url = 1 << 28,
  Placeholder = 1 << 29,
}

/** What an element allows directly inside it. */
export enum Contents {
  Any,
  /** Flex and grid containers. */
  Blocks,
  /** Tables and rows, where whitespace is only source formatting. */
  TableParts,
  Options,
  /** The parts of a formula, between which whitespace means nothing. */
  Terms,
}

export enum Side {
  Neither = 0,
  Left = 1,
  Right = 2,
  Both = 3,
}

export type BoxTraits = Partial<
  Omit<Box, 'isLegible' | 'isNeutral' | 'isSilent' | 'addsText' | 'showsText' | 'showsBlanks'>
>;

/** All that the walker and the outputs know about how an element is shown. */
export class Box {
  readonly display: Display;
  readonly roles: Role;
  readonly contents: Contents;
  readonly whiteSpace: WhiteSpace;
  readonly isVisible: boolean;
  /** Whether its font size is zero. */
  readonly isShrunk: boolean;
  readonly textTransform: NonNullable<Style['textTransform']>;
  /** Of a heading, or of an item in a list that an editor has written flat. */
  readonly level: number;
  /** Of an item or a list that an editor has written as a sibling of the others in one list. */
  readonly isFlat: boolean;
  /** Of a list. */
  readonly isOrdered: boolean;
  /** Of a list or an item: an `ol` type such as `a`, or else the very text ahead of each item. */
  readonly marker: string | null;
  /** Of a checkbox, or of an item in a list of tasks. */
  readonly isTicked: boolean | null;
  /** Of a table, where a rule has settled whether it holds data. */
  readonly isData: boolean | null;
  /** What a medium's own conventions say to its own outputs, such as that this is a signature. */
  readonly mediumFlags: number;
  /** The sides on which a word that touches it is another word. */
  readonly apart: Side;
  /** Text that hugs its own, if it has any. */
  readonly before: string;
  readonly after: string;
  /** Text in place of its contents. */
  readonly replacement: string | null;

  /** False when it is dropped, invisible or shrunk. */
  readonly isLegible: boolean;
  /** True when nothing here affects the children, so that they can use their tag's own box. */
  readonly isNeutral: boolean;
  /** True when nothing happens at its edges. */
  readonly isSilent: boolean;
  readonly addsText: boolean;
  readonly showsText: boolean;
  readonly showsBlanks: boolean;

  /** What the traits leave open comes from `base`, or else is as in a `span`. */
  constructor(traits: BoxTraits, base?: Box) {
    const display = traits.display ?? base?.display ?? Display.Inline;
    const contents = traits.contents ?? base?.contents ?? Contents.Any;
    const roles = (traits.roles ?? base?.roles ?? Role.None) & ~(Role.Block | Role.Cell);
    this.display = display;
    this.roles = roles | (display >= Display.Division ? Role.Block : 0) | (display === Display.Cell ? Role.Cell : 0);
    this.contents = contents;
    this.whiteSpace = traits.whiteSpace ?? base?.whiteSpace ?? WhiteSpace.Normal;
    this.isVisible = traits.isVisible ?? base?.isVisible ?? true;
    this.isShrunk = traits.isShrunk ?? base?.isShrunk ?? false;
    this.textTransform = traits.textTransform ?? base?.textTransform ?? 'none';
    this.level = traits.level ?? base?.level ?? 0;
    this.isFlat = traits.isFlat ?? base?.isFlat ?? false;
    this.isOrdered = traits.isOrdered ?? base?.isOrdered ?? false;
    this.marker = traits.marker ?? base?.marker ?? null;
    this.isTicked = traits.isTicked ?? base?.isTicked ?? null;
    this.isData = traits.isData ?? base?.isData ?? null;
    this.mediumFlags = traits.mediumFlags ?? base?.mediumFlags ?? 0;
    this.apart = traits.apart ?? base?.apart ?? Side.Neither;
    this.before = traits.before ?? base?.before ?? '';
    this.after = traits.after ?? base?.after ?? '';
    this.replacement = traits.replacement ?? base?.replacement ?? null;

    const isLegible = this.isVisible && !this.isShrunk;
    this.isLegible = isLegible && display !== Display.None;
    const changesChildren = contents === Contents.Blocks || contents === Contents.Options;
    this.isNeutral =
      !changesChildren && this.whiteSpace === WhiteSpace.Normal && isLegible && this.textTransform === 'none';
    this.addsText = this.apart !== Side.Neither || this.before !== '' || this.after !== '' || this.replacement !== null;
    this.isSilent = display === Display.Inline && roles === Role.None && !this.addsText;
    this.showsBlanks = this.isVisible && contents <= Contents.Blocks;
    this.showsText = isLegible && (contents <= Contents.Blocks || contents === Contents.Terms);
  }

  get endsLine(): boolean {
    return (this.roles & (Role.Block | Role.LineBreak)) !== Role.None;
  }
}

export const INLINE = /* @__PURE__ */ new Box({});
export const DROPPED = /* @__PURE__ */ new Box({ display: Display.None });
