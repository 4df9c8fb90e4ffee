export { type DecodeHtmlOptions, decodeHtml } from './decode-html.js';
export { type ExtractManyOptions, type ExtractResult, extractMany } from './extract-many.js';
export { type NodemailerPlugin, nodemailerPlugin } from './nodemailer-plugin.js';
