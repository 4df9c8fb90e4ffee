// What the regex leaves in that a reader does not see.
import { DecodingMode } from 'entities/decode';
import type { Markup } from '../../core/parse/scanner.js';
import type { Text } from '../../core/parse/tree.js';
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
