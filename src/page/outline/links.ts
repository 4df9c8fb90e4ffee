import type { Layout } from '../../core/layout/layout.js';
import { type LinkTargets, PerLink } from '../../core/links/link-targets.js';
import { type Attributes, maskOf } from '../../core/parse/attributes.js';
import { Role } from '../../core/style/box.js';
import { detach } from '../../core/text/char.js';
import type { Link } from '../types.js';
import { SECTION_ROLES } from './sections.js';

/** What a layout must record for `linksOf`. A link without text that opens a heading stands in that section. */
export const LINK_ROLES = Role.Link | SECTION_ROLES;

/** A link that holds this many others ends at the last of them. */
const MOST_INNER_LINKS = 16;
const REL = maskOf('rel');
const NOFOLLOW = /(?:^|[\s,])nofollow(?:[\s,]|$)/i;

function isNofollow(attributes: Attributes): boolean {
  return attributes.mayHave(REL) && NOFOLLOW.test(attributes.get('rel') ?? '');
}

export function linksOf({ text, spans }: Layout, targets: LinkTargets): Link[] {
  const links: Link[] = [];
  const found = new PerLink<Link>();
  let outlineStart = 0;
  for (const span of spans) {
    if (span.is(LINK_ROLES) && !span.isEmpty) outlineStart = span.start;
    const href = span.is(Role.Link) ? targets.of(span.element) : null;
    if (href === null) continue;
    const link = found.of(span.element, () => {
      // An empty span moves with the spans around it, which depend on what else the layout was asked for.
      const start = Math.max(span.previousEnd, outlineStart);
      const first = { text: '', href: detach(href), nofollow: isNofollow(span.element.attributes), start, end: start };
      links.push(first);
      return first;
    });
    if (span.isEmpty) continue;
    if (link.start === link.end) link.start = span.start;
    link.end = span.end;
  }
  links.forEach((link, index) => {
    // Nested links would each repeat all that they hold.
    const inner = links.at(index + MOST_INNER_LINKS);
    if (inner !== undefined && inner.start < link.end) link.end = Math.max(inner.start, link.start);
    link.text = text.slice(link.start, link.end);
  });
  return links;
}
