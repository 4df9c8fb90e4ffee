// What looks like a rule's target but is none, and the facts that the rules go by. Nothing here asks the model: a block
// is likely if its text holds a `+`, and unlikely otherwise.

import { loadPage } from '../../../src/api/load-page.js';
import { layOut } from '../../../src/core/layout/builder.js';
import { readTextOptions } from '../../../src/core/options/rules.js';
import { explainBlocks } from '../../../src/page/content/explain.js';
import { decide, isFragment } from '../../../src/page/content/judge.js';
import { PageType } from '../../../src/page/content/kinds.js';
import { clutterOf } from '../../../src/page/content/main-content.js';
import { Structure } from '../../../src/page/content/structure.js';
import { surveyOf } from '../../../src/page/content/survey.js';

/** It makes prose of a word, and is left out of the results. */
const SO_ON = ' turned at noon, and the boats left the quay one after another, in a long line.';
const [TIDE, WIND] = [`<p>+Tide${SO_ON}</p>`, `<p>+Wind${SO_ON}</p>`];
const link = (text, more = '') => `<a href="/a" ${more}>${text}</a>`;
const three = (make) => ['Ash', 'Elm', 'Oak'].map(make).join('');

const structureOf = (html, options) => new Structure(surveyOf(loadPage(html, readTextOptions(options))));

function keptText(html) {
  const structure = structureOf(html);
  const { blocks, nodes, page } = structure.survey;
  const scores = Float64Array.from(blocks, ({ nodesStart, nodesEnd }) =>
    nodes.slice(nodesStart, nodesEnd).some(({ chars }) => chars?.includes('+')) ? 3 : -4,
  );
  const clutter = clutterOf(structure.survey, decide(structure, scores, 'balance').kept);
  const { text } = layOut({ ...page, clutter }, readTextOptions());
  return text.replaceAll(SO_ON, '').replaceAll('+', '').replace(/\s+/g, ' ');
}

function expectKept(rows) {
  test.each(rows)('%s', (_, html, kept) => {
    expect(keptText(html)).toBe(kept);
  });
}

describe('likely text goes', () => {
  const article = '<meta property="og:type" content="article">';

  expectKept([
    ['in a row of links that opens the page', `<p>+${three((name) => link(name))}</p>${TIDE}`, 'Tide'],
    ['in a menu within the text', `<main>${TIDE}<nav>+Up</nav></main>`, 'Tide'],
    ['in a menu by its role', `${TIDE}<div role=navigation>+Up</div>`, 'Tide'],
    ['in a link that a key turns the page with', `${TIDE}<p>${link('+Next', 'accesskey=n')}`, 'Tide'],
    [
      "in an article's comments",
      `<meta charset=utf-8>${article}<div class=entry-content>${TIDE}${WIND}${TIDE}</div><div class=comments>${WIND}</div>`,
      'Tide Wind Tide',
    ],
  ]);
});

describe('likely text stays', () => {
  const next = link('+Next', 'rel=next');
  const comments = `<div class=comments>${WIND}</div>`;
  const article = '<meta property="og:type" content="article">';
  const jumps = three((name) => `<a href="#${name}">${name}</a> `);

  expectKept([
    ['in a long footer', `${TIDE}<footer>${WIND.repeat(9)}</footer>`, `Tide${' Wind'.repeat(9)}`],
    ['in a heading that links to the next page', `${TIDE}<h2>${next}</h2>`, 'Tide Next'],
    ['in prose that links to the next page', `${TIDE}<p>${next}${SO_ON.repeat(4)}`, 'Tide Next'],
    [
      'in a long list with such a link',
      `${TIDE}<ul>${'<li>+Oar'.repeat(9)}<li>${next}</ul>`,
      `Tide${' Oar'.repeat(9)}`,
    ],
    ['in other links', `${TIDE}<p>${link('+Map', 'rel=nofollow')}<p>${link('+Key', 'accesskey=k')}`, 'Tide Map Key'],
    ['in one link that opens the page', `<p>${link('+Harbour')}</p>${TIDE}`, 'Harbour Tide'],
    ['in a first sentence with links', `<p>+${three((name) => link(name))}${SO_ON}</p>${TIDE}`, 'AshElmOak Tide'],
    ['in links to parts of the page', `<p>+${jumps}</p>${TIDE}`, 'Ash Elm Oak Tide'],
    ['in links, where there is no prose', `<p>+${three((name) => link(name))}<p>+Yew`, 'AshElmOak Yew'],
    [
      'in the comments of a thread',
      `<div class=entry-content>${TIDE.repeat(3)}</div>${comments}`,
      'Tide Tide Tide Wind',
    ],
    ['in comments under a short text', `${article}<div class=entry-content>${TIDE}</div>${comments}`, 'Tide Wind'],
    ['in a footer that is all there is', '<footer><p>+Jobs<p>Terms</footer>', 'Jobs'],
    [
      'around the headline, whatever its name',
      `<div class=has-navbar><h1>Quay</h1>${TIDE}</div>${WIND}`,
      'Quay Tide Wind',
    ],
    ['around most of the page, whatever its name', `<div class=has-navbar>${TIDE}${WIND}</div><p>+Up`, 'Tide Wind Up'],
    ['in a heading whose id is its subject', `${TIDE}<h2 id=footer>+Feet</h2><p>Up`, 'Tide Feet'],
  ]);
});

