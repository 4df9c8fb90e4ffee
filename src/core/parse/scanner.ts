// Goes through the source once, and hands each tag, comment and whole run of text to the tree builder. Apart from the
// departures, it finds the tokens of https://html.spec.whatwg.org/multipage/parsing.html#tokenization.
import { decodeHTML } from 'entities/decode';
import { Token, TokenizerMode } from 'parse5';
import { Char, codeAt, endOfMatch, indexOf, isAsciiLetter, skipWhitespace, sliceOf } from '../text/char.js';
import { phraseWithout } from '../text/characters.js';
import type { Attributes } from './attributes.js';
import { Closers, isAddressAt, STARTS_OF_PLACEHOLDERS } from './departures.js';
import { DocumentParser } from './document-parser.js';
import { findRawTextEnd, normalizeNewlines, normalizeRawText } from './raw-text.js';
import type { Tag } from './tag-names.js';
import { ADDRESS, TagReader, UNFINISHED } from './tag-reader.js';
import { type Document, PLACEHOLDER, Text, UNCUT, uncutWithPhrase } from './tree.js';
import { LeanTreeAdapter } from './tree-adapter.js';

export interface TagMarkup {
  kind: 'start' | 'end';
  name: string;
  selfClosing: boolean;
  attributes: Attributes;
  start: number;
  end: number;
}

/** A stretch of the source that is not text. */
export type Markup = TagMarkup | { kind: 'comment' | 'cdata' | 'unfinished-tag'; start: number; end: number };

export interface ParseRules {
  maxNodes: number;
  unwrapsCdata: boolean;
  readsPlaceholders: boolean;
  onMarkup: ((markup: Markup) => void) | undefined;
  /** False for callers that only want `onMarkup`. */
  keepsTree: boolean;
}

const { CHARACTER, NULL_CHARACTER, WHITESPACE_CHARACTER } = Token.TokenType;
const { DATA, RCDATA, PLAINTEXT } = TokenizerMode;

/** Text that stands in the source as it is read. */
const LITERAL_TEXT = /[^<&\r\0]*/y;
const LITERAL_TEMPLATE_TEXT = /* @__PURE__ */ new RegExp(`[^<&\\r\\0${STARTS_OF_PLACEHOLDERS}]*`, 'y');
/** Most of it is one phrase, which the layout then need not read again. The range keeps the class small. */
const FIRST_PHRASE = /* @__PURE__ */ new RegExp(`[\\t\\n ]*${phraseWithout('<&\\u2028-\\u2064')}`, 'y');
const DOCTYPE = /<!doctype/iy;
const EMPTY_COMMENT = /<!---?>/y;
const COMMENT_END = /--!?>/g;
const CDATA_OPENER = '<![CDATA[';
const CDATA_CLOSER = ']]>';

/** Each `read` method takes where a token starts, and returns where the next one does. */
export class Scanner {
  position = 0;
  private readonly length: number;
  private readonly nodes: LeanTreeAdapter;
  private readonly parser: DocumentParser;
  private readonly closers: Closers;
  private readonly tags: TagReader;
  /** Where text must stop: at the closer of the CDATA section being unwrapped, or the end of the input. */
  private limit: number;

  constructor(
    private readonly html: string,
    private readonly rules: ParseRules,
  ) {
    this.length = this.limit = html.length;
    this.nodes = new LeanTreeAdapter(rules.maxNodes, rules.keepsTree);
    this.parser = new DocumentParser(html, this.nodes);
    this.closers = new Closers(html);
    this.tags = new TagReader(html, this.nodes, rules.readsPlaceholders ? this.closers : null);
    while (this.peek(this.position) === Char.ByteOrderMark) this.position++;
  }

  parse(): Document {
    this.readUpTo(this.length);
    return this.parser.finish();
  }

  /** Reads the tokens that start before `end`, which must lie within the input. */
  readUpTo(end: number): void {
    const { html } = this;
    let { position } = this;
    while (position < end) {
      const code = codeAt(html, position);
      if (position >= this.limit) position = this.leaveCdata(position);
      else if (code === Char.LessThan) position = this.readMarkup(position);
      else if (code > Char.Space) position = this.readText(position, position);
      else position = this.readWhitespace(position);
    }
    this.position = position;
  }

