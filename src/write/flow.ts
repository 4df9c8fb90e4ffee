// The whitespace and break rules of every output format. Spaces, breaks and cell separators are held back until
// visible text follows, so none can start or end the output, or pile up. https://drafts.csswg.org/css-text/#white-space-rules

import { endOfPhrase, Kind, kindOf } from '../layout/characters.js';
import { WhiteSpace } from '../style/box.js';
import { Char, codeAt, skipWhitespace, sliceOf } from '../text/char.js';
import type { Origin, Sink } from './sink.js';

export const NEW_LINE = 1;
export const BLANK_LINE = 2;

const MOST_CELL_SEPARATORS = 32;
const STARTS_WORD = /^[\p{L}\p{N}\p{Ps}\p{Pi}\p{Sc}\p{Extended_Pictographic}]/u;

enum Gap {
  None,
  /** A space, but not ahead of punctuation. */
  BeforeWord,
  NoBreak,
  Space,
}

interface Held {
  text: string;
  origin: Origin;
  index: number;
  isUnbreakable: boolean;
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
  /** Whitespace that does not collapse. */
  private spaces: Held[] = [];
  /** Zero-width characters at the start of what may become a word. */
  private zeroWidths: Held[] = [];
  private holdsCharacters = false;
  /** How many of the open regions have no text yet. */
  private emptyRegions = 0;

  constructor(
    private readonly sink: Sink,
    private readonly cellSeparator: string,
    private readonly keepsNoBreakSpaces: boolean,
  ) {}

  /** The character that the next one would directly follow, or the empty string. */
  get adjoiningCharacter(): string {
    const isApart = this.atLineStart || this.gap !== Gap.None || this.holdsCharacters;
    return isApart ? '' : this.lastPiece.slice(-1);
  }

  get atLineStart(): boolean {
    return this.newlines > 0 || this.cells > 0 || this.emptyRegions > 0 || this.writes === 0;
  }

  text(text: string, whiteSpace: WhiteSpace, origin: Origin): void {
    let index = 0;
    const { length } = text;
    while (index < length) {
      const kind = kindOf(codeAt(text, index));
      if (kind === Kind.Visible) {
        const end = endOfPhrase(text, index);
        this.write(sliceOf(text, index, end), whiteSpace, origin, index);
        index = end;
      } else if (kind <= Kind.ControlSpace && whiteSpace === WhiteSpace.Normal) {
        this.space(origin, index);
        index = skipWhitespace(text, index + 1, length);
      } else {
        index += this.special(text, index, kind, whiteSpace, origin);
      }
    }
  }

  /** A space that collapses with its neighbours. */
  space(origin: Origin, index = 0): void {
    this.widenGap(Gap.Space, origin, index);
  }

  spaceBeforeWord(origin: Origin): void {
    this.widenGap(Gap.BeforeWord, origin, 0);
  }

  /** The edge of a block: at least `count` newlines. */
  edge(count: number, origin: number): void {
    if (this.emptyRegions > 0) {
      this.dropHeld();
      return;
    }
    this.endLine(origin, 0);
    if (this.newlines < count) this.newlines = count;
    this.capsNewlines = true;
  }

  /** Takes back all but one of the newlines asked for since the text of this region. */
  closeUp(): void {
    if (this.emptyRegions === 0) this.newlines = Math.min(this.newlines, NEW_LINE);
  }

  /** One more newline. */
  lineBreak(whiteSpace: WhiteSpace, origin: Origin, index = 0): void {
    if (this.emptyRegions > 0) {
      this.dropHeld();
      return;
    }
    this.endLine(origin, index);
    this.newlines++;
    if (whiteSpace < WhiteSpace.PreWrap) this.capsNewlines = true;
  }

  /** Opens a list item, row or cell. Breaks at its very edges count for nothing. */
  beginRegion(): void {
    this.emptyRegions++;
  }

