// Whether the condition of `@media` or `@supports` holds in a current browser, on a desktop with a light theme.
import { detach } from '../text/char.js';
import { memoize } from '../text/memoize.js';
import { byName } from '../text/name-table.js';
import { checkLimit } from './limits.js';
import { find, splitList } from './syntax.js';

/** In rising order, so that conditions which must all hold have the least of their values. */
export enum Applies {
  Never,
  /** It cannot be worked out. */
  Perhaps,
  OnDesktop,
  Always,
}

/** False is 0 and true is 1. With this between them, `and` is the least of two values, and `or` the greatest. */
const UNKNOWN = 0.5;

const DESKTOP = byName<number | string>({
  width: 1280,
  height: 800,
  'aspect-ratio': 1280 / 800,
  'pixel-ratio resolution': 1,
  color: 8,
  monochrome: 0,
  orientation: 'landscape',
  hover: 'hover',
  pointer: 'fine',
  'prefers-color-scheme': 'light',
  'prefers-reduced-motion prefers-contrast': 'no-preference',
  'forced-colors inverted-colors': 'none',
});
const UNITS: Record<string, number> = { '': 1, px: 1, pt: 4 / 3, em: 16, rem: 16, x: 1, dppx: 1, dpi: 1 / 96 };
const AMOUNT = /^([\d.]+)(?:(px|pt|r?em|x|dppx|dpi)|\s*\/\s*([\d.]+))?$/;
const FEATURE_NAME = /^(?:-webkit-)?(min-|max-)?(?:device-|any-)?([a-z][a-z-]*)$/;
const MEDIA_TYPE = /^(?:(not)\s+|only\s+)?(?!not\b)([a-z-]+)(?:$|\s+and\b)/;

/** Authors test for these to single out one browser. */
const ONE_BROWSER = /-(?:moz|ms|o|apple)-|mso-|-webkit-(?:touch-callout|overflow-scrolling|hyphens|named-image)/;

/** Works out `and`, `or`, `not` and parentheses. `truthOf` is given each term, such as `width: 9px` or `selector(a)`. */
function evaluate(condition: string, truthOf: (term: string) => number, level = 0): number {
  checkLimit('levels', level);
  let truth = 0;
  let start = 0;
  for (let open = condition.indexOf('('); open !== -1; open = condition.indexOf('(', start)) {
    const [, operator, name] = /^\s*(and|or|not|)\s*(.*)/s.exec(condition.slice(start, open)) as string[];
    const close = find(condition, open + 1, ')');
    const term = name ? `${name}${condition.slice(open, close + 1)}` : condition.slice(open + 1, close).trim();
    const operand = /^(?:\(|not\b)/.test(term) && !name ? evaluate(term, truthOf, level + 1) : truthOf(term);
    truth = operator === 'not' ? 1 - operand : (operator === 'and' ? Math.min : Math.max)(truth, operand);
    start = close + 1;
  }
  return condition.slice(start).trim() === '' ? truth : 0;
}

/** The desktop's value for a feature's name, or the number that is written. NaN for anything else. */
function amountOf(operand = ''): number {
  const [, number, unit = '', divisor = 1] = AMOUNT.exec(operand) ?? [];
  if (number === undefined) return Number(DESKTOP.get(FEATURE_NAME.exec(operand)?.[2] ?? ''));
  return (Number(number) * (UNITS[unit] as number)) / Number(divisor);
}

function compare(left?: string, operator = '=', right?: string): number {
  const difference = amountOf(left) - amountOf(right);
  return Number.isNaN(difference)
    ? UNKNOWN
    : Number(operator.includes(difference < 0 ? '<' : difference > 0 ? '>' : '='));
}

/** For a term such as `hover`, `min-width: 40em` or `600px < width <= 900px`. */
function truthOfFeature(term: string): number {
  if (ONE_BROWSER.test(term)) return 0;
  const [first = '', operator, second, nextOperator, third] = term.split(/(:|[<>]=?|=)/, 5).map((part) => part.trim());
  if (operator !== undefined && operator !== ':')
    return Math.min(compare(first, operator, second), nextOperator ? compare(second, nextOperator, third) : 1);
  const [, bound, name = ''] = FEATURE_NAME.exec(first) ?? [];
  const actual = DESKTOP.get(name);
  if (actual === undefined) return UNKNOWN;
  if (second === undefined) return Number(actual !== 0 && actual !== 'none' && actual !== 'no-preference');
  return typeof actual === 'string'
    ? Number(actual === second)
    : compare(name, bound && (bound === 'min-' ? '>=' : '<='), second);
}

function queryApplies(query: string): Applies {
  const [prefix = '', not, type = 'all'] = MEDIA_TYPE.exec(query) ?? [];
  const hasCondition = prefix === '' || prefix.endsWith('and');
  if (hasCondition && !query.includes('(')) return Applies.Never;
  const isForScreen = type === 'all' || type === 'screen';
  const holds = Math.min(Number(isForScreen), hasCondition ? evaluate(query.slice(prefix.length), truthOfFeature) : 1);
  const truth = not ? 1 - holds : holds;
  if (truth < 1) return truth === UNKNOWN ? Applies.Perhaps : Applies.Never;
  return hasCondition ? Applies.OnDesktop : Applies.Always;
}

function listApplies(queries: string): Applies {
  return splitList(queries.toLowerCase()).reduce((most, query) => Math.max(most, queryApplies(query)), Applies.Never);
}

/** Most senders use the same few. */
const shortListApplies = memoize(listApplies);
const LONGEST_REMEMBERED = 256;

export function mediaApplies(queries: string): Applies {
  if (queries.trim() === '') return Applies.Always;
  return queries.length > LONGEST_REMEMBERED ? listApplies(queries) : shortListApplies(detach(queries));
}

/** The condition is in lower case. Each feature that it names is taken to exist, unless only one browser has it. */
export function isSupported(condition: string): boolean {
  return evaluate(condition, (term) => Number(/^[\w-]+\s*[:(]/.test(term) && !ONE_BROWSER.test(term))) === 1;
}
