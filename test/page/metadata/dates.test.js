import { extract } from '../../../src/index.js';
import { runModule } from '../../support/run.js';

const below = (html, lang = '') => extract(`<html lang="${lang}"><h1>Quay reopens</h1>${html}`);
const tag = (time) => `<meta property=article:published_time content="${time}">`;

test.each([
  '2026-03-04',
  '4 March 2026',
  'Wednesday, Mar. 4th, 2026 at 9:30 p.m.',
  '4<sup>th</sup> of March, 2026',
  '4. März 2026',
  '04.03.26',
  '4 de marzo de 2026',
  '4 mars 2026',
  '4 marca 2026',
  '4 марта 2026 г.',
  '2026年3月4日',
  '2026년 3월 4일',
  '<time datetime="2026-03-04T23:30-05:00">yesterday</time>',
  '<span itemprop=datePublished content=20260304>today</span>',
  'This was published on 4 March 2026.',
  'Mittwoch, 4. Maerz 2026, 9:30 Uhr',
  '4 Mar ’26',
  '4 mrt. 2026',
  '2026. március 4.',
  '2026 Mar 4',
  '04-Mar-26',
  'Mar/04/2026',
  '<relative-time datetime=2026-03-04>two days ago</relative-time>',
  '<span property=dc:created content=2026-03-04>Wednesday</span>',
  '<span class=date>Mar<br>4<br>2026</span>',
])('%s is 4 March 2026', (text) => {
  expect(below(`<p>${text}</p>`)).toMatchObject({ published: '2026-03-04', modified: null });
});

test.each([
  ['01/02/2024', '', null],
  ['01/02/2024', 'en', null],
  ['01/02/2024', 'en-US', '2024-01-02'],
  ['01/02/2024', 'en-GB', '2024-02-01'],
  ['01/02/2024', 'fr', '2024-02-01'],
  ['13/02/2024', '', '2024-02-13'],
  ['02/13/2024', '', '2024-02-13'],
  ['29.02.2024', '', '2024-02-29'],
  ['29.02.2023', '', null],
  ['Version 1.2.10', '', null],
  ['March 2026', '', null],
  ['4. März 20 Uhr', '', null],
  ['Das Buch wurde am 4. März 2026 veröffentlicht.', '', null],
  ['The regatta starts on 4 March 2026.', '', null],
])('%s in the language "%s" is %s', (text, lang, published) => {
  expect(below(`<p>${text}</p>`, lang).published).toBe(published);
});

test.each([
  ['<p>Updated 6 March 2026, first published 4 March 2026', '2026-03-04'],
  ['<p>4 March 2026 (updated 6 March 2026)', '2026-03-04'],
  [
    '<p><b>Updated</b> <time datetime=2026-03-06>Friday</time> <time datetime=2026-03-04>Wednesday</time>',
    '2026-03-04',
  ],
  ['<dl><dt>Last updated<dd>6 March 2026</dl>', null],
  ['<meta property=article:modified_time content=2026-03-06>', null],
])('%s tells a change from the publication', (html, published) => {
  expect(below(html)).toMatchObject({ published, modified: '2026-03-06' });
});

test.each(['0001-01-01T00:00:00Z', '1970-01-01T00:00:00Z', '2026-13-01', 'soon'])('%s is no date', (time) => {
  expect(extract(tag(time)).published).toBeNull();
});

test('an early time in UTC gives way only to the day before, where the page shows that', () => {
  expect(below(`${tag('2026-03-01T02:00:00Z')}<p>28 February 2026`).published).toBe('2026-02-28');
  expect(below(`${tag('2026-03-01T02:00:00Z')}<p>27 February 2026`).published).toBe('2026-03-01');
  expect(below(`${tag('2026-03-01T02:00:00+01:00')}<p>28 February 2026`).published).toBe('2026-03-01');
});

test.each([
  ['5 March 2026', '2026-03-05'],
  ['Updated 5 March 2026', '2026-03-04'],
  ['6 March 2026', '2026-03-04'],
  ['3 March 2026', '2026-03-04'],
])('what was filed on the evening of 4 March and shows %s came out on %s', (shown, published) => {
  expect(below(`${tag('2026-03-04T19:00:00+01:00')}<p>${shown}`).published).toBe(published);
});

test.each([
  ['<p>Harbour Press, 240 pages. Published 2 January 2020', '/', '2026-03-04'],
  ['<p class=post-date>2 January 2020', '/2020/quay', '2020-01-02'],
  ['', '/2020/01/02/quay', '2020-01-02'],
  ['', '/quay-20200102.html', '2026-03-04'],
  ['<p>Ruling of 2 January 2020', '/', '2026-03-04'],
  ['<p>Published 2 January 2027', '/', '2026-03-04'],
])('a post stamped 4 March 2026 that shows %s at %s came out on %s', (shown, path, published) => {
  const html = `${tag('2026-03-04')}<h1>Quay</h1>${shown}`;
  expect(extract(html, { baseUrl: `https://example.com${path}` }).published).toBe(published);
});

test('a timestamp beside the date that readers see is passed over', () => {
  expect(below('<p><span>2026-03-06T10:10:52+01:00</span>4. März 2026').published).toBe('2026-03-04');
});

const TEXT = `<div>${`<p>${'The tide turned at noon. '.repeat(8)}</p>`.repeat(5)}</div>`;

