// What the terminal and the HTML report both say.
import { countText } from '../../api/count-text.js';
import type { Comparison, Dropped, Fault, Finding, FindingKind } from '../../outputs/compare/findings.js';
import { counted, printable } from '../printable.js';

export interface Report extends Comparison {
  file: string;
  faults: Fault[];
}

export interface Side {
  title: string;
  counts: string;
  /** Their text is safe to print. */
  pieces: { text: string; fault: FindingKind | null }[];
}

export const NO_FINDINGS = 'The regex makes no mistake on this input.';

const EXPLANATIONS: Record<FindingKind, string> = {
  'script-leak': 'Script code is left in the text',
  'style-leak': 'CSS is left in the text',
  'hidden-leak': 'Text that the page does not show is left in',
  'comment-residue': 'Part of a comment is left in',
  'cdata-residue': 'Part of a CDATA section is left in',
  'attribute-residue': 'Part of a tag is left in',
  'undecoded-entity': 'Entities are not decoded',
  'fused-words': 'Separate words are run together',
  'lost-text': 'Text that the page shows is lost',
};

export const LEFT_OUT = 'What plaintree left out';

/**
 * Writes one row for text that is left out in the same words and for the same reason, such as a manual's every ¶.
 * The text is safe to print, and `places` is empty for a single place.
 */
export function omissionRows(dropped: Dropped[], row: (cause: string, text: string, places: string) => string): string {
  const omissions = new Map<string, { cause: string; text: string; count: number }>();
  for (const { text, reason, source } of dropped) {
    const cause = source === undefined ? reason : `${reason}: ${source}`;
    const key = `${cause}\n${text}`;
    omissions.set(key, { cause, text, count: (omissions.get(key)?.count ?? 0) + 1 });
  }
  return [...omissions.values()]
    .map(({ cause, text, count }) => row(cause, printable(text), count > 1 ? `(${count} places)` : ''))
    .join('\n');
}

export function explain({ kind, count }: Finding): string {
  return `${EXPLANATIONS[kind]} (${counted(count, 'place')})`;
}

function side(title: string, text: string, faults: Fault[]): Side {
  const pieces: Side['pieces'] = [];
  let done = 0;
  const add = (end: number, fault: FindingKind | null): void => {
    if (end > done) pieces.push({ text: printable(text.slice(done, end)), fault });
    done = Math.max(done, end);
  };
  for (const { kind, start, end } of faults.toSorted((a, b) => a.start - b.start)) {
    add(start, null);
    add(end, kind);
  }
  add(text.length, null);
  const { characters, words } = countText(text);
  return { title, counts: `${counted(characters, 'character')}, ${counted(words, 'word')}`, pieces };
}

/** The regex's side marks what it should not have; ours marks what the regex has lost. */
export function sidesOf({ text, naive, faults }: Report): [naive: Side, right: Side] {
  const lost = faults.filter(({ kind }) => kind === 'lost-text');
  const wrong = faults.filter(({ kind }) => kind !== 'lost-text');
  return [side('Regex', naive, wrong), side('plaintree', text, lost)];
}
