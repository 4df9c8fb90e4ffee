import type { EmailOptions } from '../compose/types.js';

/** The options of `splitReplyText`. */
export interface ReplyTextOptions {
  /** The message's subject, which tells a forwarded message from an answered one where the markup does not. */
  subject?: string | undefined;
  /** Your own lines such as "Reply above this line", from which all is `quoted`. The usual ones are known. */
  markers?: readonly string[] | undefined;
}

/** The options of `splitReply`. `wrap` is `false` by default. */
export interface ReplyOptions extends EmailOptions, ReplyTextOptions {}

/** Each word of a message is in exactly one of these. */
export interface SplitReply {
  /** What the sender wrote or forwarded. */
  reply: string;
  signature: string;
  /** Earlier messages, with the lines that introduce them. */
  quoted: string;
}
