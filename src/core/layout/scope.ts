import { compileSelector } from '../css/selectors.js';
import { PlaintreeError } from '../errors.js';
import type { TextSettings } from '../options/types.js';
import { type Element, elementsInside } from '../parse/tree.js';
import { layOut } from './builder.js';
import type { Page } from './walk.js';

/** The outermost matches of the first selector whose matches hold any text, or else of the last that matches at all. */
export function findRoots(page: Page, selectors: readonly string[], settings: TextSettings): Set<Element> {
  const plain = { ...settings, links: 'text', images: 'alt' } as const;
  let roots: Set<Element> | null = null;
  for (const [index, selector] of selectors.entries()) {
    const test = compileSelector(selector);
    const matches = new Set(elementsInside(page.document.root, test).filter(test));
    if (matches.size === 0) continue;
    roots = matches;
    if (index === selectors.length - 1 || /\S/.test(layOut({ ...page, roots }, plain).text)) break;
  }
  if (roots !== null) return roots;
  const tried = selectors.map((selector) => JSON.stringify(selector)).join(' or ');
  throw new PlaintreeError(
    'ROOT_NOT_FOUND',
    `No element matches the root ${tried}. To fall back to the whole page, end the list of roots with "body".`,
  );
}
