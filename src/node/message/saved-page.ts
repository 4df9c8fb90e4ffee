// Puts back what a browser changes in a page when it saves it as MHTML.
import { escapeHtml } from '../../entities/escape.js';
import { type Tag, tags } from '../../tags/tags.js';
import type { Part } from './parts.js';

const MAY_BE_CHANGED = /<link|shadowmode/i;
/** Chromium's name for `shadowrootmode`. */
const SHADOW_MODE = /(?<=\s)shadowmode\b/i;

function isStylesheet({ name, attributes: { rel = '', disabled } }: Tag): boolean {
  return name === 'link' && /^\s*stylesheet\s*$/i.test(rel) && disabled === undefined;
}

async function asStyleElement(sheet: Part, { attributes: { media = '' } }: Tag): Promise<string> {
  try {
    const css = (await sheet.content()).toString().replaceAll('</', '<\\/');
    return `<style media="${escapeHtml(media)}">${css}</style>`;
  } catch {
    // A damaged stylesheet is no reason to lose the page.
    return '';
  }
}

/** Gives a page its shadow roots, and the stylesheets that were saved beside it. */
export async function restorePage(html: string, location: string, files: Part[]): Promise<string> {
  if (!MAY_BE_CHANGED.test(html)) return html;
  const addressOf = (url: string): string => URL.parse(url, URL.parse(location)?.href)?.href ?? url;
  const sheets = files.filter(({ type }) => type === 'text/css');
  const unused = new Map(sheets.map((sheet) => [addressOf(sheet.location || `cid:${sheet.id}`), sheet]));
  let restored = '';
  let position = 0;
  for (const tag of tags(html)) {
    let source = html.slice(tag.start, tag.end);
    if (tag.name === 'template') {
      source = source.replace(SHADOW_MODE, 'shadowrootmode');
    } else if (isStylesheet(tag)) {
      const address = addressOf(tag.attributes.href ?? '');
      const sheet = unused.get(address);
      // Once each, so that the page cannot outgrow the file.
      unused.delete(address);
      if (sheet !== undefined) source = await asStyleElement(sheet, tag);
    }
    restored += html.slice(position, tag.start) + source;
    position = tag.end;
  }
  return restored + html.slice(position);
}
