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
  ['<title>Moor</title><h3>10.3 Tying up</h3>', '10.3 Tying up'],
  ['<title>Quay report</title><h3>1. Introduction</h3>', 'Quay report'],
  ['<title>Quay.Crane (Alby 2.4 API)</title><h2 class=title>Class Crane</h2>', 'Class Crane'],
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
  ['<h1>Tides<span class=badge>new</span></h1>', 'Tides new'],
  ['<div class=title>Tides<span class=badge>new</span></div>', 'Tides new'],
  ['<title>Tides - The Book</title><h1>The Book</h1><h2>Tides</h2>', 'Tides'],
  ['<title>Harbour -- tides</title><h1>tides</h1><h2>Module</h2>', 'tides'],
  ['<title>Tide (Harbour API)</title><h2>Interface Tide&lt;K, V, T></h2>', 'Interface Tide<K, V, T>'],
  ['<title>Harbour Manual: Section 4.2</title><h2>4.2 Tides</h2>', '4.2 Tides'],
  ['<title>Tides</title><div>Tides</div><h1>1. Syntax</h1><h1>2. How tides work</h1>', 'Tides'],
  ['<title>Tides</title><div class=doc-title>Tides</div><h1>1. Tides</h1><h1>2. Ebb</h1>', 'Tides'],
  ['<title>Sea.Tides</title><p>Sea.Tides</p><h1>Documentation</h1>', 'Sea.Tides'],
  ['<title>Sport</title><h1>1. FC Alby wins again</h1>', '1. FC Alby wins again'],
  ['<div class=header><div class=title>Tide Class Reference</div></div>', 'Tide Class Reference'],
  ['<title>Tides (Harbour Manual (version 2))</title><h3>4.1 Tides</h3>', '4.1 Tides'],
  ['<title>Tide (Harbour 2.1 API)</title><h2>Class Tide</h2><h3>Methods</h3>', 'Class Tide'],
  ['<title>Tides: Harbour: A Library</title><h2>Tides</h2>', 'Tides'],
  ['<title>Harbour Manual (2.1) - Tides</title><header><h1>Harbour Manual</h1></header><h2>Tides</h2>', 'Tides'],
  ['<title>Tides - The Harbour Handbook</title><h1>The Harbour Handbook</h1><h1>Tides</h1>', 'Tides'],
  ['<title>Tides - The Harbour Handbook</title><div>Tides</div><p>They turn twice a day.', 'Tides'],
  ['<title>Tides | Alby</title><div>Alby</div><p>They turn twice a day.', 'Tides'],
  [`<title>Alby Post: Tides</title>${SITE}`, 'Tides'],
  [`<title>Tides (Alby Post)</title>${SITE}`, 'Tides'],
  [`<title>Tides: a guide (2026)</title>${SITE}`, 'Tides: a guide (2026)'],
  [
    `<title>Alby Sailing Club</title><h3>The quay reopens after the storm</h3>${PROSE}`,
    'The quay reopens after the storm',
  ],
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

test("a rule's tag counts for the headline", () => {
  const html =
    '<title>Alby</title><h1 class=banner>Alby</h1><b class=name>Tides</b><h2 class=entry-title>Alby tides</h2>';
  expect(extract(html, { rules: [{ selector: '.name', as: 'h1' }] }).headline).toBe('Tides');
  expect(extract(html, { rules: [{ selector: '.banner', as: 'div' }] }).headline).toBe('Alby tides');
});
