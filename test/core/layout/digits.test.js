// Digits on two sides of an element's edge.
import { highlight, toEmailText, toMarkdown, toText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';

const examples = examplesOf(toText);
const styled = (style, text) => `<span style="${style}">${text}</span>`;
const named = (name, text) => `<span class="${name}">${text}</span>`;

describe('raised and lowered digits', () => {
  examples([
    [`5 × 10${styled('font-size:7pt;position:relative;top:-4pt', 6)} cells`, '5 × 10^6 cells'],
    [`10${styled('position:relative;bottom:.4em', '−6')}`, '10^−6'],
    [`10${styled('vertical-align:4px', 6)}, 10${styled('vertical-align:33%', 6)}`, '10^6, 10^6'],
    [`10${styled('font-size:x-small;vertical-align:text-top', 6)}`, '10^6'],
    [`10${styled('mso-text-raise:4pt', 6)}, 10${styled('transform:translateY(-6px)', 6)}`, '10^6, 10^6'],
    [`101${styled('position:relative;top:3pt', 2)}`, '101_2'],
    [`<style>.c3{vertical-align:super}</style>10<span>${named('c3', 6)} cells</span>`, '10^6 cells'],
    [`<style>p>i{top:-.5em}i{position:relative}</style><p>10<i>-6</i>5`, '10^-6 5'],
    ['<style>i{position:absolute;top:40px}</style>10<i>6</i>', '10 6'],
    [`Room 10${styled('position:relative;top:-1px', 4)}`, 'Room 104'],
    [`10${styled('vertical-align:top', 4)}`, '104'],
    [styled('position:relative;top:3pt', 20) + styled('position:relative;top:3pt', 26), '2026'],
    ['1990<b>-1995</b>, 10<sup>1</sup><sup>2</sup>, notes<sup>11</sup><sup>12</sup>', '1990-1995, 10^12, notes^11 12'],
    ['10<sup>6</sup>', '106', { rules: [{ selector: 'sup', as: 'span' }] }],
  ]);
});

describe('cents', () => {
  examples([
    [`<b>$</b><b>24</b>${styled('font-size:60%;vertical-align:top', 95)}`, '$24.95'],
    [`${styled('font-size:32px', '£24')}95`, '£24 95'],
    [`<p style="font:14px serif">24${styled('font-size:11px', 95)} kr`, '24.95 kr'],
    [`$129${styled('vertical-align:0.75ex', '00')}`, '$129.00'],
    ['$24<font size=-2>95</font>', '$24.95'],
    [
      `$24${named('price__cents', 99)} $5${named('priceCents', 25)} 3${named('a-price-fraction', 10)} €`,
      '$24.99 $5.25 3.10 €',
    ],
    [`<style>.p{display:flex}.p i{font-size:.5em}</style><p class=p><b>$24</b><i>99</i>`, '$24.99'],
    [`<style>i{vertical-align:super}</style>$24<i>99</i><i>1</i> a month`, '$24.99 1 a month'],
    ['$24<sup>99</sup><sup>1</sup>, $24<sup>99</sup><sup>12</sup>', '$24.99 1, $24.99 12'],
    [`$24${named('price-sup', 97)} $5${named('text-xs align-top', 25)}`, '$24.97 $5.25'],
    ['19<small>€99</small>', '19€99'],
    [`$1${named('recent', 20)} $1${named('text-center', 20)}`, '$120 $120'],
    [named('price', '$24') + named('stock', 12), '$24 12'],
  ]);
});

describe('no decimal point where a note could be meant', () => {
  examples([
    ['<p>In May.<sup>11</sup><p>It cost $450<sup>12</sup>.', 'In May.^11\n\nIt cost $450^12.'],
    ['It cost $450.<sup>12</sup> It closed in 2019.<sup>13</sup>', 'It cost $450.^12 It closed in 2019.^13'],
    ['<p>$450<sup>12</sup><p><sup>12</sup> See the report.', '$450^12\n\n12 See the report.'],
    ['<style>i{vertical-align:super}</style>In 2019.<i>11</i> $5.<i>99</i> 1.<b>5</b>', 'In 2019.^11 $5.99 1.5'],
    ['$4<sup>99</sup> milk, $24<sup>99</sup> billed monthly', '$4.99 milk, $24.99 billed monthly'],
    ['$450<sup>12</sup> million', '$450^12 million'],
    ['$4<sup>49</sup> a month<sup>1</sup>, $5<sup>50</sup>, 5€<sup>48</sup>', '$4.49 a month^1, $5.50, 5€48'],
  ]);
});

describe('values side by side', () => {
  examples([
    [named('name', 'Fair 2026') + named('date', '25 Nov'), 'Fair 2026 25 Nov'],
    [named('name', 'عام ٢٠٢٦') + named('date', '٢٥'), 'عام ٢٠٢٦ ٢٥'],
    [`Qty 2${named('total', '19.99')}, Qty 2${named('ml-2', 19)}`, 'Qty 2 19.99, Qty 2 19'],
    ['<span>May 2025</span><span>5 mins</span>, <span>Qty 2</span><span>19.99</span>', 'May 2025 5 mins, Qty 2 19.99'],
    [`<span>1</span><a href=?p=2>2</a>, ${named('rating', 4.4)}<span>159</span>`, '1 2, 4.4 159'],
    ['<p class="md:p-2 flex"><b>Qty 2</b><b>19</b>', 'Qty 2 19'],
    ['<b>19.99</b><b>24.99</b>, <time>2026</time>12 replies, 5<b>$19</b>', '19.99 24.99, 2026 12 replies, 5 $19'],
    [
      '<style>b{margin-right:8px}i{float:right}u{text-decoration:line-through}</style><b>1</b>2<i>3</i>4<u>5</u>',
      '1 2 3 4 5',
    ],
    [`${styled('display:inline-block;width:60px', 3)}20.00`, '3 20.00'],
    [styled('display:inline-block;width:20%', 3).repeat(2), '3 3'],
    [styled('padding-inline:12px', 56).repeat(2), '56 56'],
    [`12${named('dot', '')}34, <b>12</b><i class="fa fa-eye"></i><b>34</b>`, '12 34, 12 34'],
    ['<style>u{margin:0 4px}</style>1<svg><path/></svg>2<img src=a.png>3<u></u>4', '1 2 3 4'],
  ]);
});

describe('one number', () => {
  examples([
    [`<style>.c1{font-weight:700}</style>${named('c1', 20)}${named('c2', 26)}`, '2026'],
    [named('TextRun SCXW12', 20) + named('TextRun Highlight SCXW12', 26), '2026'],
    [`${named('hit', 4471)}09, $1<b>9.99</b>`, '447109, $19.99'],
    [`<span>20</span><span>26</span>, ${named('highlight', 2024)}<b>09</b>`, '2026, 202409'],
    [`$${named('c1', 1)}${named('c2', '9.99')}, $<span lang=en>1</span><span>9.99</span>`, '$19.99, $19.99'],
    [`<a href=x>${named('ellipsis', 'example.com/20')}${named('invisible', 26)}</a>`, 'example.com/2026'],
    ['<a href=best><em>Best of 202</em></a><em>5</em>', 'Best of 2025'],
    [styled('font-size:11pt', 20) + styled('font-size:10pt', 26), '2026'],
    [`20${styled('font-size:13px', 26)}`, '2026'],
    [styled('display:inline-block;width:.6em', 4).repeat(3), '444'],
    [`<p style=font-size:40px>${styled('display:inline-block;width:44px', 4).repeat(2)}`, '44'],
    [named('digit four', 4) + named('digit seven', 7), '47'],
    [`<pre>${named('ansi-red', 20)}${named('ansi-green', 26)}</pre>`, '2026'],
    ['20<!-- -->26, 20<span hidden>1</span>26', '2026, 2026'],
    [
      `20<a class=anchor></a>26, 20<wbr>26, 20${named('c1', '')}26, 20<i class=dot hidden></i>26`,
      '2026, 2026, 2026, 2026',
    ],
    ['$1.00<mark>$1.00</mark>', '$1.00$1.00'],
    [`<p>20${'<i>'.repeat(40)}26`, '2026'],
  ]);
});

test('every output has the mark', () => {
  const html = `<style>i{vertical-align:super;font-style:normal}</style><p>10<span><i>6</i></span> and 24${styled('font-size:50%', 95)} €`;
  expect(toEmailText(html)).toBe('10^6 and 24.95 €');
  expect(toMarkdown(html.replace(/\bi\b/g, 'u'))).toBe('10^6 and 24.95 €');
  expect(toText(highlight(html, [{ start: 3, end: 12 }]))).toBe('10^6 and 24.95 €');
});
