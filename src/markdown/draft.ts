// Most text has no character that could mean anything, and goes straight into one string with the markup around it.
// Only the rest becomes pieces, which are judged together when the paragraph ends.
import { detach } from '../text/detach.js';
import { withoutUnfitDelimiters } from './emphasis.js';
import { joinPieces, withoutUnfitCode } from './escape.js';
import { isSuspect, mayOpenBlock } from './hazards.js';
import { append, Kind, type Piece, type Place } from './pieces.js';

/** The text of most links that have brackets, and harmless there. */
const NOTE_NUMBER = /^\[\d+\]$/;

/** The text and markup of one paragraph. In order: the parts that are finished, `pieces`, `plain` and `text`. */
export class Draft {
  /** Whether text stands between the brackets of a link or image. */
  isInLabel = false;
  private finished = '';
  private pieces: Piece[] = [];
  /** Markup, and text that needs no escape. */
  private plain = '';
  /** The text since the last markup, which has not been looked at yet. */
  private text = '';
  /** What `text` follows. The bracket of a link is held back, as the link may turn out to need none. */
  private follows: 'line start' | 'bracket' | 'piece' | 'markup' = 'line start';

  constructor(private readonly usesReferences: boolean) {}

  /** The text of the open link, if it has nothing else. */
  get plainLabel(): string {
    return this.follows === 'bracket' ? this.text : '';
  }

  addText(text: string): void {
    this.text += text;
  }

  addMarkup(markup: string): void {
    this.endText(false);
    this.plain += markup;
    this.follows = 'markup';
  }

  addLineBreak(markup: string): void {
    this.addMarkup(markup);
    this.follows = 'line start';
  }

  openLink(): void {
    this.endText(false);
    this.follows = 'bracket';
    this.isInLabel = true;
  }

  closeLink(ending: string): void {
    this.addMarkup(ending);
    this.isInLabel = false;
  }

  replaceLink(markup: string): void {
    this.text = '';
    this.follows = 'markup';
    this.closeLink(markup);
  }

  /** Code, a formula or a delimiter. An opener cancels the same closer straight before it. */
  addPiece(kind: Kind, text: string): void {
    this.endText(true);
    this.endPlain();
    const last = this.pieces.at(-1);
    if (kind === Kind.Opener && last?.kind === Kind.Closer && last.text === text) this.pieces.pop();
    else append(this.pieces, { kind, text, isLabel: this.isInLabel });
    this.follows = 'piece';
  }

  /** What follows is judged without this part, so both are escaped as if the other could pair with them. */
  finishPart(place: Place): void {
    this.finished += detach(this.join(place, true));
  }

  /** Returns the Markdown, and starts afresh. */
  take(place: Place): string {
    const { finished } = this;
    this.finished = '';
    this.text = this.text.trimEnd();
    return finished + this.join(place, finished !== '');
  }

  private join(place: Place, isPart: boolean): string {
    this.endText(false);
    this.follows = 'line start';
    const { plain, pieces, usesReferences } = this;
    if (pieces.length === 0) {
      this.plain = '';
      return plain;
    }
    this.endPlain();
    this.pieces = [];
    return joinPieces(withoutUnfitDelimiters(withoutUnfitCode(pieces, place)), { place, usesReferences, isPart });
  }

  /** Text next to a piece is one too: a delimiter may take its punctuation, or go and leave it to touch other text. */
  private endText(precedesPiece: boolean): void {
    const { text, follows } = this;
    if (follows === 'bracket') this.plain += '[';
    if (text === '') return;
    this.text = '';
    if (
      precedesPiece ||
      follows === 'piece' ||
      this.isSuspect(text) ||
      (follows === 'line start' && mayOpenBlock(text))
    ) {
      this.endPlain();
      append(this.pieces, { kind: Kind.Text, text, isLabel: this.isInLabel });
    } else {
      this.plain += text;
    }
  }

  private isSuspect(text: string): boolean {
    return isSuspect(text) && !(this.isInLabel && !this.usesReferences && NOTE_NUMBER.test(text));
  }

  private endPlain(): void {
    if (this.plain === '') return;
    this.pieces.push({ kind: Kind.Markup, text: this.plain, isLabel: false });
    this.plain = '';
  }
}
