// Whether the condition of `@media` or `@supports` holds on any screen, in any current browser.
import { checkLevel } from './limits.js';
import { find, splitList } from './syntax.js';

const EVERY_SCREEN = /^(?:(?:only\s+)?(?:all|screen)|not\s+(?:print|speech))$/i;

/** Authors test for these to single out one browser. */
const ONE_BROWSER = /-(?:moz|ms|o|apple)-|mso-|-webkit-(?:touch-callout|overflow-scrolling|hyphens|named-image)/;
const DECLARATION = /^\s*[\w-]+\s*:/;

export function isEveryScreen(queries: string): boolean {
  return queries.trim() === '' || splitList(queries).some((query) => EVERY_SCREEN.test(query));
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
