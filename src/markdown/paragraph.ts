// Emphasis and links can hold blocks in HTML but not in Markdown, so they are written anew in each paragraph.
import type { Span } from '../layout/layout.js';
import { Role } from '../style/box.js';
import { type Destinations, isAutolink, type Link } from './destinations.js';
import { withoutUnfitDelimiters } from './emphasis.js';
import { joinPieces } from './escape.js';
import { append, Kind, type Piece, Place } from './pieces.js';

const DELIMITERS: [Role, string][] = [
  [Role.Struck, '~~'],
  [Role.Emphasis, '*'],
  [Role.Strong, '**'],
];
const LINE_BREAKS = { [Place.Block]: '  \n', [Place.Heading]: ' ', [Place.Cell]: '<br>' };
/** A link around blocks is written until it has had text, but around no more pictures than this. */
const MOST_LINK_USES = 2;

/** An open emphasis or link. */
interface Mark {
  span: Span;
  delimiter: string;
  link: Link | null;
}

/** Collects the contents of one paragraph, heading or cell after another. */
export class Paragraph {
  place = Place.Block;
  private pieces: Piece[] = [];
  /** Outermost first, and at most one of each kind. */
  private readonly marks: Mark[] = [];
  /** How many of the marks have begun in this paragraph. The others wait for text. */
  private begun = 0;
  /** The link whose text is being written. */
  private link: Link | null = null;
  private code: Span | null = null;
  private owesLineBreak = false;
  private lastCharacter = '';

  constructor(private readonly destinations: Destinations) {}

  get isEmpty(): boolean {
    return this.pieces.length === 0;
  }

  /** Whether the next text would start a line. */
  get atLineStart(): boolean {
    return this.isEmpty || this.owesLineBreak;
  }

  open(span: Span, link: Link | null): void {
    if (link !== null) {
      // Links cannot nest, so an inner one ends the outer.
      const outer = this.marks.findIndex((mark) => mark.link !== null);
      if (outer !== -1) this.removeMark(outer);
      this.marks.push({ span, delimiter: '', link });
    }
    if (this.code !== null) return;
    for (const [role, delimiter] of DELIMITERS) {
      if (span.is(role) && !this.marks.some((mark) => mark.delimiter === delimiter)) {
        this.marks.push({ span, delimiter, link: null });
      }
    }
    if (span.is(Role.Code)) this.code = span;
  }

  close(span: Span): void {
    if (span === this.code) this.code = null;
    while (this.marks.at(-1)?.span === span) this.removeMark(this.marks.length - 1);
  }

  text(text: string): void {
    // Spaces that start a line would make it code.
    const shown = this.atLineStart ? text.trimStart() : text;
    if (shown !== '') this.addText(this.code === null ? Kind.Text : Kind.Code, shown);
  }

  literal(kind: Kind.Code | Kind.Formula, text: string): void {
    if (text !== '') this.addText(this.code === null ? kind : Kind.Code, text);
  }

  image(alt: string, source: Link): void {
    this.beginMarks();
    this.add(Kind.Markup, '![');
    if (alt !== '') this.pieces.push({ kind: Kind.Text, text: alt, isLabel: true });
    this.add(Kind.Markup, this.destinations.ending(source));
  }

  lineBreak(): void {
    this.owesLineBreak = !this.isEmpty;
  }

  /** Returns the Markdown so far, and starts afresh. */
  take(): string {
    this.endMarks(0);
    const { pieces } = this;
    const last = pieces.at(-1);
    if (last?.kind === Kind.Text) last.text = last.text.trimEnd();
    if (last?.text === '') pieces.pop();
    this.pieces = [];
    this.owesLineBreak = false;
    return joinPieces(withoutUnfitDelimiters(pieces), this.place, this.destinations.usesReferences);
  }

  private add(kind: Kind, text: string): void {
    append(this.pieces, { kind, text, isLabel: this.link !== null });
  }

  private addText(kind: Kind, text: string): void {
    this.beginMarks();
    if (this.link !== null) this.link.hasText = true;
    this.add(kind !== Kind.Text && this.breaksOut(this.lastCharacter + text) ? Kind.Text : kind, text);
    this.lastCharacter = text.slice(-1);
  }

  /** Blocks are read before code spans, which cannot escape what would end a cell or make a link a definition. */
  private breaksOut(code: string): boolean {
    return (this.place === Place.Cell && code.includes('\\|')) || (this.link !== null && code.includes(']:'));
  }

  private beginMarks(): void {
    if (this.owesLineBreak) this.add(this.place === Place.Heading ? Kind.Text : Kind.Markup, LINE_BREAKS[this.place]);
    this.owesLineBreak = false;
    for (; this.begun < this.marks.length; this.begun++) {
      const { delimiter, link } = this.marks[this.begun] as Mark;
      const last = this.pieces.at(-1);
      if (link !== null) this.beginLink(link);
      else if (last?.kind === Kind.Closer && last.text === delimiter) this.pieces.pop();
      else this.add(Kind.Opener, delimiter);
    }
  }

  private beginLink(link: Link): void {
    const isHeading = this.place === Place.Heading;
    if (isHeading ? link.hasHeading : link.hasText || link.uses >= MOST_LINK_USES) return;
    link.uses++;
    link.hasHeading ||= isHeading;
    this.add(Kind.Markup, '[');
    this.link = link;
  }

  private endLink(link: Link): void {
    this.link = null;
    const { pieces } = this;
    const last = pieces.at(-1) as Piece;
    const opening = pieces.at(-2) as Piece;
    if (
      last.kind === Kind.Text &&
      opening.kind === Kind.Markup &&
      opening.text === '[' &&
      isAutolink(link, last.text)
    ) {
      pieces.pop();
      opening.text = `<${link.url}>`;
    } else {
      this.add(Kind.Markup, this.destinations.ending(link));
    }
  }

  /** Ends all but the first `count` marks, for this paragraph. */
  private endMarks(count: number): void {
    while (this.begun > count) {
      const { delimiter, link } = this.marks[--this.begun] as Mark;
      if (link === null) this.add(Kind.Closer, delimiter);
      else if (link === this.link) this.endLink(link);
    }
  }

  private removeMark(index: number): void {
    this.endMarks(index);
    this.marks.splice(index, 1);
  }
}
