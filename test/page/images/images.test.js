import { loadPage } from '../../../src/api/load-page.js';
import { layOut } from '../../../src/core/layout/builder.js';
import { LinkTargets } from '../../../src/core/links/link-targets.js';
import { optionReader } from '../../../src/core/options/check.js';
import { TEXT_RULES } from '../../../src/core/options/rules.js';
import { IMAGE_ROLES, imagesOf } from '../../../src/page/images/images.js';

function images(html, options) {
  const settings = optionReader(TEXT_RULES)(options);
  const page = loadPage(html, settings);
  const targets = new LinkTargets(page.document, settings.baseUrl, settings.rewriteUrl);
  return imagesOf(layOut(page, settings, { roles: IMAGE_ROLES }), page, targets);
}

const DATA = 'data:image/gif;base64,R0lGOD';

test.each([
  '<img src=a.jpg srcset="b.jpg 2x" data-hover-src=c.jpg data-url=/page>',
  '<img src=small.jpg data-src=a.jpg>',
  '<img src=a.jpg data-original=true>',
  '<img src=/img/spacer.gif data-actualsrc=a.jpg>',
  `<img src="${DATA}" data-fallback-src=b.jpg data-image-id=12 data-delayed-url=a.jpg>`,
  `<img src="${DATA}" data-lazy-srcset="b.jpg 300w, a.jpg 900w">`,
  `<img srcset="${DATA} 9w,b,c.jpg, a.jpg 2x">`,
  '<picture><source srcset=b.avif><source data-srcset=a.jpg><img></picture>',
  `<img src="${DATA}"><noscript><img src=a.jpg></noscript>`,
  '<p><noscript><img alt=x src=a.jpg></noscript><img alt=x src=lazy-placeholder.png>',
  '<img width=0 height=0 src=a.jpg srcset="a.jpg 1x">',
  '<img src=a.jpg data-src="a_{width}x.jpg">',
  '<img data-src="a_%7Bsize%7D.jpg" data-srcset="{{url}}.jpg 2x"><noscript><img src=a.jpg></noscript>',
  '<img data-thumb-src=b.jpg data-image=c.jpg data-full-src=a.jpg>',
  '<img data-full-src=a.jpg data-image=c.jpg data-thumb-src=b.jpg>',
  '<img width=0 height=0 src=a.jpg style="width:100%;height:auto">',
  '<img src=a.jpg style="width:0;height:0;min-width:100%;min-height:100%">',
  '<img src=a.jpg style="border-width:1px;line-height:0">',
])('the address of %s', (html) => expect(images(html).map(({ url }) => url)).toEqual(['a.jpg']));

test.each([
  '<img src=t.gif width=1 height=1 alt=counter>',
  '<img src=t.gif style="border:0; HEIGHT: 1px">',
  '<img src=t.gif width=1 height=1 style="height:auto;max-width:100%">',
  '<img src=t.gif width=40 style="width:0">',
  '<img src=a.jpg hidden>',
  '<img src="{{ photo }}">',
  '<img src="{{ photo | img_url }}">',
  '<style>img{width:100%;height:auto}</style><img src=t.gif width=1 height=1>',
  '<img src="javascript:go()">',
  `<img src="${DATA}"><noscript><img src=t.gif width=1></noscript>`,
  `<img src="${DATA}" alt=x><noscript><img src=b.jpg alt=y></noscript>`,
])('no picture in %s', (html) => expect(images(html)).toEqual([]));

test('a picture whose name sounds like a placeholder keeps it', () => {
  expect(images('<img src=grey-heron.jpg data-url=/birds/heron>')[0].url).toBe('grey-heron.jpg');
});

test('each image has its alt text and the caption of its own figure', () => {
  const html = `<figure><a href=/b><img src=a.jpg alt=" Low  water"></a><figcaption>Low water</figure>
    <div class=wp-caption><img src=b.jpg><p class=wp-caption-text>Nets</div><img src=c.jpg alt=Shed>`;
  expect(images(html, { baseUrl: 'https://example.com/' })).toEqual([
    { url: 'https://example.com/a.jpg', alt: 'Low water', caption: 'Low water' },
    { url: 'https://example.com/b.jpg', alt: '', caption: 'Nets' },
    { url: 'https://example.com/c.jpg', alt: 'Shed', caption: null },
  ]);
});

test("a picture that the page's own sheet sizes is no tracking pixel", () => {
  expect(images('<style>.a{width:100%;height:auto}</style><img class=a src=a.jpg width=1 height=1>')).toHaveLength(1);
});

test('a template is filled with the widest size that the page lists', () => {
  expect(images('<img data-src="a_{width}x.jpg" data-widths="[180, 360]">')[0].url).toBe('a_360x.jpg');
});

test('a caption that is repeated without measure is refused', () => {
  const html = `<figure>${'<img src=a.jpg>'.repeat(2000)}<figcaption>${'word '.repeat(400)}`;
  expect(() => images(html)).toThrow(expect.objectContaining({ code: 'RESULT_TOO_LARGE' }));
});
