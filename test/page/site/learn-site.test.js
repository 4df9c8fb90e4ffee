import fc from 'fast-check';
import { extract, learnSite, toMarkdown, toText } from '../../../src/index.js';

const TOPICS = 'Piers Tides Fees Ferries Anchors Buoys Charts Cranes Pilots Storms'.split(' ');
const link = (text) => `<a href="${text}.html">${text}</a> `;
const prose = (topic, number = 1) => `<p>Rule ${number} on ${topic} holds in the whole of the outer harbour.</p>`;
const neighbour = (at, step) => TOPICS.at((at + step) % TOPICS.length);
const MENU = ['Start', 'Office', 'Prices', 'Weather'].map(link).join('');
const NOTICE = 'The harbour office keeps these pages, and answers for no mistake.';

/** Pages whose class names say nothing. Each part is a string, or a function of the topic and its index. */
function site(parts = {}) {
  return TOPICS.map((topic, at) => {
    const part = (name, usual = '') =>
      typeof parts[name] === 'function' ? parts[name](topic, at) : (parts[name] ?? usual);
    return `<!doctype html><title>${part('title', `${topic} | Alby`)}</title>${part('head')}
      ${part('top', `<div class=k1>${MENU}</div>`)}
      <div class=k2>${part('heading', `<h1>${topic}</h1>`)}${prose(topic)}${part('middle')}${prose(topic, 2)}${part('end')}</div>
      ${part('after')}${part('bottom', `<div class=k3>${NOTICE}</div>`)}`;
  });
}

const bare = (topic) => toText(`<h1>${topic}</h1>${prose(topic)}${prose(topic, 2)}`);

test('the options are plain selectors, whatever the order of the pages', () => {
  const options = { exclude: ['div.k1', 'div.k3'], rules: [] };
  expect(learnSite(site())).toEqual(options);
  expect(learnSite(site().toReversed().values())).toEqual(options);
  expect(learnSite(site().slice(0, 3))).toEqual(options);
});

test.each([
  [
    'links to the neighbours',
    { after: (_, at) => `<div class=k4>Back: ${link(neighbour(at, -1))} On: ${link(neighbour(at, 1))}</div>` },
  ],
  ['a breadcrumb that ends in the title', { top: (topic) => `<div class=k1>${link('Start')} / ${topic}</div>` }],
  [
    'the bare titles of the neighbours, even as questions',
    {
      head: (_, at) => `<link rel=next href=n title="What are the ${neighbour(at, 1)} for?">`,
      after: (_, at) =>
        `<div class=k4><div>${link('Next')}</div><div>What are the ${neighbour(at, 1)} for?</div></div>`,
    },
  ],
  [
    'a footer whose year changes',
    { bottom: (_, at) => `<div class=k3>The rights have been ours since ${2000 + at}.</div>` },
  ],
  [
    'a footer whose date changes',
    { bottom: (_, at) => `<div class=k3>Last edited on ${at + 1} ${at % 2 ? 'May' : 'June'} 2026, at 9:1${at}.</div>` },
  ],
  ['a copyright line at the end of the text', { end: '<div class=k4>Copyright © 2026 Alby</div>' }],
  [
    'links to the neighbours that close the page',
    { top: '', bottom: '', end: (_, at) => `<div>${link('Up')}${link(`Back to ${neighbour(at, -1)}`)}</div>` },
  ],
  ['a stamp that closes the page', { bottom: '', end: (_, at) => `<p class=k4>Built 2026-03-04 10:15:0${at}</p>` }],
  ['a copyright line in two parts', { bottom: '<font>Copyright © 2026 Alby</font> <font>Marks</font>' }],
  ['a share bar in the text', { middle: `<div class=k4>${link('Mail')}${link('Print')}</div>` }],
  [
    'a table of contents in a sidebar',
    { after: (topic) => `<aside>${link(`${topic} at sea`)}${link(`${topic} in port`)}</aside>` },
  ],
  [
    'a menu that goes on into a table of contents',
    {
      heading: (topic) =>
        `<h1>${topic}</h1><div class=k4>${link('Index')}${TOPICS.map((other) => `<a href=#${other}>${topic} and ${other}</a>`).join(' ')}</div>`,
    },
  ],
  [
    'a menu whose current entry is a sentence and no link',
    {
      top: (topic) =>
        `<ul class=k1>${TOPICS.map((other) => `<li>${(other === topic ? String : link)(`What are ${other} for?`)}`).join('')}</ul>`,
    },
  ],
  ['elements without a name', { top: `<table><tr><td>${MENU}</table>`, bottom: `<p>${NOTICE}</p>` }],
  [
    'elements whose names need escapes',
    { top: `<div class="md:w-1/2" id='a"b'>${MENU}</div>`, bottom: `<x:y id=k3>${NOTICE}</x:y>` },
  ],
])('it excludes %s', (_, parts) => {
  const pages = site(parts);
  expect(toText(pages[0], learnSite(pages.slice(1)))).toBe(bare('Piers'));
});

