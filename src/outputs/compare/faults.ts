// Where the regex goes wrong: what it leaves in that a reader does not see, and the text and breaks that it takes out.
import { DecodingMode } from 'entities/decode';
import type { Markup } from '../../core/parse/scanner.js';
import type { Text } from '../../core/parse/tree.js';
import { isAsciiWhitespace } from '../../core/text/char.js';
import { referenceAt } from '../../core/text/reference.js';
import type { Fault, FindingKind } from './findings.js';
import type { NaiveText } from './naive.js';

const RESIDUES: Record<Markup['kind'], FindingKind> = {
  start: 'attribute-residue',
  end: 'attribute-residue',
  'unfinished-tag': 'attribute-residue',
  comment: 'comment-residue',
  cdata: 'cdata-residue',
};

function leakAfter(markup: Markup | undefined): FindingKind {
  const name = markup?.kind === 'start' ? markup.name : '';
  return name === 'script' ? 'script-leak' : name === 'style' ? 'style-leak' : 'hidden-leak';
}

/** The source is markup, text that was read, or text that was dropped. Only the second should be left. */
export function findLeaks(naive: NaiveText, markup: Markup[], readTexts: Text[]): Fault[] {
  const faults: Fault[] = [];
  const reportAnyLeft = (kind: FindingKind, from: number, to: number): void => {
    const start = naive.indexFor(from);
    const end = naive.indexFor(to);
    if (end <= start) return;
    const left = naive.text.slice(start, end).trimStart();
    if (left !== '') faults.push({ kind, start: end - left.length, end: end - left.length + left.trimEnd().length });
  };
  const texts = readTexts.toSorted((a, b) => a.start - b.start);
  let nextText = 0;
  let position = 0;
  for (let index = 0; index <= markup.length; index++) {
    const span = markup[index];
    const spanStart = span?.start ?? naive.html.length;
    const kind = leakAfter(markup[index - 1]);
    for (let text = texts[nextText]; text !== undefined && text.start < spanStart; text = texts[++nextText]) {
      reportAnyLeft(kind, position, text.start);
      position = Math.max(position, text.end);
    }
    reportAnyLeft(kind, position, spanStart);
    if (span === undefined) break;
    reportAnyLeft(RESIDUES[span.kind], span.start, span.end);
    position = span.end;
  }
  return faults;
}

export function findUndecodedEntities(naive: NaiveText, readTexts: Text[]): Fault[] {
  const faults: Fault[] = [];
  let previousStart = -1;
  for (const text of readTexts) {
    // The two halves of a split run share their source.
    if (text.start === previousStart || text.chars.length === text.end - text.start) continue;
    previousStart = text.start;
    if (!text.hadEntitiesDecoded) continue;
    for (const { index, input } of naive.html.slice(text.start, text.end).matchAll(/&/g)) {
      const reference = referenceAt(input, index, DecodingMode.Legacy);
      if (reference === null || !naive.keeps(text.start + index)) continue;
      const start = naive.indexFor(text.start + index);
      faults.push({ kind: 'undecoded-entity', start, end: start + reference.length });
    }
  }
  return faults;
}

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
