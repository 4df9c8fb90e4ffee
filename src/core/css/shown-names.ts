// A quick guess at which hidden elements a page's stylesheets could show, which saves reading the sheets of most pages.
import { endOfMatch, indexOf, sliceOf } from '../text/char.js';

/** How an element is hidden: by an attribute, by its own inline style, or by the `visibility` that it inherits. */
export type Hiding = 'attribute' | 'inline' | 'inherited';

const SHOWING = {
  attribute: /display\s{0,9}:\s{0,9}(?!none|\s)/gi,
  inherited: /visibility\s{0,9}:\s{0,9}visible/gi,
  inline: /(?<=(?:display|visibility)\s{0,9}:\s{0,9}(?!none|hidden|\s)[\w\s-]{1,40})!/iy,
};
/** A class or id in a selector's last compound. In `.menu .item`, only an `.item` is shown. */
const NAME = /[.#](?:\\.|[\w\u0080-\uffff-]){1,200}(?![\w\u0080-\uffff-])(?=(?:\\.|[^\s,{>+~\\]){0,200}\s{0,9}[,{])/g;
/** A last compound that has neither, such as `p` or `[open]`, with its tag if it has one. */
const BARE = /(?:^|[\s,{>+~])(?=[a-z*[])([a-z\d-]{0,40})[^\s,{>+~.#;]{0,200}\s{0,9}[,{]/gi;

/** Where the next declaration that could undo the hiding ends, or -1. A `!` is far quicker to find than a word. */
function nextShowing(css: string, start: number, hiding: Hiding): number {
  if (hiding !== 'inline') return endOfMatch(SHOWING[hiding], css, start);
  let index = indexOf(css, '!', start);
  while (index !== -1 && endOfMatch(SHOWING.inline, css, index) === -1) index = indexOf(css, '!', index + 1);
  return index === -1 ? -1 : index + 1;
}

/** The classes, ids and tags, as `.menu`, `#top`, `p` and `*` in lower case, of the elements that some rule could show. */
export function shownNames(sheets: string[], hiding: Hiding): Set<string> {
  const names = new Set<string>();
  for (const css of sheets) {
    let start = 0;
    for (let end = nextShowing(css, start, hiding); end !== -1; end = nextShowing(css, start, hiding)) {
      const before = sliceOf(css, start, end);
      const rule = before.slice(before.lastIndexOf('}') + 1);
      for (const name of rule.match(NAME) ?? []) names.add(name.replaceAll('\\', '').toLowerCase());
      // Every reset has `section { display: block }`, and undoes it for `[hidden]`.
      if (hiding !== 'attribute') for (const [, tag] of rule.matchAll(BARE)) names.add(tag?.toLowerCase() || '*');
      start = end;
    }
  }
  return names;
}
