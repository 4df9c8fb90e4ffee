import type { TextSettings } from '../options/types.js';
import { type Page, walk } from '../walk/walk.js';
import { PlainWriter } from './plain-writer.js';
import { StringSink } from './sink.js';

export function plainText(page: Page, settings: TextSettings): string {
  const sink = new StringSink();
  walk(page, new PlainWriter(sink, page, settings));
  return sink.toString();
}
