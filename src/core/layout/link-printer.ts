import { WhiteSpace } from '../css/style.js';
import { LinkTargets } from '../links/link-targets.js';
import { saysTheSame } from '../links/urls.js';
import type { TextSettings } from '../options/types.js';
import type { Attributes } from '../parse/attributes.js';
import { findAbove, MOST_NODES_AHEAD } from '../parse/nearby.js';
import { type Element, type Node, nextNode, nodeAfter } from '../parse/tree.js';
import { INLINE, Role } from '../style/box.js';
import { breaksLine, textAfter } from '../style/line-text.js';
import { remembered } from '../text/memoize.js';
import { BLANK_LINE, type Flow, NEW_LINE } from './flow.js';
import type { Recorder } from './recorder.js';
import { isRead, type Page } from './walk.js';

interface OpenLink {
  url: string;
  writesBefore: number;
  /** Its text, for as long as that could still be the URL. */
  text: string;
}

/** What a mail reader would take for part of a URL. */
const RUNS_ON = /^[\p{L}\p{N}\u3001-\u3011\uff01-\uff1f]/u;

/** A link within the page has no URL to print. `##name##` and `#{name}` are a template's placeholders. */
const FRAGMENT = /^\s*#(?!#\w+##|\{\w)/;

/** Prints the URLs of links, inline or as footnotes. */
export class LinkPrinter {
  private readonly targets: LinkTargets;
  private readonly open: (OpenLink | null)[] = [];
  /** A link that the parser has split prints its URL once. Its parts share their attributes. */
  private readonly printed = new Set<Attributes>();
  private readonly footnotes = new Map<string, { number: number; origin: number }>();
  /** A link that goes on in the next one. */
  private unfinished: OpenLink | null = null;
  private previous = { url: '', writes: -1 };

  constructor(
    private readonly flow: Flow,
    /** Given when the URLs' spans are wanted. */
    private readonly recorder: Recorder | null,
    private readonly page: Page,
    private readonly settings: TextSettings,
  ) {
    this.targets = new LinkTargets(page.document, settings.baseUrl, settings.rewriteUrl);
  }

  enter(element: Element): void {
    const url = this.urlOf(element);
    const fresh = url === null ? null : { url, writesBefore: this.flow.writes, text: '' };
    const link = this.unfinished?.url === url ? this.unfinished : fresh;
    this.unfinished = null;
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
    // A picture beside its caption, or a link that an editor has split, shows its URL once.
    if (this.goesOn(element, hasText)) {
      if (hasText) this.unfinished = link;
      return;
    }
    if (element.attributes.isShared) this.printed.add(element.attributes);
    if (this.previous.writes === flow.writes && this.previous.url === url) return;
    if (!hasText || !saysTheSame(link.text, url)) this.print(url, hasText, element);
    else if (RUNS_ON.test(textAfter(element))) flow.space(element.start);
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

  private urlOf(link: Element): string | null {
    if (this.printed.has(link.attributes)) return null;
    const url = FRAGMENT.test(link.attributes.get('href') ?? '') ? null : this.targets.of(link);
    return url === null ? null : this.page.styles.medium.printedUrl(url);
  }

  /** Whether a link to the same place follows, with no text between. */
  private goesOn(link: Element, inItsLine: boolean): boolean {
    const { page } = this;
    // What follows may lie outside the roots.
    const inRoots = page.roots === null ? null : page.roots.has(link) ? link : link.parent;
    const within = inRoots ?? (inItsLine ? (findAbove(link, breaksLine) ?? link.parent) : null);
    const passed: Element[] = [];
    let node: Node | null = nodeAfter(link, within);
    for (let seen = 0; node !== null && seen < MOST_NODES_AHEAD; seen++, node = nextNode(node, within)) {
      if (node.isElement ? inItsLine && breaksLine(node) : !node.isBlank) break;
      if (!node.isElement) continue;
      passed.push(node);
      if (node.name !== 'a') continue;
      const isSame = node.attributes.get('href') === link.attributes.get('href');
      return isSame && passed.every((each) => isRead(each, page) && !page.clutter?.has(each));
    }
    return false;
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
    return remembered(this.footnotes, url, () => ({ number: this.footnotes.size + 1, origin })).number;
  }
}
