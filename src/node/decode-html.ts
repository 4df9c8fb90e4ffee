import * as portable from '../helpers/decode/decode-html.js';
import { asBuffer, quickPage } from './utf8.js';

/** Turns the bytes of an HTML file into a string, by its byte order mark, the given charset or its declaration. */
export function decodeHtml(bytes: Uint8Array | ArrayBuffer, options?: portable.DecodeHtmlOptions): string {
  const mayBeUtf8 = /^(?:utf-8)?$/i.test(portable.givenLabel(options));
  return (mayBeUtf8 && portable.isBytes(bytes) && quickPage(asBuffer(bytes))) || portable.decodeHtml(bytes, options);
}
