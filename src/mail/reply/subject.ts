import { lazyPattern } from '../../core/text/memoize.js';
import type { Clues } from './clues.js';
import { FINNISH, FORWARD_PREFIX, REPLY_PREFIX } from './phrases.js';

/** Gateways put their own tags ahead of it, in any form. */
const KNOWN_PREFIX = lazyPattern(
  `(?<![\\p{L}\\p{N}])(?:${REPLY_PREFIX}|(${FORWARD_PREFIX}))\\.?(?:\\[\\d+\\])?\\s?[:：]`,
  'iu',
);
const ANY_PREFIX = lazyPattern(String.raw`^\s*(?:\[[^\]]{0,80}\]:?\s*){0,4}[\p{L}\p{M}]{1,12}\.?\s?[:：]|\(fwd\)$`);

/** The first prefix that is known decides. One that is not known may mean either, which keeps the text in the reply. */
export function isForwardAt(clues: Clues, start: number, subject: string): boolean {
  const known = KNOWN_PREFIX().exec(subject);
  if (known === null) return ANY_PREFIX().test(subject);
  const forward = known[1]?.toLowerCase();
  if (forward !== 'vs') return forward !== undefined;
  // "VS:" is a forward in Danish and Norwegian, but a reply in Finnish, which the earlier message's first lines show.
  return ![0, 1, 2, 3].some((offset) => FINNISH.test(clues.textAt(start + offset)));
}
