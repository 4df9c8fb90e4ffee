// MIME messages: emails, and the pages that browsers save as MHTML.
import PostalMime from 'postal-mime';
import { escapeHtml } from '../entities/escape.js';
import { PlaintreeError } from '../errors.js';

export interface Message {
  html: string;
  subject?: string | undefined;
  /** Where a saved page came from. */
  url?: string | undefined;
}

/** postal-mime's own tree, which it does not declare. Its result joins a saved page and the page's frames. */
interface Part {
  contentType: { parsed: { value: string } };
  headers: { key: string; value: string }[];
  childNodes: Part[];
  getTextContent(): string;
}

/** In multipart/related, the first part is the page and the others are what it embeds. */
function savedPage({ contentType, childNodes: [page] }: Part): Message | null {
  if (contentType.parsed.value !== 'multipart/related' || page?.contentType.parsed.value !== 'text/html') return null;
  const location = page.headers.find(({ key }) => key === 'content-location')?.value.replace(/\s/g, '');
  return { html: page.getTextContent(), url: /^https?:/i.test(location ?? '') ? location : undefined };
}

/** The HTML of a message, or else its text as HTML that keeps the lines. */
export async function readMessage(source: Uint8Array | string): Promise<Message> {
  const parser = new PostalMime();
  const { html, text, subject, attachments } = await parser.parse(source);
  const page = savedPage((parser as unknown as { root: Part }).root);
  if (page !== null) return { ...page, subject };
  if (html?.trim()) return { html, subject };
  if (text === undefined && attachments.length > 0) {
    const kinds = [...new Set(attachments.map(({ mimeType }) => mimeType))].join(', ');
    throw new PlaintreeError('INVALID_INPUT', `The message has no HTML or text part, only attachments: ${kinds}.`);
  }
  return { html: `<pre>${escapeHtml(text ?? '')}</pre>`, subject };
}
