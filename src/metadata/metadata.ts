import { type Element, textInside } from '../parse/tree.js';
import { WhiteSpace } from '../style/box.js';
import type { Page } from '../walk/walk.js';
import { Flow } from '../write/flow.js';
import { StringSink } from '../write/sink.js';

/** Cleaned like any other text, and on one line. */
function cleaned(text: string | null | undefined): string | null {
  if (!text) return null;
  const sink = new StringSink();
  new Flow(sink, '', false).text(text, WhiteSpace.Normal, 0);
  return sink.toString() || null;
}

function metaContent(metadata: Element[], attribute: string, name: string): string | null {
  const meta = metadata.find((each) => each.name === 'meta' && each.attributes.get(attribute)?.toLowerCase() === name);
  return cleaned(meta?.attributes.get('content'));
}

/** What a page says about itself. */
export interface Metadata {
  title: string | null;
  lang: string | null;
  description: string | null;
}

export function readMetadata({ document: { root, metadata } }: Page, _baseUrl: string): Metadata {
  const title = metadata.find((element) => element.name === 'title' && element.isHtml);
  const { attributes } = root.last as Element;
  return {
    title: cleaned(title && textInside(title)),
    lang: cleaned(attributes.get('lang') ?? attributes.get('xml:lang')),
    description: metaContent(metadata, 'name', 'description') ?? metaContent(metadata, 'property', 'og:description'),
  };
}
