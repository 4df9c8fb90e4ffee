// Values that only their styling tells apart.
import { toText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';

const examples = examplesOf(toText);

describe('cents', () => {
  examples([
    ['2<sup>49</sup> € 10<sup>50</sup> € 2<sup>00</sup> € 3<sup>32</sup> €', '2.49 € 10.50 € 2.00 € 3.32 €'],
    ['CHF 19<sup>90</sup>, Rs. 499<sup>00</sup>, 49<sup>90</sup> Ft', 'CHF 19.90, Rs. 499.00, 49.90 Ft'],
    ['$5. In 2019<sup>12</sup>, $1, 2019<sup>12</sup>', '$5. In 2019^12, $1, 2019^12'],
    ['19<sup>99</sup> NOK, 19<sup>99</sup> DKK, 19<sup>99</sup> GHz', '19.99 NOK, 19.99 DKK, 19^99 GHz'],
    ['R$ 1.299<sup>90</sup>', 'R$ 1.299,90'],
    ['19€<sup>99</sup>, 19<sup>€99</sup>, 19,<sup>99</sup> €', '19€99, 19€99, 19,99 €'],
    ['$19<sub>99</sub>, $19<small>99</small>, $19<small>.99</small>', '$19.99, $19.99, $19.99'],
    ['19<small>99</small>, $19 <small>99 left</small>', '19 99, $19 99 left'],
    ['$19 <small>12</small>', '$19 12'],
  ]);
});

describe('powers', () => {
  examples([
    ['2<sup>32</sup> $, $2<sup>64</sup>, 10<sup>24</sup> €', '2^32 $, $2^64, 10^24 €'],
    ['3 × 10<sup>25</sup> €, 3 × 10<sup>99</sup> €', '3 × 10^25 €, 3 × 10.99 €'],
    ['(1+r)<sup>12</sup> €, (1+r)<sup>t</sup>', '(1+r)^12 €, (1+r)^t'],
    ['10<sup>‑6</sup> 10<sup>－6</sup> 10<sup>- 6</sup> 10<sup>~6</sup>', '10^‑6 10^－6 10^- 6 10^~6'],
    ['2<sup>O(n)</sup> 2<sup>𝑛</sup> 10<sup>Δ</sup> 2<sup>depth + 1</sup>', '2^O(n) 2^𝑛 10^Δ 2^(depth + 1)'],
    ['e<sup>iπ</sup> e<sup>-x<sup>2</sup></sup>', 'e^iπ e^-x^2'],
    ['2<sup>a</sup> + 1, la 2<sup>a</sup> vez, two 3<sup>rds</sup>', '2^a + 1, la 2a vez, two 3rds'],
    ['10<sup>6</sup>/<b>2</b>, 1<sup>1/</sup><sub>2</sub>', '10^6/2, 1 1/2'],
    ['<svg><text>10<tspan baseline-shift=super>6</tspan></text></svg>', '10^6'],
  ]);
});

describe('words', () => {
  examples([
    ['Flat 2\v14 High Street<pre>a\vb</pre>', 'Flat 2 14 High Street\n\na\nb'],
    ['<a href=a.pdf>Menu</a><a href=a.pdf class=file-button>Download</a>', 'Menu Download'],
    ['<a href=a class=c1>Me</a><a href=a class=c2>nu</a>', 'Menu'],
  ]);
});

describe('indices', () => {
  examples([
    ['log<sub>2</sub>8, x<sub>1</sub><sup>2</sup>, C<sub>6</sub>H<sub>6</sub>', 'log2 8, x1^2, C6H6'],
    ['<math alttext="Eq. 1"><mn>42</mn></math> <math alttext="a+4"><mn>4</mn></math>', '42 a+4'],
    ['<math><apply><divide/><cn>3</cn><cn>4</cn></apply></math>', '3 4'],
  ]);
});