describe('unlikely text stays', () => {
  const card = (name) => `<li><p>New<p>${link('Buy')}<p>${link(name)}<p>+Oiled<p>Size 9<p>€<p>£4</li>`;
  const table = (cell) => `<table><tr><th>Day<th>High<tr><td>${cell}<td>6</table>`;

  expectKept([
    ['in a box of prose that ends the text', `${TIDE}<div class=sidebar>Note${SO_ON}</div>`, 'Tide Note'],
    ['in the link that names a product', three(card), 'Ash Oiled £4 Elm Oiled £4 Oak Oiled £4'],
    [
      'in the heading of a product',
      three((name) => `<li><p>New<h3>${name}</h3><p>Red<p>Big<p>+£4`),
      'Ash £4 Elm £4 Oak £4',
    ],
    ['in linked headings of a series', three((name) => `<h3>${link(name)}</h3><p>+Tree`), 'Ash Tree Elm Tree Oak Tree'],
    ['in a heading above a lower one', `${TIDE}<h2>Later</h2><h3>Noon</h3>${WIND}`, 'Tide Later Noon Wind'],
    ['in an h1 far above the text', `<h1>Quay</h1>${'<div>Up</div>'.repeat(12)}${TIDE}`, 'Quay Tide'],
    ['in a table among the paragraphs', `${TIDE}${table('Monday')}`, 'Tide Day High Monday 6'],
    ['but not in a table of links', `${TIDE}${table(link('Monday'))}`, 'Tide'],
    ['nor in a table of teasers', `${TIDE}<div class=related>${table('Monday')}</div>`, 'Tide'],
    ['nor in a box of teasers', `${TIDE}<div class=related>Ferry${SO_ON}</div>${WIND}`, 'Tide Wind'],
    ['nor in a box with a button', `${TIDE}<aside><button>Join</button>${SO_ON}</aside>${WIND}`, 'Tide Wind'],
    ['nor in a box that is a link', `${TIDE}<aside>${link('Read on.')}</aside>${WIND}`, 'Tide Wind'],
    ['nor in a box without a sentence', `${TIDE}<aside>Advert</aside>${WIND}`, 'Tide Wind'],
    ['nor in a short box that ends the text', `${TIDE}<aside>Join us.</aside>`, 'Tide'],
    ['nor in a short sidebar', `${TIDE}<div class=sidebar>Join us.</div>${WIND}`, 'Tide Wind'],
    ['nor in a caption that is a link', `${TIDE}<figure><figcaption>${link('Gulls')}</figcaption></figure>`, 'Tide'],
    ['nor in code in a footer', `${TIDE}<footer><pre>v2</pre></footer>`, 'Tide'],
    ['nor in a sentence with a price', `<h1>Coat</h1><p>£5${SO_ON}</p>${TIDE}`, 'Coat Tide'],
    ['nor in a price that is a link', `<h1>Coat</h1><p>${link('£5')}</p>${TIDE}`, 'Coat Tide'],
    ['nor in a price above the headline', `<p>£0<h1>Coat</h1>${TIDE}`, 'Coat Tide'],
    ['nor in a teaser above code', `${TIDE}<p>More soon...</p><pre>run()</pre>`, 'Tide run()'],
    ['nor in a long text above code', `${TIDE}<p>Advert${SO_ON.repeat(2)}</p><pre>run()</pre>`, 'Tide run()'],
    ['nor in a toolbar above code', `${TIDE}<p class=toolbar>Raw</p><pre>run()</pre>`, 'Tide run()'],
    ['nor in a box beside a mere label', `${TIDE}<div><p>+Map</p><aside>Join${SO_ON}</aside></div>`, 'Tide Map'],
    ['nor in a heading far above the text', `${TIDE}<h2>Adverts</h2><p>Hats<p>Caps</p>${WIND}`, 'Tide Wind'],
    ['nor in a heading that ends its box', `${TIDE}<div><p>Hats<h2>Adverts</h2></div>${WIND}`, 'Tide Wind'],
    ['nor in a heading of teasers', `${TIDE}<h2 class=related>More</h2>${WIND}`, 'Tide Wind'],
  ]);
});

