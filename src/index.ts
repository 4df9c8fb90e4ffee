export { chunk } from './chunk.js';
export type { Chunk, ChunkOptions } from './chunks/types.js';
export type { Comparison, Finding, FindingKind } from './compare/findings.js';
export { compare } from './compare.js';
export { count, countText } from './count.js';
export { PlaintreeError, type PlaintreeErrorCode } from './errors.js';
export { excerpt } from './excerpt.js';
export { extract } from './extract.js';
export { highlight, type TextRange } from './highlight.js';
export type {
  CountOptions,
  CountTextOptions,
  ElementRule,
  EmailOptions,
  ExcerptOptions,
  ExtractOptions,
  RuleElement,
  TextOptions,
  TruncateOptions,
} from './options/types.js';
export type { Link, Metadata, PageRecord, Section } from './record.js';
export type { ReplyOptions, SplitReply } from './reply/types.js';
export { splitReply } from './split-reply.js';
export type { Counts } from './text/tally.js';
export { toEmailText } from './to-email-text.js';
export { toMarkdown } from './to-markdown.js';
export { toText } from './to-text.js';
export { truncate } from './truncate.js';
