import { chunk, count, countText, excerpt, extract, toEmailText, toMarkdown, toText } from '../../../src/index.js';
import { htmlOf, PAGES, wantedOf } from './pages.js';
import { WHOLE_PAGES } from './whole-pages.js';

const MAIN = { content: 'main' };
const TIDE = 'The tide turned at noon, and the boats left the quay one after another. Gulls followed them out.';
const WIND = 'By evening the wind had dropped, and the first crews were back with full holds.';
const MENU = '<nav><a href="/">Home</a> <a href="/news">News</a></nav>';

const flat = (text) => text.replace(/\s+/g, ' ').trim();

function inPage(main, after = '') {
  return `<!doctype html><title>Quay</title>${MENU}<main><p>${TIDE}</p>${main}<p>${WIND}</p></main>${after}<footer>Jobs</footer>`;
}

test.each(Object.entries({ ...PAGES, ...WHOLE_PAGES }))('%s', (_, marked) => {
  expect(flat(toText(htmlOf(marked), MAIN))).toBe(wantedOf(marked));
});

describe.each(['article', 'section'])('what closes a page after its %s', (tag) => {
  const JOBS = ['Night porter', 'Senior pilot', 'Driver, two days a week'];
  const each = (make) => JOBS.map((job, index) => make(job, 312 * (index + 1))).join('');
  const links = (name) => each((job, number) => `<${name}><a href="/jobs/${number}">${job}</a></${name}>`);

  test.each([
    ['a list of links stays', `<section><h2>Vacancies</h2><ul>${links('li')}</ul></section>`, JOBS],
    ['also as lines', `<section class="openings"><h2>Current openings</h2>${links('div')}</section>`, JOBS],
    ['a row of figures stays', `<div>${each((job, number) => `<div><b>${number}</b><p>${job}</p></div>`)}</div>`, JOBS],
    ['related links go', `<section class="related"><h2>Related stories</h2><ul>${links('li')}</ul></section>`, []],
  ])('%s', (_, closing, kept) => {
    const story = `<${tag}><h1>Quay</h1><p>${TIDE}</p><p>${WIND}</p></${tag}>`;
    const text = toText(`<!doctype html><title>Quay</title>${MENU}<main>${story}${closing}</main>`, MAIN);
    expect(JOBS.filter((job) => text.includes(job))).toEqual(kept);
  });
});

describe('a fragment without furniture is kept whole', () => {
  test.each([
    '<p>Short note.</p><ul><li><a href="/a">One link</a><li><a href="/b">Another</a></ul>',
    `<div class="post"><h2>Quay</h2><p>${TIDE}</p><p><a href="/more">Read more</a></p><p>© Kit</p></div>`,
    `<article><header><h1>Quay</h1><p>By Kit</p></header><p>${TIDE}</p></article>`,
    '<img alt="A gull">',
    '',
  ])('%s', (html) => {
    expect(toText(html, MAIN)).toBe(toText(html));
  });

  test('and so is a root without any', () => {
    const html = inPage('<ul><li><a href="/a">One link</a><li><a href="/b">Another</a></ul><p>© Kit</p>');
    expect(toText(html, { ...MAIN, root: 'main' })).toBe(toText(html, { root: 'main' }));
  });
});

test.each([
  [MENU, 'Home News'],
  ['<!doctype html><footer>Jobs</footer>', 'Jobs'],
  ['<!doctype html><p><a rel="next" href="/2">Next</a>', 'Next'],
])('a page with text never gives nothing: %s', (html, text) => {
  expect(toText(html, MAIN)).toBe(text);
});

test('it works inside root and with exclude', () => {
  const html = `<p>Outside.</p><div id="page">${MENU}<p>${TIDE}</p><p class="x">${WIND}</p></div>`;
  expect(toText(html, { ...MAIN, root: '#page', exclude: '.x' })).toBe(TIDE);
});

test('a dropped block takes its links and images along, and still parts its neighbours', () => {
  const share = '<div class="share"><a href="/mail"><img alt="Mail"></a> <a href="/print">Print</a></div>';
  const teaser = '<a href="/ferry"><aside><h3>Ferry delayed</h3></aside></a>';
  const html = `<!doctype html><a href="/"><img alt="Logo"></a>${MENU}<main>${TIDE}${share}${WIND}${teaser}</main>`;
  const { text, links } = extract(html, { ...MAIN, links: 'inline' });
  expect([text, links]).toEqual([`${TIDE}\n\n${WIND}`, []]);
});

test('an image between kept blocks is kept', () => {
  expect(toText(inPage('<p><img alt="A gull"></p>'), MAIN)).toBe(`${TIDE}\n\nA gull\n\n${WIND}`);
});

test('an image goes with the blocks of its own element, not with the text before that', () => {
  const html = inPage(`<div><p><img alt="Logo"></p>${MENU}<p>${TIDE} Twice.</p></div>`);
  expect(toText(html, MAIN)).toBe(`${TIDE}\n\n${TIDE} Twice.\n\n${WIND}`);
});

test('a block that is only a formula is judged like any other', () => {
  expect(toText(inPage('<div><math><mi>h</mi><mo>=</mo><mn>2</mn></math></div>'), MAIN)).toMatch(/h ?= ?2/);
});