describe('what goes on from the text', () => {
  const items = (href = '/a') => `<ul>${three((name) => `<li><a href="${href}">${name}</a>`)}</ul>`;
  const lines = three((name) => `<div>${link(name)}</div>`);
  const GULL = `<p>Gull${SO_ON}</p>`;

  expectKept([
    ['the next paragraphs stay', `<div>${TIDE}${GULL}<p>Tern${SO_ON}</p></div><p>Jobs`, 'Tide Gull Tern'],
    ['but not in another container', `<div>${TIDE}${WIND}</div><div>${GULL}<p>Jobs</div>`, 'Tide Wind'],
    ['nor in other markup', `${TIDE}<p class=small>Gull${SO_ON}</p>`, 'Tide'],
    ['nor below the last rule', `${TIDE}<hr>${GULL}`, 'Tide'],
    ['a lead-in keeps its list', `${TIDE}<p>+Trees:</p><div>${items()}</div>`, 'Tide Trees: Ash Elm Oak'],
    ['but a sentence does not', `${TIDE}<p>+Trees.</p><div>${items()}</div>`, 'Tide Trees.'],
    ['nor does it keep a menu', `${TIDE}<p>+Trees:</p><nav>${items()}</nav>`, 'Tide Trees:'],
    ['nor an item its neighbours', `${TIDE}<ul><li>+Trees:<li>Jobs</ul>`, 'Tide Trees:'],
    ['a heading keeps the links in its box', `${TIDE}<div><h3>+Trees</h3>${lines}</div>`, 'Tide Trees Ash Elm Oak'],
    ['but the headline does not', `<div><h1>+Quay</h1>${lines}</div>${TIDE}`, 'Quay Tide'],
    [
      'a figure in a section of its own keeps its picture and caption',
      `${TIDE}<div><h3>Birds</h3><div class=figure><p>Gulls</p><img alt=Wing><p>Terns</p></div></div>`,
      'Tide Birds Gulls Wing Terns',
    ],
    ['but not among teasers', `${TIDE}<div class=related><p class=caption>Gulls</p></div>`, 'Tide'],
    [
      'figures above the text stay',
      `<h1>Walk</h1><aside><p>12 km<p>640 m</aside><div>${TIDE}${WIND}</div>`,
      'Walk 12 km 640 m Tide Wind',
    ],
    ['notes below it stay', `${TIDE}<aside class=notes><p>[1] Ibid.</aside>`, 'Tide [1] Ibid.'],
    ['a state is no name', `<div class="story has-sticky-footer">${TIDE}</div><div>${WIND}</div>`, 'Tide Wind'],
  ]);
});

describe('a bar with pictures of arrows', () => {
  const arrow = (key) => link('<img alt=Arrow>', `accesskey=${key}`);

  expectKept([
    ['goes', `<table><tr><td>${arrow('p')}<th>+Boats<td>${arrow('n')}<tr><td>+Oars</table>${TIDE}`, 'Tide'],
    [
      'but not the text beside a lone arrow',
      `<div><p>${arrow('n')}</p><p>+Oars<p>+Nets</div>${TIDE}`,
      'Arrow Oars Nets Tide',
    ],
  ]);
});

describe('a post', () => {
  const FORUM = '<title>Nets - Alby Forum</title>';
  const posts = (header, footer = '') =>
    three((name) => `<div>${header(name)}<div><p>+Net${SO_ON}</div>${footer}</div>`);
  const each = (words) => three((name) => ` ${words(name)}`).trim();
  const member = (name) => `<aside><p>Online<p><a href="/members/${name}">${name}</a><p>Joined 2019<p>Posts: 4</aside>`;

  expectKept([
    ['keeps its member', FORUM + posts(member), each((name) => `${name} Net`)],
    ['also where only the links tell of a forum', posts(member), each((name) => `${name} Net`)],
    ['keeps a date below it', FORUM + posts(member, '<p>Today 9:30'), each((name) => `${name} Net Today 9:30`)],
    ['or one in words', FORUM + posts(member, '<p><time>Ayer</time>'), each((name) => `${name} Net Ayer`)],
    [
      'keeps a name that is no link',
      FORUM + posts((name) => `<aside><p class=status>Online<p>${name}<p>3 days ago<p>#4</aside>`),
      each((name) => `${name} 3 days ago Net`),
    ],
    [
      'keeps no name among the cards of a shop',
      `<meta property=og:type content=product>${posts(member)}`,
      'Net Net Net',
    ],
  ]);
});

