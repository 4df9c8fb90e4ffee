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

/** The words of `words` that `others` lacks, each as often as it does. */
function lacking(words, others) {
  const left = new Map();
  for (const word of others) left.set(word, (left.get(word) ?? 0) + 1);
  return words.filter((word) => left.set(word, (left.get(word) ?? 0) - 1).get(word) < 0);
}

/** A page of a manual is right if it keeps 98% of the text that it must, and at most 5 words beyond what it may. */
export function faultsInManual({ must, may }, text) {
  const [wanted, got] = [must, text].map(chineseWordsOf);
  const [lost, extra] = [lacking(wanted, got), lacking(got, chineseWordsOf(may))];
  return { lost: lost.length > 0.02 * wanted.length ? lost : [], extra: extra.length > 5 ? extra : [] };
}

/**
 * The shares of a thread's posts, authors and dates that are kept, of those that the whole page shows, and the share of
 * the kept words that belong to these. A post is kept if nine tenths of its words are.
 */
export function sharesOfThread(posts, whole, text) {
  const [shown, got] = [whole, text].map(lowerWordsOf);
  const holds = (words, post) => lacking(lowerWordsOf(post.text), words).length <= 0.1 * lowerWordsOf(post.text).length;
  const visible = posts.filter((post) => holds(shown, post));
  const shareOf = (field) => {
    const values = visible.map((post) => lowerWordsOf(post[field] ?? '').join('  ')).filter(Boolean);
    const foundIn = (words) => {
      const line = ` ${words.join('  ')} `;
      const found = [...new Set(values)].flatMap((value) => line.split(` ${value} `).slice(1).fill(value));
      return values.length - lacking(values, found).length;
    };
    return foundIn(got) / foundIn(shown);
  };
  const labelled = posts.flatMap((post) => lowerWordsOf(`${post.text} ${post.author ?? ''} ${post.date ?? ''}`));
  const kept = mean(visible.map((post) => Number(holds(got, post))));
  return [kept, shareOf('author'), shareOf('date'), 1 - lacking(got, labelled).length / got.length];
}
