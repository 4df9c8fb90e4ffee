const ROMAN_ONES = ['i', 'x', 'c', 'm'];
const ROMAN_FIVES = ['v', 'l', 'd'];
const ROMAN_DIGITS = ['', '1', '11', '111', '15', '5', '51', '511', '5111', '1T'];
const LARGEST_ROMAN = 3999;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

function roman(number: number): string {
  const digits = [...String(number)].reverse().map((digit, place) => {
    const letters = { '1': ROMAN_ONES[place], '5': ROMAN_FIVES[place], T: ROMAN_ONES[place + 1] };
    return Array.from(ROMAN_DIGITS[Number(digit)] ?? '', (part) => letters[part as keyof typeof letters]).join('');
  });
  return digits.reverse().join('');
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
