import { LinkTargets } from '../links/link-targets.js';
import { saysTheSame } from '../links/urls.js';
import type { TextSettings } from '../options/types.js';
import type { Attributes } from '../parse/attributes.js';
import { MOST_NODES_AHEAD } from '../parse/nearby.js';
import { type Element, type Node, nextNode, nodeAfter } from '../parse/tree.js';
import { INLINE, Role, WhiteSpace } from '../style/box.js';
import { isRead, type Page } from '../walk/walk.js';
import { BLANK_LINE, type Flow, NEW_LINE } from './flow.js';
import type { Recorder } from './recorder.js';

interface OpenLink {
  url: string;
  writesBefore: number;
  /** Its text, for as long as that could still be the URL. */
  text: string;
}

/** Prints the URLs of links, inline or as footnotes. */
export class LinkPrinter {
  private readonly targets: LinkTargets;
  private readonly open: (OpenLink | null)[] = [];
  /** A link that the parser has split prints its URL once. */
  private readonly printedSplitLinks = new Set<Attributes>();
  private readonly footnotes = new Map<string, { number: number; origin: number }>();
  private previous = { url: '', writes: -1 };

  constructor(
    private readonly flow: Flow,
    /** Given when the URLs' spans are wanted. */
    private readonly recorder: Recorder | null,
    private readonly page: Page,
    private readonly settings: TextSettings,
  ) {
    this.targets = new LinkTargets(page.document, settings.baseUrl);
  }

  enter(element: Element): void {
    const url = this.urlOf(element);
    const link = url === null ? null : { url, writesBefore: this.flow.writes, text: '' };
    this.open.push(link);
    if (link === null) return;
    this.flow.listener = (text) => {
      if (link.text.length <= 2 * link.url.length + 16) link.text += text;
    };
  }

  leave(element: Element): void {
    const link = this.open.pop();
    if (!link) return;
    const { flow } = this;
    const { url } = link;
    flow.listener = null;
    const hasText = flow.writes > link.writesBefore;
    // A picture beside its caption, or a button inside a larger link, shows their URL once.
    if (!hasText && this.nextLinkUrl(element) === url) return;
    if (element.attributes.isShared) this.printedSplitLinks.add(element.attributes);
    if (this.previous.writes === flow.writes && this.previous.url === url) return;
    if (!hasText || !saysTheSame(link.text, url)) this.print(url, hasText, element);
    this.previous = { url, writes: flow.writes };
  }

  finish(): void {
    if (this.footnotes.size === 0) return;
    this.recorder?.open(Role.Url | Role.Block, this.page.document.root, INLINE);
    for (const [url, { number, origin }] of this.footnotes) {
      this.flow.edge(number === 1 ? BLANK_LINE : NEW_LINE, origin);
      this.flow.write(`[${number}] ${url}`, WhiteSpace.Pre, origin, 0);
    }
    this.recorder?.close();
  }

  private urlOf(element: Element): string | null {
    const { attributes } = element;
    if (attributes.isShared && this.printedSplitLinks.has(attributes)) return null;
    return attributes.get('href')?.trimStart().startsWith('#') ? null : this.targets.of(element);
  }

  /** Of a link that follows with no text between. */
  private nextLinkUrl(link: Element): string | null {
    // What follows may lie outside the roots.
    const within = this.page.roots === null ? null : this.page.roots.has(link) ? link : link.parent;
    let node: Node | null = nodeAfter(link, within);
    for (let seen = 0; node !== null && seen < MOST_NODES_AHEAD; seen++, node = nextNode(node, within)) {
      if (node.isElement ? !isRead(node, this.page) : !node.isBlank) break;
      if (node.isElement && node.name === 'a') return this.urlOf(node);
    }
    return null;
  }

  private print(url: string, hasText: boolean, link: Element): void {
    const origin = link.start;
    const { flow, settings } = this;
    const isFootnote = settings.links === 'footnote';
    const [opening, closing] = settings.linkBrackets;
    const label = isFootnote ? `[${this.footnoteFor(url, origin)}]` : hasText ? opening + url + closing : url;
    this.recorder?.open(Role.Url, link, INLINE);
    if (hasText) {
      flow.attach(` ${label}`, origin);
    } else {
      flow.space(origin);
      flow.write(label, WhiteSpace.Pre, origin, 0);
    }
    this.recorder?.close();
    // Without a closing bracket, punctuation would read as part of the URL.
    if (label.endsWith(url)) flow.space(origin);
    else flow.setApart(origin);
  }

  private footnoteFor(url: string, origin: number): number {
    const footnote = this.footnotes.get(url) ?? { number: this.footnotes.size + 1, origin };
    this.footnotes.set(url, footnote);
    return footnote.number;
  }
}
