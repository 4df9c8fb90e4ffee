import { lossesOf } from './losses.js';
import { faultsInManual, MEASURES, sharesOfThread } from './scores.js';

const page = (wanted, got) => [{ text: wanted }, got];

test.each([
  ['wcxb', [page('The tide, the tide', 'the TIDE the boats'), page('Quay', '')], [0.375, 0.375, 0.375]],
  ['wcxb', [page('', '')], [1, 1, 1]],
  ['scrapinghub', [page('a b c d e', 'a b c d'), page('f g', '')], [0.4, 1, 0.25]],
  ['magic', [page('潮水', '潮水转向')], [2 / 3, 0.5, 1]],
  ['trafilatura', [[{ with: ['the tide', 'boats'], without: ['Home', 'Jobs'] }, 'Home the\ntide']], [0.5, 0.5, 0.5]],
])('%s gives F1, precision and recall', (set, pairs, figures) => {
  expect(MEASURES[set](pairs)).toEqual(figures.map((figure) => expect.closeTo(figure)));
});

test('a page that loses its headline and price is counted', () => {
  const text = 'Oilskin coat\n£90\nWaxed cotton';
  const whole = { text, headline: 'Oilskin coat', sections: [{ heading: 'Oilskin coat' }] };
  const resultOf = (kept, confidence) => ({ label: { type: 'product', text }, whole, text: kept, confidence });
  const losses = lossesOf([resultOf('Waxed cotton', 0.2), ...Array(4).fill(resultOf(text, 0.9))]);
  expect(losses.map(({ count, of }) => `${count}/${of}`)).toEqual(['1/5', '1/5', '1/5', '1/5', '1/5', '1/1']);
});

test('a page of a manual may lose a fiftieth of its words, and keep five of its navigation', () => {
  const must = Array.from({ length: 100 }, (_, index) => `w${index}`);
  const label = { must: must.join(' '), may: `${must.join(' ')} contents` };
  const faults = (lost, extra) =>
    faultsInManual(label, `${must.slice(lost).join(' ')} contents ${'up '.repeat(extra)}`);
  expect(faults(2, 5)).toEqual({ lost: [], extra: [] });
  expect(faults(3, 6)).toEqual({ lost: ['w0', 'w1', 'w2'], extra: Array(6).fill('up') });
});

test('each post of a thread needs its own author and date', () => {
  const posts = [
    { text: 'Mend nets', author: 'Kit', date: '4 May' },
    { text: 'Tar hulls', author: 'Kit', date: '5 May' },
  ];
  const whole = 'Kit 4 May Mend nets Reply Kit 5 May Tar hulls Reply';
  expect(sharesOfThread(posts, whole, 'Kit Mend nets Reply')).toEqual([0.5, 0.5, 0, 0.75]);
});
