// An author's own text in the shape of a generator's control.
import { toEmailText, toMarkdown, toText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';

describe('pages keep', () => {
  examplesOf(toText)([
    ['<h2 id=p>Set your <a href=#p>permalink</a></h2>', 'Set your permalink'],
    ['<h2 id=p><a href=#p>Permalink</a> settings</h2>', 'Permalink settings'],
    ['<li id=x><a href=#caret>^</a> matches the start', '^ matches the start'],
    ['<p>Undo <a href=/keys#undo>↩</a>', 'Undo ↩'],
    ['<pre>a</pre><button>Order a printed copy</button>', 'a\n\nOrder a printed copy'],
    [
      '<pre>a</pre><button>Kopierer kaufen</button><button>コピー用紙を注文</button>',
      'a\n\nKopierer kaufen コピー用紙を注文',
    ],
    ['<p id=t>Order <a href=#t>#</a> 5120', 'Order # 5120'],
    ['<h3><button title="Copy of bill">Copy of bill</button> (PDF)</h3>', 'Copy of bill (PDF)'],
    ['<table><td><pre>2019\n2020</pre><td><pre>wet\ndry</pre></table>', '2019\n2020\twet\ndry'],
    ['<table><tr><th>Line<th>Error<tr><td class=lineno>88<td><pre>no x</pre></table>', 'Line\tError\n88\tno x'],
    ['<p>See line <i class=lineno>12</i> <code>go()</code>', 'See line 12 go()'],
    ['<div>Line <i class=lineno>12</i> <code>go()</code> fails</div>', 'Line 12 go() fails'],
    ['<p>Page <i class=pagenumber id=page2>2</i> of 9', 'Page 2 of 9'],
    ['<p>Some <i role=doc-pagebreak aria-label=5>50</i> men', 'Some 50 men'],
    ['<img src=star-dark.png alt=star><img src=star-dark.png alt=star>', 'star star'],
  ]);
});

test("a card's picture does not repeat its title", () => {
  expect(toText('<a href=/p><div><div><img alt=Pie></div><h4>Pie</h4></div></a>')).toBe('Pie');
});

test('a picture that has `sizes` is no spacer', () => {
  expect(toMarkdown('<img width=1 sizes=100vw alt=Cars src=/cars.jpg>')).toBe('![Cars](/cars.jpg)');
});

describe('messages keep', () => {
  test.each([
    'Get it at example.com/ticket.png',
    'Enable images to see your code 4821',
    'Allow images to inspire you',
    '50% off\n\nApplied automatically at the till',
    'Sale ends Friday\n\nMeet our AI assistant',
  ])('the alt text %j', (alt) => {
    expect(toEmailText(`<img alt="${alt}">`)).toBe(alt.replace('\n\n', ' '));
  });

  test.each(['A', '一', '①', '✗'])("the marker %s of Word's list", (marker) => {
    const item = `<p style="mso-list:l0 level1 lfo1"><span style="mso-list:Ignore">${marker}</span>Oars`;
    expect(toEmailText(item)).toBe(`${marker} Oars`);
  });
});
