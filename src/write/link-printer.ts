import type { TextSettings } from '../options/types.js';
import type { Attributes } from '../parse/attributes.js';
import { type Document, type Element, MOST_NODES_AHEAD, type Node, nextNode, nodeAfter } from '../parse/tree.js';
import { WhiteSpace } from '../style/box.js';
import { BLANK_LINE, type Flow, NEW_LINE } from './flow.js';
import { absoluteUrl, baseOf, cleanHref, saysTheSame } from './urls.js';

interface OpenLink {
  url: string;
  writesBefore: number;
  /** Its text, for as long as that could still be the URL. */
  text: string;
}

/** Each part of a split link reads its URL again, which must stay cheap. */
const LONGEST_DEFERRED_URL = 2048;

/** Whether the parser has split this link and its next part comes soon. */
function continues(link: Element): boolean {
  let node: Node | null = link.attributes.isShared ? nodeAfter(link, null) : null;
  for (let seen = 0; node !== null && seen < MOST_NODES_AHEAD; seen++, node = nextNode(node, null)) {
    if (node.isElement && node.attributes === link.attributes) return true;
  }
  return false;
}

/** Prints the URLs of links, inline or as footnotes. */
export class LinkPrinter {
  private readonly base: string;
  private readonly open: (OpenLink | null)[] = [];
  private readonly printedSplitLinks = new Set<Attributes>();
  private readonly footnotes = new Map<string, { number: number; origin: number }>();

  constructor(
    private readonly flow: Flow,
    document: Document,
    private readonly settings: TextSettings,
  ) {
    this.base = baseOf(document, settings.baseUrl);
  }

  enter({ attributes }: Element): void {
    const href = this.printedSplitLinks.has(attributes) ? null : cleanHref(attributes.get('href'));
    if (href === null || href.startsWith('#')) {
      if (attributes.isShared) this.printedSplitLinks.add(attributes);
      this.open.push(null);
      return;
    }
    const link = { url: absoluteUrl(href, this.base), writesBefore: this.flow.writes, text: '' };
    this.open.push(link);
    this.flow.listener = (text) => {
      if (link.text.length <= 2 * link.url.length + 16) link.text += text;
    };
  }

  leave(element: Element): void {
    const link = this.open.pop();
    if (!link) return;
    this.flow.listener = null;
    const hasText = this.flow.writes > link.writesBefore;
    if (!hasText && continues(element) && link.url.length < LONGEST_DEFERRED_URL) return;
    if (element.attributes.isShared) this.printedSplitLinks.add(element.attributes);
    if (!hasText || !saysTheSame(link.text, link.url)) this.print(link.url, hasText, element.start);
  }

  finish(): void {
    for (const [url, { number, origin }] of this.footnotes) {
      this.flow.edge(number === 1 ? BLANK_LINE : NEW_LINE, origin);
      this.flow.write(`[${number}] ${url}`, WhiteSpace.Pre, origin, 0);
    }
  }

  private print(url: string, hasText: boolean, origin: number): void {
    const { flow, settings } = this;
    const isFootnote = settings.links === 'footnote';
    const [opening, closing] = settings.linkBrackets;
    const label = isFootnote ? `[${this.footnoteFor(url, origin)}]` : hasText ? opening + url + closing : url;
    if (hasText) {
      flow.attach(label, isFootnote ? 'no-break' : 'space', origin);
    } else {
      flow.space(origin);
      flow.write(label, WhiteSpace.Pre, origin, 0);
    }
    // Without a closing bracket, punctuation would read as part of the URL.
    if (label.endsWith(url)) flow.space(origin);
    else flow.spaceBeforeWord(origin);
  }

  private footnoteFor(url: string, origin: number): number {
    const footnote = this.footnotes.get(url) ?? { number: this.footnotes.size + 1, origin };
    this.footnotes.set(url, footnote);
    return footnote.number;
  }
}
