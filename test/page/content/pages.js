// Small pages of each type. Text that must be kept is marked with `+` around it, and all the rest must go.

const links = (...names) => names.map((name, index) => `<li><a href="/${index}">${name}</a></li>`).join('');
const MENU = links('Home', 'News', 'Sport', 'Weather', 'About us', 'Contact');
const TIDE =
  '<p>+The tide turned at noon, and the boats left the quay one after another. Gulls followed them out.+</p>';
const WIND = '<p>+By evening the wind had dropped, and the first crews were back with full holds.+</p>';
const WALL =
  '<p>+The harbour master said that the new wall had stood up well, although the lamps are still to come.+</p>';
const STORY = TIDE + WIND + WALL;
const FOOTER = `<footer><ul>${links('Privacy', 'Terms', 'Jobs')}</ul><p>© 2026 Alby Post. All rights reserved.</p></footer>`;

function page(title, body) {
  return `<!doctype html><html><head><title>${title}</title></head><body>${body}</body></html>`;
}

function site(title, main, after = '') {
  const header = `<header><a href="/">Alby Post</a><nav><ul>${MENU}</ul></nav></header>`;
  return page(`${title} | Alby Post`, `${header}<main>${main}</main>${after}${FOOTER}`);
}

const comment = (name, text) =>
  `<li class="comment"><div class="comment-author">${name}</div><div class="comment-content"><p>${text}</p></div><a href="#r">Reply</a></li>`;
const teaser = (title, text) => `<div class="card"><h3><a href="/t">${title}</a></h3><p>${text}</p></div>`;
const post = (text) =>
  `<div class="post"><div class="post-body"><p>+${text}+</p></div><div class="post-actions"><a href="/q">Quote</a> <a href="/r">Report</a></div></div>`;
const item = (name, text) => `<article class="result"><h2><a href="/i">+${name}+</a></h2><p>+${text}+</p></article>`;

function translated(menu, headline, paragraphs, rights) {
  const text = paragraphs.map((paragraph) => `<p>+${paragraph}+</p>`).join('');
  return page(
    headline,
    `<div id="top"><ul>${links(...menu)}</ul></div><div><h1>+${headline}+</h1>${text}</div><div id="foot"><ul>${links(...menu.toReversed())}</ul>${rights}</div>`,
  );
}

