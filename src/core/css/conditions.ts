// Whether the condition of `@media` or `@supports` holds in a current browser on a desktop.
import { detach } from '../text/detach.js';
import { memoize } from '../text/memoize.js';
import { checkLevel } from './limits.js';
import { find, splitList } from './syntax.js';

/** In rising order, so that conditions which must all hold have the least of their values. */
export enum Applies {
  Never,
  /** It cannot be worked out. */
  Perhaps,
  OnDesktop,
  Always,
}

const SCREEN: Record<string, number> = { width: 1280, height: 800, 'pixel-ratio': 1, resolution: 1 };
const UNITS: Record<string, number> = { '': 1, px: 1, em: 16, rem: 16, dppx: 1, dpi: 1 / 96 };
const MEDIA_TYPE = /^\s*(?:(?:only\s+)?(?:all|screen)\s*)?$/;
const DESKTOP_FEATURE =
  /^\(\s*(?:orientation\s*:\s*landscape|(?:any-)?(?:hover(?:\s*:\s*hover)?|pointer\s*:\s*fine))\s*\)$/;
const OTHER_FEATURE = /^\(\s*(?:[\w-]+\s*:\s*(?:dark|portrait|coarse|reduce|active)|(?:any-)?hover\s*:\s*none)\s*\)$/;
const BOUND =
  /^\(\s*(?:-webkit-)?(min|max)-(?:device-)?(width|height|pixel-ratio|resolution)\s*:\s*([\d.]+)(px|r?em|dppx|dpi|)\s*\)$/;
const RANGE = /^\(\s*(?:([\d.]+)(px|r?em)\s*([<>]=?)\s*)?(width|height)\s*(?:([<>]=?)\s*([\d.]+)(px|r?em)\s*)?\)$/;

/** Authors test for these to single out one browser. */
const ONE_BROWSER = /-(?:moz|ms|o|apple)-|mso-|-webkit-(?:touch-callout|overflow-scrolling|hyphens|named-image)/;
const DECLARATION = /^\s*[\w-]+\s*:/;

function amount(number = '', unit = ''): number {
  return Number(number) * (UNITS[unit] as number);
}

function compares(left: number, operator: string, right: number): boolean {
  return left === right ? operator.endsWith('=') : left < right === operator.startsWith('<');
}

/** Undefined for a feature that is not known. */
function termHolds(term: string): boolean | undefined {
  if (!term.startsWith('(')) return MEDIA_TYPE.test(term);
  const [, bound, side = '', number, unit] = BOUND.exec(term) ?? [];
  if (bound) return compares(SCREEN[side] as number, bound === 'min' ? '>=' : '<=', amount(number, unit));
  const [, low, lowUnit, before, name, after, high, highUnit] = RANGE.exec(term) ?? [];
  if (name === undefined)
    return OTHER_FEATURE.test(term) || ONE_BROWSER.test(term) ? false : DESKTOP_FEATURE.test(term) || undefined;
  const size = SCREEN[name] as number;
  return (
    (!before || compares(amount(low, lowUnit), before, size)) &&
    (!after || compares(size, after, amount(high, highUnit)))
  );
}

function queryHolds(query: string): Applies {
  const isNegated = /^not\b/.test(query);
  const terms = (isNegated ? query.slice('not'.length) : query).split(/\band\b/).map((term) => term.trim());
  if (terms.includes('')) return Applies.Never;
  const answers = terms.map(termHolds);
  if (!answers.includes(false) && answers.includes(undefined)) return Applies.Perhaps;
  if (answers.includes(false) !== isNegated) return Applies.Never;
  return query.includes('(') ? Applies.OnDesktop : Applies.Always;
}

function listHolds(queries: string): Applies {
  return splitList(queries.toLowerCase()).reduce((most, query) => Math.max(most, queryHolds(query)), Applies.Never);
}

/** Most senders use the same few. */
const shortListHolds = /* @__PURE__ */ memoize(listHolds);
const LONGEST_REMEMBERED = 256;

export function mediaApplies(queries: string): Applies {
  if (MEDIA_TYPE.test(queries)) return Applies.Always;
  return queries.length > LONGEST_REMEMBERED ? listHolds(queries) : shortListHolds(detach(queries));
}

/** The condition is in lower case. Each feature that it names is taken to exist, unless only one browser has it. */
export function isSupported(condition: string, level = 0): boolean {
  checkLevel(level);
  if (DECLARATION.test(condition)) return !ONE_BROWSER.test(condition);
  let holds = false;
  for (let start = 0, open = condition.indexOf('('); open !== -1; open = condition.indexOf('(', start)) {
    const words = condition.slice(start, open).trimStart();
    const close = find(condition, open + 1, ')');
    const inner = condition.slice(open + 1, close);
    const operand = words.endsWith('selector') ? !ONE_BROWSER.test(inner) : isSupported(inner, level + 1);
    if (words.startsWith('not')) holds = !operand;
    else if (words.startsWith('and')) holds &&= operand;
    else holds ||= operand;
    start = close + 1;
  }
  return holds;
}
