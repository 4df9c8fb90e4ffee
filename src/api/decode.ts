export { type DecodeHtmlOptions, decodeHtml } from '../helpers/decode/decode-html.js';
