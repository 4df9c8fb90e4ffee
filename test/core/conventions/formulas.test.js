import { toText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';

const examples = examplesOf(toText);

describe('MathML', () => {
  const [x, one, two] = ['<mi>x</mi>', '<mn>1</mn>', '<mn>2</mn>'];
  const tag = (name, ...parts) => `<${name}>${parts.join('')}</${name}>`;
  const annotation = (encoding, text) => `<annotation encoding="${encoding}">${text}</annotation>`;
  const row = (...cells) => tag('mtr', ...cells.map((cell) => tag('mtd', cell)));

  test.each([
    ['x + y', tag('semantics', x, annotation('text/plain', 'ex'), annotation('application/x-tex', ' x + y\n'))],
    ['x', tag('semantics', x, annotation('text/plain', 'ex'))],
    ['x', tag('semantics', x, annotation('TeX', ''))],
    ['x', tag('semantics', x, '<apply><ci>y</ci></apply>')],
    ['x', x + tag('mphantom', two)],
    ['(1,2)', tag('mfenced', one, two)],
    ['[1,2[', `<mfenced open="[" close="[">${one}${two}</mfenced>`],
    ['1; 2', tag('mstack', one, two)],
    ['1 2', `${one}<mspace width=1em></mspace>${two}`],
    ['1 2', one + tag('menclose', two)],
    ['x^2', tag('msup', x, tag('mrow', two))],
    ['x^(2x)', tag('msup', x, tag('mrow', two, x))],
    ['1/(xx)', tag('mfrac', one, tag('mrow', x, x))],
    ['1/sqrt(2)', tag('mfrac', one, tag('msqrt', two))],
    ['(x)^2', tag('msup', tag('mfenced', x), two)],
    ['(x+1)^2', tag('msup', tag('mrow', '<mo>(</mo>', x, '<mo>+</mo>', one, '<mo>)</mo>'), two)],
    ['2 x_1^2_1^2', two + tag('mmultiscripts', x, one, two, one, two)],
  ])('%s from %s', (text, parts) => {
    expect(toText(tag('math', parts))).toBe(text);
  });

  test('a matrix is read row by row', () => {
    expect(toText(tag('math', tag('mtable', row(one, two), row(x, one))))).toMatch(/^1 2 ?; x 1$/);
  });
});

describe('TeX takes a line of its own only where it is displayed', () => {
  const [inline, block] = ['a x^2 b', 'a\n\nx^2\n\nb'];

  test.each([
    ['<script type="math/tex; mode=display">x^2</script>', block],
    ['<span class=math>\n\\[x^2\\]\n</span>', block],
    ['<span class=arithmatex>$$x^2$$</span>', block],
    ['<mjx-container display=true><mjx-math data-latex="x^2">x2</mjx-math></mjx-container>', block],
    ['<mjx-container><mjx-math data-latex="x^2">x2</mjx-math></mjx-container>', inline],
    ['<mjx-container><svg><g><g data-mml-node=math data-latex="x^2"></g></g></svg></mjx-container>', inline],
    ['<img class=mwe-math-fallback-image-display alt=" {\\displaystyle x^2} ">', block],
    ['<span class=katex><span class=katex-html>x^2</span></span>', inline],
  ])('%s', (formula, text) => {
    expect(toText(`a ${formula} b`)).toBe(text);
  });
});

describe('a rendering stays unless its own source is beside it', () => {
  examples([
    ['<i class=katex-mathml><b hidden>x</b></i><i class=katex-html>y</i>', 'y'],
    ['<i class=MathJax>a</i> <b>or</b> <script type="math/tex">b</script>', 'a or b'],
    ['<svg><text>Plot</text></svg><script type="math/tex">b</script>', 'Plot\nb'],
  ]);
});

describe('exponents of several terms', () => {
  examples([
    ['2<sup><i>n</i>+1</sup>', '2^(n+1)'],
    ['as in Li<sup>1-3</sup>', 'as in Li^1-3'],
  ]);
});
