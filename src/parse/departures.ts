// The places where plaintree reads the source differently from the HTML standard, which would lose or leak text there.
import { Char, codeAt, endOfMatch } from '../text/char.js';
import { PLACEHOLDER_FORMS } from './placeholders.js';

export interface Departure {
  /** `text` is a `<` that opens no tag; `cdata` is a section, or one of its marks, to pass over. */
  kind: 'text' | 'cdata' | 'placeholder';
  end: number;
}

export interface DepartureRules {
  unwrapsCdata: boolean;
  readsPlaceholders: boolean;
}

const CDATA_OPENER = '<![CDATA[';
const CDATA_CLOSER = ']]>';
const ADDRESS_IN_ANGLES = /<(?:[a-z][a-z\d+.-]*:\/\/[^\s<>]+|[a-z][^\s<>@/"=]*@[^\s<>@/"'=]+)>/iy;

/** Text in which no departure, character reference or character that needs normalising starts. */
const LITERAL_TEXT = /[^<&\r\0{\]]*/y;
const LITERAL_TEMPLATE_TEXT = /[^<&\r\0{\]*$]*/y;
const LONGEST_PLACEHOLDER = 500;
const TAG = /<[a-z/!][^<>]*>/i;

export class Departures {
  /** The last answer for each closer, so that openers without one do not each search the whole input. */
  private closers: Map<string, number> | null = null;
  private unwrappedCloser = -1;
  private readonly length = this.html.length;

  constructor(
    private readonly html: string,
    private readonly rules: DepartureRules,
  ) {}

  get literalText(): RegExp {
    return this.rules.readsPlaceholders ? LITERAL_TEMPLATE_TEXT : LITERAL_TEXT;
  }

  /** The departure that starts at `start`, for a tokenizer that is reading text there. */
  at(start: number): Departure | null {
    if (start + 1 >= this.length) return null;
    switch (codeAt(this.html, start)) {
      case Char.LessThan: {
        const second = codeAt(this.html, start + 1);
        if (second === Char.Exclamation) return this.cdataAt(start);
        if (second === Char.Percent || second === Char.Question) return this.placeholderAt(start);
        return this.addressAt(start);
      }
      case Char.LeftBrace:
      case Char.Dollar:
      case Char.Asterisk:
        return this.placeholderAt(start);
      case Char.RightBracket:
        return start === this.unwrappedCloser ? { kind: 'cdata', end: start + CDATA_CLOSER.length } : null;
      default:
        return null;
    }
  }

  /**
   * The end of a placeholder in an attribute's value that holds the value's own quote mark, or -1.
   * A mark that could well end the value does so, which also keeps the fast lane from ever accepting such a tag.
   */
  endOfQuotingPlaceholder(start: number, quote: string): number {
    const end = this.placeholderAt(start)?.end ?? start;
    const written = this.html.slice(start, end);
    const inner = written.indexOf(quote);
    return inner !== -1 && /[^\s/>]/.test(written[inner + 1] as string) ? end : -1;
  }

  private cdataAt(start: number): Departure | null {
    if (!this.html.startsWith(CDATA_OPENER, start)) return null;
    const contents = start + CDATA_OPENER.length;
    const closer = this.findCloser(CDATA_CLOSER, contents);
    if (closer === -1) return null;
    if (!this.rules.unwrapsCdata) return { kind: 'cdata', end: closer + CDATA_CLOSER.length };
    this.unwrappedCloser = closer;
    return { kind: 'cdata', end: contents };
  }

  private addressAt(start: number): Departure | null {
    return endOfMatch(ADDRESS_IN_ANGLES, this.html, start) === -1 ? null : { kind: 'text', end: start + 1 };
  }

  private placeholderAt(start: number): Departure | null {
    if (!this.rules.readsPlaceholders) return null;
    const form = PLACEHOLDER_FORMS.find(({ opener }) => this.html.startsWith(opener, start));
    if (form === undefined) return null;
    const { opener, closer, isCode } = form;
    const closerStart = this.findCloser(closer, start + opener.length);
    const end = closerStart + closer.length;
    if (closerStart === -1 || end - start > LONGEST_PLACEHOLDER) return null;
    return !isCode && TAG.test(this.html.slice(start, end)) ? null : { kind: 'placeholder', end };
  }

  private findCloser(closer: string, from: number): number {
    this.closers ??= new Map();
    let index = this.closers.get(closer);
    if (index === undefined || (index !== -1 && index < from)) {
      index = this.html.indexOf(closer, from);
      this.closers.set(closer, index);
    }
    return index;
  }
}
