import { truncate } from '../../../src/index.js';

test.each([
  '5 Tsd. EUR',
  '2 hundred',
  '2 mil millones',
  '2 миллиона',
  'R$ 2 bilhões',
  'Rp 2 juta',
  'AED 1,500',
  '4 990 Ft',
  '3 × 10^8',
  '1억 2000만 원',
  '١٢ ٥٠٠',
  'DE89 3704 0044 0532 0130 00',
])('no cut divides %s', (amount) => {
  for (let length = 6; length <= 6 + amount.length; length++) {
    expect(truncate(`Total ${amount} altogether`, { length })).toBe('Total…');
  }
});

test('a first word that has to be cut is cut before its number', () => {
  expect(truncate('Parcel-123456789 is late', { length: 12 })).toBe('Parcel-…');
});

test('a sign does not hang before the ellipsis', () => {
  expect(truncate('Down to − 5 degrees', { length: 11 })).toBe('Down to…');
});
