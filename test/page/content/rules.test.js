// The rules, with scores given by hand: 0.95 for a block whose text holds a `+`, and 0.02 for any other.

import { loadPage } from '../../../src/api/load-page.js';
import { readTextOptions } from '../../../src/core/options/rules.js';
import { decide } from '../../../src/page/content/judge.js';
import { Structure } from '../../../src/page/content/structure.js';
import { surveyOf } from '../../../src/page/content/survey.js';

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
    'the title stays wherever it is',
    `<title>Quay reopens today</title>${TIDE}<div>Quay reopens today</div>`,
    'Tide Quay',
  ],
  [
    'nor those of a page whose address is that of a thread',
    `<link rel="canonical" href="https://alby.example/forum/12">${ARTICLE}<div class="comment">${text('Gull')}</div>`,
    'Tide Wind Tide Gull',
  ],
  [
    'or whose title ends in a forum',
    `<title>Nets - Alby Forum</title>${ARTICLE}<div class="comment">${text('Gull')}</div>`,
    'Tide Wind Tide Gull',
  ],
  [
    'an article about a forum is no thread',
    `<title>Forum meets</title><meta property="og:url" content="/forum-meets">${ARTICLE}<div class="comment">${text('Gull')}</div>`,
    'Tide Wind Tide',
  ],
  [
    'a heading that is the title stays wherever it is',
    `<title>Quay reopens</title>${TIDE}<h2>Quay reopens</h2>`,
    'Tide Quay',
  ],
  [
    'a link to a place in the page does not make a heading a teaser',
    `${TIDE}<h3><a href="#x">Later</a></h3>${WIND}`,
    'Tide Later Wind',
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

/** Whether the last block is kept, if the blocks have these chances. */
function keepsLast(html, ...chances) {
  const structure = new Structure(surveyOf(loadPage(html, readTextOptions())));
  const scores = Float64Array.from(chances, (chance) => Math.log(chance / (1 - chance)));
  expect(structure.blocks).toHaveLength(scores.length);
  return decide(structure, scores, 'balance').kept.at(-1);
}

test('the less sure the model is of a page, the more stays, but not without limit', () => {
  const html = `${TIDE}<div>Maybe</div>`;
  expect(keepsLast(html, 0.99, 0.3)).toBe(false);
  expect(keepsLast(html, 0.8, 0.3)).toBe(true);
  expect(keepsLast(html, 0.3, 0.03)).toBe(false);
});

test('an article keeps less of what is in doubt', () => {
  const html = `${TIDE}<div>Maybe</div>`;
  expect(keepsLast(html, 0.8, 0.2)).toBe(true);
  expect(keepsLast(`<meta property=og:type content=article>${html}`, 0.8, 0.2)).toBe(false);
});

test.each([
  ['the title of one of several cards', three((name) => `<h3>${name}</h3>`), [0.2, 0.2], true],
  [
    'not that of a related story',
    `<div class="related">${three((name) => `<h3>${name}</h3>`)}</div>`,
    [0.2, 0.2],
    false,
  ],
  [
    'not a heading of a manual',
    `<p><a href="up.html">Up</a>${three((name) => `<h3>${name}</h3>`)}`,
    [0.2, 0.2, 0.2],
    false,
  ],
  ['not a lone heading', '<h3>Ash</h3>', [], false],
  ['a second headline', '<h1>Quay</h1><h1>Ash</h1>', [0.2], true],
  ['the lead below the headline', `<h1>Quay</h1><p>By Kit<div>${WIND}</div>`, [0.2, 0.01], true],
  ['not the text after it', `<h1>Quay</h1><div>${WIND}</div><div>${text('Gull')}</div>`, [0.2, 0.2], false],
  ['nor a teaser in its place', `<h1>Quay</h1><div class="related">${WIND}</div>`, [0.2], false],
])('the benefit of the doubt: %s', (_, html, chances, isKept) => {
  expect(keepsLast(`<div>${TIDE}</div>${html}`, 0.99, ...chances, 0.2)).toBe(isKept);
});

test.each([
  ['a paragraph', WIND, true],
  ['a heading that is a button', '<h3><button>Why?</button></h3>', true],
  ['a second copy of a paragraph', TIDE, false],
  ['a part of a form', '<p><label>Size</label></p>', false],
  ['an aside', '<aside>Jobs</aside>', false],
])('on a doubtful page, %s', (_, html, isKept) => {
  expect(keepsLast(TIDE + html, 0.8, 0.3)).toBe(isKept);
});

test.each([
  ['is the expected F1 of the kept text', '<p>Tide.</p><div>Wind.</div>', 0.9],
  ['is less if that has no sentence', '<p>Tide</p><div>Wind</div>', 0.585],
])('confidence %s', (_, html, confidence) => {
  const survey = surveyOf(loadPage(html, readTextOptions()));
  const scores = Float64Array.of(Math.log(0.9 / 0.1), Math.log(0.1 / 0.9));
  expect(decide(new Structure(survey), scores, 'balance').confidence).toBeCloseTo(confidence, 5);
});

describe('cards whose headings lead to other pages', () => {
  const story = (paragraphs) => Array.from({ length: paragraphs }, (_, index) => text(`Part${index}`)).join('');
  const cards = (price = '') =>
    `<ul>${three((name) => `<li><h3><a href="/${name}">+${name}</a></h3>${text(`${name}wood`)}${price}</li>`)}</ul>`;
  const ALL = ['Ash', 'Ashwood', 'Elm', 'Elmwood', 'Oak', 'Oakwood'];

  test.each([
    ['go after a long text', `<div>${story(25)}</div>${cards()}`, []],
    ['go if they are named as related', `<div>${story(25)}</div><div class=related>${cards('<p>£4')}</div>`, []],
    ['stay where they end that text', `<div>${story(25)}${cards()}</div><p>Terms`, ALL],
    ['stay after a short introduction', `<div>${story(3)}</div>${cards()}`, ALL],
    ['stay ahead of a long text', `${cards()}<div>${story(25)}</div>`, ALL],
    ['stay if they have prices', `<div>${story(25)}</div>${cards('<p>£4')}`, ALL],
    ['stay on a page of another type', `<meta property=og:type content=product><div>${story(25)}</div>${cards()}`, ALL],
    ['stay in a thread', `${THREAD}<div>${story(25)}</div>${cards()}`, ALL],
  ])('%s', (_, html, kept) => {
    const words = keptOf(`${html}<meta property=og:type content=article>`).split(' ');
    expect(ALL.filter((word) => words.includes(word))).toEqual(kept);
  });
});
