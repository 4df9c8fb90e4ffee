/** How an element is set apart from its neighbours. */
export enum Display {
  /** Dropped with its contents. */
  None,
  Inline,
  /** In the line, between spaces. */
  Spaced,
  /** A `div`, or an inline element made a block: a block without margins. */
  Division,
  Block,
  /** A line of its own. Blocks at its very edge add nothing. */
  Item,
  Row,
  Cell,
}

/** What an element means to writers, whatever its display. */
export enum Role {
  None,
  LineBreak,
  Rule,
  Image,
  Link,
  Superscript,
  Subscript,
  Struck,
  Heading,
  Quote,
  List,
  ListItem,
  Table,
  RowGroup,
  TableRow,
  /** Navigation and the like, which surrounds the main text. */
  Surround,
}

/** https://drafts.csswg.org/css-text/#white-space-property */
export enum WhiteSpace {
  Normal,
  PreLine,
  PreWrap,
  Pre,
}

/** What an element allows directly inside it. */
export enum Contents {
  Any,
  /** Flex and grid containers. */
  Blocks,
  /** Tables and rows, where whitespace is only source formatting. */
  TableParts,
  Options,
}

/** All that the walker and the writers know about how an element is shown. */
export class Box {
  /** True when nothing here affects the children, so that they can use their tag's own box. */
  readonly isNeutral: boolean;
  /** True when writers have nothing to do at its edges. */
  readonly isSilent: boolean;
  readonly showsText: boolean;

  constructor(
    readonly display: Display,
    readonly role = Role.None,
    readonly contents = Contents.Any,
    readonly whiteSpace = WhiteSpace.Normal,
    readonly isVisible = true,
  ) {
    const changesChildren = contents === Contents.Blocks || contents === Contents.Options;
    this.isNeutral = !changesChildren && whiteSpace === WhiteSpace.Normal && isVisible;
    this.isSilent = display === Display.Inline && role === Role.None;
    this.showsText = isVisible && contents <= Contents.Blocks;
  }
}

export const INLINE = new Box(Display.Inline);
export const DROPPED = new Box(Display.None);
