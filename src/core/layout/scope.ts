import { compileSelector, type ElementTest } from '../css/selectors.js';
import { PlaintreeError } from '../errors.js';
import { type Document, type Element, type Node, nextNode, nodeAfter } from '../parse/tree.js';
import { Role } from '../style/box.js';
import { Roots } from './roots.js';
import { type Page, walk } from './walk.js';

function outermostMatches({ root }: Document, test: ElementTest): Element[] {
  const matches: Element[] = [];
  let node: Node | null = root.first;
  while (node !== null) {
    const isMatch: boolean = node.isElement && test(node);
    if (isMatch) matches.push(node as Element);
    node = isMatch || (node.isElement && node.name === 'template') ? nodeAfter(node, root) : nextNode(node, root);
  }
  return matches;
}

function holdsText(page: Page): boolean {
  let hasText = false;
  walk(page, {
    enter(element, box) {
      hasText ||= !!(box.replacement ?? (box.roles & Role.Image && element.attributes.get('alt')));
    },
    leave() {},
    text(text) {
      hasText ||= !text.isBlank && /\S/.test(text.chars);
    },
  });
  return hasText;
}

/** The matches of the first selector whose matches hold any text, or else of the last that matches at all. */
export function findRoots(page: Page, selectors: readonly string[]): Roots {
  let roots: Roots | null = null;
  for (const [index, selector] of selectors.entries()) {
    const matches = outermostMatches(page.document, compileSelector(selector));
    if (matches.length === 0) continue;
    roots = new Roots(matches);
    if (index === selectors.length - 1 || holdsText({ ...page, roots })) break;
  }
  if (roots !== null) return roots;
  const tried = selectors.map((selector) => JSON.stringify(selector)).join(' or ');
  throw new PlaintreeError(
    'ROOT_NOT_FOUND',
    `No element matches the root ${tried}. To fall back to the whole page, end the list of roots with "body".`,
  );
}

/** Null when there is nothing to exclude. */
export function exclusionTest(selectors: readonly string[]): ElementTest | null {
  return selectors.length === 0 ? null : compileSelector(selectors.join(','));
}
