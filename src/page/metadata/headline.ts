// The headline is the heading that agrees with the titles that the page declares, or else one of those titles.

import type { Page } from '../../core/layout/walk.js';
import { findAbove, hasShortText, holdsNoText, stepsFor } from '../../core/parse/nearby.js';
import { type Element, type Node, nodeAfter, type Text } from '../../core/parse/tree.js';
import { attributeOf, cleaned, LONGEST_LINE, labelsOf, shortField, shownRuns } from './field-text.js';
import { mainPartsOf, type Site, wordsOf } from './site.js';

export interface Headline {
  /** Null if the page shows none that can be trusted. */
  text: string | null;
  /** The element or text run that shows it. Null if the page only declares it. */
  shown: Node | null;
  /** Where to look for a byline: where the page shows it, or else where its running text begins. */
  place: Node;
}

const MOST_NODES = 2500;
const MOST_HEADINGS = 12;
const LONGEST_SEPARATOR = 2;
const FEWEST_WORDS_OF_A_GUESS = 5;
const MOST_LEVELS_UP = 8;
/** What being an `h1`, or a lower heading that is called a headline, adds to a likeness to the titles of 0 to 1. */
const H1_BONUS = 0.55;
const LABEL_BONUS = 0.2;
/** The scores that make a heading the place of the headline, that make it its text too, and that end the search. */
const [LIKELY, CERTAIN, UNBEATABLE] = [0.5, 0.75, 1.3];

const HOME = /^(?:https?:\/\/[^/]+\/?|\/)(?:index\.\w+)?$/;
const SAYS_LOGO = /logo|site[-_]?(?:title|name)/i;
const SAYS_HEADLINE = /(?:entry|post|article|news|story|page|content)[-_]{0,2}(?:title|headline)|\bheadline\b/i;
const SAYS_EXTRA =
  /kicker|overline|topline|dachzeile|eyebrow|(?:super|top|pre)-?title|sub-?(?:title|head|line)|sr-only|visually-?hidden|screen-?reader|aural/i;

function linksHome(node: Node | null | undefined): boolean {
  return node?.isElement === true && node.name === 'a' && HOME.test(attributeOf(node, 'href'));
}

function isLogo({ parent, first }: Element, labels: string): boolean {
  return SAYS_LOGO.test(labels) || linksHome(parent) || linksHome(first) || linksHome(first?.next);
}

/** The titles that a page declares, in order of trust, and then that of its `title` element. */
export class Titles {
  private own: string[] | null = null;
  private words: string[][] | null = null;

  constructor(
    readonly declared: string[],
    readonly title: string | null,
    readonly site: Site,
  ) {}

  /** Without the site's name. */
  get texts(): string[] {
    const { declared, title, site } = this;
    this.own ??= (title === null ? declared : [...declared, title])
      .map((whole) => site.removeFrom(whole, whole === title))
      .filter((text) => text !== '' && !site.isCalled(text));
    return this.own;
  }

  /** The share of words that a text has in common with the closest title. */
  likenessTo(text: string): number {
    if (this.declared.includes(text) || this.texts.includes(text)) return 1;
    this.words ??= [...new Set([...this.texts, ...mainPartsOf(this.title ?? '')])].map(wordsOf);
    const words = wordsOf(text);
    let most = 0;
    for (const others of this.words) {
      const shared = words.filter((word) => others.includes(word)).length;
      if (shared > 0) most = Math.max(most, (2 * Math.min(shared, others.length)) / (words.length + others.length));
    }
    return most;
  }
}

/** A kicker, a subtitle, a button, or words for screen readers. */
function isExtra(element: Element): boolean {
  // Not the small print of "H2O".
  if (element.name === 'small') return !hasShortText(element, /^\S{1,3}$/);
  return element.name === 'button' || SAYS_EXTRA.test(labelsOf(element));
}