test.each([
  ['a heading that every page has', { middle: '<h2 class=k4>See also</h2>' }, 'See also'],
  ['a warning that every page has', { end: '<p class=k4>Never moor here in a gale.</p>' }, 'Never moor'],
  [
    'a warning with links that every page has',
    { end: `<p class=k4>Never moor here in a gale, but read the ${link('rules')} and ask the ${link('office')}.</p>` },
    'Never moor',
  ],
  [
    'rows of links at the end that differ in one',
    { end: (topic) => `<div class=k4>${link('Send')} for ${link(`The ${topic}`)}</div>` },
    'Send for The Piers',
  ],
  ['a credit among the text', { middle: '<p class=k4>© 2026 Robin Vale</p>' }, 'Robin Vale'],
  [
    'a link in a sentence that every page has',
    { end: '<p>Ask the <a class=nav href=o>office</a> for more.</p>' },
    'Ask the office',
  ],
  [
    'further reading',
    { end: (topic) => `<h2>More</h2><ul class=k4><li>${link(`${topic} one`)}<li>${link(`${topic} two`)}</ul>` },
    'Piers two',
  ],
  [
    'a byline',
    { heading: (topic, at) => `<p class=k4>${at + 1} May, by ${link('Robin')}</p><h1>${topic}</h1>` },
    '1 May, by Robin',
  ],
  [
    'a price',
    { after: (_, at) => `<div class=k4><b class=k5>€</b><b>${at + 5}.99</b><div>${link('Delivery')}</div></div>` },
    '€5.99',
  ],
  [
    'a table of facts with its labels',
    { after: (_, at) => `<table class=k4><tr><th class=k5>Weight<td>${at + 1} kg<tr><th class=k5>Wood<td>Ash</table>` },
    'Weight\t1 kg\nWood\tAsh',
  ],
  ['a list of dishes', { end: (topic) => `<ul class=menu><li>${topic} soup<li>${topic} pie</ul>` }, 'Piers soup'],
  ['inherited members', { end: `<dl><dt>From Object<dd class=k4>${link('clone')}${link('equals')}</dl>` }, 'equals'],
  [
    'a summary of the members',
    {
      middle: (topic) =>
        `<div class=k4>${link('void')}${TOPICS.map((other) => `<a href=#${other}>${topic}.get${other}</a>`).join(' ')}</div>`,
    },
    'Piers.getFees',
  ],
  ['a heading above the title', { heading: (topic) => `<h2>NAME</h2><h1>${topic}</h1>` }, 'NAME'],
  ['code after the text', { after: (topic) => `<pre class=footer>moor(${topic})</pre>` }, 'moor(Piers)'],
  [
    'the entries of an index',
    { after: (topic) => `<div class=k4>${TOPICS.map((other) => link(`${topic} and ${other}`)).join('')}</div>` },
    'Piers and Fees',
  ],
  ['a title in the header', { top: (topic) => `<header>${MENU}<h1>${topic}</h1></header>`, heading: '' }, 'Piers\n'],
  ...['The fuel berth is shut until May.', 'It is shut today. <a href=m>More</a>', '加油码头五月前关闭。'].map(
    (notice) => [
      `one page's ${notice} in the footer`,
      { bottom: (_, at) => `<footer>${MENU}${at === 0 ? notice : ''}</footer>` },
      toText(notice),
    ],
  ),
])('it keeps %s', (_, parts, text) => {
  const pages = site(parts);
  const result = toText(pages[0], learnSite(pages));
  expect(result).toContain(text);
  expect(result).not.toContain(pages[0].includes('<footer>') ? NOTICE : 'Weather');
});

