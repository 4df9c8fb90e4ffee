import { endsLikeSentence, forEachSentenceEnd } from '../../../src/core/text/sentences.js';

test.each([
  'It rose.| It fell!| Did it?| Yes.',
  'He said "Stop."| Then (at last.)| It ended.[1][2]| Next.',
  'See the map. [https://example.com/a.b]| Then go.',
  '"Why?" she asked.| Well... maybe.',
  'Dr. Lee met Mrs. Ng, Prof. Roy and J. R. Hart in St. Ives.| They left.',
  'Some ports, e.g. Hull or the U.S. Navy yard, sell rope, tar etc. and nets.',
  'It is 3.14 m deep, see Fig. 2 and No. 5 at example.com or in os.path.',
  'It was built in 1912.| It has berth 12.| That is all.',
  '1. Open the valve.| Wait.',
  'It returns a string.| len() counts it.',
  'Das war z. B. am 3. Oktober.| „Gut.“| Dann kam er.',
  '« Il pleut. »| Elle sort.',
  '今日は雨です。|明日は晴れ！|「行こう。」と言った。|「はい。」|彼は３．５キロ歩いた．|終わり',
  '下雨了。|你去吗？|他说：“好。”|真的!|走吧',
  'बारिश हो रही है।| हम घर पर हैं।',
  'هل تمطر؟| نعم.',
  '비가 온다.| 집에 있다.',
  'Es beginnt am 3. März 2026 in Halle 4.| Maike kommt.',
  'Wow‼️ Next',
])('%s', (expected) => {
  const line = expected.replaceAll('|', '');
  const ends = [0];
  forEachSentenceEnd(line, (end) => ends.push(end));
  expect(ends.map((start, index) => line.slice(start, ends[index + 1])).join('|')).toBe(expected);
});

test.each([
  ['It is tea.', true],
  ['"Is it tea?"[2]', true],
  ['お茶です。', true],
  ['यह चाय है।', true],
  ['It is tea', false],
  ['See 3.5', false],
])('whether %s ends like a sentence', (text, ends) => {
  expect(endsLikeSentence(text)).toBe(ends);
});
