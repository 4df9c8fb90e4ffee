// A message as a tree of MIME parts. The splitter reads past damage in silence, so it is named here.
import { buffer } from 'node:stream/consumers';
import { type MimeNode, Splitter, type SplitterChunk } from '@zone-eu/mailsplit';
import libmime from 'libmime';
import { invalidInput, messageOf, type PlaintreeError } from '../../core/errors.js';

const MOST_PARTS = 10_000;
const MOST_DEPTH = 50;
const UP_TO_LAST_KNOWN_HEADER = /^.*\n(?=(?:Content-[\w-]+|MIME-Version|From|To|Subject|Date):)/is;
const NO_HEADER = /^(?!From |[!-9;-~]+[ \t]*:|[ \t\r\n])./m;
const UNREADABLE_ENCODING = /uue|binhex|yenc|zip/;
/** Mail servers break a long line with an exclamation mark. */
const BASE64_FILLER = /\s+|!$/gm;

export function invalidMessage(cause: string): PlaintreeError {
  return invalidInput(`The message ${cause}`);
}

export class MimePart {
  readonly children: MimePart[] = [];
  /** The body as it was sent. */
  readonly chunks: Buffer[] = [];

  constructor(
    readonly node: MimeNode,
    /** How many parts are around it, those of forwarding messages included. */
    readonly depth: number,
  ) {
    if (depth > MOST_DEPTH) throw invalidMessage(`has parts nested deeper than the limit of ${MOST_DEPTH}.`);
  }

  /** With the defaults of RFC 2045, 5.2 and RFC 2046, 5.1.5. */
  get type(): string {
    const { parentNode } = this.node;
    const type = this.node.contentType || '';
    if (parentNode && parentNode.multipart === 'digest' && this.header('Content-Type') === '') return 'message/rfc822';
    return type.includes('/') ? type : 'text/plain';
  }

  /** The address that a saved page or one of its files came from. */
  get location(): string {
    return this.header('Content-Location').replace(/\s/g, '');
  }

  get id(): string {
    return withoutBrackets(this.header('Content-ID'));
  }

  header(name: string): string {
    return libmime.decodeWords(this.rawHeader(name));
  }

  /** One of the content type's. */
  parameter(name: string): string {
    return libmime.parseHeaderValue(this.rawHeader('Content-Type'), { stripComments: true }).params[name] ?? '';
  }

  /** The body without its transfer encoding. */
  content(): Promise<Buffer> {
    const encoding = this.node.encoding || '';
    if (UNREADABLE_ENCODING.test(encoding))
      throw invalidMessage(`has the transfer encoding ${encoding}, which is not read.`);
    // Some senders put quotes around the name, or a semicolon after it.
    this.node.encoding = /base64|quoted-printable/.exec(encoding)?.[0] ?? false;
    const body = Buffer.concat([this.bodyAmongHeaders(), ...this.chunks]);
    if (this.node.encoding === 'base64') checkBase64(body.toString('latin1'), this.node.root);
    return buffer(this.node.getDecoder().end(body));
  }

  private rawHeader(name: string): string {
    return this.node.headers ? this.node.headers.getFirst(name) : '';
  }

  /** Where the blank line after the headers is missing, the splitter takes the first paragraph for more of them. */
  private bodyAmongHeaders(): Buffer {
    const headers = this.node.getHeaders().toString('latin1');
    const rest = headers.replace(UP_TO_LAST_KNOWN_HEADER, '');
    return Buffer.from(rest.slice(NO_HEADER.exec(rest)?.index ?? rest.length), 'latin1');
  }
}

export function withoutBrackets(id: string): string {
  return id.trim().replace(/^<|>$/g, '');
}

function checkBase64(body: string, endsMessage: boolean): void {
  const digits = body.replace(BASE64_FILLER, '');
  if (/[^\w+/=-]/.test(digits)) throw invalidMessage('has a part whose base64 is damaged.');
  // Some encoders leave out the padding, but they end the line.
  const mayLackPadding = digits.length % 4 !== 1 && (!endsMessage || body.endsWith('\n'));
  if (digits.length % 4 !== 0 && !mayLackPadding) throw invalidMessage('is cut off in the middle of its base64.');
}

/** Forwarded messages stay whole, as the content of a part. */
export async function splitMessage(bytes: Buffer, depth = 0): Promise<MimePart> {
  const splitter = new Splitter({ ignoreEmbedded: true, maxChildNodes: MOST_PARTS }).end(bytes);
  const parts = new Map<unknown, MimePart>();
  try {
    for await (const chunk of splitter as AsyncIterable<SplitterChunk>) {
      if (chunk.type === 'node') {
        const parent = parts.get(chunk.parentNode);
        const part = new MimePart(chunk as MimeNode, parent === undefined ? depth : parent.depth + 1);
        parent?.children.push(part);
        parts.set(chunk, part);
      } else if (chunk.type === 'body' || chunk.type === 'data') {
        const part = parts.get(chunk.node);
        if (chunk.type === 'body' || part?.node.multipart) part?.chunks.push(chunk.value);
      }
    }
  } catch (error) {
    if ((error as { code?: string }).code !== 'EMAXLEN') throw error;
    throw invalidMessage(
      `is over the limit of ${MOST_PARTS} parts, or of 1 MB for a part's headers: ${messageOf(error)}.`,
    );
  }
  return parts.values().next().value as MimePart;
}

/** Throws if a message shows that its end is missing. */
export function checkComplete(root: MimePart, bytes: Buffer): void {
  const lastLine = `--${root.parameter('boundary').trimEnd()}--`;
  if (root.children.length > 0 && !bytes.includes(`\n${lastLine}`)) {
    throw invalidMessage(
      `is cut off before its last boundary. To read what is left, add the line ${lastLine} at its end.`,
    );
  }
  const headers = root.node.getHeaders().toString('latin1');
  const hasBody = root.chunks.length > 0 || NO_HEADER.test(headers);
  if (!hasBody && (root.node.multipart || !headers.endsWith('\n'))) throw invalidMessage('is cut off before its body.');
}
