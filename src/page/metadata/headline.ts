// The headline is the heading, or else the line, that agrees best with the titles that the page declares.

import { boxOf, type Page } from '../../core/layout/walk.js';
import { findAbove } from '../../core/parse/nearby.js';
import { hasShortText } from '../../core/parse/short-text.js';
import type { Element, Node } from '../../core/parse/tree.js';
import { Role } from '../../core/style/box.js';
import { attributeOf, cleaned, isSentence, LONGEST_LINE, labelsOf, shortField } from './field-text.js';
import { type ShownLine, shownLines, shownRuns } from './shown-text.js';
import { ANOTHER_PART, SECTION_NUMBER, type Titles, wordsOf } from './titles.js';

export interface Headline {
  /** Null if the page shows none that can be trusted. */
  text: string | null;
  /** The element or text run that shows it. Null if the page only declares it. */
  shown: Node | null;
  /** Where to look for a byline: where the page shows it, or else where its running text begins. */
  place: Node;
}

interface Candidate {
  node: Node;
  text: string;
  /** Its likeness to the titles, from 0 to 1, and its bonus. */
  score: number;
  /** Whether its text is better than a declared title. */
  isTrusted: boolean;
}

const MOST_ELEMENTS = 1500;
const MOST_HEADINGS = 12;
const MOST_LEVELS_UP = 8;
/** For being an `h1`, and for being called a title or being the first heading. */
const [H1_BONUS, LABEL_BONUS] = [0.55, 0.25];
/** A candidate must beat the first score. A guess gets the second, and the third beats a declared title's text. */
const [LIKELY, DOUBTFUL, CERTAIN] = [0.5, 0.55, 0.75];
/** A shorter text could be a label such as "Overview", or the site's name. */
const FEWEST_WORDS_OF_A_GUESS = 5;

const HOME = /^(?:https?:\/\/[^/]+\/?|\/)(?:index\.\w+)?$/;
const SAYS_LOGO = /logo|site[-_]?(?:title|name)/i;
const SAYS_HEADER = /^(?:header|masthead|banner|top)$/i;
const SAYS_HEADLINE = /(?:entry|post|article|news|story|page|content)[-_]{0,2}(?:title|headline)|\bheadline\b/i;
const SAYS_TITLE = /(?:^|[ _-])title(?: |$)|\bheadline\b/i;
const SAYS_EXTRA =
  /kicker|overline|topline|dachzeile|eyebrow|(?:super|top|pre)-?title|sub-?(?:title|head|line)|sr-only|visually-?hidden|screen-?reader|aural/i;

function isLogo(element: Element): boolean {
  const { parent, first } = element;
  const linksHome = (node?: Node | null) =>
    node?.isElement && node.name === 'a' && HOME.test(attributeOf(node, 'href'));
  return SAYS_LOGO.test(labelsOf(element)) || [element, parent, first, first?.next].some(linksHome);
}

function liesIn(node: Node, ...tags: string[]): boolean {
  return findAbove(node, ({ name }) => tags.includes(name), MOST_LEVELS_UP) !== null;
}

function shownText(element: Element, page: Page): string | null {
  return shortField(shownRuns(element, page).join(''));
}

/** Some generators write each section's heading as an `h1`. */
function hasSeveralH1({ document }: Page): boolean {
  return document.headings.filter(({ name }) => name === 'h1').length > 1;
}

function isLong(text: string): boolean {
  return wordsOf(text).length >= FEWEST_WORDS_OF_A_GUESS;
}

/** A kicker, a subtitle, a button, or words for screen readers. */
function isExtra(element: Element): boolean {
  // Not the small print of "H2O".
  if (element.name === 'small') return !hasShortText(element, /^\S{1,3}$/);
  return element.name === 'button' || SAYS_EXTRA.test(labelsOf(element));
}

/** A heading may also hold a badge or a date, in an element of its own that only the titles give away. */
function withoutExtras({ node, text }: Candidate, titles: Titles, page: Page): string {
  if (!node.isElement || (node.first === node.last && !node.first?.isElement)) return text;
  const runs = shownRuns(node, page, isExtra);
  const own = shortField(runs.join('')) ?? text;
  const isDeclared = titles.declared.length > 0;
  const pieces = [own, ...runs.join('').split('\n'), ...(isDeclared ? runs : [])];
  const isTitle = (piece: string) => titles.matchOf(piece.trim()) >= (isDeclared ? 1 : ANOTHER_PART);
  return pieces.find((piece) => 3 * piece.length > own.length && isTitle(piece)) ?? own;
}

function candidateOf(node: Node, text: string, score: number, isTrusted = true): Candidate {
  return { node, text, score, isTrusted };
}

/** As in the title "Tides - The Book" above the headings "The Book" and "Tides". */
function isBanner(heading: Element, text: string, page: Page, titles: Titles): boolean {
  const [first, second] = page.document.headings;
  return heading === first && !!second && titles.endsIn(text) && !!shownText(second, page)?.includes(titles.start);
}

/** Whether it lies in the header of the page, and not in that of an article. */
function liesInHeader(heading: Element): boolean {
  const isHeader = (above: Element) => above.name === 'header' || SAYS_HEADER.test(labelsOf(above));
  return findAbove(heading, isHeader) !== null && !liesIn(heading, 'main', 'article');
}

