export type { DecodeHtmlOptions } from '../helpers/decode/decode-html.js';
export { decodeHtml } from './decode-html.js';
export { type ExtractManyOptions, type ExtractResult, extractMany } from './extract-many.js';
export { type NodemailerPlugin, nodemailerPlugin } from './nodemailer-plugin.js';
