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

/** The stylesheets that were saved beside a page. */
export class SavedSheets {
  private readonly unused: Map<string, MimePart>;

  constructor(
    files: MimePart[],
    private readonly pageAddress: string,
  ) {
    const sheets = files.filter(({ type }) => type === 'text/css');
    this.unused = new Map(sheets.map((sheet) => [this.resolve(sheet.location || `cid:${sheet.id}`), sheet]));
  }

  /** Gives each once, so that the page cannot outgrow the file. */
  take(href: string): MimePart | undefined {
    const address = this.resolve(href);
    const sheet = this.unused.get(address);
    this.unused.delete(address);
    return sheet;
  }

  private resolve(url: string): string {
    return URL.parse(url, this.pageAddress || undefined)?.href ?? url;
  }
}

/** Gives a page its shadow roots and its stylesheets. */
export async function restorePage(html: string, sheets: SavedSheets): Promise<string> {
  if (!MAY_BE_CHANGED.test(html)) return html;
  let restored = '';
  let position = 0;
  for (const tag of tags(html)) {
    let source = html.slice(tag.start, tag.end);
    if (tag.name === 'template') source = source.replace(SHADOW_MODE, 'shadowrootmode');
    const sheet = isStylesheet(tag) ? sheets.take(tag.attributes.href ?? '') : undefined;
    restored += html.slice(position, tag.start) + (sheet === undefined ? source : await asStyleElement(sheet, tag));
    position = tag.end;
  }
  return restored + html.slice(position);
}
