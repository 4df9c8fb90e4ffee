// What a mean score hides: the pages that lose the one thing that they are about.
import { MEASURES } from './scores.js';

const PRICE = /[$£€]\s?\d[\d.,]*\d/;
/** A page is bad below this F1. */
const BAD = 0.7;

/** Words alone, so that one key is found in another only as whole words. */
const keyOf = (text) => ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')} `;

/** For each thing on a page that can be lost, whether it was. */
const LOSSES = {
  'Pages that lose a tenth of their text': ({ recall, reachable }) => [recall < 0.9 * reachable],
  'Pages that lose half': ({ recall, reachable }) => [recall < 0.5 * reachable],
  'Headlines lost': ({ whole: { headline, sections }, key }) =>
    headline && sections.some(({ heading }) => heading === headline) ? [!key.includes(keyOf(headline))] : [],
  'Labelled headings lost'({ label, whole, key }) {
    const lines = new Set(label.text.split('\n').map(keyOf));
    const headings = new Set(whole.sections.map(({ heading }) => keyOf(heading)));
    return [...headings].filter((each) => each.trim() && lines.has(each)).map((each) => !key.includes(each));
  },
  'Labelled prices lost'({ label, whole, text }) {
    const [price] = (/product|collection/.test(label.type) && PRICE.exec(label.text)) || [];
    return price && whole.text.includes(price) ? [!text.includes(price)] : [];
  },
};

/** Each result has a WCXB `label`, the record of the `whole` page, and the main `text` with its `confidence`. */
export function lossesOf(results) {
  const scored = results.map((result) => {
    const [[f1, , recall], [, , reachable]] = [result, result.whole].map(({ text }) =>
      MEASURES.wcxb([[result.label, text]]),
    );
    return { ...result, f1, recall, reachable, key: keyOf(result.text) };
  });
  // Where a script writes the text, no choice of blocks can find it.
  const pages = scored.filter(({ label, reachable }) => label.text.trim() && reachable >= 0.5);
  const doubted = new Set(pages.toSorted((a, b) => a.confidence - b.confidence).slice(0, pages.length / 5));
  return [
    ...Object.entries(LOSSES).map(([name, lost]) => [name, pages.flatMap(lost)]),
    [
      'Bad pages that are in the least confident fifth',
      pages.filter(({ f1 }) => f1 < BAD).map((page) => doubted.has(page)),
    ],
  ].map(([name, cases]) => ({ name, count: cases.filter(Boolean).length, of: cases.length }));
}
