// parse5 steps through its input by character and sends a token per word. The lane takes a whole text run, ordinary tag,
// comment or script body at once. It declines anything unusual, and parse5's own states carry on from the same place.
import { decodeHTML } from 'entities/decode';
import { Token, TokenizerMode } from 'parse5';
import { Char, endOfMatch, isAsciiLetter, isAsciiWhitespace, skipWhitespace } from '../text/char.js';
import { ANY_ATTRIBUTES, Attributes, UNSTYLED_ATTRIBUTES } from './attributes.js';
import { findRawTextEnd, normalizeNewlines, normalizeRawText } from './raw-text.js';
import { readTagName } from './tag-names.js';
import { SourceTokenizer } from './tokenizer.js';
import { COMMENT, tagToken } from './tokens.js';
import { Text } from './tree.js';

const { CHARACTER, WHITESPACE_CHARACTER, START_TAG, END_TAG } = Token.TokenType;

/** Each `take` method returns where its token ends, or this. */
const DECLINED = -1;

const LITERAL_TEXT = /[^<&\r\0{\]]*/y;
const COMMENT_END = /--!?>/g;

export class FastLaneTokenizer extends SourceTokenizer {
  /** The raw text that the lane has declined. It is not offered again at each character. */
  private declinedRawText = -1;

  protected override _runParsingLoop(): void {
    while (this.active && !this.paused) {
      if (this.state <= TokenizerMode.PLAINTEXT && this.declinedRawText !== this.tokenStart) this.runLane();
      if (!this.paused) this._callState(this._consume());
    }
  }

  private runLane(): void {
    this._emitCurrentCharacterToken(null);
    const { html } = this;
    let start = this.position;
    while (start < html.length && !this.paused) {
      let end: number;
      if (this.state !== TokenizerMode.DATA) end = this.takeRawText(start);
      else if (html.charCodeAt(start) === Char.LessThan) end = this.takeMarkup(start);
      else end = this.takeText(start);
      if (end === DECLINED) break;
      start = end;
    }
    this.position = start;
  }

  private takeMarkup(start: number): number {
    const second = this.html.charCodeAt(start + 1);
    if (second === Char.Slash && start + 2 < this.html.length) return this.takeEndTag(start);
    if (isAsciiLetter(second)) return this.takeStartTag(start);
    return second === Char.Exclamation ? this.takeComment(start) : this.takeText(start);
  }

  private takeStartTag(start: number): number {
    const { html } = this;
    const tag = readTagName(html, start + 1);
    if (tag === null) return DECLINED;
    const nameEnd = start + 1 + tag.name.length;
    let index = nameEnd;
    let attributes: Attributes | null = null;
    if (html.charCodeAt(index) !== Char.GreaterThan) {
      const unstyledEnd = endOfMatch(UNSTYLED_ATTRIBUTES, html, nameEnd);
      index = skipWhitespace(html, unstyledEnd);
      const next = html.charCodeAt(index);
      const isStyled = next !== Char.GreaterThan && next !== Char.Slash;
      if (isStyled) index = skipWhitespace(html, endOfMatch(ANY_ATTRIBUTES, html, unstyledEnd));
      if (isStyled || unstyledEnd > nameEnd) attributes = new Attributes(html, nameEnd, isStyled);
    }
    const selfClosing = html.charCodeAt(index) === Char.Slash;
    if (selfClosing) index++;
    if (html.charCodeAt(index) !== Char.GreaterThan) return DECLINED;
    this.markToken(start, index + 1);
    this.lastStartTagName = tag.name;
    this.handler.onStartTag(tagToken(START_TAG, tag, attributes, selfClosing));
    return index + 1;
  }

  private takeEndTag(start: number): number {
    const tag = readTagName(this.html, start + 2);
    if (tag === null) return DECLINED;
    const end = start + '</>'.length + tag.name.length;
    if (this.html.charCodeAt(end - 1) !== Char.GreaterThan) return DECLINED;
    this.markToken(start, end);
    this.state = TokenizerMode.DATA;
    this.handler.onEndTag(tagToken(END_TAG, tag, null, false));
    return end;
  }

  private takeComment(start: number): number {
    const { html } = this;
    if (!html.startsWith('<!--', start)) return DECLINED;
    const contents = start + '<!--'.length;
    if (html.startsWith('>', contents) || html.startsWith('->', contents)) return DECLINED;
    const end = endOfMatch(COMMENT_END, html, contents);
    if (end === -1) return DECLINED;
    this.markToken(start, end);
    this.handler.onComment(COMMENT);
    return end;
  }

  private takeText(start: number): number {
    const { html } = this;
    const blankEnd = this.skipBlank(start);
    if (blankEnd > start && this.startsTag(blankEnd) && !this.handler.skipNextNewLine) {
      this.handler.onWhitespaceCharacter(new Text(WHITESPACE_CHARACTER, html.slice(start, blankEnd), start, blankEnd));
      return blankEnd;
    }
    const literalEnd = endOfMatch(LITERAL_TEXT, html, blankEnd);
    let end = literalEnd;
    while (end < html.length && !this.endsText(end)) end = endOfMatch(LITERAL_TEXT, html, end + 1);
    if (end === start) return DECLINED;
    const source = html.slice(start, end);
    const isLiteral = end === literalEnd && blankEnd === start;
    const chars = isLiteral ? source : decodeHTML(normalizeNewlines(source));
    this.handler.onText(new Text(CHARACTER, chars, start, end));
    return end;
  }

  /** Stops at a CR without LF. Before an LF it can stay, since writers pass over it. */
  private skipBlank(start: number): number {
    const { html } = this;
    let index = start;
    for (; index < html.length; index++) {
      const code = html.charCodeAt(index);
      if (!isAsciiWhitespace(code)) break;
      if (code === Char.CarriageReturn && html.charCodeAt(index + 1) !== Char.LineFeed) break;
    }
    return index;
  }

  private startsTag(index: number): boolean {
    const { html } = this;
    if (index + 2 > html.length || html.charCodeAt(index) !== Char.LessThan) return false;
    const second = html.charCodeAt(index + 1);
    if (second === Char.Slash) return index + 2 < html.length;
    return isAsciiLetter(second) || second === Char.Exclamation || second === Char.Question;
  }

  private endsText(index: number): boolean {
    return this.startsTag(index) || this.html.charCodeAt(index) === Char.Null || this.departures.at(index) !== null;
  }

  private takeRawText(start: number): number {
    const { html, state, lastStartTagName: name } = this;
    const end = state === TokenizerMode.PLAINTEXT ? html.length : findRawTextEnd(html, start, name);
    if (end > start) {
      let chars = html.slice(start, end);
      if (state === TokenizerMode.RCDATA) chars = decodeHTML(normalizeRawText(chars));
      else if (name === 'xmp' || name === 'plaintext') chars = normalizeRawText(chars);
      this.handler.onText(new Text(CHARACTER, chars, start, end));
      if (end === html.length) return end;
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
