// Whether the condition of `@media` or `@supports` holds in a current browser on a desktop.
import { checkLevel } from './limits.js';
import { find, splitList } from './syntax.js';

const SCREEN_PIXELS: Record<string, number> = { width: 1280, height: 800 };
const PIXELS_PER_EM = 16;
const MEDIA_TYPE = /^\s*(?:(?:only\s+)?(?:all|screen)\s*)?$/;
const DESKTOP_FEATURE =
  /^\(\s*(?:orientation\s*:\s*landscape|(?:any-)?(?:hover(?:\s*:\s*hover)?|pointer\s*:\s*fine))\s*\)$/;
const BOUND = /^\(\s*(min|max)-(?:device-)?(width|height)\s*:\s*([\d.]+)(px|r?em|)\s*\)$/;
const RANGE = /^\(\s*(?:([\d.]+)(px|r?em)\s*([<>]=?)\s*)?(width|height)\s*(?:([<>]=?)\s*([\d.]+)(px|r?em)\s*)?\)$/;

/** Authors test for these to single out one browser. */
const ONE_BROWSER = /-(?:moz|ms|o|apple)-|mso-|-webkit-(?:touch-callout|overflow-scrolling|hyphens|named-image)/;
const DECLARATION = /^\s*[\w-]+\s*:/;

function pixels(number = '', unit = ''): number {
  return Number(number) * (unit.endsWith('em') ? PIXELS_PER_EM : 1);
}

function compares(left: number, operator: string, right: number): boolean {
  return left === right ? operator.endsWith('=') : left < right === operator.startsWith('<');
}

/** Undefined for a feature that is not known. */
function termHolds(term: string): boolean | undefined {
  if (!term.startsWith('(')) return term !== '' && MEDIA_TYPE.test(term);
  const [, bound, side = '', number, unit] = BOUND.exec(term) ?? [];
  if (bound) return compares(SCREEN_PIXELS[side] as number, bound === 'min' ? '>=' : '<=', pixels(number, unit));
  const [, low, lowUnit, before, name, after, high, highUnit] = RANGE.exec(term) ?? [];
  if (name === undefined) return DESKTOP_FEATURE.test(term) || undefined;
  const size = SCREEN_PIXELS[name] as number;
  return (
    (!before || compares(pixels(low, lowUnit), before, size)) &&
    (!after || compares(size, after, pixels(high, highUnit)))
  );
}

function queryHolds(query: string): boolean {
  const isNegated = /^not\b/.test(query);
  const terms = (isNegated ? query.slice('not'.length) : query).split(/\band\b/).map((term) => termHolds(term.trim()));
  return isNegated ? terms.includes(false) : terms.every(Boolean);
}

export function holdsOnDesktop(queries: string): boolean {
  return MEDIA_TYPE.test(queries) || splitList(queries.toLowerCase()).some(queryHolds);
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
