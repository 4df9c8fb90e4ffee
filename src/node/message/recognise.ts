// Tells a message from a page. It loads no MIME library.
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { invalidInput } from '../../core/errors.js';
import { SNIFFED_BYTES } from '../../helpers/decode/page-start.js';

const LONGEST_LINE = 1000;
const MESSAGE_NAME = /\.(?:eml|mht|mhtml)(?:\.gz)?$/i;
const FIRST_HEADER = /^(?:From |[a-z][\w.-]*:)/i;
const HEADERS = /^(?:From .*\r?\n)?(?:[\w.-]+:.*\r?\n(?:[ \t].*\r?\n)*)+/;
const TELLING_HEADER = /^(?:MIME-Version|Content-Type|Message-ID|Received|Return-Path|Delivered-To):/im;
const SENDER = /^From:.*@/im;
const COMMON_HEADER = /^(?:To|Subject|Date):/im;
/** A page may quote the headers of an email, with tags between them. */
const TAG = /<\/?[a-z]+[\s/>]/i;
const NEXT_IN_MAILBOX = /\n\r?\nFrom .{0,300}\d\d:\d\d.{0,30}\r?\n[\w-]+:/;

/** Undoes what an editor adds in saving: a byte order mark, blank lines on top, or line ends that are CR alone. */
function asSent(bytes: Buffer): string {
  const text = (getBOMEncoding(bytes) ? Buffer.from(legacyHookDecode(bytes)) : bytes).toString('latin1').trimStart();
  return text.includes('\n') ? text : text.replaceAll('\r', '\n');
}

function leaveNoDoubt(headers: string): boolean {
  return TELLING_HEADER.test(headers) || (SENDER.test(headers) && COMMON_HEADER.test(headers) && !TAG.test(headers));
}

/** The message that the bytes hold, if they do by the file's name or by their headers. */
export function asMessage(file: string, bytes: Buffer): Buffer | null {
  if (!FIRST_HEADER.test(asSent(bytes.subarray(0, LONGEST_LINE)))) return null;
  const message = asSent(bytes);
  if (!MESSAGE_NAME.test(file) && !leaveNoDoubt(HEADERS.exec(message.slice(0, SNIFFED_BYTES))?.[0] ?? '')) return null;
  if (message.startsWith('From ') && NEXT_IN_MAILBOX.test(message)) {
    throw invalidInput('The input is a mailbox of several messages. Split it into .eml files.');
  }
  return Buffer.from(message, 'latin1');
}
