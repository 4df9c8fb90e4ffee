import { Token, type TokenHandler, Tokenizer } from 'parse5';
import { Char } from '../text/char.js';
import { Attributes } from './attributes.js';
import { type Departure, type DepartureRules, Departures } from './departures.js';
import { normalizeNewlines } from './raw-text.js';
import type { Sieve } from './sieve.js';
import { PLACEHOLDER, Text } from './tree.js';

export interface SourceHandler extends TokenHandler {
  /** Takes a run that may mix whitespace and other characters. */
  onText(text: Text): void;
  onCdata(): void;
  /** Counts something toward the node limit that the tree builder will not see as a node. */
  countNode(): void;
  // Whitespace need not be built at the start of a line, nor in the head and between the parts of a table.
  isAtStartOfLine(): boolean;
  isWhereTextIsUnread(): boolean;
}

export interface TokenRules extends DepartureRules {
  sieve: Sieve;
}

const NO_OPTIONS = {};

/** parse5's tokenizer for one whole string, with plaintree's departures and the position of each token. */
export class SourceTokenizer extends Tokenizer {
  /** Where the current tag, comment or CDATA section starts. */
  tokenStart = 0;
  /** How far before the current character the text being emitted starts. */
  private lookBack = 0;
  declare protected handler: SourceHandler;
  protected readonly departures: Departures;

  constructor(
    protected readonly html: string,
    protected readonly rules: TokenRules,
    handler: SourceHandler,
  ) {
    super(NO_OPTIONS, handler);
    this.departures = new Departures(html, rules);
    // Positions count from the start of the input only while parse5 discards none of it.
    this.preprocessor.bufferWaterline = Number.POSITIVE_INFINITY;
  }

  /** The index of the first character that has not been read. */
  get position(): number {
    return this.preprocessor.pos + 1;
  }

  set position(index: number) {
    this.preprocessor.pos = index - 1;
  }

  /** True when the input has ended inside a tag. */
  get isInsideTag(): boolean {
    return this.currentToken !== null;
  }

  start(): void {
    while (this.html.charCodeAt(this.position) === Char.ByteOrderMark) this.position++;
    this.write(this.html, true);
  }

  protected override _stateData(code: number): void {
    const start = this.preprocessor.pos;
    const departure = this.departures.at(start);
    if (code === Char.LessThan || departure !== null) this.tokenStart = start;
    // parse5 would make one U+FFFD of several NULs in SVG, and would join the text around `</>`.
    if (code === Char.Null || code === Char.LessThan) this._emitCurrentCharacterToken(null);
    if (departure === null) super._stateData(code);
    else this.depart(start, departure);
  }

  private depart(start: number, { kind, end }: Departure): void {
    this._emitCurrentCharacterToken(null);
    this.position = end;
    if (kind === 'cdata') {
      this.handler.onCdata();
      return;
    }
    const chars = normalizeNewlines(this.html.slice(start, end));
    this.handler.onText(
      new Text(Token.TokenType.CHARACTER, chars, start, end, kind === 'placeholder' ? PLACEHOLDER : 0),
    );
  }

  protected override _stateAttributeValueDoubleQuoted(code: number): void {
    if (!this.takeQuotingPlaceholder('"')) super._stateAttributeValueDoubleQuoted(code);
  }

  protected override _stateAttributeValueSingleQuoted(code: number): void {
    if (!this.takeQuotingPlaceholder("'")) super._stateAttributeValueSingleQuoted(code);
  }

  private takeQuotingPlaceholder(quote: string): boolean {
    const start = this.preprocessor.pos;
    const end = this.rules.readsPlaceholders ? this.departures.endOfQuotingPlaceholder(start, quote) : -1;
    if (end === -1) return false;
    this._flushRun(this.html.slice(start, end));
    this.position = end;
    return true;
  }

  /** The end tag of a script or the like is not reached through the data state. */
  protected override _createEndTagToken(): void {
    this.tokenStart = this.preprocessor.pos - '</'.length;
    super._createEndTagToken();
  }

  protected override _emitChars(chars: string, endOffset = 0): void {
    this.lookBack = chars.length - 1 - endOffset;
    super._emitChars(chars, endOffset);
    this.lookBack = 0;
  }

  protected override _createCharacterToken(type: Token.CharacterToken['type']): void {
    const start = this.preprocessor.codePointStart - this.lookBack;
    this.currentCharacterToken = new Text(type, '', start, start);
  }

  protected override _createAttr(firstCharacter: string): void {
    // An attribute read by these states takes as much memory as a node.
    this.handler.countNode();
    super._createAttr(firstCharacter);
  }

  protected override emitCurrentTagToken(): void {
    const token = this.currentToken as Token.TagToken;
    // The last value is still pending.
    this._flushRun('');
    if (token.attrs.length > 0) token.attrs = [Attributes.fromList(token.attrs, this.tokenStart)];
    super.emitCurrentTagToken();
  }
}
