// Every option's default and the values it accepts.
import { compileSelector } from '../css/selectors.js';
import { resolve } from '../links/urls.js';
import { anyString, invalidOption, oneOf, optionReader, type Rule, type Rules, wholeNumber } from './check.js';
import type { TextOptions } from './types.js';

export function asList(selectors: string | readonly string[]): readonly string[] {
  return typeof selectors === 'string' ? [selectors] : selectors;
}

const SELECTORS: Rule<readonly string[]> = {
  fallback: [],
  expected: 'a selector or a list of selectors',
  // Compiling throws its own, more exact, error.
  accepts: (value) => [value].flat().every((selector) => typeof selector === 'string' && compileSelector(selector)),
};

const RULE_FIELDS = ['selector', 'as', 'style', 'table', 'before', 'after', 'replace'];

function checkElementRule(rule: unknown, index: number): boolean {
  if (typeof rule !== 'object' || rule === null) return false;
  for (const [field, value] of Object.entries({ selector: null, ...rule })) {
    const place = `rules[${index}].${field}`;
    if (!RULE_FIELDS.includes(field))
      throw invalidOption(`There is no ${place}. The fields are ${RULE_FIELDS.join(', ')}.`);
    if ((value === undefined && field !== 'selector') || (field === 'replace' && typeof value === 'function')) continue;
    if (typeof value !== 'string') throw invalidOption(`${place} must be a string.`);
    if (field === 'selector') compileSelector(value);
    if (field === 'table' && value !== 'data' && value !== 'layout')
      throw invalidOption(`${place} must be "data" or "layout".`);
    if (field === 'as' && !/^[a-z][\w-]*$/i.test(value))
      throw invalidOption(`${place} must be a tag's name, such as "h2".`);
  }
  return true;
}

export const TEXT_RULES: Rules<TextOptions> = {
  root: SELECTORS,
  exclude: SELECTORS,
  content: oneOf('all', 'main'),
  favor: oneOf('balance', 'recall', 'precision'),
  rules: {
    fallback: [],
    expected: 'a list of rules such as { selector: ".title", as: "h2" }',
    accepts: (value) => Array.isArray(value) && value.every(checkElementRule),
  },
  hidden: oneOf('drop', 'keep'),
  stylesheets: oneOf(false, true),
  images: oneOf('alt', 'none'),
  links: oneOf('text', 'inline', 'footnote'),
  linkBrackets: {
    fallback: ['[', ']'],
    expected: 'a pair of strings',
    accepts: (value) => Array.isArray(value) && value.length === 2 && value.every((side) => typeof side === 'string'),
  },
  baseUrl: {
    fallback: '',
    expected: 'an absolute URL such as "https://example.com/"',
    accepts: (value) => typeof value === 'string' && resolve(value, '') !== null,
  },
  rewriteUrl: { fallback: (url) => url, expected: 'a function', accepts: (value) => typeof value === 'function' },
  lists: oneOf('tight', 'loose'),
  cellSeparator: anyString('\t'),
  nbsp: oneOf('space', 'keep'),
  cdata: oneOf('drop', 'unwrap'),
  maxInputLength: wholeNumber(50_000_000, 0),
  maxNodes: wholeNumber(2_000_000, 1),
};

export const readTextOptions = optionReader(TEXT_RULES);
