import fc from 'fast-check';
import { readMailDeclarations, readPageDeclarations } from '../../src/css/readers.js';
import { rulesOf } from '../../src/css/sheet-cache.js';
import { toEmailText, toMarkdown } from '../../src/index.js';

const rulesFor = (css, reader = readMailDeclarations) => rulesOf([css], reader, () => {});

function isHeld(css) {
  const rules = rulesFor(css);
  return rulesFor(css) === rules;
}

describe('remembered stylesheets', () => {
  test('are held from their second use, for one kind of document', () => {
    const css = '.held{display:none}';
    const [first, second, third] = [rulesFor(css), rulesFor(css), rulesFor(css)];
    expect(second).not.toBe(first);
    expect(third).toBe(second);
    expect(rulesFor(css, readPageDeclarations)).not.toBe(second);
  });

  test.each([
    ['many', 64, (index) => `.many${index}{}`],
    ['long', 5, (index) => `.long${index}{}${' '.repeat(50_000)}`],
    ['nested', 8, (index) => `.nested${index}{${'&&&&&&&&{'.repeat(4)}}`],
  ])('give way to %s ones', (name, count, make) => {
    const css = `.old-${name}{}`;
    rulesFor(css);
    expect(isHeld(css)).toBe(true);
    for (let index = 0; index < count; index++) isHeld(make(index));
    expect(isHeld(css)).toBe(false);
  });

  test('count the same steps each time', () => {
    const steps = [0, 0, 0];
    for (const round of steps.keys()) {
      rulesOf(['.steps{p{display:none}}'], readMailDeclarations, (more) => {
        steps[round] += more;
      });
    }
    expect(steps[0]).toBeGreaterThan(0);
    expect(new Set(steps).size).toBe(1);
  });

  test('are matched afresh against each document', () => {
    const sheets = '<style>.a .b, .c{display:none} /*</style><style>.D{display:none}</style>';
    const messages = [
      [`${sheets}<p class=b>b`, 'b'],
      [`${sheets}<div class=a>a<p class=b>b`, 'a'],
      [`${sheets}<p class=a>a<p class=c>c<p class=d>d`, 'a'],
      [`<!doctype html>${sheets}<p class=d>d`, 'd'],
    ];
    for (const [html, text] of [...messages, ...messages.toReversed()]) expect(toEmailText(html)).toBe(text);
  });
});

const DECLARATIONS = `display:none display:inline display:flex display:inline-block visibility:hidden visibility:visible
  white-space:pre white-space:normal float:left float:none position:absolute max-height:0 height:0 max-width:0
  overflow:hidden opacity:0 opacity:1 font-size:0 font-size:1px font-size:.5px font-size:14px font-size/**/:0 font:0/0_a
  text-decoration:line-through text-decoration:none vertical-align:super vertical-align:top font-weight:bold
  font-weight:400 font-style:normal margin:0 margin:0_9px padding-left:9px padding:9px_0 margin-top:0 margin-bottom:0
  list-style:none list-style-type:lower-roman flex-direction:column`.split(/\s+/);

test('styles that are skipped unread would have changed nothing', () => {
  const declaration = fc.tuple(fc.constantFrom(...DECLARATIONS), fc.constantFrom('', '', '!important'));
  const style = fc.array(declaration, { maxLength: 2 }).map((list) => list.map((parts) => parts.join('')).join(';'));
  const element = fc.tuple(fc.constantFrom('p', 'div', 'span', 'b', 'em', 'ul', 'li', 'pre'), style, style);
  const page = (elements, attribute) =>
    elements
      .map(([, , rule], index) => `<style>.c${index}{${rule}}</style>`)
      .concat(elements.map(([tag, inline], index) => `10<${tag} class=c${index} style="${inline}" ${attribute}>2  b`))
      .join('')
      .replaceAll('_', ' ');
  fc.assert(
    fc.property(fc.array(element, { minLength: 1, maxLength: 3 }), (elements) => {
      // A tag with an entity in it always has its style read.
      const [plain, forced] = [page(elements, ''), page(elements, 'lang="&amp;"')];
      expect(toEmailText(plain)).toBe(toEmailText(forced));
      expect(toMarkdown(plain, { stylesheets: true })).toBe(toMarkdown(forced, { stylesheets: true }));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('the margins of a block that is set in the line part it from its neighbours', () => {
  const word = '<div style="display:inline;margin-left:9px">two</div>';
  expect(toEmailText(`one${word}`)).toBe('one two');
});
