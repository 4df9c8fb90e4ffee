// The places where plaintree reads the source differently from the standard's tokenizer, which would lose or leak text.
import { endOfMatch } from '../text/char.js';
import { PLACEHOLDER_FORMS } from './placeholders.js';

const ADDRESS_IN_ANGLES = /<(?:[a-z][a-z\d+.-]*:\/\/[^\s<>]+|[a-z][^\s<>@/"=]*@[^\s<>@/"'=]+)>/iy;
const LONGEST_PLACEHOLDER = 500;
const TAG = /<[a-z/!][^<>]*>/i;

/** For use inside a character class. */
export const STARTS_OF_PLACEHOLDERS = PLACEHOLDER_FORMS.map(({ opener }) => opener[0]?.replace(/\W/, '\\$&')).join('');

/** Whether the `<` at `start` opens a URL or a mail address, and no tag. */
export function isAddressAt(html: string, start: number): boolean {
  return endOfMatch(ADDRESS_IN_ANGLES, html, start) !== -1;
}

/** Finds where CDATA sections and placeholders end. Positions must not go back. */
export class Closers {
  /** The last answer for each closer, so that openers without one do not each search the whole input. */
  private readonly found = new Map<string, number>();

  constructor(private readonly html: string) {}

  find(closer: string, from: number): number {
    let index = this.found.get(closer);
    if (index === undefined || (index !== -1 && index < from)) {
      index = this.html.indexOf(closer, from);
      this.found.set(closer, index);
    }
    return index;
  }

  /** Where the template placeholder that starts at `start` ends, or -1. */
  endOfPlaceholder(start: number): number {
    const form = PLACEHOLDER_FORMS.find(({ opener }) => this.html.startsWith(opener, start));
    if (form === undefined) return -1;
    const { opener, closer, isCode } = form;
    const closerStart = this.find(closer, start + opener.length);
    const end = closerStart + closer.length;
    if (closerStart === -1 || end - start > LONGEST_PLACEHOLDER) return -1;
    return !isCode && TAG.test(this.html.slice(start, end)) ? -1 : end;
  }

  /** The quote mark that ends a value, past any placeholder that holds the same mark, or -1. */
  endOfValue(start: number, quote: string): number {
    const { html } = this;
    for (let index = start; index < html.length; index++) {
      if (html[index] === quote) return index;
      const end = this.endOfPlaceholder(index);
      const inner = end === -1 ? -1 : html.slice(index, end).indexOf(quote);
      // A mark that could well end the value does so.
      if (inner !== -1 && /[^\s/>]/.test(html[index + inner + 1] as string)) index = end - 1;
    }
    return -1;
  }
}
