export type { Comparison, Finding, FindingKind } from './compare/findings.js';
export { compare } from './compare.js';
export { count, countText } from './count.js';
export { PlaintreeError, type PlaintreeErrorCode } from './errors.js';
export { excerpt } from './excerpt.js';
export { extract } from './extract.js';
export type {
  CountOptions,
  CountTextOptions,
  EmailOptions,
  ExcerptOptions,
  ExtractOptions,
  TextOptions,
  TruncateOptions,
} from './options/types.js';
export type { Link } from './outline/links.js';
export type { Section } from './outline/sections.js';
export type { PageRecord } from './record.js';
export type { Counts } from './text/tally.js';
export { toEmailText } from './to-email-text.js';
export { toText } from './to-text.js';
export { truncate } from './truncate.js';
