// The whitespace and break rules of the layout. Spaces, breaks and cell separators are held back until
// visible text follows, so none can start or end the output, or pile up. https://drafts.csswg.org/css-text/#white-space-rules
import { WhiteSpace } from '../css/style.js';
import { Char, codeAt, skipWhitespace, sliceOf } from '../text/char.js';
import { CharKind, endOfPhrase, kindOf } from '../text/characters.js';
import { HeldCharacters } from './held-characters.js';
import type { Origin, Span } from './layout.js';
import type { Recorder } from './recorder.js';
import { areTwoWords, isUnspaced } from './words.js';

export const NEW_LINE = 1;
export const BLANK_LINE = 2;

const NEWLINES = ['', '\n', '\n\n'];
const MOST_CELL_SEPARATORS = 32;

enum Gap {
  None,
  /** A space, if two words or values would otherwise touch. */
  BetweenWords,
  /** Of no-break spaces alone. */
  NoBreak,
  /** A newline in the source after Chinese or Japanese, which is no space if more of that follows. */
  SourceLine,
  Space,
}

export class Flow {
  /** How many pieces of visible text have been written. */
  writes = 0;
  /** Separators owed for the table cells passed since the last text. */
  cells = 0;
  /** Sees the visible text while it is set. */
  listener: ((text: string) => void) | null = null;

  private lastPiece = '';
  private newlines = 0;
  /** False while only preformatted text has asked for the newlines, which may then be any number. */
  private capsNewlines = true;
  private gap = Gap.None;
  /** The origin of the newlines, or else of the gap. */
  private origin: Origin = 0;
  private originIndex = 0;
  private cellOrigin = 0;
  private readonly held = new HeldCharacters();
  /** How many of the open list items, rows and cells have no text yet. */
  private emptyItems = 0;
  /** The `before` text of each open element that has any. The last few may still be waiting for text of their own. */
  private readonly befores: { text: string; origin: number; span: Span | null }[] = [];
  private waitingBefores = 0;

  constructor(
    private readonly recorder: Recorder,
    private readonly cellSeparator = '',
    /** `'typed'` reads no-break spaces as people use them: for indents, blank lines and words that stay together. */
    private readonly nbsp: 'space' | 'keep' | 'typed' = 'space',
    private readonly keepsTrailingSpaces = false,
  ) {}

  /** The character that the next one would directly follow, or the empty string. */
  get adjoiningCharacter(): string {
    const isApart = this.atLineStart || this.gap !== Gap.None || !this.held.isEmpty;
    return isApart ? '' : this.lastPiece.slice(-1);
  }

  /** A quick test of whether the next character could directly follow a digit of any script, a point or a comma. */
  get mayEndInNumber(): boolean {
    const { lastPiece } = this;
    if (this.gap !== Gap.None || this.atLineStart || this.waitingBefores > 0 || lastPiece === '') return false;
    const code = codeAt(lastPiece, lastPiece.length - 1);
    return code < Char.Semicolon || code > Char.LastAscii;
  }

  get atLineStart(): boolean {
    return this.newlines > 0 || this.cells > 0 || this.emptyItems > 0 || this.writes === 0;
  }

  /** Give `firstPhraseEnd` where it is known, so that those characters are not read again. */
  text(text: string, whiteSpace: WhiteSpace, origin: Origin, firstPhraseEnd = 0): void {
    let index = 0;
    const { length } = text;
    while (index < length) {
      const kind = kindOf(codeAt(text, index));
      if (kind === CharKind.Visible) {
        const end = index < firstPhraseEnd ? firstPhraseEnd : endOfPhrase(text, index);
        this.write(sliceOf(text, index, end), whiteSpace, origin, index);
        index = end;
      } else if (kind <= CharKind.ControlSpace && whiteSpace === WhiteSpace.Normal) {
        const end = skipWhitespace(text, index + 1, length);
        const mayVanish = isUnspaced(this.lastPiece, -1) && sliceOf(text, index, end).includes('\n');
        this.widenGap(mayVanish ? Gap.SourceLine : Gap.Space, origin, index);
        index = end;
      } else {
        index += this.special(text, index, kind, whiteSpace, origin);
      }
    }
  }

