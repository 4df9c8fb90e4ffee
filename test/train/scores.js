// Each set's own measure. Each takes [label, text] pairs, and gives F1, precision and recall.

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const f1Of = (precision, recall) => (precision + recall === 0 ? 0 : (2 * precision * recall) / (precision + recall));
const withF1 = (precision, recall) => [f1Of(precision, recall), precision, recall];

const wordsOf = (text) => text.match(/[\p{L}\p{N}_]+/gu) ?? [];
const lowerWordsOf = (text) => wordsOf(text.toLowerCase());
/** The set's own measure needs a Chinese segmenter. Here each Chinese character is a word. */
const chineseWordsOf = (text) => lowerWordsOf(text.replace(/\p{sc=Han}/gu, ' $& '));

/** Runs of four words. A shorter text is one run. */
function shinglesOf(text) {
  const words = wordsOf(text);
  return words.slice(0, Math.max(1, words.length - 3)).map((_, start) => words.slice(start, start + 4).join(' '));
}

/** Precision and recall of one page, with each token counted as often as it occurs. Either is NaN without tokens. */
function overlap(tokensOf, [label, text]) {
  const [wanted, got] = [tokensOf(label.text), tokensOf(text)];
  const left = new Map();
  for (const token of wanted) left.set(token, (left.get(token) ?? 0) + 1);
  let shared = 0;
  for (const token of got) {
    if (!left.get(token)) continue;
    left.set(token, left.get(token) - 1);
    shared++;
  }
  return [shared / got.length, shared / wanted.length];
}

/** Nothing is the right answer to nothing, and otherwise the worst. */
function wordOverlap(tokensOf, pair) {
  const figures = overlap(tokensOf, pair);
  return figures.every(Number.isNaN) ? [1, 1] : figures.map((figure) => figure || 0);
}

const columnMeans = (rows) => rows[0].map((_, at) => mean(rows.map((row) => row[at]).filter(Number.isFinite)));

export const MEASURES = {
  wcxb: (pairs) => columnMeans(pairs.map((pair) => withF1(...wordOverlap(lowerWordsOf, pair)))),
  scrapinghub: (pairs) => withF1(...columnMeans(pairs.map((pair) => overlap(shinglesOf, pair)))),
  magic: (pairs) => withF1(...columnMeans(pairs.map((pair) => wordOverlap(chineseWordsOf, pair)))),
  trafilatura(pairs) {
    const flat = (text) => text.replace(/\s+/g, ' ').trim();
    const found = (field) =>
      pairs.flatMap(([label, text]) => label[field].map((phrase) => flat(text).includes(flat(phrase))));
    const [wanted, unwanted] = [found('with'), found('without')];
    const [hits, leaks] = [wanted, unwanted].map((each) => each.filter(Boolean).length);
    return withF1(hits / (hits + leaks), hits / wanted.length);
  },
};