  private peek(index: number): number {
    return index < this.length ? codeAt(this.html, index) : -1;
  }

  private readMarkup(start: number): number {
    const second = this.peek(start + 1);
    if (isAsciiLetter(second)) return this.readStartTag(start, second);
    const third = second === Char.Slash ? this.peek(start + 2) : -1;
    return isAsciiLetter(third) ? this.readEndTag(start, third) : this.readOtherMarkup(start);
  }

  private readOtherMarkup(start: number): number {
    if (!this.startsMarkup(start) || this.endOfPlaceholder(start) !== -1) return this.readText(start, start);
    if (this.html.startsWith('</>', start)) return start + '</>'.length;
    return this.html.startsWith(CDATA_OPENER, start) ? this.readCdata(start) : this.readComment(start);
  }

  private startsMarkup(index: number): boolean {
    if (codeAt(this.html, index) !== Char.LessThan) return false;
    const second = this.peek(index + 1);
    if (second === Char.Slash) return index + 2 < this.length;
    return isAsciiLetter(second) || second === Char.Exclamation || second === Char.Question;
  }

  private readStartTag(start: number, firstCode: number): number {
    const { tags, parser } = this;
    const end = tags.read(start + 1, firstCode);
    const { tag } = tags;
    if (end === ADDRESS) return this.readCharacters(start, start);
    if (end === UNFINISHED) return this.dropUnfinishedTag(start);
    this.noteTag('start', start, end);
    parser.open(tag, tags.attributes, tags.selfClosing, end);
    return parser.tokenizer.state === DATA ? end : this.readRawText(end, tag);
  }

  private readEndTag(start: number, firstCode: number): number {
    const end = this.tags.read(start + '</'.length, firstCode);
    if (end === UNFINISHED) return this.dropUnfinishedTag(start);
    this.noteTag('end', start, end);
    this.parser.close(this.tags.tag);
    return end;
  }

  private noteTag(kind: TagMarkup['kind'], start: number, end: number): void {
    this.nodes.position = start;
    if (this.rules.onMarkup === undefined) return;
    const { tag, selfClosing, attributes } = this.tags;
    this.rules.onMarkup({ kind, name: tag.name, selfClosing, attributes, start, end });
  }

  private dropUnfinishedTag(start: number): number {
    this.rules.onMarkup?.({ kind: 'unfinished-tag', start, end: this.length });
    return this.length;
  }

  /** Also for a doctype, and for what the standard calls a bogus comment, such as `<?xml?>`. */
  private readComment(start: number): number {
    const { html } = this;
    let end = endOfMatch(EMPTY_COMMENT, html, start);
    if (end === -1) {
      end = html.startsWith('<!--', start)
        ? endOfMatch(COMMENT_END, html, start + '<!--'.length)
        : indexOf(html, '>', start) + 1;
    }
    if (end <= 0) end = this.length;
    this.rules.onMarkup?.({ kind: 'comment', start, end });
    if (endOfMatch(DOCTYPE, html, start) === -1) this.parser.comment();
    else this.parser.doctype(sliceOf(html, start, end));
    return end;
  }

  /** The standard ends it at the first `>`, which would leak the rest. */
  private readCdata(start: number): number {
    const contents = start + CDATA_OPENER.length;
    const closer = this.closers.find(CDATA_CLOSER, contents);
    // It is text where it is never closed in SVG or MathML, and where Confluence keeps code or a link's words in it.
    const { tokenizer, current } = this.parser;
    if (closer === -1 ? tokenizer.inForeignNode : current?.name.startsWith('ac:plain-text')) {
      this.limit = closer === -1 ? this.length : closer;
      this.passCdataMark(start, contents);
      this.sendDecoded(normalizeRawText(sliceOf(this.html, contents, this.limit)), contents, this.limit);
      return this.limit;
    }
    if (closer === -1) return this.readComment(start);
    if (!this.rules.unwrapsCdata) return this.passCdataMark(start, closer + CDATA_CLOSER.length);
    this.limit = closer;
    return this.passCdataMark(start, contents);
  }

