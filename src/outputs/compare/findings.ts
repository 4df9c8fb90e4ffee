import { onOneLine, shorten } from '../../core/text/shorten.js';

const KINDS = [
  'script-leak',
  'style-leak',
  'hidden-leak',
  'comment-residue',
  'cdata-residue',
  'attribute-residue',
  'undecoded-entity',
  'fused-words',
  'lost-text',
] as const;

/** One way in which the regex can go wrong. */
export type FindingKind = (typeof KINDS)[number];

/** How often the regex went wrong in one way on this input. */
export interface Finding {
  kind: FindingKind;
  count: number;
  /** Up to three short, distinct examples. */
  samples: string[];
}

/** A stretch of text that is in the page's body, but not in the result. */
export interface Dropped {
  /** On one line. */
  text: string;
  /** `'excluded'` is by `exclude`, `root` or a rule, and `'clutter'` by `content: 'main'`. */
  reason: 'hidden' | 'convention' | 'excluded' | 'clutter';
  /** For a convention: whose markup it was taken for, such as `'Sphinx'`. */
  source?: string;
}

/** The result of `compare`. */
export interface Comparison {
  /** What `toText` gives. */
  text: string;
  /** What `html.replace(/<[^>]*>/g, '')` gives. */
  naive: string;
  findings: Finding[];
  /** What `text` leaves out, in order. */
  dropped: Dropped[];
}

/** One place where the regex went wrong. */
export interface Fault {
  kind: FindingKind;
  /** Indexes into the right text for `lost-text`, and into the naive text otherwise. */
  start: number;
  end: number;
}

const MOST_SAMPLES = 3;
const LONGEST_SAMPLE = 60;

export function summarize(faults: Fault[], sourceOf: (fault: Fault) => string): Finding[] {
  const findings = new Map(KINDS.map((kind) => [kind, { kind, count: 0, samples: [] as string[] }]));
  for (const fault of faults) {
    const finding = findings.get(fault.kind) as Finding;
    finding.count++;
    if (finding.samples.length === MOST_SAMPLES) continue;
    const opening = sourceOf(fault).slice(fault.start, Math.min(fault.end, fault.start + 4 * LONGEST_SAMPLE));
    const sample = shorten(onOneLine(opening.replaceAll('\r', ' ')), LONGEST_SAMPLE, '…');
    if (!finding.samples.includes(sample)) finding.samples.push(sample);
  }
  return [...findings.values()].filter(({ count }) => count > 0);
}
