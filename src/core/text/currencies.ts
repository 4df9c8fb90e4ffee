// How a currency is written beside a number. Both are the sources of patterns, for the `u` flag.

/** The ISO 4217 codes that shops print. Those that are English words too, such as ALL and CUP, are left out. */
const CODES =
  'AED|ARS|AUD|BDT|BGN|BHD|BRL|CAD|CHF|CLP|CNY|COP|CZK|DKK|EGP|EUR|GBP|GEL|GHS|HKD|HRK|HUF|IDR|ILS|INR|ISK|JOD|JPY|' +
  'KES|KRW|KWD|KZT|LKR|MAD|MXN|MYR|NGN|NOK|NZD|OMR|PEN|PHP|PKR|PLN|QAR|RMB|RON|RSD|RUB|SAR|SEK|SGD|THB|TND|TRY|TWD|' +
  'UAH|USD|UYU|VND|ZAR';
const WORDS = '[Kk]r|zł|Kč|lei|Ft|Fr|TL|kn|Ksh|R[spM]|руб|грн|лв|đ|ر\\.س|د\\.إ';
/** These touch the next word, as their languages have no space there. */
const UNSPACED_WORDS = '万?[円元]|[만억]?원|บาท';

function currencyOr(words: string): string {
  return `(?:[A-Z]{0,3}\\p{Sc}|(?<!\\p{Cased_Letter})(?:${words})(?!\\p{Cased_Letter})\\.?|${UNSPACED_WORDS})`;
}

/** What makes a number a price wherever it stands: `€`, `US$`, `NOK`, `kr.` or `円`. */
export const CURRENCY = /* @__PURE__ */ currencyOr(`${CODES}|${WORDS}`);

/** Also any three capitals, and words that have other meanings. It is for where a wrong guess changes no number. */
export const POSSIBLE_CURRENCY = /* @__PURE__ */ currencyOr(`[A-Z]{3}|${WORDS}|R|р|din`);