export const PAGES = {
  'an article with comments and teasers': site(
    'Quay reopens',
    `<article><h1>+Quay reopens+</h1><div class="entry-content">${STORY}</div><div class="share"><a href="/f">Share</a> <a href="/m">Email</a></div></article>
     <section class="related"><h2>More stories</h2>${teaser('Ferry delayed', 'The morning crossing was held for an hour by fog, and passengers were told to wait…')}${teaser('School play', 'Pupils will put on three evening shows in the village hall next month, with…')}</section>
     <section class="comments"><h2>2 comments</h2><ol>${comment('Kit', 'About time too. I have been waiting since March to get my boat back into the water.')}${comment('Sam', 'Does anyone know whether the mooring fees are going up again this year?')}</ol></section>`,
    '<div class="cookie-banner"><p>We use cookies to give you the best experience of our site. You can change your settings at any time.</p><button>Accept</button></div>',
  ),
  'one sentence': site('Closed', '<h1>+Closed+</h1><p>+Back on Monday.+</p>'),
  'one sentence without landmarks': page(
    'Closed',
    `<div class="menu"><ul>${MENU}</ul></div><div class="content"><h1>+Closed+</h1><p>+Back on Monday.+</p></div><div class="footer">© 2026 Alby Post. All rights reserved. This site is run by volunteers, and your gift keeps it going.</div>`,
  ),
  'a fragment with furniture': `<nav>${MENU}</nav><h1>+Quay reopens+</h1>${TIDE}<aside><h2>Most read</h2><ul>${links('Ferry delayed', 'School play')}</ul></aside><footer>All rights reserved</footer>`,
  'a bare document': page(
    'Notes',
    `<h1>+Notes+</h1>${TIDE}<ul><li>+Rope+<li>+Tar+</ul><h2>+Later+</h2><p>+More soon.+</p>`,
  ),
  'captions, code, quotes and tables': site(
    'Reading the tide',
    `<article><h1>+Reading the tide+</h1>${TIDE}<figure><img src="q.jpg"><figcaption>+The quay at noon+</figcaption></figure>
     <pre><code>+tide --port alby+</code></pre>${WIND}<h2>+Times+</h2>
     <table><tr><th>+Day+<th>+High+<tr><td>+Mon+<td>+6:10+<tr><td><a href="/tue">+Tue+</a><td>+6:55+</table>
     <ul><li>+Rope+<li>+Tar+</ul><blockquote>+Never again.+</blockquote>${WALL}</article>`,
  ),
  'a page of a manual': page(
    'tide: tables of tides',
    `<table><tr><th colspan="2">Part 2<tr><td><a accesskey="p" href="a.html">Prev</a><td><a accesskey="n" href="c.html">Next</a></table>
     <div><h1>+tide: tables of tides+</h1><p>+This module computes the times of high and low water for any port.+</p>
     <dl><dt id="tide.high">+tide.high(port)+<dd><p>+The next high water.+</p><pre>+high("alby")+</pre></dl>
     <section id="related-ports"><h2>+Related ports+</h2><p>+A port without a gauge takes its times from the nearest one.+</p></section></div>
     <div class="sidebar"><h3>Contents</h3><ul>${links('Install', 'Usage', 'Reference')}</ul></div>`,
  ),
  'a page whose body names its furniture': `<!doctype html><body class="has-navbar sticky-footer"><nav>${MENU}</nav>${STORY}`,
  'a thread': site(
    'Which antifouling?',
    `<h1>+Which antifouling?+</h1><div class="thread">${post('My hull is covered in weed after only one season. What do you all use on a wooden boat?')}${post('Copper paint, two coats, and scrub it in July. It has worked for me for ten years.')}${post('Same here, but let it dry for a full day before you launch.')}</div>`,
  ),
  'a listing': site(
    'Walks',
    `<h1>+Walks+</h1><div class="results">${item('Cliff path', 'Four miles along the top, with a steep start.')}${item('Marsh loop', 'Flat, and wet after rain. Good for birds.')}${item('Old railway', 'Six miles on gravel, fit for bicycles.')}${item('Beacon hill', 'A short climb to the best view on the coast.')}</div>`,
  ),
  'a product': site(
    'Oilskin coat',
    `<div class="product"><h1>+Oilskin coat+</h1><div class="product-description"><p>+A long coat of waxed cotton, cut wide enough to go over a jumper. The seams are taped.+</p><ul><li>+Two deep pockets+<li>+Brass studs+</ul></div></div>
     <div class="related-products"><h2>You may also like</h2><ul>${links('Sou’wester £20', 'Boots £45', 'Gloves £12')}</ul></div>`,
  ),
  'a layout table': page(
    'Quay reopens',
    `<table><tr><td><a href="/">Home</a><br><a href="/n">News</a><br><a href="/c">Contact</a></td><td><h1>+Quay reopens+</h1>${STORY}</td></tr></table>`,
  ),
  Japanese: translated(
    ['ホーム', 'ニュース', '天気', '会社概要'],
    '港が再開',
    [
      '正午に潮が変わり、船は次々と岸壁を離れた。',
      '夕方には風がやみ、最初の船が戻ってきた。',
      '新しい防波堤は無事だった。',
    ],
    '無断転載禁止',
  ),
  Chinese: translated(
    ['首页', '新闻', '天气', '关于我们'],
    '码头重新开放',
    ['中午潮水转向，渔船陆续离开码头。', '傍晚风停了，第一批船员满载而归。', '新的防波堤完好无损。'],
    '版权所有',
  ),
  Arabic: translated(
    ['الرئيسية', 'أخبار', 'الطقس', 'اتصل بنا'],
    'إعادة فتح الميناء',
    [
      'تغير المد عند الظهر، وغادرت القوارب الرصيف واحدا تلو الآخر.',
      'وفي المساء هدأت الرياح، وعادت الطواقم الأولى بصيد وفير.',
    ],
    'جميع الحقوق محفوظة',
  ),
};

export const htmlOf = (marked) => marked.replaceAll('+', '');
export const wantedOf = (marked) => Array.from(marked.matchAll(/\+([^+]*)\+/g), ([, text]) => text).join(' ');
