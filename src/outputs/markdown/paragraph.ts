// Emphasis and links can hold blocks in HTML but not in Markdown, so they are written anew in each paragraph.
import type { Span } from '../../core/layout/layout.js';
import { Role } from '../../core/style/box.js';
import type { References } from './addresses.js';
import { Draft } from './draft.js';
import { isSuspect } from './hazards.js';
import { Kind, Place } from './pieces.js';

const DELIMITERS = [
  { role: Role.Struck, delimiter: '~~' },
  { role: Role.Emphasis, delimiter: '*' },
  { role: Role.Strong, delimiter: '**' },
];
/** A link around blocks is written until it has had text, but around no more pictures than this. */
const MOST_LINK_USES = 2;
/** A paragraph of more lines is finished in parts, so that memory follows its text. */
const LINES_PER_PART = 1000;
/** Named once, for the reason that `codeAt` is. */
const { trimStart } = String.prototype;
const AUTOLINK = /^https?:\/\/[\w./:?=&#+~@-]+$/;

/** A link of the page. The parts into which the parser or the blocks inside it split it share one. */
export interface Link {
  readonly destination: string;
  /** How many times it has been written, and whether around text or in a heading. */
  uses: number;
  hasText: boolean;
  hasHeading: boolean;
}

/** An open emphasis or link. */
interface Mark {
  span: Span;
  delimiter: string;
  link: Link | null;
}

/** Collects the contents of one paragraph, heading or cell after another. */
export class Paragraph {
  place = Place.Block;
  isEmpty = true;
  private readonly draft: Draft;
  /** Outermost first, and at most one of each kind. */
  private readonly marks: Mark[] = [];
  /** How many of the marks have begun in this paragraph. The others wait for text. */
  private begun = 0;
  /** The link whose text is being written. */
  private link: Link | null = null;
  private code: Span | null = null;
  private owesLineBreak = false;
  private lines = 0;

  constructor(private readonly references: References | null) {
    this.draft = new Draft(references !== null);
  }

  /** Whether the next text would start a line. */
  get atLineStart(): boolean {
    return this.isEmpty || this.owesLineBreak;
  }

  get isOneLine(): boolean {
    return this.lines === 0;
  }

  openLink(span: Span, link: Link): void {
    // Links cannot nest, so an inner one ends the outer.
    const outer = this.marks.length === 0 ? -1 : this.marks.findIndex((mark) => mark.link !== null);
    if (outer !== -1) {
      this.endMarks(outer);
      this.marks.splice(outer, 1);
    }
    this.marks.push({ span, delimiter: '', link });
  }

  openStyle(span: Span): void {
    if (this.code !== null) return;
    for (const { role, delimiter } of DELIMITERS) {
      if (span.is(role) && !this.marks.some((mark) => mark.delimiter === delimiter)) {
        this.marks.push({ span, delimiter, link: null });
      }
    }
    if (span.is(Role.Code)) this.code = span;
  }

  close(span: Span): void {
    const { marks } = this;
    if (span === this.code) this.code = null;
    while (marks.length > 0 && (marks[marks.length - 1] as Mark).span === span) {
      this.endMarks(marks.length - 1);
      marks.pop();
    }
  }

  text(text: string, mayHaveMeaning = isSuspect(text)): void {
    // Spaces that start a line would make it code.
    const shown = this.atLineStart ? trimStart.call(text) : text;
    if (this.code !== null) this.literal(Kind.Code, shown);
    else if (shown !== '') this.beginText().addText(shown, mayHaveMeaning);
  }

  literal(kind: Kind.Code | Kind.Formula, text: string): void {
    if (text !== '') this.beginText().addPiece(this.code === null ? kind : Kind.Code, text);
  }

  image(alt: string, destination: string): void {
    const { draft } = this;
    this.beginMarks();
    draft.addMarkup('![');
    draft.isInLabel = true;
    draft.addText(alt, isSuspect(alt));
    draft.addMarkup(this.endingOf(destination));
    draft.isInLabel = this.link !== null;
  }

  lineBreak(): void {
    this.owesLineBreak = !this.isEmpty;
  }

  /** Returns the Markdown so far, and starts afresh. */
  take(): string {
    this.endMarks(0);
    this.isEmpty = true;
    this.owesLineBreak = false;
    this.lines = 0;
    return this.draft.take(this.place);
  }

  private beginText(): Draft {
    this.beginMarks();
    if (this.link !== null) this.link.hasText = true;
    return this.draft;
  }

  private beginMarks(): void {
    if (this.owesLineBreak) this.writeLineBreak();
    this.isEmpty = false;
    for (; this.begun < this.marks.length; this.begun++) {
      const { delimiter, link } = this.marks[this.begun] as Mark;
      if (link !== null) this.beginLink(link);
      else this.draft.addPiece(Kind.Opener, delimiter);
    }
  }

  private writeLineBreak(): void {
    const { draft, place } = this;
    const endsPart = ++this.lines % LINES_PER_PART === 0;
    this.owesLineBreak = false;
    if (endsPart) this.endMarks(0);
    if (place === Place.Heading) draft.addText(' ', false);
    else draft.addLineBreak(place === Place.Cell ? '<br>' : '  \n');
    if (endsPart) draft.finishPart(place);
  }

  private beginLink(link: Link): void {
    const isHeading = this.place === Place.Heading;
    if (isHeading ? link.hasHeading : link.hasText || link.uses >= MOST_LINK_USES) return;
    link.uses++;
    link.hasHeading ||= isHeading;
    this.draft.openLink();
    this.link = link;
  }

  private endLink({ destination }: Link): void {
    const { draft } = this;
    this.link = null;
    if (draft.plainLabel === destination && AUTOLINK.test(destination)) draft.replaceLink(`<${destination}>`);
    else draft.closeLink(this.endingOf(destination));
  }

  /** What follows the text of a link or image. */
  private endingOf(destination: string): string {
    return this.references === null ? `](${destination})` : `][${this.references.numberOf(destination)}]`;
  }

  /** Ends all but the first `count` marks, for this paragraph. */
  private endMarks(count: number): void {
    while (this.begun > count) {
      const { delimiter, link } = this.marks[--this.begun] as Mark;
      if (link === null) this.draft.addPiece(Kind.Closer, delimiter);
      else if (link === this.link) this.endLink(link);
    }
  }
}