test('a data table is kept or dropped whole', () => {
  const row = (day) => `<tr><td><a href="/${day}">${day}</a><td>${WIND}<td><button>Share</button>`;
  const table = `<table><tr><th>Day<th>Report<th>${['Mon', 'Tue', 'Wed'].map(row).join('')}</table>`;
  expect(toText(inPage(table), MAIN)).toContain(toText(table));
  const links = table.replaceAll(WIND, '<a href="/">Open</a>');
  expect(toText(inPage('', `<aside class="sidebar">${links}</aside>`), MAIN)).toBe(`${TIDE}\n\n${WIND}`);
});

test('a box of prose among the paragraphs is kept', () => {
  const note = 'Spring tides come twice a month, shortly after the new moon and after the full moon.';
  const box = `<div class="sidebar"><div class="title">Spring tides</div><div>${note}</div></div>`;
  expect(toText(inPage(box), MAIN)).toContain(note);
});

test('comments go from a page that declares itself an article, however long they are', () => {
  const comment = (_, index) => `<li class="comment"><p>${`My boat number ${index} is still ashore. `.repeat(9)}</p>`;
  const html = `<!doctype html><meta property="og:type" content="article"><h1>Quay</h1>
    <div class="entry-content"><p>${TIDE}</p><p>${WIND} ${WIND}</p></div><ol>${Array.from({ length: 30 }, comment).join('')}</ol>`;
  expect(toText(html, MAIN)).toBe(`Quay\n\n${TIDE}\n\n${WIND} ${WIND}`);
});

test('code is kept whole, whatever is inside it, but not from a comment', () => {
  const code = '<pre><div><a href="/tide">tide</a>()</div><div class="comment">// share</div></pre>';
  const comments = '<div class="comments"><div class="comment"><pre>quoted()</pre></div></div>';
  const text = toText(inPage(code, comments), MAIN);
  expect(text).toContain(toText(code));
  expect(text).not.toContain('quoted()');
});

test('a layout table leaves no separator where its menu was', () => {
  expect(toText(htmlOf(PAGES['a layout table']), MAIN)).toMatch(/^Quay reopens\n/);
});

test('every function reads the same blocks', () => {
  const html = htmlOf(PAGES['an article with comments and teasers']);
  const text = toText(html, MAIN);
  expect(extract(html, MAIN).text).toBe(text);
  expect(chunk(html, MAIN)[0].text).toBe(text);
  expect(toMarkdown(html, MAIN).trim()).toBe(`# ${text}`);
  expect(count(html, MAIN).words).toBe(countText(text).words);
  expect(excerpt(html, { ...MAIN, lead: true, length: 1000 })).toBe(flat(text).replace('Quay reopens ', ''));
});

test('a fragment that opens with a menu is not kept whole', () => {
  const menu = '<div><a href="/">Home</a> <a href="/n">News</a> <a href="/c">Contact</a></div>';
  expect(toText(`${menu}<div><p>${TIDE}</p><p>${WIND}</p></div>`, MAIN)).toBe(`${TIDE}\n\n${WIND}`);
});

describe('text that waits for a script', () => {
  const story = `<div style="visibility: hidden"><p>${TIDE}</p><p hidden>Sending failed.</p><p>${WIND}</p></div>`;
  const pageWith = (main) => `<!doctype html><title>Quay</title>${MENU}<main><h1>Quay</h1>${main}</main>`;

  test('is read, without what else is hidden', () => {
    const html = pageWith(`${story}<p hidden>Thank you for your message.</p>`);
    expect(toText(html, MAIN)).toBe(`Quay\n\n${TIDE}\n\n${WIND}`);
  });

  test.each([
    ['beside a sentence that shows', pageWith(`<p>Back on Monday.</p>${story}`), {}],
    [
      'beside prose without a full stop',
      pageWith(`<p>${WIND.slice(0, -1)}</p><p>${WIND.slice(0, -1)} again</p>${story}`),
      {},
    ],
    ['in a dialog', pageWith(`<dialog>${story}</dialog>`), {}],
    ['in a fragment', `<h1>Quay</h1>${story}`, {}],
    ['that is excluded', pageWith(story), { exclude: 'main div' }],
  ])('stays hidden %s', (_, html, options) => {
    expect(toText(html, { ...MAIN, ...options })).not.toContain(TIDE);
  });

  test('stays hidden in an email', () => {
    expect(toEmailText(pageWith(story), MAIN)).toBe(toEmailText(pageWith(''), MAIN));
  });

  test('is no plea to turn scripts on', () => {
    const plea = `<noscript><h1>JavaScript is off</h1><p>${TIDE} ${WIND}</p></noscript>`;
    expect(toText(`<p>Quay</p>${plea}`)).toBe('Quay');
  });
});

test('confidence is high for a plain article, lower for a page of links, and null for the whole page', () => {
  const links = `<!doctype html>${MENU}<div><a href="/a">Ferry delayed</a></div><div><a href="/b">School play</a></div>`;
  const [article, doubtful] = [inPage(''), links].map((html) => extract(html, MAIN).confidence);
  expect(article).toBeGreaterThan(0.9);
  expect(doubtful).toBeLessThan(0.8);
  expect(extract(links).confidence).toBeNull();
});
