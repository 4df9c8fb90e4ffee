// A quick guess at which hidden elements a page's stylesheets could show, which saves reading the sheets of most pages.
import { endOfMatch, indexOf, sliceOf } from '../text/char.js';

const SHOWS = String.raw`(?:display|visibility)\s{0,9}:\s{0,9}(?!none|hidden|\s)`;
const ANY_SHOWING = new RegExp(SHOWS, 'gi');
const IMPORTANT_SHOWING = new RegExp(String.raw`(?<=${SHOWS}[\w\s-]{1,40})!`, 'iy');
const NAME = /[.#](?:\\.|[\w\u0080-\uffff-]){1,200}/g;

/** Where the next important declaration that shows an element ends, or -1. A `!` is far quicker to find than a word. */
function nextImportant(css: string, start: number): number {
  let index = indexOf(css, '!', start);
  while (index !== -1 && endOfMatch(IMPORTANT_SHOWING, css, index) === -1) index = indexOf(css, '!', index + 1);
  return index === -1 ? -1 : index + 1;
}

/** The classes and ids, as `.menu` and `#top` in lower case, in the selectors of rules that set a visible display. */
export function shownNames(css: string, mustBeImportant: boolean): Set<string> {
  const names = new Set<string>();
  for (let start = 0, end = 0; ; start = end) {
    end = mustBeImportant ? nextImportant(css, start) : endOfMatch(ANY_SHOWING, css, start);
    if (end === -1) return names;
    const before = sliceOf(css, start, end);
    const rule = before.slice(before.lastIndexOf('}') + 1);
    for (const name of rule.match(NAME) ?? []) names.add(name.replaceAll('\\', '').toLowerCase());
  }
}
