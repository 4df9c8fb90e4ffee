// The rules, with scores given by hand: 0.95 for a block whose text holds a `+`, and 0.02 for any other.
import { decide } from '../../src/content/judge.js';
import { Structure } from '../../src/content/structure.js';
import { surveyOf } from '../../src/content/survey.js';
import { loadPage } from '../../src/load-page.js';
import { readTextOptions } from '../../src/to-text.js';

const text = (name) => `<p>+${name} turned at noon, and the boats left the quay one after another, in a long line.</p>`;
const [TIDE, WIND] = [text('Tide'), text('Wind')];
const ARTICLE = `<meta property="og:type" content="article"><div class="post-body">${TIDE}${WIND}${TIDE}</div>`;
const THREAD = '<script type="application/ld+json">{"@type": "QAPage"}</script>';
const three = (make) => ['Ash', 'Elm', 'Oak'].map(make).join('');

/** The first word of each kept block. */
function keptOf(html) {
  const survey = surveyOf(loadPage(html, readTextOptions()));
  const texts = survey.blocks.map(({ nodesStart, nodesEnd }) =>
    survey.nodes
      .slice(nodesStart, nodesEnd)
      .map((node) => node.chars ?? '')
      .join(''),
  );
  const scores = Float64Array.from(texts, (each) => (each.includes('+') ? 3 : -4));
  const { kept } = decide(new Structure(survey), scores, 'balance');
  return texts
    .filter((_, index) => kept[index])
    .map((each) => each.replace('+', '').split(' ')[0])
    .join(' ');
}

test.each([
  ['a heading stays with its text', `${TIDE}<h2>Later</h2><p>Photo</p>${WIND}`, 'Tide Later Wind'],
  ['but not with that of the next section', `${TIDE}<h2>Adverts</h2><h2>Later</h2>${WIND}`, 'Tide Later Wind'],
  ['nor if it is a lone link', `${TIDE}<h3><a href="/x">Elsewhere</a></h3>${WIND}`, 'Tide Wind'],
  [
    'a heading in a header stays too',
    `${TIDE}<div><header><h2>Later</h2><p>Monday</p></header>${WIND}</div>`,
    'Tide Later Wind',
  ],
  [
    'titles stay with their cards',
    three((name) => `<div><div><a href="/">${name}</a></div>${text('Tree')}</div>`),
    'Ash Tree Elm Tree Oak Tree',
  ],
  ['but not the same words above each', three((name) => `<div><div>Advert</div>${text(name)}</div>`), 'Ash Elm Oak'],
  [
    'nor the links that end each',
    three((name) => `<div>${text('Tree')}<div><a href="/">${name}</a></div></div>`),
    'Tree Tree Tree',
  ],
  ['a file keeps its name', `${TIDE}<div><div>tide.js</div><pre>run()</pre></div>`, 'Tide tide.js run()'],
  ['but not a button', `${TIDE}<div><div><button>Open</button></div><pre>run()</pre></div>`, 'Tide run()'],
  [
    'products keep their names and prices',
    three((name) => `<li><h3>${name}</h3><p>New<p>Red<p>+Oiled<p>£4<p>Buy</li>`),
    'Ash Oiled £4 Elm Oiled £4 Oak Oiled £4',
  ],
  ['the headline keeps the first price', `<h1>Coat</h1><p>New<p>£90<p>£5 postage${TIDE}`, 'Coat £90 Tide'],
  ['but not that of another product', `<h1>Coat</h1>${TIDE}<div class="related"><p>Hat<p>£20</div>`, 'Coat Tide'],
  [
    'a headline need not be a heading',
    `<title>Quay reopens today</title><div>Quay reopens today</div><div>Kit</div>${TIDE}`,
    'Quay Tide',
  ],
  ['a warning stays', `${TIDE}<aside>Mind the step.</aside>${WIND}`, 'Tide Mind Wind'],
  ['but not an offer', `${TIDE}<aside>Join us. <button>Yes</button></aside>${WIND}`, 'Tide Wind'],
  ['a caption stays', `${TIDE}<figure><img><figcaption>Gulls</figcaption></figure>`, 'Tide Gulls'],
  [
    "an article's notes stay",
    `<article>${TIDE}<footer class="footnotes">Ibid.</footer></article><footer class="footnotes">Terms</footer>`,
    'Tide Ibid.',
  ],
  [
    'the entries of an API stay',
    `${TIDE}<dl><dt id="high">high()<dd>Next</dl><dl><dt>Tags<dd>Sea</dl>`,
    'Tide high() Next',
  ],
  [
    'a table is kept whole',
    `${TIDE}<div><p>Menu<table><tr><th>Day<th>High<tr><td>+Monday<td>6</table></div>`,
    'Tide Day High Monday 6',
  ],
  [
    'or dropped whole',
    `${TIDE}<div><p>Menu<table><tr><th>Weekday<th>High<th>Low<tr><td>+M<td>Noon<td>Dusk</table></div>`,
    'Tide',
  ],
  [
    'a short list stays if half of it would',
    `${TIDE}<ul><li>+Rope<li>Tar</ul><ol><li>+Ash<li>Elm<li>Oak</ol>`,
    'Tide Rope Tar Ash',
  ],
  [
    'a link that every post has goes',
    three((name) => `<div>${text(name)}<div><a href="/">+Reply</a></div></div>`),
    'Ash Elm Oak',
  ],
  [
    'a table around another is judged in parts',
    `<table><tr><th>Menu<th>News<tr><td>Home<td>${TIDE}<table><tr><td>+Wind</table></table>`,
    'Tide Wind',
  ],
  ["an article's comments go", `${ARTICLE}<div class="comment">${text('Gull')}</div>`, 'Tide Wind Tide'],
  ["but not a thread's", `${THREAD}${ARTICLE}<div class="comment">${text('Gull')}</div>`, 'Tide Wind Tide Gull'],
  [
    'a title far from any text is no headline',
    `<title>Quay reopens today</title>${TIDE}<div>Quay reopens today</div>`,
    'Tide',
  ],
  ['a short footer goes', `${TIDE}<footer>+Jobs</footer>`, 'Tide'],
  ['but not the source of a quotation', `<blockquote>${TIDE}<footer>+Kit</footer></blockquote>`, 'Tide Kit'],
  ['a name alone drops a notice', `<main>${TIDE}</main><div class="gdpr">${WIND}</div>`, 'Tide'],
  ['but no part of the text', `<main>${TIDE}<div class="gdpr">${WIND}</div></main>`, 'Tide Wind'],
  ['a bar to the next page goes', `${TIDE}<ul><li>+Up<li><a rel="next" href="/2">+Next</a></ul>`, 'Tide'],
])('%s', (_, html, kept) => {
  expect(keptOf(html)).toBe(kept);
});

test.each([
  ['recall', [true, true, true]],
  ['balance', [true, true, false]],
  ['precision', [true, false, false]],
])('favor %s', (favor, kept) => {
  const survey = surveyOf(loadPage(`${TIDE}<p>Maybe</p><div>Hardly</div>`, readTextOptions()));
  expect(decide(new Structure(survey), Float64Array.of(3, 0.4, -1.2), favor).kept).toEqual(kept);
});

test('confidence is the expected F1 of the kept text', () => {
  const survey = surveyOf(loadPage('<p>Tide</p><div>Wind</div>', readTextOptions()));
  const scores = Float64Array.of(Math.log(0.9 / 0.1), Math.log(0.1 / 0.9));
  expect(decide(new Structure(survey), scores, 'balance').confidence).toBeCloseTo(0.9, 5);
});
