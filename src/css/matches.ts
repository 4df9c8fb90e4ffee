import type { Element } from '../parse/tree.js';
import type { Entry } from './element-index.js';
import type { ElementTest } from './relations.js';

/** For each element that something matches, what the matching selectors carry, in their order. */
export type Matches<Payload> = Map<Element, Payload[]>;

/** Gives the payload to each candidate that passes the test. */
export function addMatches<Payload>(
  matches: Matches<Payload>,
  candidates: readonly Entry[],
  test: ElementTest,
  payload: Payload,
): void {
  for (const { element } of candidates) {
    if (!test(element)) continue;
    const payloads = matches.get(element);
    if (payloads === undefined) matches.set(element, [payload]);
    else if (payloads.at(-1) !== payload) payloads.push(payload);
  }
}
