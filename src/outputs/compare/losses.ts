// What a reader sees that the regex takes out: text, and the breaks between words.
import { isAsciiWhitespace } from '../../core/text/char.js';
import type { Fault } from './findings.js';
import type { NaiveText } from './naive.js';

const LONGEST_CHARACTER = 40;
const ONE_CHARACTER = /^(?:\S|&#?\w+;?)$/u;
const EXPONENT_TAG = /^<su[bp]/i;
const WORD_CONTEXT = 20;

/** The right text, with the place in the HTML of each character. */
type TracedText = { text: string; offsets: Uint32Array };

function isSeparator({ text, offsets }: TracedText, { html }: NaiveText, index: number): boolean {
  if (isAsciiWhitespace(text.charCodeAt(index))) return true;
  const offset = offsets[index] as number;
  return (text[index] === '^' || text[index] === '_') && EXPONENT_TAG.test(html.slice(offset, offset + 4));
}

/** Widens the place where two words have fused to the words themselves. */
function fusedAt(traced: TracedText, naive: NaiveText, before: number, after: number): Fault {
  const { text, offsets } = traced;
  const follows = (index: number): boolean =>
    index >= 0 && index < text.length && !isSeparator(traced, naive, index) && naive.keeps(offsets[index] as number);
  let first = before;
  while (before - first < WORD_CONTEXT && follows(first - 1)) first--;
  let last = after;
  while (last - after < WORD_CONTEXT && follows(last + 1)) last++;
  const lastStart = naive.indexFor(offsets[last] as number);
  const lastCharacter = /^(?:&#?\w+;|.)/su.exec(naive.text.slice(lastStart, lastStart + LONGEST_CHARACTER))?.[0] ?? '';
  const start = Math.min(naive.indexFor(offsets[first] as number), naive.indexFor(offsets[before] as number));
  return { kind: 'fused-words', start, end: Math.max(lastStart + lastCharacter.length, start) };
}

export function findLosses(traced: TracedText, naive: NaiveText): Fault[] {
  const { text, offsets } = traced;
  const faults: Fault[] = [];
  let lost: Fault | null = null;
  /** The last character that is no separator, if the regex keeps it. */
  let previous = -1;
  for (let index = 0; index < text.length; index++) {
    if (isSeparator(traced, naive, index)) {
      if (text[index] === '\n') lost = null;
      continue;
    }
    const offset = offsets[index] as number;
    if (!naive.keeps(offset)) {
      if (lost === null) faults.push({ kind: 'lost-text', start: index, end: index });
      lost = faults.at(-1) as Fault;
      lost.end = index + 1;
      previous = -1;
      continue;
    }
    if (previous !== -1 && previous < index - 1) {
      const start = naive.indexFor(offsets[previous] as number);
      const end = naive.indexFor(offset);
      const isFused =
        end > start && end - start <= LONGEST_CHARACTER && ONE_CHARACTER.test(naive.text.slice(start, end));
      if (isFused) faults.push(fusedAt(traced, naive, previous, index));
    }
    lost = null;
    previous = index;
  }
  return faults;
}