/** A heading may also hold a badge or a date, in an element of its own that only the titles give away. */
function withoutExtras({ heading, runs, text }: Candidate, titles: Titles, page: Page): string {
  if (runs.length === 1) return text;
  const ownRuns = shownRuns(heading, page, isExtra);
  const own = shortField(ownRuns.join('')) ?? text;
  const pieces = [own, ...ownRuns.join('').split('\n'), ...ownRuns];
  return cleaned(pieces.find((piece) => 3 * piece.length > own.length && titles.likenessTo(piece) === 1)) ?? own;
}

/** A breadcrumb's or a category's separator may stand beside it. */
function titleIn(text: string, titles: string[]): string | undefined {
  return titles.find((title) => text.length <= title.length + LONGEST_SEPARATOR && text.includes(title));
}

/** The first text run that is one of the titles, or else the one where the running text starts. */
function placeOf(titles: string[], root: Element): Text | null {
  let start: Text | null = null;
  let node = nodeAfter((root.last as Element).first as Element, null);
  for (let seen = 0; node !== null && seen < MOST_NODES; ) {
    seen += stepsFor(node);
    if (!node.isElement && !node.isBlank) {
      const text = node.chars.trim();
      if (titleIn(text, titles) !== undefined) return node;
      if (text.length > LONGEST_LINE) start ??= node;
    }
    node = node.isElement && node.first !== null && !holdsNoText(node) ? node.first : nodeAfter(node, null);
  }
  return start;
}

function isLongEnough(text: string): boolean {
  return wordsOf(text).length >= FEWEST_WORDS_OF_A_GUESS;
}

/** For a page on which no heading agrees with a title. */
function guessHeadline(page: Page, titles: Titles): Headline {
  const { root } = page.document;
  const title = titles.texts[0];
  const candidates = title === undefined ? [] : [title, ...mainPartsOf(title).filter(isLongEnough)];
  const place = placeOf(candidates, root);
  const found = place === null ? undefined : titleIn(place.chars.trim(), candidates);
  return {
    text: cleaned(found),
    shown: found === undefined ? null : place,
    place: place ?? ((root.last as Element).first as Element),
  };
}

interface Candidate {
  heading: Element;
  runs: string[];
  text: string;
  likeness: number;
  score: number;
}

function isApart(heading: Element): boolean {
  return (
    findAbove(heading, ({ name }) => name === 'template' || name === 'nav' || name === 'li', MOST_LEVELS_UP) !== null
  );
}

/** Of the first `h1` elements, or of the first lower headings, the best one that beats `rival`. */
function bestHeading(page: Page, isLower: boolean, rival: Candidate | null, titles: Titles): Candidate | null {
  let best = rival;
  let left = MOST_HEADINGS;
  for (const heading of page.document.headings) {
    if (left === 0 || (best?.score ?? 0) >= (isLower ? 1 : UNBEATABLE)) break;
    if ((heading.name !== 'h1') !== isLower || heading.name > 'h4' || isApart(heading)) continue;
    left--;
    const runs = shownRuns(heading, page);
    const text = shortField(runs.join(''));
    if (text === null) continue;
    const labels = labelsOf(heading);
    const likeness = titles.likenessTo(text);
    const score = likeness + (isLower ? (SAYS_HEADLINE.test(labels) ? LABEL_BONUS : 0) : H1_BONUS);
    if (score > (best?.score ?? LIKELY) && !titles.site.isCalled(text) && !isLogo(heading, labels)) {
      best = { heading, runs, text, likeness, score };
    }
  }
  return best;
}

export function findHeadline(page: Page, titles: Titles): Headline {
  const best = bestHeading(page, true, bestHeading(page, false, null, titles), titles);
  if (best === null) return guessHeadline(page, titles);
  const { heading, likeness, score } = best;
  const isTrusted =
    (heading.name === 'h1' ? likeness > 0 || titles.declared.length === 0 : score >= CERTAIN) ||
    titles.texts.length === 0;
  const text = isTrusted ? withoutExtras(best, titles, page) : null;
  return { text, shown: heading, place: heading };
}