test.each([
  ['/2026/03/quay.html', '2026-03-04'],
  ['/2026/02/quay.html', null],
  ['/quay.html', null],
])('a bare date after the text of %s gives %s', (path, published) => {
  const html = `<h1>Quay</h1>${TEXT}<p>4. März 2026 | Hafen</p>`;
  expect(extract(html, { baseUrl: `https://example.com${path}` }).published).toBe(published);
});

test.each([
  ['This entry was posted on March 4th, 2026 at 10:00 am.', '2026-03-04'],
  ['Diese Seite wurde zuletzt am 4. März 2026 geändert.', null],
  ['Wednesday, 4 March 2026', null],
])('after the text, %s gives %s', (line, published) => {
  expect(below(`${TEXT}<p>${line}`).published).toBe(published);
});

test('a labelled date after the text beats a meta tag that is only called a date', () => {
  expect(below(`<meta name=date content=2020-01-02>${TEXT}<p>Erstellt am: 04.03.2026`).published).toBe('2026-03-04');
});

test.each([
  ['/2026/03/04/quay', '2026-03-04'],
  ['/2026/mar/04/quay', '2026-03-04'],
  ['/quay-2026-03-04.html', '2026-03-04'],
  ['/2026-03/04/quay', '2026-03-04'],
  ['/202603/t20260304_1.html', '2026-03-04'],
  ['/2026/03/quay', null],
  ['/quay?from=/2026/03/04/', null],
])('the date in %s is %s', (path, published) => {
  expect(extract('<p>Tea', { baseUrl: `https://example.com${path}` }).published).toBe(published);
});

test.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])('the day is the same in %s', (zone) => {
  const pages = JSON.stringify(['2026-03-04T23:30:00-05:00', 'Wed, 04 Mar 2026 00:30:00 GMT'].map(tag));
  const program = `import { extract } from 'plaintree'; process.env.TZ = '${zone}';
    console.log(${pages}.map((html) => extract(html).published).join());`;
  expect(runModule(program)).toBe('2026-03-04,2026-03-04\n');
});

test.each([
  '令和8年3月4日',
  '令和８年３月４日（水）',
  '民國115年3月4日',
  '２０２６／０３／０４',
  '2026. 3. 4.',
  '입력 2026.03.04 09:30',
  '发布时间：2026-03-04 09:30',
  '4. maaliskuuta 2026',
  'Received: 2 January 2026 / Accepted: 9 February 2026 / Published: 4 March 2026',
  '<dl><dt>Received<dd>2 January 2026<dt>Published<dd>4 March 2026</dl>',
])('%s was published on 4 March 2026', (text) => {
  expect(below(`<div>${text}</div>`)).toMatchObject({ published: '2026-03-04', modified: null });
});

test('the first year of an era has a name', () => {
  expect(below('<p>令和元年5月7日').published).toBe('2019-05-07');
});

test.each([
  '2026年3月4日 公開 2026年3月6日 更新',
  '2026.03.06更新 2026.03.04公開',
  '2026年3月4日（2026年3月6日更新）',
  '公開日 2026年3月4日 更新日 2026年3月6日',
  '更新：2026/03/06 公開：2026/03/04',
  '<time datetime=2026-03-06>3月6日</time>更新 <time datetime=2026-03-04>3月4日</time>公開',
  '입력 2026.03.04 09:30 수정 2026.03.06 10:00',
])('%s has both days', (text) => {
  expect(below(`<p>${text}</p>`)).toMatchObject({ published: '2026-03-04', modified: '2026-03-06' });
});

test("a date in the running text is not the page's", () => {
  expect(below(`<p>On 4 March 2026, ${'the quay was still shut. '.repeat(9)}`).published).toBeNull();
});

test.each([
  ['https://example.co.uk/a', '2024-02-01'],
  ['https://example.com/a.uk', null],
])('01/02/2024 in plain English at %s is %s', (baseUrl, published) => {
  expect(extract('<html lang=en><h1>Quay</h1><p>01/02/2024', { baseUrl }).published).toBe(published);
});

test.each([
  ['cms:publish-date', '2026-03-04'],
  ['article.created', '2026-03-04'],
  ['expiry-date', null],
  ['event:start_date', null],
])('the meta tag %s gives %s', (name, published) => {
  expect(extract(`<meta name=${name} content=2026-03-04>`).published).toBe(published);
});

test.each([
  'Wed Mar  4 09:30:00 2026',
  'Wed Mar 04 09:30:00 +0100 2026',
  'Wed Mar 4 9:30 CET 2026',
  'Wed Mar 04 09:30:00 GMT+01:00 2026',
  'Wed Mar 04 2026 09:30:00 GMT+0100',
  '4. březen 2026',
  '4 март 2026',
])('%s names its day, declared or shown', (date) => {
  expect(extract(`<meta name=date content="${date}">`).published).toBe('2026-03-04');
  expect(below(`<p>${date}`).published).toBe('2026-03-04');
});

test.each([
  ['červen', '06'],
  ['června', '06'],
  ['červenec', '07'],
  ['července', '07'],
])('%s is month %s', (name, month) => {
  expect(below(`<p>3. ${name} 2020`).published).toBe(`2020-${month}-03`);
});

test.each(['1969-12-31T19:00:00-05:00', 'Wed, 31 Dec 1969 16:00:00 PST'])(
  'time zero as %s gives way to the byline',
  (time) => {
    expect(below(`<meta property=article:published_time content="${time}"><p>4 March 2026`).published).toBe(
      '2026-03-04',
    );
  },
);