test('it keeps a title that nothing marks as one', () => {
  const pages = site({
    title: 'Alby',
    top: (topic) => `<header><div class=k1>${MENU}</div><b>${topic}</b></header>`,
    heading: '',
  });
  expect(toText(pages[0], learnSite(pages))).toBe(bare('Piers'));
});

test('it excludes a footer in an element that holds the whole page', () => {
  const pages = site({ top: '', bottom: '', end: `<p>${MENU}</p>` });
  expect(toText(pages[0], learnSite(pages))).toBe(bare('Piers'));
});

test('it keeps a warning that closes every page', () => {
  const pages = site({ top: '', bottom: '', end: '<p class=k4>Never moor here in a gale, or in fog.</p>' });
  expect(learnSite(pages).exclude).toEqual([]);
});

test('the sections of a manual page are neither furniture nor its title', () => {
  const pages = site({
    title: '',
    heading: (topic, at) => `<h1 id=NAME>NAME</h1><p>${topic}</p>${at % 3 ? '' : '<h1 id=USAGE>USAGE</h1>'}`,
    middle: '<h1>DESCRIPTION</h1>',
  });
  expect(learnSite(pages)).toEqual({ exclude: ['div.k1', 'div.k3'], rules: [] });
});

describe('a bar that repeats the title', () => {
  const top = (topic) => `<div class=k1><div>${topic}</div>${MENU}</div>`;

  test('goes though one page words its heading otherwise', () => {
    const pages = site({ top, heading: (topic, at) => `<h2>${at === 0 ? 'Where to moor' : topic}</h2>` });
    expect(toText(pages[1], learnSite(pages))).toBe(bare('Tides'));
  });

  test('stays where one page has no other title', () => {
    const pages = site({ top, heading: (topic, at) => (at === 0 ? '' : `<h1>${topic}</h1>`) });
    expect(toText(pages[0], learnSite(pages))).toMatch(/^Piers\n/);
  });
});

test('it keeps the pictures of a gallery', () => {
  const pages = site({
    after: (topic) => `<div class=k4><img src="/${topic}/1.jpg"><img src="/${topic}/2.jpg"></div>`,
  });
  expect(toMarkdown(pages[0], learnSite(pages))).toContain('/Piers/2.jpg');
});

test.each(['css-1x2y3z', 'Menu_bar__3xK9a', 'navbar_njMd', 'kXyZab', 'post-1042'])(
  'no selector rests on the name %s',
  (name) => {
    const options = learnSite(site({ top: `<div class=${name}>${MENU}</div>` }));
    expect(toText(site({ top: `<div class=other>${MENU}</div>` })[0], options)).toBe(bare('Piers'));
  },
);