  /** Returns whether the region had any text. */
  endRegion(): boolean {
    this.dropHeld();
    if (this.emptyRegions > 0) {
      this.emptyRegions--;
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

  /** Adds to the text already written, ahead of whatever is held back. */
  attach(text: string, gap: 'none' | 'space' | 'no-break', origin: number): void {
    if (gap !== 'none') this.sink.separate(' ', origin, 0, gap === 'no-break');
    this.sink.write(text, origin, 0, true);
    this.lastPiece = text;
  }

  /** Writes visible characters after whatever is held back. */
  write(text: string, whiteSpace: WhiteSpace, origin: Origin, index: number): void {
    const { sink } = this;
    if (this.newlines > 0 || this.cells > 0 || this.holdsCharacters) {
      this.release(whiteSpace);
    } else if (this.gap !== Gap.None && (this.gap !== Gap.BeforeWord || STARTS_WORD.test(text))) {
      sink.separate(' ', this.origin, this.originIndex, this.gap === Gap.NoBreak);
    }
    sink.write(text, origin, index, whiteSpace === WhiteSpace.Pre);
    this.listener?.(text);
    this.lastPiece = text;
    this.gap = Gap.None;
    this.capsNewlines = whiteSpace < WhiteSpace.PreWrap;
    this.emptyRegions = 0;
    this.writes++;
  }

  private release(whiteSpace: WhiteSpace): void {
    const { sink } = this;
    if (this.newlines > 0 && this.writes > 0) {
      const isCapped = this.capsNewlines || whiteSpace < WhiteSpace.PreWrap;
      sink.breakLine(isCapped ? Math.min(this.newlines, BLANK_LINE) : this.newlines, this.origin, this.originIndex);
    }
    if (this.cells > 0) {
      sink.separate(this.cellSeparator.repeat(Math.min(this.cells, MOST_CELL_SEPARATORS)), this.cellOrigin, 0, false);
    }
    if (this.holdsCharacters) {
      for (const held of this.spaces) sink.separate(held.text, held.origin, held.index, held.isUnbreakable);
      if (this.gap !== Gap.None && !this.atLineStart) sink.separate(' ', this.origin, this.originIndex, false);
      for (const held of this.zeroWidths) sink.write(held.text, held.origin, held.index, false);
      this.dropHeld();
    }
    this.newlines = 0;
    this.cells = 0;
  }

  /** Handles a character that is neither visible nor a collapsing space, and returns its length. */
  private special(text: string, index: number, kind: Kind, whiteSpace: WhiteSpace, origin: Origin): number {
    const character = text[index] as string;
    const collapses = whiteSpace < WhiteSpace.PreWrap;
    switch (kind) {
      case Kind.Surrogate: {
        const isPair = (text.codePointAt(index) as number) > Char.LastSingleUnit;
        this.write(isPair ? text.slice(index, index + 2) : '\ufffd', whiteSpace, origin, index);
        return isPair ? 2 : 1;
      }
      case Kind.LineFeed:
        this.lineBreak(whiteSpace, origin, index);
        break;
      case Kind.Space:
        if (collapses) this.space(origin, index);
        else this.holdSpace(character, origin, index, whiteSpace === WhiteSpace.Pre);
        break;
      case Kind.FixedSpace:
        this.holdSpace(character, origin, index, whiteSpace === WhiteSpace.Pre);
        break;
      case Kind.NoBreakSpace:
        if (this.keepsNoBreakSpaces) this.write(character, whiteSpace, origin, index);
        else if (collapses) this.widenGap(Gap.NoBreak, origin, index);
        else this.holdSpace(' ', origin, index, true);
        break;
      case Kind.ZeroWidth:
        if (this.adjoiningCharacter === '') this.hold(this.zeroWidths, character, origin, index, false);
        else this.write(character, whiteSpace, origin, index);
        break;
    }
    return 1;
  }

  private widenGap(gap: Gap, origin: Origin, index: number): void {
    if (this.holdsCharacters) this.zeroWidths = [];
    if (this.gap >= gap || this.atLineStart) return;
    if (this.gap <= Gap.BeforeWord) {
      this.origin = origin;
      this.originIndex = index;
    }
    this.gap = gap;
  }

  private holdSpace(text: string, origin: Origin, index: number, isUnbreakable: boolean): void {
    if (this.zeroWidths.length > 0) this.zeroWidths = [];
    if (this.gap > Gap.BeforeWord && !this.atLineStart)
      this.hold(this.spaces, ' ', this.origin, this.originIndex, false);
    this.gap = Gap.None;
    this.hold(this.spaces, text, origin, index, isUnbreakable);
  }

  private hold(list: Held[], text: string, origin: Origin, index: number, isUnbreakable: boolean): void {
    const last = list.at(-1);
    const continues = last?.origin === origin && last.index + last.text.length === index;
    if (continues && last.isUnbreakable === isUnbreakable) last.text += text;
    else list.push({ text, origin, index, isUnbreakable });
    this.holdsCharacters = true;
  }

  private dropHeld(): void {
    if (!this.holdsCharacters) return;
    this.spaces = [];
    this.zeroWidths = [];
    this.holdsCharacters = false;
  }

  private endLine(origin: Origin, index: number): void {
    this.dropHeld();
    this.gap = Gap.None;
    this.cells = 0;
    if (this.newlines > 0) return;
    this.origin = origin;
    this.originIndex = index;
  }
}