  /** A space that collapses with its neighbours. */
  space(origin: Origin, index = 0): void {
    this.widenGap(Gap.Space, origin, index);
  }

  /** Keeps the words on either side apart, but adds nothing next to punctuation. */
  setApart(origin: Origin): void {
    this.widenGap(Gap.BetweenWords, origin, 0);
  }

  /** The edge of a block: at least `count` newlines. */
  edge(count: number, origin: number, whiteSpace = WhiteSpace.Normal): void {
    if (this.held.isIndent && this.emptyItems === 0) this.lineBreak(whiteSpace, origin);
    this.endLine(Math.max(this.newlines, count), whiteSpace, origin, 0);
  }

  /** Takes back all but one of the newlines asked for since the text of this item. */
  closeUp(): void {
    if (this.emptyItems === 0) this.newlines = Math.min(this.newlines, NEW_LINE);
  }

  /** One more newline. */
  lineBreak(whiteSpace: WhiteSpace, origin: Origin, index = 0): void {
    const endsInSpaces = this.keepsTrailingSpaces && whiteSpace === WhiteSpace.Pre && this.held.spaces.length > 0;
    if (endsInSpaces) this.write('', whiteSpace, origin, index);
    this.endLine(this.newlines + 1, whiteSpace, origin, index);
  }

  /** Opens a list item, row or cell. Breaks at its very edges count for nothing. */
  beginItem(): void {
    this.emptyItems++;
  }

  /** Returns whether the item had any text. */
  endItem(): boolean {
    this.held.drop();
    if (this.emptyItems > 0) {
      this.emptyItems--;
      return false;
    }
    this.newlines = 0;
    this.gap = Gap.None;
    return true;
  }

  addCells(count: number, origin: number): void {
    if (this.cells === 0) this.cellOrigin = origin;
    this.cells += count;
  }

  /** Holds text back until the element proves to have some of its own. */
  writeBefore(text: string, origin: number): void {
    if (/^\s/.test(text)) this.text(text.slice(0, -text.trimStart().length || undefined), WhiteSpace.PreLine, origin);
    this.befores.push({ text: text.trimStart(), origin, span: this.recorder.innermost });
    this.waitingBefores++;
  }

  writeAfter(text: string, origin: number): void {
    this.befores.pop();
    if (this.waitingBefores > 0) {
      this.waitingBefores--;
      return;
    }
    const trimmed = text.trimEnd();
    if (trimmed !== '') this.attach(trimmed, origin);
    this.text(text.slice(trimmed.length), WhiteSpace.PreLine, origin);
  }

  /** Adds to the text already written, ahead of whatever is held back. */
  attach(text: string, origin: number): void {
    this.recorder.write(text, origin, 0);
    this.lastPiece = text;
  }

  /** Writes visible characters after whatever is held back. */
  write(text: string, whiteSpace: WhiteSpace, origin: Origin, index: number): void {
    const { recorder } = this;
    if (this.newlines > 0 || this.cells > 0 || !this.held.isEmpty) {
      this.release(whiteSpace);
    } else if (this.gap !== Gap.None && this.isSpaceBefore(text)) {
      recorder.append(this.gap === Gap.NoBreak ? '\u00a0' : ' ', this.origin, this.originIndex);
    }
    if (this.waitingBefores > 0) this.releaseBefores();
    recorder.write(text, origin, index);
    this.listener?.(text);
    this.lastPiece = text;
    this.gap = Gap.None;
    this.capsNewlines = whiteSpace < WhiteSpace.PreWrap;
    this.emptyItems = 0;
    this.writes++;
  }

  private isSpaceBefore(text: string): boolean {
    if (this.gap === Gap.BetweenWords) return areTwoWords(this.lastPiece, text);
    return this.gap !== Gap.SourceLine || !isUnspaced(text, 0);
  }

  private releaseBefores(): void {
    for (const { text, origin, span } of this.befores.slice(-this.waitingBefores))
      this.recorder.write(text, origin, 0, span);
    this.waitingBefores = 0;
  }

