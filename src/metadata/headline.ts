// The headline is the heading that agrees with the titles that the page declares, or else one of those titles.
import { type Element, type Node, nextNode } from '../parse/tree.js';
import type { Page } from '../walk/walk.js';
import { cleaned, shortField, shownRuns } from './field-text.js';
import { keyOf, partsOf, type Site } from './site.js';

export interface Headline {
  text: string | null;
  /** Where the page shows it, or something like it. */
  element: Element | null;
}

const MOST_NODES = 6000;
const MOST_HEADINGS = 60;
const HEADING = /^h[1-4]$/;
/** What being an `h1` adds to a heading's likeness to the titles, which runs from 0 to 1. */
const H1_BONUS = 0.55;
/** The score that makes a heading the place of the headline, that makes it its text too, and that ends the search. */
const [LIKELY, CERTAIN, UNBEATABLE] = [0.5, 0.75, 1];

const HOME = /^(?:https?:\/\/[^/]+\/?|\/)(?:index\.\w+)?$/;
const LOGO = /logo|(?:site|blog)[-_]?(?:title|name)/i;

function isLogo({ attributes, parent, first }: Element): boolean {
  if (attributes.mayMention(LOGO) && LOGO.test(`${attributes.get('class')} ${attributes.get('id')}`)) return true;
  return [parent, first, first?.next].some(
    (node) => node?.isElement && node.name === 'a' && HOME.test(node.attributes.get('href') ?? ''),
  );
}

/** The share of words that two keys have in common. */
function likeness(key: string, other: string): number {
  if (key === other) return 1;
  const [words, others] = [key.split(' '), other.split(' ')];
  const shared = words.filter((word) => others.includes(word)).length;
  return Math.min(1, (2 * shared) / (words.length + others.length));
}

/** A heading may also hold a kicker, a badge or a date, in an element of its own. */
function withoutExtras(text: string, runs: string[], keys: string[]): string | null {
  const pieces = runs.length === 1 ? [] : [text, ...runs.join('').split('\n'), ...runs];
  return cleaned(pieces.find((piece) => 3 * piece.length > text.length && keys.includes(keyOf(piece))) ?? text);
}

/** Where a page without a fitting heading shows its title. */
function elementShowing(title: string, root: Element): Element | null {
  let node: Node | null = root;
  for (let seen = 0; node !== null && seen < MOST_NODES; seen++, node = nextNode(node, null)) {
    if (node.isElement || node.isBlank || node.parent?.name === 'title') continue;
    if (node.end - node.start < 4 * title.length && node.chars.trim() === title) return node.parent;
  }
  return null;
}

/** `declared` is in order of trust, and `title` is the `title` element's text. */
export function findHeadline(
  { document, styles }: Page,
  declared: string[],
  title: string | null,
  site: Site,
): Headline {
  const titles = [...new Set(title === null ? declared : [...declared, title])]
    .map((text) => site.removeFrom(text, text === title))
    .filter((text) => text !== '' && !site.isCalled(text));
  const keys = [...new Set([...titles, ...partsOf(title ?? '').slice(0, 1)])].map(keyOf);
  const fallback = cleaned(titles[0]);
  let best: Headline | null = null;
  let bestScore = LIKELY;
  let headingsLeft = MOST_HEADINGS;
  let node: Node | null = document.root;
  for (let seen = 0; node !== null && seen < MOST_NODES; seen++, node = nextNode(node, null)) {
    if (!node.isElement || node.name.length !== 2 || !HEADING.test(node.name)) continue;
    const bonus = node.name === 'h1' ? H1_BONUS : 0;
    if (bonus + 1 <= bestScore) continue;
    if (--headingsLeft < 0) break;
    const runs = shownRuns(node, styles);
    const text = shortField(runs.join(''));
    if (text === null) continue;
    const key = keyOf(text);
    const score = bonus + Math.max(0, ...keys.map((other) => likeness(key, other)));
    if (score <= bestScore || site.isCalled(text) || isLogo(node)) continue;
    const isTrusted = score >= CERTAIN || (bonus > 0 && (score > bonus || declared.length === 0 || fallback === null));
    best = { text: isTrusted ? withoutExtras(text, runs, keys) : fallback, element: node };
    bestScore = score;
    if (score > UNBEATABLE) break;
  }
  return best ?? { text: fallback, element: fallback === null ? null : elementShowing(fallback, document.root) };
}
