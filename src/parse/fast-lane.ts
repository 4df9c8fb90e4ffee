// parse5 steps through its input by character and sends a token per word. The lane takes a whole text run, ordinary tag,
// comment or script body at once. It declines anything unusual, and parse5's own states carry on from the same place.
import { decodeHTML } from 'entities/decode';
import { Token, TokenizerMode } from 'parse5';
import { Char, codeAt, endOfMatch, isAsciiLetter, skipWhitespace, sliceOf } from '../text/char.js';
import { AttributeKind, Attributes } from './attributes.js';
import { findRawTextEnd, normalizeNewlines, normalizeRawText } from './raw-text.js';
import { readTagName } from './tag-names.js';
import { SourceTokenizer } from './tokenizer.js';
import { COMMENT, doctypeToken, tagToken } from './tokens.js';
import { Text, UNCUT } from './tree.js';

const { CHARACTER, WHITESPACE_CHARACTER, START_TAG, END_TAG } = Token.TokenType;
const { DATA, RCDATA, PLAINTEXT } = TokenizerMode;

/** Each `take` method returns where its token ends, or this. */
const DECLINED = -1;
const END_OF_INPUT = -1;

const DOCTYPE = /<!doctype html(?: public "([ !#-=?-~]*)"(?:[\r\n ]+"([ !#-=?-~]*)")?)? ?>/iy;
const COMMENT_END = /--!?>/g;

export class FastLaneTokenizer extends SourceTokenizer {
  private readonly length = this.html.length;
  /** The raw text that the lane has declined. It is not offered again at each character. */
  private declinedRawText = -1;

  protected override _runParsingLoop(): void {
    while (this.active && !this.paused) {
      // The states up to PLAINTEXT are those between tokens.
      if (this.state <= PLAINTEXT && this.declinedRawText !== this.tokenStart) this.runLane();
      if (!this.paused) this._callState(this._consume());
    }
  }

  private runLane(): void {
    this._emitCurrentCharacterToken(null);
    let start = this.position;
    while (start < this.length && !this.paused) {
      let end: number;
      if (this.state !== DATA) end = this.takeRawText(start);
      else if (this.peek(start) === Char.LessThan) end = this.takeMarkup(start);
      else end = this.takeText(start);
      if (end === DECLINED) break;
      start = end;
    }
    this.position = start;
  }

  private peek(index: number): number {
    return index < this.length ? codeAt(this.html, index) : END_OF_INPUT;
  }

  private takeMarkup(start: number): number {
    const second = this.peek(start + 1);
    if (second === Char.Slash && start + 2 < this.length) return this.takeEndTag(start);
    if (isAsciiLetter(second)) return this.takeStartTag(start);
    return second === Char.Exclamation ? this.takeComment(start) : this.takeText(start);
  }

  private takeStartTag(start: number): number {
    const { html, length } = this;
    const tag = readTagName(html, start + 1, length);
    if (tag === null) return DECLINED;
    const nameEnd = start + 1 + tag.length;
    let index = nameEnd;
    let next = this.peek(index);
    let kind = AttributeKind.Plain;
    let attributesEnd = nameEnd;
    if (next !== Char.GreaterThan) {
      for (; ; kind++) {
        attributesEnd = endOfMatch(this.rules.sieve[kind] as RegExp, html, attributesEnd);
        index = skipWhitespace(html, attributesEnd, length);
        next = this.peek(index);
        if (next === Char.GreaterThan || next === Char.Slash || kind === AttributeKind.Notable) break;
      }
    }
    const selfClosing = next === Char.Slash;
    if ((selfClosing ? this.peek(++index) : next) !== Char.GreaterThan) return DECLINED;
    const attributes = attributesEnd > nameEnd ? new Attributes(html, nameEnd, attributesEnd, kind) : null;
    this.markToken(start, index + 1);
    this.lastStartTagName = tag.name;
    this.handler.onStartTag(tagToken(START_TAG, tag, attributes, selfClosing));
    return index + 1;
  }

