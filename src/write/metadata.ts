import { type Document, type Element, textInside } from '../parse/tree.js';
import type { PageRecord } from '../record.js';
import { WhiteSpace } from '../style/box.js';
import { Flow } from './flow.js';
import { StringSink } from './sink.js';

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

export function readMetadata({ root, metadata }: Document): Pick<PageRecord, 'title' | 'lang' | 'description'> {
  const title = metadata.find((element) => element.name === 'title' && element.isHtml);
  const { attributes } = root.last as Element;
  return {
    title: cleaned(title && textInside(title)),
    lang: cleaned(attributes.get('lang') ?? attributes.get('xml:lang')),
    description: metaContent(metadata, 'name', 'description') ?? metaContent(metadata, 'property', 'og:description'),
  };
}
