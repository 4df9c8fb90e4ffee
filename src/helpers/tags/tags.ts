import { checkString } from '../../core/options/check.js';
import { detach } from '../../core/text/detach.js';
import { scanTags } from './scan.js';

/** One start or end tag in the source. */
export interface Tag {
  /** In lower case. */
  name: string;
  kind: 'start' | 'end';
  /** Whether it ends in `/>`. */
  selfClosing: boolean;
  /** Decoded values by lower-case name. */
  attributes: Record<string, string>;
  /** The index of its `<`. */
  start: number;
  /** The index after its `>`. */
  end: number;
}

function* describeTags(html: string): Generator<Tag, void> {
  for (const { name, kind, selfClosing, attributes, start, end } of scanTags(html)) {
    const values = Array.from(attributes.all(), ([key, value]) => [key, detach(value)]);
    yield { name: detach(name), kind, selfClosing, attributes: Object.fromEntries(values), start, end };
  }
}

/** Iterates over the tags lazily. Comments, CDATA, scripts and `5 < 7` hold none. */
export function tags(html: string): IterableIterator<Tag> {
  checkString(html);
  return describeTags(html);
}
