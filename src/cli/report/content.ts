// What the terminal and the HTML report both say.

import { countText } from '../../api/count-text.js';
import type { Comparison, Dropped, Fault, Finding, FindingKind } from '../../outputs/compare/findings.js';
import { counted, printable } from '../printable.js';

export interface Report extends Comparison {
  file: string;
  faults: Fault[];
}

export interface ReportPiece {
  /** Safe to print. */
  text: string;
  fault: FindingKind | null;
}

export interface Side {
  title: string;
  counts: string;
  pieces: ReportPiece[];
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

/** Text that is left out in the same words and for the same reason, such as a manual's every ¶. */
export interface Omission {
  cause: string;
  /** Safe to print. */
  text: string;
  /** Empty for a single place. */
  places: string;
}

export function omissionsOf(dropped: Dropped[]): Omission[] {
  const omissions = new Map<string, { cause: string; text: string; count: number }>();
  for (const { text, reason, source } of dropped) {
    const cause = source === undefined ? reason : `${reason}: ${source}`;
    const omission = omissions.get(`${cause}\n${text}`) ?? { cause, text: printable(text), count: 0 };
    omission.count++;
    omissions.set(`${cause}\n${text}`, omission);
  }
  return Array.from(omissions.values(), ({ count, ...rest }) => ({
    ...rest,
    places: count > 1 ? `(${count} places)` : '',
  }));
}

export function explain({ kind, count }: Finding): string {
  return `${EXPLANATIONS[kind]} (${counted(count, 'place')})`;
}

function side(title: string, text: string, faults: Fault[]): Side {
  const pieces: ReportPiece[] = [];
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
