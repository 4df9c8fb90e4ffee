import { absoluteUrl, baseOf, cleanHref } from '../links/urls.js';
import type { TextSettings } from '../options/types.js';
import type { Attributes } from '../parse/attributes.js';
import type { Element } from '../parse/tree.js';
import type { Link, Section } from '../record.js';
import { type Box, Role } from '../style/box.js';
import { detach } from '../text/detach.js';
import { memoize } from '../text/memoize.js';
import { onOneLine } from '../text/shorten.js';
import type { Page } from '../walk/walk.js';
import { anchorOf } from './anchors.js';
import { PlainWriter } from './plain-writer.js';
import type { Range, RangeSink } from './range-sink.js';

interface Heading {
  element: Element;
  range: Range;
  /** The length of the text before it. */
  previousEnd: number;
}

interface Anchor {
  href: string;
  range: Range;
}

/** Also notes where the headings and links are. */
export class OutlineWriter extends PlainWriter<RangeSink> {
  private readonly base: string;
  private readonly headings: Heading[] = [];
  private readonly anchors: Anchor[] = [];
  /** The parts of a link that the parser has split make one link. */
  private readonly splitLinks = new Map<Attributes, Anchor | null>();
  private readonly openRanges: (Range | null)[] = [];

  constructor(sink: RangeSink, page: Page, settings: TextSettings) {
    super(sink, page, settings);
    this.base = baseOf(page.document, settings.baseUrl);
  }

  override enter(element: Element, box: Box): void {
    super.enter(element, box);
    if (box.role === Role.Link) {
      this.openRanges.push(this.openLink(element.attributes));
    } else if (box.role === Role.Heading) {
      const range = this.sink.open();
      this.headings.push({ element, range, previousEnd: this.sink.length });
      this.openRanges.push(range);
    }
  }

  override leave(element: Element, box: Box): void {
    const range = box.role === Role.Link || box.role === Role.Heading ? this.openRanges.pop() : null;
    if (range) this.sink.close(range);
    super.leave(element, box);
  }

  links(text: string): Link[] {
    return this.anchors.map(({ href, range: { start, end } }) => ({ text: text.slice(start, end), href, start, end }));
  }

  sections(text: string): Section[] {
    const written = this.headings.filter(({ range }) => range.end > range.start);
    // Of headings that start together, one inside the other, the innermost counts.
    const headings = written.filter(({ range }, index) => range.start !== written[index + 1]?.range.start);
    const sections: Section[] = [];
    const introEnd = headings[0]?.previousEnd ?? text.length;
    if (introEnd > 0) sections.push({ heading: '', level: 0, path: [], anchor: null, start: 0, end: introEnd });
    // Headings can share one long id, through a link that the parser has split.
    const detachOnce = memoize(detach);
    let above: Section[] = [];
    for (const [index, { element, range }] of headings.entries()) {
      const end = headings[index + 1]?.previousEnd ?? text.length;
      const heading = onOneLine(text.slice(range.start, Math.min(range.end, end)));
      const level = Number(element.name[1]);
      const anchor = anchorOf(element);
      above = above.filter((section) => section.level < level);
      const path = [...above.map((section) => section.heading), heading];
      const section = { heading, level, path, anchor: anchor && detachOnce(anchor), start: range.start, end };
      above.push(section);
      sections.push(section);
    }
    return sections;
  }

  private openLink(attributes: Attributes): Range | null {
    const earlier = attributes.isShared ? this.splitLinks.get(attributes) : undefined;
    if (earlier !== undefined) {
      if (earlier !== null && earlier.range.start === earlier.range.end) earlier.range = this.sink.open();
      return earlier?.range ?? null;
    }
    const href = cleanHref(attributes.get('href'));
    const anchor = href === null ? null : { href: detach(absoluteUrl(href, this.base)), range: this.sink.open() };
    if (anchor !== null) this.anchors.push(anchor);
    if (attributes.isShared) this.splitLinks.set(attributes, anchor);
    return anchor?.range ?? null;
  }
}
