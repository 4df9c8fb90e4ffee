import { MAIL_PROPERTIES, PAGE_PROPERTIES } from '../../src/css/properties.js';
import { rulesOf } from '../../src/css/sheet-cache.js';
import { toEmailText } from '../../src/index.js';

const rulesFor = (css, reader = MAIL_PROPERTIES) => rulesOf([css], reader, () => {});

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
    expect(rulesFor(css, PAGE_PROPERTIES)).not.toBe(second);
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
      rulesOf(['.steps{p{display:none}}'], MAIL_PROPERTIES, (more) => {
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

test('the margins of a block that is set in the line part it from its neighbours', () => {
  const word = '<div style="display:inline;margin-left:9px">two</div>';
  expect(toEmailText(`one${word}`)).toBe('one two');
});
