// CSS that cannot matter is not read, and plain selectors are not parsed. Neither may change a result.
import fc from 'fast-check';
import { rulesOf } from '../../../src/core/css/sheet-cache.js';
import { toEmailText, toMarkdown } from '../../../src/index.js';
import { MAIL_PROPERTIES } from '../../../src/mail/conventions/properties.js';
import { runModule } from '../../support/run.js';

const DECLARATIONS =
  `display:none display:inline display:inline-block display:flex float:left position:fixed position:static
  margin:0 margin:9px margin-top:0 margin-bottom:0 padding-left:20px padding-right:0 padding-top:9px white-space:pre
  font-size:0 font-size:1px font-size:.5pt font-size:14px font-size:50% font-weight:bold font-style:italic opacity:0
  overflow:hidden height:0 min-height:9px visibility:hidden visibility:visible animation:fade list-style:none
  text-decoration:line-through text-decoration:none vertical-align:super vertical-align:top all:unset`.split(/\s+/);
const KEYS = ['p', 'div', 'span', 'li', '*', '.a', '.b', '.A', '.missing', '#i', 'p.a', '.a.b', 'DIV#i'];

const some = (item, maxLength) => fc.array(item, { minLength: 1, maxLength });
const declarations = some(fc.constantFrom(...DECLARATIONS), 3).map((list) => list.join(';'));
const selector = fc
  .tuple(some(fc.constantFrom(...KEYS), 3), fc.constantFrom(' ', '\n  ', '>'))
  .map(([keys, gap]) => keys.join(gap));
const rules = fc.array(fc.tuple(some(selector, 2), declarations), { maxLength: 5 });
const tags = some(
  fc.tuple(
    fc.constantFrom('p', 'div', 'span', 'b', 'li', 'button'),
    fc.constantFrom('', 'class=a', 'class="a b"', 'class=b id=i'),
    fc.option(declarations, { freq: 2, nil: '' }),
    fc.boolean(),
  ),
  8,
);

/** The two endings change no meaning. */
function textsOf([sheet, body, isQuirks], afterSelector, afterDeclarations) {
  const css = sheet.map(([list, set]) => `${list.map((each) => each + afterSelector)}{${set}${afterDeclarations}}`);
  const elements = body.map(
    ([name, names, style, closes], index) =>
      `<${name} ${names} style="${style}${afterDeclarations}">word${index}${closes ? `</${name}>` : ''}`,
  );
  const html = `${isQuirks ? '' : '<!doctype html>'}<style>${css.join('')}</style>${elements.join('')}`;
  return [toEmailText(html), toMarkdown(html, { stylesheets: true })];
}

test.each([
  ['a comment makes every declaration be read', '', '/**/'],
  ['a pseudo-class makes every selector be parsed', ':where(*)', ''],
])('the text is the same when %s', (_, afterSelector, afterDeclarations) => {
  const property = fc.property(fc.tuple(rules, tags, fc.boolean()), (page) => {
    expect(textsOf(page, '', '')).toEqual(textsOf(page, afterSelector, afterDeclarations));
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test.each(['div p', 'p.a', '#i .a'])('%s matches among many elements as among few', (css) => {
  const body = `<div id=i>${'<p class=a>a'.repeat(300)}</div>shown`;
  expect(toEmailText(`<style>${css}{display:none}</style>${body}`)).toBe('shown');
});

test('each sheet is read apart from the one before, and matched against its own document', () => {
  const sheets = '<style>.a .b, .c{display:none} /*</style><style>.D{display:none}</style>';
  const messages = [
    [`${sheets}<p class=b>b`, 'b'],
    [`${sheets}<div class=a>a<p class=b>b`, 'a'],
    [`${sheets}<p class=a>a<p class=c>c<p class=d>d`, 'a'],
    [`<!doctype html>${sheets}<p class=d>d`, 'd'],
  ];
  for (const [html, text] of messages) expect(toEmailText(html)).toBe(text);
});

test('the margins of a block that is set in the line part it from its neighbours', () => {
  const word = '<div style="display:inline;margin-left:9px">two</div>';
  expect(toEmailText(`one${word}`)).toBe('one two');
});

describe('stylesheets that are seen again', () => {
  const thrice = (read) => [read(), read(), read()];

  test('are read only twice', () => {
    const html = '<style>.repeated{display:none}</style><p class=repeated>a</p>b';
    const rules = thrice(() => rulesOf(['.again{display:none}'], MAIL_PROPERTIES, () => {}));
    expect(rules[2]).toBe(rules[1]);
    expect(thrice(() => toEmailText(html))).toEqual(['b', 'b', 'b']);
  });

  test('are not taken for others of the same length and opening', () => {
    const withRule = (name) => `<style>${' '.repeat(99)}.${name}{display:none}</style><p class=a>a<p class=b>b`;
    expect(['a', 'a', 'a', 'b', 'b', 'a'].map((name) => toEmailText(withRule(name))).join('')).toBe('bbbaab');
  });

  test('mean in a page what they mean there, after a message has used them', () => {
    const html = '<style>.strong{font-weight:bold}</style><span class=strong>a</span>';
    expect(thrice(() => toEmailText(html))).toEqual(['a', 'a', 'a']);
    expect(toMarkdown(html, { stylesheets: true })).toBe('**a**');
  });

  test('cost each document the same steps', () => {
    const totals = thrice(() => {
      let total = 0;
      rulesOf(['.costly{b{display:none}}'], MAIL_PROPERTIES, (steps) => {
        total += steps;
      });
      return total;
    });
    expect(totals[0]).toBeGreaterThan(0);
    expect(new Set(totals).size).toBe(1);
  });

  test('are forgotten after many others', () => {
    const first = () => rulesOf(['.first{display:none}'], MAIL_PROPERTIES, () => {});
    const kept = thrice(first)[2];
    for (let index = 0; index < 300; index++) rulesOf([`.other${index}{}`], MAIL_PROPERTIES, () => {});
    expect(first()).not.toBe(kept);
  });
});

test('a stylesheet that is kept holds no message alive', () => {
  const script = `import { toEmailText } from 'plaintree';
    import { setFlagsFromString } from 'node:v8';
    import { runInNewContext } from 'node:vm';
    setFlagsFromString('--expose-gc');
    const used = () => (runInNewContext('gc')(), process.memoryUsage().heapUsed);
    const before = used();
    for (let index = 0; index < 60; index++) {
      const css = \`@media (min-width: \${index >> 1}px) { .a-rather-long-name > p { display: block } }\`;
      toEmailText(\`<style>\${css}</style><div class=a-rather-long-name><p>Tea<!--\${'x'.repeat(1e6)}-->\`);
    }
    console.log((used() - before) / 1e6);`;
  expect(Number(runModule(script))).toBeLessThan(10);
});
