import { extract } from '../../../src/index.js';

const PROSE = `<p>${'The tide turned at noon. '.repeat(8)}</p>`;
const SITE = '<meta property=og:site_name content="Alby Post">';

test.each([
  ['<title>Quay reopens | Alby Post</title>', 'Quay reopens'],
  [`<title>Alby Post – Tides</title>${SITE}`, 'Tides'],
  [`<title>Tides - Alby Post - News for the coast</title>${SITE}`, 'Tides'],
  [`<title>Alby Post</title>${SITE}<h1>Alby Post</h1>`, null],
  ['<meta property=og:title content="Tides - a guide">', 'Tides - a guide'],
  ['<title>Tides - a guide | Alby</title><h1>Tides - a guide</h1>', 'Tides - a guide'],
  ['<title>Quay news</title><h1>The quay reopens</h1>', 'The quay reopens'],
  ['<title>Quay reopens | Alby</title><h1><a href=/>Alby</a></h1><h2>Quay reopens</h2>', 'Quay reopens'],
  ['<title>Quay reopens</title><h1>Newsletter</h1><h1>Quay reopens today</h1>', 'Quay reopens today'],
  ['<meta property=og:title content="Quay reopens"><h1>Newsletter</h1>', 'Quay reopens'],
  ['<title>Quay reopens</title><h1><small>Harbour</small>Quay reopens</h1>', 'Quay reopens'],
  ['<h1>Quay<br>re<b>opens</b><span hidden>x</span></h1>', 'Quay reopens'],
  ['<title>码头重新开放｜海港日报</title>', '码头重新开放'],
  ['<script type=application/ld+json>{"@type":"Article","headline":"Fish &amp; chips"}</script>', 'Fish & chips'],
  ['<title>码头重新开放_海港日报</title>', '码头重新开放'],
  ['<title>码头重新开放了 - 海港 - 博客</title><h1>海港</h1><h1>码头重新开放了</h1>', '码头重新开放了'],
  ['<h1><span class=kicker>Harbour</span> <span class=title>Quay reopens</span></h1>', 'Quay reopens'],
  ['<h1><span>Quay</span> <span class=title-accent>reopens</span></h1>', 'Quay reopens'],
  ['<h1>Quay reopens<button>Copy link</button></h1>', 'Quay reopens'],
  ['<h1> <button>Quay reopens</button></h1>', 'Quay reopens'],
  ['<title>Quay news</title><h1 class=blog-title>The quay reopens</h1>', 'The quay reopens'],
  [`<meta property=og:title content="Tides - The Alby Post">${SITE}`, 'Tides'],
  ['<h1>Quay reopens <small>Ferries run from Monday</small></h1>', 'Quay reopens'],
  ['<h1><span class=teaser__topline>Harbour</span><span class=sr-only>: </span>Quay reopens</h1>', 'Quay reopens'],
  ['<h1> <span class=subtitle>Quay reopens</span> </h1>', 'Quay reopens'],
  [
    '<title>Tides and ferries - The Alby Blog</title><h1>The Alby Blog</h1><h1>Tides and ferries</h1>',
    'Tides and ferries',
  ],
  [
    '<title>Alby Club - Quay reopens after the storm - News</title><a>News</a> » Quay reopens after the storm',
    'Quay reopens after the storm',
  ],
  [`<title>A guide to tides</title><h2>Before you start</h2>${PROSE}`, 'A guide to tides'],
  ['<title>Alby</title><table><h1>Quay reopens</h1></table>', 'Quay reopens'],
  ['<title>Tides</title><template><h1>Sign in</h1></template><ol><li><h1>News</h1></ol>', 'Tides'],
  ['<h1>CO<small>2</small> at sea</h1>', 'CO2 at sea'],
  ['<title>FAQ - Customer service - Alby</title><a>Customer service</a>', 'FAQ - Customer service'],
  ['<h2>Tea</h2>', null],
])('the headline of %s is %s', (html, headline) => {
  expect(extract(html).headline).toBe(headline);
});

test('a headline is found after a long header', () => {
  expect(extract(`${'<div>Menu</div>'.repeat(3000)}<h1>Quay reopens</h1>`).headline).toBe('Quay reopens');
});

test("a part of the title that spells the host is the site's name", () => {
  const baseUrl = 'https://www.albypost.example/a';
  expect(extract('<title>Alby Post | Tides</title>', { baseUrl }).headline).toBe('Tides');
});
