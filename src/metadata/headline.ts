// The headline is the heading that agrees with the titles that the page declares, or else one of those titles.
import { stepsFor } from '../parse/nearby.js';
import { type Element, type Node, nextNode, nodeAfter } from '../parse/tree.js';
import type { Page } from '../walk/walk.js';
import { attributeOf, cleaned, labelsOf, shortField, shownRuns } from './field-text.js';
import { firstPartOf, type Site, wordsOf } from './site.js';

export interface Headline {
  text: string | null;
  /** Where the page shows it, or something like it. */
  element: Element | null;
}

const MOST_NODES = 2500;
const MOST_LOWER_HEADINGS = 12;
/** What being an `h1` adds to a heading's likeness to the titles, which runs from 0 to 1. */
const H1_BONUS = 0.55;
/** The scores that make a heading the place of the headline, that make it its text too, and that end the search. */
const [LIKELY, CERTAIN, UNBEATABLE] = [0.5, 0.75, 1];

const HOME = /^(?:https?:\/\/[^/]+\/?|\/)(?:index\.\w+)?$/;
const LOGO = /logo|(?:site|blog)[-_]?(?:title|name)/i;

function isLogo(heading: Element): boolean {
  if (LOGO.test(labelsOf(heading))) return true;
  return [heading.parent, heading.first, heading.first?.next].some(
    (node) => node?.isElement && node.name === 'a' && HOME.test(attributeOf(node, 'href')),
  );
}

/** The titles that a page declares, without the site's name. */
class Titles {
  readonly texts: string[];
  private words: string[][] | null = null;

  constructor(
    declared: string[],
    private readonly title: string | null,
    site: Site,
  ) {
    this.texts = [...new Set(title === null ? declared : [...declared, title])]
      .map((text) => site.removeFrom(text, text === title))
      .filter((text) => text !== '' && !site.isCalled(text));
  }

  /** The share of words that a text has in common with the closest title. */
  likenessTo(text: string): number {
    if (this.texts.includes(text)) return 1;
    this.words ??= [...new Set([...this.texts, firstPartOf(this.title ?? '')])].map(wordsOf);
    const words = wordsOf(text);
    let most = 0;
    for (const others of this.words) {
      const shared = words.filter((word) => others.includes(word)).length;
      if (shared > 0) most = Math.max(most, (2 * Math.min(shared, others.length)) / (words.length + others.length));
    }
    return most;
  }
}

/** A heading may also hold a kicker, a badge or a date, in an element of its own. */
function withoutExtras(text: string, runs: string[], titles: Titles): string | null {
  const pieces = runs.length === 1 ? [] : [text, ...runs.join('').split('\n'), ...runs];
  return cleaned(pieces.find((piece) => 3 * piece.length > text.length && titles.likenessTo(piece) === 1) ?? text);
}

/** Menus and prose make up most of a page, and hold no headline. */
function isWorthEntering(name: string): boolean {
  return name !== 'ul' && name !== 'p' && name !== 'nav' && name !== 'svg' && name !== 'select' && name !== 'head';
}

function nextCandidate(node: Node): Node | null {
  return node.isElement && node.first !== null && isWorthEntering(node.name) ? node.first : nodeAfter(node, null);
}

/** Where a page without a fitting heading shows its title. */
function elementShowing(title: string, root: Element): Element | null {
  let node: Node | null = root;
  for (let seen = 0; node !== null && seen < MOST_NODES; seen += stepsFor(node), node = nextNode(node, null)) {
    if (node.isElement || node.isBlank || node.end - node.start < title.length) continue;
    if (node.chars.trim() === title && node.parent?.name !== 'title') return node.parent;
  }
  return null;
}

/** `declared` is in order of trust, and `title` is the `title` element's text. */
export function findHeadline(page: Page, declared: string[], title: string | null, site: Site): Headline {
  const titles = new Titles(declared, title, site);
  const fallback = titles.texts[0] ?? null;
  let best: Headline | null = null;
  let bestScore = LIKELY;
  let lowerHeadingsLeft = MOST_LOWER_HEADINGS;
  let node: Node | null = page.document.root;
  for (let seen = 0; node !== null && seen < MOST_NODES; seen += stepsFor(node), node = nextCandidate(node)) {
    if (!node.isElement) continue;
    const { name } = node;
    const isLower = name === 'h2' || name === 'h3';
    if (isLower ? bestScore >= UNBEATABLE || lowerHeadingsLeft-- <= 0 : name !== 'h1') continue;
    const runs = shownRuns(node, page);
    const text = shortField(runs.join(''));
    if (text === null) continue;
    const likeness = titles.likenessTo(text);
    const score = isLower ? likeness : likeness + H1_BONUS;
    if (score <= bestScore || site.isCalled(text) || isLogo(node)) continue;
    const isTrusted = isLower ? score >= CERTAIN : likeness > 0 || declared.length === 0;
    best = {
      text: isTrusted || fallback === null ? withoutExtras(text, runs, titles) : cleaned(fallback),
      element: node,
    };
    bestScore = score;
    if (score > UNBEATABLE) break;
  }
  return (
    best ?? {
      text: cleaned(fallback),
      element: fallback === null ? null : elementShowing(fallback, page.document.root),
    }
  );
}
