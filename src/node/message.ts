// Chooses what a reader sees of a MIME message: an email, or a page that a browser has saved as MHTML.
import { toText } from '../api/to-text.js';
import { PlaintreeError } from '../core/errors.js';
import { readTextOptions } from '../core/options/rules.js';
import type { TextOptions } from '../core/options/types.js';
import { decodePart } from './message/charset.js';
import { unflow } from './message/flowed.js';
import { type Body, joinAsHtml } from './message/join.js';
import { checkComplete, invalidMessage, type MimePart, splitMessage, withoutBrackets } from './message/parts.js';
import { restorePage, type SavedSheets, savedSheets } from './message/saved-page.js';

export interface Message {
  html: string;
  /** The same as plain text, where no part is HTML. */
  text: string | undefined;
  subject: string | undefined;
  /** Where a saved page came from. */
  url: string | undefined;
}

export interface MessageOptions {
  encoding?: string | undefined;
  /** For parsing the parts. */
  limits?: Pick<TextOptions, 'maxInputLength' | 'maxNodes'>;
}

const HTML_TYPES = new Set(['text/html', 'application/xhtml+xml']);
const MESSAGE_TYPES = new Set(['message/rfc822', 'message/global']);
const SHOWN_HEADERS = ['From', 'Subject', 'Date', 'To', 'Cc'];
const REST_NOT_READ = '[The rest of the returned message is cut off or damaged.]';

class MessageReader {
  /** The types of the parts that were not read. */
  readonly attachments = new Set<string>();
  url: string | undefined;

  constructor(private readonly options: MessageOptions) {}

  async read(part: MimePart, sheets?: SavedSheets): Promise<Body[]> {
    const { type, node } = part;
    if (node.multipart) return this.readMultipart(part, sheets);
    if (node.disposition !== 'attachment') {
      if (type === 'text/plain') return [{ text: await this.readText(part) }];
      if (HTML_TYPES.has(type)) return [{ html: await this.readHtml(part, sheets) }];
      if (MESSAGE_TYPES.has(type)) return this.readForwarded(part);
    }
    this.attachments.add(type);
    return [];
  }

  private readMultipart(part: MimePart, sheets?: SavedSheets): Promise<Body[]> {
    const { children, chunks, node } = part;
    if (children.length === 0 && Buffer.concat(chunks).toString().trim() !== '') {
      throw invalidMessage(`has no line that matches the boundary "${part.parameter('boundary')}" of its parts.`);
    }
    if (node.multipart === 'alternative') return this.readAlternative(children, sheets);
    return node.multipart === 'related' ? this.readRelated(part) : this.readEach(children, sheets);
  }

  private async readEach(parts: MimePart[], sheets?: SavedSheets): Promise<Body[]> {
    const bodies: Body[][] = [];
    for (const part of parts) bodies.push(await this.read(part, sheets));
    return bodies.flat();
  }

  /** The last version that has text. Plain text is the last resort, wherever it stands. */
  private async readAlternative(versions: MimePart[], sheets?: SavedSheets): Promise<Body[]> {
    const isPlain = ({ type }: MimePart): number => Number(type === 'text/plain');
    let withoutText: Body[] = [];
    for (const version of versions.toReversed().sort((a, b) => isPlain(a) - isPlain(b))) {
      const bodies = await this.read(version, sheets);
      if (bodies.some((body) => this.hasText(body))) return bodies;
      if (withoutText.length === 0) withoutText = bodies;
    }
    return withoutText;
  }

  /** One part is the page (RFC 2387), and the others are what it embeds. Text that nothing can refer to is shown too. */
  private readRelated(part: MimePart): Promise<Body[]> {
    const { children } = part;
    const start = withoutBrackets(part.parameter('start'));
    const pageType = part.parameter('type').toLowerCase();
    const page =
      children.find(({ id }) => start !== '' && id === start) ??
      children.find(({ type }) => type === pageType) ??
      children.find(({ type, node }) => node.multipart || type === 'text/plain' || HTML_TYPES.has(type)) ??
      children[0];
    const isLoose = ({ type, id, location }: MimePart): boolean => type === 'text/plain' && id + location === '';
    const shown = children.filter((child) => child === page || isLoose(child));
    return this.readEach(shown, savedSheets(children, page?.location ?? ''));
  }

  /** Its headers are shown as they were written, so that no time zone or locale changes them. */
  private async readForwarded(part: MimePart): Promise<Body[]> {
    const lines = ['---------- Forwarded message ----------'];
    try {
      const root = await splitMessage(await part.content(), part.depth + 1);
      for (const name of SHOWN_HEADERS) if (root.header(name) !== '') lines.push(`${name}: ${root.header(name)}`);
      return [{ text: lines.join('\n') }, ...(await this.read(root))];
    } catch (error) {
      // A delivery report may return only the start of the original (RFC 3464, 2; RFC 6522, 3).
      const { parentNode } = part.node;
      if (!(error instanceof PlaintreeError && parentNode && parentNode.multipart === 'report')) throw error;
      return [{ text: lines.join('\n') }, { text: REST_NOT_READ }];
    }
  }

  private async readText(part: MimePart): Promise<string> {
    const text = await decodePart(part, this.options.encoding);
    return part.node.flowed ? unflow(text, part.node.delSp) : text;
  }

  private async readHtml(part: MimePart, sheets?: SavedSheets): Promise<string> {
    const location = part.header('Content-Base') || part.location;
    if (/^https?:/i.test(location)) this.url ??= location;
    const html = await decodePart(part, this.options.encoding);
    return sheets === undefined ? html : restorePage(html, sheets);
  }

  private hasText(body: Body): boolean {
    return /\S/.test('html' in body ? toText(body.html, this.options.limits) : body.text);
  }
}

export async function readMessage(bytes: Buffer, options: MessageOptions = {}): Promise<Message> {
  const limits = { maxInputLength: options.limits?.maxInputLength, maxNodes: options.limits?.maxNodes };
  const root = await splitMessage(bytes);
  checkComplete(root, bytes);
  const reader = new MessageReader({ ...options, limits });
  const bodies = await reader.read(root);
  if (bodies.length === 0 && reader.attachments.size > 0) {
    throw invalidMessage(`has no HTML or text part, only attachments: ${[...reader.attachments].join(', ')}.`);
  }
  const filled = bodies.filter((body) => /\S/.test('html' in body ? body.html : body.text));
  const texts = filled.flatMap((body) => ('text' in body ? body.text.trimEnd() : []));
  return {
    html: joinAsHtml(filled, readTextOptions(limits)),
    text: texts.length === filled.length ? texts.join('\n\n') : undefined,
    subject: root.header('Subject') || undefined,
    url: reader.url,
  };
}
