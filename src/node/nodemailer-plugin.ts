import { promisify } from 'node:util';
import { readEmailOptions, toEmailText } from '../api/to-email-text.js';
import type { EmailOptions } from '../mail/compose/types.js';
import { decodeHtml } from './decode-html.js';

/** The part of nodemailer's message that the plugin uses. */
interface Mail {
  data: { html?: unknown; text?: unknown; alternatives?: unknown };
  resolveContent(data: object, key: string, callback: (error: Error | null, value?: unknown) => void): unknown;
}

/** What `transporter.use('compile', …)` takes. */
export type NodemailerPlugin = (mail: Mail, done: (error?: Error | null) => void) => void;

/** `raw` is a whole MIME part, headers included. */
type MailContent = Partial<Record<'contentType' | 'filename' | 'path' | 'href', string>> & { raw?: unknown };

/** nodemailer also takes streams, files and URLs as content. */
function contentOf(mail: Mail, holder: object, key: string): Promise<string | Buffer> {
  return promisify(mail.resolveContent).call(mail, holder, key) as Promise<string | Buffer>;
}

/** Where no type is given, nodemailer goes by the name, and with no name it sends text. */
async function isTextPart(mail: Mail, part: MailContent): Promise<boolean> {
  if (part.raw) {
    const [headers = ''] = String(await contentOf(mail, part, 'raw')).split(/^\r?\n/m, 1);
    return !/^content-type:(?!\s*text\/plain\b)/im.test(headers);
  }
  if (part.contentType) return /^\s*text\/plain\b/i.test(part.contentType);
  return /^data:text\/plain\b|\.te?xt(?:\?|$)/i.test(part.filename || part.path || part.href || '.txt');
}

async function needsText(mail: Mail): Promise<boolean> {
  const { html, text, alternatives } = mail.data;
  if (!html || text) return false;
  for (const part of [alternatives || []].flat()) if (await isTextPart(mail, part)) return false;
  return true;
}

async function htmlOf(mail: Mail): Promise<string> {
  const part = mail.data.html as MailContent;
  if (part.raw) {
    const { readMessage } = await import('./message.js');
    return (await readMessage(Buffer.from(await contentOf(mail, part, 'raw')))).html;
  }
  const html = await contentOf(mail, mail.data, 'html');
  // nodemailer labels the HTML part as UTF-8, whatever it declares.
  return typeof html === 'string' ? html : decodeHtml(html, { encoding: 'utf-8' });
}

/**
 * nodemailer sets its own content type on `text`, so a flowed part has to be handed over whole.
 * Transports that build no MIME, such as jsonTransport, read `content` instead.
 */
function flowedPart(text: string): { raw: string; content: string } {
  const body = Buffer.from(text.replaceAll('\n', '\r\n')).toString('base64').replace(/.{76}/g, '$&\r\n');
  const headers = 'Content-Type: text/plain; charset=utf-8; format=flowed\r\nContent-Transfer-Encoding: base64';
  return { raw: `${headers}\r\n\r\n${body}`, content: text };
}

/** A nodemailer `compile` plugin that fills in `text` where a message has only `html`. */
export function nodemailerPlugin(options?: EmailOptions): NodemailerPlugin {
  const { flowed } = readEmailOptions(options);
  async function addText(mail: Mail): Promise<void> {
    if (!(await needsText(mail))) return;
    const text = toEmailText(await htmlOf(mail), options);
    mail.data.text = flowed && text !== '' ? flowedPart(text) : text;
  }
  return (mail, done) => void addText(mail).then(() => done(), done);
}