function headingCandidate(heading: Element, page: Page, titles: Titles): Candidate | null {
  const text = boxOf(heading, page).roles & Role.Heading ? shownText(heading, page) : null;
  if (text === null || titles.site.isCalled(text) || isLogo(heading)) return null;
  const isUndeclared = titles.declared.length === 0;
  if (isUndeclared && isBanner(heading, text, page, titles)) return null;
  const likeness = titles.likenessTo(text);
  if (isUndeclared && likeness === ANOTHER_PART && liesInHeader(heading)) return candidateOf(heading, text, likeness);
  const isSection = SECTION_NUMBER.exec(text)?.[0].includes('.') && titles.matchOf(text) === 0 && hasSeveralH1(page);
  if (heading.name === 'h1' && !isSection)
    return candidateOf(heading, text, likeness + H1_BONUS, likeness > 0 || isUndeclared);
  const isFirst = isUndeclared && !isSection && heading === page.document.headings[0];
  const score = likeness + (isFirst || SAYS_HEADLINE.test(labelsOf(heading)) ? LABEL_BONUS : 0);
  // Old sites give every page the same title, and a manual's may be only a name or a section's number.
  const isMarked = text.includes(titles.start) || SECTION_NUMBER.test(text) || SAYS_TITLE.test(labelsOf(heading));
  const isGuess = isLong(text) || /^\d+\.\d/.test(text) || (likeness > 0 && isMarked);
  if (isFirst && isGuess) return candidateOf(heading, text, Math.max(score, DOUBTFUL));
  return candidateOf(heading, text, score, score >= CERTAIN);
}

/** A banner comes before the title, so the later of two parts of the `title` element wins. */
function beats(later: Candidate, earlier: Candidate | null, titles: Titles): boolean {
  if (earlier === null || later.score !== earlier.score) return later.score > (earlier?.score ?? LIKELY);
  return titles.declared.length === 0 && later.text !== earlier.text && titles.matchOf(earlier.text) === ANOTHER_PART;
}

/** Of the first `h1` elements and the first lower headings. */
function bestHeading(page: Page, titles: Titles): Candidate | null {
  let best: Candidate | null = null;
  for (const isLower of [false, true]) {
    let left = MOST_HEADINGS;
    for (const heading of page.document.headings) {
      if (left === 0 || (best?.score ?? 0) >= (isLower ? 1 : 1 + H1_BONUS)) break;
      if ((heading.name !== 'h1') !== isLower || liesIn(heading, 'template', 'nav', 'li')) continue;
      left--;
      const candidate = headingCandidate(heading, page, titles);
      if (candidate !== null && beats(candidate, best, titles)) best = candidate;
    }
  }
  return best;
}

/** What is no heading must spell a title, or be called one on a page that declares none. */
function lineCandidate({ text: line, nodes }: ShownLine, nextLine: string, titles: Titles): Candidate | null {
  if (line === '' || line.length > LONGEST_LINE) return null;
  const last = nodes.at(-1) as Node;
  // In a breadcrumb, the title is the last run, after a separator.
  const isTrail = !last.isElement && titles.own.length > 0 && titles.matchOf(line) === 0;
  const [node, text] = isTrail ? [last, last.chars.trim().replace(/^\W /, '')] : [nodes[0] as Node, line];
  const match = titles.matchOf(text);
  const holder = node.parent as Element;
  if ((match === 0 && titles.own.length > 0) || titles.site.isCalled(text) || isLogo(holder)) return null;
  const isApart = isTrail || liesIn(node, 'nav', 'li');
  const isCalledTitle = !isApart && SAYS_TITLE.test(labelsOf(holder));
  if (match === 1 && !isApart) return candidateOf(node, text, isCalledTitle ? 1 + LABEL_BONUS : 1);
  const opensText = !isApart && titles.start === text && isSentence(nextLine);
  const isLikely = isCalledTitle || opensText || (match > 0 && isLong(text));
  return isLikely ? candidateOf(node, text, isApart ? DOUBTFUL : CERTAIN) : null;
}

/** What the user's rules read as an `h1` comes before all else. */
function ruledCandidate(page: Page, titles: Titles): Candidate | null {
  const candidates = (page.styles.userRules?.readAs('h1') ?? []).slice(0, MOST_HEADINGS).flatMap((node) => {
    const text = shownText(node, page);
    return text === null ? [] : candidateOf(node, text, 1 + H1_BONUS + titles.matchOf(text));
  });
  return candidates.sort((a, b) => b.score - a.score)[0] ?? null;
}

export function findHeadline(page: Page, titles: Titles): Headline {
  const heading = ruledCandidate(page, titles) ?? bestHeading(page, titles);
  const score = heading?.score ?? 0;
  const isInDoubt = score <= DOUBTFUL || (score < 1 + LABEL_BONUS && hasSeveralH1(page));
  const lines = isInDoubt ? shownLines(page, MOST_ELEMENTS) : [];
  let best = heading;
  for (const [at, line] of lines.entries()) {
    if (heading !== null && findAbove(line.nodes[0] as Node, (above) => above === heading.node)) break;
    const candidate = lineCandidate(line, lines[at + 1]?.text ?? '', titles);
    if (candidate !== null && beats(candidate, best, titles)) best = candidate;
  }
  if (best === null) {
    const prose = lines.find(({ text }) => text.length > LONGEST_LINE)?.nodes[0];
    return { text: null, shown: null, place: prose ?? ((page.document.root.last as Element).first as Node) };
  }
  const text = best.isTrusted || titles.own.length === 0 ? cleaned(withoutExtras(best, titles, page)) : null;
  return { text, shown: best.node, place: best.node };
}
