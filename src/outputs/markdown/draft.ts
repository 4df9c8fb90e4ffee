// Most text has no character that could mean anything, and goes straight into one string with the markup around it.
// Only the rest becomes pieces, which are judged together when the paragraph ends.
import { detach } from '../../core/text/detach.js';
import { withoutUnfitDelimiters } from './emphasis.js';
import { joined, joinedWithEscapes, withoutUnfitCode } from './escape.js';
import { mayOpenBlock } from './hazards.js';
import { append, Kind, type Piece, type Place } from './pieces.js';

/** The text of most links that have brackets, and harmless there. */
const NOTE_NUMBER = /^\[\d+\]$/;

/** What the newest text follows. */
enum After {
  LineStart,
  /** The bracket of a link is held back, as the link may turn out to need none. */
  Bracket,
  Piece,
  Markup,
}

/** The text and markup of one paragraph. In order: the parts that are finished, `pieces`, `plain` and `text`. */
export class Draft {
  /** Whether text stands between the brackets of a link or image. */
  isInLabel = false;
  private finished = '';
  private pieces: Piece[] | null = null;
  private mayNeedEscapes = false;
  /** Markup, and text that needs no escape. */
  private plain = '';
  /** The text since the last markup. */
  private text = '';
  private isSuspect = false;
  private textStands = After.LineStart;

  constructor(private readonly usesReferences: boolean) {}

  /** The text of the open link, if it has nothing else. */
  get plainLabel(): string {
    return this.textStands === After.Bracket ? this.text : '';
  }

  addText(text: string, isSuspect: boolean): void {
    this.text += text;
    this.isSuspect ||= isSuspect;
  }

  addMarkup(markup: string): void {
    this.endText(markup, After.Markup);
  }

  addLineBreak(markup: string): void {
    this.endText(markup, After.LineStart);
  }

  openLink(): void {
    this.endText('', After.Bracket);
    this.isInLabel = true;
  }

  closeLink(ending: string): void {
    this.addMarkup(ending);
    this.isInLabel = false;
  }

  replaceLink(markup: string): void {
    this.text = '';
    this.isSuspect = false;
    this.textStands = After.Markup;
    this.closeLink(markup);
  }

  /** Code, a formula or a delimiter. An opener cancels the same closer straight before it. */
  addPiece(kind: Kind, text: string): void {
    this.endText('', After.Piece);
    const pieces = this.endPlain();
    const last = pieces[pieces.length - 1] as Piece;
    if (kind === Kind.Opener && last.kind === Kind.Closer && last.text === text) pieces.pop();
    else append(pieces, { kind, text, isLabel: this.isInLabel });
    this.mayNeedEscapes ||= kind === Kind.Formula;
  }

  /** What follows is judged without this part, so both are escaped as if the other could pair with them. */
  finishPart(place: Place): void {
    this.finished += detach(this.join(place, true));
  }

  /** Returns the Markdown, and starts afresh. */
  take(place: Place): string {
    const { finished } = this;
    if (this.text !== '') this.text = this.text.trimEnd();
    if (finished === '') return this.join(place, false);
    this.finished = '';
    return finished + this.join(place, true);
  }

  private join(place: Place, isPart: boolean): string {
    this.endText('', After.LineStart);
    const { plain, pieces, mayNeedEscapes, usesReferences } = this;
    this.plain = '';
    if (pieces === null) return plain;
    this.pieces = null;
    this.mayNeedEscapes = false;
    pieces.push({ kind: Kind.Markup, text: plain, isLabel: false });
    const fit = withoutUnfitDelimiters(withoutUnfitCode(pieces, place));
    // What has lost its markup may now touch other text, or start a line.
    return mayNeedEscapes || fit !== pieces ? joinedWithEscapes(fit, { place, usesReferences, isPart }) : joined(fit);
  }

  private endText(markup: string, next: After): void {
    // Text and markup are joined first: the engine is slow to join strings whose sum is short.
    const written = this.text === '' ? markup : this.takeText(next === After.Piece) + markup;
    if (this.textStands === After.Bracket) this.plain += `[${written}`;
    else if (written !== '') this.plain += written;
    this.textStands = next;
  }

  /**
   * Returns the newest text, unless it becomes a piece.
   * Text next to a piece is one too: a delimiter may take its punctuation, or go and leave it to touch other text.
   */
  private takeText(precedesPiece: boolean): string {
    const { text, textStands } = this;
    const mayNeedEscapes = this.isSuspect
      ? !(this.isInLabel && !this.usesReferences && NOTE_NUMBER.test(text))
      : textStands === After.LineStart && mayOpenBlock(text);
    this.text = '';
    this.isSuspect = false;
    if (!mayNeedEscapes && !precedesPiece && textStands !== After.Piece) return text;
    if (textStands === After.Bracket) this.plain += '[';
    this.textStands = After.Piece;
    this.mayNeedEscapes ||= mayNeedEscapes;
    append(this.endPlain(), { kind: Kind.Text, text, isLabel: this.isInLabel });
    return '';
  }

  private endPlain(): Piece[] {
    const piece = { kind: Kind.Markup, text: this.plain, isLabel: false };
    if (this.pieces === null) this.pieces = [piece];
    else if (piece.text !== '') this.pieces.push(piece);
    this.plain = '';
    return this.pieces;
  }
}
