// Puts back what a browser changes in a page when it saves it as MHTML.
import { escapeHtml } from '../../helpers/entities/escape.js';
import { type Tag, tags } from '../../helpers/tags/tags.js';
import type { MimePart } from './parts.js';

const MAY_BE_CHANGED = /<link|shadowmode/i;
/** Chromium's name for `shadowrootmode`. */
const SHADOW_MODE = /(?<=\s)shadowmode\b/i;

function isStylesheet({ name, attributes: { rel = '', disabled } }: Tag): boolean {
  return name === 'link' && /^\s*stylesheet\s*$/i.test(rel) && disabled === undefined;
}

async function asStyleElement(sheet: MimePart, { attributes: { media = '' } }: Tag): Promise<string> {
  try {
    const css = (await sheet.content()).toString().replaceAll('</', '<\\/');
    return `<style media="${escapeHtml(media)}">${css}</style>`;
  } catch {
    // A damaged stylesheet is no reason to lose the page.
    return '';
  }
}

/** Finds a saved stylesheet by a link's address. */
export type SavedSheets = (href: string) => MimePart | undefined;

/** Each is given once, so that the page cannot outgrow the file. */
export function savedSheets(files: MimePart[], pageAddress: string): SavedSheets {
  const resolve = (url: string): string => URL.parse(url, pageAddress || undefined)?.href ?? url;
  const sheets = files.filter(({ type }) => type === 'text/css');
  const unused = new Map(sheets.map((sheet) => [resolve(sheet.location || `cid:${sheet.id}`), sheet]));
  return (href) => {
    const sheet = unused.get(resolve(href));
    unused.delete(resolve(href));
    return sheet;
  };
}

/** Gives a page its shadow roots and its stylesheets. */
export async function restorePage(html: string, sheets: SavedSheets): Promise<string> {
  if (!MAY_BE_CHANGED.test(html)) return html;
  let restored = '';
  let position = 0;
  for (const tag of tags(html)) {
    let source = html.slice(tag.start, tag.end);
    if (tag.name === 'template') source = source.replace(SHADOW_MODE, 'shadowrootmode');
    const sheet = isStylesheet(tag) ? sheets(tag.attributes.href ?? '') : undefined;
    restored += html.slice(position, tag.start) + (sheet === undefined ? source : await asStyleElement(sheet, tag));
    position = tag.end;
  }
  return restored + html.slice(position);
}
