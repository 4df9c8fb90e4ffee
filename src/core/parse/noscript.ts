// A site that scripts draw may put all of its text in one `noscript`, which is then parsed as if the tag were absent.
import { nextTagCalled } from './repairs.js';

/** Nearly every one holds only a tracking pixel, which this rules out in one search. */
const MAY_BE_A_PAGE = /main|<h[12]|<article/i;
const MAIN = /<main[\s>]|\srole\s*=\s*["']?main["'\s>]/i;
const HEADLINE_OR_ARTICLE = /<(?:h[12]|article)[\s>]/i;
const TAG_OR_SPACE = /<[^<>]*>|\s+/g;
// In characters, without spaces.
const SHORTEST_PAGE = 120;
const LONGEST_NOTICE = 800;

/** For the `noscript` whose contents start at `start`. A plea to turn scripts on may have a heading too. */
export function holdsThePage(html: string, start: number): boolean {
  const contents = html.slice(start, nextTagCalled('noscript', html, start));
  if (!MAY_BE_A_PAGE.test(contents)) return false;
  if (MAIN.test(contents)) return true;
  if (!HEADLINE_OR_ARTICLE.test(contents)) return false;
  const text = contents.replace(TAG_OR_SPACE, '');
  return text.length > (/script/i.test(text) ? LONGEST_NOTICE : SHORTEST_PAGE);
}