test.each([
  ['Manual', ['setup.html', '../api/index.html', '#top', 'https://alby.example/']],
  ['Unknown', ['/setup.html', 'page.php?id=2', 'setup.html']],
  ['Thread', ['/', '/about', 'viewtopic.php?t=2']],
  ['Unknown', ['/', '/remembering', '/userguide']],
  ['Unknown', []],
])('a page is of the type %s by the links %j', (type, hrefs) => {
  expect(structureOf(`<p>Tide ${hrefs.map((href) => `<a href="${href}">Go</a>`)}`).type).toBe(PageType[type]);
});

describe('pictures and breaks', () => {
  expectKept([
    ['a picture between dropped blocks goes', `${TIDE}<p>Hats<p><img alt=Hat><p>Caps</p>${WIND}`, 'Tide Wind'],
    ['one below the text stays', `${TIDE}<p><img alt=Gull><p>Caps`, 'Tide Gull'],
    ['one above the text stays', `<p>Caps<p><img alt=Gull></p>${TIDE}`, 'Gull Tide'],
    ['one in a dropped line goes with it', `Hats <img alt=Hat>${TIDE}`, 'Tide'],
    ['a dropped line takes its formula along', `Hats <math alttext=x></math>${TIDE}`, 'Tide'],
    ['an empty line divides a text', `+Tide${SO_ON}<br>Wind<br><br>Advert`, 'Tide Wind'],
    ['but not code', `<pre>a<br><br>b</pre>${TIDE}`, 'a b Tide'],
  ]);
});

test.each([
  ['<p>Tide <button><b>Go</b></button> on <label>Name</label>', { length: 12, controlLength: 6, controls: 1 }],
  ['<p>Tide at 6', { digits: 1, prices: 0 }],
  ['<p><a href="#a">Up <i>top</i></a> <a href=/b>Out</a> <a id=c>Here</a>', { links: 2, linkLength: 8 }],
  ['<h2><img>Tide</h2>', { images: 1, headings: 1 }],
  ['<p>It turned. \n', { sentences: 9, teasers: 0 }],
  ['<p>It turned<b>.</b>.', { sentences: 0, teasers: 1 }],
  ['<p>It turned...', { teasers: 1 }],
  ['<p>(It turned.)', { teasers: 0 }],
  ['<p><button><b>Go</b> on</button>', { controlLength: 4 }],
  ['<select><option>Red</select>', { controlLength: 3 }],
  ['<textarea>Hi</textarea>', { controlLength: 2 }],
  [`<p>${link(SO_ON)} Tide`, { prose: 0 }],
  ['<p><input type=submit value=Send>', { length: 4 }],
])('the block %s', (html, facts) => {
  expect(structureOf(`<p>\u00a0</p>${html}`).blocks).toMatchObject([facts]);
});

test('a link around blocks goes only if they all do', () => {
  const html = `${link(`<h3>Ferry</h3>${TIDE}`)}${link('<p>Hats</p><p>Caps</p>')}<p>Jobs`;
  const { survey } = structureOf(html);
  const linksDropped = (kept) => [...clutterOf(survey, kept)].filter(({ name }) => name === 'a').length;
  expect(linksDropped([false, true, false, false, true])).toBe(1);
  expect(linksDropped([true, false, false, true, false])).toBe(0);
});

test('a page adds up its blocks, and knows what lies in its main element and its article', () => {
  const { root, inMain, inArticle } = structureOf(
    `<main><h2>Up 2</h2><article><p>${link('Go.')}<img></article></main><p><button>Buy</button><p>Up 3`,
  );
  expect(root).toMatchObject({ size: 4, headings: 1, links: 1, images: 1, controls: 1, digits: 2, sentences: 3 });
  expect([inMain, inArticle]).toEqual([6, 3]);
});

test.each([
  ['<nav><h1>Quay news</h1></nav><h1>Quay <b>news</b></h1>', {}, true],
  ['<p>Quay news<h2>Quay news</h2>', {}, true],
  [`<p>Menu<h1>Quay news</h1>${TIDE}`, { exclude: 'h1' }, false],
])('the headline of %s with %j is at the second block', (html, options, isShown) => {
  const { headline, hasHeadline } = structureOf(`<title>Quay news</title>${html}`, options);
  expect([headline.first, hasHeadline]).toEqual([1, isShown]);
});

test('a root makes a fragment of a page, unless it is the whole of it', () => {
  const html = `<!doctype html><main>${TIDE}${WIND}</main><p>Jobs`;
  expect(['main', 'body'].map((root) => isFragment(structureOf(html, { root }).survey))).toEqual([true, false]);
});

test('each explained block has its own text', () => {
  const settings = readTextOptions();
  const page = loadPage('<h1>Quay</h1>Tide <b>at</b> six<p><input type=submit value=Send></p>', settings);
  expect(explainBlocks(page, settings)).toEqual(
    ['Quay', 'Tide at six', 'Send'].map((text) => ({ text, score: 1, kept: true })),
  );
});
