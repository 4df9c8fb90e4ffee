// Emphasis and links can hold blocks in HTML but not in Markdown, so they are written anew in each paragraph.
import type { Span } from '../../core/layout/layout.js';
import { Role } from '../../core/style/box.js';
import { detach } from '../../core/text/char.js';
import { withoutUnfitDelimiters } from './emphasis.js';
import { joined, withoutUnfitCode } from './escape.js';
import { append, Host, LINE_BREAK, NO_MARKUP, type Piece, PieceKind } from './pieces.js';

const DELIMITERS = [
  { role: Role.Struck, delimiter: '~~' },
  { role: Role.Emphasis, delimiter: '*' },
  { role: Role.Strong, delimiter: '**' },
];
/** A link around blocks is written until it has had text, but around no more pictures than this. */
const MOST_LINK_USES = 2;
/** A paragraph of more lines is finished in parts, so that its pieces do not fill the memory. */
const LINES_PER_PART = 1000;
/** Named once, for the reason that `codeAt` is. */
const { trimStart } = String.prototype;
const AUTOLINK = /^https?:\/\/[\w./:?=&#+~@-]+$/;

/** A link of the page. The parts into which the parser or the blocks inside it split it share one. */
export interface WrittenLink {
  readonly destination: string;
  /** How many times it has been written, and whether around text or in a heading. */
  uses: number;
  hasText: boolean;
  hasHeading: boolean;
}

/** The number of each destination, where links refer to a list at the end. */
export type References = Map<string, number>;

/** An open emphasis or link. */
interface Wrapper {
  span: Span;
  delimiter: string;
  link: WrittenLink | null;
}

/** Collects the contents of one paragraph, heading or cell after another. */
export class Paragraph {
  host = Host.Block;
  isEmpty = true;
  private finishedParts = '';
  private pieces: Piece[] = [NO_MARKUP];
  private hasOnlyTextAndLinks = true;
  /** Outermost first, and at most one of each kind. */
  private readonly wrappers: Wrapper[] = [];
  /** How many of the wrappers have begun in this paragraph. The others wait for text. */
  private begun = 0;
  /** The link whose text is being written, and the index of its opening bracket among the pieces. */
  private link: WrittenLink | null = null;
  private bracket = 0;
  private code: Span | null = null;
  private owesLineBreak = false;
  private lines = 0;

  constructor(private readonly references: References | null) {}

  /** Whether the next text would start a line. */
  get atLineStart(): boolean {
    return this.isEmpty || this.owesLineBreak;
  }

  get isOneLine(): boolean {
    return this.lines === 0;
  }

  openLink(span: Span, link: WrittenLink): void {
    // Links cannot nest, so an inner one ends the outer.
    const outer = this.wrappers.length === 0 ? -1 : this.wrappers.findIndex((wrapper) => wrapper.link !== null);
    if (outer !== -1) {
      this.endWrappers(outer);
      this.wrappers.splice(outer, 1);
    }
    this.wrappers.push({ span, delimiter: '', link });
  }

  openStyle(span: Span): void {
    if (this.code !== null) return;
    for (const { role, delimiter } of DELIMITERS) {
      if (span.is(role) && !this.wrappers.some((wrapper) => wrapper.delimiter === delimiter)) {
        this.wrappers.push({ span, delimiter, link: null });
      }
    }
    if (span.is(Role.Code)) this.code = span;
  }

  close(span: Span): void {
    const { wrappers } = this;
    if (span === this.code) this.code = null;
    while (wrappers.length > 0 && (wrappers[wrappers.length - 1] as Wrapper).span === span) {
      this.endWrappers(wrappers.length - 1);
      wrappers.pop();
    }
  }

  text(text: string, kind: PieceKind.Text | PieceKind.Code | PieceKind.Formula = PieceKind.Text): void {
    // Spaces that start a line would make it a block of code.
    const shown = this.atLineStart ? trimStart.call(text) : text;
    if (shown === '') return;
    this.beginWrappers();
    if (this.link !== null) this.link.hasText = true;
    this.add(this.code === null ? kind : PieceKind.Code, shown);
  }

  image(alt: string, destination: string): void {
    this.beginWrappers();
    this.add(PieceKind.Markup, '![');
    this.pieces.push({ kind: PieceKind.Text, text: alt, depth: this.link === null ? 1 : 2 });
    this.add(PieceKind.Markup, this.endingOf(destination));
  }

  lineBreak(): void {
    this.owesLineBreak = !this.isEmpty;
  }

  /** Returns the Markdown so far, and starts afresh. */
  take(): string {
    this.endWrappers(0);
    const last = this.lastPiece;
    if (last.kind === PieceKind.Text) last.text = last.text.trimEnd();
    const markdown = this.finishedParts + this.takePieces(this.finishedParts !== '');
    this.finishedParts = '';
    this.isEmpty = true;
    this.owesLineBreak = false;
    this.lines = 0;
    return markdown;
  }

  private get lastPiece(): Piece {
    return this.pieces[this.pieces.length - 1] as Piece;
  }

  private add(kind: PieceKind, text: string): void {
    this.hasOnlyTextAndLinks &&= kind === PieceKind.Text || kind === PieceKind.Markup;
    append(this.pieces, { kind, text, depth: this.link === null ? 0 : 1 });
  }

  private takePieces(isPart: boolean): string {
    let { pieces } = this;
    if (!this.hasOnlyTextAndLinks) {
      pieces.push(NO_MARKUP);
      pieces = withoutUnfitDelimiters(withoutUnfitCode(pieces, this.host));
    }
    this.pieces = [NO_MARKUP];
    this.hasOnlyTextAndLinks = true;
    return joined(pieces, { host: this.host, usesReferences: this.references !== null, isPart });
  }

  private beginWrappers(): void {
    if (this.owesLineBreak) this.writeLineBreak();
    this.isEmpty = false;
    for (; this.begun < this.wrappers.length; this.begun++) {
      const { delimiter, link } = this.wrappers[this.begun] as Wrapper;
      if (link !== null) this.beginLink(link);
      // `<b>a</b><b>b</b>` is one emphasis.
      else if (this.lastPiece.kind === PieceKind.Closer && this.lastPiece.text === delimiter) this.pieces.pop();
      else this.add(PieceKind.Opener, delimiter);
    }
  }

  private writeLineBreak(): void {
    const endsPart = ++this.lines % LINES_PER_PART === 0;
    this.owesLineBreak = false;
    if (endsPart) this.endWrappers(0);
    if (this.host === Host.Heading) this.add(PieceKind.Text, ' ');
    else if (this.host === Host.Cell) this.add(PieceKind.Markup, '<br>');
    else this.pieces.push(LINE_BREAK);
    if (endsPart) this.finishedParts += detach(this.takePieces(true));
  }

  private beginLink(link: WrittenLink): void {
    const isHeading = this.host === Host.Heading;
    if (isHeading ? link.hasHeading : link.hasText || link.uses >= MOST_LINK_USES) return;
    link.uses++;
    link.hasHeading ||= isHeading;
    this.bracket = this.pieces.length;
    this.add(PieceKind.Markup, '[');
    this.link = link;
  }

  private endLink({ destination }: WrittenLink): void {
    const { kind, text } = this.lastPiece;
    const isOnlyItsUrl = text === destination && kind === PieceKind.Text && this.pieces.length === this.bracket + 2;
    const isAutolink = isOnlyItsUrl && AUTOLINK.test(destination);
    this.link = null;
    if (isAutolink) this.pieces.length = this.bracket;
    this.add(PieceKind.Markup, isAutolink ? `<${destination}>` : this.endingOf(destination));
  }

  /** What follows the text of a link or image. */
  private endingOf(destination: string): string {
    const { references } = this;
    if (references === null) return `](${destination})`;
    if (!references.has(destination)) references.set(destination, references.size + 1);
    return `][${references.get(destination)}]`;
  }

  /** Ends all but the first `count` wrappers, for this paragraph. */
  private endWrappers(count: number): void {
    while (this.begun > count) {
      const { delimiter, link } = this.wrappers[--this.begun] as Wrapper;
      if (link === null) this.add(PieceKind.Closer, delimiter);
      else if (link === this.link) this.endLink(link);
    }
  }
}