  private takeEndTag(start: number): number {
    const tag = readTagName(this.html, start + 2, this.length);
    if (tag === null) return DECLINED;
    const end = start + '</>'.length + tag.length;
    if (this.peek(end - 1) !== Char.GreaterThan) return DECLINED;
    this.markToken(start, end);
    this.state = DATA;
    this.handler.onEndTag(tagToken(END_TAG, tag, null, false));
    return end;
  }

  private takeComment(start: number): number {
    const { html } = this;
    if (!html.startsWith('<!--', start)) return this.takeDoctype(start);
    const contents = start + '<!--'.length;
    if (html.startsWith('>', contents) || html.startsWith('->', contents)) return DECLINED;
    const end = endOfMatch(COMMENT_END, html, contents);
    if (end === -1) return DECLINED;
    this.markToken(start, end);
    this.handler.onComment(COMMENT);
    return end;
  }

  private takeDoctype(start: number): number {
    DOCTYPE.lastIndex = start;
    const match = DOCTYPE.exec(this.html);
    if (match === null) return DECLINED;
    this.markToken(start, DOCTYPE.lastIndex);
    this.handler.onDoctype(doctypeToken(match[1] ?? null, match[2] ?? null));
    return this.position;
  }

  private takeText(start: number): number {
    const { html, length } = this;
    const blankEnd = skipWhitespace(html, start, length);
    if (blankEnd > start && this.startsTag(blankEnd)) {
      const { handler } = this;
      const isUnread = handler.isAtStartOfLine() || (handler.isWhereTextIsUnread() && !this.textGoesOn(blankEnd));
      if (!isUnread) handler.onWhitespaceCharacter(new Text(WHITESPACE_CHARACTER, html, start, blankEnd, UNCUT));
      return blankEnd;
    }
    const { literalText } = this.departures;
    const literalEnd = endOfMatch(literalText, html, start);
    let end = literalEnd;
    while (end < length && !this.endsText(end)) end = endOfMatch(literalText, html, end + 1);
    if (end === start) return DECLINED;
    const text =
      end === literalEnd
        ? new Text(CHARACTER, html, start, end, UNCUT)
        : new Text(CHARACTER, decodeHTML(normalizeNewlines(sliceOf(html, start, end))), start, end);
    if (end === literalEnd && blankEnd === start) this.handler.onCharacter(text);
    else this.handler.onText(text);
    return end;
  }

  private startsTag(index: number): boolean {
    if (this.peek(index) !== Char.LessThan) return false;
    const second = this.peek(index + 1);
    if (second === Char.Slash) return index + 2 < this.length;
    return isAsciiLetter(second) || second === Char.Exclamation || second === Char.Question;
  }

  /** For what looks like a tag but gives the tree builder no token, or gives it text. */
  private textGoesOn(index: number): boolean {
    return this.peek(index + 1) === Char.Slash
      ? this.peek(index + 2) === Char.GreaterThan
      : this.departures.at(index) !== null;
  }

  private endsText(index: number): boolean {
    return this.startsTag(index) || this.peek(index) === Char.Null || this.departures.at(index) !== null;
  }

  private takeRawText(start: number): number {
    const { html, length, state, lastStartTagName: name } = this;
    const end = state === PLAINTEXT ? length : findRawTextEnd(html, start, name);
    if (end > start) {
      let chars = sliceOf(html, start, end);
      if (state === RCDATA) chars = decodeHTML(normalizeRawText(chars));
      else if (name === 'xmp' || name === 'plaintext') chars = normalizeRawText(chars);
      this.handler.onText(new Text(CHARACTER, chars, start, end));
      if (end === length) return end;
    }
    const tagEnd = end === -1 ? DECLINED : this.takeEndTag(end);
    if (tagEnd !== DECLINED) return tagEnd;
    if (end > start) return end;
    this.declinedRawText = this.tokenStart;
    return DECLINED;
  }

  private markToken(start: number, end: number): void {
    this.tokenStart = start;
    this.position = end;
  }
}
