const ROMAN = { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 };
const LARGEST_ROMAN = 3999;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

function roman(number: number): string {
  const [letters, value] = Object.entries(ROMAN).find((entry) => entry[1] <= number) ?? ['', 0];
  return value === 0 ? '' : letters + roman(number - value);
}

function alphabetic(number: number): string {
  let letters = '';
  for (let rest = number; rest > 0; rest = Math.floor((rest - 1) / ALPHABET.length)) {
    letters = ALPHABET[(rest - 1) % ALPHABET.length] + letters;
  }
  return letters;
}

/** `type` is that of an `ol` element. */
export function numeral(number: number, type: string): string {
  const isRoman = (type === 'i' || type === 'I') && number <= LARGEST_ROMAN;
  if (number < 1 || !(isRoman || type === 'a' || type === 'A')) return String(number);
  const letters = isRoman ? roman(number) : alphabetic(number);
  return type === 'A' || type === 'I' ? letters.toUpperCase() : letters;
}
