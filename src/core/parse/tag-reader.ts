// Reads one start or end tag in a single pass, by the standard's grammar, and cuts nothing out of the source.
// https://html.spec.whatwg.org/multipage/parsing.html#tag-name-state
import { Char, codeAt, indexOf, isAsciiWhitespace, sliceOf } from '../text/char.js';
import { fingerprint } from '../text/name-table.js';
import { AttributeList, type Attributes, MOST_ATTRIBUTES_SEARCHED, NO_ATTRIBUTES } from './attributes.js';
import { type Closers, isAddressAt } from './departures.js';
import { endsTagName, normalizeName } from './raw-text.js';
import { EMPTY_NAME, knownTagAt, nextState, type Tag, tagNamed } from './tag-names.js';
import type { LeanTreeAdapter } from './tree-adapter.js';

/** In place of a position, where the input ends inside the tag. */
export const UNFINISHED = -1;
/** The same where it is no tag, but a URL or a mail address in angle brackets. */
export const ADDRESS = -2;

const NO_TAG = /* @__PURE__ */ tagNamed('');

/** No two tags are ever read at once, so all documents fill the same list. */
const list = /* @__PURE__ */ new AttributeList();

export class TagReader {
  /** Of the tag that was read last. */
  tag: Tag = NO_TAG;
  attributes: Attributes = NO_ATTRIBUTES;
  selfClosing = false;
  /** Every loop here stops at a `>`, so up to the last one none needs to watch for the end of the input. */
  private readonly lastBracket: number;

  constructor(
    private readonly html: string,
    private readonly nodes: LeanTreeAdapter,
    /** Given where values may hold template placeholders. */
    private readonly placeholders: Closers | null,
  ) {
    this.lastBracket =
      html !== '' && codeAt(html, html.length - 1) === Char.GreaterThan ? html.length - 1 : html.lastIndexOf('>');
  }

  /** Reads the tag whose name starts at `start` with `firstCode`, and returns where it ends. */
  read(start: number, firstCode: number): number {
    if (start > this.lastBracket) return UNFINISHED;
    const { html } = this;
    let index = start;
    let state = EMPTY_NAME;
    let code = firstCode;
    do {
      state = nextState(state, code);
      code = codeAt(html, ++index);
    } while (code > Char.GreaterThan || !endsTagName(code));
    const known = knownTagAt(state);
    if (known === null && isAddressAt(html, start - 1)) return ADDRESS;
    this.tag = known ?? tagNamed(normalizeName(sliceOf(html, start, index)));
    if (code !== Char.GreaterThan) return this.readAttributes(index);
    this.attributes = NO_ATTRIBUTES;
    this.selfClosing = false;
    return index + 1;
  }

  /** For a tag with whitespace or a slash at `start`. */
  private readAttributes(start: number): number {
    const { html } = this;
    let index = start + 1;
    let valueEnd = start;
    let code = codeAt(html, index);
    list.clear();
    while (code !== Char.GreaterThan) {
      if (code <= Char.Slash && endsTagName(code)) {
        code = codeAt(html, ++index);
        continue;
      }
      const nameStart = index;
      const firstCode = code;
      let lastCode: number;
      do {
        lastCode = code;
        code = codeAt(html, ++index);
      } while (code > Char.GreaterThan || (code !== Char.Equals && !endsTagName(code)));
      const print = fingerprint(index - nameStart, firstCode, lastCode);
      let valueStart = index;
      valueEnd = index;
      while (code <= Char.Space && isAsciiWhitespace(code)) code = codeAt(html, ++index);
      if (code === Char.Equals) {
        do code = codeAt(html, ++index);
        while (code <= Char.Space && isAsciiWhitespace(code));
        const isQuoted = code === Char.DoubleQuote || code === Char.SingleQuote;
        valueStart = isQuoted ? index + 1 : index;
        valueEnd = isQuoted ? this.endOfQuoted(valueStart, code) : this.endOfUnquoted(valueStart);
        if (valueEnd === UNFINISHED) return UNFINISHED;
        index = isQuoted ? valueEnd + 1 : valueEnd;
        code = codeAt(html, index);
      }
      // Past so many, each will take as much memory as a node.
      if (list.add(print, nameStart, valueStart, valueEnd) > MOST_ATTRIBUTES_SEARCHED) this.nodes.countNode();
    }
    this.selfClosing = index > valueEnd && codeAt(html, index - 1) === Char.Slash;
    this.attributes = list.take(html);
    return index + 1;
  }

  private endOfQuoted(start: number, code: number): number {
    const quote = code === Char.DoubleQuote ? '"' : "'";
    const { html, placeholders, lastBracket } = this;
    let end = indexOf(html, quote, start);
    const isInDoubt = placeholders !== null && end !== -1 && end < lastBracket && !endsTagName(codeAt(html, end + 1));
    if (isInDoubt) end = placeholders.endOfValue(start, quote);
    return end > lastBracket ? UNFINISHED : end;
  }

  private endOfUnquoted(start: number): number {
    for (let index = start; ; index++) {
      const code = codeAt(this.html, index);
      if (code === Char.GreaterThan || isAsciiWhitespace(code)) return index;
    }
  }
}
