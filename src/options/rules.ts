// Every option's default and the values it accepts.
import { compileSelector } from '../css/selectors.js';
import { resolve } from '../links/urls.js';
import { anyString, oneOf, type Rule, type Rules, wholeNumber } from './check.js';
import type { CountTextOptions, TextOptions } from './types.js';

export function asList(selectors: string | readonly string[]): readonly string[] {
  return typeof selectors === 'string' ? [selectors] : selectors;
}

const SELECTORS: Rule<readonly string[]> = {
  fallback: [],
  expected: 'a selector or a list of selectors',
  // Compiling throws its own, more exact, error.
  accepts: (value) => [value].flat().every((selector) => typeof selector === 'string' && compileSelector(selector)),
};

export const TEXT_RULES: Rules<TextOptions> = {
  root: SELECTORS,
  exclude: SELECTORS,
  content: oneOf('all', 'main'),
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
  lists: oneOf('tight', 'loose'),
  cellSeparator: anyString('\t'),
  nbsp: oneOf('space', 'keep'),
  cdata: oneOf('drop', 'unwrap'),
  maxInputLength: wholeNumber(50_000_000, 0),
  maxNodes: wholeNumber(2_000_000, 1),
};

export const COUNT_TEXT_RULES: Rules<CountTextOptions> = {
  wordsPerMinute: {
    fallback: 238,
    expected: 'a number above 0',
    accepts: (value) => typeof value === 'number' && Number.isFinite(value) && value > 0,
  },
};
