import { toEmailText } from '../../../src/index.js';
import { MAIL_CONVENTIONS } from '../../../src/mail/conventions/mail.js';
import { coverRows } from '../../support/conventions.js';

const column = (text, more = '') => `<@ align=left ${more}><tr><td>${text}</table>`;

coverRows(MAIL_CONVENTIONS, toEmailText, [
  ['div', ['<@>a</@><@>b</@>', 'a\nb'], ['<@><p>a</p></@><@>b</@>', 'a\n\nb']],
  [
    '.MsoNormal .MsoPlainText .MsoListParagraph .MsoNoSpacing',
    ['<p @>a<p @>b', 'a\nb'],
    ['<h1 @>a</h1><h2 @>b</h2>', 'a\n\nb'],
  ],
  ['blockquote', ['<@ style="border:none;margin-left:40px">a', '  a'], ['<@ style="margin-left:40px">a', '> a']],
  ['input', ['<@ value=Ada>', 'Ada'], ['a<@ type=hidden value=Ada>', 'a']],
  ['select', ['<@><option>a<option selected>b</@>', 'b'], ['<@ multiple><option selected>a<option selected>b', 'a, b']],
  ['[data-skip-in-text]', ['a<p @>Tap the code, and it is copied.', 'a'], ['<p @=false>a', 'a']],
  ['xml', ['<@><o:PixelsPerInch>96</o:PixelsPerInch></@>a', 'a'], ['&lt;@&gt;a', '<xml>a']],
  ['img', ['a<@ alt="Company logo">', 'a'], ['<@ alt="Logo design from £90">', 'Logo design from £90']],
  [
    'a',
    ['<@ href=/p title=Photos><img alt=""></@>', 'Photos [/p]'],
    ['<@ href=/p title=Photos>Album</@>', 'Album [/p]'],
  ],
  ['.mj-accordion-content', ['a<div @ style=display:none>b', 'a\nb'], ['a<div hidden><div @>b', 'a']],
  [
    '.mj-accordion-ico .mj-carousel-previous .mj-carousel-next',
    ['a<label @><img alt=next></label>', 'a'],
    ['a<label @><img alt="More plants"></label>', 'a More plants'],
  ],
  ['area', ['<map><@ href=/b alt=Boots></map>', 'Boots [/b]'], ['a<map><@ shape=default></map>', 'a']],
  ['table', [column('a') + column('b'), 'a  b'], [column('a', 'width=100%') + column('b', 'width=100%'), 'a\n\nb']],
]);
