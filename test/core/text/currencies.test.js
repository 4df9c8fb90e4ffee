import { CURRENCY, POSSIBLE_CURRENCY } from '../../../src/core/text/currencies.js';

const [certain, possible] = [CURRENCY, POSSIBLE_CURRENCY].map((source) => new RegExp(`^19 ?${source}$`, 'u'));

test.each(['€', 'US$', 'CHF', 'NOK', 'kr.', 'zł', 'руб.', '万円', '원', 'บาท'])('%s is a currency', (name) => {
  expect([certain.test(`19 ${name}`), possible.test(`19 ${name}`)]).toEqual([true, true]);
});

test.each(['CFU', 'ALL', 'R'])('%s only might be one', (name) => {
  expect([certain.test(`19 ${name}`), possible.test(`19 ${name}`)]).toEqual([false, true]);
});

test.each(['krill', 'EURO', 'Sanskr'])('there is none inside %s', (word) => {
  expect(word).not.toMatch(new RegExp(POSSIBLE_CURRENCY, 'u'));
});
