// Without the `stylesheets` option, a page's own sheets can show text and never hide it.
import { toText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';

const page = (css, html) => `<style>${css}</style>${html}`;

examplesOf(toText)([
  [page('.t b{font-size:14px}', '<p class=t style=font-size:0>a<b>b</b> <i>c</i>'), 'b'],
  [page('@media(min-width:768px){.a{display:block!important}}', 'a<b class=a style=display:none>b</b>'), 'a\n\nb'],
  [page('.a{display:block}', 'a<b class=a style=display:none>b</b>'), 'a'],
  [page('#a{display:inline}', 'a<b id=a hidden>b</b>'), 'ab'],
  [page('.a{display:inline}[hidden]{display:none}', 'a<b class=a hidden>b</b>'), 'a'],
  [page('.open .a{display:inline!important}', 'a<b class=a style=display:none>b</b>'), 'a'],
  [page('@media print{.a{display:inline}}', 'a<b class=a hidden>b</b>'), 'a'],
  [page('.a b{visibility:visible}', '<p class=a style=visibility:hidden>a<b>b</b>'), 'b'],
  [page('[data-open]{display:inline!important}', 'a<b data-open style=display:none>b</b>'), 'ab'],
  [page('.a{visibility:visible}', '<p style=visibility:hidden>a<b class=a>b</b>'), 'b'],
  [
    page('.a{display:none}.b{font-size:0}.c{visibility:hidden}', '<b class=a>1</b><b class=b>b</b><b class=c>c</b>'),
    '1bc',
  ],
  [page('.a{display:none}', '<p style=font-size:0><b class=a>a</b>'), 'a'],
  [
    page('.a{display:block!important}', 'a<b class=a>b</b>'),
    'a',
    { rules: [{ selector: 'b', style: 'display:none' }] },
  ],
]);
