import type { EmailOptions } from '../options/types.js';
import { readEmailOptions, toEmailText } from '../to-email-text.js';
import { decodeHtml } from './decode-html.js';

/** The part of nodemailer's message that the plugin uses. */
interface Mail {
  data: { html?: unknown; text?: unknown };
  resolveContent(data: object, key: string, callback: (error: Error | null, value?: unknown) => void): unknown;
}

/** What `transporter.use('compile', …)` takes. */
export type NodemailerPlugin = (mail: Mail, done: (error?: Error | null) => void) => void;

/** nodemailer sets its own content type on `text`, so a flowed part has to be handed over whole. */
function flowedPart(text: string): { raw: string } {
  const body = Buffer.from(text.replaceAll('\n', '\r\n')).toString('base64').replace(/.{76}/g, '$&\r\n');
  const headers = 'Content-Type: text/plain; charset=utf-8; format=flowed\r\nContent-Transfer-Encoding: base64';
  return { raw: `${headers}\r\n\r\n${body}` };
}

/** A nodemailer `compile` plugin that fills in `text` where a message has only `html`. */
export function nodemailerPlugin(options?: EmailOptions): NodemailerPlugin {
  const { flowed } = readEmailOptions(options);
  return (mail, done) => {
    if (!mail.data.html || mail.data.text) return done();
    mail.resolveContent(mail.data, 'html', (error, html) => {
      if (error) return done(error);
      try {
        // nodemailer labels the HTML part as UTF-8, whatever it declares.
        const source = typeof html === 'string' ? html : decodeHtml(html as Uint8Array, { encoding: 'utf-8' });
        const text = toEmailText(source, options);
        mail.data.text = flowed && text !== '' ? flowedPart(text) : text;
      } catch (failure) {
        return done(failure as Error);
      }
      done();
    });
  };
}