  private leaveCdata(position: number): number {
    const isAtCloser = position === this.limit;
    this.limit = this.length;
    return isAtCloser ? this.passCdataMark(position, position + CDATA_CLOSER.length) : position;
  }

  private passCdataMark(start: number, end: number): number {
    this.rules.onMarkup?.({ kind: 'cdata', start, end });
    this.parser.comment();
    return end;
  }

  /** Whitespace is a run of its own only where no text follows it. */
  private readWhitespace(start: number): number {
    const end = skipWhitespace(this.html, start, this.length);
    if (end === start || (end < this.limit && codeAt(this.html, end) !== Char.LessThan))
      return this.readText(start, end);
    const { parser } = this;
    const text = new Text(WHITESPACE_CHARACTER, this.html, start, end, UNCUT);
    // Between cells, the tree builder would hold it back to see whether text follows.
    if (parser.isBetweenCells && this.startsTag(end)) parser.addText(text);
    else parser.text(text);
    return end;
  }

  private startsTag(index: number): boolean {
    const second = this.peek(index + 1);
    if (second === Char.Slash) return isAsciiLetter(this.peek(index + 2));
    return isAsciiLetter(second) && !isAddressAt(this.html, index);
  }

  private readText(start: number, blankEnd: number): number {
    if (codeAt(this.html, start) === Char.Null) {
      this.parser.onNullCharacter(new Text(NULL_CHARACTER, '\0', start, start + 1));
      return start + 1;
    }
    const end = this.endOfPlaceholder(start);
    if (end === -1) return this.readCharacters(start, blankEnd);
    const source = normalizeNewlines(sliceOf(this.html, start, end));
    this.parser.placeholder(new Text(CHARACTER, source, start, end, PLACEHOLDER));
    return end;
  }

  /** For a run that is blank up to `blankEnd`, and whose first character is known to be text. */
  private readCharacters(start: number, blankEnd: number): number {
    const { html, limit } = this;
    const { readsPlaceholders } = this.rules;
    const literal = readsPlaceholders ? LITERAL_TEMPLATE_TEXT : LITERAL_TEXT;
    const match = readsPlaceholders ? -1 : endOfMatch(FIRST_PHRASE, html, start);
    const phraseEnd = match === -1 || match > limit ? start : match;
    const isAtTag = this.peek(phraseEnd) === Char.LessThan;
    const literalEnd = isAtTag ? phraseEnd : Math.min(endOfMatch(literal, html, phraseEnd), limit);
    let end = literalEnd;
    while (end < limit && (end === start || !this.endsText(end))) {
      end = Math.min(endOfMatch(literal, html, end + 1), limit);
    }
    if (end === literalEnd && end > blankEnd) {
      this.parser.text(new Text(CHARACTER, html, start, end, uncutWithPhrase(phraseEnd - start)));
    } else this.sendDecoded(decodeHTML(normalizeNewlines(sliceOf(html, start, end))), start, end);
    return end;
  }

  private endsText(index: number): boolean {
    return this.startsMarkup(index) || codeAt(this.html, index) === Char.Null || this.endOfPlaceholder(index) !== -1;
  }

  private endOfPlaceholder(start: number): number {
    return this.rules.readsPlaceholders ? this.closers.endOfPlaceholder(start) : -1;
  }

  private readRawText(start: number, { name }: Tag): number {
    const { html, parser } = this;
    const { state } = parser.tokenizer;
    parser.tokenizer.state = DATA;
    const end = state === PLAINTEXT ? this.length : findRawTextEnd(html, start, name);
    const source = sliceOf(html, start, end);
    if (state === RCDATA) this.sendDecoded(decodeHTML(normalizeRawText(source)), start, end);
    else this.sendDecoded(state === PLAINTEXT || name === 'xmp' ? normalizeRawText(source) : source, start, end);
    return end;
  }

  private sendDecoded(chars: string, start: number, end: number): void {
    if (chars === '') return;
    const isBlank = skipWhitespace(chars, 0, chars.length) === chars.length;
    this.parser.text(new Text(isBlank ? WHITESPACE_CHARACTER : CHARACTER, chars, start, end));
  }
}
