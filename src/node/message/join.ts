// Makes one page of a message's parts, in which none can affect another.
// Each is parsed alone and written back with all its tags closed. A shadow root keeps its styles to itself.
import { PlaintreeError } from '../../core/errors.js';
import { baseOf, resolve } from '../../core/links/urls.js';
import type { TextSettings } from '../../core/options/types.js';
import { VOID_ELEMENTS } from '../../core/parse/tag-names.js';
import { type Document, type Element, type Node, textInside, titleOf } from '../../core/parse/tree.js';
import { parse } from '../../core/styled-page.js';
import { byName } from '../../core/text/name-table.js';
import { escapeHtml } from '../../helpers/entities/escape.js';
import { EMAIL } from '../../mail/conventions/mail.js';

/** The content of a part. */
export type Body = { html: string } | { text: string };

const RENAMED = byName({ 'html body': 'div', 'xmp plaintext': 'pre' });
const DROPS_FIRST_NEWLINE = new Set(['pre', 'listing', 'textarea']);

function nameOf({ name }: Element): string {
  return RENAMED.get(name) ?? name;
}

function startTag(element: Element, base: string): string {
  // What hides a whole document is ignored, but it would hide a div.
  if (element.name === 'html' || element.name === 'body') return '<div>';
  const attributes = Array.from(element.attributes.all(), ([name, value]) => {
    const isRelative = base !== '' && (name === 'href' || name === 'src');
    return ` ${name}="${escapeHtml((isRelative && resolve(value, base)) || value)}"`;
  });
  const name = nameOf(element);
  return `<${name}${attributes.join('')}>${DROPS_FIRST_NEWLINE.has(name) ? '\n' : ''}`;
}

/** Stops once it is past `room`: reopened elements and a long base can make it far longer than the source. */
function serialize(document: Document, room: number): string {
  const base = baseOf(document, '');
  const pending: (Node | string)[] = document.root.children().reverse();
  let html = '';
  for (let next = pending.pop(); next !== undefined && html.length <= room; next = pending.pop()) {
    if (typeof next === 'string') {
      html += next;
    } else if (!next.isElement) {
      html += escapeHtml(next.chars);
    } else if (next.name === 'style' && next.isHtml) {
      html += `${startTag(next, base)}${textInside(next)}</style>`;
    } else {
      html += startTag(next, base);
      if (!(next.isHtml && VOID_ELEMENTS.has(next.name))) pending.push(`</${nameOf(next)}>`);
      for (let child = next.last; child !== null; child = child.previous) pending.push(child);
    }
  }
  return html;
}

export function joinAsHtml(bodies: Body[], settings: TextSettings): string {
  const [first] = bodies;
  if (bodies.length === 1 && first !== undefined && 'html' in first) return first.html;
  let title: string | undefined;
  let room = settings.maxInputLength;
  const blocks = bodies.map((body) => {
    if ('text' in body) return `<pre>\n${escapeHtml(body.text)}</pre>`;
    const document = parse(body.html, settings, { medium: EMAIL });
    title ??= titleOf(document);
    const html = serialize(document, room);
    room -= html.length;
    if (room < 0) {
      const limit = `the limit of ${settings.maxInputLength} characters`;
      throw new PlaintreeError('INPUT_TOO_LONG', `The message's parts are over ${limit}. Raise --max-input-length.`);
    }
    return `<div><template shadowrootmode="open">${html}</template></div>`;
  });
  // The empty paragraph keeps a blank line between two parts.
  return (title === undefined ? '' : `<title>${escapeHtml(title)}</title>`) + blocks.join('<p></p>');
}
