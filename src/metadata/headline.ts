// The headline is the heading that agrees with the titles that the page declares, or else one of those titles.
import { holdsNoText, stepsFor } from '../parse/nearby.js';
import { TagKind } from '../parse/tag-names.js';
import { type Element, type Node, nodeAfter } from '../parse/tree.js';
import type { Page } from '../walk/walk.js';
import { attributeOf, cleaned, LONGEST_LINE, labelsOf, shortField, shownRuns } from './field-text.js';
import { mainPartsOf, type Site, wordsOf } from './site.js';

export interface Headline {
  text: string | null;
  /** Where the page shows it, or else where its running text begins. */
  place: Node;
}

const MOST_NODES = 2500;
const MOST_LOWER_HEADINGS = 12;
/** What being an `h1`, or a lower heading that is called a headline, adds to a likeness to the titles of 0 to 1. */
const H1_BONUS = 0.55;
const LABEL_BONUS = 0.2;
/** The scores that make a heading the place of the headline, that make it its text too, and that end the search. */
const [LIKELY, CERTAIN, UNBEATABLE] = [0.5, 0.75, 1];

const HOME = /^(?:https?:\/\/[^/]+\/?|\/)(?:index\.\w+)?$/;
const SAYS_LOGO = /logo|site[-_]?(?:title|name)/i;
const SAYS_HEADLINE = /(?:entry|post|article|news|story|page|content)[-_]{0,2}(?:title|headline)|\bheadline\b/i;
const SAYS_KICKER = /kicker|overline|topline|dachzeile|eyebrow|supertitle|pre-?title|sub-?(?:title|head|line)/i;
const SAYS_TITLE = /title|headline|\bh1\b/i;
/** Menus and prose make up most of a page, and hold no headline. */
const WITHOUT_HEADLINE = new Set(['ul', 'ol', 'p', 'nav', 'svg', 'select', 'head']);

function linksHome(node: Node | null | undefined): boolean {
  return node?.isElement === true && node.name === 'a' && HOME.test(attributeOf(node, 'href'));
}

function isLogo({ parent, first }: Element, labels: string): boolean {
  return SAYS_LOGO.test(labels) || linksHome(parent) || linksHome(first) || linksHome(first?.next);
}

/** The titles that a page declares, without the site's name. */
class Titles {
  readonly texts: string[] = [];
  private words: string[][] | null = null;

  constructor(
    declared: string[],
    private readonly title: string | null,
    site: Site,
  ) {
    for (const whole of new Set(title === null ? declared : [...declared, title])) {
      const text = site.removeFrom(whole, whole === title);
      if (text !== '' && !site.isCalled(text)) this.texts.push(text);
    }
  }

  /** The share of words that a text has in common with the closest title. */
  likenessTo(text: string): number {
    if (this.texts.includes(text)) return 1;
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

/** The child that is marked as the title, beside one that is marked as a kicker or subtitle. */
function markedTitleIn(heading: Element): Element | undefined {
  const parts = heading.children().filter((node) => node.isElement);
  const others = parts.filter((part) => !SAYS_KICKER.test(labelsOf(part)));
  return others.length < parts.length ? others.find((part) => SAYS_TITLE.test(labelsOf(part))) : undefined;
}

/** A heading may also hold a kicker, a badge or a date, in an element of its own. */
function withoutExtras(heading: Element, text: string, runs: string[], titles: Titles, page: Page): string {
  if (runs.length === 1) return text;
  const marked = markedTitleIn(heading);
  if (marked !== undefined) return shortField(shownRuns(marked, page).join('')) ?? text;
  const pieces = [text, ...runs.join('').split('\n'), ...runs];
  return cleaned(pieces.find((piece) => 3 * piece.length > text.length && titles.likenessTo(piece) === 1)) ?? text;
}

/** On a page without a fitting heading: the element that shows the title, or else the start of the running text. */
function placeOf(title: string | null, root: Element): Node {
  const head = (root.last as Element).first as Element;
  let start: Node | null = null;
  let node = nodeAfter(head, null);
  for (let seen = 0; node !== null && seen < MOST_NODES; ) {
    seen += stepsFor(node);
    if (!node.isElement && !node.isBlank) {
      const text = node.chars.trim();
      if (text === title) return node;
      if (text.length > LONGEST_LINE) start ??= node;
    }
    node = node.isElement && node.first !== null && !holdsNoText(node) ? node.first : nodeAfter(node, null);
  }
  return start ?? head;
}

/** `declared` is in order of trust, and `title` is the `title` element's text. */
export function findHeadline(page: Page, declared: string[], title: string | null, site: Site): Headline {
  const titles = new Titles(declared, title, site);
  const fallback = titles.texts[0] ?? null;
  let best: Headline | null = null;
  let bestScore = LIKELY;
  let lowerHeadingsLeft = MOST_LOWER_HEADINGS;
  let next: Node | null = page.document.root;
  for (let seen = 0; next !== null && seen < MOST_NODES && bestScore <= UNBEATABLE; ) {
    const node: Node = next;
    seen += stepsFor(node);
    next =
      node.isElement && node.first !== null && !WITHOUT_HEADLINE.has(node.name) ? node.first : nodeAfter(node, null);
    if (!node.isElement || node.tag.kind !== TagKind.Heading) continue;
    const isLower = node.name !== 'h1';
    if (isLower && (bestScore >= UNBEATABLE || node.name > 'h4' || lowerHeadingsLeft-- <= 0)) continue;
    const runs = shownRuns(node, page);
    const text = shortField(runs.join(''));
    if (text === null) continue;
    const labels = labelsOf(node);
    const likeness = titles.likenessTo(text);
    const score = likeness + (isLower ? (SAYS_HEADLINE.test(labels) ? LABEL_BONUS : 0) : H1_BONUS);
    if (score <= bestScore || site.isCalled(text) || isLogo(node, labels)) continue;
    const isTrusted = fallback === null || (isLower ? score >= CERTAIN : likeness > 0 || declared.length === 0);
    best = { text: isTrusted ? withoutExtras(node, text, runs, titles, page) : cleaned(fallback), place: node };
    bestScore = score;
  }
  return best ?? { text: cleaned(fallback), place: placeOf(fallback, page.document.root) };
}