  private release(whiteSpace: WhiteSpace): void {
    const { recorder } = this;
    if (this.newlines > 0 && this.writes > 0) {
      const isCapped = this.capsNewlines || whiteSpace < WhiteSpace.PreWrap;
      const count = isCapped ? Math.min(this.newlines, BLANK_LINE) : this.newlines;
      recorder.writeBreak(NEWLINES[count] ?? '\n'.repeat(count), this.origin, this.originIndex);
    }
    if (this.cells > 0) {
      const separators = this.cellSeparator.repeat(Math.min(this.cells, MOST_CELL_SEPARATORS));
      recorder.writeBreak(separators, this.cellOrigin, 0);
    }
    if (!this.held.isEmpty) {
      for (const { text, origin, index } of this.held.spaces) recorder.append(text, origin, index);
      if (this.gap !== Gap.None && !this.atLineStart) recorder.append(' ', this.origin, this.originIndex);
      for (const { text, origin, index } of this.held.zeroWidths) recorder.write(text, origin, index);
      this.held.drop();
    }
    this.newlines = 0;
    this.cells = 0;
  }

  /** Handles a character that is neither visible nor a collapsing space, and returns its length. */
  private special(text: string, index: number, kind: CharKind, whiteSpace: WhiteSpace, origin: Origin): number {
    const character = text[index] as string;
    const collapses = whiteSpace < WhiteSpace.PreWrap;
    const { nbsp } = this;
    switch (kind) {
      case CharKind.Surrogate: {
        const isPair = (text.codePointAt(index) as number) > Char.LastSingleUnit;
        this.write(isPair ? text.slice(index, index + 2) : '\ufffd', whiteSpace, origin, index);
        return isPair ? 2 : 1;
      }
      case CharKind.LineFeed:
        this.lineBreak(whiteSpace, origin, index);
        break;
      case CharKind.Space:
        if (collapses) this.space(origin, index);
        else this.holdSpace(character, origin, index);
        break;
      case CharKind.FixedSpace:
        this.holdSpace(character, origin, index);
        break;
      case CharKind.NoBreakSpace:
        if (nbsp === 'keep') this.write(character, whiteSpace, origin, index);
        else if (collapses && nbsp === 'typed') this.typedSpace(origin, index);
        else if (collapses) this.space(origin, index);
        else this.holdSpace(' ', origin, index);
        break;
      case CharKind.Blank:
        if (nbsp === 'typed') this.space(origin, index);
        else this.write(character, whiteSpace, origin, index);
        break;
      case CharKind.Removed:
        // Office writes a vertical tab for a line break.
        if (character === '\v' && whiteSpace === WhiteSpace.Normal) this.space(origin, index);
        else if (character === '\v') this.lineBreak(whiteSpace, origin, index);
        break;
      case CharKind.ZeroWidth:
        if (this.adjoiningCharacter === '') this.held.addZeroWidth(character, origin, index);
        else this.write(character, whiteSpace, origin, index);
        break;
    }
    return 1;
  }

  private widenGap(gap: Gap, origin: Origin, index: number): void {
    if (!this.held.isEmpty) this.held.addGap(origin, index);
    if (this.gap >= gap || this.atLineStart) return;
    if (this.gap <= Gap.BetweenWords) {
      this.origin = origin;
      this.originIndex = index;
    }
    this.gap = gap;
  }

  private holdSpace(text: string, origin: Origin, index: number): void {
    if (this.gap > Gap.BetweenWords && !this.atLineStart) this.held.addSpace(' ', this.origin, this.originIndex);
    this.gap = Gap.None;
    this.held.addSpace(text, origin, index);
  }

  private typedSpace(origin: Origin, index: number): void {
    const { held } = this;
    if (!this.atLineStart) this.widenGap(Gap.NoBreak, origin, index);
    // It only fills out the preview of a message, or pads a cell.
    else if (held.zeroWidths.length > 0 || this.emptyItems > 0) held.drop();
    else held.addSpace(' ', origin, index, true);
  }

  private endLine(newlines: number, whiteSpace: WhiteSpace, origin: Origin, index: number): void {
    this.held.drop();
    if (this.emptyItems > 0) return;
    if (this.newlines === 0) {
      this.origin = origin;
      this.originIndex = index;
    }
    this.newlines = newlines;
    this.gap = Gap.None;
    this.cells = 0;
    if (whiteSpace < WhiteSpace.PreWrap) this.capsNewlines = true;
  }
}