test.each([
  ['is no heading', { heading: (topic) => `<div class=k4>${topic}</div>` }, 'div.k4'],
  [
    'only its class marks',
    { title: 'Alby | The harbour', heading: (topic) => `<p class=title>${topic}</p>` },
    'p.title',
  ],
  [
    'a page alone would pass over for its banner',
    { title: 'Alby', top: `<h1>Alby</h1><div>${MENU}</div>`, heading: (topic) => `<h2 class=k4>${topic}</h2>` },
    'h2.k4',
  ],
])('a title that %s gets a rule', (_, parts, selector) => {
  const pages = site(parts);
  const options = learnSite(pages);
  expect(options.rules).toEqual([{ selector, as: 'h1' }]);
  expect(extract(pages[1], options)).toMatchObject({ headline: 'Tides', text: bare('Tides') });
});

test('no markup makes it lose a sentence that only one page has', () => {
  const wrapper = fc.tuple(
    fc.constantFrom('div', 'nav', 'footer', 'span', 'x:y', 'x-y', 'a'),
    fc.constantFrom('', 'class=k1', 'class=K3', 'id=k3', 'role=navigation', `class="${'w '.repeat(300)}k3"`),
  );
  const wrappers = fc.array(wrapper, { maxLength: 3 });
  const wrap = (list, html) => list.reduce((inner, [tag, attribute]) => `<${tag} ${attribute}>${inner}</${tag}>`, html);
  const where = fc.constantFrom('middle', 'end', 'after');
  fc.assert(
    fc.property(wrappers, wrappers, wrappers, where, (top, bottom, own, part) => {
      const pages = site({
        top: wrap(top, MENU),
        bottom: wrap(bottom, NOTICE),
        [part]: (topic, at) => (at === 0 ? wrap(own, `Only the ${topic} are shut in May.`) : ''),
      });
      const text = toText(pages[0], learnSite(pages.slice(0, 5)));
      for (const sentence of ['Rule 1 on Piers', 'Rule 2 on Piers', 'Only the Piers']) expect(text).toContain(sentence);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('pages without a common template lose nothing', () => {
  const pages = site({
    top: (topic) => `<nav>${link(`${topic} home`)}</nav>`,
    bottom: (topic) => `<footer>© ${topic}</footer>`,
  });
  expect(learnSite(pages)).toEqual({ exclude: [], rules: [] });
});

test('copies that differ in a timestamp keep their text', () => {
  const pages = TOPICS.map((_, at) => site({ top: `<p>Visitor ${at}</p>` })[0]);
  expect(toText(pages[0], learnSite(pages))).toContain(bare('Piers'));
});

test('stubs do not outvote the pages that have a text', () => {
  const stubs = Array.from({ length: 30 }, (_, at) => `<p>This page has moved to ${link(`p${at}`)} for good.</p>`);
  expect(learnSite([...stubs, ...site().slice(0, 4)]).exclude).toEqual(['div.k1', 'div.k3']);
});

test('indexes without a title do not keep a banner on all pages', () => {
  const top = '<div class=k1>Alby 2.0</div>';
  const index = (letter) => top + TOPICS.map((topic) => `<li>${link(`${letter} is for ${topic}`)}`).join('');
  expect(learnSite([...site({ top }), ...[...'ABCDE'].map(index)]).exclude).toEqual(['div.k1', 'div.k3']);
});

test('a template is learnt though as many pages have none', () => {
  const others = Array.from({ length: 12 }, (_, at) => `<pre>int value = ${at};</pre>`);
  expect(learnSite([...others, ...site()]).exclude).toEqual(['div.k1', 'div.k3']);
});

test("a sidebar that holds one page's sentence still loses its menu", () => {
  const pages = site({
    after: (_, at) => `<aside><div><h3>Contents</h3><div>${MENU}</div>${at ? '' : prose('sidebars')}</div></aside>`,
  });
  expect(toText(pages[1], learnSite(pages))).toBe(bare('Tides'));
});

test('deep nesting is learnt from', () => {
  const pages = site({ middle: (topic) => `<div>${topic}`.repeat(5000) + '</div>'.repeat(5000) }).slice(0, 3);
  expect(learnSite(pages).exclude).toContain('div.k1');
});

test('copies of a page count once', () => {
  const [one, two] = site();
  expect(() => learnSite([one, one, `${one}<!-- 2 -->`, two])).toThrow(
    expect.objectContaining({ code: 'TOO_FEW_PAGES' }),
  );
});

test.each([['<p>Tea'], [undefined], [{}], [[1, 2, 3]]])('%j is no list of pages', (pages) => {
  expect(() => learnSite(pages)).toThrow(expect.objectContaining({ code: 'INVALID_INPUT' }));
});

test("a date of the page's own that closes its text stays", () => {
  const pages = site({ bottom: '', end: (_, at) => `<p class=k4>Meeting on ${at + 1} March 2026</p>` });
  expect(toText(pages[0], learnSite(pages))).toContain('Meeting on 1 March 2026');
});

describe('links and labels that stand loose in the body', () => {
  const bar = (at) => `<b>Next:</b> ${link(neighbour(at, 1))} <b>Up:</b> ${link('Start')}`;
  const loose = (text) =>
    TOPICS.map((topic, at) => `${bar(at)}<h1>${topic}</h1>${prose(topic)}${text(topic, at)}<hr>${bar(at)}`);

  test('go above the first heading and below the last rule', () => {
    const pages = loose((topic) => prose(topic, 2));
    expect(toText(pages[0], learnSite(pages.slice(1)))).toBe(bare('Piers'));
  });

  test('stay in the text of a page that was not in the sample', () => {
    const pages = loose((_, at) => (at === 0 ? `Ask ${link('the pilot')} <b>first</b>.` : ''));
    expect(toText(pages[0], learnSite(pages.slice(1)))).toContain('Ask the pilot first.');
  });

  test('stay where they are further reading', () => {
    const pages = TOPICS.map(
      (topic, at) => `${bar(at)}<h1>${topic}</h1>${prose(topic)}<hr><b>See:</b> ${link(`${topic} at sea`)}`,
    );
    expect(toText(pages[0], learnSite(pages))).toContain('See: Piers at sea');
  });
});

test("a row of links goes, and a page of another template keeps the paragraph in that row's position", () => {
  const pages = site({ top: (topic, at) => (at === 0 ? prose(topic, 3) : `<p>${MENU}</p>`) });
  const options = learnSite(pages);
  expect(toText(pages[1], options)).toBe(bare('Tides'));
  expect(toText(pages[0], options)).toContain('Rule 3 on Piers');
});

test('a footer with a paragraph of its own on one page stays only there', () => {
  const pages = site({
    bottom: (_, at) => `<footer>${MENU}${at === 0 ? `<div>${prose('footers')}</div>` : ''}</footer>`,
  });
  const options = learnSite(pages);
  expect(options.exclude).toContain('footer:not(:has(p))');
  expect(toText(pages[1], options)).toBe(bare('Tides'));
  expect(toText(pages[0], options)).toContain('Rule 1 on footers');
});

test('a running head goes, and a first line that says something else stays', () => {
  const title = (topic) => `${topic} | Alby Harbour`;
  const heads = site({ title, top: (topic) => `<div class=k1>${topic}, Alby Harbour Guide</div>` });
  expect(toText(heads[0], learnSite(heads))).toBe(bare('Piers'));
  const kickers = site({ title, top: (topic) => `<div class=k1>New fines for ${topic} from May</div>` });
  expect(toText(kickers[0], learnSite(kickers))).toContain('New fines for Piers');
});

test("what is not for print goes, unless it has a sentence of the page's own", () => {
  const notice = site({ end: `<div class=noprint>${NOTICE}</div>` });
  expect(toText(notice[0], learnSite(notice))).toBe(bare('Piers'));
  const own = site({ end: (topic) => `<div class=noprint>${prose(topic, 3)}</div>` });
  expect(toText(own[0], learnSite(own))).toContain('Rule 3 on Piers');
});
